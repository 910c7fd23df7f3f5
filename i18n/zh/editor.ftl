edit-draw = 画出题目
edit-paste = 粘贴或打开
edit-share = 分享题目
edit-help = 拖过几个格子画出粗框，再输入线索，如 12×。用键盘时，按住 Shift 再按方向键。
edit-help-friend = 拖过几个格子画出粗框，目标数会自动算好。换个运算符号，目标数就会跟着变。
edit-copy = 录入题目
edit-friend = 给朋友出题
edit-remove = 删除粗框
edit-clear = 重新开始
edit-squares-left = 还有 { $count } 格不在粗框里
edit-needs-clue = { $head } 处的粗框还没有线索。
edit-one = 这道题有唯一解。难度：{ $level }。
edit-fix = 到编辑器中修改

clash-cage = { $head } 处的 { $clue }
clash-cages = 这些粗框不可能都对：{ $cages }。
limit-sum = { $end ->
    [most] 这些格子的和最大是 { $limit }。
   *[least] 这些格子的和最小是 { $limit }。
}
limit-product = { $end ->
    [most] 这些格子的积最大是 { $limit }。
   *[least] 这些格子的积最小是 { $limit }。
}
limit-difference = 本题中两个数字的差最大是 { $limit }。
limit-quotient = 本题中两个数字的商最大是 { $limit }。
limit-digit = 单格粗框的目标数必须是本题可用的数字。
limit-factor = 目标数是 { $limit } 的倍数，但本题可用的数字都不是。
repair-one = 把 { $head } 处的 { $old } 改为 { $new }
repair-list = 任选一种改法，就能得到唯一解：{ $repairs }。
repair-heading = 是不是想写……
several-shown = 标出的格子里显示了两种解的数字。

share-help = 这是当前题目的其他格式。可以复制，也可以存成图片放进课件。
share-text = 文本
share-json = JSON
share-keen = Keen 游戏 ID
share-code = 代码
share-copy = 复制
share-copied = 已复制。
share-png = 保存 PNG 图片
share-svg = 保存 SVG 图片
picture-one-puzzle = 一张图片只能画一道题，但输入中有多道题。
picture-ending = 图片的文件名必须以 .png 或 .svg 结尾。
picture-no-step = 这份讲解只有第 1 步到第 { $count } 步。
