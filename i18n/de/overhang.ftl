overhang-line-needs = { $axis ->
    [row] Zeile { $line } braucht noch { $digits }, und zwar in { $cells }.
   *[column] Spalte { $line } braucht noch { $digits }, und zwar in { $cells }.
}
overhang-total = Zusammen ergeben sie { $equation }.
overhang-remainder = Im Käfig { $clue } bei { $head } bleibt noch { $equation }.
overhang-filled-remainder = Der Käfig { $clue } bei { $head } hat außerdem { $digits }, also bleibt noch { $equation }.
