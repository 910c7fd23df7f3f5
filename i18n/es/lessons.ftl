lesson-rules-title = Descubre las reglas
lesson-untitled = Mi lección
lesson-numbered = { $number }. { $title }
lesson-done = hecha
lesson-teach = Enseñar (F5)
lesson-alone = Por mi cuenta
lesson-continue = Seguir yo
lesson-plan = Imprimir plan
lesson-new = Lección con mi calcudoku
lesson-open = Abrir lección…
lesson-edit = Editar
lesson-edited = Listo
lesson-export = Guardar archivo
lesson-choose-stops = Toque las casillas donde la lección debe detenerse. Si no elige ninguna, se detiene en cada paso.
lesson-stop = Agregar pausa
lesson-stop-note = Un comentario para mostrar aquí
lesson-part-count = Una lección debe tener entre 1 y { $most } partes.
lesson-in-part = Parte { $number }. { $cause }

notes-aim = Propósito
notes-needs = Cálculo necesario
notes-ask = Preguntas
notes-slips = Errores frecuentes
notes-how = Desarrollo
notes-own = Notas
notes-minutes = { $count ->
    [one] { $count } minuto
    [many] { $count } de minutos
   *[other] { $count } minutos
}
lesson-how = Presione F5 y luego Av Pág o Espacio para avanzar. Dé tiempo al grupo antes de cada respuesta. Si alguien tiene una idea, toque la casilla y el número. Esc termina la lección.

phase-discover-lines = ¿Cuál es la primera regla?
brief-discover-lines = Este calcudoku ya está resuelto. Mira cada fila y cada columna. ¿Qué observas?
phase-discover-cages = ¿Para qué son los números pequeños?
brief-discover-cages = Los bordes gruesos forman jaulas. Mira los números de una jaula y el número pequeño de su esquina.
phase-discover-repeats = ¿Esto se puede?
brief-discover-repeats = Una jaula tiene el mismo número dos veces. ¿Va contra alguna de las reglas que descubrimos?
phase-struggle = Primero, inténtalo
brief-struggle = Todavía nadie te dirá cómo se hace. ¿Qué puedes averiguar ahora? Explícale a alguien por qué.
phase-i-do = Lo hago yo
brief-i-do = Fíjate en cómo lo razono. ¿Se parece a tu idea?
phase-we-do = Lo hacemos juntos
brief-we-do = Vamos a resolver este juntos. Piensa antes de cada respuesta.
phase-you-do = Te toca
brief-you-do = Ahora es tu turno. Resuelve este, con una razón para cada número.
phase-check = ¿Quién lo sabe?
brief-check = Una última pregunta. Piénsala sin ayuda y escribe tu respuesta.

lesson-welcome = Hoy veremos primero un calcudoku y después la idea. No adivines: busca razones.
lesson-place = Parte { $number } de { $count }
lesson-look = Observa
lesson-ask = ¿Qué piensas?
lesson-reveal = Ver respuesta
lesson-rule = La regla
lesson-solved = ¡Resuelto!
lesson-end = Recuerda
lesson-skip = Saltar lo fácil
lesson-play = Resolver aquí
lesson-leave = Cerrar

call-ask = Alguien cree que { $cell } es…
call-heading = ¿{ $cell } es { $digit }?
call-right = Sí, { $cell } es { $digit }. Veamos por qué.
call-wrong = No, { $cell } no puede ser { $digit }. Veamos por qué.
call-look-back = No, { $cell } no puede ser { $digit }. Volvamos al paso que lo explica.
call-cage-holds = Entonces esta jaula tendría { $digits }.
call-cannot-tell = Aún no lo sabemos. Hay que averiguar más para saber qué va en { $cell }.
