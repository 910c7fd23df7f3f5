### Profiles, progress, settings and the list of keys.

profile-guest = ضيف
profile-who = من يلعب؟
profile-name = الاسم الأول أو اسم مستعار
profile-add = أضف
profile-export = صدّر
profile-import = استورد…
profile-delete = احذف…
profile-delete-yes = احذف نهائيًا

progress-mine = تقدمي
progress-class = الفصل
progress-none = العب لغزًا، وسترى هنا ما تستطيع فعله وحدك.
progress-practise = تدرّب الآن على: { $technique }
progress-practise-this = تدرّب

standing-needs-help = يحتاج إلى مساعدة
standing-learning = يتعلّم
standing-secure = متمكّن

outcome-alone = دون مساعدة: { $count }
outcome-where = بعد تحديد المكان: { $count }
outcome-idea = بعد ذكر الفكرة: { $count }
outcome-question = بعد سؤال: { $count }
outcome-answer = بعد عرض الإجابة: { $count }
outcome-slipped = الأخطاء: { $count }

class-none = ليس لأي تلميذ ملف شخصي بعد. أضف الأسماء في "تقدمي"، أو اقرأ مجلد ملفات شخصية مصدّرة.
class-needs = الدرس اللازم
class-needs-lesson = سيفيد درس "{ $technique }" { $names }.
class-cell = { "\u200F" }{ $standing }: { $alone } من { $total } دون مساعدة
class-folder = مجلد ملفات شخصية مصدّرة
class-read = اقرأ
class-browse = اختر…
class-save = احفظ الجدول بصيغة CSV
class-too-many = يجب ألا يزيد عدد الملفات الشخصية في المجلد على { $most }.

setting-on = تشغيل
setting-off = إيقاف
setting-theme = الألوان
theme-light = فاتحة
theme-dark = داكنة
theme-contrast = تباين عالٍ
setting-zoom = حجم النص
setting-percent = { "\u200F" }{ $number }%
setting-marking = تمييز الأخطاء
marking-off = أبدًا
marking-rules = مخالفة القواعد فقط
marking-solution = بالمقارنة مع الحل
setting-few-words = تلميحات بكلمات قليلة
setting-clock = أظهر الساعة
setting-clears-notes = يمسح الرقم الملاحظات التي يستبعدها
setting-marks-notes = ميّز الملاحظات المستحيلة

key-arrows = تتنقل بالأسهم في الشبكة. وفي الشرح أو الدرس تقلب بها الصفحة، ومع Shift تختار خانة.
key-focus = انتقل إلى الزر التالي أو السابق
key-scroll = التمرير إلى الأسفل أو الأعلى
key-press = اضغط الزر
key-digit = اكتب رقمًا
key-note = اكتب ملاحظة
key-hint-here = تلميح للخانة المختارة
key-project = اعرض الدرس المختار، أو اللغز الحالي، بملء الشاشة
key-blank = احجب الشاشة
key-help = اضغط { "\u2068" }?{ "\u2069" } لعرض قائمة المفاتيح.

setting-second = لغة ثانية تحت الأولى
setting-times = إشارة الضرب
setting-divided-by = إشارة القسمة
setting-numerals = شكل الأرقام
setting-address = عنوان نسخة الويب من Cagewise في مدرستك
setting-address-help = إذا كتبت عنوانًا، حملت أوراق العمل والدروس رمز QR يفتح لغزها. لا يحتوي الرمز على أي اسم.
