overhang-line-needs = { $axis ->
    [row] { $line }行目に足りない{ $digits }は、{ $cells }に入ります。
   *[column] { $line }列に足りない{ $digits }は、{ $cells }に入ります。
}
overhang-total = これらの数で、{ $equation }になります。
overhang-remainder = { $head }の「{ $clue }」ブロックの残りは{ $equation }です。
overhang-filled-remainder = { $head }の「{ $clue }」ブロックには{ $digits }もあるので、残りは{ $equation }です。
