### This translation is model-translated.
###
### Glossary: cage = घेरा, square = खाना, row = पंक्ति, column = स्तंभ, line = कतार,
### grid = ग्रिड, target = लक्ष्य, sign = चिह्न, clue = सुराग, digit = अंक, notes = नोट,
### way = तरीका, cross out = काटना, hint = संकेत, step = चरण, technique = तरकीब,
### level = स्तर, lesson = पाठ, worksheet = कार्यपत्रक, times table = पहाड़ा.
### Children are addressed as तुम, and teachers as आप.

language-name = हिन्दी
language-in-english = Hindi
font = Cagewise Sans

sign-times = ×
sign-divided-by = ÷
numerals = western

list-and-more = { $first }, { $next }
list-and = { $position ->
    [end] { $first }, और { $next }
   *[pair] { $first } और { $next }
}
list-or-more = { $first }, { $next }
list-or = { $first } या { $next }
two-sentences = { $first } { $next }

level-starter = शुरुआती
level-easy = आसान
level-medium = मध्यम
level-hard = कठिन
level-expert = उस्ताद

size = { $size } { "\u00D7" } { $size }

column-name = नाम, पूरा नाम, विद्यार्थी, विद्यार्थी का नाम, छात्र, छात्रा, छात्र का नाम, छात्रा का नाम, छात्र/छात्रा का नाम, बच्चा, बच्चे का नाम
column-first-name = पहला नाम, प्रथम नाम
column-last-name = उपनाम, कुलनाम, सरनेम, अंतिम नाम
column-level = स्तर, कठिनाई, कठिनाई स्तर, लेवल
column-language = भाषा, मातृभाषा, घर की भाषा, माध्यम
column-size = आकार, ग्रिड, ग्रिड का आकार
column-ops = संक्रियाएँ, संक्रियाएं, संक्रिया, चिह्न, चिन्ह
column-help = मदद, सहायता
column-large = बड़े अक्षर, बड़ी छपाई
words-yes = हाँ, हां, हा, जी, जी हाँ, सही, 1
words-no = नहीं, नही, ना, न, कोई नहीं, 0
paper-help-none = कोई नहीं
paper-help-digits = शुरुआती अंक
paper-help-start = यहाँ से शुरू
paper-help-combinations = भरने के तरीके
paper-help-tables = संख्या रेखा और पहाड़े

words-heading-bare-name = नाम
words-heading-second-last-name = दूसरा उपनाम
words-heading-preferred-name = पसंदीदा नाम, घर का नाम
words-heading-preferred-last-name = पसंदीदा उपनाम
words-heading-identifier = प्रवेश संख्या, प्रवेश क्रमांक, आधार संख्या, जन्म तिथि, जन्मतिथि, ईमेल
words-heading-person-type = भूमिका
words-heading-active = सक्रिय
words-heading-status = स्थिति
words-and = और
words-heading-leaving-date = विद्यालय छोड़ने की तिथि, छोड़ने की तिथि, नाम कटने की तिथि
words-heading-other =
    क्रमांक, क्रम संख्या, क्र. सं., क्र., अनुक्रमांक, रोल नंबर, कक्षा, वर्ग, समूह, विद्यालय, लिंग, आयु,
    जाति, श्रेणी, पता, मोबाइल, टिप्पणी, अंक, दिनांक
words-heading-filler = का, की, के
words-child = विद्यार्थी, छात्र, छात्रा, बच्चा, बच्चे
words-member = सदस्य
words-staff = शिक्षक, शिक्षिका, अध्यापक, अध्यापिका, प्रधानाध्यापक
words-family = पिता, माता, अभिभावक, संपर्क
words-inactive = निष्क्रिय, स्थानांतरित
words-honorifics = श्री, श्रीमती, सुश्री
words-titles = कक्षा, विद्यालय, स्कूल, सूची, कुल, औसत, समूह, सत्र, हस्ताक्षर
words-labels = बालक, बालिका, लड़के, लड़कियाँ, योग, पृष्ठ, दिनांक
words-placeholders = अज्ञात
words-notes = एलर्जी, डिस्लेक्सिया
words-also-names = योग
