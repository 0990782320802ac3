// The order of what stands between the covers.
#import "all-parts.typ" as parts
#import "contents.typ": contents, listed
#import "figures.typ": across-columns, headpiece
#import "fitting.typ": fitted
#import "index.typ": index
#import "messages.typ": t
#import "pages.typ": fit-to-bind, is-bound
#import "places.typ": labelled
#import "prose.typ": entry, is-slight, prose, section, with-firm-end
#import "settings.typ": book, odd-page, trim
#import "words.typ": is-a, wrappable-title

#let data = json("/data.json")
#let runs-on = book.chapters == "run-on"
#let fresh-page() = if book.chapters == "odd-page" { odd-page() } else { pagebreak(weak: true) }

// Whatever followed such a chapter or entry would stand alone on a new page.
#let ends-its-page(each) = {
  let last = (none, ..each.c, ..each.at("floats", default: ())).last()
  is-a(last, "pagebreak", "columnbreak") or is-a(last, "image") and last.placement == "page"
}

#let opening(title, place, number: none, picture: none) = {
  [#metadata(title)<chapter>]
  if picture != none { headpiece(picture) }
  show heading: it => parts.chapter-title(wrappable-title(title), number)
  labelled(heading(bookmarked: true, title), place)
}

// A chapter's own text, or a page or an entry in it. One that `is-last` closes the chapter.
#let set-page(each, is-last) = {
  // A page that is not translated keeps the hyphenation and direction of its own language.
  set text(lang: each.language, dir: auto) if "language" in each
  let picture = each.at("picture", default: none)
  if each.t == "entry" { entry(each, prose) + prose(each.at("floats", default: ()), is-top: true) } else {
    if each.level == 1 {
      let title = opening(each.title, each.label, number: each.number, picture: picture)
      if runs-on or book.columns == 1 { title } else { across-columns(top, title) }
    } else {
      section(wrappable-title(each.title), each.level, each.level, each.label)
      if picture != none { headpiece(picture) }
    }
    prose(if is-last { with-firm-end(each.c) } else { each.c }, is-top: true)
  }
}

#page(footer: none, {
  // The book's title heads the PDF's outline, as a screen reader expects.
  place({ show heading: none; heading(outlined: false, book.title) })
  parts.title-page([#prose(data.opening)])
})

#if data.pages != () {
  if is-bound { odd-page() }
  opening(t("contents"), none)
  let back = if data.index != () { ((level: 1, title: t("index"), label: "index"),) }
  if data.sheet != none { back += ((level: 1, title: data.sheet.title, label: "sheet"),) }
  contents(listed(data.pages) + back, parts.chapter-title(t("contents"), none))
  fresh-page()
}

#{
  set page(columns: book.columns)
  set columns(gutter: trim.width / 30)
  let count = data.pages.len()
  let starts = () + for (at, each) in data.pages.enumerate() { if at == 0 or each.level == 1 { (at,) } }
  for (start, end) in starts.zip((..starts, count).slice(1)) {
    if start > 0 { parts.chapter-break() }
    fitted(start, for at in range(start, end) {
      // The last two entries of a chapter stay together, if they are slight.
      set block(sticky: true) if end - at == 2 and data.pages.slice(at, end).all(is-slight)
      set-page(data.pages.at(at), at + 1 == end)
    })
    if not runs-on and not ends-its-page(data.pages.at(end - 1)) { parts.chapter-end() }
  }
}

#if data.index != () {
  fresh-page()
  opening(t("index"), "index")
  index(data.index)
}

#if data.sheet != none {
  page(header: none, footer: none, margin: fit-to-bind(0.42in), {
    show heading: none
    labelled(heading(data.sheet.title), "sheet")
    parts.blank-sheet(data.sheet.title, data.sheet.steps)
  })
}
