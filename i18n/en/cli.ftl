### The command line. Leave the names of commands, options and values as they are.

command-cagewise = Calcudoku for the classroom. With no command, it opens the window.
command-solve = Print each puzzle's solution.
command-explain = Explain each puzzle, step by step.
command-hint = Give a hint in four stages for each position.
command-rate = Say how hard each puzzle is.
command-convert = Write each puzzle in another form.
command-generate = Make new puzzles.
command-worksheet = Make a PDF worksheet, from new puzzles or from your own.

help-help = Show this help.
help-version = Show the version.
help-file = A puzzle to open in the window.
help-lang = The language, such as en, de or ar. The default is the system's.
help-input = A file, - for standard input, or a puzzle code or Keen game ID itself.
help-json = Print one line of JSON for each puzzle.
help-why = Give only the steps that lead to this square, such as B3.
help-about = Give a hint for this square, such as B3.
help-not = With --why: give the steps that rule this digit out there.
help-to = The form to write.
help-preset = Options chosen by what the class knows. Other options override them.
help-size = The size of the grid, from 3 to 9. The default is 5.
help-level = How hard the puzzles are. The default is easy.
help-ops = The operations, as any of '+-*/'. The default is all four.
help-focus = A technique for the puzzles to teach. It sets the level.
help-max-cage = The most squares in a cage, from 2 to 7. The default is 4.
help-max-target = The largest target that a cage may have.
help-tables = Times tables to practise, such as 7,8.
help-digits = The digits to use, such as 0,1,2,3.
help-hide-ops = Leave the signs off the clues.
help-count = How many different puzzles to make.
help-seed = The same options and seed give the same puzzles.
help-daily = The puzzle of the day, for today or for a date such as 2027-03-01.
help-output = The PDF to write.
help-title = The title of the worksheet.
help-paper = The paper. The default follows the region.
help-per-page = How many puzzles go on a page.
help-answers = What follows the puzzles. The default is key.
help-no-rules = Leave the rules off.
help-no-codes = Leave the puzzle codes off, as for a test.

usage-usage = Usage:
usage-commands = Commands
usage-options = Options
usage-with-choices = { $help } Choose { $choices }.
usage-see-help = Add --help to see how the command is used.
usage-language = Cagewise does not have the language "{ $tag }". It has { $known }.
usage-choices = { $option } must be { $choices }.
usage-value = "{ $value }" won't do for { $option }.
usage-missing = This is missing: { $option }
usage-conflict = { $option } can't be used together with { $other }.
usage-unknown = "{ $option }" was not expected here.

cli-rating = { $level }, score { $score }. Hardest technique: { $hardest }.
