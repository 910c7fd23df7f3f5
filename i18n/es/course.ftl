lesson-rules-aim = El grupo deduce las tres reglas con cuadrículas resueltas y ve lo inmediato: una jaula de una casilla, una línea con un hueco, una jaula con un hueco.
lesson-rules-needs = Sumas hasta 9.
lesson-rules-ask = ¿Qué observas? ¿Pasa siempre? ¿Podrían intercambiarse dos casillas?
lesson-rules-slips = Creer que el objetivo es el número que se escribe. Revisar filas, pero no columnas.

lesson-freebie-aim = Empezar siempre por completar las jaulas de una sola casilla.
lesson-freebie-needs = Sumas hasta 9.
lesson-freebie-ask = ¿Qué casillas podemos completar sin pensar? ¿Qué nos dice este número sobre su fila y su columna?
lesson-freebie-slips = Escribir el objetivo de una jaula más grande. No ver una casilla de regalo en una esquina.

lesson-last-in-line-aim = Completar el último hueco de una fila o columna, y buscar otro después de cada número.
lesson-last-in-line-needs = Sumas y restas hasta 9.
lesson-last-in-line-ask = ¿Qué línea está casi llena? Cuenta desde 1, ¿qué número falta? ¿El número nuevo completa otra línea?
lesson-last-in-line-slips = Mirar solo las filas. Completar una línea que aún tiene dos huecos.

lesson-cage-remainder-aim = Hallar el último número de una jaula razonando hacia atrás desde su objetivo.
lesson-cage-remainder-needs = Hallar el sumando que falta, hasta 12, como en 3 + ? = 7.
lesson-cage-remainder-ask = ¿Qué tiene ya la jaula? ¿Cuánto le falta? En una jaula de resta (−), ¿el número que falta es el mayor o el menor?
lesson-cage-remainder-slips = Sumar el número al objetivo. Olvidar que una jaula de resta puede tener dos respuestas.

lesson-last-candidate-aim = Usar a la vez la fila y la columna de una casilla para descartar todos los números menos uno.
lesson-last-candidate-needs = Sumas y restas hasta 12.
lesson-last-candidate-ask = ¿Qué ve esta casilla en su fila? ¿Y en su columna? ¿Qué queda?
lesson-last-candidate-slips = Usar una línea y olvidar la otra. Adivinar cuando quedan dos números.

lesson-unique-combination-aim = Reconocer las jaulas con una sola combinación y anotar sus números antes de saber el orden.
lesson-unique-combination-needs = Parejas que suman hasta 7 y diferencias hasta 3.
lesson-unique-combination-ask = ¿De cuántas formas se obtiene este objetivo? ¿Por qué no puede ir el mismo número en las dos casillas? ¿Sabemos ya el orden?
lesson-unique-combination-slips = Adivinar el orden. Usar un número demasiado grande para la cuadrícula.

lesson-difference-pair-aim = Escribir en orden las parejas de una jaula de resta y tachar las que las líneas no permiten.
lesson-difference-pair-needs = Restas con números hasta 5.
lesson-difference-pair-ask = Empieza por el 1. ¿Qué parejas tienen esta diferencia? ¿Cómo sabes que están todas? ¿Qué número se quedó sin pareja?
lesson-difference-pair-slips = Creer que el mayor debe ir primero. Quedarse con la primera pareja que sirve.

lesson-quotient-pair-aim = Escribir las parejas de una jaula de división y ver que algunos números nunca pueden ir en ella.
lesson-quotient-pair-needs = Dobles, mitades y división por 1.
lesson-quotient-pair-ask = ¿Qué número contiene a otro esta cantidad de veces? ¿Sirve el 1? ¿Qué número no tiene pareja?
lesson-quotient-pair-slips = Confundir ÷ con +. Olvidar la pareja que lleva el 1.

lesson-cage-parity-aim = Usar pares e impares para descartar la mitad de los números de una casilla en una jaula de suma.
lesson-cage-parity-needs = Números pares e impares, y sumas hasta 18.
lesson-cage-parity-ask = ¿El objetivo es par o impar? ¿Qué dan dos impares? ¿Cómo debe ser la última casilla?
lesson-cage-parity-slips = Creer que impar más impar da impar. Dar por impar una casilla que aún tiene un par en sus notas.

lesson-factors-aim = Usar las tablas de multiplicar para ver qué números pueden ir en una jaula de multiplicación.
lesson-factors-needs = Tablas hasta 6 × 6 y productos de tres factores.
lesson-factors-ask = ¿En qué tablas está el objetivo? ¿Podría ir aquí el 5? ¿Cuánto deben dar las otras casillas?
lesson-factors-slips = Sumar en vez de multiplicar. Olvidar que 1 es factor de todo número.

lesson-sum-combinations-aim = Escribir en orden las descomposiciones de una suma y ver que una jaula en L puede repetir un número.
lesson-sum-combinations-needs = Sumas de tres números, hasta 15.
lesson-sum-combinations-ask = ¿Cuánto suman como máximo las otras casillas? ¿Y como mínimo? ¿Qué dos casillas podrían tener el mismo número?
lesson-sum-combinations-slips = Repetir un número en una línea. No repetirlo nunca en una jaula en L.

lesson-only-place-aim = Invertir la pregunta: dónde puede ir un número, y no qué puede ir en una casilla.
lesson-only-place-needs = Las cuatro operaciones con números hasta 5.
lesson-only-place-ask = ¿Qué números le faltan a esta línea? ¿Dónde podría ir cada uno? ¿Por qué no puede ir en las otras casillas?
lesson-only-place-slips = Pasar por alto una casilla sin notas. Creer que una casilla con varias notas no se puede completar.

lesson-line-sum-aim = Usar el total de una fila o columna para hallar su única parte desconocida.
lesson-line-sum-needs = Sumas y restas hasta 15.
lesson-line-sum-ask = ¿Cuánto suma cada fila? ¿Qué jaulas quedan enteras dentro de esta fila? ¿Qué queda?
lesson-line-sum-slips = Contar una jaula que se sale de la línea. Sumar el objetivo de una jaula de resta como si fuera un total.

lesson-cage-claim-aim = Ver que, si una jaula necesita un número, el resto de su línea ya no puede usarlo.
lesson-cage-claim-needs = Las cuatro operaciones con números hasta 5.
lesson-cage-claim-ask = ¿Qué combinaciones le quedan a esta jaula? ¿Qué número está en todas? ¿Hace falta saber su casilla?
lesson-cage-claim-slips = Usar un número que solo está en algunas combinaciones. Tacharlo dentro de la propia jaula.

lesson-pair-aim = Hallar dos casillas de una línea que se reparten dos números, y tacharlos en las demás.
lesson-pair-needs = Las cuatro operaciones con números hasta 5.
lesson-pair-ask = ¿Qué dos casillas tienen las mismas dos notas? Si una lleva el primer número, ¿cuál lleva la otra? ¿Puede ir alguno en una tercera?
lesson-pair-slips = Usar casillas de líneas distintas. Usar una casilla que tiene una tercera nota.

lesson-parity-aim = Deducir si una casilla es par o impar a partir del total de su línea.
lesson-parity-needs = Sumas pares e impares hasta 15.
lesson-parity-ask = ¿El total de esta línea es par o impar? ¿Y el de una jaula 1−? ¿Y el de una jaula 2−? ¿Cómo debe ser lo que queda?
lesson-parity-slips = Buscar todos los totales exactos. Olvidar los números que ya están escritos.

lesson-multi-line-sum-aim = Sumar dos o tres líneas a la vez cuando una sola no basta.
lesson-multi-line-sum-needs = Sumas y restas hasta 63.
lesson-multi-line-sum-ask = ¿Cuánto suman dos filas? ¿Qué jaulas caben enteras en ellas? ¿Qué casilla queda suelta o se sale?
lesson-multi-line-sum-slips = Usar el total de una línea para dos. Volver a contar con su jaula un número ya escrito.
