### The teacher's notes for each lesson: its aim, the arithmetic that it needs,
### questions to ask, and the usual mistakes. They speak to a teacher.

lesson-rules-aim = The class works out the three rules from solved grids, and sees what follows at once: a one-square cage, a line with one gap, a cage with one gap.
lesson-rules-needs = Adding up to 9.
lesson-rules-ask = What do you notice? Is that always so? Could two squares change places?
lesson-rules-slips = Taking the small target for a digit to write. Checking rows but not columns.

lesson-freebie-aim = Start every puzzle by filling the cages that have one square.
lesson-freebie-needs = Adding up to 9.
lesson-freebie-ask = Which squares can we fill without any thinking? What does this digit tell us about its row and its column?
lesson-freebie-slips = Writing the target of a larger cage as a digit. Missing a freebie in a far corner.

lesson-last-in-line-aim = Fill the last gap of a row or column, and look for a new one after every digit.
lesson-last-in-line-needs = Adding and subtracting up to 9.
lesson-last-in-line-ask = Which line is nearly full? Count from 1: which digit is missing? Does the new digit finish another line?
lesson-last-in-line-slips = Looking only along rows. Filling a line that still has two gaps.

lesson-cage-remainder-aim = Find the last digit of a cage by working backwards from its target.
lesson-cage-remainder-needs = Missing-number sums up to 12, such as 3 + ? = 7.
lesson-cage-remainder-ask = What does the cage have already? How much more does it need? In a − cage, is the missing digit the big one or the small one?
lesson-cage-remainder-slips = Adding the digit to the target. Forgetting that a − cage can have two answers.

lesson-last-candidate-aim = Use a square's row and column together to rule out all but one digit.
lesson-last-candidate-needs = Adding and subtracting up to 12.
lesson-last-candidate-ask = What does this square see in its row? And in its column? What is left?
lesson-last-candidate-slips = Using one line and forgetting the other. Guessing when two digits are left.

lesson-unique-combination-aim = Spot cages that can be made in only one way, and note their digits before knowing the order.
lesson-unique-combination-needs = Pairs that add up to 7 at most, and differences up to 3.
lesson-unique-combination-ask = How many ways can you make this target? Why can't both squares have the same digit? Do we know the order yet?
lesson-unique-combination-slips = Guessing the order. Using a digit that is too big for the grid.

lesson-difference-pair-aim = List the pairs of a − cage in order, and cross out those that the lines forbid.
lesson-difference-pair-needs = Differences of digits up to 5.
lesson-difference-pair-ask = Start from 1: which pairs have this difference? How do you know that you have them all? Which digit has lost its partner?
lesson-difference-pair-slips = Thinking that the big digit must come first. Stopping at the first pair that works.

lesson-quotient-pair-aim = List the pairs of a ÷ cage, and see that some digits can never go there.
lesson-quotient-pair-needs = Doubling, halving and dividing by 1.
lesson-quotient-pair-ask = Which digit is this many times another? Does 1 help? Which digit has no partner at all?
lesson-quotient-pair-slips = Reading ÷ as +. Forgetting the pair with 1.

lesson-cage-parity-aim = Use odd and even to rule out half the digits of a square in a + cage.
lesson-cage-parity-needs = Odd and even numbers, and sums up to 18.
lesson-cage-parity-ask = Is the target odd or even? What do two odd numbers make? What must the last square be?
lesson-cage-parity-slips = Thinking that odd plus odd is odd. Calling a square odd while its notes still have an even digit.

lesson-factors-aim = Use times tables to find which digits can go in a × cage.
lesson-factors-needs = Times tables up to 6 × 6, and products of three digits.
lesson-factors-ask = Which times tables have the target? Could 5 go here? What must the other squares make?
lesson-factors-slips = Adding instead of multiplying. Forgetting that 1 is a factor of everything.

lesson-sum-combinations-aim = List the ways to make a sum in order, and see that a bent cage may repeat a digit.
lesson-sum-combinations-needs = Adding three digits, up to 15.
lesson-sum-combinations-ask = What is the most that the other squares can make? And the least? Which two squares could have the same digit?
lesson-sum-combinations-slips = Repeating a digit within one line. Never repeating one in a bent cage.

lesson-only-place-aim = Turn the question round: ask where a digit can go, not what a square can be.
lesson-only-place-needs = All four operations with digits up to 5.
lesson-only-place-ask = Which digits does this line still need? Where could each go? What keeps it out of the other squares?
lesson-only-place-slips = Overlooking a square that has no notes yet. Thinking that a square with several notes can't be filled.

lesson-line-sum-aim = Use the total of a row or column to find its one unknown part.
lesson-line-sum-needs = Adding and subtracting up to 15.
lesson-line-sum-ask = What does every row add up to? Which cages lie wholly inside this one? What is left over?
lesson-line-sum-slips = Counting a cage that sticks out of the line. Adding the target of a − cage as if it were a total.

lesson-cage-claim-aim = See that a digit which a cage must use is lost to the rest of its line.
lesson-cage-claim-needs = All four operations with digits up to 5.
lesson-cage-claim-ask = Which ways are left for this cage? Which digit is in all of them? Do we need to know its square?
lesson-cage-claim-slips = Using a digit that only some of the ways have. Crossing it out inside the cage itself.

lesson-pair-aim = Find two squares of a line that share two digits, and cross those out elsewhere.
lesson-pair-needs = All four operations with digits up to 5.
lesson-pair-ask = Which two squares have the same two notes? If one takes the first digit, what is the other? Can a third square have either?
lesson-pair-slips = Using squares that are not in one line. Using a square that has a third note.

lesson-parity-aim = Tell whether a square is odd or even from the total of its line.
lesson-parity-needs = Odd and even sums up to 15.
lesson-parity-ask = Is this line's total odd or even? Is the total of a 1− cage odd or even? And of a 2− cage? What must the rest be?
lesson-parity-slips = Trying to find every exact total. Forgetting the digits that are already written.

lesson-multi-line-sum-aim = Add up two or three lines at once, where no single line helps.
lesson-multi-line-sum-needs = Adding and subtracting up to 63.
lesson-multi-line-sum-ask = What do two rows add up to? Which cages fit wholly inside them? Which square is left over, or sticks out?
lesson-multi-line-sum-slips = Using the total of one line for two. Counting a written digit again with its cage.
