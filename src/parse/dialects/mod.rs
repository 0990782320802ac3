//! The forms that other tools add to Markdown, with a module for each tool or plugin.
//!
//! A form that can mean nothing else is read in any folder. One that can also be ordinary text is read only
//! where the `Dialect` says that its tool is in use.

mod arguments;
pub mod dataview;
mod directives;
mod hugo;
pub mod kramdown;
mod liquid;
mod mdx;
pub mod mkdocs;
pub mod obsidian;
mod statblocks;

pub use arguments::Arguments;

use super::forms::{Cursor, Dialect, Found, Mask};

/// Finds the form at a cursor, and remembers what earlier forms left open.
#[derive(Default)]
pub struct Finder {
    liquid: liquid::State,
    kramdown: kramdown::State,
}

impl Finder {
    /// Whether a form can start with this byte in the middle of a line.
    pub fn may_start(byte: u8) -> bool {
        matches!(byte, b'{' | b'^' | b'[' | b'<' | b':' | b'*')
    }

    /// Whether braces are mere text here.
    pub fn is_raw(&self) -> bool {
        self.liquid.is_raw
    }

    pub fn find(&mut self, cursor: &Cursor) -> Found {
        match cursor.text.as_bytes()[cursor.at] {
            b'{' if self.liquid.is_raw => self.liquid.find(cursor),
            b'{' => hugo::shortcode(cursor)
                .or_else(|| self.liquid.find(cursor))
                .or_else(|| kramdown::picture_attributes(cursor))
                .or_else(|| kramdown::attributes(cursor))
                .or_else(|| mdx::expression(cursor)),
            b'^' => obsidian::block_id(cursor),
            b'[' => obsidian::awkward_link(cursor).or_else(|| mkdocs::contents(cursor)),
            b'<' => (self.kramdown.tag(cursor))
                .or_else(|| mdx::tag(cursor))
                .or_else(|| obsidian::template(cursor))
                .or_else(|| hugo::divider(cursor)),
            b':' => directives::find(cursor)
                .or_else(|| dataview::field(cursor))
                .or_else(|| mkdocs::icon(cursor))
                .or_else(|| kramdown::lone_colon(cursor)),
            b'*' => kramdown::abbreviation(cursor).or_else(|| label_end(cursor)),
            b'!' | b'?' | b'=' => mkdocs::indented_box(cursor),
            b'/' => mkdocs::block(cursor),
            b'-' => mkdocs::snippet(cursor),
            b'i' | b'e' => mdx::module_code(cursor),
            _ => None,
        }
    }

    /// Whether the form at `cursor` counts in code too, because its tool reads it before the Markdown.
    pub fn is_read_in_code(cursor: &Cursor) -> bool {
        hugo::is_escaped_shortcode(cursor) || liquid::is_raw_tag(cursor)
    }
}

/// CommonMark does not let `**` close between a mark and a letter, which is how a label ends in a script with
/// no spaces: `**距离：**三十尺`. With the mark hidden from the parser, it does.
fn label_end(cursor: &Cursor) -> Found {
    let after = cursor.text[cursor.at..].strip_prefix("**")?;
    let mark = cursor.before().chars().next_back()?;
    let goes_on = after.starts_with(|c: char| c.is_alphanumeric() || c == '{');
    if !goes_on || !":：。，、；！？）」』】》”".contains(mark) {
        return None;
    }
    let is_open = cursor.before().matches("**").count() % 2 == 1;
    is_open.then(|| (cursor.at - mark.len_utf8()..cursor.at, Mask::Typed))
}

/// Whether some of the indented text in `text` may be prose, which CommonMark alone would take for code.
pub fn has_indented_prose(text: &str, dialect: Dialect) -> bool {
    dialect.is_value
        || dialect.is_mkdocs
        || dialect.is_mdx
        || ["!!! ", "??? ", "???+ ", "=== ", "===+ ", "===! ", "<Tab"]
            .iter()
            .any(|start| text.contains(start))
        || kramdown::has_definitions(text)
}

/// Whether a fence with this opening line is shown as prose rather than as code.
pub fn is_prose_fence(info: &str) -> bool {
    let language = info.split_whitespace().next().unwrap_or_default();
    matches!(language, "statblock" | PROSE_FENCE) || language.starts_with("ad-")
}

/// The language of a fence whose text is simply more of the page.
pub const PROSE_FENCE: &str = "mdx-code-block";
