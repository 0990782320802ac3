//! Checks a book's own wording of a message, so that every output can use it as it uses a built-in one.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::catalogue::Catalogue;
use crate::diagnostic::{Code, Fault};

const MAX_LENGTH: usize = 1000;

/// One message, as a line of Fluent that is known to be sound.
pub struct Label(String);

impl Catalogue {
    /// The catalogue of this language, with a book's own words over it.
    pub fn with_labels(&self, labels: &[Label]) -> &'static Self {
        let source: String = labels.iter().map(|label| &*label.0).collect();
        Self::kept(&self.language, &source)
    }
}

impl Label {
    pub fn new(key: &str, text: &str) -> Result<Self, Fault> {
        let english = Catalogue::english();
        let refuse =
            |reason: &str| Code::Setting.with_message(format!("the label `{key}` {reason}"));
        let Some(original) = english.pattern(key) else {
            return Err(unknown(key));
        };
        if text.chars().count() > MAX_LENGTH {
            return Err(refuse(&format!(
                "passes the limit of {MAX_LENGTH} characters"
            )));
        }
        if text.trim().is_empty() {
            return Err(refuse("is empty").hint("give it words, or remove it"));
        }
        // An indented line continues the message, so no text can start another.
        let source = format!("{key} = {}\n", text.trim().replace('\n', "\n "));
        let resource = fluent_syntax::parser::parse(&*source).ok();
        let pattern = match resource.as_ref().map(|resource| &resource.body[..]) {
            Some([Entry::Message(own)]) if own.attributes.is_empty() => own.value.as_ref(),
            _ => None,
        };
        let pattern = pattern.ok_or_else(|| {
            refuse("cannot be read")
                .hint(r#"write a value as `{ $count }`, and a brace as `{ "{" }`"#)
        })?;
        let known = names(original);
        if let Some(name) = names(pattern).difference(&known).next() {
            let known: Vec<_> = known.iter().map(|name| format!("`{{ {name} }}`")).collect();
            let hint = match &known[..] {
                [] => "it takes only plain words".to_owned(),
                _ => format!("it can use {}", known.join(", ")),
            };
            return Err(refuse(&format!("cannot use `{{ {name} }}`")).hint(hint));
        }
        Ok(Self(source))
    }
}

/// An author may well type the words that they see, instead of their key.
fn unknown(key: &str) -> Fault {
    let english = Catalogue::english();
    let fault = Code::Setting.with_message(format!("there is no message `{key}`"));
    let mut keys = english.keys.iter();
    let words = key.replace('-', " ");
    match keys.find(|own| english.text(own).eq_ignore_ascii_case(&words)) {
        Some(own) => fault.hint(format!("did you mean `{own}`?")),
        None => fault.suggest(key, english.keys.iter().map(String::as_str)),
    }
}

/// All that a message needs from outside: each `$argument`, and each other message with what that needs.
pub(super) fn names(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let needs = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => BTreeSet::new(),
    };
    pattern.elements.iter().flat_map(needs).collect()
}

fn in_expression(expression: &Expression<&str>) -> BTreeSet<String> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            let inside = variants.iter().flat_map(|variant| names(&variant.value));
            inside.chain(in_inline(selector)).collect()
        }
    }
}

fn in_inline(inline: &InlineExpression<&str>) -> BTreeSet<String> {
    match inline {
        InlineExpression::VariableReference { id } => [format!("${}", id.name)].into(),
        InlineExpression::MessageReference { id, attribute } => {
            let inside = Catalogue::english().pattern(id.name).map(names);
            let name = match attribute {
                Some(attribute) => format!("{}.{}", id.name, attribute.name),
                None => id.name.to_owned(),
            };
            inside.into_iter().flatten().chain([name]).collect()
        }
        InlineExpression::TermReference { id, .. } => [format!("-{}", id.name)].into(),
        InlineExpression::FunctionReference { id, .. } => [format!("{}()", id.name)].into(),
        InlineExpression::Placeable { expression } => in_expression(expression),
        // Fluent puts a quoted string into HTML unescaped, so one that could be markup counts as unknown.
        InlineExpression::StringLiteral { value }
            if unescape_unicode_to_string(value).contains(['<', '>', '&', '"', '\'']) =>
        {
            [format!("\"{value}\"")].into()
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {
            BTreeSet::new()
        }
    }
}
