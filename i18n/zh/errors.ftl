error-on-line = 第 { $line } 行：{ $cause }
error-in-puzzle = 第 { $number } 题：{ $cause }
error-in-file = { $file }：{ $cause }

error-file-not-found = 找不到这个文件或文件夹。
error-file-denied = Cagewise 没有权限使用这个文件或文件夹。
error-disk-full = 磁盘已满。
error-is-a-folder = 这是文件夹，不是文件。
error-file-other = 无法使用这个文件（{ $detail }）。
error-puzzle-too-long = 一道题的文本不能超过 1 MB。
error-file-too-long = 文件不能超过 1 GB。

error-no-puzzle = 这里没有找到题目。Cagewise 能读取题目代码、Keen 游戏 ID、JSON，以及“6+ A1 B1”这样输入的粗框。
error-json-syntax = JSON 的第 { $column } 个字符处有错误。
error-json-unfinished = JSON 不完整，缺少括号或引号。
error-missing = 题目缺少“{ $field }”。
error-missing-in-cage = 粗框 { $cage } 缺少“{ $field }”。
own-expected = { $field ->
    [size] 整数
    [target] 整数
    [digits] 整数列表
    [op] 带引号的运算符号
    [entries] 格子及其数字
    [notes] 格子及其数字列表
   *[other] 列表
}
error-misshapen = “{ $field }”必须是{ own-expected }。
error-misshapen-in-cage = 粗框 { $cage } 的“{ $field }”必须是{ own-expected }。
error-digit-count = 大小为 { $size } 的方格图需要同样多个数字，但列表中有 { $digits } 个。
error-not-a-cell = “{ $text }”不是格子的名称。格子的名称从 A1 到 I9。
error-not-a-sign = “{ $text }”不是粗框可用的运算符号。
error-not-a-technique = “{ $text }”不是技巧的名称。
error-not-a-digit = { $cell } 中的“{ $text }”不是本题可用的数字。
error-cell-twice = { $cell } 在同一个粗框中列出了两次。
error-keen-walls = 这个 Keen 游戏 ID 的框线与大小不符，内容可能不完整。
error-keen-clues = Keen 游戏 ID 的每个粗框都要有一条线索，但这里有 { $cages } 个粗框、{ $clues } 条线索。
error-code-mistyped = 题目代码有误，请逐个核对字符。
error-code-newer = 这个题目代码来自较新版本的 Cagewise，请更新后再打开。
error-bad-clue = 这个粗框需要一条线索，如 6+。
error-unlabelled-digits = 如果这些是题目所用的数字，请在行首写上“digits:”。如果不是，请在行首写上“#”。
error-ambiguous-dash = 无法确定这个目标数是不是负数。如果是，请把负号紧挨着数字写。如果不是，请去掉横线。
error-no-clue = 粗框 { $label } 没有线索。
error-two-clues = 粗框 { $label } 有两条线索。
error-unknown-cage = 给出了粗框 { $label } 的线索，但方格图中没有这个字母。
error-ragged-grid = 这一行有 { $width } 格，但其他行有 { $expected } 格。
error-grid-height = 方格图必须是正方形，但现在宽 { $width } 格、高 { $rows } 格。

error-size = 大小必须在 { $least } 到 { $most } 之间，不能是 { $size }。
error-digit-range = 数字必须在 { $least } 到 { $most } 之间，不能是 { $digit }。
error-digit-twice = 数字 { $digit } 列出了两次。
error-empty-cage = 粗框 { $cage } 里没有格子。
error-outside = { $cell } 在方格图之外。
error-in-two-cages = { $cell } 同时属于两个粗框。
error-in-no-cage = { $cell } 不属于任何粗框。
error-in-pieces = { $head } 处的粗框断开了：{ $cell } 与它不相连。
error-no-sign = { $head } 处的粗框不止一格，需要运算符号。
error-huge-target = { $head } 处粗框的目标数太大，最多只能有 15 位。

error-no-solution = 这道题无解。请检查每条线索是否抄对了。
error-impossible-cage = 这道题无解：{ $head } 处的 { $clue } 粗框填什么数字都不行。
error-several-solutions = 这道题不止一个解，无法靠推理完成。例如，有两个解在 { $cells } 处不同。
error-search-budget = 检查这道题的计算量太大，Cagewise 已停止检查。
error-explain-budget = 这道题需要试的次数太多，Cagewise 已停止讲解。
error-not-keen = 这道题无法写成 Keen 游戏 ID。该格式要求数字从 1 起连续、显示运算符号，且每个 − 或 ÷ 粗框只有两格。

refusal-unmet = Cagewise 没能生成这样的题目。
refusal-nearest = Cagewise 没能生成这样的题目。能生成的最接近的是：{ $nearest }
refusal-too-few = Cagewise 没能生成这么多道不同的此类题目，只找到 { $found } 道。请把题数减到这个数以内，或选更大的方格图。
refusal-too-many = 最多只能生成 { $most } 道题。
refusal-no-ops = 请至少选择一种运算。
refusal-max-cage = 最大的粗框必须有 2 到 { $most } 格。
refusal-focus-level = “{ $focus }”属于“{ $level }”难度。请选择该难度，或不指定难度。
refusal-focus-op = “{ $focus }”需要 { $sign } 粗框。请添加这种运算。
refusal-what-if = 生成的新题都不需要假设法。最接近的是“高手”难度。
refusal-table-range = 乘法口诀的范围是 2 到 { $most }，不包括 { $table }。
refusal-tables-ops = 练习乘法口诀需要乘法或除法，请添加其中一种。
refusal-too-many-tables = 方格图太小，练不了这么多组口诀。请少选几组，或选更大的方格图。
refusal-table-digit = 练习 { $table } 的乘法口诀需要用到数字 { $table }。请添加它，或让 Cagewise 自动选择数字。

request-signs = 运算 { $signs }
request-max-cage = 粗框最多 { $count } 格
request-max-target = 目标数不超过 { $most }
request-tables = { $tables } 的乘法口诀
request-hidden = 隐藏运算符号
digits-in-use = 数字 { $digits }
making-progress = 正在出题：已完成 { $made } 道，共 { $count } 道

error-no-display = Cagewise 无法打开窗口。没有窗口也能使用命令，请试试“cagewise --help”。

error-damaged = 文件第 { $line } 行已损坏（{ $detail }）。
error-newer = 这个文件来自较新版本的 Cagewise，请更新后再打开。
error-other-format = 这不是此处需要的那类 Cagewise 文件。
error-document-too-long = 这类文件不能超过 { $most } MB。
trouble-failed = Cagewise 无法使用 { $file }。{ $cause }可以继续操作，但内容可能无法保存。
trouble-kept-aside = { $cause }文件已原样保留为 { $file }
