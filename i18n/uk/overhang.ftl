overhang-line-needs = { $axis ->
    [row] У рядку { $line } ще бракує цифр { $digits } — у клітинках { $cells }.
   *[column] У стовпчику { $line } ще бракує цифр { $digits } — у клітинках { $cells }.
}
overhang-total = Разом вони дають { $equation }.
overhang-remainder = У блоці { $clue } ({ $head }) залишається { $equation }.
overhang-filled-remainder = У блоці { $clue } ({ $head }) є ще { $digits }, тому залишається { $equation }.
