edit-draw = Dibujar
edit-paste = Pegar o abrir
edit-share = Compartir
edit-help = Arrastra sobre las casillas para formar una jaula y escribe su clave, como 12×. Con el teclado, mantén Mayús y usa las flechas.
edit-help-friend = Arrastra sobre las casillas para formar una jaula. Su objetivo se calcula solo. Elige un signo para cambiarlo.
edit-copy = Copiar uno
edit-friend = Crear para un amigo
edit-remove = Quitar jaula
edit-clear = Reiniciar
edit-squares-left = Casillas sin jaula: { $count }
edit-needs-clue = A la jaula de { $head } le falta su clave.
edit-one = Tiene una única solución. Nivel: { $level }.
edit-fix = Corregir en el editor

clash-cage = { $clue } en { $head }
clash-cages = Alguna de estas jaulas está mal: { $cages }.
limit-sum = { $end ->
    [most] Estas casillas suman como máximo { $limit }.
   *[least] Estas casillas suman como mínimo { $limit }.
}
limit-product = { $end ->
    [most] El producto de estas casillas es como máximo { $limit }.
   *[least] El producto de estas casillas es como mínimo { $limit }.
}
limit-difference = La diferencia entre dos números de esta cuadrícula es como máximo { $limit }.
limit-quotient = El cociente de dos números de esta cuadrícula es como máximo { $limit }.
limit-digit = El objetivo de una jaula de una casilla debe ser uno de los números de la cuadrícula.
limit-factor = El objetivo está en la tabla del { $limit }, pero ningún número de esta cuadrícula lo está.
repair-one = { $new } en vez de { $old } en { $head }
repair-list = Con uno de estos cambios habría una única solución: { $repairs }.
repair-heading = Quizá sea…
several-shown = Las casillas marcadas muestran los números de dos soluciones.

share-help = El calcudoku del tablero, en otros formatos. Se puede copiar, o guardar como imagen para una presentación.
share-text = Texto
share-json = JSON
share-keen = ID de Keen
share-code = Código
share-copy = Copiar
share-copied = Copiado.
share-png = Guardar imagen PNG
share-svg = Guardar imagen SVG
picture-one-puzzle = Una imagen muestra un solo calcudoku, pero aquí hay varios.
picture-ending = El nombre de una imagen debe terminar en .png o .svg.
picture-no-step = Los pasos de esta explicación van del 1 al { $count }.
