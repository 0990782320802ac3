//! Tells whether a picture would vanish on a dark page.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Tone {
    /// It shows on any page.
    #[default]
    Any,
    /// Black alone, on nothing. It can be drawn in a light ink instead.
    Ink,
    /// Dark parts among other colours, on nothing. It needs light paper behind it.
    NeedsPaper,
}

impl Tone {
    /// Empty for the tone that needs nothing.
    pub fn name(self) -> &'static str {
        match self {
            Tone::Any => "",
            Tone::Ink => "ink",
            Tone::NeedsPaper => "needs-paper",
        }
    }

    pub(super) fn of_pixels(pixels: &[[u8; 4]]) -> Self {
        let visible = || pixels.iter().filter(|[.., alpha]| *alpha >= 32);
        let share = |test: fn([u8; 3]) -> bool| {
            let count = visible().filter(|[r, g, b, _]| test([*r, *g, *b])).count();
            100 * count / visible().count().max(1)
        };
        let clear = pixels.iter().filter(|[.., alpha]| *alpha < 128).count();
        match clear * 20 < pixels.len() {
            false if share(is_black) >= 99 => Tone::Ink,
            false if share(is_dark) >= 10 => Tone::NeedsPaper,
            _ => Tone::Any,
        }
    }
}

pub(super) fn is_black(color: [u8; 3]) -> bool {
    color.iter().all(|channel| *channel < 56)
}

pub(super) fn is_dark([red, green, blue]: [u8; 3]) -> bool {
    // The eye is most sensitive to green.
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 900
}
