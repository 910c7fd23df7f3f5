### German: lessons and the projector view.

lesson-rules-title = Die Regeln entdecken
lesson-untitled = Meine Lektion
lesson-numbered = { $number }. { $title }
lesson-done = fertig
lesson-teach = Unterrichten (F5)
lesson-alone = Allein lernen
lesson-continue = Allein weiter
lesson-plan = Plan drucken
lesson-new = Lektion aus meinem Rätsel
lesson-open = Lektion öffnen…
lesson-edit = Ändern
lesson-edited = Fertig
lesson-export = Als Datei speichern
lesson-choose-stops = Tippe auf die Felder, bei denen die Lektion anhalten soll. Ohne Auswahl hält sie bei jedem Schritt.
lesson-stop = Halt einfügen
lesson-stop-note = Eine Anmerkung für diese Stelle
lesson-part-count = Eine Lektion braucht 1 bis { $most } Teile.
lesson-in-part = Teil { $number }: { $cause }

notes-aim = Lernziel
notes-needs = Vorwissen im Rechnen
notes-ask = Impulsfragen
notes-slips = Typische Fehler
notes-how = Ablauf
notes-own = Anmerkungen
notes-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
lesson-how = Drücke F5, dann für jede Folie „Bild ab“ oder die Leertaste. Lass der Klasse vor jeder Antwort Zeit. Hat ein Kind eine Idee, tippe auf das Feld und die Zahl. Esc beendet die Lektion.

phase-discover-lines = Wie heißt die erste Regel?
brief-discover-lines = Dieses Rätsel ist gelöst. Schaut euch jede Zeile und jede Spalte an. Was fällt euch auf?
phase-discover-cages = Wozu sind die kleinen Zahlen da?
brief-discover-cages = Die dicken Wände bilden Käfige. Schaut auf die Zahlen in einem Käfig und auf die kleine Zahl in seiner Ecke.
phase-discover-repeats = Ist das erlaubt?
brief-discover-repeats = Ein Käfig hat zweimal dieselbe Zahl. Verstößt das gegen eine unserer Regeln?
phase-struggle = Erst selbst probieren
brief-struggle = Noch verrät dir niemand, wie es geht. Was findest du als Nächstes heraus? Erkläre einem anderen Kind, warum.
phase-i-do = Ich zeige es
brief-i-do = Schau zu, wie ich überlege. Passt das zu deiner Idee?
phase-we-do = Wir zusammen
brief-we-do = Dieses Rätsel lösen wir gemeinsam. Denkt vor jeder Antwort nach.
phase-you-do = Jetzt du
brief-you-do = Jetzt bist du dran. Löse dieses Rätsel und begründe jede Zahl.
phase-check = Wer kann es schon?
brief-check = Eine letzte Frage. Überlege allein und schreibe deine Antwort auf.

lesson-welcome = Heute kommt zuerst das Rätsel und danach die Idee. Ratet nicht, sondern sucht nach Gründen.
lesson-place = Teil { $number } von { $count }
lesson-look = Schau hin
lesson-ask = Was meinst du?
lesson-reveal = Antwort zeigen
lesson-rule = Die Regel
lesson-solved = Gelöst!
lesson-end = Merke
lesson-skip = Leichtes auslassen
lesson-play = Am Bildschirm lösen
lesson-leave = Schließen

call-ask = Jemand meint, { $cell } ist eine…
call-heading = Ist { $cell } eine { $digit }?
call-right = Ja, { $cell } ist eine { $digit }. Schauen wir, warum.
call-wrong = Nein, { $cell } kann keine { $digit } sein. Schauen wir, warum.
call-look-back = Nein, { $cell } kann keine { $digit } sein. Gehen wir zurück zu dem Schritt, der das zeigt.
call-cage-holds = Dann hätte dieser Käfig { $digits }.
call-cannot-tell = Das wissen wir noch nicht. Für { $cell } müssen wir erst mehr herausfinden.
