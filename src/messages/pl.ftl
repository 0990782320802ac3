### Polish, model-translated from en.ftl. No native speaker has reviewed it.

## Every page

tools = Narzędzia
skip-to-text = Przejdź do tekstu
contents = Spis treści
search = Szukaj
dice = Kości
index = Indeks
screen = Ekran MG
download-pdf = Pobierz PDF
download-epub = Pobierz EPUB
edit-page = Edytuj tę stronę
offline-save = Zapisz offline
commentary = Komentarze
dark-pages = Ciemne strony
close-contents = Zamknij spis treści
gm-edition = Wydanie dla MG, z sekretami
breadcrumbs = Ścieżka nawigacji
pin = Przypnij
secret = Sekret
mentioned-in = Wzmianki:
full-size = Otwórz w pełnym rozmiarze
turn-page = Przewróć stronę
previous = Wstecz
next = Dalej
dice-tray = Tacka na kości
dice-log = Rzuty
begin = Zacznij
index-letters = Litery
index-more = Dalsza część indeksu
not-found-search = Wyszukaj ją
and-more = i jeszcze { $count }
also-called = Inne nazwy: { $names }
page-moved = Ta strona to teraz { $link }.
not-found-help = Pod tym adresem nie ma strony. Mogła zmienić nazwę. { $search } albo zacznij od początku: { $home }.
dismiss = Zamknij
load-failed = Część witryny się nie wczytała. Sprawdź połączenie i odśwież stronę.
host-busy = Serwer witryny jest przeciążony. Spróbuj później.
file-missing = Brakuje pliku; witryna mogła zostać zaktualizowana. Odśwież stronę.
preview = Podgląd
counter-lower = Zmniejsz: { $name }
counter-raise = Zwiększ: { $name }
secret-name = { $name } (sekret)
secret-callout = Sekret:
statistics = Statystyki
statblock-scores = SIŁ ZRC KON INT MDR CHA
statblock-skills = Umiejętności
sidebar-all = Wszystkie ({ $count })…
task-done = Zrobione
not-found = Nie znaleziono strony
decimal-mark = ,

## The titles of callouts that have none

callout-abstract = Streszczenie
callout-attention = Uwaga
callout-bug = Usterka
callout-caution = Ostrożnie
callout-commentary = Komentarz
callout-danger = Niebezpieczeństwo
callout-error = Błąd
callout-example = Przykład
callout-failure = Porażka
callout-help = Pomoc
callout-hint = Podpowiedź
callout-important = Ważne
callout-info = Informacja
callout-note = Notatka
callout-question = Pytanie
callout-quote = Cytat
callout-secret = Sekret
callout-secrets = Sekrety
callout-success = Sukces
callout-summary = Podsumowanie
callout-tip = Wskazówka
callout-todo = Do zrobienia
callout-unfinished = Niedokończone
callout-warning = Ostrzeżenie

## A book that extends another

added-name = { $name } (nowość)
changed-name = { $name } (zmiana)
page-added = Nowość: brak w książce „{ $base }”
page-changed = Zmienione względem książki „{ $base }”
changes-title = Co się zmieniło
changes-opening = Podstawą tej książki jest „{ $base }”. Tu są wszystkie różnice.
changes-none = Podstawą tej książki jest „{ $base }”. Na razie nie ma różnic.
changes-changed = Zmienione
changes-added = Dodane
changes-removed = Usunięte
changes-before = Wcześniej
changes-after = Teraz
languages = Języki
page-untranslated = Ta strona nie jest jeszcze przetłumaczona

## Lists

list-name = Nazwa
list-any = Wszystkie
list-name-or-filter = Nazwa albo { $example }
table-more-columns = Więcej kolumn
list-earlier = Poprzednie wiersze
list-more = Więcej wierszy
list-download = Pobierz jako CSV
list-heading = { $title } w skrócie
list-count = Razem: { $count }
list-show-all = Pokaż wszystkie
list-count-filtered = { $count } z { $total }

## Dice

die = Kość
odds-exactly = Dokładnie
odds-at-least = Co najmniej
odds-at-most = Najwyżej
total = Suma
roll = Rzuć
odds-of = Szanse dla { $dice }
odds-mean = Średnia { $mean }
dice-none-at = Nie ma czym rzucać ({ $scale } { $count }).
dice-label-at = { $label }, { $scale } { $count }
table = Tabela
dice-table-label = { $table } ({ $dice })
dice-natural = przy naturalnym wyniku { $natural }
dice-no-row = Żaden wiersz nie ma tej liczby.
dice-again = Ponów
dice-straight = Same oczka
dice-close-tray = Zamknij tackę na kości
dice-count = { $count ->
    [one] { $count } kość
   *[other] { $count } kości
}
dice-dropped = odrzucona
dice-raised = podniesiono z { $total }
dice-pin = Przypnij ten wynik

## Search

search-chapters = Rozdziały
search-placeholder = Nazwa, zasada lub kości
close = Zamknij
search-results = Wyniki
search-example-words = dwa słowa
search-help-words = Nazwa, choćby niepełna, lub słowa z zasady
search-help-phrase = Dokładna fraza
search-example-value = wartość
search-help-filter = Hasła o tej wartości
search-help-exclude = Wszystkie oprócz nich
dice-to-roll = Kości do rzutu
search-example-field = pole
search-help-range = Albo { $example } dla zakresu
search-needs-script = Wyszukiwanie wymaga JavaScriptu. Każda książka ma indeks, który działa bez niego: { $indexes }.
search-all = Wszystkie wyniki
search-failed = Wyszukiwanie jest niedostępne. { $reason }
search-loading = Wczytywanie…
search-searching = Przeszukiwanie tekstu…
search-recent = Ostatnio czytane.
search-prompt = Wpisz nazwę, słowa z zasady lub kości.
roll-named = Rzuć: { $name }
search-count = { $count ->
    [0] Brak wyników
    [one] { $count } wynik
    [few] { $count } wyniki
   *[many] { $count } wyników
}
search-done = { search-count }.
search-so-far = { search-count } jak dotąd…
search-filters-failed = Filtry się nie wczytały. Spróbuj ponownie albo szukaj bez nich.
search-not-here = W książce „{ $book }” nic nie pasuje.
search-no-name-here = W książce „{ $book }” nic się tak nie nazywa, ale w innej tak.
search-other-books = W innych książkach
search-all-books = Wszystkie książki
search-more = Więcej wyników
search-names-only = Przeszukano tylko nazwy: indeks tekstu się nie wczytał. Odświeżenie strony może pomóc.
search-filters = Filtry
search-alias = także { $alias }
search-approximate = w przybliżeniu
search-no-preview = Podgląd się nie wczytał.
search-in-page = Na stronie: { $page }
filter-read-as = Odczytano jako { $query }.
filter-as-words = { $kind }: nie można filtrować według „{ $words }”, więc oto strony z tymi słowami.
filter-long-query = Wyszukano tylko początek zapytania (znaków: { $count }).
filter-unknown-field = Nie ma pola „{ $field }”. Aby wyszukać te słowa, ujmij je w cudzysłów.
filter-no-value = Podaj wartość pola { $field }, np. „{ $example }”.
filter-unknown-value = Nic nie ma wartości „{ $value }” w polu { $field }. Jest za to np. „{ $example }”.
filter-not-comparable = Pola { $field } nie można porównać z „{ $value }”. Przykładowa wartość to „{ $example }”.
filter-needs-unit = Pole { $field } ma różne jednostki, więc do „{ $value }” dopisz jedną, jak w „{ $example }”.

## What a reader has stored

export = Eksportuj
import = Importuj
print = Drukuj
stored-items = { $noun ->
    [pins] pinezki
   *[heroes] postacie
}
storage-blocked = Ta przeglądarka blokuje zapis danych, więc to, co tu utworzysz, przepadnie po zamknięciu karty.
storage-full = Pamięć przeglądarki jest pełna lub zablokowana, więc zmiany przepadną po zamknięciu karty.
storage-advice = „Eksportuj” zapisze twoje { stored-items } w pliku.
file-not-json = { $source }: to nie jest poprawny JSON. Niczego nie zmieniono.
file-wrong-format = { $source }: to nie są { stored-items }. Niczego nie zmieniono.
file-wrong-version = { $source } pochodzi z innej wersji tej witryny. Niczego nie zmieniono.
file-damaged = { $source }: dane są uszkodzone. Niczego nie zmieniono.
strays-found = { $more ->
    [0] { $names }
   *[other] { $names } i jeszcze { $more }
}, pod adresem { $address }
strays-unreadable = Lista, której nie udało się odczytać, została odłożona.
stored-list = Zapisana lista ({ stored-items })
stored-save-file = Zapisz plik
stored-deleted = Lista została usunięta.
stored-no-room = Przeglądarka nie ma miejsca, by odłożyć tę listę. Czy masz ją w pliku?
stored-delete-for-good = Usuń na zawsze
file-too-large = { $source }: za dużo danych jak na { stored-items }. Niczego nie zmieniono.
stored-already = Masz już te { stored-items }.
stored-none-to-add = Nie ma czego dodać ({ stored-items }).
stored-added = Dodano { stored-items }: { $count }.
strays-bring = Przenieś tutaj
strays-confirm = Tego nie można cofnąć. Czy masz tę listę w pliku?
strays-save = Zapisz jako plik
strays-delete = Usuń…
strays-heading = Inne { stored-items } w tej przeglądarce
undo = Cofnij
undo-nothing = Nie ma czego cofnąć.
undo-done = Cofnięto: { $step }
undo-done-partly = Cofnięto: { $step } Późniejsze zmiany zostały zachowane.
undo-restored = Przywrócono wcześniejsze wartości.
undo-restore = Przywróć wcześniejsze wartości
undo-last = Cofnij ostatni krok

## The GM screen

screen-needs-script = Ekran MG wymaga JavaScriptu.
screen-shared = Ten ekran pochodzi z linku. Zmiany w nim zostają w tej karcie.
screen-keep = Dodaj do mojego
screen-show-mine = Pokaż mój
screen-share = Udostępnij
screen-clear = Wyczyść
screen-abandon = Eksportuj i zacznij od nowa
screen-empty-search = wyszukiwania
screen-empty = Nic jeszcze nie przypięto. Naciśnij { $pin } u góry dowolnej strony lub w wyniku { $search }, aby mieć tu hasło, sekcję, tabelę albo rzut.
pin-gone = Tego nie ma już w książce.
pin-unreachable = To nie jest zapisane, a witryna jest nieosiągalna.
pin-retry = Spróbuj ponownie
pin-add-another = Dodaj jeszcze raz: { $title }
pin-move-earlier = Przesuń wcześniej: { $title }
pin-move-later = Przesuń dalej: { $title }
pin-unpin = Odepnij: { $title }
screen-link-too-large = Ten ekran jest za duży na link. Wyeksportuj go.
screen-link-damaged = Ten link jest uszkodzony lub ucięty. Twoje pinezki się nie zmieniły.
pin-menu = Co przypiąć
pin-type-roller = rzut
pin-type-section = sekcja
pin-type-table = tabela
pin-type-entry = hasło
pin-type-page = strona
pin-unpinned = Odpięto: { $title }.
screen-show-my-screen = Pokaż mój ekran
screen-link = Link do tego ekranu
screen-link-copied = Link skopiowany.
screen-link-copy = Skopiuj ten link:
screen-cleared = Ekran został wyczyszczony.
screen-full = Limit pinezek na ekranie to { $limit }. Niczego nie zmieniono.
pin-added-differing = Dodano pinezki: { $count }. Już obecne, ale z innymi liczbami: { $differing }.
pin-take-numbers = Użyj tych liczb
pin-took-numbers = Użyto tamtych liczb.
pin-already = Już przypięto: { $title }.
screen-open = Otwórz ekran MG
pin-done = Przypięto: { $title }.
pin-done-on = Przypięto do ekranu „{ $screen }”: { $title }.
pin-how-many = Ile: liczba lub kości
pin-several = { $title } × { $count }
pin-rolled-number = Rzut { $dice } dał { $count }.
pin-now-holds = Teraz na karcie: { $count }.
pin-bad-number = Wpisz liczbę całkowitą od 1 do { $limit } albo kości, np. 2k4.
pin-too-many = Limit stworzeń na karcie to { $limit }. Niczego nie zmieniono.
pin-type-list = lista
pin-moved = Przesunięto: { $title }.
pin-changed = Zmieniono: { $title }.
pin-full-text = Pełny tekst
pin-full-text-of = Pełny tekst: { $title }
pin-counter = Licznik
pin-counter-of = Licznik: { $title }
pin-no-counter = Brak
pin-count = Stan
pin-reset = Resetuj
pin-reset-of = Resetuj liczniki: { $title }
note = Notatka
note-title = Tytuł notatki
note-text = Treść: { $title }
screen-first = Mój ekran
screen-choose = Ekran
screen-new = Nowy
screen-new-label = Nowy ekran
screen-rename = Zmień nazwę
screen-delete = Usuń
screen-name = Nazwa ekranu
screen-save-name = Zapisz
screen-cancel = Anuluj
screen-name-taken = Ekran o tej nazwie już istnieje.
screen-named = Nazwano ekran „{ $title }”.
screen-deleted = Usunięto ekran „{ $title }”.

## A fight on the GM screen

creature-name = { $title } { $number }
creature-counter = { $name }, { $label } { $count }
creature-added = Dodano jeszcze raz: { $title }.
creature-all = Wszyscy
creature-all-of = { $title }: wybierz wszystkich, którzy stoją
creature-change = Zmiana, np. -7 lub +3, albo nowa wartość
creature-bad-change = Wpisz -7, by zmniejszyć, +3, by zwiększyć, albo 12, by ustawić.
creature-lower = Odejmij
creature-raise = Dodaj
creature-remove = Usuń
creature-removed = Usunięto: { $title }.
creature-tag = Stan
creature-tagged = { $title }: dodano stan { $tag }.
creature-untag = { $title }: usuń stan { $tag }
creature-untagged = { $title }: usunięto stan { $tag }.
fight-round = Runda { $round }
fight-round-began = Zaczęła się runda { $round }.
fight-next-round = Następna runda
fight-next-turn = Następna tura
fight-turn-began = Tura: { $title }.
fight-restart = Wróć do rundy 1
fight-order = Kolejność tur
fight-order-of = Miejsce w kolejności: { $title }
fight-order-changed = Zmieniono kolejność tur.
fight-order-dice = Kości
fight-order-plus = Plus
fight-order-roll = Rzuć na inicjatywę
fight-order-ascending = Od najniższego
fight-roll-for = × { $count }
fight-roll-label = Rzuć × { $count }: { $name }, { $title }
fight-none-stand = Nikt już nie stoi.
fight-target = Cel
fight-against = przeciw { $target }
fight-hit = Trafienie
fight-miss = Pudło
fight-outcome = { $outcome } × { $count }
fight-rolls = Każdy rzut
party = Drużyna
party-name = Imię
party-numbers = Wartości
party-numbers-of = Wartości: { $title }
party-example = KP 15, PW 12
party-add = Dodaj
party-take = Weź zapisane postacie
party-none-saved = Ta przeglądarka nie ma zapisanych postaci z tej witryny.
party-changed = Zmieniono drużynę.
party-remove = Usuń z drużyny: { $title }
party-aim = Wybierz cel: { $title }, { $number }
party-aimed = Zmieniono cel.

## The character sheet

sheet-singular = postać
sheet-title = Karta: { $hero }
sheet-needs-script = Karta postaci wymaga JavaScriptu.
sheet-open = Wypełniaj kartę podczas czytania
sheet-play = Graj
sheet-new = Nowa
sheet-delete = Usuń
sheet-abandon = Eksportuj tę listę i zacznij od nowa
picker-done = Gotowe
picker-filter = Filtruj
sheet-choose-hero = Wybór: { $hero }
sheet-random = Losowo: { $hero }
sheet-finish = { $hero }: do stołu
sheet-count-of = { $count } z { $max }
sheet-choice-gone = { $choice } (już nie ma w książce)
sheet-of-max = z{ "\u00A0" }{ $max }
sheet-leftovers = Już nie ma na karcie
sheet-rolled = Wylosowano: { $step }.
sheet-new-hero = Utwórz: { $hero }
picker-count = Wybrano { $count } z { $total }
picker-full = Więcej nie wolno
picker-chosen = (wybrano)
sheet-entry-gone = już nie ma w książce
sheet-removed = Usunięto: { $title }.
sheet-move-up = Przesuń wyżej: { $title }
sheet-remove = Usuń: { $title }
sheet-add = Dodaj…
sheet-choose = { $chosen ->
    [0] Wybierz { $count }…
   *[other] Wybierz jeszcze { $count }…
}
sheet-empty-place = Do wyboru
sheet-close-place = Zamknij puste miejsce
sheet-level = Poziom { $level }
sheet-at-level = { $label }, poziom { $level }
sheet-level-up = Awansuj
sheet-level-heading = { $name }, poziom { $level }
sheet-level-finish = Zakończ awans
sheet-level-cancel = Anuluj
sheet-level-changes = Co się zmienia
sheet-level-change = { $before } → { $after }
sheet-level-most = { $label } (maks.)
sheet-level-gained = { $name } ma poziom { $level }.
sheet-level-cancelled = Anulowano awans.
sheet-level-ready = Na tym poziomie nic więcej nie trzeba.
sheet-completed = Resztę wylosowano.
sheet-close-roller = Zamknij rzut
sheet-deleted = Usunięto: { $name }.
sheet-unnamed = { $hero } bez imienia
sheet-import-anyway = To do tej książki
sheet-other-book = { $source } dotyczy innej książki. Niczego nie zmieniono.
sheet-other-book-named = { $source } dotyczy innej książki, „{ $book }”. Niczego nie zmieniono.
sheet-roll-step = Wylosuj: { $step }
sheet-read-rule-of = Przeczytaj zasadę: { $step }
sheet-read-rule = Przeczytaj zasadę
sheet-roll-value = Rzuć: { $label }, { $value }
sheet-ready = Gotowe do gry i zapisane w tej przeglądarce.
sheet-illegal = Niezgodne z zasadami: { $steps }.
sheet-unfinished = Pozostało do wyboru: { $steps }.

## Saving for offline

offline-site-changing = Witryna jest aktualizowana. Spróbuj za kilka minut.
offline-timeout = Serwer przestał odpowiadać.
offline-file-missing = Na serwerze brakuje pliku { $file }.
offline-cancel = Anuluj
offline-cancelled = Anulowano. Książka nie została zapisana.
offline-no-room = Na tym urządzeniu brakuje miejsca.
offline-connection-lost = Utracono połączenie.
offline-saved-size = Zapisano offline, { $size } MB
offline-saving = Zapisywanie
offline-saving-book = Zapisywanie książki…
offline-progress = { $size } z { $total } MB
offline-saving-percent = Zapisywanie, { $percent }%
offline-book-gone = Nie ma jej już w witrynie.
offline-saved = Zapisano, razem { $size } MB. Ta książka działa teraz bez sieci.
offline-failed = Książka nie została zapisana. { $reason }
offline-retry = Spróbuj ponownie
offline-removed = Nic nie jest już zapisane offline.
offline-unsupported = Zapis wymaga witryny z HTTPS i przeglądarki, która zezwala na dane witryn.
offline-remove = Usuń zapisaną kopię
offline-update-failed = Witryna się zmieniła, ale nadal masz starszą kopię. { $reason }
offline-updated = Witryna została zaktualizowana, twoja kopia również.
offline-reload = Odśwież
offline-page-unsaved = Ta strona nie jest zapisana, a witryna jest nieosiągalna. Zapisane książki nadal działają.
offline-retry-page = Wczytaj stronę ponownie
offline-status = { $others ->
    [0] Ta książka jest zapisana offline.
   *[other] Zapisano offline tę książkę i jeszcze { $others }.
}

## The booklet and cards

print-cover = Okładka
print-chapter = Rozdział { $number }
print-page-reference = (s.{ $number })
print-gm-edition = (wydanie dla MG, z sekretami)
print-counter-max = maks.
print-index-see = zob. { $name }
print-continued = (cd.)

## The specimen, which shows a publisher every component

specimen = Wzornik
specimen-intro = Ta strona pokazuje każdy element w szacie witryny. Tekst może być { $bold }, { $italic }, { $struck }, { $marked } albo złożony jako { $code }. Może zawierać { $link }, przypis{ $note } lub kości do rzucania, takie jak { $dice }.
specimen-bold = pogrubiony
specimen-italic = pochyły
specimen-struck = przekreślony
specimen-marked = zakreślony
specimen-code = kod
specimen-link = odnośnik
specimen-footnote = To jest przypis.
specimen-lists = Listy i cytaty
specimen-lantern = Latarnia
specimen-rope = Lina
specimen-listen = Nasłuchuj pod drzwiami.
specimen-open = Otwórz je.
specimen-quotation = Zeszliśmy z sześcioma pochodniami, a wróciliśmy z jedną.
specimen-sign = WSTĘP WZBRONIONY
specimen-weather = Pogoda
specimen-clear = Pogodnie
specimen-rain = Deszcz przez { $dice } godz.
specimen-storm = Burza
specimen-callouts = Ramki
specimen-callout = Ramka tego rodzaju.
specimen-entries = Rzuty, szanse i hasła
specimen-roller = Rzut
specimen-inputs = Wszystkie pola
specimen-number = Liczba
specimen-choice = Wybór
specimen-tick = Pole wyboru
specimen-size = Rozmiar
specimen-small = Mały
specimen-large = Duży

## What the engine works out

result-yes = Tak
result-no = Nie
result-success = Sukces
result-failure = Porażka
result-dice = kości
result-reroll-once = przerzuć { $faces } raz
result-reroll = przerzucaj każde { $faces }
result-explode = dorzuć przy najwyższym wyniku
result-each-at-least = każda kość co najmniej { $limit }
result-each-at-most = każda kość najwyżej { $limit }
result-keep-highest = zachowaj najwyższe: { $count }
result-keep-lowest = zachowaj najniższe: { $count }
result-drop-highest = odrzuć najwyższe: { $count }
result-drop-lowest = odrzuć najniższe: { $count }
result-too-low = { $label }: co najmniej { $limit }.
result-too-high = { $label }: najwyżej { $limit }.
result-too-many = O { $extra } za dużo: limit to { $count }.

## Ranges of totals

range-or-less = { $high } lub mniej
range-or-more = { $low } lub więcej
range-from-negative = { $low } do { $high }

## Why dice cannot be rolled

dice-error-too-long = wyrażenie przekracza limit { $limit } znaków
dice-error-pool-comparison = porównanie puli może sprawdzać sumę albo liczyć kości
dice-error-pool-comparison-hint = napisz `sum({ $pool }) { $comparison } { $right }` albo `count({ $pool } { $comparison } { $right })`
dice-error-no-input = `@{ $name }` nie ma tu wartości
dice-error-no-input-hint = `@nazwa` to pole rzutu albo hasła
dice-error-long-number = { $digits } przekracza limit 15 cyfr
dice-error-count = `count` wymaga puli i porównania
dice-error-count-hint = napisz `count(5k10 >= 8)`
dice-error-keep-before-explode = zachowanie kości przed eksplozją nie określa kolejności
dice-error-keep-before-explode-hint = napisz `{ $separate }`, by najpierw eksplodować, albo `{ $compound }`, by zachować całe serie
dice-error-repeated-modifier = pula przyjmuje każdy rodzaj modyfikatora tylko raz
dice-error-negative-keep = nie można zachować ani odrzucić ujemnej liczby kości
dice-error-strict-comparison = `{ $sign }` przy jednych stołach obejmuje tę liczbę, a przy innych nie
dice-error-strict-comparison-hint = napisz `{ $sign }= N`, by ją objąć, albo `{ $sign }= N{ $step }1`, by ją pominąć
dice-error-nesting = zagnieżdżenie nawiasów przekracza limit { $limit }
dice-error-not-constant = `{ $term }` musi tu być zwykłą liczbą
dice-error-reads-each = `{ $name }` odczytuje każdą kość, więc przyjmuje kości i modyfikator
dice-error-reads-each-hint = resztę działań zapisz na zewnątrz, np. `{ $name }(2k6+1) * 2`
dice-error-long-total = suma mogłaby przekroczyć limit 15 cyfr
dice-error-zero-divisor = nie można dzielić przez `{ $right }`, bo może wyjść zero
dice-error-negative-count = liczba kości, `{ $count }`, może być ujemna
dice-error-too-many = za dużo kości: limit to { $limit }
dice-error-sides = kość ma od 1 do { $limit } ścianek
dice-error-endless = `{ $pool }` nie ma końca: każdy wynik oznacza kolejny rzut
dice-error-times = rzut wykonuje się od 1 do { $limit } razy
dice-error-odds-limit = dokładne szanse dla tych kości wymagałyby zbyt wielu obliczeń
dice-error-odds-limit-hint = użyj mniej kości lub ścianek; rzucać nimi nadal można
dice-error-ambiguous-r = `r` przy jednych stołach przerzuca raz, a przy innych do skutku
dice-error-ambiguous-r-hint = napisz `ro` (raz) albo `rr` (do skutku)
dice-error-ambiguous-cs = `cs` przy jednych stołach liczy sukcesy, a przy innych oznacza krytyki
dice-error-ambiguous-cs-hint = napisz `count(5k10 >= 8)`, by liczyć kości, albo `sum(5k10) >= 8`, by sprawdzić sumę
dice-error-ambiguous-k = `k` nie mówi, które kości zachować
dice-error-ambiguous-k-hint = napisz `kh` albo `kl`
dice-error-ambiguous-d = `d` nie mówi, które kości odrzucić
dice-error-ambiguous-d-hint = napisz `dl` albo `dh`
dice-error-no-reading = nie ma odczytu o nazwie `{ $name }`
dice-error-no-reading-hint = ta książka ma: { $known }
dice-error-no-readings-hint = książka określa swoje odczyty w [dice.readings]
dice-error-wanted = { $wanted ->
    [operator] operatora lub końca
    [operand] kości lub liczby
    [number] liczby
    [sides] liczby ścianek
   *[bracket] `{ $wanted }`
}
dice-error-early-end = oczekiwano { dice-error-wanted }, ale wyrażenie się kończy
dice-error-unexpected = oczekiwano { dice-error-wanted } przy `{ $rest }`
dice-error-syntax-hint = kości zapisuje się jako `2k6+1` lub `4k6kh3`
dice-error-stale = ta strona i jej moduł kości do siebie nie pasują; odśwież ją
