//! The current page of one hint, and the `HintStage` that it has reached for each cell.

use super::attempt::HintStage;
use super::state::Game;
use crate::puzzle::{Cell, CellSet, PlayerMarks};
use crate::solver::{Hint, MistakeKind, Step};

/// The stages before [`HintStage::Answer`], which take one page each.
const PRE_ANSWER_STAGES: [HintStage; 3] =
    [HintStage::Location, HintStage::Idea, HintStage::Question];

/// The information that one page of `HintStage::Answer` reveals.
#[derive(Clone, Copy, Debug)]
pub struct AnswerPage {
    /// The cells whose digits the page states.
    pub stated_cells: CellSet,
    /// Whether it is the last page of its step.
    pub is_conclusion: bool,
}

#[derive(Clone, Debug)]
pub struct HintSession {
    hint: Hint,
    /// The marks that `hint` was computed for.
    marks: PlayerMarks,
    answer_pages: Vec<AnswerPage>,
    /// An index into the concatenation of `PRE_ANSWER_STAGES` and `answer_pages`.
    page_index: usize,
}

impl HintSession {
    /// Starts at the stage after that of `previous_session` if both have the same question, and
    /// otherwise at the first stage.
    pub fn new(
        hint: Hint,
        marks: PlayerMarks,
        answer_pages: Vec<AnswerPage>,
        previous_session: Option<&Self>,
    ) -> Self {
        let mut session = Self { hint, marks, answer_pages, page_index: 0 };
        if let Some(previous_session) = previous_session
            && previous_session.has_same_question(&session)
        {
            session.page_index = (previous_session.page_index + 1).min(PRE_ANSWER_STAGES.len());
        }
        session
    }

    fn has_same_question(&self, other: &Self) -> bool {
        let summarize = |step: &Step| (step.technique, step.collect_target_cells());
        self.hint.collect_goal_cells() == other.hint.collect_goal_cells()
            && self.hint.mistake == other.hint.mistake
            && self.find_first_step().map(summarize) == other.find_first_step().map(summarize)
    }

    /// Returns the first step of `hint` that is not already reflected in the student's notes.
    fn find_first_step(&self) -> Option<&Step> {
        let step_index = self.hint.is_step_noted.iter().position(|&is_noted| !is_noted)?;
        self.hint.steps.get(step_index)
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn marks(&self) -> &PlayerMarks {
        &self.marks
    }

    /// Replaces `answer_pages` after a locale change, and clamps `page_index` to the new page
    /// count.
    pub fn set_answer_pages(&mut self, answer_pages: Vec<AnswerPage>) {
        self.answer_pages = answer_pages;
        self.page_index = self.page_index.min(self.get_last_page_index());
    }

    pub fn get_stage(&self) -> HintStage {
        PRE_ANSWER_STAGES.get(self.page_index).copied().unwrap_or(HintStage::Answer)
    }

    /// The index of the current page within the answer, or `None` in an earlier stage.
    pub fn get_answer_page_index(&self) -> Option<usize> {
        self.page_index.checked_sub(PRE_ANSWER_STAGES.len())
    }

    fn get_answer_page(&self) -> Option<&AnswerPage> {
        self.answer_pages.get(self.get_answer_page_index()?)
    }

    fn get_last_page_index(&self) -> usize {
        PRE_ANSWER_STAGES.len() + self.answer_pages.len().saturating_sub(1)
    }

    pub fn is_first_page(&self) -> bool {
        self.page_index == 0
    }

    pub fn is_last_page(&self) -> bool {
        self.page_index == self.get_last_page_index()
    }

    /// Moves to the next page, or with `conclusions_only` to the next one that ends a step.
    pub fn go_to_next_page(&mut self, conclusions_only: bool) {
        while !self.is_last_page() {
            self.page_index += 1;
            if !conclusions_only || self.get_answer_page().is_none_or(|page| page.is_conclusion) {
                break;
            }
        }
    }

    pub fn go_to_previous_page(&mut self) {
        self.page_index = self.page_index.saturating_sub(1);
    }

    /// Returns the stage to record for each cell. A hint can have several placements: stated cells
    /// get `HintStage::Answer`, the next placement at most `HintStage::Question`, and later ones
    /// are omitted.
    pub fn list_cell_stages(&self) -> Vec<(Cell, HintStage)> {
        let seen_count = self.get_answer_page_index().map_or(0, |index| index + 1);
        let stated_cells: CellSet =
            self.answer_pages.iter().take(seen_count).map(|page| page.stated_cells).collect();
        let mut stages: Vec<_> =
            stated_cells.iter().map(|cell| (cell, HintStage::Answer)).collect();
        // If `hint.mistake` is set, the earlier stages describe only the incorrect digit.
        let first_relevant_stage = match self.hint.mistake.map(|mistake| mistake.kind) {
            None => HintStage::Location,
            Some(Some(MistakeKind::DuplicateInLine(_) | MistakeKind::MissedTarget(_))) => {
                HintStage::Answer
            }
            Some(_) => HintStage::Question,
        };
        // A page that states a digit discloses nothing about the next placement.
        let page_states_digit =
            self.get_answer_page().is_some_and(|page| !page.stated_cells.is_empty());
        if self.get_stage() >= first_relevant_stage && !page_states_digit {
            let mut placements = self.hint.steps.iter().map(|step| &step.placements);
            let next_placement = placements
                .find(|placed| placed.iter().any(|&(cell, _)| !stated_cells.contains(cell)));
            let stage = self.get_stage().min(HintStage::Question);
            stages.extend(next_placement.into_iter().flatten().map(|&(cell, _)| (cell, stage)));
        }
        stages
    }

    /// The cell that receives the student's next digit. It is `selected_cell` if that is one of the
    /// cells that the current page leads to, so that the student's choice among them is retained.
    pub fn select_cell(&self, selected_cell: Cell, is_answered: bool) -> Cell {
        let cells = self.find_cells_to_fill(is_answered);
        if cells.contains(selected_cell) {
            selected_cell
        } else {
            cells.first().unwrap_or(selected_cell)
        }
    }

    fn find_cells_to_fill(&self, is_answered: bool) -> CellSet {
        if let Some(mistake) = self.hint.mistake {
            return if self.is_last_page() && self.hint.is_mistake_refuted() {
                CellSet::from_item(mistake.cell)
            } else {
                mistake.collect_suspect_cells()
            };
        }
        // The answer may be a set of candidates, which the student then enters as notes.
        if is_answered
            && self.get_stage() == HintStage::Question
            && let Some(step) = self.find_first_step()
        {
            let placed_cells: CellSet = step.placements.iter().map(|&(cell, _)| cell).collect();
            return if placed_cells.is_empty() {
                step.collect_target_cells()
            } else {
                placed_cells
            };
        }
        let remaining_pages =
            self.answer_pages.iter().skip(self.get_answer_page_index().unwrap_or(0));
        remaining_pages
            .map(|page| page.stated_cells)
            .find(|cells| !cells.is_empty())
            .unwrap_or_else(|| self.hint.collect_goal_cells())
    }

    /// Whether the marks of `game` are those that the hint was computed for.
    pub fn is_current(&self, game: &Game) -> bool {
        self.marks == *game.marks()
    }

    /// Whether `game` has changed the entries of all goal cells, or has a changed entry that is
    /// incorrect or is not a placement of `hint`. Changes to notes are ignored.
    pub fn is_obsolete(&self, game: &Game) -> bool {
        let is_changed = |&cell: &Cell| self.marks.entries[cell] != game.marks().entries[cell];
        let changed_cells: CellSet = game.puzzle().cells().iter().filter(is_changed).collect();
        let placements = self.hint.steps.iter().flat_map(|step| &step.placements);
        !changed_cells.is_subset(placements.map(|&(cell, _)| cell).collect())
            || self.hint.collect_goal_cells().is_subset(changed_cells)
            || changed_cells.intersects(game.find_wrong_cells())
    }
}
