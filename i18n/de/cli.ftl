### German: the command line.

command-cagewise = Calcudoku für den Unterricht. Ohne Befehl öffnet sich das Fenster.
command-solve = Gibt die Lösung jedes Rätsels aus.
command-explain = Erklärt jedes Rätsel Schritt für Schritt.
command-rate = Sagt, wie schwer jedes Rätsel ist.
command-convert = Schreibt jedes Rätsel in einem anderen Format.
command-generate = Erstellt neue Rätsel.
command-worksheet = Erstellt ein PDF-Arbeitsblatt aus neuen oder eigenen Rätseln.

help-help = Zeigt diese Hilfe.
help-version = Zeigt die Version.
help-file = Ein Rätsel, das im Fenster geöffnet wird.
help-lang = Die Sprache, etwa en, de oder ar. Standard ist die des Systems.
help-input = Eine Datei, - für die Standardeingabe oder direkt ein Rätselcode oder eine Keen-Spiel-ID.
help-json = Gibt für jedes Rätsel eine Zeile JSON aus.
help-why = Zeigt nur die Schritte, die zu diesem Feld führen, etwa B3.
help-not = Mit --why: zeigt die Schritte, die diese Zahl dort ausschließen.
help-to = Das Ausgabeformat.
help-preset = Optionen passend zu dem, was die Klasse kann. Andere Optionen haben Vorrang.
help-size = Die Größe des Gitters, von 3 bis 9. Standard ist 5.
help-level = Wie schwer die Rätsel sind. Standard ist easy.
help-ops = Die Rechenarten, als Auswahl aus '+-*/'. Standard sind alle vier.
help-focus = Eine Strategie, die mit den Rätseln geübt wird. Sie bestimmt die Stufe.
help-max-cage = Die Höchstzahl der Felder in einem Käfig, von 2 bis 7. Standard ist 4.
help-max-target = Die größte Zielzahl, die ein Käfig haben darf.
help-tables = Einmaleinsreihen zum Üben, etwa 7,8.
help-digits = Die Zahlen im Gitter, etwa 0,1,2,3.
help-hide-ops = Lässt die Rechenzeichen in den Hinweisen weg.
help-count = Wie viele verschiedene Rätsel erstellt werden.
help-seed = Gleiche Optionen und gleicher Startwert ergeben dieselben Rätsel.
help-daily = Das Rätsel des Tages, für heute oder für ein Datum wie 2027-03-01.
help-output = Die PDF-Datei, die geschrieben wird.
help-title = Der Titel des Arbeitsblatts.
help-paper = Das Papierformat. Der Standard richtet sich nach der Region.
help-per-page = Wie viele Rätsel auf eine Seite kommen.
help-answers = Was auf die Rätsel folgt. Standard ist key.
help-no-rules = Lässt die Regeln weg.
help-no-codes = Lässt die Rätselcodes weg, etwa für einen Test.

usage-usage = Aufruf:
usage-commands = Befehle
usage-options = Optionen
usage-with-choices = { $help } Wähle { $choices }.
usage-see-help = Mit --help siehst du, wie der Befehl benutzt wird.
usage-language = Cagewise kennt die Sprache „{ $tag }“ nicht. Es gibt { $known }.
usage-choices = { $option } muss { $choices } sein.
usage-value = „{ $value }“ passt nicht zu { $option }.
usage-missing = Diese Angabe fehlt: { $option }
usage-conflict = { $option } geht nicht zusammen mit { $other }.
usage-unknown = „{ $option }“ wurde hier nicht erwartet.

cli-rating = { $level }, Punktzahl { $score }. Schwerste Strategie: { $hardest }.
