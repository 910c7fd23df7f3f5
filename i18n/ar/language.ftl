### Modern Standard Arabic. This translation is model-translated.
###
### Glossary:
###   cage قفص
###   square خانة
###   row صف
###   column عمود
###   line صف أو عمود
###   grid شبكة
###   target الهدف
###   clue دليل
###   sign إشارة
###   notes الملاحظات
###   digit رقم
###   number عدد
###   odd فردي
###   even زوجي
###   total مجموع
###   product ناتج الضرب
###   combination طريقة
###   technique أسلوب
###   cross out اشطب
###   puzzle لغز
###   hint تلميح
###   step خطوة
###   level مستوى
###   lesson درس
###   worksheet ورقة عمل
###
### A message begins with an Arabic word, or else with U+200F. Literal text that must
### run left to right, such as an option or a clue, stands between U+2068 and U+2069.
### The values that the program reads (font, signs, numerals, column-*, words-*) take no
### marks. Digits that must stay western, as in UTF-8, stand in a string literal.

language-name = العربية
language-in-english = Arabic
font = Cagewise Sans

sign-times = ×
sign-divided-by = ÷
numerals = { $region ->
    [BH] arabic
    [DJ] arabic
    [EG] arabic
    [ER] arabic
    [IL] arabic
    [IQ] arabic
    [JO] arabic
    [KM] arabic
    [KW] arabic
    [LB] arabic
    [MR] arabic
    [OM] arabic
    [PS] arabic
    [QA] arabic
    [SA] arabic
    [SD] arabic
    [SO] arabic
    [SS] arabic
    [SY] arabic
    [TD] arabic
    [YE] arabic
   *[other] western
}

list-and-more = { $first } و{ $next }
list-and = { $first } و{ $next }
list-or-more = { $first } أو { $next }
list-or = { $first } أو { $next }
two-sentences = { $first } { $next }

level-starter = مبتدئ
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-expert = خبير

size = { "\u200F" }{ $size } { "\u00D7" } { $size }

column-name =
    الاسم, الإسم, اسم, الاسم الكامل, الاسم الثلاثي, الاسم الرباعي, الاسم واللقب, اسم الطالب, اسم الطالبة,
    اسم التلميذ, اسم التلميذة, الطالب, الطالبة, التلميذ, التلميذة, الأسماء, أسماء الطلاب, الطلاب,
    التلاميذ, الاسم والنسب
column-first-name = الاسم الأول, الاسم الاول, الاسم الشخصي
column-last-name = اسم العائلة, العائلة, اللقب, الاسم العائلي, الاسم الأخير, الكنية, النسب, الشهرة
column-level = المستوى, مستوى, الصعوبة
column-language = اللغة, لغة, اللغة الأم, اللغة الأولى
column-size = الحجم, الشبكة, حجم الشبكة
column-ops = العمليات, العمليات الحسابية, الإشارات
column-help = المساعدة, مساعدة, الدعم
column-large = خط كبير, طباعة مكبرة, تكبير
words-yes = نعم, صح, صحيح, x, 1, ١
words-no = لا, كلا, خطأ, بدون, لا يوجد, 0, ٠
paper-help-none = بلا مساعدة
paper-help-digits = الأرقام الأولى
paper-help-start = ابدأ من هنا
paper-help-combinations = الطرق الممكنة
paper-help-tables = خط الأعداد والجداول

words-heading-bare-name = الاسم, الإسم, اسم
words-heading-second-last-name = اسم العائلة الثاني
words-heading-preferred-name = الاسم المفضل
words-heading-preferred-last-name = اللقب المفضل
words-heading-identifier =
    رقم الطالب, رقم التلميذ, رقم الهوية, السجل المدني, الرقم الوطني, الرقم القومي, رقم مسار,
    تاريخ الميلاد, تاريخ الازدياد, البريد الإلكتروني, اسم المستخدم
words-heading-person-type = الدور, الصفة
words-heading-active = نشط
words-heading-status = الحالة, حالة القيد
words-and = و
words-heading-leaving-date = تاريخ المغادرة, تاريخ الانسحاب, تاريخ النقل, تاريخ ترك المدرسة
words-heading-other =
    م, ت, الرقم, رقم, الصف, الفصل, الشعبة, القسم, المجموعة, المدرسة, اسم المدرسة, الجنس, النوع, العمر,
    الجنسية, مكان الميلاد, العنوان, الهاتف, الجوال, ملاحظات, الدرجة, التاريخ
words-heading-filler = رباعي, كاملا, بالعربية
words-child = الطالب, الطالبة, طالب, طالبة, التلميذ, التلميذة, تلميذ, تلميذة, الطلاب, التلاميذ
words-member = عضو, مشارك
words-staff = المعلم, المعلمة, معلم, معلمة, المعلمون, الأستاذ, الأستاذة, المدير, مالك
words-family = ولي الأمر, ولي أمر, أولياء الأمور, الأب, الأم, الوالد, الوالدة, صلة القرابة
words-inactive = منقول, منقولة, منسحب, منسحبة, غير نشط
words-honorifics = الأستاذ, الأستاذة, أستاذ, أستاذة, المعلمة
words-titles =
    الصف, الفصل, الشعبة, مدرسة, المدرسة, وزارة, كشف, قائمة, المجموع, الإجمالي, المتوسط, المجموعة, عدد,
    الدراسي, الطباعة, التوقيع, توقيع
words-labels = البنين, البنات, بنين, بنات, ذكور, إناث, صفحة, التاريخ
words-placeholders = غير معروف
words-notes = حساسية, صعوبات, توحد
words-also-names = طالب, مالك, معلم, بنين
