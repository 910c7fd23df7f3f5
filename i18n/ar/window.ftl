### The window.

window-title = Cagewise

nav-play = العب
nav-explain = اشرح
nav-make = لغز جديد
nav-worksheet = ورقة عمل
nav-open = افتح

play-notes = ملاحظات
play-erase = امسح
play-undo = تراجع
play-redo = أعد
play-explain = اشرح من هنا
play-new = لغز جديد:
play-more = المزيد…
play-back = العودة إلى لغزي السابق
play-show-rules = أظهر القواعد
play-hide-rules = أخفِ القواعد
play-rules = القواعد
play-repeat = يوجد رقم مكرر في صف أو عمود.
play-missed = أرقام القفص { $clue } عند { $head } لا تعطي هدفه.
play-solved = أحسنت، حللت اللغز!
play-solved-detail = كل الصفوف والأعمدة والأقفاص صحيحة.
play-another = لغز آخر
play-code = الرمز: { $code }

explain-step = الخطوة { $number } من { $count }
explain-back = السابقة
explain-next = التالية
explain-first = الأولى
explain-last = الأخيرة
explain-from-start = من الشبكة الفارغة
explain-from-here = من أرقامي
explain-trial = مجرد تجربة
explain-left-out = { $count ->
    [one] رقمك في { $cells } غير صحيح، لذلك نبدأ من دونه.
    [two] رقماك في { $cells } غير صحيحين، لذلك نبدأ من دونهما.
   *[other] أرقامك في { $cells } غير صحيحة، لذلك نبدأ من دونها.
}
explain-done = اكتملت الشبكة. لم يبق شيء نشرحه.
explain-thinking = أفكّر…
explain-pick = اختر خانة لتسأل عنها.
explain-why = لماذا نضع { $digit } في { $cell }؟
explain-why-not = لماذا لا نضع { $digit } في { $cell }؟
explain-ask-not = لماذا لا نضع…
explain-whole = اللغز كله
explain-already = الخانة { $cell } مملوءة من قبل.
explain-seen = الرقم { $digit } موجود في صف الخانة أو عمودها، عند { $other }. إذن لا يصلح { $digit } في { $cell }.
explain-so-not = إذن لا يصلح { $digit } في { $cell }.

options-preset = تعلّم التلاميذ
options-own = أختار بنفسي
preset-adding-to-10 = الجمع حتى 10
preset-adding-to-20 = الجمع حتى 20
preset-add-and-subtract = الجمع والطرح
preset-times-tables = جداول الضرب
preset-multiply-and-divide = الضرب والقسمة
preset-all-four = العمليات الأربع
preset-negative-numbers = الأعداد السالبة
options-size = الحجم
options-level = المستوى
options-ops = العمليات
options-hide-ops = أخفِ الإشارات
options-max-cage = أكبر قفص
options-focus = الأسلوب المراد تعليمه
options-no-focus = أي أسلوب
options-tables = جداول الضرب
options-digits = الأرقام
digits-usual = المعتادة
digits-from-zero = من 0
digits-evens = الزوجية
digits-primes = الأولية
digits-negatives = السالبة
options-own-digits = أو اكتب أرقامك، مثل { "\u2068" }1 2 4 8{ "\u2069" }
options-bad-digits = اكتب أعدادًا صحيحة بينها مسافات.
options-more = خيارات أكثر
options-fewer = خيارات أقل
options-use-nearest = أنشئ هذا البديل
options-use-found = أنشئ { $found } فقط

make-play = العب هذا اللغز
make-again = لغز آخر
make-daily = لغز اليوم
make-working = جارٍ إنشاء لغز…
cancel = إلغاء
cancelled = تم الإيقاف.
try-again = حاول مجددًا

sheet-source-current = اللغز الحالي
sheet-source-new = ألغاز جديدة
sheet-count = العدد
sheet-bad-count = اكتب عدد الألغاز التي تريدها، من 1 إلى { $most }.
sheet-title-label = العنوان
sheet-per-page = في الصفحة
sheet-per-page-auto = تلقائي
sheet-paper = الورق
paper-a4 = A4
paper-letter = Letter
sheet-include = أضف
sheet-with-rules = القواعد
sheet-with-codes = الرموز
sheet-with-key = الإجابات
sheet-page = الصفحة { $number } من { $count }
sheet-save = احفظ PDF
sheet-save-as = احفظ باسم…
sheet-saving = جارٍ الحفظ…
sheet-view = افتح للطباعة
sheet-no-viewer = تعذّر تشغيل عارض PDF. تجد الملف في { $file }

open-heading = افتح لغزًا
open-help = اكتب أو الصق رمز لغز، أو معرّف لعبة Keen، أو نص JSON، أو قفصًا في كل سطر مثل "{ "\u2068" }6+ A1 B1{ "\u2069" }". يمكنك أيضًا كتابة مسار ملف، أو سحب الملف إلى هذه النافذة.
open-placeholder = الصق هنا
open-go = افتح اللغز
open-paste = الصق
open-file = اختر ملفًا…
open-checking = جارٍ فحص اللغز…
open-several = يوجد هنا أكثر من لغز. اختر واحدًا:
open-only-first = تظهر الألغاز الأولى فقط، وعددها { $count }.
