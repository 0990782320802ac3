// What every page of a booklet has: its size, margins, running head and number.
#import "all-parts.typ" as parts
#import "prose.typ": plain-headings, script
#import "settings.typ": bleed, book, gutter, safe, trim

#let is-bound = book.gutter != none
#let is-left() = calc.even(here().page()) != book.right_to_left

// Margins, widened where a print-on-demand service needs it. `head` is the room for a running head or a folio.
#let fit-to-bind(margins, head: 0pt) = if not is-bound { margins } else {
  let given = if type(margins) == dictionary { margins } else { (rest: margins) }
  let side(whole, least, ..names) = {
    let name = (..names.pos(), "rest").find(name => given.at(name, default: auto) != auto)
    let margin = 0% + 0pt + if name != none { given.at(name) }
    calc.max(least, margin.ratio * whole + margin.length.abs + margin.length.em * 10pt)
  }
  (
    inside: side(trim.width, gutter, "inside", "left", "x"),
    outside: side(trim.width, safe, "outside", "right", "x"),
    top: side(trim.height, safe + head, "top", "y"),
    bottom: side(trim.height, safe + head, "bottom", "y"),
  )
}

#let _is-on-this-page(found) = found.location().page() == here().page()
// A full-page picture has no running head and no number.
#let _has-plate() = query(<plate>).any(_is-on-this-page)

// Names the last chapter begun, unless it opens this page.
#let _running-head = context if not _has-plate() {
  let chapter = query(selector(<chapter>).before(here())).at(-1, default: none)
  let next = query(selector(<chapter>).after(here())).at(0, default: none)
  if next != none and _is-on-this-page(next) { chapter = if next.location().position().y >= trim.height / 7 { next } }
  if chapter != none { parts.running-head(chapter.value, is-left()) }
}

#let _folio = context if not _has-plate() { parts.folio(str(here().page()), is-left()) }

#let on-pages(body) = {
  set document(title: book.title, description: book.description, date: none)
  set page(
    ..trim, bleed: bleed, margin: fit-to-bind(parts.margins(), head: 21pt),
    header: _running-head, footer: _folio,
  )
  set page(header-ascent: 11pt, footer-descent: 8pt) if is-bound
  show: script
  show: parts.typography
  show: plain-headings
  body
}

// A finished cover fills its page, out to the edge of the bleed.
#let _finished(path) = page(header: none, footer: none, background: image(path, width: 100%, height: 100%))[]

#let front-cover() = if book.front_cover == none { parts.cover() } else { _finished(book.front_cover) }
#let back-cover() = if book.back_cover == none { parts.back-cover() } else { _finished(book.back_cover) }
