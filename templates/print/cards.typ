// One small page for each card, so that long text flows on to another. card-sheets.typ lays them out.
#import "all-parts.typ" as parts
#import "prose.typ": field-tables, plain-headings, prose, stat-block
#import "settings.typ": card

#show: parts.typography
#set text(size: 7.2pt)
#set par(justify: false, leading: 0.45em, spacing: 0.75em)
#show: plain-headings
#for (number, entry) in json("/data.json").enumerate() {
  let start = label("card-" + str(number))
  let header = context parts.card-title(entry.title, query(start).any(found => found.location().page() < here().page()))
  page(..card, margin: (x: 0.14in, top: 0.43in, bottom: 0.14in), header-ascent: 6pt, header: header, {
    [#metadata(none)#start]
    let stats = stat-block(entry, prose)
    if stats != none { block(width: 100%, stroke: (bottom: 0.4pt), inset: (bottom: 5pt), stats) }
    prose(entry.c)
    field-tables(entry, prose)
  })
}
