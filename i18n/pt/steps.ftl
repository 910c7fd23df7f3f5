own-line = { $axis ->
    [row] linha { $line }
   *[column] coluna { $line }
}
own-lines-start = { $axis ->
    [row] { $count ->
        [one] A linha { $lines }
       *[other] As linhas { $lines }
    }
   *[column] { $count ->
        [one] A coluna { $lines }
       *[other] As colunas { $lines }
    }
}
own-lines = { $axis ->
    [row] linhas { $lines }
   *[column] colunas { $lines }
}
own-parity = { $parity ->
    [odd] ímpar
   *[even] par
}
own-end = { $end ->
    [most] no máximo
   *[least] no mínimo
}
own-other-end = { $end ->
    [most] no mínimo
   *[least] no máximo
}
own-can = { $count ->
    [one] pode
   *[other] podem
}

so-place = Então { $cell } é { $digit }.
so-place-two = Então { $cell } é { $digit } e { $other } é { $second }.
also-place = { $cell } é { $digit }.
so-in-some-order = Então { $cells } são { $digits }, em alguma ordem.
so-only = Então { $cells } só { own-can } ser { $digits }.
also-only = { $cells } só { own-can } ser { $digits }.
so-its-squares = Então as suas casas só podem ser { $digits }.
so-not = Então { $cells } não { own-can } ser { $digits }.
cross-out = Risque { $digits } em { $cells }.
that-leaves-digit = Só sobra o { $digit } para { $cell }.

but-only = Mas { $cell } só pode ser { $digits }.
nothing-left = Não sobra nenhum número para { $cell }.
no-place = Assim, não sobra lugar para o { $digit }.
no-digit-makes = Nenhum número em { $cell } permite chegar a { $target }.
missed = A gaiola { $clue } em { $head } agora tem { $digits }. Isso não dá { $target }.
dead-end = É um beco sem saída.
suppose = E se { $cell } for { $digit }?
trial-assuming = Apenas supondo que { $assumptions }:
trial-fails = { $count ->
    [one] Isso leva logo a um beco sem saída.
   *[other] Isso leva a um beco sem saída em { $steps } passos.
}

freebie = { $cell } é uma gaiola de uma só casa, com alvo { $target }.
line-has = A { own-line } já tem { $digits }.
but-line-has = Mas a { own-line } já tem { $digits }.
only-missing = Só falta o { $digit }.
noted-earlier = Já vimos que { $cell } é { $digits }.
others-are-out = Todos os outros números de { $cell } já foram riscados.
lines-leave = A linha e a coluna de { $cell } só deixam { $digits }.
ruled-out = Já descartamos { $digits } em { $cells }.
recall-subset = { $cells } ficam com { $digits }.
recall-claim = Já vimos que a gaiola { $clue } em { $head } precisa do { $digit } em { $cells }.
recall-cages = { $count ->
    [one] Já vimos que a gaiola { $clues } não tem { $digit } em { $cells }.
   *[other] Já vimos que as gaiolas { $clues } não têm { $digit } em { $cells }.
}
line-needs = Onde pode ficar o { $digit } na { own-line }?
blocked-by-lines = { $count ->
    [one] { own-lines-start } já tem o { $digit }.
   *[other] { own-lines-start } já têm o { $digit }.
}
only-place = Só sobra { $cell }, então { $cell } é { $digit }.
naked-set = { $cells } só podem ser { $any }. Juntas, estas casas ficam com { $all }.
hidden-set = A { own-line } só pode ter { $digits } em { $cells }.
no-room = Não sobra lugar para outros números em { $cells }. Risque-os.
nowhere-else = Então risque qualquer { $digits } no resto da { own-line }.

look-at-cage = Olhe para a gaiola { $clue } em { $head }.
cage-has = A gaiola { $clue } em { $head } já tem { $digits }.
cage-has-and-needs = A gaiola { $clue } em { $head } já tem { $digits }, então o que falta deve dar { $equation }.
one-fits = Só serve { $equations }.
several-fit = Pode ser { $equations }.

cage-ways = { $basis ->
    [then] Então a gaiola { $clue } em { $head } só pode ser { $ways }.
    [digit] Com um { $digit }, a gaiola { $clue } em { $head } só pode ser { $ways }.
    [total] Com um total assim, a gaiola { $clue } em { $head } só pode ser { $ways }.
   *[all] A gaiola { $clue } em { $head } só pode ser { $ways }.
}
ways = { $basis ->
    [then] Então só pode ser { $ways }.
    [digit] Com um { $digit }, só pode ser { $ways }.
    [total] Com um total assim, só pode ser { $ways }.
   *[all] Isso só pode ser { $ways }.
}
recall-cage-ways = Já vimos que a gaiola { $clue } em { $head } tem de ser { $ways }.
recall-ways = Pelo que já vimos, tem de ser { $ways }.
or-ways = Ou pode ser { $ways }.
no-way = Os números que sobram não dão { $target }.
that-leaves-ways = Ficamos com { $ways }.
no-way-left = Não sobra nenhuma maneira.
would-repeat = Usar { $way } repetiria um número numa fila.
others-would-repeat = As outras maneiras repetiriam um número numa fila.
twins-apart = Cada { $digit } precisa da sua própria linha e coluna.

so-sign = Então o sinal dela é { $sign }.
sign-found = A gaiola em { $head } só pode ser { $ways }, então tem { $sign } como sinal.

lack-by-line = { $many ->
    [one] A { own-line } já tem o { $digits }, então { $cells } não { own-can } ser { $digits }.
   *[other] A { own-line } já tem { $digits }, então { $cells } não { own-can } ter esses números.
}
lack-by-lines = { $count ->
    [one] { $cells } não pode ser { $digits }, por causa da sua linha e coluna.
   *[other] { $cells } não podem ser { $digits }, por causa das suas linhas e colunas.
}
forced = A opção { $way } só cabe com { $digits } em { $cell }, e isso não é possível.
shared = Para { $way }, { $cells } teriam de ser ambas { $digit }.
no-order-fits = Nenhuma ordem de { $way } combina com os números que restam aqui.

could-it-be = Será que { $cell } pode ser { $digits }?
others-make = Nesse caso, as outras casas devem dar { $equation }.
that-would-be = Para isso, precisamos de { $ways }.
cage-would-be = Nesse caso, a gaiola seria { $ways }.

not-a-factor = O { $target } não está na tabuada do { $digits }.
lone-factor = O { $target } está na tabuada do { $digit }. Isso só se consegue com um { $digit }.
reach-one = { $cells } é { own-end } { $equation }.
reach-in-line = { $cells } têm de ser diferentes, então dão { own-end } { $equation }.
reach = Com os números que sobram, { $cells } dão { own-end } { $equation }.
reach-sum = { $cells } somam { own-end } { $equation }.
bound-sum = Então { $cell } é { own-other-end } { $equation }.
bound-product = { $end ->
    [most] Mas { $equation } ainda é menor que { $target }.
   *[least] Mas { $equation } já é maior que { $target }.
}
number-parity = O { $number } é { own-parity }.
cell-parity = { $cell } só pode ser { $digits }, então é { own-parity }.
together-parity = Somadas, essas casas dão um número { own-parity }.
even-plus-even = Para continuar par, temos de somar um número par.
even-plus-odd = Para passar de par a ímpar, temos de somar um número ímpar.
odd-plus-even = Para continuar ímpar, temos de somar um número par.
odd-plus-odd = Para passar de ímpar a par, temos de somar um número ímpar.
so-parity = Então { $cell } é { own-parity }.

every-way-uses = Todas as maneiras usam { $digits }.
must-use = Ela tem de usar { $digits }.
only-in-cells = Nesta gaiola, só há lugar para { $digits } em { $cells }.
line-needs-from = A { own-line } só pode ter o { $digit } em { $cells }.
cage-must-use = Então essa gaiola tem de usar o { $digit }.
used-once = A gaiola usa o { $digit } uma só vez, na { own-line }. Então o { $digit } não pode ficar em { $cells }.
no-partner = Assim, não sobra parceiro para o { $digits } em { $cell }.

could-it-be-in-cage = Será que { $cell } pode ser { $digit }, na gaiola { $clue } em { $head }?
then-others-are = { $count ->
    [one] Nesse caso, { $cells } seria { $digits }, para formar { $way }.
   *[other] Nesse caso, { $cells } seriam { $digits }, em alguma ordem, para formar { $way }.
}
or-others-are = { $count ->
    [one] Ou { $cells } seria { $digits }, para formar { $way }.
   *[other] Ou { $cells } seriam { $digits }, em alguma ordem, para formar { $way }.
}
only-order = Só uma ordem serve para { $way }, com { $digits } em { $cells }.
shuts-out-cell = Isso tira { $digits } de { $cell }, que não tem outra opção.
would-take = Isso tira { $digits } de { $cells }.
no-longer-fits = Mas isso já não cabe.
shuts-out-cage-again = Assim, não dá para preencher a gaiola { $clue } em { $head }.

lines-need = { own-lines-start } precisam de um { $digit } cada uma.
line-has-it-in = A { own-line } deve ter o { $digit } em { $cells }.
so-has-digit = Então ela tem o { $digit } em { $cells }.
cage-has-factor-in = A gaiola { $clue } em { $head } só chega ao alvo com um { $digit }, em { $cells }.
all-counted = { $count ->
    [2] Já temos os dois, então risque o { $digit } em { $cells }.
   *[other] Já temos todos os { $total }, então risque o { $digit } em { $cells }.
}

line-total = { $measure ->
    [sum] A soma da { own-line } é { $equation }.
   *[product] O produto da { own-line } é { $equation }.
}
lines-total = { $measure ->
    [sum] A soma das { own-lines } é { $equation }.
   *[product] O produto das { own-lines } é { $equation }.
}
cages-inside = { $count ->
    [one] A gaiola { $clues } fica lá dentro.
   *[other] As gaiolas { $clues } ficam lá dentro.
}
part-whole = A gaiola { $clue } em { $head }, inteira, dá { $equation }.
part-remainder = A gaiola { $clue } em { $head } ainda precisa de { $equation }.
part-written = { $count ->
    [one] Uma casa já tem { $equation }.
   *[other] As casas preenchidas dão { $equation }.
}
part-written-elsewhere = { $count ->
    [one] Outra casa tem { $equation }.
   *[other] As outras casas preenchidas dão { $equation }.
}
part-difference = { $parity ->
    [odd] A gaiola { $clue } em { $head } tem um par e um ímpar, então a soma é ímpar.
   *[even] A gaiola { $clue } em { $head } tem dois pares ou dois ímpares, então a soma é par.
}
part-ways = A gaiola { $clue } em { $head } ainda precisa de { $ways }.
ways-parity = A soma desses números é { own-parity }.
inside-parity = Então a soma de { $cells } é { own-parity }.
together = Ao todo, dá { $equation }.
together-bound = Ao todo, dá { own-end } { $equation }.
rest-to-make = Ficamos com { $number }, que é { own-parity }.
rest-exactly = { $count ->
    [one] Então { $cells } é { $equation }.
   *[other] { $measure ->
        [sum] Então a soma de { $cells } é { $equation }.
       *[product] Então o produto de { $cells } é { $equation }.
    }
}
rest-parity = { $count ->
    [one] Então { $cells } é { own-parity }.
   *[other] Então a soma de { $cells } é { own-parity }.
}
rest-bound = { $count ->
    [one] Então { $cells } é { own-other-end } { $equation }.
   *[other] Então { $cells } somam { own-other-end } { $equation }.
}
their-totals = { $measure ->
    [sum] A soma desses números é { $totals }.
   *[product] O produto desses números é { $totals }.
}

