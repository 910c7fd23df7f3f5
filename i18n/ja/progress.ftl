profile-guest = ゲスト
profile-who = あそぶのはだれ？
profile-name = 名前かニックネーム
profile-add = 追加
profile-export = 書き出す
profile-import = 読みこむ…
profile-delete = 消す…
profile-delete-yes = 完全に消す

progress-mine = 自分の記録
progress-class = クラス
progress-none = パズルであそぶと、ひとりでできることがここに出ます。
progress-practise = 次の練習：{ $technique }
progress-practise-this = 練習する

standing-needs-help = 手助けが必要
standing-learning = 練習中
standing-secure = 身についた

outcome-alone = ひとりで：{ $count }
outcome-where = 場所のヒントで：{ $count }
outcome-idea = 考え方のヒントで：{ $count }
outcome-question = 問いかけで：{ $count }
outcome-answer = 答えを見て：{ $count }
outcome-slipped = まちがい：{ $count }

class-none = 児童のプロフィールがまだありません。「自分の記録」で名前を追加するか、書き出したプロフィールのフォルダーを読み込んでください。
class-needs = 必要なレッスン
class-needs-lesson = { $names }には、レッスン「{ $technique }」がおすすめです。
class-cell = { $standing }（{ $total }回中{ $alone }回は自力）
class-folder = 書き出したプロフィールのフォルダー
class-read = 読み込む
class-browse = 選ぶ…
class-save = 表をCSVで保存
class-too-many = 1つのフォルダーに入れられるプロフィールは{ $most }件までです。

setting-on = オン
setting-off = オフ
setting-theme = 色
theme-light = 明るい
theme-dark = 暗い
theme-contrast = くっきり
setting-zoom = 文字の大きさ
setting-percent = { $number }%
setting-marking = まちがいに印をつける
marking-off = つけない
marking-rules = ルールいはんだけ
marking-solution = 答えとくらべる
setting-few-words = ヒントを短くする
setting-clock = 時計を出す
setting-clears-notes = 数字を書いたら、いらないメモを消す
setting-marks-notes = ありえないメモに印をつける

key-arrows = 矢印キーでマスを動きます。説明やレッスンではページをめくり、Shiftといっしょにおすとマスを選べます。
key-focus = 次のボタン、前のボタンへうつる
key-scroll = 下や上にスクロールする
key-press = ボタンをおす
key-digit = 数字を書く
key-note = メモを書く
key-hint-here = 選んだマスのヒント
key-project = 選んだレッスンや今のパズルを全画面で見せる
key-blank = 画面をかくす
key-help = 「?」をおすと、キーの使い方が出ます。

setting-second = 下にそえる2つ目の言語
setting-times = かけ算の記号
setting-divided-by = わり算の記号
setting-numerals = 数字
setting-address = 学校のウェブ版Cagewiseのアドレス
setting-address-help = アドレスを入れると、プリントやレッスンに、パズルを開くQRコードがつきます。名前は含まれません。
