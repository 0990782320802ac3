### Italian, model-translated from en.ftl. No native speaker has reviewed it.

## Every page

tools = Strumenti
skip-to-text = Vai al testo
contents = Sommario
search = Cerca
dice = Dadi
index = Indice analitico
screen = Schermo del master
download-pdf = Scarica il PDF
download-epub = Scarica l’EPUB
edit-page = Modifica questa pagina
offline-save = Salva offline
commentary = Commenti
dark-pages = Pagine scure
close-contents = Chiudi il sommario
gm-edition = Edizione del master, con i segreti
breadcrumbs = Percorso
pin = Fissa
secret = Segreto
mentioned-in = Citato in
full-size = Apri a grandezza piena
turn-page = Volta pagina
previous = Precedente
next = Successivo
dice-tray = Vassoio dei dadi
dice-log = Tiri
begin = Inizia
index-letters = Lettere
index-more = Continua l’indice
not-found-search = Cercala
and-more = e { $count ->
    [one] un’altra
   *[other] altre { $count }
}
also-called = Altri nomi: { $names }
page-moved = Questa pagina ora è { $link }.
not-found-help = Nessuna pagina ha questo indirizzo. Forse ha cambiato nome. { $search }, oppure parti da { $home }.
dismiss = Chiudi
load-failed = Una parte del sito non è stata caricata. Controlla la connessione e ricarica la pagina.
host-busy = Il server del sito è occupato. Riprova più tardi.
file-missing = Manca un file del sito, che forse è stato aggiornato. Ricarica la pagina.
preview = Anteprima
counter-lower = Riduci { $name }
counter-raise = Aumenta { $name }
secret-name = { $name } (segreto)
secret-callout = Segreto:
statistics = Statistiche
statblock-scores = FOR DES COS INT SAG CAR
statblock-skills = Abilità
sidebar-all = Tutti e { $count }…
task-done = Fatto
not-found = Pagina non trovata
decimal-mark = ,

## The titles of callouts that have none

callout-abstract = Sintesi
callout-attention = Attenzione
callout-bug = Difetto
callout-caution = Cautela
callout-commentary = Commento
callout-danger = Pericolo
callout-error = Errore
callout-example = Esempio
callout-failure = Fallimento
callout-help = Aiuto
callout-hint = Indizio
callout-important = Importante
callout-info = Informazioni
callout-note = Nota
callout-question = Domanda
callout-quote = Citazione
callout-secret = Segreto
callout-secrets = Segreti
callout-success = Successo
callout-summary = Riepilogo
callout-tip = Consiglio
callout-todo = Da fare
callout-unfinished = Incompleto
callout-warning = Avvertenza

## A book that extends another

added-name = { $name } (nuovo)
changed-name = { $name } (modificato)
page-added = Nuovo: non è in «{ $base }»
page-changed = Modificato rispetto a «{ $base }»
changes-title = Che cosa è cambiato
changes-opening = Questo libro si basa su «{ $base }». Qui ci sono tutte le differenze.
changes-none = Questo libro si basa su «{ $base }» e per ora non cambia nulla.
changes-changed = Modifiche
changes-added = Aggiunte
changes-removed = Rimozioni
changes-before = Prima
changes-after = Ora
languages = Lingue
page-untranslated = Questa pagina non è ancora tradotta

## Lists

list-name = Nome
list-any = Qualsiasi
list-name-or-filter = Un nome, o { $example }
table-more-columns = Altre colonne
list-earlier = Righe precedenti
list-more = Altre righe
list-download = Scarica in CSV
list-heading = { $title } in breve
list-count = { $count } in tutto
list-show-all = Mostra tutto
list-count-filtered = { $count } su { $total }

## Dice

die = Dado
odds-exactly = Esattamente
odds-at-least = Almeno
odds-at-most = Al massimo
total = Totale
roll = Tira
odds-of = Probabilità di { $dice }
odds-mean = Media { $mean }
dice-none-at = Nessun dado da tirare con { $scale } { $count }.
dice-label-at = { $label }, { $scale } { $count }
table = Tabella
dice-table-label = { $table } ({ $dice })
dice-natural = con un { $natural } naturale
dice-no-row = Nessuna riga ha questo numero.
dice-again = Ritira
dice-straight = Valore puro
dice-close-tray = Chiudi il vassoio dei dadi
dice-count = { $count ->
    [one] { $count } dado
   *[other] { $count } dadi
}
dice-dropped = scartato
dice-raised = alzato da { $total }
dice-pin = Fissa questo risultato

## Search

search-chapters = Capitoli
search-placeholder = Un nome, una regola o dei dadi
close = Chiudi
search-results = Risultati
search-example-words = due parole
search-help-words = Un nome, anche a metà, o le parole di una regola
search-help-phrase = La frase esatta
search-example-value = valore
search-help-filter = Le voci con quel valore
search-help-exclude = Tutte tranne quelle
dice-to-roll = Dadi da tirare
search-example-field = campo
search-help-range = Oppure { $example } per un intervallo
search-needs-script = La ricerca richiede JavaScript. Ogni libro ha un indice che ne fa a meno: { $indexes }.
search-all = Tutti i risultati
search-failed = La ricerca non è disponibile. { $reason }
search-loading = Caricamento…
search-searching = Ricerca nel testo…
search-recent = Letti di recente.
search-prompt = Scrivi un nome, parole di una regola o dei dadi.
roll-named = Tira { $name }
search-count = { $count ->
    [0] Nessun risultato
    [one] { $count } risultato
   *[other] { $count } risultati
}
search-done = { search-count }.
search-so-far = { search-count } finora…
search-filters-failed = I filtri non sono stati caricati. Riprova, o cerca senza.
search-not-here = Nessuna corrispondenza in «{ $book }».
search-no-name-here = In «{ $book }» nulla ha quel nome, ma in un altro libro sì.
search-other-books = In altri libri
search-all-books = Tutti i libri
search-more = Altri risultati
search-names-only = Sono stati cercati solo i nomi: l’indice del testo non è stato caricato. Prova a ricaricare la pagina.
search-filters = Filtri
search-alias = anche { $alias }
search-approximate = approssimato
search-no-preview = L’anteprima non è stata caricata.
search-in-page = In { $page }
filter-read-as = Inteso come { $query }.
filter-as-words = { $kind }: non si può filtrare per «{ $words }», quindi ecco le pagine con quelle parole.
filter-long-query = Sono stati cercati solo i primi { $count } caratteri.
filter-unknown-field = Nessun campo si chiama «{ $field }». Per cercare quelle parole, mettile tra virgolette.
filter-no-value = Dai un valore a { $field }, come «{ $example }».
filter-unknown-value = Nulla ha «{ $value }» come { $field }. Un valore possibile è «{ $example }».
filter-not-comparable = { $field } non si può confrontare con «{ $value }». Un valore possibile è «{ $example }».
filter-needs-unit = { $field } è dato in più unità, quindi a «{ $value }» ne serve una, come in «{ $example }».

## What a reader has stored

export = Esporta
import = Importa
print = Stampa
stored-items = { $noun ->
    [pins] segnalibri
   *[heroes] personaggi
}
storage-blocked = Questo browser blocca il salvataggio dei dati: ciò che crei qui andrà perso alla chiusura della scheda.
storage-full = La memoria del browser è piena o bloccata: le modifiche andranno perse alla chiusura della scheda.
storage-advice = «Esporta» salva i tuoi { stored-items } in un file.
file-not-json = { $source } non è JSON valido. Nulla è stato modificato.
file-wrong-format = { $source } non contiene { stored-items }. Nulla è stato modificato.
file-wrong-version = { $source } viene da un’altra versione di questo sito. Nulla è stato modificato.
file-damaged = { $source }: i dati sono danneggiati. Nulla è stato modificato.
strays-found = { $more ->
    [0] { $names }
    [one] { $names } e un altro
   *[other] { $names } e altri { $more }
}, all’indirizzo { $address }
strays-unreadable = Un elenco illeggibile è stato messo da parte.
stored-list = L’elenco salvato dei { stored-items }
stored-save-file = Salva un file
stored-deleted = L’elenco è stato eliminato.
stored-no-room = Il browser non ha spazio per mettere da parte quell’elenco. Ce l’hai in un file?
stored-delete-for-good = Elimina per sempre
file-too-large = { $source } è troppo grande per contenere { stored-items }. Nulla è stato modificato.
stored-already = Hai già questi { stored-items }.
stored-none-to-add = Non ci sono { stored-items } da aggiungere.
stored-added = { $count } in più tra i tuoi { stored-items }.
strays-bring = Portali qui
strays-confirm = Non si può annullare. Hai l’elenco in un file?
strays-save = Salva come file
strays-delete = Elimina…
strays-heading = Altri { stored-items } in questo browser
undo = Annulla
undo-nothing = Non c’è nulla da annullare.
undo-done = Annullato: { $step }
undo-done-partly = Annullato: { $step } Le modifiche successive restano.
undo-restored = I valori precedenti sono stati ripristinati.
undo-restore = Ripristina i valori precedenti
undo-last = Annulla l’ultima azione

## The GM screen

screen-needs-script = Lo schermo del master richiede JavaScript.
screen-shared = Questo schermo viene da un link. Le modifiche restano in questa scheda.
screen-keep = Aggiungi al mio
screen-show-mine = Mostra il mio
screen-share = Condividi
screen-clear = Svuota
screen-abandon = Esporta e ricomincia
screen-empty-search = ricerca
screen-empty = Non hai ancora fissato nulla. Premi { $pin } in cima a una pagina, o in un risultato di { $search }, per tenere qui una voce, una sezione, una tabella o un tiro.
pin-gone = Non è più nel libro.
pin-unreachable = Non è salvato, e il sito non è raggiungibile.
pin-retry = Riprova
pin-add-another = Aggiungi ancora { $title }
pin-move-earlier = Sposta prima { $title }
pin-move-later = Sposta dopo { $title }
pin-unpin = Togli { $title }
screen-link-too-large = Questo schermo è troppo grande per un link. Esportalo.
screen-link-damaged = Questo link è danneggiato o troncato. I tuoi segnalibri non sono cambiati.
pin-menu = Cosa fissare
pin-type-roller = tiro
pin-type-section = sezione
pin-type-table = tabella
pin-type-entry = voce
pin-type-page = pagina
pin-unpinned = Tolto: { $title }.
screen-show-my-screen = Mostra il mio schermo
screen-link = Link a questo schermo
screen-link-copied = Link copiato.
screen-link-copy = Copia questo link:
screen-cleared = Lo schermo è stato svuotato.
screen-full = Uno schermo contiene al massimo { $limit } segnalibri. Nulla è stato modificato.
pin-added-differing = Segnalibri aggiunti: { $count }. Già presenti, ma con altri numeri: { $differing }.
pin-take-numbers = Usa quei numeri
pin-took-numbers = Sono stati usati gli altri numeri.
pin-already = { $title } è già sullo schermo.
screen-open = Apri lo schermo del master
pin-done = Fissato: { $title }.
pin-done-on = Fissato su «{ $screen }»: { $title }.
pin-how-many = Quanti, in numero o in dadi
pin-several = { $title } × { $count }
pin-rolled-number = { $dice } ha dato { $count }.
pin-now-holds = La sua carta ora ne ha { $count }.
pin-bad-number = Scrivi un intero da 1 a { $limit }, o dei dadi come 2d4.
pin-too-many = Una carta contiene al massimo { $limit } creature. Nulla è stato modificato.
pin-type-list = elenco
pin-moved = Spostato: { $title }.
pin-changed = Modificato: { $title }.
pin-full-text = Testo completo
pin-full-text-of = Testo completo di { $title }
pin-counter = Contatore
pin-counter-of = Contatore di { $title }
pin-no-counter = Nessuno
pin-count = Conteggio
pin-reset = Ripristina
pin-reset-of = Ripristina i contatori di { $title }
note = Appunto
note-title = Titolo dell’appunto
note-text = Testo di { $title }
screen-first = Il mio schermo
screen-choose = Schermo
screen-new = Nuovo
screen-new-label = Nuovo schermo
screen-rename = Rinomina
screen-delete = Elimina
screen-name = Nome dello schermo
screen-save-name = Salva
screen-cancel = Annulla
screen-name-taken = Uno schermo ha già quel nome.
screen-named = Uno schermo ora si chiama «{ $title }».
screen-deleted = Lo schermo «{ $title }» è stato eliminato.

## A fight on the GM screen

creature-name = { $title } { $number }
creature-counter = { $name }, { $label } { $count }
creature-added = Uno in più: { $title }.
creature-all = Tutti
creature-all-of = { $title }: scegli tutti quelli in piedi
creature-change = Variazione, come -7 o +3, o un nuovo valore
creature-bad-change = Scrivi -7 per ridurre, +3 per aumentare o 12 per impostare.
creature-lower = Riduci
creature-raise = Aumenta
creature-remove = Rimuovi
creature-removed = Rimosso: { $title }.
creature-tag = Condizione
creature-tagged = { $title }: aggiunto { $tag }.
creature-untag = Togli { $tag } a { $title }
creature-untagged = { $title }: tolto { $tag }.
fight-round = Round { $round }
fight-round-began = Inizia il round { $round }.
fight-next-round = Prossimo round
fight-next-turn = Prossimo turno
fight-turn-began = Tocca a { $title }.
fight-restart = Torna al round 1
fight-order = Ordine dei turni
fight-order-of = Posto di { $title } nell’ordine
fight-order-changed = L’ordine dei turni è cambiato.
fight-order-dice = Dadi
fight-order-plus = Più
fight-order-roll = Tira l’iniziativa
fight-order-ascending = Prima il più basso
fight-roll-for = × { $count }
fight-roll-label = Tira × { $count }: { $name }, { $title }
fight-none-stand = Nessuno è in piedi.
fight-target = Bersaglio
fight-against = contro { $target }
fight-hit = Colpito
fight-miss = Mancato
fight-outcome = { $outcome } × { $count }
fight-rolls = Ogni tiro
party = Gruppo
party-name = Nome
party-numbers = Valori
party-numbers-of = Valori di { $title }
party-example = CA 15, PF 12
party-add = Aggiungi
party-take = Usa i personaggi salvati
party-none-saved = Questo browser non ha personaggi salvati per questo sito.
party-changed = Il gruppo è cambiato.
party-remove = Rimuovi { $title } dal gruppo
party-aim = Mira a { $title }: { $number }
party-aimed = Il bersaglio è cambiato.

## The character sheet

sheet-singular = personaggio
sheet-title = Scheda { $hero }
sheet-needs-script = La scheda richiede JavaScript.
sheet-open = Compila una scheda mentre leggi
sheet-play = Gioca
sheet-new = Nuovo
sheet-delete = Elimina
sheet-abandon = Esporta quell’elenco e ricomincia
picker-done = Fatto
picker-filter = Filtra
sheet-choose-hero = Scegli { $hero }
sheet-random = { $hero } casuale
sheet-finish = { $hero }: al tavolo da gioco
sheet-count-of = { $count } su { $max }
sheet-choice-gone = { $choice } (non più nel libro)
sheet-of-max = su{ "\u00A0" }{ $max }
sheet-leftovers = Non più sulla scheda
sheet-rolled = Tirato: { $step }.
sheet-new-hero = Crea { $hero }
picker-count = Scelti: { $count } su { $total }
picker-full = Non ne sono ammessi altri
picker-chosen = (scelto)
sheet-entry-gone = non più nel libro
sheet-removed = Rimosso: { $title }.
sheet-move-up = Sposta su { $title }
sheet-remove = Rimuovi { $title }
sheet-add = Aggiungi…
sheet-choose = { $chosen ->
    [0] Scegline { $count }…
   *[other] Scegline ancora { $count }…
}
sheet-empty-place = Ancora da scegliere
sheet-close-place = Chiudi il posto vuoto
sheet-level = Livello { $level }
sheet-at-level = { $label }, livello { $level }
sheet-level-up = Sali di livello
sheet-level-heading = { $name }, livello { $level }
sheet-level-finish = Completa il livello
sheet-level-cancel = Annulla
sheet-level-changes = Che cosa cambia
sheet-level-change = { $before } → { $after }
sheet-level-most = { $label } (max)
sheet-level-gained = { $name } è di livello { $level }.
sheet-level-cancelled = Il nuovo livello è stato annullato.
sheet-level-ready = Non serve altro per questo livello.
sheet-completed = Il resto è stato compilato a caso.
sheet-close-roller = Chiudi il tiro
sheet-deleted = Eliminato: { $name }.
sheet-unnamed = { $hero } senza nome
sheet-import-anyway = È proprio per questo
sheet-other-book = { $source } è per un altro libro. Nulla è stato modificato.
sheet-other-book-named = { $source } è per un altro libro, «{ $book }». Nulla è stato modificato.
sheet-roll-step = Tira { $step } a caso
sheet-read-rule-of = Leggi la regola: { $step }
sheet-read-rule = Leggi la regola
sheet-roll-value = Tira { $label }, { $value }
sheet-ready = Pronto per giocare e salvato in questo browser.
sheet-illegal = Contro le regole: { $steps }.
sheet-unfinished = Ancora da scegliere: { $steps }.

## Saving for offline

offline-site-changing = Il sito è in aggiornamento. Riprova tra qualche minuto.
offline-timeout = Il server ha smesso di rispondere.
offline-file-missing = Sul server manca il file { $file }.
offline-cancel = Annulla
offline-cancelled = Annullato. Il libro non è stato salvato.
offline-no-room = Questo dispositivo non ha spazio.
offline-connection-lost = La connessione si è interrotta.
offline-saved-size = Salvato offline, { $size } MB
offline-saving = Salvataggio
offline-saving-book = Salvataggio del libro…
offline-progress = { $size } di { $total } MB
offline-saving-percent = Salvataggio, { $percent }%
offline-book-gone = Non è più sul sito.
offline-saved = Salvato, { $size } MB in tutto. Ora questo libro funziona senza rete.
offline-failed = Il libro non è stato salvato. { $reason }
offline-retry = Riprova
offline-removed = Ora non c’è nulla di salvato offline.
offline-unsupported = Per salvare servono un sito in HTTPS e un browser che consenta i dati dei siti.
offline-remove = Rimuovi la copia salvata
offline-update-failed = Il sito è cambiato, ma hai ancora la copia precedente. { $reason }
offline-updated = Il sito è stato aggiornato, e anche la tua copia.
offline-reload = Ricarica
offline-page-unsaved = Quella pagina non è salvata, e il sito non è raggiungibile. I libri salvati funzionano ancora.
offline-retry-page = Riprova la pagina
offline-status = { $others ->
    [0] Questo libro è salvato offline.
    [one] Questo libro è salvato offline, con un altro.
   *[other] Questo libro è salvato offline, con altri { $others }.
}

## The booklet and cards

print-cover = Copertina
print-chapter = Capitolo { $number }
print-page-reference = (p.{ $number })
print-gm-edition = (edizione del master, con i segreti)
print-counter-max = max
print-index-see = vedi { $name }
print-continued = (continua)

## The specimen, which shows a publisher every component

specimen = Campionario
specimen-intro = Questa pagina mostra ogni componente nella veste del sito. Il testo può essere { $bold }, { $italic }, { $struck }, { $marked } o { $code }. Può contenere { $link }, una nota{ $note } o dadi da tirare, come { $dice }.
specimen-bold = grassetto
specimen-italic = corsivo
specimen-struck = barrato
specimen-marked = evidenziato
specimen-code = codice
specimen-link = un link
specimen-footnote = Questa è la nota.
specimen-lists = Elenchi e citazioni
specimen-lantern = Lanterna
specimen-rope = Corda
specimen-listen = Origlia alla porta.
specimen-open = Aprila.
specimen-quotation = Siamo scesi con sei torce e tornati con una.
specimen-sign = VIETATO ENTRARE
specimen-weather = Tempo
specimen-clear = Sereno
specimen-rain = Pioggia per { $dice } ore
specimen-storm = Una tempesta
specimen-callouts = Riquadri
specimen-callout = Un riquadro di questo tipo.
specimen-entries = Tiri, probabilità e voci
specimen-roller = Un tiro
specimen-inputs = Tutti i campi
specimen-number = Numero
specimen-choice = Scelta
specimen-tick = Casella
specimen-size = Taglia
specimen-small = Piccola
specimen-large = Grande

## What the engine works out

result-yes = Sì
result-no = No
result-success = Successo
result-failure = Fallimento
result-dice = dadi
result-reroll-once = ritira un { $faces } una volta
result-reroll = ritira ogni { $faces }
result-explode = tira ancora con la faccia più alta
result-each-at-least = ogni dado almeno { $limit }
result-each-at-most = ogni dado al massimo { $limit }
result-keep-highest = tieni { $count ->
    [1] il più alto
   *[other] i { $count } più alti
}
result-keep-lowest = tieni { $count ->
    [1] il più basso
   *[other] i { $count } più bassi
}
result-drop-highest = scarta { $count ->
    [1] il più alto
   *[other] i { $count } più alti
}
result-drop-lowest = scarta { $count ->
    [1] il più basso
   *[other] i { $count } più bassi
}
result-too-low = { $label } deve essere almeno { $limit }.
result-too-high = { $label } deve essere al massimo { $limit }.
result-too-many = { $extra } di troppo: il massimo è { $count }.

## Ranges of totals

range-or-less = { $high } o meno
range-or-more = { $low } o più
range-from-negative = { $low } a { $high }

## Why dice cannot be rolled

dice-error-too-long = l’espressione supera il limite di { $limit } caratteri
dice-error-pool-comparison = un confronto su una riserva può verificarne il totale o contarne i dadi
dice-error-pool-comparison-hint = scrivi `sum({ $pool }) { $comparison } { $right }` o `count({ $pool } { $comparison } { $right })`
dice-error-no-input = `@{ $name }` qui non ha un valore
dice-error-no-input-hint = `@nome` è un campo di un tiro o della voce
dice-error-long-number = { $digits } supera il limite di 15 cifre
dice-error-count = `count` vuole una riserva e un confronto
dice-error-count-hint = scrivi `count(5d10 >= 8)`
dice-error-keep-before-explode = tenere prima di esplodere lascia incerto l’ordine
dice-error-keep-before-explode-hint = scrivi `{ $separate }` per esplodere e poi tenere, o `{ $compound }` per tenere catene intere
dice-error-repeated-modifier = una riserva accetta ogni tipo di modificatore una sola volta
dice-error-negative-keep = non si può tenere o scartare un numero negativo di dadi
dice-error-strict-comparison = `{ $sign }` include il numero a certi tavoli e ad altri no
dice-error-strict-comparison-hint = scrivi `{ $sign }= N` per includerlo, o `{ $sign }= N{ $step }1` per escluderlo
dice-error-nesting = le parentesi si annidano oltre il limite di { $limit }
dice-error-not-constant = `{ $term }` qui deve essere un semplice numero
dice-error-reads-each = `{ $name }` legge ogni dado, quindi vuole dei dadi e un modificatore
dice-error-reads-each-hint = lascia fuori gli altri calcoli, come in `{ $name }(2d6+1) * 2`
dice-error-long-total = il totale potrebbe superare il limite di 15 cifre
dice-error-zero-divisor = non si può dividere per `{ $right }`, che potrebbe essere zero
dice-error-negative-count = il numero di dadi, `{ $count }`, potrebbe essere negativo
dice-error-too-many = troppi dadi: il limite è { $limit }
dice-error-sides = un dado ha da 1 a { $limit } facce
dice-error-endless = `{ $pool }` non finisce mai: ogni faccia si ritira
dice-error-times = un tiro si ripete da 1 a { $limit } volte
dice-error-odds-limit = le probabilità esatte di questi dadi richiederebbero troppi calcoli
dice-error-odds-limit-hint = usa meno dadi o meno facce; si possono comunque tirare
dice-error-ambiguous-r = `r` ritira una volta a certi tavoli e più volte ad altri
dice-error-ambiguous-r-hint = scrivi `ro` (una volta) o `rr` (più volte)
dice-error-ambiguous-cs = `cs` conta i successi a certi tavoli e segna i critici ad altri
dice-error-ambiguous-cs-hint = scrivi `count(5d10 >= 8)` per contare i dadi, o `sum(5d10) >= 8` per verificare il totale
dice-error-ambiguous-k = `k` non dice quali dadi tenere
dice-error-ambiguous-k-hint = scrivi `kh` o `kl`
dice-error-ambiguous-d = `d` non dice quali dadi scartare
dice-error-ambiguous-d-hint = scrivi `dl` o `dh`
dice-error-no-reading = non c’è una lettura chiamata `{ $name }`
dice-error-no-reading-hint = questo libro ha: { $known }
dice-error-no-readings-hint = un libro dichiara le sue letture in [dice.readings]
dice-error-wanted = { $wanted ->
    [operator] un operatore o la fine
    [operand] dei dadi o un numero
    [number] un numero
    [sides] il numero di facce
   *[bracket] `{ $wanted }`
}
dice-error-early-end = ci si aspettava { dice-error-wanted }, ma l’espressione finisce
dice-error-unexpected = ci si aspettava { dice-error-wanted } a `{ $rest }`
dice-error-syntax-hint = i dadi si scrivono `2d6+1` o `4d6kh3`
dice-error-stale = questa pagina e il suo modulo dei dadi non corrispondono; ricaricala
