### Every word that a reader of the site or the booklet sees, in Fluent: https://projectfluent.org
###
### A message is plain text, and a whole sentence where it can be. It may use arguments, variants and other
### messages, but not terms, attributes or functions, which scripts cannot run.

## Every page

tools = Tools
skip-to-text = Skip to the text
contents = Contents
search = Search
dice = Dice
index = Index
screen = GM screen
download-pdf = Download the PDF
download-epub = Download the EPUB
edit-page = Edit this page
offline-save = Save for offline
commentary = Commentary
dark-pages = Dark pages
close-contents = Close the contents
gm-edition = GM’s edition, with secrets
breadcrumbs = Breadcrumbs
pin = Pin
secret = Secret
mentioned-in = Mentioned in
full-size = Open at full size
turn-page = Turn the page
previous = Previous
next = Next
dice-tray = Dice tray
dice-log = Rolls
begin = Begin
index-letters = Letters
index-more = More of the index
not-found-search = Search for it
and-more = and { $count } more
also-called = Also called { $names }
page-moved = This page is now { $link }.
not-found-help = No page has this address. It may have been renamed. { $search }, or start from { $home }.
dismiss = Dismiss
load-failed = Part of the site did not load. Check the connection, and reload the page.
host-busy = The site’s host is busy. Try again later.
file-missing = A file is missing from the site, which may have been updated. Reload the page.
preview = Preview
counter-lower = Lower { $name }
counter-raise = Raise { $name }
secret-name = { $name } (secret)
# Stands before the title of a secret callout.
secret-callout = Secret:
statistics = Statistics
# The heads of the six `stats` of a `statblock` fence, with one space between them.
statblock-scores = STR DEX CON INT WIS CHA
statblock-skills = Skills
sidebar-all = All { $count }…
task-done = Done
not-found = Page not found
# Stands in a figure such as 41.7%.
decimal-mark = .

## The titles of callouts that have none. Each key ends in its kind.

callout-abstract = Abstract
callout-attention = Attention
callout-bug = Bug
callout-caution = Caution
callout-commentary = Commentary
callout-danger = Danger
callout-error = Error
callout-example = Example
callout-failure = Failure
callout-help = Help
callout-hint = Hint
callout-important = Important
callout-info = Info
callout-note = Note
callout-question = Question
callout-quote = Quote
callout-secret = Secret
callout-secrets = Secrets
callout-success = Success
callout-summary = Summary
callout-tip = Tip
callout-todo = Todo
callout-unfinished = Unfinished
callout-warning = Warning

## A book that extends another

added-name = { $name } (new)
changed-name = { $name } (changed)
page-added = New: not in { $base }
page-changed = Changed from { $base }
changes-title = What has changed
changes-opening = This book builds on { $base }. Every difference is here.
changes-none = This book builds on { $base }, and does not yet differ from it.
changes-changed = Changed
changes-added = Added
changes-removed = Removed
changes-before = Before
changes-after = Now
languages = Languages
page-untranslated = This page has not been translated yet

## Lists

list-name = Name
list-any = Any
list-name-or-filter = A name, or { $example }
table-more-columns = More columns
list-earlier = Earlier rows
list-more = More rows
list-download = Download as CSV
list-heading = { $title } at a glance
list-count = { $count } in all
list-show-all = Show all
list-count-filtered = { $count } of { $total }

## Dice

die = Die
odds-exactly = Exactly
odds-at-least = At least
odds-at-most = At most
total = Total
roll = Roll
odds-of = Odds of { $dice }
odds-mean = Mean { $mean }
dice-none-at = There are no dice to roll at { $scale } { $count }.
dice-label-at = { $label }, { $scale } { $count }
table = Table
dice-table-label = { $table } ({ $dice })
dice-natural = on a natural { $natural }
dice-no-row = No row has this number.
dice-again = Again
dice-straight = Straight
dice-close-tray = Close the dice tray
dice-count = { $count } dice
dice-dropped = dropped
dice-raised = raised from { $total }
dice-pin = Pin this result

## Search

search-chapters = Chapters
search-placeholder = A name, a rule or dice
close = Close
search-results = Results
search-example-words = two words
search-help-words = A name, even half typed, or the words of a rule
search-help-phrase = The exact phrase
search-example-value = value
search-help-filter = Entries with that value
search-help-exclude = All but those
dice-to-roll = Dice to roll
search-example-field = field
search-help-range = Or { $example } for a range
search-needs-script = Search needs JavaScript. Each book has an index that does not: { $indexes }.
search-all = All results
search-failed = Search is not available. { $reason }
search-loading = Loading…
search-searching = Searching the text…
search-recent = Recently read.
search-prompt = Type a name, words from a rule, or dice.
roll-named = Roll { $name }
search-count = { $count ->
    [0] No results
    [one] { $count } result
   *[other] { $count } results
}
search-done = { search-count }.
search-so-far = { search-count } so far…
search-filters-failed = The filters did not load. Try again, or search without them.
search-not-here = Nothing in { $book } matches.
search-no-name-here = Nothing in { $book } has that name, but something in another book does.
search-other-books = In other books
search-all-books = All books
search-more = More results
search-names-only = Only names were searched: the text index did not load. Reloading the page may help.
search-filters = Filters
search-alias = also { $alias }
search-approximate = approximate
search-no-preview = The preview did not load.
search-in-page = In { $page }
filter-read-as = Read as { $query }.
filter-as-words = { $kind } cannot be filtered by “{ $words }”, so these are pages with those words.
filter-long-query = Only the first { $count } characters were searched for.
filter-unknown-field = No field is called “{ $field }”. To search for those words, put them in quotes.
filter-no-value = Give a value for { $field }, such as “{ $example }”.
filter-unknown-value = Nothing has “{ $value }” as its { $field }. Try a value such as “{ $example }”.
filter-not-comparable = { $field } cannot be compared with “{ $value }”. Try a value such as “{ $example }”.
filter-needs-unit = { $field } is given in several units, so “{ $value }” needs one, as in “{ $example }”.

## What a reader has stored

export = Export
import = Import
print = Print
stored-items = { $noun ->
    [pins] pins
   *[heroes] heroes
}
storage-blocked = This browser blocks storage, so what you make here will be lost when this tab closes.
storage-full = The browser's storage is full or blocked, so your changes will be lost when this tab closes.
storage-advice = Export saves your { stored-items } as a file.
file-not-json = { $source } is not valid JSON. Nothing was changed.
file-wrong-format = { $source } does not hold { stored-items }. Nothing was changed.
file-wrong-version = { $source } comes from another version of this site. Nothing was changed.
file-damaged = { $source } is damaged. Nothing was changed.
strays-found = { $more ->
    [0] { $names }, saved at { $address }
   *[other] { $names } and { $more } more, saved at { $address }
}
strays-unreadable = A list that could not be read is kept aside.
stored-list = The saved list of { stored-items }
stored-save-file = Save a file
stored-deleted = The list is deleted.
stored-no-room = The browser has no room to keep that list aside. Do you have it as a file?
stored-delete-for-good = Delete it for good
file-too-large = { $source } is too large to hold { stored-items }. Nothing was changed.
stored-already = You have these { stored-items } already.
stored-none-to-add = There are no { stored-items } to add.
stored-added = Added { $count } to your { stored-items }.
strays-bring = Bring them here
strays-confirm = This cannot be undone. Do you have the list as a file?
strays-save = Save it as a file
strays-delete = Delete it…
strays-heading = Other { stored-items } in this browser
undo = Undo
undo-nothing = There is nothing to undo.
undo-done = Undone: { $step }
undo-done-partly = Undone: { $step } What you changed since is kept.
undo-restored = Put back the earlier values.
undo-restore = Put back the earlier values
undo-last = Undo the last step

## The GM screen

screen-needs-script = The GM screen needs JavaScript.
screen-shared = This screen came from a link. What you do to it stays in this tab.
screen-keep = Add it to mine
screen-show-mine = Show mine
screen-share = Share
screen-clear = Clear
screen-abandon = Export it and start again
screen-empty-search = search
screen-empty = Nothing is pinned yet. Press { $pin } at the top of any page, or in a { $search } result, to keep an entry, section, table or roller here.
pin-gone = This is no longer in the book.
pin-unreachable = This is not saved, and the site cannot be reached.
pin-retry = Try again
pin-add-another = Add another { $title }
pin-move-earlier = Move { $title } earlier
pin-move-later = Move { $title } later
pin-unpin = Unpin { $title }
screen-link-too-large = This screen is too large for a link. Export it instead.
screen-link-damaged = This link is damaged or cut short. Your own pins are unchanged.
pin-menu = What to pin
pin-type-roller = roller
pin-type-section = section
pin-type-table = table
pin-type-entry = entry
pin-type-page = page
pin-unpinned = { $title } is unpinned.
screen-show-my-screen = Show my screen
screen-link = Link to this screen
screen-link-copied = The link is copied.
screen-link-copy = Copy this link:
screen-cleared = The screen is cleared.
screen-full = A screen holds at most { $limit } pins. Nothing was changed.
pin-added-differing = Added { $count } to your pins. { $differing } that you had already came with other numbers.
pin-take-numbers = Take those numbers
pin-took-numbers = Took the other numbers.
pin-already = { $title } is already pinned.
screen-open = Open the GM screen
pin-done = { $title } is pinned.
pin-done-on = { $title } is pinned to { $screen }.
pin-how-many = How many, as a number or dice
pin-several = { $title } × { $count }
pin-rolled-number = { $dice } gave { $count }.
pin-now-holds = Its card now has { $count }.
pin-bad-number = Type a whole number from 1 to { $limit }, or dice such as 2d4.
pin-too-many = A card holds at most { $limit } creatures. Nothing was changed.
pin-type-list = list
pin-moved = Moved { $title }.
pin-changed = Changed { $title }.
pin-full-text = Full text
pin-full-text-of = Full text of { $title }
pin-counter = Counter
pin-counter-of = Counter of { $title }
pin-no-counter = None
pin-count = Count
pin-reset = Reset
pin-reset-of = Reset the counters of { $title }
note = Note
note-title = Title of the note
note-text = Text of { $title }
screen-first = My screen
screen-choose = Screen
screen-new = New
screen-new-label = New screen
screen-rename = Rename
screen-delete = Delete
screen-name = Name of the screen
screen-save-name = Save
screen-cancel = Cancel
screen-name-taken = A screen has that name already.
screen-named = Named a screen { $title }.
screen-deleted = The screen { $title } is deleted.

## A fight on the GM screen

creature-name = { $title } { $number }
creature-counter = { $name }, { $label } { $count }
creature-added = Added another { $title }.
creature-all = All
creature-all-of = Choose every { $title } that stands
creature-change = Change, such as -7 or +3, or a new count
creature-bad-change = Type -7 to lower, +3 to raise, or 12 to set.
creature-lower = Lower
creature-raise = Raise
creature-remove = Remove
creature-removed = Removed { $title }.
creature-tag = Tag
creature-tagged = Tagged { $title }: { $tag }.
creature-untag = Remove { $tag } from { $title }
creature-untagged = Removed { $tag } from { $title }.
fight-round = Round { $round }
fight-round-began = Began round { $round }.
fight-next-round = Next round
fight-next-turn = Next turn
fight-turn-began = Gave the turn to { $title }.
fight-restart = Back to round 1
fight-order = Order of turns
fight-order-of = Place of { $title } in the order
fight-order-changed = Changed the order of turns.
fight-order-dice = Dice
fight-order-plus = Plus
fight-order-roll = Roll the order
fight-order-ascending = Lowest first
# A button that rolls for this many creatures.
fight-roll-for = × { $count }
fight-roll-label = Roll × { $count }: { $name }, { $title }
fight-none-stand = None of them stands.
fight-target = Target
fight-against = against { $target }
fight-hit = Hit
fight-miss = Miss
fight-outcome = { $outcome } × { $count }
fight-rolls = Each roll
party = Party
party-name = Name
party-numbers = Numbers
party-numbers-of = Numbers of { $title }
party-example = AC 15, HP 12
party-add = Add
party-take = Take saved heroes
party-none-saved = This browser has no saved heroes for this site.
party-changed = Changed the party.
party-remove = Remove { $title } from the party
party-aim = Target { $title }: { $number }
party-aimed = Changed the target.

## The character sheet

# What a hero is called, unless the sheet has a `singular`.
sheet-singular = character
sheet-title = { $hero } sheet
sheet-needs-script = The sheet needs JavaScript.
sheet-open = Fill in a sheet as you read
sheet-play = Play
sheet-new = New
sheet-delete = Delete
sheet-abandon = Export that list and start afresh
picker-done = Done
picker-filter = Filter
sheet-choose-hero = Choose a { $hero }
sheet-random = Random { $hero }
sheet-finish = Take this { $hero } to the table
sheet-count-of = { $count } of { $max }
sheet-choice-gone = { $choice } (no longer in the book)
sheet-of-max = of{ "\u00A0" }{ $max }
sheet-leftovers = No longer on the sheet
sheet-rolled = Rolled { $step }.
sheet-new-hero = New { $hero }
picker-count = { $count } of { $total } chosen
picker-full = No more are allowed
picker-chosen = (chosen)
sheet-entry-gone = no longer in the book
sheet-removed = Removed { $title }.
sheet-move-up = Move { $title } up
sheet-remove = Remove { $title }
sheet-add = Add…
sheet-choose = { $chosen ->
    [0] Choose { $count }…
   *[other] Choose { $count } more…
}
sheet-empty-place = Still to choose
sheet-close-place = Close the empty place
sheet-level = Level { $level }
sheet-at-level = { $label }, level { $level }
sheet-level-up = Level up
sheet-level-heading = { $name }, level { $level }
sheet-level-finish = Finish the level
sheet-level-cancel = Cancel
sheet-level-changes = What changes
sheet-level-change = { $before } → { $after }
sheet-level-most = { $label } (max)
sheet-level-gained = { $name } is level { $level }.
sheet-level-cancelled = Cancelled the new level.
sheet-level-ready = Nothing more is needed for this level.
sheet-completed = Filled in the rest at random.
sheet-close-roller = Close the roller
sheet-deleted = Deleted { $name }.
sheet-unnamed = Unnamed { $hero }
sheet-import-anyway = It is for this one
sheet-other-book = { $source } is for another book. Nothing was changed.
sheet-other-book-named = { $source } is for another book, “{ $book }”. Nothing was changed.
sheet-roll-step = Roll { $step } at random
sheet-read-rule-of = Read the rule: { $step }
sheet-read-rule = Read the rule
sheet-roll-value = Roll { $label }, { $value }
sheet-ready = Ready to play, and saved in this browser.
sheet-illegal = Against the rules: { $steps }.
sheet-unfinished = Still to choose: { $steps }.

## Saving for offline

offline-site-changing = The site is being updated. Try again in a few minutes.
offline-timeout = The host stopped answering.
offline-file-missing = The host does not have the file { $file }.
offline-cancel = Cancel
offline-cancelled = Cancelled. The book is not saved.
offline-no-room = This device has no room for it.
offline-connection-lost = The connection was lost.
offline-saved-size = Saved for offline, { $size } MB
offline-saving = Saving
offline-saving-book = Saving this book…
offline-progress = { $size } of { $total } MB
offline-saving-percent = Saving, { $percent }%
offline-book-gone = The site no longer has it.
offline-saved = Saved, { $size } MB in all. This book now works with no network.
offline-failed = The book is not saved. { $reason }
offline-retry = Try again
offline-removed = Nothing is saved for offline now.
offline-unsupported = Saving needs a site served over HTTPS, and a browser that allows site data.
offline-remove = Remove the saved copy
offline-update-failed = The site has changed, but you still have the older copy. { $reason }
offline-updated = The site has been updated, and so has your saved copy.
offline-reload = Reload
offline-page-unsaved = That page is not saved for offline, and the site cannot be reached. Your saved books still work.
offline-retry-page = Try the page again
offline-status = { $others ->
    [0] This book is saved for offline.
   *[other] This book is saved for offline, with { $others } more.
}

## The booklet and cards

print-cover = Cover
print-chapter = Chapter { $number }
print-page-reference = (p.{ $number })
print-gm-edition = (GM’s edition, with secrets)
# Heads the half of a counter's box that holds its maximum.
print-counter-max = max
print-index-see = see { $name }
print-continued = (continued)

## The specimen, which shows a publisher every component

specimen = Specimen
specimen-intro = This page shows every component in the site's skin. Running text may be { $bold }, { $italic }, { $struck }, { $marked } or { $code }. It may hold { $link }, a footnote,{ $note } or dice such as { $dice } that roll.
specimen-bold = bold
specimen-italic = italic
specimen-struck = struck out
specimen-marked = marked
specimen-code = code
specimen-link = a link
specimen-footnote = This is the footnote.
specimen-lists = Lists and quotations
specimen-lantern = Lantern
specimen-rope = Rope
specimen-listen = Listen at the door.
specimen-open = Open it.
specimen-quotation = We went down with six torches and came back with one.
specimen-sign = KEEP OUT
specimen-weather = Weather
specimen-clear = Clear
specimen-rain = Rain for { $dice } hours
specimen-storm = A storm
specimen-callouts = Callouts
specimen-callout = A box of this type.
specimen-entries = Rollers, odds and entries
specimen-roller = A roller
specimen-inputs = Every input
specimen-number = Number
specimen-choice = Choice
specimen-tick = Tick box
specimen-size = Size
specimen-small = Small
specimen-large = Large

## What the engine works out. Scripts get these as a group, by their prefix.

result-yes = Yes
result-no = No
result-success = Success
result-failure = Failure
# Follows a roll that gives a number of dice, as in "(3 dice) 4 + 1 + 6".
result-dice = dice
# These follow dice on a character sheet, as in "1d8, reroll a 1 once". $faces is a number or a range.
result-reroll-once = reroll a { $faces } once
result-reroll = reroll every { $faces }
result-explode = roll again on the highest face
result-each-at-least = each die at least { $limit }
result-each-at-most = each die at most { $limit }
result-keep-highest = keep the highest { $count }
result-keep-lowest = keep the lowest { $count }
result-drop-highest = drop the highest { $count }
result-drop-lowest = drop the lowest { $count }
result-too-low = { $label } must be at least { $limit }.
result-too-high = { $label } must be at most { $limit }.
result-too-many = That is { $extra } more than the { $count } allowed.

## Ranges of totals

range-or-less = { $high } or less
range-or-more = { $low } or more
range-from-negative = { $low } to { $high }

## Why dice cannot be rolled. Notation stands between backticks, and a hint follows after a semicolon.

dice-error-too-long = the expression passes the limit of { $limit } characters
dice-error-pool-comparison = a comparison on a pool could test its total or count its dice
dice-error-pool-comparison-hint = write `sum({ $pool }) { $comparison } { $right }` or `count({ $pool } { $comparison } { $right })`
dice-error-no-input = `@{ $name }` has no value here
dice-error-no-input-hint = `@name` is an input of a roller, or a field of the entry
dice-error-long-number = { $digits } passes the limit of 15 digits
dice-error-count = `count` takes a pool and a comparison
dice-error-count-hint = write `count(5d10 >= 8)`
dice-error-keep-before-explode = a keep before an explode could happen in either order
dice-error-keep-before-explode-hint = write `{ $separate }` to explode and then keep, or `{ $compound }` to keep whole chains
dice-error-repeated-modifier = a pool takes each kind of modifier once
dice-error-negative-keep = cannot keep or drop a negative number of dice
dice-error-strict-comparison = `{ $sign }` includes the number at some tables and not at others
dice-error-strict-comparison-hint = write `{ $sign }= N` to include it, or `{ $sign }= N{ $step }1` to leave it out
dice-error-nesting = brackets nest deeper than the limit of { $limit }
dice-error-not-constant = `{ $term }` must be a plain number here
dice-error-reads-each = `{ $name }` reads each die, so it takes dice and a modifier
dice-error-reads-each-hint = keep other arithmetic outside, as in `{ $name }(2d6+1) * 2`
dice-error-long-total = the total could pass the limit of 15 digits
dice-error-zero-divisor = cannot divide by `{ $right }`, which could be zero
dice-error-negative-count = the number of dice, `{ $count }`, could be negative
dice-error-too-many = too many dice: the limit is { $limit }
dice-error-sides = a die has from 1 to { $limit } sides, the limit
dice-error-endless = `{ $pool }` is endless: every face rolls again
dice-error-times = a roller rolls from 1 to { $limit } times, the limit
dice-error-odds-limit = exact odds for these dice would pass the limit on work
dice-error-odds-limit-hint = use fewer dice or fewer sides; rolling them still works
dice-error-ambiguous-r = `r` rerolls once at some tables and repeatedly at others
dice-error-ambiguous-r-hint = write `ro` (once) or `rr` (repeatedly)
dice-error-ambiguous-cs = `cs` counts successes at some tables and marks criticals at others
dice-error-ambiguous-cs-hint = write `count(5d10 >= 8)` to count dice, or `sum(5d10) >= 8` to test the total
dice-error-ambiguous-k = `k` does not say which dice to keep
dice-error-ambiguous-k-hint = write `kh` or `kl`
dice-error-ambiguous-d = `d` does not say which dice to drop
dice-error-ambiguous-d-hint = write `dl` or `dh`
dice-error-no-reading = there is no reading called `{ $name }`
dice-error-no-reading-hint = this book has: { $known }
dice-error-no-readings-hint = a book declares its readings under [dice.readings]
dice-error-wanted = { $wanted ->
    [operator] an operator or the end
    [operand] dice or a number
    [number] a number
    [sides] the number of sides
   *[bracket] `{ $wanted }`
}
dice-error-early-end = expected { dice-error-wanted }, but the expression ends
dice-error-unexpected = expected { dice-error-wanted } at `{ $rest }`
dice-error-syntax-hint = dice look like `2d6+1` or `4d6kh3`
dice-error-stale = this page and its dice module do not match; reload it
