rule-lines = 在每一行、每一列里填入 { $digits }，每个数字各填一次。
rule-lines-any = 每个数字在每一行、每一列里各填一次。如果没有特别说明，4 { "\u00D7" } 4 的方格图填 1 到 4。
rule-cages = 每个粗框里的数字按它的运算符号计算，结果要等于目标数。数字的顺序不限。
rule-repeats = 同一个粗框里的数字可以重复，但不能在同一行或同一列。
rule-sign = { $used ->
    [add] 粗框 { $clue } 用加法，如 { $equation }。
    [subtract] 粗框 { $clue } 用大数减小数，如 { $equation }。
    [multiply] 粗框 { $clue } 用乘法，如 { $equation }。
   *[divide] 粗框 { $clue } 用大数除以小数，如 { $equation }。
}

sheet-title = 计算数独
sheet-key = 答案：{ $title }
sheet-name = 姓名
sheet-date = 日期
sheet-puzzle = 第 { $number } 题
sheet-child-on-page = 第 { $page } 页的学生

saved-as = 已保存为 { $file }
output-is-input = { $file } 也是输入文件，会被覆盖。请另选一个文件保存。

print-no-puzzles = 练习单至少要有一道题。
print-too-many = 练习单最多只能有 { $most } 道题。
print-cramped = 格子会小得写不下。每页请不要超过 { $count } 道题。
print-long-title = 标题不能超过 { $most } 个字符。
print-missing-glyphs = 无法打印“{ $text }”，因为 Cagewise 的字体中没有 { $characters }
print-font = 内置字体已损坏，请重新安装 Cagewise。
print-no-layout = 即使每页只放一道题也排不下。请取消大字版、规则或辅助内容。
print-too-many-worked = 练习单最多只能附 { $most } 道题的解题过程，请改选参考答案。
print-too-few = 题目不够。需要 { $needed } 道，现有 { $given } 道。
print-for-child = { $name }的练习单：{ $cause }
print-bad-address = 网址必须以 http:// 或 https:// 开头，不含空格，且不超过 120 个字符。
print-font-not-loaded = 字体 { $file } 尚未加载，因此无法打印或保存。请检查网络连接后重试。
print-help-needs-puzzle = 辅助内容“{ $help }”不能用于自己出题的空白方格。
print-option-conflict = { $option } 不能与 { $other } 同时使用。请去掉其中一个。

pack-blank-name = Cagewise 的字体中没有姓名“{ $name }”里的 { $characters }。请在第 { $page } 页手写姓名。
pack-focus-unavailable = “{ $focus }”不适合{ $names }的难度、大小或运算。已改用最接近的设置：{ $nearest }
pack-focus-ramp = 题目难度逐渐上升，因此只有“{ $level }”难度的题目练习“{ $focus }”。
pack-settings-ignored = 这些题目是指定的，因此不按班级名单中{ $names }的难度、大小或运算出题。
pack-unused-puzzles = 题目无法平均分配。剩余 { $count } 道未打印。

task-because = { $cell } 是 ______，因为
task-mistake = 有一个数字填错了。把它圈出来，并说说你是怎么知道的。
task-mistake-answer = { $cell } 里的 { $digit } 填错了。{ $reason }
task-mistake-peer = { $other } 和 { $cell } 在同一行或同一列，不能填相同的数字。
task-make = 自己出一道题。先用铅笔填好数字，画出粗框，写上目标数，再擦掉填的数字，请朋友做一做。
task-make-answer = 题目不唯一，这里是一个例子。请检查做题的同学是否只能得到一个解。
task-start = 从虚线处开始。{ $question }
task-ways = { $head } 处的 { $clue } 可以是 { $ways }

plan-how = 先让学生用几分钟自主尝试下面的题目，再边讲边示范例题，并提出问题。然后让学生独立完成练习单。最后请学生说出填某个数字的理由。
plan-example = 例题讲解
