//! Finds the table in a CSV file, however a spreadsheet saved it.

use crate::model::slug::identifier;

const SEPARATORS: [u8; 4] = *b",;\t|";

#[derive(Debug, PartialEq)]
pub struct Sheet {
    /// As identifiers, with `title` for the column of names. A column with no heading has an empty one.
    pub keys: Vec<String>,
    pub rows: Vec<Row>,
    pub separator: u8,
}

#[derive(Debug, PartialEq)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

/// A line, and what is wrong on it.
pub type Slip = (usize, String);

impl Sheet {
    /// The header is the first row with one of `name_keys`, which are in order of preference.
    pub fn read(text: &str, name_keys: &[String]) -> Result<Self, Vec<Slip>> {
        let names = |row: &Row| {
            name_keys.iter().find_map(|key| row.cells.iter().position(|cell| identifier(cell) == *key))
        };
        let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let tables = SEPARATORS.into_iter().rev().filter_map(|separator| {
            let mut rows = rows(text, separator);
            // A title above the header may be a word such as `Spells`, alone in its row.
            let wide = rows.iter().take(20).position(|row| names(row).is_some() && filled(row) > 1);
            let header = wide.or(rows.iter().position(|row| names(row).is_some()))?;
            let body = rows.split_off(header + 1);
            Some((rows.pop()?, body, separator))
        });
        let Some((header, rows, separator)) = tables.max_by_key(|(header, ..)| filled(header)) else {
            return Err(vec![(1, "no row has a `name` or `title` column; add a header that says which column names the entries".to_owned())]);
        };
        let mut keys: Vec<_> = header.cells.iter().map(|cell| identifier(cell)).collect();
        names(&header).into_iter().for_each(|at| keys[at] = "title".to_owned());
        let repeated =
            keys.iter().enumerate().filter(|(at, key)| !key.is_empty() && keys[..*at].contains(key));
        let mut slips: Vec<_> = repeated
            .map(|(_, key)| (header.line, format!("two columns stand for `{key}`; rename or remove one")))
            .collect();
        // A header may be repeated on each printed page.
        let rows: Vec<_> = rows.into_iter().filter(|row| row.cells != header.cells).collect();
        for row in rows.iter().filter(|row| row.cells.iter().skip(keys.len()).any(|cell| !cell.is_empty())) {
            let counts = format!("this row has {} cells and the header has {}", row.cells.len(), keys.len());
            slips.push((row.line, format!("{counts}; put quotes around a cell that holds the separator")));
        }
        if let Some(last) = rows.last().filter(|row| {
            text.matches('"').count() % 2 == 1 && row.cells.last().is_some_and(|cell| cell.contains('\n'))
        }) {
            slips.push((last.line, "a quote opens in this row and never closes".to_owned()));
        }
        slips
            .extend(rows.is_empty().then(|| (header.line, "there are no rows under this header".to_owned())));
        if slips.is_empty() { Ok(Self { keys, rows, separator }) } else { Err(slips) }
    }

    pub fn cell<'a>(&self, row: &'a Row, key: &str) -> Option<&'a str> {
        let cell = row.cells.get(self.keys.iter().position(|own| own == key)?)?;
        Some(cell.as_str()).filter(|cell| !cell.is_empty())
    }
}

/// Those that are not empty.
fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = reader.records().flatten().map(|record| {
        // The position is that of the first empty line before the record.
        let (line, start) =
            record.position().map_or((1, 0), |place| (place.line() as usize, place.byte() as usize));
        let skipped = text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        Row { line: line + skipped, cells: record.iter().map(cleaned).collect() }
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect()
}

/// Drops the apostrophe that keeps a spreadsheet from running a cell.
fn cleaned(cell: &str) -> String {
    let cell = cell.trim();
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell).to_owned()
}
