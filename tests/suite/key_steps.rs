//! Key step selection in the command-line interface.

use cagewise::puzzle::Technique;
use serde_json::Value;

use crate::cli_runner::{explain_puzzles, generate_puzzles};

#[test]
fn key_steps_are_few_and_include_the_hardest_technique() {
    let get_technique =
        |step: &Value| step["technique"].as_str().unwrap().parse::<Technique>().unwrap();
    for level in ["starter", "easy", "medium", "hard", "expert"] {
        let puzzles = generate_puzzles(&format!("--size 6 --level {level}"), 12);
        let explanations = explain_puzzles("", &puzzles);
        let filtered_explanations = explain_puzzles("--key-steps", &puzzles);
        for (steps, filtered_steps) in explanations.iter().zip(&filtered_explanations) {
            let key_steps: Vec<_> =
                steps.iter().filter(|step| step["key"] == true).cloned().collect();
            assert!((1..=7).contains(&key_steps.len()), "{level}: {}", key_steps.len());
            assert_eq!(
                key_steps.iter().map(get_technique).max(),
                steps.iter().map(get_technique).max()
            );
            assert_eq!(&key_steps, filtered_steps);
        }
    }
}
