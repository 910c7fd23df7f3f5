own-line = { $axis ->
    [row] la ligne { $line }
   *[column] la colonne { $line }
}
own-line-start = { $axis ->
    [row] La ligne { $line }
   *[column] La colonne { $line }
}
own-lines-start = { $axis ->
    [row] { $count ->
        [one] La ligne { $lines }
       *[other] Les lignes { $lines }
    }
   *[column] { $count ->
        [one] La colonne { $lines }
       *[other] Les colonnes { $lines }
    }
}
own-parity = { $parity ->
    [odd] impair
   *[even] pair
}
own-end = { $end ->
    [most] au plus
   *[least] au moins
}
own-other-end = { $end ->
    [most] au moins
   *[least] au plus
}
own-can = { $count ->
    [one] peut
   *[other] peuvent
}

so-place = Donc { $cell } vaut { $digit }.
so-place-two = Donc { $cell } vaut { $digit } et { $other } vaut { $second }.
also-place = { $cell } vaut { $digit }.
so-in-some-order = Donc { $cells } valent { $digits }, dans un ordre à trouver.
so-only = Donc { $cells } ne { own-can } valoir que { $digits }.
also-only = { $cells } ne { own-can } valoir que { $digits }.
so-its-squares = Donc ses cases ne peuvent valoir que { $digits }.
so-not = Donc { $cells } ne { own-can } pas valoir { $digits }.
cross-out = Barre { $digits } en { $cells }.
that-leaves-digit = Il ne reste que le { $digit } pour { $cell }.

but-only = Mais { $cell } ne peut valoir que { $digits }.
nothing-left = Il ne reste aucun chiffre pour { $cell }.
no-place = Il n’y a plus de place pour le { $digit }.
no-digit-makes = Aucun chiffre en { $cell } ne permet d’obtenir { $target }.
missed = La cage { $clue } en { $head } contient maintenant { $digits }. Cela ne fait pas { $target }.
dead-end = C’est une impasse.
suppose = Et si { $cell } valait { $digit } ?
trial-assuming = Seulement en supposant que { $assumptions } :
trial-fails = { $count ->
    [one] Cela mène tout droit à une impasse.
    [many] Cela mène à une impasse en { $steps } d’étapes.
   *[other] Cela mène à une impasse en { $steps } étapes.
}

freebie = { $cell } forme une cage à elle seule, et sa cible est { $target }.
line-has = { own-line-start } contient déjà { $digits }.
but-line-has = Mais { own-line } contient déjà { $digits }.
only-missing = Il ne manque que le { $digit }.
noted-earlier = On a déjà vu que { $cell } vaut { $digits }.
others-are-out = Tous les autres chiffres en { $cell } sont barrés.
lines-leave = Sa ligne et sa colonne ne laissent que { $digits } pour { $cell }.
ruled-out = On a déjà écarté { $digits } en { $cells }.
recall-subset = { $cells } se partagent { $digits }.
recall-claim = On a vu que la cage { $clue } en { $head } a besoin d’un { $digit } en { $cells }.
recall-cages = { $count ->
    [one] On a vu que la cage { $clues } n’a pas de { $digit } en { $cells }.
   *[other] On a vu que les cages { $clues } n’ont pas de { $digit } en { $cells }.
}
line-needs = Où peut aller le { $digit } dans { own-line } ?
blocked-by-lines = { $count ->
    [one] { own-lines-start } a déjà un { $digit }.
   *[other] { own-lines-start } ont déjà un { $digit }.
}
only-place = Il ne reste que { $cell }, donc { $cell } vaut { $digit }.
naked-set = { $cells } ne peuvent valoir que { $any }. Elles se partagent donc { $all }.
hidden-set = Dans { own-line }, { $digits } ne peuvent aller qu’en { $cells }.
no-room = Il n’y a plus de place en { $cells } pour d’autres chiffres. Barre-les.
nowhere-else = Donc pas de { $digits } dans le reste de { own-line }. Barre-les.

look-at-cage = Regarde la cage { $clue } en { $head }.
cage-has = La cage { $clue } en { $head } contient déjà { $digits }.
cage-has-and-needs = La cage { $clue } en { $head } contient déjà { $digits }, donc le reste doit faire { $equation }.
one-fits = Seul { $equations } convient.
several-fit = Cela peut être { $equations }.

cage-ways = { $basis ->
    [then] Donc la cage { $clue } en { $head } ne peut être que { $ways }.
    [digit] Avec un { $digit }, la cage { $clue } en { $head } ne peut être que { $ways }.
    [total] Avec un tel total, la cage { $clue } en { $head } ne peut être que { $ways }.
   *[all] La cage { $clue } en { $head } ne peut être que { $ways }.
}
ways = { $basis ->
    [then] Alors cela ne peut être que { $ways }.
    [digit] Avec un { $digit }, cela ne peut être que { $ways }.
    [total] Avec un tel total, cela ne peut être que { $ways }.
   *[all] Cela ne peut être que { $ways }.
}
recall-cage-ways = On a vu que la cage { $clue } en { $head } doit être { $ways }.
recall-ways = D’après ce qu’on a vu, cela doit être { $ways }.
or-ways = Ou bien { $ways }.
no-way = Avec les chiffres qui restent, on ne peut pas faire { $target }.
that-leaves-ways = Il reste { $ways }.
no-way-left = Il ne reste aucune combinaison.
would-repeat = Le calcul { $way } répéterait un chiffre dans une rangée.
others-would-repeat = Les autres combinaisons répéteraient un chiffre dans une rangée.
twins-apart = Chaque { $digit } doit avoir sa propre ligne et sa propre colonne.

so-sign = Son signe est donc { $sign }.
sign-found = Pour la cage en { $head }, il ne reste que { $ways }, donc son signe est { $sign }.

lack-by-line = { $many ->
    [one] { own-line-start } a déjà un { $digits }, donc { $cells } ne { own-can } pas valoir { $digits }.
   *[other] { own-line-start } contient déjà { $digits }, donc { $cells } ne { own-can } pas les utiliser.
}
lack-by-lines = { $count ->
    [one] { $cells } ne peut pas valoir { $digits }, à cause de sa ligne et de sa colonne.
   *[other] { $cells } ne peuvent pas valoir { $digits }, à cause de leurs lignes et de leurs colonnes.
}
forced = Pour { $way }, il faudrait { $digits } en { $cell }, et c’est impossible.
shared = Pour { $way }, { $cells } devraient valoir { $digit } toutes les deux.
no-order-fits = Aucun ordre de { $way } ne va avec les chiffres qui restent pour ces cases.

could-it-be = Peut-on mettre { $digits } en { $cell } ?
others-make = Alors les autres cases doivent faire { $equation }.
that-would-be = Il faudrait { $ways }.
cage-would-be = La cage serait alors { $ways }.

not-a-factor = Le nombre { $target } n’est pas dans la table de { $digits }.
lone-factor = Le nombre { $target } est dans la table de { $digit }. Pour cela, il faut forcément un { $digit }.
reach-one = { $cells } vaut { own-end } { $equation }.
reach-in-line = { $cells } ont des chiffres différents, donc elles font { own-end } { $equation }.
reach = Avec les chiffres qui leur restent, { $cells } font { own-end } { $equation }.
reach-sum = La somme des cases { $cells } vaut { own-end } { $equation }.
bound-sum = Donc { $cell } vaut { own-other-end } { $equation }.
bound-product = { $end ->
    [most] Mais { $equation }, c’est encore plus petit que { $target }.
   *[least] Mais { $equation }, c’est déjà plus grand que { $target }.
}
number-parity = Le nombre { $number } est { own-parity }.
cell-parity = { $cell } ne peut valoir que { $digits }, donc son chiffre est { own-parity }.
together-parity = La somme de ces cases est un nombre { own-parity }.
even-plus-even = Pour que le total reste pair, il faut ajouter un nombre pair.
even-plus-odd = Pour passer de pair à impair, il faut ajouter un nombre impair.
odd-plus-even = Pour que le total reste impair, il faut ajouter un nombre pair.
odd-plus-odd = Pour passer d’impair à pair, il faut ajouter un nombre impair.
so-parity = Donc le chiffre en { $cell } est { own-parity }.

every-way-uses = Toutes les combinaisons utilisent { $digits }.
must-use = Elle doit contenir { $digits }.
only-in-cells = Dans cette cage, on ne peut mettre { $digits } qu’en { $cells }.
line-needs-from = Dans { own-line }, le { $digit } ne peut aller qu’en { $cells }.
cage-must-use = Donc leur cage doit contenir un { $digit }.
used-once = La cage n’a qu’un seul { $digit }, dans { own-line }. Donc pas de { $digit } en { $cells }.
no-partner = Il n’y a plus de partenaire pour { $digits } en { $cell }.

could-it-be-in-cage = Peut-on mettre { $digit } en { $cell }, dans la cage { $clue } en { $head } ?
then-others-are = { $count ->
    [one] Alors { $cells } vaudrait { $digits }, pour faire { $way }.
   *[other] Alors { $cells } vaudraient { $digits }, dans un ordre ou un autre, pour faire { $way }.
}
or-others-are = { $count ->
    [one] Ou bien { $cells } vaudrait { $digits }, pour faire { $way }.
   *[other] Ou bien { $cells } vaudraient { $digits }, dans un ordre ou un autre, pour faire { $way }.
}
only-order = Un seul ordre convient pour { $way }, avec { $digits } en { $cells }.
shuts-out-cell = Cela élimine { $digits } en { $cell }, où il ne reste alors aucun chiffre.
would-take = Cela élimine { $digits } en { $cells }.
no-longer-fits = Mais cela ne va plus.
shuts-out-cage-again = Alors on ne peut plus remplir la cage { $clue } en { $head }.

lines-need = { own-lines-start } ont chacune besoin d’un { $digit }.
line-has-it-in = { own-line-start } a forcément son { $digit } en { $cells }.
so-has-digit = Donc elle a un { $digit } en { $cells }.
cage-has-factor-in = Pour obtenir sa cible, la cage { $clue } en { $head } a besoin d’un { $digit }, en { $cells }.
all-counted = { $count ->
    [2] Les deux sont pris, donc barre le { $digit } en { $cells }.
   *[other] Les { $total } sont pris, donc barre le { $digit } en { $cells }.
}

line-total = { $measure ->
    [sum] { own-line-start } a pour somme { $equation }.
   *[product] { own-line-start } a pour produit { $equation }.
}
lines-total = { $measure ->
    [sum] { own-lines-start } ont pour somme { $equation }.
   *[product] { own-lines-start } ont pour produit { $equation }.
}
cages-inside = { $count ->
    [one] La cage { $clues } y tient en entier.
   *[other] Les cages { $clues } y tiennent en entier.
}
part-whole = En tout, la cage { $clue } en { $head } fait { $equation }.
part-remainder = La cage { $clue } en { $head } a encore besoin de { $equation }.
part-written = { $count ->
    [one] Une case contient déjà { $equation }.
   *[other] Les cases remplies font { $equation }.
}
part-written-elsewhere = { $count ->
    [one] Une autre case contient { $equation }.
   *[other] Les autres cases remplies font { $equation }.
}
part-difference = { $parity ->
    [odd] La cage { $clue } en { $head } a un chiffre pair et un impair, donc son total est impair.
   *[even] La cage { $clue } en { $head } a deux chiffres pairs ou deux impairs, donc son total est pair.
}
part-ways = La cage { $clue } en { $head } a encore besoin de { $ways }.
ways-parity = Ces chiffres ont un total { own-parity }.
inside-parity = Donc { $cells } ont un total { own-parity }.
together = En tout, cela fait { $equation }.
together-bound = En tout, cela fait { own-end } { $equation }.
rest-to-make = Il reste { $number }, qui est { own-parity }.
rest-exactly = { $count ->
    [one] Donc { $cells } vaut { $equation }.
   *[other] { $measure ->
        [sum] Donc { $cells } ont pour somme { $equation }.
       *[product] Donc { $cells } ont pour produit { $equation }.
    }
}
rest-parity = { $count ->
    [one] Donc le chiffre en { $cells } est { own-parity }.
   *[other] Donc { $cells } ont un total { own-parity }.
}
rest-bound = { $count ->
    [one] Donc { $cells } vaut { own-other-end } { $equation }.
   *[other] Donc la somme des cases { $cells } vaut { own-other-end } { $equation }.
}
their-totals = { $measure ->
    [sum] Ces chiffres ont pour somme { $totals }.
   *[product] Ces chiffres ont pour produit { $totals }.
}

