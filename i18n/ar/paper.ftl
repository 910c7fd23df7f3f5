### The rules, and the words on a worksheet.

rule-lines = ضع { $digits } مرة واحدة في كل صف وكل عمود.
rule-lines-any = ضع كل رقم مرة واحدة في كل صف وكل عمود. في شبكة 4 × 4 نستخدم الأرقام من 1 إلى 4، ما لم يُذكر غير ذلك.
rule-cages = يجب أن تعطي أرقام كل قفص عريض الحدود هدفه، باستخدام إشارته. ترتيب الأرقام لا يهم.
rule-repeats = يجوز أن يتكرر رقم في القفص إذا كان في صف آخر وعمود آخر.
rule-sign = { $used ->
    [add] في القفص { $clue } نجمع، مثل { $equation }.
    [subtract] في القفص { $clue } نطرح الأصغر من الأكبر، مثل { $equation }.
    [multiply] في القفص { $clue } نضرب، مثل { $equation }.
   *[divide] في القفص { $clue } نقسم الأكبر على الأصغر، مثل { $equation }.
}

sheet-title = كالكودوكو
sheet-key = الإجابات: { $title }
sheet-name = الاسم
sheet-date = التاريخ
sheet-puzzle = اللغز { $number }
sheet-child-on-page = التلميذ في الصفحة { $page }

saved-as = حُفظ باسم { $file }
output-is-input = الملف { $file } من المدخلات أيضًا، وسيُكتب فوقه. اختر ملفًا آخر للحفظ.

print-no-puzzles = تحتاج ورقة العمل إلى لغز واحد على الأقل.
print-too-many = أكبر عدد من الألغاز في ورقة العمل هو { $most }.
print-cramped = ستكون الخانات أصغر من أن يُكتب فيها. لا تضع في الصفحة أكثر من { $count }.
print-long-title = يجب ألا يزيد عدد حروف العنوان على { $most }.
print-missing-glyphs = تتعذّر طباعة "{ $text }"، فليس في Cagewise خط لهذه الحروف: { $characters }
print-font = أحد خطوط البرنامج تالف. أعد تثبيت Cagewise.
print-no-layout = لا تتسع الصفحة حتى للغز واحد من هذه الألغاز. استغنِ عن الخط الكبير أو القواعد أو المساعدة.
print-too-many-worked = أكبر عدد من الحلول المفصّلة في ورقة العمل هو { $most }. اختر "الإجابات" بدلًا منها.
print-too-few = الألغاز لا تكفي. المطلوب: { $needed }. المتوفر: { $given }.
print-for-child = ورقة { $name }: { $cause }
print-bad-address = يجب أن يكون أول العنوان { "\u2068" }http://{ "\u2069" } أو { "\u2068" }https://{ "\u2069" }، وأن يخلو من المسافات، وألا يزيد على 120 حرفًا.
print-font-not-loaded = لم يُحمَّل الخط { $file }، فتتعذّر الطباعة والحفظ. تحقق من الاتصال وحاول مرة أخرى.
print-help-needs-puzzle = المساعدة "{ $help }" لا تناسب شبكة فارغة لصنع لغز.
print-option-conflict = لا يمكن استخدام { $option } مع { $other }. احذف أحدهما.

pack-blank-name = ليس في Cagewise خط للحروف { $characters } في الاسم "{ $name }". اكتب الاسم باليد في الصفحة { $page }.
pack-focus-unavailable = الأسلوب "{ $focus }" لا يناسب المستوى أو الحجم أو العمليات لدى { $names }. استُخدم الأقرب بدلًا منه: { $nearest }
pack-focus-ramp = تتدرّج الألغاز في المستوى، فلا تدرّب على "{ $focus }" إلا ألغاز المستوى "{ $level }".
pack-settings-ignored = هذه الألغاز محددة مسبقًا، فلا تتبع المستوى أو الحجم أو العمليات في قائمة الفصل لدى { $names }.
pack-unused-puzzles = لا تنقسم الألغاز بالتساوي. الباقي الذي لم يُطبع: { $count }.

task-because = الرقم في { $cell } هو ______، لأن
task-mistake = أحد الأرقام خطأ. ضع حوله دائرة، واشرح كيف عرفت.
task-mistake-answer = الرقم { $digit } في { $cell } خطأ. { $reason }
task-mistake-peer = تقع { $other } في صف { $cell } أو عمودها، فلا يمكن أن يكون فيهما الرقم نفسه.
task-make = اصنع لغزك. اكتب الأرقام بقلم الرصاص، وارسم الأقفاص، واكتب أهدافها. ثم امسح الأرقام وأعطِ اللغز لصديق.
task-make-answer = ستختلف الألغاز، وهذا مثال. تأكد أن الصديق لا يجد إلا حلًا واحدًا.
task-start = ابدأ عند الخط المتقطع. { $question }
task-ways = يصلح للقفص { $clue } عند { $head } أن يكون { $ways }

plan-how = دع التلاميذ يحاولون حل اللغز أدناه بضع دقائق. ثم حل المثال وأنت تفكّر بصوت مسموع، واطرح الأسئلة. يحل التلاميذ ورقة العمل وحدهم. واختم بالسؤال عن سبب وضع أحد الأرقام.
plan-example = مثال محلول
