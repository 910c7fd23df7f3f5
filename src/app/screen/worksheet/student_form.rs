//! The form for one student's name and worksheet options.

use iced::{Element, Fill};
use itertools::Itertools;
use strum::VariantArray;

use crate::app::component::{InputOptions, ViewContext};
use crate::app::undo::truncate_edited_text;
use crate::locale::Label;
use crate::locale::Labeled;
use crate::locale::{LANGUAGES, format_grid_size, format_level_name};
use crate::puzzle::{Level, MAX_SIZE, MIN_SIZE, Op, OpSet};
use crate::roster::{MAX_NAME_LENGTH, Student, SupportKind};
use crate::tr;

pub const NAME_INPUT_ID: &str = "student-name";

/// An update of one field, which preserves concurrent changes to the other fields.
#[derive(Clone, Debug)]
pub enum StudentEdit {
    Name(String),
    Level(Option<Level>),
    Language(Option<String>),
    Size(Option<usize>),
    Ops(Option<OpSet>),
    Support(Option<SupportKind>),
    LargePrint(Option<bool>),
}

impl StudentEdit {
    pub fn apply(self, student: &mut Student) {
        match self {
            Self::Name(name) => {
                student.name = truncate_edited_text(&student.name, &name, MAX_NAME_LENGTH)
            }
            Self::Level(level) => student.level = level,
            Self::Language(language) => student.language = language,
            Self::Size(size) => student.size = size,
            Self::Ops(ops) => student.ops = ops,
            Self::Support(support_kind) => student.support = support_kind,
            Self::LargePrint(is_large) => student.is_large_print = is_large,
        }
    }
}

pub fn view<'a>(student: &'a Student, ui: &ViewContext) -> Element<'a, StudentEdit> {
    let locale = ui.locale;
    let levels = Level::ALL.iter().map(|&level| (format_level_name(locale, level), level));
    let languages =
        LANGUAGES.iter().map(|item| (item.get_metadata(Label::LanguageName), item.id.to_string()));
    let sizes = (MIN_SIZE..=MAX_SIZE).map(|size| (format_grid_size(locale, size), size));
    let op_sets = Op::ARITHMETIC.into_iter().powerset().skip(1).map(|ops| {
        (ops.iter().filter_map(|&op| locale.get_op_symbol(op)).join(" "), ops.into_iter().collect())
    });
    let support_kinds = SupportKind::VARIANTS
        .iter()
        .map(|&support_kind| (locale.format_label(support_kind.label()), support_kind));
    let switches = [(tr!(locale, SettingOn), true), (tr!(locale, SettingOff), false)];
    let pick_lists = [
        view_override_pick_list(
            ui,
            Label::OptionsLevel,
            &student.level,
            levels,
            StudentEdit::Level,
        ),
        view_override_pick_list(
            ui,
            Label::ClassLanguage,
            &student.language,
            languages,
            StudentEdit::Language,
        ),
        view_override_pick_list(ui, Label::OptionsSize, &student.size, sizes, StudentEdit::Size),
        view_override_pick_list(ui, Label::OptionsOps, &student.ops, op_sets, StudentEdit::Ops),
        view_override_pick_list(
            ui,
            Label::SheetHelp,
            &student.support,
            support_kinds,
            StudentEdit::Support,
        ),
        view_override_pick_list(
            ui,
            Label::SheetLarge,
            &student.is_large_print,
            switches,
            StudentEdit::LargePrint,
        ),
    ];
    let options = InputOptions { widget_id: Some(NAME_INPUT_ID), on_submit: None };
    let name = ui.text_input_with_options(
        tr!(locale, SheetName),
        &student.name,
        StudentEdit::Name,
        options,
    );
    ui.column([name, ui.grid(2, pick_lists)]).spacing(6).into()
}

/// Renders a pick list of `values`, preceded by an entry for `None`, which inherits the class
/// default.
fn view_override_pick_list<'a, T: PartialEq>(
    ui: &ViewContext,
    label: Label,
    selected_value: &Option<T>,
    values: impl IntoIterator<Item = (String, T)>,
    create_edit: fn(Option<T>) -> StudentEdit,
) -> Element<'a, StudentEdit> {
    let values = values.into_iter().map(|(label, value)| (label, Some(value)));
    let values = [(tr!(ui.locale, ClassAsAll), None)].into_iter().chain(values);
    let entries =
        values.map(|(label, value)| (label, value == *selected_value, create_edit(value)));
    ui.labeled_control(label, ui.language_pick_list(tr!(ui.locale, OptionsOwn), Fill, entries))
}
