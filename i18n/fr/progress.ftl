profile-guest = Invité
profile-who = Qui joue ?
profile-name = Prénom ou surnom
profile-add = Ajouter
profile-export = Exporter
profile-import = Importer…
profile-delete = Supprimer…
profile-delete-yes = Oui, supprimer

progress-mine = Mes progrès
progress-class = La classe
progress-none = Fais une grille. Tu verras ensuite ici ce que tu sais faire sans aide.
progress-practise = À travailler : { $technique }
progress-practise-this = S’entraîner

standing-needs-help = Besoin d’aide
standing-learning = En cours
standing-secure = Acquis

outcome-alone = Sans aide : { $count }
outcome-where = Avec l’endroit : { $count }
outcome-idea = Avec l’idée : { $count }
outcome-question = Après une question : { $count }
outcome-answer = Réponse montrée : { $count }
outcome-slipped = Erreurs : { $count }

class-none = Aucun élève n’a encore de profil. Ajoutez des noms dans « Mes progrès », ou chargez un dossier de profils exportés.
class-needs = Leçon à prévoir
class-needs-lesson = La leçon « { $technique } » aiderait { $names }.
class-cell = { $standing } : { $alone } sur { $total } sans aide
class-folder = Un dossier de profils exportés
class-read = Charger
class-browse = Choisir…
class-save = Exporter le tableau en CSV
class-too-many = Un dossier peut contenir au plus { $most } profils.

setting-on = Oui
setting-off = Non
setting-theme = Couleurs
theme-light = Clair
theme-dark = Sombre
theme-contrast = Contraste élevé
setting-zoom = Taille du texte
setting-percent = { $number } %
setting-marking = Signaler les erreurs
marking-off = Jamais
marking-rules = D’après les règles
marking-solution = D’après la solution
setting-few-words = Indices en peu de mots
setting-clock = Afficher le chronomètre
setting-clears-notes = Un chiffre efface les notes qu’il élimine
setting-marks-notes = Signaler les notes impossibles

key-arrows = Les flèches servent à se déplacer dans la grille. Dans une explication ou une leçon, elles tournent la page, et avec Maj elles choisissent une case.
key-focus = Aller au bouton suivant ou précédent
key-scroll = Faire défiler vers le bas ou le haut
key-press = Appuyer sur le bouton
key-digit = Écrire un chiffre
key-note = Écrire une note
key-hint-here = Indice pour la case choisie
key-project = Montrer en plein écran la leçon choisie ou la grille affichée
key-blank = Masquer l’écran
key-help = La touche ? affiche les raccourcis.

setting-second = Une seconde langue, sous la première
setting-times = Signe de multiplication
setting-divided-by = Signe de division
setting-numerals = Chiffres
setting-address = L’adresse de la version web de Cagewise de votre école
setting-address-help = Avec une adresse, les fiches et les leçons portent un code QR qui ouvre leur grille. Il ne contient aucun nom.
