### Spanish, model-translated from en.ftl. No native speaker has reviewed it.

## Every page

tools = Herramientas
skip-to-text = Saltar al texto
contents = Contenido
search = Buscar
dice = Dados
index = Índice
screen = Pantalla del DJ
download-pdf = Descargar el PDF
download-epub = Descargar el EPUB
edit-page = Editar esta página
offline-save = Guardar sin conexión
commentary = Comentarios
dark-pages = Páginas oscuras
close-contents = Cerrar el contenido
gm-edition = Edición del DJ, con secretos
breadcrumbs = Ruta de navegación
pin = Fijar
secret = Secreto
mentioned-in = Se menciona en
full-size = Abrir a tamaño completo
turn-page = Pasar la página
previous = Anterior
next = Siguiente
dice-tray = Bandeja de dados
dice-log = Tiradas
begin = Empezar
index-letters = Letras
index-more = Más del índice
not-found-search = Búscala
and-more = y { $count } más
also-called = También: { $names }
page-moved = Esta página es ahora { $link }.
not-found-help = Ninguna página tiene esta dirección. Puede que haya cambiado de nombre. { $search } o empieza por { $home }.
dismiss = Descartar
load-failed = Parte del sitio no se ha cargado. Comprueba la conexión y recarga la página.
host-busy = El servidor del sitio está ocupado. Inténtalo más tarde.
file-missing = Falta un archivo del sitio, que quizá se haya actualizado. Recarga la página.
preview = Vista previa
counter-lower = Bajar { $name }
counter-raise = Subir { $name }
secret-name = { $name } (secreto)
secret-callout = Secreto:
statistics = Estadísticas
statblock-scores = FUE DES CON INT SAB CAR
statblock-skills = Habilidades
sidebar-all = Ver los { $count }…
task-done = Hecho
not-found = Página no encontrada
decimal-mark = ,

## The titles of callouts that have none

callout-abstract = Resumen
callout-attention = Atención
callout-bug = Fallo
callout-caution = Precaución
callout-commentary = Comentario
callout-danger = Peligro
callout-error = Error
callout-example = Ejemplo
callout-failure = Fallo
callout-help = Ayuda
callout-hint = Pista
callout-important = Importante
callout-info = Información
callout-note = Nota
callout-question = Pregunta
callout-quote = Cita
callout-secret = Secreto
callout-secrets = Secretos
callout-success = Éxito
callout-summary = Resumen
callout-tip = Consejo
callout-todo = Pendiente
callout-unfinished = Sin terminar
callout-warning = Advertencia

## A book that extends another

added-name = { $name } (nuevo)
changed-name = { $name } (modificado)
page-added = Nuevo: no está en «{ $base }»
page-changed = Modificado respecto a «{ $base }»
changes-title = Qué ha cambiado
changes-opening = Este libro parte de «{ $base }». Aquí están todas las diferencias.
changes-none = Este libro parte de «{ $base }» y aún no cambia nada.
changes-changed = Cambios
changes-added = Añadidos
changes-removed = Eliminados
changes-before = Antes
changes-after = Ahora
languages = Idiomas
page-untranslated = Esta página aún no está traducida

## Lists

list-name = Nombre
list-any = Cualquiera
list-name-or-filter = Un nombre, o { $example }
table-more-columns = Más columnas
list-earlier = Filas anteriores
list-more = Más filas
list-download = Descargar como CSV
list-heading = { $title } de un vistazo
list-count = { $count } en total
list-show-all = Mostrar todo
list-count-filtered = { $count } de { $total }

## Dice

die = Dado
odds-exactly = Exactamente
odds-at-least = Al menos
odds-at-most = Como mucho
total = Total
roll = Tirar
odds-of = Probabilidades de { $dice }
odds-mean = Media { $mean }
dice-none-at = No hay dados que tirar con { $scale } { $count }.
dice-label-at = { $label }, { $scale } { $count }
table = Tabla
dice-table-label = { $table } ({ $dice })
dice-natural = con un { $natural } natural
dice-no-row = Ninguna fila tiene este número.
dice-again = Otra vez
dice-straight = Sin convertir
dice-close-tray = Cerrar la bandeja de dados
dice-count = { $count ->
    [one] { $count } dado
   *[other] { $count } dados
}
dice-dropped = descartado
dice-raised = subido desde { $total }
dice-pin = Fijar este resultado

## Search

search-chapters = Capítulos
search-placeholder = Un nombre, una regla o dados
close = Cerrar
search-results = Resultados
search-example-words = dos palabras
search-help-words = Un nombre, aun a medias, o las palabras de una regla
search-help-phrase = La frase exacta
search-example-value = valor
search-help-filter = Entradas con ese valor
search-help-exclude = Todas menos esas
dice-to-roll = Dados que tirar
search-example-field = campo
search-help-range = O { $example } para un intervalo
search-needs-script = La búsqueda necesita JavaScript. Cada libro tiene un índice que no: { $indexes }.
search-all = Todos los resultados
search-failed = La búsqueda no está disponible. { $reason }
search-loading = Cargando…
search-searching = Buscando en el texto…
search-recent = Leído hace poco.
search-prompt = Escribe un nombre, palabras de una regla o dados.
roll-named = Tirar { $name }
search-count = { $count ->
    [0] Ningún resultado
    [one] { $count } resultado
   *[other] { $count } resultados
}
search-done = { search-count }.
search-so-far = { search-count } por ahora…
search-filters-failed = Los filtros no se han cargado. Vuelve a intentarlo o busca sin ellos.
search-not-here = Nada coincide en «{ $book }».
search-no-name-here = Nada se llama así en «{ $book }», pero sí en otro libro.
search-other-books = En otros libros
search-all-books = Todos los libros
search-more = Más resultados
search-names-only = Solo se han buscado nombres: el índice del texto no se ha cargado. Prueba a recargar la página.
search-filters = Filtros
search-alias = también { $alias }
search-approximate = aproximado
search-no-preview = La vista previa no se ha cargado.
search-in-page = En { $page }
filter-read-as = Entendido como { $query }.
filter-as-words = { $kind }: no se puede filtrar por «{ $words }», así que estas son páginas con esas palabras.
filter-long-query = Solo se han buscado los primeros { $count } caracteres.
filter-unknown-field = Ningún campo se llama «{ $field }». Para buscar esas palabras, ponlas entre comillas.
filter-no-value = Da un valor a { $field }, como «{ $example }».
filter-unknown-value = Nada tiene «{ $value }» como { $field }. Un valor posible es «{ $example }».
filter-not-comparable = { $field } no se puede comparar con «{ $value }». Un valor posible es «{ $example }».
filter-needs-unit = { $field } se da en varias unidades, así que «{ $value }» necesita una, como en «{ $example }».

## What a reader has stored

export = Exportar
import = Importar
print = Imprimir
stored-items = { $noun ->
    [pins] marcadores
   *[heroes] personajes
}
storage-blocked = Este navegador bloquea el almacenamiento, así que lo que hagas aquí se perderá al cerrar la pestaña.
storage-full = El almacenamiento del navegador está lleno o bloqueado, así que tus cambios se perderán al cerrar la pestaña.
storage-advice = «Exportar» guarda tus { stored-items } en un archivo.
file-not-json = { $source } no es JSON válido. No se ha cambiado nada.
file-wrong-format = { $source } no contiene { stored-items }. No se ha cambiado nada.
file-wrong-version = { $source } viene de otra versión de este sitio. No se ha cambiado nada.
file-damaged = { $source }: los datos están dañados. No se ha cambiado nada.
strays-found = { $more ->
    [0] { $names }
   *[other] { $names } y { $more } más
}, en { $address }
strays-unreadable = Se ha apartado una lista que no se pudo leer.
stored-list = La lista guardada de { stored-items }
stored-save-file = Guardar un archivo
stored-deleted = La lista se ha borrado.
stored-no-room = El navegador no tiene espacio para apartar esa lista. ¿La tienes en un archivo?
stored-delete-for-good = Borrar para siempre
file-too-large = { $source } es demasiado grande para contener { stored-items }. No se ha cambiado nada.
stored-already = Ya tienes estos { stored-items }.
stored-none-to-add = No hay { stored-items } que añadir.
stored-added = { $count ->
    [one] Se ha añadido { $count }
   *[other] Se han añadido { $count }
} a tus { stored-items }.
strays-bring = Traerlos aquí
strays-confirm = Esto no se puede deshacer. ¿Tienes la lista en un archivo?
strays-save = Guardar como archivo
strays-delete = Borrar…
strays-heading = Otros { stored-items } en este navegador
undo = Deshacer
undo-nothing = No hay nada que deshacer.
undo-done = Deshecho: { $step }
undo-done-partly = Deshecho: { $step } Lo que cambiaste después se conserva.
undo-restored = Se han restaurado los valores anteriores.
undo-restore = Restaurar los valores anteriores
undo-last = Deshacer el último paso

## The GM screen

screen-needs-script = La pantalla del DJ necesita JavaScript.
screen-shared = Esta pantalla viene de un enlace. Lo que hagas en ella se queda en esta pestaña.
screen-keep = Añadirla a la mía
screen-show-mine = Ver la mía
screen-share = Compartir
screen-clear = Vaciar
screen-abandon = Exportarla y empezar de nuevo
screen-empty-search = búsqueda
screen-empty = Aún no hay nada fijado. Pulsa { $pin } en lo alto de cualquier página, o en un resultado de { $search }, para tener aquí una entrada, sección, tabla o tirada.
pin-gone = Esto ya no está en el libro.
pin-unreachable = Esto no está guardado y no se puede acceder al sitio.
pin-retry = Reintentar
pin-add-another = Añadir { $title } otra vez
pin-move-earlier = Mover { $title } antes
pin-move-later = Mover { $title } después
pin-unpin = Quitar { $title }
screen-link-too-large = Esta pantalla es demasiado grande para un enlace. Expórtala.
screen-link-damaged = Este enlace está dañado o cortado. Tus marcadores no han cambiado.
pin-menu = Qué fijar
pin-type-roller = tirada
pin-type-section = sección
pin-type-table = tabla
pin-type-entry = entrada
pin-type-page = página
pin-unpinned = Se ha quitado { $title }.
screen-show-my-screen = Ver mi pantalla
screen-link = Enlace a esta pantalla
screen-link-copied = Enlace copiado.
screen-link-copy = Copia este enlace:
screen-cleared = La pantalla se ha vaciado.
screen-full = En una pantalla caben como mucho { $limit } marcadores. No se ha cambiado nada.
pin-added-differing = Marcadores añadidos: { $count }. Ya estaban, pero con otros números: { $differing }.
pin-take-numbers = Usar esos números
pin-took-numbers = Se han usado los otros números.
pin-already = { $title } ya está en la pantalla.
screen-open = Abrir la pantalla del DJ
pin-done = Se ha fijado { $title }.
pin-done-on = Se ha fijado { $title } en «{ $screen }».
pin-how-many = Cuántos, en número o en dados
pin-several = { $title } × { $count }
pin-rolled-number = { $dice } ha dado { $count }.
pin-now-holds = Su ficha tiene ahora { $count }.
pin-bad-number = Escribe un entero de 1 a { $limit }, o dados como 2d4.
pin-too-many = En una ficha caben como mucho { $limit } criaturas. No se ha cambiado nada.
pin-type-list = lista
pin-moved = Se ha movido { $title }.
pin-changed = Se ha cambiado { $title }.
pin-full-text = Texto completo
pin-full-text-of = Texto completo de { $title }
pin-counter = Contador
pin-counter-of = Contador de { $title }
pin-no-counter = Ninguno
pin-count = Cuenta
pin-reset = Restablecer
pin-reset-of = Restablecer los contadores de { $title }
note = Nota
note-title = Título de la nota
note-text = Texto de { $title }
screen-first = Mi pantalla
screen-choose = Pantalla
screen-new = Nueva
screen-new-label = Nueva pantalla
screen-rename = Renombrar
screen-delete = Borrar
screen-name = Nombre de la pantalla
screen-save-name = Guardar
screen-cancel = Cancelar
screen-name-taken = Ya hay una pantalla con ese nombre.
screen-named = Una pantalla se llama ahora «{ $title }».
screen-deleted = Se ha borrado la pantalla «{ $title }».

## A fight on the GM screen

creature-name = { $title } { $number }
creature-counter = { $name }, { $label } { $count }
creature-added = Uno más: { $title }.
creature-all = Todos
creature-all-of = { $title }: elegir a todos los que siguen en pie
creature-change = Cambio, como -7 o +3, o un valor nuevo
creature-bad-change = Escribe -7 para bajar, +3 para subir o 12 para fijar.
creature-lower = Bajar
creature-raise = Subir
creature-remove = Quitar
creature-removed = Se ha quitado { $title }.
creature-tag = Estado
creature-tagged = { $title }: se ha añadido { $tag }.
creature-untag = Quitar { $tag } a { $title }
creature-untagged = Se ha quitado { $tag } a { $title }.
fight-round = Asalto { $round }
fight-round-began = Empieza el asalto { $round }.
fight-next-round = Siguiente asalto
fight-next-turn = Siguiente turno
fight-turn-began = Turno de { $title }.
fight-restart = Volver al asalto 1
fight-order = Orden de turnos
fight-order-of = Puesto de { $title } en el orden
fight-order-changed = Se ha cambiado el orden de turnos.
fight-order-dice = Dados
fight-order-plus = Más
fight-order-roll = Tirar iniciativa
fight-order-ascending = Primero el más bajo
fight-roll-for = × { $count }
fight-roll-label = Tirar × { $count }: { $name }, { $title }
fight-none-stand = Ninguno sigue en pie.
fight-target = Objetivo
fight-against = contra { $target }
fight-hit = Impacto
fight-miss = Fallo
fight-outcome = { $outcome } × { $count }
fight-rolls = Cada tirada
party = Grupo
party-name = Nombre
party-numbers = Valores
party-numbers-of = Valores de { $title }
party-example = CA 15, PG 12
party-add = Añadir
party-take = Usar los personajes guardados
party-none-saved = Este navegador no tiene personajes guardados de este sitio.
party-changed = Se ha cambiado el grupo.
party-remove = Quitar a { $title } del grupo
party-aim = Apuntar a { $title }: { $number }
party-aimed = Se ha cambiado el objetivo.

## The character sheet

sheet-singular = personaje
sheet-title = Hoja de { $hero }
sheet-needs-script = La hoja necesita JavaScript.
sheet-open = Rellenar una hoja mientras lees
sheet-play = Jugar
sheet-new = Nuevo
sheet-delete = Borrar
sheet-abandon = Exportar esa lista y empezar de cero
picker-done = Listo
picker-filter = Filtrar
sheet-choose-hero = Elegir { $hero }
sheet-random = { $hero } al azar
sheet-finish = Llevar tu { $hero } a la mesa
sheet-count-of = { $count } de { $max }
sheet-choice-gone = { $choice } (ya no está en el libro)
sheet-of-max = de{ "\u00A0" }{ $max }
sheet-leftovers = Ya no está en la hoja
sheet-rolled = Se ha tirado { $step }.
sheet-new-hero = Crear { $hero }
picker-count = Elegidos: { $count } de { $total }
picker-full = No se permiten más
picker-chosen = (elegido)
sheet-entry-gone = ya no está en el libro
sheet-removed = Se ha quitado { $title }.
sheet-move-up = Subir { $title }
sheet-remove = Quitar { $title }
sheet-add = Añadir…
sheet-choose = { $chosen ->
    [0] Elige { $count }…
   *[other] Elige { $count } más…
}
sheet-empty-place = Falta elegir
sheet-close-place = Cerrar el hueco
sheet-level = Nivel { $level }
sheet-at-level = { $label }, nivel { $level }
sheet-level-up = Subir de nivel
sheet-level-heading = { $name }, nivel { $level }
sheet-level-finish = Terminar el nivel
sheet-level-cancel = Cancelar
sheet-level-changes = Qué cambia
sheet-level-change = { $before } → { $after }
sheet-level-most = { $label } (máx.)
sheet-level-gained = { $name } es de nivel { $level }.
sheet-level-cancelled = Se ha cancelado el nuevo nivel.
sheet-level-ready = No falta nada más para este nivel.
sheet-completed = El resto se ha rellenado al azar.
sheet-close-roller = Cerrar la tirada
sheet-deleted = Se ha borrado a { $name }.
sheet-unnamed = { $hero } sin nombre
sheet-import-anyway = Sí es para este
sheet-other-book = { $source } es para otro libro. No se ha cambiado nada.
sheet-other-book-named = { $source } es para otro libro, «{ $book }». No se ha cambiado nada.
sheet-roll-step = Tirar { $step } al azar
sheet-read-rule-of = Leer la regla: { $step }
sheet-read-rule = Leer la regla
sheet-roll-value = Tirar { $label }, { $value }
sheet-ready = Listo para jugar y guardado en este navegador.
sheet-illegal = Contra las reglas: { $steps }.
sheet-unfinished = Falta elegir: { $steps }.

## Saving for offline

offline-site-changing = El sitio se está actualizando. Vuelve a intentarlo en unos minutos.
offline-timeout = El servidor dejó de responder.
offline-file-missing = El servidor no tiene el archivo { $file }.
offline-cancel = Cancelar
offline-cancelled = Cancelado. El libro no se ha guardado.
offline-no-room = Este dispositivo no tiene espacio.
offline-connection-lost = Se ha perdido la conexión.
offline-saved-size = Guardado sin conexión, { $size } MB
offline-saving = Guardando
offline-saving-book = Guardando este libro…
offline-progress = { $size } de { $total } MB
offline-saving-percent = Guardando, { $percent } %
offline-book-gone = Ya no está en el sitio.
offline-saved = Guardado, { $size } MB en total. Este libro ya funciona sin red.
offline-failed = El libro no se ha guardado. { $reason }
offline-retry = Reintentar
offline-removed = Ya no hay nada guardado sin conexión.
offline-unsupported = Para guardar hace falta un sitio con HTTPS y un navegador que permita datos de sitios.
offline-remove = Quitar la copia guardada
offline-update-failed = El sitio ha cambiado, pero aún tienes la copia anterior. { $reason }
offline-updated = El sitio se ha actualizado, y tu copia también.
offline-reload = Recargar
offline-page-unsaved = Esa página no está guardada y no se puede acceder al sitio. Tus libros guardados siguen funcionando.
offline-retry-page = Reintentar la página
offline-status = { $others ->
    [0] Este libro está guardado sin conexión.
   *[other] Este libro está guardado sin conexión, con { $others } más.
}

## The booklet and cards

print-cover = Cubierta
print-chapter = Capítulo { $number }
print-page-reference = (p.{ $number })
print-gm-edition = (edición del DJ, con secretos)
print-counter-max = máx.
print-index-see = véase { $name }
print-continued = (continuación)

## The specimen, which shows a publisher every component

specimen = Muestrario
specimen-intro = Esta página muestra cada componente con el aspecto del sitio. El texto puede ir en { $bold }, { $italic }, { $struck }, { $marked } o { $code }. Puede llevar { $link }, una nota{ $note } o dados que se tiran, como { $dice }.
specimen-bold = negrita
specimen-italic = cursiva
specimen-struck = tachado
specimen-marked = resaltado
specimen-code = código
specimen-link = un enlace
specimen-footnote = Esta es la nota.
specimen-lists = Listas y citas
specimen-lantern = Farol
specimen-rope = Cuerda
specimen-listen = Escucha tras la puerta.
specimen-open = Ábrela.
specimen-quotation = Bajamos con seis antorchas y volvimos con una.
specimen-sign = PROHIBIDO EL PASO
specimen-weather = Clima
specimen-clear = Despejado
specimen-rain = Lluvia durante { $dice } horas
specimen-storm = Una tormenta
specimen-callouts = Recuadros
specimen-callout = Un recuadro de este tipo.
specimen-entries = Tiradas, probabilidades y entradas
specimen-roller = Una tirada
specimen-inputs = Todos los campos
specimen-number = Número
specimen-choice = Opción
specimen-tick = Casilla
specimen-size = Tamaño
specimen-small = Pequeño
specimen-large = Grande

## What the engine works out

result-yes = Sí
result-no = No
result-success = Éxito
result-failure = Fallo
result-dice = dados
result-reroll-once = repetir un { $faces } una vez
result-reroll = repetir cada { $faces }
result-explode = volver a tirar con la cara más alta
result-each-at-least = cada dado al menos { $limit }
result-each-at-most = cada dado como mucho { $limit }
result-keep-highest = conservar { $count ->
    [1] el más alto
   *[other] los { $count } más altos
}
result-keep-lowest = conservar { $count ->
    [1] el más bajo
   *[other] los { $count } más bajos
}
result-drop-highest = descartar { $count ->
    [1] el más alto
   *[other] los { $count } más altos
}
result-drop-lowest = descartar { $count ->
    [1] el más bajo
   *[other] los { $count } más bajos
}
result-too-low = { $label } debe ser al menos { $limit }.
result-too-high = { $label } debe ser como mucho { $limit }.
result-too-many = Te pasas en { $extra }: el máximo es { $count }.

## Ranges of totals

range-or-less = { $high } o menos
range-or-more = { $low } o más
range-from-negative = { $low } a { $high }

## Why dice cannot be rolled

dice-error-too-long = la expresión supera el límite de { $limit } caracteres
dice-error-pool-comparison = una comparación en una reserva puede probar su total o contar sus dados
dice-error-pool-comparison-hint = escribe `sum({ $pool }) { $comparison } { $right }` o `count({ $pool } { $comparison } { $right })`
dice-error-no-input = `@{ $name }` no tiene valor aquí
dice-error-no-input-hint = `@nombre` es un campo de una tirada o de la entrada
dice-error-long-number = { $digits } supera el límite de 15 cifras
dice-error-count = `count` lleva una reserva y una comparación
dice-error-count-hint = escribe `count(5d10 >= 8)`
dice-error-keep-before-explode = conservar antes de explotar deja el orden en duda
dice-error-keep-before-explode-hint = escribe `{ $separate }` para explotar y luego conservar, o `{ $compound }` para conservar cadenas enteras
dice-error-repeated-modifier = una reserva admite cada tipo de modificador una sola vez
dice-error-negative-keep = no se puede conservar ni descartar un número negativo de dados
dice-error-strict-comparison = `{ $sign }` incluye el número en unas mesas y en otras no
dice-error-strict-comparison-hint = escribe `{ $sign }= N` para incluirlo, o `{ $sign }= N{ $step }1` para excluirlo
dice-error-nesting = los paréntesis se anidan más allá del límite de { $limit }
dice-error-not-constant = `{ $term }` debe ser aquí un número sin más
dice-error-reads-each = `{ $name }` lee cada dado, así que lleva dados y un modificador
dice-error-reads-each-hint = deja fuera las demás operaciones, como en `{ $name }(2d6+1) * 2`
dice-error-long-total = el total podría superar el límite de 15 cifras
dice-error-zero-divisor = no se puede dividir entre `{ $right }`, que podría ser cero
dice-error-negative-count = el número de dados, `{ $count }`, podría ser negativo
dice-error-too-many = demasiados dados: el límite es { $limit }
dice-error-sides = un dado tiene de 1 a { $limit } caras
dice-error-endless = `{ $pool }` no acaba nunca: todas las caras se vuelven a tirar
dice-error-times = una tirada se repite de 1 a { $limit } veces
dice-error-odds-limit = las probabilidades exactas de estos dados exigirían demasiado cálculo
dice-error-odds-limit-hint = usa menos dados o menos caras; aun así se pueden tirar
dice-error-ambiguous-r = `r` repite una vez en unas mesas y sin límite en otras
dice-error-ambiguous-r-hint = escribe `ro` (una vez) o `rr` (sin límite)
dice-error-ambiguous-cs = `cs` cuenta éxitos en unas mesas y marca críticos en otras
dice-error-ambiguous-cs-hint = escribe `count(5d10 >= 8)` para contar dados, o `sum(5d10) >= 8` para probar el total
dice-error-ambiguous-k = `k` no dice qué dados conservar
dice-error-ambiguous-k-hint = escribe `kh` o `kl`
dice-error-ambiguous-d = `d` no dice qué dados descartar
dice-error-ambiguous-d-hint = escribe `dl` o `dh`
dice-error-no-reading = no hay ninguna lectura llamada `{ $name }`
dice-error-no-reading-hint = este libro tiene: { $known }
dice-error-no-readings-hint = un libro declara sus lecturas en [dice.readings]
dice-error-wanted = { $wanted ->
    [operator] un operador o el final
    [operand] dados o un número
    [number] un número
    [sides] el número de caras
   *[bracket] `{ $wanted }`
}
dice-error-early-end = se esperaba { dice-error-wanted }, pero la expresión termina
dice-error-unexpected = se esperaba { dice-error-wanted } en `{ $rest }`
dice-error-syntax-hint = los dados se escriben `2d6+1` o `4d6kh3`
dice-error-stale = esta página y su módulo de dados no coinciden; recárgala
