edit-draw = Desenhar
edit-paste = Colar ou abrir
edit-share = Compartilhar
edit-help = Arraste sobre as casas para formar uma gaiola e escreva a pista, como 12×. No teclado, use Shift com as setas.
edit-help-friend = Arraste sobre as casas para formar uma gaiola. O alvo é calculado automaticamente. Escolha um sinal para mudá-lo.
edit-copy = Copiar um desafio
edit-friend = Criar para um amigo
edit-remove = Remover gaiola
edit-clear = Recomeçar
edit-squares-left = Casas sem gaiola: { $count }
edit-needs-clue = Ainda falta a pista da gaiola em { $head }.
edit-one = Tem uma única solução. Nível: { $level }.
edit-fix = Corrigir no editor

clash-cage = { $clue } em { $head }
clash-cages = Estas gaiolas não podem estar todas certas: { $cages }.
limit-sum = { $end ->
    [most] A soma destas casas é no máximo { $limit }.
   *[least] A soma destas casas é no mínimo { $limit }.
}
limit-product = { $end ->
    [most] O produto destas casas é no máximo { $limit }.
   *[least] O produto destas casas é no mínimo { $limit }.
}
limit-difference = A diferença entre dois números deste tabuleiro é no máximo { $limit }.
limit-quotient = Um número deste tabuleiro dividido por outro dá no máximo { $limit }.
limit-digit = O alvo de uma gaiola de uma só casa deve ser um dos números do tabuleiro.
limit-factor = O alvo está na tabuada do { $limit }, mas nenhum número deste tabuleiro está.
repair-one = { $new } em vez de { $old } em { $head }
repair-list = Uma destas mudanças daria uma única solução: { $repairs }.
repair-heading = Quis dizer…
several-shown = As casas marcadas mostram os números de duas soluções.

share-help = O desafio atual, em outros formatos. Copie um deles ou salve uma imagem para os seus slides.
share-text = Texto
share-json = JSON
share-keen = ID de jogo do Keen
share-code = Código
share-copy = Copiar
share-copied = Copiado.
share-png = Salvar imagem PNG
share-svg = Salvar imagem SVG
picture-one-puzzle = Uma imagem mostra um só desafio, mas esta entrada tem vários.
picture-ending = O nome da imagem deve terminar em .png ou .svg.
picture-no-step = Os passos desta explicação vão de 1 a { $count }.
