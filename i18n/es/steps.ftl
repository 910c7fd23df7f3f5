own-line = { $axis ->
    [row] la fila { $line }
   *[column] la columna { $line }
}
own-line-start = { $axis ->
    [row] La fila { $line }
   *[column] La columna { $line }
}
own-lines = { $axis ->
    [row] { $count ->
        [one] la fila { $lines }
       *[other] las filas { $lines }
    }
   *[column] { $count ->
        [one] la columna { $lines }
       *[other] las columnas { $lines }
    }
}
own-lines-start = { $axis ->
    [row] { $count ->
        [one] La fila { $lines }
       *[other] Las filas { $lines }
    }
   *[column] { $count ->
        [one] La columna { $lines }
       *[other] Las columnas { $lines }
    }
}
own-parity = { $parity ->
    [odd] impar
   *[even] par
}
own-end = { $end ->
    [most] como máximo
   *[least] como mínimo
}
own-other-end = { $end ->
    [most] como mínimo
   *[least] como máximo
}
own-can = { $count ->
    [one] puede
   *[other] pueden
}

so-place = Así que { $cell } es { $digit }.
so-place-two = Así que { $cell } es { $digit } y { $other } es { $second }.
also-place = { $cell } es { $digit }.
so-in-some-order = Así que { $cells } son { $digits }, en algún orden.
so-only = Así que { $cells } solo { own-can } ser { $digits }.
also-only = { $cells } solo { own-can } ser { $digits }.
so-its-squares = Así que sus casillas solo pueden ser { $digits }.
so-not = Así que { $cells } no { own-can } ser { $digits }.
cross-out = Tacha { $digits } en { $cells }.
that-leaves-digit = Solo queda el { $digit } para { $cell }.

but-only = Pero { $cell } solo puede ser { $digits }.
nothing-left = No queda ningún número para { $cell }.
no-place = Ya no queda lugar para el { $digit }.
no-digit-makes = Con ningún número en { $cell } se obtiene { $target }.
missed = La jaula { $clue } de { $head } tiene ahora { $digits }. No dan { $target }.
dead-end = Es un callejón sin salida.
suppose = ¿Y si { $cell } fuera { $digit }?
trial-assuming = Solo suponiendo que { $assumptions }:
trial-fails = { $count ->
    [one] Eso lleva directo a un callejón sin salida.
   *[other] Eso lleva a un callejón sin salida en { $steps } pasos.
}

freebie = { $cell } es una jaula de una sola casilla, y su objetivo es { $target }.
line-has = { own-line-start } ya tiene { $digits }.
but-line-has = Pero { own-line } ya tiene { $digits }.
only-missing = Solo falta el { $digit }.
noted-earlier = Ya vimos que { $cell } es { $digits }.
others-are-out = Los demás números de { $cell } ya están tachados.
lines-leave = Su fila y su columna solo le dejan { $digits } a { $cell }.
ruled-out = Ya descartamos { $digits } en { $cells }.
recall-subset = { $cells } se quedan con { $digits }.
recall-claim = Ya vimos que la jaula { $clue } de { $head } necesita un { $digit } en { $cells }.
recall-cages = { $count ->
    [one] Ya vimos que la jaula { $clues } no tiene ningún { $digit } en { $cells }.
   *[other] Ya vimos que las jaulas { $clues } no tienen ningún { $digit } en { $cells }.
}
line-needs = ¿Dónde puede ir el { $digit } en { own-line }?
blocked-by-lines = { $count ->
    [one] { own-lines-start } ya tiene un { $digit }.
   *[other] { own-lines-start } ya tienen un { $digit }.
}
only-place = Solo queda { $cell }, así que { $cell } es { $digit }.
naked-set = { $cells } solo pueden ser { $any }. Entre ellas se reparten { $all }.
hidden-set = { own-line-start } solo puede tener { $digits } en { $cells }.
no-room = En { $cells } ya no caben otros números. Táchalos.
nowhere-else = Así que tacha cualquier { $digits } en el resto de { own-line }.

look-at-cage = Mira la jaula { $clue } de { $head }.
cage-has = La jaula { $clue } de { $head } ya tiene { $digits }.
cage-has-and-needs = La jaula { $clue } de { $head } ya tiene { $digits }, así que lo que falta debe dar { $equation }.
one-fits = Solo sirve { $equations }.
several-fit = Podría ser { $equations }.

cage-ways = { $basis ->
    [then] Entonces la jaula { $clue } de { $head } solo puede ser { $ways }.
    [digit] Con un { $digit }, la jaula { $clue } de { $head } solo puede ser { $ways }.
    [total] Con un total así, la jaula { $clue } de { $head } solo puede ser { $ways }.
   *[all] La jaula { $clue } de { $head } solo puede ser { $ways }.
}
ways = { $basis ->
    [then] Entonces solo puede ser { $ways }.
    [digit] Con un { $digit }, solo puede ser { $ways }.
    [total] Con un total así, solo puede ser { $ways }.
   *[all] Eso solo puede ser { $ways }.
}
recall-cage-ways = Ya vimos que la jaula { $clue } de { $head } debe ser { $ways }.
recall-ways = Por lo que ya vimos, debe ser { $ways }.
or-ways = O puede ser { $ways }.
no-way = Los números que quedan no pueden dar { $target }.
that-leaves-ways = Ya solo puede ser { $ways }.
no-way-left = No queda ninguna combinación.
would-repeat = Con { $way } se repetiría un número en una línea.
others-would-repeat = Otras combinaciones repetirían un número en una línea.
twins-apart = Cada { $digit } necesita su propia fila y su propia columna.

so-sign = Así que su signo es { $sign }.
sign-found = La jaula de { $head } ya solo puede ser { $ways }, así que lleva el signo { $sign }.

lack-by-line = { $many ->
    [one] { own-line-start } ya tiene un { $digits }, así que { $cells } no { own-can } ser { $digits }.
   *[other] { own-line-start } ya tiene { $digits }, así que { $cells } no { own-can } usarlos.
}
lack-by-lines = { $count ->
    [one] { $cells } no puede ser { $digits }, por su fila y su columna.
   *[other] { $cells } no pueden ser { $digits }, por sus filas y sus columnas.
}
forced = La opción { $way } solo encaja con { $digits } en { $cell }, y eso está descartado.
shared = Para { $way }, las dos casillas { $cells } tendrían que ser { $digit }.
no-order-fits = Ningún orden de { $way } encaja con los números que quedan en estas casillas.

could-it-be = ¿{ $cell } podría ser { $digits }?
others-make = Entonces las otras casillas deben dar { $equation }.
that-would-be = Para eso hace falta { $ways }.
cage-would-be = Entonces la jaula sería { $ways }.

not-a-factor = El { $target } no está en la tabla del { $digits }.
lone-factor = El { $target } está en la tabla del { $digit }. Eso solo se consigue con un { $digit }.
reach-one = { $cells } es { own-end } { $equation }.
reach-in-line = { $cells } deben ser distintas, así que dan { own-end } { $equation }.
reach = Con los números que les quedan, { $cells } dan { own-end } { $equation }.
reach-sum = { $cells } suman { own-end } { $equation }.
bound-sum = Así que { $cell } es { own-other-end } { $equation }.
bound-product = { $end ->
    [most] Pero { $equation } sigue siendo menor que { $target }.
   *[least] Pero { $equation } ya es mayor que { $target }.
}
number-parity = El { $number } es { own-parity }.
cell-parity = { $cell } solo puede ser { $digits }, así que es { own-parity }.
together-parity = La suma de esas casillas es { own-parity }.
even-plus-even = Para que siga siendo par, hay que sumar un número par.
even-plus-odd = Para pasar de par a impar, hay que sumar un número impar.
odd-plus-even = Para que siga siendo impar, hay que sumar un número par.
odd-plus-odd = Para pasar de impar a par, hay que sumar un número impar.
so-parity = Así que { $cell } es { own-parity }.

every-way-uses = Todas las combinaciones llevan { $digits }.
must-use = Tiene que llevar { $digits }.
only-in-cells = Esta jaula solo puede tener { $digits } en { $cells }.
line-needs-from = { own-line-start } solo puede tener su { $digit } en { $cells }.
cage-must-use = Así que la jaula de esas casillas debe llevar un { $digit }.
used-once = La jaula lleva un solo { $digit }, en { own-line }. Así que en { $cells } no puede ir el { $digit }.
no-partner = Ya no hay pareja para un { $digits } en { $cell }.

could-it-be-in-cage = ¿{ $cell } podría ser { $digit }, en la jaula { $clue } de { $head }?
then-others-are = { $count ->
    [one] Entonces { $cells } sería { $digits }, para formar { $way }.
   *[other] Entonces { $cells } serían { $digits } en algún orden, para formar { $way }.
}
or-others-are = { $count ->
    [one] O bien { $cells } sería { $digits }, para formar { $way }.
   *[other] O bien { $cells } serían { $digits } en algún orden, para formar { $way }.
}
only-order = Solo un orden sirve para { $way }, con { $digits } en { $cells }.
shuts-out-cell = Eso descarta { $digits } en { $cell }, que no tiene más opciones.
would-take = Eso descarta { $digits } en { $cells }.
no-longer-fits = Pero eso ya no encaja.
shuts-out-cage-again = Entonces no se puede completar la jaula { $clue } de { $head }.

lines-need = { own-lines-start } necesitan un { $digit } cada una.
line-has-it-in = { own-line-start } debe tener su { $digit } en { $cells }.
so-has-digit = Así que tiene un { $digit } en { $cells }.
cage-has-factor-in = La jaula { $clue } de { $head } no puede dar su objetivo sin un { $digit } en { $cells }.
all-counted = { $count ->
    [2] Ya están los dos, así que tacha el { $digit } en { $cells }.
   *[other] Ya están los { $total }, así que tacha el { $digit } en { $cells }.
}

line-total = { $measure ->
    [sum] { own-line-start } suma { $equation }.
   *[product] El producto de { own-line } es { $equation }.
}
lines-total = { $measure ->
    [sum] { own-lines-start } suman { $equation }.
   *[product] El producto de { own-lines } es { $equation }.
}
cages-inside = { $count ->
    [one] La jaula { $clues } queda dentro.
   *[other] Las jaulas { $clues } quedan dentro.
}
part-whole = Toda la jaula { $clue } de { $head } da { $equation }.
part-remainder = La jaula { $clue } de { $head } aún necesita { $equation }.
part-written = { $count ->
    [one] Una casilla ya tiene { $equation }.
   *[other] Las casillas llenas dan { $equation }.
}
part-written-elsewhere = { $count ->
    [one] Otra casilla tiene { $equation }.
   *[other] Las otras casillas llenas dan { $equation }.
}
part-difference = { $parity ->
    [odd] La jaula { $clue } de { $head } lleva un par y un impar, así que su suma es impar.
   *[even] La jaula { $clue } de { $head } lleva dos pares o dos impares, así que su suma es par.
}
part-ways = La jaula { $clue } de { $head } aún necesita { $ways }.
ways-parity = La suma de esos números es { own-parity }.
inside-parity = Así que el total de { $cells } es { own-parity }.
together = En total da { $equation }.
together-bound = En total da { own-end } { $equation }.
rest-to-make = Nos queda { $number }, que es { own-parity }.
rest-exactly = { $count ->
    [one] Así que { $cells } es { $equation }.
   *[other] { $measure ->
        [sum] Así que { $cells } suman { $equation }.
       *[product] Así que el producto de { $cells } es { $equation }.
    }
}
rest-parity = { $count ->
    [one] Así que { $cells } es { own-parity }.
   *[other] Así que la suma de { $cells } es { own-parity }.
}
rest-bound = { $count ->
    [one] Así que { $cells } es { own-other-end } { $equation }.
   *[other] Así que { $cells } suman { own-other-end } { $equation }.
}
their-totals = { $measure ->
    [sum] Esos números suman { $totals }.
   *[product] El producto de esos números es { $totals }.
}

