lesson-rules-title = Відкриваємо правила
lesson-untitled = Мій урок
lesson-numbered = { $number }. { $title }
lesson-done = пройдено
lesson-teach = Провести (F5)
lesson-alone = Пройти самостійно
lesson-continue = Далі самостійно
lesson-plan = Друк плану
lesson-new = Урок із моєї головоломки
lesson-open = Відкрити урок…
lesson-edit = Змінити
lesson-edited = Готово
lesson-export = Зберегти файл
lesson-choose-stops = Торкніться клітинок, на яких урок має зупинятися. Якщо їх не вибрати, зупинка буде на кожному кроці.
lesson-stop = Додати зупинку
lesson-stop-note = Примітка до зупинки
lesson-part-count = Частин в уроці має бути від 1 до { $most }.
lesson-in-part = Частина { $number }: { $cause }

notes-aim = Мета
notes-needs = Потрібні вміння
notes-ask = Запитання до класу
notes-slips = Типові помилки
notes-how = Як провести
notes-own = Примітки
notes-minutes = { $count ->
    [one] { $count } хвилина
    [few] { $count } хвилини
    [many] { $count } хвилин
   *[other] { $count } хвилини
}
lesson-how = Натисніть F5 і гортайте слайди клавішею Page Down або пробілом. Перед відповіддю дайте класу подумати. Коли дитина пропонує відповідь, торкніться клітинки й цифри. Esc завершує урок.

phase-discover-lines = Яке перше правило?
brief-discover-lines = Цю головоломку вже розв’язано. Розгляньте кожен рядок і кожен стовпчик. Що ви помітили?
phase-discover-cages = Навіщо маленькі числа?
brief-discover-cages = Товсті межі утворюють блоки. Погляньте на цифри в блоці й на маленьке число в його куточку.
phase-discover-repeats = Чи можна так?
brief-discover-repeats = В одному блоці та сама цифра стоїть двічі. Чи порушує це якесь із наших правил?
phase-struggle = Спершу спробуй
brief-struggle = Поки що без пояснень. Що можна з’ясувати далі? Поясни свою думку сусідові по парті.
phase-i-do = Я показую
brief-i-do = Простежте, як я міркую. Чи збігається це з вашою думкою?
phase-we-do = Робимо разом
brief-we-do = Розв’яжімо цю головоломку разом. Думайте перед кожною відповіддю.
phase-you-do = Тепер ти
brief-you-do = Тепер твоя черга. Розв’яжи головоломку й обґрунтуй кожну цифру.
phase-check = Хто зрозумів?
brief-check = Останнє запитання. Поміркуй самостійно й запиши відповідь.

lesson-welcome = Сьогодні спочатку буде головоломка, а вже потім пояснення. Не вгадуйте, а міркуйте.
lesson-place = Частина { $number } з { $count }
lesson-look = Погляньте
lesson-ask = Як ви думаєте?
lesson-reveal = Показати відповідь
lesson-rule = Правило
lesson-solved = Розв’язано!
lesson-end = Запам’ятай
lesson-skip = Пропустити легке
lesson-play = Розв’язати на екрані
lesson-leave = Закрити

call-ask = Хтось думає, що в клітинці { $cell } буде…
call-heading = Чи буде в клітинці { $cell } цифра { $digit }?
call-right = Так, у клітинці { $cell } буде { $digit }. З’ясуймо чому.
call-wrong = Ні, у клітинці { $cell } не може бути { $digit }. З’ясуймо чому.
call-look-back = Ні, у клітинці { $cell } не може бути { $digit }. Повернімося до кроку, який це пояснює.
call-cage-holds = Тоді в цьому блоці було б { $digits }.
call-cannot-tell = Поки що невідомо. Щоб заповнити { $cell }, треба дізнатися більше.
