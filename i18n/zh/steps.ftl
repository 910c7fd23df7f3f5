own-line = { $axis ->
    [row] 第 { $line } 行
   *[column] 第 { $line } 列
}
own-lines = { $axis ->
    [row] 第 { $lines } 行
   *[column] 第 { $lines } 列
}
own-cage = { $head } 处的 { $clue } 粗框
own-parity = { $parity ->
    [odd] 奇数
   *[even] 偶数
}
own-measure = { $measure ->
    [sum] 和
   *[product] 积
}
own-end = { $end ->
    [most] 最大
   *[least] 最小
}
own-other-end = { $end ->
    [most] 最小
   *[least] 最大
}
own-cannot = { $count ->
    [1] 不能
   *[other] 都不能
}

so-place = 所以 { $cell } 是 { $digit }。
so-place-two = 所以 { $cell } 是 { $digit }，{ $other } 是 { $second }。
also-place = { $cell } 是 { $digit }。
so-in-some-order = 所以 { $cells } 填 { $digits }，顺序还不确定。
so-only = 所以 { $cells } 只能是 { $digits }。
also-only = { $cells } 只能是 { $digits }。
so-its-squares = 所以它里面的格子只能填 { $digits }。
so-not = 所以 { $cells } { own-cannot }是 { $digits }。
cross-out = 划掉 { $cells } 里的 { $digits }。
that-leaves-digit = 这样 { $cell } 就只能填 { $digit } 了。

but-only = 可是 { $cell } 只能是 { $digits }。
nothing-left = { $cell } 没有数字可填了。
no-place = 这样 { $digit } 就没有地方可填了。
no-digit-makes = { $cell } 不管填几，都得不到 { $target }。
missed = { own-cage }里现在是 { $digits }，得不到 { $target }。
dead-end = 这条路走不通。
suppose = 假设 { $cell } 是 { $digit }，会怎样呢？
trial-assuming = 仅在假设 { $assumptions } 时：
trial-fails = { $count ->
    [1] 这样马上就走不通了。
   *[other] 这样推 { $steps } 步就走不通了。
}

freebie = { $cell } 自己就是一个粗框，目标数是 { $target }。
line-has = { own-line }已经有 { $digits } 了。
but-line-has = 可是{ own-line }已经有 { $digits } 了。
only-missing = 只缺 { $digit }。
noted-earlier = 前面已经推出，{ $cell } 是 { $digits }。
others-are-out = { $cell } 里的其他数字都已经划掉了。
lines-leave = 看行和列，{ $cell } 只能是 { $digits }。
ruled-out = 前面已经排除了 { $cells } 里的 { $digits }。
recall-subset = { $cells } 用掉了 { $digits }。
recall-claim = 前面已经推出，{ own-cage }的 { $digit } 一定在 { $cells }。
recall-cages = 前面已经推出，{ $clues } 粗框的 { $cells } 里没有 { $digit }。
line-needs = { own-line }的 { $digit } 能填在哪里呢？
blocked-by-lines = { $count ->
    [1] { own-lines }已经有 { $digit } 了。
   *[other] { own-lines }都已经有 { $digit } 了。
}
only-place = 只剩下 { $cell }，所以 { $cell } 是 { $digit }。
naked-set = { $cells } 都只能是 { $any }。它们正好把 { $all } 用完。
hidden-set = { own-line }的 { $digits } 只能填在 { $cells } 里。
no-room = 这样 { $cells } 就不能再填别的数字了。把别的数字划掉。
nowhere-else = 所以{ own-line }的其余格子里只要有 { $digits }，就都划掉。

look-at-cage = 看看 { own-cage }。
cage-has = { own-cage }里已经有 { $digits } 了。
cage-has-and-needs = { own-cage }里已经有 { $digits } 了，所以剩下的要凑出 { $equation }。
one-fits = 只有 { $equations } 符合。
several-fit = 可能是 { $equations }。

cage-ways = { $basis ->
    [then] 所以 { own-cage }只能是 { $ways }。
    [digit] 要用上 { $digit }，{ own-cage }就只能是 { $ways }。
    [total] 要得到这样的结果，{ own-cage }只能是 { $ways }。
   *[all] { own-cage }只能是 { $ways }。
}
ways = { $basis ->
    [then] 那就只能是 { $ways }。
    [digit] 要用上 { $digit }，就只能是 { $ways }。
    [total] 要得到这样的结果，只能是 { $ways }。
   *[all] 这只能是 { $ways }。
}
recall-cage-ways = 前面已经推出，{ own-cage }只能是 { $ways }。
recall-ways = 根据前面的推理，只能是 { $ways }。
or-ways = 也可能是 { $ways }。
no-way = 剩下的数字凑不出 { $target }。
that-leaves-ways = 这样就只剩下 { $ways }。
no-way-left = 这样就一种组合也不剩了。
would-repeat = { $way } 会让同一行或同一列的数字重复。
others-would-repeat = 其他组合会让同一行或同一列的数字重复。
twins-apart = 这几个 { $digit } 不能在同一行，也不能在同一列。

so-sign = 所以它的运算符号是 { $sign }。
sign-found = { $head } 处的粗框只剩下 { $ways }，所以它的运算符号是 { $sign }。

lack-by-line = { $many ->
    [1] { own-line }已经有 { $digits } 了，所以 { $cells } { own-cannot }是 { $digits }。
   *[other] { own-line }已经有 { $digits } 了，所以 { $cells } { own-cannot }填这些数字。
}
lack-by-lines = 从所在的行和列来看，{ $cells } { own-cannot }是 { $digits }。
forced = 要用 { $way }，{ $cell } 就得填 { $digits }，可是这已经排除了。
shared = 要用 { $way }，{ $cells } 就都得填 { $digit }。
no-order-fits = { $way } 不管怎么排，都和剩下的数字对不上。

could-it-be = { $cell } 能是 { $digits } 吗？
others-make = 那么其他格子就要凑出 { $equation }。
that-would-be = 这就需要 { $ways }。
cage-would-be = 那么这个粗框就是 { $ways }。

not-a-factor = { $target } 不是 { $digits } 的倍数。
lone-factor = { $target } 是 { $digit } 的倍数。只有用上 { $digit }，才能乘出这个数。
reach-one = { $cells } { own-end }是 { $equation }。
reach-in-line = { $cells } 不能填相同的数字，所以{ own-end }能凑出 { $equation }。
reach = 用剩下的数字，{ $cells } { own-end }能凑出 { $equation }。
reach-sum = { $cells } 的和{ own-end }是 { $equation }。
bound-sum = 所以 { $cell } { own-other-end }是 { $equation }。
bound-product = { $end ->
    [most] 可是 { $equation }，还是比 { $target } 小。
   *[least] 可是 { $equation }，已经比 { $target } 大了。
}
number-parity = { $number } 是{ own-parity }。
cell-parity = { $cell } 只能是 { $digits }，所以它是{ own-parity }。
together-parity = 这些格子加起来是{ own-parity }。
even-plus-even = 偶数要加上偶数，和才是偶数。
even-plus-odd = 偶数要加上奇数，和才是奇数。
odd-plus-even = 奇数要加上偶数，和才是奇数。
odd-plus-odd = 奇数要加上奇数，和才是偶数。
so-parity = 所以 { $cell } 是{ own-parity }。

every-way-uses = 每种组合都用到了 { $digits }。
must-use = 它一定要用到 { $digits }。
only-in-cells = 在这个粗框里，{ $digits } 只能填在 { $cells }。
line-needs-from = { own-line }的 { $digit } 只能填在 { $cells }。
cage-must-use = 所以它们所在的粗框一定要用到 { $digit }。
used-once = 这个粗框只用一次 { $digit }，就在{ own-line }。所以 { $cells } 不能是 { $digit }。
no-partner = 这样，{ $cell } 填 { $digits } 就找不到搭档了。

could-it-be-in-cage = 在 { own-cage }里，{ $cell } 能是 { $digit } 吗？
then-others-are = { $count ->
    [1] 那么 { $cells } 就是 { $digits }，凑成 { $way }。
   *[other] 那么 { $cells } 就填 { $digits }，顺序不定，凑成 { $way }。
}
or-others-are = { $count ->
    [1] 或者 { $cells } 是 { $digits }，凑成 { $way }。
   *[other] 或者 { $cells } 填 { $digits }，顺序不定，凑成 { $way }。
}
only-order = { $way } 只有一种排法：{ $cells } 依次填 { $digits }。
shuts-out-cell = 这样 { $cell } 就不能填 { $digits } 了，可它又没有别的数字可填。
would-take = 这样 { $cells } 就不能填 { $digits } 了。
no-longer-fits = 可是这下就填不进去了。
shuts-out-cage-again = 那么 { own-cage }就没法填了。

lines-need = { own-lines }各需要一个 { $digit }。
line-has-it-in = { own-line }的 { $digit } 一定在 { $cells }。
so-has-digit = 所以 { $cells } 里一定有 { $digit }。
cage-has-factor-in = { own-cage }要得到目标数，{ $cells } 里就一定要有 { $digit }。
all-counted = { $count ->
    [2] 这样两个都用完了，所以划掉 { $cells } 里的 { $digit }。
   *[other] 这样 { $total } 个都用完了，所以划掉 { $cells } 里的 { $digit }。
}

line-total = { own-line }的{ own-measure }是 { $equation }。
lines-total = { own-lines }所有数字的{ own-measure }是 { $equation }。
cages-inside = { $count ->
    [1] { $clues } 粗框整个都在里面。
   *[other] { $clues } 粗框都完全在里面。
}
part-whole = { own-cage }合起来是 { $equation }。
part-remainder = { own-cage }还需要 { $equation }。
part-written = { $count ->
    [1] 有一格已经填了 { $equation }。
   *[other] 填好的格子合起来是 { $equation }。
}
part-written-elsewhere = { $count ->
    [1] 另外有一格填了 { $equation }。
   *[other] 其他填好的格子合起来是 { $equation }。
}
part-difference = { $parity ->
    [odd] { own-cage }里是一奇一偶，所以和是奇数。
   *[even] { own-cage }里是两个奇数或两个偶数，所以和是偶数。
}
part-ways = { own-cage }还需要 { $ways }。
ways-parity = 这些数字的和是{ own-parity }。
inside-parity = 所以 { $cells } 的和是{ own-parity }。
together = 合起来是 { $equation }。
together-bound = 合起来{ own-end }是 { $equation }。
rest-to-make = 还剩 { $number }，是{ own-parity }。
rest-exactly = { $count ->
    [1] 所以 { $cells } 是 { $equation }。
   *[other] 所以 { $cells } 的{ own-measure }是 { $equation }。
}
rest-parity = { $count ->
    [1] 所以 { $cells } 是{ own-parity }。
   *[other] 所以 { $cells } 的和是{ own-parity }。
}
rest-bound = { $count ->
    [1] 所以 { $cells } { own-other-end }是 { $equation }。
   *[other] 所以 { $cells } 的和{ own-other-end }是 { $equation }。
}
their-totals = 这些数字的{ own-measure }是 { $totals }。

