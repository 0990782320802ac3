### Japanese, model-translated from en.ftl. No native speaker has reviewed it.

## Every page

tools = ツール
skip-to-text = 本文へ移動
contents = 目次
search = 検索
dice = ダイス
index = 索引
screen = マスタースクリーン
download-pdf = PDFをダウンロード
download-epub = EPUBをダウンロード
edit-page = このページを編集
offline-save = オフライン用に保存
commentary = 解説
dark-pages = ダークモード
close-contents = 目次を閉じる
gm-edition = GM版（秘密を含む）
breadcrumbs = パンくずリスト
pin = ピン留め
secret = 秘密
mentioned-in = 関連ページ
full-size = 原寸で開く
turn-page = ページをめくる
previous = 前へ
next = 次へ
dice-tray = ダイストレイ
dice-log = ロール履歴
begin = 読み始める
index-letters = 頭文字
index-more = 索引の続き
not-found-search = 検索する
and-more = ほか{ $count }件
also-called = 別名：{ $names }
page-moved = このページは{ $link }に移動しました。
not-found-help = このアドレスのページはありません。名前が変わった可能性があります。{ $search }か、{ $home }からお探しください。
dismiss = 閉じる
load-failed = サイトの一部を読み込めませんでした。接続を確認して、ページを再読み込みしてください。
host-busy = サーバーが混み合っています。しばらくしてからお試しください。
file-missing = ファイルが見つかりません。サイトが更新された可能性があります。ページを再読み込みしてください。
preview = プレビュー
counter-lower = { $name }を減らす
counter-raise = { $name }を増やす
secret-name = { $name }（秘密）
secret-callout = 秘密：
statistics = データ
statblock-scores = 筋力 敏捷力 耐久力 知力 判断力 魅力
statblock-skills = 技能
sidebar-all = 全{ $count }件…
task-done = 完了
not-found = ページが見つかりません
decimal-mark = .

## The titles of callouts that have none

callout-abstract = 概要
callout-attention = 注目
callout-bug = 不具合
callout-caution = 注意
callout-commentary = 解説
callout-danger = 危険
callout-error = エラー
callout-example = 例
callout-failure = 失敗
callout-help = ヘルプ
callout-hint = ヒント
callout-important = 重要
callout-info = 情報
callout-note = メモ
callout-question = 質問
callout-quote = 引用
callout-secret = 秘密
callout-secrets = 秘密
callout-success = 成功
callout-summary = まとめ
callout-tip = アドバイス
callout-todo = 未対応
callout-unfinished = 未完成
callout-warning = 警告

## A book that extends another

added-name = { $name }（新規）
changed-name = { $name }（変更あり）
page-added = 新規：『{ $base }』にはありません
page-changed = 『{ $base }』から変更されています
changes-title = 変更点
changes-opening = このブックは『{ $base }』をもとにしています。違いはすべてここに載っています。
changes-none = このブックは『{ $base }』をもとにしています。まだ違いはありません。
changes-changed = 変更
changes-added = 追加
changes-removed = 削除
changes-before = 変更前
changes-after = 変更後
languages = 言語
page-untranslated = このページはまだ翻訳されていません

## Lists

list-name = 名前
list-any = すべて
list-name-or-filter = 名前、または { $example }
table-more-columns = ほかの列
list-earlier = 前の行
list-more = 次の行
list-download = CSVでダウンロード
list-heading = { $title }一覧
list-count = 全{ $count }件
list-show-all = すべて表示
list-count-filtered = { $total }件中{ $count }件

## Dice

die = ダイス
odds-exactly = ちょうど
odds-at-least = 以上
odds-at-most = 以下
total = 合計
roll = 振る
odds-of = { $dice }の確率
odds-mean = 期待値 { $mean }
dice-none-at = { $scale } { $count }では振るダイスがありません。
dice-label-at = { $label }、{ $scale } { $count }
table = 表
dice-table-label = { $table } ({ $dice })
dice-natural = 出目{ $natural }で
dice-no-row = この数に当たる行はありません。
dice-again = もう一度
dice-straight = 出目のまま
dice-close-tray = ダイストレイを閉じる
dice-count = ダイス{ $count }個
dice-dropped = 除外
dice-raised = { $total }から切り上げ
dice-pin = この結果をピン留め

## Search

search-chapters = 章
search-placeholder = 名前、ルール、ダイス
close = 閉じる
search-results = 検索結果
search-example-words = 語句
search-help-words = 名前（途中まででも可）やルール中の言葉
search-help-phrase = 完全に一致する語句
search-example-value = 値
search-help-filter = その値を持つ項目
search-help-exclude = それ以外のすべて
dice-to-roll = 振るダイス
search-example-field = 項目名
search-help-range = 範囲なら { $example }
search-needs-script = 検索にはJavaScriptが必要です。各ブックの索引はJavaScriptなしで使えます：{ $indexes }
search-all = すべての結果
search-failed = 検索を利用できません。{ $reason }
search-loading = 読み込み中…
search-searching = 本文を検索中…
search-recent = 最近読んだページ
search-prompt = 名前、ルール中の言葉、ダイスを入力してください。
roll-named = { $name }を振る
search-count = { $count ->
    [0] 該当なし
   *[other] { $count }件
}
search-done = { search-count }。
search-so-far = { search-count }（検索中）…
search-filters-failed = 絞り込みを読み込めませんでした。もう一度試すか、絞り込みなしで検索してください。
search-not-here = 『{ $book }』に該当するものはありません。
search-no-name-here = 『{ $book }』にその名前はありませんが、ほかのブックにあります。
search-other-books = ほかのブック
search-all-books = すべてのブック
search-more = さらに表示
search-names-only = 本文の索引を読み込めなかったため、名前だけを検索しました。再読み込みをお試しください。
search-filters = 絞り込み
search-alias = 別名 { $alias }
search-approximate = あいまい一致
search-no-preview = プレビューを読み込めませんでした。
search-in-page = { $page }内
filter-read-as = { $query } として検索しました。
filter-as-words = { $kind }は「{ $words }」で絞り込めないため、その言葉を含むページを表示しています。
filter-long-query = 先頭の{ $count }文字だけを検索しました。
filter-unknown-field = 「{ $field }」という項目名はありません。語句として検索するには引用符で囲んでください。
filter-no-value = { $field }の値を指定してください（例：「{ $example }」）。
filter-unknown-value = { $field }が「{ $value }」のものはありません。値の例：「{ $example }」
filter-not-comparable = { $field }は「{ $value }」と比較できません。値の例：「{ $example }」
filter-needs-unit = { $field }には複数の単位があるため、「{ $value }」に単位が必要です（例：「{ $example }」）。

## What a reader has stored

export = エクスポート
import = インポート
print = 印刷
stored-items = { $noun ->
    [pins] ピン
   *[heroes] キャラクター
}
storage-blocked = このブラウザーでは保存が禁止されているため、ここで作った内容はタブを閉じると失われます。
storage-full = ブラウザーの保存領域がいっぱいか使用できないため、変更はタブを閉じると失われます。
storage-advice = 「エクスポート」で{ stored-items }をファイルに保存できます。
file-not-json = { $source }は正しいJSONではありません。何も変更されていません。
file-wrong-format = { $source }に{ stored-items }は含まれていません。何も変更されていません。
file-wrong-version = { $source }はこのサイトの別のバージョンのものです。何も変更されていません。
file-damaged = { $source }は壊れています。何も変更されていません。
strays-found = { $more ->
    [0] { $names }
   *[other] { $names }ほか{ $more }件
}（保存先：{ $address }）
strays-unreadable = 読み込めなかったリストを別に保管しています。
stored-list = 保存された{ stored-items }のリスト
stored-save-file = ファイルに保存
stored-deleted = リストを削除しました。
stored-no-room = そのリストを保管する空きがブラウザーにありません。ファイルに保存してありますか？
stored-delete-for-good = 完全に削除
file-too-large = { $source }は{ stored-items }のデータとしては大きすぎます。何も変更されていません。
stored-already = これらの{ stored-items }はすでにあります。
stored-none-to-add = 追加する{ stored-items }はありません。
stored-added = { stored-items }を{ $count }件追加しました。
strays-bring = ここに取り込む
strays-confirm = この操作は元に戻せません。リストをファイルに保存してありますか？
strays-save = ファイルとして保存
strays-delete = 削除…
strays-heading = このブラウザーにあるほかの{ stored-items }
undo = 元に戻す
undo-nothing = 元に戻す操作はありません。
undo-done = 元に戻しました：{ $step }
undo-done-partly = 元に戻しました：{ $step } その後の変更は残っています。
undo-restored = 以前の値に戻しました。
undo-restore = 以前の値に戻す
undo-last = 直前の操作を元に戻す

## The GM screen

screen-needs-script = マスタースクリーンにはJavaScriptが必要です。
screen-shared = このスクリーンはリンクから開いたものです。変更はこのタブの中だけに残ります。
screen-keep = 自分のスクリーンに追加
screen-show-mine = 自分のものを表示
screen-share = 共有
screen-clear = すべて外す
screen-abandon = エクスポートしてやり直す
screen-empty-search = 検索
screen-empty = まだ何もピン留めされていません。各ページの上部や{ $search }結果で{ $pin }を押すと、項目、節、表、判定をここに置けます。
pin-gone = これはもうブックにありません。
pin-unreachable = 保存されておらず、サイトにも接続できません。
pin-retry = 再試行
pin-add-another = { $title }をもう1つ追加
pin-move-earlier = { $title }を前へ移動
pin-move-later = { $title }を後ろへ移動
pin-unpin = { $title }のピンを外す
screen-link-too-large = このスクリーンは大きすぎてリンクにできません。エクスポートしてください。
screen-link-damaged = このリンクは壊れているか途中で切れています。自分のピンは変更されていません。
pin-menu = ピン留めする対象
pin-type-roller = 判定
pin-type-section = 節
pin-type-table = 表
pin-type-entry = 項目
pin-type-page = ページ
pin-unpinned = { $title }のピンを外しました。
screen-show-my-screen = 自分のスクリーンを表示
screen-link = このスクリーンへのリンク
screen-link-copied = リンクをコピーしました。
screen-link-copy = このリンクをコピーしてください：
screen-cleared = スクリーンを空にしました。
screen-full = スクリーンに置けるピンは{ $limit }個までです。何も変更されていません。
pin-added-differing = ピンを{ $count }件追加しました。すでにある{ $differing }件は数値が異なります。
pin-take-numbers = その数値を使う
pin-took-numbers = 数値を置き換えました。
pin-already = { $title }はすでにピン留めされています。
screen-open = マスタースクリーンを開く
pin-done = { $title }をピン留めしました。
pin-done-on = { $title }を「{ $screen }」にピン留めしました。
pin-how-many = 数（数値かダイス）
pin-several = { $title } × { $count }
pin-rolled-number = { $dice }の結果は{ $count }でした。
pin-now-holds = カードの数は{ $count }になりました。
pin-bad-number = 1から{ $limit }までの整数か、2D4のようなダイスを入力してください。
pin-too-many = 1枚のカードに置けるのは{ $limit }体までです。何も変更されていません。
pin-type-list = 一覧
pin-moved = { $title }を移動しました。
pin-changed = { $title }を変更しました。
pin-full-text = 全文
pin-full-text-of = { $title }の全文
pin-counter = カウンター
pin-counter-of = { $title }のカウンター
pin-no-counter = なし
pin-count = カウント
pin-reset = リセット
pin-reset-of = { $title }のカウンターをリセット
note = メモ
note-title = メモの題名
note-text = { $title }の本文
screen-first = マイスクリーン
screen-choose = スクリーン
screen-new = 新規
screen-new-label = 新しいスクリーン
screen-rename = 名前を変更
screen-delete = 削除
screen-name = スクリーンの名前
screen-save-name = 保存
screen-cancel = キャンセル
screen-name-taken = その名前のスクリーンはすでにあります。
screen-named = スクリーンの名前を「{ $title }」にしました。
screen-deleted = スクリーン「{ $title }」を削除しました。

## A fight on the GM screen

creature-name = { $title } { $number }
creature-counter = { $name }、{ $label } { $count }
creature-added = { $title }を1体追加しました。
creature-all = 全員
creature-all-of = 倒れていない{ $title }をすべて選ぶ
creature-change = 増減（-7や+3）または新しい値
creature-bad-change = 減らすなら-7、増やすなら+3、値を決めるなら12のように入力してください。
creature-lower = 減らす
creature-raise = 増やす
creature-remove = 外す
creature-removed = { $title }を外しました。
creature-tag = 状態
creature-tagged = { $title }に「{ $tag }」を付けました。
creature-untag = { $title }から「{ $tag }」を外す
creature-untagged = { $title }から「{ $tag }」を外しました。
fight-round = 第{ $round }ラウンド
fight-round-began = 第{ $round }ラウンドを開始しました。
fight-next-round = 次のラウンド
fight-next-turn = 次の手番
fight-turn-began = { $title }の手番です。
fight-restart = 第1ラウンドに戻す
fight-order = 行動順
fight-order-of = { $title }の行動順
fight-order-changed = 行動順を変更しました。
fight-order-dice = ダイス
fight-order-plus = 修正
fight-order-roll = 行動順を振る
fight-order-ascending = 小さい順
fight-roll-for = × { $count }
fight-roll-label = { $count }回振る：{ $name }、{ $title }
fight-none-stand = 全員倒れています。
fight-target = 目標値
fight-against = 目標値{ $target }
fight-hit = 命中
fight-miss = 外れ
fight-outcome = { $outcome } × { $count }
fight-rolls = 各ロール
party = パーティー
party-name = 名前
party-numbers = 数値
party-numbers-of = { $title }の数値
party-example = AC 15, HP 12
party-add = 追加
party-take = 保存済みのキャラクターを使う
party-none-saved = このブラウザーには、このサイトのキャラクターが保存されていません。
party-changed = パーティーを変更しました。
party-remove = { $title }をパーティーから外す
party-aim = { $title }を狙う：{ $number }
party-aimed = 目標を変更しました。

## The character sheet

sheet-singular = キャラクター
sheet-title = { $hero }シート
sheet-needs-script = シートにはJavaScriptが必要です。
sheet-open = 読みながらシートを埋める
sheet-play = プレイ
sheet-new = 新規
sheet-delete = 削除
sheet-abandon = リストをエクスポートして最初から始める
picker-done = 完了
picker-filter = 絞り込み
sheet-choose-hero = { $hero }を選ぶ
sheet-random = ランダムな{ $hero }
sheet-finish = この{ $hero }で卓に着く
sheet-count-of = { $count }／{ $max }
sheet-choice-gone = { $choice }（ブックから削除済み）
sheet-of-max = ／{ $max }
sheet-leftovers = シートからなくなった項目
sheet-rolled = { $step }をランダムに決めました。
sheet-new-hero = 新しい{ $hero }
picker-count = { $total }個中{ $count }個を選択
picker-full = これ以上は選べません
picker-chosen = （選択済み）
sheet-entry-gone = ブックから削除済み
sheet-removed = { $title }を外しました。
sheet-move-up = { $title }を上へ移動
sheet-remove = { $title }を外す
sheet-add = 追加…
sheet-choose = { $chosen ->
    [0] { $count }個選ぶ…
   *[other] あと{ $count }個選ぶ…
}
sheet-empty-place = 未選択
sheet-close-place = 空き枠を詰める
sheet-level = レベル{ $level }
sheet-at-level = { $label }（レベル{ $level }）
sheet-level-up = レベルアップ
sheet-level-heading = { $name }（レベル{ $level }）
sheet-level-finish = レベルアップを完了
sheet-level-cancel = キャンセル
sheet-level-changes = 変わるところ
sheet-level-change = { $before } → { $after }
sheet-level-most = { $label }（最大）
sheet-level-gained = { $name }はレベル{ $level }になりました。
sheet-level-cancelled = レベルアップを取り消しました。
sheet-level-ready = このレベルで決めることはもうありません。
sheet-completed = 残りをランダムに決めました。
sheet-close-roller = 判定を閉じる
sheet-deleted = { $name }を削除しました。
sheet-unnamed = 名前のない{ $hero }
sheet-import-anyway = このブック用です
sheet-other-book = { $source }は別のブック用です。何も変更されていません。
sheet-other-book-named = { $source }は別のブック『{ $book }』用です。何も変更されていません。
sheet-roll-step = { $step }をランダムに決める
sheet-read-rule-of = ルールを読む：{ $step }
sheet-read-rule = ルールを読む
sheet-roll-value = { $label }（{ $value }）を振る
sheet-ready = プレイの準備ができました。このブラウザーに保存されています。
sheet-illegal = ルール違反：{ $steps }
sheet-unfinished = 未選択：{ $steps }

## Saving for offline

offline-site-changing = サイトを更新中です。数分後にもう一度お試しください。
offline-timeout = サーバーが応答しなくなりました。
offline-file-missing = サーバーにファイル { $file } がありません。
offline-cancel = キャンセル
offline-cancelled = キャンセルしました。この本は保存されていません。
offline-no-room = この端末に空き容量がありません。
offline-connection-lost = 接続が切れました。
offline-saved-size = オフライン保存済み（{ $size } MB）
offline-saving = 保存中
offline-saving-book = このブックを保存中…
offline-progress = { $size }／{ $total } MB
offline-saving-percent = 保存中 { $percent }%
offline-book-gone = サイトから削除されています。
offline-saved = 保存しました（合計{ $size } MB）。このブックはオフラインで使えます。
offline-failed = ブックを保存できませんでした。{ $reason }
offline-retry = 再試行
offline-removed = オフライン用の保存データはなくなりました。
offline-unsupported = 保存には、HTTPSのサイトと、サイトデータを許可したブラウザーが必要です。
offline-remove = 保存したコピーを削除
offline-update-failed = サイトは更新されましたが、保存されているのは古いコピーです。{ $reason }
offline-updated = サイトが更新され、保存したコピーも更新されました。
offline-reload = 再読み込み
offline-page-unsaved = そのページは保存されておらず、サイトにも接続できません。保存済みのブックは引き続き使えます。
offline-retry-page = ページをもう一度開く
offline-status = { $others ->
    [0] このブックはオフライン用に保存されています。
   *[other] このブックとほか{ $others }冊がオフライン用に保存されています。
}

## The booklet and cards

print-cover = 表紙
print-chapter = 第{ $number }章
print-page-reference = （{ $number }ページ）
print-gm-edition = （GM版・秘密を含む）
print-counter-max = 最大
print-index-see = → { $name }
print-continued = （続き）

## The specimen, which shows a publisher every component

specimen = 見本
specimen-intro = このページは、すべての部品をサイトのデザインで表示します。本文には{ $bold }、{ $italic }、{ $struck }、{ $marked }、{ $code }を使えます。{ $link }や脚注{ $note }、{ $dice }のように振れるダイスも置けます。
specimen-bold = 太字
specimen-italic = 斜体
specimen-struck = 取り消し線
specimen-marked = マーカー
specimen-code = コード
specimen-link = リンク
specimen-footnote = これが脚注です。
specimen-lists = リストと引用
specimen-lantern = ランタン
specimen-rope = ロープ
specimen-listen = 扉に聞き耳を立てる。
specimen-open = 扉を開ける。
specimen-quotation = たいまつを六本持って降り、戻ったときには一本だった。
specimen-sign = 立入禁止
specimen-weather = 天候
specimen-clear = 晴れ
specimen-rain = { $dice }時間の雨
specimen-storm = 嵐
specimen-callouts = 囲み記事
specimen-callout = この種類の囲み記事です。
specimen-entries = 判定、確率、項目
specimen-roller = 判定
specimen-inputs = すべての入力欄
specimen-number = 数値
specimen-choice = 選択
specimen-tick = チェックボックス
specimen-size = サイズ
specimen-small = 小
specimen-large = 大

## What the engine works out

result-yes = はい
result-no = いいえ
result-success = 成功
result-failure = 失敗
result-dice = 個
result-reroll-once = { $faces }は1回振り直す
result-reroll = { $faces }は何度でも振り直す
result-explode = 最大の目なら振り足す
result-each-at-least = 各ダイスは最低{ $limit }
result-each-at-most = 各ダイスは最高{ $limit }
result-keep-highest = 高いほうから{ $count }個を残す
result-keep-lowest = 低いほうから{ $count }個を残す
result-drop-highest = 高いほうから{ $count }個を除く
result-drop-lowest = 低いほうから{ $count }個を除く
result-too-low = { $label }は{ $limit }以上にしてください。
result-too-high = { $label }は{ $limit }以下にしてください。
result-too-many = 上限の{ $count }個を{ $extra }個超えています。

## Ranges of totals

range-or-less = { $high }以下
range-or-more = { $low }以上
range-from-negative = { $low }～{ $high }

## Why dice cannot be rolled

dice-error-too-long = 式が上限の{ $limit }文字を超えています
dice-error-pool-comparison = ダイスプールの比較は、合計の判定とも個数の判定とも読めます
dice-error-pool-comparison-hint = `sum({ $pool }) { $comparison } { $right }` か `count({ $pool } { $comparison } { $right })` と書いてください
dice-error-no-input = ここでは `@{ $name }` に値がありません
dice-error-no-input-hint = `@名前` は判定の入力欄か、項目のデータです
dice-error-long-number = { $digits }は上限の15桁を超えています
dice-error-count = `count` にはダイスプールと比較が必要です
dice-error-count-hint = `count(5D10 >= 8)` のように書いてください
dice-error-keep-before-explode = 振り足しの前にキープを書くと、順序が決まりません
dice-error-keep-before-explode-hint = 振り足してからキープするなら `{ $separate }`、振り足しごとキープするなら `{ $compound }` と書いてください
dice-error-repeated-modifier = 同じ種類の修正はダイスプールに1回しか付けられません
dice-error-negative-keep = 負の個数のダイスはキープも除外もできません
dice-error-strict-comparison = `{ $sign }` がその数を含むかどうかは卓によって違います
dice-error-strict-comparison-hint = 含めるなら `{ $sign }= N`、含めないなら `{ $sign }= N{ $step }1` と書いてください
dice-error-nesting = 括弧の入れ子が上限の{ $limit }段を超えています
dice-error-not-constant = ここでは `{ $term }` はただの数でなければなりません
dice-error-reads-each = `{ $name }` はダイスを1個ずつ読むので、ダイスと修正値だけを取ります
dice-error-reads-each-hint = ほかの計算は `{ $name }(2D6+1) * 2` のように外に書いてください
dice-error-long-total = 合計が上限の15桁を超える可能性があります
dice-error-zero-divisor = `{ $right }` は0になりうるため、割れません
dice-error-negative-count = ダイスの個数 `{ $count }` が負になる可能性があります
dice-error-too-many = ダイスが多すぎます（上限は{ $limit }個）
dice-error-sides = ダイスの面数は1から{ $limit }までです
dice-error-endless = `{ $pool }` はどの目でも振り直すため、終わりません
dice-error-times = 判定で振れる回数は1から{ $limit }までです
dice-error-odds-limit = このダイスの正確な確率は、計算量の上限を超えます
dice-error-odds-limit-hint = 個数か面数を減らしてください。振ることはできます
dice-error-ambiguous-r = `r` の振り直しが1回か繰り返しかは卓によって違います
dice-error-ambiguous-r-hint = `ro`（1回）か `rr`（繰り返し）と書いてください
dice-error-ambiguous-cs = `cs` が成功数かクリティカルかは卓によって違います
dice-error-ambiguous-cs-hint = 個数なら `count(5D10 >= 8)`、合計なら `sum(5D10) >= 8` と書いてください
dice-error-ambiguous-k = `k` だけではどのダイスを残すか分かりません
dice-error-ambiguous-k-hint = `kh` か `kl` と書いてください
dice-error-ambiguous-d = `d` だけではどのダイスを除くか分かりません
dice-error-ambiguous-d-hint = `dl` か `dh` と書いてください
dice-error-no-reading = `{ $name }` という読み替え表はありません
dice-error-no-reading-hint = このブックにあるもの：{ $known }
dice-error-no-readings-hint = 読み替え表は [dice.readings] で定義します
dice-error-wanted = { $wanted ->
    [operator] 演算子か式の終わり
    [operand] ダイスか数
    [number] 数
    [sides] 面数
   *[bracket] `{ $wanted }`
}
dice-error-early-end = { dice-error-wanted }が必要ですが、式が終わっています
dice-error-unexpected = `{ $rest }` の位置には{ dice-error-wanted }が必要です
dice-error-syntax-hint = ダイスは `2D6+1` や `4D6kh3` のように書きます
dice-error-stale = ページとダイスモジュールが一致しません。再読み込みしてください
