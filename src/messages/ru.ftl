### Russian, model-translated from en.ftl. No native speaker has reviewed it.

## Every page

tools = Инструменты
skip-to-text = Перейти к тексту
contents = Содержание
search = Поиск
dice = Кости
index = Указатель
screen = Ширма мастера
download-pdf = Скачать PDF
download-epub = Скачать EPUB
edit-page = Редактировать страницу
offline-save = Сохранить офлайн
commentary = Комментарии
dark-pages = Тёмные страницы
close-contents = Закрыть содержание
gm-edition = Издание для мастера, с секретами
breadcrumbs = Путь к странице
pin = Закрепить
secret = Секрет
mentioned-in = Упоминания:
full-size = Открыть в полном размере
turn-page = Перелистнуть страницу
previous = Назад
next = Далее
dice-tray = Лоток для костей
dice-log = Броски
begin = Начать
index-letters = Буквы
index-more = Продолжение указателя
not-found-search = Найдите её
and-more = и ещё { $count }
also-called = Другие названия: { $names }
page-moved = Эта страница переехала: { $link }.
not-found-help = По этому адресу страницы нет. Возможно, её переименовали. { $search } или начните с главной: { $home }.
dismiss = Скрыть
load-failed = Часть сайта не загрузилась. Проверьте соединение и обновите страницу.
host-busy = Сервер сайта перегружен. Попробуйте позже.
file-missing = На сайте не хватает файла: возможно, сайт обновился. Обновите страницу.
preview = Предпросмотр
counter-lower = Уменьшить: { $name }
counter-raise = Увеличить: { $name }
secret-name = { $name } (секрет)
secret-callout = Секрет:
statistics = Характеристики
statblock-scores = СИЛ ЛОВ ТЕЛ ИНТ МДР ХАР
statblock-skills = Навыки
sidebar-all = Все ({ $count })…
task-done = Сделано
not-found = Страница не найдена
decimal-mark = ,

## The titles of callouts that have none

callout-abstract = Кратко
callout-attention = Внимание
callout-bug = Ошибка
callout-caution = Осторожно
callout-commentary = Комментарий
callout-danger = Опасность
callout-error = Ошибка
callout-example = Пример
callout-failure = Провал
callout-help = Справка
callout-hint = Подсказка
callout-important = Важно
callout-info = К сведению
callout-note = Примечание
callout-question = Вопрос
callout-quote = Цитата
callout-secret = Секрет
callout-secrets = Секреты
callout-success = Успех
callout-summary = Итог
callout-tip = Совет
callout-todo = Сделать
callout-unfinished = Не закончено
callout-warning = Предупреждение

## A book that extends another

added-name = { $name } (новое)
changed-name = { $name } (изменено)
page-added = Новое: этого нет в книге «{ $base }»
page-changed = Отличается от книги «{ $base }»
changes-title = Что изменилось
changes-opening = В основе этой книги — «{ $base }». Здесь собраны все отличия.
changes-none = В основе этой книги — «{ $base }». Отличий пока нет.
changes-changed = Изменено
changes-added = Добавлено
changes-removed = Убрано
changes-before = Было
changes-after = Стало
languages = Языки
page-untranslated = Эта страница ещё не переведена

## Lists

list-name = Название
list-any = Все
list-name-or-filter = Название или { $example }
table-more-columns = Ещё столбцы
list-earlier = Предыдущие строки
list-more = Следующие строки
list-download = Скачать в CSV
list-heading = { $title }: сводка
list-count = Всего: { $count }
list-show-all = Показать все
list-count-filtered = { $count } из { $total }

## Dice

die = Кость
odds-exactly = Ровно
odds-at-least = Не меньше
odds-at-most = Не больше
total = Сумма
roll = Бросить
odds-of = Вероятности для { $dice }
odds-mean = Среднее { $mean }
dice-none-at = Бросать нечего ({ $scale } { $count }).
dice-label-at = { $label }, { $scale } { $count }
table = Таблица
dice-table-label = { $table } ({ $dice })
dice-natural = при натуральном { $natural }
dice-no-row = Строки с таким числом нет.
dice-again = Ещё раз
dice-straight = Как выпало
dice-close-tray = Закрыть лоток для костей
dice-count = { $count ->
    [one] { $count } кость
    [few] { $count } кости
   *[many] { $count } костей
}
dice-dropped = отброшена
dice-raised = повышено с { $total }
dice-pin = Закрепить результат

## Search

search-chapters = Главы
search-placeholder = Название, правило или кости
close = Закрыть
search-results = Результаты
search-example-words = два слова
search-help-words = Название, хотя бы его начало, или слова из правила
search-help-phrase = Точная фраза
search-example-value = значение
search-help-filter = Статьи с таким значением
search-help-exclude = Все, кроме них
dice-to-roll = Кости для броска
search-example-field = поле
search-help-range = Или { $example } для диапазона
search-needs-script = Для поиска нужен JavaScript. У каждой книги есть указатель, который работает без него: { $indexes }.
search-all = Все результаты
search-failed = Поиск недоступен. { $reason }
search-loading = Загрузка…
search-searching = Поиск по тексту…
search-recent = Недавно прочитанное.
search-prompt = Введите название, слова из правила или кости.
roll-named = Бросить: { $name }
search-count = { $count ->
    [0] Нет результатов
    [one] { $count } результат
    [few] { $count } результата
   *[many] { $count } результатов
}
search-done = { search-count }.
search-so-far = { search-count }, поиск продолжается…
search-filters-failed = Фильтры не загрузились. Повторите или ищите без них.
search-not-here = В книге «{ $book }» ничего не найдено.
search-no-name-here = В книге «{ $book }» такого названия нет, но оно есть в другой.
search-other-books = В других книгах
search-all-books = Все книги
search-more = Ещё результаты
search-names-only = Поиск шёл только по названиям: индекс текста не загрузился. Попробуйте обновить страницу.
search-filters = Фильтры
search-alias = также { $alias }
search-approximate = неточно
search-no-preview = Предпросмотр не загрузился.
search-in-page = На странице «{ $page }»
filter-read-as = Понято как { $query }.
filter-as-words = { $kind }: фильтра «{ $words }» нет, поэтому показаны страницы с этими словами.
filter-long-query = Учтено только начало запроса (знаков: { $count }).
filter-unknown-field = Поля «{ $field }» нет. Чтобы искать эти слова, возьмите их в кавычки.
filter-no-value = Укажите значение поля { $field }, например «{ $example }».
filter-unknown-value = Значения «{ $value }» в поле { $field } нет. Есть, например, «{ $example }».
filter-not-comparable = Поле { $field } нельзя сравнить с «{ $value }». Пример значения: «{ $example }».
filter-needs-unit = В поле { $field } разные единицы, поэтому к «{ $value }» нужно добавить одну, как в «{ $example }».

## What a reader has stored

export = Экспорт
import = Импорт
print = Печать
stored-items = { $noun ->
    [pins] закладки
   *[heroes] персонажи
}
storage-blocked = Браузер запрещает хранить данные, поэтому всё созданное здесь пропадёт, когда вы закроете вкладку.
storage-full = Хранилище браузера заполнено или недоступно, поэтому изменения пропадут, когда вы закроете вкладку.
storage-advice = Нажмите «Экспорт», и ваши { stored-items } сохранятся в файл.
file-not-json = { $source }: неверный JSON. Ничего не изменилось.
file-wrong-format = { $source }: это не { stored-items }. Ничего не изменилось.
file-wrong-version = { $source }: данные из другой версии сайта. Ничего не изменилось.
file-damaged = { $source }: данные повреждены. Ничего не изменилось.
strays-found = { $more ->
    [0] { $names }
   *[other] { $names } и ещё { $more }
}, по адресу { $address }
strays-unreadable = Список, который не удалось прочитать, отложен.
stored-list = Сохранённый список ({ stored-items })
stored-save-file = Сохранить файл
stored-deleted = Список удалён.
stored-no-room = В браузере нет места, чтобы отложить этот список. Он есть у вас в файле?
stored-delete-for-good = Удалить навсегда
file-too-large = { $source }: размер слишком велик, это не { stored-items }. Ничего не изменилось.
stored-already = Эти { stored-items } у вас уже есть.
stored-none-to-add = Добавлять нечего: { stored-items } не найдены.
stored-added = Добавлены { stored-items }: { $count }.
strays-bring = Перенести сюда
strays-confirm = Это нельзя отменить. Список есть у вас в файле?
strays-save = Сохранить в файл
strays-delete = Удалить…
strays-heading = Другие { stored-items } в этом браузере
undo = Отменить
undo-nothing = Отменять нечего.
undo-done = Отменено: { $step }
undo-done-partly = Отменено: { $step } Более поздние изменения сохранены.
undo-restored = Прежние значения возвращены.
undo-restore = Вернуть прежние значения
undo-last = Отменить последнее действие

## The GM screen

screen-needs-script = Для ширмы мастера нужен JavaScript.
screen-shared = Эта ширма открыта по ссылке. Изменения останутся только в этой вкладке.
screen-keep = Добавить к моей
screen-show-mine = Показать мою
screen-share = Поделиться
screen-clear = Очистить
screen-abandon = Экспортировать и начать заново
screen-empty-search = поиска
screen-empty = Пока ничего не закреплено. Нажмите { $pin } вверху любой страницы или в результатах { $search }, чтобы держать здесь статью, раздел, таблицу или бросок.
pin-gone = Этого больше нет в книге.
pin-unreachable = Это не сохранено, а сайт недоступен.
pin-retry = Повторить
pin-add-another = Добавить ещё: { $title }
pin-move-earlier = Сдвинуть к началу: { $title }
pin-move-later = Сдвинуть к концу: { $title }
pin-unpin = Открепить: { $title }
screen-link-too-large = Ширма слишком велика для ссылки. Экспортируйте её.
screen-link-damaged = Ссылка повреждена или обрезана. Ваши закладки не изменились.
pin-menu = Что закрепить
pin-type-roller = бросок
pin-type-section = раздел
pin-type-table = таблица
pin-type-entry = статья
pin-type-page = страница
pin-unpinned = Откреплено: { $title }.
screen-show-my-screen = Показать мою ширму
screen-link = Ссылка на эту ширму
screen-link-copied = Ссылка скопирована.
screen-link-copy = Скопируйте эту ссылку:
screen-cleared = Ширма очищена.
screen-full = Предел закладок на ширме — { $limit }. Ничего не изменилось.
pin-added-differing = Добавлено закладок: { $count }. Уже были, но с другими числами: { $differing }.
pin-take-numbers = Взять эти числа
pin-took-numbers = Взяты другие числа.
pin-already = Уже закреплено: { $title }.
screen-open = Открыть ширму мастера
pin-done = Закреплено: { $title }.
pin-done-on = Закреплено на ширме «{ $screen }»: { $title }.
pin-how-many = Сколько: число или кости
pin-several = { $title } × { $count }
pin-rolled-number = На { $dice } выпало { $count }.
pin-now-holds = Теперь на карточке: { $count }.
pin-bad-number = Введите целое число от 1 до { $limit } или кости, например 2к4.
pin-too-many = Предел существ на карточке — { $limit }. Ничего не изменилось.
pin-type-list = список
pin-moved = Перемещено: { $title }.
pin-changed = Изменено: { $title }.
pin-full-text = Полный текст
pin-full-text-of = Полный текст: { $title }
pin-counter = Счётчик
pin-counter-of = Счётчик: { $title }
pin-no-counter = Нет
pin-count = Счёт
pin-reset = Сбросить
pin-reset-of = Сбросить счётчики: { $title }
note = Заметка
note-title = Заголовок заметки
note-text = Текст: { $title }
screen-first = Моя ширма
screen-choose = Ширма
screen-new = Новая
screen-new-label = Новая ширма
screen-rename = Переименовать
screen-delete = Удалить
screen-name = Название ширмы
screen-save-name = Сохранить
screen-cancel = Отмена
screen-name-taken = Ширма с таким названием уже есть.
screen-named = Ширма названа «{ $title }».
screen-deleted = Ширма «{ $title }» удалена.

## A fight on the GM screen

creature-name = { $title } { $number }
creature-counter = { $name }, { $label } { $count }
creature-added = Добавлено ещё: { $title }.
creature-all = Все
creature-all-of = { $title }: выбрать всех, кто на ногах
creature-change = Изменение, например -7 или +3, или новое значение
creature-bad-change = Введите -7, чтобы уменьшить, +3, чтобы увеличить, или 12, чтобы задать.
creature-lower = Отнять
creature-raise = Прибавить
creature-remove = Убрать
creature-removed = Убрано: { $title }.
creature-tag = Метка
creature-tagged = { $title }: добавлена метка «{ $tag }».
creature-untag = { $title }: снять метку «{ $tag }»
creature-untagged = { $title }: снята метка «{ $tag }».
fight-round = Раунд { $round }
fight-round-began = Начался раунд { $round }.
fight-next-round = Следующий раунд
fight-next-turn = Следующий ход
fight-turn-began = Ходит: { $title }.
fight-restart = К раунду 1
fight-order = Порядок ходов
fight-order-of = Место в очереди: { $title }
fight-order-changed = Порядок ходов изменён.
fight-order-dice = Кости
fight-order-plus = Плюс
fight-order-roll = Бросить инициативу
fight-order-ascending = Сначала меньшие
fight-roll-for = × { $count }
fight-roll-label = Бросить × { $count }: { $name }, { $title }
fight-none-stand = Никто не стоит на ногах.
fight-target = Цель
fight-against = против { $target }
fight-hit = Попадание
fight-miss = Промах
fight-outcome = { $outcome } × { $count }
fight-rolls = Каждый бросок
party = Отряд
party-name = Имя
party-numbers = Показатели
party-numbers-of = Показатели: { $title }
party-example = КД 15, Хиты 12
party-add = Добавить
party-take = Взять сохранённых персонажей
party-none-saved = В этом браузере нет сохранённых персонажей с этого сайта.
party-changed = Отряд изменён.
party-remove = Убрать из отряда: { $title }
party-aim = Выбрать целью: { $title }, { $number }
party-aimed = Цель изменена.

## The character sheet

sheet-singular = персонаж
sheet-title = Лист: { $hero }
sheet-needs-script = Для листа персонажа нужен JavaScript.
sheet-open = Заполнять лист по ходу чтения
sheet-play = Играть
sheet-new = Создать
sheet-delete = Удалить
sheet-abandon = Экспортировать список и начать заново
picker-done = Готово
picker-filter = Фильтр
sheet-choose-hero = Выбор: { $hero }
sheet-random = Случайно: { $hero }
sheet-finish = { $hero }: за игровой стол
sheet-count-of = { $count } из { $max }
sheet-choice-gone = { $choice } (больше нет в книге)
sheet-of-max = из{ "\u00A0" }{ $max }
sheet-leftovers = Больше нет на листе
sheet-rolled = Определено броском: { $step }.
sheet-new-hero = Создать: { $hero }
picker-count = Выбрано { $count } из { $total }
picker-full = Больше нельзя
picker-chosen = (выбрано)
sheet-entry-gone = больше нет в книге
sheet-removed = Убрано: { $title }.
sheet-move-up = Поднять выше: { $title }
sheet-remove = Убрать: { $title }
sheet-add = Добавить…
sheet-choose = { $chosen ->
    [0] Выберите { $count }…
   *[other] Выберите ещё { $count }…
}
sheet-empty-place = Осталось выбрать
sheet-close-place = Убрать пустое место
sheet-level = Уровень { $level }
sheet-at-level = { $label }, уровень { $level }
sheet-level-up = Повысить уровень
sheet-level-heading = { $name }, уровень { $level }
sheet-level-finish = Завершить повышение
sheet-level-cancel = Отмена
sheet-level-changes = Что меняется
sheet-level-change = { $before } → { $after }
sheet-level-most = { $label } (макс.)
sheet-level-gained = { $name }: теперь уровень { $level }.
sheet-level-cancelled = Повышение уровня отменено.
sheet-level-ready = Для этого уровня больше ничего не нужно.
sheet-completed = Остальное заполнено случайно.
sheet-close-roller = Закрыть бросок
sheet-deleted = Удалено: { $name }.
sheet-unnamed = { $hero } без имени
sheet-import-anyway = Нет, для этой
sheet-other-book = { $source } — для другой книги. Ничего не изменилось.
sheet-other-book-named = { $source } — для другой книги, «{ $book }». Ничего не изменилось.
sheet-roll-step = Определить броском: { $step }
sheet-read-rule-of = Прочитать правило: { $step }
sheet-read-rule = Прочитать правило
sheet-roll-value = Бросить: { $label }, { $value }
sheet-ready = Готово к игре и сохранено в этом браузере.
sheet-illegal = Не по правилам: { $steps }.
sheet-unfinished = Осталось выбрать: { $steps }.

## Saving for offline

offline-site-changing = Сайт обновляется. Повторите через несколько минут.
offline-timeout = Сервер перестал отвечать.
offline-file-missing = На сервере нет файла { $file }.
offline-cancel = Отмена
offline-cancelled = Отменено. Книга не сохранена.
offline-no-room = На устройстве не хватает места.
offline-connection-lost = Соединение прервалось.
offline-saved-size = Сохранено офлайн, { $size } МБ
offline-saving = Сохранение
offline-saving-book = Книга сохраняется…
offline-progress = { $size } из { $total } МБ
offline-saving-percent = Сохранение, { $percent }%
offline-book-gone = На сайте её больше нет.
offline-saved = Сохранено, всего { $size } МБ. Теперь книга работает без сети.
offline-failed = Книга не сохранена. { $reason }
offline-retry = Повторить
offline-removed = Офлайн больше ничего не сохранено.
offline-unsupported = Для сохранения нужны сайт на HTTPS и браузер, который разрешает данные сайтов.
offline-remove = Удалить сохранённую копию
offline-update-failed = Сайт изменился, но у вас осталась прежняя копия. { $reason }
offline-updated = Сайт обновился, и ваша копия тоже.
offline-reload = Обновить
offline-page-unsaved = Эта страница не сохранена, а сайт недоступен. Сохранённые книги по-прежнему работают.
offline-retry-page = Открыть страницу снова
offline-status = { $others ->
    [0] Эта книга сохранена офлайн.
   *[other] Офлайн сохранены эта книга и ещё { $others }.
}

## The booklet and cards

print-cover = Обложка
print-chapter = Глава { $number }
print-page-reference = (с.{ $number })
print-gm-edition = (издание для мастера, с секретами)
print-counter-max = макс.
print-index-see = см. { $name }
print-continued = (продолжение)

## The specimen, which shows a publisher every component

specimen = Образец
specimen-intro = На этой странице показаны все элементы в оформлении сайта. Текст бывает { $bold }, { $italic }, { $struck }, { $marked } или набранным как { $code }. В нём могут быть { $link }, сноска{ $note } или кости, которые можно бросить, например { $dice }.
specimen-bold = полужирным
specimen-italic = курсивным
specimen-struck = зачёркнутым
specimen-marked = выделенным
specimen-code = код
specimen-link = ссылка
specimen-footnote = Это сноска.
specimen-lists = Списки и цитаты
specimen-lantern = Фонарь
specimen-rope = Верёвка
specimen-listen = Прислушайтесь у двери.
specimen-open = Откройте её.
specimen-quotation = Мы спустились с шестью факелами, а вернулись с одним.
specimen-sign = НЕ ВХОДИТЬ
specimen-weather = Погода
specimen-clear = Ясно
specimen-rain = Дождь на { $dice } ч
specimen-storm = Гроза
specimen-callouts = Врезки
specimen-callout = Врезка этого вида.
specimen-entries = Броски, вероятности и статьи
specimen-roller = Бросок
specimen-inputs = Все поля
specimen-number = Число
specimen-choice = Выбор
specimen-tick = Флажок
specimen-size = Размер
specimen-small = Маленький
specimen-large = Большой

## What the engine works out

result-yes = Да
result-no = Нет
result-success = Успех
result-failure = Провал
result-dice = шт.
result-reroll-once = перебросить { $faces } один раз
result-reroll = перебрасывать все { $faces }
result-explode = добросить при наибольшей грани
result-each-at-least = каждая кость не меньше { $limit }
result-each-at-most = каждая кость не больше { $limit }
result-keep-highest = оставить наибольшие: { $count }
result-keep-lowest = оставить наименьшие: { $count }
result-drop-highest = отбросить наибольшие: { $count }
result-drop-lowest = отбросить наименьшие: { $count }
result-too-low = { $label }: не меньше { $limit }.
result-too-high = { $label }: не больше { $limit }.
result-too-many = На { $extra } больше, чем можно: предел — { $count }.

## Ranges of totals

range-or-less = { $high } или меньше
range-or-more = { $low } или больше
range-from-negative = { $low } до { $high }

## Why dice cannot be rolled

dice-error-too-long = выражение длиннее { $limit } знаков
dice-error-pool-comparison = сравнение для пула может проверять сумму или считать кости
dice-error-pool-comparison-hint = напишите `sum({ $pool }) { $comparison } { $right }` или `count({ $pool } { $comparison } { $right })`
dice-error-no-input = у `@{ $name }` здесь нет значения
dice-error-no-input-hint = `@имя` — это поле броска или статьи
dice-error-long-number = в числе { $digits } больше 15 цифр
dice-error-count = для `count` нужны пул и сравнение
dice-error-count-hint = напишите `count(5к10 >= 8)`
dice-error-keep-before-explode = выбор костей перед взрывом не задаёт порядок действий
dice-error-keep-before-explode-hint = напишите `{ $separate }`, чтобы сначала взорвать кости, или `{ $compound }`, чтобы оставить цепочки целиком
dice-error-repeated-modifier = каждый вид модификатора применяется к пулу один раз
dice-error-negative-keep = нельзя оставить или отбросить отрицательное число костей
dice-error-strict-comparison = `{ $sign }` за одними столами включает число, а за другими нет
dice-error-strict-comparison-hint = напишите `{ $sign }= N`, чтобы включить его, или `{ $sign }= N{ $step }1`, чтобы исключить
dice-error-nesting = вложенность скобок больше { $limit }
dice-error-not-constant = `{ $term }` здесь должно быть обычным числом
dice-error-reads-each = `{ $name }` читает каждую кость, поэтому принимает кости и модификатор
dice-error-reads-each-hint = остальные действия вынесите за скобки: `{ $name }(2к6+1) * 2`
dice-error-long-total = в сумме может оказаться больше 15 цифр
dice-error-zero-divisor = нельзя делить на `{ $right }`: может получиться ноль
dice-error-negative-count = число костей, `{ $count }`, может быть отрицательным
dice-error-too-many = слишком много костей: предел — { $limit }
dice-error-sides = у кости может быть от 1 до { $limit } граней
dice-error-endless = `{ $pool }` не закончится: любая грань перебрасывается
dice-error-times = бросок повторяется от 1 до { $limit } раз
dice-error-odds-limit = точные вероятности для этих костей слишком долго считать
dice-error-odds-limit-hint = возьмите меньше костей или граней; бросать их всё равно можно
dice-error-ambiguous-r = `r` за одними столами перебрасывает один раз, а за другими многократно
dice-error-ambiguous-r-hint = напишите `ro` (один раз) или `rr` (многократно)
dice-error-ambiguous-cs = `cs` за одними столами считает успехи, а за другими отмечает криты
dice-error-ambiguous-cs-hint = напишите `count(5к10 >= 8)`, чтобы считать кости, или `sum(5к10) >= 8`, чтобы проверить сумму
dice-error-ambiguous-k = `k` не говорит, какие кости оставить
dice-error-ambiguous-k-hint = напишите `kh` или `kl`
dice-error-ambiguous-d = `d` не говорит, какие кости отбросить
dice-error-ambiguous-d-hint = напишите `dl` или `dh`
dice-error-no-reading = нет прочтения с именем `{ $name }`
dice-error-no-reading-hint = в этой книге есть: { $known }
dice-error-no-readings-hint = книга задаёт прочтения в [dice.readings]
dice-error-wanted = { $wanted ->
    [operator] знак действия или конец
    [operand] кости или число
    [number] число
    [sides] число граней
   *[bracket] `{ $wanted }`
}
dice-error-early-end = выражение оборвалось (ожидается: { dice-error-wanted })
dice-error-unexpected = на месте `{ $rest }` ожидается: { dice-error-wanted }
dice-error-syntax-hint = кости записываются как `2к6+1` или `4к6kh3`
dice-error-stale = страница и её модуль костей не совпадают; обновите её
