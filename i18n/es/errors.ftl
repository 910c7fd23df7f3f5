error-on-line = Línea { $line }. { $cause }
error-in-puzzle = Calcudoku { $number }. { $cause }
error-in-file = { $file }: { $cause }

error-file-not-found = No existe ese archivo o carpeta.
error-file-denied = Cagewise no tiene permiso para usar este archivo o carpeta.
error-disk-full = El disco está lleno.
error-is-a-folder = Es una carpeta, no un archivo.
error-file-other = No se pudo usar el archivo ({ $detail }).
error-puzzle-too-long = El texto de un calcudoku puede ocupar 1 MB como máximo.
error-file-too-long = Un archivo puede ocupar 1 GB como máximo.

error-no-puzzle = Aquí no hay ningún calcudoku. Cagewise lee códigos de calcudoku, ID de Keen, JSON y jaulas escritas como "6+ A1 B1".
error-json-syntax = El JSON tiene un error en el carácter { $column }.
error-json-unfinished = El JSON está incompleto. Falta una llave, un corchete o unas comillas.
error-missing = Al calcudoku le falta "{ $field }".
error-missing-in-cage = A la jaula { $cage } le falta "{ $field }".
own-expected = { $field ->
    [size] un número entero
    [target] un número entero
    [digits] una lista de números enteros
    [op] un signo entre comillas
    [entries] un conjunto de casillas con sus números
    [notes] un conjunto de casillas con listas de números
   *[other] una lista
}
error-misshapen = "{ $field }" debe ser { own-expected }.
error-misshapen-in-cage = En la jaula { $cage }, "{ $field }" debe ser { own-expected }.
error-digit-count = Una cuadrícula de tamaño { $size } necesita esa cantidad de números, pero la lista tiene { $digits }.
error-not-a-cell = "{ $text }" no es una casilla. Las casillas van de A1 a I9.
error-not-a-sign = "{ $text }" no es un signo válido para una jaula.
error-not-a-technique = "{ $text }" no es el nombre de una técnica.
error-not-a-digit = { $cell } contiene "{ $text }", que no es un número de este calcudoku.
error-cell-twice = { $cell } aparece dos veces en una jaula.
error-keen-walls = Los bordes de este ID de Keen no corresponden a su tamaño. Puede que esté incompleto.
error-keen-clues = Este ID de Keen necesita una clave por jaula. Jaulas: { $cages }. Claves: { $clues }.
error-code-mistyped = Este código tiene un error. Hay que revisar cada carácter.
error-code-newer = Este código es de una versión más reciente de Cagewise. Actualice Cagewise para abrirlo.
error-bad-clue = Esta jaula necesita una clave, como 6+.
error-unlabelled-digits = Si estos son los números del calcudoku, empieza la línea con «digits:». Si no, empiézala con «#».
error-ambiguous-dash = No está claro si este objetivo es negativo. Si lo es, pon el signo menos justo antes del número. Si no, quita el guion.
error-no-clue = La jaula { $label } no tiene clave.
error-two-clues = La jaula { $label } tiene dos claves.
error-unknown-cage = Hay una clave para la jaula { $label }, pero esa letra no está en la cuadrícula.
error-ragged-grid = La longitud de esta fila es { $width }, pero la de las demás es { $expected }.
error-grid-height = La cuadrícula debe ser cuadrada, pero tiene { $width } de ancho y { $rows } de alto.

error-size = El tamaño debe estar entre { $least } y { $most }; no puede ser { $size }.
error-digit-range = Los números deben estar entre { $least } y { $most }; no se admite el { $digit }.
error-digit-twice = El número { $digit } aparece dos veces.
error-empty-cage = La jaula { $cage } no tiene casillas.
error-outside = { $cell } está fuera de la cuadrícula.
error-in-two-cages = { $cell } está en dos jaulas.
error-in-no-cage = { $cell } no está en ninguna jaula.
error-in-pieces = La jaula de { $head } está partida, porque { $cell } no la toca.
error-no-sign = La jaula de { $head } tiene varias casillas, así que necesita un signo.
error-huge-target = El objetivo de la jaula de { $head } es demasiado grande. Puede tener 15 cifras como máximo.

error-no-solution = Este calcudoku no tiene solución. Hay que comprobar que cada clave esté bien copiada.
error-impossible-cage = Este calcudoku no tiene solución: ninguna combinación sirve para la jaula { $clue } de { $head }.
error-several-solutions = Este calcudoku tiene más de una solución, así que no se puede deducir. Por ejemplo, dos de ellas difieren en { $cells }.
error-search-budget = Comprobar este calcudoku exige demasiado cálculo, así que Cagewise se detuvo.
error-explain-budget = Explicar este calcudoku exige demasiados tanteos, así que Cagewise se detuvo.
error-not-keen = Este calcudoku no se puede escribir como ID de Keen. Hacen falta números seguidos desde el 1, signos visibles y solo dos casillas en cada jaula de − o de ÷.

refusal-unmet = Cagewise no pudo crear un calcudoku así.
refusal-nearest = Cagewise no pudo crear un calcudoku así. Lo más parecido que puede crear es: { $nearest }
refusal-too-few = Cagewise no pudo crear tantos calcudokus distintos de este tipo. Encontró { $found }. Pida esa cantidad como máximo o elija un tamaño mayor.
refusal-too-many = Pida { $most } calcudokus como máximo.
refusal-no-ops = Elija al menos una operación.
refusal-max-cage = La jaula más grande debe tener entre 2 y { $most } casillas.
refusal-focus-level = "{ $focus }" es del nivel { $level }. Elija ese nivel o no indique ninguno.
refusal-focus-op = "{ $focus }" necesita jaulas con el signo { $sign }. Agregue esa operación.
refusal-what-if = Los calcudokus nuevos nunca exigen suposiciones. Lo más parecido es el nivel Experto.
refusal-table-range = Las tablas van del 2 al { $most }, así que no se puede elegir la del { $table }.
refusal-tables-ops = Para practicar las tablas hace falta la multiplicación o la división. Agregue una de las dos.
refusal-too-many-tables = La cuadrícula es demasiado pequeña para tantas tablas. Elija menos tablas o un tamaño mayor.
refusal-table-digit = La tabla del { $table } necesita el { $table } entre los números. Agréguelo o deje que Cagewise los elija.

request-signs = con { $signs }
request-max-cage = jaulas de hasta { $count } casillas
request-max-target = objetivos hasta { $most }
request-tables = tablas del { $tables }
request-hidden = signos ocultos
digits-in-use = números { $digits }
making-progress = Creando calcudokus: { $made } de { $count }

error-no-display = Cagewise no pudo abrir su ventana. Los comandos funcionan sin ella: pruebe "cagewise --help".

error-damaged = El archivo está dañado en la línea { $line } ({ $detail }).
error-newer = El archivo es de una versión más reciente de Cagewise. Actualice Cagewise para abrirlo.
error-other-format = Aquí se necesita otro tipo de archivo de Cagewise.
error-document-too-long = Un archivo de este tipo puede ocupar { $most } MB como máximo.
trouble-failed = Cagewise no pudo usar { $file }. { $cause } Se puede continuar, pero quizá no se guarde el trabajo.
trouble-kept-aside = { $cause } Se conserva, sin cambios, como { $file }
