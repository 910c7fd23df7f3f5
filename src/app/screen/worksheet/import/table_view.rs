//! The imported table: a role picker above each column, and each row's student beside its cells.

use iced::widget::text::Wrapping;
use iced::widget::{button, container, scrollable, space};
use iced::{Alignment, Element, Fill, Length};

use super::layout::{PADDING, ROW_SPACING, ROWS_SCROLLABLE_ID, is_narrow_window};
use super::review::{ImportReview, ReviewMessage};
use crate::app::compat::check_mark::view_check_mark;
use crate::app::compat::focus::make_focusable;
use crate::app::component::ViewContext;
use crate::app::theme;
use crate::app::theme::{MIN_TOUCH_SIZE, SPACING};
use crate::locale::Label;
use crate::locale::Labeled;
use crate::locale::{LANGUAGES, Locale, Localize, format_grid_size, format_level_name};
use crate::roster::{Entry, Role, RowStatus, Student, format_numbered};
use crate::scene::Color;
use crate::scene::palette::{
    BLUE, BORDER, ColorPair, FOREGROUND, GREY, MUTED_FOREGROUND, ORANGE, RED, SURFACE,
};
use crate::tr;

const TOGGLE_WIDTH: f32 = 68.0;
const STUDENT_WIDTH: f32 = 250.0;
const MIN_COLUMN_WIDTH: f32 = 150.0;
const MAX_COLUMN_WIDTH: f32 = 260.0;
/// The scroll bar and its gap, and the margins of the repaint layer.
const SCROLLBAR_WIDTH: f32 = 24.0;
const ROW_PADDING: f32 = 6.0;

/// The indexes and widths of the visible columns. The other columns are paginated.
struct ColumnLayout<'a> {
    column_indexes: &'a [usize],
    first_column_position: usize,
    student_width: f32,
    column_width: f32,
}

impl ImportReview {
    fn lay_out_columns(&self, ui: &ViewContext) -> ColumnLayout<'_> {
        let margins = 2.0 * (PADDING + ROW_PADDING) + SCROLLBAR_WIDTH + TOGGLE_WIDTH + SPACING;
        let width = (ui.window_size.width - margins).max(0.0);
        let student_width = STUDENT_WIDTH.min(width / 2.0);
        let data_width = width - student_width;
        let visible_column_count =
            ((data_width / MIN_COLUMN_WIDTH) as usize).max(1).min(self.column_indexes.len());
        let first_column_position =
            self.first_column_position.min(self.column_indexes.len() - visible_column_count);
        ColumnLayout {
            column_indexes: &self.column_indexes
                [first_column_position..first_column_position + visible_column_count],
            first_column_position,
            student_width,
            column_width: (data_width / visible_column_count.max(1) as f32 - SPACING)
                .clamp(0.0, MAX_COLUMN_WIDTH),
        }
    }

    pub fn has_hidden_used_column(&self, ui: &ViewContext) -> bool {
        let visible = self.lay_out_columns(ui).column_indexes;
        let is_used = |column: &&usize| self.roster_import.roles()[**column] != Role::Unused;
        self.column_indexes.iter().filter(is_used).any(|column| !visible.contains(column))
    }

    /// Renders the table. `notices`, which a compact window passes, are placed in the rows'
    /// scrollable.
    pub fn view_table<'a>(
        &'a self,
        ui: &ViewContext<'a>,
        notices: Option<Element<'a, ReviewMessage>>,
    ) -> Element<'a, ReviewMessage> {
        let layout = self.lay_out_columns(ui);
        let mut rows = Vec::new();
        for (entry_index, entry) in self.iter_page_entries() {
            rows.push(self.view_entry(ui, &layout, entry_index, entry));
            if self.edited_entry_index == Some(entry_index) {
                rows.push(self.view_entry_editor(ui, entry_index, entry));
            }
        }
        let rows = ui.column(rows).spacing(ROW_SPACING).into();
        let content = ui.column(notices.into_iter().chain([rows])).spacing(SPACING);
        let rows = scrollable(content)
            .id(ROWS_SCROLLABLE_ID)
            .style(theme::style_scrollable)
            .spacing(SPACING)
            .height(Fill);
        ui.column([self.view_role_pickers(ui, &layout), rows.into()]).spacing(SPACING).into()
    }

    fn view_role_pickers<'a>(
        &'a self,
        ui: &ViewContext<'a>,
        layout: &ColumnLayout,
    ) -> Element<'a, ReviewMessage> {
        let locale = ui.locale;
        let pager = self.view_column_pager(ui, layout);
        let pickers = layout.column_indexes.iter().map(|&column_index| {
            let current = self.roster_import.roles()[column_index];
            let roles = Role::SELECTABLE.into_iter().map(|role| {
                (
                    role.format_label(locale),
                    role == current,
                    ReviewMessage::SetRole { column_index, role },
                )
            });
            let label = format_numbered(
                locale,
                column_index + 1,
                self.roster_import.get_heading(column_index),
            );
            // In a narrow window the single pick list uses `Fill`, so that no role label is
            // truncated.
            let width =
                if is_narrow_window(ui) { Fill } else { Length::Fixed(layout.column_width) };
            let label = view_clipped_line(ui, label, 15.0, MUTED_FOREGROUND, width);
            ui.column([label, ui.pick_list(String::new(), Fill, roles)])
                .spacing(3)
                .width(width)
                .into()
        });
        let corner_width = if !is_narrow_window(ui) {
            Length::Fixed(ROW_PADDING + TOGGLE_WIDTH + SPACING + layout.student_width)
        } else if pager.is_some() {
            Fill
        } else {
            Length::Shrink
        };
        let corner = ui.column(pager).width(corner_width).into();
        ui.row([corner].into_iter().chain(pickers)).align_y(Alignment::End).into()
    }

    fn view_column_pager<'a>(
        &self,
        ui: &ViewContext<'a>,
        layout: &ColumnLayout,
    ) -> Option<Element<'a, ReviewMessage>> {
        let visible_column_count = layout.column_indexes.len();
        if visible_column_count == self.column_indexes.len() {
            return None;
        }
        let first_position = layout.first_column_position;
        let build_show_message =
            |first_column_position| ReviewMessage::ShowColumns { first_column_position };
        let previous = (first_position > 0)
            .then(|| build_show_message(first_position.saturating_sub(visible_column_count)));
        let next = (first_position + visible_column_count < self.column_indexes.len())
            .then(|| build_show_message(first_position + visible_column_count));
        Some(ui.button_row([
            ui.labeled_button(Label::ImportPreviousColumns, previous).into(),
            ui.labeled_button(Label::ImportNextColumns, next).into(),
        ]))
    }

    fn view_entry<'a>(
        &'a self,
        ui: &ViewContext<'a>,
        layout: &ColumnLayout,
        entry_index: usize,
        entry: &'a Entry,
    ) -> Element<'a, ReviewMessage> {
        let locale = ui.locale;
        let is_included = entry.status == RowStatus::Included;
        let default_colors = ColorPair { foreground: FOREGROUND, background: SURFACE };
        let (colors, name, detail) = match entry.status {
            RowStatus::Skipped(reason) => (
                ColorPair { foreground: MUTED_FOREGROUND, ..GREY },
                self.roster_import.format_entry_text(entry),
                reason.localize(locale),
            ),
            RowStatus::Ambiguous(_) => {
                (ORANGE, entry.student_name.clone(), tr!(locale, ImportDoubtful))
            }
            RowStatus::Included => match self.roster_import.build_student(entry) {
                Ok((student, None)) => (
                    default_colors,
                    entry.student_name.clone(),
                    format_student_overrides(locale, &student),
                ),
                Ok((_, Some(_))) => {
                    (default_colors, entry.student_name.clone(), tr!(locale, ImportClassLanguage))
                }
                Err(_) => (RED, entry.student_name.clone(), tr!(locale, ImportInvalid)),
            },
        };
        let detail_color =
            if colors.foreground == FOREGROUND { MUTED_FOREGROUND } else { colors.foreground };
        let lines = [(name, 16.0, colors.foreground), (detail, 13.0, detail_color)].into_iter();
        let lines = lines.filter(|(text, ..)| !text.is_empty());
        let lines = lines.map(|(text, size, color)| view_clipped_line(ui, text, size, color, Fill));
        let is_edited = self.edited_entry_index == Some(entry_index);
        let edit = ReviewMessage::EditEntry((!is_edited).then_some(entry_index));
        let student = button(container(ui.column(lines).spacing(0)).center_y(MIN_TOUCH_SIZE))
            .padding([0, 6])
            .width(layout.student_width)
            .style(move |theme, status| match status {
                _ if is_edited => theme::style_selected_button(theme, status),
                button::Status::Hovered | button::Status::Pressed => {
                    theme::style_secondary_button(theme, status)
                }
                _ => button::Style::default(),
            })
            .on_press(edit.clone());

        let row_number = self.roster_import.get_row(entry).number;
        let toggle = ReviewMessage::SetIncluded { entry_index, is_included: !is_included };
        let mut cells = vec![
            view_row_checkbox(ui, row_number, is_included, toggle),
            make_focusable(student, Some(edit)),
        ];
        cells.extend(layout.column_indexes.iter().map(|&column_index| {
            let is_used = self.roster_import.is_cell_used(entry, column_index);
            let text = self.roster_import.get_cell_text(entry, column_index).replace('\n', " ");
            let color = if is_used { colors.foreground } else { detail_color };
            view_clipped_line(ui, text, 15.0, color, Length::Fixed(layout.column_width))
        }));
        container(ui.column([ui.row(cells).into()]))
            .padding([0.0, ROW_PADDING])
            .style(theme::style_colored_container(colors))
            .into()
    }

    fn view_entry_editor<'a>(
        &'a self,
        ui: &ViewContext<'a>,
        entry_index: usize,
        entry: &'a Entry,
    ) -> Element<'a, ReviewMessage> {
        let set_name = move |name| ReviewMessage::SetName { entry_index, student_name: name };
        let name = ui.labeled_control(
            Label::RosterRoleName,
            ui.text_input(String::new(), &entry.student_name, set_name),
        );
        let options = self.roster_import.iter_option_column_indexes(entry).map(|column_index| {
            let set_value = move |text| ReviewMessage::SetValue { entry_index, column_index, text };
            let field = ui.text_input(
                String::new(),
                self.roster_import.get_cell_text(entry, column_index),
                set_value,
            );
            let label =
                ui.secondary_text(self.roster_import.roles()[column_index].format_label(ui.locale));
            ui.column([label.into(), field]).spacing(3).into()
        });
        let column_count = if is_narrow_window(ui) { 1 } else { 3 };
        ui.card([ui.grid(column_count, [name].into_iter().chain(options))]).into()
    }
}

/// Renders `text` on one line, clipped to `width`.
fn view_clipped_line<'a, M: 'a>(
    ui: &ViewContext,
    text: String,
    font_size: f32,
    color: Color,
    width: Length,
) -> Element<'a, M> {
    let text =
        ui.text(text).size(font_size).color(ui.resolve_color(color)).wrapping(Wrapping::None);
    container(text).width(width).align_x(ui.get_start_alignment()).clip(true).into()
}

/// Renders a check box and `row_number` as one touch target.
fn view_row_checkbox<'a>(
    ui: &ViewContext,
    row_number: usize,
    is_included: bool,
    message: ReviewMessage,
) -> Element<'a, ReviewMessage> {
    let [fill_color, border_color] =
        if is_included { [BLUE.foreground; 2] } else { [SURFACE, BORDER] }
            .map(|c| ui.resolve_color(c));
    let icon = view_check_mark().size(15);
    let icon = is_included.then(|| icon.color(ui.resolve_color(SURFACE)));
    let mark = container(icon).center(22).style(move |_| {
        container::background(fill_color)
            .border(iced::border::color(border_color).width(1.5).rounded(5))
    });
    let label =
        ui.secondary_text(ui.locale.format_number(row_number as i64)).wrapping(Wrapping::None);
    let content = ui.row([mark.into(), label.into(), space().width(Fill).into()]).spacing(5);
    let target = button(container(content).center_y(MIN_TOUCH_SIZE))
        .padding(0)
        .width(TOGGLE_WIDTH)
        .style(|_, _| button::Style::default())
        .on_press(message.clone());
    make_focusable(target, Some(message))
}

/// Returns the localized list of the options that `student` overrides.
fn format_student_overrides(locale: &Locale, student: &Student) -> String {
    let language = student.language.as_ref().and_then(|tag| {
        let subtag = tag.split('-').next()?;
        LANGUAGES.iter().find(|language| language.id.language == subtag)
    });
    let options = [
        student.level.map(|level| format_level_name(locale, level)),
        language.map(|language| language.get_metadata(Label::LanguageName)),
        student.size.map(|size| format_grid_size(locale, size)),
        student.ops.map(|ops| ops.iter().filter_map(|op| locale.get_op_symbol(op)).collect()),
        student.support.map(|support_kind| locale.format_label(support_kind.label())),
        (student.is_large_print == Some(true)).then(|| tr!(locale, SheetLarge)),
    ];
    locale.join_labels(options.into_iter().flatten())
}
