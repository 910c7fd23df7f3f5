### This translation is model-translated.
###
### Glossary: cage ブロック, square マス, row 行, column 列, line 行や列, grid 盤面 (children: パズル),
### target 目標の数, sign 記号, clue 手がかり, digit 数字, notes メモ, way 組み合わせ,
### cross out 消す, hint ヒント, step ステップ, technique テクニック, level レベル,
### lesson レッスン, worksheet プリント, Calcudoku カルクドク.
###
### Words for children keep to the kanji of grades 1 to 4 (とく, き数, ぐう数).

language-name = 日本語
language-in-english = Japanese
font = Cagewise Sans JP

sign-times = ×
sign-divided-by = ÷
numerals = western

list-and-more = { $first }、{ $next }
list-and = { $first }、{ $next }
list-or-more = { $first }、{ $next }
list-or = { $position ->
    [end] { $first }、または{ $next }
   *[pair] { $first }または{ $next }
}
two-sentences = { $first }{ $next }

level-starter = はじめて
level-easy = かんたん
level-medium = ふつう
level-hard = むずかしい
level-expert = 名人

size = { $size } { "\u00D7" } { $size }

column-name = 氏名, 名前, なまえ, お名前, 姓名, 児童名, 児童氏名, 生徒名, 生徒氏名, 児童生徒名, 児童生徒氏名, 児童, 生徒, 子ども
column-first-name = 名, 下の名前
column-last-name = 姓, 名字, 苗字, みょうじ, 氏
column-level = レベル, 難易度, 難しさ, むずかしさ
column-language = 言語, 母語, 使用言語, 言葉, ことば
column-size = 大きさ, サイズ, マスの数
column-ops = 計算, 演算, 記号
column-help = 支援, 手立て, サポート, ヒント
column-large = 大きな文字, 拡大文字, 拡大
words-yes = はい, あり, 有, 要, 〇, 1, ○
words-no = いいえ, なし, 無, 不要, { "\u00D7" }, 0
paper-help-none = なし
paper-help-digits = はじめの数字
paper-help-start = ここから
paper-help-combinations = 組み合わせ
paper-help-tables = 数直線と九九の表

words-heading-bare-name = 名前, なまえ
words-heading-second-last-name = 第二姓
words-heading-preferred-name = 呼び名, ニックネーム, 通称, 通称名
words-heading-preferred-last-name = 通称姓
words-heading-identifier = ID, 学籍番号, 児童番号, 生徒番号, 生年月日, メール, メールアドレス
words-heading-person-type = 役割, 区分, 種別
words-heading-active = 在籍
words-heading-status = 状態, 在籍状況
words-and = と
words-heading-leaving-date = 転出日, 転出年月日, 退学日, 除籍日
words-heading-other =
    No, 番号, 出席番号, 番, 学年, 年, 組, 学級, クラス, 班, 学校, 学校名, 性別, 年齢, ふりがな, フリガナ, よみがな, 読み, かな, カナ, ローマ字, 住所, 電話,
    電話番号, 備考, メモ, 点数, 得点, 日付
words-heading-filler = の, 漢字
words-child = 児童, 生徒, 子ども
words-member = メンバー, 学生
words-staff = 教員, 教師, 先生, 担任, 職員, 所有者
words-family = 保護者, 父, 母, 父親, 母親, 続柄, 連絡先
words-inactive = 転出, 退学, 除籍
words-honorifics = 先生, 教諭
words-titles = 名簿, 学級, クラス, グループ, 学校, 学年, 年度, 担任, 合計, 平均, 人数, 男子, 女子, 印刷, 作成, 出力, ページ
words-labels = 年, 組, 班, 計, 男, 女, 名, 以上, 最高点, 最低点
words-placeholders = 欠番, 不明
words-notes = アレルギー, 支援, 配慮, 欠席
words-also-names = 名
