### Lessons and the projector view.

lesson-rules-title = Discover the rules
lesson-untitled = My lesson
lesson-numbered = { $number }. { $title }
lesson-done = done
lesson-teach = Teach it (F5)
lesson-alone = Learn it alone
lesson-continue = Go on alone
lesson-plan = Print the plan
lesson-new = Make a lesson of my puzzle
lesson-open = Open a lesson…
lesson-edit = Change it
lesson-edited = Done
lesson-export = Save as a file
lesson-choose-stops = Tap the squares where the lesson should stop. With none, it stops at every step.
lesson-stop = Add a stop
lesson-stop-note = A note to show here
lesson-part-count = A lesson needs from 1 to { $most } parts.
lesson-in-part = Part { $number }: { $cause }

## Headings of the teacher's notes.

notes-aim = Aim
notes-needs = Arithmetic needed
notes-ask = Questions to ask
notes-slips = Usual mistakes
notes-how = How to run it
notes-own = Notes
notes-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
lesson-how = Press F5, then Page Down or Space for each slide. Give the class time before each answer. When a child has an idea, tap the square and the digit. Escape ends the lesson.

## The parts of a lesson: a name, and what the class is told as it begins.

phase-discover-lines = What is the first rule?
brief-discover-lines = This puzzle is solved. Look along each row and down each column. What do you notice?
phase-discover-cages = What are the small numbers for?
brief-discover-cages = The thick walls make cages. Look at the digits in a cage, and at the small number in its corner.
phase-discover-repeats = Is this allowed?
brief-discover-repeats = One cage has the same digit twice. Does that break a rule that we have found?
phase-struggle = Try it first
brief-struggle = Nobody will tell you how yet. What can you find out next? Tell a partner why.
phase-i-do = I do
brief-i-do = Watch how I think it through. Does it match your idea?
phase-we-do = We do
brief-we-do = Let's solve this one together. Think before each answer.
phase-you-do = You do
brief-you-do = Now it's your turn. Solve this one, and have a reason for every digit.
phase-check = Who has it?
brief-check = One last question. Work it out alone, and write your answer down.

## On the slides.

lesson-welcome = Today you get a puzzle first, and the idea afterwards. Don't guess: look for reasons.
lesson-place = Part { $number } of { $count }
lesson-look = Look
lesson-ask = What do you think?
lesson-reveal = Show the answer
lesson-rule = The rule
lesson-solved = Solved!
lesson-end = Remember
lesson-skip = Skip easy steps
lesson-play = Solve it on the screen
lesson-leave = Close

## When a child calls out a digit.

call-ask = Someone thinks that { $cell } is…
call-heading = Is { $cell } { $digit }?
call-right = Yes, { $cell } is { $digit }. Let's see why.
call-wrong = No, { $cell } can't be { $digit }. Let's see why.
call-look-back = No, { $cell } can't be { $digit }. Let's go back to the step that shows why.
call-cage-holds = Then this cage would have { $digits }.
call-cannot-tell = We can't tell yet. We need to find out more before we know { $cell }.
