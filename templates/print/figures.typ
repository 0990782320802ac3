// Pictures: in a line, on their own, with text beside them, across the columns or filling a page.
#import "all-parts.typ" as parts
#import "settings.typ": bleed, book, safe, trim
#import "words.typ": bulk

// The share of a column that a picture takes, if text stands beside it and it has no width of its own.
#let _side-share = 0.4
// Text is not set beside a picture in lines shorter than this.
#let _least-line = 13em
// More letters than this never stand beside one picture.
#let _most-beside = 2500
// The least bulk of anything that holds a table, a picture or a break.
#let _page-bulk = 4000
// A full page gives up no more than this share of its picture in order to be filled.
#let _most-cropped = 0.4

// A picture with no description is an ornament if it heads a page, and otherwise a fault that PDF/UA finds.
#let drawn(node, ..size) = {
  let picture = image(node.path, alt: if node.alt != "" { node.alt }, ..size)
  if node.alt == "" and node.is_ornament { pdf.artifact(picture) } else { picture }
}

#let _width(node, room) = {
  let wanted = if node.share != none { room.width * node.share }
    else if node.placement in ("wide", "page") and not node.has_width { room.width }
    else if node.placement in ("left", "right") and not node.has_width {
      calc.min(node.width * 0.75pt, room.width * _side-share)
    } else { node.width * 0.75pt }
  calc.min(wanted, room.width, calc.min(room.height, trim.height) * 0.75 * node.ratio)
}

#let _captioned(node, width) = {
  let picture = drawn(node, width: width)
  if node.caption == "" { return block(width: 100%, align(center, picture)) }
  show figure.caption: it => parts.picture-caption(it.body)
  block(width: 100%, breakable: false, figure(picture, caption: node.caption, numbering: none, outlined: false))
}

// A picture as small as an icon stands in its line. Any other is centred, and shrunk to fit the page.
#let picture(node) = if node.placement == none and node.share == none and calc.max(node.width, node.width / node.ratio) <= 32 {
  box(baseline: 15%, drawn(node, height: 1em))
} else {
  block(above: 1.3em, below: 1.3em, layout(room => _captioned(node, _width(node, room))))
}

// The picture of a chapter, which stands over its title.
#let headpiece(node) = parts.chapter-picture(layout(room => {
  drawn(node, width: calc.min(room.width, trim.height * 0.3 * node.ratio))
}))

#let across-columns(side, body) = place(side, float: true, scope: "parent", clearance: 1.5em, block(width: 100%, {
  align(start + top, body)
}))

// Covers the whole page that it stands on.
#let _plate(node) = {
  let (width, height) = (trim.width + 2 * bleed, trim.height + 2 * bleed)
  let is-turned = node.ratio > 1.15 and trim.width < trim.height
  let (long, short) = if is-turned { (height, width) } else { (width, height) }
  let kept = calc.min(node.ratio / (long / short), long / short / node.ratio)
  let sheet = block(width: long, height: short, {
    drawn(node, width: 100%, height: 100%, fit: if kept >= 1 - _most-cropped { "cover" } else { "contain" })
    if node.caption != "" {
      let words = block(fill: white, inset: 0.5em, parts.picture-caption(node.caption))
      place(bottom + center, pad(bleed + safe + 0.5in, bottom: bleed + safe, words))
    }
  })
  if is-turned { sheet = block(width: width, height: height, rotate(-90deg, reflow: true, sheet)) }
  place(top + left, [#context {
    let (x, y, ..) = here().position()
    place(top + left, dx: -x - bleed, dy: -y - bleed, sheet)
  }<plate>])
}

// A wide picture goes to the foot of a page, so that it never comes before the text that introduces it. A full
// page floats too, except among columns, where Typst would set boxes of text on top of it.
#let floated(node) = if node.placement == "wide" {
  let share = if book.columns == 1 { 1 } else { 0.75 }
  across-columns(bottom, layout(room => _captioned(node, _width(node, (..room, height: room.height * share)))))
} else if book.columns == 1 {
  place(top, float: true, clearance: 0pt, block(width: 100%, height: 100%, _plate(node)))
} else { page(columns: 1, _plate(node)) }

#let _is-inline(node) = type(node) == str or node.at("block", default: true) == false or node.t in (
  "strong", "emph", "reference", "link", "break", "strike", "underline", "super", "sub",
)

// Of the nodes after a picture, how many could stand beside it, and those nodes as blocks.
#let companions(nodes) = {
  // The text of a list item or a cell is in no paragraph.
  let inline = (..nodes, (t: "end")).position(node => not _is-inline(node))
  if inline > 0 { return (inline, ((t: "paragraph", c: nodes.slice(0, inline)),)) }
  let kinds = ("paragraph", "list", "heading", "quote", "callout", "stats", "marked", "set", "entry")
  let (count, letters) = (0, 0)
  for (at, node) in nodes.enumerate() {
    if type(node) == str or node.t not in kinds or "picture" in node or letters > _most-beside { break }
    let size = bulk(if node.t == "entry" { node.c } else { (node,) })
    if size >= _page-bulk and node.t != "paragraph" { break }
    letters += size
    if node.t != "heading" { count = at + 1 }
  }
  (count, nodes.slice(0, count))
}

// The greatest count, up to `most`, that `fits`.
#let _most(most, fits) = {
  let least = 0
  while least < most {
    let middle = calc.quo(least + most + 1, 2)
    if fits(middle) { least = middle } else { most = middle - 1 }
  }
  least
}

// Inline nodes as words, each with the space after it. A link or a stressed phrase stays whole. Chinese and
// Japanese have no spaces, and can be cut after a character.
#let _words(nodes) = {
  let words = ((),)
  for node in nodes {
    if type(node) != str { words.last().push(node); continue }
    for found in node.matches(regex("[^ \\p{Han}]*( |\\p{Han}\\p{Po}?)?")) {
      words.last().push(found.text)
      if found.captures.first() != none { words.push(()) }
    }
  }
  words
}

// Cuts a paragraph or a list in two, so that the first piece `fits`. Either piece may be missing.
#let _cut(node, fits) = if node.t == "list" {
  let first(count) = (..node, items: node.items.slice(0, count))
  // An item is not cut, so the one that reaches past the picture stays narrow too.
  let count = calc.min(node.items.len(), 1 + _most(node.items.len(), count => fits(first(count), spare: false)))
  let rest = (..node, items: node.items.slice(count), start: if node.start != none { node.start + count })
  ((first(count),), if rest.items == () { () } else { (rest,) })
} else {
  let words = _words(node.c)
  let piece(words) = (t: "paragraph", c: words.flatten())
  let count = _most(words.len(), count => fits(piece(words.slice(0, count))))
  if count == 0 { return ((), (node,)) }
  let first = node + piece(words.slice(0, count))
  first.c.push((t: "set", body: linebreak(justify: par.justify)))
  ((first,), ((..piece(words.slice(count)), is_continued: true),))
}

// A picture at one side, with `nodes` beside it and then under it. Typst cannot run text around anything, so
// the text is measured, and cut at the picture's foot.
#let beside(node, nodes, prose) = block(width: 100%, layout(room => {
  let (width, gap) = (_width(node, room), 1.1 * text.size)
  let narrow = room.width - width - gap
  if nodes == () or narrow < _least-line.to-absolute() { return _captioned(node, width) + prose(nodes) }
  let side = block(width: width, _captioned(node, width))
  let depth = measure(side).height
  let height(nodes) = measure(block(width: narrow, prose(nodes))).height
  // The last short line may reach this far, so that the first long one clears the picture.
  let limit = depth + 1.25 * text.size
  let count = _most(nodes.len(), count => height(nodes.slice(0, count)) <= limit)
  let (near, rest) = (nodes.slice(0, count), nodes.slice(count))
  if rest != () and (near == () or height(near) < depth - text.size) {
    let next = rest.first()
    let fits(piece, spare: true) = height(near + (piece,)) <= if spare { limit } else { depth }
    let (first, second) = if next.t in ("paragraph", "list") { _cut(next, fits) }
      else if next.t == "set" or height(near + (next,)) < depth + 5 * text.size { ((next,), ()) }
      else { ((), (next,)) }
    (near, rest) = (near + first, second + rest.slice(1))
  }
  while near != () and near.last().t == "heading" { rest.insert(0, near.pop()) }
  if near == () { return _captioned(node, width) + prose(rest) }

  let (columns, cells) = ((width, narrow), (side, prose(near)))
  if (node.placement == "left") == (text.dir == rtl) { (columns, cells) = (columns.rev(), cells.rev()) }
  let is-cut = rest != () and "is_continued" in rest.first()
  block(breakable: false, below: if is-cut { par.leading } else { auto }, grid(columns: columns, column-gutter: gap, ..cells))
  prose(rest)
}))
