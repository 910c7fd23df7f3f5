### A cage holds all the empty squares of a line, and one more square.
### The variables are those of steps.ftl.

overhang-line-needs = { $axis ->
    [row] Row { $line } still needs { $digits }, in { $cells }.
   *[column] Column { $line } still needs { $digits }, in { $cells }.
}
overhang-total = They make { $equation }.
overhang-remainder = The { $clue } cage at { $head } has { $equation } left.
overhang-filled-remainder = The { $clue } cage at { $head } also has { $digits }, so it has { $equation } left.
