edit-draw = खुद बनाएँ
edit-paste = चिपकाएँ या खोलें
edit-share = साझा करें
edit-help = घेरा बनाने के लिए खानों पर खींचें, फिर उसका सुराग लिखें, जैसे 12×। कीबोर्ड पर Shift दबाए रखकर तीर वाली कुंजियाँ दबाएँ।
edit-help-friend = घेरा बनाने के लिए खानों पर खींचें। लक्ष्य अपने आप निकल आएगा। उसे बदलने के लिए कोई चिह्न चुनें।
edit-copy = पहेली उतारें
edit-friend = दोस्त के लिए बनाएँ
edit-remove = घेरा हटाएँ
edit-clear = फिर से शुरू
edit-squares-left = बिना घेरे के खाने: { $count }
edit-needs-clue = { $head } वाले घेरे का सुराग अभी बाकी है।
edit-one = इसका ठीक एक हल है। स्तर: { $level }।
edit-fix = एडिटर में सुधारें

clash-cage = { $head } का { $clue }
clash-cages = ये सारे घेरे एक साथ सही नहीं हो सकते: { $cages }।
limit-sum = { $end ->
    [most] इन खानों का जोड़ अधिक से अधिक { $limit } हो सकता है।
   *[least] इन खानों का जोड़ कम से कम { $limit } होगा।
}
limit-product = { $end ->
    [most] इन खानों का गुणनफल अधिक से अधिक { $limit } हो सकता है।
   *[least] इन खानों का गुणनफल कम से कम { $limit } होगा।
}
limit-difference = इस ग्रिड के दो अंकों का अंतर अधिक से अधिक { $limit } हो सकता है।
limit-quotient = इस ग्रिड के दो अंकों का भागफल अधिक से अधिक { $limit } हो सकता है।
limit-digit = एक खाने वाले घेरे का लक्ष्य ग्रिड का ही कोई अंक होना चाहिए।
limit-factor = लक्ष्य { $limit } के पहाड़े में आता है, पर इस ग्रिड का कोई अंक उसमें नहीं आता।
repair-one = { $head } में { $old } की जगह { $new }
repair-list = इनमें से कोई एक बदलाव करने पर ठीक एक हल मिलेगा: { $repairs }।
repair-heading = कहीं आपका मतलब यह तो नहीं…
several-shown = निशान वाले खानों में दो हलों के अंक दिखाए गए हैं।

share-help = बोर्ड वाली पहेली, दूसरे रूपों में। कोई एक कॉपी करें, या अपनी स्लाइड के लिए चित्र सहेजें।
share-text = टेक्स्ट
share-json = JSON
share-keen = Keen गेम ID
share-code = कोड
share-copy = कॉपी करें
share-copied = कॉपी हो गया।
share-png = PNG चित्र सहेजें
share-svg = SVG चित्र सहेजें
picture-one-puzzle = चित्र में एक ही पहेली आती है, पर इस इनपुट में कई हैं।
picture-ending = चित्र के नाम के अंत में .png या .svg होना चाहिए।
picture-no-step = इस व्याख्या में 1 से { $count } तक चरण हैं।
