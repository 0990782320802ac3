// Cards edge to edge, with cut marks in the margin.
#import "settings.typ": book, card, sheet

#let count = json("/data.json").count
#let (across, down) = ((sheet.width - 0.4in) / card.width, (sheet.height - 0.4in) / card.height).map(fit => calc.max(1, calc.floor(fit)))
#let (left-edge, top-edge) = ((sheet.width - across * card.width) / 2, (sheet.height - down * card.height) / 2)
#let cut(x, y, ..direction) = place(dx: x, dy: y, line(length: 12pt, stroke: 0.4pt, ..direction))

#set document(title: book.title, date: none)
#set page(..sheet, margin: 0pt)
#for numbers in range(1, count + 1).chunks(across * down) {
  pagebreak(weak: true)
  for x in range(across + 1).map(at => left-edge + at * card.width) {
    for y in (top-edge - 14pt, sheet.height - top-edge + 2pt) { cut(x, y, angle: 90deg) }
  }
  for y in range(down + 1).map(at => top-edge + at * card.height) {
    for x in (left-edge - 14pt, sheet.width - left-edge + 2pt) { cut(x, y) }
  }
  place(dx: left-edge, dy: top-edge, grid(columns: (card.width,) * across, ..numbers.map(number => image("/pages.pdf", page: number, ..card))))
}
