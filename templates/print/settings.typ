// The book's settings, as Typst values.
#let book = json("/settings.json")
#let colors = book.colors.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let fonts = book.fonts
#let (trim, sheet) = (book.trim, book.sheet).map(((width, height)) => (width: width * 1pt, height: height * 1pt))
#let bleed = book.bleed * 1pt
// For print on demand: the least inside margin, and how far text keeps from a cut. Each has a little to spare,
// since punctuation hangs into the margin.
#let (gutter, safe) = (if book.gutter != none { book.gutter * 1pt + 0.06in }, 0.56in)
#let card = (width: 2.5in, height: 3.5in)
#let faint = color.mix((colors.ink, 74%), (white, 26%), space: rgb)
#let direction = if book.right_to_left { rtl } else { ltr }

// A stroke or an inset for the side on which lines start, and for that on which they end.
#let at-start(value) = if book.right_to_left { (right: value) } else { (left: value) }
#let at-end(value) = if book.right_to_left { (left: value) } else { (right: value) }

// Words in capitals, unless the theme wants them as typed.
#let capitals(words) = if book.capitals { upper(words) } else { words }

// Goes on to the next odd page. One that is left blank has no running head or number.
#let odd-page() = {
  set page(header: none, footer: none)
  pagebreak(weak: true, to: "odd")
}

// The ornament is a one-colour SVG, which takes the colour given.
#let ornament(width, fill: colors.accent) = if book.ornament != none {
  let source = book.ornament
  if source.ends-with(".svg") and read(source).match(regex("<svg[^>]*\\sfill=")) == none {
    source = bytes(read(source).replace("<svg ", "<svg fill=\"" + fill.to-hex() + "\" ", count: 1))
  }
  pdf.artifact(image(source, width: width, height: width / 6, fit: "contain"))
}
