//! Pictures and figures on a page of the site. `theme/css/3a-figures.css` lays them out.

use super::elements::Elements;
use super::writer::{Setting, Writer};
use crate::model::{Element, Image, Node, Placement, Width, plain};
use crate::render::names::encoded;
use crate::render::pictures::Shown;

/// About how many pixels wide the text and the whole page are, at most.
const TEXT_WIDTH: u32 = 640;
const PAGE_WIDTH: u32 = 704;
/// The share of the text that a picture beside it takes, unless it has a width.
const BESIDE_PERCENT: u32 = 40;
/// A picture in one of the first blocks of a page is likely to be in sight at once.
const TOP_BLOCKS: usize = 3;

impl<'a> Writer<'a> {
    pub fn write_figure(&mut self, figure: &Node) {
        let (Some(image), [child]) = (figure.figure_image(), &figure.children[..]) else {
            return self.nodes(&figure.children);
        };
        let (library, shown) = (self.site.library, self.shown(image));
        let is_own = library
            .picture(self.page)
            .is_some_and(|it| it.span == figure.span);
        let mut top = library.text(self.page).body.iter().take(TOP_BLOCKS);
        let is_at_top = is_own || top.any(|block| std::ptr::eq(block, figure));
        self.setting = if is_at_top {
            Setting::TopFigure
        } else {
            Setting::Figure
        };
        let attributes = [
            ("class", if is_own { "page-picture" } else { "" }),
            ("data-placement", placement_name(image.placement)),
            ("data-width", &digits(share(image, shown))),
        ];
        self.out.open("figure", &attributes);
        let has_more_detail =
            shown.is_some_and(|it| it.header.is_raster() && it.header.width > PAGE_WIDTH);
        if has_more_detail && matches!(child.element, Element::Image(_)) {
            let (address, title) = (
                self.address(&image.source),
                self.messages().text("full-size"),
            );
            let link = [
                ("class", "full-size"),
                ("href", &address),
                ("title", &title),
            ];
            self.element("a", &link, &figure.children);
        } else {
            self.node(child);
        }
        self.setting = Setting::Line;
        if !image.caption.is_empty() {
            self.element("figcaption", &[], &[Node::text(&image.caption)]);
        }
        self.out.raw("</figure>\n");
    }

    pub fn write_image(&mut self, image: &Image, description: &[Node]) {
        let shown = self.shown(image);
        let url = |(path, _): &(String, u32)| format!("{}{}", self.root, encoded(path));
        let source = match shown.filter(|it| it.header.is_raster()) {
            Some(shown) => url(&shown.largest),
            None => self.address(&image.source),
        };
        let mut attributes = vec![("src", source), ("alt", plain(description))];
        if self.setting == Setting::Line {
            attributes.push(("title", image.caption.clone()));
            attributes.push(("data-placement", placement_name(image.placement).to_owned()));
            if let Some(Width::Percent(percent)) = image.width {
                attributes.push(("data-width", digits(Some(percent))));
            }
        }
        let width = pixels(image).or(shown.map(|it| it.header.width));
        attributes.extend(width.map(|width| ("width", width.to_string())));
        if let Some((shown, width)) = shown.zip(width) {
            attributes.push(("height", shown.header.height_at(width).to_string()));
            attributes.push(("data-tone", shown.tone.name().to_owned()));
            if !shown.smaller.is_empty() {
                let files = shown.smaller.iter().chain([&shown.largest]);
                let files: Vec<_> = files.map(|it| format!("{} {}w", url(it), it.1)).collect();
                let share = share(image, Some(shown)).filter(|percent| *percent < 100);
                let most = share.map_or(width.min(PAGE_WIDTH), |it| TEXT_WIDTH * it / 100);
                attributes.push(("srcset", files.join(", ")));
                attributes.push(("sizes", format!("(max-width: {most}px) 100vw, {most}px")));
            }
        }
        attributes
            .extend((self.setting != Setting::TopFigure).then(|| ("loading", "lazy".to_owned())));
        self.out.raw("<img");
        // An empty `alt` tells a screen reader to skip the picture.
        for (name, value) in attributes
            .iter()
            .filter(|(name, value)| *name == "alt" || !value.is_empty())
        {
            self.out.attribute(name, value);
        }
        self.out.raw(">");
    }

    fn shown(&self, image: &Image) -> Option<&'a Shown> {
        self.site.gallery.get(image.source.asset()?)
    }
}

fn placement_name(placement: Placement) -> &'static str {
    match placement {
        Placement::Text => "",
        Placement::Left => "left",
        Placement::Right => "right",
        Placement::Wide => "wide",
        Placement::Page => "page",
    }
}

fn pixels(image: &Image) -> Option<u32> {
    match image.width? {
        Width::Pixels(width) => Some(width),
        Width::Percent(_) => None,
    }
}

/// The share of the text's width that a figure takes, unless it has a size in pixels.
fn share(image: &Image, shown: Option<&Shown>) -> Option<u32> {
    let header = shown.map(|it| it.header);
    // A drawing that states no size takes the room that it is given.
    let reaches =
        |percent| header.is_none_or(|it| !it.has_size || it.width > TEXT_WIDTH * percent / 100);
    match (image.width, image.placement) {
        (Some(Width::Percent(percent)), _) => Some(percent),
        (Some(Width::Pixels(_)), _) => None,
        (None, Placement::Text) => header.filter(|it| !it.has_size).map(|_| 100),
        (None, Placement::Left | Placement::Right) => {
            reaches(BESIDE_PERCENT).then_some(BESIDE_PERCENT)
        }
        // A drawing has no pixels to spread thin.
        (None, _) => (reaches(100) || header.is_some_and(|it| !it.is_raster())).then_some(100),
    }
}

/// A site has no inline style, so the stylesheet reads a share digit by digit.
fn digits(percent: Option<u32>) -> String {
    percent.map(|it| format!("{it:02}")).unwrap_or_default()
}
