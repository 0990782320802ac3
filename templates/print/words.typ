// What can be told about prose without laying it out, which is the slow part of typesetting.

#let is-a(node, ..types) = type(node) == dictionary and node.t in types.pos()

// The text of nodes, without its styles.
#let plain(nodes) = "" + for node in nodes {
  if type(node) == str { node }
  else if "c" in node { plain(node.c) + if node.t in ("break", "paragraph") { " " } }
  else if "items" in node { plain(node.items.flatten()) }
  else { node.at("text", default: "") }
}

// About how many letters would fill the room that nodes take. A table or a picture may fill a page.
#let bulk(nodes) = {
  let (letters, line) = (0, 45)
  for node in nodes {
    letters += if type(node) == str { node.len() }
    else if node.t in ("table", "image", "odds", "entry", "pagebreak", "columnbreak") { 4000 }
    else if node.t == "set" { 0 }
    else if node.t == "code" { node.text.len() + line * node.text.matches("\n").len() }
    else if node.t == "stats" { line + node.fields.map(field => field.label.len() + bulk(field.c)).sum() }
    else if node.t == "list" { bulk(node.items.flatten()) + line * node.items.len() }
    else { bulk(node.c) + if node.t in ("strong", "emph", "reference", "link") { 0 } else { line } }
  }
  letters
}

// Lets a word that could overrun its line, such as a URL, break after every few letters.
#let _wrapping(pattern) = words => words.replace(pattern, word => {
  word.text.clusters().chunks(6).map(array.join).join(sym.zws)
})
#let wrappable = _wrapping(regex("[^ \n]{30,}"))
#let wrappable-title = _wrapping(regex("\S{18,}"))
