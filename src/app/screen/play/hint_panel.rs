//! The text, highlights and buttons of a hint session.

use iced::widget::container;
use iced::{Element, Fill};

use super::message::Message;
use crate::app::component::answer_input::AnswerInput;
use crate::app::component::{ViewContext, answer_input, step_view};
use crate::app::platform;
use crate::app::preferences::Preferences;
use crate::explanation::{AnnotatedText, HintText, StepPage};
use crate::game::{Game, HintSession, HintStage};
use crate::locale::{Label, Locale, format_technique_name};
use crate::puzzle::Cell;
use crate::scene::palette::ORANGE;
use crate::scene::{BoardRenderState, Emphasis};
use crate::solver::Hint;
use crate::tr;

pub struct HintPanel {
    pub session: HintSession,
    hint_text: HintText,
    second_language_text: Option<HintText>,
    /// The pages of the answer stage.
    answer_step_pages: Vec<StepPage>,
    answer_input: Option<AnswerInput>,
}

impl HintPanel {
    pub fn new(
        hint: Hint,
        previous_panel: Option<&Self>,
        game: &Game,
        preferences: &Preferences,
    ) -> Self {
        let format_hint = |locale| HintText::new(&hint, game.unique_puzzle(), game.marks(), locale);
        let text = format_hint(&preferences.locale);
        let second_language_text = preferences.second_locale.as_ref().map(format_hint);
        let pages = StepPage::paginate_steps(text.answer_steps.clone());
        let answer_pages = pages.iter().map(StepPage::to_answer_page).collect();
        let previous_panel = previous_panel.map(|panel| &panel.session);
        let digits = *game.puzzle().digits();
        Self {
            session: HintSession::new(hint, *game.marks(), answer_pages, previous_panel),
            answer_input: text.expected_answer.map(|expected| AnswerInput::new(expected, digits)),
            hint_text: text,
            second_language_text,
            answer_step_pages: pages,
        }
    }

    pub fn translate(&mut self, game: &Game, preferences: &Preferences) {
        let session = &self.session;
        let format_hint =
            |locale| HintText::new(session.hint(), game.unique_puzzle(), session.marks(), locale);
        self.second_language_text = preferences.second_locale.as_ref().map(format_hint);
        self.hint_text = format_hint(&preferences.locale);
        self.answer_step_pages = StepPage::paginate_steps(self.hint_text.answer_steps.clone());
        self.session.set_answer_pages(
            self.answer_step_pages.iter().map(StepPage::to_answer_page).collect(),
        );
        if let Some(input) = &mut self.answer_input {
            input.feedback = None;
        }
    }

    fn get_current_page(&self) -> Option<&StepPage> {
        self.answer_step_pages.get(self.session.get_answer_page_index()?)
    }

    /// Returns `answer_input` in `HintStage::Question`, and `None` in any other stage.
    pub fn get_active_answer_input(&self) -> Option<&AnswerInput> {
        if self.session.get_stage() == HintStage::Question {
            self.answer_input.as_ref()
        } else {
            None
        }
    }

    pub fn is_answered(&self) -> bool {
        self.answer_input.as_ref().is_some_and(AnswerInput::is_answered)
    }

    /// Whether key and tap events are routed to `answer_input` instead of the board.
    pub fn is_awaiting_answer(&self) -> bool {
        self.get_active_answer_input().is_some_and(|input| !input.is_answered())
    }

    pub fn update_answer(&mut self, message: answer_input::Message, locale: &Locale) {
        if let Some(input) = &mut self.answer_input {
            input.update(message, locale);
        }
    }

    /// Adds the hint's highlights to `render_state`. Only `HintStage::Answer` adds the solver's
    /// notes, and no stage displays the digit of a goal cell.
    pub fn apply_highlights(
        &self,
        render_state: &mut BoardRenderState,
        game: &Game,
        locale: &Locale,
    ) {
        let Some(page) = self.get_current_page() else {
            let stage_text = get_stage_text(&self.hint_text, self.session.get_stage())
                .unwrap_or(&self.hint_text.technique_idea);
            render_state.apply_highlights(game.puzzle(), stage_text.iter_highlights());
            return;
        };
        let mut page_render_state = BoardRenderState::from_page(game.puzzle(), page, locale);
        for cell in game.puzzle().cells() {
            let page_cell = &mut page_render_state.cells[cell];
            let student_cell = render_state.cells[cell];
            let is_goal = self.session.hint().collect_goal_cells().contains(cell)
                && !page.assumed_cells.contains(cell);
            if is_goal || student_cell.digit.is_some() && !game.find_wrong_cells().contains(cell) {
                page_cell.digit = student_cell.digit;
                page_cell.has_wrong_digit = student_cell.has_wrong_digit;
            }
            if page_cell.notes.is_empty() {
                page_cell.notes = student_cell.notes;
            }
        }
        // The colour of a step's target must not mark a wrong digit.
        if let Some(mistake) = self.session.hint().mistake {
            page_render_state.cells[mistake.cell].background = Some(ORANGE.background);
            page_render_state.cells[mistake.cell].emphasis =
                Some(Emphasis::Frame(ORANGE.foreground));
        }
        *render_state = page_render_state;
    }

    pub fn view<'a>(&'a self, game: &Game, ui: &ViewContext) -> Element<'a, Message> {
        let mut items = vec![ui.secondary_text(self.format_heading(ui.locale)).into()];
        if ui.settings.is_terse {
            let equation = match self.session.get_stage() {
                HintStage::Location => None,
                HintStage::Idea | HintStage::Question => Some(self.hint_text.equation.clone()),
                HintStage::Answer => Some(match self.get_current_page() {
                    Some(page) => {
                        page.formatted_step.format_equations(game.unique_puzzle(), ui.locale)
                    }
                    None => self.hint_text.equation.clone(),
                }),
            };
            items.extend(equation.map(|text| ui.bold_text(text).size(30).into()));
        } else {
            items.extend(self.view_sentences(game, ui));
            items.extend(self.view_second_language(ui));
        }
        ui.card(items).into()
    }

    fn format_heading(&self, locale: &Locale) -> String {
        let number = self.session.get_stage() as usize + 1;
        let stage = tr!(locale, HintStage, number = number, count = HintStage::ALL.len());
        let technique = match self.get_current_page() {
            Some(page) => Some(page.formatted_step.step.technique),
            None if self.session.is_first_page() || self.session.hint().mistake.is_some() => None,
            None => self.hint_text.technique,
        };
        locale.join_labels(
            [stage]
                .into_iter()
                .chain(technique.map(|technique| format_technique_name(locale, technique))),
        )
    }

    fn view_sentences<'a>(&'a self, game: &Game, ui: &ViewContext) -> Vec<Element<'a, Message>> {
        let (text, stage) = (&self.hint_text, self.session.get_stage());
        let mut items = Vec::new();
        if let Some(stage_text) = get_stage_text(text, stage) {
            items.push(step_view::view_annotated_text(
                ui,
                ui.locale,
                stage_text,
                0..stage_text.text.len(),
                20.0,
            ));
            if stage == HintStage::Question && text.has_calculation {
                items.push(ui.bold_text(&text.equation).size(24).into());
            }
            return items;
        }
        if self.session.get_answer_page_index() == Some(0) && !text.introduction.is_empty() {
            items.push(ui.text(&text.introduction).size(19).into());
        }
        if let Some(page) = self.get_current_page() {
            items.push(step_view::view_page(ui, game.puzzle(), page, 0.85));
        }
        if self.session.is_last_page() && !text.conclusion.is_empty() {
            items.push(ui.notice(ORANGE, text.conclusion.clone()));
        }
        items
    }

    /// Renders `second_language_text`. Pagination can differ between locales, so the full text of a
    /// step is displayed on its last page.
    fn view_second_language<'a>(&self, ui: &ViewContext) -> Option<Element<'a, Message>> {
        let locale = ui.second_locale?;
        let text = self.second_language_text.as_ref()?;
        let mut sentences: Vec<&str> = Vec::new();
        if let Some(stage_text) = get_stage_text(text, self.session.get_stage()) {
            sentences.push(&stage_text.text);
        }
        if self.session.get_answer_page_index() == Some(0) {
            sentences.push(&text.introduction);
        }
        if let Some(page) = self.get_current_page()
            && page.is_conclusion
            && page.assumed_cells.is_empty()
            && let Some(step) = text.answer_steps.get(page.step_index)
        {
            sentences.extend(step.collect_texts());
        }
        if self.session.is_last_page() {
            sentences.push(&text.conclusion);
        }
        let paragraph =
            ui.secondary_text(sentences.join(locale.sentence_separator()).trim().to_owned());
        let paragraph =
            container(paragraph.size(17).font(ViewContext::get_locale_font(locale, false)));
        let aligned = if locale.is_right_to_left() {
            paragraph.align_right(Fill)
        } else {
            paragraph.align_left(Fill)
        };
        Some(aligned.into())
    }

    pub fn view_buttons<'a>(&self, selected_cell: Cell, ui: &ViewContext) -> Element<'a, Message> {
        let session = &self.session;
        let mut rows = Vec::new();
        if platform::can_speak(&ui.locale.tag()) {
            let stage_text = get_stage_text(&self.hint_text, session.get_stage())
                .map(|stage_text| stage_text.text.as_str());
            let text = stage_text
                .or(self.get_current_page().map(StepPage::text))
                .unwrap_or(&self.hint_text.conclusion);
            rows.push(ui.labeled_button(Label::HintSpeak, Message::SpeakText(text.into())).into());
        }
        if let Some(mistake) = session.hint().mistake {
            let suspect_cells = mistake.collect_suspect_cells();
            let erased_cell = suspect_cells
                .single_item()
                .or(suspect_cells.contains(selected_cell).then_some(selected_cell));
            rows.push(ui.button_row([
                ui.labeled_button(Label::HintTakeBack, erased_cell.map(Message::EraseCell)).into(),
                ui.labeled_button(Label::PlayRewind, Message::UndoMistakes).into(),
            ]));
        }
        let next_label = match session.get_stage() {
            HintStage::Location | HintStage::Idea => Label::HintMore,
            HintStage::Question => Label::HintShow,
            HintStage::Answer => Label::ExplainNext,
        };
        let on_back = (!session.is_first_page()).then_some(Message::PreviousHintPage);
        let on_next = (!session.is_last_page()).then_some(Message::RequestHint(None));
        rows.push(ui.button_row([
            ui.labeled_button(Label::ExplainBack, on_back).into(),
            ui.labeled_button(Label::HintClose, Message::CloseHint).into(),
            ui.labeled_button(next_label, on_next).into_primary(),
        ]));
        ui.column(rows).spacing(6).into()
    }
}

/// Returns the part of `hint_text` for `stage`, or `None` for `HintStage::Answer`.
fn get_stage_text(hint_text: &HintText, stage: HintStage) -> Option<&AnnotatedText> {
    match stage {
        HintStage::Location => Some(&hint_text.location),
        HintStage::Idea => Some(&hint_text.technique_idea),
        HintStage::Question => Some(&hint_text.question),
        HintStage::Answer => None,
    }
}
