// The order of a booklet. Its look is in parts.typ.
#import "all-parts.typ" as parts
#import "contents.typ": contents, listed
#import "messages.typ": t
#import "places.typ": labelled, with-page
#import "prose.typ": entry, plain-headings, prose, script
#import "settings.typ": bleed, book, trim
#import "words.typ": wrappable-title

#let data = json("/data.json")
#let is-left() = calc.even(here().page()) != book.right_to_left

// Names the last chapter begun, unless its title stands at the top of this page.
#let running-head = context {
  let page = here().page()
  let begun = query(heading.where(level: 1)).filter(chapter => chapter.location().page() <= page)
  let opens-page(chapter) = chapter.location().page() == page and chapter.location().position().y < trim.height / 8
  if begun != () and not begun.any(opens-page) { parts.running-head(begun.last().body, is-left()) }
}

#let chapter(title, place, number: none) = {
  show heading: it => parts.chapter-title(wrappable-title(title), number)
  labelled(heading(bookmarked: true, title), place)
}

#set document(title: book.title, description: book.description, date: none)
#set page(
  ..trim, bleed: bleed, margin: parts.margins(),
  header: running-head, footer: context parts.folio(str(here().page()), is-left()),
)
#show: script
#show: parts.typography
#show: plain-headings

#parts.cover()
#page(footer: none, parts.title-page([#prose(data.opening)]))

#if data.pages != () {
  chapter(t("contents"), none)
  let back = if data.index != () { ((level: 1, title: t("index"), label: "index"),) }
  if data.sheet != none { back += ((level: 1, title: data.sheet.title, label: "sheet"),) }
  contents(listed(data.pages) + back, parts.chapter-title(t("contents"), none))
  pagebreak(weak: true)
}

#for (at, each) in data.pages.enumerate() {
  // A page that is not translated keeps the hyphenation and direction of its own language.
  set text(lang: each.language, dir: auto) if "language" in each
  if each.t == "entry" { entry(each, prose); continue }
  if each.level > 1 { labelled(heading(level: each.level, wrappable-title(each.title)), each.label) } else {
    if at > 0 { parts.chapter-break() }
    chapter(each.title, each.label, number: each.number)
  }
  prose(each.c)
}

#if data.index != () {
  pagebreak(weak: true)
  chapter(t("index"), "index")
  columns(calc.max(2, calc.floor(trim.width / 1.8in)), gutter: 10pt, for group in data.index {
    parts.index-letter(group.letter)
    let terms = group.terms.filter(term => term.to != none and term.name != "")
    let terms = terms.dedup(key: term => (lower(term.name), term.to))
    for (at, term) in terms.enumerate() {
      // A note is worth its room only where it tells two terms apart.
      let near = terms.slice(calc.max(0, at - 1), calc.min(terms.len(), at + 2))
      let note = if near.filter(other => lower(other.name) == lower(term.name)).len() > 1 { term.note } else { "" }
      let folio = with-page(term.to, (number, _) => number)
      parts.index-line(wrappable-title(term.name), wrappable-title(note), folio)
    }
  })
}

#if data.sheet != none {
  page(header: none, footer: none, margin: 0.42in, {
    show heading: none
    labelled(heading(data.sheet.title), "sheet")
    parts.blank-sheet(data.sheet.title, data.sheet.steps)
  })
}

#parts.back-cover()
