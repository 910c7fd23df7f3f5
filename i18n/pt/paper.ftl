rule-lines = Escreva { $digits } uma vez em cada linha e em cada coluna.
rule-lines-any = Escreva cada número uma vez em cada linha e em cada coluna. Um tabuleiro 4 { "\u00D7" } 4 usa de 1 a 4, se não houver outra indicação.
rule-cages = Em cada gaiola de borda grossa, a conta com o sinal indicado deve dar o alvo. Os números podem estar em qualquer ordem.
rule-repeats = Um número pode se repetir numa gaiola, desde que em outra linha e em outra coluna.
rule-sign = { $used ->
    [add] Numa gaiola { $clue } some, como em { $equation }.
    [subtract] Numa gaiola { $clue } tire o menor do maior, como em { $equation }.
    [multiply] Numa gaiola { $clue } multiplique, como em { $equation }.
   *[divide] Numa gaiola { $clue } divida o maior pelo menor, como em { $equation }.
}

sheet-title = Calcudoku
sheet-key = Respostas: { $title }
sheet-name = Nome
sheet-date = Data
sheet-puzzle = Desafio { $number }
sheet-child-on-page = Aluno da página { $page }

saved-as = Salvo como { $file }
output-is-input = { $file } também é uma entrada e seria substituído. Escolha outro arquivo para salvar.

print-no-puzzles = Uma ficha precisa de pelo menos um desafio.
print-too-many = Uma ficha pode ter no máximo { $most } desafios.
print-cramped = As casas ficariam pequenas demais para escrever. Ponha no máximo { $count } por página.
print-long-title = O título pode ter no máximo { $most } caracteres.
print-missing-glyphs = Não é possível imprimir "{ $text }", porque o Cagewise não tem fonte para { $characters }
print-font = Uma fonte do programa está danificada. Instale o Cagewise de novo.
print-no-layout = Falta espaço mesmo com um só desafio por página. Tire a letra grande, as regras ou a ajuda.
print-too-many-worked = Uma ficha pode ter no máximo { $most } resoluções passo a passo. Escolha só as respostas.
print-too-few = Faltam desafios. Necessários: { $needed }. Fornecidos: { $given }.
print-for-child = Para { $name }: { $cause }
print-bad-address = O endereço deve começar com http:// ou https://, não ter espaços e ter no máximo 120 caracteres.
print-font-not-loaded = A fonte { $file } não foi carregada, por isso não é possível imprimir nem salvar. Verifique a conexão e tente de novo.
print-help-needs-puzzle = A ajuda "{ $help }" não serve em uma grade vazia para criar um desafio.
print-option-conflict = { $option } não pode ser usado com { $other }. Retire uma das duas opções.

pack-blank-name = O Cagewise não tem fonte para { $characters } no nome "{ $name }". Escreva o nome à mão na página { $page }.
pack-focus-unavailable = "{ $focus }" não combina com o nível, o tamanho ou as operações de { $names }. Em vez disso, vai o mais próximo: { $nearest }
pack-focus-ramp = Os desafios sobem de nível, por isso só os do nível { $level } praticam "{ $focus }".
pack-settings-ignored = Estes desafios são fixos, por isso não seguem o nível, o tamanho nem as operações que a lista da turma indica para { $names }.
pack-unused-puzzles = Os desafios não se dividem por igual. Sobram e não são impressos: { $count }.

task-because = { $cell } é ______, porque
task-mistake = Um número está errado. Faça um círculo nele e explique como descobriu.
task-mistake-answer = O { $digit } em { $cell } está errado. { $reason }
task-mistake-peer = { $other } está na mesma fila que { $cell }, então as duas não podem ter o mesmo número.
task-make = Crie o seu desafio. Escreva os números a lápis, desenhe as gaiolas e anote os alvos. Depois, apague os números e dê o desafio a um amigo.
task-make-answer = Os desafios vão variar. Este é um exemplo. Confira se o amigo encontra uma única solução.
task-start = Comece pelo tracejado. { $question }
task-ways = { $clue } em { $head } pode ser { $ways }

plan-how = Deixe a turma tentar o desafio abaixo por alguns minutos. Depois, resolva o exemplo em voz alta e faça as perguntas. Os alunos fazem a ficha sozinhos. Para terminar, peça que justifiquem um número.
plan-example = Exemplo resolvido
