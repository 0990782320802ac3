// Cards edge to edge, with cut marks.
#import "settings.typ": book, card, sheet

#let count = json("/data.json").count
#let fitting(paper, size) = calc.max(1, calc.floor((paper - 0.4in) / size))
#let (across, down) = (fitting(sheet.width, card.width), fitting(sheet.height, card.height))

// Each corner gets a cross, as most printers cannot reach the edge of the paper. Its outward arms are longer.
#let cut-marks(rows) = for column in range(across + 1) {
  for row in range(rows + 1) {
    let (x, y) = (column * card.width, row * card.height)
    let arm(is-outward) = if is-outward { 14pt } else { 4pt }
    place(line(start: (x - arm(column == 0), y), end: (x + arm(column == across), y), stroke: 0.3pt))
    place(line(start: (x, y - arm(row == 0)), end: (x, y + arm(row == rows)), stroke: 0.3pt))
  }
}

#set document(title: book.title, date: none)
#set page(..sheet, margin: 0pt)
#for numbers in range(1, count + 1).chunks(across * down) {
  page(place(center + horizon, block(width: across * card.width, height: down * card.height, {
    set align(top + left)
    grid(columns: (card.width,) * across, ..numbers.map(number => image("/pages.pdf", page: number, ..card)))
    place(top + left, cut-marks(calc.ceil(numbers.len() / across)))
  })))
}
