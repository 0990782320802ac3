// A character sheet to fill in by hand: lines for words, boxes for numbers, circles to tick and panels for lists.
#import "settings.typ": at-start, book, capitals, colors, faint, fonts, ornament, trim

// Everything is in proportion to this, which is as deep as a line of handwriting.
#let _line = calc.min(22pt, trim.height / 40)
#let _gap = _line / 4
#let (_pen, _hair) = (0.8pt + colors.ink, 0.35pt + faint.lighten(35%))

#let _title(words, ..rest) = text(font: fonts.heading, weight: "bold", tracking: 0.05em, ..rest, capitals(words))
#let _label(words) = text(size: _line * 0.42, words)
#let _has(field, key) = field.at(key, default: false)
#let _parts(field) = field.at("parts", default: field.label.split(" / "))
#let _is-number(field) = field.size != "lines" and field.at("is_number", default: field.size == "box")

// Shares fields out evenly over rows of at most `most`.
#let _rows(fields, most) = {
  let count = calc.ceil(fields.len() / most)
  let start(row) = calc.quo(row * fields.len(), count)
  range(count).map(row => fields.slice(start(row), start(row + 1)))
}

#let _heading(title) = grid(
  columns: (auto, 1fr), column-gutter: _gap, align: horizon,
  _title(title, size: _line * 0.48, fill: colors.accent), line(length: 100%, stroke: 0.6pt + colors.accent),
)

#let _tick(words) = box[#box(baseline: 12%, circle(radius: _line * 0.2, stroke: 0.6pt + colors.ink))~#_label(words)]

// A label, and a rule to write on or the choices to tick.
#let _words(field) = block(height: _line, width: 100%, align(bottom, {
  let choices = field.at("choices", default: ())
  if field.size == "tick" { _tick(strong(field.label)) }
  else if choices != () { (strong(_label(field.label)), ..choices.map(_tick)).join(h(_gap * 1.3)) }
  else {
    let blank(part) = (strong(_label(part)), line(length: 100%, stroke: _hair))
    grid(columns: (auto, 1fr) * _parts(field).len(), column-gutter: _gap, .._parts(field).map(blank).flatten())
  }
}))

// The width that such a field needs. A sentence of the player's own gets a whole line.
#let _words-width(field, whole) = {
  let choices = field.at("choices", default: ())
  let blank = if field.size == "tick" { 1.2 * _line }
    else if choices != () { choices.map(choice => measure(_tick(choice)).width + _gap * 1.3).sum() }
    else if _has(field, "is_sentence") { whole }
    else if _is-number(field) { 2.5 * _line }
    else { 5 * _line * _parts(field).len() }
  calc.min(whole, measure(strong(_label(field.label))).width + blank + 2 * _gap)
}

// Fills each row before it starts another.
#let _packed(fields, most, span) = {
  let rows = ()
  for field in fields {
    if rows != () and rows.last().map(span).sum() + span(field) <= most { rows.last().push(field) } else { rows.push((field,)) }
  }
  rows
}

// A box under its label. The further values of a box, such as a bonus or a maximum, share its foot.
#let _number(field, height) = {
  let (main, ..others) = _parts(field)
  let is-counter = _has(field, "is_counter")
  let (head, foot) = (_line * 0.68, _line * 0.92)
  let radius = if is-counter { _gap } else { (top: _gap / 2, bottom: _line * 0.62) }
  let name = layout(room => {
    let words = strong(_label(main))
    let width = measure(words).width + 0.1pt
    scale(calc.min(1, (room.width - 3pt) / width) * 100%, reflow: true, box(width: width, words))
  })
  let small(part) = pad(top: 1.5pt, text(size: _line * 0.32, fill: faint, part))
  block(width: 100%, height: height, radius: radius, stroke: _pen, clip: true, {
    block(width: 100%, height: head, fill: colors.tint, stroke: (bottom: _hair), align(center + horizon, name))
    if others != () {
      place(bottom, grid(
        columns: (1fr,) * others.len(), rows: foot, align: center + top,
        stroke: (x, _) => (top: _hair) + if x > 0 { at-start(_hair) }, ..others.map(small),
      ))
    }
  })
}

// A step's words on their lines, and then its numbers in their boxes.
#let _step(step, width, is-first) = {
  let fields = step.fields.filter(field => field.size != "lines")
  let numbers = fields.filter(_is-number)
  // A lone number looks lost in a box, and may well be a word.
  if numbers.len() < 2 { numbers = () }
  let words = fields.filter(field => field not in numbers)
  let span(field) = _words-width(field, width).pt()
  let lines = _packed(words, width.pt(), span).map(row => {
    grid(columns: row.map(field => span(field) * 1fr), column-gutter: 2 * _gap, ..row.map(_words))
  })
  let boxes = _rows(numbers, calc.max(1, calc.floor(width / (_line * 2.9)))).map(row => {
    let height = _line * if row.any(field => _parts(field).len() > 1) { 2.75 } else { 2 }
    let widths = (calc.min(_line * 7, (width - _gap * (row.len() - 1)) / row.len()),) * row.len()
    pad(top: _gap, align(center, grid(columns: widths, column-gutter: _gap, ..row.map(field => _number(field, height)))))
  })
  if fields == () { return }
  // The character's name needs no heading.
  let heading = if not (is-first and _has(fields.first(), "is_sentence")) { (_heading(step.title),) }
  block(breakable: false, above: if heading == none { _gap } else { 2.2 * _gap }, below: 0pt, stack(..heading, ..lines, ..boxes))
}

#let _panel(field, height) = block(width: 100%, height: height, stroke: _pen, radius: _gap, clip: true, {
  let head = _line * 0.8
  let name = _title(field.label, size: _line * 0.38, tracking: 0.02em, fill: colors.accent)
  block(width: 100%, height: head, fill: colors.tint, inset: (x: _gap), align(horizon, name))
  let count = calc.max(1, calc.floor((height - head) / (_line * 0.85)))
  for at in range(1, count) {
    place(top + left, dx: _gap, dy: head + (height - head) * at / count, line(length: 100% - 2 * _gap, stroke: _hair))
  }
})

#let _panels(rows, height) = {
  let each = (height - _gap * (rows.len() - 1)) / rows.len()
  let set-row(row) = grid(columns: (1fr,) * row.len(), column-gutter: _gap, ..row.map(field => _panel(field, each)))
  stack(spacing: _gap, ..rows.map(set-row))
}

#let drawn-sheet(title, steps) = layout(room => {
  set par(justify: false, leading: 0.25em)
  set text(hyphenate: false, tracking: 0pt)
  set block(spacing: 0pt)
  let upper = {
    block(width: 100%, fill: colors.cover, radius: _gap, inset: (x: 2 * _gap, y: 1.7 * _gap), {
      set text(fill: colors.cover_ink)
      grid(
        columns: (1fr, auto), column-gutter: 1em, align: (horizon, end + horizon),
        _title(book.title, size: _line * 0.78), _title(title, size: _line * 0.46),
      )
    })
    for (at, step) in steps.enumerate() { _step(step, room.width, at == 0) }
  }
  upper
  let lists = steps.map(step => step.fields).flatten().filter(field => field.size == "lines")
  // The lists take the rest of the page. Those that would have too few lines go overleaf.
  let spare = room.height - measure(block(width: room.width, upper)).height - 2 * _gap - 1pt
  let fitting(depth) = calc.max(0, calc.floor(spare / (depth * _line)))
  let here = if lists.len() <= 2 * fitting(5) { _rows(lists, 2) }
    else if lists.len() <= 3 * fitting(3) { _rows(lists, 3) }
    else { _rows(lists.slice(0, 2 * fitting(3.5)), 2) }
  if here != () { block(above: 2 * _gap, breakable: false, _panels(here, spare)) }
  for rows in _rows(lists.slice(here.flatten().len()), 2).chunks(5) {
    block(breakable: false, _panels(rows, room.height - 1pt))
  }
})
