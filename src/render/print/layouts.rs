//! The Typst files that a booklet is made from: the built-in ones, the skin's and the publisher's.

use std::collections::HashMap;

use typst::syntax::{RootedPath, Source, VirtualPath, VirtualRoot};

use crate::diagnostic::FileId;
use crate::render::job::Job;
use crate::render::overrides::{CUSTOM_PARTS, PRINT_PARTS};
use crate::source::Area;

/// The parts as shipped. They fill the gaps in an ejected `parts.typ` that is older than some of them.
const BUILT_IN_PARTS: &str = "print/built-in-parts.typ";
const SKIN_PARTS: &str = "print/skin.typ";
/// What a publisher's parts build on: the default parts, and then the skin's.
const DEFAULT_PARTS: &str = "print/default.typ";
/// What the layouts import: those, and then the publisher's.
const ALL_PARTS: &str = "print/all-parts.typ";

pub struct Layout {
    pub source: Source,
    /// Absent for a generated file.
    pub file: Option<FileId>,
}

/// By path, with a leading slash.
pub struct Layouts(HashMap<String, Layout>);

impl Layouts {
    pub fn load(job: Job) -> Self {
        let (sources, mut layouts) = (job.sources, Self(HashMap::new()));
        for (id, file) in sources
            .of(Area::Templates)
            .filter(|(_, file)| file.name.ends_with(".typ"))
        {
            if file.name == PRINT_PARTS && file.is_built_in() {
                layouts.add(BUILT_IN_PARTS, &file.text, Some(id));
            }
            layouts.add(&file.name, &file.text, Some(id));
        }
        let import = |name: &str| format!("#import \"/{name}\": *\n");
        let mut imports = import(BUILT_IN_PARTS) + &import(PRINT_PARTS);
        if let Some(skin) = sources.find(
            Area::Theme,
            &format!("skins/{}/skin.typ", job.library.site.skin),
        ) {
            layouts.add(SKIN_PARTS, &sources[skin].text, Some(skin));
            imports += &import(SKIN_PARTS);
        }
        layouts.add(DEFAULT_PARTS, &imports, None);
        if sources.find(Area::Templates, CUSTOM_PARTS).is_some() {
            imports += &import(CUSTOM_PARTS);
        }
        layouts.add(ALL_PARTS, &imports, None);
        layouts
    }

    /// The first file of a name wins, and the project's come before the built-in ones.
    fn add(&mut self, name: &str, text: &str, file: Option<FileId>) {
        if let Some(id) = typst_id(name) {
            let layout = || Layout {
                source: Source::new(id, text.to_owned()),
                file,
            };
            self.0.entry(format!("/{name}")).or_insert_with(layout);
        }
    }

    pub fn get(&self, id: typst::syntax::FileId) -> Option<&Layout> {
        self.0.get(id.vpath().get_with_slash())
    }
}

pub fn typst_id(name: &str) -> Option<typst::syntax::FileId> {
    Some(RootedPath::new(VirtualRoot::Project, VirtualPath::new(name).ok()?).intern())
}
