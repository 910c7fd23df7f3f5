error-on-line = Рядок { $line }: { $cause }
error-in-puzzle = Головоломка { $number }: { $cause }
error-in-file = { $file }: { $cause }

error-file-not-found = Такого файлу чи папки немає.
error-file-denied = Cagewise не має доступу до цього файлу чи папки.
error-disk-full = На диску немає місця.
error-is-a-folder = Це папка, а не файл.
error-file-other = Не вдалося скористатися файлом ({ $detail }).
error-puzzle-too-long = Текст однієї головоломки не може перевищувати 1 МБ.
error-file-too-long = Файл не може перевищувати 1 ГБ.

error-no-puzzle = Тут не знайдено головоломки. Cagewise читає коди головоломок, ID гри Keen, JSON і блоки, записані так: «6+ A1 B1».
error-json-syntax = У JSON помилка на позиції { $column }.
error-json-unfinished = JSON обривається. Бракує дужки або лапок.
error-missing = У головоломці немає «{ $field }».
error-missing-in-cage = У блоці { $cage } немає «{ $field }».
own-expected = { $field ->
    [size] ціле число
    [target] ціле число
    [digits] список цілих чисел
    [op] знак у лапках
    [entries] клітинки з їхніми цифрами
    [notes] клітинки зі списками цифр
   *[other] список
}
error-misshapen = Значення «{ $field }» має містити { own-expected }.
error-misshapen-in-cage = У блоці { $cage } значення «{ $field }» має містити { own-expected }.
error-digit-count = Для поля розміру { $size } потрібно стільки ж цифр, а в списку їх { $digits }.
error-not-a-cell = Клітинки «{ $text }» не буває. Клітинки позначають від A1 до I9 латинськими літерами.
error-not-a-sign = Блок не може мати знак «{ $text }».
error-not-a-technique = Прийому з назвою «{ $text }» немає.
error-not-a-digit = У клітинці { $cell } записано «{ $text }», а такої цифри в цій головоломці немає.
error-cell-twice = Клітинку { $cell } вказано в одному блоці двічі.
error-keen-walls = Межі блоків у цьому ID гри Keen не відповідають розміру. Можливо, він неповний.
error-keen-clues = У цьому ID гри Keen має бути по одній умові на блок. Блоків: { $cages }. Умов: { $clues }.
error-code-mistyped = У коді головоломки є помилка. Перевірте кожен символ.
error-code-newer = Цей код створено в новішій версії Cagewise. Оновіть програму, щоб відкрити його.
error-bad-clue = Для цього блока потрібна одна умова, наприклад 6+.
error-unlabelled-digits = Якщо це числа головоломки, почніть рядок із «digits:». Якщо ні, почніть його з «#».
error-ambiguous-dash = Незрозуміло, чи цей результат від’ємний. Якщо так, поставте мінус упритул до числа. Якщо ні, приберіть риску.
error-no-clue = Блок { $label } не має умови.
error-two-clues = Блок { $label } має дві умови.
error-unknown-cage = Є умова для блока { $label }, але на полі немає такої літери.
error-ragged-grid = Довжина цього рядка становить { $width }, а довжина інших становить { $expected }.
error-grid-height = Поле має бути квадратним, але воно { $width } завширшки і { $rows } заввишки.

error-size = Розмір має бути від { $least } до { $most }, а не { $size }.
error-digit-range = Числа мають бути від { $least } до { $most }, а не { $digit }.
error-digit-twice = Цифру { $digit } вказано двічі.
error-empty-cage = У блоці { $cage } немає клітинок.
error-outside = Клітинка { $cell } лежить за межами поля.
error-in-two-cages = Клітинка { $cell } належить до двох блоків.
error-in-no-cage = Клітинка { $cell } не належить до жодного блока.
error-in-pieces = Блок із клітинкою { $head } розірвано: клітинка { $cell } до нього не прилягає.
error-no-sign = У блоці з клітинкою { $head } кілька клітинок, тому потрібен знак.
error-huge-target = Результат блока з клітинкою { $head } завеликий. У ньому може бути щонайбільше 15 цифр.

error-no-solution = Ця головоломка не має розв’язку. Перевірте, чи правильно переписано всі умови.
error-impossible-cage = Ця головоломка не має розв’язку: для блока { $clue } ({ $head }) не підходять жодні цифри.
error-several-solutions = Ця головоломка має кілька розв’язків, тому самими міркуваннями її не розв’язати. Наприклад, два з них різняться у { $cells }.
error-search-budget = Перевірка цієї головоломки потребує забагато обчислень, тому її зупинено.
error-explain-budget = Пояснення цієї головоломки потребує забагато перебору, тому його зупинено.
error-not-keen = Цю головоломку не можна записати як ID гри Keen. Потрібні цифри поспіль від 1, видимі знаки й рівно дві клітинки в кожному блоці зі знаком «−» чи «÷».

refusal-unmet = Не вдалося створити таку головоломку.
refusal-nearest = Не вдалося створити таку головоломку. Найближча можлива: { $nearest }
refusal-too-few = Не вдалося створити стільки різних головоломок цього типу. Знайдено { $found }. Укажіть не більше або виберіть більший розмір.
refusal-too-many = Головоломок можна створити щонайбільше { $most }.
refusal-no-ops = Виберіть хоча б одну дію.
refusal-max-cage = Клітинок у найбільшому блоці має бути від 2 до { $most }.
refusal-focus-level = Прийом «{ $focus }» належить до рівня «{ $level }». Виберіть цей рівень або не вказуйте рівня.
refusal-focus-op = Для прийому «{ $focus }» потрібні блоки зі знаком «{ $sign }». Додайте цю дію.
refusal-what-if = Нові головоломки ніколи не потребують прийому «А що, як?». Найближчий до нього рівень «Експерт».
refusal-table-range = Є таблиці множення на числа від 2 до { $most }, а на { $table } немає.
refusal-tables-ops = Для таблиці множення потрібне множення або ділення. Додайте одну з цих дій.
refusal-too-many-tables = Це поле замале для стількох таблиць множення. Виберіть менше таблиць або більший розмір.
refusal-table-digit = Для таблиці множення на { $table } серед цифр має бути { $table }. Додайте це число або дозвольте Cagewise вибрати цифри.

request-signs = дії { $signs }
request-max-cage = { $count ->
    [one] блоки щонайбільше на { $count } клітинку
    [few] блоки щонайбільше на { $count } клітинки
    [many] блоки щонайбільше на { $count } клітинок
   *[other] блоки щонайбільше на { $count } клітинки
}
request-max-target = результати до { $most }
request-tables = множення на { $tables }
request-hidden = приховані знаки
digits-in-use = цифри { $digits }
making-progress = Створюю головоломки: { $made } з { $count }

error-no-display = Не вдалося відкрити вікно Cagewise. Команди працюють і без нього: спробуйте «cagewise --help».

error-damaged = Файл пошкоджено в рядку { $line } ({ $detail }).
error-newer = Файл створено в новішій версії Cagewise. Оновіть програму, щоб відкрити його.
error-other-format = Тут потрібен файл Cagewise іншого типу.
error-document-too-long = Такий файл не може перевищувати { $most } МБ.
trouble-failed = Не вдалося скористатися файлом { $file }. { $cause } Можна продовжувати, але ваша робота може не зберегтися.
trouble-kept-aside = { $cause } Його збережено без змін як { $file }
