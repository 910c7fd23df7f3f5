### Entering a puzzle, finding a slip in it, and taking it out again.

edit-draw = ارسمه
edit-paste = الصق أو افتح
edit-share = شارك لغزي
edit-help = اسحب فوق الخانات لتكوّن قفصًا، ثم اكتب دليله، مثل { "\u2068" }12×{ "\u2069" }. وبلوحة المفاتيح، استخدم الأسهم مع الضغط على Shift.
edit-help-friend = اسحب فوق الخانات لتكوّن قفصًا، وسيُحسب هدفه تلقائيًا. اختر إشارة لتغيّره.
edit-copy = انقل لغزًا
edit-friend = لغز لصديق
edit-remove = احذف القفص
edit-clear = ابدأ من جديد
edit-squares-left = خانات بلا قفص: { $count }
edit-needs-clue = ما زال القفص عند { $head } يحتاج إلى دليله.
edit-one = له حل واحد فقط. المستوى: { $level }.
edit-fix = أصلحه في المحرر

clash-cage = { "\u200F" }{ $clue } عند { $head }
clash-cages = لا يمكن أن تصح هذه الأقفاص كلها معًا: { $cages }.
limit-sum = مجموع هذه الخانات { own-end } { $limit }.
limit-product = ناتج ضرب هذه الخانات { own-end } { $limit }.
limit-difference = الفرق بين رقمين في هذه الشبكة لا يزيد على { $limit }.
limit-quotient = ناتج قسمة رقم على آخر في هذه الشبكة لا يزيد على { $limit }.
limit-digit = يجب أن يكون هدف القفص ذي الخانة الواحدة أحد أرقام الشبكة.
limit-factor = الهدف في جدول ضرب { $limit }، وليس في هذا الجدول أي رقم من أرقام الشبكة.
repair-one = { "\u200F" }{ $new } بدل { $old } عند { $head }
repair-list = يكفي أحد هذه التعديلات ليكون للغز حل واحد فقط: { $repairs }.
repair-heading = هل تقصد…
several-shown = تعرض الخانات المحددة أرقام حلّين.

share-help = اللغز الحالي بصيغ أخرى. انسخ إحداها، أو احفظ صورة لعرضك التقديمي.
share-text = نص
share-json = صيغة JSON
share-keen = معرّف لعبة Keen
share-code = الرمز
share-copy = انسخ
share-copied = تم النسخ.
share-png = احفظ صورة PNG
share-svg = احفظ صورة SVG
picture-one-puzzle = تعرض الصورة لغزًا واحدًا، لكن في المدخلات أكثر من لغز.
picture-ending = يجب أن ينتهي اسم الصورة بالامتداد { "\u2068" }.png{ "\u2069" } أو { "\u2068" }.svg{ "\u2069" }.
picture-no-step = خطوات هذا الشرح من 1 إلى { $count }.
