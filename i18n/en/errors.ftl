### What went wrong, and where. $cell and $head are square names such as B4.

error-on-line = Line { $line }: { $cause }
error-in-puzzle = Puzzle { $number }: { $cause }
error-in-file = { $file }: { $cause }

## Files.

error-file-not-found = There is no such file or folder.
error-file-denied = Cagewise is not allowed to use this file or folder.
error-disk-full = The disk is full.
error-is-a-folder = This is a folder, not a file.
# $detail comes from the operating system.
error-file-other = The file could not be used ({ $detail }).
error-puzzle-too-long = One puzzle's text can be 1 MB at most.
error-file-too-long = A file can be 1 GB at most.

## Text that is not a puzzle.

error-no-puzzle = No puzzle was found here. Cagewise reads puzzle codes, Keen game IDs, JSON, and typed cages such as "6+ A1 B1".
error-json-syntax = The JSON has a mistake at character { $column }.
error-json-unfinished = The JSON stops before its end. A bracket or a quotation mark is missing.
error-missing = The puzzle has no "{ $field }".
error-missing-in-cage = Cage { $cage } has no "{ $field }".
own-expected = { $field ->
    [size] a whole number
    [target] a whole number
    [digits] a list of whole numbers
    [op] a sign in quotation marks
    [entries] squares with their digits
    [notes] squares with lists of digits
   *[other] a list
}
error-misshapen = "{ $field }" must be { own-expected }.
error-misshapen-in-cage = In cage { $cage }, "{ $field }" must be { own-expected }.
error-digit-count = A grid of size { $size } needs that many digits, but the list has { $digits }.
error-not-a-cell = "{ $text }" is not a square. Squares are named from A1 to I9.
error-not-a-sign = "{ $text }" is not a sign that a cage can have.
error-not-a-technique = "{ $text }" is not the name of a technique.
error-not-a-digit = { $cell } holds "{ $text }", which is not one of this puzzle's digits.
error-cell-twice = { $cell } is listed twice in one cage.
error-keen-walls = The walls of this Keen game ID don't fit its size. Part of it may be missing.
error-keen-clues = This Keen game ID needs one clue for each cage. Cages: { $cages }. Clues: { $clues }.
error-code-mistyped = This puzzle code has a mistake. Check each character.
error-code-newer = This puzzle code is from a newer Cagewise. Update Cagewise to open it.
error-bad-clue = This cage needs one clue, such as 6+.
error-unlabelled-digits = If these are the puzzle's digits, start the line with "digits:". If not, start it with "#".
error-ambiguous-dash = It is not clear whether this target is negative. If it is, put the minus right before the number. If not, leave the dash out.
error-no-clue = Cage { $label } has no clue.
error-two-clues = Cage { $label } has two clues.
error-unknown-cage = There is a clue for cage { $label }, but the grid has no such letter.
error-ragged-grid = This row's length is { $width }, but the other rows' length is { $expected }.
error-grid-height = The grid must be square, but it is { $width } wide and { $rows } high.

## Cages that don't make a puzzle.

error-size = The size must be from { $least } to { $most }, not { $size }.
error-digit-range = Digits must be from { $least } to { $most }, not { $digit }.
error-digit-twice = The digit { $digit } is listed twice.
error-empty-cage = Cage { $cage } has no squares.
error-outside = { $cell } is outside the grid.
error-in-two-cages = { $cell } is in two cages.
error-in-no-cage = { $cell } is in no cage.
error-in-pieces = The cage at { $head } is in pieces: { $cell } does not touch it.
error-no-sign = The cage at { $head } has several squares, so it needs a sign.
error-huge-target = The target of the cage at { $head } is too large. It can have 15 digits at most.

## Puzzles without exactly one solution.

error-no-solution = This puzzle has no solution. Check that each clue was copied correctly.
error-impossible-cage = This puzzle has no solution: no digits can make the { $clue } cage at { $head }.
error-several-solutions = This puzzle has more than one solution, so it can't be reasoned out. For example, two of them differ at { $cells }.
error-search-budget = This puzzle takes too much work to check, so Cagewise has stopped.
error-explain-budget = This puzzle takes too much guessing to explain, so Cagewise has stopped.
error-not-keen = A Keen game ID can't hold this puzzle. It needs the digits from 1 up, signs that show, and just two squares in each − or ÷ cage.

## Requests for new puzzles that can't be met.

refusal-unmet = Cagewise could not make such a puzzle.
refusal-nearest = Cagewise could not make such a puzzle. The nearest that it can make is: { $nearest }
refusal-too-few = Cagewise could not make that many different puzzles of this kind. It found { $found }. Ask for no more than that, or choose a larger size.
refusal-too-many = Ask for { $most } puzzles at most.
refusal-no-ops = Choose at least one operation.
refusal-max-cage = The largest cage must have from 2 to { $most } squares.
refusal-focus-level = "{ $focus }" belongs to the level { $level }. Choose that level, or leave the level out.
refusal-focus-op = "{ $focus }" needs { $sign } cages. Add that operation.
refusal-what-if = New puzzles never need a what-if. The nearest is the level Expert.
refusal-table-range = Times tables go from 2 to { $most }, so { $table } is not one of them.
refusal-tables-ops = Times tables need multiplication or division. Add one of them.
refusal-too-many-tables = This grid is too small for so many times tables. Choose fewer, or a larger size.
refusal-table-digit = The { $table } times table needs { $table } among the digits. Add it, or let Cagewise choose the digits.

## The options of a request, as short labels.

request-signs = with { $signs }
request-max-cage = cages of up to { $count } squares
request-max-target = targets up to { $most }
request-tables = times tables { $tables }
request-hidden = hidden signs
digits-in-use = digits { $digits }
making-progress = Making puzzles: { $made } of { $count }

error-no-display = Cagewise could not open its window. Its commands work without one: try "cagewise --help".

## Saved games, profiles and other files of Cagewise's own.

# $detail names the field, and comes from the JSON reader.
error-damaged = The file is damaged at line { $line } ({ $detail }).
error-newer = The file is from a newer Cagewise. Update Cagewise to open it.
error-other-format = This is not the kind of Cagewise file that is needed here.
error-document-too-long = Such a file can be { $most } MB at most.
trouble-failed = Cagewise could not use { $file }. { $cause } You can go on, but your work may not be saved.
trouble-kept-aside = { $cause } It has been kept, unchanged, as { $file }
