// Each part of a booklet is one function. To change one, define it again in templates/print/custom.typ.
// A part takes finished content and calls no other part, so that each can be overridden alone.
#import "messages.typ": t
#import "rows.typ": with-last-rows-kept
#import "settings.typ": at-start, bleed, book, capitals, colors, faint, fonts, odd-page, ornament, trim
#import "sheet.typ": drawn-sheet
#import "stats.typ": arranged
#import "words.typ": wrappable-title

// Capitals need air between them, and small letters do not.
#let _tracking = if book.capitals { 0.06em } else { 0.01em }
#let _capitals(body, size: 1em, ..rest) = text(
  font: fonts.heading, weight: "bold", size: size, tracking: _tracking, hyphenate: false, ..rest, capitals(body),
)

// Shrinks a block that would not fit in `room`.
#let _shrunk(body, width: auto) = layout(room => {
  let size = measure(body, width: width)
  let factor = calc.min(1, room.width / calc.max(1pt, size.width), room.height / calc.max(1pt, size.height))
  scale(factor * 100%, reflow: true, block(width: size.width + 0.1pt, body))
})

// Centred lines of about one length, so that no word is left alone on the last.
#let _balanced(body) = layout(room => {
  let length = measure(body).width
  let lines = calc.max(1, calc.ceil(length / room.width))
  align(center, block(width: calc.min(room.width, length / lines + 4 * text.size), par(justify: false, body)))
})

// A bigger page gets much wider margins, so that its lines stay short enough to read. Columns do that already.
#let margins() = {
  let spare = calc.max(0pt, trim.width - 5.5in) * if book.columns == 2 { 0.25 } else { 1 }
  (inside: 0.62in + spare * 0.24, outside: 0.48in + spare * 0.26, y: 0.62in + spare * 0.1)
}

// The type of the whole booklet, and of the cards.
#let typography(body) = {
  let size = if trim.width <= 7in { 9pt } else if book.columns == 2 { 10pt } else { 11pt }
  set text(font: fonts.body, size: size, fill: colors.ink, lang: book.language)
  set text(hyphenate: true, costs: (hyphenation: 150%, runt: 200%))
  set par(justify: true, leading: 0.54em, spacing: 1.08em)
  // A font's own bullet may be a mere speck.
  let bullet = box(baseline: -0.13em, circle(radius: 0.135em, fill: colors.accent))
  set list(indent: 0.4em, body-indent: 0.6em, spacing: 0.75em, marker: (bullet, text(colors.accent)[–]))
  set enum(indent: 0.1em, spacing: 0.75em)
  show raw: set text(font: fonts.code + fonts.body, size: 1.15em)
  show raw.where(block: true): set par(justify: false)
  body
}

#let cover() = page(fill: colors.cover, margin: (x: 10.5%, y: 8%), header: none, footer: none, {
  set text(fill: colors.cover_ink, hyphenate: false)
  set par(justify: false, leading: 0.32em)
  set align(center)
  let title(words, size) = _capitals(words, size: size, tracking: 0.02em)
  if book.logo != none { block(below: 20pt, pdf.artifact(image(book.logo, height: 0.55in))) }
  context {
    // The widest word fills the line, unless the title would then take more than about three lines.
    let whole = wrappable-title(book.title)
    let across(words) = trim.width * 0.78 / calc.max(1pt, measure(title(words, 1pt)).width)
    let by-word = calc.min(trim.width.pt() / 9, ..whole.replace(sym.zws, " ").split().map(across))
    let by-area = calc.sqrt(across(whole) * trim.height.pt() / 6)
    block(title(whole, calc.min(by-word, by-area) * 1pt))
  }
  set par(leading: 0.55em)
  block(above: 20pt, text(size: trim.width / 26, _balanced(book.subtitle)))
  block(height: 1fr, inset: (y: 14pt), align(horizon, {
    if book.cover_art == none { ornament(trim.width / 2, fill: colors.cover_ink) } else {
      pdf.artifact(image(book.cover_art, width: 100%, height: 100%, fit: "contain"))
    }
  }))
  text(size: trim.width / 36, _balanced(book.credit))
})

#let back-cover() = page(fill: colors.cover, margin: (x: 18%), header: none, footer: none, align(center + horizon, {
  ornament(1.6in, fill: colors.cover_ink)
  block(above: 16pt, text(size: 12pt, fill: colors.cover_ink, hyphenate: false, _balanced(book.description)))
}))

// The spine of a bound book, lying flat. `room` is how tall its lettering may be, or none if it can have none.
#let spine(room) = block(width: 100%, height: 100%, fill: colors.cover, inset: (x: 1in), if room != none {
  align(center + horizon, _shrunk(_capitals(book.title, size: calc.min(20pt, room), fill: colors.cover_ink)))
})

// `opening` is the text of the book's own page.
#let title-page(opening) = {
  align(center, {
    set par(justify: false)
    v(0.4in)
    block(_capitals(wrappable-title(book.title), size: 20pt))
    block(text(size: 11pt, hyphenate: false, book.subtitle))
    block(above: 14pt, below: 22pt, ornament(1.4in))
  })
  opening
  v(1fr)
  set text(size: 8pt, fill: faint, hyphenate: false)
  block(above: 2em, _balanced(book.credit) + _balanced(book.licence))
}

#let contents-line(level, title, folio) = block(above: if level == 1 { 1em } else { 0.46em }, sticky: level == 1, {
  set text(weight: if level == 1 { "bold" } else { "regular" }, size: 0.94em, hyphenate: false)
  let dots = line(length: 100%, stroke: (paint: faint, thickness: 0.7pt, cap: "round", dash: (0pt, 3pt)))
  pad(..at-start((level - 1) * 0.8em), par(justify: false, leading: 0.35em, hanging-indent: 0.8em, {
    [#title~#box(width: 1fr, inset: (x: 2pt), dots)#sym.wj#folio]
  }))
})

#let running-head(title, is-left) = align(if is-left { left } else { right }, _shrunk({
  text(size: 6.8pt, fill: faint, tracking: 2 * _tracking, capitals(if is-left { book.title } else { title }))
}))

#let folio(number, is-left) = align(if is-left { left } else { right }, text(size: 8.5pt, weight: "bold", number))

// A chapter that runs on needs a fifth of the page to be left.
#let chapter-break() = if book.chapters == "run-on" {
  block(above: 3.4em, below: 0pt, height: trim.height / 6, breakable: false, sticky: true)
  v(-trim.height / 6)
} else if book.chapters == "odd-page" { odd-page() } else { pagebreak(weak: true) }

// A tailpiece closes a chapter that leaves much of its last page empty.
#let chapter-end() = block(height: 1fr, width: 100%, spacing: 0pt, layout(room => {
  if room.height > trim.height / 5 { pad(top: 3em, align(center, ornament(0.9in))) }
}))

#let chapter-picture(picture) = block(width: 100%, above: 0pt, below: 14pt, sticky: true, align(center, picture))

#let picture-caption(words) = text(size: 0.86em, fill: faint, hyphenate: false, {
  set par(justify: false, leading: 0.45em)
  emph(words)
})

// `number` is none for the contents and the index.
#let chapter-title(title, number) = block(width: 100%, above: 0pt, below: 12pt, sticky: true, breakable: false, {
  set align(center)
  set par(justify: false, leading: 0.4em)
  if number != none { block(below: 7pt, _capitals(str(number), size: 10pt, fill: colors.accent)) }
  block(_capitals(title, size: 16pt))
  block(above: 5pt, ornament(1.1in))
})

#let section-title(title, level) = block(above: if level == 2 { 1.9em } else { 1.5em }, below: 0.8em, sticky: true, {
  set par(justify: false)
  set text(weight: "bold", hyphenate: false)
  if level == 2 { _capitals(title, size: 1.1em) }
  else if level == 3 { text(font: fonts.heading, size: 1.04em, title) }
  else { text(weight: if level == 4 { "bold" } else { "regular" }, emph(title)) }
})

#let page-reference(number) = text(
  size: 0.8em, fill: faint, weight: "regular", style: "normal", number-width: "tabular",
  box(t("print-page-reference", number: [#h(0.08em)#number])),
)

// Holds a whole entry. A short one is not `breakable` between pages.
#let entry-block(kind, body, breakable) = block(width: 100%, above: 1.55em, below: 1.3em, breakable: breakable, body)

// `fields` holds each field's `name`, `label` and `value`. Those that are tables go with the text instead.
#let stat-block(kind, fields) = {
  set text(size: 0.92em)
  let label(words) = _capitals(words, size: if book.capitals { 0.72em } else { 0.9em }, fill: colors.accent)
  arranged(fields, label, strip: (fill: colors.tint, stroke: (x, _) => if x > 0 { at-start(1pt + white) }))
}

#let entry-title(kind, title, stat-block) = block(width: 100%, breakable: false, {
  set par(justify: false)
  block(below: 0.4em, width: 100%, stroke: (bottom: 0.8pt + colors.ink), inset: (bottom: 0.33em), _capitals(title))
  if stat-block != none { block(width: 100%, stroke: (bottom: 0.3pt + faint), inset: (bottom: 0.45em), stat-block) }
})

#let run-in-name(kind, title) = text(font: fonts.heading, weight: "bold", hyphenate: false)[#title.#h(0.2em)]

// The few short fields of an entry in a catalog. They follow its name, in the same line.
#let run-in-stats(kind, fields) = {
  text(fill: colors.accent, emph(fields.map(field => [#field.label: #field.value]).join[; ] + [.]))
  h(0.2em)
}

#let callout(kind, title, body, breakable) = {
  let look = if kind == "commentary" {
    (stroke: at-start(1pt + colors.accent), inset: (..at-start(8pt), y: 2pt))
  } else if kind in ("warning", "unfinished", "danger") {
    (stroke: (paint: colors.accent, thickness: 0.5pt, dash: "dashed"), inset: 6.5pt)
  } else { (fill: colors.tint, inset: 6.5pt) }
  block(width: 100%, above: 1.1em, below: 1.1em, breakable: breakable, ..look, {
    set text(size: 0.94em)
    if title != none { block(below: 0.65em, sticky: true, _capitals(title, size: 0.85em, fill: colors.accent)) }
    body
  })
}

#let quotation(body) = block(inset: (..at-start(9pt), y: 2pt), stroke: at-start(1.5pt + colors.tint), emph(body))

#let table-caption(title) = block(below: 0.55em, width: 100%, sticky: true, {
  align(center, _capitals(title, size: 0.95em))
})

// `head` is a list of cells or none, and `cells` are those of all the rows. The widths in `columns` allow for
// an inset of 0.45em.
#let ruled-table(columns, align, head, cells) = {
  let rule(thickness) = table.hline(stroke: thickness + colors.ink)
  table(
    columns: columns, stroke: none, inset: (x: 0.45em, y: 0.4em),
    align: (column, row) => align.at(column) + if row == 0 and head != none { bottom } else { top },
    fill: (_, row) => if row > 0 and calc.even(row) { colors.tint },
    if head == none { rule(0.8pt) } else { table.header(rule(0.8pt), ..head, rule(0.4pt)) },
    ..with-last-rows-kept(cells, columns.len()),
    rule(0.8pt),
  )
}

// Each bar has `total`, `share` from 0 to 1, `exactly` and `at_least`.
#let odds(title, bars) = block(breakable: false, width: 100%, above: 1.3em, below: 1.3em, inset: (x: 12%), {
  set text(size: 0.85em)
  let drawn(bar) = rect(width: bar.share * 100%, height: 0.55em, fill: colors.accent)
  block(width: 100%, below: 0.7em, align(center, _capitals(t("odds-of", dice: [#title]))))
  grid(
    columns: (auto, 1fr, auto, auto), column-gutter: 0.9em, row-gutter: 0.42em,
    align: (end, start + horizon, end, end),
    ..(t("total"), "", t("odds-exactly"), t("odds-at-least")).map(strong),
    ..bars.map(bar => (text(dir: ltr, bar.total), drawn(bar), bar.exactly, bar.at_least)).flatten(),
  )
})

#let index-letter(letter) = block(above: 0.95em, below: 0.5em, sticky: true, _capitals(letter, fill: colors.accent))

#let index-line(name, note, folio) = {
  set text(size: 0.8em, hyphenate: false)
  par(justify: false, hanging-indent: 1.7em, spacing: 0.42em, leading: 0.34em, {
    [#name#if note != "" [ #text(fill: faint, emph[(#note)])],~#folio]
  })
}

// A heading that is listed under the term before it.
#let index-topic(name, folio) = {
  set text(size: 0.8em, hyphenate: false)
  block(spacing: 0.42em, inset: at-start(0.9em), par(justify: false, hanging-indent: 0.8em, leading: 0.34em)[#name,~#folio])
}

// Each step has a `title`, and `fields` with a `label` and a `size`: tick, box, line or lines.
#let blank-sheet(title, steps) = drawn-sheet(title, steps)

#let card-title(title, is-continued) = block(width: 100%, height: 15pt, fill: colors.cover, radius: 2pt, {
  set text(fill: colors.cover_ink)
  let line = _capitals(title, size: 8.5pt, tracking: 0.03em)
  if is-continued { line += text(size: 6.5pt)[ #t("print-continued")] }
  align(horizon, pad(x: 4pt, _shrunk(line)))
})
