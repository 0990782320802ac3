#import "parts.typ" as default
#import "messages.typ": t
#import "rows.typ": with-last-rows-kept
#import "settings.typ": at-start, book, colors, faint, fonts, ornament, trim
#import "stats.typ": arranged

// The same cloth and foil as in skin.css.
#let (_, _chroma, _hue, ..) = oklch(colors.accent).components()
#let _cloth = rgb(oklch(29%, calc.min(_chroma, 0.075), _hue))
#let (_foil, _gilt) = (rgb("#e8cf94"), rgb("#b3924a"))

#let _title(body, fill: colors.accent, ..rest) = text(font: fonts.heading, weight: "bold", fill: fill, hyphenate: false, ..rest, body)
#let _framed(body, ..rest) = block(width: 100%, stroke: 1pt + _gilt, inset: 2.5pt, ..rest, body)
#let _board(body) = page(fill: _cloth, margin: 6%, header: none, footer: none, {
  set text(fill: _foil, hyphenate: false)
  set par(justify: false)
  _framed(height: 100%, block(width: 100%, height: 100%, stroke: 0.4pt + _gilt, inset: (x: 7%, y: 7%), align(center, body)))
})

#let typography(body) = default.typography({
  set text(size: if trim.width <= 7in { 10pt } else if book.columns == 2 { 10.5pt } else { 11.5pt })
  set par(leading: 0.56em)
  body
})

#let cover() = _board({
  let longest = calc.max(9, ..book.title.split().map(word => word.clusters().len()))
  // The longest word fits the line, and a long title leaves room for the art.
  let size = trim.width / calc.max(longest, 1.8 * calc.sqrt(book.title.clusters().len()))
  if book.logo != none { pdf.artifact(image(book.logo, height: 0.55in)) }
  _title(fill: _foil, size: size * 0.9, par(leading: 0.36em, book.title))
  block(above: 18pt, text(size: trim.width / 25, emph(book.subtitle)))
  block(height: 1fr, inset: (x: 6%, y: 20pt), align(horizon, if book.cover_art == none { ornament(trim.width / 2, fill: colors.cover) } else {
    let arch = (top: trim.width)
    _framed(height: 100%, radius: arch, inset: 4pt, block(height: 100%, fill: colors.cover, radius: arch, inset: 14pt, {
      pdf.artifact(image(book.cover_art, width: 100%, height: 100%, fit: "contain"))
    }))
  }))
  block(text(size: 12pt, book.credit))
})

#let back-cover() = _board(align(horizon, {
  ornament(2in, fill: _gilt)
  block(above: 16pt, text(size: 14pt, emph(book.description)))
}))

#let spine(room) = block(width: 100%, height: 100%, fill: _cloth, inset: (x: 1in), if room != none {
  let size = calc.min(20pt, room, (trim.height - 2in) / calc.max(1, book.title.clusters().len()) * 1.2)
  align(center + horizon, _title(book.title, size: size, fill: _foil))
})

#let title-page(opening) = {
  align(center, {
    set par(justify: false)
    v(0.4in)
    block(_title(book.title, size: 24pt))
    block(text(size: 13pt, emph(book.subtitle)))
    block(above: 14pt, below: 22pt, ornament(1.6in, fill: _gilt))
  })
  opening
  v(1fr)
  align(center, text(size: 9pt, fill: faint, par(justify: false, (book.credit, book.licence).filter(line => line != "").join(linebreak()))))
}

#let contents-line(level, title, folio) = text(size: 0.88em, default.contents-line(level, title, folio))

#let running-head(title, is-left) = align(center, _title(if is-left { book.title } else { title }, size: 7.5pt, fill: faint, tracking: 0.08em))

#let folio(number, is-left) = {
  let rule = line(length: 18pt, stroke: 0.5pt + _gilt)
  align(center + top, grid(columns: 3, gutter: 6pt, align: horizon, rule, _title(number, size: 9pt), rule))
}

#let chapter-title(title, number) = block(width: 100%, below: 16pt, sticky: true, breakable: false, fill: _cloth, inset: 4pt, {
  set par(justify: false, leading: 0.4em)
  block(width: 100%, stroke: 0.5pt + _gilt, inset: (x: 10pt, y: 12pt), align(center, {
    if number != none {
      block(below: 9pt, _title(t("print-chapter", number: [#number]), size: 8.5pt, fill: _foil, tracking: 0.14em))
    }
    block(_title(title, size: 20pt, fill: _foil))
    block(above: 8pt, ornament(1.2in, fill: _gilt))
  }))
})

#let section-title(title, level) = if level > 3 { default.section-title(title, level) } else {
  set par(justify: false)
  let ruled = if level == 2 { (stroke: (bottom: 0.5pt + _gilt), inset: (bottom: 0.35em)) } else { (:) }
  block(width: 100%, above: 1.6em, below: 0.7em, sticky: true, ..ruled, if level == 2 { _title(title, size: 1.15em) } else { _title(title, size: 0.95em, fill: colors.ink) })
}

#let stat-block(kind, fields) = {
  set text(size: 0.92em)
  arranged(fields, _title.with(size: 0.76em), strip: (stroke: (x, _) => if x > 0 { at-start(0.4pt + _gilt) }))
}

#let entry-title(kind, title, stat-block) = block(width: 100%, breakable: false, {
  block(below: 0.5em, par(justify: false, _title(title, size: 1.08em)))
  if stat-block != none { block(width: 100%, fill: colors.tint, stroke: (y: 0.7pt + _gilt), inset: 0.5em, stat-block) }
})

#let run-in-name(kind, title) = _title(size: 0.92em)[#title.#h(0.2em)]

#let callout(kind, title, body, breakable) = if kind == "commentary" { default.callout(kind, title, emph(body), breakable) } else {
  let edge = if kind in ("warning", "unfinished", "danger") { 1pt + colors.accent }
  _framed(above: 1.1em, below: 1.1em, breakable: breakable, fill: colors.tint, stroke: edge, block(width: 100%, stroke: 0.5pt + _gilt, inset: 8pt, {
    set text(size: 0.94em)
    if title != none { block(width: 100%, below: 0.65em, sticky: true, align(center, _title(title))) }
    body
  }))
}

#let table-caption(title) = block(below: 0.55em, width: 100%, sticky: true, align(center, _title(title)))

#let ruled-table(columns, align, head, cells) = {
  show table.cell.where(y: 0): set text(fill: _foil) if head != none
  table(
    columns: columns, align: (column, row) => align.at(column) + if row == 0 and head != none { bottom } else { top },
    stroke: none, inset: 0.45em,
    fill: (_, row) => if row == 0 and head != none { _cloth } else if calc.even(row) { colors.tint },
    ..if head != none { (table.header(..head),) },
    ..with-last-rows-kept(cells, columns.len()),
    table.hline(stroke: 1pt + _gilt),
  )
}
