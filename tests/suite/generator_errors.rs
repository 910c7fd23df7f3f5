//! An unsatisfiable request returns an error that includes a satisfiable alternative.

use cagewise::generate::{GenerateError, GenerateRequest, Preset, generate_puzzles};
use cagewise::puzzle::{Level, Op};

use crate::cli_runner::run_cli;

#[test]
fn expert_at_size_three_fails_with_a_satisfiable_alternative() {
    let request = GenerateRequest { size: 3, level: Level::Expert, ..GenerateRequest::default() };
    let Err(GenerateError::NoPuzzleFound { fallback: Some(nearest) }) =
        generate_puzzles(&request, 1, 1)
    else {
        panic!("expected an error with an alternative request")
    };
    assert!(
        nearest.size == 3 || nearest.level == Level::Expert,
        "size and level both changed: {nearest:?}"
    );
    for seed in 1..=3 {
        let generated = generate_puzzles(&nearest, 1, seed).unwrap().remove(0);
        assert_eq!(
            (generated.puzzle().size(), generated.rating().level),
            (nearest.size, nearest.level)
        );
    }
}

/// No prime divides another, so the alternative request must drop ÷ and keep `digits`.
#[test]
fn alternative_for_prime_digits_drops_only_division() {
    let request =
        GenerateRequest { digits: Some(vec![2, 3, 5, 7, 11]), ..GenerateRequest::default() };
    assert!(request.ops.contains(Op::Divide));
    let Err(GenerateError::NoPuzzleFound { fallback: Some(nearest) }) =
        generate_puzzles(&request, 1, 1)
    else {
        panic!("expected an error with an alternative request")
    };
    assert_eq!(*nearest, GenerateRequest { ops: request.ops.without(Op::Divide), ..request });
    let generated = generate_puzzles(&nearest, 1, 1).unwrap().remove(0);
    assert!(generated.puzzle().digits().values().eq([2, 3, 5, 7, 11]));
    assert!(generated.puzzle().cages().iter().all(|cage| cage.clue.op != Op::Divide));
}

#[test]
fn excessive_count_fails_with_an_attainable_count() {
    let request = GenerateRequest { size: 3, ..Preset::AddingTo10.to_request() };
    let Err(GenerateError::InsufficientPuzzles { generated_count: found }) =
        generate_puzzles(&request, 50_000, 1)
    else {
        panic!("expected an error with the number of puzzles found")
    };
    assert!(found > 0);
    assert_eq!(generate_puzzles(&request, found, 1).map(|generated| generated.len()), Ok(found));
}

#[test]
fn unsatisfiable_options_fail_with_their_cause() {
    for (options, phrase) in [
        ("--size 3 --level expert", "nearest"),
        ("--size 10", "10"),
        ("--focus what-if", "what-if"),
        ("--focus parity --level easy", "Hard"),
        ("--focus quotient-pair --ops +", "÷"),
        ("--tables 7 --ops +-", "multiplication"),
        ("--tables 7 --digits 1,2,3,4", "7"),
        ("--digits 1,2,2", "twice"),
    ] {
        let output = run_cli(&format!("generate {options}"), "");
        let [line] = &output.parse_json_lines()[..] else { panic!("{options}: {output:?}") };
        assert_eq!(output.exit_code, Some(1), "{options}");
        assert!(line["error"].as_str().unwrap().contains(phrase), "{options}: {line}");
    }
}
