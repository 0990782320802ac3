// Turns the JSON tree of prose into content. A string in it is only ever text.
#import "all-parts.typ" as parts
#import "default.typ" as built-in-look
#import "figures.typ": beside, companions, floated, picture
#import "places.typ": labelled, mark, with-page
#import "settings.typ": book, direction
#import "tables.typ": fitted-table
#import "words.typ": bulk, is-a, plain, wrappable, wrappable-title

// Text of less bulk than this is never split between pages.
#let short-text = 420
// Nor is a stat block, unless it could be taller than the page.
#let long-stats = 1400
// Fields of less bulk than this can follow a name in its line.
#let few-stats = 150
// Lists and quotations are indented no more often than this.
#let deepest = 6

#let digit = regex("\\d")

#let short-fields(node) = node.fields.filter(field => not field.is_table)

// The fields of an entry, as the parts take them.
#let set-fields(node, prose) = short-fields(node).map(field => {
  let nodes = if field.c.len() == 1 and is-a(field.c.first(), "paragraph") { field.c.first().c } else { field.c }
  let (body, words) = ([#prose(nodes)], plain(nodes))
  (
    name: field.name, label: field.label, value: if words.len() <= 20 and bulk(nodes) <= 20 { box(body) } else { body },
    length: words.len(), is_number: words.len() <= 9 and words.contains(digit),
  )
})

#let stat-block(node, prose) = if short-fields(node) != () { parts.stat-block(node.kind, set-fields(node, prose)) }

// An entry's text, with its fields that are tables put in before the first heading.
#let with-field-tables(node) = {
  let tables = node.fields.filter(field => field.is_table).map(field => field.c.map(each => {
    if is-a(each, "table") { (..each, caption: (node.title + ": " + field.label,)) } else { each }
  }))
  let at = (node.c + ((t: "heading"),)).position(each => is-a(each, "heading"))
  node.c.slice(0, at) + tables.flatten() + node.c.slice(at)
}

// An entry's text with its name, and its fields if they are few, at the start of the first paragraph.
#let run-in(node, body, stats-bulk, prose) = {
  let name = [#parts.run-in-name(node.kind, wrappable-title(node.title)) ]
  // A publisher who has designed a stat block, and nothing to take its place, wants to see it.
  let is-designed = parts.stat-block != built-in-look.stat-block and parts.run-in-stats == built-in-look.run-in-stats
  if stats-bulk > few-stats or short-fields(node).len() > 4 or is-designed {
    // The block closes the rule, and its examples come after it.
    let end = body.len() - body.rev().position(each => not is-a(each, "callout"))
    if is-a(body.at(end - 1), "paragraph") { body.at(end - 1).sticky = true }
    body.insert(end, (t: "set", body: block(above: 0.7em, breakable: false, stat-block(node, prose))))
  } else if stats-bulk > 0 { name += [#parts.run-in-stats(node.kind, set-fields(node, prose)) ] }
  body.first().c.insert(0, (t: "set", body: name))
  body
}

#let entry(node, prose) = {
  // A heading that shows nothing puts the entry in the PDF's outline.
  let bookmark = place({
    show heading: none
    labelled(heading(level: node.depth, outlined: false, bookmarked: node.label != none, node.title), node.label)
  })
  let (title, body) = (wrappable-title(node.title), with-field-tables(node))
  let picture = node.at("picture", default: none)
  let stats-bulk = short-fields(node).map(field => field.label.len() + bulk(field.c)).sum(default: 0)
  let breakable = bulk(body) + stats-bulk > short-text
  if stats-bulk > long-stats {
    let head = block(sticky: true, parts.entry-title(node.kind, title, none)) + block(stat-block(node, prose))
    body = ((t: "set", body: bookmark + head), ..if picture != none { (picture,) }, ..body)
  } else {
    if node.run_in and body != () and is-a(body.first(), "paragraph") {
      body = run-in(node, body, stats-bulk, prose)
      body.first().bookmark = bookmark
    } else {
      let head = bookmark + parts.entry-title(node.kind, title, stat-block(node, prose))
      body.insert(0, (t: "set", body: block(sticky: body != (), below: 0.75em, head)))
    }
    // A picture stands beside the title too, unless it is too wide to.
    if picture != none { body.insert(if picture.placement == "text" { 1 } else { 0 }, picture) }
  }
  parts.entry-block(node.kind, prose(body), breakable)
}

// Whether a page is an entry too short to have a page to itself.
#let is-slight(node) = node.t == "entry" and "picture" not in node and {
  bulk(node.c + node.fields.map(field => field.c).flatten()) < short-text * 0.75
}

// The slack of a short number shows less in two places than in one.
#let citation(number, slack) = if slack == 0pt { parts.page-reference(number) } else {
  box(h(slack / 2) + parts.page-reference(h(slack / 2) + number))
}

// A heading looks as its `level` says, and stands in the PDF's outline at its `depth`.
#let section(title, level, depth, place, listed: true) = {
  let element = labelled(heading(level: depth, outlined: listed, bookmarked: true, title), place)
  if depth == level { return element }
  show heading: it => parts.section-title(it.body, level)
  element
}

// The bulk that a node adds to a chapter's closing `letters`, or none if it cannot stay with them.
#let closing-bulk(node, letters) = {
  if is-a(node, "paragraph", "list", "heading", "callout") { bulk((node,)) }
  else if is-a(node, "image") and node.placement == "text" and node.ratio >= 2 { short-text / 2 }
  else if is-a(node, "table") and letters > 0 and letters < short-text * 0.75 and book.columns == 1 {
    // A table joins only a few words, and among columns it must stay free to float.
    node.rows.map(row => 70 + bulk(row.map(cell => cell.c).flatten())).sum(default: 0)
  }
}

// The nodes of a chapter, with the last few lines kept together, so that none is left alone on a page.
#let with-firm-end(nodes) = {
  let (at, letters) = (nodes.len(), 0)
  while at > 0 and letters < short-text {
    let size = closing-bulk(nodes.at(at - 1), letters)
    if size == none or letters + size > 2.5 * short-text { break }
    (at, letters) = (at - 1, letters + size)
  }
  // Text beside a picture is cut by its height instead.
  let is-beside = nodes.slice(calc.max(0, at - 3), at).any(node => is-a(node, "image") and node.placement in ("left", "right"))
  if letters == 0 or is-beside { nodes } else { nodes.slice(0, at) + ((t: "kept", c: nodes.slice(at)),) }
}

// A long list of short items, such as names to roll, stands in two columns. A short list stays on one page.
#let listing(node, items, depth) = {
  let from(at, items) = if node.start == none { list(tight: false, ..items) } else {
    enum(tight: false, start: node.start + at, ..items)
  }
  let half = calc.ceil(items.len() / 2)
  if depth >= deepest { for item in items { block[– #item] } }
  else if depth == 0 and items.len() in range(10, 25) and node.items.all(item => bulk(item) <= 36) {
    block(breakable: false, grid(columns: (1fr, 1fr), from(0, items.slice(0, half)), from(half, items.slice(half))))
  } else if depth == 0 and bulk((node,)) <= 1.5 * short-text { block(breakable: false, width: 100%, from(0, items)) }
  else { from(0, items) }
}

// Whether a paragraph introduces what follows it, and so must stay with it.
#let leads-in(node, next) = next.t in ("table", "list", "odds", "code", "stats") and {
  let words = plain(node.c)
  words.len() < if words.ends-with(":") { short-text } else if next.t == "table" { 200 } else { 80 }
}

// Beside the nodes of the data, there are ones of type `set`, which hold finished content, and `kept`, whose
// children stay on one page. Only what `is-top`, and in no box or list, can break or float.
#let prose(nodes, depth: 0, is-top: false) = {
  // The nodes before this one are set already, beside a picture.
  let done = 0
  for (at, node) in nodes.enumerate() {
    if at < done { continue }
    if type(node) == str { if node.len() < 30 { node } else { wrappable(node) }; continue }
    let t = node.t
    let body = if "c" in node and t != "entry" {
      // Typst remembers every call, and most nodes hold only a few words.
      let is-word = node.c.len() == 1 and type(node.c.first()) == str and node.c.first().len() < 30
      [#if is-word { node.c.first() } else { prose(node.c, depth: depth + int(t == "quote")) }]
    }
    if t == "paragraph" {
      let next = nodes.at(at + 1, default: none)
      let sticky = "sticky" in node or type(next) == dictionary and next.t != t and leads-in(node, next)
      body = parbreak() + body + parbreak()
      let bookmark = node.at("bookmark", default: none)
      if sticky or bookmark != none { block(width: 100%, sticky: sticky, bookmark + body) } else { body }
    }
    else if t == "reference" {
      body
      if node.first and node.to != none {
        text(spacing: 65%, sym.space.nobreak)
        labelled(with-page(node.to, citation, sample: parts.page-reference), node.at("mention", default: none))
      }
    }
    else if t == "strong" { strong(body) }
    else if t == "emph" { emph(body) }
    else if t == "set" { node.body }
    else if t == "heading" { section(body, node.level, node.depth, node.label, listed: node.listed) }
    else if t == "entry" { entry(node, prose) }
    else if t == "stats" {
      let is-short = bulk((node,)) < long-stats
      let sticky = is-short and at + 1 < nodes.len()
      block(above: 0.8em, below: 0.9em, breakable: not is-short, sticky: sticky, stat-block(node, prose))
    }
    else if t == "table" { fitted-table(node, prose, may-float: is-top and book.columns == 2) }
    else if t == "list" { listing(node, for item in node.items { ([#prose(item, depth: depth + 1)],) }, depth) }
    else if t == "callout" { parts.callout(node.kind, prose(node.title), body, bulk(node.c) > 1.5 * short-text) }
    else if t == "break" { linebreak() }
    else if t == "code" { raw(wrappable(node.text), block: node.block) }
    else if t == "link" { link(node.url, body) }
    else if t == "quote" { if depth >= deepest { block(body) } else { parts.quotation(body) } }
    else if t == "image" {
      if node.placement in ("left", "right") {
        let (count, near) = companions(nodes.slice(at + 1, calc.min(nodes.len(), at + 40)))
        done = at + 1 + count
        beside(node, near, prose)
      } else if is-top and node.placement in ("wide", "page") { floated(node) } else { picture(node) }
    }
    else if t == "pagebreak" and is-top { pagebreak(weak: true) }
    else if t in ("pagebreak", "columnbreak") { colbreak(weak: true) }
    else if t == "kept" { block(breakable: false, width: 100%, above: if node.c.first().t == "heading" { 1.9em } else { auto }, body) }
    else if t == "odds" { parts.odds(node.title, node.bars) }
    else if t == "marked" { mark(node.label) + body }
    else if t == "rule" { align(center, line(length: 30%, stroke: 0.4pt)) }
    else if t == "footnote" { block(text(size: 0.85em, grid(columns: 2, gutter: 0.4em, super(node.name), body))) }
    else if t == "block" { block(body) }
    else { (strike: strike, super: super, sub: sub, underline: underline).at(t)(body) }
  }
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
