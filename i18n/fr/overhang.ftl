overhang-line-needs = { $axis ->
    [row] Il manque encore { $digits } à la ligne { $line }, en { $cells }.
   *[column] Il manque encore { $digits } à la colonne { $line }, en { $cells }.
}
overhang-total = Ensemble, ils font { $equation }.
overhang-remainder = Dans la cage { $clue } en { $head }, il reste { $equation }.
overhang-filled-remainder = La cage { $clue } en { $head } contient aussi { $digits }, donc il reste { $equation }.
