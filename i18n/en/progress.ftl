### Profiles, progress, settings and the list of keys.

profile-guest = Guest
profile-who = Who is playing?
profile-name = First name or nickname
profile-add = Add
profile-export = Export
profile-import = Import…
profile-delete = Delete…
profile-delete-yes = Delete for good

progress-mine = My progress
progress-class = The class
progress-none = Play a puzzle. Then you will see here what you can do alone.
progress-practise = Practise next: { $technique }
progress-practise-this = Practise

standing-needs-help = Needs help
standing-learning = Learning
standing-secure = Secure

## How often a digit was found in each way. The hints are those of the four stages.

outcome-alone = Alone: { $count }
outcome-where = Told where: { $count }
outcome-idea = Told the idea: { $count }
outcome-question = After a question: { $count }
outcome-answer = Shown the answer: { $count }
outcome-slipped = Slips: { $count }

class-none = No child has a profile yet. Add names under "My progress", or read a folder of exported profiles.
class-needs = Lesson needed
class-needs-lesson = The lesson "{ $technique }" would help { $names }.
class-cell = { $standing }: { $alone } of { $total } alone
class-folder = A folder of exported profiles
class-read = Read
class-browse = Choose…
class-save = Save the table as CSV
class-too-many = A folder can have { $most } profiles at most.

setting-on = On
setting-off = Off
setting-theme = Colours
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast
setting-zoom = Size of the text
setting-percent = { $number }%
setting-marking = Mark mistakes
marking-off = Never
marking-rules = Broken rules only
marking-solution = Against the solution
setting-few-words = Hints in few words
setting-clock = Show the clock
setting-clears-notes = A digit clears the notes that it rules out
setting-marks-notes = Mark impossible notes

key-arrows = The arrow keys move on the board. In an explanation or a lesson they turn the page, and with Shift they pick a square.
key-focus = Go to the next button, or the one before
key-scroll = Scroll down or up
key-press = Press the button
key-digit = Write a digit
key-note = Write a note
key-hint-here = Hint for the chosen square
key-project = Show the chosen lesson, or the puzzle on the board, on the whole screen
key-blank = Blank the screen
key-help = Press ? for the list of keys.

setting-second = A second language, beneath the first
setting-times = Multiplication sign
setting-divided-by = Division sign
setting-numerals = Digits
setting-address = The address of your school's web copy of Cagewise
setting-address-help = With an address, worksheets and lessons carry a QR code that opens their puzzle. It holds no name.
