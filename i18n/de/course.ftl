### German: the teacher's notes for each lesson.

lesson-rules-aim = Die Klasse entdeckt die drei Regeln an gelösten Gittern und sieht, was sofort folgt: Käfig mit einem Feld, letzte Lücke in Zeile, Spalte oder Käfig.
lesson-rules-needs = Addieren bis 9.
lesson-rules-ask = Was fällt euch auf? Ist das immer so? Könnten zwei Felder tauschen?
lesson-rules-slips = Die kleine Zielzahl wird ins Feld geschrieben. Zeilen werden geprüft, Spalten nicht.

lesson-freebie-aim = Jedes Rätsel mit den Käfigen beginnen, die nur ein Feld haben.
lesson-freebie-needs = Addieren bis 9.
lesson-freebie-ask = Welche Felder können wir ohne Nachdenken füllen? Was verrät diese Zahl über ihre Zeile und Spalte?
lesson-freebie-slips = Die Zielzahl eines größeren Käfigs eintragen. Eine geschenkte Zahl in der Ecke übersehen.

lesson-last-in-line-aim = Die letzte Lücke einer Zeile oder Spalte füllen und nach jeder Zahl eine neue suchen.
lesson-last-in-line-needs = Plus und Minus bis 9.
lesson-last-in-line-ask = Welche Zeile oder Spalte ist fast voll? Zählt ab 1. Welche Zahl fehlt? Gibt es jetzt wieder eine letzte Lücke?
lesson-last-in-line-slips = Nur auf Zeilen achten. Eintragen, obwohl noch zwei Lücken da sind.

lesson-cage-remainder-aim = Von der Zielzahl aus rückwärts rechnen und so die letzte Zahl im Käfig finden.
lesson-cage-remainder-needs = Ergänzungsaufgaben bis 12, etwa 3 + ? = 7.
lesson-cage-remainder-ask = Was hat der Käfig schon? Wie viel fehlt noch? Fehlt im Minus-Käfig die große oder die kleine Zahl?
lesson-cage-remainder-slips = Die Zahl zur Zielzahl addieren. Vergessen, dass im Minus-Käfig zwei Zahlen passen können.

lesson-last-candidate-aim = Mit Zeile und Spalte eines Feldes alle Zahlen bis auf eine ausschließen.
lesson-last-candidate-needs = Plus und Minus bis 12.
lesson-last-candidate-ask = Was sieht dieses Feld in seiner Zeile? Und in seiner Spalte? Was bleibt übrig?
lesson-last-candidate-slips = Nur die Zeile oder nur die Spalte beachten. Raten, wenn zwei Zahlen bleiben.

lesson-unique-combination-aim = Käfige mit nur einer Möglichkeit erkennen und ihre Zahlen notieren, bevor die Reihenfolge feststeht.
lesson-unique-combination-needs = Zahlzerlegungen bis 7 und Unterschiede bis 3.
lesson-unique-combination-ask = Wie viele Möglichkeiten gibt es für diese Zielzahl? Warum können nicht beide Felder gleich sein? Kennen wir die Reihenfolge schon?
lesson-unique-combination-slips = Die Reihenfolge raten. Eine Zahl nehmen, die für das Gitter zu groß ist.

lesson-difference-pair-aim = Die Paare eines Minus-Käfigs geordnet notieren und streichen, was Zeile oder Spalte verbietet.
lesson-difference-pair-needs = Unterschiede von Zahlen bis 5.
lesson-difference-pair-ask = Beginnt bei 1. Welche Paare haben diesen Unterschied? Woher wisst ihr, dass es alle sind? Welche Zahl hat keinen Partner mehr?
lesson-difference-pair-slips = Glauben, die große Zahl müsse vorn stehen. Beim ersten passenden Paar aufhören.

lesson-quotient-pair-aim = Die Paare eines Geteilt-Käfigs notieren und sehen, dass manche Zahlen nie passen.
lesson-quotient-pair-needs = Verdoppeln, Halbieren und Teilen durch 1.
lesson-quotient-pair-ask = Welche Zahl passt so oft in eine andere? Hilft die 1? Welche Zahl hat gar keinen Partner?
lesson-quotient-pair-slips = „÷“ als „+“ lesen. Das Paar mit der 1 vergessen.

lesson-cage-parity-aim = Mit gerade und ungerade für ein Feld im Plus-Käfig die Hälfte der Zahlen ausschließen.
lesson-cage-parity-needs = Gerade und ungerade Zahlen, Summen bis 18.
lesson-cage-parity-ask = Ist die Zielzahl gerade oder ungerade? Was ergeben zwei ungerade Zahlen? Was gilt fürs letzte Feld?
lesson-cage-parity-slips = Ungerade plus ungerade für ungerade halten. Ein Feld ungerade nennen, obwohl noch eine gerade Zahl notiert ist.

lesson-factors-aim = Mit dem Einmaleins herausfinden, welche Zahlen in einen Mal-Käfig passen.
lesson-factors-needs = Einmaleins bis 6 × 6 und Produkte aus drei Zahlen.
lesson-factors-ask = In welchen Reihen kommt die Zielzahl vor? Passt hier die 5? Was müssen die anderen Felder ergeben?
lesson-factors-slips = Addieren statt multiplizieren. Vergessen, dass 1 Teiler jeder Zahl ist.

lesson-sum-combinations-aim = Eine Summe geordnet zerlegen und sehen, dass ein Käfig mit Knick eine Zahl doppelt haben darf.
lesson-sum-combinations-needs = Drei Zahlen addieren, bis 15.
lesson-sum-combinations-ask = Wie viel ergeben die anderen Felder höchstens? Und mindestens? Welche zwei Felder könnten dieselbe Zahl haben?
lesson-sum-combinations-slips = Eine Zahl in Zeile oder Spalte wiederholen. Im Käfig mit Knick nie eine wiederholen.

lesson-only-place-aim = Die Frage umdrehen: Wohin passt eine Zahl? Statt: Was passt in ein Feld?
lesson-only-place-needs = Alle vier Rechenarten mit Zahlen bis 5.
lesson-only-place-ask = Welche Zahlen fehlen dieser Zeile oder Spalte noch? Wohin passt jede? Warum nicht in die anderen Felder?
lesson-only-place-slips = Ein Feld ohne Notizen übersehen. Glauben, ein Feld mit mehreren Notizen lasse sich nicht füllen.

lesson-line-sum-aim = Mit der Summe einer Zeile oder Spalte ihren einzigen unbekannten Teil finden.
lesson-line-sum-needs = Plus und Minus bis 15.
lesson-line-sum-ask = Welche Summe hat jede Zeile? Welche Käfige liegen ganz in dieser? Was bleibt übrig?
lesson-line-sum-slips = Einen Käfig mitzählen, der herausragt. Die Zielzahl eines Minus-Käfigs wie eine Summe addieren.

lesson-cage-claim-aim = Erkennen: Braucht ein Käfig eine Zahl, fällt sie im Rest der Zeile oder Spalte weg.
lesson-cage-claim-needs = Alle vier Rechenarten mit Zahlen bis 5.
lesson-cage-claim-ask = Welche Möglichkeiten hat dieser Käfig noch? Welche Zahl kommt in allen vor? Müssen wir ihr Feld kennen?
lesson-cage-claim-slips = Eine Zahl nehmen, die nicht in allen Möglichkeiten vorkommt. Sie im Käfig selbst streichen.

lesson-pair-aim = Zwei Felder einer Zeile oder Spalte finden, die sich zwei Zahlen teilen, und diese im Rest streichen.
lesson-pair-needs = Alle vier Rechenarten mit Zahlen bis 5.
lesson-pair-ask = Welche zwei Felder haben dieselben zwei Notizen? Wenn eins die erste Zahl nimmt, was hat das andere? Bleibt eine für ein drittes Feld?
lesson-pair-slips = Felder ohne gemeinsame Zeile oder Spalte nehmen. Eine dritte Notiz übersehen.

lesson-parity-aim = An der Zeilen- oder Spaltensumme erkennen, ob ein Feld gerade oder ungerade ist.
lesson-parity-needs = Gerade und ungerade Summen bis 15.
lesson-parity-ask = Ist die Summe hier gerade oder ungerade? Wie ist die Summe im Käfig 1−? Und im Käfig 2−? Was gilt dann für den Rest?
lesson-parity-slips = Jede Summe genau ausrechnen wollen. Schon eingetragene Zahlen vergessen.

lesson-multi-line-sum-aim = Zwei oder drei Zeilen oder Spalten addieren, wenn eine allein nicht hilft.
lesson-multi-line-sum-needs = Plus und Minus bis 63.
lesson-multi-line-sum-ask = Welche Summe haben zwei Zeilen? Welche Käfige liegen ganz darin? Welches Feld bleibt übrig oder ragt heraus?
lesson-multi-line-sum-slips = Die Summe einer Zeile für zwei nehmen. Eine eingetragene Zahl mit ihrem Käfig doppelt zählen.
