//! Finds the numbers in a step's text, and verifies its equations.

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(i128),
    Operator(char),
    Equals,
    Other,
}

/// An operator is a token only between spaces, so the clue in "the 2− cage" is not arithmetic.
fn tokenize_text(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let text = text.replace(['\u{2068}', '\u{2069}'], "").replace(" : ", " ÷ ").replace('·', "×");
    // Some scripts have no space between a number and a word, or have a non-ASCII full stop.
    let is_non_ascii_letter = |character: char| {
        !character.is_ascii() && !character.is_whitespace() && !"−×÷".contains(character)
    };
    let text = text.replace(is_non_ascii_letter, " word ");
    for word in text.split_whitespace() {
        let trimmed_word = word.trim_end_matches(['.', ',', ':', ';', '?', '!', '،', '؟']);
        let number = trimmed_word.trim_matches(['(', ')']).replace('−', "-").parse();
        tokens.push(match trimmed_word {
            "=" => Token::Equals,
            "+" | "−" | "×" | "÷" => Token::Operator(trimmed_word.parse().unwrap()),
            _ => number.map_or(Token::Other, Token::Number),
        });
        if trimmed_word != word {
            tokens.push(Token::Other);
        }
    }
    tokens
}

pub fn has_number(text: &str, number: i64) -> bool {
    tokenize_text(text).contains(&Token::Number(number.into()))
}

/// Whether both sides of each `=` in `text` are valid expressions with equal values.
pub fn are_equations_true(text: &str) -> bool {
    let tokens = tokenize_text(text);
    let runs = tokens.split(|&token| token == Token::Other);
    runs.filter(|run| run.contains(&Token::Equals)).all(|run| {
        let sides: Vec<_> =
            run.split(|&token| token == Token::Equals).map(evaluate_expression).collect();
        sides.iter().all(|side| side.is_some() && *side == sides[0])
    })
}

/// Applies × and ÷ before + and −. Returns `None` if `tokens` is malformed or a division is inexact.
fn evaluate_expression(tokens: &[Token]) -> Option<i128> {
    let [Token::Number(first), rest @ ..] = tokens else { return None };
    let (mut sum, mut term) = (0, *first);
    for pair in rest.chunks(2) {
        let &[Token::Operator(operator), Token::Number(number)] = pair else { return None };
        match operator {
            '+' | '−' => {
                sum += term;
                term = if operator == '+' { number } else { -number };
            }
            '×' => term *= number,
            _ if term.checked_rem(number)? == 0 => term /= number,
            _ => return None,
        }
    }
    Some(sum + term)
}

#[test]
fn equation_check_accepts_true_and_rejects_false_equations() {
    let valid_texts = ["So C3 is 15 − 11 = 4.", "1 − (−2) = 3, 6 ÷ 3 = 2", "1 + 2 × 3 = 7 = 9 − 2"];
    for text in valid_texts {
        assert!(are_equations_true(text), "{text}");
    }
    for text in ["1 + 1 = 2 or 2 × 3 = 5.", "7 ÷ 2 = 3", "0 ÷ 0 = 0", "1 + (−2) = 1", "3 + = 3"]
    {
        assert!(!are_equations_true(text), "{text}");
    }
}
