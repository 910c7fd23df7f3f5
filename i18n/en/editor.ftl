### Entering a puzzle, finding a slip in it, and taking it out again.

edit-draw = Draw it
edit-paste = Paste or open
edit-share = Share mine
edit-help = Drag across squares to make a cage, then type its clue, such as 12×. By keys, hold Shift and use the arrows.
edit-help-friend = Drag across squares to make a cage. Its target is worked out for you. Choose a sign to change it.
edit-copy = Copy a puzzle
edit-friend = Make one for a friend
edit-remove = Remove cage
edit-clear = Start again
edit-squares-left = Squares without a cage: { $count }
edit-needs-clue = The cage at { $head } still needs its clue.
edit-one = It has exactly one solution. Level: { $level }.
edit-fix = Mend it in the editor

## A puzzle with no solution, or several.

# $cages is a list of clues with their squares, each made by "clash-cage".
clash-cage = { $clue } at { $head }
clash-cages = These cages can't all be right: { $cages }.
limit-sum = { $end ->
    [most] These squares add up to { $limit } at most.
   *[least] These squares add up to at least { $limit }.
}
limit-product = { $end ->
    [most] These squares multiply to { $limit } at most.
   *[least] These squares multiply to at least { $limit }.
}
limit-difference = Two digits of this grid differ by { $limit } at most.
limit-quotient = One digit of this grid divided by another is { $limit } at most.
limit-digit = A cage of one square must have one of the digits as its target.
limit-factor = The target is in the { $limit } times table, and no digit of this grid is.
repair-one = { $new } instead of { $old } at { $head }
repair-list = One of these changes would give exactly one solution: { $repairs }.
repair-heading = Did you mean…
several-shown = The marked squares show the digits of two solutions.

## Taking a puzzle out.

share-help = The puzzle on the board, in other forms. Copy one, or save a picture for your slides.
share-text = Text
share-json = JSON
share-keen = Keen game ID
share-code = Code
share-copy = Copy
share-copied = Copied.
share-png = Save a PNG picture
share-svg = Save an SVG picture
picture-one-puzzle = A picture shows one puzzle, but this input has several.
picture-ending = The name of a picture must end in .png or .svg.
picture-no-step = This explanation has steps from 1 to { $count }.
