//! `search`, which looks in names and then in the text, as a browser does and with the same files.

use std::error::Error;
use std::io::Read;
use std::path::Path;

use serde::Serialize;

use super::arguments::Search;
use super::terminal::{Outcome, say, say_json, tell, unknown};
use crate::engine::message::Message;
use crate::engine::search::text::{Passages, SearchError, TextIndex};
use crate::engine::search::{Answer, Filters, Hit, Names};
use crate::model::RESERVED;
use crate::render::search::{MANIFEST, Manifest};

/// A list as long as the search box's keeps as many rows as that does for the names in other books.
const ROWS_IN_BOX: usize = 20;
const NAMES_ELSEWHERE: usize = 3;

pub fn search(arguments: &Search) -> Outcome {
    let folder = arguments.site.join(RESERVED);
    let unreadable = |error| {
        format!(
            "cannot search {}: {error}; run `brownbook build`, or name a built site with `--site`",
            arguments.site.display()
        )
    };
    let (manifest, names, filters) = open(&folder).map_err(unreadable)?;
    if let Some(book) = &arguments.book {
        check_book(book, &names)?;
    }
    let (query, book) = (
        &arguments.query,
        arguments.book.as_deref().unwrap_or_default(),
    );
    let meaning = filters.interpret(query, book);
    let mut room = arguments.limit;
    // The hits of the reader's book, and then those of the others.
    let mut parts = Vec::new();
    let answers = names.search(query, meaning.narrowing.as_ref(), book, room);
    let has_name = |answer: &Answer| answer.hits.iter().any(|hit| !hit.approximate);
    let is_named_elsewhere = !has_name(&answers[0]) && answers.iter().any(has_name);
    let elsewhere = answers
        .get(1)
        .filter(|answer| has_name(answer) && room >= ROWS_IN_BOX);
    let mut reserved = elsewhere.map_or(0, |answer| answer.hits.len().min(NAMES_ELSEWHERE));
    room -= reserved;
    for mut answer in answers {
        answer.hits.truncate(room);
        let limit = room - answer.hits.len();
        let passages =
            passages(&folder.join(&manifest.text), &answer, limit).map_err(unreadable)?;
        for passage in passages.passages {
            let mut hit = names.hit(passage.record, &answer.text);
            let snippet = passage.snippet.concat();
            if !snippet.is_empty() {
                hit.summary = snippet;
            }
            answer.hits.push(hit);
        }
        room = room - answer.hits.len() + std::mem::take(&mut reserved);
        parts.push(answer.hits);
    }
    meaning.notes.iter().for_each(tell);
    let is_empty = parts.iter().all(Vec::is_empty);
    match meaning.problem.filter(|_| is_empty) {
        Some(problem) => {
            tell(problem);
            let queries: Vec<_> = filters
                .complete(query, book)
                .into_iter()
                .map(|it| it.query)
                .collect();
            if !queries.is_empty() {
                tell(format!("Try `{}`.", queries.join("`, `")));
            }
        }
        None if is_empty && !arguments.json => tell("No results"),
        None if !is_empty && (parts[0].is_empty() || is_named_elsewhere) => {
            let own = names.groups.iter().find(|group| group.book == book);
            let message = match parts[0].is_empty() {
                true => Message::new("search-not-here"),
                false => Message::new("search-no-name-here"),
            };
            tell(message.with("book", &own.map_or(book, |group| &group.book_title)));
        }
        None => {}
    }
    if arguments.json {
        print_json(parts.iter().flatten());
    } else {
        print_text(&parts);
    }
    Ok(())
}

fn check_book(book: &str, names: &Names) -> Outcome {
    let mut books: Vec<_> = names.groups.iter().map(|group| &*group.book).collect();
    books.dedup();
    if books.contains(&book) {
        Ok(())
    } else {
        Err(unknown("book", book, books))
    }
}

fn print_json<'h>(hits: impl Iterator<Item = &'h Hit>) {
    #[derive(Serialize)]
    struct Found<'a> {
        title: String,
        url: &'a str,
        book: &'a str,
        kind: &'a str,
    }
    let found = hits.map(|hit| Found {
        title: hit.title.concat(),
        url: &hit.url,
        book: &hit.group.book,
        kind: &hit.group.kind,
    });
    say_json(&found.collect::<Vec<_>>());
}

fn print_text(parts: &[Vec<Hit>]) {
    for (at, hits) in parts.iter().enumerate() {
        if at > 0 && !hits.is_empty() {
            say(format!("\n{}:", Message::new("search-other-books")));
        }
        for hit in hits {
            let title = hit.title.concat();
            let guess = if hit.approximate {
                " (approximate)"
            } else {
                ""
            };
            say(format!("{title}{guess}  {}\n    {}", hit.url, hit.summary).trim_end());
        }
    }
}

fn open(folder: &Path) -> Result<(Manifest, Names, Filters), Box<dyn Error>> {
    let read = |name: &str| std::fs::read_to_string(folder.join(name));
    let manifest: Manifest = serde_json::from_str(&read(MANIFEST)?)?;
    let names = Names::read(&read(&manifest.names)?);
    let filters = Filters::read(&read(&manifest.facets)?);
    Ok((manifest, names, filters))
}

fn passages(folder: &Path, answer: &Answer, limit: usize) -> Result<Passages, Box<dyn Error>> {
    if answer.text.is_empty() || limit == 0 {
        return Ok(Passages::default());
    }
    let mut index = TextIndex::new(serde_json::from_slice(&std::fs::read(
        folder.join("layout.json"),
    )?)?);
    loop {
        match index.search(
            &answer.text,
            &answer.weights,
            limit.min(answer.weights.len()),
        ) {
            Ok(passages) => return Ok(passages),
            Err(SearchError::Broken(message)) => return Err(message.into()),
            Err(SearchError::MissingChunks(chunks)) => {
                for number in chunks {
                    let file = std::fs::File::open(folder.join(format!("{number}.bin")))?;
                    let mut bytes = Vec::new();
                    flate2::read::ZlibDecoder::new(file).read_to_end(&mut bytes)?;
                    index.add_chunk(number, bytes);
                }
            }
        }
    }
}
