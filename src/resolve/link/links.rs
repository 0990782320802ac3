//! Turns what a link or image names into what it leads to.

use percent_encoding::percent_decode_str;

use super::lookup::NameIndex;
use crate::diagnostic::{Code, Problems, Span};
use crate::model::slug::name_key;
use crate::model::{
    Catalog, Element, Embed, Image, Link, Node, PICTURE_EXTENSIONS, PageId, Part, Target, Width,
    plain,
};
use crate::source::path;

const UNSAFE_SCHEMES: [&str; 5] = ["javascript", "vbscript", "data", "file", "blob"];
const MAX_SCHEME_LENGTH: usize = 64;

pub struct Linker<'a> {
    pub catalog: &'a Catalog,
    pub lookup: &'a NameIndex,
    pub page: PageId,
    pub problems: &'a Problems,
}

impl Linker<'_> {
    pub fn link(&self, mut link: Box<Link>, label: Vec<Node>, span: Span) -> Node {
        let (target, label) = self.resolve(&link.target, label, span);
        link.target = target;
        Element::Link(link).with(label).at(span)
    }

    /// A wikilink with no label of its own gets one here.
    fn resolve(&self, typed: &Target, label: Vec<Node>, span: Span) -> (Target, Vec<Node>) {
        match typed {
            Target::Path(address) => (self.address(address, span), label),
            Target::Name(name, true) => (self.name(name, span), label),
            Target::Name(name, false) => {
                let target = self.name(name, span);
                let label = Node::text(self.label(name, &target));
                (target, vec![label])
            }
            settled => (settled.clone(), label),
        }
    }

    /// Gives a picture, the embed of a page, or else a link to what cannot be shown.
    pub fn image(&self, mut image: Box<Image>, mut label: Vec<Node>, span: Span) -> Node {
        if let Some((description, width)) = split_width(&plain(&label)) {
            image.width.get_or_insert(Width::Pixels(width));
            label = vec![Node::text(description)];
        }
        if let Target::Path(address) = &image.source
            && address.starts_with("data:image/")
        {
            image.source = Target::Web(address.clone());
            return Element::Image(image).with(label).at(span);
        }
        // As a link, an empty address would be this very page.
        if matches!(&image.source, Target::Path(address) if address.trim().is_empty()) {
            let fault = Code::MissingFile.with_message("this picture names no file");
            self.problems.report(span, fault);
            image.source = Target::Missing;
            return Element::Image(image).with(label).at(span);
        }
        let is_wiki = matches!(image.source, Target::Name(..));
        let (mut target, mut label) = self.resolve(&image.source, label, span);
        match &target {
            _ if self.is_picture(&target, is_wiki) => {
                image.source = target;
                return Element::Image(image).with(label).at(span);
            }
            Target::Web(address) => {
                let fault = Code::UnsafeContent
                    .with_message("this image is on another site, so it is linked and not shown");
                self.problems.report(
                    span,
                    fault.hint("copy it into the project, or set `trust_html = true` in site.toml"),
                );
                if plain(&label).is_empty() {
                    label.push(Node::text(address));
                }
                if !image.caption.is_empty() && image.caption != plain(&label) {
                    label.push(Node::text(format!(" ({})", image.caption)));
                }
            }
            // A section that is missing, or secret, must not bring in its whole page.
            Target::Page(page, anchor)
                if anchor.is_empty() && self.names_lost_section(&image.source, *page) =>
            {
                target = Target::Withheld
            }
            Target::Page(page, anchor) if is_wiki || self.catalog[*page].span.is_some() => {
                return embed(*page, anchor).at(span);
            }
            _ => {}
        }
        Element::Link(Box::new(Link {
            target,
            title: image.caption,
        }))
        .with(label)
        .at(span)
    }

    /// What the address of a page's own picture leads to.
    pub fn picture(&self, typed: &Target, span: Span) -> Target {
        self.resolve(typed, Vec::new(), span).0
    }

    fn is_picture(&self, target: &Target, is_wiki: bool) -> bool {
        match target {
            Target::Asset(index, _) => {
                PICTURE_EXTENSIONS.contains(&&*path::extension(&self.catalog.assets[*index].url))
            }
            Target::Web(_) => self.catalog.site.trust_html,
            Target::Missing => !is_wiki,
            _ => false,
        }
    }

    fn names_lost_section(&self, typed: &Target, page: PageId) -> bool {
        let (Target::Name(typed, _) | Target::Path(typed)) = typed else {
            return false;
        };
        let fragment = typed
            .split_once('#')
            .filter(|_| !path::split(&self.catalog[page].path).1.starts_with('#'));
        fragment.is_some_and(|(_, heading)| {
            self.lookup
                .anchors
                .find(self.catalog, page, heading)
                .is_err()
        })
    }

    /// What a wikilink names.
    pub fn name(&self, typed: &str, span: Span) -> Target {
        let (name, fragment) = typed.split_once('#').unwrap_or((typed, ""));
        let (name, heading) = (name.trim(), fragment.trim());
        if name.is_empty() {
            return self.on_this_page(typed, heading, span);
        }
        let is_path = name.starts_with(['.', '/']) || !matches!(&*path::extension(name), "" | "md");
        let by_path = is_path.then(|| self.lookup.follow(self.catalog, name, self.page));
        let target = by_path
            .flatten()
            .unwrap_or_else(|| self.page_named(name, span));
        self.settle(target, name, heading, span)
    }

    /// `[[#Name]]` is a heading of this page or, failing that, a file whose name starts with `#`.
    fn on_this_page(&self, typed: &str, heading: &str, span: Span) -> Target {
        if self
            .lookup
            .anchors
            .find(self.catalog, self.page, heading)
            .is_err()
            && let Ok(page) = self.lookup.page(self.catalog, typed, self.page)
            && path::split(&self.catalog[page].path).1.starts_with('#')
        {
            return Target::Page(page, String::new());
        }
        self.anchored(self.page, heading, span)
    }

    fn page_named(&self, name: &str, span: Span) -> Target {
        match self.lookup.page(self.catalog, name, self.page) {
            Ok(page) => Target::Page(page, String::new()),
            Err((fault, _)) if fault.code == Code::WithheldLink => Target::Withheld,
            Err((fault, likeliest)) => {
                self.problems.report(span, fault);
                likeliest.map_or(Target::Missing, |page| Target::Page(page, String::new()))
            }
        }
    }

    fn label(&self, typed: &str, target: &Target) -> String {
        let (name, fragment) = typed.split_once('#').unwrap_or((typed, ""));
        let Target::Page(page, id) = target else {
            return path::split(name).1.to_owned() + if name.is_empty() { fragment } else { "" };
        };
        let page = &self.catalog[*page];
        let is_retitled = || {
            let original = page.provenance.original_title.as_deref();
            original.is_some_and(|title| name_key(title) == name_key(path::split(name).1))
        };
        match page
            .anchors
            .iter()
            .find(|anchor| anchor.id == *id && !anchor.name.is_empty())
        {
            // A heading typed in full keeps the case that fits its sentence.
            Some(anchor) if anchor.name.eq_ignore_ascii_case(fragment) => fragment.to_owned(),
            Some(anchor) => anchor.name.clone(),
            None if name.is_empty() || page.title.contains('/') || is_retitled() => {
                page.title.clone()
            }
            None => path::split(name).1.trim_end_matches(".md").to_owned(),
        }
    }

    /// What the address of a Markdown link leads to.
    fn address(&self, address: &str, span: Span) -> Target {
        let scheme = scheme(address);
        if let Some(scheme) = scheme
            .as_deref()
            .filter(|scheme| UNSAFE_SCHEMES.contains(scheme))
        {
            let fault = Code::UnsafeContent.with_message(format!("a `{scheme}:` link is dropped"));
            self.problems
                .report(span, fault.hint("link to a page, a file or a web address"));
            return Target::Missing;
        }
        // `Part one: the fen` is the name of a page.
        let has_scheme =
            scheme.is_some() && !address.split(':').next().unwrap_or_default().contains(' ');
        if has_scheme || address.starts_with("//") {
            return Target::Web(address.to_owned());
        }
        self.local_address(address, span)
    }

    fn local_address(&self, address: &str, span: Span) -> Target {
        let (place, fragment) = address.split_once('#').unwrap_or((address, ""));
        let [place, fragment] =
            [place, fragment].map(|part| percent_decode_str(part).decode_utf8_lossy());
        let follow = |place: &str| match place {
            "" => Some(Target::Page(self.page, String::new())),
            _ => self.lookup.follow(self.catalog, place, self.page),
        };
        if let Some(target) = follow(&place).or_else(|| follow(place.split_once('?')?.0)) {
            return self.settle(target, &place, &fragment, span);
        }
        let fault = match path::extension(&place).as_str() {
            "" | "md" | "markdown" | "mdx" | "html" => {
                self.lookup.missing(self.catalog, &place, |_| true)
            }
            _ => {
                Code::MissingFile.with_message(format!("there is no file `{place}` in the project"))
            }
        };
        self.problems.report(span, fault);
        Target::Missing
    }

    /// Adds the fragment to what `typed` led to, and reports a target that cannot be linked.
    fn settle(&self, target: Target, typed: &str, fragment: &str, span: Span) -> Target {
        if let Some(asset) = target.asset().map(|index| &self.catalog.assets[index])
            && let Some(refusal) = asset.refusal()
        {
            self.problems.report(Span::of(asset.file), refusal.clone());
            return Target::Missing;
        }
        match target {
            Target::Withheld => {
                let book = self.catalog[self.page].book;
                self.problems
                    .report(span, self.lookup.absence(self.catalog, book, typed));
                target
            }
            _ if fragment.is_empty() => target,
            Target::Page(page, _) => self.anchored(page, fragment, span),
            Target::Asset(index, _) => Target::Asset(index, format!("#{fragment}")),
            other => other,
        }
    }

    fn anchored(&self, page: PageId, fragment: &str, span: Span) -> Target {
        // The author wrote the link in a chapter, whose anchors it may name.
        let has_it = |page| {
            self.lookup
                .anchors
                .find(self.catalog, page, fragment)
                .is_ok()
        };
        let chapter = self.catalog[page]
            .chapter
            .filter(|chapter| page == self.page && (has_it(*chapter) || !has_it(page)));
        let is_own = |chapter: &PageId| {
            let id = self.lookup.anchors.find(self.catalog, *chapter, fragment);
            id.is_ok_and(|id| self.catalog[page].anchors.iter().any(|own| own.id == id))
        };
        let page = chapter.filter(|chapter| !is_own(chapter)).unwrap_or(page);
        Target::Page(
            page,
            self.problems
                .accept(span, self.lookup.anchors.find(self.catalog, page, fragment))
                .unwrap_or_default(),
        )
    }
}

/// Obsidian puts a size at the end of a picture's label, as in `A map|200` or `200x100`.
fn split_width(label: &str) -> Option<(&str, u32)> {
    let (description, size) = label.rsplit_once('|').unwrap_or(("", label));
    Some((description, size.split('x').next()?.parse().ok()?))
}

fn embed(page: PageId, anchor: &str) -> Node {
    let part = match anchor {
        "" => Part::Whole,
        _ => Part::Anchor(anchor.to_owned()),
    };
    Element::Embed(Box::new(Embed { page, part })).into()
}

/// The scheme of an address in lower case, read as a browser reads it, which skips spaces and controls.
fn scheme(address: &str) -> Option<String> {
    let start: String = address
        .chars()
        .filter(|c| *c > ' ')
        .take(MAX_SCHEME_LENGTH)
        .collect();
    let (name, _) = start.split_once(':')?;
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "+-.".contains(c);
    let is_scheme =
        name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(is_allowed);
    is_scheme.then(|| name.to_ascii_lowercase())
}
