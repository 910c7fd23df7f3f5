//! Assembles the page sequence of a pack. A page is drawn only when it is requested.

use std::fmt;

use itertools::Itertools;

use super::answer_pages::{build_answer_key, build_worked_solutions, group_sheets_by_answers};
use super::lesson_plan::build_lesson_plan;
use super::pack_content::{PackContent, StudentSheet};
use super::page_flow::FlowPage;
use super::page_layout::get_paper_dimensions;
use super::puzzle_pages::{draw_puzzle_page, select_puzzles_per_page};
use super::{
    AnswerMode, ExerciseKind, PackNotice, PackRecord, PuzzleSource, WorksheetError,
    WorksheetRequest,
};
use crate::locale::Locale;
use crate::roster::{Student, SupportKind};
use crate::scene::Scene;
use crate::solver::UniquePuzzle;
use crate::text::Fonts;

pub struct Pack {
    content: PackContent,
    pages: Vec<PageContent>,
    notices: Vec<PackNotice>,
    /// The indexes of the sheets that share their answers. Set by [`Self::finish_sheets`].
    answer_groups: Vec<Vec<usize>>,
}

enum PageContent {
    Puzzles { sheet_index: usize, first_exercise_index: usize },
    Flow(FlowPage),
    Blank,
}

/// One occurrence of a puzzle in the pack. `puzzle_number` and `page_number` are one-based.
pub struct PuzzlePlacement<'a> {
    pub unique_puzzle: &'a UniquePuzzle,
    pub puzzle_number: usize,
    pub page_number: usize,
    pub locale: &'a Locale,
    pub student_name: Option<&'a str>,
}

impl Pack {
    /// Creates a pack without sheets. It starts with the lesson plan if `request` is for a lesson.
    pub(super) fn new(
        request: &WorksheetRequest,
        puzzles: Vec<UniquePuzzle>,
        notices: Vec<PackNotice>,
        fonts: &Fonts,
    ) -> Result<Self, WorksheetError> {
        let content = PackContent {
            puzzles,
            sheets: Vec::new(),
            options: request.options.clone(),
            locale: request.locale.clone(),
            base_url: request.base_url.trim().into(),
        };
        let mut pack = Self { content, pages: Vec::new(), notices, answer_groups: Vec::new() };
        if let PuzzleSource::Lesson(lesson) = &request.source {
            if request.options.title.trim().is_empty() {
                pack.content.options.title = lesson.format_title(&request.locale);
            }
            let plan_pages = build_lesson_plan(&pack.content, lesson, fonts)?;
            pack.add_section(plan_pages.into_iter().map(PageContent::Flow));
            // The plan contains solutions, so duplex printing must not put it on a student's sheet.
            if !request.students.is_empty() {
                pack.pad_to_even_page_count();
            }
        }
        Ok(pack)
    }

    pub(super) fn add_sheet(
        &mut self,
        student: Option<&Student>,
        puzzle_indexes: &[usize],
        request: &WorksheetRequest,
        fonts: &Fonts,
    ) -> Result<(), WorksheetError> {
        let support = self.resolve_support(student);
        let mut sheet = self.build_sheet(student, puzzle_indexes, support, request)?;
        sheet.puzzles_per_page = select_puzzles_per_page(&self.content, &sheet, fonts)?;
        let sheet_index = self.content.sheets.len();
        let first_exercise_indexes = (0..puzzle_indexes.len()).step_by(sheet.puzzles_per_page);
        let page_count = first_exercise_indexes.len();
        self.add_section(first_exercise_indexes.map(|first_exercise_index| PageContent::Puzzles {
            sheet_index,
            first_exercise_index,
        }));
        sheet.first_page_number = self.pages.len() - page_count + 1;
        if let Some(name) = &sheet.student_name {
            let characters = fonts.get_shaper(&sheet.locale).find_missing_characters(name);
            if !characters.is_empty() {
                sheet.is_name_printable = false;
                let page = sheet.first_page_number;
                self.notices.push(PackNotice::UnprintableName {
                    student_name: name.clone(),
                    missing_characters: characters,
                    page_number: page,
                });
            }
        }
        self.content.sheets.push(sheet);
        Ok(())
    }

    /// Builds the sheet of `student` for `iter_puzzle_indexes`. `puzzles_per_page`, `first_page_number`
    /// and `is_name_printable` are placeholders until [`Self::add_sheet`] sets them.
    fn build_sheet(
        &self,
        student: Option<&Student>,
        puzzle_indexes: &[usize],
        support: SupportKind,
        request: &WorksheetRequest,
    ) -> Result<StudentSheet, WorksheetError> {
        let content = &self.content;
        let locale =
            request.resolve_locale(student.and_then(|student| student.language.as_deref()));
        let second_locale = request.resolve_second_locale(&locale);
        let has_prompt =
            support == SupportKind::Start || content.options.exercise_kind != ExerciseKind::Solve;
        let mut exercises = Vec::with_capacity(puzzle_indexes.len());
        for &puzzle_index in puzzle_indexes {
            let mut exercise = content.build_exercise(puzzle_index, support, &locale)?;
            if has_prompt && let Some(second_locale) = &second_locale {
                let translation = content.build_exercise(puzzle_index, support, second_locale)?;
                exercise.second_language_prompt = translation.paragraphs.into_iter().next();
            }
            exercises.push((puzzle_index, exercise));
        }
        let mut digit_sets =
            puzzle_indexes.iter().map(|&index| content.puzzles[index].puzzle().digits());
        Ok(StudentSheet {
            student_name: student.map(|student| student.name.clone()),
            is_name_printable: true,
            first_page_number: 0,
            locale,
            second_locale,
            support,
            is_large_print: student
                .and_then(|student| student.is_large_print)
                .unwrap_or(content.options.is_large_print),
            puzzles_per_page: 1,
            has_one_digit_set: digit_sets.all_equal(),
            exercises,
        })
    }

    /// Returns the support for the sheet of `student`. If the exercise kind does not allow the
    /// student's setting, adds a notice and returns the class's.
    fn resolve_support(&mut self, student: Option<&Student>) -> SupportKind {
        let options = &self.content.options;
        let Some(Student { name, support: Some(student_support), .. }) = student else {
            return options.support;
        };
        if options.exercise_kind.allows_support(*student_support) {
            return *student_support;
        }
        let existing_names = self.notices.iter_mut().find_map(|notice| match notice {
            PackNotice::SupportIgnored { student_names: names, support }
                if support == student_support =>
            {
                Some(names)
            }
            _ => None,
        });
        match existing_names {
            Some(names) => names.push(name.clone()),
            None => {
                let names = vec![name.clone()];
                self.notices.push(PackNotice::SupportIgnored {
                    student_names: names,
                    support: *student_support,
                });
            }
        }
        options.support
    }

    /// Sets `answer_groups`. In a class pack the answer pages list every student's name, so the
    /// page count is padded to an even number regardless of `is_double_sided`.
    pub(super) fn finish_sheets(&mut self) {
        self.answer_groups = group_sheets_by_answers(&self.content);
        let is_class_pack = self.content.sheets.iter().any(|sheet| sheet.student_name.is_some());
        if is_class_pack && self.content.options.answer_mode != AnswerMode::None {
            self.pad_to_even_page_count();
        }
    }

    /// Counts a puzzle once for each language in which it gets a worked solution.
    pub(super) fn count_worked_solutions(&self) -> usize {
        if self.content.options.answer_mode != AnswerMode::Worked {
            return 0;
        }
        self.answer_groups.iter().map(|group| self.content.sheets[group[0]].exercises.len()).sum()
    }

    /// Returns the exclusive upper bound of `section_index` in [`Self::add_answer_section`].
    pub(super) fn count_answer_sections(&self) -> usize {
        match self.content.options.answer_mode {
            AnswerMode::None => 0,
            AnswerMode::Key => 1,
            AnswerMode::Worked => self.answer_groups.len(),
        }
    }

    pub(super) fn add_answer_section(
        &mut self,
        section_index: usize,
        fonts: &Fonts,
    ) -> Result<(), WorksheetError> {
        let pages = if self.content.options.answer_mode == AnswerMode::Key {
            build_answer_key(&self.content, &self.answer_groups, fonts)?
        } else {
            build_worked_solutions(&self.content, &self.answer_groups[section_index], fonts)?
        };
        self.add_section(pages.into_iter().map(PageContent::Flow));
        Ok(())
    }

    fn pad_to_even_page_count(&mut self) {
        if self.pages.len() % 2 == 1 {
            self.pages.push(PageContent::Blank);
        }
    }

    /// Appends `pages`. If `is_double_sided` is set, first pads the page count to an even number.
    fn add_section(&mut self, pages: impl Iterator<Item = PageContent>) {
        if self.content.options.is_double_sided {
            self.pad_to_even_page_count();
        }
        self.pages.extend(pages);
    }

    pub fn notices(&self) -> &[PackNotice] {
        &self.notices
    }

    pub(super) fn locale(&self) -> &Locale {
        &self.content.locale
    }

    pub fn format_title(&self, locale: &Locale) -> String {
        self.content.format_title(locale)
    }

    /// Returns the width and height in points.
    pub fn get_page_size(&self) -> (f32, f32) {
        get_paper_dimensions(self.locale().conventions().paper_size)
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Draws the page at `page_index` as a scene whose coordinates are in points.
    pub fn draw_page(&self, page_index: usize, fonts: &Fonts) -> Scene {
        match &self.pages[page_index] {
            &PageContent::Puzzles { sheet_index, first_exercise_index } => {
                let sheet = &self.content.sheets[sheet_index];
                draw_puzzle_page(&self.content, sheet, first_exercise_index, page_index, fonts)
            }
            PageContent::Flow(flow_page) => {
                flow_page.draw(page_index, &self.content.puzzles, fonts)
            }
            PageContent::Blank => Scene::default(),
        }
    }

    pub fn iter_placements(&self) -> impl Iterator<Item = PuzzlePlacement<'_>> {
        let puzzle_pages = (1..).zip(&self.pages).filter_map(|(page_number, page)| match *page {
            PageContent::Puzzles { sheet_index, first_exercise_index } => {
                Some((page_number, &self.content.sheets[sheet_index], first_exercise_index))
            }
            PageContent::Flow(_) | PageContent::Blank => None,
        });
        puzzle_pages.flat_map(move |(page_number, sheet, first_exercise_index)| {
            let exercises =
                sheet.exercises[first_exercise_index..].iter().take(sheet.puzzles_per_page);
            exercises.map(move |&(puzzle_index, _)| PuzzlePlacement {
                unique_puzzle: &self.content.puzzles[puzzle_index],
                puzzle_number: puzzle_index + 1,
                page_number,
                locale: &sheet.locale,
                student_name: sheet.student_name.as_deref(),
            })
        })
    }

    pub fn to_record(&self) -> PackRecord {
        PackRecord::new(self.format_title(self.locale()), &self.content.puzzles)
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Pack").field("pages", &self.pages.len()).finish_non_exhaustive()
    }
}
