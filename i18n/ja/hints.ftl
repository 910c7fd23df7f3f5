look-at-freebie = { $cell }のマスを見てみましょう。
look-at-square = { $cell }と、その行と列を見てみましょう。
look-at-lines = { own-lines }を見てみましょう。
look-at-cage-and-line = { own-cage }と、{ own-line }を見てみましょう。
look-at-neighbours = { own-cage }と、同じ行や列にあるマスを見てみましょう。
hint-leads-to = { $cells }を考えるときに役立ちますよ。
hint-notes-help = { $cells }のメモは合っています。ここで役に立ちますよ。

ask-freebie = { $cell }は1マスだけのブロックです。目標の数になる数字は何でしょう？
ask-missing = { own-line }に足りない数字は何でしょう？
ask-left = 入らない数字を全部消してみましょう。{ $cell }に残るのは何でしょう？
ask-only-place = { own-line }で、{ $cell }にしか入らない数字は何でしょう？
ask-parity = 同じブロックのほかのマスを考えましょう。{ $cell }は、き数とぐう数のどちらでしょう？
ask-claim = { own-cage }が{ own-line }でかならず使う数字は何でしょう？
ask-needs = { own-line }で、{ own-cage }にしか入らない数字は何でしょう？
ask-set = { $cells }でかならず使う数字は何でしょう？全部答えましょう。
ask-count = これらの行や列で、{ $cells }のどこかにしか入らない数字は何でしょう？
ask-two-cages = { $cell }にどの数字を入れると、近くのマスに何も入らなくなるでしょう？
ask-what-if = { $cell }に数字を1つずつ入れてみましょう。行き止まりになるのはどれでしょう？
ask-finish = { $cell }にどの数字を入れると、ブロックが完成するでしょう？
ask-fits = ブロックの組み合わせをためしましょう。{ $cell }に入る数字は何でしょう？
ask-options = ブロックの組み合わせをためしましょう。{ $cell }にまだ入れられる数字はどれでしょう？
ask-cage-filling = { $cells }にどの数字を入れると、目標の数になるでしょう？1マスに1つずつ答えましょう。行と列にも気をつけましょう。
ask-reach = { $end ->
    [most] { $cells }で作れる、いちばん大きい数はいくつでしょう？
   *[least] { $cells }で作れる、いちばん小さい数はいくつでしょう？
}
ask-rest = { $count ->
    [1] ほかのマスをまとめて計算しましょう。残りの{ $cells }はいくつでしょう？
   *[other] { $measure ->
        [sum] ほかのマスをまとめて計算しましょう。{ $cells }をたすと、いくつになるでしょう？
       *[product] ほかのマスをまとめて計算しましょう。{ $cells }をかけると、いくつになるでしょう？
    }
}
ask-rest-parity = { $count ->
    [1] ほかの部分で、き数になるところをさがしましょう。{ $cells }は、き数とぐう数のどちらでしょう？
   *[other] ほかの部分で、き数になるところをさがしましょう。{ $cells }の合計は、き数とぐう数のどちらでしょう？
}
ask-rest-bound = { $end ->
    [most] ほかのマスをできるだけ小さくしましょう。{ $cells }の分は、いくつ残るでしょう？
   *[least] ほかのマスをできるだけ大きくしましょう。{ $cells }の分は、いくつ残るでしょう？
}

reply-right = そのとおり！
reply-wrong = おしい！もう一度見てみましょう。
reply-too-big = 大きすぎます。もう一度計算してみましょう。
reply-too-small = 小さすぎます。もう一度計算してみましょう。
reply-more = ここまでは合っています。ほかの数字もありますよ。
reply-check-digits = おしい！{ $digits }をもう一度たしかめましょう。
reply-no-fit = その数字で{ $target }になりますが、このマスには入りません。行と列をたしかめましょう。

mistake-look = まず、{ $cell }に書いた数字を見直しましょう。
mistake-check = 数字は、行にも列にもブロックにも合っていなければなりません。
mistake-repeat = 1つの行や列に、同じ数字は1回しか使えません。
mistake-sign = { $used ->
    [add] { $equation }と、たし算をしたようですね。でも、このブロックの記号は「{ $sign }」です。
    [subtract] { $equation }と、ひき算をしたようですね。でも、このブロックの記号は「{ $sign }」です。
   *[multiply] { $equation }と、かけ算をしたようですね。でも、このブロックの記号は「{ $sign }」です。
}
mistake-not-both = だから、{ $cell }と{ $other }の両方を{ $digit }のままにはできません。どちらかを直しましょう。
mistake-target-met = この数字で{ $target }になりますね。よくできました。
mistake-not-here = でも、{ $cell }に{ $digit }は入りません。理由を見てみましょう。
mistake-check-lines = でも、行と列にも合っていなければなりません。
mistake-ask-twin = { $cell }と同じ行や列で、ほかに{ $digit }があるマスはどこでしょう？
mistake-ask-reason = { $cell }が{ $digit }になる理由を言えますか？それとも、なんとなく入れましたか？
mistake-twin = { $cell }と同じ行か列にある{ $other }にも、{ $digit }があります。
mistake-so-not = だから、{ $cell }を{ $digit }のままにはできません。
mistake-too-early = { $cell }はまだ決められません。{ $digit }を取り消して、このマスはあとで考えましょう。

mistake-look-cage = まず、{ own-cage }に書いた数字を見直しましょう。
mistake-you-have = ここには{ $digits }と書いてあります。
mistake-result = 計算すると{ $equation }ですが、このブロックは{ $target }にならなければなりません。
mistake-sign-result = { $used ->
    [add] たし算では{ $equation }です。
    [subtract] ひき算では{ $equation }です。
    [multiply] かけ算では{ $equation }です。
   *[divide] わり算では{ $equation }です。
}
mistake-not-whole = { $expression }は、わり切れません。
mistake-zero-divisor = 0でわることはできないので、{ $expression }には答えがありません。
mistake-out-of-range = { $expression }の答えは、とても長い数になります。
mistake-must-make = でも、このブロックは{ $target }にならなければなりません。
mistake-no-sign = でも、このブロックの目標は{ $target }です。どの記号でも作れません。
mistake-ask-change = どの数字を直しますか？そのマスをえらびましょう。
mistake-keep = { $cells }に書いた数字は、そのままでだいじょうぶです。
mistake-not-together = だから、このブロックを{ $digits }のままにはできません。直す数字をえらびましょう。
