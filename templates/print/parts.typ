// Each part of a booklet is one function. To change one, define it again in templates/print/custom.typ.
// A part takes finished content and calls no other part, so that each can be overridden alone.
#import "settings.typ": bleed, book, colors, faint, fonts, ornament, trim

#let _capitals(body, size: 1em, ..rest) = text(font: fonts.heading, weight: "bold", size: size, tracking: 0.06em, hyphenate: false, ..rest, upper(body))

// The type of the whole booklet, and of the cards.
#let typography(body) = {
  set text(font: fonts.body, size: 9.5pt, fill: colors.ink, lang: book.language, hyphenate: true, costs: (hyphenation: 250%))
  set par(justify: true, leading: 0.55em, spacing: 0.9em)
  set list(indent: 0.3em, spacing: 0.7em, marker: text(colors.accent)[•])
  set enum(indent: 0.1em, spacing: 0.7em)
  show raw: set text(font: fonts.code + fonts.body, size: 1.15em)
  body
}

#let cover() = page(fill: colors.cover, margin: (x: 10%, y: 8%), header: none, footer: none, {
  set text(fill: colors.cover_ink, hyphenate: false)
  set par(justify: false, leading: 0.32em)
  set align(center)
  let longest = calc.max(9, ..book.title.split().map(word => word.clusters().len()))
  if book.logo != none { image(book.logo, height: 0.55in, alt: "") }
  block(_capitals(book.title, size: trim.width / longest * 0.95, tracking: 0.02em))
  block(above: 20pt, par(leading: 0.5em, text(size: trim.width / 24, book.subtitle)))
  block(height: 1fr, inset: (y: 18pt), align(horizon, if book.cover_art == none { ornament(trim.width / 2, fill: colors.cover_ink) } else {
    pdf.artifact(image(book.cover_art, width: 100%, height: 100%, fit: "contain"))
  }))
  par(leading: 0.5em, text(size: 11pt, book.credit))
})

#let back-cover() = page(fill: colors.cover, margin: 18%, header: none, footer: none, align(center + horizon, {
  set par(justify: false)
  ornament(1.6in, fill: colors.cover_ink)
  block(above: 16pt, text(size: 12pt, fill: colors.cover_ink, hyphenate: false, book.description))
}))

// `opening` is the text of the book's own page.
#let title-page(opening) = {
  align(center, {
    set par(justify: false)
    v(0.4in)
    block(_capitals(book.title, size: 20pt))
    block(text(size: 11pt, book.subtitle))
    block(above: 14pt, below: 22pt, ornament(1.4in))
  })
  opening
  v(1fr)
  align(center, text(size: 8pt, fill: faint, par(justify: false, (book.credit, book.licence).filter(line => line != "").join(linebreak()))))
}

#let contents-line(level, title, folio) = block(above: if level == 1 { 0.95em } else { 0.5em }, sticky: level == 1, inset: (left: (level - 1) * 1em), {
  set par(justify: false)
  set text(weight: if level == 1 { "bold" } else { "regular" }, size: if level == 1 { 9pt } else { 8.5pt })
  [#title #box(width: 1fr, text(weight: "regular", fill: faint, repeat(gap: 2pt)[.])) #folio]
})

#let running-head(title, is-left) = align(if is-left { left } else { right }, text(size: 7pt, fill: faint, tracking: 0.12em, upper(if is-left { book.title } else { title })))

#let folio(number, is-left) = align(if is-left { left } else { right }, text(size: 8.5pt, weight: "bold", number))

// `number` is none for the contents and the index.
#let chapter-title(title, number) = block(width: 100%, below: 18pt, sticky: true, breakable: false, align(center, {
  set par(justify: false, leading: 0.4em)
  if number != none { block(below: 8pt, text(font: fonts.heading, size: 11pt, weight: "bold", fill: colors.accent, str(number))) }
  block(_capitals(title, size: 18pt))
  block(above: 7pt, ornament(1.2in))
}))

#let section-title(title, level) = block(above: if level == 2 { 1.75em } else { 1.4em }, below: 0.75em, sticky: true, {
  set par(justify: false)
  if level == 2 { _capitals(title, size: 1.08em) } else {
    text(font: if level == 3 { fonts.heading } else { fonts.body }, weight: "bold", style: if level == 3 { "normal" } else { "italic" }, title)
  }
})

#let page-reference(number) = text(size: 0.82em, fill: faint, weight: "regular", style: "normal", number-width: "tabular", box[(p.~#number)])

// `fields` holds each field's `name`, `label` and `value`. Those that are tables come after the text instead.
#let stat-block(kind, fields) = {
  set par(justify: false, leading: 0.5em)
  set text(size: 0.92em, hyphenate: false)
  fields.map(field => [#box(text(size: 0.76em, tracking: 0.07em, fill: faint, upper(field.label)))#sym.wj~#field.value]).join([#h(0.7em) ])
}

#let entry-title(kind, title, stat-block) = block(above: 1.5em, below: 0.75em, width: 100%, sticky: true, breakable: false, {
  block(below: 0.45em, width: 100%, stroke: (bottom: 0.6pt + colors.ink), inset: (bottom: 0.35em), par(justify: false, _capitals(title, size: 0.98em)))
  stat-block
})

#let run-in-name(kind, title) = text(font: fonts.heading, weight: "bold", hyphenate: false)[#title.#h(0.2em)]

#let callout(kind, title, body, breakable) = block(
  width: 100%, above: 1.1em, below: 1.1em, breakable: breakable,
  ..if kind == "commentary" { (stroke: (left: 1pt + colors.accent), inset: (left: 8pt, y: 2pt)) }
  else if kind in ("warning", "unfinished", "danger") { (stroke: (paint: colors.accent, thickness: 0.5pt, dash: "dashed"), inset: 7pt) }
  else { (fill: colors.tint, inset: 7pt) },
  {
    set text(size: 0.93em)
    if title != none { block(below: 0.65em, sticky: true, _capitals(title, size: 0.85em, fill: colors.accent)) }
    body
  },
)

#let quotation(body) = block(inset: (left: 9pt, y: 2pt), stroke: (left: 1pt + colors.tint), emph(body))

#let table-caption(title) = block(below: 0.55em, width: 100%, sticky: true, align(center, _capitals(title, size: 0.95em)))

// `head` is a list of cells or none, and `cells` are those of all the rows.
#let ruled-table(columns, align, head, cells) = table(
  columns: columns, align: align, stroke: none, inset: (x: 0.45em, y: 0.42em),
  fill: (_, row) => if row > 0 and calc.even(row) { colors.tint },
  ..if head == none { (table.hline(stroke: 0.8pt + colors.ink),) } else {
    (table.header(table.hline(stroke: 0.8pt + colors.ink), ..head, table.hline(stroke: 0.4pt + colors.ink)),)
  },
  ..cells,
  table.hline(stroke: 0.8pt + colors.ink),
)

// Each bar has `total`, `share` from 0 to 1, `exactly` and `at_least`.
#let odds(title, bars) = block(breakable: false, width: 100%, above: 1.2em, below: 1.2em, inset: (x: 12%), {
  set text(size: 0.82em)
  align(center, _capitals[Odds of #title])
  grid(
    columns: (auto, 1fr, auto, auto), column-gutter: 0.9em, row-gutter: 0.42em, align: (right, left + horizon, right, right),
    ..("Total", "", "Exactly", "At least").map(strong),
    ..bars.map(bar => (bar.total, rect(width: bar.share * 100%, height: 0.55em, fill: colors.accent), bar.exactly, bar.at_least)).flatten(),
  )
})

#let index-letter(letter) = block(above: 1.1em, below: 0.6em, sticky: true, _capitals(letter, size: 10pt, fill: colors.accent))

#let index-line(name, note, folio) = par(justify: false, hanging-indent: 0.8em, spacing: 0.5em, leading: 0.4em, text(size: 7.8pt, hyphenate: false, {
  [#name#if note != "" [ #text(fill: faint, size: 0.92em, emph(note))]#sym.wj~~#folio]
}))

// Each step has a `title`, and `fields` with a `label` and a `size`: tick, box, line or lines.
#let blank-sheet(title, steps) = {
  set par(justify: false, leading: 0.3em)
  let caption(field) = text(size: 6pt, fill: faint, hyphenate: false, field.label)
  let cell(field, span) = grid.cell(colspan: span, box(width: 100%, height: 100%, stroke: 0.4pt + faint, radius: 2pt, inset: 2.5pt, caption(field)))
  let (rows, cells) = ((), ())
  for step in steps.filter(step => step.fields != ()) {
    rows.push(auto)
    cells.push(grid.cell(colspan: 6, inset: (top: 3pt), _capitals(step.title, size: 6.5pt)))
    let used = 6
    for field in step.fields {
      let span = (tick: 1, box: 1, line: 2, lines: 6).at(field.size)
      if used + span > 6 {
        cells += ([],) * (6 - used)
        rows.push(if field.size == "lines" { 1.5fr } else { 1fr })
        used = 0
      }
      cells.push(cell(field, span))
      used += span
    }
    cells += ([],) * (6 - used)
  }
  block(below: 5pt, _capitals(title, size: 12pt))
  block(height: 1fr, grid(columns: (1fr,) * 6, rows: rows, gutter: 2.5pt, ..cells))
}

#let card-title(title, is-continued) = block(width: 100%, fill: colors.cover, inset: (x: 4pt, y: 4.5pt), radius: 2pt, {
  set text(fill: colors.cover_ink)
  let line = _capitals(title, size: 8.5pt, tracking: 0.03em) + if is-continued { text(size: 6.5pt)[ (continued)] }
  layout(room => scale(calc.min(1, room.width / measure(line).width) * 100%, reflow: true, box(width: measure(line).width + 1pt, line)))
})
