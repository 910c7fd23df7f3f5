profile-guest = Visitante
profile-who = Quem vai jogar?
profile-name = Primeiro nome ou diminutivo
profile-add = Adicionar
profile-export = Exportar
profile-import = Importar…
profile-delete = Apagar…
profile-delete-yes = Apagar de vez

progress-mine = Meu progresso
progress-class = A turma
progress-none = Resolva um desafio. Depois, veja aqui o que já consegue fazer sem ajuda.
progress-practise = Praticar a seguir: { $technique }
progress-practise-this = Praticar

standing-needs-help = Precisa de ajuda
standing-learning = Em progresso
standing-secure = Já domina

outcome-alone = Sem ajuda: { $count }
outcome-where = Com dica do lugar: { $count }
outcome-idea = Com dica da ideia: { $count }
outcome-question = Após uma pergunta: { $count }
outcome-answer = Viu a resposta: { $count }
outcome-slipped = Enganos: { $count }

class-none = Nenhum aluno tem perfil ainda. Adicione nomes em "Meu progresso" ou carregue uma pasta de perfis exportados.
class-needs = Aula necessária
class-needs-lesson = A aula "{ $technique }" ajudaria { $names }.
class-cell = { $standing }: { $alone } de { $total } sem ajuda
class-folder = Uma pasta de perfis exportados
class-read = Carregar
class-browse = Escolher…
class-save = Salvar tabela em CSV
class-too-many = Uma pasta pode ter no máximo { $most } perfis.

setting-on = Sim
setting-off = Não
setting-theme = Cores
theme-light = Claras
theme-dark = Escuras
theme-contrast = Alto contraste
setting-zoom = Tamanho do texto
setting-percent = { $number }%
setting-marking = Marcar erros
marking-off = Nunca
marking-rules = Só regras quebradas
marking-solution = Pela solução
setting-few-words = Dicas em poucas palavras
setting-clock = Mostrar o relógio
setting-clears-notes = Um número apaga as notas que exclui
setting-marks-notes = Marcar notas impossíveis

key-arrows = As setas movem a seleção no tabuleiro. Numa explicação ou aula, viram a página e, com Shift, escolhem uma casa.
key-focus = Ir para o botão seguinte ou anterior
key-scroll = Rolar para baixo ou para cima
key-press = Pressionar o botão
key-digit = Escrever um número
key-note = Escrever uma nota
key-hint-here = Dica para a casa escolhida
key-project = Mostrar em tela cheia a aula escolhida ou o desafio atual
key-blank = Apagar a tela
key-help = Pressione ? para ver a lista de teclas.

setting-second = Um segundo idioma, abaixo do primeiro
setting-times = Sinal de multiplicação
setting-divided-by = Sinal de divisão
setting-numerals = Algarismos
setting-address = O endereço da versão web do Cagewise da sua escola
setting-address-help = Com um endereço, as fichas e as aulas trazem um código QR que abre o desafio. O código não contém nomes.
