profile-guest = Invitado
profile-who = ¿Quién juega?
profile-name = Nombre o apodo
profile-add = Agregar
profile-export = Exportar
profile-import = Importar…
profile-delete = Eliminar…
profile-delete-yes = Sí, eliminar

progress-mine = Mi progreso
progress-class = El grupo
progress-none = Resuelve un calcudoku. Después verás aquí lo que sabes hacer sin ayuda.
progress-practise = Practica ahora: { $technique }
progress-practise-this = Practicar

standing-needs-help = Necesita ayuda
standing-learning = En proceso
standing-secure = Logrado

outcome-alone = Sin ayuda: { $count }
outcome-where = Al saber dónde: { $count }
outcome-idea = Al saber la idea: { $count }
outcome-question = Tras una pregunta: { $count }
outcome-answer = Al ver la respuesta: { $count }
outcome-slipped = Errores: { $count }

class-none = Nadie tiene perfil todavía. Agregue nombres en "Mi progreso" o cargue una carpeta de perfiles exportados.
class-needs = Lección necesaria
class-needs-lesson = La lección "{ $technique }" ayudaría a { $names }.
class-cell = { $standing }: { $alone } de { $total } sin ayuda
class-folder = Una carpeta de perfiles exportados
class-read = Cargar
class-browse = Elegir…
class-save = Guardar tabla en CSV
class-too-many = Una carpeta puede tener { $most } perfiles como máximo.

setting-on = Sí
setting-off = No
setting-theme = Colores
theme-light = Claro
theme-dark = Oscuro
theme-contrast = Alto contraste
setting-zoom = Tamaño del texto
setting-percent = { $number } %
setting-marking = Marcar errores
marking-off = Nunca
marking-rules = Según las reglas
marking-solution = Según la solución
setting-few-words = Pistas en pocas palabras
setting-clock = Mostrar el reloj
setting-clears-notes = Un número borra las notas que descarta
setting-marks-notes = Marcar notas imposibles

key-arrows = Las flechas sirven para moverse por el tablero. En una explicación o lección pasan de página, y con Mayús eligen una casilla.
key-focus = Ir al botón siguiente o al anterior
key-scroll = Desplazarse hacia abajo o hacia arriba
key-press = Activar el botón
key-digit = Escribir un número
key-note = Escribir una nota
key-hint-here = Pista para la casilla elegida
key-project = Mostrar en pantalla completa la lección elegida o el calcudoku del tablero
key-blank = Ocultar la pantalla
key-help = Presiona ? para ver la lista de teclas.

setting-second = Segundo idioma, debajo del primero
setting-times = Signo de multiplicar
setting-divided-by = Signo de dividir
setting-numerals = Cifras
setting-address = Dirección de la versión web de Cagewise de su escuela
setting-address-help = Con una dirección, las fichas y lecciones llevan un código QR que abre su calcudoku. No contiene ningún nombre.
