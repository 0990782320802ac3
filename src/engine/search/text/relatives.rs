//! The site's table of which words stand for which others. It lies after tantivy's files.
//!
//! Each line is a key and then its relatives, with tabs between them. Both are terms or phrases of terms,
//! and a letter before each relative gives its weight. The lines are sorted and cut into blocks, so that a
//! word needs only one block.

use std::io;

use super::Language;
use super::chunks::Chunks;

/// The weight of the word that was typed. The letters after `a` count up to it.
pub const FULL: u8 = 20;
/// The weight of another way to say the same thing. Less is only something similar.
pub const SAME: u8 = 19;

/// Something to look for in place of a word.
#[derive(Debug, Clone)]
pub struct Relative {
    /// A term, or several with spaces between them.
    pub phrase: String,
    pub weight: u8,
}

impl Relative {
    /// How much a match counts, from 0 to 1.
    pub fn share(&self) -> f32 {
        f32::from(self.weight) / f32::from(FULL)
    }
}

/// The relatives of each key that `terms` starts with, and how many terms that key has.
pub fn find(
    chunks: &Chunks,
    language: &Language,
    terms: &[String],
) -> io::Result<Vec<(Relative, usize)>> {
    let blocks = &language.relatives;
    let after = blocks.partition_point(|(first, ..)| *first <= terms[0]);
    let Some((_, start, length)) = blocks[..after].last() else {
        return Ok(Vec::new());
    };
    let block = chunks.read(*start..start + length)?;
    let block = String::from_utf8(block).map_err(io::Error::other)?;
    let typed = terms.join(" ") + " ";
    let mut found = Vec::new();
    for (key, relatives) in block.lines().filter_map(|line| line.split_once('\t')) {
        if typed
            .strip_prefix(key)
            .is_some_and(|rest| rest.starts_with(' '))
        {
            let length = key.split(' ').count();
            found.extend(
                relatives
                    .split('\t')
                    .filter_map(|cell| Some((read(cell)?, length))),
            );
        }
    }
    Ok(found)
}

fn read(cell: &str) -> Option<Relative> {
    Some(Relative {
        weight: cell.bytes().next()?.checked_sub(b'a')?,
        phrase: cell.get(1..)?.to_owned(),
    })
}

/// Appends `(key, relative, weight)` rows, which are sorted by key, and says where the blocks are.
#[cfg(not(target_arch = "wasm32"))]
pub fn write(rows: &[(&str, &str, u8)], bytes: &mut Vec<u8>) -> Vec<(String, usize, usize)> {
    const BLOCK_SIZE: usize = 4096;
    let (mut blocks, mut previous) = (Vec::<(String, usize, usize)>::new(), "");
    for line in rows.chunk_by(|a, b| a.0 == b.0) {
        let (key, start) = (line[0].0, bytes.len());
        let first = key.split(' ').next().unwrap_or(key);
        if first != previous
            && blocks
                .last()
                .is_none_or(|(.., length)| *length >= BLOCK_SIZE)
        {
            blocks.push((first.to_owned(), start, 0));
        }
        previous = first;
        bytes.extend_from_slice(key.as_bytes());
        for (_, relative, weight) in line {
            bytes.extend_from_slice(&[b'\t', b'a' + weight]);
            bytes.extend_from_slice(relative.as_bytes());
        }
        bytes.push(b'\n');
        if let Some((.., length)) = blocks.last_mut() {
            *length += bytes.len() - start;
        }
    }
    blocks
}
