### Hints, and the questions that come before a step is shown. The variables are those of steps.ftl.
### None of these may give away the digit that is to be found.

## Where to look.

look-at-freebie = Look at the square { $cell }.
look-at-square = Look at { $cell }, and along its row and column.
look-at-lines = { $axis ->
    [row] { $count ->
        [one] Look at row { $lines }.
       *[other] Look at rows { $lines }.
    }
   *[column] { $count ->
        [one] Look at column { $lines }.
       *[other] Look at columns { $lines }.
    }
}
look-at-cage-and-line = Look at the { $clue } cage at { $head }, and at { own-line }.
look-at-neighbours = Look at the { $clue } cage at { $head }, and at the squares in line with it.
hint-leads-to = That will help you with { $cells }.
hint-notes-help = Your notes in { $cells } are right, and they help here.

## Questions.

ask-freebie = { $cell } has a cage to itself. Which digit makes its target?
ask-missing = Which digit is missing from { own-line }?
ask-left = Rule out every digit that you can. Which one is left for { $cell }?
ask-only-place = Which digit fits in { $cell }, and nowhere else in { own-line }?
ask-parity = Think of the other squares in its cage. Is { $cell } odd or even?
ask-claim = Which digit must the { $clue } cage at { $head } have in { own-line }?
ask-needs = Which digit can { own-line } only get from the { $clue } cage at { $head }?
ask-set = Which digits must { $cells } share between them?
ask-count = Which digit do { $cells } use up for those lines?
ask-two-cages = Which digit in { $cell } would leave a neighbour with nothing?
ask-what-if = Try each digit in { $cell }. Which one leads to a dead end?
ask-finish = Which digit in { $cell } finishes the cage?
ask-fits = Try the ways to fill its cage. Which digit must go in { $cell }?
ask-options = Try the ways to fill its cage. Which digits can still go in { $cell }?
ask-cage-filling = Which digits in { $cells } make the target? Give one for each square. Mind their rows and columns.
ask-reach = { $end ->
    [most] What is the most that { $cells } can make together?
   *[least] What is the least that { $cells } can make together?
}
# These follow a sentence such as "Row 3 adds up to 15."
ask-rest = { $count ->
    [one] Work out the other squares together. What is left for { $cells }?
   *[other] { $measure ->
        [sum] Work out the other squares together. What must { $cells } add up to?
       *[product] Work out the other squares together. What must { $cells } multiply to?
    }
}
ask-rest-parity = { $count ->
    [one] Think which other parts are odd. Is { $cells } odd or even?
   *[other] Think which other parts are odd. Is the total of { $cells } odd or even?
}
ask-rest-bound = { $end ->
    [most] Make the other squares as small as you can. How much is left for { $cells }?
   *[least] Make the other squares as big as you can. How much is left for { $cells }?
}

## What the tutor says to a reply.

reply-right = Yes, that's it!
reply-wrong = Not quite. Have another look.
reply-too-big = That's too big. Work it out again.
reply-too-small = That's too small. Work it out again.
reply-more = Good so far. There is another digit too.
reply-check-digits = Not quite. Check { $digits } again.
reply-no-fit = Those digits make { $target }, but they don't fit in these squares. Check the rows and columns.

## A wrong digit.

mistake-look = First, look again at your digit in { $cell }.
mistake-check = A digit must suit its row, its column and its cage.
mistake-repeat = A row or column can have each digit only once.
mistake-sign = { $used ->
    [add] It looks as if you added, because { $equation }. But this cage has the sign { $sign }.
    [subtract] It looks as if you subtracted, because { $equation }. But this cage has the sign { $sign }.
   *[multiply] It looks as if you multiplied, because { $equation }. But this cage has the sign { $sign }.
}
mistake-not-both = So { $digit } can't stay in both { $cell } and { $other }. Choose one to change.
mistake-target-met = These digits make { $target }, well done.
mistake-not-here = But the { $digit } can't go in { $cell }. Let's see why.
mistake-check-lines = But they must suit their rows and columns too.
mistake-ask-twin = Which other square in line with { $cell } has { $digit }?
mistake-ask-reason = Do you have a reason why { $cell } must be { $digit }, or was it a guess?
mistake-twin = { $other } has { $digit } too, and it is in line with { $cell }.
mistake-so-not = So { $digit } can't stay in { $cell }.
mistake-too-early = We can't know { $cell } yet. Take the { $digit } back, and come to this square later.

## A full cage that misses its target. $equation has a result, and $expression has none.

mistake-look-cage = First, look again at your digits in the { $clue } cage at { $head }.
mistake-you-have = You have { $digits } here.
mistake-result = That gives { $equation }, but this cage must make { $target }.
mistake-sign-result = { $used ->
    [add] Adding gives { $equation }.
    [subtract] Subtracting gives { $equation }.
    [multiply] Multiplying gives { $equation }.
   *[divide] Dividing gives { $equation }.
}
mistake-not-whole = The answer to { $expression } is not a whole number.
mistake-zero-divisor = There is no answer to { $expression }, because we can't divide by zero.
mistake-out-of-range = The answer to { $expression } is a very long number.
mistake-must-make = But this cage must make { $target }.
mistake-no-sign = But this cage must make { $target }, and no sign does that.
mistake-ask-change = Which digit will you change? Pick its square.
mistake-keep = You can keep what you wrote in { $cells }.
mistake-not-together = So { $digits } can't stay together in this cage. Choose a digit to change.
