//! Every pack option is applied, rejected with an error, or reported in a notice.

use std::fs;
use std::fs::File;

use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;

use crate::checker::Model;
use crate::cli_runner::{
    build_command, generate_puzzles, run_cli, run_json_command, run_with_input,
};
use crate::samples::SMALL;
use crate::worksheet::{extract_page_texts, run_worksheet};

/// Runs `worksheet` with `options` and `class_csv`, and asserts success. Returns the printed
/// puzzles and the standard error.
fn print_pack(options: &str, class_csv: &str) -> (Vec<Value>, String) {
    let (result, _) = run_worksheet(&format!("{options} --answers none"), class_csv);
    assert_eq!(result.exit_code, Some(0), "{options}: {result:?}");
    (result.parse_json_lines(), result.stderr)
}

fn solve_puzzles(puzzles: &[Value]) -> Vec<String> {
    run_json_command("solve", puzzles).iter().map(|answer| answer["grid"].to_string()).collect()
}

fn build_class_csv(student_count: usize, levels: &[&str]) -> String {
    let rows = levels.iter().cycle().take(student_count).enumerate();
    let rows =
        rows.map(|(index, level)| format!("Ann {},{level}\n", char::from(b'A' + index as u8)));
    format!("name,level\n{}", rows.collect::<String>())
}

#[test]
fn different_puzzles_of_a_pack_have_different_solutions() {
    let mixed_class = build_class_csv(12, &["starter", "easy", "medium", "hard"]);
    for seed in 4..=6 {
        for (options, class, expected_count) in [
            ("--size 5 --level hard --ramp --count 4", "", 4),
            ("--size 4 --class - --all-different --count 4", &mixed_class, 48),
            ("--size 5 --class - --count 4", &mixed_class, 16),
            ("--size 3 --ramp --count 12", "", 12),
        ] {
            let (printed, _) = print_pack(&format!("{options} --seed {seed}"), class);
            let puzzles =
                printed.into_iter().unique_by(|puzzle| puzzle["code"].to_string()).collect_vec();
            assert_eq!(puzzles.len(), expected_count, "{options}");
            assert!(solve_puzzles(&puzzles).iter().all_unique(), "{options} --seed {seed}");
        }
    }
}

#[test]
fn batch_uses_every_latin_square_before_repeating_one() {
    for (options, latin_square_count, count) in
        [("--size 3 --level starter", 12, 100), ("--size 4", 576, 900)]
    {
        let solutions = solve_puzzles(&generate_puzzles(options, count));
        assert!(solutions[..latin_square_count].iter().all_unique(), "{options}");
        assert!(solutions.windows(6).all(|recent| recent.iter().all_unique()), "{options}");
    }
}

#[test]
fn batch_beyond_the_latin_square_count_is_independent_of_count_and_threads() {
    let generate_text = |count, threads| {
        let arguments = "generate --size 3 --level starter --seed 9 --to code --count"
            .split(' ')
            .chain([count]);
        run_with_input(build_command(arguments).env("RAYON_NUM_THREADS", threads), "").stdout
    };
    let long_output = generate_text("90", "1");
    assert_eq!(long_output.lines().count(), 90);
    assert_eq!(long_output, generate_text("90", "3"));
    assert_eq!(
        long_output.lines().take(25).collect_vec(),
        generate_text("25", "2").lines().collect_vec()
    );
}

#[test]
fn repeated_solutions_are_assigned_to_different_students() {
    let options = "--size 3 --ramp --count 4 --class - --all-different --seed 2";
    let (printed, _) = print_pack(options, &build_class_csv(10, &["easy"]));
    assert!(solve_puzzles(&printed).chunks(4).all(|sheet| sheet.iter().all_unique()));
}

#[test]
fn seeded_and_daily_puzzles_match_the_first_release() {
    for (options, expected) in [
        ("--size 3 --seed 1", "A2MMMZ350"),
        ("--size 5 --level hard --seed 5", "AA412VN12A93YMN589DD8WA"),
        ("--preset adding-to-10 --seed 2", "A6N4G0462851J7C706"),
        ("--preset negative-numbers --seed 3", "A8C5H66S35J60GM6TG22H0W42M30000000CGA21G7185"),
        ("--size 4 --daily 2027-03-01", "A645DG4KNC4B40N45"),
        ("--size 6 --daily 2027-03-07", "AEH2JG899GMN2EH4JAJH6289KSRKMNMMJ6"),
    ] {
        assert_eq!(run_cli(&format!("generate {options} --to code"), "").stdout.trim(), expected);
    }
    let daily = "--size 4 --daily 2027-03-01";
    let (printed, _) = print_pack(&format!("{daily} --class -"), "name,level\nAnn,starter\nBo,\n");
    assert_eq!(
        printed[4]["code"],
        run_cli(&format!("generate {daily}"), "").parse_json_lines()[0]["code"]
    );
}

#[test]
fn answers_and_lesson_plans_never_share_a_duplex_sheet_with_student_pages() {
    for (student_count, options) in itertools::iproduct!(
        [2, 7],
        ["--count 1", "--count 1 --answers worked", "--lesson freebie", "--lesson line-sum"]
    ) {
        let (result, pdf) =
            run_worksheet(&format!("--class - {options}"), &build_class_csv(student_count, &[""]));
        let student_pages = result
            .parse_json_lines()
            .iter()
            .map(|puzzle| puzzle["page"].as_u64().unwrap() as usize)
            .collect_vec();
        let pages = extract_page_texts(&pdf.unwrap());
        let answers_index = pages.iter().position(|page| page.contains("Answers:")).unwrap();
        assert_eq!(student_pages[0] % 2, 1, "{options}");
        assert_eq!(answers_index, student_pages.last().unwrap().next_multiple_of(2), "{options}");
    }
    let pdf = run_worksheet("--class - --count 1 --answers none", "name\nAnn\n").1.unwrap();
    assert_eq!(extract_page_texts(&pdf).len(), 1);
}

#[test]
fn digit_sets_adapt_to_the_grid_size() {
    let get_digits = |puzzle| Model::new(puzzle).digits;
    let preset_puzzles = generate_puzzles("--preset negative-numbers --size 6", 1);
    assert_eq!(get_digits(&preset_puzzles[0]), [-3, -2, -1, 0, 1, 2]);
    let class = "name,size\nAnn,4\n";
    for (options, expected) in [
        ("--preset negative-numbers", [-2, -1, 0, 1]),
        ("--digits 0,1,2,3,4", [0, 1, 2, 3]),
        ("--digits 10,8,6,4,2", [2, 4, 6, 8]),
        ("--digits 2,3,5,7,11", [2, 3, 5, 7]),
        ("--digits 1,2,3,4,5", [1, 2, 3, 4]),
    ] {
        let (printed, _) = print_pack(&format!("{options} --class - --count 1 --seed 1"), class);
        assert_eq!(Model::new(&printed[0]).digits, expected, "{options}");
    }
    let (result, pdf) = run_worksheet("--digits 1,2,4,8,9 --class -", class);
    assert!(pdf.is_none() && result.stderr.contains("For Ann: A grid of size 4"), "{result:?}");
}

#[test]
fn freebies_do_not_exceed_max_target() {
    for (options, limit) in [("--size 6 --ops +-", 5), ("--digits -9,1,2,3,4 --ops +-", 8)] {
        let puzzles =
            generate_puzzles(&format!("{options} --level starter --max-target {limit}"), 15);
        let cages = puzzles.iter().flat_map(|puzzle| Model::new(puzzle).cages).collect_vec();
        assert!(cages.iter().any(|cage| cage.cell_indexes.len() == 1), "{options}");
        assert!(cages.iter().all(|cage| cage.target.abs() <= limit), "{options}");
    }
}

#[test]
fn unsatisfiable_student_focus_falls_back_with_a_notice() {
    let class = "name,level,size,operations\nAnn,,,\nBo,starter,,\nCy,hard,,\nDi,,,+\n";
    let (printed, stderr) =
        print_pack("--focus factors --size 6 --class - --count 1 --seed 1", class);
    let summary = printed
        .iter()
        .map(|puzzle| (puzzle["level"].as_str().unwrap(), puzzle["techniques"].is_array()))
        .collect_vec();
    assert_eq!(summary, [("easy", true), ("starter", false), ("hard", false), ("easy", false)]);
    let notices = stderr.lines().filter(|line| line.contains("nearest")).join("\n");
    for (index, name) in ["Ann", "Bo", "Cy", "Di"].into_iter().enumerate() {
        assert_eq!(notices.contains(&format!("of {name}")), !summary[index].1, "{name}: {stderr}");
    }
    let (printed, stderr) =
        print_pack("--focus line-sum --class - --count 1 --seed 1", "name,size\nAnn,3\n");
    assert!(printed[0]["level"] == "easy" && stderr.contains("of Ann"), "{stderr}");
}

#[test]
fn ramp_applies_the_focus_only_at_its_level_with_a_notice() {
    let (printed, stderr) = print_pack("--focus line-sum --ramp --count 3 --seed 1", "");
    let has_focus = printed.iter().map(|puzzle| puzzle["techniques"].is_array()).collect_vec();
    assert_eq!(has_focus, [false, false, true]);
    assert!(stderr.contains("only those at the level Medium"), "{stderr}");
}

#[test]
fn student_settings_ignored_by_fixed_puzzles_are_reported() {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("puzzles.json");
    fs::write(&path, generate_puzzles("--size 5 --level easy", 7).iter().join("\n")).unwrap();
    let class = "name,level,size,operations\nAnn,easy,5,\nBo,expert,,\nCy,,9,\nDi,,,-\nEd,,,\n";
    let input = path.to_str().unwrap();
    let (_, stderr) = print_pack(&format!("{input} --class -"), class);
    assert!(
        stderr.contains("gives for Bo, Cy and Di.") && !stderr.contains("Left over"),
        "{stderr}"
    );
    let (_, stderr) = print_pack(&format!("{input} --class - --all-different"), class);
    assert!(stderr.contains("Left over and not printed: 2."), "{stderr}");
    let (_, stderr) = print_pack("--lesson freebie --class -", "name,level\nAnn,\nBo,expert\n");
    assert!(stderr.contains("gives for Bo."), "{stderr}");
}

#[test]
fn ineffective_options_are_rejected_or_reported() {
    for (options, expected) in [
        ("--lesson freebie --ramp", "--ramp can't be used with --lesson"),
        ("--daily --ramp", "--ramp can't be used with --daily"),
        ("--task make --support start", "blank grid"),
        ("--focus parity --level easy --ramp", "Hard"),
    ] {
        let (result, pdf) = run_worksheet(options, "");
        assert!(pdf.is_none() && result.stderr.contains(expected), "{options}: {result:?}");
    }
    let (_, stderr) = print_pack("--task make --class -", "name,support\nAnn,start\nBo,tables\n");
    assert!(stderr.contains("For Ann: The help \"Start here\""), "{stderr}");
}

#[test]
fn output_path_that_is_also_an_input_is_rejected() {
    let directory = TempDir::new().unwrap();
    let lesson = fs::read_to_string("lessons/02-freebie.json").unwrap();
    let files = [("class.csv", "name\nAnn\n"), ("puzzle.svg", SMALL), ("lesson.json", &lesson)];
    for (name, content) in files {
        fs::write(directory.path().join(name), content).unwrap();
    }
    fs::hard_link(directory.path().join("class.csv"), directory.path().join("hard.pdf")).unwrap();
    let mut cases = vec![
        ("worksheet --class class.csv -o class.csv", None),
        ("worksheet --class class.csv -o ./hard.pdf", None),
        ("worksheet --class - -o class.csv", Some("class.csv")),
        ("worksheet ./puzzle.svg -o puzzle.svg", None),
        ("worksheet - -o puzzle.svg", Some("puzzle.svg")),
        ("worksheet --lesson lesson.json -o lesson.json", None),
        ("picture puzzle.svg -o ./puzzle.svg", None),
        ("picture - -o puzzle.svg", Some("puzzle.svg")),
    ];
    #[cfg(unix)]
    std::os::unix::fs::symlink("class.csv", directory.path().join("link.pdf")).unwrap();
    if cfg!(unix) {
        cases.push(("worksheet --class class.csv -o link.pdf", None));
    }
    let run_in_directory = |arguments: &str, stdin_name: Option<&str>| {
        let mut command = build_command(arguments.split(' '));
        if let Some(name) = stdin_name {
            command.stdin(File::open(directory.path().join(name)).unwrap());
        }
        command.current_dir(&directory).output().unwrap()
    };
    for (arguments, stdin_name) in cases {
        let output = run_in_directory(arguments, stdin_name);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && stderr.contains("also an input"), "{arguments}");
        for (name, content) in files {
            assert_eq!(fs::read_to_string(directory.path().join(name)).unwrap(), content);
        }
    }
    assert!(run_in_directory("worksheet puzzle.svg -o lesson.json", None).status.success());
}
