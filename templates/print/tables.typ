// Fits a table to the page: shares out its width, folds it if it is narrow and splits it if it is too wide.
//
// Typst remembers every call of a function, so what is done for each cell is done in a loop and not by `map`.
#import "all-parts.typ" as parts
#import "figures.typ": across-columns
#import "places.typ": mark, widest-page
#import "settings.typ": trim
#import "words.typ": bulk, plain, wrappable

#let _inset = 0.45em
#let _size = 0.9
// A table is split sooner than have its type shrink to less than this.
#let _least-scale = 0.8

// Gives each cell its `words` and its `bulk`. A cell that is only a name always gives the name's page.
#let _prepared(row) = () + for cell in row {
  let only = if cell.c.len() == 1 { cell.c.first() }
  if type(only) == str { ((..cell, words: only, bulk: only.len()),); continue }
  if only != none and only.t == "reference" { cell.c.first().first = true }
  ((..cell, words: plain(cell.c), bulk: bulk(cell.c)),)
}

// The few longest of some texts, one to a line.
#let _longest(texts) = texts.dedup().sorted(key: str.len).rev().chunks(3).at(0, default: ("",)).join("\n")

// The widths that a column could use: for its longest `word`, its longest `cell`, and its `head` on one line.
#let _needs(title, cells) = {
  let (texts, is-bold, cites, has-picture, is-long) = ((), false, false, false, false)
  for cell in cells {
    texts.push(cell.words)
    is-long = is-long or cell.words.len() > 200
    for node in cell.c {
      if type(node) == str { continue }
      is-bold = is-bold or node.t == "strong"
      cites = cites or node.t == "reference" and node.first
      has-picture = has-picture or node.t == "image"
    }
  }
  // Unlike `strong`, a weight lets Typst reuse what it has measured in another table.
  let width(words, is-bold) = {
    measure(if is-bold { text(weight: "bold", words) } else { words }).width + 2 * _inset.to-absolute() + 0.5pt
  }
  let longest-words(line) = _longest(wrappable(line).replace(sym.zws, " ").split())
  let cited = if cites { measure[~#parts.page-reference(widest-page)].width } else { 0pt }
  let all = texts.join(" ", default: "")
  let head = width(title, true)
  let word = calc.max(
    width(longest-words(all), is-bold) + cited,
    width(longest-words(title), true),
    if has-picture { 6 * text.size } else { 0pt },
  )
  // A head may take two lines, and a cell of many lines is not worth measuring.
  let line = if is-long { 100 * text.size } else { width(_longest(texts), is-bold) + cited }
  let cell = calc.max(word, line, head * 0.68)
  (word: word, cell: cell, head: calc.max(cell, head), letters: all.len())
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
#let _height(rows, widths) = (() + for row in rows {
  let lines = 1
  for (cell, width) in row.zip(widths) { lines = calc.max(lines, calc.ceil(cell.bulk * 0.48 / calc.max(1, width / text.size - 1))) }
  ((lines * 1.12 + 0.4) * text.size,)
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
  let blank = rows.first().map(cell => (..cell, c: ("\u{a0}",), bulk: 1))
  (rows + (blank,) * calc.rem(rows.len(), 2)).chunks(calc.ceil(rows.len() / 2))
}

#let _ruled(node, rows, widths, prose) = {
  let side(at) = (center: center, right: end).at(node.align.at(at, default: ""), default: start)
  let tall = widths.sum() / text.size * 7
  let set-cells(row, is-head) = {
    // One cell that cannot break would hold its whole row together.
    let breakable = false
    for cell in row { breakable = breakable or cell.rows > 4 or cell.bulk > tall }
    () + for cell in row {
      let is-word = cell.c.len() == 1 and type(cell.c.first()) == str and cell.bulk < 30
      let body = if is-word { cell.c.first() } else { prose(cell.c) }
      (table.cell(colspan: cell.columns, rowspan: cell.rows, breakable: breakable, if is-head { strong(body) } else { body }),)
    }
  }
  let cells = () + for row in rows {
    // A short cell across the whole table heads a group of rows.
    if row.len() == 1 and row.first().columns > 1 and row.first().rows == 1 and row.first().bulk < 50 {
      (table.header(level: 2, repeat: false, ..set-cells(row, true)),)
    } else { set-cells(row, false) }
  }
  let head = if node.head != none { set-cells(node.head, true) }
  parts.ruled-table(widths, range(widths.len()).map(side), head, cells)
}

#let _all-needs(node) = {
  let rows = node.rows.filter(row => row.len() == node.columns)
  let has-head = node.head != none and node.head.len() == node.columns
  range(node.columns).map(at => _needs(if has-head { node.head.at(at).words } else { "" }, () + for row in rows { (row.at(at),) }))
}

#let _fitted(node, room, prose) = {
  let count = node.columns
  let is-whole(row) = row != none and row.len() == count
  let has-no-spans = node.rows.all(is-whole) and (node.head == none or is-whole(node.head))
  let needs = _all-needs(node)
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

// Whether a table is too wide for a column, and short enough to stand across both.
#let _should-float(node) = {
  let (needs, whole) = (_all-needs(node), trim.width * 0.82)
  let total(key) = needs.map(need => need.at(key)).sum()
  let is-cramped = total("word") > whole / 2 or node.columns > 3 and total("cell") > whole * 0.7
  is-cramped and _height(node.rows, _share(needs, whole)) < trim.height / 2
}

#let fitted-table(node, prose, may-float: false) = {
  set text(size: _size * 1em, hyphenate: false)
  set par(justify: false, leading: 0.42em)
  let node = (..node, head: if node.head != none { _prepared(node.head) }, rows: node.rows.map(_prepared))
  let body = layout(room => _fitted(node, room, prose))
  let in-column = block(above: 1.3em / _size, below: 1.3em / _size, body)
  if may-float { context if _should-float(node) { across-columns(bottom, body) } else { in-column } } else { in-column }
}
