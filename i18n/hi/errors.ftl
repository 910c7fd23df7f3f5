error-on-line = लाइन { $line } में: { $cause }
error-in-puzzle = पहेली { $number } में: { $cause }
error-in-file = { $file }: { $cause }

error-file-not-found = ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है।
error-file-denied = Cagewise को इस फ़ाइल या फ़ोल्डर के उपयोग की अनुमति नहीं है।
error-disk-full = डिस्क भर गई है।
error-is-a-folder = यह फ़ोल्डर है, फ़ाइल नहीं।
error-file-other = फ़ाइल का उपयोग नहीं हो सका ({ $detail })।
error-puzzle-too-long = एक पहेली का टेक्स्ट अधिकतम 1 MB का हो सकता है।
error-file-too-long = फ़ाइल अधिकतम 1 GB की हो सकती है।

error-no-puzzle = यहाँ कोई पहेली नहीं मिली। Cagewise पहेली के कोड, Keen गेम ID, JSON और "6+ A1 B1" की तरह लिखे घेरे पढ़ सकता है।
error-json-syntax = JSON में अक्षर संख्या { $column } पर गलती है।
error-json-unfinished = JSON अधूरा है। कोई कोष्ठक या उद्धरण चिह्न छूट गया है।
error-missing = पहेली में "{ $field }" नहीं है।
error-missing-in-cage = घेरा { $cage } में "{ $field }" नहीं है।
own-expected = { $field ->
    [size] पूर्णांक होना चाहिए
    [target] पूर्णांक होना चाहिए
    [digits] पूर्णांकों की सूची होनी चाहिए
    [op] उद्धरण चिह्नों के बीच संक्रिया का चिह्न होना चाहिए
    [entries] खाने और उनके अंक होने चाहिए
    [notes] खाने और उनके अंकों की सूचियाँ होनी चाहिए
   *[other] सूची होनी चाहिए
}
error-misshapen = "{ $field }" में { own-expected }।
error-misshapen-in-cage = घेरा { $cage } के "{ $field }" में { own-expected }।
error-digit-count = आकार { $size } के ग्रिड को उतने ही अंक चाहिए, पर सूची में अंकों की गिनती { $digits } है।
error-not-a-cell = "{ $text }" कोई खाना नहीं है। खानों के नाम A1 से I9 तक होते हैं।
error-not-a-sign = "{ $text }" किसी घेरे का चिह्न नहीं हो सकता।
error-not-a-technique = "{ $text }" किसी तरकीब का नाम नहीं है।
error-not-a-digit = { $cell } में "{ $text }" है, जो इस पहेली के अंकों में नहीं है।
error-cell-twice = { $cell } एक ही घेरे में दो बार लिखा है।
error-keen-walls = इस Keen गेम ID की दीवारें उसके आकार से मेल नहीं खातीं। शायद कोई हिस्सा छूट गया है।
error-keen-clues = इस Keen गेम ID में हर घेरे का एक सुराग होना चाहिए। घेरे: { $cages }। सुराग: { $clues }।
error-code-mistyped = पहेली के इस कोड में गलती है। हर अक्षर जाँचें।
error-code-newer = पहेली का यह कोड Cagewise के नए संस्करण का है। इसे खोलने के लिए Cagewise अपडेट करें।
error-bad-clue = इस घेरे को एक सुराग चाहिए, जैसे 6+।
error-unlabelled-digits = अगर ये पहेली के अंक हैं, तो पंक्ति "digits:" से शुरू करें। नहीं तो "#" से शुरू करें।
error-ambiguous-dash = यह साफ़ नहीं है कि यह लक्ष्य ऋणात्मक है या नहीं। अगर है, तो ऋण का चिह्न संख्या से सटाकर लिखें। नहीं तो डैश हटा दें।
error-no-clue = घेरा { $label } का कोई सुराग नहीं है।
error-two-clues = घेरा { $label } के दो सुराग हैं।
error-unknown-cage = घेरा { $label } का सुराग दिया है, पर ग्रिड में यह अक्षर नहीं है।
error-ragged-grid = इस पंक्ति की लंबाई { $width } है, पर बाकी पंक्तियों की { $expected }।
error-grid-height = ग्रिड वर्गाकार होना चाहिए, पर इसकी चौड़ाई { $width } और ऊँचाई { $rows } है।

error-size = आकार { $least } से { $most } तक होना चाहिए, { $size } नहीं।
error-digit-range = अंक { $least } से { $most } तक होने चाहिए, { $digit } नहीं।
error-digit-twice = अंक { $digit } दो बार लिखा है।
error-empty-cage = घेरा { $cage } में कोई खाना नहीं है।
error-outside = { $cell } ग्रिड से बाहर है।
error-in-two-cages = { $cell } दो घेरों में है।
error-in-no-cage = { $cell } किसी घेरे में नहीं है।
error-in-pieces = { $head } वाला घेरा टुकड़ों में बँटा है: { $cell } उससे जुड़ा नहीं है।
error-no-sign = { $head } वाले घेरे में कई खाने हैं, इसलिए उसे चिह्न चाहिए।
error-huge-target = { $head } वाले घेरे का लक्ष्य बहुत बड़ा है। उसमें अधिकतम 15 अंक हो सकते हैं।

error-no-solution = इस पहेली का कोई हल नहीं है। जाँचें कि हर सुराग सही उतारा गया है।
error-impossible-cage = इस पहेली का कोई हल नहीं है: { $head } का { $clue } वाला घेरा किन्हीं भी अंकों से नहीं बन सकता।
error-several-solutions = इस पहेली के एक से अधिक हल हैं, इसलिए यह तर्क से हल नहीं हो सकती। जैसे, दो हलों में { $cells } पर अलग अंक हैं।
error-search-budget = इस पहेली को जाँचने में बहुत अधिक गणना लग रही है, इसलिए Cagewise रुक गया है।
error-explain-budget = इस पहेली को समझाने में बहुत अधिक अनुमान लगाने पड़ते हैं, इसलिए Cagewise रुक गया है।
error-not-keen = यह पहेली Keen गेम ID में नहीं लिखी जा सकती। उसके लिए अंक 1 से शुरू होकर क्रम में हों, चिह्न दिखते हों, और − या ÷ वाले हर घेरे में दो ही खाने हों।

refusal-unmet = Cagewise ऐसी पहेली नहीं बना सका।
refusal-nearest = Cagewise ऐसी पहेली नहीं बना सका। इससे सबसे मिलती-जुलती यह बन सकती है: { $nearest }
refusal-too-few = Cagewise इस तरह की इतनी अलग-अलग पहेलियाँ नहीं बना सका। केवल { $found } बन पाईं। इससे अधिक न माँगें, या बड़ा आकार चुनें।
refusal-too-many = अधिकतम { $most } पहेलियाँ माँगें।
refusal-no-ops = कम से कम एक संक्रिया चुनें।
refusal-max-cage = सबसे बड़े घेरे में 2 से { $most } तक खाने होने चाहिए।
refusal-focus-level = "{ $focus }" तरकीब { $level } स्तर की है। वही स्तर चुनें, या स्तर न बताएँ।
refusal-focus-op = "{ $focus }" के लिए { $sign } वाले घेरे चाहिए। यह संक्रिया भी चुनें।
refusal-what-if = नई पहेलियों में "मानकर देखो" की ज़रूरत कभी नहीं पड़ती। इसके सबसे करीब उस्ताद स्तर है।
refusal-table-range = पहाड़े 2 से { $most } तक हैं, इसलिए { $table } उनमें नहीं आता।
refusal-tables-ops = पहाड़ों के लिए गुणा या भाग चाहिए। इनमें से एक चुनें।
refusal-too-many-tables = इतने पहाड़ों के लिए यह ग्रिड छोटा है। कम पहाड़े या बड़ा आकार चुनें।
refusal-table-digit = { $table } के पहाड़े के लिए अंकों में { $table } होना चाहिए। इसे शामिल करें, या Cagewise को अंक चुनने दें।

request-signs = { $signs } के साथ
request-max-cage = अधिकतम { $count } खानों के घेरे
request-max-target = { $most } तक के लक्ष्य
request-tables = पहाड़े { $tables }
request-hidden = छिपे चिह्न
digits-in-use = अंक { $digits }
making-progress = पहेलियाँ बन रही हैं: { $count } में से { $made }

error-no-display = Cagewise अपनी विंडो नहीं खोल सका। इसके कमांड बिना विंडो के भी चलते हैं: "cagewise --help" आज़माएँ।

error-damaged = फ़ाइल लाइन { $line } पर खराब है ({ $detail })।
error-newer = यह फ़ाइल Cagewise के नए संस्करण की है। इसे खोलने के लिए Cagewise अपडेट करें।
error-other-format = यहाँ Cagewise की दूसरी तरह की फ़ाइल चाहिए।
error-document-too-long = ऐसी फ़ाइल अधिकतम { $most } MB की हो सकती है।
trouble-failed = Cagewise { $file } का उपयोग नहीं कर सका। { $cause } आप काम जारी रख सकते हैं, पर शायद वह सहेजा न जाए।
trouble-kept-aside = { $cause } इसे बिना बदले इस नाम से रखा गया है: { $file }
