### German: hints, and the questions that come before a step is shown.

look-at-freebie = Schau auf das Feld { $cell }.
look-at-square = Schau auf { $cell } und auf seine Zeile und Spalte.
look-at-lines = { $count ->
    [one] Schau auf { own-one-of-lines }.
   *[other] Schau auf die { own-lines }.
}
look-at-cage-and-line = Schau auf den { own-cage } und auf { own-line }.
look-at-neighbours = Schau auf den { own-cage } und auf die Felder in seinen Zeilen und Spalten.
hint-leads-to = Das hilft dir bei { $cells }.
hint-notes-help = Deine Notizen in { $cells } stimmen, und sie helfen hier.

ask-freebie = { $cell } ist ein eigener Käfig. Mit welcher Zahl erreichst du seine Zielzahl?
ask-missing = Welche Zahl fehlt in { own-line }?
ask-left = Schließe so viele Zahlen aus, wie du kannst. Welche bleibt für { $cell }?
ask-only-place = Welche Zahl passt in { $cell } und sonst nirgends in { own-line }?
ask-parity = Denk an die anderen Felder im Käfig. Ist { $cell } gerade oder ungerade?
ask-claim = Welche Zahl muss der { own-cage } in { own-line } haben?
ask-needs = Welche Zahl kann { own-line } nur vom { own-cage } bekommen?
ask-set = Welche Zahlen müssen { $cells } unter sich aufteilen?
ask-count = Welche Zahl ist in diesen Zeilen oder Spalten für { $cells } reserviert?
ask-two-cages = Bei welcher Zahl in { $cell } bliebe für einen Nachbarn nichts übrig?
ask-what-if = Probiere jede Zahl in { $cell } aus. Welche führt in eine Sackgasse?
ask-finish = Welche Zahl in { $cell } macht den Käfig komplett?
ask-fits = Probiere die Möglichkeiten für den Käfig aus. Welche Zahl muss in { $cell } stehen?
ask-options = Probiere die Möglichkeiten für den Käfig aus. Welche Zahlen passen noch in { $cell }?
ask-cage-filling = Mit welchen Zahlen in { $cells } kommt die Zielzahl heraus? Nenne für jedes Feld eine. Achte auf die Zeilen und Spalten.
ask-reach = Wie groß ist das Ergebnis von { $cells } { own-end }?
ask-rest = { $count ->
    [one] Rechne aus, was die anderen Felder zusammen ergeben. Was bleibt für { $cells }?
   *[other] { $measure ->
        [sum] Rechne die anderen Felder zusammen. Welche Summe müssen { $cells } haben?
       *[product] Nimm die anderen Felder miteinander mal. Welches Produkt müssen { $cells } haben?
    }
}
ask-rest-parity = { $count ->
    [one] Überlege, welche anderen Teile ungerade sind. Ist { $cells } gerade oder ungerade?
   *[other] Überlege, welche anderen Teile ungerade sind. Ist die Summe von { $cells } gerade oder ungerade?
}
ask-rest-bound = { $end ->
    [most] Mach die anderen Felder so klein wie möglich. Wie viel bleibt für { $cells }?
   *[least] Mach die anderen Felder so groß wie möglich. Wie viel bleibt für { $cells }?
}

reply-right = Ja, genau!
reply-wrong = Nicht ganz. Schau noch einmal hin.
reply-too-big = Das ist zu groß. Rechne noch einmal nach.
reply-too-small = Das ist zu klein. Rechne noch einmal nach.
reply-more = Gut so. Es gibt noch eine Zahl.
reply-check-digits = Nicht ganz. Prüfe { $digits } noch einmal.
reply-no-fit = Diese Zahlen ergeben { $target }, aber sie passen nicht in diese Felder. Prüfe die Zeilen und Spalten.

mistake-look = Schau dir zuerst noch einmal deine Zahl in { $cell } an.
mistake-check = Eine Zahl muss zu ihrer Zeile, ihrer Spalte und ihrem Käfig passen.
mistake-repeat = In einer Zeile oder Spalte darf jede Zahl nur einmal stehen.
mistake-sign = { $used ->
    [add] Du hast wohl plus gerechnet, denn { $equation }. Aber dieser Käfig hat das Rechenzeichen „{ $sign }“.
    [subtract] Du hast wohl minus gerechnet, denn { $equation }. Aber dieser Käfig hat das Rechenzeichen „{ $sign }“.
   *[multiply] Du hast wohl malgenommen, denn { $equation }. Aber dieser Käfig hat das Rechenzeichen „{ $sign }“.
}
mistake-not-both = Also kann die { $digit } nicht zugleich in { $cell } und in { $other } bleiben. Ändere eine davon.
mistake-target-met = Diese Zahlen ergeben { $target }, gut gemacht.
mistake-not-here = Aber die { $digit } passt nicht in { $cell }. Schauen wir, warum.
mistake-check-lines = Aber sie müssen auch zu ihren Zeilen und Spalten passen.
mistake-ask-twin = Welches andere Feld in der Zeile oder Spalte von { $cell } hat eine { $digit }?
mistake-ask-reason = Kannst du begründen, warum { $cell } eine { $digit } sein muss, oder hast du geraten?
mistake-twin = In { $other } steht auch eine { $digit }, in derselben Zeile oder Spalte wie { $cell }.
mistake-so-not = Also kann die { $digit } nicht in { $cell } bleiben.
mistake-too-early = Was in { $cell } steht, können wir noch nicht wissen. Nimm die { $digit } zurück und schau dir das Feld später an.

mistake-look-cage = Schau dir zuerst noch einmal deine Zahlen im Käfig { $clue } bei { $head } an.
mistake-you-have = Du hast hier { $digits }.
mistake-result = Das ergibt { $equation }, aber in diesem Käfig muss { $target } herauskommen.
mistake-sign-result = { $used ->
    [add] Plus ergibt { $equation }.
    [subtract] Minus ergibt { $equation }.
    [multiply] Mal ergibt { $equation }.
   *[divide] Geteilt ergibt { $equation }.
}
mistake-not-whole = Die Aufgabe { $expression } geht nicht ohne Rest auf.
mistake-zero-divisor = Die Aufgabe { $expression } hat kein Ergebnis, denn durch null können wir nicht teilen.
mistake-out-of-range = Das Ergebnis von { $expression } ist eine sehr lange Zahl.
mistake-must-make = Aber in diesem Käfig muss { $target } herauskommen.
mistake-no-sign = Aber in diesem Käfig muss { $target } herauskommen, und das klappt mit keinem Rechenzeichen.
mistake-ask-change = Welche Zahl willst du ändern? Wähle ihr Feld.
mistake-keep = Was du in { $cells } geschrieben hast, kann bleiben.
mistake-not-together = Also können { $digits } nicht zusammen in diesem Käfig bleiben. Wähle eine Zahl und ändere sie.
