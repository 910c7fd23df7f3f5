### This translation is model-translated.
###
### Brazilian wording, chosen to read well in Portugal too.
###
### Glossary: cage = gaiola, square = casa, row = linha, column = coluna,
### line (a row or a column) = fila, grid = tabuleiro, puzzle = desafio, target = alvo,
### sign = sinal, clue = pista, digit = número, notes = notas, way = maneira,
### cross out = riscar, hint = dica, step = passo, technique = técnica, level = nível,
### lesson = aula, worksheet = ficha.

language-name = Português
language-in-english = Portuguese
font = Cagewise Sans

sign-times = ×
sign-divided-by = { $region ->
    [PT] :
    [AO] :
    [MZ] :
   *[other] ÷
}
numerals = western

list-and-more = { $first }, { $next }
list-and = { $first } e { $next }
list-or-more = { $first }, { $next }
list-or = { $first } ou { $next }
two-sentences = { $first } { $next }

level-starter = Inicial
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Mestre

size = { $size } { "\u00D7" } { $size }

column-name = nome, nome completo, aluno, aluna, aluno(a), nome do aluno, nome da aluna, nome do(a) aluno(a), estudante, nome do estudante, criança, nome da criança, nomes, alunos, estudantes
column-first-name = primeiro nome, nome próprio, prenome
column-last-name = sobrenome, apelido, apelidos, último nome, nome de família
column-level = nível, nivel, dificuldade
column-language = idioma, língua, lingua, língua materna
column-size = tamanho, tabuleiro, grade, grelha
column-ops = operações, operacoes, sinais
column-help = ajuda, apoio
column-large = letra grande, letra ampliada, fonte ampliada, ampliada
words-yes = sim, s, verdadeiro, x, 1
words-no = não, nao, n, falso, 0, nenhum, nenhuma
paper-help-none = Nenhuma
paper-help-digits = Primeiros números
paper-help-start = Comece aqui
paper-help-combinations = Combinações
paper-help-tables = Reta numérica e tabuadas

words-heading-bare-name = nome, nomes
words-heading-second-last-name = segundo sobrenome, segundo apelido
words-heading-preferred-name = nome social, nome preferido
words-heading-preferred-last-name = sobrenome preferido
words-heading-identifier =
    ID, RA, matrícula, nº de processo, CPF, data de nascimento, nascimento, e-mail, endereço de e-mail,
    usuário
words-heading-person-type = papel, função, perfil, tipo
words-heading-active = ativo, matriculado
words-heading-status = situação, situação do aluno, estado
words-and = e
words-heading-leaving-date = data de saída, data da saída, data de transferência, data da transferência, data de desligamento
words-heading-other =
    nº, número, chamada, turma, série, ano, turno, grupo, escola, sexo, gênero, idade, nome do meio,
    endereço, morada, cidade, telefone, observações, obs, nota, notas, média, data
words-heading-filler = do, da, de, a, civil
words-child = aluno, aluna, alunos, alunas, estudante, estudantes, criança
words-member = membro, participante
words-staff = professor, professora, professores, docente, proprietário
words-family = pai, mãe, pais, responsável, encarregado, filiação, contato, contacto
words-inactive = transferido, transferida, inativo, inativa, remanejado, remanejada, desistente
words-honorifics = Sr, Sra, Profa
words-titles = turma, escola, colégio, agrupamento, série, alunos, alunas, impresso, emitido, assinatura
words-labels = meninos, meninas, rapazes, raparigas, média, soma, página, data, ano, sala, pontos
words-placeholders = desconhecido, aluno teste
words-notes = TDAH, dislexia, alergia, laudo
words-also-names = aluna, soma, sala, pai, pais, mãe, ano
