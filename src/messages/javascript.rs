//! Compiles messages into the scripts that use them, so that a browser fetches no catalogue.
//!
//! `theme/js/messages.js` declares the two functions whose calls are replaced.

use std::sync::LazyLock;

use fluent_syntax::ast::{
    Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use regex::{Captures, Regex};

use super::catalogue::Catalogue;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^import \{ (?:t|messagesUnder)\b.*"[./]+/messages\.js";\n"#)
        .expect("the pattern is valid")
});
static CALL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?-u:\b)(t|messagesUnder)\(\s*"([a-z0-9-]+)"(,?\s*\)|,\s*)"#)
        .expect("the pattern is valid")
});

/// Replaces each call in a script that imports `messages.js`.
pub fn inline_messages(script: &str, catalogue: &Catalogue) -> String {
    if !script.contains("/messages.js\"") || !IMPORT.is_match(script) {
        return script.to_owned();
    }
    let replace = |call: &Captures| {
        let key = &call[2];
        match (&call[1], call[3].ends_with(')')) {
            ("t", true) => quoted(&catalogue.text(key)),
            ("t", false) => format!("({})(", function(catalogue, key)),
            _ => functions_under(catalogue, key),
        }
    };
    CALL.replace_all(&IMPORT.replace(script, ""), replace)
        .into_owned()
}

/// A function of `a`, the object that holds the arguments.
fn function(catalogue: &Catalogue, key: &str) -> String {
    format!("a=>{}", message(catalogue, key))
}

fn functions_under(catalogue: &Catalogue, prefix: &str) -> String {
    let keys = catalogue.keys.iter().filter(|key| key.starts_with(prefix));
    let members: Vec<_> = keys
        .map(|key| format!("{}:{}", quoted(key), function(catalogue, key)))
        .collect();
    format!("({{{}}})", members.join(","))
}

fn message(catalogue: &Catalogue, key: &str) -> String {
    catalogue
        .pattern(key)
        .map_or_else(|| quoted(key), |own| template(catalogue, own))
}

fn template(catalogue: &Catalogue, pattern: &Pattern<&str>) -> String {
    let pieces = pattern.elements.iter().map(|element| match element {
        // Fluent's text holds no braces, so a `$` in it cannot open a substitution.
        PatternElement::TextElement { value } => value.replace('\\', r"\\").replace('`', r"\`"),
        PatternElement::Placeable { expression: own } => {
            format!("${{{}}}", expression(catalogue, own))
        }
    });
    format!("`{}`", pieces.collect::<String>())
}

fn expression(catalogue: &Catalogue, expression: &Expression<&str>) -> String {
    match expression {
        Expression::Inline(own) => inline(catalogue, own),
        Expression::Select { selector, variants } => {
            select(catalogue, &inline(catalogue, selector), variants)
        }
    }
}

fn inline(catalogue: &Catalogue, inline: &InlineExpression<&str>) -> String {
    match inline {
        InlineExpression::VariableReference { id } => format!("a.{}", id.name),
        InlineExpression::StringLiteral { value } => quoted(&unescape_unicode_to_string(value)),
        InlineExpression::NumberLiteral { value } => (*value).to_owned(),
        InlineExpression::MessageReference { id, .. } => message(catalogue, id.name),
        InlineExpression::Placeable { expression: own } => expression(catalogue, own),
        // The catalogues use neither terms nor functions. As in Fluent, what is unknown shows its name.
        InlineExpression::TermReference { id, .. }
        | InlineExpression::FunctionReference { id, .. } => quoted(id.name),
    }
}

fn select(catalogue: &Catalogue, selector: &str, variants: &[Variant<&str>]) -> String {
    let (mut tests, mut default) = (String::new(), String::new());
    for variant in variants {
        let value = template(catalogue, &variant.value);
        let test = match variant.key {
            _ if variant.default => {
                default = value;
                continue;
            }
            VariantKey::NumberLiteral { value } => format!("{selector}=={value}"),
            VariantKey::Identifier { name } if PLURAL_CATEGORIES.contains(&name) => {
                let language = &catalogue.language;
                format!(r#"new Intl.PluralRules("{language}").select({selector})=="{name}""#)
            }
            VariantKey::Identifier { name } => format!(r#"{selector}=="{name}""#),
        };
        tests += &format!("{test}?{value}:");
    }
    tests + &default
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
