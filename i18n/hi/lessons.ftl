lesson-rules-title = नियम खोजो
lesson-untitled = मेरा पाठ
lesson-numbered = { $number }. { $title }
lesson-done = पूरा
lesson-teach = पढ़ाएँ (F5)
lesson-alone = खुद सीखो
lesson-continue = खुद आगे बढ़ो
lesson-plan = योजना छापें
lesson-new = मेरी पहेली से पाठ बनाएँ
lesson-open = पाठ खोलें…
lesson-edit = बदलें
lesson-edited = हो गया
lesson-export = फ़ाइल सहेजें
lesson-choose-stops = जिन खानों पर पाठ रुकना चाहिए, उन पर टैप करें। कोई न चुनने पर पाठ हर चरण पर रुकेगा।
lesson-stop = पड़ाव जोड़ें
lesson-stop-note = यहाँ दिखाने के लिए टिप्पणी
lesson-part-count = पाठ में 1 से { $most } तक भाग होने चाहिए।
lesson-in-part = भाग { $number } में: { $cause }

notes-aim = उद्देश्य
notes-needs = ज़रूरी गणित
notes-ask = पूछने के लिए प्रश्न
notes-slips = आम गलतियाँ
notes-how = कैसे पढ़ाएँ
notes-own = टिप्पणियाँ
notes-minutes = { $count ->
    [one] { $count } मिनट
   *[other] { $count } मिनट
}
lesson-how = F5 दबाएँ, फिर हर स्लाइड के लिए Page Down या Space दबाएँ। हर उत्तर से पहले कक्षा को समय दें। किसी बच्चे को कुछ सूझे, तो उस खाने और अंक पर टैप करें। Escape से पाठ बंद होता है।

phase-discover-lines = पहला नियम क्या है?
brief-discover-lines = यह पहेली हल की हुई है। हर पंक्ति और हर स्तंभ को ध्यान से देखो। तुम्हें क्या दिखता है?
phase-discover-cages = छोटी संख्याएँ किसलिए हैं?
brief-discover-cages = मोटी दीवारों से घेरे बनते हैं। किसी घेरे के अंक देखो, और उसके कोने में लिखी छोटी संख्या भी।
phase-discover-repeats = क्या ऐसा कर सकते हैं?
brief-discover-repeats = एक घेरे में एक ही अंक दो बार है। क्या इससे हमारा खोजा हुआ कोई नियम टूटता है?
phase-struggle = पहले खुद आज़माओ
brief-struggle = अभी कोई नहीं बताएगा कि कैसे करना है। तुम आगे क्या पता कर सकते हो? अपने साथी को कारण बताओ।
phase-i-do = मेरी बारी
brief-i-do = मेरे सोचने का ढंग देखो। क्या तुमने भी ऐसा ही सोचा था?
phase-we-do = हमारी बारी
brief-we-do = चलो, इसे मिलकर हल करें। हर उत्तर से पहले सोचो।
phase-you-do = तुम्हारी बारी
brief-you-do = अब तुम्हारी बारी है। इसे हल करो, और हर अंक का कारण सोचो।
phase-check = किसे समझ आया?
brief-check = एक आखिरी सवाल। इसे खुद हल करो और अपना उत्तर लिखो।

lesson-welcome = आज पहले पहेली मिलेगी, तरकीब बाद में। तुक्का मत लगाना, कारण खोजना।
lesson-place = { $count } में से भाग { $number }
lesson-look = देखो
lesson-ask = क्या लगता है?
lesson-reveal = उत्तर दिखाएँ
lesson-rule = नियम
lesson-solved = हल हो गई!
lesson-end = याद रखो
lesson-skip = आसान चरण छोड़ें
lesson-play = स्क्रीन पर हल करें
lesson-leave = बंद करें

call-ask = किसी को लगता है कि { $cell } में आएगा…
call-heading = क्या { $cell } में { $digit } आएगा?
call-right = हाँ, { $cell } में { $digit } आएगा। आओ देखें, क्यों।
call-wrong = नहीं, { $cell } में { $digit } नहीं आ सकता। आओ देखें, क्यों।
call-look-back = नहीं, { $cell } में { $digit } नहीं आ सकता। आओ उस कदम पर लौटें जो इसका कारण बताता है।
call-cage-holds = तब इस घेरे में { $digits } होता।
call-cannot-tell = अभी कह नहीं सकते। { $cell } का अंक जानने से पहले हमें कुछ और पता करना होगा।
