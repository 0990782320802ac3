// The book's settings, as Typst values.
#let book = json("/settings.json")
#let colors = book.colors.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let fonts = book.fonts
#let (trim, sheet) = (book.trim, book.sheet).map(((width, height)) => (width: width * 1pt, height: height * 1pt))
#let bleed = book.bleed * 1pt
#let card = (width: 2.5in, height: 3.5in)
#let faint = color.mix((colors.ink, 74%), (white, 26%), space: rgb)

// The ornament is a one-colour SVG, which takes the colour given.
#let ornament(width, fill: colors.accent) = if book.ornament != none {
  let source = book.ornament
  if source.ends-with(".svg") and read(source).match(regex("<svg[^>]*\\sfill=")) == none {
    source = bytes(read(source).replace("<svg ", "<svg fill=\"" + fill.to-hex() + "\" ", count: 1))
  }
  pdf.artifact(image(source, width: width, height: width / 6, fit: "contain"))
}
