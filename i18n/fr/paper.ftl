rule-lines = Place { $digits } une seule fois dans chaque ligne et dans chaque colonne.
rule-lines-any = Place chaque chiffre une seule fois par ligne et par colonne. Sauf indication contraire, une grille 4 { "\u00D7" } 4 va de 1 à 4.
rule-cages = Dans chaque cage au contour épais, les chiffres doivent donner la cible avec le signe indiqué, dans n’importe quel ordre.
rule-repeats = Un chiffre peut se répéter dans une cage s’il change de ligne et de colonne.
rule-sign = { $used ->
    [add] Dans une cage { $clue } on additionne, comme { $equation }.
    [subtract] Dans une cage { $clue } on retire le plus petit du plus grand, comme { $equation }.
    [multiply] Dans une cage { $clue } on multiplie, comme { $equation }.
   *[divide] Dans une cage { $clue } on divise le plus grand par le plus petit, comme { $equation }.
}

sheet-title = Calcudoku
sheet-key = Corrigé : { $title }
sheet-name = Prénom
sheet-date = Date
sheet-puzzle = Grille { $number }
sheet-child-on-page = Élève de la page { $page }

saved-as = Enregistré sous { $file }
output-is-input = { $file } est aussi une entrée et serait écrasé. Choisissez un autre fichier pour enregistrer.

print-no-puzzles = Une fiche doit avoir au moins une grille.
print-too-many = Une fiche peut avoir au plus { $most } grilles.
print-cramped = Ces grilles auraient des cases trop petites pour y écrire. N’en mettez pas plus de { $count } par page.
print-long-title = Le titre ne peut pas dépasser { $most } caractères.
print-missing-glyphs = Impossible d’imprimer « { $text } », car Cagewise n’a pas de police pour { $characters }
print-font = Une police intégrée est endommagée. Réinstallez Cagewise.
print-no-layout = Même avec une seule grille par page, la place manque. Retirez les gros caractères, les règles ou l’aide.
print-too-many-worked = Une fiche peut avoir au plus { $most } solutions détaillées. Choisissez plutôt le corrigé.
print-too-few = Il n’y a pas assez de grilles. Il en faut { $needed }, et il y en a { $given }.
print-for-child = Pour { $name } : { $cause }
print-bad-address = L’adresse doit commencer par http:// ou https://, être sans espace et ne pas dépasser 120 caractères.
print-font-not-loaded = La police { $file } n’est pas chargée : impossible d’imprimer ou d’enregistrer. Vérifiez la connexion et réessayez.
print-help-needs-puzzle = L’aide « { $help } » ne convient pas à une grille vide à inventer.
print-option-conflict = { $option } ne peut pas s’utiliser avec { $other }. Retirez l’une des deux options.

pack-blank-name = Cagewise n’a pas de police pour { $characters } dans le nom « { $name } ». Écrivez le nom à la main à la page { $page }.
pack-focus-unavailable = « { $focus } » ne convient pas au niveau, à la taille ou aux opérations de { $names }. Le plus proche est utilisé à la place : { $nearest }
pack-focus-ramp = Les grilles montent en niveau, donc seules celles du niveau { $level } font travailler « { $focus } ».
pack-settings-ignored = Ces grilles sont imposées : elles ne suivent pas le niveau, la taille ou les opérations que la liste de classe indique pour { $names }.
pack-unused-puzzles = Les grilles ne se répartissent pas également. En trop et non imprimées : { $count }.

task-because = { $cell } vaut ______, parce que
task-mistake = Un chiffre est faux. Entoure-le, et explique comment tu le sais.
task-mistake-answer = Le { $digit } en { $cell } est faux. { $reason }
task-mistake-peer = { $other } est dans la même rangée que { $cell }, donc ces cases ne peuvent pas avoir le même chiffre.
task-make = Invente ta grille. Écris les chiffres au crayon, trace des cages et note leurs cibles. Puis efface les chiffres et donne-la à un camarade.
task-make-answer = Les grilles varient. En voici un exemple. Vérifiez que le camarade ne trouve qu’une solution.
task-start = Commence aux pointillés. { $question }
task-ways = { $clue } en { $head } peut être { $ways }

plan-how = Laissez la classe chercher quelques minutes sur la grille ci-dessous. Traitez ensuite l’exemple à voix haute, en posant les questions. Les élèves font la fiche seuls. Pour finir, faites justifier un chiffre.
plan-example = Exemple résolu
