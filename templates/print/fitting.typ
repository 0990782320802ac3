// Copy-fitting. A chapter that spills a few lines on to its last page is set a little tighter, to take them back.
#import "settings.typ": book, trim

// How far down its last page a chapter may end and still be tightened.
#let _spill = trim.height * 0.3
// It costs another pass of the whole layout, which a book of more data than this, about 200 pages, is spared.
#let _is-affordable = read("/data.json", encoding: none).len() < 900000

// `id` tells the chapter from the others.
#let fitted(id, body) = if book.chapters == "run-on" or not _is-affordable { body } else {
  let end = label("end-" + str(id))
  context {
    let found = query(end).at(0, default: none)
    // A chapter that was tightened in the last pass stays so, or the passes would never settle.
    let is-tight = found != none and (found.value or {
      let (page, x, y) = found.location().position()
      let is-first-column = book.columns == 1 or (x < trim.width / 3) != book.right_to_left
      page > here().page() and y < _spill and is-first-column
    })
    // A lower top edge closes up every line alike, in tables and boxes too.
    set text(size: 0.97em, top-edge: (measure[X].height / text.size - 0.07) * 1em) if is-tight
    set par(spacing: par.spacing * 0.88) if is-tight
    body
    [#metadata(is-tight)#end]
  }
}
