### German: the window.

window-title = Cagewise

nav-play = Spielen
nav-explain = Erklären
nav-make = Neues Rätsel
nav-worksheet = Arbeitsblatt
nav-open = Öffnen

play-notes = Notizen
play-erase = Löschen
play-undo = Zurück
play-redo = Vor
play-explain = Ab hier erklären
play-new = Neues Rätsel:
play-more = Mehr…
play-back = Zu meinem letzten Rätsel
play-show-rules = Regeln zeigen
play-hide-rules = Regeln ausblenden
play-rules = Regeln
play-repeat = Eine Zahl steht doppelt in einer Zeile oder Spalte.
play-missed = Der Käfig { $clue } bei { $head } ergibt nicht seine Zielzahl.
play-solved = Du hast es gelöst!
play-solved-detail = Jede Zeile, jede Spalte und jeder Käfig stimmt.
play-another = Noch eins
play-code = Code: { $code }

explain-step = Schritt { $number } von { $count }
explain-back = Zurück
explain-next = Weiter
explain-first = Anfang
explain-last = Ende
explain-from-start = Mit leerem Gitter
explain-from-here = Mit meinen Zahlen
explain-trial = Nur zur Probe
explain-left-out = { $count ->
    [one] Deine Zahl in { $cells } stimmt nicht. Darum fangen wir ohne sie an.
   *[other] Deine Zahlen in { $cells } stimmen nicht. Darum fangen wir ohne sie an.
}
explain-done = Das Gitter ist voll. Es gibt nichts mehr zu erklären.
explain-thinking = Ich überlege…
explain-pick = Wähle ein Feld, um danach zu fragen.
explain-why = Warum ist { $cell } eine { $digit }?
explain-why-not = Warum ist { $cell } keine { $digit }?
explain-ask-not = Warum nicht…
explain-whole = Ganzes Rätsel
explain-already = { $cell } ist schon ausgefüllt.
explain-seen = Die { $digit } steht schon in { $other }, in derselben Zeile oder Spalte. Also kann { $cell } keine { $digit } sein.
explain-so-not = Also kann { $cell } keine { $digit } sein.

options-preset = Die Klasse kann
options-own = Eigene Auswahl
preset-adding-to-10 = Plus bis 10
preset-adding-to-20 = Plus bis 20
preset-add-and-subtract = Plus und Minus
preset-times-tables = Einmaleins
preset-multiply-and-divide = Mal und Geteilt
preset-all-four = Alle vier Rechenarten
preset-negative-numbers = Negative Zahlen
options-size = Größe
options-level = Stufe
options-ops = Rechenarten
options-hide-ops = Ohne Rechenzeichen
options-max-cage = Größter Käfig
options-focus = Strategie zum Üben
options-no-focus = Beliebig
options-tables = Einmaleinsreihen
options-digits = Zahlen
digits-usual = Normal
digits-from-zero = Ab 0
digits-evens = Gerade
digits-primes = Primzahlen
digits-negatives = Negativ
options-own-digits = Oder tippe eigene ein, etwa 1 2 4 8
options-bad-digits = Tippe ganze Zahlen mit Leerzeichen dazwischen ein.
options-more = Mehr Optionen
options-fewer = Weniger Optionen
options-use-nearest = Dieses erstellen
options-use-found = { $found } erstellen

make-play = Dieses spielen
make-again = Ein anderes
make-daily = Rätsel des Tages
make-working = Rätsel wird erstellt…
cancel = Abbrechen
cancelled = Abgebrochen.
try-again = Noch einmal

sheet-source-current = Das aktuelle Rätsel
sheet-source-new = Neue Rätsel
sheet-count = Anzahl
sheet-bad-count = Tippe ein, wie viele Rätsel du möchtest, von 1 bis { $most }.
sheet-title-label = Titel
sheet-per-page = Pro Seite
sheet-per-page-auto = Auto
sheet-paper = Papier
paper-a4 = A4
paper-letter = US Letter
sheet-include = Dazu
sheet-with-rules = Regeln
sheet-with-codes = Codes
sheet-with-key = Lösungen
sheet-page = Seite { $number } von { $count }
sheet-save = PDF speichern
sheet-save-as = Speichern unter…
sheet-saving = Wird gespeichert…
sheet-view = Zum Drucken öffnen
sheet-no-viewer = Es ließ sich kein PDF-Programm starten. Die Datei liegt unter { $file }

open-heading = Ein Rätsel öffnen
open-help = Tippe oder füge einen Rätselcode, eine Keen-Spiel-ID, JSON oder einen Käfig pro Zeile ein, etwa „6+ A1 B1“. Du kannst auch den Pfad einer Datei eintippen oder die Datei in dieses Fenster ziehen.
open-placeholder = Hier einfügen
open-go = Rätsel öffnen
open-paste = Einfügen
open-file = Datei wählen…
open-checking = Rätsel wird geprüft…
open-several = Hier gibt es mehrere Rätsel. Wähle eins aus:
open-only-first = Nur die ersten { $count } werden gezeigt.
