lesson-rules-aim = A turma descobre as três regras em tabuleiros resolvidos e vê o que se conclui logo: gaiola de uma casa, fila com uma casa vazia, gaiola com uma casa vazia.
lesson-rules-needs = Adição até 9.
lesson-rules-ask = O que vocês observam? É sempre assim? Duas casas poderiam trocar de lugar?
lesson-rules-slips = Confundir o alvo com um número a escrever. Conferir as linhas, mas não as colunas.

lesson-freebie-aim = Começar cada desafio pelas gaiolas de uma só casa.
lesson-freebie-needs = Adição até 9.
lesson-freebie-ask = Que casas podemos preencher sem fazer contas? O que este número nos diz sobre a sua linha e a sua coluna?
lesson-freebie-slips = Escrever na casa o alvo de uma gaiola maior. Não ver uma casa grátis num canto.

lesson-last-in-line-aim = Preencher a última casa de uma linha ou coluna e procurar outra depois de cada número.
lesson-last-in-line-needs = Adição e subtração até 9.
lesson-last-in-line-ask = Que fila está quase cheia? Contem a partir do 1. Que número falta? O novo número ajuda a fechar outra fila?
lesson-last-in-line-slips = Olhar só para as linhas. Preencher uma fila com duas casas vazias.

lesson-cage-remainder-aim = Descobrir o último número de uma gaiola com a operação inversa, a partir do alvo.
lesson-cage-remainder-needs = Parcela desconhecida em somas até 12, como 3 + ? = 7.
lesson-cage-remainder-ask = O que a gaiola já tem? Quanto falta? Numa gaiola de subtração, o número que falta é o maior ou o menor?
lesson-cage-remainder-slips = Somar o número ao alvo. Esquecer que uma gaiola de subtração pode ter duas respostas.

lesson-last-candidate-aim = Usar a linha e a coluna de uma casa para excluir todos os números menos um.
lesson-last-candidate-needs = Adição e subtração até 12.
lesson-last-candidate-ask = O que esta casa vê na sua linha? E na sua coluna? O que sobra?
lesson-last-candidate-slips = Usar uma fila e esquecer a outra. Adivinhar quando sobram dois números.

lesson-unique-combination-aim = Reconhecer gaiolas que só se completam de uma maneira e anotar os números antes de saber a ordem.
lesson-unique-combination-needs = Pares com soma até 7 e diferenças até 3.
lesson-unique-combination-ask = De quantas maneiras se chega a este alvo? As duas casas podem ter o mesmo número? Por que não? Já sabemos a ordem?
lesson-unique-combination-slips = Adivinhar a ordem. Usar um número grande demais para o tabuleiro.

lesson-difference-pair-aim = Listar por ordem os pares de uma gaiola de subtração e riscar os que as filas não permitem.
lesson-difference-pair-needs = Diferenças entre números até 5.
lesson-difference-pair-ask = A partir do 1, que pares têm esta diferença? Como sabem que não falta nenhum? Que número ficou sem parceiro?
lesson-difference-pair-slips = Achar que o número maior vem sempre primeiro. Parar no primeiro par que serve.

lesson-quotient-pair-aim = Listar os pares de uma gaiola de divisão e ver que alguns números nunca entram nela.
lesson-quotient-pair-needs = Dobro, metade e divisão por 1.
lesson-quotient-pair-ask = Que número cabe estas vezes em outro? O 1 ajuda? Que número não tem nenhum parceiro?
lesson-quotient-pair-slips = Ler o sinal ÷ como soma. Esquecer o par com o 1.

lesson-cage-parity-aim = Usar par e ímpar para excluir metade dos números de uma casa numa gaiola de adição.
lesson-cage-parity-needs = Números pares e ímpares e somas até 18.
lesson-cage-parity-ask = O alvo é par ou ímpar? O que dá a soma de dois ímpares? Como deve ser a última casa?
lesson-cage-parity-slips = Achar que ímpar mais ímpar dá ímpar. Dizer que uma casa é ímpar quando ainda há um número par nas notas.

lesson-factors-aim = Usar as tabuadas para ver que números entram numa gaiola de multiplicação.
lesson-factors-needs = Tabuadas até 6 × 6 e produtos de três fatores.
lesson-factors-ask = Em que tabuadas aparece o alvo? O 5 pode ficar aqui? Quanto devem dar as outras casas?
lesson-factors-slips = Somar em vez de multiplicar. Esquecer que 1 é fator de qualquer número.

lesson-sum-combinations-aim = Listar por ordem as maneiras de obter uma soma e ver que uma gaiola em L pode repetir um número.
lesson-sum-combinations-needs = Adição de três parcelas, até 15.
lesson-sum-combinations-ask = Qual é o máximo que as outras casas podem dar? E o mínimo? Quais são as duas casas que podem ter o mesmo número?
lesson-sum-combinations-slips = Repetir um número na mesma fila. Nunca repetir numa gaiola em L.

lesson-only-place-aim = Inverter a pergunta: onde pode ficar um número, e não que número pode ter uma casa.
lesson-only-place-needs = As quatro operações com números até 5.
lesson-only-place-ask = Que números faltam nesta fila? Onde pode ficar cada um? O que o impede de ficar nas outras casas?
lesson-only-place-slips = Ignorar uma casa ainda sem notas. Achar que não se pode preencher uma casa com várias notas.

lesson-line-sum-aim = Usar a soma de uma linha ou coluna para descobrir a única parte desconhecida.
lesson-line-sum-needs = Adição e subtração até 15.
lesson-line-sum-ask = Qual é a soma de cada linha? Que gaiolas ficam inteiras dentro desta linha? Quanto sobra?
lesson-line-sum-slips = Contar uma gaiola que sai da fila. Usar o alvo de uma gaiola de subtração como se fosse uma soma.

lesson-cage-claim-aim = Ver que um número obrigatório numa gaiola fica excluído do resto da fila.
lesson-cage-claim-needs = As quatro operações com números até 5.
lesson-cage-claim-ask = Que maneiras sobram para esta gaiola? Que número aparece em todas? Precisamos saber em que casa fica?
lesson-cage-claim-slips = Usar um número que só aparece em algumas maneiras. Riscá-lo dentro da própria gaiola.

lesson-pair-aim = Encontrar duas casas de uma fila com os mesmos dois números e riscá-los nas outras.
lesson-pair-needs = As quatro operações com números até 5.
lesson-pair-ask = Que casas têm as mesmas duas notas? Se uma ficar com o primeiro número, o que sobra para a outra? Uma terceira pode ter algum deles?
lesson-pair-slips = Usar casas que não estão na mesma fila. Usar uma casa com uma terceira nota.

lesson-parity-aim = Descobrir se uma casa é par ou ímpar pela soma da sua fila.
lesson-parity-needs = Somas pares e ímpares até 15.
lesson-parity-ask = A soma desta fila é par ou ímpar? E a soma de uma gaiola 1−? E a de uma gaiola 2−? Como deve ser o que sobra?
lesson-parity-slips = Tentar calcular todas as somas exatas. Esquecer os números já escritos.

lesson-multi-line-sum-aim = Somar duas ou três filas de uma vez, quando uma só não ajuda.
lesson-multi-line-sum-needs = Adição e subtração até 63.
lesson-multi-line-sum-ask = Qual é a soma de duas linhas? Que gaiolas cabem inteiras nelas? Que casa sobra ou fica de fora?
lesson-multi-line-sum-slips = Usar a soma de uma fila para duas. Contar de novo, com a gaiola, um número já escrito.
