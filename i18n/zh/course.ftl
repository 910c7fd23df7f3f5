lesson-rules-aim = 观察填好的方格图，归纳出三条规则，并发现能直接填数的情形：单格粗框、只差一格的行或列、只差一格的粗框。
lesson-rules-needs = 9 以内的加法。
lesson-rules-ask = 你发现了什么？总是这样吗？两个格子里的数字能交换吗？
lesson-rules-slips = 把角上的目标数当成要填的数字。只检查行，不检查列。

lesson-freebie-aim = 每道题都从只有一格的粗框填起。
lesson-freebie-needs = 9 以内的加法。
lesson-freebie-ask = 哪些格子一看就能填？填了这个数字，关于它所在的行和列，你知道了什么？
lesson-freebie-slips = 把多格粗框的目标数直接填进格子。漏掉角落里的单格粗框。

lesson-last-in-line-aim = 填出一行或一列的最后一个空格，每填一个数字就再找一找。
lesson-last-in-line-needs = 9 以内的加减法。
lesson-last-in-line-ask = 哪一行或哪一列快填满了？从 1 数起，缺哪个数字？填上以后，又有哪一行或哪一列能填满了？
lesson-last-in-line-slips = 只看行，不看列。还剩两个空格就急着填。

lesson-cage-remainder-aim = 从目标数倒推，求出粗框里的最后一个数字。
lesson-cage-remainder-needs = 12 以内求未知加数，如 3 + ? = 7。
lesson-cage-remainder-ask = 粗框里已经有几？还差多少？在减法粗框里，缺的是较大的数还是较小的数？
lesson-cage-remainder-slips = 把已有的数字和目标数相加。忘了减法粗框可能有两个答案。

lesson-last-candidate-aim = 同时看一个格子所在的行和列，排除到只剩一个数字。
lesson-last-candidate-needs = 12 以内的加减法。
lesson-last-candidate-ask = 这一格所在的行里有哪些数字？列里呢？还剩哪个？
lesson-last-candidate-slips = 看了行忘了列，或看了列忘了行。还剩两个数字时就猜。

lesson-unique-combination-aim = 找出只有一种组合的粗框，顺序未定时先把数字记在笔记里。
lesson-unique-combination-needs = 和不超过 7 的加法，差不超过 3 的减法。
lesson-unique-combination-ask = 凑出这个目标数有几种组合？为什么两格不能填相同的数字？现在能确定顺序吗？
lesson-unique-combination-slips = 乱猜顺序。用了超出本题范围的数字。

lesson-difference-pair-aim = 有序列举减法粗框的组合，划掉与所在行、列冲突的。
lesson-difference-pair-needs = 5 以内的减法。
lesson-difference-pair-ask = 从 1 想起，哪两个数的差是目标数？怎样知道没有遗漏？哪个数字没有搭档了？
lesson-difference-pair-slips = 以为较大的数一定在前。找到一种组合就不再找了。

lesson-quotient-pair-aim = 列举除法粗框的组合，发现有些数字一定不能填在里面。
lesson-quotient-pair-needs = 求一个数的 2 倍、一半，以及除以 1。
lesson-quotient-pair-ask = 哪个数正好是另一个数的这么多倍？用 1 行不行？哪个数字根本没有搭档？
lesson-quotient-pair-slips = 把 ÷ 看成 +。漏掉含有 1 的组合。

lesson-cage-parity-aim = 利用奇偶性，为加法粗框中的一格排除一半数字。
lesson-cage-parity-needs = 奇数和偶数，18 以内的加法。
lesson-cage-parity-ask = 目标数是奇数还是偶数？两个奇数的和是什么数？最后一格一定是什么数？
lesson-cage-parity-slips = 以为奇数加奇数还是奇数。笔记里还有偶数，就认定这一格是奇数。

lesson-factors-aim = 用乘法口诀找出乘法粗框里能填的数字。
lesson-factors-needs = 6 × 6 以内的乘法口诀，三个数连乘。
lesson-factors-ask = 哪几句口诀的积是目标数？这里能填 5 吗？其余格子的积应该是多少？
lesson-factors-slips = 把乘法算成加法。忘了 1 是任何整数的因数。

lesson-sum-combinations-aim = 有序列举凑出一个和的组合，发现拐弯的粗框里数字可以重复。
lesson-sum-combinations-needs = 15 以内三个数连加。
lesson-sum-combinations-ask = 其余格子的和最大是多少？最小呢？哪两格可以填相同的数字？
lesson-sum-combinations-slips = 在同一行或同一列重复填数。以为拐弯的粗框里也不能重复。

lesson-only-place-aim = 换个角度思考：不问这一格能填几，而问这个数字能填在哪里。
lesson-only-place-needs = 用 5 以内的数做四则运算。
lesson-only-place-ask = 这一行（列）还缺哪些数字？每个数字能填在哪里？为什么不能填在别的格子里？
lesson-only-place-slips = 漏看还没写笔记的格子。以为笔记里有几个数字的格子就不能确定。

lesson-line-sum-aim = 利用一行或一列的总和，求出其中唯一未知的部分。
lesson-line-sum-needs = 15 以内的加减法。
lesson-line-sum-ask = 每一行的和是多少？哪些粗框整个都在这一行里？还剩多少？
lesson-line-sum-slips = 把伸到这一行（列）外面的粗框也算进去。把减法粗框的目标数当成和来加。

lesson-cage-claim-aim = 理解粗框必须用到的数字，不能再填在同一行（列）的其他格子里。
lesson-cage-claim-needs = 用 5 以内的数做四则运算。
lesson-cage-claim-ask = 这个粗框还剩哪些组合？哪个数字每种组合里都有？需要知道它在哪一格吗？
lesson-cage-claim-slips = 用只在部分组合中出现的数字去排除。把粗框里面的这个数字也划掉。

lesson-pair-aim = 找出同一行（列）中占用两个数字的两格，在其余格子里划掉这两个数字。
lesson-pair-needs = 用 5 以内的数做四则运算。
lesson-pair-ask = 哪两格的笔记是同样的两个数字？一格填了其中一个，另一格填几？第三格还能填这两个数字吗？
lesson-pair-slips = 选的两格不在同一行或同一列。选的格子笔记里还有第三个数字。

lesson-parity-aim = 根据一行或一列的总和，判断某一格是奇数还是偶数。
lesson-parity-needs = 15 以内和的奇偶性。
lesson-parity-ask = 这一行（列）的总和是奇数还是偶数？“1−”粗框里两数的和呢？“2−”粗框呢？剩下的部分一定是什么数？
lesson-parity-slips = 总想算出每个和具体是多少。漏掉已经填好的数字。

lesson-multi-line-sum-aim = 只看一行（列）没有办法时，把两三行（列）合起来求和。
lesson-multi-line-sum-needs = 63 以内的加减法。
lesson-multi-line-sum-ask = 两行的和是多少？哪些粗框整个都在这两行里？哪一格剩下了，或者伸到了外面？
lesson-multi-line-sum-slips = 把一行的和当成两行的和。已填的数字随粗框又算了一遍。
