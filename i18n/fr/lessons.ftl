lesson-rules-title = Découvrir les règles
lesson-untitled = Ma leçon
lesson-numbered = { $number }. { $title }
lesson-done = terminée
lesson-teach = Projeter (F5)
lesson-alone = En autonomie
lesson-continue = Continuer seul
lesson-plan = Imprimer le déroulé
lesson-new = Leçon avec ma grille
lesson-open = Ouvrir une leçon…
lesson-edit = Modifier
lesson-edited = Terminé
lesson-export = Exporter
lesson-choose-stops = Touchez les cases où la leçon doit faire une pause. Sinon, elle s’arrête à chaque étape.
lesson-stop = Ajouter une pause
lesson-stop-note = Une remarque à afficher ici
lesson-part-count = Une leçon doit avoir de 1 à { $most } parties.
lesson-in-part = Partie { $number } : { $cause }

notes-aim = Objectif
notes-needs = Prérequis en calcul
notes-ask = Questions à poser
notes-slips = Erreurs fréquentes
notes-how = Déroulement
notes-own = Remarques
notes-minutes = { $count ->
    [one] { $count } minute
    [many] { $count } de minutes
   *[other] { $count } minutes
}
lesson-how = Appuyez sur F5, puis sur Page suivante ou Espace pour avancer. Laissez la classe chercher avant chaque réponse. Quand un élève a une idée, touchez la case et le chiffre. Échap termine la leçon.

phase-discover-lines = Quelle est la première règle ?
brief-discover-lines = Cette grille est résolue. Observe chaque ligne et chaque colonne. Que remarques-tu ?
phase-discover-cages = À quoi servent les petits nombres ?
brief-discover-cages = Les traits épais forment des cages. Observe les chiffres d’une cage, et le petit nombre dans son coin.
phase-discover-repeats = A-t-on le droit ?
brief-discover-repeats = Une cage contient deux fois le même chiffre. Est-ce contraire à une des règles que nous avons trouvées ?
phase-struggle = Cherche d’abord
brief-struggle = Pour l’instant, personne ne te dit comment faire. Que peux-tu trouver maintenant ? Explique pourquoi à un camarade.
phase-i-do = Je montre
brief-i-do = Regarde comment je raisonne. Avais-tu la même idée ?
phase-we-do = Ensemble
brief-we-do = Résolvons cette grille ensemble. Réfléchis avant chaque réponse.
phase-you-do = À toi
brief-you-do = À ton tour. Résous cette grille et justifie chaque chiffre.
phase-check = Qui a compris ?
brief-check = Une dernière question. Cherche sans aide, et écris ta réponse.

lesson-welcome = Aujourd’hui, la grille d’abord, la méthode ensuite. Ne devine pas, cherche des raisons.
lesson-place = Partie { $number } sur { $count }
lesson-look = Observe
lesson-ask = Qu’en penses-tu ?
lesson-reveal = Voir la réponse
lesson-rule = La règle
lesson-solved = Réussi !
lesson-end = À retenir
lesson-skip = Passer le facile
lesson-play = Résoudre à l’écran
lesson-leave = Fermer

call-ask = Quelqu’un pense que { $cell } vaut…
call-heading = Est-ce que { $cell } vaut { $digit } ?
call-right = Oui, { $cell } vaut { $digit }. Voyons pourquoi.
call-wrong = Non, { $cell } ne peut pas valoir { $digit }. Voyons pourquoi.
call-look-back = Non, { $cell } ne peut pas valoir { $digit }. Revenons à l’étape qui le montre.
call-cage-holds = Cette cage aurait alors { $digits }.
call-cannot-tell = On ne peut pas encore le dire. Il faut en savoir plus pour trouver { $cell }.
