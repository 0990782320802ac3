// Keeps the end of a table from being stranded.

#let _kept = 3

// The cells of a table, with its last rows in a footer, which is the only way to keep rows on one page.
#let with-last-rows-kept(cells, columns) = {
  let count = _kept * columns
  if cells.len() < 2 * count { return cells }
  for (at, cell) in cells.enumerate() {
    let is-cell = type(cell) == content and cell.func() == table.cell
    if is-cell and cell.at("rowspan", default: 1) > 1 { return cells }
    if at < cells.len() - count { continue }
    if not is-cell or cell.at("colspan", default: 1) > 1 or cell.at("breakable", default: false) == true { return cells }
  }
  cells.slice(0, -count) + (table.footer(repeat: false, ..cells.slice(-count)),)
}
