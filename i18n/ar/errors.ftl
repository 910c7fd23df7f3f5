### What went wrong, and where.

error-on-line = السطر { $line }: { $cause }
error-in-puzzle = اللغز { $number }: { $cause }
error-in-file = في { $file }: { $cause }

error-file-not-found = لا يوجد ملف أو مجلد بهذا الاسم.
error-file-denied = لا يملك Cagewise إذنًا باستخدام هذا الملف أو المجلد.
error-disk-full = القرص ممتلئ.
error-is-a-folder = هذا مجلد وليس ملفًا.
error-file-other = تعذّر استخدام الملف ({ $detail }).
error-puzzle-too-long = يجب ألا يزيد نص اللغز الواحد على 1 ميغابايت.
error-file-too-long = يجب ألا يزيد الملف على 1 غيغابايت.

error-no-puzzle = لا يوجد لغز هنا. يقرأ Cagewise رموز الألغاز، ومعرّفات ألعاب Keen، وصيغة JSON، والأقفاص المكتوبة مثل "{ "\u2068" }6+ A1 B1{ "\u2069" }".
error-json-syntax = في نص JSON خطأ عند الحرف { $column }.
error-json-unfinished = نص JSON غير مكتمل. ينقصه قوس أو علامة اقتباس.
error-missing = ينقص اللغز الحقل "{ $field }".
error-missing-in-cage = القفص { $cage } ينقصه الحقل "{ $field }".
own-expected = { $field ->
    [size] عددًا صحيحًا
    [target] عددًا صحيحًا
    [digits] قائمة أعداد صحيحة
    [op] إشارة بين علامتي اقتباس
    [entries] خانات مع أرقامها
    [notes] خانات مع قوائم أرقام
   *[other] قائمة
}
error-misshapen = يجب أن يكون الحقل "{ $field }" { own-expected }.
error-misshapen-in-cage = في القفص { $cage }، يجب أن يكون الحقل "{ $field }" { own-expected }.
error-digit-count = شبكة حجمها { $size } تحتاج إلى العدد نفسه من الأرقام، لكن في القائمة { $digits }.
error-not-a-cell = النص "{ $text }" ليس اسم خانة. أسماء الخانات من A1 إلى I9.
error-not-a-sign = النص "{ $text }" ليس إشارة تصلح لقفص.
error-not-a-technique = النص "{ $text }" ليس اسم أسلوب.
error-not-a-digit = تحتوي الخانة { $cell } على "{ $text }"، وهو ليس من أرقام هذا اللغز.
error-cell-twice = الخانة { $cell } مذكورة مرتين في قفص واحد.
error-keen-walls = الجدران في معرّف لعبة Keen هذا لا تناسب حجم الشبكة. ربما ينقصه جزء.
error-keen-clues = يحتاج معرّف لعبة Keen هذا إلى دليل واحد لكل قفص. الأقفاص: { $cages }. الأدلة: { $clues }.
error-code-mistyped = في رمز اللغز خطأ. راجعه حرفًا حرفًا.
error-code-newer = رمز هذا اللغز من إصدار أحدث. حدّث Cagewise لتفتحه.
error-bad-clue = يحتاج هذا القفص إلى دليل واحد، مثل { "\u2068" }6+{ "\u2069" }.
error-unlabelled-digits = إذا كانت هذه أرقام اللغز، فابدأ السطر بكلمة { "\u2066" }digits:{ "\u2069" }. وإلا فابدأه بالعلامة #.
error-ambiguous-dash = ليس واضحًا هل هذا الهدف سالب. إن كان سالبًا فضع علامة الطرح ملاصقة للعدد. وإلا فاحذف الشرطة.
error-no-clue = القفص { $label } ليس له دليل.
error-two-clues = القفص { $label } له دليلان.
error-unknown-cage = يوجد دليل للقفص { $label }، لكن هذا الحرف ليس في الشبكة.
error-ragged-grid = طول هذا الصف { $width }، لكن طول الصفوف الأخرى { $expected }.
error-grid-height = يجب أن تكون الشبكة مربعة، لكن عرضها { $width } وارتفاعها { $rows }.

error-size = يجب أن يكون الحجم من { $least } إلى { $most }، وليس { $size }.
error-digit-range = يجب أن تكون الأرقام من { $least } إلى { $most }، وليس { $digit }.
error-digit-twice = الرقم { $digit } مذكور مرتين.
error-empty-cage = القفص { $cage } ليس فيه خانات.
error-outside = الخانة { $cell } خارج الشبكة.
error-in-two-cages = الخانة { $cell } موجودة في قفصين.
error-in-no-cage = الخانة { $cell } ليست في أي قفص.
error-in-pieces = القفص عند { $head } غير متصل: الخانة { $cell } لا تلامسه.
error-no-sign = القفص عند { $head } فيه أكثر من خانة، فهو يحتاج إلى إشارة.
error-huge-target = هدف القفص عند { $head } كبير جدًا. يجب ألا يزيد على 15 رقمًا.

error-no-solution = ليس لهذا اللغز حل. تأكد من نسخ كل دليل نسخًا صحيحًا.
error-impossible-cage = ليس لهذا اللغز حل: لا توجد أرقام تعطي هدف القفص { $clue } عند { $head }.
error-several-solutions = لهذا اللغز أكثر من حل، فلا يمكن حله بالاستنتاج. مثلًا، يختلف حلّان منها في { $cells }.
error-search-budget = فحص هذا اللغز يحتاج إلى عمل كثير جدًا، لذلك توقف Cagewise.
error-explain-budget = شرح هذا اللغز يحتاج إلى تخمين كثير جدًا، لذلك توقف Cagewise.
error-not-keen = لا يصلح معرّف لعبة Keen لهذا اللغز. فهو يحتاج إلى أرقام متتالية تبدأ من 1، وإشارات ظاهرة، وخانتين فقط في كل قفص طرح أو قسمة.

refusal-unmet = لم يستطع Cagewise إنشاء لغز كهذا.
refusal-nearest = لم يستطع Cagewise إنشاء لغز كهذا. أقرب ما يمكنه إنشاؤه: { $nearest }
refusal-too-few = لم يستطع Cagewise إنشاء هذا العدد من الألغاز المختلفة من هذا النوع. وجد { $found } فقط. لا تطلب أكثر من ذلك، أو اختر حجمًا أكبر.
refusal-too-many = أكبر عدد يمكن طلبه من الألغاز هو { $most }.
refusal-no-ops = اختر عملية واحدة على الأقل.
refusal-max-cage = يجب أن يكون عدد خانات أكبر قفص من 2 إلى { $most }.
refusal-focus-level = الأسلوب "{ $focus }" من المستوى "{ $level }". اختر هذا المستوى، أو لا تحدد مستوى.
refusal-focus-op = يحتاج الأسلوب "{ $focus }" إلى أقفاص إشارتها { $sign }. أضف هذه العملية.
refusal-what-if = لا تحتاج الألغاز الجديدة أبدًا إلى أسلوب "ماذا لو؟". الأقرب إليه مستوى "خبير".
refusal-table-range = جداول الضرب من 2 إلى { $most }، وجدول { $table } ليس منها.
refusal-tables-ops = تحتاج جداول الضرب إلى الضرب أو القسمة. أضف إحدى العمليتين.
refusal-too-many-tables = هذه الشبكة لا تتسع لكل هذه الجداول. اختر جداول أقل أو حجمًا أكبر.
refusal-table-digit = يحتاج جدول ضرب { $table } إلى وجود { $table } بين الأرقام. أضفه، أو دع Cagewise يختار الأرقام.

request-signs = بإشارات { $signs }
request-max-cage = { $count ->
    [zero] أقفاص حتى { $count } خانة
    [one] أقفاص من خانة واحدة
    [two] أقفاص حتى خانتين
    [few] أقفاص حتى { $count } خانات
    [many] أقفاص حتى { $count } خانة
   *[other] أقفاص حتى { $count } خانة
}
request-max-target = أهداف حتى { $most }
request-tables = جداول الضرب: { $tables }
request-hidden = إشارات مخفية
digits-in-use = الأرقام { $digits }
making-progress = إنشاء الألغاز: { $made } من { $count }

error-no-display = لم يستطع Cagewise فتح نافذته. أوامره تعمل دون نافذة: جرّب "{ "\u2068" }cagewise --help{ "\u2069" }".

error-damaged = الملف تالف عند السطر { $line } ({ $detail }).
error-newer = الملف من إصدار أحدث. حدّث Cagewise لتفتحه.
error-other-format = ليس هذا نوع ملف Cagewise المطلوب هنا.
error-document-too-long = يجب ألا يزيد ملف كهذا على { $most } ميغابايت.
trouble-failed = لم يستطع Cagewise استخدام { $file }. { $cause } يمكنك المتابعة، لكن عملك قد لا يُحفظ.
trouble-kept-aside = { "\u200F" }{ $cause } حُفظ الملف دون تغيير باسم { $file }
