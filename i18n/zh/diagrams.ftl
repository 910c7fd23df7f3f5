diagram-at-least = 至少 { $number }
diagram-at-most = 最多 { $number }
