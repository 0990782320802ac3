// Fits a table to the page: shares out its width, folds it if it is narrow and splits it if it is too wide.
#import "all-parts.typ" as parts
#import "places.typ": mark, widest-page
#import "words.typ": bulk, is-a, plain, wrappable

#let _inset = 0.45em
#let _size = 0.9
// A table is split sooner than have its type shrink to less than this.
#let _least-scale = 0.8

// A cell that is only a name always gives the name's page.
#let _cited(cell) = if cell.c.len() == 1 and is-a(cell.c.first(), "reference") {
  (..cell, c: ((..cell.c.first(), first: true),))
} else { cell }

// The widths that a column could use: for its longest `word`, its longest `cell`, and its `head` on one line.
// Only a few of the longest words and cells are measured.
#let _needs(head, cells) = {
  let width(body) = measure(body).width + 2 * _inset.to-absolute() + 0.5pt
  let longest(texts) = texts.dedup().sorted(key: str.len).rev().chunks(3).at(0, default: ("",)).join("\n")
  let longest-words(line) = longest(wrappable(line).replace(sym.zws, " ").split())
  let has(test) = cells.any(cell => cell.c.any(test))
  let style = if has(node => is-a(node, "strong")) { strong } else { body => body }
  let cites = has(node => is-a(node, "reference") and node.first)
  let cited = if cites { measure[~#parts.page-reference(widest-page)].width } else { 0pt }
  let (texts, title) = (cells.map(cell => plain(cell.c)), plain(head))
  let head = width(strong(title))
  let word = calc.max(
    width(style(longest-words(texts.join(" ", default: "")))) + cited,
    width(strong(longest-words(title))),
    if has(node => is-a(node, "image")) { 6 * text.size } else { 0pt },
  )
  // A head may take two lines, and a cell of many lines is not worth measuring.
  let line = if texts.any(line => line.len() > 200) { 100 * text.size } else { width(style(longest(texts))) + cited }
  let cell = calc.max(word, line, head * 0.68)
  (word: word, cell: cell, head: calc.max(cell, head), letters: texts.map(str.len).sum(default: 0))
}

// Widens columns from `low` towards `high` until they fill `room`, each by the same part of the way.
#let _between(low, high, room) = {
  let share = (room - low.sum()) / calc.max(0.01pt, high.sum() - low.sum())
  low.zip(high).map(((low, high)) => low + (high - low) * share)
}

// Heads wrap first, then the columns of sentences. Columns of names and numbers wrap last.
#let _share(needs, room) = {
  let (words, cells, heads) = ("word", "cell", "head").map(key => needs.map(need => need.at(key)))
  if heads.sum() <= room { return heads.map(width => width * (room / heads.sum())) }
  if cells.sum() <= room + 0.01pt { return _between(cells, heads, room) }
  if words.sum() >= room - 0.01pt { return words }

  // From the narrowest, each column that asks no more than its fair share is spared from wrapping.
  let (widths, open) = (words, range(needs.len()).sorted(key: at => cells.at(at)))
  let room-of(open, widths) = room - widths.sum() + open.map(at => words.at(at)).sum()
  while open.len() > 1 {
    let at = open.first()
    let fair = room-of(open, widths) / open.len() * if at == 0 { 1.3 } else { 1 }
    if cells.at(at) > calc.min(fair, words.at(at) + room - widths.sum()) { break }
    widths.at(open.remove(0)) = cells.at(at)
  }
  // The others share what is left by their amount of text.
  let weight(at) = calc.sqrt(needs.at(at).letters + 1)
  let unit = room-of(open, widths) / open.map(weight).sum()
  let wanted = widths.enumerate().map(((at, low)) => if at in open { calc.max(low, unit * weight(at)) } else { low })
  _between(widths, wanted, room)
}

// About how tall the rows will be.
#let _height(rows, widths) = rows.map(row => {
  let lines((cell, width)) = calc.ceil(bulk(cell.c) * 0.48 / calc.max(1, width / text.size - 1))
  (calc.max(1, ..row.zip(widths).map(lines)) * 1.12 + 0.4) * text.size
}).sum(default: 0pt)

// Two tables with half of the columns each. The second repeats the first column.
#let _split(node) = {
  let count = node.columns
  let middle = calc.quo(count, 2) + 1
  let part(from, to) = {
    let cut(row) = row.slice(0, 1) + row.slice(from, to)
    let (head, align) = (if node.head != none { cut(node.head) }, cut(node.align + ("",) * count))
    (..node, head: head, align: align, columns: cut(range(count)).len(), rows: node.rows.map(cut))
  }
  (part(1, middle), (..part(middle, count), label: none, caption: none))
}

// The rows in two halves of one length, to stand side by side.
#let _folded(rows) = {
  let blank = rows.first().map(cell => (..cell, c: ("\u{a0}",)))
  (rows + (blank,) * calc.rem(rows.len(), 2)).chunks(calc.ceil(rows.len() / 2))
}

#let _ruled(node, rows, widths, prose) = {
  let side(at) = (center: center, right: end).at(node.align.at(at, default: ""), default: start)
  let tall = widths.sum() / text.size * 7
  let set-cells(row, style: body => body) = {
    // One cell that cannot break would hold its whole row together.
    let breakable = row.any(cell => cell.rows > 4 or bulk(cell.c) > tall)
    row.map(cell => table.cell(colspan: cell.columns, rowspan: cell.rows, breakable: breakable, style(prose(cell.c))))
  }
  // A short cell across the whole table heads a group of rows.
  let heads-group(cell) = cell.columns > 1 and cell.rows == 1 and bulk(cell.c) < 50
  let set-row(row) = if row.len() == 1 and heads-group(row.first()) {
    table.header(level: 2, repeat: false, ..set-cells(row, style: strong))
  } else { set-cells(row) }
  let head = if node.head != none { set-cells(node.head, style: strong) }
  parts.ruled-table(widths, range(widths.len()).map(side), head, rows.map(set-row).flatten())
}

#let _fitted(node, room, prose) = {
  let count = node.columns
  let is-whole(row) = row != none and row.len() == count
  let has-no-spans = node.rows.all(is-whole) and (node.head == none or is-whole(node.head))
  let needs = range(count).map(at => _needs(
    if is-whole(node.head) { node.head.at(at).c } else { () },
    node.rows.filter(is-whole).map(row => row.at(at)),
  ))
  let total(key) = needs.map(need => need.at(key)).sum()
  if has-no-spans and count > 3 and room.width / total("word") < _least-scale {
    return _split(node).map(part => _fitted(part, room, prose)).join()
  }

  let gutter = 1.2 * text.size
  let half = (room.width - gutter) / 2
  let folds = has-no-spans and node.rows.len() in range(7, 41) and total("cell") <= half
  // Tables of only two widths look tidier than each of its own.
  let width = if folds { half } else if total("head") < room.width * 0.64 { room.width * 0.68 } else { room.width }
  // Type shrinks a little to save every cell from wrapping, and as much as it must to fit the longest words.
  let scale = calc.min(1, width / total(if width / total("cell") > 0.93 { "cell" } else { "word" }))
  let widths = _share(needs, width / scale).map(each => each * scale)
  let pieces = if folds { _folded(node.rows) } else { (node.rows,) }
  let is-short = pieces.first().len() <= 20 and _height(pieces.first(), widths) < room.height * 0.3
  block(width: 100%, breakable: not is-short, {
    // A long table starts only where its caption, its head and a few rows fit.
    let lead = if is-short { 0pt } else { 7em }
    block(height: lead, below: 0pt, sticky: true, breakable: false, mark(node.label))
    v(-lead)
    if node.caption != none { parts.table-caption(prose(node.caption)) }
    set text(size: text.size * scale)
    let tables = pieces.map(rows => _ruled(node, rows, widths, prose))
    if folds { grid(columns: (half, half), column-gutter: gutter, ..tables) } else { align(center, tables.first()) }
  })
}

#let fitted-table(node, prose) = block(above: 1.3em, below: 1.3em, {
  set text(size: _size * 1em, hyphenate: false)
  set par(justify: false, leading: 0.42em)
  layout(room => _fitted((..node, rows: node.rows.map(row => row.map(_cited))), room, prose))
})
