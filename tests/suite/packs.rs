//! Class packs, verified by parsing their JSON and their PDF.

use cagewise::locale::Locale;
use cagewise::roster::{Student, SupportKind};
use cagewise::scene::Primitive;
use cagewise::text::{FontData, Fonts};
use cagewise::worksheet::{AnswerMode, PackPipeline, PageOptions, PuzzleSource, WorksheetRequest};
use itertools::Itertools;
use serde_json::Value;

use crate::cli_runner::run_cli;
use crate::worksheet::{extract_page_texts, run_worksheet};

const CLASS: &str =
    "name,level,language,email\nAnn,easy,en,ann@example.org\nBo,easy,de,\nAnn,hard,Klingon,\n";

fn group_codes_by_page(placements: &[Value]) -> Vec<Vec<&Value>> {
    placements
        .iter()
        .chunk_by(|puzzle| &puzzle["page"])
        .into_iter()
        .map(|(_, page)| page.map(|puzzle| &puzzle["code"]).collect())
        .collect()
}

#[test]
fn students_with_equal_settings_share_puzzles_in_their_own_languages() {
    let (output, pdf) = run_worksheet("--class - --count 3 --seed 2", CLASS);
    let (printed, pages) = (output.parse_json_lines(), extract_page_texts(&pdf.unwrap()));
    let first_puzzles = printed
        .iter()
        .step_by(3)
        .map(|puzzle| {
            format!(
                "{} {} {} {}",
                puzzle["name"], puzzle["lang"], puzzle["level"], puzzle["number"]
            )
        })
        .collect_vec();
    assert_eq!(
        first_puzzles,
        [r#""Ann" "en" "easy" 1"#, r#""Bo" "de" "easy" 1"#, r#""Ann" "en" "hard" 4"#]
    );
    let codes = group_codes_by_page(&printed);
    assert!(codes[0] == codes[1] && codes.iter().all(|page| page.iter().all_unique()));
    assert!(
        output.exit_code == Some(0)
            && output.stderr.contains("Ann")
            && output.stderr.contains("Klingon")
    );
    assert!(
        pages[1].contains("Bo")
            && pages[1].contains("Datum")
            && pages[4].contains("AnnandBo")
            && pages[4].contains("Hard")
    );
    assert!(!pages[2].contains("Hard") && !pages.concat().contains("example.org"));
}

#[test]
fn all_different_gives_unique_puzzles_and_double_sided_starts_on_odd_pages() {
    let (output, pdf) = run_worksheet("--class - --count 2 --all-different --double-sided", CLASS);
    let printed = output.parse_json_lines();
    assert!(printed.iter().map(|puzzle| &puzzle["code"]).all_unique());
    assert_eq!(
        printed.iter().map(|puzzle| puzzle["page"].as_u64().unwrap()).dedup().collect_vec(),
        [1, 3, 5]
    );
    assert!(extract_page_texts(&pdf.unwrap())[6].contains("Answers"));
}

#[test]
fn ramp_increases_the_level() {
    let printed = run_worksheet("--ramp --count 4 --size 6", "").0.parse_json_lines();
    assert_eq!(
        printed.iter().map(|puzzle| puzzle["level"].as_str().unwrap()).collect_vec(),
        ["starter", "easy", "medium", "hard"]
    );
}

#[test]
fn task_and_support_options_add_their_text_to_sheets_and_answers() {
    for size in [3, 6, 9] {
        // Returns the text of the students' pages, and the text of the answer pages.
        let extract_sections = |options: &str| {
            let (output, pdf) =
                run_worksheet(&format!("{options} --size {size} --count 2 --seed 3"), "");
            let pages = extract_page_texts(&pdf.unwrap_or_else(|| panic!("{options}: {output:?}")));
            let (sheets, answers) =
                pages.split_at(output.parse_json_lines()[1]["page"].as_u64().unwrap() as usize);
            [sheets.concat(), answers.concat()]
        };
        let default_sections = extract_sections("");
        for (options, expected_phrases) in [
            ("--task because", [Some(",because"), Some("Puzzle1:")]),
            ("--task mistake", [Some("Onedigitiswrong"), Some("iswrong.")]),
            ("--task make", [Some("Makeyourown"), Some("oneexample")]),
            ("--support start", [Some("Startatthedashes"), None]),
            ("--support tables", [Some("181920"), None]),
            ("--second-lang de", [Some("Käfig"), None]),
            ("--answers worked", [None, Some("cageat")]),
        ] {
            for (phrase, text, default_text) in
                itertools::izip!(expected_phrases, extract_sections(options), &default_sections)
            {
                if let Some(phrase) = phrase {
                    assert!(text.contains(phrase), "{options} at size {size}: {text}");
                    assert!(!default_text.contains(phrase), "{phrase} occurs without {options}");
                }
            }
        }
        // The rules also contain "can be", but not after a cell name.
        let has_combinations =
            |text: &str| (1..=size).any(|row| text.contains(&format!("{row}canbe")));
        assert!(has_combinations(&extract_sections("--support combinations")[0]), "size {size}");
        assert!(!has_combinations(&default_sections[0]), "size {size}");
    }
}

#[test]
fn invalid_pack_options_fail_without_a_pdf() {
    for (options, class, phrase) in [
        ("--class - --count 6", "Ann\n".repeat(2000), "10000"),
        ("--class -", "name,size,level\nAnn,3,expert".into(), "For Ann"),
        ("--large-print --size 6 --per-page 4", String::new(), "too small"),
        ("--address example.org", String::new(), "https://"),
    ] {
        let (output, pdf) = run_worksheet(options, &class);
        assert!(pdf.is_none() && output.stderr.contains(phrase), "{options}: {output:?}");
    }
}

#[test]
fn size_nine_fits_two_per_page_or_one_in_large_print() {
    for (layout, expected_pages) in
        [("--per-page 2", [1, 1, 2, 2, 3, 3]), ("--large-print --per-page 1", [1, 2, 3, 4, 5, 6])]
    {
        let options = format!("--size 9 --level hard --count 6 --seed 3 --paper a4 {layout}");
        let (output, pdf) = run_worksheet(&options, "");
        assert!(pdf.is_some(), "{layout}: {output:?}");
        let page_numbers =
            output.parse_json_lines().iter().map(|line| line["page"].clone()).collect_vec();
        assert_eq!(page_numbers, expected_pages, "{layout}");
    }
}

#[test]
fn link_decodes_to_the_puzzle_of_its_code() {
    let code = "A695506P7BA63A3W";
    let link =
        cagewise::worksheet::build_puzzle_link("https://school.example/cagewise/", code).unwrap();
    assert_eq!(run_cli(&format!("convert {link} --to code"), "").stdout.trim(), code);
}

#[test]
fn text_has_no_missing_glyphs_and_stays_within_margins_in_every_language() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let names = ["ليلى", "王小明", "आरव", "Nguyễn", &"Maria da Conceição ".repeat(6)];
    for locale in Locale::all() {
        let request = WorksheetRequest {
            source: PuzzleSource::Generated {
                request: Default::default(),
                count_per_student: 4,
                seed: 3,
                has_increasing_levels: false,
            },
            students: names.map(|name| Student { name: name.into(), ..Default::default() }).into(),
            options: PageOptions {
                answer_mode: AnswerMode::Worked,
                support: SupportKind::Start,
                ..PageOptions::default()
            },
            locale: locale.clone(),
            second_language_tag: Some("hi".into()),
            base_url: String::new(),
        };
        let mut pipeline = PackPipeline::new(request, fonts.faces).unwrap();
        let pack = std::iter::repeat_with(|| pipeline.advance_planning().unwrap())
            .flatten()
            .next()
            .unwrap();
        let mut text_count = 0;
        for item in
            (0..pack.page_count()).flat_map(|index| pack.draw_page(index, &fonts).primitives)
        {
            if let Primitive::Text { position, font_size: size, shaped_line: shaped, .. } = item {
                let is_inside = position.x > 36.0
                    && position.x + shaped.width * size < pack.get_page_size().0 - 36.0
                    && position.y < pack.get_page_size().1 - 36.0;
                assert!(
                    is_inside && shaped.glyphs.iter().all(|glyph| glyph.id != 0),
                    "{locale}: {position:?} {shaped:?}"
                );
                text_count += 1;
            }
        }
        assert!(text_count > 100, "{locale}: {text_count}");
    }
}

/// The `ulimit -d` value is below the uncompressed size of all the pages.
#[cfg(target_os = "linux")]
#[test]
fn long_pack_renders_within_a_memory_limit() {
    let directory = tempfile::TempDir::new().unwrap();
    let path = directory.path().join("pack.pdf");
    let options = "--size 9 --level starter --count 1 --class - --address https://school.example/";
    let mut command = std::process::Command::new("sh");
    command
        .args(["-c", "ulimit -d 45000 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_cagewise")])
        .args(["worksheet", "--lang", "en", "-o", path.to_str().unwrap()])
        .args(options.split(' '))
        .env("CAGEWISE_HOME", directory.path())
        // Printing a backtrace after a failed allocation can deadlock.
        .env("RUST_BACKTRACE", "0")
        .env("RAYON_NUM_THREADS", "2");
    let result =
        crate::cli_runner::run_with_input(&mut command, &format!("name\n{}", "Ann\n".repeat(160)));
    assert_eq!(result.exit_code, Some(0), "{result:?}");
    let document = lopdf::Document::load(path).unwrap();
    assert!(document.get_pages().len() > 160);
    assert!(document.extract_text(&[160]).unwrap().contains("Ann"));
}
