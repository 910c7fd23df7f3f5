### German: what went wrong, and where.

error-on-line = Zeile { $line }: { $cause }
error-in-puzzle = Rätsel { $number }: { $cause }
error-in-file = { $file }: { $cause }

error-file-not-found = Diese Datei oder diesen Ordner gibt es nicht.
error-file-denied = Cagewise darf diese Datei oder diesen Ordner nicht benutzen.
error-disk-full = Der Datenträger ist voll.
error-is-a-folder = Das ist ein Ordner, keine Datei.
error-file-other = Die Datei konnte nicht benutzt werden ({ $detail }).
error-puzzle-too-long = Der Text eines Rätsels darf höchstens 1 MB groß sein.
error-file-too-long = Eine Datei darf höchstens 1 GB groß sein.

error-no-puzzle = Hier wurde kein Rätsel gefunden. Cagewise liest Rätselcodes, Keen-Spiel-IDs, JSON und getippte Käfige wie „6+ A1 B1“.
error-json-syntax = Das JSON hat einen Fehler bei Zeichen { $column }.
error-json-unfinished = Das JSON hört zu früh auf. Es fehlt eine Klammer oder ein Anführungszeichen.
error-missing = Im Rätsel fehlt „{ $field }“.
error-missing-in-cage = In Käfig { $cage } fehlt „{ $field }“.
own-expected = { $field ->
    [size] eine ganze Zahl sein
    [target] eine ganze Zahl sein
    [digits] eine Liste ganzer Zahlen sein
    [op] ein Rechenzeichen in Anführungszeichen sein
    [entries] Felder mit ihren Zahlen enthalten
    [notes] Felder mit Listen von Zahlen enthalten
   *[other] eine Liste sein
}
error-misshapen = „{ $field }“ muss { own-expected }.
error-misshapen-in-cage = In Käfig { $cage } muss „{ $field }“ { own-expected }.
error-digit-count = Ein Gitter der Größe { $size } braucht ebenso viele Zahlen, aber die Liste hat { $digits }.
error-not-a-cell = „{ $text }“ ist kein Feld. Die Felder heißen A1 bis I9.
error-not-a-sign = „{ $text }“ ist kein Rechenzeichen für einen Käfig.
error-not-a-technique = „{ $text }“ ist nicht der Name einer Strategie.
error-not-a-digit = In { $cell } steht „{ $text }“. Das ist keine Zahl dieses Rätsels.
error-cell-twice = Das Feld { $cell } kommt in einem Käfig zweimal vor.
error-keen-walls = Die Wände dieser Keen-Spiel-ID passen nicht zu ihrer Größe. Vielleicht fehlt ein Teil.
error-keen-clues = Diese Keen-Spiel-ID braucht für jeden Käfig einen Hinweis. Käfige: { $cages }. Hinweise: { $clues }.
error-code-mistyped = Dieser Rätselcode hat einen Fehler. Prüfe jedes Zeichen.
error-code-newer = Dieser Rätselcode stammt aus einer neueren Version. Aktualisiere Cagewise, um ihn zu öffnen.
error-bad-clue = Dieser Käfig braucht genau einen Hinweis, etwa 6+.
error-unlabelled-digits = Wenn das die Zahlen des Rätsels sind, beginne die Zeile mit „digits:“. Wenn nicht, beginne sie mit „#“.
error-ambiguous-dash = Es ist nicht klar, ob diese Zielzahl negativ ist. Wenn ja, setze das Minus direkt vor die Zahl. Wenn nicht, lass den Strich weg.
error-no-clue = Käfig { $label } hat keinen Hinweis.
error-two-clues = Käfig { $label } hat zwei Hinweise.
error-unknown-cage = Es gibt einen Hinweis für Käfig { $label }, aber dieser Buchstabe fehlt im Gitter.
error-ragged-grid = Diese Zeile hat die Länge { $width }, die anderen haben aber die Länge { $expected }.
error-grid-height = Das Gitter muss quadratisch sein, hat aber die Breite { $width } und die Höhe { $rows }.

error-size = Die Größe muss { $least } bis { $most } sein, nicht { $size }.
error-digit-range = Erlaubt sind Zahlen von { $least } bis { $most }, nicht { $digit }.
error-digit-twice = Die Zahl { $digit } kommt zweimal vor.
error-empty-cage = Käfig { $cage } hat keine Felder.
error-outside = Das Feld { $cell } liegt außerhalb des Gitters.
error-in-two-cages = Das Feld { $cell } liegt in zwei Käfigen.
error-in-no-cage = Das Feld { $cell } liegt in keinem Käfig.
error-in-pieces = Der Käfig bei { $head } hängt nicht zusammen. { $cell } berührt ihn nicht.
error-no-sign = Der Käfig bei { $head } hat mehrere Felder, also braucht er ein Rechenzeichen.
error-huge-target = Die Zielzahl des Käfigs bei { $head } ist zu groß. Sie darf höchstens 15 Stellen haben.

error-no-solution = Dieses Rätsel hat keine Lösung. Prüfe, ob jeder Hinweis richtig abgeschrieben ist.
error-impossible-cage = Dieses Rätsel hat keine Lösung. In den Käfig { $clue } bei { $head } passen keine Zahlen.
error-several-solutions = Dieses Rätsel hat mehrere Lösungen und lässt sich darum nicht durch Nachdenken lösen. Zwei davon unterscheiden sich zum Beispiel bei { $cells }.
error-search-budget = Dieses Rätsel zu prüfen ist zu aufwendig. Darum hat Cagewise aufgehört.
error-explain-budget = Bei diesem Rätsel muss man zu viel raten. Darum hat Cagewise mit dem Erklären aufgehört.
error-not-keen = Dieses Rätsel passt in keine Keen-Spiel-ID. Sie braucht die Zahlen ab 1, sichtbare Rechenzeichen und genau zwei Felder in jedem Minus-Käfig (−) und Geteilt-Käfig (÷).

refusal-unmet = Cagewise konnte kein solches Rätsel erstellen.
refusal-nearest = Cagewise konnte kein solches Rätsel erstellen. Am nächsten kommt dieses: { $nearest }
refusal-too-few = Cagewise konnte nicht so viele verschiedene Rätsel dieser Art erstellen, nur { $found }. Verlange höchstens so viele oder wähle ein größeres Gitter.
refusal-too-many = Verlange höchstens { $most } Rätsel.
refusal-no-ops = Wähle mindestens eine Rechenart.
refusal-max-cage = Der größte Käfig muss 2 bis { $most } Felder haben.
refusal-focus-level = „{ $focus }“ gehört zur Stufe { $level }. Wähle diese Stufe oder lass die Stufe weg.
refusal-focus-op = „{ $focus }“ braucht Käfige mit „{ $sign }“. Nimm diese Rechenart dazu.
refusal-what-if = Neue Rätsel brauchen nie „Was wäre, wenn?“. Am nächsten kommt die Stufe Profi.
refusal-table-range = Die Einmaleinsreihen gehen von 2 bis { $most }. Die { $table } gehört nicht dazu.
refusal-tables-ops = Einmaleinsreihen brauchen Malnehmen oder Teilen. Nimm eins davon dazu.
refusal-too-many-tables = Dieses Gitter ist zu klein für so viele Einmaleinsreihen. Wähle weniger oder ein größeres Gitter.
refusal-table-digit = Für die { $table }er-Reihe muss die { $table } bei den Zahlen sein. Nimm sie dazu oder lass Cagewise die Zahlen wählen.

request-signs = mit { $signs }
request-max-cage = Käfige mit bis zu { $count } Feldern
request-max-target = Zielzahlen bis { $most }
request-tables = Einmaleins mit { $tables }
request-hidden = ohne Rechenzeichen
digits-in-use = Zahlen { $digits }
making-progress = Rätsel werden erstellt: { $made } von { $count }

error-no-display = Cagewise konnte sein Fenster nicht öffnen. Die Befehle gehen auch ohne Fenster. Versuche „cagewise --help“.

error-damaged = Die Datei ist in Zeile { $line } beschädigt ({ $detail }).
error-newer = Die Datei stammt aus einer neueren Version. Aktualisiere Cagewise, um sie zu öffnen.
error-other-format = Hier wird eine andere Art von Cagewise-Datei gebraucht.
error-document-too-long = So eine Datei darf höchstens { $most } MB groß sein.
trouble-failed = Cagewise konnte { $file } nicht benutzen. { $cause } Du kannst weitermachen, aber deine Arbeit wird vielleicht nicht gespeichert.
trouble-kept-aside = { $cause } Sie wurde unverändert aufbewahrt als { $file }
