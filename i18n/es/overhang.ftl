overhang-line-needs = { $axis ->
    [row] La fila { $line } aún necesita { $digits }, en { $cells }.
   *[column] La columna { $line } aún necesita { $digits }, en { $cells }.
}
overhang-total = Juntos dan { $equation }.
overhang-remainder = A la jaula { $clue } de { $head } le queda { $equation }.
overhang-filled-remainder = La jaula { $clue } de { $head } también tiene { $digits }, así que le queda { $equation }.
