overhang-line-needs = { $axis ->
    [row] ما زال الصف { $line } يحتاج إلى { $digits } في { $cells }.
   *[column] ما زال العمود { $line } يحتاج إلى { $digits } في { $cells }.
}
overhang-total = ناتج هذه الأرقام هو { $equation }.
overhang-remainder = يبقى للقفص { $clue } عند { $head } ناتج { $equation }.
overhang-filled-remainder = يحتوي القفص { $clue } عند { $head } على { $digits } أيضًا، فيبقى له { $equation }.
