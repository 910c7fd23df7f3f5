rule-lines = Escribe { $digits } una vez en cada fila y en cada columna.
rule-lines-any = Escribe cada número una vez en cada fila y columna. En una cuadrícula de 4 { "\u00D7" } 4 van del 1 al 4, si no se indica otra cosa.
rule-cages = Los números de cada jaula de borde grueso deben dar su objetivo usando su signo. Pueden ir en cualquier orden.
rule-repeats = Un número puede repetirse en una jaula si está en otra fila y en otra columna.
rule-sign = { $used ->
    [add] En una jaula { $clue } se suma, como en { $equation }.
    [subtract] En una jaula { $clue } se resta el menor del mayor, como en { $equation }.
    [multiply] En una jaula { $clue } se multiplica, como en { $equation }.
   *[divide] En una jaula { $clue } se divide el mayor entre el menor, como en { $equation }.
}

sheet-title = Calcudoku
sheet-key = Soluciones: { $title }
sheet-name = Nombre
sheet-date = Fecha
sheet-puzzle = Calcudoku { $number }
sheet-child-on-page = Estudiante de la página { $page }

saved-as = Guardado como { $file }
output-is-input = { $file } es también una entrada y se sobrescribiría. Elija otro archivo para guardar.

print-no-puzzles = Una ficha necesita al menos un calcudoku.
print-too-many = Una ficha puede tener { $most } calcudokus como máximo.
print-cramped = Las casillas serían demasiado pequeñas para escribir. Ponga como máximo { $count } por página.
print-long-title = El título puede tener { $most } caracteres como máximo.
print-missing-glyphs = No se puede imprimir "{ $text }" porque Cagewise no tiene una fuente para { $characters }
print-font = Una de las fuentes incluidas está dañada. Vuelva a instalar Cagewise.
print-no-layout = Falta espacio incluso con un solo calcudoku por página. Quite la letra grande, las reglas o la ayuda.
print-too-many-worked = Una ficha puede tener { $most } soluciones paso a paso como máximo. Elija solo las soluciones.
print-too-few = No hay suficientes calcudokus. Necesarios: { $needed }. Disponibles: { $given }.
print-for-child = Para { $name }: { $cause }
print-bad-address = La dirección debe empezar por http:// o https://, no llevar espacios y tener 120 caracteres como máximo.
print-font-not-loaded = La fuente { $file } no se ha cargado, así que no se puede imprimir ni guardar. Compruebe la conexión y vuelva a intentarlo.
print-help-needs-puzzle = La ayuda "{ $help }" no sirve en una cuadrícula vacía para crear un calcudoku.
print-option-conflict = { $option } no se puede usar con { $other }. Quite una de las dos opciones.

pack-blank-name = Cagewise no tiene una fuente para { $characters } en el nombre "{ $name }". Escriba el nombre a mano en la página { $page }.
pack-focus-unavailable = "{ $focus }" no encaja con el nivel, el tamaño o las operaciones de { $names }. En su lugar se usa lo más parecido: { $nearest }
pack-focus-ramp = Los calcudokus suben de nivel, así que solo los del nivel { $level } practican "{ $focus }".
pack-settings-ignored = Estos calcudokus son fijos, así que no siguen el nivel, el tamaño ni las operaciones que la lista de clase indica para { $names }.
pack-unused-puzzles = Los calcudokus no se pueden repartir por igual. Sobran y no se imprimen: { $count }.

task-because = { $cell } es ______ porque
task-mistake = Un número está mal. Rodéalo y explica cómo lo sabes.
task-mistake-answer = El { $digit } de { $cell } está mal. { $reason }
task-mistake-peer = { $other } está en línea con { $cell }, así que no pueden tener el mismo número.
task-make = Inventa tu calcudoku. Escribe los números con lápiz, dibuja jaulas y pon sus objetivos. Luego borra los números y dáselo a alguien.
task-make-answer = Respuesta libre. Este es un ejemplo. Compruebe que quien lo resuelva encuentre una sola solución.
task-start = Empieza en el borde punteado. { $question }
task-ways = { $clue } en { $head } puede ser { $ways }

plan-how = Deje que el grupo intente el calcudoku de abajo unos minutos. Luego resuelva el ejemplo en voz alta y haga las preguntas. La ficha es trabajo individual. Para terminar, pida que justifiquen un número.
plan-example = Ejemplo resuelto
