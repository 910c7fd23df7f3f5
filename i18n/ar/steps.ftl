### The sentences of a step, spoken as a good teacher speaks to a ten-year-old.

own-line = { $axis ->
    [row] الصف { $line }
   *[column] العمود { $line }
}
# The dual is genitive, so this follows a preposition or a noun.
own-lines = { $axis ->
    [row] { $count ->
        [one] الصف { $lines }
        [two] الصفين { $lines }
       *[other] الصفوف { $lines }
    }
   *[column] { $count ->
        [one] العمود { $lines }
        [two] العمودين { $lines }
       *[other] الأعمدة { $lines }
    }
}
own-parity = { $parity ->
    [odd] فردي
   *[even] زوجي
}
own-end = { $end ->
    [most] لا يزيد على
   *[least] لا يقل عن
}
own-other-end = { $end ->
    [most] لا يقل عن
   *[least] لا يزيد على
}

so-place = إذن نضع { $digit } في { $cell }.
so-place-two = إذن نضع { $digit } في { $cell }، ونضع { $second } في { $other }.
also-place = ونضع { $digit } في { $cell }.
so-in-some-order = إذن في { $cells } { $count ->
    [one] الرقم
    [two] الرقمان
   *[other] الأرقام
} { $digits }، بترتيب ما.
so-only = إذن لا يصلح في { $cells } إلا { $digits }.
also-only = ولا يصلح في { $cells } إلا { $digits }.
so-its-squares = إذن لا يصلح في هذه الخانات إلا { $digits }.
so-not = إذن لا يصلح { $digits } في { $cells }.
cross-out = اشطب { $digits } من { $cells }.
that-leaves-digit = فلا يبقى للخانة { $cell } إلا { $digit }.

but-only = لكن لا يصلح في { $cell } إلا { $digits }.
nothing-left = لم يبق أي رقم للخانة { $cell }.
no-place = فلا يبقى مكان للرقم { $digit }.
no-digit-makes = لا يوجد رقم نضعه في { $cell } فنحصل على { $target }.
missed = أصبح القفص { $clue } عند { $head } يحتوي على { $digits }. وهذا لا يعطي { $target }.
dead-end = هذا طريق مسدود.
suppose = ماذا لو وضعنا { $digit } في { $cell }؟
trial-assuming = فقط على افتراض أن { $assumptions }:
trial-fails = { $count ->
    [zero] نصل فورًا إلى طريق مسدود.
    [one] نصل فورًا إلى طريق مسدود.
    [two] نصل إلى طريق مسدود بعد خطوتين.
    [few] نصل إلى طريق مسدود بعد { $steps } خطوات.
    [many] نصل إلى طريق مسدود بعد { $steps } خطوة.
   *[other] نصل إلى طريق مسدود بعد { $steps } خطوة.
}

freebie = تشكّل الخانة { $cell } وحدها قفصًا هدفه { $target }.
line-has = يحتوي { own-line } على { $digits }.
but-line-has = لكن { own-line } يحتوي على { $digits }.
only-missing = لا ينقصه إلا { $digit }.
noted-earlier = عرفنا من قبل أن الرقم في { $cell } هو { $digits }.
others-are-out = شطبنا كل الأرقام الأخرى من { $cell }.
lines-leave = لا يترك الصف والعمود في { $cell } إلا { $digits }.
ruled-out = استبعدنا من قبل { $digits } من { $cells }.
recall-subset = الأرقام { $digits } محجوزة في { $cells }.
recall-claim = عرفنا من قبل أن القفص { $clue } عند { $head } يحتاج إلى { $digit } في { $cells }.
recall-cages = { $count ->
    [1] عرفنا من القفص { $clues } أن { $digit } لا يصلح في { $cells }.
   *[other] عرفنا من الأقفاص { $clues } أن { $digit } لا يصلح في { $cells }.
}
line-needs = أين نضع { $digit } في { own-line }؟
blocked-by-lines = الرقم { $digit } موجود في { own-lines }.
only-place = لم تبق إلا الخانة { $cell }، فنضع فيها { $digit }.
naked-set = لا يصلح في { $cells } إلا { $any }. { $count ->
    [two] فهما تحجزان معًا
   *[other] فهي تحجز معًا
} { $all }.
hidden-set = في { own-line }، لا مكان { $count ->
    [two] للرقمين
   *[other] للأرقام
} { $digits } إلا في { $cells }.
no-room = فلا يبقى في { $cells } مكان للأرقام الأخرى. اشطبها.
nowhere-else = إذن اشطب أي { $digits } من بقية { own-line }.

look-at-cage = انظر إلى القفص { $clue } عند { $head }.
cage-has = يحتوي القفص { $clue } عند { $head } على { $digits }.
cage-has-and-needs = يحتوي القفص { $clue } عند { $head } على { $digits }، فيجب أن تعطي بقيته { $equation }.
one-fits = لا يصلح إلا { $equations }.
several-fit = قد يكون { $equations }.

cage-ways = { $basis ->
    [then] إذن لا يصلح للقفص { $clue } عند { $head } إلا { $ways }.
    [digit] مع الرقم { $digit }، لا يصلح للقفص { $clue } عند { $head } إلا { $ways }.
    [total] بهذا الناتج، لا يصلح للقفص { $clue } عند { $head } إلا { $ways }.
   *[all] لا يصلح للقفص { $clue } عند { $head } إلا { $ways }.
}
ways = { $basis ->
    [then] إذن لا يصلح إلا { $ways }.
    [digit] مع الرقم { $digit }، لا يصلح إلا { $ways }.
    [total] بهذا الناتج، لا يصلح إلا { $ways }.
   *[all] لا يصلح لذلك إلا { $ways }.
}
recall-cage-ways = عرفنا من قبل أنه لا يصلح للقفص { $clue } عند { $head } إلا { $ways }.
recall-ways = مما عرفناه من قبل، لا يصلح لذلك إلا { $ways }.
or-ways = أو قد يصلح { $ways }.
no-way = الأرقام الباقية لا تعطي { $target }.
that-leaves-ways = فيبقى { $ways }.
no-way-left = فلا تبقى أي طريقة.
would-repeat = الطريقة { $way } تكرر رقمًا في صف أو عمود.
others-would-repeat = الطرق الأخرى تكرر رقمًا في صف أو عمود.
twins-apart = يحتاج كل { $digit } إلى صف وعمود خاصين به.

so-sign = إذن إشارته { $sign }.
sign-found = لم يبق للقفص عند { $head } إلا { $ways }، فإشارته { $sign }.

lack-by-line = { $many ->
    [one] يحتوي { own-line } على { $digits }، فلا يصلح هذا الرقم في { $cells }.
    [two] يحتوي { own-line } على { $digits }، فلا يصلحان في { $cells }.
   *[other] يحتوي { own-line } على { $digits }، فلا تصلح هذه الأرقام في { $cells }.
}
lack-by-lines = { $count ->
    [one] لا يصلح { $digits } في { $cells }، بسبب صفها وعمودها.
    [two] لا يصلح { $digits } في { $cells }، بسبب صفوفهما وأعمدتهما.
   *[other] لا يصلح { $digits } في { $cells }، بسبب صفوفها وأعمدتها.
}
forced = لا تصلح الطريقة { $way } إلا بوضع { $digits } في { $cell }، وهذا مستبعد.
shared = الطريقة { $way } تحتاج إلى { $digit } في { $cells } معًا.
no-order-fits = الطريقة { $way } لا توافق الأرقام الباقية هنا بأي ترتيب.

could-it-be = هل يصلح { $digits } في { $cell }؟
others-make = عندئذ يجب أن تعطي بقية الخانات { $equation }.
that-would-be = وهذا يحتاج إلى { $ways }.
cage-would-be = عندئذ يكون القفص { $ways }.

not-a-factor = العدد { $target } ليس في جدول ضرب { $digits }.
lone-factor = العدد { $target } في جدول ضرب { $digit }. ولا نصل إليه هنا إلا بالرقم { $digit }.
reach-one = الرقم في { $cells } { own-end } { $equation }.
reach-in-line = لا يتكرر رقم في { $cells }، فالناتج { own-end } { $equation }.
reach = بالأرقام الباقية، ناتج { $cells } { own-end } { $equation }.
reach-sum = مجموع { $cells } { own-end } { $equation }.
bound-sum = إذن الرقم في { $cell } { own-other-end } { $equation }.
bound-product = { $end ->
    [most] لكن { $equation }، وهذا ما زال أصغر من { $target }.
   *[least] لكن { $equation }، وهذا أكبر من { $target }.
}
number-parity = العدد { $number } { own-parity }.
cell-parity = لا يصلح في { $cell } إلا { $digits }، فرقمها { own-parity }.
together-parity = إذن مجموع هذه الخانات { own-parity }.
even-plus-even = ليبقى المجموع زوجيًا، نضيف عددًا زوجيًا.
even-plus-odd = لننتقل من زوجي إلى فردي، نضيف عددًا فرديًا.
odd-plus-even = ليبقى المجموع فرديًا، نضيف عددًا زوجيًا.
odd-plus-odd = لننتقل من فردي إلى زوجي، نضيف عددًا فرديًا.
so-parity = إذن الرقم في { $cell } { own-parity }.

every-way-uses = كل الطرق تستخدم { $digits }.
must-use = لا بد للقفص من استخدام { $digits }.
only-in-cells = في هذا القفص، لا مكان { $count ->
    [one] للرقم
    [two] للرقمين
   *[other] للأرقام
} { $digits } إلا في { $cells }.
line-needs-from = في { own-line }، لا مكان للرقم { $digit } إلا في { $cells }.
cage-must-use = إذن لا بد أن يستخدم هذا القفص الرقم { $digit }.
used-once = يستخدم القفص الرقم { $digit } مرة واحدة فقط، في { own-line }. إذن لا يصلح { $digit } في { $cells }.
no-partner = فلا يبقى شريك للرقم { $digits } في { $cell }.

could-it-be-in-cage = هل يصلح { $digit } في { $cell }، داخل القفص { $clue } عند { $head }؟
then-others-are = { $count ->
    [one] عندئذ نضع { $digits } في { $cells }، لنحصل على { $way }.
   *[other] عندئذ نضع { $digits } في { $cells } بترتيب ما، لنحصل على { $way }.
}
or-others-are = { $count ->
    [one] أو نضع { $digits } في { $cells }، لنحصل على { $way }.
   *[other] أو نضع { $digits } في { $cells } بترتيب ما، لنحصل على { $way }.
}
only-order = للطريقة { $way } ترتيب واحد فقط: { $digits } في { $cells }.
shuts-out-cell = هذا يستبعد { $digits } من الخانة { $cell }، فلا يبقى لها أي رقم.
would-take = هذا يستبعد { $digits } من { $cells }.
no-longer-fits = لكن لم يبق لذلك مكان.
shuts-out-cage-again = فلا تبقى طريقة لملء القفص { $clue } عند { $head }.

lines-need = نحتاج إلى { $digit } مرة واحدة في كل من { own-lines }.
line-has-it-in = في { own-line }، لا بد أن يكون { $digit } في { $cells }.
so-has-digit = إذن فيه { $digit } في { $cells }.
cage-has-factor-in = لا يصل القفص { $clue } عند { $head } إلى هدفه دون { $digit } في { $cells }.
all-counted = { $count ->
    [two] هكذا ظهر الرقم مرتين ولا نحتاج إلى ثالثة، فاشطب { $digit } من { $cells }.
   *[other] هكذا ظهر الرقم بعدد المرات المطلوب، وهو { $total }، فاشطب { $digit } من { $cells }.
}

line-total = { $measure ->
    [sum] مجموع { own-line } هو { $equation }.
   *[product] ناتج ضرب أرقام { own-line } هو { $equation }.
}
lines-total = { $measure ->
    [sum] مجموع { own-lines } هو { $equation }.
   *[product] ناتج ضرب أرقام { own-lines } هو { $equation }.
}
cages-inside = { $count ->
    [one] يقع القفص { $clues } بأكمله في هذا الجزء من الشبكة.
    [two] يقع القفصان { $clues } بأكملهما في هذا الجزء من الشبكة.
   *[other] تقع الأقفاص { $clues } بأكملها في هذا الجزء من الشبكة.
}
part-whole = خانات القفص { $clue } عند { $head } تعطي معًا { $equation }.
part-remainder = ما زال القفص { $clue } عند { $head } يحتاج إلى { $equation }.
part-written = { $count ->
    [one] في إحدى الخانات الرقم { $equation }.
    [two] الخانتان المملوءتان تعطيان { $equation }.
   *[other] الخانات المملوءة تعطي { $equation }.
}
part-written-elsewhere = { $count ->
    [one] وفي خانة أخرى الرقم { $equation }.
    [two] الخانتان المملوءتان الأخريان تعطيان { $equation }.
   *[other] الخانات المملوءة الأخرى تعطي { $equation }.
}
part-difference = { $parity ->
    [odd] في القفص { $clue } عند { $head } رقم فردي وآخر زوجي، فمجموعه فردي.
   *[even] في القفص { $clue } عند { $head } رقمان فرديان أو زوجيان، فمجموعه زوجي.
}
part-ways = ما زال القفص { $clue } عند { $head } يحتاج إلى { $ways }.
ways-parity = مجموع هذه الأرقام { own-parity }.
inside-parity = إذن مجموع ما في { $cells } { own-parity }.
together = الناتج الكلي هو { $equation }.
together-bound = المجموع الكلي { own-end } { $equation }.
rest-to-make = فيبقى { $number }، وهو عدد { own-parity }.
rest-exactly = { $count ->
    [one] إذن الرقم في { $cells } هو { $equation }.
   *[other] { $measure ->
        [sum] إذن مجموع { $cells } هو { $equation }.
       *[product] إذن ناتج ضرب { $cells } هو { $equation }.
    }
}
rest-parity = { $count ->
    [one] إذن الرقم في { $cells } { own-parity }.
   *[other] إذن مجموع { $cells } { own-parity }.
}
rest-bound = { $count ->
    [one] إذن الرقم في { $cells } { own-other-end } { $equation }.
   *[other] إذن مجموع { $cells } { own-other-end } { $equation }.
}
their-totals = { $measure ->
    [sum] مجاميع هذه الأرقام هي { $totals }.
   *[product] نواتج ضرب هذه الأرقام هي { $totals }.
}

