### This translation is model-translated.
###
### Glossary: Calcudoku = 计算数独, cage = 粗框, square = 格子 (格), row = 行, column = 列,
### grid = 方格图, target = 目标数, sign = 运算符号, clue = 线索, digit = 数字, notes = 笔记,
### way = 组合, cross out = 划掉, hint = 提示, step = 步, technique = 技巧, level = 难度,
### lesson = 课, worksheet = 练习单, puzzle = 题目, profile = 档案.
###
### Punctuation is full-width, and steps.ftl and hints.ftl have no colons.
### There is no [one] plural form: select on [1] where one square changes the meaning.

language-name = 简体中文
language-in-english = Chinese, Mandarin, Simplified Chinese, 中文, 汉语
font = Cagewise Sans SC

sign-times = ×
sign-divided-by = ÷
numerals = western

list-and-more = { $first }、{ $next }
list-and = { $first }和{ $next }
list-or-more = { $first }、{ $next }
list-or = { $first }或{ $next }
two-sentences = { $first }{ $next }

level-starter = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 高手

size = { $size } { "\u00D7" } { $size }

column-name = 姓名, 名字, 学生, 学生姓名, 学生名字, 学员, 学员姓名, 全名, 名单, 学生名单
column-first-name = 名
column-last-name = 姓, 姓氏
column-level = 难度, 等级, 级别, 水平, 层次
column-language = 语言, 母语, 语种, 家庭语言
column-size = 大小, 尺寸, 阶数, 方格大小
column-ops = 运算, 运算符号, 运算类型, 符号
column-help = 帮助, 辅助, 提示
column-large = 大字, 大字版, 大号字
words-yes = 是, 要, 需要, 有, 对, 1, √
words-no = 否, 不, 不要, 不需要, 无, 没有, 0
paper-help-none = 无
paper-help-digits = 先给几个数字
paper-help-start = 从这里开始
paper-help-combinations = 组合
paper-help-tables = 数轴和乘法表

words-heading-bare-name = 名字
words-heading-second-last-name = 第二姓氏
words-heading-preferred-name = 昵称, 常用名, 小名
words-heading-preferred-last-name = 常用姓
words-heading-identifier = ID, 学号, 學號, 学籍号, 身份证号, 出生日期, 生日, 邮箱, 电子邮件, 用户名
words-heading-person-type = 角色, 身份, 类型
words-heading-active = 在读
words-heading-status = 状态, 学籍状态
words-and = 和
words-heading-leaving-date = 离校日期, 转出日期, 退学日期, 离校时间
words-heading-other =
    序号, 编号, 座号, 座號, 班级, 班級, 年级, 小组, 学校, 性别, 性別, 年龄, 民族, 籍贯, 拼音, 英文名, 地址, 住址, 电话, 备注, 成绩, 分数, 总分, 日期
words-heading-filler = 的, 中文
words-child = 学生, 學生, 学员
words-member = 成员
words-staff = 教师, 老师, 班主任, 助教, 所有者
words-family = 家长, 家長, 监护人, 父亲, 母亲, 爸爸, 妈妈, 联系人, 关系
words-inactive = 转出, 退学, 休学, 已转学
words-honorifics = 老师, 老師
words-titles =
    名单, 名單, 花名册, 班级, 年级, 小学, 中学, 学校, 学年, 班主任, 合计, 总计, 平均, 人数, 男生, 女生, 小组, 一组, 二组, 三组, 四组, 一班, 二班, 三班, 四班,
    打印, 制表, 导出
words-labels = 年, 班, 组, 第, 页, 共, 人, 男, 女, 最高分, 最低分
words-placeholders = 未知, 空缺
words-notes = 过敏, 多动症, 请假
words-also-names = 人
