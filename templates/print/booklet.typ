// The order of a booklet. Its look is in parts.typ.
#import "all-parts.typ" as parts
#import "prose.typ": entry, labelled, page-of, plain-headings, prose
#import "settings.typ": bleed, book, trim

#let data = json("/data.json")
#let is-left() = calc.even(here().page())

#set document(title: book.title, description: book.description, date: none)
#set page(
  ..trim, bleed: bleed,
  margin: (inside: 0.68in, outside: 0.52in, top: 0.68in, bottom: 0.66in),
  header: context {
    let begun = query(heading.where(level: 1)).filter(chapter => chapter.location().page() <= here().page())
    if begun != () and begun.last().location().page() < here().page() { parts.running-head(begun.last().body, is-left()) }
  },
  footer: context parts.folio(str(here().page()), is-left()),
)
#show: parts.typography
#show: plain-headings

#let chapter(title, number: none, place: none, outlined: true) = {
  pagebreak(weak: true)
  show heading: it => parts.chapter-title(it.body, number)
  labelled(heading(outlined: outlined, bookmarked: true, title), place)
}

#parts.cover()
#page(footer: none, parts.title-page([#prose(data.opening)]))

#chapter("Contents", outlined: false)
#context {
  let listed = query(heading.where(outlined: true)).filter(found => found.level <= 2)
  let lines = listed.map(found => link(found.location(), parts.contents-line(found.level, found.body, str(found.location().page()))))
  if listed.len() > 32 { columns(2, gutter: 16pt, lines.join()) } else { lines.join() }
}

#for each in data.pages {
  if each.t == "entry" { entry(each, prose) } else {
    if each.level == 1 { chapter(each.title, number: each.number, place: each.label) } else {
      labelled(heading(level: each.level, each.title), each.label)
    }
    prose(each.c)
  }
}

#if data.index != () {
  chapter("Index")
  columns(if trim.width > 7in { 4 } else { 3 }, gutter: 10pt, for group in data.index {
    parts.index-letter(group.letter)
    for term in group.terms.filter(term => term.to != none) {
      parts.index-line(term.name, term.note, link(label(term.to), page-of(term.to)))
    }
  })
}

#if data.sheet != none {
  page(header: none, footer: none, margin: 0.42in, {
    show heading: none
    heading(data.sheet.title)
    parts.blank-sheet(data.sheet.title, data.sheet.steps)
  })
}

#parts.back-cover()
