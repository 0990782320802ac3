// The cover as one sheet: back, spine and front.
#import "all-parts.typ" as parts
#import "prose.typ": script
#import "settings.typ": bleed, book, trim

#let data = json("/data.json")
#let spine = data.spine * 1pt
#let height = trim.height + 2 * bleed
// A fold may wander by an eighth of an inch, so lettering keeps that far from each.
#let lettering = spine - 0.25in

// A cover keeps its bleed on three sides, and meets the spine on the fourth.
#let side(number, is-left) = block(width: trim.width + bleed, height: height, clip: true, {
  let whole = image("/pages.pdf", page: number, width: trim.width + 2 * bleed, height: height)
  place(left, dx: if is-left { 0pt } else { -bleed }, whole)
})

#let (on-left, on-right) = if book.right_to_left { (1, data.back) } else { (data.back, 1) }

#set document(title: book.title, date: none)
#set page(width: 2 * trim.width + spine, height: trim.height, bleed: bleed, margin: 0pt, background: {
  place(top + left, side(on-left, true))
  place(top + right, side(on-right, false))
  // The spine laps the covers by a hair, so that no paper shows at the joins.
  if spine > 0pt {
    place(center + horizon, rotate(90deg, reflow: true, block(width: height, height: spine + 0.4pt, {
      script(parts.typography(parts.spine(if lettering >= 5pt { lettering })))
    })))
  }
})
