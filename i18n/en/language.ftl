### The language itself, and how its schools write arithmetic.
###
### Glossary: cage, square (never "cell"), row, column, line (a row or a column), grid,
### target, sign, clue (a target with its sign), digit, notes, way (a combination),
### cross out, hint, step, technique, level, lesson, worksheet.
###
### In every other file, write the signs as × and ÷ and the digits as 456.
### Cagewise changes them to the ones that are in use.

# The name of the language, in itself and in English.
language-name = English
language-in-english = English
# The font that is tried first: Cagewise Sans, or that with SC or JP after it.
font = Cagewise Sans

## These may choose by $region, such as AT or BR. It is empty if there is none.

# × or ·
sign-times = ×
# ÷ or :
sign-divided-by = ÷
# western (456) or arabic
numerals = western

## Lists, by CLDR's patterns. "-more" joins all but the last item; the other joins the last.
## Each may choose by $region. list-and and list-or may also choose by $position, which is
## "pair" in a list of two and "end" in a longer one, and by $sound, the vowel that begins
## $next in Spanish: "i", "o" or "other".

list-and-more = { $first }, { $next }
list-and = { $first }{ own-serial-comma } and { $next }
list-or-more = { $first }, { $next }
list-or = { $first }{ own-serial-comma } or { $next }
own-serial-comma = { $position ->
    [end] { $region ->
        [AE] ,
        [AS] ,
        [BI] ,
        [GU] ,
        [JP] ,
        [MH] ,
        [MP] ,
        [PH] ,
        [PR] ,
        [UM] ,
        [US] ,
        [VI] ,
       *[other] { "" }
    }
   *[pair] { "" }
}
two-sentences = { $first } { $next }

level-starter = Starter
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert

# The size of a grid. It is no product, so its cross is written in a way that stays a cross.
size = { $size } { "\u00D7" } { $size }

## What teachers write at the top of each column of a class list, with commas between.

column-name =
    name, full name, pupil, pupil name, student, student name, child, child's name, learner, names,
    pupils, students, display name, sortable name, last first, first last, last name first name,
    first name last name, surname forename, first and last name, first name and surname, name and surname,
    children, learners
column-first-name =
    first name, given name, forename, first, given names, forenames, first names, christian name, fname,
    fn, given
column-last-name = last name, surname, family name, last, lname, ln, long name
column-level = level, difficulty
column-language = language, lang, home language, first language
column-size = size, grid, grid size
column-ops = operations, ops, signs
column-help = help, support
column-large = large print, large
# What they write in such columns.
words-yes = yes, y, true, x, 1
words-no = no, n, false, 0, none
paper-help-none = None
paper-help-digits = First digits
paper-help-start = Start here
paper-help-combinations = Combinations
paper-help-tables = Number line and tables

## More words by which class lists are read. They are never shown. Case, accents and punctuation
## are ignored. List what schools write in this language, rather than translating these.

# "Name" alone. Beside a first name it is the surname, and beside a surname the first name.
words-heading-bare-name = name, names
# More headings of name columns.
words-heading-second-last-name = second last name, second surname
words-heading-preferred-name =
    preferred name, preferred first name, preferred forename, first name preferred, preferred given name,
    chosen name, chosen forename, chosen first name, known as, goes by, nickname
words-heading-preferred-last-name =
    preferred last name, preferred surname, last name preferred, surname preferred, preferred family name,
    chosen surname, chosen last name
# Headings of values that tell two children of one name apart.
words-heading-identifier =
    id, student number, pupil number, id number, admission number, admission no, adno, upn, uln, sis id,
    sis user id, user id, unique user id, sourced id, state id, local id, perm id, date of birth, dob,
    birth date, birthday, email, email address, login, username
# Headings of a column that says who is a child and who is staff.
words-heading-person-type =
    role, roles, type, user type, user role, member type, account type, enrollment type, enrolment type,
    position
# Headings of a column in which "no" marks a child who has left.
words-heading-active = active, is active, enrolled, enabled, enabled user, on roll
# Headings of a column that says who has left.
words-heading-status = status, enrollment status, enrolment status, enroll status
# Words before the last name of a list that is written on one line.
words-and = and
# Headings of a column that is filled only for a child who has left or will leave.
words-heading-leaving-date =
    date of leaving, leaving date, leave date, date left, left on, dol, exit date, date of exit,
    withdrawal date, withdraw date, date of withdrawal, date withdrawn, end date, off roll date
# Headings of common columns that are never the child's name.
words-heading-other =
    no, number, #, roll, roll no, roll number, s no, sr no, sl no, class, classes, class name, reg,
    reg group, registration group, form, group, groups, set, table, team, house, year, year group,
    nc year, grade, grade level, homeroom, room, section, period, course, course name, subject, school,
    school name, institution, department, gender, sex, pronouns, age, middle name, middle names,
    middle initial, initials, title, suffix, phone, telephone, mobile, address, city, town, country,
    postcode, zip, nationality, ethnicity, religion, note, notes, comment, comments, remarks, needs,
    medical, allergies, diet, lunch, interests, hobby, club, score, mark, marks, points, total, average,
    attendance, date, time, timestamp, password, seat, partner, buddy
# Words that may stand before or after any heading without changing it.
words-heading-filler =
    legal, official, of, the, s, stu, in full, optional, required, last first, first last, surname first,
    surname forename, last name first name, last name first name middle name, last first middle, your,
    what is
# Words for a child. They may stand before or after a heading too.
words-child = student, students, pupil, pupils, child, children, learner, learners
# Other values that mark a row as a child's.
words-member = member, members, attendee, participant, student enrollment
# Words for adults, in headings, in values and as subheadings.
words-staff =
    teacher, teachers, co teacher, class teacher, non editing teacher, staff, owner, owners, organizer,
    organiser, instructor, tutor, assistant, teaching assistant, ta, aide, admin, administrator, manager,
    principal, headteacher, counselor, proctor, observer, observing, designer, hlta, lsa, senco
words-family =
    parent, parents, guardian, guardians, carer, carers, mother, father, mum, mom, dad, grandmother,
    grandfather, relative, relationship, contact, contacts, emergency
# Values that mark a child who has left.
words-inactive =
    inactive, withdrawn, left, leaver, leavers, dropped, transferred, unenrolled, archived, deleted,
    tobedeleted, off roll
# Words that start an adult's name (in Chinese and Japanese, that end it).
words-honorifics = mr, mrs, ms, miss, mx, dr, prof
# Words that make a row a title or a footer wherever they occur. None may be a name.
words-titles =
    class, classroom, school, academy, primary, elementary, secondary, juniors, infants, nursery,
    kindergarten, preparatory, district, college, teacher, total, totals, subtotal, average, averages,
    printed, exported, generated, updated, report, roster, group, year, semester, homeroom, students,
    pupils, children, confidential, copyright, signature, attendance, maths, mathematics, points possible,
    page of, grand total
# Words that make a row a label if it has nothing else but numbers and single letters.
words-labels =
    boys, girls, male, female, list, names, register, table, set, team, room, period, section, form,
    grade, term, date, time, page, points, score, marks, possible, out of, due, due date, weight, sum,
    count, number, mean, median, mode, range, max, min, maximum, minimum, highest, lowest, overall,
    standard deviation, std dev, present, absent, new, key, legend, note, notes, subject, math, reading,
    writing, spelling, science, homework, quiz, test, week, signed, end, red, blue, green, yellow
# Whole cells that stand for nobody, or for no value.
words-placeholders =
    n/a, null, tbc, tbd, unknown, vacant, test student, student test, sample student, demo student,
    example student
# Words that start a note about a child.
words-notes =
    adhd, asd, autism, autistic, dyslexia, dyslexic, dyscalculia, dyspraxia, eal, ell, esl, sen, send,
    ehcp, iep, fsm, pp, lac, allergy, allergies, allergic, asthma, epipen, diabetes, diabetic, epilepsy,
    glasses, vegetarian, vegan, halal, gifted, absent, needs, sits, free meals
# Words in any list above that are also somebody's name. Such a word alone never skips a row.
words-also-names =
    child, reading, childs, given, last, legend, due, needs, gifted, halal, page, date, max, min, mean,
    mode, range, list, key, marks, sum, new, set, math, male, red, blue, green, sen, lac, ell, ta, aide,
    parent, mom, dad, tutor, register
