lesson-rules-aim = La classe dégage les trois règles de grilles résolues et voit ce qui en découle : cage d’une case, rangée ou cage avec une seule case vide.
lesson-rules-needs = Additions jusqu’à 9.
lesson-rules-ask = Que remarquez-vous ? Est-ce toujours vrai ? Peut-on échanger deux cases ?
lesson-rules-slips = Prendre la cible pour un chiffre à écrire. Vérifier les lignes, mais pas les colonnes.

lesson-freebie-aim = Commencer chaque grille par les cages d’une seule case.
lesson-freebie-needs = Additions jusqu’à 9.
lesson-freebie-ask = Quelles cases peut-on remplir sans réfléchir ? Que nous apprend ce chiffre sur sa ligne et sa colonne ?
lesson-freebie-slips = Recopier la cible d’une cage plus grande. Oublier une case cadeau dans un coin.

lesson-last-in-line-aim = Remplir la dernière case d’une ligne ou d’une colonne, et en chercher une autre après chaque chiffre.
lesson-last-in-line-needs = Additions et soustractions jusqu’à 9.
lesson-last-in-line-ask = Quelle rangée est presque pleine ? En comptant depuis 1, quel chiffre manque ? Permet-il de finir une autre rangée ?
lesson-last-in-line-slips = Ne regarder que les lignes. Remplir une rangée qui a encore deux cases vides.

lesson-cage-remainder-aim = Trouver le dernier chiffre d’une cage en partant de sa cible.
lesson-cage-remainder-needs = Additions à trou jusqu’à 12, comme 3 + ? = 7.
lesson-cage-remainder-ask = Qu’y a-t-il déjà dans la cage ? Combien manque-t-il ? Dans une cage −, manque-t-il le grand chiffre ou le petit ?
lesson-cage-remainder-slips = Ajouter le chiffre à la cible. Oublier qu’une cage − peut avoir deux réponses.

lesson-last-candidate-aim = Croiser la ligne et la colonne d’une case pour ne garder qu’un chiffre.
lesson-last-candidate-needs = Additions et soustractions jusqu’à 12.
lesson-last-candidate-ask = Que voit cette case dans sa ligne ? Et dans sa colonne ? Que reste-t-il ?
lesson-last-candidate-slips = Oublier l’une des deux rangées. Deviner quand il reste deux chiffres.

lesson-unique-combination-aim = Repérer les cages qui n’ont qu’une combinaison, et noter leurs chiffres avant d’en connaître l’ordre.
lesson-unique-combination-needs = Décompositions jusqu’à 7 et différences jusqu’à 3.
lesson-unique-combination-ask = Combien de combinaisons donnent cette cible ? Pourquoi pas le même chiffre dans les deux cases ? Connaît-on déjà l’ordre ?
lesson-unique-combination-slips = Deviner l’ordre. Utiliser un chiffre trop grand pour la grille.

lesson-difference-pair-aim = Lister dans l’ordre les paires d’une cage −, et barrer celles que les rangées interdisent.
lesson-difference-pair-needs = Différences entre nombres jusqu’à 5.
lesson-difference-pair-ask = En partant de 1, quelles paires ont cette différence ? Comment savoir si on les a toutes ? Quel chiffre a perdu son partenaire ?
lesson-difference-pair-slips = Croire que le grand chiffre vient en premier. S’arrêter à la première paire qui convient.

lesson-quotient-pair-aim = Lister les paires d’une cage ÷, et voir que certains chiffres n’y vont jamais.
lesson-quotient-pair-needs = Doubles, moitiés et division par 1.
lesson-quotient-pair-ask = Quel chiffre vaut tant de fois un autre ? Le 1 peut-il servir ? Quel chiffre n’a aucun partenaire ?
lesson-quotient-pair-slips = Confondre ÷ et +. Oublier la paire avec 1.

lesson-cage-parity-aim = Utiliser la parité pour éliminer la moitié des chiffres d’une case dans une cage +.
lesson-cage-parity-needs = Nombres pairs et impairs, sommes jusqu’à 18.
lesson-cage-parity-ask = La cible est-elle paire ou impaire ? Que donnent deux nombres impairs ? Et la dernière case, alors ?
lesson-cage-parity-slips = Croire qu’impair plus impair donne impair. Dire qu’une case est impaire alors qu’il y reste une note paire.

lesson-factors-aim = Utiliser les tables pour trouver les chiffres possibles dans une cage ×.
lesson-factors-needs = Tables jusqu’à 6 × 6 et produits de trois facteurs.
lesson-factors-ask = Dans quelles tables trouve-t-on la cible ? Le 5 peut-il aller ici ? Que doivent donner les autres cases ?
lesson-factors-slips = Additionner au lieu de multiplier. Oublier que 1 divise tous les nombres.

lesson-sum-combinations-aim = Lister dans l’ordre les décompositions d’une somme, et voir qu’une cage coudée peut répéter un chiffre.
lesson-sum-combinations-needs = Sommes de trois termes, jusqu’à 15.
lesson-sum-combinations-ask = Combien les autres cases font-elles au plus ? Et au moins ? Quelles cases pourraient avoir le même chiffre ?
lesson-sum-combinations-slips = Répéter un chiffre dans une rangée. Ne jamais en répéter dans une cage coudée.

lesson-only-place-aim = Retourner la question : chercher où peut aller un chiffre, et non ce que vaut une case.
lesson-only-place-needs = Les quatre opérations, nombres jusqu’à 5.
lesson-only-place-ask = Quels chiffres manquent à cette rangée ? Où chacun peut-il aller ? Pourquoi pas dans les autres cases ?
lesson-only-place-slips = Oublier une case encore sans notes. Croire qu’une case à plusieurs notes ne peut pas être remplie.

lesson-line-sum-aim = Utiliser la somme d’une ligne ou d’une colonne pour trouver sa seule partie inconnue.
lesson-line-sum-needs = Additions et soustractions jusqu’à 15.
lesson-line-sum-ask = Quelle est la somme de chaque ligne ? Quelles cages tiennent en entier dans celle-ci ? Que reste-t-il ?
lesson-line-sum-slips = Compter une cage qui dépasse de la rangée. Ajouter la cible d’une cage − comme si c’était une somme.

lesson-cage-claim-aim = Voir qu’un chiffre obligatoire dans une cage est exclu du reste de sa rangée.
lesson-cage-claim-needs = Les quatre opérations, nombres jusqu’à 5.
lesson-cage-claim-ask = Quelles combinaisons reste-t-il pour cette cage ? Quel chiffre est dans toutes ? Faut-il connaître sa case ?
lesson-cage-claim-slips = Prendre un chiffre absent de certaines combinaisons. Le barrer dans la cage elle-même.

lesson-pair-aim = Trouver deux cases d’une rangée qui se partagent deux chiffres, et les barrer ailleurs.
lesson-pair-needs = Les quatre opérations, nombres jusqu’à 5.
lesson-pair-ask = Quelles cases ont les deux mêmes notes ? Si l’une prend le premier chiffre, que vaut l’autre ? Une troisième case peut-elle en avoir un ?
lesson-pair-slips = Prendre des cases non alignées. Prendre une case qui a une troisième note.

lesson-parity-aim = Déduire la parité d’une case de la somme de sa rangée.
lesson-parity-needs = Sommes paires et impaires jusqu’à 15.
lesson-parity-ask = La somme de cette rangée est-elle paire ou impaire ? Et celle d’une cage 1− ? Et d’une cage 2− ? Qu’en déduire pour le reste ?
lesson-parity-slips = Chercher toutes les sommes exactes. Oublier les chiffres déjà écrits.

lesson-multi-line-sum-aim = Additionner deux ou trois rangées à la fois, quand une seule ne suffit pas.
lesson-multi-line-sum-needs = Additions et soustractions jusqu’à 63.
lesson-multi-line-sum-ask = Quelle est la somme de deux lignes ? Quelles cages y tiennent en entier ? Quelle case reste, ou dépasse ?
lesson-multi-line-sum-slips = Prendre la somme d’une rangée pour deux. Recompter un chiffre écrit avec sa cage.
