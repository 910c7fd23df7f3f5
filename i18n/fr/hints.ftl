look-at-freebie = Regarde la case { $cell }.
look-at-square = Regarde { $cell }, puis sa ligne et sa colonne.
look-at-lines = { $axis ->
    [row] { $count ->
        [one] Regarde la ligne { $lines }.
       *[other] Regarde les lignes { $lines }.
    }
   *[column] { $count ->
        [one] Regarde la colonne { $lines }.
       *[other] Regarde les colonnes { $lines }.
    }
}
look-at-cage-and-line = Regarde la cage { $clue } en { $head }, et { own-line }.
look-at-neighbours = Regarde la cage { $clue } en { $head }, et les cases alignées avec elle.
hint-leads-to = Cela t’aidera pour { $cells }.
hint-notes-help = Tes notes en { $cells } sont justes, et elles vont te servir.

ask-freebie = { $cell } a une cage pour elle toute seule. Quel chiffre faut-il pour obtenir sa cible ?
ask-missing = Quel chiffre manque dans { own-line } ?
ask-left = Élimine tous les chiffres que tu peux. Lequel reste pour { $cell } ?
ask-only-place = Quel chiffre peut aller en { $cell }, et nulle part ailleurs dans { own-line } ?
ask-parity = Pense aux autres cases de la cage. Le chiffre en { $cell } est-il pair ou impair ?
ask-claim = Quel chiffre la cage { $clue } en { $head } doit-elle avoir dans { own-line } ?
ask-needs = Quel chiffre de { own-line } ne peut aller que dans la cage { $clue } en { $head } ?
ask-set = Quels chiffres { $cells } doivent-elles se partager ?
ask-count = Dans ces rangées, quel chiffre est réservé aux cases { $cells } ?
ask-two-cages = Quel chiffre en { $cell } ne laisserait plus rien à une voisine ?
ask-what-if = Essaie chaque chiffre en { $cell }. Lequel mène à une impasse ?
ask-finish = Quel chiffre en { $cell } complète la cage ?
ask-fits = Essaie les combinaisons de la cage. Quel chiffre doit aller en { $cell } ?
ask-options = Essaie les combinaisons de la cage. Quels chiffres peuvent encore aller en { $cell } ?
ask-cage-filling = Quels chiffres en { $cells } donnent la cible ? Donnes-en un par case. Attention aux lignes et aux colonnes.
ask-reach = { $end ->
    [most] Quel est le plus grand résultat possible avec { $cells } ?
   *[least] Quel est le plus petit résultat possible avec { $cells } ?
}
ask-rest = { $count ->
    [one] Calcule ce que font les autres cases ensemble. Que reste-t-il pour { $cells } ?
   *[other] { $measure ->
        [sum] Calcule ce que font les autres cases ensemble. Quelle somme faut-il en { $cells } ?
       *[product] Calcule ce que font les autres cases ensemble. Quel produit faut-il en { $cells } ?
    }
}
ask-rest-parity = { $count ->
    [one] Cherche quelles autres parties sont impaires. Le chiffre en { $cells } est-il pair ou impair ?
   *[other] Cherche quelles autres parties sont impaires. Le total des cases { $cells } est-il pair ou impair ?
}
ask-rest-bound = { $end ->
    [most] Mets les plus petits chiffres possibles dans les autres cases. Combien reste-t-il pour { $cells } ?
   *[least] Mets les plus grands chiffres possibles dans les autres cases. Combien reste-t-il pour { $cells } ?
}

reply-right = Oui, c’est ça !
reply-wrong = Pas tout à fait. Regarde encore.
reply-too-big = C’est trop grand. Refais le calcul.
reply-too-small = C’est trop petit. Refais le calcul.
reply-more = C’est un bon début. Il y a encore un autre chiffre.
reply-check-digits = Pas tout à fait. Vérifie encore { $digits }.
reply-no-fit = Ces chiffres donnent { $target }, mais ils ne vont pas dans ces cases. Vérifie les lignes et les colonnes.

mistake-look = D’abord, regarde bien ton chiffre en { $cell }.
mistake-check = Un chiffre doit convenir à sa ligne, à sa colonne et à sa cage.
mistake-repeat = Chaque chiffre ne va qu’une fois dans une ligne ou une colonne.
mistake-sign = { $used ->
    [add] On dirait que tu as additionné, car { $equation }. Mais cette cage a le signe { $sign }.
    [subtract] On dirait que tu as soustrait, car { $equation }. Mais cette cage a le signe { $sign }.
   *[multiply] On dirait que tu as multiplié, car { $equation }. Mais cette cage a le signe { $sign }.
}
mistake-not-both = Donc le { $digit } ne peut pas rester à la fois en { $cell } et en { $other }. Change l’un des deux.
mistake-target-met = Ces chiffres donnent { $target }, bravo.
mistake-not-here = Mais le { $digit } ne peut pas aller en { $cell }. Voyons pourquoi.
mistake-check-lines = Mais ils doivent aussi convenir à leurs lignes et à leurs colonnes.
mistake-ask-twin = Quelle autre case alignée avec { $cell } contient un { $digit } ?
mistake-ask-reason = As-tu une raison de mettre { $digit } en { $cell }, ou l’as-tu mis au hasard ?
mistake-twin = Il y a aussi un { $digit } en { $other }, dans la même rangée que { $cell }.
mistake-so-not = Donc le { $digit } ne peut pas rester en { $cell }.
mistake-too-early = On ne peut pas encore trouver { $cell }. Enlève le { $digit }, tu reviendras à cette case plus tard.

mistake-look-cage = D’abord, regarde bien tes chiffres dans la cage { $clue } en { $head }.
mistake-you-have = Ici, tu as { $digits }.
mistake-result = Cela fait { $equation }, mais cette cage doit donner { $target }.
mistake-sign-result = { $used ->
    [add] L’addition donne { $equation }.
    [subtract] La soustraction donne { $equation }.
    [multiply] La multiplication donne { $equation }.
   *[divide] La division donne { $equation }.
}
mistake-not-whole = La division { $expression } ne tombe pas juste.
mistake-zero-divisor = La division { $expression } n’a pas de résultat, car on ne peut pas diviser par zéro.
mistake-out-of-range = Le résultat de { $expression } est un nombre très long.
mistake-must-make = Mais cette cage doit donner { $target }.
mistake-no-sign = Mais cette cage doit donner { $target }, et aucun signe ne le permet.
mistake-ask-change = Quel chiffre vas-tu changer ? Choisis sa case.
mistake-keep = Tu peux garder ce que tu as écrit en { $cells }.
mistake-not-together = Donc { $digits } ne peuvent pas rester ensemble dans cette cage. Choisis un chiffre à changer.
