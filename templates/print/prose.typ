// Turns the JSON tree of prose into content. A string in it is only ever text.
#import "all-parts.typ" as parts
#import "places.typ": labelled, mark, with-page
#import "settings.typ": direction
#import "tables.typ": fitted-table
#import "words.typ": bulk, is-a, plain, wrappable, wrappable-title

// Text of less bulk than this is never split between pages.
#let short-text = 420
// Nor is a stat block, unless it could be taller than the page.
#let long-stats = 1400
// Lists and quotations are indented no more often than this.
#let deepest = 6

#let short-fields(node) = node.fields.filter(field => not field.is_table)

#let stat-block(node, prose) = {
  let value(nodes) = {
    let body = [#prose(if nodes.len() == 1 and is-a(nodes.first(), "paragraph") { nodes.first().c } else { nodes })]
    if bulk(nodes) <= 20 { box(body) } else { body }
  }
  let fields = short-fields(node).map(field => (name: field.name, label: field.label, value: value(field.c)))
  if fields != () { parts.stat-block(node.kind, fields) }
}

// An entry's text, with its fields that are tables put in before the first heading.
#let with-field-tables(node) = {
  let tables = node.fields.filter(field => field.is_table).map(field => field.c.map(each => {
    if is-a(each, "table") { (..each, caption: (node.title + ": " + field.label,)) } else { each }
  }))
  let at = (node.c + ((t: "heading"),)).position(each => is-a(each, "heading"))
  node.c.slice(0, at) + tables.flatten() + node.c.slice(at)
}

#let entry(node, prose) = {
  // A heading that shows nothing puts the entry among the PDF's bookmarks.
  let bookmark = if node.label != none {
    show heading: none
    place(labelled(heading(level: calc.max(2, node.level), outlined: false, bookmarked: true, node.title), node.label))
  }
  let (title, stats, body) = (wrappable-title(node.title), stat-block(node, prose), with-field-tables(node))
  let stats-bulk = short-fields(node).map(field => field.label.len() + bulk(field.c)).sum(default: 0)
  let breakable = bulk(body) + stats-bulk > short-text
  parts.entry-block(node.kind, if stats-bulk > long-stats {
    block(sticky: true, bookmark + parts.entry-title(node.kind, title, none))
    block(stats)
    prose(body)
  } else if node.run_in and body != () and is-a(body.first(), "paragraph") {
    body.first().c.insert(0, (t: "set", body: [#parts.run-in-name(node.kind, title) ]))
    // The stats close the rule, and its examples come after them.
    let end = body.len() - body.rev().position(each => not is-a(each, "callout"))
    if stats != none {
      if is-a(body.at(end - 1), "paragraph") { body.at(end - 1).sticky = true }
      body.insert(end, (t: "set", body: block(above: 0.7em, breakable: false, stats)))
    }
    body.first().bookmark = bookmark
    prose(body)
  } else {
    block(sticky: body != (), below: 0.9em, bookmark + parts.entry-title(node.kind, title, stats))
    prose(body)
  }, breakable)
}

// The slack of a short number shows less in two places than in one.
#let citation(number, slack) = if slack == 0pt { parts.page-reference(number) } else {
  box(h(slack / 2) + parts.page-reference(h(slack / 2) + number))
}

// A picture as small as an icon stands in its line. Any other is centred, and shrunk to fit the page.
#let picture(node) = if calc.max(node.width, node.width / node.ratio) <= 32 {
  box(baseline: 15%, image(node.path, height: 1em, alt: node.alt))
} else {
  let width(room) = calc.min(node.width * 0.75pt, room.width, room.height * 0.75 * node.ratio)
  align(center, layout(room => image(node.path, width: width(room), alt: node.alt)))
}

// A long list of short items, such as names to roll, stands in two columns.
#let listing(node, items, depth) = {
  let from(at, items) = if node.start == none { list(tight: false, ..items) } else {
    enum(tight: false, start: node.start + at, ..items)
  }
  let half = calc.ceil(items.len() / 2)
  if depth >= deepest { for item in items { block[– #item] } }
  else if depth == 0 and items.len() in range(10, 25) and node.items.all(item => bulk(item) <= 36) {
    block(breakable: false, grid(columns: (1fr, 1fr), from(0, items.slice(0, half)), from(half, items.slice(half))))
  } else { from(0, items) }
}

// Whether a paragraph introduces what follows it, and so must stay with it.
#let leads-in(node, next) = is-a(next, "table", "list", "odds", "code") and {
  let words = plain(node.c)
  words.len() < if words.ends-with(":") { short-text } else if next.t == "table" { 200 } else { 80 }
}

// Beside the nodes of the data, `entry` makes ones of type `set`, which hold finished content.
#let prose(nodes, depth: 0) = for (at, node) in nodes.enumerate() {
  if type(node) == str { if node.len() < 30 { node } else { wrappable(node) }; continue }
  let t = node.t
  let body = if "c" in node and t != "entry" { [#prose(node.c, depth: depth + int(t == "quote"))] }
  if t == "paragraph" {
    let sticky = "sticky" in node or leads-in(node, nodes.at(at + 1, default: none))
    body = parbreak() + body + parbreak()
    let bookmark = node.at("bookmark", default: none)
    if sticky or bookmark != none { block(width: 100%, sticky: sticky, bookmark + body) } else { body }
  }
  else if t == "reference" {
    body
    if node.first and node.to != none {
      text(spacing: 65%, sym.space.nobreak)
      with-page(node.to, citation, sample: parts.page-reference)
    }
  }
  else if t == "strong" { strong(body) }
  else if t == "emph" { emph(body) }
  else if t == "set" { node.body }
  else if t == "heading" {
    labelled(heading(level: node.level, outlined: node.listed, bookmarked: true, body), node.label)
  }
  else if t == "entry" { entry(node, prose) }
  else if t == "stats" { block(above: 0.8em, below: 0.9em, stat-block(node, prose)) }
  else if t == "table" { fitted-table(node, prose) }
  else if t == "list" { listing(node, for item in node.items { ([#prose(item, depth: depth + 1)],) }, depth) }
  else if t == "callout" { parts.callout(node.kind, prose(node.title), body, bulk(node.c) > 1.5 * short-text) }
  else if t == "break" { linebreak() }
  else if t == "code" { raw(wrappable(node.text), block: node.block) }
  else if t == "link" { link(node.url, body) }
  else if t == "quote" { if depth >= deepest { block(body) } else { parts.quotation(body) } }
  else if t == "image" { picture(node) }
  else if t == "odds" { parts.odds(node.title, node.bars) }
  else if t == "marked" { mark(node.label) + body }
  else if t == "rule" { align(center, line(length: 30%, stroke: 0.4pt)) }
  else if t == "footnote" { block(text(size: 0.85em, grid(columns: 2, gutter: 0.4em, super(node.name), body))) }
  else if t == "block" { block(body) }
  else { (strike: strike, super: super, sub: sub, underline: underline).at(t)(body) }
}

// The direction of the book's script. Spaces between Arabic letters would break their joins.
#let script(body) = if direction == ltr { body } else {
  set text(dir: rtl)
  show regex("\p{Arabic}+"): set text(tracking: 0pt)
  body
}

// Takes Typst's own sizes off headings, and gives them to their part.
#let plain-headings(body) = context {
  show heading: set text(size: text.size, weight: "regular")
  show heading: it => parts.section-title(it.body, it.level)
  body
}
