//! Stage 2: TOML, YAML and Markdown become trees with spans.

mod bestiary;
mod blocks;
mod boxes;
mod data;
mod depth;
mod dialects;
mod excerpt;
mod fences;
mod forms;
pub mod html;
mod keys;
mod lengths;
mod markdown;
mod masks;
mod phrases;
mod pictures;
mod quotes;
mod spaces;
mod tables;
mod tags;
mod toml;
mod tree;
mod yaml;

use std::ops::Range;

pub use self::toml::toml;
pub use bestiary::Bestiary;
pub use data::{Data, KeyValue, Shape};
pub use dialects::{has_indented_prose, is_prose_fence};
pub use excerpt::Excerpt;
pub use forms::{Context, Dialect};
pub use keys::Keys;
pub use markdown::Markdown;
pub use masks::{find_expression, secret_boxes};
pub use yaml::yaml;

use crate::diagnostic::{Code, FileId, Problems, Span};

#[derive(Debug, PartialEq)]
pub enum FrontMatter {
    None,
    Toml(Range<usize>),
    Yaml(Range<usize>),
    Unclosed,
}

/// Finds the front matter, and the offset at which the body starts.
pub fn split(text: &str) -> (FrontMatter, usize) {
    if let Some(end) = json_length(text) {
        return (FrontMatter::Yaml(0..end), end);
    }
    let mut lines = text.split_inclusive('\n').scan(0, |at, line| {
        *at += line.len();
        Some((*at - line.len()..*at, line.trim_end()))
    });
    let Some((open, fence @ ("+++" | "---"))) = lines.find(|(_, line)| !line.is_empty()) else {
        return (FrontMatter::None, 0);
    };
    let close = lines
        .find(|(_, line)| *line == fence || (fence == "---" && *line == "..."))
        .map(|(close, _)| close);
    let inside = open.end..close.as_ref().map_or(text.len(), |close| close.start);
    // `---` is also a rule, so it opens front matter only if a key comes next.
    let first = text[inside.clone()]
        .lines()
        .find(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let is_yaml = first.map_or(close.is_some(), |line| {
        line.split_once([':', '='])
            .is_some_and(|(key, _)| !key.contains('*'))
    });
    match (fence, close) {
        ("---", _) if !is_yaml => (FrontMatter::None, 0),
        ("---", Some(close)) => (FrontMatter::Yaml(inside), close.end),
        (_, Some(close)) => (FrontMatter::Toml(inside), close.end),
        (_, None) => (FrontMatter::Unclosed, 0),
    }
}

/// Hugo's front matter may be a JSON object, which is YAML too.
fn json_length(text: &str) -> Option<usize> {
    text.strip_prefix('{')?.trim_start().strip_prefix('"')?;
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
    values.next()?.ok().map(|_| values.byte_offset())
}

/// A Markdown file's front matter, and the offset of its body. The data is `None` if it has a syntax error.
pub fn front_matter(file: FileId, text: &str, problems: &Problems) -> (Option<Data>, usize) {
    let (front, body) = split(text);
    let data = match front {
        FrontMatter::None => Some(Data::empty(Span::of(file))),
        FrontMatter::Toml(range) => toml(&text[range.clone()], Span::new(file, range), problems),
        FrontMatter::Yaml(range) => {
            yaml::yaml(&text[range.clone()], Span::new(file, range), problems)
        }
        FrontMatter::Unclosed => {
            let fault = Code::Syntax
                .with_message("this front matter is never closed")
                .hint("end it with the same line");
            problems.report(Span::new(file, 0..3), fault);
            None
        }
    };
    (data, body)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::{FrontMatter, split};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1974), failure_persistence: None, cases: 5000, ..ProptestConfig::default() })]

        #[test]
        fn the_split_loses_only_fences(text in "((\\+\\+\\+|---|a: é|a = 1| |)\n?){0,8}") {
            let (front, body) = split(&text);
            if let FrontMatter::Toml(range) | FrontMatter::Yaml(range) = front {
                let fences = [text[..range.start].trim(), text[range.end..body].trim()];
                prop_assert!(fences == ["+++"; 2] || fences == ["---"; 2]);
            }
            prop_assert!(text.is_char_boundary(body));
        }

        #[test]
        fn a_body_comes_back_whole(body in "(\\PC{0,6}\n|\\+\\+\\+\n){0,5}") {
            let text = format!("+++\na = 1\n+++\n{body}");
            prop_assert_eq!(&text[split(&text).1..], body);
        }
    }
}
