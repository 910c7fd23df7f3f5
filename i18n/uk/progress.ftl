profile-guest = Гість
profile-who = Хто грає?
profile-name = Ім’я або нік
profile-add = Додати
profile-export = Експорт
profile-import = Імпорт…
profile-delete = Видалити…
profile-delete-yes = Видалити назавжди

progress-mine = Мої успіхи
progress-class = Клас
progress-none = Розв’яжи головоломку, і тут буде видно, що ти вмієш самостійно.
progress-practise = Далі потренуй: { $technique }
progress-practise-this = Тренуватися

standing-needs-help = Потребує допомоги
standing-learning = Вчиться
standing-secure = Засвоєно

outcome-alone = Самостійно: { $count }
outcome-where = Підказано місце: { $count }
outcome-idea = Підказано ідею: { $count }
outcome-question = Після запитання: { $count }
outcome-answer = Показано відповідь: { $count }
outcome-slipped = Помилки: { $count }

class-none = У дітей ще немає профілів. Додайте імена в розділі «Мої успіхи» або відкрийте папку з експортованими профілями.
class-needs = Потрібен урок
class-needs-lesson = Урок «{ $technique }» стане в пригоді таким учням: { $names }.
class-cell = { $standing }: самостійно { $alone } з { $total }
class-folder = Папка з експортованими профілями
class-read = Прочитати
class-browse = Вибрати…
class-save = Зберегти таблицю як CSV
class-too-many = Профілів у папці може бути щонайбільше { $most }.

setting-on = Увімк.
setting-off = Вимк.
setting-theme = Кольори
theme-light = Світлі
theme-dark = Темні
theme-contrast = Контрастні
setting-zoom = Розмір тексту
setting-percent = { $number }%
setting-marking = Виділяти помилки
marking-off = Ніколи
marking-rules = Лише порушення правил
marking-solution = За розв’язком
setting-few-words = Короткі підказки
setting-clock = Показувати годинник
setting-clears-notes = Цифра стирає позначки, які вона виключає
setting-marks-notes = Виділяти неможливі позначки

key-arrows = Стрілки переміщують по полю. У поясненні чи на уроці вони гортають сторінки, а разом із Shift вибирають клітинку.
key-focus = Перейти до наступної чи попередньої кнопки
key-scroll = Прокрутити вниз або вгору
key-press = Натиснути кнопку
key-digit = Уписати цифру
key-note = Зробити позначку
key-hint-here = Підказка для вибраної клітинки
key-project = Показати вибраний урок або поточну головоломку на весь екран
key-blank = Погасити екран
key-help = Список клавіш відкриває клавіша «?».

setting-second = Друга мова, під основною
setting-times = Знак множення
setting-divided-by = Знак ділення
setting-numerals = Цифри
setting-address = Адреса шкільної вебверсії Cagewise
setting-address-help = Якщо вказати адресу, на робочих аркушах і в уроках буде QR-код, що відкриває головоломку. Імен він не містить.
