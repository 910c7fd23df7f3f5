own-line = { $axis ->
    [row] पंक्ति { $line }
   *[column] स्तंभ { $line }
}
own-lines = { $axis ->
    [row] पंक्ति { $lines }
   *[column] स्तंभ { $lines }
}
own-cage = { $head } का { $clue } वाला घेरा
# The oblique case, before a postposition.
own-cage-obl = { $head } के { $clue } वाले घेरे
own-parity = { $parity ->
    [odd] विषम
   *[even] सम
}
own-end = { $end ->
    [most] अधिक से अधिक
   *[least] कम से कम
}
own-other-end = { $end ->
    [most] कम से कम
   *[least] अधिक से अधिक
}
own-measure = { $measure ->
    [sum] जोड़
   *[product] गुणनफल
}

so-place = इसलिए { $cell } में { $digit } आएगा।
so-place-two = इसलिए { $cell } में { $digit } और { $other } में { $second } आएगा।
also-place = { $cell } में { $digit } आएगा।
so-in-some-order = इसलिए { $cells } में किसी क्रम में { $digits } आएँगे।
so-only = इसलिए { $cells } में सिर्फ़ { $digits } आ सकता है।
also-only = { $cells } में सिर्फ़ { $digits } आ सकता है।
so-its-squares = इसलिए इसके खानों में सिर्फ़ { $digits } आ सकता है।
so-not = इसलिए { $cells } में { $digits } नहीं आ सकता।
cross-out = { $cells } में { $digits } को काट दो।
that-leaves-digit = अब { $cell } के लिए सिर्फ़ { $digit } बचा।

but-only = पर { $cell } में तो सिर्फ़ { $digits } आ सकता है।
nothing-left = { $cell } के लिए कोई अंक नहीं बचा।
no-place = अब { $digit } के लिए कोई जगह नहीं बची।
no-digit-makes = { $cell } में किसी भी अंक से { $target } नहीं बनता।
missed = { own-cage-obl } में अब { $digits } हैं। इनसे { $target } नहीं बनता।
dead-end = यहाँ से आगे रास्ता बंद है।
suppose = अगर { $cell } में { $digit } हो, तो?
trial-assuming = सिर्फ़ यह मानकर कि { $assumptions }:
trial-fails = { $count ->
    [one] इससे तुरंत रास्ता बंद हो जाता है।
   *[other] इससे { $steps } चरणों में रास्ता बंद हो जाता है।
}

freebie = { $cell } अपने घेरे में अकेला है, और उसका लक्ष्य { $target } है।
line-has = { own-line } में हम { $digits } पहले ही लिख चुके हैं।
but-line-has = पर { own-line } में हम { $digits } पहले ही लिख चुके हैं।
only-missing = सिर्फ़ { $digit } छूटा है।
noted-earlier = हम पहले देख चुके हैं कि { $cell } में { $digits } आएगा।
others-are-out = { $cell } में बाकी सारे अंक कट चुके हैं।
lines-leave = पंक्ति और स्तंभ देखने पर { $cell } के लिए सिर्फ़ { $digits } बचता है।
ruled-out = { $cells } में { $digits } को हम पहले ही हटा चुके हैं।
recall-subset = { $digits } तो { $cells } में लग जाते हैं।
recall-claim = हम देख चुके हैं कि { own-cage-obl } को { $cells } में { $digit } चाहिए।
recall-cages = { $count ->
    [one] हम देख चुके हैं कि { $clues } वाले घेरे के { $cells } में { $digit } नहीं आ सकता।
   *[other] हम देख चुके हैं कि { $clues } वाले घेरों के { $cells } में { $digit } नहीं आ सकता।
}
line-needs = { own-line } में { $digit } कहाँ आ सकता है?
blocked-by-lines = { own-lines } में { $digit } पहले से है।
only-place = सिर्फ़ { $cell } बचा, इसलिए { $cell } में { $digit } आएगा।
naked-set = { $cells } में सिर्फ़ { $any } आ सकता है। यानी { $all } इन्हीं खानों में लग जाएँगे।
hidden-set = { own-line } में { $digits } की जगह सिर्फ़ { $cells } में है।
no-room = अब { $cells } में दूसरे अंकों के लिए जगह नहीं बची। उन्हें काट दो।
nowhere-else = इसलिए { own-line } के बाकी खानों में जहाँ भी { $digits } हो, काट दो।

look-at-cage = { own-cage-obl } को देखो।
cage-has = { own-cage-obl } में हम { $digits } पहले ही लिख चुके हैं।
cage-has-and-needs = { own-cage-obl } में हम { $digits } लिख चुके हैं, इसलिए बाकी से { $equation } बनना चाहिए।
one-fits = सिर्फ़ { $equations } ठीक बैठता है।
several-fit = यह { $equations } हो सकता है।

cage-ways = { $basis ->
    [then] इसलिए { own-cage } सिर्फ़ { $ways } से बन सकता है।
    [digit] { $digit } लेने पर { own-cage } सिर्फ़ { $ways } से बन सकता है।
    [total] ऐसा कुल पाने के लिए { own-cage } सिर्फ़ { $ways } से बन सकता है।
   *[all] { own-cage } सिर्फ़ { $ways } से बन सकता है।
}
ways = { $basis ->
    [then] तब यह सिर्फ़ { $ways } से बन सकता है।
    [digit] { $digit } लेने पर यह सिर्फ़ { $ways } से बन सकता है।
    [total] ऐसा कुल पाने के लिए यह सिर्फ़ { $ways } से बन सकता है।
   *[all] यह सिर्फ़ { $ways } से बन सकता है।
}
recall-cage-ways = हम देख चुके हैं कि { own-cage } { $ways } से ही बनेगा।
recall-ways = जो हम देख चुके हैं, उससे यह { $ways } से ही बनेगा।
or-ways = या यह { $ways } से बन सकता है।
no-way = बचे हुए अंकों से { $target } नहीं बन सकता।
that-leaves-ways = अब बचा { $ways }।
no-way-left = अब कोई तरीका नहीं बचा।
would-repeat = { $way } लेने पर एक ही कतार में कोई अंक दोबारा आ जाएगा।
others-would-repeat = बाकी तरीकों से एक ही कतार में कोई अंक दोबारा आ जाएगा।
twins-apart = हर { $digit } को अलग पंक्ति और अलग स्तंभ चाहिए।

so-sign = इसलिए इसका चिह्न { $sign } है।
sign-found = { $head } वाले घेरे के लिए सिर्फ़ { $ways } बचा है, इसलिए उसका चिह्न { $sign } है।

lack-by-line = { $many ->
    [one] { own-line } में { $digits } पहले से है, इसलिए { $cells } में { $digits } नहीं आ सकता।
   *[other] { own-line } में { $digits } पहले से हैं, इसलिए वे { $cells } में नहीं आ सकते।
}
lack-by-lines = { $count ->
    [one] { $cells } की पंक्ति और स्तंभ के कारण उसमें { $digits } नहीं आ सकता।
   *[other] { $cells } की पंक्तियों और स्तंभों के कारण उनमें { $digits } नहीं आ सकता।
}
forced = { $way } तभी बैठेगा जब { $cell } में { $digits } हो, और ऐसा हो नहीं सकता।
shared = { $way } के लिए { $cells } दोनों में { $digit } रखना पड़ेगा।
no-order-fits = यहाँ बचे अंकों से { $way } किसी भी क्रम में नहीं बैठता।

could-it-be = क्या { $cell } में { $digits } आ सकता है?
others-make = तब बाकी खानों से { $equation } बनना चाहिए।
that-would-be = इसके लिए { $ways } चाहिए।
cage-would-be = तब घेरा { $ways } से बनेगा।

not-a-factor = { $digits } के पहाड़े में { $target } नहीं आता।
lone-factor = { $digit } के पहाड़े में { $target } आता है। यह { $digit } के बिना नहीं बन सकता।
reach-one = { $cells } में { own-end } { $equation } आएगा।
reach-in-line = { $cells } में अलग-अलग अंक होंगे, इसलिए उनसे { own-end } { $equation } बनेगा।
reach = बचे हुए अंकों से { $cells } मिलकर { own-end } { $equation } बनाएँगे।
reach-sum = { $cells } का जोड़ { own-end } { $equation } होगा।
bound-sum = इसलिए { $cell } में { own-other-end } { $equation } आएगा।
bound-product = { $end ->
    [most] पर { $equation } तो फिर भी { $target } से कम है।
   *[least] पर { $equation } तो पहले ही { $target } से ज़्यादा है।
}
number-parity = { $number } { own-parity } है।
cell-parity = { $cell } में सिर्फ़ { $digits } आ सकता है, इसलिए उसका अंक { own-parity } है।
together-parity = उन खानों को जोड़ने पर { own-parity } संख्या बनती है।
even-plus-even = सम को सम ही रखने के लिए सम संख्या जोड़नी होगी।
even-plus-odd = सम से विषम बनाने के लिए विषम संख्या जोड़नी होगी।
odd-plus-even = विषम को विषम ही रखने के लिए सम संख्या जोड़नी होगी।
odd-plus-odd = विषम से सम बनाने के लिए विषम संख्या जोड़नी होगी।
so-parity = इसलिए { $cell } का अंक { own-parity } है।

every-way-uses = हर तरीके में { $digits } की ज़रूरत है।
must-use = इसमें { $digits } को आना ही है।
only-in-cells = इस घेरे में { $digits } की जगह सिर्फ़ { $cells } में है।
line-needs-from = { own-line } में { $digit } की जगह सिर्फ़ { $cells } में है।
cage-must-use = इसलिए उनके घेरे में { $digit } ज़रूर आएगा।
used-once = घेरे में { $digit } एक ही बार आता है, { own-line } में। इसलिए { $cells } में { $digit } नहीं आ सकता।
no-partner = अब { $cell } में { $digits } का कोई साथी नहीं बचा।

could-it-be-in-cage = { own-cage-obl } में, क्या { $cell } का अंक { $digit } हो सकता है?
then-others-are = { $count ->
    [one] तब { $way } के लिए { $cells } में { $digits } आएगा।
   *[other] तब { $way } के लिए { $cells } में किसी क्रम में { $digits } आएँगे।
}
or-others-are = { $count ->
    [one] या फिर { $way } के लिए { $cells } में { $digits } आएगा।
   *[other] या फिर { $way } के लिए { $cells } में किसी क्रम में { $digits } आएँगे।
}
only-order = { $way } एक ही क्रम में बैठता है: { $cells } में { $digits }।
shuts-out-cell = तब { $cell } में { $digits } को काटना पड़ेगा, और वहाँ कुछ नहीं बचेगा।
would-take = तब { $cells } में { $digits } को काटना पड़ेगा।
no-longer-fits = पर अब यह नहीं बैठता।
shuts-out-cage-again = तब { own-cage } भरा नहीं जा सकेगा।

lines-need = { own-lines } में से हर एक में { $digit } एक बार आना है।
line-has-it-in = { own-line } में अंक { $digit } सिर्फ़ { $cells } में आ सकता है।
so-has-digit = इसलिए { $cells } में { $digit } ज़रूर आएगा।
cage-has-factor-in = { own-cage-obl } का लक्ष्य तभी बनेगा जब { $cells } में { $digit } हो।
all-counted = { $count ->
    [2] इस तरह दोनों { $digit } गिन लिए गए, इसलिए { $cells } में { $digit } को काट दो।
   *[other] इस तरह यह अंक पूरे { $total } बार आ गया, इसलिए { $cells } में { $digit } को काट दो।
}

line-total = { own-line } का { own-measure } { $equation } है।
lines-total = { own-lines } का कुल { own-measure } { $equation } है।
cages-inside = { $count ->
    [one] { $clues } वाला घेरा पूरा अंदर है।
   *[other] { $clues } वाले घेरे पूरे अंदर हैं।
}
part-whole = { $head } के { $clue } वाले पूरे घेरे से { $equation } बनता है।
part-remainder = { own-cage-obl } के बाकी खानों से { $equation } बनना चाहिए।
part-written = { $count ->
    [one] एक खाने में { $equation } पहले से है।
   *[other] भरे हुए खानों से { $equation } बनता है।
}
part-written-elsewhere = { $count ->
    [one] एक और खाने में { $equation } है।
   *[other] बाकी भरे हुए खानों से { $equation } बनता है।
}
part-difference = { $parity ->
    [odd] { own-cage-obl } में एक अंक विषम और एक सम है, इसलिए उसका जोड़ विषम है।
   *[even] { own-cage-obl } में दोनों अंक विषम हैं या दोनों सम, इसलिए उसका जोड़ सम है।
}
part-ways = { own-cage-obl } को अभी { $ways } चाहिए।
ways-parity = इन अंकों का जोड़ { own-parity } है।
inside-parity = इसलिए { $cells } का जोड़ { own-parity } है।
together = कुल मिलाकर { $equation } हुआ।
together-bound = कुल मिलाकर { own-end } { $equation } हुआ।
rest-to-make = अब बचा { $number }, जो { own-parity } है।
rest-exactly = { $count ->
    [one] इसलिए { $cells } में { $equation } आएगा।
   *[other] इसलिए { $cells } का { own-measure } { $equation } है।
}
rest-parity = { $count ->
    [one] इसलिए { $cells } का अंक { own-parity } है।
   *[other] इसलिए { $cells } का जोड़ { own-parity } है।
}
rest-bound = { $count ->
    [one] इसलिए { $cells } में { own-other-end } { $equation } आएगा।
   *[other] इसलिए { $cells } का जोड़ { own-other-end } { $equation } होगा।
}
their-totals = इन अंकों का { own-measure } { $totals } है।

