// The order of what stands between the covers.
#import "all-parts.typ" as parts
#import "contents.typ": contents, listed
#import "figures.typ": across-columns, headpiece
#import "index.typ": index
#import "messages.typ": t
#import "pages.typ": fit-to-bind, is-bound
#import "places.typ": labelled
#import "prose.typ": entry, prose, section, with-firm-end
#import "settings.typ": book, odd-page, trim
#import "words.typ": wrappable-title

#let data = json("/data.json")
#let runs-on = book.chapters == "run-on"

#let opening(title, place, number: none, picture: none) = {
  [#metadata(title)<chapter>]
  if picture != none { headpiece(picture) }
  show heading: it => parts.chapter-title(wrappable-title(title), number)
  labelled(heading(bookmarked: true, title), place)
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
  if book.chapters == "odd-page" { odd-page() } else { pagebreak(weak: true) }
}

#{
  set page(columns: book.columns)
  set columns(gutter: trim.width / 30)
  for (at, each) in data.pages.enumerate() {
    let is-last = at + 1 == data.pages.len() or data.pages.at(at + 1).level == 1
    let starts-chapter = each.t == "chapter" and each.level == 1
    if starts-chapter and at > 0 { parts.chapter-break() }
    // A page that is not translated keeps the hyphenation and direction of its own language.
    set text(lang: each.language, dir: auto) if "language" in each
    if each.t == "entry" { entry(each, prose) + prose(each.at("floats", default: ()), is-top: true) } else {
      if starts-chapter {
        let title = opening(each.title, each.label, number: each.number, picture: each.at("picture", default: none))
        if runs-on or book.columns == 1 { title } else { across-columns(top, title) }
      } else {
        section(wrappable-title(each.title), each.level, each.level, each.label)
        if each.at("picture", default: none) != none { headpiece(each.picture) }
      }
      prose(if is-last { with-firm-end(each.c) } else { each.c }, is-top: true)
    }
    if is-last and not runs-on { parts.chapter-end() }
  }
}

#if data.index != () {
  pagebreak(weak: true)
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
