look-at-freebie = 看看 { $cell } 这一格。
look-at-square = 看看 { $cell }，再看看它所在的行和列。
look-at-lines = 看看{ own-lines }。
look-at-cage-and-line = 看看 { own-cage }，再看看{ own-line }。
look-at-neighbours = 看看 { own-cage }，再看看和它同行、同列的格子。
hint-leads-to = 这能帮你推出 { $cells } 填几。
hint-notes-help = 你在 { $cells } 里记的笔记是对的，这里正好用得上。

ask-freebie = { $cell } 自己就是一个粗框。填几才能得到目标数？
ask-missing = { own-line }还缺哪个数字？
ask-left = 把能排除的数字都排除掉，{ $cell } 还能填几？
ask-only-place = 在{ own-line }里，哪个数字只能填在 { $cell }？
ask-parity = 想想同一个粗框里的其他格子。{ $cell } 是奇数还是偶数？
ask-claim = { own-cage }在{ own-line }里一定有哪个数字？
ask-needs = { own-line }的哪个数字只能填在 { own-cage }里？
ask-set = { $cells } 合起来一定会用掉哪几个数字？
ask-count = 在这几行（列）里，哪个数字只能填在 { $cells } 这些格子中？
ask-two-cages = { $cell } 填几，会让附近的格子没有数字可填？
ask-what-if = 把 { $cell } 能填的数字都试一试。填几会走不通？
ask-finish = { $cell } 填几，这个粗框就完成了？
ask-fits = 试试这个粗框的各种组合。{ $cell } 一定填几？
ask-options = 试试这个粗框的各种组合。{ $cell } 还能填哪些数字？
ask-cage-filling = { $cells } 填哪些数字能得到目标数？每格填一个。别忘了看所在的行和列。
ask-reach = { $end ->
    [most] { $cells } 最大能凑出多少？
   *[least] { $cells } 最小能凑出多少？
}
ask-rest = { $count ->
    [1] 先把其他格子合起来算一算。{ $cells } 应该是几？
   *[other] 先把其他格子合起来算一算。{ $cells } 的{ own-measure }应该是多少？
}
ask-rest-parity = { $count ->
    [1] 想想其他部分哪些是奇数。{ $cells } 是奇数还是偶数？
   *[other] 想想其他部分哪些是奇数。{ $cells } 的和是奇数还是偶数？
}
ask-rest-bound = { $end ->
    [most] 让其他格子尽量小，还剩多少给 { $cells }？
   *[least] 让其他格子尽量大，还剩多少给 { $cells }？
}

reply-right = 对，就是这样！
reply-wrong = 还不太对，再看一看。
reply-too-big = 太大了，再算一算。
reply-too-small = 太小了，再算一算。
reply-more = 这些都对，不过还有别的数字。
reply-check-digits = 还不太对，再检查一下 { $digits }。
reply-no-fit = 这些数字能得到 { $target }，可是不能填进这几格。再看看行和列。

mistake-look = 先回头看看你在 { $cell } 填的数字。
mistake-check = 填的数字要同时符合行、列和粗框的要求。
mistake-repeat = 每个数字在一行或一列里只能出现一次。
mistake-sign = { $used ->
    [add] 你好像用了加法，因为 { $equation }。可是这个粗框的运算符号是 { $sign }。
    [subtract] 你好像用了减法，因为 { $equation }。可是这个粗框的运算符号是 { $sign }。
   *[multiply] 你好像用了乘法，因为 { $equation }。可是这个粗框的运算符号是 { $sign }。
}
mistake-not-both = 所以 { $cell } 和 { $other } 不能都填 { $digit }。选一个改一改。
mistake-target-met = 这些数字能得到 { $target }，真不错。
mistake-not-here = 可是 { $cell } 不能填 { $digit }。我们来看看为什么。
mistake-check-lines = 可是它们还要符合行和列的要求。
mistake-ask-twin = 在 { $cell } 所在的行和列里，还有哪一格也是 { $digit }？
mistake-ask-reason = 你能说出 { $cell } 一定是 { $digit } 的理由吗？还是猜的？
mistake-twin = { $other } 也是 { $digit }，而且和 { $cell } 在同一行或同一列。
mistake-so-not = 所以 { $cell } 不能填 { $digit }。
mistake-too-early = 现在还不能确定 { $cell }。先把 { $digit } 擦掉，等一会儿再来填这一格。

mistake-look-cage = 先回头看看你在 { own-cage }里填的数字。
mistake-you-have = 你在这里填了 { $digits }。
mistake-result = 算一算，{ $equation }，可是这个粗框要得到 { $target }。
mistake-sign-result = { $used ->
    [add] 用加法，{ $equation }。
    [subtract] 用减法，{ $equation }。
    [multiply] 用乘法，{ $equation }。
   *[divide] 用除法，{ $equation }。
}
mistake-not-whole = 算式 { $expression } 不能整除。
mistake-zero-divisor = 算式 { $expression } 没有结果，因为 0 不能作除数。
mistake-out-of-range = 算式 { $expression } 的结果是一个很长的数。
mistake-must-make = 可是这个粗框要得到 { $target }。
mistake-no-sign = 可是这个粗框要得到 { $target }，用哪种运算都不行。
mistake-ask-change = 你想改哪个数字？选中它所在的格子。
mistake-keep = 你在 { $cells } 填的数字可以保留。
mistake-not-together = 所以 { $digits } 不能一起留在这个粗框里。选一个数字改一改。
