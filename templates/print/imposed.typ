// Two pages a side, meeting at the fold. Print on both sides, turning on the short edge.
#import "settings.typ": bleed, book, sheet, trim

#let factor = calc.min(1, sheet.height / 2 / trim.width, sheet.width / trim.height)
#let (width, height, spill) = (trim.width, trim.height, bleed).map(length => length * factor)
#let (fold, top-edge) = (sheet.height / 2, (sheet.width - height) / 2)

// A page keeps its bleed on three sides. At the fold it would cover the facing page.
#let leaf(number, is-left) = place(dx: if is-left { fold - width - spill } else { fold }, dy: top-edge - spill, {
  let whole = image("/pages.pdf", page: number, width: width + 2 * spill, height: height + 2 * spill)
  let shift = if is-left { 0pt } else { -spill }
  block(width: width + spill, height: height + 2 * spill, clip: true, place(dx: shift, whole))
})

// These fall off a sheet that needs no trimming.
#let cut-marks = for (x, outward) in ((fold - width, -1), (fold + width, 1)) {
  for (y, downward) in ((top-edge, -1), (top-edge + height, 1)) {
    let (near, far) = (spill + 3pt, spill + 15pt)
    place(line(start: (x + outward * near, y), end: (x + outward * far, y), stroke: 0.4pt))
    place(line(start: (x, y + downward * near), end: (x, y + downward * far), stroke: 0.4pt))
  }
}

#set document(title: book.title, date: none)
#set page(width: sheet.height, height: sheet.width, margin: 0pt)
#for side in json("/data.json").sides {
  page({
    for (number, is-left) in side.zip((true, false)) { if number != none { leaf(number, is-left) } }
    cut-marks
  })
}
