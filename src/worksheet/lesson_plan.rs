//! Lays out a lesson plan: the teacher's notes and the worked example.

use std::sync::Arc;

use super::WorksheetError;
use super::font_check::check_glyph_coverage;
use super::pack_content::PackContent;
use super::page_flow::{Block, FlowPage, paginate_blocks};
use super::step_paragraph::StepParagraph;
use crate::lesson::{Lesson, Phase, Presentation, SlideKind};
use crate::scene::BoardRenderState;
use crate::solver::BudgetExceeded;
use crate::text::Fonts;
use crate::text::Weight::{Bold, Regular};
use crate::tr;

pub fn build_lesson_plan(
    content: &PackContent,
    lesson: &Lesson,
    fonts: &Fonts,
) -> Result<Vec<FlowPage>, WorksheetError> {
    let locale = &content.locale;
    let duration = tr!(locale, NotesMinutes, count = lesson.duration_minutes);
    let title = locale.join_labels([lesson.format_title(locale), duration]);
    let mut blocks = vec![Block::Text(title, (17.0, Bold))];
    let instructions = (tr!(locale, NotesHow), tr!(locale, PlanHow));
    for (heading, text) in lesson.format_notes(locale).into_iter().chain([instructions]) {
        blocks.extend([Block::Text(heading, (10.0, Bold)), Block::Text(text, (9.5, Regular))]);
    }
    blocks.push(Block::Text(tr!(locale, PlanExample), (12.0, Bold)));
    let mut presentation = Presentation::new(lesson.clone(), vec![locale.clone()])
        .map_err(|BudgetExceeded| WorksheetError::ExplanationOverBudget { number: 1 })?;
    let part_index = lesson.parts.iter().position(|part| part.phase == Phase::IDo).unwrap_or(0);
    presentation.go_to_slide(part_index, 0);
    while presentation.position().0 == part_index && !presentation.is_at_end() {
        let slide = presentation.slide();
        if let Some(page) = &slide.page
            && slide.kind == SlideKind::Explanation
            && page.is_conclusion
        {
            check_glyph_coverage(&slide.teacher_notes, locale, fonts)?;
            let puzzle = presentation.part().unique_puzzle.puzzle();
            let render_state = BoardRenderState {
                print_min_clue_font_size: Some(0.0),
                ..BoardRenderState::from_page(puzzle, page, locale)
            };
            let step = StepParagraph {
                segments: page.format_standalone_lines(0, puzzle, locale),
                diagram: page.build_diagram(puzzle),
                is_colored: true,
            };
            let notes = (!slide.teacher_notes.is_empty()).then(|| StepParagraph {
                segments: vec![slide.teacher_notes.clone()],
                diagram: None,
                is_colored: false,
            });
            blocks.push(Block::BoardWithText {
                puzzle: Arc::new(puzzle.clone()),
                render_state: Box::new(render_state),
                paragraphs: [step].into_iter().chain(notes).collect(),
            });
        }
        presentation.go_forward();
    }
    Ok(paginate_blocks(blocks, &content.puzzles, locale, fonts))
}
