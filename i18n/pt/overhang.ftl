overhang-line-needs = { $axis ->
    [row] A linha { $line } ainda precisa de { $digits }, em { $cells }.
   *[column] A coluna { $line } ainda precisa de { $digits }, em { $cells }.
}
overhang-total = Juntos, eles dão { $equation }.
overhang-remainder = Na gaiola { $clue } em { $head }, sobra { $equation }.
overhang-filled-remainder = A gaiola { $clue } em { $head } também tem { $digits }, então sobra { $equation }.
