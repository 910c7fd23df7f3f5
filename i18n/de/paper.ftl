### German: the rules, and the words on a worksheet.

rule-lines = Trage { $digits } in jede Zeile und jede Spalte genau einmal ein.
rule-lines-any = Trage jede Zahl genau einmal in jede Zeile und jede Spalte ein. Bei 4 { "\u00D7" } 4 Feldern sind das 1 bis 4, wenn nichts anderes dasteht.
rule-cages = Die Zahlen in jedem dick umrandeten Käfig ergeben mit seinem Rechenzeichen die Zielzahl. Die Reihenfolge ist egal.
rule-repeats = Im Käfig darf sich eine Zahl wiederholen, aber nicht in derselben Zeile oder Spalte.
rule-sign = { $used ->
    [add] Im Käfig { $clue } rechnest du plus, etwa { $equation }.
    [subtract] Im Käfig { $clue } ziehst du die kleinere Zahl von der größeren ab, etwa { $equation }.
    [multiply] Im Käfig { $clue } rechnest du mal, etwa { $equation }.
   *[divide] Im Käfig { $clue } teilst du die größere Zahl durch die kleinere, etwa { $equation }.
}

sheet-title = Calcudoku
sheet-key = Lösungen: { $title }
sheet-name = Name
sheet-date = Datum
sheet-puzzle = Rätsel { $number }
sheet-child-on-page = Kind auf Seite { $page }

saved-as = Gespeichert als { $file }
output-is-input = { $file } ist auch eine Eingabe und würde überschrieben. Wähle zum Speichern eine andere Datei.

print-no-puzzles = Ein Arbeitsblatt braucht mindestens ein Rätsel.
print-too-many = Ein Arbeitsblatt darf höchstens { $most } Rätsel haben.
print-cramped = Die Felder wären zum Schreiben zu klein. Nimm höchstens { $count } Rätsel pro Seite.
print-long-title = Der Titel darf höchstens { $most } Zeichen haben.
print-missing-glyphs = „{ $text }“ lässt sich nicht drucken, denn Cagewise hat keine Schrift für { $characters }
print-font = Eine eingebaute Schrift ist beschädigt. Installiere Cagewise neu.
print-no-layout = Schon für eines dieser Rätsel ist auf einer Seite zu wenig Platz. Lass den Großdruck, die Regeln oder die Hilfen weg.
print-too-many-worked = Ein Arbeitsblatt darf höchstens { $most } Lösungswege haben. Wähle stattdessen „Lösungen“.
print-too-few = Es sind zu wenige Rätsel. Nötig: { $needed }. Vorhanden: { $given }.
print-for-child = Für { $name }: { $cause }
print-bad-address = Die Adresse muss mit http:// oder https:// beginnen. Sie darf keine Leerzeichen und höchstens 120 Zeichen haben.
print-font-not-loaded = Die Schrift { $file } wurde nicht geladen, daher lässt sich das weder drucken noch speichern. Prüfe die Verbindung und versuche es noch einmal.
print-help-needs-puzzle = Die Hilfe „{ $help }“ passt nicht zu einem leeren Gitter für ein eigenes Rätsel.
print-option-conflict = { $option } lässt sich nicht mit { $other } verwenden. Lass eines davon weg.

pack-blank-name = Cagewise hat keine Schrift für { $characters } im Namen „{ $name }“. Trage den Namen auf Seite { $page } von Hand ein.
pack-focus-unavailable = „{ $focus }“ passt nicht zu Stufe, Größe oder Rechenarten von { $names }. Stattdessen gibt es das Nächstliegende: { $nearest }
pack-focus-ramp = Die Rätsel steigern sich, daher üben nur die der Stufe { $level } die Strategie „{ $focus }“.
pack-settings-ignored = Diese Rätsel stehen fest und richten sich daher nicht nach Stufe, Größe oder Rechenarten, die die Klassenliste für { $names } angibt.
pack-unused-puzzles = Die Rätsel lassen sich nicht gleichmäßig verteilen. Übrig und nicht gedruckt: { $count }.

task-because = { $cell } ist eine ______, weil
task-mistake = Eine Zahl ist falsch. Kreise sie ein und erkläre, woran du das erkennst.
task-mistake-answer = Die { $digit } in { $cell } ist falsch. { $reason }
task-mistake-peer = { $other } liegt in derselben Zeile oder Spalte wie { $cell }, also können beide nicht dieselbe Zahl haben.
task-make = Erfinde ein Rätsel. Trage die Zahlen mit Bleistift ein, zeichne Käfige und schreibe ihre Zielzahlen dazu. Radiere dann die Zahlen aus und gib es einem anderen Kind.
task-make-answer = Individuelle Lösungen. Dies ist ein Beispiel. Prüfe, ob das andere Kind nur eine Lösung findet.
task-start = Beginne an der gestrichelten Stelle. { $question }
task-ways = Für { $clue } bei { $head } geht { $ways }

plan-how = Lass die Klasse einige Minuten am Rätsel unten knobeln. Löse dann das Beispiel laut denkend und stelle die Fragen. Die Kinder bearbeiten das Arbeitsblatt allein. Lass zum Schluss eine Zahl begründen.
plan-example = Beispiel mit Lösungsweg
