error-on-line = Ligne { $line } : { $cause }
error-in-puzzle = Grille { $number } : { $cause }
error-in-file = { $file } : { $cause }

error-file-not-found = Ce fichier ou ce dossier n’existe pas.
error-file-denied = Cagewise n’a pas le droit d’utiliser ce fichier ou ce dossier.
error-disk-full = Le disque est plein.
error-is-a-folder = C’est un dossier, pas un fichier.
error-file-other = Impossible d’utiliser le fichier ({ $detail }).
error-puzzle-too-long = Le texte d’une grille ne peut pas dépasser 1 Mo.
error-file-too-long = Un fichier ne peut pas dépasser 1 Go.

error-no-puzzle = Aucune grille n’a été trouvée. Cagewise lit les codes de grille, les identifiants Keen, le JSON et les cages écrites comme « 6+ A1 B1 ».
error-json-syntax = Le JSON contient une erreur au caractère { $column }.
error-json-unfinished = Le JSON est incomplet. Il manque un crochet, une accolade ou un guillemet.
error-missing = La grille n’a pas de champ « { $field } ».
error-missing-in-cage = La cage { $cage } n’a pas de champ « { $field } ».
own-expected = { $field ->
    [size] un nombre entier
    [target] un nombre entier
    [digits] une liste de nombres entiers
    [op] un signe entre guillemets
    [entries] des cases avec leurs chiffres
    [notes] des cases avec des listes de chiffres
   *[other] une liste
}
error-misshapen = Le champ « { $field } » doit contenir { own-expected }.
error-misshapen-in-cage = Dans la cage { $cage }, le champ « { $field } » doit contenir { own-expected }.
error-digit-count = Une grille de taille { $size } demande autant de chiffres, mais la liste en compte { $digits }.
error-not-a-cell = Le texte « { $text } » ne désigne pas une case. Les cases vont de A1 à I9.
error-not-a-sign = Le signe « { $text } » n’est pas possible dans une cage.
error-not-a-technique = Aucune technique ne s’appelle « { $text } ».
error-not-a-digit = La case { $cell } contient « { $text } », qui n’est pas un chiffre de cette grille.
error-cell-twice = La case { $cell } figure deux fois dans la même cage.
error-keen-walls = Les bordures de cet identifiant Keen ne correspondent pas à sa taille. Il est peut-être incomplet.
error-keen-clues = Cet identifiant Keen doit avoir une étiquette par cage. Cages : { $cages }. Étiquettes : { $clues }.
error-code-mistyped = Ce code de grille contient une erreur. Vérifiez chaque caractère.
error-code-newer = Ce code vient d’une version plus récente de Cagewise. Mettez Cagewise à jour pour l’ouvrir.
error-bad-clue = Cette cage doit avoir une seule étiquette, par exemple 6+.
error-unlabelled-digits = Si ce sont les chiffres de la grille, commencez la ligne par « digits: ». Sinon, commencez-la par « # ».
error-ambiguous-dash = On ne sait pas si cette cible est négative. Si elle l’est, collez le signe moins au nombre. Sinon, enlevez le tiret.
error-no-clue = La cage { $label } n’a pas d’étiquette.
error-two-clues = La cage { $label } a deux étiquettes.
error-unknown-cage = Il y a une étiquette pour la cage { $label }, mais cette lettre n’est pas dans la grille.
error-ragged-grid = Cette ligne est de longueur { $width }, mais les autres sont de longueur { $expected }.
error-grid-height = La grille doit être carrée, mais elle fait { $width } de large et { $rows } de haut.

error-size = La taille doit être comprise entre { $least } et { $most }, et non valoir { $size }.
error-digit-range = Les chiffres doivent être compris entre { $least } et { $most }, ce qui exclut { $digit }.
error-digit-twice = Le chiffre { $digit } figure deux fois.
error-empty-cage = La cage { $cage } n’a aucune case.
error-outside = La case { $cell } est hors de la grille.
error-in-two-cages = La case { $cell } est dans deux cages.
error-in-no-cage = La case { $cell } n’est dans aucune cage.
error-in-pieces = La cage en { $head } est en plusieurs morceaux, car { $cell } ne la touche pas.
error-no-sign = La cage en { $head } a plusieurs cases, il lui faut donc un signe.
error-huge-target = La cible de la cage en { $head } est trop grande. Elle ne peut pas dépasser 15 chiffres.

error-no-solution = Cette grille n’a pas de solution. Vérifiez que chaque étiquette a été bien recopiée.
error-impossible-cage = Cette grille n’a pas de solution : aucune combinaison ne convient à la cage { $clue } en { $head }.
error-several-solutions = Cette grille a plusieurs solutions, on ne peut donc pas la résoudre par déduction. Par exemple, deux d’entre elles diffèrent en { $cells }.
error-search-budget = Cette grille est trop longue à vérifier. Cagewise s’est arrêté.
error-explain-budget = Cette grille demande trop d’essais pour être expliquée. Cagewise s’est arrêté.
error-not-keen = Un identifiant Keen ne peut pas décrire cette grille. Il faut des chiffres qui se suivent à partir de 1, des signes visibles et exactement deux cases par cage − ou ÷.

refusal-unmet = Cagewise n’a pas pu créer une telle grille.
refusal-nearest = Cagewise n’a pas pu créer une telle grille. Voici ce qui s’en approche le plus : { $nearest }
refusal-too-few = Cagewise n’a pas pu créer autant de grilles différentes de ce type. Il en a trouvé { $found }. N’en demandez pas plus, ou choisissez une taille plus grande.
refusal-too-many = Demandez au plus { $most } grilles.
refusal-no-ops = Choisissez au moins une opération.
refusal-max-cage = La plus grande cage doit avoir de 2 à { $most } cases.
refusal-focus-level = « { $focus } » relève du niveau { $level }. Choisissez ce niveau, ou n’en indiquez aucun.
refusal-focus-op = « { $focus } » demande des cages { $sign }. Ajoutez cette opération.
refusal-what-if = Les nouvelles grilles ne demandent jamais de faire un essai. Le niveau Expert s’en approche le plus.
refusal-table-range = Les tables vont de 2 à { $most }, celle de { $table } n’en fait donc pas partie.
refusal-tables-ops = Les tables demandent la multiplication ou la division. Ajoutez l’une des deux.
refusal-too-many-tables = Cette grille est trop petite pour autant de tables. Choisissez-en moins, ou prenez une taille plus grande.
refusal-table-digit = Pour la table de { $table }, il faut { $table } parmi les chiffres. Ajoutez-le, ou laissez Cagewise choisir les chiffres.

request-signs = avec { $signs }
request-max-cage = cages de { $count } cases au plus
request-max-target = cibles jusqu’à { $most }
request-tables = tables de { $tables }
request-hidden = signes cachés
digits-in-use = chiffres { $digits }
making-progress = Création des grilles : { $made } sur { $count }

error-no-display = Cagewise n’a pas pu ouvrir sa fenêtre. Ses commandes fonctionnent sans elle : essayez « cagewise --help ».

error-damaged = Le fichier est endommagé à la ligne { $line } ({ $detail }).
error-newer = Le fichier vient d’une version plus récente de Cagewise. Mettez Cagewise à jour pour l’ouvrir.
error-other-format = Ce n’est pas le type de fichier Cagewise attendu ici.
error-document-too-long = Un tel fichier ne peut pas dépasser { $most } Mo.
trouble-failed = Cagewise n’a pas pu utiliser { $file }. { $cause } Vous pouvez continuer, mais votre travail risque de ne pas être enregistré.
trouble-kept-aside = { $cause } Il a été conservé tel quel sous le nom { $file }
