//! Numbers as a spreadsheet's locale wrote them: `1,250.5`, `1.250,5` or `1 250,5`.

use super::sheet::{Sheet, Slip};
use crate::model::{Field, Type};

const GAPS: [char; 4] = [' ', '\u{a0}', '\u{202f}', '\''];

/// Rewrites the cells of number columns with a decimal point and no groups. One file has one decimal mark.
pub fn settle(sheet: &mut Sheet, declared: &[Field]) -> Vec<Slip> {
    let holds_numbers = |at: &usize| match declared.iter().find(|field| field.is_headed(&sheet.keys[*at])) {
        Some(field) => !field.many && matches!(field.of, Type::Integer { .. } | Type::Number { .. }),
        None => {
            let mut cells =
                sheet.rows.iter().filter_map(|row| row.cells.get(*at)).filter(|cell| !cell.is_empty());
            let is_number =
                |cell: &String| cell.contains('/') || plain(cell, '.').or(plain(cell, ',')).is_some();
            declared.is_empty() && sheet.keys[*at] != "title" && cells.all(is_number)
        }
    };
    let columns: Vec<_> = (0..sheet.keys.len()).filter(holds_numbers).collect();
    let cells = || {
        sheet
            .rows
            .iter()
            .flat_map(|row| columns.iter().filter_map(|at| Some((row.line, row.cells.get(*at)?))))
    };
    let proves =
        |mark, other| cells().any(|(_, cell)| plain(cell, mark).is_some() && plain(cell, other).is_none());
    let mark = match (proves('.', ','), proves(',', '.')) {
        (false, true) => ',',
        // Semicolons are the separator of the locales that have a decimal comma.
        (false, false) if sheet.separator == b';' => {
            let unsure = cells().filter(|(_, cell)| plain(cell, '.') != plain(cell, ','));
            let slip = |(line, cell)| {
                (
                    line,
                    format!(
                        "`{cell}` could be thousands or a decimal; write it without groups, or with fewer decimals"
                    ),
                )
            };
            return unsure.map(slip).collect();
        }
        _ => '.',
    };
    for (_, cell) in sheet
        .rows
        .iter_mut()
        .flat_map(|row| row.cells.iter_mut().enumerate())
        .filter(|(at, _)| columns.contains(at))
    {
        *cell = plain(cell, mark).unwrap_or_else(|| cell.clone());
    }
    Vec::new()
}

/// `cell` as a plain number, if it is one when `mark` is the decimal mark.
fn plain(cell: &str, mark: char) -> Option<String> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let (whole, decimals) = cell.split_once(mark).map_or((cell, None), |(whole, rest)| (whole, Some(rest)));
    let groups: Vec<_> = whole.split(|c| GAPS.contains(&c) || c == '.' || c == ',').collect();
    let lead = groups[0].trim_start_matches(['+', '-', '−']);
    let is_grouped = groups.len() == 1
        || (lead.len() <= 3
            && lead != "0"
            && groups[1..].iter().all(|group| group.len() == 3 && is_digits(group)));
    let number = groups.concat() + &decimals.map(|decimals| format!(".{decimals}")).unwrap_or_default();
    (is_digits(lead) && is_grouped && decimals.is_none_or(is_digits)).then_some(number)
}
