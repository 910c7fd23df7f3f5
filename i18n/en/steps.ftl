### The sentences of a step, spoken as a good teacher speaks to a nine-year-old.
### Each message is one segment, with its own line. Do not start one with a number,
### which would read as a decimal after a message that ends with one.
###
### $cell, $cells  square names such as B4, alone or as a finished list
### $digit, $digits  likewise for digits; $count and $many say how many are listed
### $clue, $head  a cage's clue (12×) and the square that shows it
### $axis, $line, $lines  "row" or "column", and their numbers or letters
### $equation  a whole sum such as "7 − 3 = 4", or just a number
### $way, $ways  sums without a result, such as "1 + 6", alone or listed with "or"
###
### Messages that start with "own-" are this language's own helpers.

own-line = { $axis ->
    [row] row { $line }
   *[column] column { $line }
}
own-line-start = { $axis ->
    [row] Row { $line }
   *[column] Column { $line }
}
own-lines-start = { $axis ->
    [row] { $count ->
        [one] Row { $lines }
       *[other] Rows { $lines }
    }
   *[column] { $count ->
        [one] Column { $lines }
       *[other] Columns { $lines }
    }
}
own-parity = { $parity ->
    [odd] odd
   *[even] even
}
own-end = { $end ->
    [most] at most
   *[least] at least
}
own-other-end = { $end ->
    [most] at least
   *[least] at most
}

## Conclusions. "so-" follows the reasons; "also-" stands by itself.

so-place = So { $cell } is { $digit }.
so-place-two = So { $cell } is { $digit } and { $other } is { $second }.
also-place = { $cell } is { $digit }.
so-in-some-order = So { $cells } are { $digits }, in some order.
so-only = So { $cells } can only be { $digits }.
also-only = { $cells } can only be { $digits }.
so-its-squares = So its squares can only be { $digits }.
so-not = So { $cells } can't be { $digits }.
cross-out = Cross out { $digits } in { $cells }.
that-leaves-digit = That leaves { $digit } for { $cell }.

## Inside a what-if, when it goes wrong.

but-only = But { $cell } can only be { $digits }.
nothing-left = No digit is left for { $cell }.
no-place = That leaves no place for the { $digit }.
no-digit-makes = No digit in { $cell } can make { $target }.
missed = The { $clue } cage at { $head } now has { $digits }. They don't make { $target }.
dead-end = This is a dead end.
suppose = What if { $cell } is { $digit }?
# Comes before a step of a what-if in a picture or on paper. $assumptions is such as "B2 = 3".
trial-assuming = Only supposing that { $assumptions }:
trial-fails = { $count ->
    [one] That leads straight to a dead end.
   *[other] That leads to a dead end in { $steps } steps.
}

## One square, and one line.

freebie = { $cell } is a cage by itself, with the target { $target }.
line-has = { own-line-start } already has { $digits }.
but-line-has = But { own-line } already has { $digits }.
only-missing = Only { $digit } is missing.
noted-earlier = We saw that { $cell } is { $digits }.
others-are-out = Every other digit in { $cell } has been crossed out.
lines-leave = Its row and column leave { $cell } only { $digits }.
ruled-out = We ruled out { $digits } in { $cells }.
recall-subset = { $cells } use up { $digits }.
recall-claim = Remember: the { $clue } cage at { $head } needs { $digit } in { $cells }.
recall-cages = { $count ->
    [one] Remember: the { $clues } cage has no { $digit } in { $cells }.
   *[other] Remember: the { $clues } cages have no { $digit } in { $cells }.
}
line-needs = Where can { $digit } go in { own-line }?
blocked-by-lines = { $count ->
    [one] { own-lines-start } already has { $digit }.
   *[other] { own-lines-start } already have { $digit }.
}
only-place = So the { $digit } goes in { $cell }.
# $any lists the digits with "or", and $all with "and".
naked-set = { $cells } can only be { $any }, so they use up { $all }.
hidden-set = { own-line-start } can only have its { $digits } in { $cells }.
no-room = That leaves no room in { $cells } for other digits. Cross those out.
nowhere-else = So cross out any { $digits } in the rest of { own-line }.

## One cage.

look-at-cage = Look at the { $clue } cage at { $head }.
cage-has = The { $clue } cage at { $head } has { $digits }.
cage-has-and-needs = The { $clue } cage at { $head } has { $digits }. The rest must make { $equation }.
# $equations is one whole sum here, and several in the next.
one-fits = Only { $equations } works.
several-fit = It could be { $equations }.

# $basis says which combinations are listed: "all" of them; those that the sentence
# before allows ("then"); those that use
# a certain "digit"; or those with the "total" just found.
cage-ways = { $basis ->
    [then] So the { $clue } cage at { $head } must be { $ways }.
    [digit] With a { $digit }, the { $clue } cage at { $head } must be { $ways }.
    [total] With such a total, the { $clue } cage at { $head } must be { $ways }.
   *[all] The { $clue } cage at { $head } must be { $ways }.
}
# "That" is the number that the sentence before has worked out.
ways = { $basis ->
    [then] Then it must be { $ways }.
    [digit] With a { $digit }, it must be { $ways }.
    [total] With such a total, it must be { $ways }.
   *[all] That must be { $ways }.
}
recall-cage-ways = Remember: the { $clue } cage at { $head } must be { $ways }.
recall-ways = From what we saw, that must be { $ways }.
# Continues a list that is too long for one line.
or-ways = Or it could be { $ways }.
no-way = The digits that are left can't make { $target }.
that-leaves-ways = That leaves { $ways }.
no-way-left = That leaves no way at all.
would-repeat = No repeats, so not { $way }.
others-would-repeat = Other ways repeat a digit in a line.
twins-apart = Each { $digit } needs its own row and column.

# For a cage whose sign is hidden.
so-sign = So its sign is { $sign }.
sign-found = The cage at { $head } has only { $ways } left, so its sign is { $sign }.

## Why a combination is out.

lack-by-line = { $many ->
    [one] { own-line-start } has { $digits }, so { $cells } can't be { $digits }.
   *[other] { own-line-start } has { $digits }, so { $cells } can't use them.
}
lack-by-lines = { $count ->
    [one] { $cells } can't be { $digits }, because of its row and column.
   *[other] { $cells } can't be { $digits }, because of their rows and columns.
}
forced = For { $way }, { $cell } needs { $digits }, which we ruled out.
shared = For { $way }, { $cells } would both have to be { $digit }.
no-order-fits = No order of { $way } fits the digits left for these squares.

## Trying one digit.

could-it-be = Could { $cell } be { $digits }?
others-make = Then the others must make { $equation }.
that-would-be = That needs { $ways }.
cage-would-be = Then the cage would be { $ways }.

## Factors, bounds, and odd and even. $end is "most" or "least".

not-a-factor = There is no { $target } in the { $digits } times table.
lone-factor = The { $digit } times table has { $target }. Only the digit { $digit } can make that happen.
reach-one = { $cells } is { own-end } { $equation }.
reach-in-line = { $cells } must differ, so they make { own-end } { $equation }.
reach = With the digits left, { $cells } make { own-end } { $equation }.
reach-sum = { $cells } add up to { own-end } { $equation }.
# $end is that of the other squares, so this square has the opposite.
bound-sum = So { $cell } is { own-other-end } { $equation }.
bound-product = { $end ->
    [most] But { $equation } is still less than { $target }.
   *[least] But { $equation } is already more than { $target }.
}
number-parity = The total { $number } is { own-parity }.
cell-parity = { $cell } can only be { $digits }, so it is { own-parity }.
together-parity = Together they make an { own-parity } number.
even-plus-even = To stay even, we must add an even number.
even-plus-odd = To get from even to odd, we must add an odd number.
odd-plus-even = To stay odd, we must add an even number.
odd-plus-odd = To get from odd to even, we must add an odd number.
so-parity = So { $cell } is { own-parity }.

## Cages and lines together.

every-way-uses = Every way uses { $digits }.
must-use = It must use { $digits }.
only-in-cells = In this cage, { $digits } can only go in { $cells }.
line-needs-from = { own-line-start } can only have its { $digit } in { $cells }.
cage-must-use = So their cage must use { $digit }.
used-once = The cage uses { $digit } just once, in { own-line }. So { $cells } can't be { $digit }.
no-partner = Then { $digits } in { $cell } has no partner.

could-it-be-in-cage = Could { $cell } be { $digit }, in the { $clue } cage at { $head }?
then-others-are = { $count ->
    [one] Then { $cells } would be { $digits }, for { $way }.
   *[other] Then { $cells } would be { $digits } in some order, for { $way }.
}
or-others-are = { $count ->
    [one] Or { $cells } would be { $digits }, for { $way }.
   *[other] Or { $cells } would be { $digits } in some order, for { $way }.
}
# $digits and $cells are in matching order.
only-order = Only one order fits { $way }, with { $digits } in { $cells }.
shuts-out-cell = That takes { $digits } away from { $cell }, which has nothing else.
would-take = That takes { $digits } away from { $cells }.
no-longer-fits = But that no longer fits.
shuts-out-cage-again = Then the { $clue } cage at { $head } can't be filled.

lines-need = { own-lines-start } each need one { $digit }.
line-has-it-in = { own-line-start } must have its { $digit } in { $cells }.
so-has-digit = So it has { $digit } in { $cells }.
cage-has-factor-in = The { $clue } cage at { $head } can't make its target without a { $digit }, in { $cells }.
# $total is the number of lines.
all-counted = { $count ->
    [2] That uses both, so cross out { $digit } in { $cells }.
   *[other] That uses all { $total }, so cross out { $digit } in { $cells }.
}

## Totals of whole lines. $measure is "sum" or "product".

line-total = { $measure ->
    [sum] { own-line-start } adds up to { $equation }.
   *[product] { own-line-start } multiplies to { $equation }.
}
lines-total = { $measure ->
    [sum] { own-lines-start } add up to { $equation }.
   *[product] { own-lines-start } multiply to { $equation }.
}
cages-inside = { $count ->
    [one] The { $clues } cage lies inside.
   *[other] The { $clues } cages lie inside.
}
part-whole = The whole { $clue } cage at { $head } makes { $equation }.
part-remainder = The { $clue } cage at { $head } still needs { $equation }.
part-written = { $count ->
    [one] A square already has { $equation }.
   *[other] The filled squares make { $equation }.
}
part-written-elsewhere = { $count ->
    [one] One other square has { $equation }.
   *[other] The other filled squares make { $equation }.
}
part-difference = { $parity ->
    [odd] The { $clue } cage at { $head } is one odd and one even, so its total is odd.
   *[even] The { $clue } cage at { $head } is two odds or two evens, so its total is even.
}
part-ways = The { $clue } cage at { $head } still needs { $ways }.
ways-parity = Those digits have an { own-parity } total.
inside-parity = So { $cells } have an { own-parity } total.
together = Together that is { $equation }.
together-bound = Together that is { own-end } { $equation }.
# $number is a whole sum here.
rest-to-make = That leaves { $number }, which is { own-parity }.
rest-exactly = { $count ->
    [one] So { $cells } is { $equation }.
   *[other] { $measure ->
        [sum] So { $cells } add up to { $equation }.
       *[product] So { $cells } multiply to { $equation }.
    }
}
rest-parity = { $count ->
    [one] So { $cells } is { own-parity }.
   *[other] So { $cells } have an { own-parity } total.
}
# $end is that of the other parts, so these squares have the opposite.
rest-bound = { $count ->
    [one] So { $cells } is { own-other-end } { $equation }.
   *[other] So { $cells } add up to { own-other-end } { $equation }.
}
their-totals = { $measure ->
    [sum] Those digits add up to { $totals }.
   *[product] Those digits multiply to { $totals }.
}
