look-at-freebie = Mira la casilla { $cell }.
look-at-square = Mira { $cell }, su fila y su columna.
look-at-lines = Mira { own-lines }.
look-at-cage-and-line = Mira la jaula { $clue } de { $head } y { own-line }.
look-at-neighbours = Mira la jaula { $clue } de { $head } y las casillas que están en línea con ella.
hint-leads-to = Eso te ayudará con { $cells }.
hint-notes-help = Tus notas de { $cells } están bien, y aquí te sirven.

ask-freebie = { $cell } tiene una jaula para ella sola. ¿Con qué número se obtiene su objetivo?
ask-missing = ¿Qué número falta en { own-line }?
ask-left = Descarta todos los números que puedas. ¿Cuál queda para { $cell }?
ask-only-place = ¿Qué número puede ir en { $cell } y en ninguna otra casilla de { own-line }?
ask-parity = Piensa en las otras casillas de la jaula. ¿{ $cell } es par o impar?
ask-claim = ¿Qué número debe tener la jaula { $clue } de { $head } en { own-line }?
ask-needs = ¿Qué número de { own-line } solo puede ir en la jaula { $clue } de { $head }?
ask-set = ¿Qué números tienen que repartirse { $cells }?
ask-count = ¿Qué número de esas líneas queda reservado para { $cells }?
ask-two-cages = ¿Qué número en { $cell } dejaría a una vecina sin opciones?
ask-what-if = Prueba cada número en { $cell }. ¿Cuál lleva a un callejón sin salida?
ask-finish = ¿Qué número en { $cell } completa la jaula?
ask-fits = Prueba las combinaciones de la jaula. ¿Qué número debe ir en { $cell }?
ask-options = Prueba las combinaciones de la jaula. ¿Qué números pueden ir todavía en { $cell }?
ask-cage-filling = ¿Qué números en { $cells } dan el objetivo? Di uno para cada casilla. Fíjate en sus filas y columnas.
ask-reach = ¿Cuánto pueden dar { $cells } { own-end }?
ask-rest = { $count ->
    [one] Calcula cuánto dan juntas las otras casillas. ¿Cuánto queda para { $cells }?
   *[other] { $measure ->
        [sum] Calcula el total de las otras casillas. ¿Cuánto deben sumar { $cells }?
       *[product] Calcula el producto de las otras casillas. ¿Cuál debe ser el producto de { $cells }?
    }
}
ask-rest-parity = { $count ->
    [one] Piensa qué otras partes son impares. ¿{ $cells } es par o impar?
   *[other] Piensa qué otras partes son impares. ¿La suma de { $cells } es par o impar?
}
ask-rest-bound = { $end ->
    [most] Imagina los números más pequeños posibles en las otras casillas. ¿Cuánto queda para { $cells }?
   *[least] Imagina los números más grandes posibles en las otras casillas. ¿Cuánto queda para { $cells }?
}

reply-right = ¡Sí, eso es!
reply-wrong = Todavía no. Míralo otra vez.
reply-too-big = Es demasiado grande. Calcula otra vez.
reply-too-small = Es demasiado pequeño. Calcula otra vez.
reply-more = Vas bien. Hay otro número más.
reply-check-digits = Todavía no. Vuelve a probar con { $digits }.
reply-no-fit = Esos números dan { $target }, pero no encajan en estas casillas. Revisa las filas y las columnas.

mistake-look = Primero, revisa tu número de { $cell }.
mistake-check = Un número debe encajar en su fila, en su columna y en su jaula.
mistake-repeat = Cada número va una sola vez en cada fila y en cada columna.
mistake-sign = { $used ->
    [add] Parece que sumaste, porque { $equation }. Pero esta jaula lleva el signo { $sign }.
    [subtract] Parece que restaste, porque { $equation }. Pero esta jaula lleva el signo { $sign }.
   *[multiply] Parece que multiplicaste, porque { $equation }. Pero esta jaula lleva el signo { $sign }.
}
mistake-not-both = Así que el { $digit } no puede quedarse a la vez en { $cell } y en { $other }. Cambia uno de los dos.
mistake-target-met = Estos números dan { $target }, muy bien.
mistake-not-here = Pero el { $digit } no puede ir en { $cell }. Veamos por qué.
mistake-check-lines = Pero también deben encajar en sus filas y columnas.
mistake-ask-twin = ¿Qué otra casilla en línea con { $cell } tiene un { $digit }?
mistake-ask-reason = ¿Sabes por qué { $cell } tiene que ser { $digit }, o lo pusiste al azar?
mistake-twin = { $other } también tiene un { $digit }, y está en línea con { $cell }.
mistake-so-not = Así que el { $digit } no puede quedarse en { $cell }.
mistake-too-early = Aún no podemos saber qué va en { $cell }. Quita el { $digit } y vuelve a esta casilla más tarde.

mistake-look-cage = Primero, revisa tus números de la jaula { $clue } de { $head }.
mistake-you-have = Aquí tienes { $digits }.
mistake-result = Sale { $equation }, pero esta jaula debe dar { $target }.
mistake-sign-result = { $used ->
    [add] Al sumar sale { $equation }.
    [subtract] Al restar sale { $equation }.
    [multiply] Al multiplicar sale { $equation }.
   *[divide] Al dividir sale { $equation }.
}
mistake-not-whole = La división { $expression } no es exacta.
mistake-zero-divisor = La división { $expression } no tiene resultado, porque no se puede dividir entre cero.
mistake-out-of-range = El resultado de { $expression } es un número larguísimo.
mistake-must-make = Pero esta jaula debe dar { $target }.
mistake-no-sign = Pero esta jaula debe dar { $target }, y eso no sale con ningún signo.
mistake-ask-change = ¿Qué número vas a cambiar? Elige su casilla.
mistake-keep = Puedes dejar lo que escribiste en { $cells }.
mistake-not-together = Así que { $digits } no pueden quedarse juntos en esta jaula. Elige un número y cámbialo.
