//! Obsidian's Dataview: inline fields, `= this.field`, and the queries that only choose and sort notes.

use crate::model::{Comparison, Element, Listing, Node, slug};
use crate::parse::data::Data;
use crate::parse::forms::{Context, Cursor, Found, Mask};

const MAX_KEY_BYTES: usize = 40;
/// How far into a page one of its inline fields is sought.
const MAX_SEARCH_BYTES: usize = 16_000;
const CLAUSES: [&str; 6] = ["from", "where", "sort", "limit", "group", "flatten"];
const OPERATORS: [&str; 6] = ["!=", "<=", ">=", "=", "<", ">"];

/// The `key::` of a field becomes a bold label. It starts its line, or stands in brackets.
pub fn field(cursor: &Cursor) -> Found {
    let after = cursor.rest().strip_prefix("::")?;
    let has_space = after.starts_with([' ', '\t']);
    let before = cursor.before();
    let typed = before.rsplit(['[', '(']).next()?;
    let key = typed.trim_matches(['*', '_']);
    let is_key = key.len() <= MAX_KEY_BYTES
        && key.starts_with(char::is_alphabetic)
        && !key.ends_with(' ')
        && key
            .chars()
            .all(|c| c.is_alphanumeric() || " -_/'".contains(c));
    if !is_key || after.starts_with(':') || !(has_space || cursor.context.dialect.is_vault) {
        return None;
    }
    let start = cursor.at - typed.len();
    let label = format!("{}:", slug::field_label(key));
    let (bracket, close) = match before[..before.len() - typed.len()].chars().next_back() {
        None => {
            // In `**Key::** value`, the bold ends after the colons.
            let stars = if typed.starts_with("**") && after.starts_with("**") {
                2
            } else {
                0
            };
            let mut nodes = vec![Element::Strong.with(vec![Node::text(label)])];
            nodes.extend((!after[stars..].starts_with([' ', '\t'])).then(|| Node::text(" ")));
            return Some((start..cursor.at + 2 + stars, Mask::Nodes(nodes)));
        }
        Some('[') => ('[', ']'),
        Some(_) => ('(', ')'),
    };
    let mut depth = 0;
    let line = after.lines().next()?;
    let length = line.find(|c| {
        depth += i32::from(c == bracket) - i32::from(c == close);
        depth < 0
    })?;
    // Round brackets hide the key.
    let label = (bracket == '[').then_some(label);
    let value = cursor.at + 2..cursor.at + 2 + length;
    Some((start - 1..value.end + 1, Mask::Labelled(label, value)))
}

/// The value that the code span `= this.key` stands for, from the front matter or an inline field of `text`.
pub fn own_value(code: &str, context: Context, text: &str) -> Option<String> {
    let key = code.strip_prefix('=')?.trim().strip_prefix("this.")?;
    if !key
        .chars()
        .all(|c| c.is_alphanumeric() || "-_.".contains(c))
    {
        return None;
    }
    let declared = context.front_matter.and_then(|data| data.dotted(key));
    declared.map(Data::flattened).or_else(|| {
        let key = Some(slug::identifier(key)).filter(|key| !context.secret_keys.contains(key))?;
        let mut fields = text[..text.floor_char_boundary(MAX_SEARCH_BYTES)]
            .lines()
            .filter_map(|line| line.split_once("::"));
        let (_, value) = fields.find(|(own, _)| slug::identifier(own) == key)?;
        // A value that is a query itself could lead back here.
        (!value.contains('`')).then(|| value.trim().to_owned())
    })
}

/// Reads a `LIST` or `TABLE`. `None` if it uses anything that a `Listing` cannot say.
pub fn listing(source: &str) -> Option<Listing> {
    let tokens = tokens(source)?;
    let mut clauses = tokens.chunk_by(|_, next| !CLAUSES.iter().any(|word| is(next, word)));
    let (kind, mut shown) = clauses.next()?.split_first()?;
    let mut listing = Listing {
        is_table: is(kind, "table"),
        ..Listing::default()
    };
    match shown {
        _ if !listing.is_table && !is(kind, "list") => return None,
        [without, id, rest @ ..] if is(without, "without") && is(id, "id") => shown = rest,
        _ => listing.columns.push((Listing::NAME.to_owned(), None)),
    }
    for column in shown
        .split(|token| *token == ",")
        .filter(|column| !column.is_empty())
    {
        listing.columns.push(match column {
            [name] => (key(name)?, None),
            [name, word, label] if is(word, "as") => (key(name)?, Some(unquoted(label))),
            _ => return None,
        });
    }
    for clause in clauses {
        match (clause[0].to_lowercase().as_str(), &clause[1..]) {
            ("from", sources) => {
                for all in sources.split(|token| is(token, "or")) {
                    let all = all
                        .split(|token| is(token, "and"))
                        .map(|source| match source {
                            [name] if name.starts_with(['"', '#']) => Some(unquoted(name)),
                            _ => None,
                        });
                    listing.sources.push(all.collect::<Option<_>>()?);
                }
            }
            ("where", tests) => {
                for test in tests.split(|token| is(token, "and")) {
                    listing.tests.push(comparison(test)?);
                }
            }
            ("sort", keys) => {
                for order in keys.split(|token| *token == ",") {
                    let (name, direction) =
                        order.split_first().filter(|(_, rest)| rest.len() < 2)?;
                    let is_falling = direction
                        .iter()
                        .any(|word| is(word, "desc") || is(word, "descending"));
                    listing.order.push((key(name)?, is_falling));
                }
            }
            ("limit", [count]) => listing.limit = Some(count.parse().ok()?),
            _ => return None,
        }
    }
    (!listing.columns.is_empty()).then_some(listing)
}

fn comparison(tokens: &[&str]) -> Option<(String, Comparison, String)> {
    let (name, comparison, value) = match tokens {
        [name] => return Some((key(name)?, Comparison::IsSet, String::new())),
        [function, "(", name, ",", value, ")"]
            if is(function, "contains") || is(function, "icontains") =>
        {
            (name, Comparison::Contains, value)
        }
        [name, operator, value] if OPERATORS.contains(operator) => {
            let allows = |sign| operator.contains(sign) || (*operator == "!=" && sign != '=');
            let is_equal = allows('=') && *operator != "!=";
            (
                name,
                Comparison::Order([allows('<'), is_equal, allows('>')]),
                value,
            )
        }
        _ => return None,
    };
    let is_literal = value.starts_with('"')
        || value.parse::<f64>().is_ok()
        || matches!(*value, "true" | "false");
    Some((
        key(name).filter(|_| is_literal)?,
        comparison,
        unquoted(value),
    ))
}

/// Words, strings with their quotes, operators and brackets.
fn tokens(source: &str) -> Option<Vec<&str>> {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while !rest.is_empty() {
        let length = match OPERATORS
            .iter()
            .chain(&[",", "(", ")"])
            .find(|sign| rest.starts_with(**sign))
        {
            Some(sign) => sign.len(),
            None if rest.starts_with('"') => rest[1..].find('"')? + 2,
            None => rest
                .find(|c: char| c.is_whitespace() || ",()\"=<>!".contains(c))
                .unwrap_or(rest.len())
                .max(1),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    Some(tokens)
}

fn is(token: &str, word: &str) -> bool {
    token.eq_ignore_ascii_case(word)
}

fn unquoted(token: &str) -> String {
    token.trim_matches('"').to_owned()
}

fn key(name: &str) -> Option<String> {
    let is_plain = name.starts_with(char::is_alphabetic)
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || "-_".contains(c));
    match name {
        "file.name" | "file.link" | "title" => Some(Listing::NAME.to_owned()),
        "file.tags" | "file.etags" => Some("tags".to_owned()),
        _ => is_plain.then(|| slug::identifier(name)),
    }
}
