//! The built-in course: its puzzles, breakpoints and lesson plans.

use cagewise::locale::Locale;
use itertools::Itertools;

use crate::checker::{Model, check_explanation, get_array_items};
use crate::cli_runner::{explain_puzzles, run_cli};
use crate::worksheet::run_worksheet;

#[test]
fn each_lesson_uses_its_technique_and_only_earlier_ones() {
    let course = run_cli("lessons --json", "").parse_json_lines();
    assert!(course.len() >= 15 && course[0]["technique"].is_null());
    // These three follow directly from the rules, so every lesson may use them.
    let mut introduced_techniques = vec!["freebie", "last-in-line", "cage-remainder"];
    for lesson in &course {
        introduced_techniques.extend(lesson["technique"].as_str());
        let puzzles = get_array_items(&lesson["puzzles"]);
        assert!(!puzzles.is_empty(), "{lesson}");
        for (puzzle, steps) in puzzles.iter().zip(explain_puzzles("", puzzles)) {
            check_explanation(&Model::new(puzzle), &steps).unwrap();
            let listed_techniques = get_array_items(&puzzle["techniques"])
                .iter()
                .map(|name| name.as_str().unwrap())
                .sorted()
                .collect_vec();
            assert_eq!(
                listed_techniques,
                introduced_techniques.iter().copied().sorted().dedup().collect_vec()
            );
            assert!(
                steps
                    .iter()
                    .all(|step| listed_techniques.contains(&step["technique"].as_str().unwrap())),
                "{puzzle}"
            );
            assert!(
                lesson["technique"].is_null()
                    || steps.iter().any(|step| step["technique"] == lesson["technique"]),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn breakpoints_use_the_lesson_technique_and_plans_are_translated_on_one_page() {
    let mut breakpoint_count = 0;
    for lesson in cagewise::lesson::load_course() {
        for part in &lesson.parts {
            let steps = part.unique_puzzle.explain(part.build_initial_board()).unwrap();
            let is_target_of_technique = |cell| {
                steps.iter().any(|step| {
                    Some(step.technique) == lesson.technique
                        && step.collect_target_cells().contains(cell)
                })
            };
            assert!(
                part.breakpoints.iter().all(|breakpoint| is_target_of_technique(breakpoint.cell)),
                "{}",
                lesson.id
            );
            breakpoint_count += part.breakpoints.len();
        }
        let english_notes = lesson.format_notes(&Locale::english());
        assert!(!english_notes.is_empty(), "{}", lesson.id);
        for locale in Locale::all() {
            for ((_, text), (_, english_text)) in
                lesson.format_notes(&locale).iter().zip_eq(&english_notes)
            {
                assert!(!text.is_empty() && !text.contains('{'), "{locale}: {text}");
                assert_eq!(text == english_text, locale.language() == "en", "{locale}: {text}");
            }
            let (output, _) = run_worksheet(
                &format!("--lesson {} --lang {} --paper letter", lesson.id, locale.tag()),
                "",
            );
            assert_eq!(output.parse_json_lines()[0]["page"], 2, "{locale}: {}", lesson.id);
        }
    }
    assert!(breakpoint_count > 10, "{breakpoint_count}");
}
