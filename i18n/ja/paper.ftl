rule-lines = 横の行にも、たての列にも、{ $digits }を1つずつ入れます。
rule-lines-any = 横の行にも、たての列にも、それぞれの数字を1つずつ入れます。ことわりがなければ、4 { "\u00D7" } 4のパズルでは1から4を使います。
rule-cages = 太い線のブロックの数字を記号のとおりに計算すると、目標の数になるようにします。数字の順番は自由です。
rule-repeats = 行も列もちがえば、1つのブロックに同じ数字を入れてもかまいません。
rule-sign = { $used ->
    [add] 「{ $clue }」は、{ $equation }のようにたします。
    [subtract] 「{ $clue }」は、{ $equation }のように大きい数から小さい数をひきます。
    [multiply] 「{ $clue }」は、{ $equation }のようにかけます。
   *[divide] 「{ $clue }」は、{ $equation }のように大きい数を小さい数でわります。
}

sheet-title = カルクドク
sheet-key = 答え：{ $title }
sheet-name = 名前
sheet-date = 日付
sheet-puzzle = 問題{ $number }
sheet-child-on-page = { $page }ページの児童

saved-as = { $file }に保存しました
output-is-input = { $file }は入力にも使われているため、上書きされてしまいます。別の保存先を選んでください。

print-no-puzzles = プリントにはパズルが1問以上必要です。
print-too-many = プリントに載せられるパズルは{ $most }問までです。
print-cramped = マスが小さすぎて書き込めません。1ページ{ $count }問以下にしてください。
print-long-title = タイトルは{ $most }文字までです。
print-missing-glyphs = 「{ $text }」は印刷できません。Cagewiseのフォントに次の文字がありません：{ $characters }
print-font = 内蔵フォントが壊れています。Cagewiseをインストールし直してください。
print-no-layout = 1ページ1問でも収まりません。大きな文字、ルール、支援のどれかを外してください。
print-too-many-worked = 解説をつけられるのは{ $most }問までです。代わりに「解答」を選んでください。
print-too-few = パズルが足りません。{ $needed }問必要ですが、{ $given }問しかありません。
print-for-child = { $name }さんの分：{ $cause }
print-bad-address = アドレスはhttp://かhttps://で始め、スペースを入れず、120文字以内にしてください。
print-font-not-loaded = フォント{ $file }が読み込まれていないため、印刷も保存もできません。接続を確認して、もう一度試してください。
print-help-needs-puzzle = 支援「{ $help }」は、パズルを作るための白紙のマスには付けられません。
print-option-conflict = { $option }と{ $other }は同時に使えません。どちらかを外してください。

pack-blank-name = 名前「{ $name }」の{ $characters }がCagewiseのフォントにありません。{ $page }ページに名前を手書きしてください。
pack-focus-unavailable = 「{ $focus }」は{ $names }さんのレベル、大きさ、計算に合いません。代わりに最も近いものを使います：{ $nearest }
pack-focus-ramp = レベルが順に上がるため、「{ $focus }」を練習するのはレベル「{ $level }」のパズルだけです。
pack-settings-ignored = パズルが決まっているため、名簿にある{ $names }さんのレベル、大きさ、計算には合わせていません。
pack-unused-puzzles = パズルを同じ数ずつ分けられません。残りの{ $count }問は印刷されません。

task-because = { $cell }は______です。なぜなら、
task-mistake = まちがっている数字が1つあります。丸でかこんで、その理由を書きましょう。
task-mistake-answer = { $cell }の{ $digit }がまちがいです。{ $reason }
task-mistake-peer = { $other }は{ $cell }と同じ行か列にあるので、同じ数字は入りません。
task-make = 自分でパズルを作りましょう。えんぴつで数字を書き、ブロックをかこんで、目標の数を書きます。できたら中の数字を消して、友だちにわたしましょう。
task-make-answer = できるパズルはさまざまで、これは一例です。友だちがといて、答えが1通りになるかたしかめましょう。
task-start = 点線のところから始めましょう。{ $question }
task-ways = { $head }の「{ $clue }」は{ $ways }

plan-how = まず数分間、下のパズルに自力で取り組ませます。次に、考えを声に出しながら例題を解き、発問します。プリントは一人で解かせます。最後に、数字を1つ取り上げて理由を尋ねます。
plan-example = 例題の解き方
