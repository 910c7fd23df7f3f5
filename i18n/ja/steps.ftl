own-line = { $axis ->
    [row] { $line }行目
   *[column] { $line }列
}
own-lines = { $axis ->
    [row] { $lines }行目
   *[column] { $count ->
        [1] { $lines }列
       *[other] { $lines }の列
    }
}
own-many-lines = { $axis ->
    [row] { $lines }行目
   *[column] { $lines }の列
}
own-cage = { $head }の「{ $clue }」ブロック
own-parity = { $parity ->
    [odd] き数
   *[even] ぐう数
}
own-end = { $end ->
    [most] いちばん大きくて
   *[least] いちばん小さくて
}
own-other-end = { $end ->
    [most] いちばん小さくて
   *[least] いちばん大きくて
}
own-total = { $measure ->
    [sum] 合計
   *[product] 積
}

so-place = だから、{ $cell }は{ $digit }です。
so-place-two = だから、{ $cell }は{ $digit }で、{ $other }は{ $second }です。
also-place = { $cell }は{ $digit }です。
so-in-some-order = だから、{ $cells }には{ $digits }が入ります。順番はまだわかりません。
so-only = だから、{ $cells }に入るのは{ $digits }だけです。
also-only = { $cells }に入るのは{ $digits }だけです。
so-its-squares = だから、このブロックに入るのは{ $digits }だけです。
so-not = だから、{ $cells }が{ $digits }になることはありません。
cross-out = { $cells }の{ $digits }を消しましょう。
that-leaves-digit = すると、{ $cell }に残るのは{ $digit }だけです。

but-only = でも、{ $cell }に入るのは{ $digits }だけです。
nothing-left = { $cell }に入る数字がなくなります。
no-place = すると、{ $digit }の入る場所がなくなります。
no-digit-makes = { $cell }にどの数字を入れても、{ $target }になりません。
missed = { own-cage }は{ $digits }になりました。これでは{ $target }を作れません。
dead-end = これで行き止まりです。
suppose = もし{ $cell }が{ $digit }だったら、どうなるでしょう。
trial-assuming = かりに{ $assumptions }とした場合だけの話：
trial-fails = { $count ->
    [1] すると、すぐに行き止まりになります。
   *[other] すると、{ $steps }ステップで行き止まりになります。
}

freebie = { $cell }は1マスだけのブロックで、目標の数は{ $target }です。
line-has = { own-line }には、もう{ $digits }があります。
but-line-has = でも、{ own-line }には、もう{ $digits }があります。
only-missing = 足りないのは{ $digit }だけです。
noted-earlier = { $cell }が{ $digits }だということは、前にわかりましたね。
others-are-out = { $cell }のほかの数字は、もう全部消してあります。
lines-leave = 行と列を見ると、{ $cell }に入るのは{ $digits }だけです。
ruled-out = { $cells }に{ $digits }が入らないことは、もうわかっています。
recall-subset = { $digits }は、{ $cells }で使い切ります。
recall-claim = { own-cage }では、{ $digit }が{ $cells }に入るのでしたね。
recall-cages = { $clues }のブロックでは、{ $digit }は{ $cells }に入らないのでしたね。
line-needs = { own-line }では、{ $digit }はどこに入るでしょう。
blocked-by-lines = { own-lines }には、もう{ $digit }があります。
only-place = 残るのは{ $cell }だけなので、{ $cell }は{ $digit }です。
naked-set = { $cells }に入るのは{ $any }だけです。{ $all }は、これらのマスで使い切ります。
hidden-set = { own-line }で{ $digits }が入るのは、{ $cells }だけです。
no-room = すると、{ $cells }にほかの数字は入りません。ほかの数字を消しましょう。
nowhere-else = だから、{ own-line }のほかのマスに{ $digits }があれば、全部消しましょう。

look-at-cage = { own-cage }を見ましょう。
cage-has = { own-cage }には、もう{ $digits }があります。
cage-has-and-needs = { own-cage }には、もう{ $digits }があるので、残りで作る数は{ $equation }です。
one-fits = 当てはまるのは{ $equations }だけです。
several-fit = { $equations }が考えられます。

cage-ways = { $basis ->
    [then] だから、{ own-cage }の組み合わせは{ $ways }だけです。
    [digit] { $digit }を使うなら、{ own-cage }の組み合わせは{ $ways }だけです。
    [total] そうなるのは、{ own-cage }では{ $ways }だけです。
   *[all] { own-cage }の組み合わせは{ $ways }だけです。
}
ways = { $basis ->
    [then] すると、組み合わせは{ $ways }だけです。
    [digit] { $digit }を使うなら、組み合わせは{ $ways }だけです。
    [total] そうなる組み合わせは{ $ways }だけです。
   *[all] その数を作れるのは{ $ways }だけです。
}
recall-cage-ways = { own-cage }の組み合わせは、{ $ways }だけでしたね。
recall-ways = 前にわかったことから、組み合わせは{ $ways }だけです。
or-ways = または、{ $ways }です。
no-way = 残っている数字では、{ $target }を作れません。
that-leaves-ways = 残るのは{ $ways }です。
no-way-left = すると、組み合わせが1つも残りません。
would-repeat = { $way }だと、行や列に同じ数字がならんでしまいます。
others-would-repeat = ほかの組み合わせだと、行や列に同じ数字がならんでしまいます。
twins-apart = { $digit }どうしは、行も列も別でなければなりません。

so-sign = だから、記号は「{ $sign }」です。
sign-found = { $head }のブロックに残るのは{ $ways }だけなので、記号は「{ $sign }」です。

lack-by-line = { $many ->
    [1] { own-line }にはもう{ $digits }があるので、{ $cells }に{ $digits }は入りません。
   *[other] { own-line }にはもう{ $digits }があるので、どれも{ $cells }には入りません。
}
lack-by-lines = { $count ->
    [1] 行と列を見ると、{ $cells }が{ $digits }になることはありません。
   *[other] それぞれの行と列を見ると、{ $cells }が{ $digits }になることはありません。
}
forced = { $way }だと{ $cell }が{ $digits }になりますが、それは入れられません。
shared = { $way }だと、{ $cells }がどちらも{ $digit }になってしまいます。
no-order-fits = { $way }は、どの順番にしても、残っている数字と合いません。

could-it-be = { $cell }に{ $digits }は入るでしょうか。
others-make = そのとき、ほかのマスで作る数は{ $equation }です。
that-would-be = それには{ $ways }が必要です。
cage-would-be = そのとき、ブロックは{ $ways }になります。

not-a-factor = { $target }を{ $digits }でわっても、わり切れません。
lone-factor = { $target }は{ $digit }でわり切れます。そうなるのは、{ $digit }を使ったときだけです。
reach-one = { $cells }は、{ own-end }{ $equation }です。
reach-in-line = { $cells }には別々の数字が入るので、作れる数は{ own-end }{ $equation }です。
reach = 残っている数字を見ると、{ $cells }で作れる数は{ own-end }{ $equation }です。
reach-sum = { $cells }の合計は、{ own-end }{ $equation }です。
bound-sum = だから、{ $cell }は{ own-other-end }{ $equation }です。
bound-product = { $end ->
    [most] でも、{ $equation }では、まだ{ $target }にとどきません。
   *[least] でも、{ $equation }では、もう{ $target }をこえてしまいます。
}
number-parity = { $number }は{ own-parity }です。
cell-parity = { $cell }に入るのは{ $digits }だけなので、{ own-parity }です。
together-parity = これらのマスの合計は{ own-parity }です。
even-plus-even = ぐう数のままにするには、ぐう数をたします。
even-plus-odd = ぐう数をき数にするには、き数をたします。
odd-plus-even = き数のままにするには、ぐう数をたします。
odd-plus-odd = き数をぐう数にするには、き数をたします。
so-parity = だから、{ $cell }は{ own-parity }です。

every-way-uses = どの組み合わせでも{ $digits }を使います。
must-use = かならず{ $digits }を使います。
only-in-cells = このブロックで{ $digits }が入るのは、{ $cells }だけです。
line-needs-from = { own-line }で{ $digit }が入るのは、{ $cells }だけです。
cage-must-use = だから、そのブロックはかならず{ $digit }を使います。
used-once = このブロックで使う{ $digit }は1つだけで、それは{ own-line }に入ります。だから、{ $cells }に{ $digit }は入りません。
no-partner = すると、{ $cell }が{ $digits }では、組む相手がありません。

could-it-be-in-cage = { own-cage }で、{ $cell }に{ $digit }は入るでしょうか。
then-others-are = { $count ->
    [1] そのときは{ $way }で、{ $cells }は{ $digits }になります。
   *[other] そのときは{ $way }で、順番はともかく、{ $cells }に{ $digits }が入ります。
}
or-others-are = { $count ->
    [1] または{ $way }で、{ $cells }は{ $digits }になります。
   *[other] または{ $way }で、順番はともかく、{ $cells }に{ $digits }が入ります。
}
only-order = { $way }の順番は一つだけで、{ $cells }に{ $digits }が入ります。
shuts-out-cell = すると、{ $cell }で{ $digits }が使えず、入る数字がなくなります。
would-take = すると、{ $cells }で{ $digits }が使えなくなります。
no-longer-fits = でも、それはもう入りません。
shuts-out-cage-again = すると、{ own-cage }をうめられなくなります。

lines-need = { own-many-lines }には、{ $digit }が1つずつ必要です。
line-has-it-in = { own-line }の{ $digit }は、かならず{ $cells }に入ります。
so-has-digit = だから、{ $digit }が{ $cells }に入ります。
cage-has-factor-in = { own-cage }は、{ $cells }に{ $digit }がないと目標の数を作れません。
all-counted = { $count ->
    [2] これで2つとも使うので、{ $cells }の{ $digit }を消しましょう。
   *[other] これで{ $total }つとも使うので、{ $cells }の{ $digit }を消しましょう。
}

line-total = { $measure ->
    [sum] { own-line }の合計は{ $equation }です。
   *[product] { own-line }を全部かけると、{ $equation }です。
}
lines-total = { $measure ->
    [sum] { own-many-lines }を全部たすと、{ $equation }です。
   *[product] { own-many-lines }を全部かけると、{ $equation }です。
}
cages-inside = その中に、{ $clues }のブロックがすっぽり入っています。
part-whole = { own-cage }は、全体で{ $equation }です。
part-remainder = { own-cage }の残りは{ $equation }です。
part-written = { $count ->
    [1] もう{ $equation }が入っているマスがあります。
   *[other] うまっているマスの分は{ $equation }です。
}
part-written-elsewhere = { $count ->
    [1] ほかに、{ $equation }が入っているマスがあります。
   *[other] ほかのうまっているマスの分は{ $equation }です。
}
part-difference = { $parity ->
    [odd] { own-cage }は、き数とぐう数が1つずつなので、合計はき数です。
   *[even] { own-cage }は、き数どうしかぐう数どうしなので、合計はぐう数です。
}
part-ways = { own-cage }の残りは{ $ways }です。
ways-parity = その数字の合計は{ own-parity }です。
inside-parity = だから、{ $cells }の合計は{ own-parity }です。
together = 合わせると、{ $equation }です。
together-bound = 合わせると、{ own-end }{ $equation }です。
rest-to-make = 残りは{ $number }で、{ own-parity }です。
rest-exactly = { $count ->
    [1] だから、{ $cells }は{ $equation }です。
   *[other] だから、{ $cells }の{ own-total }は{ $equation }です。
}
rest-parity = { $count ->
    [1] だから、{ $cells }は{ own-parity }です。
   *[other] だから、{ $cells }の合計は{ own-parity }です。
}
rest-bound = { $count ->
    [1] だから、{ $cells }は{ own-other-end }{ $equation }です。
   *[other] だから、{ $cells }の合計は{ own-other-end }{ $equation }です。
}
their-totals = その数字の{ own-total }は{ $totals }です。

