// The index. Where other pages refer to a term, the one that explains it is in bold.
#import "all-parts.typ" as parts
#import "messages.typ": t
#import "places.typ": widest-page
#import "settings.typ": trim
#import "words.typ": wrappable-title

// Where each label is, as a page number and a location.
#let _found(places) = {
  let found = places.filter(place => place != none).map(place => query(label(place))).flatten()
  found.map(each => (each.location().page(), each.location())).sorted(key: array.first).dedup(key: array.first)
}

// Pages that follow one another make one range.
#let _runs(found, is-bold: false) = {
  let runs = ()
  for (page, target) in found {
    if runs != () and runs.last().last + 1 == page { runs.last().last = page }
    else { runs.push((first: page, last: page, target: target, is-bold: is-bold)) }
  }
  runs
}

#let _folios(main, mentions) = context {
  let count = main.len() + mentions.len()
  let main = _found(main)
  // Until the pages are known, each takes its room, so that the index seldom changes its length.
  if main == () { return ((widest-page,) * count).join(", ") }
  let others = _found(mentions).filter(((page, _)) => main.all(((own, _)) => own != page))
  let runs = _runs(main, is-bold: others != ()) + _runs(others)
  runs.sorted(key: run => run.first).map(run => {
    let pages = str(run.first) + if run.last > run.first { "–" + str(run.last) }
    link(run.target, if run.is-bold { strong(pages) } else { pages })
  }).join[, ]
}

#let index(letters) = columns(calc.max(2, calc.floor(trim.width / 2.2in)), gutter: 14pt, for group in letters {
  let terms = group.terms.filter(term => term.to != none and term.name != "")
  if terms != () { parts.index-letter(group.letter) }
  for term in terms {
    let folios = _folios((term.to, ..term.also), term.mentions)
    if term.see != none { folios = [#emph(t("print-index-see", name: emph(term.see))),~#folios] }
    let line = parts.index-line(wrappable-title(term.name), wrappable-title(term.note), folios)
    let topics = term.topics.filter(topic => topic.to != none)
    if topics == () { line } else { block(sticky: true, spacing: 0.38em, line) }
    for topic in topics { parts.index-topic(wrappable-title(topic.name), _folios((topic.to,), ())) }
  }
})
