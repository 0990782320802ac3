### Brazilian Portuguese, model-translated from en.ftl. No native speaker has reviewed it.

## Every page

tools = Ferramentas
skip-to-text = Ir para o texto
contents = Sumário
search = Busca
dice = Dados
index = Índice
screen = Escudo do mestre
download-pdf = Baixar o PDF
download-epub = Baixar o EPUB
edit-page = Editar esta página
offline-save = Salvar off-line
commentary = Comentários
dark-pages = Páginas escuras
close-contents = Fechar o sumário
gm-edition = Edição do mestre, com segredos
breadcrumbs = Trilha de navegação
pin = Fixar
secret = Segredo
mentioned-in = Mencionado em
full-size = Abrir em tamanho real
turn-page = Virar a página
previous = Anterior
next = Próximo
dice-tray = Bandeja de dados
dice-log = Rolagens
begin = Começar
index-letters = Letras
index-more = Mais do índice
not-found-search = Procure por ela
and-more = e mais { $count }
also-called = Também: { $names }
page-moved = Esta página agora é { $link }.
not-found-help = Nenhuma página tem este endereço. Ela pode ter mudado de nome. { $search } ou comece por { $home }.
dismiss = Dispensar
load-failed = Parte do site não carregou. Verifique a conexão e recarregue a página.
host-busy = O servidor do site está ocupado. Tente de novo mais tarde.
file-missing = Falta um arquivo no site, que pode ter sido atualizado. Recarregue a página.
preview = Prévia
counter-lower = Diminuir { $name }
counter-raise = Aumentar { $name }
secret-name = { $name } (segredo)
secret-callout = Segredo:
statistics = Estatísticas
statblock-scores = FOR DES CON INT SAB CAR
statblock-skills = Perícias
sidebar-all = Ver os { $count }…
task-done = Feito
not-found = Página não encontrada
decimal-mark = ,

## The titles of callouts that have none

callout-abstract = Resumo
callout-attention = Atenção
callout-bug = Defeito
callout-caution = Cuidado
callout-commentary = Comentário
callout-danger = Perigo
callout-error = Erro
callout-example = Exemplo
callout-failure = Falha
callout-help = Ajuda
callout-hint = Dica
callout-important = Importante
callout-info = Informação
callout-note = Nota
callout-question = Pergunta
callout-quote = Citação
callout-secret = Segredo
callout-secrets = Segredos
callout-success = Sucesso
callout-summary = Resumo
callout-tip = Dica
callout-todo = A fazer
callout-unfinished = Inacabado
callout-warning = Aviso

## A book that extends another

added-name = { $name } (novo)
changed-name = { $name } (alterado)
page-added = Novo: não está em “{ $base }”
page-changed = Alterado em relação a “{ $base }”
changes-title = O que mudou
changes-opening = Este livro se baseia em “{ $base }”. Todas as diferenças estão aqui.
changes-none = Este livro se baseia em “{ $base }” e ainda não muda nada.
changes-changed = Alterações
changes-added = Acréscimos
changes-removed = Remoções
changes-before = Antes
changes-after = Agora
languages = Idiomas
page-untranslated = Esta página ainda não foi traduzida

## Lists

list-name = Nome
list-any = Qualquer
list-name-or-filter = Um nome, ou { $example }
table-more-columns = Mais colunas
list-earlier = Linhas anteriores
list-more = Mais linhas
list-download = Baixar como CSV
list-heading = { $title } em resumo
list-count = { $count } no total
list-show-all = Mostrar tudo
list-count-filtered = { $count } de { $total }

## Dice

die = Dado
odds-exactly = Exatamente
odds-at-least = No mínimo
odds-at-most = No máximo
total = Total
roll = Rolar
odds-of = Chances de { $dice }
odds-mean = Média { $mean }
dice-none-at = Não há dados para rolar com { $scale } { $count }.
dice-label-at = { $label }, { $scale } { $count }
table = Tabela
dice-table-label = { $table } ({ $dice })
dice-natural = com um { $natural } natural
dice-no-row = Nenhuma linha tem este número.
dice-again = De novo
dice-straight = Valor puro
dice-close-tray = Fechar a bandeja de dados
dice-count = { $count ->
    [one] { $count } dado
   *[other] { $count } dados
}
dice-dropped = descartado
dice-raised = elevado de { $total }
dice-pin = Fixar este resultado

## Search

search-chapters = Capítulos
search-placeholder = Um nome, uma regra ou dados
close = Fechar
search-results = Resultados
search-example-words = duas palavras
search-help-words = Um nome, mesmo incompleto, ou as palavras de uma regra
search-help-phrase = A frase exata
search-example-value = valor
search-help-filter = Verbetes com esse valor
search-help-exclude = Todos menos esses
dice-to-roll = Dados para rolar
search-example-field = campo
search-help-range = Ou { $example } para um intervalo
search-needs-script = A busca precisa de JavaScript. Cada livro tem um índice que não precisa: { $indexes }.
search-all = Todos os resultados
search-failed = A busca não está disponível. { $reason }
search-loading = Carregando…
search-searching = Buscando no texto…
search-recent = Lidos recentemente.
search-prompt = Digite um nome, palavras de uma regra ou dados.
roll-named = Rolar { $name }
search-count = { $count ->
    [0] Nenhum resultado
    [one] { $count } resultado
   *[other] { $count } resultados
}
search-done = { search-count }.
search-so-far = { search-count } até agora…
search-filters-failed = Os filtros não carregaram. Tente de novo ou busque sem eles.
search-not-here = Nada corresponde em “{ $book }”.
search-no-name-here = Nada tem esse nome em “{ $book }”, mas em outro livro sim.
search-other-books = Em outros livros
search-all-books = Todos os livros
search-more = Mais resultados
search-names-only = Só os nomes foram buscados: o índice do texto não carregou. Recarregar a página pode ajudar.
search-filters = Filtros
search-alias = também { $alias }
search-approximate = aproximado
search-no-preview = A prévia não carregou.
search-in-page = Em { $page }
filter-read-as = Entendido como { $query }.
filter-as-words = { $kind }: não é possível filtrar por “{ $words }”, então estas são páginas com essas palavras.
filter-long-query = Só os primeiros { $count } caracteres foram buscados.
filter-unknown-field = Nenhum campo se chama “{ $field }”. Para buscar essas palavras, coloque-as entre aspas.
filter-no-value = Dê um valor para { $field }, como “{ $example }”.
filter-unknown-value = Nada tem “{ $value }” como { $field }. Um valor possível é “{ $example }”.
filter-not-comparable = { $field } não pode ser comparado com “{ $value }”. Um valor possível é “{ $example }”.
filter-needs-unit = { $field } vem em várias unidades, então “{ $value }” precisa de uma, como em “{ $example }”.

## What a reader has stored

export = Exportar
import = Importar
print = Imprimir
stored-items = { $noun ->
    [pins] marcadores
   *[heroes] personagens
}
storage-blocked = Este navegador bloqueia o armazenamento, então o que você criar aqui será perdido ao fechar a aba.
storage-full = O armazenamento do navegador está cheio ou bloqueado, então suas alterações serão perdidas ao fechar a aba.
storage-advice = “Exportar” salva seus { stored-items } em um arquivo.
file-not-json = { $source } não é um JSON válido. Nada foi alterado.
file-wrong-format = { $source } não contém { stored-items }. Nada foi alterado.
file-wrong-version = { $source } vem de outra versão deste site. Nada foi alterado.
file-damaged = { $source }: os dados estão danificados. Nada foi alterado.
strays-found = { $more ->
    [0] { $names }
   *[other] { $names } e mais { $more }
}, em { $address }
strays-unreadable = Uma lista que não pôde ser lida foi guardada à parte.
stored-list = A lista salva de { stored-items }
stored-save-file = Salvar um arquivo
stored-deleted = A lista foi excluída.
stored-no-room = O navegador não tem espaço para guardar essa lista à parte. Você a tem em um arquivo?
stored-delete-for-good = Excluir de vez
file-too-large = { $source } é grande demais para conter { stored-items }. Nada foi alterado.
stored-already = Você já tem estes { stored-items }.
stored-none-to-add = Não há { stored-items } para adicionar.
stored-added = Mais { $count } nos seus { stored-items }.
strays-bring = Trazer para cá
strays-confirm = Isso não pode ser desfeito. Você tem a lista em um arquivo?
strays-save = Salvar como arquivo
strays-delete = Excluir…
strays-heading = Outros { stored-items } neste navegador
undo = Desfazer
undo-nothing = Não há nada para desfazer.
undo-done = Desfeito: { $step }
undo-done-partly = Desfeito: { $step } O que você alterou depois foi mantido.
undo-restored = Os valores anteriores foram restaurados.
undo-restore = Restaurar os valores anteriores
undo-last = Desfazer o último passo

## The GM screen

screen-needs-script = O escudo do mestre precisa de JavaScript.
screen-shared = Este escudo veio de um link. O que você fizer nele fica nesta aba.
screen-keep = Adicionar ao meu
screen-show-mine = Mostrar o meu
screen-share = Compartilhar
screen-clear = Limpar
screen-abandon = Exportar e recomeçar
screen-empty-search = busca
screen-empty = Nada foi fixado ainda. Toque em { $pin } no alto de qualquer página, ou em um resultado de { $search }, para manter aqui um verbete, seção, tabela ou rolador.
pin-gone = Isto não está mais no livro.
pin-unreachable = Isto não está salvo, e o site está inacessível.
pin-retry = Tentar de novo
pin-add-another = Adicionar { $title } de novo
pin-move-earlier = Mover { $title } para antes
pin-move-later = Mover { $title } para depois
pin-unpin = Desafixar { $title }
screen-link-too-large = Este escudo é grande demais para um link. Exporte-o.
screen-link-damaged = Este link está danificado ou cortado. Seus marcadores não mudaram.
pin-menu = O que fixar
pin-type-roller = rolador
pin-type-section = seção
pin-type-table = tabela
pin-type-entry = verbete
pin-type-page = página
pin-unpinned = Desafixado: { $title }.
screen-show-my-screen = Mostrar meu escudo
screen-link = Link para este escudo
screen-link-copied = O link foi copiado.
screen-link-copy = Copie este link:
screen-cleared = O escudo foi limpo.
screen-full = Um escudo comporta no máximo { $limit } marcadores. Nada foi alterado.
pin-added-differing = Marcadores adicionados: { $count }. Já existiam, mas com outros números: { $differing }.
pin-take-numbers = Usar esses números
pin-took-numbers = Os outros números foram usados.
pin-already = { $title } já está no escudo.
screen-open = Abrir o escudo do mestre
pin-done = Fixado: { $title }.
pin-done-on = Fixado em “{ $screen }”: { $title }.
pin-how-many = Quantos, em número ou dados
pin-several = { $title } × { $count }
pin-rolled-number = { $dice } deu { $count }.
pin-now-holds = O cartão agora tem { $count }.
pin-bad-number = Digite um inteiro de 1 a { $limit }, ou dados como 2d4.
pin-too-many = Um cartão comporta no máximo { $limit } criaturas. Nada foi alterado.
pin-type-list = lista
pin-moved = Movido: { $title }.
pin-changed = Alterado: { $title }.
pin-full-text = Texto completo
pin-full-text-of = Texto completo de { $title }
pin-counter = Contador
pin-counter-of = Contador de { $title }
pin-no-counter = Nenhum
pin-count = Contagem
pin-reset = Restaurar
pin-reset-of = Restaurar os contadores de { $title }
note = Anotação
note-title = Título da anotação
note-text = Texto de { $title }
screen-first = Meu escudo
screen-choose = Escudo
screen-new = Novo
screen-new-label = Novo escudo
screen-rename = Renomear
screen-delete = Excluir
screen-name = Nome do escudo
screen-save-name = Salvar
screen-cancel = Cancelar
screen-name-taken = Já existe um escudo com esse nome.
screen-named = Um escudo agora se chama “{ $title }”.
screen-deleted = O escudo “{ $title }” foi excluído.

## A fight on the GM screen

creature-name = { $title } { $number }
creature-counter = { $name }, { $label } { $count }
creature-added = Mais um: { $title }.
creature-all = Todos
creature-all-of = { $title }: escolher todos os que estão de pé
creature-change = Mudança, como -7 ou +3, ou um novo valor
creature-bad-change = Digite -7 para diminuir, +3 para aumentar ou 12 para definir.
creature-lower = Diminuir
creature-raise = Aumentar
creature-remove = Remover
creature-removed = Removido: { $title }.
creature-tag = Condição
creature-tagged = { $title }: adicionado { $tag }.
creature-untag = Remover { $tag } de { $title }
creature-untagged = { $title }: removido { $tag }.
fight-round = Rodada { $round }
fight-round-began = Começou a rodada { $round }.
fight-next-round = Próxima rodada
fight-next-turn = Próximo turno
fight-turn-began = É a vez de { $title }.
fight-restart = Voltar à rodada 1
fight-order = Ordem dos turnos
fight-order-of = Lugar de { $title } na ordem
fight-order-changed = A ordem dos turnos mudou.
fight-order-dice = Dados
fight-order-plus = Mais
fight-order-roll = Rolar iniciativa
fight-order-ascending = Menor primeiro
fight-roll-for = × { $count }
fight-roll-label = Rolar × { $count }: { $name }, { $title }
fight-none-stand = Nenhum está de pé.
fight-target = Alvo
fight-against = contra { $target }
fight-hit = Acerto
fight-miss = Erro
fight-outcome = { $outcome } × { $count }
fight-rolls = Cada rolagem
party = Grupo
party-name = Nome
party-numbers = Valores
party-numbers-of = Valores de { $title }
party-example = CA 15, PV 12
party-add = Adicionar
party-take = Usar os personagens salvos
party-none-saved = Este navegador não tem personagens salvos deste site.
party-changed = O grupo mudou.
party-remove = Remover { $title } do grupo
party-aim = Mirar em { $title }: { $number }
party-aimed = O alvo mudou.

## The character sheet

sheet-singular = personagem
sheet-title = Ficha de { $hero }
sheet-needs-script = A ficha precisa de JavaScript.
sheet-open = Preencher uma ficha enquanto lê
sheet-play = Jogar
sheet-new = Novo
sheet-delete = Excluir
sheet-abandon = Exportar essa lista e recomeçar
picker-done = Pronto
picker-filter = Filtrar
sheet-choose-hero = Escolher { $hero }
sheet-random = Sortear { $hero }
sheet-finish = Levar { $hero } para a mesa
sheet-count-of = { $count } de { $max }
sheet-choice-gone = { $choice } (não está mais no livro)
sheet-of-max = de{ "\u00A0" }{ $max }
sheet-leftovers = Não está mais na ficha
sheet-rolled = Rolado: { $step }.
sheet-new-hero = Criar { $hero }
picker-count = Escolhidos: { $count } de { $total }
picker-full = O limite foi atingido
picker-chosen = (escolhido)
sheet-entry-gone = não está mais no livro
sheet-removed = Removido: { $title }.
sheet-move-up = Mover { $title } para cima
sheet-remove = Remover { $title }
sheet-add = Adicionar…
sheet-choose = { $chosen ->
    [0] Escolha { $count }…
   *[other] Escolha mais { $count }…
}
sheet-empty-place = Falta escolher
sheet-close-place = Fechar o espaço vazio
sheet-level = Nível { $level }
sheet-at-level = { $label }, nível { $level }
sheet-level-up = Subir de nível
sheet-level-heading = { $name }, nível { $level }
sheet-level-finish = Concluir o nível
sheet-level-cancel = Cancelar
sheet-level-changes = O que muda
sheet-level-change = { $before } → { $after }
sheet-level-most = { $label } (máx.)
sheet-level-gained = { $name } está no nível { $level }.
sheet-level-cancelled = O novo nível foi cancelado.
sheet-level-ready = Não falta mais nada para este nível.
sheet-completed = O resto foi sorteado.
sheet-close-roller = Fechar o rolador
sheet-deleted = Excluído: { $name }.
sheet-unnamed = { $hero } sem nome
sheet-import-anyway = É para este mesmo
sheet-other-book = { $source } é para outro livro. Nada foi alterado.
sheet-other-book-named = { $source } é para outro livro, “{ $book }”. Nada foi alterado.
sheet-roll-step = Sortear { $step }
sheet-read-rule-of = Ler a regra: { $step }
sheet-read-rule = Ler a regra
sheet-roll-value = Rolar { $label }, { $value }
sheet-ready = Pronto para jogar e salvo neste navegador.
sheet-illegal = Contra as regras: { $steps }.
sheet-unfinished = Falta escolher: { $steps }.

## Saving for offline

offline-site-changing = O site está sendo atualizado. Tente de novo em alguns minutos.
offline-timeout = O servidor parou de responder.
offline-file-missing = O servidor não tem o arquivo { $file }.
offline-cancel = Cancelar
offline-cancelled = Cancelado. O livro não foi salvo.
offline-no-room = Este aparelho não tem espaço.
offline-connection-lost = A conexão caiu.
offline-saved-size = Salvo off-line, { $size } MB
offline-saving = Salvando
offline-saving-book = Salvando este livro…
offline-progress = { $size } de { $total } MB
offline-saving-percent = Salvando, { $percent }%
offline-book-gone = Ele não está mais no site.
offline-saved = Salvo, { $size } MB no total. Este livro agora funciona sem rede.
offline-failed = O livro não foi salvo. { $reason }
offline-retry = Tentar de novo
offline-removed = Não há mais nada salvo off-line.
offline-unsupported = Para salvar, é preciso um site em HTTPS e um navegador que permita dados de sites.
offline-remove = Remover a cópia salva
offline-update-failed = O site mudou, mas você ainda tem a cópia antiga. { $reason }
offline-updated = O site foi atualizado, e sua cópia também.
offline-reload = Recarregar
offline-page-unsaved = Essa página não está salva, e o site está inacessível. Seus livros salvos continuam funcionando.
offline-retry-page = Tentar a página de novo
offline-status = { $others ->
    [0] Este livro está salvo off-line.
   *[other] Este livro está salvo off-line, com mais { $others }.
}

## The booklet and cards

print-cover = Capa
print-chapter = Capítulo { $number }
print-page-reference = (p.{ $number })
print-gm-edition = (edição do mestre, com segredos)
print-counter-max = máx.
print-index-see = ver { $name }
print-continued = (continuação)

## The specimen, which shows a publisher every component

specimen = Mostruário
specimen-intro = Esta página mostra cada componente no visual do site. O texto pode vir em { $bold }, { $italic }, { $struck }, { $marked } ou { $code }. Pode ter { $link }, uma nota{ $note } ou dados que rolam, como { $dice }.
specimen-bold = negrito
specimen-italic = itálico
specimen-struck = riscado
specimen-marked = destacado
specimen-code = código
specimen-link = um link
specimen-footnote = Esta é a nota.
specimen-lists = Listas e citações
specimen-lantern = Lanterna
specimen-rope = Corda
specimen-listen = Escute atrás da porta.
specimen-open = Abra-a.
specimen-quotation = Descemos com seis tochas e voltamos com uma.
specimen-sign = NÃO ENTRE
specimen-weather = Clima
specimen-clear = Céu limpo
specimen-rain = Chuva por { $dice } horas
specimen-storm = Uma tempestade
specimen-callouts = Quadros
specimen-callout = Um quadro deste tipo.
specimen-entries = Roladores, chances e verbetes
specimen-roller = Um rolador
specimen-inputs = Todos os campos
specimen-number = Número
specimen-choice = Opção
specimen-tick = Caixa de seleção
specimen-size = Tamanho
specimen-small = Pequeno
specimen-large = Grande

## What the engine works out

result-yes = Sim
result-no = Não
result-success = Sucesso
result-failure = Falha
result-dice = dados
result-reroll-once = rolar de novo um { $faces } uma vez
result-reroll = rolar de novo todo { $faces }
result-explode = rolar de novo na face mais alta
result-each-at-least = cada dado no mínimo { $limit }
result-each-at-most = cada dado no máximo { $limit }
result-keep-highest = manter { $count ->
    [1] o maior
   *[other] os { $count } maiores
}
result-keep-lowest = manter { $count ->
    [1] o menor
   *[other] os { $count } menores
}
result-drop-highest = descartar { $count ->
    [1] o maior
   *[other] os { $count } maiores
}
result-drop-lowest = descartar { $count ->
    [1] o menor
   *[other] os { $count } menores
}
result-too-low = { $label } deve ser no mínimo { $limit }.
result-too-high = { $label } deve ser no máximo { $limit }.
result-too-many = Há { $extra } a mais: o máximo é { $count }.

## Ranges of totals

range-or-less = { $high } ou menos
range-or-more = { $low } ou mais
range-from-negative = { $low } a { $high }

## Why dice cannot be rolled

dice-error-too-long = a expressão passa do limite de { $limit } caracteres
dice-error-pool-comparison = uma comparação em uma parada pode testar o total ou contar os dados
dice-error-pool-comparison-hint = escreva `sum({ $pool }) { $comparison } { $right }` ou `count({ $pool } { $comparison } { $right })`
dice-error-no-input = `@{ $name }` não tem valor aqui
dice-error-no-input-hint = `@nome` é um campo de um rolador ou do verbete
dice-error-long-number = { $digits } passa do limite de 15 dígitos
dice-error-count = `count` recebe uma parada e uma comparação
dice-error-count-hint = escreva `count(5d10 >= 8)`
dice-error-keep-before-explode = manter antes de explodir deixa a ordem em dúvida
dice-error-keep-before-explode-hint = escreva `{ $separate }` para explodir e depois manter, ou `{ $compound }` para manter cadeias inteiras
dice-error-repeated-modifier = uma parada aceita cada tipo de modificador uma só vez
dice-error-negative-keep = não é possível manter ou descartar um número negativo de dados
dice-error-strict-comparison = `{ $sign }` inclui o número em algumas mesas e em outras não
dice-error-strict-comparison-hint = escreva `{ $sign }= N` para incluí-lo, ou `{ $sign }= N{ $step }1` para excluí-lo
dice-error-nesting = os parênteses se aninham além do limite de { $limit }
dice-error-not-constant = `{ $term }` deve ser um número simples aqui
dice-error-reads-each = `{ $name }` lê cada dado, então recebe dados e um modificador
dice-error-reads-each-hint = deixe as outras contas de fora, como em `{ $name }(2d6+1) * 2`
dice-error-long-total = o total pode passar do limite de 15 dígitos
dice-error-zero-divisor = não é possível dividir por `{ $right }`, que pode ser zero
dice-error-negative-count = o número de dados, `{ $count }`, pode ser negativo
dice-error-too-many = dados demais: o limite é { $limit }
dice-error-sides = um dado tem de 1 a { $limit } faces
dice-error-endless = `{ $pool }` não tem fim: todas as faces rolam de novo
dice-error-times = um rolador rola de 1 a { $limit } vezes
dice-error-odds-limit = as chances exatas destes dados exigiriam cálculo demais
dice-error-odds-limit-hint = use menos dados ou menos faces; ainda é possível rolá-los
dice-error-ambiguous-r = `r` rola de novo uma vez em algumas mesas e várias em outras
dice-error-ambiguous-r-hint = escreva `ro` (uma vez) ou `rr` (várias)
dice-error-ambiguous-cs = `cs` conta sucessos em algumas mesas e marca críticos em outras
dice-error-ambiguous-cs-hint = escreva `count(5d10 >= 8)` para contar dados, ou `sum(5d10) >= 8` para testar o total
dice-error-ambiguous-k = `k` não diz quais dados manter
dice-error-ambiguous-k-hint = escreva `kh` ou `kl`
dice-error-ambiguous-d = `d` não diz quais dados descartar
dice-error-ambiguous-d-hint = escreva `dl` ou `dh`
dice-error-no-reading = não há leitura chamada `{ $name }`
dice-error-no-reading-hint = este livro tem: { $known }
dice-error-no-readings-hint = um livro declara suas leituras em [dice.readings]
dice-error-wanted = { $wanted ->
    [operator] um operador ou o fim
    [operand] dados ou um número
    [number] um número
    [sides] o número de faces
   *[bracket] `{ $wanted }`
}
dice-error-early-end = esperava-se { dice-error-wanted }, mas a expressão termina
dice-error-unexpected = esperava-se { dice-error-wanted } em `{ $rest }`
dice-error-syntax-hint = dados se escrevem como `2d6+1` ou `4d6kh3`
dice-error-stale = esta página e seu módulo de dados não combinam; recarregue-a
