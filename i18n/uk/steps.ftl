## "Row" and "column" in each case: nominative, genitive, dative, accusative and locative.
## Lists choose by [1], since the form "one" also covers 21.

own-line-nom = { $axis ->
    [row] рядок { $line }
   *[column] стовпчик { $line }
}
own-line-gen = { $axis ->
    [row] рядка { $line }
   *[column] стовпчика { $line }
}
own-line-dat = { $axis ->
    [row] рядку { $line }
   *[column] стовпчику { $line }
}
own-line-acc = { $axis ->
    [row] рядок { $line }
   *[column] стовпчик { $line }
}
own-line-loc = { $axis ->
    [row] рядку { $line }
   *[column] стовпчику { $line }
}
own-lines-acc = { $axis ->
    [row] { $count ->
        [1] рядок { $lines }
       *[other] рядки { $lines }
    }
   *[column] { $count ->
        [1] стовпчик { $lines }
       *[other] стовпчики { $lines }
    }
}
own-lines-loc = { $axis ->
    [row] { $count ->
        [1] рядку { $lines }
       *[other] рядках { $lines }
    }
   *[column] { $count ->
        [1] стовпчику { $lines }
       *[other] стовпчиках { $lines }
    }
}
own-cells-loc = { $count ->
    [1] клітинці { $cells }
   *[other] клітинках { $cells }
}
own-parity-feminine = { $parity ->
    [odd] непарна
   *[even] парна
}
own-parity-neuter = { $parity ->
    [odd] непарне
   *[even] парне
}
own-end = { $end ->
    [most] щонайбільше
   *[least] щонайменше
}
own-other-end = { $end ->
    [most] щонайменше
   *[least] щонайбільше
}
own-measure = { $measure ->
    [sum] Сума
   *[product] Добуток
}

so-place = Отже, у клітинці { $cell } буде { $digit }.
so-place-two = Отже, у клітинці { $cell } буде { $digit }, а в клітинці { $other } буде { $second }.
also-place = У клітинці { $cell } буде { $digit }.
so-in-some-order = Отже, у { own-cells-loc } будуть { $digits }, але порядку ми ще не знаємо.
so-only = Отже, у { own-cells-loc } може бути лише { $digits }.
also-only = У { own-cells-loc } може бути лише { $digits }.
so-its-squares = Отже, у його клітинках може бути лише { $digits }.
so-not = Отже, у { own-cells-loc } не може бути { $digits }.
cross-out = Викресли { $digits } у { own-cells-loc }.
that-leaves-digit = Для { $cell } залишається тільки { $digit }.

but-only = Але в клітинці { $cell } може бути лише { $digits }.
nothing-left = Для { $cell } не залишилося жодної цифри.
no-place = Тоді для цифри { $digit } немає місця.
no-digit-makes = Жодна цифра в клітинці { $cell } не дасть { $target }.
missed = У блоці { $clue } ({ $head }) тепер маємо { $digits }. Результат { $target } не виходить.
dead-end = Це глухий кут.
suppose = А що, як у клітинці { $cell } стоїть { $digit }?
trial-assuming = Лише за припущення, що { $assumptions }:
trial-fails = { $count ->
    [1] Це одразу заводить у глухий кут.
    [one] Це заводить у глухий кут за { $steps } крок.
    [few] Це заводить у глухий кут за { $steps } кроки.
    [many] Це заводить у глухий кут за { $steps } кроків.
   *[other] Це заводить у глухий кут за { $steps } кроку.
}

freebie = Клітинка { $cell } сама утворює блок із результатом { $target }.
line-has = У { own-line-loc } вже є { $digits }.
but-line-has = Але в { own-line-loc } вже є { $digits }.
only-missing = Бракує тільки цифри { $digit }.
noted-earlier = Ми вже з’ясували, що в клітинці { $cell } буде { $digits }.
others-are-out = Усі інші цифри в клітинці { $cell } викреслено.
lines-leave = Рядок і стовпчик залишають для клітинки { $cell } лише { $digits }.
ruled-out = Ми вже відкинули { $digits } для { $cells }.
recall-subset = Клітинки { $cells } забирають собі { $digits }.
recall-claim = Ми вже бачили, що блоку { $clue } ({ $head }) потрібна цифра { $digit } у { $cells }.
recall-cages = { $count ->
    [1] Ми вже бачили, що в блоці { $clues } немає цифри { $digit } у { $cells }.
   *[other] Ми вже бачили, що в блоках { $clues } немає цифри { $digit } у { $cells }.
}
line-needs = Де в { own-line-loc } може стояти цифра { $digit }?
blocked-by-lines = У { own-lines-loc } вже є { $digit }.
only-place = Залишається тільки { $cell }, тому в клітинці { $cell } буде { $digit }.
naked-set = У { own-cells-loc } може бути лише { $any }. Разом вони забирають { $all }.
hidden-set = У { own-line-loc } цифри { $digits } можуть стояти лише в клітинках { $cells }.
no-room = Для інших цифр у клітинках { $cells } місця немає. Викресли ці цифри.
nowhere-else = Тож у решті клітинок { own-line-gen } викресли всі позначки { $digits }.

look-at-cage = Поглянь на блок { $clue } ({ $head }).
cage-has = У блоці { $clue } ({ $head }) вже є { $digits }.
cage-has-and-needs = У блоці { $clue } ({ $head }) вже є { $digits }, тому решта має дати { $equation }.
one-fits = Підходить тільки { $equations }.
several-fit = Це може бути { $equations }.

cage-ways = { $basis ->
    [then] Отже, у блоці { $clue } ({ $head }) може бути лише { $ways }.
    [digit] З цифрою { $digit } у блоці { $clue } ({ $head }) може бути лише { $ways }.
    [total] За такого підсумку в блоці { $clue } ({ $head }) може бути лише { $ways }.
   *[all] У блоці { $clue } ({ $head }) може бути лише { $ways }.
}
ways = { $basis ->
    [then] Тоді це може бути лише { $ways }.
    [digit] З цифрою { $digit } це може бути лише { $ways }.
    [total] За такого підсумку це може бути лише { $ways }.
   *[all] Це може бути лише { $ways }.
}
recall-cage-ways = Ми вже бачили, що в блоці { $clue } ({ $head }) має бути { $ways }.
recall-ways = З того, що ми вже бачили, це має бути { $ways }.
or-ways = Або це може бути { $ways }.
no-way = З цифр, що залишилися, не отримати { $target }.
that-leaves-ways = Залишається { $ways }.
no-way-left = Не залишається жодного варіанта.
would-repeat = У варіанті { $way } цифра повторилася б в одній лінії.
others-would-repeat = В інших варіантах цифра повторилася б в одній лінії.
twins-apart = Кожній цифрі { $digit } потрібні свій рядок і свій стовпчик.

so-sign = Отже, його знак «{ $sign }».
sign-found = Для блока з клітинкою { $head } залишається тільки { $ways }, тому його знак «{ $sign }».

lack-by-line = { $many ->
    [1] У { own-line-loc } вже є { $digits }, тому в { own-cells-loc } не може бути { $digits }.
   *[other] У { own-line-loc } вже є { $digits }, тому в { own-cells-loc } їх бути не може.
}
lack-by-lines = { $count ->
    [1] У клітинці { $cells } не може бути { $digits } через її рядок і стовпчик.
   *[other] У клітинках { $cells } не може бути { $digits } через їхні рядки та стовпчики.
}
forced = Варіант { $way } підходить, лише якщо в клітинці { $cell } стоїть { $digits }, а це неможливо.
shared = Для варіанта { $way } в обох клітинках { $cells } мала б стояти цифра { $digit }.
no-order-fits = Жоден порядок для { $way } не підходить до цифр, що залишилися в цих клітинках.

could-it-be = Чи може в клітинці { $cell } бути { $digits }?
others-make = Тоді інші клітинки мають дати { $equation }.
that-would-be = Для цього потрібно { $ways }.
cage-would-be = Тоді в блоці було б { $ways }.

not-a-factor = Число { $target } не ділиться націло на { $digits }.
lone-factor = Число { $target } ділиться на { $digit }. Без цифри { $digit } його тут не отримати.
reach-one = { $cells } дає { own-end } { $equation }.
reach-in-line = Цифри в клітинках { $cells } різні, тому вони дають { own-end } { $equation }.
reach = З тими цифрами, що залишилися, { $cells } дають { own-end } { $equation }.
reach-sum = { $cells } у сумі дають { own-end } { $equation }.
bound-sum = Отже, у клітинці { $cell } буде { own-other-end } { $equation }.
bound-product = { $end ->
    [most] Але { $equation }, а це все одно менше, ніж { $target }.
   *[least] Але { $equation }, а це вже більше, ніж { $target }.
}
number-parity = Число { $number } { own-parity-neuter }.
cell-parity = У клітинці { $cell } може бути лише { $digits }, тому число там { own-parity-neuter }.
together-parity = У сумі ці клітинки дають { own-parity-neuter } число.
even-plus-even = Щоб число залишилося парним, треба додати парне.
even-plus-odd = Щоб із парного числа вийшло непарне, треба додати непарне.
odd-plus-even = Щоб число залишилося непарним, треба додати парне.
odd-plus-odd = Щоб із непарного числа вийшло парне, треба додати непарне.
so-parity = Отже, у клітинці { $cell } буде { own-parity-neuter } число.

every-way-uses = У кожному варіанті є { $digits }.
must-use = У ньому обов’язково є { $digits }.
only-in-cells = У цьому блоці { $digits } можна поставити лише у { $cells }.
line-needs-from = У { own-line-loc } цифра { $digit } може стояти лише у { $cells }.
cage-must-use = Отже, у їхньому блоці обов’язково є { $digit }.
used-once = Цифра { $digit } є в блоці лише раз, у { own-line-loc }. Отже, у { $cells } не може бути { $digit }.
no-partner = Тоді для { $digits } у клітинці { $cell } немає пари.

could-it-be-in-cage = Чи може в блоці { $clue } ({ $head }) у клітинці { $cell } бути { $digit }?
then-others-are = { $count ->
    [1] Тоді в клітинці { $cells } буде { $digits }, щоб вийшло { $way }.
   *[other] Тоді в клітинках { $cells } будуть { $digits } у якомусь порядку, щоб вийшло { $way }.
}
or-others-are = { $count ->
    [1] Або в клітинці { $cells } буде { $digits }, щоб вийшло { $way }.
   *[other] Або в клітинках { $cells } будуть { $digits } у якомусь порядку, щоб вийшло { $way }.
}
only-order = Для варіанта { $way } підходить лише один порядок: { $digits } у клітинках { $cells }.
shuts-out-cell = Тоді клітинка { $cell } втрачає { $digits }, а інших цифр для неї немає.
would-take = Тоді у { $cells } уже не поставиш { $digits }.
no-longer-fits = Але це вже неможливо.
shuts-out-cage-again = Тоді блок { $clue } ({ $head }) не вдасться заповнити.

lines-need = У { own-lines-loc } має бути по одній цифрі { $digit }.
line-has-it-in = У { own-line-loc } цифра { $digit } має стояти у { $cells }.
so-has-digit = Отже, цифра { $digit } стоїть у { $cells }.
cage-has-factor-in = Блок { $clue } ({ $head }) не дасть результату без цифри { $digit } у { $cells }.
all-counted = { $count ->
    [2] Обидві цифри вже враховано, тому викресли { $digit } у { $cells }.
   *[other] Усі { $total } вже враховано, тому викресли { $digit } у { $cells }.
}

line-total = { own-measure } чисел у { own-line-loc } становить { $equation }.
lines-total = { own-measure } чисел у { own-lines-loc } становить { $equation }.
cages-inside = { $count ->
    [1] Блок { $clues } повністю лежить усередині.
   *[other] Блоки { $clues } повністю лежать усередині.
}
part-whole = Увесь блок { $clue } ({ $head }) дає { $equation }.
part-remainder = Для блока { $clue } ({ $head }) ще потрібно { $equation }.
part-written = { $count ->
    [1] В одній клітинці вже є { $equation }.
   *[other] Заповнені клітинки дають { $equation }.
}
part-written-elsewhere = { $count ->
    [1] Ще в одній клітинці є { $equation }.
   *[other] Інші заповнені клітинки дають { $equation }.
}
part-difference = { $parity ->
    [odd] У блоці { $clue } ({ $head }) одне число парне, а друге непарне, тому їхня сума непарна.
   *[even] У блоці { $clue } ({ $head }) обидва числа парні або обидва непарні, тому їхня сума парна.
}
part-ways = Для блока { $clue } ({ $head }) ще потрібно { $ways }.
ways-parity = Сума цих чисел { own-parity-feminine }.
inside-parity = Отже, сума в клітинках { $cells } { own-parity-feminine }.
together = Разом це { $equation }.
together-bound = Разом це { own-end } { $equation }.
rest-to-make = Залишається { $number }, а це { own-parity-neuter } число.
rest-exactly = { $count ->
    [1] Отже, у клітинці { $cells } буде { $equation }.
   *[other] { $measure ->
        [sum] Отже, { $cells } у сумі дають { $equation }.
       *[product] Отже, { $cells } у добутку дають { $equation }.
    }
}
rest-parity = { $count ->
    [1] Отже, у клітинці { $cells } буде { own-parity-neuter } число.
   *[other] Отже, сума в клітинках { $cells } { own-parity-feminine }.
}
rest-bound = { $count ->
    [1] Отже, у клітинці { $cells } буде { own-other-end } { $equation }.
   *[other] Отже, { $cells } у сумі дають { own-other-end } { $equation }.
}
their-totals = { $measure ->
    [sum] У сумі ці числа дають { $totals }.
   *[product] У добутку ці числа дають { $totals }.
}

