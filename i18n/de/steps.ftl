### German: the sentences of a step.

own-line = { $axis ->
    [row] Zeile { $line }
   *[column] Spalte { $line }
}
own-lines = { $axis ->
    [row] Zeilen { $lines }
   *[column] Spalten { $lines }
}
own-one-of-lines = { $axis ->
    [row] Zeile { $lines }
   *[column] Spalte { $lines }
}
own-cage = Käfig { $clue } bei { $head }
own-can = { $count ->
    [one] kann
   *[other] können
}
own-parity = { $parity ->
    [odd] ungerade
   *[even] gerade
}
own-end = { $end ->
    [most] höchstens
   *[least] mindestens
}
own-other-end = { $end ->
    [most] mindestens
   *[least] höchstens
}
own-measure = { $measure ->
    [sum] die Summe
   *[product] das Produkt
}

so-place = Also ist { $cell } eine { $digit }.
so-place-two = Also ist { $cell } eine { $digit } und { $other } eine { $second }.
also-place = { $cell } ist eine { $digit }.
so-in-some-order = In { $cells } stehen also { $digits }. Die Reihenfolge ist noch offen.
so-only = Also { own-can } { $cells } nur { $digits } sein.
also-only = { $cells } { own-can } nur { $digits } sein.
so-its-squares = Also können diese Felder nur { $digits } sein.
so-not = Also { own-can } { $cells } keine { $digits } sein.
cross-out = Streiche { $digits } in { $cells }.
that-leaves-digit = Für { $cell } bleibt nur die { $digit }.

but-only = Aber { $cell } kann nur { $digits } sein.
nothing-left = Für { $cell } bleibt keine Zahl übrig.
no-place = Für die { $digit } bleibt kein Platz.
no-digit-makes = Mit keiner Zahl in { $cell } kommt { $target } heraus.
missed = Der { own-cage } hat jetzt { $digits }. Das ergibt nicht { $target }.
dead-end = Das ist eine Sackgasse.
suppose = Was wäre, wenn in { $cell } eine { $digit } stünde?
trial-assuming = Nur unter der Annahme { $assumptions }:
trial-fails = { $count ->
    [one] Das führt sofort in eine Sackgasse.
   *[other] Das führt nach { $steps } Schritten in eine Sackgasse.
}

freebie = { $cell } ist ein eigener Käfig mit der Zielzahl { $target }.
line-has = { own-line } hat schon { $digits }.
but-line-has = Aber { own-line } hat schon { $digits }.
only-missing = Nur die { $digit } fehlt.
noted-earlier = Wir wissen schon, dass { $cell } nur { $digits } sein kann.
others-are-out = Alle anderen Zahlen in { $cell } sind schon gestrichen.
lines-leave = Zeile und Spalte lassen für { $cell } nur { $digits } übrig.
ruled-out = In { $cells } haben wir { $digits } schon ausgeschlossen.
recall-subset = { $cells } verbrauchen { $digits }.
recall-claim = Wir wissen schon: Der { own-cage } braucht eine { $digit } in { $cells }.
recall-cages = { $count ->
    [one] Wir wissen schon: Der Käfig { $clues } hat keine { $digit } in { $cells }.
   *[other] Wir wissen schon: Die Käfige { $clues } haben keine { $digit } in { $cells }.
}
line-needs = Wohin passt die { $digit } in { own-line }?
blocked-by-lines = { $count ->
    [one] { own-one-of-lines } hat schon eine { $digit }.
   *[other] Die { own-lines } haben schon eine { $digit }.
}
only-place = Nur { $cell } bleibt übrig, also ist { $cell } eine { $digit }.
naked-set = { $cells } können nur { $any } sein. Zusammen brauchen sie { $all } auf.
hidden-set = In { own-line } passen { $digits } nur in { $cells }.
no-room = Für andere Zahlen ist in { $cells } kein Platz. Streiche sie dort.
nowhere-else = Streiche also jede { $digits } im Rest von { own-line }.

look-at-cage = Schau auf den { own-cage }.
cage-has = Der { own-cage } hat schon { $digits }.
cage-has-and-needs = Der { own-cage } hat schon { $digits }. Der Rest muss also { $equation } ergeben.
one-fits = Nur { $equations } passt.
several-fit = Möglich ist { $equations }.

cage-ways = { $basis ->
    [then] Im { own-cage } geht also nur { $ways }.
    [digit] Mit einer { $digit } geht im { own-cage } nur { $ways }.
    [total] Mit so einem Ergebnis geht im { own-cage } nur { $ways }.
   *[all] Im { own-cage } geht nur { $ways }.
}
ways = { $basis ->
    [then] Dann geht nur { $ways }.
    [digit] Mit einer { $digit } geht nur { $ways }.
    [total] Mit so einem Ergebnis geht nur { $ways }.
   *[all] Das geht nur mit { $ways }.
}
recall-cage-ways = Wir wissen schon: Im { own-cage } geht nur { $ways }.
recall-ways = Nach dem, was wir schon wissen, geht nur { $ways }.
or-ways = Oder es geht mit { $ways }.
no-way = Die übrigen Zahlen können nicht { $target } ergeben.
that-leaves-ways = Es bleibt { $ways }.
no-way-left = Es bleibt keine Möglichkeit.
would-repeat = Bei { $way } wäre eine Zahl in einer Zeile oder Spalte doppelt.
others-would-repeat = Sonst wäre eine Zahl in einer Zeile oder Spalte doppelt.
twins-apart = Jede { $digit } braucht ihre eigene Zeile und Spalte.

so-sign = Sein Rechenzeichen ist also „{ $sign }“.
sign-found = Im Käfig bei { $head } geht nur noch { $ways }. Sein Rechenzeichen ist also „{ $sign }“.

lack-by-line = { $many ->
    [one] { own-line } hat schon eine { $digits }, also { own-can } { $cells } keine { $digits } sein.
   *[other] { own-line } hat schon { $digits }, also passen sie nicht in { $cells }.
}
lack-by-lines = { $count ->
    [one] { $cells } kann wegen seiner Zeile und Spalte keine { $digits } sein.
   *[other] { $cells } können wegen ihrer Zeilen und Spalten keine { $digits } sein.
}
forced = Die Rechnung { $way } passt nur mit { $digits } in { $cell }, und das geht nicht.
shared = Für { $way } müssten { $cells } beide eine { $digit } sein.
no-order-fits = Keine Reihenfolge von { $way } passt zu den Zahlen, die hier noch übrig sind.

could-it-be = Kann { $cell } eine { $digits } sein?
others-make = Dann müssen die anderen Felder { $equation } ergeben.
that-would-be = Dafür brauchen wir { $ways }.
cage-would-be = Dann stünde im Käfig { $ways }.

not-a-factor = Die Zahl { $target } ist nicht durch { $digits } teilbar.
lone-factor = Die Zahl { $target } ist durch { $digit } teilbar. Das klappt hier nur mit einer { $digit }.
reach-one = { $cells } ist { own-end } { $equation }.
reach-in-line = { $cells } müssen verschieden sein, also ergeben sie { own-end } { $equation }.
reach = Mit ihren übrigen Zahlen ergeben { $cells } { own-end } { $equation }.
reach-sum = { $cells } ergeben zusammen { own-end } { $equation }.
bound-sum = Also ist { $cell } { own-other-end } { $equation }.
bound-product = { $end ->
    [most] Aber { $equation } ist immer noch kleiner als { $target }.
   *[least] Aber { $equation } ist schon größer als { $target }.
}
number-parity = Die Zahl { $number } ist { own-parity }.
cell-parity = { $cell } kann nur { $digits } sein, ist also { own-parity }.
together-parity = Ihre Summe ist also { own-parity }.
even-plus-even = Damit die Summe gerade bleibt, muss eine gerade Zahl dazu.
even-plus-odd = Damit aus gerade ungerade wird, muss eine ungerade Zahl dazu.
odd-plus-even = Damit die Summe ungerade bleibt, muss eine gerade Zahl dazu.
odd-plus-odd = Damit aus ungerade gerade wird, muss eine ungerade Zahl dazu.
so-parity = Also ist { $cell } { own-parity }.

every-way-uses = Jede Möglichkeit enthält { $digits }.
must-use = Der Käfig braucht also { $digits }.
only-in-cells = { $count ->
    [one] In diesem Käfig passt die { $digits } nur in { $cells }.
   *[other] In diesem Käfig passen { $digits } nur in { $cells }.
}
line-needs-from = In { own-line } passt die { $digit } nur in { $cells }.
cage-must-use = Der Käfig dort braucht also eine { $digit }.
used-once = Der Käfig hat nur eine { $digit }, und die steht in { own-line }. Also passt sie nicht in { $cells }.
no-partner = Damit fehlt der Partner für { $digits } in { $cell }.

could-it-be-in-cage = Schau auf den { own-cage }. Kann { $cell } eine { $digit } sein?
then-others-are = Für { $way } brauchen wir dann { $digits } in { $cells }.
or-others-are = Oder wir brauchen für { $way } noch { $digits } in { $cells }.
only-order = Für { $way } passt nur eine Reihenfolge, mit { $digits } in { $cells }.
shuts-out-cell = Ohne { $digits } bleibt dann für { $cell } keine Zahl übrig.
would-take = Damit ist { $digits } in { $cells } nicht mehr frei.
no-longer-fits = Aber das passt dann nicht mehr.
shuts-out-cage-again = Dann lässt sich der { own-cage } nicht mehr füllen.

lines-need = { $count ->
    [one] { own-one-of-lines } braucht eine { $digit }.
   *[other] Die { own-lines } brauchen je eine { $digit }.
}
line-has-it-in = In { own-line } muss die { $digit } in { $cells } stehen.
so-has-digit = Also hat er eine { $digit } in { $cells }.
cage-has-factor-in = Der { own-cage } erreicht seine Zielzahl nur mit einer { $digit } in { $cells }.
all-counted = { $count ->
    [2] Damit sind beide vergeben. Streiche also die { $digit } in { $cells }.
   *[other] Damit sind alle { $total } vergeben. Streiche also die { $digit } in { $cells }.
}

line-total = { own-line } hat { own-measure } { $equation }.
lines-total = Die { own-lines } haben { own-measure } { $equation }.
cages-inside = { $count ->
    [one] Der Käfig { $clues } liegt ganz darin.
   *[other] Die Käfige { $clues } liegen ganz darin.
}
part-whole = Der ganze { own-cage } ergibt { $equation }.
part-remainder = Der { own-cage } braucht noch { $equation }.
part-written = { $count ->
    [one] In einem Feld steht schon { $equation }.
   *[other] Die ausgefüllten Felder ergeben { $equation }.
}
part-written-elsewhere = { $count ->
    [one] In einem anderen Feld steht { $equation }.
   *[other] Die anderen ausgefüllten Felder ergeben { $equation }.
}
part-difference = { $parity ->
    [odd] Der { own-cage } hat eine gerade und eine ungerade Zahl. Seine Summe ist also ungerade.
   *[even] Der { own-cage } hat zwei gerade oder zwei ungerade Zahlen. Seine Summe ist also gerade.
}
part-ways = Der { own-cage } braucht noch { $ways }.
ways-parity = Die Summe dieser Zahlen ist { own-parity }.
inside-parity = Für { $cells } bleibt also eine { own-parity } Summe.
together = Zusammen ist das { $equation }.
together-bound = Zusammen ist das { own-end } { $equation }.
rest-to-make = Es bleibt { $number }, und das ist { own-parity }.
rest-exactly = { $count ->
    [one] Für { $cells } bleibt also { $equation }.
   *[other] Also haben { $cells } { own-measure } { $equation }.
}
rest-parity = { $count ->
    [one] Also ist { $cells } { own-parity }.
   *[other] Also haben { $cells } eine { own-parity } Summe.
}
rest-bound = { $count ->
    [one] Also ist { $cells } { own-other-end } { $equation }.
   *[other] Also ergeben { $cells } zusammen { own-other-end } { $equation }.
}
their-totals = { $measure ->
    [sum] Diese Zahlen haben die Summen { $totals }.
   *[product] Diese Zahlen haben die Produkte { $totals }.
}

