//! Stage 4: the library becomes files, which stream to a sink as they are made.

mod api;
mod assets;
mod css;
mod download;
pub mod epub;
mod file_links;
mod host_limits;
mod html;
mod job;
mod link_pictures;
mod names;
mod offline;
mod overrides;
mod painter;
mod pictures;
#[cfg(feature = "pdf")]
pub mod print;
mod script;
pub mod search;
mod store;
mod stylesheet;

pub use api::csv::csv_cell;
pub use download::{Download, Format};
pub use job::{Job, Sink};
pub use names::booklet_name;
pub use offline::{Owner, Publisher};
pub use overrides::{overridable, override_points};
use pictures::{Cache, Gallery};
use rayon::prelude::*;

use crate::diagnostic::{Code, Span};
use crate::model::Contents;
use crate::pictures::without_metadata;
use crate::source::hosts::is_for_host;

/// Only the GM's edition of a site has this file.
pub const SECRETS_MARK: &str = "_brownbook/secrets.txt";

/// Renders the whole site.
pub fn site(job: Job, downloads: &[Download], sink: &dyn Sink) {
    let publisher = Publisher::new(sink);
    sink.expect(job.library.pages.len());
    for download in downloads {
        publisher.put(&download.url(job.library), &download.bytes, Owner::Nobody);
    }
    if job.library.site.shows_secrets {
        publisher.put(
            SECRETS_MARK,
            b"This is the GM's edition. It holds the secrets.\n",
            Owner::Nobody,
        );
    }
    overrides::check(job);
    let pages = || {
        let cache = Cache::new(job.sources, sink.keeps_files());
        let (assets, gallery) = rayon::join(
            || assets::publish(job, &cache, &publisher),
            || Gallery::publish(job, &cache, &publisher),
        );
        cache.prune(job.sources);
        html::publish(job, &assets, &gallery, downloads, &publisher);
        copy_files(job, &gallery, &publisher);
    };
    let data = || {
        search::publish(job, &publisher);
        api::publish(job.library, &publisher);
    };
    // The index is written on one thread, so it starts first and the pages fill the others.
    rayon::join(data, pages);
    publisher.finish(job);
}

fn copy_files(job: Job, gallery: &Gallery, publisher: &Publisher) {
    let copied = job.library.copied.par_iter();
    copied
        .filter(|index| !gallery.has_published(**index))
        .for_each(|index| {
            let asset = &job.library.assets[*index];
            // A host does not serve some of its own files, so an offline copy must not wait for them.
            let owner = if is_for_host(&asset.url) {
                Owner::Nobody
            } else {
                Owner::Book(job.library.book_of(&asset.url))
            };
            let (url, span) = (job.library.asset_url(*index), Span::of(asset.file));
            if let Ok(Contents::Cleaned(bytes)) = &asset.contents {
                let fault = Code::UnsafeContent
                    .with_message("this drawing could run a script, so only its shapes are copied");
                job.problems.report(span, fault);
                publisher.put(url, &without_metadata(bytes), owner);
            } else if let Some(bytes) = job.problems.accept(span, job.sources[asset.file].bytes()) {
                publisher.put(url, &without_metadata(&bytes), owner);
            }
        });
}
