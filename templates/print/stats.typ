// How the fields of a stat block are arranged. The parts say what they look like.

// Fewer numbers in a row than this are set like any other field. After other fields it takes one more.
#let _least-numbers = 3
// A field of more letters than this, with its label, takes a whole line.
#let _half-line = 30

#let _is-number(field) = field.at("is_number", default: false)

// Runs of numbers and runs of other fields, in their order.
#let _runs(fields) = {
  let runs = ()
  for field in fields {
    if runs != () and _is-number(runs.last().last()) == _is-number(field) { runs.last().push(field) }
    else { runs.push((field,)) }
  }
  let merged = ()
  for run in runs {
    let is-strip = run.len() >= _least-numbers + int(merged != ()) and _is-number(run.first())
    if is-strip or merged == () or merged.last().is-strip { merged.push((is-strip: is-strip, fields: run)) }
    else { merged.last().fields += run }
  }
  merged
}

// Numbers side by side, each under its label, in as few rows as the longest word allows.
#let _strip(fields, label, look) = layout(room => {
  let words = fields.map(field => field.label.split()).flatten().join("\n", default: "")
  let widest = calc.max(measure(label(words)).width, ..fields.map(field => measure(strong(field.value)).width))
  let across = calc.floor(calc.clamp(room.width / (widest + 0.4 * text.size), 1, fields.len()))
  let across = calc.ceil(fields.len() / calc.ceil(fields.len() / across))
  set par(leading: 0.3em)
  stack(..fields.chunks(across).map(row => grid(
    columns: (1fr,) * row.len(), align: center + bottom,
    inset: (_, y) => if y == 0 { (top: 0.45em, bottom: 0.2em) } else { (top: 0.2em, bottom: 0.5em) },
    ..look, ..row.map(field => label(field.label)), ..row.map(field => strong(field.value)),
  )))
})

// Each label before its value. Two short fields share a line.
#let _lines(fields, label) = {
  let is-short(field) = field != none and field.label.len() + field.at("length", default: 99) <= _half-line
  // A value may hold a list or several paragraphs, which a call of `par` would drop.
  set par(hanging-indent: 1em)
  let line(field) = [#label(field.label)#h(0.45em, weak: true)#field.value#parbreak()]
  let at = 0
  while at < fields.len() {
    let (field, next) = (fields.at(at), fields.at(at + 1, default: none))
    if is-short(field) and is-short(next) {
      grid(columns: (1fr, 1fr), column-gutter: 0.6em, line(field), line(next))
      at += 2
    } else {
      line(field)
      at += 1
    }
  }
}

// `label` styles the label of a field, and `strip` holds arguments for the grid of numbers.
#let arranged(fields, label, strip: (:)) = {
  set par(justify: false, leading: 0.45em, spacing: 0.55em)
  set text(hyphenate: false)
  for run in _runs(fields) {
    if run.is-strip { _strip(run.fields, label, strip) } else { _lines(run.fields, label) }
  }
}
