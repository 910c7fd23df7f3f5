look-at-freebie = Olhe para a casa { $cell }.
look-at-square = Olhe para { $cell } e para a linha e a coluna dessa casa.
look-at-lines = { $axis ->
    [row] { $count ->
        [one] Olhe para a linha { $lines }.
       *[other] Olhe para as linhas { $lines }.
    }
   *[column] { $count ->
        [one] Olhe para a coluna { $lines }.
       *[other] Olhe para as colunas { $lines }.
    }
}
look-at-cage-and-line = Olhe para a gaiola { $clue } em { $head } e para a { own-line }.
look-at-neighbours = Olhe para a gaiola { $clue } em { $head } e para as casas alinhadas com ela.
hint-leads-to = Isso vai ajudar com { $cells }.
hint-notes-help = As suas notas em { $cells } estão certas e ajudam aqui.

ask-freebie = { $cell } tem uma gaiola só para si. Com que número se chega ao alvo?
ask-missing = Que número falta na { own-line }?
ask-left = Exclua todos os números que puder. Qual sobra para { $cell }?
ask-only-place = Que número cabe em { $cell } e em nenhuma outra casa da { own-line }?
ask-parity = Pense nas outras casas da gaiola. { $cell } é par ou ímpar?
ask-claim = Que número a gaiola { $clue } em { $head } tem de usar na { own-line }?
ask-needs = Que número a { own-line } só pode receber da gaiola { $clue } em { $head }?
ask-set = Que números { $cells } têm de repartir entre si?
ask-count = Nessas filas, que número fica reservado para { $cells }?
ask-two-cages = Que número em { $cell } deixaria uma vizinha sem opções?
ask-what-if = Experimente cada número em { $cell }. Qual leva a um beco sem saída?
ask-finish = Que número em { $cell } completa a gaiola?
ask-fits = Experimente as maneiras de preencher a gaiola. Que número tem de ficar em { $cell }?
ask-options = Experimente as maneiras de preencher a gaiola. Que números ainda podem ficar em { $cell }?
ask-cage-filling = Que números em { $cells } dão o alvo? Diga um para cada casa. Atenção às linhas e às colunas.
ask-reach = { $end ->
    [most] Qual é o maior resultado possível com { $cells }?
   *[least] Qual é o menor resultado possível com { $cells }?
}
ask-rest = { $count ->
    [one] Calcule quanto dão as outras casas juntas. Quanto sobra para { $cells }?
   *[other] { $measure ->
        [sum] Calcule quanto dão as outras casas juntas. Qual deve ser a soma de { $cells }?
       *[product] Calcule quanto dão as outras casas juntas. Qual deve ser o produto de { $cells }?
    }
}
ask-rest-parity = { $count ->
    [one] Veja quais das outras partes são ímpares. { $cells } é par ou ímpar?
   *[other] Veja quais das outras partes são ímpares. A soma de { $cells } é par ou ímpar?
}
ask-rest-bound = { $end ->
    [most] Imagine os menores números possíveis nas outras casas. Quanto sobra para { $cells }?
   *[least] Imagine os maiores números possíveis nas outras casas. Quanto sobra para { $cells }?
}

reply-right = Sim, é isso mesmo!
reply-wrong = Ainda não. Olhe outra vez.
reply-too-big = É menos do que isso. Refaça a conta.
reply-too-small = É mais do que isso. Refaça a conta.
reply-more = Até aqui, tudo certo. Ainda há outro número.
reply-check-digits = Ainda não. Confira { $digits } outra vez.
reply-no-fit = Esses números dão { $target }, mas não servem nestas casas. Confira as linhas e as colunas.

mistake-look = Primeiro, olhe outra vez para o seu número em { $cell }.
mistake-check = Um número tem de servir na linha, na coluna e na gaiola.
mistake-repeat = Cada número só aparece uma vez em cada linha e coluna.
mistake-sign = { $used ->
    [add] Parece que você somou, porque { $equation }. Mas esta gaiola tem { $sign } como sinal.
    [subtract] Parece que você subtraiu, porque { $equation }. Mas esta gaiola tem { $sign } como sinal.
   *[multiply] Parece que você multiplicou, porque { $equation }. Mas esta gaiola tem { $sign } como sinal.
}
mistake-not-both = Então o { $digit } não pode ficar em { $cell } e em { $other } ao mesmo tempo. Mude um dos dois.
mistake-target-met = Estes números dão { $target }, muito bem.
mistake-not-here = Mas o { $digit } não pode ficar em { $cell }. Vamos ver o motivo.
mistake-check-lines = Mas eles também têm de servir nas linhas e nas colunas.
mistake-ask-twin = Que outra casa na linha ou na coluna de { $cell } tem o { $digit }?
mistake-ask-reason = Há um motivo para { $cell } ser { $digit }, ou foi um palpite?
mistake-twin = { $other } também tem o { $digit } e está na mesma fila que { $cell }.
mistake-so-not = Então o { $digit } não pode ficar em { $cell }.
mistake-too-early = Ainda não dá para descobrir { $cell }. Apague o { $digit } e volte a esta casa mais tarde.

mistake-look-cage = Primeiro, olhe outra vez para os seus números na gaiola { $clue } em { $head }.
mistake-you-have = Aqui você tem { $digits }.
mistake-result = A conta é { $equation }, mas esta gaiola tem de dar { $target }.
mistake-sign-result = { $used ->
    [add] Somando, temos { $equation }.
    [subtract] Subtraindo, temos { $equation }.
    [multiply] Multiplicando, temos { $equation }.
   *[divide] Dividindo, temos { $equation }.
}
mistake-not-whole = A divisão { $expression } não é exata.
mistake-zero-divisor = A divisão { $expression } não tem resultado, porque não se pode dividir por zero.
mistake-out-of-range = O resultado de { $expression } é um número muito comprido.
mistake-must-make = Mas esta gaiola tem de dar { $target }.
mistake-no-sign = Mas esta gaiola tem de dar { $target }, e nenhum sinal dá isso.
mistake-ask-change = Que número você vai mudar? Escolha a casa dele.
mistake-keep = Pode deixar o que escreveu em { $cells }.
mistake-not-together = Então { $digits } não podem ficar juntos nesta gaiola. Escolha um número para mudar.
