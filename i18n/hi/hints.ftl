look-at-freebie = { $cell } को देखो।
look-at-square = { $cell } को देखो, और उसकी पंक्ति और स्तंभ को भी।
look-at-lines = { own-lines } को देखो।
look-at-cage-and-line = { own-cage-obl } को देखो, और { own-line } को भी।
look-at-neighbours = { own-cage-obl } को देखो, और उसकी सीध के खानों को भी।
hint-leads-to = इससे { $cells } को भरने में मदद मिलेगी।
hint-notes-help = { $cells } में तुम्हारे नोट सही हैं, और यहाँ काम आएँगे।

ask-freebie = { $cell } अपने घेरे में अकेला है। किस अंक से इसका लक्ष्य बनेगा?
ask-missing = { own-line } में कौन-सा अंक छूटा है?
ask-left = जो अंक नहीं आ सकते, उन्हें काट दो। { $cell } के लिए कौन-सा बचा?
ask-only-place = कौन-सा अंक { $cell } में आ सकता है, पर { own-line } में और कहीं नहीं?
ask-parity = घेरे के बाकी खानों के बारे में सोचो। { $cell } का अंक सम है या विषम?
ask-claim = { own-cage-obl } को { own-line } में कौन-सा अंक रखना ही होगा?
ask-needs = { own-line } को कौन-सा अंक सिर्फ़ { own-cage-obl } से मिल सकता है?
ask-set = { $cells } को आपस में कौन-से अंक बाँटने होंगे?
ask-count = उन कतारों का कौन-सा अंक { $cells } में ही लग जाता है?
ask-two-cages = { $cell } में कौन-सा अंक रखने से पड़ोसी के लिए कुछ नहीं बचेगा?
ask-what-if = { $cell } में हर अंक रखकर देखो। किससे रास्ता बंद हो जाता है?
ask-finish = { $cell } में किस अंक से घेरा पूरा होगा?
ask-fits = इस घेरे को भरने के तरीके आज़माओ। { $cell } में कौन-सा अंक आना ही है?
ask-options = इस घेरे को भरने के तरीके आज़माओ। { $cell } में अब भी कौन-से अंक आ सकते हैं?
ask-cage-filling = { $cells } में कौन-से अंक लक्ष्य बनाते हैं? हर खाने के लिए एक अंक बताओ। पंक्तियों और स्तंभों का ध्यान रखना।
ask-reach = { $cells } से कुल मिलाकर { own-end } कितना बन सकता है?
ask-rest = { $count ->
    [one] बाकी खानों का कुल निकालो। { $cells } के लिए कितना बचा?
   *[other] बाकी खानों का कुल निकालो। { $cells } का { own-measure } कितना होना चाहिए?
}
ask-rest-parity = { $count ->
    [one] सोचो, बाकी कौन-से हिस्से विषम हैं। { $cells } का अंक सम है या विषम?
   *[other] सोचो, बाकी कौन-से हिस्से विषम हैं। { $cells } का जोड़ सम है या विषम?
}
ask-rest-bound = { $end ->
    [most] बाकी खानों में छोटे से छोटे अंक रखो। { $cells } के लिए कितना बचा?
   *[least] बाकी खानों में बड़े से बड़े अंक रखो। { $cells } के लिए कितना बचा?
}

reply-right = हाँ, बिल्कुल सही!
reply-wrong = अभी नहीं। एक बार फिर देखो।
reply-too-big = यह तो ज़्यादा है। फिर से हिसाब लगाओ।
reply-too-small = यह तो कम है। फिर से हिसाब लगाओ।
reply-more = यहाँ तक सही है। एक अंक और भी है।
reply-check-digits = अभी नहीं। { $digits } को फिर से जाँचो।
reply-no-fit = इन अंकों से { $target } बनता है, पर ये इन खानों में ठीक नहीं बैठते। पंक्तियाँ और स्तंभ जाँचो।

mistake-look = पहले { $cell } में लिखा अपना अंक फिर से देखो।
mistake-check = अंक अपनी पंक्ति, स्तंभ और घेरे, तीनों में ठीक बैठना चाहिए।
mistake-repeat = किसी पंक्ति या स्तंभ में हर अंक एक ही बार आ सकता है।
mistake-sign = { $used ->
    [add] लगता है तुमने जोड़ा है, क्योंकि { $equation }। पर इस घेरे का चिह्न { $sign } है।
    [subtract] लगता है तुमने घटाया है, क्योंकि { $equation }। पर इस घेरे का चिह्न { $sign } है।
   *[multiply] लगता है तुमने गुणा किया है, क्योंकि { $equation }। पर इस घेरे का चिह्न { $sign } है।
}
mistake-not-both = इसलिए { $cell } और { $other }, दोनों में { $digit } नहीं रह सकता। किसी एक को बदलो।
mistake-target-met = इन अंकों से { $target } बनता है, शाबाश।
mistake-not-here = पर { $cell } में { $digit } नहीं आ सकता। आओ देखें, क्यों।
mistake-check-lines = पर इन्हें अपनी पंक्तियों और स्तंभों में भी ठीक बैठना चाहिए।
mistake-ask-twin = { $cell } की सीध में और किस खाने में { $digit } है?
mistake-ask-reason = { $cell } में { $digit } ही क्यों आएगा? कोई कारण है, या तुक्का लगाया था?
mistake-twin = { $other } में भी { $digit } है, और वह { $cell } की सीध में है।
mistake-so-not = इसलिए { $cell } में { $digit } नहीं रह सकता।
mistake-too-early = { $cell } का अंक अभी पता नहीं चल सकता। { $digit } को हटा दो, और इस खाने पर बाद में लौटना।

mistake-look-cage = पहले { own-cage-obl } में लिखे अपने अंक फिर से देखो।
mistake-you-have = तुमने यहाँ { $digits } लिखा है।
mistake-result = इससे { $equation } आता है, पर इस घेरे में { $target } बनना चाहिए।
mistake-sign-result = { $used ->
    [add] जोड़ने पर { $equation } आता है।
    [subtract] घटाने पर { $equation } आता है।
    [multiply] गुणा करने पर { $equation } आता है।
   *[divide] भाग देने पर { $equation } आता है।
}
mistake-not-whole = यहाँ { $expression } में भाग पूरा-पूरा नहीं जाता।
mistake-zero-divisor = यहाँ { $expression } का कोई उत्तर नहीं है, क्योंकि शून्य से भाग नहीं दे सकते।
mistake-out-of-range = यहाँ { $expression } का उत्तर बहुत लंबी संख्या है।
mistake-must-make = पर इस घेरे में { $target } बनना चाहिए।
mistake-no-sign = पर इस घेरे में { $target } बनना चाहिए, और वह किसी भी चिह्न से नहीं बनता।
mistake-ask-change = तुम कौन-सा अंक बदलोगे? उसका खाना चुनो।
mistake-keep = { $cells } में तुमने जो लिखा है, उसे रहने दो।
mistake-not-together = इसलिए इस घेरे में { $digits } एक साथ नहीं रह सकते। बदलने के लिए एक अंक चुनो।
