profile-guest = मेहमान
profile-who = कौन खेल रहा है?
profile-name = नाम या घर का नाम
profile-add = जोड़ें
profile-export = एक्सपोर्ट
profile-import = इंपोर्ट…
profile-delete = हटाएँ…
profile-delete-yes = हमेशा के लिए हटाएँ

progress-mine = मेरी प्रगति
progress-class = कक्षा
progress-none = एक पहेली खेलो। फिर यहाँ दिखेगा कि तुम खुद क्या-क्या कर सकते हो।
progress-practise = अगला अभ्यास: { $technique }
progress-practise-this = अभ्यास करो

standing-needs-help = मदद चाहिए
standing-learning = सीखना जारी
standing-secure = पक्का

outcome-alone = खुद से: { $count }
outcome-where = जगह बताने पर: { $count }
outcome-idea = तरकीब बताने पर: { $count }
outcome-question = सवाल पूछने पर: { $count }
outcome-answer = उत्तर दिखाने पर: { $count }
outcome-slipped = गलतियाँ: { $count }

class-none = अभी किसी बच्चे की प्रोफ़ाइल नहीं है। "मेरी प्रगति" में नाम जोड़ें, या एक्सपोर्ट की गई प्रोफ़ाइलों का फ़ोल्डर पढ़ें।
class-needs = ज़रूरी पाठ
class-needs-lesson = "{ $technique }" पाठ से { $names } को मदद मिलेगी।
class-cell = { $standing }: { $total } में से { $alone } खुद से
class-folder = एक्सपोर्ट की गई प्रोफ़ाइलों का फ़ोल्डर
class-read = पढ़ें
class-browse = चुनें…
class-save = तालिका CSV में सहेजें
class-too-many = एक फ़ोल्डर में अधिकतम { $most } प्रोफ़ाइलें हो सकती हैं।

setting-on = चालू
setting-off = बंद
setting-theme = रंग
theme-light = हल्के
theme-dark = गहरे
theme-contrast = ज़्यादा कंट्रास्ट
setting-zoom = अक्षरों का आकार
setting-percent = { $number }%
setting-marking = गलतियाँ दिखाएँ
marking-off = कभी नहीं
marking-rules = केवल नियम टूटने पर
marking-solution = हल से मिलाकर
setting-few-words = कम शब्दों में संकेत
setting-clock = घड़ी दिखाएँ
setting-clears-notes = अंक भरने पर उससे कटने वाले नोट मिटाएँ
setting-marks-notes = असंभव नोट पर निशान लगाएँ

key-arrows = तीर वाली कुंजियों से बोर्ड पर चलें। व्याख्या या पाठ में इनसे पृष्ठ पलटता है, और Shift के साथ खाना चुना जाता है।
key-focus = अगले या पिछले बटन पर जाएँ
key-scroll = नीचे या ऊपर स्क्रॉल करें
key-press = बटन दबाएँ
key-digit = अंक लिखें
key-note = नोट लिखें
key-hint-here = चुने हुए खाने का संकेत
key-project = चुना हुआ पाठ या बोर्ड वाली पहेली पूरी स्क्रीन पर दिखाएँ
key-blank = स्क्रीन खाली करें
key-help = कुंजियों की सूची के लिए ? दबाएँ।

setting-second = दूसरी भाषा, पहली के नीचे
setting-times = गुणा का चिह्न
setting-divided-by = भाग का चिह्न
setting-numerals = अंक
setting-address = आपके स्कूल की Cagewise वेब प्रति का पता
setting-address-help = पता देने पर कार्यपत्रकों और पाठों में QR कोड आता है, जिससे उनकी पहेली खुलती है। उसमें किसी का नाम नहीं होता।
