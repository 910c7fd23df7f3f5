profile-guest = 访客
profile-who = 谁来做题？
profile-name = 名字或昵称
profile-add = 添加
profile-export = 导出
profile-import = 导入……
profile-delete = 删除……
profile-delete-yes = 永久删除

progress-mine = 我的进度
progress-class = 全班情况
progress-none = 先做一道题，就能在这里看到自己独立学会了什么。
progress-practise = 接下来练习：{ $technique }
progress-practise-this = 练习

standing-needs-help = 需要帮助
standing-learning = 正在学习
standing-secure = 已掌握

outcome-alone = 独立完成：{ $count }
outcome-where = 提示位置后：{ $count }
outcome-idea = 提示思路后：{ $count }
outcome-question = 提问引导后：{ $count }
outcome-answer = 看了答案：{ $count }
outcome-slipped = 出错：{ $count }

class-none = 还没有学生档案。请在“我的进度”中添加姓名，或读取存有导出档案的文件夹。
class-needs = 需要补的课
class-needs-lesson = “{ $technique }”这一课对{ $names }会有帮助。
class-cell = { $standing }：共 { $total } 次，独立完成 { $alone } 次
class-folder = 存有导出档案的文件夹
class-read = 读取
class-browse = 选择……
class-save = 把表格存为 CSV
class-too-many = 一个文件夹最多只能有 { $most } 份档案。

setting-on = 开
setting-off = 关
setting-theme = 配色
theme-light = 浅色
theme-dark = 深色
theme-contrast = 高对比度
setting-zoom = 文字大小
setting-percent = { $number }%
setting-marking = 标出错误
marking-off = 从不
marking-rules = 仅违反规则时
marking-solution = 对照答案
setting-few-words = 简短提示
setting-clock = 显示计时
setting-clears-notes = 填数后自动清除被排除的笔记
setting-marks-notes = 标出不可能的笔记

key-arrows = 方向键用于在方格图上移动。讲解或上课时用于翻页，按住 Shift 则用于选格子。
key-focus = 移到下一个或上一个按钮
key-scroll = 向下或向上滚动
key-press = 按下按钮
key-digit = 填数字
key-note = 记笔记
key-hint-here = 提示所选的格子
key-project = 全屏显示所选的课或当前题目
key-blank = 暂时隐藏画面
key-help = 按 ? 查看快捷键。

setting-second = 第二语言，显示在第一语言下方
setting-times = 乘号
setting-divided-by = 除号
setting-numerals = 数字写法
setting-address = 本校 Cagewise 网页版的网址
setting-address-help = 填写网址后，练习单和课件会带上二维码，扫码即可打开题目。二维码中不含姓名。
