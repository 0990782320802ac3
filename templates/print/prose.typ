// Turns the JSON tree of prose into content. A string in it is only ever text.
#import "all-parts.typ" as parts

// An entry or callout with less text than this is never split between pages.
#let short-text = 650
#let page-of(place) = context {
  // The first pass knows no pages. A guess of the usual width keeps lines from moving in the second.
  let found = query(label(place))
  if found == () { "00" } else { str(found.first().location().page()) }
}
#let labelled(element, place) = if place == none { element } else [#element#label(place)]
#let mark(place) = if place != none { labelled(metadata(none), place) }

// Gives each column its longest word, and shares the rest by length of text. Type shrinks if words cannot fit.
#let fitted-table(node, prose) = layout(room => {
  let cell(cell, style) = table.cell(colspan: cell.columns, rowspan: cell.rows, breakable: repr(cell.c).len() > 900, style(prose(cell.c)))
  let em = text.size * 0.88
  let least = node.longest.map(((word, _)) => calc.min(measure(text(size: em, weight: "bold", word)).width, 12 * em) + 0.95 * em)
  let most = node.longest.zip(least).map((((_, letters), least)) => calc.max(least, calc.min(letters, 90) * 0.47 * em + 0.9 * em))
  let spare = calc.max(0pt, room.width - least.sum())
  let columns = if most.sum() <= room.width { most.map(_ => auto) } else {
    least.zip(most).map(((low, high)) => (low + spare * ((high - low) / calc.max(1pt, most.sum() - least.sum()))).pt() * 1fr)
  }
  let sides = range(columns.len()).map(at => (center: center, right: right).at(node.align.at(at, default: "none"), default: left))
  let head = if node.head != none { node.head.map(each => cell(each, strong)) }
  let whole = {
    set text(size: em * calc.min(1, room.width / least.sum()))
    set par(justify: false, leading: 0.42em)
    set text(costs: (hyphenation: 1000%))
    mark(node.label)
    if node.caption != none { parts.table-caption(prose(node.caption)) }
    align(center, parts.ruled-table(columns, sides, head, node.rows.flatten().map(each => cell(each, body => body))))
  }
  let is-short = node.rows.len() <= 20 and measure(whole, width: room.width).height < room.height * 0.42
  block(width: 100%, breakable: not is-short, whole)
})

#let stat-block(node, prose) = {
  let fields = node.fields.filter(field => not field.is_table).map(field => (name: field.name, label: field.label, value: prose(field.c)))
  if fields != () { parts.stat-block(node.kind, fields) }
}

#let field-tables(node, prose) = for field in node.fields.filter(field => field.is_table) {
  prose(field.c.map(each => if type(each) == dictionary and each.t == "table" { (..each, caption: (node.title + ": " + field.label,)) } else { each }))
}

#let entry(node, prose) = {
  // A heading that shows nothing puts the entry among the PDF's bookmarks.
  let bookmark = if node.label != none {
    show heading: none
    place[#heading(level: calc.max(2, node.level), outlined: false, bookmarked: true, node.title)#label(node.label)]
  }
  let stats = stat-block(node, prose)
  let first = node.c.at(0, default: none)
  let runs-in = node.run_in and type(first) == dictionary and first.t == "paragraph"
  block(width: 100%, above: if runs-in { 1.05em } else { 1.6em }, breakable: node.length > short-text, if runs-in {
    block(sticky: node.c.len() == 1 and stats != none, {
      bookmark
      [#parts.run-in-name(node.kind, node.title) #prose(first.c)]
    })
    prose(node.c.slice(1))
    if stats != none { block(above: 0.6em, breakable: false, stats) }
  } else {
    block(sticky: node.c != (), below: 0.75em, bookmark + parts.entry-title(node.kind, node.title, stats))
    prose(node.c)
  })
  field-tables(node, prose)
}

#let picture(node) = layout(room => {
  let width = calc.min(node.width * 0.75pt, room.width, room.height * 0.8 * node.ratio)
  image(node.path, width: width, alt: node.alt)
})

#let prose(nodes) = for node in nodes {
  if type(node) == str { node; continue }
  let t = node.t
  let body = if "c" in node and t != "entry" { [#prose(node.c)] }
  if t == "paragraph" { parbreak() + body + parbreak() }
  else if t == "reference" {
    if node.to == none { body } else { link(label(node.to), body + if node.first [ #parts.page-reference(page-of(node.to))]) }
  }
  else if t == "strong" { strong(body) }
  else if t == "emph" { emph(body) }
  else if t == "heading" { labelled(heading(level: node.level, outlined: node.listed, bookmarked: true, body), node.label) }
  else if t == "entry" { entry(node, prose) }
  else if t == "table" { block(above: 1.25em, below: 1.25em, fitted-table(node, prose)) }
  else if t == "list" {
    let items = node.items.map(item => [#prose(item)])
    if node.start == none { list(tight: false, ..items) } else { enum(tight: false, start: node.start, ..items) }
  }
  else if t == "callout" { parts.callout(node.kind, prose(node.title), body, repr(node.c).len() > 2.5 * short-text) }
  else if t == "break" { linebreak() }
  else if t == "code" { raw(node.text, block: node.block) }
  else if t == "link" { link(node.url, body) }
  else if t == "quote" { parts.quotation(body) }
  else if t == "image" { picture(node) }
  else if t == "odds" { parts.odds(node.title, node.bars) }
  else if t == "marked" { mark(node.label) + body }
  else if t == "rule" { align(center, line(length: 30%, stroke: 0.4pt)) }
  else if t == "footnote" { block(text(size: 0.85em, grid(columns: 2, gutter: 0.4em, super(node.name), body))) }
  else if t == "block" { block(body) }
  else { (strike: strike, super: super, sub: sub, underline: underline).at(t)(body) }
}

// Takes Typst's own sizes off headings, and gives them to their part.
#let plain-headings(body) = context {
  show heading: set text(size: text.size, weight: "regular")
  show heading: it => parts.section-title(it.body, it.level)
  body
}
