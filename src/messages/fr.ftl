### French, model-translated from en.ftl. No native speaker has reviewed it.

## Every page

tools = Outils
skip-to-text = Aller au texte
contents = Sommaire
search = Recherche
dice = Dés
index = Index
screen = Écran du MJ
download-pdf = Télécharger le PDF
download-epub = Télécharger l’EPUB
edit-page = Modifier cette page
offline-save = Garder hors ligne
commentary = Commentaires
dark-pages = Pages sombres
close-contents = Fermer le sommaire
gm-edition = Édition du MJ, avec les secrets
breadcrumbs = Fil d’Ariane
pin = Épingler
secret = Secret
mentioned-in = Cité dans
full-size = Ouvrir en taille réelle
turn-page = Tourner la page
previous = Précédent
next = Suivant
dice-tray = Piste de dés
dice-log = Jets
begin = Commencer
index-letters = Lettres
index-more = Suite de l’index
not-found-search = Cherchez-la
and-more = et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
also-called = Aussi : { $names }
page-moved = Cette page est désormais { $link }.
not-found-help = Aucune page n’a cette adresse. Elle a peut-être été renommée. { $search }, ou partez de { $home }.
dismiss = Fermer
load-failed = Une partie du site ne s’est pas chargée. Vérifiez la connexion et rechargez la page.
host-busy = Le serveur du site est surchargé. Réessayez plus tard.
file-missing = Il manque un fichier au site, qui a peut-être été mis à jour. Rechargez la page.
preview = Aperçu
counter-lower = Baisser { $name }
counter-raise = Augmenter { $name }
secret-name = { $name } (secret)
secret-callout = Secret :
statistics = Caractéristiques
statblock-scores = FOR DEX CON INT SAG CHA
statblock-skills = Compétences
sidebar-all = Voir les { $count }…
task-done = Fait
not-found = Page introuvable
decimal-mark = ,

## The titles of callouts that have none

callout-abstract = Résumé
callout-attention = Attention
callout-bug = Bogue
callout-caution = Prudence
callout-commentary = Commentaire
callout-danger = Danger
callout-error = Erreur
callout-example = Exemple
callout-failure = Échec
callout-help = Aide
callout-hint = Indice
callout-important = Important
callout-info = Info
callout-note = Remarque
callout-question = Question
callout-quote = Citation
callout-secret = Secret
callout-secrets = Secrets
callout-success = Réussite
callout-summary = En bref
callout-tip = Conseil
callout-todo = À faire
callout-unfinished = Inachevé
callout-warning = Avertissement

## A book that extends another

added-name = { $name } (nouveau)
changed-name = { $name } (modifié)
page-added = Nouveau : absent de « { $base } »
page-changed = Modifié par rapport à « { $base } »
changes-title = Ce qui a changé
changes-opening = Ce livre s’appuie sur « { $base } ». Toutes les différences sont ici.
changes-none = Ce livre s’appuie sur « { $base } » et n’en diffère pas encore.
changes-changed = Modifications
changes-added = Ajouts
changes-removed = Retraits
changes-before = Avant
changes-after = Maintenant
languages = Langues
page-untranslated = Cette page n’est pas encore traduite

## Lists

list-name = Nom
list-any = Tout
list-name-or-filter = Un nom, ou { $example }
table-more-columns = Autres colonnes
list-earlier = Lignes précédentes
list-more = Lignes suivantes
list-download = Télécharger en CSV
list-heading = { $title } en un coup d’œil
list-count = { $count } en tout
list-show-all = Tout afficher
list-count-filtered = { $count } sur { $total }

## Dice

die = Dé
odds-exactly = Exactement
odds-at-least = Au moins
odds-at-most = Au plus
total = Total
roll = Lancer
odds-of = Probabilités de { $dice }
odds-mean = Moyenne { $mean }
dice-none-at = Aucun dé à lancer pour { $scale } { $count }.
dice-label-at = { $label }, { $scale } { $count }
table = Table
dice-table-label = { $table } ({ $dice })
dice-natural = sur un { $natural } naturel
dice-no-row = Aucune ligne n’a ce nombre.
dice-again = Relancer
dice-straight = Brut
dice-close-tray = Fermer la piste de dés
dice-count = { $count ->
    [one] { $count } dé
   *[other] { $count } dés
}
dice-dropped = écarté
dice-raised = relevé depuis { $total }
dice-pin = Épingler ce résultat

## Search

search-chapters = Chapitres
search-placeholder = Un nom, une règle ou des dés
close = Fermer
search-results = Résultats
search-example-words = deux mots
search-help-words = Un nom, même incomplet, ou les mots d’une règle
search-help-phrase = L’expression exacte
search-example-value = valeur
search-help-filter = Les entrées qui ont cette valeur
search-help-exclude = Toutes les autres
dice-to-roll = Dés à lancer
search-example-field = champ
search-help-range = Ou { $example } pour un intervalle
search-needs-script = La recherche demande JavaScript. Chaque livre a un index qui s’en passe : { $indexes }.
search-all = Tous les résultats
search-failed = La recherche est indisponible. { $reason }
search-loading = Chargement…
search-searching = Recherche dans le texte…
search-recent = Lu récemment.
search-prompt = Tapez un nom, des mots d’une règle ou des dés.
roll-named = Lancer { $name }
search-count = { $count ->
    [0] Aucun résultat
    [one] { $count } résultat
   *[other] { $count } résultats
}
search-done = { search-count }.
search-so-far = { search-count } pour l’instant…
search-filters-failed = Les filtres ne se sont pas chargés. Réessayez, ou cherchez sans eux.
search-not-here = Rien ne correspond dans « { $book } ».
search-no-name-here = Rien ne porte ce nom dans « { $book } », mais un autre livre l’a.
search-other-books = Dans d’autres livres
search-all-books = Tous les livres
search-more = Plus de résultats
search-names-only = Seuls les noms ont été cherchés : l’index du texte ne s’est pas chargé. Recharger la page peut aider.
search-filters = Filtres
search-alias = aussi { $alias }
search-approximate = approchant
search-no-preview = L’aperçu ne s’est pas chargé.
search-in-page = Dans { $page }
filter-read-as = Compris comme { $query }.
filter-as-words = { $kind } : impossible de filtrer par « { $words } », voici donc les pages qui ont ces mots.
filter-long-query = Seuls les { $count } premiers caractères ont été cherchés.
filter-unknown-field = Aucun champ ne s’appelle « { $field } ». Pour chercher ces mots, mettez-les entre guillemets.
filter-no-value = Donnez une valeur à { $field }, comme « { $example } ».
filter-unknown-value = Rien n’a « { $value } » pour { $field }. Une valeur possible est « { $example } ».
filter-not-comparable = { $field } ne peut pas se comparer à « { $value } ». Une valeur possible est « { $example } ».
filter-needs-unit = { $field } est donné en plusieurs unités : il en faut une à « { $value } », comme dans « { $example } ».

## What a reader has stored

export = Exporter
import = Importer
print = Imprimer
stored-items = { $noun ->
    [pins] épingles
   *[heroes] personnages
}
storage-blocked = Ce navigateur bloque le stockage : ce que vous créez ici sera perdu à la fermeture de l’onglet.
storage-full = Le stockage du navigateur est plein ou bloqué : vos modifications seront perdues à la fermeture de l’onglet.
storage-advice = « Exporter » enregistre vos { stored-items } dans un fichier.
file-not-json = { $source } n’est pas du JSON valide. Rien n’a été modifié.
file-wrong-format = { $source } ne contient pas des { stored-items }. Rien n’a été modifié.
file-wrong-version = { $source } vient d’une autre version de ce site. Rien n’a été modifié.
file-damaged = { $source } : données endommagées. Rien n’a été modifié.
strays-found = { $more ->
    [0] { $names }
   *[other] { $names } et { $more } de plus
}, à l’adresse { $address }
strays-unreadable = Une liste illisible a été mise de côté.
stored-list = La liste enregistrée des { stored-items }
stored-save-file = Enregistrer un fichier
stored-deleted = La liste est supprimée.
stored-no-room = Le navigateur n’a pas la place de mettre cette liste de côté. L’avez-vous dans un fichier ?
stored-delete-for-good = Supprimer définitivement
file-too-large = { $source } : taille trop grande pour des { stored-items }. Rien n’a été modifié.
stored-already = Vous avez déjà ces { stored-items }.
stored-none-to-add = Vos { stored-items } ne changent pas : il n’y a rien à ajouter.
stored-added = { $count } de plus dans vos { stored-items }.
strays-bring = Les ramener ici
strays-confirm = C’est irréversible. Avez-vous la liste dans un fichier ?
strays-save = Enregistrer dans un fichier
strays-delete = Supprimer…
strays-heading = Autres { stored-items } dans ce navigateur
undo = Annuler
undo-nothing = Il n’y a rien à annuler.
undo-done = Annulé : { $step }
undo-done-partly = Annulé : { $step } Vos modifications ultérieures sont conservées.
undo-restored = Les valeurs précédentes sont rétablies.
undo-restore = Rétablir les valeurs précédentes
undo-last = Annuler la dernière action

## The GM screen

screen-needs-script = L’écran du MJ demande JavaScript.
screen-shared = Cet écran vient d’un lien. Ce que vous y faites reste dans cet onglet.
screen-keep = L’ajouter au mien
screen-show-mine = Voir le mien
screen-share = Partager
screen-clear = Vider
screen-abandon = L’exporter et recommencer
screen-empty-search = recherche
screen-empty = Rien n’est encore épinglé. Appuyez sur { $pin } en haut d’une page, ou dans un résultat de { $search }, pour garder ici une entrée, une section, une table ou un lanceur.
pin-gone = Ceci n’est plus dans le livre.
pin-unreachable = Ceci n’est pas enregistré, et le site est injoignable.
pin-retry = Réessayer
pin-add-another = Ajouter encore { $title }
pin-move-earlier = Avancer { $title }
pin-move-later = Reculer { $title }
pin-unpin = Détacher { $title }
screen-link-too-large = Cet écran est trop grand pour un lien. Exportez-le plutôt.
screen-link-damaged = Ce lien est endommagé ou tronqué. Vos propres épingles sont intactes.
pin-menu = Quoi épingler
pin-type-roller = lanceur
pin-type-section = section
pin-type-table = table
pin-type-entry = entrée
pin-type-page = page
pin-unpinned = Détaché : { $title }.
screen-show-my-screen = Voir mon écran
screen-link = Lien vers cet écran
screen-link-copied = Le lien est copié.
screen-link-copy = Copiez ce lien :
screen-cleared = L’écran est vidé.
screen-full = Un écran contient au plus { $limit } épingles. Rien n’a été modifié.
pin-added-differing = { $count } de plus dans vos épingles. Déjà là, mais avec d’autres nombres : { $differing }.
pin-take-numbers = Prendre ces nombres
pin-took-numbers = Les autres nombres sont repris.
pin-already = Déjà épinglé : { $title }.
screen-open = Ouvrir l’écran du MJ
pin-done = Épinglé : { $title }.
pin-done-on = Épinglé sur « { $screen } » : { $title }.
pin-how-many = Combien, en nombre ou en dés
pin-several = { $title } × { $count }
pin-rolled-number = { $dice } a donné { $count }.
pin-now-holds = Sa carte en compte maintenant { $count }.
pin-bad-number = Tapez un entier de 1 à { $limit }, ou des dés comme 2d4.
pin-too-many = Une carte contient au plus { $limit } créatures. Rien n’a été modifié.
pin-type-list = liste
pin-moved = Déplacé : { $title }.
pin-changed = Modifié : { $title }.
pin-full-text = Texte complet
pin-full-text-of = Texte complet de { $title }
pin-counter = Compteur
pin-counter-of = Compteur de { $title }
pin-no-counter = Aucun
pin-count = Compte
pin-reset = Réinitialiser
pin-reset-of = Réinitialiser les compteurs de { $title }
note = Note
note-title = Titre de la note
note-text = Texte de { $title }
screen-first = Mon écran
screen-choose = Écran
screen-new = Nouveau
screen-new-label = Nouvel écran
screen-rename = Renommer
screen-delete = Supprimer
screen-name = Nom de l’écran
screen-save-name = Enregistrer
screen-cancel = Annuler
screen-name-taken = Un écran porte déjà ce nom.
screen-named = Un écran s’appelle maintenant « { $title } ».
screen-deleted = L’écran « { $title } » est supprimé.

## A fight on the GM screen

creature-name = { $title } { $number }
creature-counter = { $name }, { $label } { $count }
creature-added = Un de plus : { $title }.
creature-all = Tous
creature-all-of = { $title } : choisir tous ceux qui sont debout
creature-change = Variation, comme -7 ou +3, ou nouvelle valeur
creature-bad-change = Tapez -7 pour baisser, +3 pour augmenter ou 12 pour fixer.
creature-lower = Baisser
creature-raise = Augmenter
creature-remove = Retirer
creature-removed = Retiré : { $title }.
creature-tag = État
creature-tagged = { $title } : ajout de { $tag }.
creature-untag = Retirer { $tag } de { $title }
creature-untagged = { $title } : retrait de { $tag }.
fight-round = Round { $round }
fight-round-began = Le round { $round } commence.
fight-next-round = Round suivant
fight-next-turn = Tour suivant
fight-turn-began = Au tour de { $title }.
fight-restart = Revenir au round 1
fight-order = Ordre des tours
fight-order-of = Place de { $title } dans l’ordre
fight-order-changed = L’ordre des tours a changé.
fight-order-dice = Dés
fight-order-plus = Plus
fight-order-roll = Lancer l’initiative
fight-order-ascending = Le plus bas d’abord
fight-roll-for = × { $count }
fight-roll-label = Lancer × { $count } : { $name }, { $title }
fight-none-stand = Aucun n’est debout.
fight-target = Cible
fight-against = contre { $target }
fight-hit = Touché
fight-miss = Raté
fight-outcome = { $outcome } × { $count }
fight-rolls = Chaque jet
party = Groupe
party-name = Nom
party-numbers = Valeurs
party-numbers-of = Valeurs de { $title }
party-example = CA 15, PV 12
party-add = Ajouter
party-take = Prendre les personnages enregistrés
party-none-saved = Ce navigateur n’a aucun personnage enregistré pour ce site.
party-changed = Le groupe a changé.
party-remove = Retirer { $title } du groupe
party-aim = Viser { $title } : { $number }
party-aimed = La cible a changé.

## The character sheet

sheet-singular = personnage
sheet-title = Feuille : { $hero }
sheet-needs-script = La feuille demande JavaScript.
sheet-open = Remplir une feuille en lisant
sheet-play = Jouer
sheet-new = Nouveau
sheet-delete = Supprimer
sheet-abandon = Exporter cette liste et recommencer
picker-done = Terminé
picker-filter = Filtrer
sheet-choose-hero = Choisir : { $hero }
sheet-random = { $hero } au hasard
sheet-finish = { $hero } : passer à la table de jeu
sheet-count-of = { $count } sur { $max }
sheet-choice-gone = { $choice } (n’est plus dans le livre)
sheet-of-max = sur{ "\u00A0" }{ $max }
sheet-leftovers = N’est plus sur la feuille
sheet-rolled = Tiré au hasard : { $step }.
sheet-new-hero = Créer : { $hero }
picker-count = Choix : { $count } sur { $total }
picker-full = Le maximum est atteint
picker-chosen = (choisi)
sheet-entry-gone = n’est plus dans le livre
sheet-removed = Retiré : { $title }.
sheet-move-up = Monter { $title }
sheet-remove = Retirer { $title }
sheet-add = Ajouter…
sheet-choose = { $chosen ->
    [0] Choisissez-en { $count }…
   *[other] Choisissez-en encore { $count }…
}
sheet-empty-place = Reste à choisir
sheet-close-place = Fermer la place vide
sheet-level = Niveau { $level }
sheet-at-level = { $label }, niveau { $level }
sheet-level-up = Monter de niveau
sheet-level-heading = { $name }, niveau { $level }
sheet-level-finish = Terminer le niveau
sheet-level-cancel = Annuler
sheet-level-changes = Ce qui change
sheet-level-change = { $before } → { $after }
sheet-level-most = { $label } (max.)
sheet-level-gained = { $name } est de niveau { $level }.
sheet-level-cancelled = Le nouveau niveau est annulé.
sheet-level-ready = Il ne manque plus rien pour ce niveau.
sheet-completed = Le reste a été tiré au hasard.
sheet-close-roller = Fermer le lanceur
sheet-deleted = Supprimé : { $name }.
sheet-unnamed = { $hero } sans nom
sheet-import-anyway = C’est bien pour celui-ci
sheet-other-book = { $source } est pour un autre livre. Rien n’a été modifié.
sheet-other-book-named = { $source } est pour un autre livre, « { $book } ». Rien n’a été modifié.
sheet-roll-step = Tirer { $step } au hasard
sheet-read-rule-of = Lire la règle : { $step }
sheet-read-rule = Lire la règle
sheet-roll-value = Lancer { $label }, { $value }
sheet-ready = Prêt à jouer, et enregistré dans ce navigateur.
sheet-illegal = Contraire aux règles : { $steps }.
sheet-unfinished = Reste à choisir : { $steps }.

## Saving for offline

offline-site-changing = Le site est en cours de mise à jour. Réessayez dans quelques minutes.
offline-timeout = Le serveur ne répond plus.
offline-file-missing = Le fichier { $file } manque sur le serveur.
offline-cancel = Annuler
offline-cancelled = Annulé. Le livre n’est pas enregistré.
offline-no-room = Cet appareil n’a pas assez de place.
offline-connection-lost = La connexion a été perdue.
offline-saved-size = Gardé hors ligne, { $size } Mo
offline-saving = Enregistrement
offline-saving-book = Enregistrement de ce livre…
offline-progress = { $size } sur { $total } Mo
offline-saving-percent = Enregistrement, { $percent } %
offline-book-gone = Il n’est plus sur le site.
offline-saved = Enregistré, { $size } Mo en tout. Ce livre fonctionne maintenant sans réseau.
offline-failed = Le livre n’est pas enregistré. { $reason }
offline-retry = Réessayer
offline-removed = Plus rien n’est gardé hors ligne.
offline-unsupported = L’enregistrement demande un site en HTTPS et un navigateur qui accepte les données de site.
offline-remove = Supprimer la copie enregistrée
offline-update-failed = Le site a changé, mais vous avez encore l’ancienne copie. { $reason }
offline-updated = Le site a été mis à jour, et votre copie aussi.
offline-reload = Recharger
offline-page-unsaved = Cette page n’est pas gardée hors ligne, et le site est injoignable. Vos livres enregistrés fonctionnent toujours.
offline-retry-page = Réessayer la page
offline-status = { $others ->
    [0] Ce livre est gardé hors ligne.
    [one] Ce livre est gardé hors ligne, avec un autre.
   *[other] Ce livre est gardé hors ligne, avec { $others } autres.
}

## The booklet and cards

print-cover = Couverture
print-chapter = Chapitre { $number }
print-page-reference = (p.{ $number })
print-gm-edition = (édition du MJ, avec les secrets)
print-counter-max = max.
print-index-see = voir { $name }
print-continued = (suite)

## The specimen, which shows a publisher every component

specimen = Spécimen
specimen-intro = Cette page montre chaque composant dans l’habillage du site. Le texte peut être { $bold }, { $italic }, { $struck }, { $marked } ou { $code }. Il peut contenir { $link }, une note{ $note } ou des dés à lancer, comme { $dice }.
specimen-bold = gras
specimen-italic = italique
specimen-struck = barré
specimen-marked = surligné
specimen-code = du code
specimen-link = un lien
specimen-footnote = Voici la note.
specimen-lists = Listes et citations
specimen-lantern = Lanterne
specimen-rope = Corde
specimen-listen = Écoutez à la porte.
specimen-open = Ouvrez-la.
specimen-quotation = Nous sommes descendus avec six torches et remontés avec une seule.
specimen-sign = DÉFENSE D’ENTRER
specimen-weather = Météo
specimen-clear = Dégagé
specimen-rain = Pluie pendant { $dice } heures
specimen-storm = Un orage
specimen-callouts = Encadrés
specimen-callout = Un encadré de ce type.
specimen-entries = Lanceurs, probabilités et entrées
specimen-roller = Un lanceur
specimen-inputs = Tous les champs
specimen-number = Nombre
specimen-choice = Choix
specimen-tick = Case à cocher
specimen-size = Taille
specimen-small = Petit
specimen-large = Grand

## What the engine works out

result-yes = Oui
result-no = Non
result-success = Réussite
result-failure = Échec
result-dice = dés
result-reroll-once = relancer un { $faces } une fois
result-reroll = relancer chaque { $faces }
result-explode = relancer et ajouter sur la plus haute face
result-each-at-least = chaque dé au moins { $limit }
result-each-at-most = chaque dé au plus { $limit }
result-keep-highest = garder { $count ->
    [1] le meilleur
   *[other] les { $count } meilleurs
}
result-keep-lowest = garder { $count ->
    [1] le plus bas
   *[other] les { $count } plus bas
}
result-drop-highest = écarter { $count ->
    [1] le meilleur
   *[other] les { $count } meilleurs
}
result-drop-lowest = écarter { $count ->
    [1] le plus bas
   *[other] les { $count } plus bas
}
result-too-low = { $label } doit valoir au moins { $limit }.
result-too-high = { $label } doit valoir au plus { $limit }.
result-too-many = C’est { $extra } de trop : le maximum est { $count }.

## Ranges of totals

range-or-less = { $high } ou moins
range-or-more = { $low } ou plus
range-from-negative = { $low } à { $high }

## Why dice cannot be rolled

dice-error-too-long = l’expression dépasse la limite de { $limit } caractères
dice-error-pool-comparison = une comparaison sur une réserve peut tester son total ou compter ses dés
dice-error-pool-comparison-hint = écrivez `sum({ $pool }) { $comparison } { $right }` ou `count({ $pool } { $comparison } { $right })`
dice-error-no-input = `@{ $name }` n’a pas de valeur ici
dice-error-no-input-hint = `@nom` est un champ d’un lanceur ou de l’entrée
dice-error-long-number = { $digits } dépasse la limite de 15 chiffres
dice-error-count = `count` prend une réserve et une comparaison
dice-error-count-hint = écrivez `count(5d10 >= 8)`
dice-error-keep-before-explode = garder avant d’exploser laisse l’ordre incertain
dice-error-keep-before-explode-hint = écrivez `{ $separate }` pour exploser puis garder, ou `{ $compound }` pour garder des chaînes entières
dice-error-repeated-modifier = une réserve ne prend chaque type de modificateur qu’une fois
dice-error-negative-keep = impossible de garder ou d’écarter un nombre négatif de dés
dice-error-strict-comparison = `{ $sign }` inclut le nombre à certaines tables et pas à d’autres
dice-error-strict-comparison-hint = écrivez `{ $sign }= N` pour l’inclure, ou `{ $sign }= N{ $step }1` pour l’exclure
dice-error-nesting = les parenthèses s’imbriquent au-delà de la limite de { $limit }
dice-error-not-constant = `{ $term }` doit être ici un simple nombre
dice-error-reads-each = `{ $name }` lit chaque dé, et prend donc des dés et un modificateur
dice-error-reads-each-hint = laissez les autres calculs dehors, comme dans `{ $name }(2d6+1) * 2`
dice-error-long-total = le total pourrait dépasser la limite de 15 chiffres
dice-error-zero-divisor = impossible de diviser par `{ $right }`, qui pourrait valoir zéro
dice-error-negative-count = le nombre de dés, `{ $count }`, pourrait être négatif
dice-error-too-many = trop de dés : la limite est de { $limit }
dice-error-sides = un dé a de 1 à { $limit } faces
dice-error-endless = `{ $pool }` est sans fin : chaque face se relance
dice-error-times = un lanceur lance de 1 à { $limit } fois
dice-error-odds-limit = les probabilités exactes de ces dés demanderaient trop de calcul
dice-error-odds-limit-hint = prenez moins de dés ou moins de faces ; on peut toujours les lancer
dice-error-ambiguous-r = `r` relance une fois à certaines tables et sans fin à d’autres
dice-error-ambiguous-r-hint = écrivez `ro` (une fois) ou `rr` (sans fin)
dice-error-ambiguous-cs = `cs` compte les réussites à certaines tables et marque les critiques à d’autres
dice-error-ambiguous-cs-hint = écrivez `count(5d10 >= 8)` pour compter les dés, ou `sum(5d10) >= 8` pour tester le total
dice-error-ambiguous-k = `k` ne dit pas quels dés garder
dice-error-ambiguous-k-hint = écrivez `kh` ou `kl`
dice-error-ambiguous-d = `d` ne dit pas quels dés écarter
dice-error-ambiguous-d-hint = écrivez `dl` ou `dh`
dice-error-no-reading = il n’y a pas de lecture nommée `{ $name }`
dice-error-no-reading-hint = ce livre a : { $known }
dice-error-no-readings-hint = un livre déclare ses lectures sous [dice.readings]
dice-error-wanted = { $wanted ->
    [operator] un opérateur ou la fin
    [operand] des dés ou un nombre
    [number] un nombre
    [sides] le nombre de faces
   *[bracket] `{ $wanted }`
}
dice-error-early-end = il faut { dice-error-wanted }, mais l’expression s’arrête
dice-error-unexpected = il faut { dice-error-wanted } à `{ $rest }`
dice-error-syntax-hint = les dés s’écrivent `2d6+1` ou `4d6kh3`
dice-error-stale = cette page et son module de dés ne correspondent pas ; rechargez-la
