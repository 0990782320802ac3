//! Chooses the sizes at which a picture is published.

use serde::{Deserialize, Serialize};

use crate::diagnostic::Fault;
use crate::pictures::{self, Encoded, Header, Raster, Tone};

/// A column of text on a sharp screen.
const LARGEST_WIDTH: u32 = 1600;
/// A picture beside text, a column on a plain screen, and a phone.
const SMALLER_WIDTHS: [u32; 3] = [400, 720, 1080];

#[derive(Serialize, Deserialize)]
pub struct Copies {
    pub header: Header,
    pub tone: Tone,
    /// The narrowest comes first.
    pub smaller: Vec<Encoded>,
    /// `None` if the original is as good.
    pub largest: Option<Encoded>,
}

impl Copies {
    pub fn of_drawing(bytes: &[u8]) -> Result<Self, Fault> {
        Ok(Self::none(
            pictures::measure(bytes)?,
            pictures::svg_tone(bytes)?,
        ))
    }

    /// Only decodes the picture, which finds all its faults.
    pub fn checked(bytes: &[u8]) -> Result<Self, Fault> {
        let raster = Raster::decode(bytes)?;
        Ok(Self::none(raster.header, raster.tone))
    }

    pub fn of_raster(bytes: &[u8]) -> Result<Self, Fault> {
        let raster = Raster::decode(bytes)?;
        let largest = raster.better_copy(LARGEST_WIDTH, bytes.len());
        let (width, mut length) = match &largest {
            Some(copy) => (copy.width, copy.bytes.len().min(bytes.len())),
            None => (raster.header.width, bytes.len()),
        };
        // A copy is worth its place only if it is clearly smaller than the next.
        let mut smaller = Vec::new();
        for width in SMALLER_WIDTHS
            .into_iter()
            .rev()
            .filter(|own| own + own / 8 < width)
        {
            if let Some(copy) = raster
                .copy(width)
                .filter(|it| it.bytes.len() < length / 10 * 9)
            {
                length = copy.bytes.len();
                smaller.insert(0, copy);
            }
        }
        Ok(Self {
            smaller,
            largest,
            ..Self::none(raster.header, raster.tone)
        })
    }

    fn none(header: Header, tone: Tone) -> Self {
        Self {
            header,
            tone,
            smaller: Vec::new(),
            largest: None,
        }
    }

    pub fn files(&mut self) -> impl Iterator<Item = &mut Encoded> {
        self.smaller.iter_mut().chain(&mut self.largest)
    }
}
