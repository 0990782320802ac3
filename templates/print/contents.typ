// The table of contents. It is made from the data, so that it takes its room before any page number is known.
#import "all-parts.typ" as parts
#import "places.typ": widest-page, with-page
#import "words.typ": is-a, plain, wrappable-title

// A kind with no more entries than this, such as the classes, has each of them listed.
#let few-entries = 10
// A chapter with more sections than this is a list of things, and the index is the place to find them.
#let many-sections = 30

// The `level`, `title` and `label` of each line.
#let listed(pages) = {
  let counts = (:)
  for each in pages.filter(each => each.t == "entry") { counts.insert(each.kind, counts.at(each.kind, default: 0) + 1) }
  for each in pages.filter(each => each.level <= 2) {
    if each.t == "chapter" or counts.at(each.kind) <= few-entries {
      ((level: each.level, title: each.title, label: each.label),)
    }
    let headings = each.c.filter(node => is-a(node, "heading") and node.listed and node.level == 2)
    if headings.len() > many-sections { continue }
    headings.map(node => (level: 2, title: plain(node.c), label: node.label))
  }
}

// One column if that fits under `title`, or else two of even length. Only a long list runs on to more pages.
#let contents(lines, title) = layout(page => {
  let lines = lines.filter(line => line.label != none and line.title != "")
  let set-line(line, number) = parts.contents-line(line.level, wrappable-title(line.title), number)
  let folio(line) = with-page(line.label, (number, slack) => box(h(slack) + number))
  let column(lines) = for line in lines { set-line(line, folio(line)) }
  let height(lines, width) = measure(width: width, for line in lines { set-line(line, widest-page) }).height
  let room = page.height - measure(width: page.width, title + block(height: 1pt)).height - 1pt
  let gutter = 18pt
  if lines.len() <= 45 and height(lines, page.width * 0.8) <= room { return pad(x: 10%, column(lines)) }

  let starts = range(lines.len()).filter(at => lines.at(at).level == 1)
  let middle = starts.sorted(key: at => calc.abs(at - lines.len() / 2)).at(0, default: 0)
  let halves = (lines.slice(0, middle), lines.slice(middle))
  let fit = if lines.len() > 160 { 0 } else {
    room / calc.max(room, ..halves.map(half => height(half, (page.width - gutter) / 2)))
  }
  if fit < 0.78 { return columns(2, gutter: gutter, column(lines)) }
  let both = block(width: page.width / fit, grid(columns: (1fr, 1fr), gutter: gutter, ..halves.map(column)))
  scale(fit * 100%, reflow: true, both)
})
