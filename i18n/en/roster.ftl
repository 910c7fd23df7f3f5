### Importing a class list. $row counts from 1.

roster-empty = There are no names in this list.
roster-too-many = A class list can have { $most } children at most.
roster-spreadsheet = This spreadsheet can't be read. Save it as xlsx, ods or CSV.
roster-encoding = Row { $row } has letters that can't be read. Save the list as "CSV UTF-8", open the workbook itself (xlsx or ods), or paste the list.
roster-no-headings = It is not clear which column has the names. Add a row of headings, such as Name, Level and Language.
roster-no-name = Row { $row } needs a name, of { $most } characters at most.
roster-value = Row { $row }: "{ $text }" is not understood. Use { $choices }.
roster-title = Row { $row }: "{ $text }" was taken as a title, not as a name.
class-paste-help = Paste your class list, one child a line. It may have columns with the headings Name, Level and Language. You can also drop a spreadsheet on this window.
class-use = Use this list
help-class = A class list: CSV, TSV, plain text, xlsx or ods. Each child gets a named sheet with --count puzzles.
roster-too-much-data = This file is too big for a class list, which can have { $rows } rows and { $sheets } sheets at most. Copy just the class into a new file, or paste it.
roster-legacy-workbook = This is an old xls file, or it has a password. Save it as xlsx, ods or CSV without a password, or paste the list.
roster-unsupported-format = A class list can't be read from this kind of file. Save it as xlsx, ods or CSV, or paste the list.
roster-unclosed-quote = Row { $row } opens a quotation mark that is never closed.
roster-unknown-sheet = There is no sheet { $sheet } with anything on it. Use { $sheets }.
roster-unknown-column = No column has the heading or number { $column }.

## Questions that only the teacher can answer.

roster-competing-sheets = It is not clear which sheet has the class: { $sheets }.
roster-hidden-sheet = The only list of names is on the hidden sheet { $sheet }.
roster-competing-columns = Columns { $columns } could each hold names, and it is not clear which are the children's.
roster-second-table = Row { $row } starts another table of names, with different columns. Only one table can be read.
roster-doubtful-name = Row { $row }: it is not clear whether { $text } is a child's name and nothing else.
roster-doubtful-duplicate = Row { $row }: it is not clear whether { $text } is a second child of that name, or the same child again.
roster-hint-sheet = Choose the sheet with { $flag } and its name.
roster-hint-column = Choose the column with { $flag } and its heading, or its number if the list has no headings. Repeat the option for names in several columns.
roster-hint-row = If it is a child, add { $flags } to use every such row. If it is the column's heading, give that text instead of the number. Otherwise correct or delete the row.

## What was read. $columns and $rows are lists of roster-numbered, or of bare numbers.

roster-quoted = "{ $text }"
roster-numbered = { $number } { $text }
roster-more = { $count } more
roster-child-count = Children read: { $count }.
roster-used-sheet = Sheet: { $sheet }.
roster-used-columns = Columns used: { $columns }.
roster-column-role = { $column } as { $role }
roster-unused-columns = Columns left out: { $columns }.
roster-skipped-rows = Rows skipped ({ $reason }): { $rows }.
roster-forced-rows = Unclear rows taken as children: { $rows }.
roster-rejected-column = Column { $column } was left out, because its values are not { $choices }.
roster-notes-removed = Text beside the name was left out in these rows: { $rows }.

## Why a row is skipped.

roster-skip-heading = Headings
roster-skip-title = Title
roster-skip-hidden = Hidden row
roster-skip-no-name = No name
roster-skip-not-a-child = Not a child
roster-skip-adult = Adult
roster-skip-inactive = Has left
roster-skip-duplicate = Same child again
roster-skip-other-table = Another table
roster-skip-deselected = Skipped by you

## What a column is used for.

roster-role-unused = Not used
roster-role-name = Name
roster-role-first-name = First name
roster-role-middle-name = Middle name
roster-role-last-name = Last name
roster-role-second-last-name = Last name 2
roster-role-preferred-name = Known as
roster-role-preferred-last-name = Usual surname

## The table that is shown before a list is used.

import-check = Check the list
import-title = Check the class list
import-sheet = Sheet
import-hidden-sheet = { $sheet } (hidden)
import-heading-row = Row of headings
import-no-headings = No headings
import-choose-name = It is not clear which column has the children's names. Choose it above the table.
import-confirm = The table below is right
import-use-row = Use this row
import-skip-row = Skip this row
import-use-all = Use all unclear rows
import-skip-all = Skip all unclear rows
import-edit-row = Correct this row
import-previous-columns = Previous columns
import-next-columns = More columns
import-doubtful = Unclear
import-invalid = Needs correcting
import-class-language = Unknown language

## The command line.

help-name-column = The class list's column of names, by its heading or its number from 1. Repeat it, in order, for a name in several columns.
help-sheet = The sheet of the class list's workbook that has the class.
roster-doubtful-leaving-date = Row { $row }: { $text } has a leaving date, so it is not clear whether this child is still in the class.
roster-unclear-column-layout = Columns { $columns } could be separate lists or the parts of one name. Put all the names in one column, or give the parts headings such as First name and Last name.
roster-student-language = Cagewise does not have the language "{ $text }", so { $name } gets the class's language.
