//! What a player has entered, and how it is read and stored.

use std::collections::BTreeMap;

use minijinja::Value;
use minijinja::value::ValueKind;

use super::{Builder, Control, Field};

/// What the player entered, by field name. An entry is `{id, title}`, so that it keeps its name if the
/// book drops it. In a list, `null` holds a place that is still to be filled.
pub type Choices = BTreeMap<String, Value>;

impl Builder {
    /// One stored item as expressions see it. One that does not fit its field stays stored, and counts as not
    /// chosen.
    pub(super) fn read(&self, field: &Field, stored: &Value) -> Option<Value> {
        match field.control {
            _ if stored.is_none() => None,
            Control::Derived => None,
            Control::Ref => Some(self.values[self.entry_of(stored)?].clone()),
            Control::Integer | Control::Counter => Some(stored.as_i64()?.into()),
            Control::Boolean => Some(stored.is_true().into()),
            Control::Text | Control::Notes | Control::Choice => Some(stored.as_str()?.into()),
        }
    }

    /// The index of the entry that a value names by its `id`, which may be a former one.
    pub(super) fn entry_of(&self, named: &Value) -> Option<usize> {
        let (id, entries) = (named.get_attr("id").ok()?, &self.sheet.entries);
        let id = id.as_str()?;
        let was_called = |entry: &super::Entry| entry.former_ids.iter().any(|former| former == id);
        let current = entries.iter().position(|entry| entry.id == id);
        current.or_else(|| entries.iter().position(was_called))
    }
}

/// The items that are stored for a field, with its empty places.
pub(super) fn stored_items(field: &Field, choices: &Choices) -> Vec<Value> {
    choices.get(&field.name).map(items).unwrap_or_default()
}

/// One item in the form in which a hero keeps it.
pub(super) fn to_stored(field: &Field, item: &Value) -> Value {
    match field.control {
        _ if is_blank(item) => None::<Value>.into(),
        Control::Ref => Value::from_pairs(
            ["id", "title"].map(|key| (key, item.get_attr(key).unwrap_or_default())),
        ),
        _ => item.clone(),
    }
}

pub(super) fn is_blank(value: &Value) -> bool {
    value.is_none()
        || value.is_undefined()
        || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// The items of a list, or the value itself.
pub(super) fn items(value: &Value) -> Vec<Value> {
    match value.kind() {
        ValueKind::Undefined | ValueKind::None => Vec::new(),
        ValueKind::Seq | ValueKind::Iterable => {
            value.try_iter().into_iter().flatten().take(1000).collect()
        }
        _ => vec![value.clone()],
    }
}
