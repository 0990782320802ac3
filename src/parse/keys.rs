//! A reader of settings, which reports what it cannot use.

use super::data::{Data, KeyValue, Shape};
use crate::diagnostic::{Code, Problems, Span};

/// Reads a table of settings. When dropped, it reports the keys that nothing asked for.
pub struct Keys<'a> {
    pub data: &'a Data,
    pub problems: &'a Problems,
    asked: Vec<&'static str>,
}

impl<'a> Keys<'a> {
    pub fn new(data: &'a Data, name: &str, problems: &'a Problems) -> Self {
        if !matches!(data.shape, Shape::Table(_)) {
            problems.report(data.span, data.mismatch(Code::Setting, name, "a table"));
        }
        Self {
            data,
            problems,
            asked: Vec::new(),
        }
    }

    pub fn get(&mut self, key: &'static str) -> Option<&'a Data> {
        self.asked.push(key);
        self.data.get(key)
    }

    pub fn read<T>(
        &mut self,
        key: &'static str,
        expected: &str,
        read: impl FnOnce(&'a Data) -> Option<T>,
    ) -> Option<T> {
        let data = self.get(key)?;
        self.problems.accept(
            data.span,
            read(data).ok_or_else(|| data.mismatch(Code::Setting, key, expected)),
        )
    }

    pub fn spanned(&mut self, key: &'static str) -> Option<(&'a str, Span)> {
        self.read(key, "text", |data| Some((data.text()?, data.span)))
    }

    pub fn required(&mut self, key: &'static str) -> Option<(&'a str, Span)> {
        if self.data.get(key).is_none() && matches!(self.data.shape, Shape::Table(_)) {
            self.problems.report(
                self.data.span,
                Code::Setting.with_message(format!("`{key}` is missing")),
            );
        }
        self.spanned(key)
    }

    pub fn text(&mut self, key: &'static str) -> Option<String> {
        self.spanned(key).map(|(text, _)| text.to_owned())
    }

    pub fn texts(&mut self, key: &'static str) -> Option<Vec<(&'a str, Span)>> {
        self.read(key, "a list of text", |data| {
            data.items()
                .iter()
                .map(|item| Some((item.text()?, item.span)))
                .collect()
        })
    }

    pub fn integer(&mut self, key: &'static str) -> Option<i64> {
        self.read(key, "a whole number", Data::integer)
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        self.read(key, "true or false", Data::boolean)
            .unwrap_or(false)
    }

    pub fn table(&mut self, key: &'static str) -> Option<Keys<'a>> {
        self.get(key)
            .map(|data| Keys::new(data, key, self.problems))
    }

    /// The entries of a table whose keys the author chooses.
    pub fn named(&mut self, key: &'static str) -> &'a [KeyValue] {
        self.read(key, "a table", |data| {
            matches!(data.shape, Shape::Table(_)).then(|| data.entries())
        })
        .unwrap_or_default()
    }

    /// The tables in a list.
    pub fn list(&mut self, key: &'static str) -> Vec<Keys<'a>> {
        let items = self.get(key).map(Data::items).unwrap_or_default();
        items
            .iter()
            .map(|item| Keys::new(item, key, self.problems))
            .collect()
    }
}

impl Drop for Keys<'_> {
    fn drop(&mut self) {
        for entry in self
            .data
            .entries()
            .iter()
            .filter(|entry| !self.asked.contains(&entry.key.as_str()))
        {
            let fault = Code::Setting.with_message(format!("unknown key `{}`", entry.typed));
            self.problems.report(
                entry.span,
                fault.suggest(&entry.key, self.asked.iter().copied()),
            );
        }
    }
}
