//! Reads the kinds and fields that a book declares.

use super::declarations::Declarations;
use super::origin;
use crate::diagnostic::{Code, Problems, Span};
use crate::model::{Book, BookId, Field, Kind, KindId, PageId, Type, slug};
use crate::parse::{KeyValue, Keys};

const TYPES: [&str; 9] = [
    "text", "markdown", "integer", "number", "boolean", "dice", "choice", "ref", "table",
];
/// No field may have one of these names, because every entry has them already.
const RESERVED_NAMES: [&str; 5] = ["title", "aliases", "tags", "text", "entry"];

/// Adds the kinds that a book declares to `kinds`, and the defaults of their fields to `declared`.
pub fn declare<'a>(
    entries: &'a [KeyValue],
    (book_id, book): (BookId, &Book),
    kinds: &mut Vec<Kind>,
    declared: &mut Declarations<'a>,
    problems: &'a Problems,
) {
    let parser = KindParser {
        book,
        book_id,
        siblings: entries,
        first: kinds.len(),
        problems,
    };
    for entry in entries {
        let id = if entry.typed == entry.key {
            entry.key.clone()
        } else {
            slug::slug(&entry.typed)
        };
        let mut keys = Keys::new(&entry.data, &entry.typed, problems);
        let mut fields = Vec::new();
        // Without a type, these describe fields that are inherited once the base's prose is read.
        let may_amend = book.is_extension && origin::reads_prose(&entry.data);
        let is_whole = |field: &&KeyValue| !may_amend || field.data.get("type").is_some();
        for field in keys.named("fields").iter().filter(is_whole) {
            parser.check_name(field);
            if let Some(default) = field.data.get("default") {
                declared
                    .defaults
                    .push((id.clone(), field.key.clone(), default));
            }
            fields.push(parser.field(field));
        }
        let mut kind = new_kind(book_id, id, fields);
        kind.span = Some(entry.span);
        read_options(&mut kind, keys);
        kinds.push(kind);
    }
}

/// Reads all that a kind declares besides its fields.
fn read_options(kind: &mut Kind, mut keys: Keys) {
    kind.origin = origin::read(&kind.id, &mut keys);
    if kind.origin.is_none() {
        let problems = keys.problems;
        let find = |name| find_field(kind, name, problems);
        let is_short = |at: &usize| {
            let field = &kind.fields[*at];
            !field.hidden && !matches!(field.of, Type::Markdown | Type::Table(_))
        };
        let columns = match keys.texts("columns") {
            Some(names) => names.into_iter().filter_map(find).collect(),
            None => (0..kind.fields.len()).filter(is_short).collect(),
        };
        kind.counter = keys.spanned("counter").and_then(find);
        kind.columns = columns;
    }
    kind.is_secret = keys.flag("secret");
    if let Some(title) = keys.text("title") {
        kind.title = title;
    }
    if let Some(singular) = keys.text("singular") {
        kind.singular = singular;
    }
    let owned = |(text, span): (&str, Span)| (text.to_owned(), span);
    kind.summary = keys.spanned("summary").map(owned);
    let rollers = keys.texts("rollers").unwrap_or_default();
    kind.rollers = rollers.into_iter().map(owned).collect();
}

/// What `labels` shows for each of `choices`, or nothing if it is not set.
pub fn choice_labels(keys: &mut Keys, choices: &[String]) -> Vec<String> {
    let given = keys.named("labels");
    let mut labels = if given.is_empty() {
        Vec::new()
    } else {
        choices.to_vec()
    };
    for label in given {
        let unknown = || {
            let fault =
                Code::MissingTarget.with_message(format!("there is no choice `{}`", label.typed));
            fault.suggest(&label.typed, choices.iter().map(String::as_str))
        };
        let place = slug::choose(choices, &label.typed).ok_or_else(unknown);
        if let Some(place) = keys.problems.accept(label.span, place) {
            labels[place] = label.data.flattened();
        }
    }
    labels
}

/// The index of the field that a setting names. An unknown name is reported.
pub fn find_field(kind: &Kind, (name, span): (&str, Span), problems: &Problems) -> Option<usize> {
    let unknown = || {
        let message = format!("`{}` has no field `{name}`", kind.id);
        Code::Setting
            .with_message(message)
            .suggest(name, kind.field_names())
    };
    problems.accept(
        span,
        kind.field(&slug::identifier(name)).ok_or_else(unknown),
    )
}

pub fn new_kind(book: BookId, id: String, fields: Vec<Field>) -> Kind {
    Kind {
        book,
        title: slug::label(&id),
        singular: "entry".to_owned(),
        id,
        span: None,
        origin: None,
        page: PageId::default(),
        entries: Vec::new(),
        fields,
        columns: Vec::new(),
        summary: None,
        rollers: Vec::new(),
        counter: None,
        is_secret: false,
    }
}

struct KindParser<'a> {
    book: &'a Book,
    book_id: BookId,
    /// The book's kinds, and the id that the first will have.
    siblings: &'a [KeyValue],
    first: usize,
    problems: &'a Problems,
}

impl KindParser<'_> {
    fn field(&self, entry: &KeyValue) -> Field {
        let mut keys = Keys::new(&entry.data, &entry.typed, self.problems);
        // The default itself is read with the entries.
        let has_default = keys.get("default").is_some();
        let of = self.field_type(&mut keys).unwrap_or(Type::Text);
        Field {
            book: self.book_id,
            name: entry.key.clone(),
            label: keys
                .text("label")
                .unwrap_or_else(|| slug::field_label(&entry.typed)),
            optional: keys.flag("optional"),
            has_default,
            many: keys.flag("many"),
            gist: keys.flag("gist"),
            hidden: keys.flag("hidden"),
            is_secret: keys.flag("secret"),
            choice_labels: match &of {
                Type::Choice(choices) => choice_labels(&mut keys, choices),
                _ => Vec::new(),
            },
            of,
        }
    }

    fn field_type(&self, keys: &mut Keys) -> Option<Type> {
        let index = self.choose("field type", keys.required("type")?, &TYPES)?;
        Some(match TYPES[index] {
            "markdown" => Type::Markdown,
            "integer" => Type::Integer {
                signed: keys.flag("signed"),
            },
            "number" => Type::Number {
                signed: keys.flag("signed"),
            },
            "boolean" => Type::Boolean,
            "dice" => Type::Dice {
                reading: self.reading(keys),
            },
            "choice" => Type::Choice(self.choices(keys)?),
            "ref" => self.reference(keys)?,
            "table" => {
                let columns = keys.named("columns").iter();
                Type::Table(columns.map(|column| self.field(column)).collect())
            }
            _ => Type::Text,
        })
    }

    fn reading(&self, keys: &mut Keys) -> Option<String> {
        let readings = self.book.readings.iter();
        let names: Vec<_> = readings.map(|reading| reading.name.as_str()).collect();
        let index = self.choose("reading", keys.spanned("reading")?, &names)?;
        Some(names[index].to_owned())
    }

    fn choices(&self, keys: &mut Keys) -> Option<Vec<String>> {
        let choices = keys.texts("of").unwrap_or_default();
        if choices.is_empty() {
            let fault = Code::Setting
                .with_message("a choice needs its list")
                .hint("add `of = [\"one\", \"other\"]`");
            self.problems.report(keys.data.span, fault);
            return None;
        }
        Some(choices.iter().map(|(text, _)| text.to_string()).collect())
    }

    fn reference(&self, keys: &mut Keys) -> Option<Type> {
        let cycles = keys.flag("cycles");
        let kinds: Vec<_> = self.siblings.iter().map(|kind| kind.key.as_str()).collect();
        let kind = KindId(self.first + self.choose("kind", keys.required("kind")?, &kinds)?);
        Some(Type::Ref { kind, cycles })
    }

    /// The index of `name` among `names`. An unknown name is reported.
    fn choose(&self, what: &str, (name, span): (&str, Span), names: &[&str]) -> Option<usize> {
        let index = names.iter().position(|own| *own == slug::identifier(name));
        if index.is_none() {
            let fault = Code::Setting.with_message(format!("there is no {what} `{name}`"));
            self.problems
                .report(span, fault.suggest(name, names.iter().copied()));
        }
        index
    }

    fn check_name(&self, field: &KeyValue) {
        if RESERVED_NAMES.contains(&field.key.as_str()) {
            let fault = Code::Setting
                .with_message(format!("every entry has `{}` already", field.key))
                .hint("remove this field, or give it another name");
            self.problems.report(field.span, fault);
        }
    }
}
