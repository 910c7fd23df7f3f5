//! The play screen's board and panel.

use iced::Element;
use iced::widget::text::Span;
use iced::widget::{container, rich_text, span};

use super::hint_panel::HintPanel;
use super::message::Message;
use super::state::{PlayScreen, StatusMessage};
use crate::app::compat::repaint::RepaintScope;
use crate::app::component::ViewContext;
use crate::app::navigation::ScreenId;
use crate::app::settings::{MistakeMarking, Settings};
use crate::app::{canvas, theme};
use crate::format::puzzle_code;
use crate::generate::GenerateRequest;
use crate::locale::{Label, Locale, Localize, format_grid_size, format_level_name};
use crate::puzzle::{Cage, CellSet, Number};
use crate::scene::palette::{BLUE, FOREGROUND, GREEN, MUTED_FOREGROUND, ORANGE, RED};
use crate::scene::{BoardRenderState, Emphasis};
use crate::solver::BudgetExceeded;
use crate::tr;

const SHORTCUT_GRID_SIZES: [usize; 3] = [4, 5, 6];

impl PlayScreen {
    pub fn view<'a>(&'a self, ui: &ViewContext<'a>) -> Element<'a, Message> {
        let (settings, locale) = (ui.settings, ui.locale);
        let board = canvas::view_board(ui, self.game.puzzle(), || {
            self.build_render_state(settings, locale)
        })
        .map(Message::TapCell);
        if let Some(panel) = &self.hint_panel {
            let mut footer = Vec::new();
            if let Some(input) = panel.get_active_answer_input() {
                footer.push(input.view(ui).map(Message::AnswerInput));
            }
            if !panel.is_awaiting_answer() {
                footer.extend([self.view_keypad(ui), self.view_edit_buttons(ui)]);
            }
            footer.push(panel.view_buttons(self.selected_cell, ui));
            return ui.split_layout(board, [panel.view(&self.game, ui)], footer);
        }
        let primary_items =
            [self.view_status(ui), self.view_scratch_list(ui)].into_iter().flatten();
        // The buttons precede the rules, which can be taller than the panel.
        let secondary_items = [
            Some(self.view_solving_tool_buttons(ui)),
            self.view_resume_button(ui),
            self.view_rules(ui),
            Some(self.view_puzzle_code(ui)),
        ];
        let secondary_items = secondary_items.into_iter().flatten();
        let footer = [
            self.view_keypad(ui),
            self.view_edit_buttons(ui),
            self.view_help_buttons(ui),
            self.view_new_puzzle_buttons(ui),
        ];
        if ui.is_compact() {
            let body =
                primary_items.chain(footer).chain([self.view_heading(ui)]).chain(secondary_items);
            return ui.split_layout(board, body, []);
        }
        ui.split_layout(
            board,
            [self.view_heading(ui)].into_iter().chain(primary_items).chain(secondary_items),
            footer,
        )
    }

    /// Returns `RepaintScope::Nothing` if no hint, status or scratch list is visible, because the
    /// panel's layout is then constant.
    pub fn compute_repaint_scope(&self, settings: &Settings) -> RepaintScope {
        let (wrong_cells, wrong_cages) = self.find_marked_mistakes(settings);
        let has_status = self.status_message.is_some()
            || self.game.is_full()
            || !wrong_cages.is_empty()
            || settings.mistake_marking == MistakeMarking::Rules && !wrong_cells.is_empty();
        if self.hint_panel.is_some() {
            RepaintScope::Panel
        } else if has_status || self.is_scratch_list_visible {
            RepaintScope::Body
        } else {
            RepaintScope::Nothing
        }
    }

    /// Returns the cells and cages to mark as mistakes under `settings.mistake_marking`.
    fn find_marked_mistakes(&self, settings: &Settings) -> (CellSet, Vec<&Cage>) {
        match settings.mistake_marking {
            MistakeMarking::Off => Default::default(),
            MistakeMarking::Rules => {
                (self.game.find_duplicate_cells(), self.game.find_unsatisfied_cages().collect())
            }
            MistakeMarking::Solution => (self.game.find_wrong_cells(), Vec::new()),
        }
    }

    fn build_render_state(&self, settings: &Settings, locale: &Locale) -> BoardRenderState {
        let (puzzle, marks) = (self.game.puzzle(), self.game.marks());
        let (wrong_cells, unsatisfied_cages) = self.find_marked_mistakes(settings);
        let is_solved = self.game.is_solved();
        let mut render_state = BoardRenderState::default();
        for cell in puzzle.cells() {
            let cell_state = &mut render_state.cells[cell];
            cell_state.digit = marks.entries[cell]
                .map(|digit| (digit, if is_solved { GREEN.foreground } else { BLUE.foreground }));
            cell_state.notes = marks.notes[cell];
            cell_state.has_wrong_digit = wrong_cells.contains(cell);
            if settings.marks_impossible_notes {
                cell_state.eliminated_digits = self.game.find_impossible_notes(cell);
            }
        }
        if is_solved {
            render_state.set_background(puzzle.cells(), GREEN.background);
            return render_state;
        }
        if let Some(panel) = &self.hint_panel {
            panel.apply_highlights(&mut render_state, &self.game, locale);
        } else {
            render_state.set_background(
                puzzle.cage(puzzle.cage_at(self.selected_cell)).cells,
                BLUE.background,
            );
            for cell in puzzle
                .cells()
                .iter()
                .filter(|&cell| marks.entries[cell] == marks.entries[self.selected_cell])
            {
                render_state.cells[cell].emphasis = Some(Emphasis::Ring(BLUE.foreground));
            }
            for cage in unsatisfied_cages {
                render_state.set_background(cage.cells, RED.background);
                render_state.cells[cage.first_cell()].has_wrong_clue = true;
            }
        }
        if !self.hint_panel.as_ref().is_some_and(HintPanel::is_awaiting_answer) {
            render_state.cells[self.selected_cell].emphasis =
                Some(Emphasis::Frame(BLUE.foreground));
        }
        render_state
    }

    fn view_heading<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        let (locale, seconds) = (ui.locale, self.game.elapsed_seconds() as Number);
        let clock = format!(
            "{}:{}{}",
            locale.format_number(seconds / 60),
            locale.format_number(seconds % 60 / 10),
            locale.format_number(seconds % 10)
        );
        let summary = [
            format_grid_size(locale, self.game.puzzle().size()),
            format_level_name(locale, self.game.unique_puzzle().rating().level),
        ];
        let summary =
            locale.join_labels(summary.into_iter().chain(ui.settings.shows_clock.then_some(clock)));
        let toggle = Message::ApplySettings(
            ui.settings.with_change(|settings| settings.shows_rules ^= true),
        );
        let rules = ui.button(
            locale.format_label(if ui.settings.shows_rules {
                Label::PlayHideRules
            } else {
                Label::PlayShowRules
            }),
            toggle,
        );
        ui.row([ui.column([ui.bold_text(summary).size(20).into()]).into(), rules.into()]).into()
    }

    fn build_generate_message(&self, grid_size: usize) -> Message {
        Message::Generate(Box::new(GenerateRequest {
            size: grid_size,
            level: self.game.unique_puzzle().rating().level,
            ..GenerateRequest::default()
        }))
    }

    fn view_status<'a>(&self, ui: &ViewContext) -> Option<Element<'a, Message>> {
        let locale = ui.locale;
        if self.game.is_solved() {
            let lines = [
                ui.bold_text(tr!(locale, PlaySolved)).size(34).into(),
                ui.text(tr!(locale, PlaySolvedDetail)).into(),
                ui.button(
                    tr!(locale, PlayAnother),
                    self.build_generate_message(self.game.puzzle().size()),
                )
                .into_primary(),
            ];
            return Some(
                container(ui.column(lines))
                    .padding(18)
                    .style(theme::style_colored_container(GREEN))
                    .into(),
            );
        }
        let (wrong_cells, unsatisfied_cages) = self.find_marked_mistakes(ui.settings);
        let violation = match (unsatisfied_cages.first(), ui.settings.mistake_marking) {
            (_, MistakeMarking::Rules) if !wrong_cells.is_empty() => Some(tr!(locale, PlayRepeat)),
            (Some(cage), _) => Some(tr!(
                locale,
                PlayMissed,
                clue = locale.format_clue(cage.clue),
                head = cage.first_cell().name()
            )),
            _ => None,
        };
        Some(match (self.status_message, violation) {
            (Some(StatusMessage::BudgetExceeded), _) => {
                ui.notice(RED, BudgetExceeded.localize(locale))
            }
            (Some(StatusMessage::Checked), _) if self.game.find_wrong_cells().is_empty() => {
                ui.notice(GREEN, tr!(locale, PlayAllWell))
            }
            (None, Some(violation)) => ui.notice(RED, violation),
            (None, None) if !self.game.is_full() => return None,
            _ => ui
                .column([
                    ui.notice(ORANGE, tr!(locale, PlayNotWell)),
                    ui.labeled_button(Label::PlayRewind, Message::UndoMistakes).into(),
                ])
                .spacing(6)
                .into(),
        })
    }

    fn view_scratch_list<'a>(&self, ui: &ViewContext) -> Option<Element<'a, Message>> {
        let (locale, puzzle) = (ui.locale, self.game.puzzle());
        if !self.is_scratch_list_visible {
            return None;
        }
        let cage = puzzle.cage(puzzle.cage_at(self.selected_cell));
        let Some(list) = self.game.build_scratch_list(self.selected_cell) else {
            return Some(ui.notice(ORANGE, tr!(locale, PlayScratchLong)));
        };
        let chips = list.into_iter().map(|(expression, is_eliminated)| {
            let label: Span<'a> = span(locale.format_expression(&expression))
                .strikethrough(is_eliminated)
                .color(ui.resolve_color(if is_eliminated { MUTED_FOREGROUND } else { FOREGROUND }));
            let font = if is_eliminated { ui.get_font() } else { ui.get_bold_font() };
            ui.content_button(
                rich_text([label]).font(font),
                theme::MIN_TOUCH_SIZE,
                Message::ToggleCombination(expression.terms),
            )
            .into()
        });
        let heading = tr!(
            locale,
            PlayScratchHeading,
            clue = locale.format_clue(cage.clue),
            head = cage.first_cell().name()
        );
        Some(
            ui.column([
                ui.secondary_text(heading).into(),
                ui.grid((6 - cage.cells.len().min(4)).min(4), chips),
            ])
            .spacing(4)
            .into(),
        )
    }

    fn view_rules<'a>(&self, ui: &ViewContext) -> Option<Element<'a, Message>> {
        let rules = crate::locale::format_rules(ui.locale, Some(self.game.puzzle().digits()))
            .into_iter()
            .chain(crate::locale::format_sign_rules(ui.locale))
            .map(|rule| ui.text(rule).size(16).into());
        let heading = ui.bold_text(tr!(ui.locale, PlayRules)).into();
        (ui.settings.shows_rules && !self.game.is_solved())
            .then(|| ui.card([heading].into_iter().chain(rules)).into())
    }

    fn view_solving_tool_buttons<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        let is_unsolved = self.game.marks().entries[self.selected_cell].is_none()
            || self.game.find_wrong_cells().contains(self.selected_cell)
            || self
                .game
                .find_unsatisfied_cages()
                .any(|cage| cage.cells.contains(self.selected_cell));
        ui.button_row([
            ui.labeled_button(Label::PlayFillNotes, Message::FillNotes).into(),
            ui.labeled_button(Label::PlayScratch, Message::ToggleScratchList)
                .into_selectable(self.is_scratch_list_visible),
            ui.wide_button(
                tr!(ui.locale, PlayHintHere, cell = self.selected_cell.name()),
                is_unsolved.then_some(Message::RequestHint(Some(self.selected_cell))),
            )
            .into(),
        ])
    }

    fn view_resume_button<'a>(&self, ui: &ViewContext) -> Option<Element<'a, Message>> {
        self.suspended_games
            .last()
            .map(|_| ui.labeled_button(Label::PlayBack, Message::ResumeGame).into())
    }

    fn view_puzzle_code<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        ui.secondary_text(tr!(
            ui.locale,
            PlayCode,
            code = puzzle_code::format_in_groups(&puzzle_code::encode_puzzle(self.game.puzzle()))
        ))
        .size(13)
        .into()
    }

    fn view_keypad<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        let digits = self.game.puzzle().digits();
        let keys = digits.all().iter().map(|digit| {
            let digit_text = ui.locale.format_bare_number(digits.value(digit));
            let label = if self.is_note_mode {
                ui.text(digit_text).size(18)
            } else {
                ui.bold_text(digit_text).size(26)
            };
            ui.content_button(label, 48.0, Message::InputDigit(digit)).into()
        });
        ui.grid(if digits.count() > 7 { digits.count().div_ceil(2) } else { digits.count() }, keys)
    }

    fn view_edit_buttons<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        ui.button_row([
            ui.labeled_button(Label::PlayNotes, Message::ToggleNotes)
                .into_selectable(self.is_note_mode),
            ui.labeled_button(Label::PlayErase, Message::EraseSelectedCell).into(),
            ui.labeled_button(Label::PlayUndo, self.game.can_undo().then_some(Message::Undo))
                .into(),
            ui.labeled_button(Label::PlayRedo, self.game.can_redo().then_some(Message::Redo))
                .into(),
        ])
    }

    fn view_help_buttons<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        let enable_unless_solved = |message| (!self.game.is_solved()).then_some(message);
        ui.button_row([
            ui.labeled_button(
                if self.hint_job.is_running() { Label::ExplainThinking } else { Label::PlayHint },
                enable_unless_solved(Message::RequestHint(None)),
            )
            .into_primary(),
            ui.labeled_button(Label::PlayCheck, enable_unless_solved(Message::CheckEntries)).into(),
            ui.labeled_button(Label::PlayExplain, Message::Navigate(ScreenId::Explain)).into(),
        ])
    }

    fn view_new_puzzle_buttons<'a>(&self, ui: &ViewContext) -> Element<'a, Message> {
        let sizes = SHORTCUT_GRID_SIZES.map(|size| {
            ui.wide_button(format_grid_size(ui.locale, size), self.build_generate_message(size))
                .into()
        });
        let more_options_button =
            ui.labeled_button(Label::PlayMore, Message::Navigate(ScreenId::Generate)).into();
        ui.labeled_control(
            if self.generate_job.is_running() { Label::MakeWorking } else { Label::PlayNew },
            ui.button_row(sizes.into_iter().chain([more_options_button])),
        )
    }
}
