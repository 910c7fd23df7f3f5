//! Names in every bundled script, characters that no font has, and fonts that are not loaded.

use std::sync::Arc;

use cagewise::export::image::BoardImage;
use cagewise::lesson;
use cagewise::lesson::{Breakpoint, CustomText};
use cagewise::locale::{ConventionOverrides, Locale, Numerals};
use cagewise::roster::Student;
use cagewise::scene::{BoardRenderState, Primitive};
use cagewise::text::{FONT_FILES, FontData, Fonts, Weight};
use cagewise::worksheet::{
    AnswerMode, Pack, PackNotice, PackPipeline, PageOptions, PuzzleSource, WorksheetError,
    WorksheetRequest,
};
use itertools::Itertools;

use crate::worksheet::{extract_page_texts, run_worksheet};

/// Each name, with the file name prefix of the only font that must render it.
const NAME_FONT_CASES: [(&str, &str); 30] = [
    ("Nguyễn Thị Ánh", "NotoSans-"),
    ("Nguye\u{302}\u{303}n Zoe\u{308}", "NotoSans-"),
    ("Ọláṣùpọ̀ Ɔbɛŋ Ɗanƙasa Ɣeɖe", "NotoSans-"),
    ("Kaʻiulani Ꞌa Ștefan Əliyev", "NotoSans-"),
    ("Ґалаґан Ђорђе Әлия Ҷӯраев", "NotoSans-"),
    ("Σοφία", "NotoSans-"),
    ("ٹیپو بھٹے ڈار", "NotoSansArabic"),
    ("پژمان گلچین", "NotoSansArabic"),
    ("ځلاند ښکلې ګلالۍ", "NotoSansArabic"),
    ("लक्ष्मी", "NotoSansDevanagari"),
    ("শ্রাবন্তী চৌধুরী", "NotoSansBengali"),
    ("ਗੁਰਪ੍ਰੀਤ ਸਿੰਘ", "NotoSansGurmukhi"),
    ("કૃષ્ણા પટેલ", "NotoSansGujarati"),
    ("ஸ்ரீலக்ஷ்மி கோபால்", "NotoSansTamil"),
    ("น้ำทิพย์ ศรีสุข", "NotoSansThai"),
    ("נֹעָה כהן", "NotoSansHebrew"),
    ("ፀሐይ ገብረሥላሴ", "NotoSansEthiopic"),
    ("Արևիկ Հակոբյան", "NotoSansArmenian"),
    ("王小明", "NotoSansSC"),
    ("张梓萱", "NotoSansSC"),
    ("山田 さくら", "NotoSansJP"),
    ("髙橋 凜", "NotoSansJP"),
    ("ﾔﾏﾀﾞ ﾀﾛｳ", "NotoSansJP"),
    ("黃 郁婷", "NotoSansTC"),
    ("吳妘媗", "NotoSansTC"),
    ("鄺綫堃", "NotoSansTC"),
    ("葉𤋮", "NotoSansTC"),
    ("김민준", "NotoSansKR"),
    ("설믜 똠", "NotoSansKR"),
    ("\u{1100}\u{1175}\u{11b7}\u{1112}\u{1161}", "NotoSansKR"),
];

fn build_request(student_names: &[&str]) -> WorksheetRequest {
    WorksheetRequest {
        source: PuzzleSource::Generated {
            request: Default::default(),
            count_per_student: 1,
            seed: 1,
            has_increasing_levels: false,
        },
        students: student_names
            .iter()
            .map(|&name| Student { name: name.into(), ..Student::default() })
            .collect(),
        options: PageOptions::default(),
        locale: Locale::english(),
        second_language_tag: None,
        base_url: String::new(),
    }
}

fn render_request(
    request: WorksheetRequest,
    faces: FontData,
) -> Result<(Arc<Pack>, Vec<u8>), WorksheetError> {
    let mut pipeline = PackPipeline::new(request, faces)?;
    loop {
        if let Some(result) = pipeline.advance_rendering()? {
            return Ok(result);
        }
    }
}

fn load_faces(is_loaded: impl Fn(usize) -> bool) -> FontData {
    let all = FontData::from_embedded_fonts();
    FontData(std::array::from_fn(|face| if is_loaded(face) { all.0[face] } else { None }))
}

#[test]
fn each_name_is_shaped_with_one_font_without_missing_glyphs() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    for ((name, expected), weight) in
        itertools::iproduct!(NAME_FONT_CASES, [Weight::Regular, Weight::Bold])
    {
        let line = fonts.get_shaper(&Locale::english()).shape_line(name, weight);
        assert!(line.glyphs.iter().all(|glyph| glyph.id != 0), "{name}: {line:?}");
        let letters = line.glyphs.iter().filter(|glyph| glyph.text != " ");
        let files = letters.map(|glyph| FONT_FILES[glyph.face_index]).unique().collect_vec();
        assert!(matches!(files[..], [file] if file.starts_with(expected)), "{name}: {files:?}");
    }
}

#[test]
fn indic_conjuncts_are_formed_without_a_visible_virama() {
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    for (name, virama) in [
        ("প্রিয়া চন্দ্র বিশ্বাস সূর্য", '\u{9cd}'),
        ("प्रिया चन्द्र लक्ष्मी", '\u{94d}'),
        ("ਪ੍ਰੀਤ", '\u{a4d}'),
        ("પ્રિયા કૃષ્ણ", '\u{acd}'),
    ] {
        for weight in [Weight::Regular, Weight::Bold] {
            let line = fonts.shape_label(name, weight);
            let letters = line.glyphs.iter().filter(|glyph| glyph.text != " ").collect_vec();
            assert!(!letters.is_empty(), "{name}");
            for glyph in letters {
                let virama_id =
                    fonts.faces.parse_face(glyph.face_index).unwrap().glyph_index(virama);
                assert_ne!(virama_id.expect("the face must have the virama").0, glyph.id, "{name}");
            }
        }
    }
}

#[test]
fn font_lookup_returns_only_faces_with_the_glyph_and_omits_no_character() {
    let faces = FontData::from_embedded_fonts();
    let parsed = (0..FONT_FILES.len()).map(|face| faces.parse_face(face).unwrap()).collect_vec();
    for character in ('\0'..'\u{10000}').chain(('\u{20000}'..'\u{30000}').step_by(7)) {
        let has_glyph =
            |face: usize| parsed[face].glyph_index(character).is_some_and(|id| id.0 != 0);
        let mut needed = FontData::find_faces_for_character(character);
        assert_eq!(needed.is_empty(), !(0..parsed.len()).any(has_glyph), "{character:?}");
        assert!(needed.all(has_glyph), "{character:?}");
    }
    assert!(('가'..='힣').all(|syllable| !FontData::find_faces_for_character(syllable).is_empty()));
}

#[test]
fn required_faces_produce_the_same_pdf_as_all_faces_in_every_language() {
    for (index, locale) in Locale::all().enumerate() {
        let names =
            NAME_FONT_CASES.iter().skip(index).step_by(5).map(|(name, _)| *name).collect_vec();
        let mut request = build_request(&names);
        request.students[0].language = Some(["ja", "zh", "ar-EG"][index % 3].into());
        request.second_language_tag = Some(["hi", "uk"][index % 2].into());
        request.options.title = NAME_FONT_CASES[NAME_FONT_CASES.len() - 1 - index].0.into();
        request.options.answer_mode = [AnswerMode::Key, AnswerMode::Worked][index % 2];
        request.locale = locale.clone();
        let required = request.collect_required_faces();
        assert!(required.len() < FONT_FILES.len(), "{locale}");
        let (pack, pdf) =
            render_request(request.clone(), load_faces(|face| required.contains(&face))).unwrap();
        assert_eq!(pack.notices(), [], "{locale}");
        assert!(
            pdf == render_request(request, FontData::from_embedded_fonts()).unwrap().1,
            "{locale}"
        );
    }
    let english = build_request(&["Ann"]).collect_required_faces();
    assert_eq!(
        english.iter().map(|&face| FONT_FILES[face]).collect_vec(),
        ["NotoSans-Regular.ttf", "NotoSans-Bold.ttf"]
    );
}

#[test]
fn unloaded_font_fails_pdf_export_for_every_text_source() {
    type Change = fn(&mut WorksheetRequest);
    let cases: [(&str, Change); 6] = [
        ("NotoSansKR", |request| request.students[0].name = "김민준".into()),
        ("NotoSansThai", |request| request.options.title = "วันศุกร์".into()),
        ("NotoSansJP", |request| request.students[0].language = Some("ja".into())),
        ("NotoSansDevanagari", |request| request.second_language_tag = Some("hi".into())),
        ("NotoSansArabic", |request| {
            let numerals = Some(Numerals::Arabic);
            request.locale = Locale::english()
                .with_overrides(ConventionOverrides { numerals, ..ConventionOverrides::default() });
        }),
        ("NotoSans-Bold", |_| {}),
    ];
    for (prefix, modify_request) in cases {
        let mut request = build_request(&["Ann"]);
        modify_request(&mut request);
        let faces = load_faces(|face| !FONT_FILES[face].starts_with(prefix));
        // A pack that was planned with every font loaded is validated again during rendering.
        let mut pipeline = PackPipeline::from_pack(
            render_request(request.clone(), FontData::from_embedded_fonts()).unwrap().0,
            faces,
        );
        let render_result =
            std::iter::repeat_with(|| pipeline.advance_rendering().transpose()).flatten().next();
        for error in [render_request(request, faces).err(), render_result.unwrap().err()] {
            let is_expected = matches!(error, Some(WorksheetError::FontNotLoaded { file }) if file.starts_with(prefix));
            assert!(is_expected, "{prefix}: {error:?}");
        }
    }
}

#[test]
fn unloaded_font_or_missing_glyph_fails_image_export() {
    let course = lesson::load_course();
    let puzzle = course[0].parts[0].unique_puzzle.puzzle();
    let draw = |text, faces| {
        let locale = Locale::from_tag("ja").unwrap();
        BoardImage::new(puzzle, &BoardRenderState::default(), text, &locale, &Fonts::new(faces))
            .err()
            .map(WorksheetError::from)
    };
    assert_eq!(draw("日本", FontData::from_embedded_fonts()), None);
    let without_japanese = load_faces(|face| FONT_FILES[face] != "NotoSansJP.ttf");
    assert_eq!(
        draw("日本", without_japanese),
        Some(WorksheetError::FontNotLoaded { file: "NotoSansJP.ttf" })
    );
    assert!(matches!(draw("", FontData::default()), Some(WorksheetError::FontNotLoaded { .. })));
    assert!(matches!(
        draw("🙂", FontData::from_embedded_fonts()),
        Some(WorksheetError::MissingGlyphs { .. })
    ));
}

#[test]
fn private_use_character_is_kept_in_a_name_and_reported_as_unprintable() {
    for name in ["山\u{e123} 花子", "\u{e123}田 花子"] {
        let (result, _) = run_worksheet("--class - --count 1", &format!("name\nAnn Lee\n{name}\n"));
        assert_eq!(result.parse_json_lines()[1]["name"], name);
        assert!(result.stderr.contains("by hand on page 2"), "{}", result.stderr);
    }
}

#[test]
fn name_with_missing_glyphs_is_omitted_with_a_notice() {
    let (result, _) = run_worksheet("--class - --count 1", "name\nAnn Lee\nសុខា ចាន់\n");
    assert_eq!(
        (result.exit_code, result.stderr.matches("by hand").count()),
        (Some(0), 1),
        "{result:?}"
    );
    for answers in ["key", "worked"] {
        let options = format!("--class - --count 1 --seed 1 --answers {answers}");
        let (result, pdf) = run_worksheet(&options, "name\nAnn\nNino ნინო\nสมชาย\n");
        assert_eq!(result.exit_code, Some(0), "{result:?}");
        assert!(
            result.stderr.contains("ნინო") && result.stderr.contains("page 2"),
            "{}",
            result.stderr
        );
        assert_eq!(result.parse_json_lines()[1]["name"], "Nino ნინო");
        let pages = extract_page_texts(&pdf.unwrap());
        assert!(pages[1].contains("NameDate") && pages[2].contains("สมชาย"), "{pages:?}");
        assert!(pages[4].contains("Ann,Childonpage2andสมชาย"), "{}", pages[4]);
    }
    // A combining mark that no font has is the second glyph of its cluster.
    let (pack, _) =
        render_request(build_request(&["Bo\u{1ab0}", "🙂"]), FontData::from_embedded_fonts())
            .unwrap();
    assert!(matches!(
        pack.notices(),
        [
            PackNotice::UnprintableName { page_number: 1, .. },
            PackNotice::UnprintableName { page_number: 2, .. }
        ]
    ));
    let fonts = Fonts::new(FontData::from_embedded_fonts());
    let mut text_count = 0;
    for item in (0..pack.page_count()).flat_map(|index| pack.draw_page(index, &fonts).primitives) {
        if let Primitive::Text { shaped_line: shaped, .. } = item {
            assert!(shaped.glyphs.iter().all(|glyph| glyph.id != 0), "{shaped:?}");
            text_count += 1;
        }
    }
    assert!(text_count > 20, "{text_count}");
}

#[test]
fn lesson_text_with_missing_glyphs_fails_during_planning() {
    for field in ["title", "notes", "stop"] {
        let text = |name| if name == field { "Look 🙂" } else { "보세요" }.to_owned();
        let mut lesson = lesson::load_course().remove(1);
        lesson.custom_text = Some(CustomText { title: text("title"), notes: text("notes") });
        for part in &mut lesson.parts {
            part.breakpoints = part
                .empty_cells
                .iter()
                .map(|cell| Breakpoint { cell, note: text("stop") })
                .collect();
        }
        let request = WorksheetRequest {
            source: PuzzleSource::Lesson(Box::new(lesson)),
            ..build_request(&[])
        };
        let plan_result =
            PackPipeline::new(request, FontData::from_embedded_fonts()).and_then(|mut pipeline| {
                std::iter::repeat_with(|| pipeline.advance_planning().transpose())
                    .flatten()
                    .next()
                    .unwrap()
            });
        let expected =
            WorksheetError::MissingGlyphs { text: "Look 🙂".into(), characters: "🙂".into() };
        assert_eq!(plan_result.err(), Some(expected), "{field}");
    }
}
