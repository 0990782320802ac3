//! Stage 3: the sources become a library, in eight steps. Each step imports only earlier ones.

mod check;
mod declare;
mod extend;
mod extract;
mod link;
mod load;
mod place;
mod publish;

use std::collections::HashSet;
use std::mem::take;

pub use declare::settings::Overrides;
pub use extend::{Coverage, Unit};
pub use extract::infer_type;
pub use load::keys::picture_address;
pub use load::names::INDEX_NAMES;
pub use publish::{Item, Reason, Withheld};

use crate::diagnostic::{Fault, Problems};
use crate::model::Library;
use crate::source::Sources;

/// One edition of the site, with everything that was found on the way.
struct Edition {
    library: Library,
    withheld: Vec<Withheld>,
    translations: Vec<Coverage>,
    faults: Problems,
    /// Kept apart, because a sheet that works for the GM must work for the players too.
    sheet_faults: Problems,
}

fn edition(sources: &Sources, overrides: &Overrides) -> Edition {
    let (faults, sheet_faults) = (Problems::default(), Problems::default());
    let record = publish::Record::new(overrides.secrets, &faults);

    // Publishing comes between reading a file and interpreting it, for settings and pages alike.
    let mut settings = declare::files::SettingsFiles::parse(sources, &faults);
    let extensions = extend::inherit(&mut settings, sources, &faults);
    let mut selection = publish::select(&mut settings, sources, &record);
    let (mut catalog, mut declarations) =
        declare::settings::read(&settings, sources, overrides, &faults);
    let mut documents = load::documents::parse(take(&mut selection.documents), &catalog, &faults);
    load::redirects::fold(&mut documents, &faults);
    let mut documents =
        extract::extract(documents, &mut catalog, &selection.secret_fields, &faults);
    let unheard = Problems::default();
    documents.extend(load::documents::parse(
        take(&mut selection.withheld),
        &catalog,
        &unheard,
    ));
    let context = extend::Context {
        settings: &settings,
        declarations: &declarations,
        sources,
        record: &record,
    };
    let (documents, translations) = extend::merge(
        &extensions,
        &mut catalog,
        documents,
        &mut selection,
        &context,
    );
    declarations.truncate(catalog.books.len());
    let contents = place::place(&mut catalog, documents, selection.files, sources, &faults);
    let (mut library, evaluator) =
        link::link(catalog, contents, &declarations, &selection.absent, &faults);
    check::check(&mut library, &declarations, &evaluator, &faults);
    library.sheets = link::sheets(&library, &declarations, &evaluator, &sheet_faults);
    publish::files::choose(&mut library, sources, &record);

    let withheld = record.into_list();
    Edition {
        library,
        withheld,
        translations,
        faults,
        sheet_faults,
    }
}

/// Gives the library of one edition, all that is withheld from it, and the state of each translation.
pub fn resolve(
    sources: &Sources,
    overrides: &Overrides,
    problems: &Problems,
) -> (Library, Vec<Withheld>, Vec<Coverage>) {
    let mut asked = edition(sources, overrides);
    forget_excluded_files(&asked.withheld, problems);
    let lacks_secrets = asked
        .withheld
        .iter()
        .any(|item| item.reason == Reason::Secret);
    if lacks_secrets {
        // Report the faults of the GM's edition, so that secrets are checked and a link to one is no mistake.
        let whole = edition(
            sources,
            &Overrides {
                secrets: true,
                ..overrides.clone()
            },
        );
        if whole.sheet_faults.is_empty() {
            report_secrets_in_sheets(&asked.sheet_faults, problems);
        }
        asked.translations = whole.translations;
        problems.append(whole.faults);
        problems.append(whole.sheet_faults);
    } else {
        problems.append(asked.faults);
        problems.append(asked.sheet_faults);
    }
    (asked.library, asked.withheld, asked.translations)
}

/// A file that its own tool never reads need not be readable.
fn forget_excluded_files(withheld: &[Withheld], problems: &Problems) {
    let excluded = withheld
        .iter()
        .filter(|item| matches!(item.reason, Reason::Tool(_)));
    let files: HashSet<_> = excluded.map(|item| item.span.file).collect();
    problems.retain(|span| !files.contains(&span.file));
}

fn report_secrets_in_sheets(sheet_faults: &Problems, problems: &Problems) {
    for (span, fault) in sheet_faults.sorted() {
        let message = format!("in the players' edition, {}", fault.message);
        problems.report(
            span,
            Fault { message, ..fault }.hint("a character sheet cannot use a secret"),
        );
    }
}
