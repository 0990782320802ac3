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

// The widths that a column could use. Only its longest few words and cells are measured.
#let _needs(head, cells) = {
  let em = text.size
  let width(body) = measure(body).width + 2 * _inset.em * em + 0.5pt
  let lines(texts) = texts.dedup().sorted(key: str.len).rev().chunks(3).at(0, default: ()).join("\n", default: "")
  let words(texts) = lines(wrappable(texts.join(" ", default: "")).replace(sym.zws, " ").split())
  let citations(cell) = cell.c.filter(node => is-a(node, "reference") and node.first).len()
  let citation = if cells.any(cell => citations(cell) > 0) { measure[~#parts.page-reference(widest-page)].width } else { 0pt }
  let is-bold = cells.any(cell => cell.c.any(node => is-a(node, "strong")))
  let style(body) = if is-bold { strong(body) } else { body }
  let (texts, title) = (cells.map(cell => plain(cell.c)), plain(head))
  let has-picture = cells.any(cell => cell.c.any(node => is-a(node, "image")))
  let word = calc.max(width(style(words(texts))) + citation, width(strong(words((title,)))))
  let word = calc.max(word, if has-picture { 6 * em } else { 0pt })
  let cell = calc.max(word, width(style(lines(texts.map(line => line.clusters().chunks(100).at(0, default: ()).join(default: ""))))) + citation)
  (word: word, cell: cell, head: calc.max(cell, width(strong(title))), letters: texts.map(str.len))
}

// Widens columns from `low` towards `high` until they fill `room`, each by its part of the way.
#let _between(low, high, room) = {
  let share = (room - low.sum()) / calc.max(0.01pt, high.sum() - low.sum())
  low.zip(high).map(((low, high)) => low + (high - low) * share)
}

// Heads wrap first, then the columns of sentences. Columns of names and numbers wrap last.
#let _share(needs, room) = {
  let (words, cells, heads) = ("word", "cell", "head").map(key => needs.map(need => need.at(key)))
  if heads.sum() <= room { return heads.map(width => width + (room - heads.sum()) / heads.len()) }
  if cells.sum() <= room { return _between(cells, heads, room) }
  if words.sum() >= room { return words.map(width => width * (room / words.sum())) }
  let (widths, open) = (words, range(needs.len()).sorted(key: at => cells.at(at)))
  while open.len() > 1 {
    let (at, spare) = (open.first(), room - widths.sum())
    let fair = (spare + open.map(at => words.at(at)).sum()) / open.len()
    if cells.at(at) > fair * if at == 0 { 1.3 } else { 1 } or cells.at(at) - words.at(at) > spare { break }
    widths.at(open.remove(0)) = cells.at(at)
  }
  // The rest is shared by the amount of text in each column.
  let weight(at) = calc.pow(needs.at(at).letters.sum(default: 0) + 1, 0.75)
  let wanted = widths
  for at in open { wanted.at(at) = calc.max(words.at(at), room * weight(at) / open.map(weight).sum()) }
  let closed = widths.sum() - open.map(at => words.at(at)).sum()
  for at in open { wanted.at(at) = calc.max(words.at(at), (room - closed) * weight(at) / open.map(weight).sum()) }
  _between(widths, wanted, room)
}

// About how tall the rows will be.
#let _height(rows, widths) = rows.map(row => {
  let lines(cell, width) = calc.ceil(bulk(cell.c) * 0.48 * text.size / calc.max(text.size, width - text.size))
  (calc.max(1, ..row.zip(widths).map(pair => lines(..pair))) * 1.12 + 0.45) * text.size
}).sum(default: 0pt)

#let _fitted(node, room, prose) = {
  let count = node.longest.len()
  let is-regular = (node.rows + if node.head != none { (node.head,) }).all(row => row.len() == count)
  let whole-rows = node.rows.filter(row => row.len() == count)
  let needs = range(count).map(at => _needs(
    if node.head != none and node.head.len() == count { node.head.at(at).c } else { () },
    whole-rows.map(row => row.at(at)),
  ))
  let total(key) = needs.map(need => need.at(key)).sum()

  if is-regular and count > 3 and room.width / total("word") < _least-scale {
    let middle = calc.quo(count, 2) + 1
    return for (from, to) in ((1, middle), (middle, count)) {
      let band(row) = row.slice(0, 1) + row.slice(from, to)
      let head = if node.head != none { band(node.head) }
      let align = band(node.align + ("none",) * count)
      let own = if from > 1 { (label: none, caption: none) }
      _fitted((..node, ..own, head: head, align: align, longest: band(node.longest), rows: node.rows.map(band)), room, prose)
    }
  }

  let gutter = 1.2 * text.size
  let half = (room.width - gutter) / 2
  let folds = is-regular and node.rows.len() in range(7, 41) and total("cell") <= half
  let natural = total("head") + count * text.size
  let width = if folds { half } else if natural < room.width * 0.7 { calc.max(natural, room.width * 0.6) } else { room.width }
  let widths = _share(needs, width)
  let sides = range(count).map(at => (center: center, right: right).at(node.align.at(at, default: ""), default: left))
  let set-cell(cell, style: body => body) = table.cell(
    colspan: cell.columns, rowspan: cell.rows, breakable: cell.rows > 4 or bulk(cell.c) > room.width / text.size * 7,
    style(prose(cell.c)),
  )
  let ruled(rows) = {
    set text(size: text.size * calc.min(1, width / total("word")))
    let head = if node.head != none { node.head.map(set-cell.with(style: strong)) }
    parts.ruled-table(widths, sides, head, rows.flatten().map(set-cell))
  }
  let blank = ((columns: 1, rows: 1, c: (str(sym.space.nobreak),)),) * count
  let halves = if folds { (node.rows + (blank,) * calc.rem(node.rows.len(), 2)).chunks(calc.ceil(node.rows.len() / 2)) }
  let is-short = node.rows.len() <= 40 and _height(if folds { halves.first() } else { node.rows }, widths) < room.height * 0.3
  block(width: 100%, breakable: not is-short, {
    // A long table starts only where its caption, its head and a few rows fit.
    let lead = if is-short { 0pt } else { 7em }
    block(height: lead, below: 0pt, sticky: true, breakable: false, mark(node.label))
    v(-lead)
    if node.caption != none { parts.table-caption(prose(node.caption)) }
    if folds { grid(columns: 2, column-gutter: gutter, ..halves.map(ruled)) } else { align(center, ruled(node.rows)) }
  })
}

#let fitted-table(node, prose) = block(above: 1.3em, below: 1.3em, {
  set text(size: _size * 1em, hyphenate: false)
  set par(justify: false, leading: 0.42em)
  layout(room => _fitted((..node, rows: node.rows.map(row => row.map(_cited))), room, prose))
})
