### Hints, and the questions that come before a step is shown.

look-at-freebie = انظر إلى الخانة { $cell }.
look-at-square = انظر إلى الخانة { $cell }، وإلى صفها وعمودها.
look-at-lines = انظر إلى { own-lines }.
look-at-cage-and-line = انظر إلى القفص { $clue } عند { $head }، وإلى { own-line }.
look-at-neighbours = انظر إلى القفص { $clue } عند { $head }، وإلى الخانات التي في صفوفه وأعمدته.
hint-leads-to = سيساعدك هذا في { $cells }.
hint-notes-help = ملاحظاتك في { $cells } صحيحة، وهي تفيدك هنا.

ask-freebie = تشكّل الخانة { $cell } وحدها قفصًا. أي رقم يعطي هدفه؟
ask-missing = ما الرقم الناقص في { own-line }؟
ask-left = استبعد كل رقم يمكنك استبعاده. أي رقم يبقى للخانة { $cell }؟
ask-only-place = أي رقم يصلح في { $cell }، ولا مكان آخر له في { own-line }؟
ask-parity = فكّر في بقية خانات القفص. هل الرقم في { $cell } فردي أم زوجي؟
ask-claim = أي رقم لا بد أن يستخدمه القفص { $clue } عند { $head } في { own-line }؟
ask-needs = أي رقم لا مكان له في { own-line } إلا في القفص { $clue } عند { $head }؟
ask-set = ما الأرقام التي لا بد أن تتقاسمها { $cells }؟
ask-count = أي رقم تحجزه { $cells } في تلك الصفوف أو الأعمدة؟
ask-two-cages = أي رقم إذا وضعناه في { $cell } لم يبق لأحد جيرانها شيء؟
ask-what-if = جرّب كل رقم في { $cell }. أيها يوصلنا إلى طريق مسدود؟
ask-finish = أي رقم نضعه في { $cell } ليكتمل القفص؟
ask-fits = جرّب طرق ملء القفص. أي رقم لا بد أن نضعه في { $cell }؟
ask-options = جرّب طرق ملء القفص. أي الأرقام ما زالت تصلح في { $cell }؟
ask-cage-filling = أي الأرقام في { $cells } تعطي الهدف؟ اختر رقمًا لكل خانة. انتبه للصفوف والأعمدة.
ask-reach = { $end ->
    [most] ما أكبر ناتج يمكن أن تعطيه { $cells }؟
   *[least] ما أصغر ناتج يمكن أن تعطيه { $cells }؟
}
ask-rest = { $count ->
    [one] احسب ناتج بقية الخانات معًا. كم يبقى للخانة { $cells }؟
   *[other] { $measure ->
        [sum] احسب مجموع بقية الخانات. كم يجب أن يكون مجموع { $cells }؟
       *[product] احسب ناتج ضرب بقية الخانات. كم يجب أن يكون ناتج ضرب { $cells }؟
    }
}
ask-rest-parity = { $count ->
    [one] فكّر: أي الأجزاء الأخرى فردي؟ هل الرقم في { $cells } فردي أم زوجي؟
   *[other] فكّر: أي الأجزاء الأخرى فردي؟ هل مجموع { $cells } فردي أم زوجي؟
}
ask-rest-bound = { $end ->
    [most] اجعل أرقام بقية الخانات أصغر ما يمكن. كم يبقى لنضعه في { $cells }؟
   *[least] اجعل أرقام بقية الخانات أكبر ما يمكن. كم يبقى لنضعه في { $cells }؟
}

reply-right = نعم، أحسنت!
reply-wrong = ليس تمامًا. انظر مرة أخرى.
reply-too-big = هذا أكبر من المطلوب. احسب مرة أخرى.
reply-too-small = هذا أصغر من المطلوب. احسب مرة أخرى.
reply-more = جيد حتى الآن. يوجد رقم آخر أيضًا.
reply-check-digits = ليس تمامًا. راجع { $digits } مرة أخرى.
reply-no-fit = هذه الأرقام تعطي { $target }، لكنها لا تصلح في هذه الخانات. راجع الصفوف والأعمدة.

mistake-look = أولًا، انظر مرة أخرى إلى رقمك في { $cell }.
mistake-check = يجب أن يناسب الرقم صفه وعموده وقفصه.
mistake-repeat = لا يظهر الرقم في الصف أو العمود إلا مرة واحدة.
mistake-sign = { $used ->
    [add] يبدو أنك جمعت، لأن { $equation }. لكن إشارة هذا القفص هي { $sign }.
    [subtract] يبدو أنك طرحت، لأن { $equation }. لكن إشارة هذا القفص هي { $sign }.
   *[multiply] يبدو أنك ضربت، لأن { $equation }. لكن إشارة هذا القفص هي { $sign }.
}
mistake-not-both = إذن لا يمكن أن يبقى { $digit } في { $cell } وفي { $other } معًا. غير أحدهما.
mistake-target-met = هذه الأرقام تعطي { $target }، أحسنت.
mistake-not-here = لكن لا يصلح { $digit } في { $cell }. هيا نعرف السبب.
mistake-check-lines = لكن يجب أن تناسب صفوفها وأعمدتها أيضًا.
mistake-ask-twin = أي خانة أخرى في صف { $cell } أو عمودها فيها { $digit }؟
mistake-ask-reason = هل عندك سبب لوضع { $digit } في { $cell }، أم كان تخمينًا؟
mistake-twin = الرقم { $digit } موجود أيضًا في { $other }، وهي في صف { $cell } أو عمودها.
mistake-so-not = إذن لا يمكن أن يبقى { $digit } في { $cell }.
mistake-too-early = لا يمكننا معرفة رقم { $cell } بعد. امسح { $digit }، وعد إلى هذه الخانة لاحقًا.

mistake-look-cage = أولًا، انظر مرة أخرى إلى أرقامك في القفص { $clue } عند { $head }.
mistake-you-have = كتبت هنا { $digits }.
mistake-result = نحصل على { $equation }، لكن هذا القفص يجب أن يعطي { $target }.
mistake-sign-result = { $used ->
    [add] بالجمع نحصل على { $equation }.
    [subtract] بالطرح نحصل على { $equation }.
    [multiply] بالضرب نحصل على { $equation }.
   *[divide] بالقسمة نحصل على { $equation }.
}
mistake-not-whole = ناتج { $expression } ليس عددًا صحيحًا.
mistake-zero-divisor = لا يوجد ناتج للعملية { $expression }، لأننا لا نقسم على صفر.
mistake-out-of-range = ناتج { $expression } عدد طويل جدًا.
mistake-must-make = لكن هذا القفص يجب أن يعطي { $target }.
mistake-no-sign = لكن هذا القفص يجب أن يعطي { $target }، ولا توجد إشارة تحقق ذلك.
mistake-ask-change = أي رقم ستغير؟ اختر خانته.
mistake-keep = يمكنك أن تترك ما كتبته في { $cells }.
mistake-not-together = إذن لا يمكن أن تبقى الأرقام { $digits } معًا في هذا القفص. اختر رقمًا لتغيره.
