//! The view of the import review, except the table: its pick lists, notices and buttons.

use iced::widget::{column, container};
use iced::{Element, Fill};
use itertools::Itertools;

use super::layout::{PADDING, is_narrow_window};
use super::review::{ImportReview, ReviewMessage};
use crate::app::compat::repaint::RepaintScope;
use crate::app::component::ViewContext;
use crate::app::theme::SPACING;
use crate::locale::Label;
use crate::locale::Localize;
use crate::roster::{Ambiguity, RosterError, RowStatus, format_numbered};
use crate::scene::palette::{GREY, ORANGE, RED};
use crate::tr;

const PICKER_WIDTH: f32 = 220.0;
/// The maximum number of column notices. More would displace the rows.
const MAX_NOTICE_COUNT: usize = 4;
const MAX_BUTTON_ROW_WIDTH: f32 = 440.0;

impl ImportReview {
    pub fn view<'a>(&'a self, ui: &ViewContext<'a>) -> Element<'a, ReviewMessage> {
        let notices =
            ui.column(self.view_blocking_error(ui).into_iter().chain(self.view_notices(ui)));
        let notices = notices.spacing(SPACING).into();
        // iced does not clip a `pick_list` label to its `scrollable`, so no pick list is inside
        // one.
        let (pinned_notices, scrolled_notices) =
            if ui.is_compact() { (None, Some(notices)) } else { (Some(notices), None) };
        let body = column![
            self.view_header(ui),
            ui.column(pinned_notices),
            self.view_table(ui, scrolled_notices)
        ];
        let body = body.spacing(SPACING);
        let screen = column![body, self.view_footer(ui)].spacing(SPACING).padding(PADDING);
        ui.render_state.repaint_trigger.wrap_in_layer(RepaintScope::Body, screen)
    }

    fn view_notices<'a>(&self, ui: &ViewContext) -> Option<Element<'a, ReviewMessage>> {
        let notices = self.roster_import.list_column_warnings();
        let notices =
            notices.iter().take(MAX_NOTICE_COUNT).map(|notice| notice.localize(ui.locale));
        // The summary is omitted if every used column is visible, or if `is_narrow_window`.
        let used_columns = if self.has_hidden_used_column(ui) && !is_narrow_window(ui) {
            self.roster_import.format_used_columns(ui.locale)
        } else {
            None
        };
        let text = used_columns.into_iter().chain(notices).join(ui.locale.sentence_separator());
        (!text.is_empty()).then(|| ui.notice(GREY, text))
    }

    fn view_header<'a>(&'a self, ui: &ViewContext<'a>) -> Element<'a, ReviewMessage> {
        let locale = ui.locale;
        let import = &self.roster_import;
        let mut pickers = Vec::new();
        if import.sheets().len() > 1 {
            let sheets = import.sheets().iter().enumerate().map(|(index, sheet)| {
                let label = if sheet.is_hidden {
                    tr!(locale, ImportHiddenSheet, sheet = &sheet.name)
                } else {
                    sheet.name.clone()
                };
                (label, index == import.sheet_index(), ReviewMessage::SelectSheet(index))
            });
            pickers.push(
                ui.labeled_control(Label::ImportSheet, ui.pick_list(String::new(), Fill, sheets)),
            );
        }
        let rows = import.list_possible_heading_rows().iter().enumerate().map(|(index, row)| {
            let first_text = row.iter_filled_cells().next().map_or("", |(_, text)| text);
            (format_numbered(locale, row.number, first_text), Some(index))
        });
        let rows = [(tr!(locale, ImportNoHeadings), None)].into_iter().chain(rows);
        let rows = rows.map(|(label, index)| {
            (label, index == import.heading_row_index(), ReviewMessage::SetHeadingRow(index))
        });
        pickers.push(
            ui.labeled_control(Label::ImportHeadingRow, ui.pick_list(String::new(), Fill, rows)),
        );

        let student_count_text = ui.secondary_text(import.format_student_count(locale)).into();
        if is_narrow_window(ui) {
            return ui.column([student_count_text, ui.row(pickers).into()]).spacing(2).into();
        }
        let title =
            ui.column([ui.heading(tr!(locale, ImportTitle)), student_count_text]).spacing(2);
        let width = PICKER_WIDTH * pickers.len() as f32;
        ui.row([title.into(), ui.row(pickers).width(width).into()]).into()
    }

    /// Renders the error in `roster_result`, with the buttons that resolve it.
    fn view_blocking_error<'a>(
        &'a self,
        ui: &ViewContext<'a>,
    ) -> Option<Element<'a, ReviewMessage>> {
        let error = self.roster_result.as_ref().err()?;
        let import = &self.roster_import;
        let entry_index = error.get_row_number().and_then(|number| {
            import.entries().iter().position(|entry| import.get_row(entry).number == number)
        });
        let mut buttons = Vec::new();
        match error {
            RosterError::Ambiguous(Ambiguity::AmbiguousRow { .. }) => {
                let mut entries = import.entries().iter();
                let index =
                    entries.position(|entry| matches!(entry.status, RowStatus::Ambiguous(_)))?;
                for (label, is_included) in
                    [(Label::ImportUseRow, true), (Label::ImportSkipRow, false)]
                {
                    let message = ReviewMessage::SetIncluded { entry_index: index, is_included };
                    buttons.push(ui.labeled_button(label, message).into());
                }
                if entries.any(|entry| matches!(entry.status, RowStatus::Ambiguous(_))) {
                    for (label, is_included) in
                        [(Label::ImportUseAll, true), (Label::ImportSkipAll, false)]
                    {
                        let message = ReviewMessage::ResolveAmbiguousRows { is_included };
                        buttons.push(ui.labeled_button(label, message).into());
                    }
                }
            }
            RosterError::Ambiguous(_) if import.can_confirm_inference() => {
                buttons.push(
                    ui.labeled_button(Label::ImportConfirm, ReviewMessage::ConfirmInference).into(),
                );
            }
            RosterError::InvalidName { .. } | RosterError::InvalidValue { .. } => {
                buttons.push(
                    ui.labeled_button(
                        Label::ImportEditRow,
                        entry_index.map(ReviewMessage::ScrollToEntry),
                    )
                    .into(),
                );
            }
            _ => {}
        }
        let colors = if matches!(error, RosterError::Ambiguous(_)) { ORANGE } else { RED };
        let text = match error {
            // The default message suggests adding headings, which the role pickers make unnecessary.
            RosterError::Ambiguous(Ambiguity::NoNameColumn) => tr!(ui.locale, ImportChooseName),
            _ => error.localize(ui.locale),
        };
        let mut items = vec![ui.notice(colors, text)];
        if !buttons.is_empty() {
            let column_count =
                if is_narrow_window(ui) { buttons.len().min(2) } else { buttons.len() };
            let width = MAX_BUTTON_ROW_WIDTH / 2.0 * column_count as f32;
            items.push(container(ui.grid(column_count, buttons)).max_width(width).into());
        }
        Some(ui.column(items).spacing(SPACING).into())
    }

    fn view_footer<'a>(&'a self, ui: &ViewContext<'a>) -> Element<'a, ReviewMessage> {
        let actions = ui.button_row([
            ui.labeled_button(Label::Cancel, ReviewMessage::Cancel).into(),
            ui.labeled_button(
                Label::ClassUse,
                self.roster_result.is_ok().then_some(ReviewMessage::Accept),
            )
            .into_primary(),
        ]);
        let pager = self.view_pager(ui);
        if is_narrow_window(ui) {
            return ui.column(pager.into_iter().chain([actions])).spacing(SPACING).into();
        }
        ui.row([
            ui.column(pager).into(),
            container(actions).width(MAX_BUTTON_ROW_WIDTH * 0.8).into(),
        ])
        .into()
    }

    fn view_pager<'a>(&self, ui: &ViewContext<'a>) -> Option<Element<'a, ReviewMessage>> {
        let page_count = self.count_pages();
        if page_count == 1 {
            return None;
        }
        let locale = ui.locale;
        let pages = (0..page_count).map(|index| {
            let number = locale.format_number(index as i64 + 1);
            let count = locale.format_number(page_count as i64);
            let label = tr!(locale, SheetPage, number = number, count = count);
            (label, index == self.page_index, ReviewMessage::ShowPage(index))
        });
        let previous = self.page_index.checked_sub(1).map(ReviewMessage::ShowPage);
        let next_index = self.page_index + 1;
        let next = (next_index < page_count).then_some(ReviewMessage::ShowPage(next_index));
        let controls = ui.row([
            ui.button(tr!(locale, ExplainBack), previous).into(),
            ui.pick_list(String::new(), Fill, pages),
            ui.button(tr!(locale, ExplainNext), next).into(),
        ]);
        Some(container(controls).max_width(MAX_BUTTON_ROW_WIDTH).into())
    }
}
