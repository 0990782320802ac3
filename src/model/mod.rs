//! The library: everything that the sources say, checked and linked. It knows no output format.

mod book;
mod catalog;
mod check;
mod display;
mod fields;
mod hosting;
mod ids;
mod image;
mod library;
mod lineage;
mod locale;
mod origin;
mod page;
mod parts;
mod picture;
mod plain;
mod query;
mod relatives;
mod roller;
pub mod slug;
mod target;
mod text;
mod theme;

pub use book::{Book, Checks, ReadingTable, Site};
pub use catalog::Catalog;
pub use check::Check;
pub use fields::{Field, Kind, Type, Value, Values};
pub use hosting::{HOSTS, Host, Hosting, Limit};
pub use ids::{BookId, EntryKey, KindId, PageId};
pub use image::{Image, Placement, Width};
pub use library::Library;
pub use lineage::{Change, Changes, Lineage, Provenance, SettingChange};
pub use locale::{Locale, Quotes};
pub use origin::{Origin, Place};
pub use page::{Asset, Contents, Page};
pub use parts::Text;
pub use picture::{PICTURE_EXTENSIONS, Picture};
pub use plain::plain;
pub use query::{Comparison, Listing, Query};
pub use roller::{Control, Input, Roller, RollerOutcome, RollerResult, TableRoll};
pub use target::Target;
pub use text::{Align, Anchor, Dice, Element, Embed, Html, Link, Node, Part, Table, walk};
pub use theme::{Binding, ChapterStart, Font, Spine, Theme};

/// The one folder of the output that holds generated pages and assets.
pub const RESERVED: &str = "_brownbook";
