edit-draw = Dessiner
edit-paste = Coller ou ouvrir
edit-share = Partager
edit-help = Fais glisser sur des cases pour former une cage, puis tape son étiquette, par exemple 12×. Au clavier, maintiens Maj et utilise les flèches.
edit-help-friend = Fais glisser sur des cases pour former une cage. Sa cible se calcule toute seule. Choisis un signe pour la changer.
edit-copy = Recopier une grille
edit-friend = Créer pour un ami
edit-remove = Retirer la cage
edit-clear = Recommencer
edit-squares-left = Cases sans cage : { $count }
edit-needs-clue = La cage en { $head } n’a pas encore d’étiquette.
edit-one = La grille a une seule solution. Niveau : { $level }.
edit-fix = Corriger dans l’éditeur

clash-cage = { $clue } en { $head }
clash-cages = Ces cages ne peuvent pas être toutes justes : { $cages }.
limit-sum = { $end ->
    [most] La somme de ces cases vaut au plus { $limit }.
   *[least] La somme de ces cases vaut au moins { $limit }.
}
limit-product = { $end ->
    [most] Le produit de ces cases vaut au plus { $limit }.
   *[least] Le produit de ces cases vaut au moins { $limit }.
}
limit-difference = La différence entre deux chiffres de cette grille vaut au plus { $limit }.
limit-quotient = Le quotient de deux chiffres de cette grille vaut au plus { $limit }.
limit-digit = Une cage d’une seule case doit avoir pour cible un des chiffres de la grille.
limit-factor = La cible est dans la table de { $limit }, mais aucun chiffre de cette grille n’y est.
repair-one = { $new } au lieu de { $old } en { $head }
repair-list = Un de ces changements donnerait une solution unique : { $repairs }.
repair-heading = C’est peut-être…
several-shown = Les cases marquées montrent les chiffres de deux solutions.

share-help = La grille affichée, dans d’autres formats. Copiez-en un, ou enregistrez une image pour vos diapositives.
share-text = Texte
share-json = JSON
share-keen = Identifiant Keen
share-code = Code
share-copy = Copier
share-copied = Copié.
share-png = Enregistrer en PNG
share-svg = Enregistrer en SVG
picture-one-puzzle = Une image ne montre qu’une grille, mais cette entrée en contient plusieurs.
picture-ending = Le nom d’une image doit se terminer par .png ou .svg.
picture-no-step = Les étapes de cette explication vont de 1 à { $count }.
