//! The messages of one language, with English for those that it lacks.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

pub use fluent_bundle::FluentValue as Argument;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Pattern};

/// Each language's code and file. English is first.
pub(super) const LANGUAGES: [(&str, &str); 9] = [
    ("en", include_str!("en.ftl")),
    ("de", include_str!("de.ftl")),
    ("es", include_str!("es.ftl")),
    ("fr", include_str!("fr.ftl")),
    ("it", include_str!("it.ftl")),
    ("ja", include_str!("ja.ftl")),
    ("pl", include_str!("pl.ftl")),
    ("pt", include_str!("pt.ftl")),
    ("ru", include_str!("ru.ftl")),
];

/// Each catalogue that a book has asked for, by its language and labels. One is made once and kept, so that
/// a rebuild parses nothing, and books with the same words have the same catalogue.
static MADE: Mutex<BTreeMap<(String, String), &Catalogue>> = Mutex::new(BTreeMap::new());

pub struct Catalogue {
    /// The language without its region, which chooses plurals.
    pub(super) language: String,
    pub(super) keys: Vec<String>,
    plain: FluentBundle<Arc<FluentResource>>,
    /// The same messages, with their own text escaped.
    html: FluentBundle<Arc<FluentResource>>,
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Catalogue({})", self.language)
    }
}

impl Catalogue {
    /// The catalogue for a language code, such as `pt-br`.
    pub fn of(language: &str) -> &'static Self {
        Self::kept(language.split('-').next().unwrap_or(language), "")
    }

    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<&Catalogue> = LazyLock::new(|| Catalogue::of("en"));
        &ENGLISH
    }

    pub(super) fn kept(language: &str, labels: &str) -> &'static Self {
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let make = || {
            let own = LANGUAGES[1..].iter().find(|(code, _)| *code == language);
            let sources = [own.map_or("", |(_, source)| source), labels];
            &*Box::leak(Box::new(Self::new(language, &sources)))
        };
        let key = (language.to_owned(), labels.to_owned());
        made.entry(key).or_insert_with(make)
    }

    /// Lays the messages of each source in turn over the English ones.
    pub(super) fn new(language: &str, sources: &[&str]) -> Self {
        let parse = |source: &&str| FluentResource::try_new((*source).to_owned());
        let resources: Vec<_> = [LANGUAGES[0].1]
            .iter()
            .chain(sources)
            .map(|source| Arc::new(parse(source).expect("messages are checked before this")))
            .collect();
        let bundle = || {
            let locale = language.parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Direction marks around each argument would get into titles, search and the PDF.
            bundle.set_use_isolating(false);
            for resource in &resources {
                bundle.add_resource_overriding(resource.clone());
            }
            bundle
        };
        let mut html = bundle();
        html.set_transform(Some(escaped));
        let keys = resources[0].entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        });
        Self {
            language: language.to_owned(),
            keys: keys.collect(),
            plain: bundle(),
            html,
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(String::as_str)
    }

    /// A message that takes no arguments.
    pub fn text(&self, key: &str) -> String {
        self.format(key, [])
    }

    pub fn yes_or_no(&self, yes: bool) -> String {
        self.text(if yes { "result-yes" } else { "result-no" })
    }

    /// What a callout with no title is called, if its kind is a usual one.
    pub fn callout_name(&self, kind: &str) -> Option<String> {
        format(&self.plain, &format!("callout-{kind}"), [])
    }

    /// A figure that brownbook has worked out, such as `41.7%`, with the language's decimal mark.
    pub fn decimal(&self, figure: &str) -> String {
        figure.replace('.', &self.text("decimal-mark"))
    }

    /// An unknown key stands for itself. A test holds that the code names none.
    pub fn format<'a>(
        &self,
        key: &str,
        arguments: impl IntoIterator<Item = (&'a str, Argument<'a>)>,
    ) -> String {
        format(&self.plain, key, arguments).unwrap_or_else(|| key.to_owned())
    }

    /// A message as HTML, unless the key is unknown. The arguments must be HTML already.
    pub fn html<'a>(
        &self,
        key: &str,
        arguments: impl IntoIterator<Item = (&'a str, Argument<'a>)>,
    ) -> Option<String> {
        format(&self.html, key, arguments)
    }

    /// Each message for Typst, as its text and the names of its arguments in turn. Typst's arguments are
    /// content and not numbers, so a message with variants gives its default one.
    #[cfg(feature = "pdf")]
    pub fn pieces(&self) -> BTreeMap<&str, Vec<String>> {
        // Fluent writes an argument that it was not given as `{$name}`.
        let split = |text: String| {
            let pieces = text.split("{$").flat_map(|piece| piece.splitn(2, '}'));
            pieces.map(str::to_owned).collect()
        };
        self.keys()
            .map(|key| (key, split(self.text(key))))
            .collect()
    }

    pub(super) fn pattern(&self, key: &str) -> Option<&Pattern<&str>> {
        self.plain.get_message(key)?.value()
    }
}

fn format<'a>(
    bundle: &FluentBundle<Arc<FluentResource>>,
    key: &str,
    arguments: impl IntoIterator<Item = (&'a str, Argument<'a>)>,
) -> Option<String> {
    let pattern = bundle.get_message(key)?.value()?;
    let arguments: FluentArgs = arguments.into_iter().collect();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
    Some(text.into_owned())
}

fn escaped(text: &str) -> Cow<'_, str> {
    let mut html = String::with_capacity(text.len());
    pulldown_cmark_escape::escape_html(pulldown_cmark_escape::FmtWriter(&mut html), text)
        .expect("a string takes any text");
    html.into()
}
