// Labels, and the page numbers that point to them.
//
// Typst lays a document out again until its page numbers settle. Nothing here may change size when a number
// becomes known, so that the second pass is the last.

#let labelled(element, place) = if place == none { element } else [#element#label(place)]
#let mark(place) = if place != none { labelled(metadata(none), place) }

// The widest page number, guessed from the size of the book. A low guess only costs another pass.
#let widest-page = "0" * calc.max(2, str(calc.quo(read("/data.json", encoding: none).len(), 4500)).len())

// A link to `place` that shows `style(number, slack)`. The slack is the room that a short number leaves unused,
// when it is set as `sample` sets it.
#let with-page(place, style, sample: number => number) = context {
  let found = query(label(place))
  if found == () { return style(widest-page, 0pt) }
  let target = found.first().location()
  let number = str(target.page())
  if number.len() >= widest-page.len() { return link(target, style(number, 0pt)) }
  let slack = measure(sample(widest-page)).width - measure(sample(number)).width
  link(target, style(number, calc.max(0pt, slack)))
}
