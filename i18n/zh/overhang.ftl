overhang-line-needs = { $axis ->
    [row] 第 { $line } 行还缺 { $digits }，要填在 { $cells }。
   *[column] 第 { $line } 列还缺 { $digits }，要填在 { $cells }。
}
overhang-total = 它们凑出 { $equation }。
overhang-remainder = { $head } 处的 { $clue } 粗框还剩 { $equation }。
overhang-filled-remainder = { $head } 处的 { $clue } 粗框里还有 { $digits }，所以还剩 { $equation }。
