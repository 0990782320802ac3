//! The search files: the name list, the field values and the text index, behind one small manifest.

mod documents;
mod facets;
mod field_names;
mod lists;
mod sections;

use std::io::Read;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::job::Job;
use super::names::{fingerprint, json};
use super::offline::{Owner, Publisher};
use crate::diagnostic::{Code, Span};
use crate::engine::search::text::{CHUNK_SIZE, NOTICE};
use crate::model::RESERVED;

pub const MANIFEST: &str = "search.json";

/// Paths are counted from the reserved folder.
#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub names: String,
    pub facets: String,
    /// A folder that holds `layout.json`, and each chunk deflated as `<number>.bin`.
    pub text: String,
}

pub fn publish(job: Job, publisher: &Publisher) {
    let sections = sections::all(job.library);
    let index = documents::index(job.library, &sections).map_err(|cause| {
        Code::Limit.with_message(format!("the search index cannot be written: {cause}"))
    });
    let Some((layout, bytes)) = job.problems.accept(Span::default(), index) else {
        return;
    };
    let (names, facets) = rayon::join(
        || lists::write(job.library, &sections),
        || facets::write(job.library, &sections),
    );
    let manifest = Manifest {
        names: format!("search/names.{}.txt", fingerprint(names.as_bytes())),
        facets: format!("search/facets.{}.txt", fingerprint(facets.as_bytes())),
        text: format!("search/text.{}/", fingerprint(&bytes)),
    };
    let put = |path: &str, bytes: &[u8]| {
        publisher.put(&format!("{RESERVED}/{path}"), bytes, Owner::Everyone)
    };
    let chunks = bytes.par_chunks(CHUNK_SIZE).enumerate();
    chunks.for_each(|(number, chunk)| {
        put(&format!("{}{number}.bin", manifest.text), &deflated(chunk))
    });
    put(
        &format!("{}layout.json", manifest.text),
        json(&layout).as_bytes(),
    );
    put("search/NOTICE.txt", NOTICE.as_bytes());
    put(&manifest.names, names.as_bytes());
    put(&manifest.facets, facets.as_bytes());
    put(MANIFEST, json(&manifest).as_bytes());
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut deflated = Vec::new();
    let mut encoder = flate2::bufread::ZlibEncoder::new(bytes, flate2::Compression::new(2));
    encoder
        .read_to_end(&mut deflated)
        .expect("memory to memory");
    deflated
}

/// The pages that a search finds, by name or in their text.
#[cfg(feature = "pdf")]
pub fn pages_found(
    library: &crate::model::Library,
    query: &str,
) -> Result<std::collections::HashSet<crate::model::PageId>, String> {
    use crate::engine::search::text::TextIndex;
    use crate::engine::search::{Filters, Names};

    let sections = sections::all(library);
    let meaning = Filters::read(&facets::write(library, &sections)).interpret(query, "");
    let names = Names::read(&lists::write(library, &sections));
    let answer = &names.search(query, meaning.narrowing.as_ref(), "", sections.len())[0];
    if let Some(problem) = meaning.problem.filter(|_| answer.hits.is_empty()) {
        return Err(problem.to_string());
    }
    let mut records: Vec<_> = answer.hits.iter().map(|hit| hit.record).collect();
    if !answer.text.is_empty() {
        let (layout, bytes) = documents::index(library, &sections)?;
        let mut index = TextIndex::new(layout);
        for (number, chunk) in bytes.chunks(CHUNK_SIZE).enumerate() {
            index.add_chunk(number, chunk.to_vec());
        }
        let found = index.search(&answer.text, &answer.weights, sections.len());
        let found = found.map_err(|error| format!("the search failed: {error:?}"))?;
        // A filter must not let in pages that are only like what it asks for.
        let whole = found.passages.iter().filter(|passage| passage.is_whole);
        records.extend(whole.map(|passage| passage.record));
    }
    Ok(records
        .into_iter()
        .map(|record| sections[record as usize].page)
        .collect())
}
