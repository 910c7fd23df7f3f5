lesson-rules-title = Descobrir as regras
lesson-untitled = Minha aula
lesson-numbered = { $number }. { $title }
lesson-done = concluída
lesson-teach = Dar aula (F5)
lesson-alone = Estudar sozinho
lesson-continue = Seguir sozinho
lesson-plan = Imprimir plano
lesson-new = Criar aula com meu desafio
lesson-open = Abrir aula…
lesson-edit = Editar
lesson-edited = Pronto
lesson-export = Salvar arquivo
lesson-choose-stops = Toque nas casas em que a aula deve parar. Sem nenhuma, há uma pausa a cada passo.
lesson-stop = Inserir pausa
lesson-stop-note = Uma nota para mostrar aqui
lesson-part-count = Uma aula deve ter de 1 a { $most } partes.
lesson-in-part = Parte { $number }: { $cause }

notes-aim = Objetivo
notes-needs = Cálculo necessário
notes-ask = Perguntas a fazer
notes-slips = Erros comuns
notes-how = Como conduzir
notes-own = Notas
notes-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
lesson-how = Pressione F5 e depois Page Down ou Espaço a cada slide. Dê tempo à turma antes de cada resposta. Quando um aluno tiver uma ideia, toque na casa e no número. Esc termina a aula.

phase-discover-lines = Qual é a primeira regra?
brief-discover-lines = Este desafio está resolvido. Olhem para cada linha e cada coluna. O que vocês observam?
phase-discover-cages = Para que servem os números pequenos?
brief-discover-cages = As paredes grossas formam gaiolas. Olhem para os números de uma gaiola e para o número pequeno no canto.
phase-discover-repeats = Isto vale?
brief-discover-repeats = Uma gaiola tem o mesmo número duas vezes. Isso quebra alguma regra que descobrimos?
phase-struggle = Tente primeiro
brief-struggle = Por enquanto, ninguém vai dizer como se faz. O que dá para descobrir agora? Explique o motivo a um colega.
phase-i-do = Eu faço
brief-i-do = Vejam como eu penso. Vocês tiveram a mesma ideia?
phase-we-do = Nós fazemos
brief-we-do = Vamos resolver este juntos. Pensem antes de cada resposta.
phase-you-do = Você faz
brief-you-do = Agora é a sua vez. Resolva este, com um motivo para cada número.
phase-check = Quem entendeu?
brief-check = Uma última pergunta. Resolva sem ajuda e escreva a sua resposta.

lesson-welcome = Hoje vem primeiro o desafio, e depois a ideia. Não vale adivinhar: procurem razões.
lesson-place = Parte { $number } de { $count }
lesson-look = Observem
lesson-ask = O que acham?
lesson-reveal = Ver resposta
lesson-rule = A regra
lesson-solved = Resolvido!
lesson-end = Para lembrar
lesson-skip = Omitir os fáceis
lesson-play = Resolver na tela
lesson-leave = Fechar

call-ask = Alguém acha que { $cell } é…
call-heading = { $cell } é { $digit }?
call-right = Sim, { $cell } é { $digit }. Vamos ver o motivo.
call-wrong = Não, { $cell } não pode ser { $digit }. Vamos ver o motivo.
call-look-back = Não, { $cell } não pode ser { $digit }. Vamos voltar ao passo que mostra o motivo.
call-cage-holds = Assim, esta gaiola teria { $digits }.
call-cannot-tell = Ainda não dá para saber. Temos de descobrir mais coisas antes de chegar a { $cell }.
