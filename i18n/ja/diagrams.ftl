diagram-at-least = { $number }以上
diagram-at-most = { $number }以下
