//! Tells the front-matter keys that are game statistics from those that are not.

use crate::parse::KeyValue;

/// The keys that any page may have.
pub const PAGE_KEYS: [&str; 10] = [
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
        key => PAGE_KEYS.contains(&key),
    };
    !key.is_empty() && !is_page_key && !HOUSEKEEPING.contains(&key.as_str()) && !is_blank
}

/// Whether a label in the text may give a field of this name.
pub fn can_be_field(key: &str) -> bool {
    let is_taken = PAGE_KEYS.contains(&key) || ["text", "entry"].contains(&key) || is_marker(key);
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
