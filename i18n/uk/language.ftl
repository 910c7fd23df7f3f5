### This translation is model-translated.
###
### Glossary: cage = блок, square = клітинка, row = рядок, column = стовпчик, line = лінія,
### grid = поле, target = результат, sign = знак, clue = умова, digit = цифра,
### notes = позначки, way = варіант, cross out = викреслити, hint = підказка, step = крок,
### technique = прийом, level = рівень, lesson = урок, worksheet = робочий аркуш,
### puzzle = головоломка, solution = розв’язок.

language-name = Українська
language-in-english = Ukrainian
font = Cagewise Sans

sign-times = ·
sign-divided-by = :
numerals = western

list-and-more = { $first }, { $next }
list-and = { $first } і { $next }
list-or-more = { $first }, { $next }
list-or = { $first } або { $next }
two-sentences = { $first } { $next }

level-starter = Перший
level-easy = Легкий
level-medium = Середній
level-hard = Складний
level-expert = Експерт

size = { $size } { "\u00D7" } { $size }

column-name =
    ПІБ, П.І.Б., ПІП, ПІБ учня, ПІБ дитини, прізвище та ім’я, прізвище та ім'я, прізвище та ім’я учня,
    прізвище та ім'я учня, прізвище ім’я, прізвище ім'я, прізвище ім’я по батькові,
    прізвище ім'я по батькові, ім’я та прізвище, ім'я та прізвище, учень, учениця, учень/учениця, дитина,
    учні, список учнів, прізвище ім’я та по батькові
column-first-name = ім’я, ім'я, ім’я учня, ім'я учня, ім’я дитини, ім'я дитини
column-last-name = прізвище, прізвище учня, прізвище дитини
column-level = рівень, складність, рівень складності
column-language = мова, рідна мова, мова спілкування
column-size = розмір, поле, розмір поля
column-ops = дії, арифметичні дії, знаки
column-help = допомога, підтримка
column-large = великий шрифт, збільшений шрифт
words-yes = так, т, +, х, 1
words-no = ні, н, 0, немає
paper-help-none = Немає
paper-help-digits = Перші цифри
paper-help-start = Почни звідси
paper-help-combinations = Варіанти
paper-help-tables = Числовий промінь і таблиці

words-heading-bare-name = повне ім’я
words-heading-second-last-name = друге прізвище
words-heading-preferred-name = бажане ім’я
words-heading-preferred-last-name = бажане прізвище
words-heading-identifier = ID, особова справа, номер особової справи, дата народження, електронна пошта, логін
words-heading-person-type = роль, тип
words-heading-active = активний
words-heading-status = статус
words-and = і, й, та
words-heading-leaving-date = дата вибуття, дата відрахування
words-heading-other =
    №, № з/п, № п/п, номер, клас, група, школа, стать, вік, по батькові, адреса, телефон, примітка,
    примітки, оцінка, бал, дата
words-heading-filler = повністю
words-child = учень, учня, учениця, учениці, учні, учнів, дитина, дитини
words-member = учасник, студент
words-staff =
    учитель, вчитель, учителька, вчителька, учителі, вчителі, вчителя, учителя, керівник, асистент,
    власник
words-family = батьки, батьків, батько, батька, мати, матері, мама, тато, опікун, опікуна
words-inactive = вибув, вибула, вибули, відраховано, неактивний
words-honorifics = пан, пані
words-titles =
    клас, класу, класний, школа, ліцей, гімназія, список, група, усього, всього, разом, учнів,
    середній бал, надруковано, підпис
words-labels = хлопці, хлопчики, дівчата, дівчатка, сторінка, дата, середнє, сума
words-placeholders = невідомо
words-notes = ООП, РДУГ, дислексія, алергія
words-also-names = батько, пан
