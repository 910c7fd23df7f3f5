### This translation is model-translated.
###
### Glossary: cage = cage, square = case, row = ligne, column = colonne,
### line (a row or a column) = rangée, grid and puzzle = grille, target = cible,
### sign = signe, clue = étiquette, digit = chiffre, notes = notes, way = combinaison,
### cross out = barrer, hint = indice, step = étape, technique = technique,
### level = niveau, lesson = leçon, worksheet = fiche, answer key = corrigé.
###
### Children are "tu" and teachers are "vous". A no-break space precedes ? ! and colons.
### A colon means division in BE and CH, so steps.ftl and hints.ftl have none.

language-name = Français
language-in-english = French
font = Cagewise Sans

sign-times = ×
sign-divided-by = { $region ->
    [BE] :
    [CH] :
   *[other] ÷
}
numerals = western

list-and-more = { $first }, { $next }
list-and = { $first } et { $next }
list-or-more = { $first }, { $next }
list-or = { $first } ou { $next }
two-sentences = { $first } { $next }

level-starter = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert

size = { $size } { "\u00D7" } { $size }

column-name =
    nom, noms, nom complet, nom et prénom, prénom et nom, nom prénom, prénom nom, élève, élèves, eleve,
    eleves, enfant, enfants
column-first-name = prénom, prénoms, prenom, prenoms, prénom de l’élève, prénom élève, premier prénom
column-last-name = nom de famille, patronyme, nom de naissance
column-level = niveau, difficulté, difficulte
column-language = langue, langue maternelle, langue première, langue parlée, langue familiale
column-size = taille, grille, taille de la grille
column-ops = opérations, opération, signes
column-help = aide, aides, soutien, étayage
column-large = gros caractères, gros caracteres, grands caractères, agrandi
words-yes = oui, o, vrai, x, 1
words-no = non, n, faux, 0, aucun, aucune
paper-help-none = Aucune
paper-help-digits = Premiers chiffres
paper-help-start = Point de départ
paper-help-combinations = Combinaisons
paper-help-tables = Droite graduée et tables

words-heading-bare-name = nom, noms
words-heading-second-last-name = deuxième nom de famille
words-heading-preferred-name = prénom usuel, prénom d’usage, surnom
words-heading-preferred-last-name = nom d’usage
words-heading-identifier =
    INE, identifiant, numéro national, date de naissance, né(e) le, courriel, adresse de courriel, e-mail
words-heading-person-type = rôle, rôles, profil, type
words-heading-active = actif, inscrit
words-heading-status = statut, état
words-and = et
words-heading-leaving-date = date de sortie, date sortie, date de radiation, date radiation, date de départ
words-heading-other =
    n°, numéro, classe, libellé classe, division, groupe, cycle, école, établissement, sexe, âge,
    deuxième prénom, troisième prénom, adresse, commune, ville, lieu de naissance, téléphone, régime,
    remarque, remarques, observations, commentaire, note, moyenne, date
words-heading-filler = de, l, du
words-child = élève, élèves, enfant, enfants
words-member = membre, étudiant, participant
words-staff =
    enseignant, enseignante, enseignants, professeur, professeurs, maîtresse, AESH, ATSEM, propriétaire
words-family = parent, parents, père, mère, responsable, responsables, tuteur, contact
words-inactive = radié, radiée, sorti, sortie, inactif, parti, partie
words-honorifics = Mme, Mlle, Monsieur, Madame
words-titles =
    classe, école, collège, groupe, effectif, moyenne, élèves, imprimé, édité le, année, enseignant,
    enseignante
words-labels = garçons, filles, liste, page, date, somme, CP, CE, CM, coefficient, barème
words-placeholders = inconnu, élève test
words-notes = TDAH, dyslexie, dyslexique, PAI, PAP, allergie, allergique, asthme
words-also-names = pai, pap, père, mère
