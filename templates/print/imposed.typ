// Two pages a side, meeting at the fold. Print on both sides, turning on the short edge.
#import "settings.typ": book, sheet, trim

#let factor = calc.min(1, sheet.height / 2 / trim.width, sheet.width / trim.height)
#let (width, height) = (trim.width * factor, trim.height * factor)
#let leaf(number) = box(width: width, height: height, if number != none { image("/pages.pdf", page: number, width: width, height: height) })

#set document(title: book.title, date: none)
#set page(width: sheet.height, height: sheet.width, margin: 0pt)
#for side in json("/data.json").sides {
  pagebreak(weak: true)
  place(center + horizon, stack(dir: ltr, ..side.map(leaf)))
}
