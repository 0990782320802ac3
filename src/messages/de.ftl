### German, model-translated from en.ftl. No native speaker has reviewed it.

## Every page

tools = Werkzeuge
skip-to-text = Zum Text springen
contents = Inhalt
search = Suche
dice = Würfel
index = Register
screen = SL-Schirm
download-pdf = PDF herunterladen
download-epub = EPUB herunterladen
edit-page = Seite bearbeiten
offline-save = Offline speichern
commentary = Kommentare
dark-pages = Dunkle Seiten
close-contents = Inhalt schließen
gm-edition = SL-Ausgabe, mit Geheimnissen
breadcrumbs = Navigationspfad
pin = Anheften
secret = Geheim
mentioned-in = Erwähnt in
full-size = In voller Größe öffnen
turn-page = Umblättern
previous = Zurück
next = Weiter
dice-tray = Würfelschale
dice-log = Würfe
begin = Anfangen
index-letters = Buchstaben
index-more = Weiter im Register
not-found-search = Suche danach
and-more = und { $count } weitere
also-called = Auch genannt: { $names }
page-moved = Diese Seite heißt jetzt { $link }.
not-found-help = Unter dieser Adresse gibt es keine Seite. Vielleicht wurde sie umbenannt. { $search } oder beginne bei { $home }.
dismiss = Ausblenden
load-failed = Ein Teil der Website wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.
host-busy = Der Server ist ausgelastet. Versuche es später noch einmal.
file-missing = Eine Datei fehlt; vielleicht wurde die Website aktualisiert. Lade die Seite neu.
preview = Vorschau
counter-lower = { $name } senken
counter-raise = { $name } erhöhen
secret-name = { $name } (geheim)
secret-callout = Geheim:
statistics = Spielwerte
statblock-scores = STÄ GES KON INT WEI CHA
statblock-skills = Fertigkeiten
sidebar-all = Alle { $count }…
task-done = Erledigt
not-found = Seite nicht gefunden
decimal-mark = ,

## The titles of callouts that have none

callout-abstract = Überblick
callout-attention = Achtung
callout-bug = Fehler
callout-caution = Vorsicht
callout-commentary = Kommentar
callout-danger = Gefahr
callout-error = Fehler
callout-example = Beispiel
callout-failure = Fehlschlag
callout-help = Hilfe
callout-hint = Hinweis
callout-important = Wichtig
callout-info = Info
callout-note = Anmerkung
callout-question = Frage
callout-quote = Zitat
callout-secret = Geheim
callout-secrets = Geheimnisse
callout-success = Erfolg
callout-summary = Zusammenfassung
callout-tip = Tipp
callout-todo = Zu erledigen
callout-unfinished = Unfertig
callout-warning = Warnung

## A book that extends another

added-name = { $name } (neu)
changed-name = { $name } (geändert)
page-added = Neu: nicht in „{ $base }“
page-changed = Geändert gegenüber „{ $base }“
changes-title = Was sich geändert hat
changes-opening = Dieses Buch baut auf „{ $base }“ auf. Hier stehen alle Unterschiede.
changes-none = Dieses Buch baut auf „{ $base }“ auf und weicht noch nicht davon ab.
changes-changed = Geändert
changes-added = Hinzugefügt
changes-removed = Entfernt
changes-before = Vorher
changes-after = Jetzt
languages = Sprachen
page-untranslated = Diese Seite ist noch nicht übersetzt

## Lists

list-name = Name
list-any = Alle
list-name-or-filter = Ein Name oder { $example }
table-more-columns = Weitere Spalten
list-earlier = Vorige Zeilen
list-more = Weitere Zeilen
list-download = Als CSV herunterladen
list-heading = { $title } im Überblick
list-count = { $count } insgesamt
list-show-all = Alle zeigen
list-count-filtered = { $count } von { $total }

## Dice

die = Würfel
odds-exactly = Genau
odds-at-least = Mindestens
odds-at-most = Höchstens
total = Summe
roll = Würfeln
odds-of = Chancen bei { $dice }
odds-mean = Mittelwert { $mean }
dice-none-at = Bei { $scale } { $count } gibt es nichts zu würfeln.
dice-label-at = { $label }, { $scale } { $count }
table = Tabelle
dice-table-label = { $table } ({ $dice })
dice-natural = bei einer natürlichen { $natural }
dice-no-row = Keine Zeile hat diese Zahl.
dice-again = Nochmal
dice-straight = Augensumme
dice-close-tray = Würfelschale schließen
dice-count = { $count } Würfel
dice-dropped = gestrichen
dice-raised = angehoben von { $total }
dice-pin = Dieses Ergebnis anheften

## Search

search-chapters = Kapitel
search-placeholder = Name, Regel oder Würfel
close = Schließen
search-results = Ergebnisse
search-example-words = zwei Wörter
search-help-words = Ein Name, auch halb getippt, oder Wörter aus einer Regel
search-help-phrase = Der genaue Wortlaut
search-example-value = Wert
search-help-filter = Einträge mit diesem Wert
search-help-exclude = Alle außer diesen
dice-to-roll = Würfel zum Werfen
search-example-field = Feld
search-help-range = Oder { $example } für einen Bereich
search-needs-script = Die Suche braucht JavaScript. Jedes Buch hat ein Register, das ohne auskommt: { $indexes }.
search-all = Alle Ergebnisse
search-failed = Die Suche ist nicht verfügbar. { $reason }
search-loading = Wird geladen…
search-searching = Text wird durchsucht…
search-recent = Zuletzt gelesen.
search-prompt = Tippe einen Namen, Wörter aus einer Regel oder Würfel.
roll-named = { $name } würfeln
search-count = { $count ->
    [0] Keine Ergebnisse
    [one] { $count } Ergebnis
   *[other] { $count } Ergebnisse
}
search-done = { search-count }.
search-so-far = { search-count } bisher…
search-filters-failed = Die Filter wurden nicht geladen. Versuche es erneut oder suche ohne sie.
search-not-here = Nichts in „{ $book }“ passt.
search-no-name-here = In „{ $book }“ heißt nichts so, wohl aber in einem anderen Buch.
search-other-books = In anderen Büchern
search-all-books = Alle Bücher
search-more = Weitere Ergebnisse
search-names-only = Nur Namen wurden durchsucht: Der Textindex wurde nicht geladen. Neuladen kann helfen.
search-filters = Filter
search-alias = auch { $alias }
search-approximate = ungefähr
search-no-preview = Die Vorschau wurde nicht geladen.
search-in-page = In { $page }
filter-read-as = Gelesen als { $query }.
filter-as-words = { $kind }: Nach „{ $words }“ lässt sich nicht filtern, daher folgen Seiten mit diesen Wörtern.
filter-long-query = Nur die ersten { $count } Zeichen wurden gesucht.
filter-unknown-field = Kein Feld heißt „{ $field }“. Um diese Wörter zu suchen, setze sie in Anführungszeichen.
filter-no-value = Gib einen Wert für { $field } an, etwa „{ $example }“.
filter-unknown-value = Nichts hat „{ $value }“ als { $field }. Ein möglicher Wert ist „{ $example }“.
filter-not-comparable = { $field } lässt sich nicht mit „{ $value }“ vergleichen. Ein möglicher Wert ist „{ $example }“.
filter-needs-unit = { $field } ist in mehreren Einheiten angegeben, daher braucht „{ $value }“ eine, wie in „{ $example }“.

## What a reader has stored

export = Exportieren
import = Importieren
print = Drucken
stored-items = { $noun ->
    [pins] Merkzettel
   *[heroes] Charaktere
}
storage-blocked = Dieser Browser sperrt den Speicher. Was du hier anlegst, geht beim Schließen des Tabs verloren.
storage-full = Der Speicher des Browsers ist voll oder gesperrt. Deine Änderungen gehen beim Schließen des Tabs verloren.
storage-advice = „Exportieren“ sichert deine { stored-items } als Datei.
file-not-json = { $source } ist kein gültiges JSON. Nichts wurde geändert.
file-wrong-format = { $source } enthält keine { stored-items }. Nichts wurde geändert.
file-wrong-version = { $source } stammt aus einer anderen Version dieser Website. Nichts wurde geändert.
file-damaged = { $source } ist beschädigt. Nichts wurde geändert.
strays-found = { $more ->
    [0] { $names }
   *[other] { $names } und { $more } weitere
}, gespeichert unter { $address }
strays-unreadable = Eine unlesbare Liste wurde beiseitegelegt.
stored-list = Die gespeicherte Liste der { stored-items }
stored-save-file = Datei speichern
stored-deleted = Die Liste ist gelöscht.
stored-no-room = Der Browser hat keinen Platz, um diese Liste beiseitezulegen. Hast du sie als Datei?
stored-delete-for-good = Endgültig löschen
file-too-large = { $source } ist zu groß, um { stored-items } zu enthalten. Nichts wurde geändert.
stored-already = Diese { stored-items } hast du schon.
stored-none-to-add = Es gibt keine { stored-items } zum Hinzufügen.
stored-added = { stored-items }: { $count } hinzugefügt.
strays-bring = Hierher holen
strays-confirm = Das lässt sich nicht rückgängig machen. Hast du die Liste als Datei?
strays-save = Als Datei speichern
strays-delete = Löschen…
strays-heading = Weitere { stored-items } in diesem Browser
undo = Rückgängig
undo-nothing = Es gibt nichts rückgängig zu machen.
undo-done = Rückgängig gemacht: { $step }
undo-done-partly = Rückgängig gemacht: { $step } Deine späteren Änderungen bleiben.
undo-restored = Die früheren Werte sind wiederhergestellt.
undo-restore = Frühere Werte wiederherstellen
undo-last = Letzten Schritt rückgängig machen

## The GM screen

screen-needs-script = Der SL-Schirm braucht JavaScript.
screen-shared = Dieser Schirm stammt aus einem Link. Was du daran änderst, bleibt in diesem Tab.
screen-keep = Zu meinem hinzufügen
screen-show-mine = Meinen zeigen
screen-share = Teilen
screen-clear = Leeren
screen-abandon = Exportieren und neu anfangen
screen-empty-search = Suche
screen-empty = Noch ist nichts angeheftet. Drücke { $pin } oben auf einer Seite oder in einem Ergebnis der { $search }, um einen Eintrag, einen Abschnitt, eine Tabelle oder einen Wurf hier abzulegen.
pin-gone = Das steht nicht mehr im Buch.
pin-unreachable = Das ist nicht gespeichert, und die Website ist nicht erreichbar.
pin-retry = Erneut versuchen
pin-add-another = { $title } noch einmal hinzufügen
pin-move-earlier = { $title } nach vorn schieben
pin-move-later = { $title } nach hinten schieben
pin-unpin = { $title } lösen
screen-link-too-large = Dieser Schirm ist zu groß für einen Link. Exportiere ihn stattdessen.
screen-link-damaged = Dieser Link ist beschädigt oder abgeschnitten. Deine eigenen Merkzettel sind unverändert.
pin-menu = Was anheften?
pin-type-roller = Wurf
pin-type-section = Abschnitt
pin-type-table = Tabelle
pin-type-entry = Eintrag
pin-type-page = Seite
pin-unpinned = { $title } ist nicht mehr angeheftet.
screen-show-my-screen = Meinen Schirm zeigen
screen-link = Link zu diesem Schirm
screen-link-copied = Der Link ist kopiert.
screen-link-copy = Kopiere diesen Link:
screen-cleared = Der Schirm ist geleert.
screen-full = Ein Schirm fasst höchstens { $limit } Merkzettel. Nichts wurde geändert.
pin-added-differing = Merkzettel: { $count } hinzugefügt. Schon vorhanden, aber mit anderen Zahlen: { $differing }.
pin-take-numbers = Diese Zahlen übernehmen
pin-took-numbers = Die anderen Zahlen sind übernommen.
pin-already = { $title } ist schon angeheftet.
screen-open = SL-Schirm öffnen
pin-done = { $title } ist angeheftet.
pin-done-on = { $title } ist an „{ $screen }“ angeheftet.
pin-how-many = Wie viele, als Zahl oder Würfel
pin-several = { $title } × { $count }
pin-rolled-number = { $dice } ergab { $count }.
pin-now-holds = Auf der Karte stehen jetzt { $count }.
pin-bad-number = Tippe eine ganze Zahl von 1 bis { $limit } oder Würfel wie 2W4.
pin-too-many = Eine Karte fasst höchstens { $limit } Kreaturen. Nichts wurde geändert.
pin-type-list = Liste
pin-moved = { $title } verschoben.
pin-changed = { $title } geändert.
pin-full-text = Ganzer Text
pin-full-text-of = Ganzer Text von { $title }
pin-counter = Zähler
pin-counter-of = Zähler von { $title }
pin-no-counter = Keiner
pin-count = Stand
pin-reset = Zurücksetzen
pin-reset-of = Zähler von { $title } zurücksetzen
note = Notiz
note-title = Titel der Notiz
note-text = Text von { $title }
screen-first = Mein Schirm
screen-choose = Schirm
screen-new = Neu
screen-new-label = Neuer Schirm
screen-rename = Umbenennen
screen-delete = Löschen
screen-name = Name des Schirms
screen-save-name = Speichern
screen-cancel = Abbrechen
screen-name-taken = Ein Schirm heißt schon so.
screen-named = Ein Schirm heißt jetzt „{ $title }“.
screen-deleted = Der Schirm „{ $title }“ ist gelöscht.

## A fight on the GM screen

creature-name = { $title } { $number }
creature-counter = { $name }, { $label } { $count }
creature-added = { $title } noch einmal hinzugefügt.
creature-all = Alle
creature-all-of = { $title }: alle wählen, die noch stehen
creature-change = Änderung wie -7 oder +3, oder ein neuer Stand
creature-bad-change = Tippe -7 zum Senken, +3 zum Erhöhen oder 12 zum Festlegen.
creature-lower = Senken
creature-raise = Erhöhen
creature-remove = Entfernen
creature-removed = { $title } entfernt.
creature-tag = Zustand
creature-tagged = { $title } markiert: { $tag }.
creature-untag = { $tag } von { $title } entfernen
creature-untagged = { $tag } von { $title } entfernt.
fight-round = Runde { $round }
fight-round-began = Runde { $round } hat begonnen.
fight-next-round = Nächste Runde
fight-next-turn = Nächster Zug
fight-turn-began = { $title } ist am Zug.
fight-restart = Zurück zu Runde 1
fight-order = Zugreihenfolge
fight-order-of = Platz von { $title } in der Reihenfolge
fight-order-changed = Die Zugreihenfolge ist geändert.
fight-order-dice = Würfel
fight-order-plus = Plus
fight-order-roll = Initiative würfeln
fight-order-ascending = Niedrigste zuerst
fight-roll-for = × { $count }
fight-roll-label = Würfeln × { $count }: { $name }, { $title }
fight-none-stand = Keiner steht mehr.
fight-target = Zielwert
fight-against = gegen { $target }
fight-hit = Treffer
fight-miss = Daneben
fight-outcome = { $outcome } × { $count }
fight-rolls = Einzelne Würfe
party = Gruppe
party-name = Name
party-numbers = Werte
party-numbers-of = Werte von { $title }
party-example = RK 15, TP 12
party-add = Hinzufügen
party-take = Gespeicherte Charaktere übernehmen
party-none-saved = Dieser Browser hat für diese Website keine gespeicherten Charaktere.
party-changed = Die Gruppe ist geändert.
party-remove = { $title } aus der Gruppe entfernen
party-aim = Auf { $title } zielen: { $number }
party-aimed = Das Ziel ist geändert.

## The character sheet

sheet-singular = Charakter
sheet-title = Bogen: { $hero }
sheet-needs-script = Der Bogen braucht JavaScript.
sheet-open = Beim Lesen einen Bogen ausfüllen
sheet-play = Spielen
sheet-new = Neu
sheet-delete = Löschen
sheet-abandon = Diese Liste exportieren und neu anfangen
picker-done = Fertig
picker-filter = Filtern
sheet-choose-hero = Auswahl: { $hero }
sheet-random = Auswürfeln: { $hero }
sheet-finish = { $hero } fertig: an den Spieltisch
sheet-count-of = { $count } von { $max }
sheet-choice-gone = { $choice } (nicht mehr im Buch)
sheet-of-max = von{ "\u00A0" }{ $max }
sheet-leftovers = Nicht mehr auf dem Bogen
sheet-rolled = Ausgewürfelt: { $step }.
sheet-new-hero = Neu: { $hero }
picker-count = { $count } von { $total } gewählt
picker-full = Mehr sind nicht erlaubt
picker-chosen = (gewählt)
sheet-entry-gone = nicht mehr im Buch
sheet-removed = { $title } entfernt.
sheet-move-up = { $title } nach oben schieben
sheet-remove = { $title } entfernen
sheet-add = Hinzufügen…
sheet-choose = { $chosen ->
    [0] Wähle { $count }…
   *[other] Wähle noch { $count }…
}
sheet-empty-place = Noch zu wählen
sheet-close-place = Leeren Platz schließen
sheet-level = Stufe { $level }
sheet-at-level = { $label }, Stufe { $level }
sheet-level-up = Stufe aufsteigen
sheet-level-heading = { $name }, Stufe { $level }
sheet-level-finish = Aufstieg abschließen
sheet-level-cancel = Abbrechen
sheet-level-changes = Was sich ändert
sheet-level-change = { $before } → { $after }
sheet-level-most = { $label } (max.)
sheet-level-gained = { $name } ist jetzt Stufe { $level }.
sheet-level-cancelled = Der Aufstieg ist abgebrochen.
sheet-level-ready = Für diese Stufe fehlt nichts mehr.
sheet-completed = Der Rest ist ausgewürfelt.
sheet-close-roller = Wurf schließen
sheet-deleted = { $name } gelöscht.
sheet-unnamed = { $hero } ohne Namen
sheet-import-anyway = Doch, für dieses
sheet-other-book = { $source } gehört zu einem anderen Buch. Nichts wurde geändert.
sheet-other-book-named = { $source } gehört zu einem anderen Buch, „{ $book }“. Nichts wurde geändert.
sheet-roll-step = { $step } auswürfeln
sheet-read-rule-of = Regel lesen: { $step }
sheet-read-rule = Regel lesen
sheet-roll-value = { $label } würfeln, { $value }
sheet-ready = Spielbereit und in diesem Browser gespeichert.
sheet-illegal = Gegen die Regeln: { $steps }.
sheet-unfinished = Noch zu wählen: { $steps }.

## Saving for offline

offline-site-changing = Die Website wird gerade aktualisiert. Versuche es in ein paar Minuten noch einmal.
offline-timeout = Der Server antwortet nicht mehr.
offline-file-missing = Auf dem Server fehlt die Datei { $file }.
offline-cancel = Abbrechen
offline-cancelled = Abgebrochen. Das Buch ist nicht gespeichert.
offline-no-room = Auf diesem Gerät ist kein Platz dafür.
offline-connection-lost = Die Verbindung ist abgebrochen.
offline-saved-size = Offline gespeichert, { $size } MB
offline-saving = Wird gespeichert
offline-saving-book = Dieses Buch wird gespeichert…
offline-progress = { $size } von { $total } MB
offline-saving-percent = Wird gespeichert, { $percent } %
offline-book-gone = Die Website hat es nicht mehr.
offline-saved = Gespeichert, insgesamt { $size } MB. Dieses Buch funktioniert jetzt ohne Netz.
offline-failed = Das Buch ist nicht gespeichert. { $reason }
offline-retry = Erneut versuchen
offline-removed = Jetzt ist nichts mehr offline gespeichert.
offline-unsupported = Zum Speichern braucht es eine Website mit HTTPS und einen Browser, der Websitedaten erlaubt.
offline-remove = Gespeicherte Kopie entfernen
offline-update-failed = Die Website hat sich geändert, aber du hast noch die ältere Kopie. { $reason }
offline-updated = Die Website wurde aktualisiert, deine gespeicherte Kopie ebenfalls.
offline-reload = Neu laden
offline-page-unsaved = Diese Seite ist nicht offline gespeichert, und die Website ist nicht erreichbar. Deine gespeicherten Bücher funktionieren weiter.
offline-retry-page = Seite erneut versuchen
offline-status = { $others ->
    [0] Dieses Buch ist offline gespeichert.
    [one] Dieses Buch und ein weiteres sind offline gespeichert.
   *[other] Dieses Buch und { $others } weitere sind offline gespeichert.
}

## The booklet and cards

print-cover = Umschlag
print-chapter = Kapitel { $number }
print-page-reference = (S.{ $number })
print-gm-edition = (SL-Ausgabe, mit Geheimnissen)
print-counter-max = max.
print-index-see = siehe { $name }
print-continued = (Fortsetzung)

## The specimen, which shows a publisher every component

specimen = Musterseite
specimen-intro = Diese Seite zeigt jeden Baustein im Design der Website. Fließtext kann { $bold }, { $italic }, { $struck }, { $marked } oder { $code } sein. Er kann { $link } enthalten, eine Fußnote{ $note } oder Würfel wie { $dice }, die sich werfen lassen.
specimen-bold = fett
specimen-italic = kursiv
specimen-struck = durchgestrichen
specimen-marked = markiert
specimen-code = Code
specimen-link = einen Link
specimen-footnote = Das ist die Fußnote.
specimen-lists = Listen und Zitate
specimen-lantern = Laterne
specimen-rope = Seil
specimen-listen = Lausche an der Tür.
specimen-open = Öffne sie.
specimen-quotation = Wir stiegen mit sechs Fackeln hinab und kamen mit einer zurück.
specimen-sign = ZUTRITT VERBOTEN
specimen-weather = Wetter
specimen-clear = Klar
specimen-rain = Regen für { $dice } Stunden
specimen-storm = Ein Sturm
specimen-callouts = Kästen
specimen-callout = Ein Kasten dieser Art.
specimen-entries = Würfe, Chancen und Einträge
specimen-roller = Ein Wurf
specimen-inputs = Alle Eingaben
specimen-number = Zahl
specimen-choice = Auswahl
specimen-tick = Kästchen
specimen-size = Größe
specimen-small = Klein
specimen-large = Groß

## What the engine works out

result-yes = Ja
result-no = Nein
result-success = Erfolg
result-failure = Fehlschlag
result-dice = Würfel
result-reroll-once = { $faces } einmal neu würfeln
result-reroll = jede { $faces } neu würfeln
result-explode = bei der höchsten Zahl weiterwürfeln
result-each-at-least = jeder Würfel mindestens { $limit }
result-each-at-most = jeder Würfel höchstens { $limit }
result-keep-highest = { $count ->
    [1] den höchsten
   *[other] die höchsten { $count }
} behalten
result-keep-lowest = { $count ->
    [1] den niedrigsten
   *[other] die niedrigsten { $count }
} behalten
result-drop-highest = { $count ->
    [1] den höchsten
   *[other] die höchsten { $count }
} streichen
result-drop-lowest = { $count ->
    [1] den niedrigsten
   *[other] die niedrigsten { $count }
} streichen
result-too-low = { $label } muss mindestens { $limit } sein.
result-too-high = { $label } darf höchstens { $limit } sein.
result-too-many = { $extra } zu viel; erlaubt: { $count }.

## Ranges of totals

range-or-less = { $high } oder weniger
range-or-more = { $low } oder mehr
range-from-negative = { $low } bis { $high }

## Why dice cannot be rolled

dice-error-too-long = der Ausdruck überschreitet die Grenze von { $limit } Zeichen
dice-error-pool-comparison = ein Vergleich bei einem Pool kann die Summe prüfen oder Würfel zählen
dice-error-pool-comparison-hint = schreibe `sum({ $pool }) { $comparison } { $right }` oder `count({ $pool } { $comparison } { $right })`
dice-error-no-input = `@{ $name }` hat hier keinen Wert
dice-error-no-input-hint = `@name` ist eine Eingabe eines Wurfs oder ein Feld des Eintrags
dice-error-long-number = { $digits } überschreitet die Grenze von 15 Ziffern
dice-error-count = `count` braucht einen Pool und einen Vergleich
dice-error-count-hint = schreibe `count(5W10 >= 8)`
dice-error-keep-before-explode = Behalten vor Explodieren lässt die Reihenfolge offen
dice-error-keep-before-explode-hint = schreibe `{ $separate }`, um erst zu explodieren und dann zu behalten, oder `{ $compound }`, um ganze Ketten zu behalten
dice-error-repeated-modifier = ein Pool nimmt jede Art von Modifikator nur einmal
dice-error-negative-keep = eine negative Zahl von Würfeln lässt sich weder behalten noch streichen
dice-error-strict-comparison = `{ $sign }` schließt die Zahl in manchen Runden ein und in anderen nicht
dice-error-strict-comparison-hint = schreibe `{ $sign }= N`, um sie einzuschließen, oder `{ $sign }= N{ $step }1`, um sie auszuschließen
dice-error-nesting = Klammern sind tiefer verschachtelt als die Grenze von { $limit }
dice-error-not-constant = `{ $term }` muss hier eine einfache Zahl sein
dice-error-reads-each = `{ $name }` liest jeden Würfel einzeln und nimmt daher Würfel und einen Modifikator
dice-error-reads-each-hint = rechne alles andere außerhalb, etwa `{ $name }(2W6+1) * 2`
dice-error-long-total = die Summe könnte die Grenze von 15 Ziffern überschreiten
dice-error-zero-divisor = durch `{ $right }` lässt sich nicht teilen, da es null sein könnte
dice-error-negative-count = die Zahl der Würfel, `{ $count }`, könnte negativ sein
dice-error-too-many = zu viele Würfel: Die Grenze ist { $limit }
dice-error-sides = ein Würfel hat 1 bis { $limit } Seiten
dice-error-endless = `{ $pool }` endet nie: Jede Seite wird neu gewürfelt
dice-error-times = ein Wurf wird 1- bis { $limit }-mal gewürfelt
dice-error-odds-limit = genaue Chancen für diese Würfel wären zu aufwendig
dice-error-odds-limit-hint = nimm weniger Würfel oder weniger Seiten; würfeln geht trotzdem
dice-error-ambiguous-r = `r` würfelt in manchen Runden einmal neu und in anderen immer wieder
dice-error-ambiguous-r-hint = schreibe `ro` (einmal) oder `rr` (immer wieder)
dice-error-ambiguous-cs = `cs` zählt in manchen Runden Erfolge und markiert in anderen kritische Würfe
dice-error-ambiguous-cs-hint = schreibe `count(5W10 >= 8)`, um Würfel zu zählen, oder `sum(5W10) >= 8`, um die Summe zu prüfen
dice-error-ambiguous-k = `k` sagt nicht, welche Würfel behalten werden
dice-error-ambiguous-k-hint = schreibe `kh` oder `kl`
dice-error-ambiguous-d = `d` sagt nicht, welche Würfel gestrichen werden
dice-error-ambiguous-d-hint = schreibe `dl` oder `dh`
dice-error-no-reading = es gibt keine Lesart namens `{ $name }`
dice-error-no-reading-hint = dieses Buch hat: { $known }
dice-error-no-readings-hint = ein Buch legt seine Lesarten unter [dice.readings] fest
dice-error-wanted = { $wanted ->
    [operator] ein Rechenzeichen oder das Ende
    [operand] Würfel oder eine Zahl
    [number] eine Zahl
    [sides] die Zahl der Seiten
   *[bracket] `{ $wanted }`
}
dice-error-early-end = der Ausdruck endet zu früh (erwartet: { dice-error-wanted })
dice-error-unexpected = bei `{ $rest }` erwartet: { dice-error-wanted }
dice-error-syntax-hint = Würfel sehen aus wie `2W6+1` oder `4W6kh3`
dice-error-stale = diese Seite und ihr Würfelmodul passen nicht zusammen; lade sie neu
