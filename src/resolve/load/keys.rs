//! Tells the front-matter keys that are game statistics from those that are not.

use crate::model::{PICTURE_EXTENSIONS, Target};
use crate::parse::{Data, KeyValue};
use crate::source::path;

/// The keys that any page may have.
pub const PAGE_KEYS: [&str; 12] = [
    "id",
    "title",
    "name",
    "description",
    "aliases",
    "tags",
    "order",
    "redirect_from",
    "draft",
    "secret",
    "image",
    "image_alt",
];

/// Keys with which Jekyll, Hugo, Docusaurus and Obsidian run a site. They are no game statistics.
const HOUSEKEEPING: &[&str] = &[
    "alias",
    "author",
    "authors",
    "banner",
    "categories",
    "comments",
    "created",
    "cssclass",
    "cssclasses",
    "date",
    "dg_home",
    "excerpt",
    "grand_parent",
    "has_children",
    "has_toc",
    "hide",
    "icon",
    "keywords",
    "lang",
    "last_modified_at",
    "last_modified_date",
    "lastmod",
    "layout",
    "linktitle",
    "menu",
    "modified",
    "nav_exclude",
    "nav_order",
    "obsidianuimode",
    "obsidianeditingmode",
    "overrides",
    "parent",
    "permalink",
    "redirect_to",
    "search_exclude",
    "sidebar",
    "sidebar_label",
    "sidebar_position",
    "sitemap",
    "slug",
    "statblock",
    "statblock_link",
    "tag",
    "template",
    "toc",
    "updated",
    "url",
];

pub fn is_statistic(KeyValue { key, data, .. }: &KeyValue) -> bool {
    let is_blank = data
        .text()
        .map_or(data.items().is_empty(), |text| text.trim().is_empty());
    let is_page_key = match key.as_str() {
        // The publishing step leaves `secret` in place only where it holds a sentence.
        "secret" => false,
        // A knight's order is no place in a list.
        "order" => data.flattened().parse::<f64>().is_ok(),
        // A spirit's image may be a few words about it.
        "image" => picture_address(data).is_some(),
        key => PAGE_KEYS.contains(&key),
    };
    !key.is_empty() && !is_page_key && !HOUSEKEEPING.contains(&key.as_str()) && !is_blank
}

/// The picture that a value names: as a path, a web address or a link, or under `path` as Jekyll allows.
pub fn picture_address(value: &Data) -> Option<Target> {
    let value = value.get("path").or(value.get("src")).unwrap_or(value);
    let typed = value.flattened();
    let link = typed.trim_start_matches('!');
    if let Some(inside) = link.strip_prefix("[[").and_then(|it| it.strip_suffix("]]")) {
        let name = inside.split('|').next()?.trim();
        return is_picture(name).then(|| Target::Name(name.to_owned(), true));
    }
    let in_link = link
        .split_once("](")
        .and_then(|(_, it)| it.strip_suffix(')'));
    let address = in_link.unwrap_or(&typed);
    (is_picture(address) || address.contains("://")).then(|| Target::Path(address.to_owned()))
}

fn is_picture(address: &str) -> bool {
    let file = address.split(['?', '#']).next().unwrap_or_default();
    PICTURE_EXTENSIONS.contains(&&*path::extension(file))
}

/// Whether a label in the text may give a field of this name.
pub fn can_be_field(key: &str) -> bool {
    let is_page_key = PAGE_KEYS.contains(&key) && key != "image";
    let is_taken = is_page_key || ["text", "entry"].contains(&key) || is_marker(key);
    !key.is_empty() && !is_taken && !HOUSEKEEPING.contains(&key)
}

/// Whether `key` only steers publishing, and so is no statistic.
pub fn is_marker(key: &str) -> bool {
    matches!(
        key,
        "draft"
            | "published"
            | "publish"
            | "dg_publish"
            | "headless"
            | "secret"
            | "share"
            | "cascade"
            | "publishdate"
            | "pubdate"
            | "expirydate"
            | "unpublishdate"
    )
}
