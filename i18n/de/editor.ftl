### German: entering a puzzle, finding a slip in it, and taking it out again.

edit-draw = Zeichnen
edit-paste = Einfügen/Öffnen
edit-share = Weitergeben
edit-help = Ziehe über Felder, um einen Käfig zu bilden. Tippe dann seinen Hinweis ein, etwa „12×“. Mit der Tastatur: Umschalt halten und die Pfeiltasten drücken.
edit-help-friend = Ziehe über Felder, um einen Käfig zu bilden. Die Zielzahl wird für dich berechnet. Wähle ein Rechenzeichen, um sie zu ändern.
edit-copy = Rätsel abschreiben
edit-friend = Rätsel erfinden
edit-remove = Käfig entfernen
edit-clear = Neu anfangen
edit-squares-left = Felder ohne Käfig: { $count }
edit-needs-clue = Der Käfig bei { $head } braucht noch seinen Hinweis.
edit-one = Es hat genau eine Lösung. Stufe: { $level }.
edit-fix = Im Editor verbessern

clash-cage = { $clue } bei { $head }
clash-cages = Diese Käfige können nicht alle stimmen: { $cages }.
limit-sum = Die Summe dieser Felder ist { own-end } { $limit }.
limit-product = Das Produkt dieser Felder ist { own-end } { $limit }.
limit-difference = Zwei Zahlen dieses Gitters unterscheiden sich höchstens um { $limit }.
limit-quotient = Eine Zahl dieses Gitters geteilt durch eine andere ergibt höchstens { $limit }.
limit-digit = Ein Käfig mit nur einem Feld muss eine Zahl des Gitters als Zielzahl haben.
limit-factor = Die Zielzahl ist durch { $limit } teilbar, aber keine Zahl dieses Gitters ist es.
repair-one = { $new } statt { $old } bei { $head }
repair-list = Mit einer dieser Änderungen gäbe es genau eine Lösung: { $repairs }.
repair-heading = Meintest du…
several-shown = Die markierten Felder zeigen die Zahlen von zwei Lösungen.

share-help = Das aktuelle Rätsel in anderen Formaten. Kopiere eins oder speichere ein Bild für deine Folien.
share-text = Text
share-json = JSON
share-keen = Keen-Spiel-ID
share-code = Code
share-copy = Kopieren
share-copied = Kopiert.
share-png = PNG-Bild speichern
share-svg = SVG-Bild speichern
picture-one-puzzle = Ein Bild zeigt ein Rätsel, aber diese Eingabe enthält mehrere.
picture-ending = Der Name eines Bildes muss auf .png oder .svg enden.
picture-no-step = Diese Erklärung hat die Schritte 1 bis { $count }.
