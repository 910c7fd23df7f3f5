### The name of each technique, and its idea. The idea is read out before the
### first step that uses it, so keep it to one or two short sentences.

technique-freebie = Freebie
idea-freebie = A cage with one square gives its digit away.
technique-last-in-line = Last in line
idea-last-in-line = When a row or column has one gap, the missing digit goes there.
technique-cage-remainder = Last square of a cage
idea-cage-remainder = With one gap left, work backwards from the target.
technique-unique-combination = Only one combination
idea-unique-combination = Sometimes only one set of digits works.
technique-last-candidate = Last digit left
idea-last-candidate = Rule digits out until only one is left.
technique-difference-pair = Difference pairs
idea-difference-pair = In a − cage, take the small digit from the big one.
technique-quotient-pair = Division pairs
idea-quotient-pair = In a ÷ cage, divide the big digit by the small one.
technique-factors = Factors
idea-factors = In a × cage, use your times tables.
technique-sum-combinations = Ways to add up
idea-sum-combinations = In a + cage, list the ways to add up.
technique-cage-parity = Odd and even in a cage
idea-cage-parity = Odd and even can rule digits out before we know the numbers.
technique-only-place = Only one place
idea-only-place = Every row and column needs every digit.
technique-line-sum = Row and column totals
idea-line-sum = Every row and column has the same digits, so we know its total.
technique-cage-claim = A cage claims a digit
idea-cage-claim = A cage can keep a digit for itself.
technique-pair = Pairs
idea-pair = Two squares can use up two digits.
technique-parity = Odd and even along a line
idea-parity = We know if a line's total is odd or even. Its parts must agree.
technique-line-needs-cage = A line needs a cage
idea-line-needs-cage = If only one cage can give a line a digit, it has to.
technique-subset = Triples and more
idea-subset = A few squares in a line can keep that many digits to themselves.
technique-multi-line-sum = Several lines at once
idea-multi-line-sum = We can add up several rows or columns at once.
technique-line-product = Row and column products
idea-line-product = Every row and column multiplies to the same number.
technique-two-cages = Two cages together
idea-two-cages = One cage must leave enough digits for its neighbours.
technique-sum-bounds = The least and the most
idea-sum-bounds = The parts of a line can only be so big, or so small.
technique-digit-count = Counting a digit
idea-digit-count = Each line has a digit just once, so we can count it.
technique-x-wing = Crossing lines
idea-x-wing = Crossing lines can use up a digit between them.
technique-what-if = What if?
idea-what-if = When we are stuck, we can try a digit and see if it goes wrong.

# Short marks, written on the parts of a total.
mark-odd = odd
mark-even = even

# In place of the idea of sums, where a cage hides its sign.
idea-hidden-sign = When a sign is hidden, try each sign in turn.
