### Lessons and the projector view.

lesson-rules-title = اكتشف القواعد
lesson-untitled = درسي
lesson-numbered = { "\u200F" }{ $number }. { $title }
lesson-done = مكتمل
lesson-teach = قدّم الدرس { "\u2068" }(F5){ "\u2069" }
lesson-alone = تعلّم وحدك
lesson-continue = تابع وحدك
lesson-plan = اطبع الخطة
lesson-new = أنشئ درسًا من لغزي
lesson-open = افتح درسًا…
lesson-edit = عدّل
lesson-edited = تم
lesson-export = احفظ في ملف
lesson-choose-stops = انقر الخانات التي يتوقف عندها الدرس. إن لم تختر شيئًا، توقف عند كل خطوة.
lesson-stop = أضف وقفة
lesson-stop-note = ملاحظة تظهر هنا
lesson-part-count = يجب أن يكون عدد أجزاء الدرس من 1 إلى { $most }.
lesson-in-part = الجزء { $number }: { $cause }

notes-aim = هدف الدرس
notes-needs = المهارات الحسابية اللازمة
notes-ask = أسئلة للنقاش
notes-slips = أخطاء شائعة
notes-how = سير الدرس
notes-own = ملاحظات
notes-minutes = { $count ->
    [zero] { "\u200F" }{ $count } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { "\u200F" }{ $count } دقائق
    [many] { "\u200F" }{ $count } دقيقة
   *[other] { "\u200F" }{ $count } دقيقة
}
lesson-how = اضغط F5، ثم Page Down أو مفتاح المسافة لكل شريحة. أمهل التلاميذ قبل كل إجابة. إذا خطرت لتلميذ فكرة، فانقر الخانة ثم الرقم. ينهي مفتاح Esc الدرس.

phase-discover-lines = ما القاعدة الأولى؟
brief-discover-lines = هذا اللغز محلول. انظروا إلى كل صف وكل عمود. ماذا تلاحظون؟
phase-discover-cages = ما فائدة الأعداد الصغيرة؟
brief-discover-cages = الحدود العريضة تكوّن أقفاصًا. انظروا إلى أرقام القفص، وإلى العدد الصغير في زاويته.
phase-discover-repeats = هل هذا مسموح؟
brief-discover-repeats = في أحد الأقفاص رقم مكرر. هل يخالف هذا قاعدة اكتشفناها؟
phase-struggle = جرّب أولًا
brief-struggle = لن يخبرك أحد بطريقة الحل الآن. ما الخطوة التالية التي يمكنك اكتشافها؟ اشرح السبب لزميلك.
phase-i-do = أنا أحل
brief-i-do = تابعوا كيف أفكّر. هل يوافق هذا فكرتكم؟
phase-we-do = نحل معًا
brief-we-do = هيا نحل هذا اللغز معًا. فكّروا قبل كل إجابة.
phase-you-do = أنت تحل
brief-you-do = جاء دورك. حل هذا اللغز، وليكن عندك سبب لكل رقم.
phase-check = من أتقنها؟
brief-check = سؤال أخير. فكّر فيه وحدك، واكتب إجابتك.

lesson-welcome = اليوم نبدأ باللغز، ثم تأتي الفكرة. لا تخمّنوا، بل ابحثوا عن الأسباب.
lesson-place = الجزء { $number } من { $count }
lesson-look = انظر
lesson-ask = ما رأيك؟
lesson-reveal = أظهر الإجابة
lesson-rule = القاعدة
lesson-solved = حللناه!
lesson-end = تذكّر
lesson-skip = تخطَّ السهل
lesson-play = حل على الشاشة
lesson-leave = أغلق

call-ask = يظن أحدنا أن الرقم في { $cell } هو…
call-heading = هل نضع { $digit } في { $cell }؟
call-right = نعم، نضع { $digit } في { $cell }. هيا نعرف السبب.
call-wrong = لا، لا يصلح { $digit } في { $cell }. هيا نعرف السبب.
call-look-back = لا، لا يصلح { $digit } في { $cell }. هيا نعد إلى الخطوة التي تبين السبب.
call-cage-holds = عندها يكون في هذا القفص { $digits }.
call-cannot-tell = لا نعرف بعد. علينا أن نكتشف المزيد قبل أن نعرف رقم { $cell }.
