### This translation is model-translated.
###
### Spanish, in wording that suits both Spain and Latin America.
###
### Glossary: cage = jaula, square = casilla, row = fila, column = columna, line = línea,
### grid = cuadrícula, target = objetivo, sign = signo, clue = clave, digit = número,
### notes = notas, way = combinación, cross out = tachar, hint = pista, step = paso,
### technique = técnica, level = nivel, lesson = lección, worksheet = ficha,
### puzzle = calcudoku, class = grupo, answer key = soluciones.

language-name = Español
language-in-english = Spanish
font = Cagewise Sans

sign-times = ×
sign-divided-by = { $region ->
    [ES] :
    [AR] :
    [CL] :
    [UY] :
   *[other] ÷
}
numerals = western

list-and-more = { $first }, { $next }
list-and = { $sound ->
    [i] { $first } e { $next }
   *[other] { $first } y { $next }
}
list-or-more = { $first }, { $next }
list-or = { $sound ->
    [o] { $first } u { $next }
   *[other] { $first } o { $next }
}
two-sentences = { $first } { $next }

level-starter = Inicial
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto

size = { $size } { "\u00D7" } { $size }

column-name =
    nombre completo, nombre y apellidos, nombre y apellido, nombres y apellidos, apellidos y nombre,
    apellido y nombre, apellidos y nombres, alumno, alumna, alumno/a, alumnos, alumnas, alumnado,
    estudiante, estudiantes, nombre del alumno, nombre del estudiante, apellidos nombre
column-first-name = nombre, nombres, nombre(s), nombre de pila, primer nombre
column-last-name = apellidos, apellido, apellido(s), primer apellido, apellido paterno, apellido 1
column-level = nivel, dificultad
column-language = idioma, lengua, lengua materna, idioma materno
column-size = tamaño, cuadrícula, tamaño de la cuadrícula
column-ops = operaciones, operación, signos
column-help = ayuda, ayudas, apoyo, apoyos
column-large = letra grande, macrotipo, grande
words-yes = sí, si, s, verdadero, x, 1
words-no = no, n, falso, 0, ninguno, ninguna
paper-help-none = Ninguna
paper-help-digits = Primeros números
paper-help-start = Empieza aquí
paper-help-combinations = Combinaciones
paper-help-tables = Recta numérica y tablas

words-heading-bare-name = nombre completo
words-heading-second-last-name = segundo apellido, apellido materno, apellido 2
words-heading-preferred-name = nombre preferido, nombre social, apodo
words-heading-preferred-last-name = apellido preferido
words-heading-identifier =
    ID, NIA, NIE, DNI, DNI/Pasaporte, CURP, RUT, matrícula, Nº Id. Escolar, fecha de nacimiento, correo,
    correo electrónico, dirección de correo, usuario, nombre de usuario
words-heading-person-type = rol, roles, tipo, perfil
words-heading-active = activo, matriculado
words-heading-status = estado, estado matrícula, situación
words-and = y, e
words-heading-leaving-date = fecha de baja, fecha baja, fecha de retiro, fecha de salida, fecha de traslado
words-heading-other =
    Nº, núm., número, clase, curso, grado, grupo, unidad, sección, escuela, colegio, centro, sexo, género,
    edad, segundo nombre, dirección, localidad, provincia, teléfono, nacionalidad, observaciones,
    comentarios, nota, notas, calificación, fecha
words-heading-filler = de, del, la, a, legal
words-child = alumno, alumna, alumnos, alumnas, alumnado, estudiante, estudiantes
words-member = miembro, participante
words-staff = profesor, profesora, profesores, profesorado, docente, docentes, maestro, maestra, propietario
words-family =
    padre, madre, padres, tutor legal, primer tutor, segundo tutor, apoderado, acudiente, responsable,
    contacto, parentesco
words-inactive = baja, inactivo, inactiva, anulada, trasladada, trasladado, retirado, retirada
words-honorifics = Sr, Sra, Srta, Dña, profe
words-titles =
    clase, curso, grupo, escuela, colegio, CEIP, primaria, listado, alumnos, alumnas, estudiantes,
    promedio, impreso, generado, firma
words-labels = niños, niñas, chicos, chicas, lista, media, suma, página, pág, fecha, puntos, grado, mesa
words-placeholders = desconocido, estudiante de prueba
words-notes = TDAH, NEE, NEAE, dislexia, alergia, asma
words-also-names = nee, media, suma, mesa, maestro, niños, lista, asma, baja
