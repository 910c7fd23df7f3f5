### The window. Keep the words on buttons short.

window-title = Cagewise

## The bar along the top.

nav-play = Play
nav-explain = Explain
nav-lessons = Lessons
nav-make = New puzzle
nav-worksheet = Worksheet
nav-open = Enter
nav-progress = Progress
nav-settings = Settings
nav-keys = Keys
dismiss = OK

## Playing.

play-notes = Notes
play-erase = Erase
play-undo = Undo
play-redo = Redo
play-explain = Explain it all
play-new = New puzzle:
play-more = More…
play-back = Back to my last puzzle
play-show-rules = Show the rules
play-hide-rules = Hide the rules
play-rules = Rules
play-repeat = A digit is repeated in a row or column.
play-missed = The { $clue } cage at { $head } does not make its target.
play-solved = You solved it!
play-solved-detail = Every row, every column and every cage is right.
play-another = Another one
play-code = Code: { $code }
play-hint = Hint
play-hint-here = Hint for { $cell }
play-check = Check
play-all-well = All is well so far.
play-not-well = Something is not right yet.
play-rewind = Back to before the mistake
play-fill-notes = Fill notes
play-scratch = Ways to fill
play-scratch-heading = Ways to fill the { $clue } cage at { $head }. Tap one to cross it out.
play-scratch-long = This cage has too many ways to list.

## Hints, and replies to their questions.

hint-stage = Hint { $number } of { $count }
hint-speak = Read aloud
hint-more = More help
hint-show = Show me
hint-close = I can go on
hint-take-back = Take the digit back
reply-submit = OK
reply-tap = Tap the square on the board.
# For a child who reads little.
reply-yes = Yes!
reply-no = Try again

## Explaining.

explain-step = Step { $number } of { $count }
explain-key-only = Key moments only
explain-key-step = Key moment { $number } of { $count }
explain-back = Back
explain-next = Next
explain-first = First
explain-last = Last
explain-from-start = From the empty grid
explain-from-here = From my digits
explain-trial = Just trying
explain-left-out = { $count ->
    [one] Your digit in { $cells } is not right, so this starts without it.
   *[other] Your digits in { $cells } are not right, so this starts without them.
}
explain-done = The grid is full. There is nothing left to explain.
explain-thinking = Thinking…
explain-pick = Pick a square to ask about it.
explain-why = Why is { $cell } { $digit }?
explain-why-not = Why is { $cell } not { $digit }?
# A row of digit buttons follows.
explain-ask-not = Why not…
explain-whole = Whole puzzle
explain-already = { $cell } is already filled in.
explain-seen = { $digit } is already in its row or column, at { $other }. So { $cell } can't be { $digit }.
explain-so-not = So { $cell } can't be { $digit }.

## Choosing new puzzles.

options-preset = The class knows
options-own = My own choice
preset-adding-to-10 = Adding to 10
preset-adding-to-20 = Adding to 20
preset-add-and-subtract = Adding and subtracting
preset-times-tables = Times tables
preset-multiply-and-divide = Multiplying and dividing
preset-all-four = All four operations
preset-negative-numbers = Negative numbers
options-size = Size
options-level = Level
options-ops = Operations
options-hide-ops = Hide signs
options-max-cage = Largest cage
options-focus = Technique to teach
options-no-focus = Any
options-tables = Times tables
options-digits = Digits
digits-usual = Usual
digits-from-zero = From 0
digits-evens = Even
digits-primes = Primes
digits-negatives = Negative
options-own-digits = Or type your own, such as 1 2 4 8
options-bad-digits = Type whole numbers with spaces between them.
options-more = More options
options-fewer = Fewer options
options-use-nearest = Make that instead
options-use-found = Make { $found }

make-play = Play this one
make-again = Another
make-daily = Puzzle of the day
make-working = Making a puzzle…
cancel = Cancel
cancelled = Stopped.
try-again = Try again

## Worksheets.

sheet-source-current = The puzzle on the board
sheet-source-new = New puzzles
sheet-count = How many for each child
sheet-bad-count = Type how many puzzles you want, from 1 to { $most }.
sheet-title-label = Title
sheet-per-page = On a page
sheet-per-page-auto = Auto
sheet-paper = Paper
paper-a4 = A4
paper-letter = Letter
sheet-include = Include
sheet-with-rules = Rules
sheet-with-codes = Codes
sheet-with-key = Answer key
sheet-page = Page { $number } of { $count }
sheet-save = Save PDF
sheet-save-as = Save as…
sheet-view = Open to print
sheet-progress = Making the worksheet: { $percent }%
sheet-puzzles = Puzzles
sheet-page-options = Page
sheet-class = Class
sheet-packs = Printed
sheet-source-file = Or take the puzzles from a file
sheet-source-brought = The puzzles are those of { $name }
file-path = Type its path, and press Enter
sheet-ramp = Rise to this level
sheet-again = Other puzzles
sheet-large = Large print
sheet-double-sided = Double-sided
sheet-answers = Answers
sheet-worked = Worked solutions
sheet-help = Help on the paper
sheet-task = Task
sheet-task-solve = Solve the puzzle
sheet-task-because = Give the reason for a digit
sheet-task-mistake = Find the mistake
sheet-task-make = Make your own puzzle
sheet-all-different = Different puzzles for every child
sheet-no-packs = Save a worksheet. Then any of its puzzles opens here by its number.
sheet-number = Type a puzzle's number, from 1 to { $most }.
sheet-project = Show it to the class

class-no-list = No class list, or a new one
class-unnamed = Class { $number }
class-child = Child
class-language = Language
class-as-all = As the class
class-add-child = Add a child
class-remove-child = Remove this child
class-name = Name of this list
sheet-no-viewer = No PDF viewer could be started. The file is at { $file }

## Opening a puzzle from elsewhere.

open-heading = Open a puzzle
open-help = Type or paste a puzzle code, a Keen game ID, JSON, or one cage a line, such as "6+ A1 B1". You can also type a file's path, or drop the file on this window.
open-placeholder = Paste it here
open-go = Open puzzle
open-paste = Paste
open-file = Choose a file…
open-checking = Checking the puzzle…
# Buttons follow, one for each puzzle.
open-several = This has more than one puzzle. Choose one:
open-only-first = Only the first { $count } are listed.
