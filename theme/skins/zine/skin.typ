#import "parts.typ" as default
#import "rows.typ": with-last-rows-kept
#import "settings.typ": at-end, at-start, book, capitals, colors, fonts, ornament, trim
#import "stats.typ": arranged

#let _shout(body, ..rest) = text(font: fonts.heading, tracking: 0.025em, hyphenate: false, top-edge: 0.86em, ..rest, capitals(body))
#let _askew(angle, body) = rotate(angle, reflow: true, body)
#let _halftone(fill, pitch) = tiling(size: (pitch, pitch), circle(radius: pitch / 5, fill: fill))
#let _dashes = (paint: colors.ink, thickness: 0.8pt, dash: "dashed")
#let _tape = place(top + center, dy: -1.4em, rotate(-3deg, rect(width: 22%, height: 1.1em, fill: colors.cover.mix(silver))))

// A strip of black with a torn lower edge.
#let _strip(body, size, fill: colors.ink, ink: white) = layout(room => {
  set par(justify: false, leading: 0.16em)
  let label = block(fill: fill, inset: size * 0.22, text(size: size, fill: ink, _shout(body)))
  let width = measure(label, width: room.width * 0.96).width
  let teeth = calc.ceil(width / 5pt)
  let tear = range(teeth + 1).map(at => (width * at / teeth, size * (0.04 + calc.rem(at * at * 7 + at, 11) / 90)))
  _askew(-2deg, block(width: width + 0.01pt, label + place(bottom, dy: -0.3pt, box(height: 0pt, place(top, polygon(fill: fill, (0pt, 0pt), ..tear, (width, 0pt)))))))
})

#let _slip(angle, size, body) = if body != "" {
  _askew(angle, block(fill: white, stroke: 0.6pt + black, inset: size * 0.55, text(size: size, weight: "bold", fill: black, body)))
}

#let _card-stock(body) = page(
  fill: colors.cover, margin: (x: 10%, y: 7%), header: none, footer: none,
  background: place(bottom, polygon(fill: _halftone(colors.cover_ink, 7pt), (0%, 25%), (100%, 0%), (100%, 60%), (0%, 60%))),
  { set text(hyphenate: false); set par(justify: false); body },
)

// A typewriter neither justifies nor hyphenates.
#let typography(body) = default.typography({
  set text(size: if trim.width <= 7in { 8.5pt } else if book.columns == 2 { 9pt } else { 10pt }, hyphenate: false, ligatures: false, tracking: -0.03em)
  set par(justify: false, leading: 0.6em, spacing: 1.1em)
  set list(marker: strong[\*])
  body
})

#let cover() = _card-stock({
  let longest = calc.max(9, ..book.title.split().map(word => word.clusters().len()))
  // The longest word fits the line, and a long title leaves room for the art.
  let size = trim.width / calc.max(longest, 1.8 * calc.sqrt(book.title.clusters().len()))
  if book.logo != none { pdf.artifact(image(book.logo, height: 0.55in)) }
  _strip(book.title, size * 1.25, fill: colors.cover_ink, ink: colors.cover)
  block(above: 12pt, _slip(1.5deg, trim.width / 28, book.subtitle))
  block(height: 1fr, width: 100%, inset: (x: 7%, y: 20pt), align(center + horizon, if book.cover_art == none {
    rotate(-8deg, ornament(trim.width * 0.6, fill: colors.cover_ink))
  } else {
    rotate(3deg, block(fill: white, stroke: 1.5pt + black, inset: 8pt, pdf.artifact(image(book.cover_art, width: 100%, height: 100%, fit: "contain")) + _tape))
  }))
  _slip(-2deg, 10pt, book.credit)
})

#let back-cover() = _card-stock(align(horizon, pad(x: 8%, _slip(-2deg, 12pt, book.description))))

#let title-page(opening) = {
  block(_shout(book.title, size: 28pt))
  block(above: 10pt, strong(book.subtitle))
  block(above: 12pt, below: 16pt, ornament(1.4in, fill: colors.ink))
  opening
  v(1fr)
  block(width: 100%, stroke: (top: _dashes), inset: (top: 8pt), text(size: 7.5pt, (book.credit, book.licence).filter(line => line != "").join(linebreak())))
}

#let running-head(title, is-left) = block(width: 100%, stroke: (bottom: _dashes), inset: (bottom: 4pt), {
  align(if is-left { left } else { right }, text(size: 7.5pt, capitals(if is-left { book.title } else { title })))
})

#let folio(number, is-left) = align(if is-left { left } else { right }, {
  rotate(if is-left { -5deg } else { 4deg }, box(fill: colors.ink, inset: 3pt, _shout(number, size: 10pt, fill: white)))
})

#let chapter-title(title, number) = block(width: 100%, above: 0pt, below: 14pt, sticky: true, breakable: false, {
  block(width: 100%, fill: _halftone(colors.ink, 3.5pt), inset: (y: 8pt, ..at-end(34pt)), move(dx: -4pt, _strip(title, 25pt)))
  if number != none {
    place(top + end, dx: 3pt, dy: -6pt, rotate(10deg, circle(radius: 15pt, fill: colors.cover, inset: 0pt, align(center + horizon, _shout(str(number), size: 15pt, fill: colors.cover_ink)))))
  }
})

#let chapter-end() = none

#let section-title(title, level) = block(above: 1.7em, below: 0.8em, sticky: true, {
  if level == 2 { _askew(-0.6deg, block(stroke: (bottom: 2pt + colors.ink), inset: (bottom: 3.5pt), _shout(title, size: 1.5em))) }
  else if level == 3 { _shout(title, size: 1.15em) }
  else { underline(strong(title)) }
})

#let stat-block(kind, fields) = {
  set text(size: 0.95em)
  arranged(fields, _shout.with(size: 0.9em), strip: (stroke: (x, _) => if x > 0 { at-start(_dashes) }))
}

#let entry-title(kind, title, stat-block) = block(width: 100%, breakable: false, {
  block(below: 0pt, fill: colors.ink, outset: (left: 0.6pt), inset: 3.5pt, _shout(title, size: 1.25em, fill: white))
  if stat-block != none { block(width: 100%, stroke: 1.2pt + colors.ink, inset: 6pt, stat-block) }
})

#let run-in-name(kind, title) = _shout(size: 1.25em)[#title.]

#let run-in-stats(kind, fields) = {
  highlight(fill: colors.tint, extent: 0.15em, fields.map(field => [#field.label: #field.value]).join[; ] + [.])
}

#let callout(kind, title, body, breakable) = {
  let words = {
    if title != none { block(below: 0.7em, sticky: true, _shout(title, size: 1.15em, fill: colors.accent)) }
    body
  }
  let is-warning = kind in ("warning", "unfinished", "danger")
  let scrap = block.with(width: 100%, inset: 8pt, fill: colors.tint, stroke: if is-warning { 2pt + colors.accent } else { (bottom: 1pt, right: 0.6pt) })
  // What is turned cannot break across pages.
  block(above: 1.6em, below: 1.3em, if kind == "commentary" { block(stroke: at-start(_dashes), inset: (..at-start(8pt), y: 2pt), words) }
    else if breakable { scrap(words) }
    else { rotate(0.6deg, scrap(_tape + words)) })
}

#let table-caption(title) = block(below: 0.5em, width: 100%, sticky: true, align(center, _shout(title, size: 1.25em)))

#let ruled-table(columns, align, head, cells) = {
  show table.cell.where(y: 0): set text(fill: colors.cover_ink) if head != none
  table(
    columns: columns, align: (column, row) => align.at(column) + if row == 0 and head != none { bottom } else { top },
    stroke: 0.6pt + colors.ink, inset: (x: 0.45em, y: 0.5em),
    fill: (_, row) => if row == 0 and head != none { colors.cover },
    ..if head != none { (table.header(..head),) },
    ..with-last-rows-kept(cells, columns.len()),
  )
}
