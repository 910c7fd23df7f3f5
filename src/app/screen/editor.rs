//! The cage editor. A drag gesture creates a cage, and key input sets its clue. Every edit is
//! validated.

use iced::keyboard::key::Named;
use iced::{Element, Task};

use crate::app::canvas;
use crate::app::canvas::Gesture;
use crate::app::component::ViewContext;
use crate::app::job::{Job, JobResult};
use crate::app::keyboard::KeyInput;
use crate::app::screen::action::Action;
use crate::app::storage_service::StorageService;
use crate::app::theme::MIN_TOUCH_SIZE;
use crate::editor::{ClueCorrection, Diagnosis, Draft, DraftError};
use crate::format::text;
use crate::locale::Label;
use crate::locale::{Locale, Localize, format_level_name};
use crate::progress::Exposure;
use crate::puzzle::{Cell, CellSet, DigitSet, MAX_SIZE, MIN_SIZE, Op, PlayerMarks, Puzzle};
use crate::scene::palette::{BLUE, GREEN, GREY, MUTED_FOREGROUND, ORANGE, RED};
use crate::scene::{BoardRenderState, Emphasis};
use crate::solver::search::SolveError;
use crate::solver::{UniquePuzzle, search};
use crate::storage::Id;
use crate::tr;

pub const DRAFT_DIRECTORY: &str = "drafts";

type ValidationResult = Result<UniquePuzzle, Diagnosis>;

pub struct EditorScreen {
    draft: Draft,
    preview_puzzle: Puzzle,
    undo_stack: Vec<Draft>,
    redo_stack: Vec<Draft>,
    /// Unique to this window, so that it does not overwrite another window's draft.
    file_name: String,
    selected_cell: Cell,
    /// The cells of the cage that is being drawn.
    drag_cells: CellSet,
    /// Whether a digit key appends to the clue instead of replacing it.
    is_typing: bool,
    validation_result: Option<ValidationResult>,
    validation_job: Job,
}

#[derive(Clone, Debug)]
pub enum Message {
    BoardGesture(Gesture),
    KeyPressed(KeyInput),
    TypeCharacter(char),
    EraseCharacter,
    RemoveCage,
    Undo,
    Redo,
    ReplaceDraft(Box<Draft>),
    /// A click on the size or the mode that is already selected.
    Ignored,
    CreateDraft {
        size: usize,
        is_filled: bool,
    },
    ApplyCorrection(ClueCorrection),
    Validated(JobResult<Box<ValidationResult>>),
    StartGame,
}

impl EditorScreen {
    /// Opens the latest stored draft.
    pub fn new(storage: &mut StorageService) -> (Self, Task<Message>) {
        let file_name = create_file_name();
        let stored_drafts = storage.read(|store| store.load_all::<Draft>(DRAFT_DIRECTORY, ""));
        let mut undo_stack: Vec<_> =
            stored_drafts.into_iter().map(|(_, draft)| draft).filter(Draft::is_valid).collect();
        // Older drafts remain on the undo stack.
        let draft = undo_stack.pop().unwrap_or(Draft::new(6));
        let mut editor = Self {
            preview_puzzle: draft.to_layout_puzzle(),
            draft,
            undo_stack,
            redo_stack: Vec::new(),
            file_name,
            selected_cell: Cell::new(0, 0),
            drag_cells: CellSet::EMPTY,
            is_typing: false,
            validation_result: None,
            validation_job: Job::default(),
        };
        let task = editor.validate_draft();
        (editor, task)
    }

    /// Whether `draft` and every draft in `undo_stack` have no cages.
    pub fn is_unused(&self) -> bool {
        self.draft.cages().is_empty()
            && self.undo_stack.iter().all(|draft| draft.cages().is_empty())
    }

    /// Sets `self.draft` to `draft`. If the previous draft has cages, a new `file_name` is
    /// generated, so that its file is available for undo after a restart.
    fn replace_draft(&mut self, draft: Draft) {
        if !self.draft.cages().is_empty() {
            self.file_name = create_file_name();
        }
        self.draft = draft;
    }

    fn validate_draft(&mut self) -> Task<Message> {
        self.preview_puzzle = self.draft.to_layout_puzzle();
        self.validation_result = None;
        self.validation_job.cancel();
        let Ok(puzzle) = self.draft.to_puzzle() else { return Task::none() };
        self.validation_job
            .run(move || {
                Box::new(
                    UniquePuzzle::new(puzzle.clone())
                        .map_err(|error| Diagnosis::new(&puzzle, error)),
                )
            })
            .map(Message::Validated)
    }

    pub fn update(&mut self, message: Message, storage: &mut StorageService) -> Action<Message> {
        let (previous_draft, was_typing) =
            (self.draft.clone(), std::mem::take(&mut self.is_typing));
        let mut is_new_move = true;
        match message {
            Message::BoardGesture(Gesture::Press(cell)) => {
                self.selected_cell = cell;
                self.drag_cells = CellSet::from_item(cell);
            }
            Message::BoardGesture(Gesture::Drag(cell)) => self.extend_drag(cell),
            Message::BoardGesture(Gesture::Release) => self.finish_drag(),
            Message::KeyPressed(key) => {
                self.is_typing = was_typing;
                return self
                    .handle_key(&key)
                    .map_or(Action::None, |message| self.update(message, storage));
            }
            Message::TypeCharacter(key) => {
                self.finish_drag();
                if !was_typing && key.is_ascii_digit() && !self.draft.is_filled() {
                    self.draft.set_clue_text(self.selected_cell, String::new());
                }
                self.draft.apply_key(self.selected_cell, key);
                self.is_typing = true;
                is_new_move = !was_typing;
            }
            Message::EraseCharacter => {
                match self.draft.cage_at(self.selected_cell).map(|cage| cage.clue_text.clone()) {
                    Some(mut clue_text) if !clue_text.is_empty() && !self.draft.is_filled() => {
                        clue_text.pop();
                        self.draft.set_clue_text(self.selected_cell, clue_text);
                        self.is_typing = true;
                    }
                    _ => self.draft.remove_cages(CellSet::from_item(self.selected_cell)),
                }
            }
            Message::RemoveCage => self.draft.remove_cages(CellSet::from_item(self.selected_cell)),
            Message::Undo | Message::Redo => {
                let (source_stack, destination_stack) = if matches!(message, Message::Undo) {
                    (&mut self.undo_stack, &mut self.redo_stack)
                } else {
                    (&mut self.redo_stack, &mut self.undo_stack)
                };
                if let Some(draft) = source_stack.pop() {
                    destination_stack.push(std::mem::replace(&mut self.draft, draft));
                }
                is_new_move = false;
            }
            Message::Ignored => self.is_typing = was_typing,
            Message::ReplaceDraft(draft) => self.replace_draft(*draft),
            Message::CreateDraft { size, is_filled: true } => {
                self.replace_draft(Draft::with_random_solution(size, rand::random()))
            }
            Message::CreateDraft { size, is_filled: false } => self.replace_draft(Draft::new(size)),
            Message::ApplyCorrection(ClueCorrection { cage, corrected_clue: clue }) => {
                self.draft.set_clue_text(cage.first_cell(), text::format_clue(clue))
            }
            Message::Validated(result) => {
                if let Some(validation) = self.validation_job.finish(result) {
                    self.validation_result = Some(*validation);
                }
                self.is_typing = was_typing;
            }
            Message::StartGame => {
                if let Some(Ok(unique_puzzle)) = &self.validation_result {
                    if self.draft.is_filled() {
                        storage.add_exposure(unique_puzzle.puzzle(), Exposure::new_complete());
                    }
                    return Action::StartGame(Box::new((
                        unique_puzzle.clone(),
                        PlayerMarks::default(),
                    )));
                }
            }
        }
        if self.draft == previous_draft {
            return Action::None;
        }
        if !CellSet::from_grid_size(self.draft.size()).contains(self.selected_cell) {
            self.selected_cell = Cell::new(0, 0);
        }
        if is_new_move {
            self.undo_stack.push(previous_draft);
            self.redo_stack.clear();
        }
        let (file_name, draft) = (self.file_name.clone(), self.draft.clone());
        storage.write(move |store| {
            store.update(&file_name, |_| draft);
            store.retain_latest(DRAFT_DIRECTORY, 10);
        });
        Action::RunTask(self.validate_draft())
    }

    /// Extends `drag_cells` to `cell`, including intermediate cells for which no pointer event
    /// fired.
    fn extend_drag(&mut self, cell: Cell) {
        let start_cell = self.selected_cell;
        let build_index_range = |a: usize, b: usize| a.min(b)..=a.max(b);
        let row_cells = build_index_range(start_cell.column(), cell.column())
            .map(|column| Cell::new(start_cell.row(), column));
        self.drag_cells |= row_cells
            .chain(
                build_index_range(start_cell.row(), cell.row())
                    .map(|row| Cell::new(row, cell.column())),
            )
            .collect();
        self.selected_cell = cell;
    }

    /// Creates a cage from `drag_cells`. A single tap only selects, unless the draft is filled.
    fn finish_drag(&mut self) {
        let drag_cells = std::mem::take(&mut self.drag_cells);
        if drag_cells.len() > 1
            || self.draft.is_filled() && drag_cells.intersects(self.draft.uncovered_cells())
        {
            self.draft.add_cage(drag_cells);
        }
    }

    fn handle_key(&mut self, key: &KeyInput) -> Option<Message> {
        if let Some(cell) = key.find_neighbor_cell(self.selected_cell, self.draft.size()) {
            if key.has_shift_modifier {
                return Some(Message::BoardGesture(Gesture::Drag(cell)));
            }
            if !self.drag_cells.is_empty() {
                return Some(Message::BoardGesture(Gesture::Release));
            }
            self.selected_cell = cell;
            self.is_typing = false;
            return None;
        }
        // An operator can be on a digit's physical key: `*` is on the key for `8`.
        let operator = key.character.filter(|&typed| Op::from_symbol(typed).is_some());
        match key.named_key {
            _ if key.is_undo() => Some(Message::Undo),
            _ if key.is_redo() => Some(Message::Redo),
            Some(Named::Backspace) => Some(Message::EraseCharacter),
            Some(Named::Delete) => Some(Message::RemoveCage),
            Some(Named::Enter) if self.drag_cells.len() > 1 => {
                Some(Message::BoardGesture(Gesture::Release))
            }
            Some(Named::Enter) => {
                self.selected_cell =
                    self.draft.uncovered_cells().first().unwrap_or(self.selected_cell);
                self.is_typing = false;
                self.draft.uncovered_cells().is_empty().then_some(Message::StartGame)
            }
            _ => operator
                .or(key.digit.map(|digit| char::from(b'0' + digit)))
                .map(Message::TypeCharacter),
        }
    }

    fn build_render_state(&self, locale: &Locale) -> BoardRenderState {
        let mut render_state = BoardRenderState::default();
        let localize_operators = |clue_text: &str| {
            clue_text
                .chars()
                .map(|item| {
                    Op::from_symbol(item).and_then(|op| locale.get_op_symbol(op)).unwrap_or(item)
                })
                .collect()
        };
        let clues = self.draft.cages().iter().filter_map(|cage| {
            Some((
                cage.cells.first()?,
                locale.conventions().numerals.convert_digits(localize_operators(&cage.clue_text)),
            ))
        });
        render_state.clue_overrides = clues
            .chain(self.draft.uncovered_cells().first().map(|cell| (cell, String::new())))
            .collect();
        render_state.set_background(self.draft.uncovered_cells(), GREY.background);
        for cell in self.preview_puzzle.cells() {
            render_state.cells[cell].digit = self
                .draft
                .value(cell)
                .and_then(|value| self.preview_puzzle.digits().find_digit(value))
                .map(|digit| (digit, MUTED_FOREGROUND));
        }
        render_state.set_background(
            self.drag_cells
                | self.draft.cage_at(self.selected_cell).map_or(CellSet::EMPTY, |cage| cage.cells),
            BLUE.background,
        );
        if let Some(Err(diagnosis)) = &self.validation_result {
            for cage in
                diagnosis.conflicting_cages.iter().map(|label| self.preview_puzzle.cage(label))
            {
                render_state.set_background(cage.cells, RED.background);
                render_state.cells[cage.first_cell()].has_wrong_clue = true;
            }
            if let SolveError::MultipleSolutions(solutions) = &diagnosis.cause {
                render_state
                    .set_background(search::find_differing_cells(solutions), ORANGE.background);
                for cell in self.preview_puzzle.cells() {
                    let digits = DigitSet::from_item(solutions[0][cell]).with(solutions[1][cell]);
                    render_state.cells[cell].digit =
                        digits.single_item().map(|digit| (digit, MUTED_FOREGROUND));
                    render_state.cells[cell].notes = digits;
                }
            }
        }
        render_state.cells[self.selected_cell].emphasis = Some(Emphasis::Frame(BLUE.foreground));
        render_state
    }

    /// `header` is displayed above the editor's panel.
    pub fn view<'a, M: 'a>(
        &'a self,
        ui: &ViewContext<'a>,
        header: Element<'a, M>,
        map_message: fn(Message) -> M,
    ) -> Element<'a, M> {
        let (locale, size, is_filled) = (ui.locale, self.draft.size(), self.draft.is_filled());
        let board = canvas::view_board_with_gestures(
            ui,
            &self.preview_puzzle,
            || self.build_render_state(locale),
            |gesture| Some(Message::BoardGesture(gesture)),
        );
        let build_create_message = |new_size, is_new_filled| {
            if (new_size, is_new_filled) == (size, is_filled) {
                Message::Ignored
            } else {
                Message::CreateDraft { size: new_size, is_filled: is_new_filled }
            }
        };
        let sizes = (MIN_SIZE..=MAX_SIZE).map(|item| {
            ui.toggle_button(
                locale.format_number(item as i64),
                item == size,
                build_create_message(item, is_filled),
            )
        });
        let setup_controls = [
            ui.text(locale.format_label(if is_filled {
                Label::EditHelpFriend
            } else {
                Label::EditHelp
            }))
            .size(15)
            .into(),
            ui.labeled_control(Label::OptionsSize, ui.button_row(sizes)),
            ui.radio_group(
                &[(Label::EditCopy, false), (Label::EditFriend, true)],
                is_filled,
                |is_filled| build_create_message(size, is_filled),
            ),
        ];
        let key = |label: String, key| {
            ui.content_button(
                ui.bold_text(label).size(22),
                MIN_TOUCH_SIZE,
                Message::TypeCharacter(key),
            )
            .into()
        };
        let digits =
            ('0'..='9').zip(0..).map(|(item, value)| key(locale.format_number(value), item));
        let operator_keys = Op::ARITHMETIC
            .into_iter()
            .chain((!is_filled).then_some(Op::Hidden))
            .map(|op| key(String::from_iter(locale.get_op_symbol(op)), op.to_ascii()));
        let edit_buttons = ui.button_row([
            ui.labeled_button(Label::PlayErase, Message::EraseCharacter).into(),
            ui.labeled_button(Label::EditRemove, Message::RemoveCage).into(),
            ui.labeled_button(
                Label::PlayUndo,
                (!self.undo_stack.is_empty()).then_some(Message::Undo),
            )
            .into(),
            ui.labeled_button(Label::EditClear, Message::CreateDraft { size, is_filled }).into(),
        ]);
        let keypad = (!is_filled)
            .then(|| ui.grid(5, digits))
            .into_iter()
            .chain([ui.button_row(operator_keys)]);
        let (mut body, mut footer) =
            (vec![header], Vec::from_iter(keypad.map(|item| item.map(map_message))));
        body.extend(
            self.view_status(ui)
                .into_iter()
                .chain(setup_controls)
                .map(|item| item.map(map_message)),
        );
        // If `draft` has a cage, the keypad is moved to the top, so that clue input requires no
        // scrolling.
        if ui.is_compact() && !self.draft.cages().is_empty() {
            body.splice(..0, footer.drain(..));
        }
        footer.push(edit_buttons.map(map_message));
        ui.split_layout(board.map(map_message), body, footer)
    }

    fn view_status<'a>(&self, ui: &ViewContext) -> Vec<Element<'a, Message>> {
        let locale = ui.locale;
        match (self.draft.to_puzzle(), &self.validation_result) {
            (Err(DraftError::UncoveredCells(uncaged_cells)), _) => {
                vec![ui.notice(GREY, tr!(locale, EditSquaresLeft, count = uncaged_cells.len()))]
            }
            (Err(DraftError::IncompleteClue(first_cell)), _) => {
                vec![ui.notice(ORANGE, tr!(locale, EditNeedsClue, head = first_cell.name()))]
            }
            (Err(DraftError::InvalidPuzzle(error)), _) => {
                vec![ui.notice(RED, error.localize(locale))]
            }
            (_, None) => vec![ui.notice(GREY, tr!(locale, OpenChecking))],
            (_, Some(Ok(unique_puzzle))) => vec![
                ui.notice(
                    GREEN,
                    tr!(
                        locale,
                        EditOne,
                        level = format_level_name(locale, unique_puzzle.rating().level)
                    ),
                ),
                ui.labeled_button(Label::MakePlay, Message::StartGame).into_primary(),
            ],
            (Ok(puzzle), Some(Err(diagnosis))) => {
                let corrections = diagnosis.corrections.iter().take(3).map(|correction| {
                    ui.wide_button(
                        correction.localize(locale),
                        Message::ApplyCorrection(*correction),
                    )
                    .into()
                });
                let corrections = (!diagnosis.corrections.is_empty())
                    .then(|| ui.labeled_control(Label::RepairHeading, ui.grid(1, corrections)));
                let ambiguity_note = matches!(diagnosis.cause, SolveError::MultipleSolutions(_))
                    .then(|| ui.secondary_text(tr!(locale, SeveralShown)).into());
                corrections
                    .into_iter()
                    .chain([ui.notice(RED, diagnosis.format_reason(&puzzle, locale))])
                    .chain(ambiguity_note)
                    .collect()
            }
        }
    }
}

fn create_file_name() -> String {
    format!("{DRAFT_DIRECTORY}/{}.json", Id::generate())
}
