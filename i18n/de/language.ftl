### German: the language itself, and how its schools write arithmetic.
### This translation is model-translated.
###
### Glossary: cage = Käfig, square = Feld, row = Zeile, column = Spalte,
### target = Zielzahl, notes = Notizen, even/odd = gerade/ungerade,
### digit = Zahl, grid = Gitter, puzzle = Rätsel, clue = Hinweis,
### sign = Rechenzeichen, way = Möglichkeit, technique = Strategie, level = Stufe,
### cross out = streichen, hint = Tipp, step = Schritt, lesson = Lektion,
### worksheet = Arbeitsblatt.
###
### ":" means division, so never put a colon between a number or a square's name
### and a following number or equation.

language-name = Deutsch
language-in-english = German
font = Cagewise Sans

sign-times = { $region ->
    [CH] ×
   *[other] ·
}
sign-divided-by = :
numerals = western

list-and-more = { $first }, { $next }
list-and = { $first } und { $next }
list-or-more = { $first }, { $next }
list-or = { $first } oder { $next }
two-sentences = { $first } { $next }

level-starter = Einstieg
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Profi

size = { $size } { "\u00D7" } { $size }

column-name =
    Name, Namen, vollständiger Name, Schüler, Schülerin, Schüler/in, Schüler*in, Schülerinnen und Schüler,
    Schülername, SuS, Kind, Kinder, Name des Kindes, Name Vorname, Nachname Vorname, Vorname Nachname,
    Vor- und Nachname, Anzeigename
column-first-name = Vorname, Vornamen
column-last-name = Nachname, Familienname, Zuname, Langname
column-level = Stufe, Niveau, Niveaustufe, Schwierigkeit, Schwierigkeitsgrad
column-language = Sprache, Muttersprache, Erstsprache, Familiensprache, Herkunftssprache
column-size = Größe, Grösse, Gitter, Gittergröße, Gittergrösse
column-ops = Rechenarten, Rechenart, Rechenzeichen, Operationen
column-help = Hilfe, Hilfen, Unterstützung
column-large = Großdruck, Grossdruck, große Schrift, grosse Schrift, groß, gross
words-yes = ja, j, wahr, x, 1
words-no = nein, n, falsch, 0, keine, ohne
paper-help-none = Keine
paper-help-digits = Erste Zahlen
paper-help-start = Starthilfe
paper-help-combinations = Möglichkeiten
paper-help-tables = Zahlenstrahl und Einmaleins

words-heading-bare-name = Name, Namen
words-heading-second-last-name = zweiter Nachname
words-heading-preferred-name = Rufname, Spitzname
words-heading-preferred-last-name = bevorzugter Nachname
words-heading-identifier =
    ID, Schülernummer, interne ID-Nummer, externe ID, Geburtsdatum, Geburtstag, geb., E-Mail,
    E-Mail-Adresse, Benutzername, Anmeldename
words-heading-person-type = Rolle, Rollen, Typ, Funktion
words-heading-active = aktiv
words-heading-status = Status
words-and = und
words-heading-leaving-date = Austritt, Austrittsdatum, Abgangsdatum, Abmeldedatum, Entlassdatum, abgemeldet am, ausgetreten am
words-heading-other =
    Nr., Nummer, lfd. Nr., Klasse, Jahrgang, Gruppe, Kurs, Fach, Schule, Geschlecht, Alter, Kurzname,
    Kürzel, Straße, Adresse, PLZ, Ort, Wohnort, Ortsteil, Geburtsort, Geburtsname, Telefon, Konfession,
    Religion, Staatsangehörigkeit, Bemerkung, Bemerkungen, Notiz, Notizen, Hinweis, Note, Punkte, Datum
words-heading-filler = des, der, amtlicher
words-child = Schüler, Schülerin, Schülers, Schülerinnen, Kind, Kindes, Kinder
words-member = Mitglied, Teilnehmer, Teilnehmer/in
words-staff =
    Lehrer, Lehrerin, Lehrkraft, Lehrkräfte, Klassenlehrer, Klassenlehrerin, Klassenleitung, Kollegium,
    Besitzer, Trainer, Trainer/in
words-family =
    Eltern, Elternteil, Mutter, Vater, Erzieher, Erziehungsberechtigte, Erziehungsberechtigter,
    Sorgeberechtigte, Kontakt, Ansprechpartner
words-inactive = inaktiv, abgemeldet, ausgetreten, Abgang, Abgänger, ehemalig
words-honorifics = Herr, Frau, Hr, Fr
words-titles =
    Klasse, Klassenliste, Schülerliste, Schule, Grundschule, Gymnasium, Schuljahr, Jahrgang, Gruppe,
    Gesamt, insgesamt, Durchschnitt, Mittelwert, Anzahl, gedruckt, erstellt, Klassenleitung, Unterschrift
words-labels =
    Jungen, Mädchen, männlich, weiblich, Summe, Schnitt, Seite, Stand, Datum, Punkte, Tisch, Raum, Liste
words-placeholders = unbekannt, Testschüler
words-notes = ADHS, LRS, DaZ, Legasthenie, Dyskalkulie, Allergie, Förderbedarf, Brille
words-also-names = DaZ, Kind, Kinder, Schüler, Lehrer, Trainer, Mutter, Vater
