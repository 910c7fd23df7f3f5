### The command line.

command-cagewise = ألغاز كالكودوكو للمدرسة. تُفتح النافذة إذا لم تكتب أمرًا.
command-solve = اطبع حل كل لغز.
command-explain = اشرح كل لغز خطوة بخطوة.
command-rate = حدّد صعوبة كل لغز.
command-convert = اكتب كل لغز بصيغة أخرى.
command-generate = أنشئ ألغازًا جديدة.
command-worksheet = أنشئ ورقة عمل بصيغة PDF من ألغاز جديدة أو من ألغازك.

help-help = اعرض هذه المساعدة.
help-version = اعرض رقم الإصدار.
help-file = لغز يُفتح في النافذة.
help-lang = اللغة، مثل en أو de أو ar. الافتراضي لغة النظام.
help-input = ملف، أو - للإدخال القياسي، أو رمز لغز، أو معرّف لعبة Keen.
help-json = اطبع سطر JSON واحدًا لكل لغز.
help-why = اعرض فقط الخطوات التي توصل إلى هذه الخانة، مثل B3.
help-not = مع { "\u2068" }--why{ "\u2069" }: اعرض الخطوات التي تستبعد هذا الرقم من الخانة.
help-to = الصيغة المطلوبة.
help-preset = خيارات تناسب ما تعلّمه التلاميذ. للخيارات الأخرى الأولوية عليها.
help-size = حجم الشبكة، من 3 إلى 9. الافتراضي 5.
help-level = صعوبة الألغاز. الافتراضي easy.
help-ops = العمليات، من بين { "\u2068" }'+-*/'{ "\u2069" }. الافتراضي العمليات الأربع.
help-focus = أسلوب تعلّمه الألغاز، وهو يحدد المستوى.
help-max-cage = أكبر عدد من الخانات في القفص، من 2 إلى 7. الافتراضي 4.
help-max-target = أكبر هدف مسموح به للقفص.
help-tables = جداول الضرب المطلوب التدرب عليها، مثل { "\u2068" }7,8{ "\u2069" }.
help-digits = الأرقام المستخدمة، مثل { "\u2068" }0,1,2,3{ "\u2069" }.
help-hide-ops = أخفِ الإشارات من الأدلة.
help-count = عدد الألغاز المختلفة المطلوبة.
help-seed = الخيارات نفسها مع البذرة نفسها تعطي الألغاز نفسها.
help-daily = لغز اليوم، لهذا اليوم أو لتاريخ مثل { "\u2068" }2027-03-01{ "\u2069" }.
help-output = ملف PDF الناتج.
help-title = عنوان ورقة العمل.
help-paper = مقاس الورق. الافتراضي حسب المنطقة.
help-per-page = عدد الألغاز في الصفحة.
help-answers = ما يأتي بعد الألغاز. الافتراضي key.
help-no-rules = لا تطبع القواعد.
help-no-codes = لا تطبع رموز الألغاز، كما في الاختبارات.

usage-usage = الاستخدام:
usage-commands = الأوامر
usage-options = الخيارات
usage-with-choices = { "\u200F" }{ $help } اختر { $choices }.
usage-see-help = أضف { "\u2068" }--help{ "\u2069" } لتعرف كيف يُستخدم الأمر.
usage-language = لا تتوفر اللغة "{ $tag }" في Cagewise. اللغات المتوفرة: { $known }.
usage-choices = يجب أن تكون قيمة { $option } هي { $choices }.
usage-value = القيمة "{ $value }" لا تصلح للخيار { $option }.
usage-missing = ينقص ما يلي: { $option }
usage-conflict = لا يمكن استخدام { $option } مع { $other }.
usage-unknown = لا مكان هنا لما كتبته: "{ $option }".

cli-rating = المستوى: { $level }، الدرجة: { $score }. أصعب أسلوب: { $hardest }.
