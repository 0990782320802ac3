//! Where the code, HTML, quotes and footnotes of a Markdown text stand.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use crate::diagnostic::Fault;
use crate::parse::{Dialect, has_indented_prose};
use crate::resolve::publish::Reason;

pub struct Layout<'a> {
    pub text: &'a str,
    pub dialect: Dialect,
    /// Found on first use, because most texts have nothing to cut.
    parts: OnceCell<Parts>,
}

/// Each list is ordered by where its ranges start.
#[derive(Default)]
pub struct Parts {
    /// Code spans and fenced code.
    pub code: Vec<Range<usize>>,
    pub indented_code: Vec<Range<usize>>,
    /// Tags, and the blocks whose text Markdown does not look into.
    pub markup: Vec<Range<usize>>,
    /// The inside of each fence that is shown as prose.
    pub prose_fences: Vec<Range<usize>>,
    pub quotes: Vec<Range<usize>>,
    /// The quotes that stand in no other.
    pub outer_quotes: Vec<Range<usize>>,
    /// Each definition, with its name in lower case.
    pub footnotes: Vec<(String, Range<usize>)>,
    pub footnote_marks: HashSet<String>,
}

impl<'a> Layout<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        Self {
            text,
            dialect,
            parts: OnceCell::new(),
        }
    }

    pub fn parts(&self) -> &Parts {
        self.parts.get_or_init(|| {
            let mut parts = Parts::default();
            let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
            for (event, range) in Parser::new_ext(self.text, options).into_offset_iter() {
                self.record(event, range, &mut parts);
            }
            if !parts.indented_code.is_empty() && has_indented_prose(self.text, self.dialect) {
                parts.markup.append(&mut parts.indented_code);
                parts.markup.sort_by_key(|range| range.start);
            }
            parts
        })
    }

    fn record(&self, event: Event, range: Range<usize>, parts: &mut Parts) {
        let trimmed = || range.start..range.start + self.text[range.clone()].trim_end().len();
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                if crate::parse::is_prose_fence(&info) =>
            {
                let last_line = self.text[trimmed()].rsplit('\n').next().unwrap_or_default();
                let closing = if last_line.ends_with(['`', '~']) {
                    last_line.len()
                } else {
                    0
                };
                parts
                    .prose_fences
                    .push(range.start..trimmed().end - closing);
                parts.markup.push(range);
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                parts.indented_code.push(range)
            }
            Event::Start(Tag::CodeBlock(_)) | Event::Code(_) => parts.code.push(range),
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => parts.markup.push(range),
            Event::Start(Tag::BlockQuote(_)) => {
                if holding(&parts.outer_quotes, range.start).is_none() {
                    parts.outer_quotes.push(trimmed());
                }
                parts.quotes.push(trimmed());
            }
            Event::Start(Tag::FootnoteDefinition(name)) => {
                parts.footnotes.push((name.to_lowercase(), trimmed()))
            }
            Event::FootnoteReference(name) => {
                parts.footnote_marks.insert(name.to_lowercase());
            }
            _ => {}
        }
    }

    pub fn is_code(&self, at: usize) -> bool {
        let parts = self.parts();
        holding(&parts.code, at)
            .or(holding(&parts.indented_code, at))
            .is_some()
    }

    pub fn is_escaped(&self, at: usize) -> bool {
        self.text[..at]
            .bytes()
            .rev()
            .take_while(|byte| *byte == b'\\')
            .count()
            % 2
            == 1
    }

    /// The end of the run of lines at `at`: a blank line, or the end of the fence around it.
    pub fn block_end(&self, at: usize) -> usize {
        let limit =
            holding(&self.parts().prose_fences, at).map_or(self.text.len(), |fence| fence.end);
        let lines = self.text[at..limit]
            .split_inclusive('\n')
            .take_while(|line| !line.trim().is_empty());
        let end = at + lines.map(str::len).sum::<usize>();
        at + self.text[at..end].trim_end().len()
    }
}

/// The one of `ranges`, which do not overlap, that holds `at`.
pub fn holding(ranges: &[Range<usize>], at: usize) -> Option<&Range<usize>> {
    ranges
        .get(ranges.partition_point(|range| range.end <= at))
        .filter(|range| range.start <= at)
}

pub struct Passage {
    pub range: Range<usize>,
    pub reason: Reason,
    /// Says why more was cut than its author may expect.
    pub warning: Option<Fault>,
}

impl Passage {
    pub fn new(range: Range<usize>, reason: Reason) -> Self {
        Self {
            range,
            reason,
            warning: None,
        }
    }
}
