### The rules, and the words on a worksheet.

rule-lines = Put { $digits } once in every row and every column.
rule-lines-any = Put each digit once in every row and every column. A 4 { "\u00D7" } 4 grid uses 1 to 4, unless it says otherwise.
rule-cages = The digits in each bold cage must make its target, using its sign. They can be in any order.
rule-repeats = A digit may repeat inside a cage if it is in another row and another column.
rule-sign = { $used ->
    [add] In a { $clue } cage, add: { $equation }.
    [subtract] In a { $clue } cage, take the smaller digit from the bigger: { $equation }.
    [multiply] In a { $clue } cage, multiply: { $equation }.
   *[divide] In a { $clue } cage, divide the bigger digit by the smaller: { $equation }.
}

sheet-title = Calcudoku
sheet-key = Answers: { $title }
sheet-name = Name
sheet-date = Date
sheet-puzzle = Puzzle { $number }
# Stands in the answers for a name that can't be printed.
sheet-child-on-page = Child on page { $page }

saved-as = Saved as { $file }
output-is-input = { $file } is also an input, and would be overwritten. Choose another file to save to.

print-no-puzzles = A worksheet needs at least one puzzle.
print-too-many = A worksheet can have { $most } puzzles at most.
print-cramped = The squares would be too small to write in. Put no more than { $count } on a page.
print-long-title = The title can have { $most } characters at most.
print-missing-glyphs = "{ $text }" can't be printed, because Cagewise has no font for { $characters }
print-font = A built-in font is damaged. Install Cagewise again.
print-no-layout = Even one of these puzzles on a page leaves too little room. Leave off large print, the rules or the help.
print-too-many-worked = A worksheet can have { $most } worked solutions at most. Choose the answer key instead.
print-too-few = There are too few puzzles. Needed: { $needed }. Given: { $given }.
print-for-child = For { $name }: { $cause }
print-bad-address = The address must start with http:// or https://, have no spaces, and be 120 characters at most.
print-font-not-loaded = The font { $file } has not loaded, so this can't be printed or saved. Check the connection and try again.
print-help-needs-puzzle = The help "{ $help }" can't go on a blank grid for making a puzzle.
print-option-conflict = { $option } can't be used with { $other }. Leave one of them out.

## Notices about a pack that was printed. $names is a list of one or more children.

pack-blank-name = Cagewise has no font for { $characters } in the name "{ $name }". Write the name by hand on page { $page }.
pack-focus-unavailable = "{ $focus }" does not suit the level, size or operations of { $names }. They get the nearest instead: { $nearest }
pack-focus-ramp = The puzzles rise in level, so only those at the level { $level } practise "{ $focus }".
pack-settings-ignored = These puzzles are fixed, so they don't follow the level, size or operations that the class list gives for { $names }.
pack-unused-puzzles = The puzzles don't share out equally. Left over and not printed: { $count }.

## Tasks and help on a worksheet.

task-because = { $cell } is ______, because
task-mistake = One digit is wrong. Circle it, and say how you know.
# $reason is one or more whole sentences.
task-mistake-answer = The { $digit } in { $cell } is wrong. { $reason }
task-mistake-peer = { $other } is in line with { $cell }, so they can't have the same digit.
task-make = Make your own puzzle. Pencil in the digits, draw cages, and write their targets. Then rub out the digits and give it to a friend.
task-make-answer = Puzzles will differ. This is one example. Check that the friend finds only one solution.
task-start = Start at the dashes. { $question }
task-ways = { $clue } at { $head } can be { $ways }

## A lesson's plan.

plan-how = Let the class struggle with the puzzle below for a few minutes. Then work through the example aloud, and ask the questions. The children do the worksheet alone. End by asking for the reason behind one digit.
plan-example = Worked example
