error-on-line = { $line }行目：{ $cause }
error-in-puzzle = 問題{ $number }：{ $cause }
error-in-file = { $file }：{ $cause }

error-file-not-found = ファイルまたはフォルダーが見つかりません。
error-file-denied = Cagewiseには、このファイルまたはフォルダーを使う権限がありません。
error-disk-full = ディスクに空きがありません。
error-is-a-folder = これはファイルではなくフォルダーです。
error-file-other = ファイルを使えませんでした（{ $detail }）。
error-puzzle-too-long = パズル1問のテキストは1 MBまでです。
error-file-too-long = ファイルの大きさは1 GBまでです。

error-no-puzzle = パズルが見つかりません。Cagewiseで読み込めるのは、パズルコード、KeenのゲームID、JSON、「6+ A1 B1」のように入力したブロックです。
error-json-syntax = JSONの{ $column }文字目に誤りがあります。
error-json-unfinished = JSONが途中で終わっています。かっこか引用符が足りません。
error-missing = パズルに「{ $field }」がありません。
error-missing-in-cage = ブロック{ $cage }に「{ $field }」がありません。
own-expected = { $field ->
    [size] 整数
    [target] 整数
    [digits] 整数のリスト
    [op] 引用符で囲んだ記号
    [entries] マスと数字の組
    [notes] マスと数字のリストの組
   *[other] リスト
}
error-misshapen = 「{ $field }」は{ own-expected }にしてください。
error-misshapen-in-cage = ブロック{ $cage }の「{ $field }」は{ own-expected }にしてください。
error-digit-count = 大きさ{ $size }の盤面には同じ個数の数字が必要ですが、リストには{ $digits }個あります。
error-not-a-cell = 「{ $text }」はマスの名前ではありません。マスの名前はA1からI9までです。
error-not-a-sign = 「{ $text }」はブロックに使える記号ではありません。
error-not-a-technique = 「{ $text }」というテクニックはありません。
error-not-a-digit = { $cell }の「{ $text }」は、このパズルで使う数字ではありません。
error-cell-twice = 1つのブロックに{ $cell }が2回書かれています。
error-keen-walls = このKeenのゲームIDは、仕切りが大きさと合いません。一部が欠けている可能性があります。
error-keen-clues = KeenのゲームIDには、ブロックごとに手がかりが1つ必要です。ブロックは{ $cages }個、手がかりは{ $clues }個です。
error-code-mistyped = パズルコードに誤りがあります。1文字ずつ確かめてください。
error-code-newer = このパズルコードは新しいCagewiseで作られています。開くにはCagewiseを更新してください。
error-bad-clue = このブロックには「6+」のような手がかりが1つ必要です。
error-unlabelled-digits = これがパズルで使う数字なら、行の先頭に「digits:」と書いてください。ちがう場合は「#」と書いてください。
error-ambiguous-dash = この目標の数が負の数かどうかがはっきりしません。負の数なら、マイナスを数のすぐ前に書いてください。ちがう場合は、横線を消してください。
error-no-clue = ブロック{ $label }に手がかりがありません。
error-two-clues = ブロック{ $label }に手がかりが2つあります。
error-unknown-cage = ブロック{ $label }の手がかりがありますが、盤面にその文字がありません。
error-ragged-grid = この行の長さは{ $width }ですが、ほかの行は{ $expected }です。
error-grid-height = 盤面は正方形でなければなりませんが、横{ $width }マス、縦{ $rows }マスになっています。

error-size = 大きさは{ $least }から{ $most }までです。{ $size }にはできません。
error-digit-range = 数字は{ $least }から{ $most }までです。{ $digit }は使えません。
error-digit-twice = 数字の{ $digit }が2回書かれています。
error-empty-cage = ブロック{ $cage }にマスがありません。
error-outside = { $cell }は盤面の外です。
error-in-two-cages = { $cell }が2つのブロックに入っています。
error-in-no-cage = { $cell }がどのブロックにも入っていません。
error-in-pieces = { $head }のブロックが分かれています。{ $cell }がつながっていません。
error-no-sign = { $head }のブロックは2マス以上あるので、記号が必要です。
error-huge-target = { $head }のブロックの目標の数が大きすぎます。15桁までにしてください。

error-no-solution = このパズルには答えがありません。手がかりを正しく写したか確かめてください。
error-impossible-cage = このパズルには答えがありません。{ own-cage }は、どの数字でも作れません。
error-several-solutions = このパズルには答えが複数あるため、筋道を立てて解くことができません。たとえば、{ $cells }が異なる2つの答えがあります。
error-search-budget = このパズルは確認に手間がかかりすぎるため、中止しました。
error-explain-budget = このパズルは説明に試行錯誤が多く必要なため、中止しました。
error-not-keen = このパズルはKeenのゲームIDにできません。数字が1から順に並び、記号が表示され、「−」と「÷」のブロックがすべて2マスである必要があります。

refusal-unmet = この条件のパズルは作れませんでした。
refusal-nearest = この条件のパズルは作れませんでした。作れる中で最も近い条件：{ $nearest }
refusal-too-few = この条件では、異なるパズルが{ $found }問しか作れませんでした。問題数をそれ以下にするか、盤面を大きくしてください。
refusal-too-many = 問題数は{ $most }問までにしてください。
refusal-no-ops = 計算を1つ以上選んでください。
refusal-max-cage = 最大のブロックは2マスから{ $most }マスまでにしてください。
refusal-focus-level = 「{ $focus }」はレベル「{ $level }」のテクニックです。そのレベルを選ぶか、レベルの指定を外してください。
refusal-focus-op = 「{ $focus }」には「{ $sign }」のブロックが必要です。その計算を追加してください。
refusal-what-if = 新しく作るパズルに「もしも？」が必要になることはありません。最も近いのはレベル「名人」です。
refusal-table-range = かけ算の段は2から{ $most }までです。{ $table }の段は選べません。
refusal-tables-ops = 九九の練習には、かけ算かわり算が必要です。どちらかを追加してください。
refusal-too-many-tables = この盤面には段の数が多すぎます。段を減らすか、盤面を大きくしてください。
refusal-table-digit = { $table }の段には、数字の{ $table }が必要です。追加するか、数字の選択をCagewiseに任せてください。

request-signs = 記号は{ $signs }
request-max-cage = ブロックは{ $count }マスまで
request-max-target = 目標の数は{ $most }まで
request-tables = { $tables }のだん
request-hidden = 記号なし
digits-in-use = 使う数字は{ $digits }
making-progress = パズルを作成中：{ $made }／{ $count }

error-no-display = Cagewiseのウィンドウを開けませんでした。コマンドはウィンドウなしで使えます。「cagewise --help」をお試しください。

error-damaged = ファイルの{ $line }行目が壊れています（{ $detail }）。
error-newer = このファイルは新しいCagewiseで作られています。開くにはCagewiseを更新してください。
error-other-format = ここで使う種類のCagewiseファイルではありません。
error-document-too-long = この種類のファイルは{ $most } MBまでです。
trouble-failed = { $file }を使えませんでした。{ $cause }このまま続けられますが、作業が保存されないことがあります。
trouble-kept-aside = { $cause }ファイルはそのまま{ $file }として残してあります。
