//! What every output shows, decided once. A view holds values and prose nodes, and no markup.
//!
//! Each output maps a view to `Serialize` types of its own, so that a change of layout cannot alter the API.

pub mod catalogs;
mod entry;
pub mod index;
mod list;
mod odds;
pub mod order;
mod roller;
pub mod sections;
mod sheet;
mod table;

pub use entry::{Detail, EntryView, FieldView, RefAs};
pub use list::{ColumnView, ListView};
pub use odds::{BarView, OddsView};
pub use roller::RollerView;
pub use sheet::SheetLayout;
pub use table::{CellView, RowView, TableView};
