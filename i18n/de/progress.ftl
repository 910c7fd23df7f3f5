### German: profiles, progress, settings and the list of keys.

profile-guest = Gast
profile-who = Wer spielt?
profile-name = Vorname oder Spitzname
profile-add = Hinzufügen
profile-export = Exportieren
profile-import = Importieren…
profile-delete = Löschen…
profile-delete-yes = Endgültig löschen

progress-mine = Mein Lernstand
progress-class = Die Klasse
progress-none = Spiele ein Rätsel. Dann siehst du hier, was du schon allein kannst.
progress-practise = Übe als Nächstes: { $technique }
progress-practise-this = Üben

standing-needs-help = Braucht Hilfe
standing-learning = Übt noch
standing-secure = Sicher

outcome-alone = Allein: { $count }
outcome-where = Stelle gezeigt: { $count }
outcome-idea = Idee genannt: { $count }
outcome-question = Nach einer Frage: { $count }
outcome-answer = Antwort gezeigt: { $count }
outcome-slipped = Fehler: { $count }

class-none = Noch hat kein Kind ein Profil. Füge unter „Mein Lernstand“ Namen hinzu oder lies einen Ordner mit exportierten Profilen ein.
class-needs = Nötige Lektion
class-needs-lesson = Die Lektion „{ $technique }“ würde { $names } helfen.
class-cell = { $standing }: { $alone } von { $total } allein
class-folder = Ein Ordner mit exportierten Profilen
class-read = Einlesen
class-browse = Wählen…
class-save = Tabelle als CSV speichern
class-too-many = Ein Ordner darf höchstens { $most } Profile enthalten.

setting-on = An
setting-off = Aus
setting-theme = Farben
theme-light = Hell
theme-dark = Dunkel
theme-contrast = Hoher Kontrast
setting-zoom = Schriftgröße
setting-percent = { $number } %
setting-marking = Fehler markieren
marking-off = Nie
marking-rules = Nur Regelverstöße
marking-solution = Mit Lösung vergleichen
setting-few-words = Tipps mit wenig Text
setting-clock = Uhr zeigen
setting-clears-notes = Eine Zahl löscht die Notizen, die sie ausschließt
setting-marks-notes = Unmögliche Notizen markieren

key-arrows = Mit den Pfeiltasten bewegst du dich im Gitter. In Erklärungen und Lektionen blättern sie, und mit Umschalt wählen sie ein Feld.
key-focus = Zur nächsten oder vorigen Schaltfläche
key-scroll = Nach unten oder oben scrollen
key-press = Schaltfläche drücken
key-digit = Zahl eintragen
key-note = Notiz eintragen
key-hint-here = Tipp zum gewählten Feld
key-project = Gewählte Lektion oder aktuelles Rätsel im Vollbild zeigen
key-blank = Bildschirm ausblenden
key-help = Drücke ? für die Liste der Tasten.

setting-second = Eine zweite Sprache unter der ersten
setting-times = Malzeichen
setting-divided-by = Geteiltzeichen
setting-numerals = Ziffern
setting-address = Die Adresse der Cagewise-Webversion deiner Schule
setting-address-help = Mit einer Adresse bekommen Arbeitsblätter und Lektionen einen QR-Code, der ihr Rätsel öffnet. Er enthält keinen Namen.
