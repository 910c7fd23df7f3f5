error-on-line = Linha { $line }: { $cause }
error-in-puzzle = Desafio { $number }: { $cause }
error-in-file = { $file }: { $cause }

error-file-not-found = Esse arquivo ou pasta não existe.
error-file-denied = O Cagewise não tem permissão para usar este arquivo ou pasta.
error-disk-full = O disco está cheio.
error-is-a-folder = Isto é uma pasta, não um arquivo.
error-file-other = Não foi possível usar o arquivo ({ $detail }).
error-puzzle-too-long = O texto de um desafio pode ter no máximo 1 MB.
error-file-too-long = Um arquivo pode ter no máximo 1 GB.

error-no-puzzle = Nenhum desafio foi encontrado aqui. O Cagewise lê códigos de desafio, IDs de jogo do Keen, JSON e gaiolas escritas como "6+ A1 B1".
error-json-syntax = O JSON tem um erro no caractere { $column }.
error-json-unfinished = O JSON está incompleto. Falta fechar um colchete, uma chave ou aspas.
error-missing = Falta "{ $field }" no desafio.
error-missing-in-cage = Falta "{ $field }" na gaiola { $cage }.
own-expected = { $field ->
    [size] um número inteiro
    [target] um número inteiro
    [digits] uma lista de números inteiros
    [op] um sinal entre aspas
    [entries] um conjunto de casas com os seus números
    [notes] um conjunto de casas com listas de números
   *[other] uma lista
}
error-misshapen = "{ $field }" deve ser { own-expected }.
error-misshapen-in-cage = Na gaiola { $cage }, "{ $field }" deve ser { own-expected }.
error-digit-count = Um tabuleiro de tamanho { $size } precisa dessa quantidade de números, mas a lista tem { $digits }.
error-not-a-cell = "{ $text }" não é uma casa. As casas vão de A1 a I9.
error-not-a-sign = "{ $text }" não é um sinal que uma gaiola possa ter.
error-not-a-technique = "{ $text }" não é o nome de uma técnica.
error-not-a-digit = { $cell } contém "{ $text }", que não é um dos números deste desafio.
error-cell-twice = { $cell } aparece duas vezes na mesma gaiola.
error-keen-walls = As paredes deste ID de jogo do Keen não correspondem ao tamanho. Talvez falte uma parte.
error-keen-clues = Este ID de jogo do Keen precisa de uma pista por gaiola. Gaiolas: { $cages }. Pistas: { $clues }.
error-code-mistyped = Este código de desafio tem um erro. Confira cada caractere.
error-code-newer = Este código é de uma versão mais recente do Cagewise. Atualize o Cagewise para abri-lo.
error-bad-clue = Esta gaiola precisa de uma pista, como 6+.
error-unlabelled-digits = Se estes são os números do desafio, comece a linha com “digits:”. Se não, comece-a com “#”.
error-ambiguous-dash = Não está claro se este alvo é negativo. Se for, ponha o sinal de menos junto ao número. Se não, tire o traço.
error-no-clue = A gaiola { $label } não tem pista.
error-two-clues = A gaiola { $label } tem duas pistas.
error-unknown-cage = Há uma pista para a gaiola { $label }, mas o tabuleiro não tem essa letra.
error-ragged-grid = O comprimento desta linha é { $width }, mas o das outras é { $expected }.
error-grid-height = O tabuleiro deve ser quadrado, mas tem { $width } de largura e { $rows } de altura.

error-size = O tamanho deve ser de { $least } a { $most }, e não { $size }.
error-digit-range = Os números devem ir de { $least } a { $most }, por isso { $digit } não serve.
error-digit-twice = O número { $digit } aparece duas vezes na lista.
error-empty-cage = A gaiola { $cage } não tem casas.
error-outside = { $cell } fica fora do tabuleiro.
error-in-two-cages = { $cell } está em duas gaiolas.
error-in-no-cage = { $cell } não está em nenhuma gaiola.
error-in-pieces = A gaiola em { $head } está partida: { $cell } não toca nela.
error-no-sign = A gaiola em { $head } tem várias casas, por isso precisa de um sinal.
error-huge-target = O alvo da gaiola em { $head } é grande demais. Pode ter no máximo 15 algarismos.

error-no-solution = Este desafio não tem solução. Confira se todas as pistas foram bem copiadas.
error-impossible-cage = Este desafio não tem solução: não há números que completem a gaiola { $clue } em { $head }.
error-several-solutions = Este desafio tem mais de uma solução, por isso não se resolve só com lógica. Por exemplo, duas delas diferem em { $cells }.
error-search-budget = Verificar este desafio exige cálculos demais, por isso o Cagewise parou.
error-explain-budget = Explicar este desafio exige tentativas demais, por isso o Cagewise parou.
error-not-keen = Este desafio não cabe num ID de jogo do Keen. O formato exige números a partir do 1, sinais visíveis e só duas casas em cada gaiola de subtração ou divisão.

refusal-unmet = O Cagewise não conseguiu criar um desafio assim.
refusal-nearest = O Cagewise não conseguiu criar um desafio assim. O mais parecido que consegue é: { $nearest }
refusal-too-few = O Cagewise não conseguiu criar tantos desafios diferentes deste tipo. Encontrou { $found }. Peça no máximo essa quantidade ou escolha um tamanho maior.
refusal-too-many = Peça no máximo { $most } desafios.
refusal-no-ops = Escolha pelo menos uma operação.
refusal-max-cage = A maior gaiola deve ter de 2 a { $most } casas.
refusal-focus-level = "{ $focus }" pertence ao nível { $level }. Escolha esse nível ou não indique nenhum.
refusal-focus-op = "{ $focus }" precisa do sinal { $sign } nas gaiolas. Acrescente essa operação.
refusal-what-if = Os desafios novos nunca precisam da técnica "E se?". O mais próximo é o nível Mestre.
refusal-table-range = As tabuadas vão do 2 ao { $most }, por isso a do { $table } não está entre elas.
refusal-tables-ops = As tabuadas precisam de multiplicação ou divisão. Acrescente uma delas.
refusal-too-many-tables = Este tabuleiro é pequeno demais para tantas tabuadas. Escolha menos tabuadas ou um tamanho maior.
refusal-table-digit = A tabuada do { $table } precisa do { $table } entre os números. Acrescente-o ou deixe o Cagewise escolher os números.

request-signs = com { $signs }
request-max-cage = gaiolas de até { $count } casas
request-max-target = alvos até { $most }
request-tables = tabuada do { $tables }
request-hidden = sinais ocultos
digits-in-use = números { $digits }
making-progress = Criando desafios: { $made } de { $count }

error-no-display = O Cagewise não conseguiu abrir a janela. Os comandos funcionam sem ela: experimente "cagewise --help".

error-damaged = O arquivo está danificado na linha { $line } ({ $detail }).
error-newer = O arquivo é de uma versão mais recente do Cagewise. Atualize o Cagewise para abri-lo.
error-other-format = Este não é o tipo de arquivo do Cagewise necessário aqui.
error-document-too-long = Um arquivo deste tipo pode ter no máximo { $most } MB.
trouble-failed = O Cagewise não conseguiu usar { $file }. { $cause } É possível continuar, mas o seu trabalho pode não ficar gravado.
trouble-kept-aside = { $cause } Foi guardado, sem alterações, como { $file }
