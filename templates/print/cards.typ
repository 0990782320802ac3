// One small page for each card, so that long text flows on to another. card-sheets.typ lays them out.
#import "all-parts.typ" as parts
#import "figures.typ": drawn
#import "prose.typ": plain-headings, prose, script, stat-block, with-field-tables
#import "settings.typ": card, faint

#let (edge, top) = (0.15in, 0.44in)
#let room = (width: card.width - 2 * edge, height: card.height - top - edge)
// A card takes the first of these sizes at which it needs no second card.
#let sizes = (8.5pt, 7.5pt, 6.8pt)

#let face(entry, size) = {
  set text(size: size)
  show: plain-headings
  if entry.at("picture", default: none) != none {
    let width = calc.min(room.width, room.height * 0.3 * entry.picture.ratio)
    block(width: 100%, below: 0.7em, align(center, drawn(entry.picture, width: width)))
  }
  let stats = stat-block(entry, prose)
  if stats != none { block(width: 100%, below: 0.8em, stroke: (bottom: 0.4pt + faint), inset: (bottom: 0.7em), stats) }
  prose(with-field-tables(entry))
}

#show: script
#show: parts.typography
#set text(hyphenate: false)
#set par(justify: false, leading: 0.48em, spacing: 0.95em)
#for (number, entry) in json("/data.json").enumerate() {
  let start = label("card-" + str(number))
  let is-continued() = query(start).any(found => found.location().page() < here().page())
  let header = context parts.card-title(entry.title, is-continued())
  page(..card, margin: (top: top, rest: edge), header-ascent: 6pt, header: header, {
    [#metadata(none)#start]
    context {
      let fitting = sizes.find(size => measure(width: room.width, face(entry, size)).height <= room.height)
      face(entry, if fitting == none { sizes.at(1) } else { fitting })
    }
  })
}
