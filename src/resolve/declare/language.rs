//! Reads a book's `language`, and the `[labels]` and dice letters that adjust what the language gives.

use std::collections::BTreeMap;

use crate::diagnostic::{Code, Problems, Span};
use crate::engine::dice::Letters;
use crate::messages::Label;
use crate::model::{Book, Locale};
use crate::parse::{KeyValue, Keys};
use crate::source::is_outside;

/// The `language` of a `site.toml` or a `book.toml`, if it has one that is a code.
pub fn read(keys: &mut Keys) -> Option<String> {
    let (typed, span) = keys.spanned("language")?;
    let tag = code(typed);
    if tag.is_none() {
        let message = format!("`{typed}` is not a language code, so it is ignored");
        let fault = Code::UnknownLanguage.with_message(message);
        keys.problems.report(span, fault);
    }
    tag
}

/// A language code in the one spelling that the rest of the build uses: `pt_BR` is `pt-br`.
pub fn code(typed: &str) -> Option<String> {
    let tag = typed.trim().to_lowercase().replace('_', "-");
    Locale::new(&tag).map(|_| tag)
}

/// Gives a book its language, with all that follows from it.
pub fn set(book: &mut Book, tag: &str) {
    book.language = tag.to_owned();
    book.locale = Locale::new(tag).unwrap_or_default();
    book.conventions.letters = Letters::new(book.locale.dice_letters.chars());
}

pub fn read_labels(book: &mut Book, keys: &mut Keys) {
    let problems = keys.problems;
    let read = |entry: &KeyValue| {
        let mismatch = || entry.data.mismatch(Code::Setting, &entry.typed, "text");
        let text = problems.accept(entry.data.span, entry.data.text().ok_or_else(mismatch))?;
        problems.accept(entry.span, Label::new(&entry.key.replace('_', "-"), text))
    };
    let labels: Vec<_> = keys.named("labels").iter().filter_map(read).collect();
    book.locale.messages = book.locale.messages.with_labels(&labels);
}

/// `dice` is the book's `[dice]`.
pub fn read_letters(book: &mut Book, dice: &mut Keys) {
    if let Some(typed) = dice.texts("letters") {
        let letters = typed
            .into_iter()
            .filter_map(|own| letter(own, dice.problems));
        book.conventions.letters = Letters::new(letters);
    }
}

fn letter((typed, span): (&str, Span), problems: &Problems) -> Option<char> {
    let letter = typed.trim().parse::<char>().ok();
    // `x` multiplies.
    let letter = letter.filter(|letter| letter.is_alphabetic() && !matches!(letter, 'x' | 'X'));
    let fault = || {
        Code::Setting
            .with_message(format!("`{typed}` cannot be the letter for a die"))
            .hint("write one letter other than `x`, as in `letters = [\"W\"]`")
    };
    problems.accept(span, letter.ok_or_else(fault))
}

/// A book has the dice of its bases as they were typed, so it reads their letters too. `bases` gives each
/// base's folder by that of its extension.
pub fn inherit_letters(books: &mut [Book], bases: &BTreeMap<String, String>) {
    let folder = |book: &Book| book.folder.trim_end_matches('/').to_owned();
    let letters = books
        .iter()
        .map(|book| (folder(book), book.conventions.letters.clone()));
    let letters: BTreeMap<_, _> = letters.collect();
    for book in books {
        let chain = std::iter::successors(bases.get(&folder(book)), |base| bases.get(*base));
        for inherited in chain.filter_map(|base| letters.get(base)) {
            book.conventions.letters.extend(inherited);
        }
    }
}

/// A shelf with no language of its own takes that of its first book, and the labels that all its books share.
pub fn set_shelf(books: &mut [Book]) {
    let [shelf, others @ ..] = books else {
        return;
    };
    let others: Vec<_> = others
        .iter()
        .filter(|book| !is_outside(&book.folder))
        .collect();
    let Some(first) = others.first() else {
        return;
    };
    set(shelf, &first.language);
    if others
        .iter()
        .all(|other| other.messages() == first.messages())
    {
        shelf.locale.messages = first.messages();
    }
}
