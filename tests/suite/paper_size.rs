//! The paper size and the numerals depend on the region, regardless of the language.

use cagewise::locale::{Locale, Numerals, PaperSize};

use crate::cli_runner::{build_command, run_with_input};
use crate::samples::SMALL;

#[test]
fn paper_size_follows_the_first_tag_with_a_region() {
    for (tags, language, paper) in [
        ("nl-NL nl en-US", "en", PaperSize::A4),
        ("nl en-US", "en", PaperSize::A4),
        ("de en-US", "de", PaperSize::A4),
        ("es es-GT en-GB", "es", PaperSize::Letter),
        ("vi-US fr-FR", "fr", PaperSize::Letter),
        ("zh-Hans-CA", "zh", PaperSize::Letter),
        ("tl_PH.UTF-8", "en", PaperSize::Letter),
    ] {
        let locale = Locale::from_preferred_tags(tags.split(' '));
        assert_eq!(
            (locale.language(), locale.conventions().paper_size),
            (language, paper),
            "{tags}"
        );
    }
}

#[test]
fn arabic_numerals_follow_the_region() {
    for (regions, numerals) in
        [("EG IL LB MR PS SA TD", Numerals::Arabic), ("AE DZ LY MA TN", Numerals::Western)]
    {
        for region in regions.split(' ') {
            let locale = Locale::from_tag(&format!("ar-{region}")).unwrap();
            assert_eq!(locale.conventions().numerals, numerals, "{region}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn worksheet_uses_lc_paper_unless_the_command_names_a_region_or_a_paper() {
    let directory = tempfile::tempdir().unwrap();
    let output = directory.path().join("sheet.pdf");
    for (variables, options, expected_width) in [
        ("LANG=en_US.UTF-8 LC_PAPER=nl_NL.UTF-8", "--lang en", 595),
        ("LANG=de_DE.UTF-8 LC_PAPER=es_VE.UTF-8", "--lang de", 612),
        ("LANG=en_CA.UTF-8 LANGUAGE=fr_FR", "--lang ja", 612),
        ("LANG=en_US.UTF-8", "--lang en-GB", 595),
        ("LANG=en_US.UTF-8", "--lang en --paper a4", 595),
    ] {
        let arguments = ["worksheet", "-", "-o", output.to_str().unwrap()];
        let mut command = build_command(arguments.into_iter().chain(options.split(' ')));
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_PAPER"] {
            command.env_remove(name);
        }
        command.envs(variables.split(' ').filter_map(|variable| variable.split_once('=')));
        assert_eq!(run_with_input(&mut command, SMALL).exit_code, Some(0));
        let pdf = lopdf::Document::load(&output).unwrap();
        let page = pdf.get_dictionary(pdf.page_iter().next().unwrap()).unwrap();
        let width = page.get(b"MediaBox").unwrap().as_array().unwrap()[2].as_float().unwrap();
        assert_eq!(width.round() as i32, expected_width, "{variables} {options}");
    }
}
