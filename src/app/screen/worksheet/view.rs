//! The worksheet screen's preview and panel.

use iced::widget::{center, container, progress_bar};
use iced::{Element, Fill};
use strum::VariantArray;

use super::settings::WorksheetSettings;
use super::state::{Message, SaveTarget, Section, WorksheetScreen};
use crate::app::component::{ViewContext, export_view, generator_form};
use crate::app::input_file::InputFile;
use crate::app::{canvas, file_io};
use crate::generate::GenerateError;
use crate::locale::Label;
use crate::locale::Labeled;
use crate::locale::{Localize, PaperSize};
use crate::puzzle::Number;
use crate::roster::SupportKind;
use crate::scene::palette::{BLUE, GREY, ORANGE, RED};
use crate::tr;
use crate::worksheet::{
    AnswerMode, ExerciseKind, MAX_PUZZLES, PUZZLES_PER_PAGE_CHOICES, PageOptions, WorksheetError,
};

/// The maximum number of displayed notices. A pack can have one per student, which would displace
/// the controls.
const MAX_NOTICE_COUNT: usize = 30;

impl WorksheetScreen {
    fn build_change_message(&self, change: impl FnOnce(&mut WorksheetSettings)) -> Message {
        let mut settings = Box::new(self.settings.clone());
        change(&mut settings);
        Message::ChangeOptions(settings)
    }

    pub fn view<'a>(&'a self, ui: &ViewContext<'a>) -> Element<'a, Message> {
        if let Some(table) = self.class_list_panel.class_import.view_table(ui) {
            return table
                .map(|message| Message::ClassList(super::class_list::Message::Import(message)));
        }
        let sections = [
            (Label::SheetPuzzles, Section::Puzzles),
            (Label::SheetPageOptions, Section::Page),
            (Label::SheetClass, Section::Class),
            (Label::SheetPacks, Section::Packs),
        ];
        let body = match self.section {
            Section::Puzzles => self.view_puzzle_section(ui),
            Section::Page => self.view_page_section(ui),
            Section::Class => {
                let all_different_button = ui.labeled_button(
                    Label::SheetAllDifferent,
                    self.build_change_message(|settings| {
                        settings.page_options.has_distinct_puzzles ^= true
                    }),
                );
                let all_different_button =
                    self.class_list_panel.find_selected_class_id().map(|_| {
                        all_different_button
                            .into_selectable(self.settings.page_options.has_distinct_puzzles)
                    });
                [self.class_list_panel.view(ui).map(Message::ClassList)]
                    .into_iter()
                    .chain(all_different_button)
                    .collect()
            }
            Section::Packs => self.view_pack_section(ui),
        };
        let can_save = self.get_planned_pack().is_some()
            && !self.render_job.is_running()
            && !self.plan_job.is_running();
        let view_save_button =
            |label, message| ui.labeled_button(label, can_save.then_some(message));
        let mut save_buttons = Vec::new();
        if file_io::HAS_FILE_SYSTEM {
            save_buttons.push(view_save_button(Label::SheetSaveAs, Message::SaveAs).into());
            save_buttons
                .push(view_save_button(Label::SheetView, Message::Save(SaveTarget::Viewer)).into());
        }
        save_buttons.push(
            view_save_button(Label::SheetSave, Message::Save(SaveTarget::NewFile)).into_primary(),
        );
        let save_buttons = ui.button_row(save_buttons);
        let progress = self.progress.map(|(completed_count, total_count)| {
            ui.row([
                progress_bar(0.0..=total_count as f32, completed_count as f32).girth(10).into(),
                ui.button(tr!(ui.locale, Cancel), Message::Cancel).into(),
            ])
            .into()
        });
        let notices = self.get_planned_pack().map_or(&[][..], |pack| pack.notices()).iter();
        let notices = notices
            .take(MAX_NOTICE_COUNT)
            .map(|settings| ui.notice(ORANGE, settings.localize(ui.locale)));
        let footer = self
            .save_result
            .iter()
            .map(|result| export_view::view_save_result(ui, result))
            .chain(progress)
            .chain([save_buttons]);
        ui.split_layout(
            self.view_preview(ui),
            [ui.radio_group(&sections, self.section, Message::SelectSection)]
                .into_iter()
                .chain(notices)
                .chain(body),
            footer,
        )
    }

    fn view_puzzle_section<'a>(&'a self, ui: &ViewContext) -> Vec<Element<'a, Message>> {
        let (locale, generates_puzzles) =
            (ui.locale, self.imported_source.is_none().then_some(self.settings.generates_puzzles));
        let sources =
            [(Label::SheetSourceNew, Some(true)), (Label::SheetSourceCurrent, Some(false))];
        let mut items = vec![ui.radio_group(&sources, generates_puzzles, |generates_puzzles| {
            self.build_change_message(|settings| {
                settings.generates_puzzles = generates_puzzles == Some(true)
            })
        })];
        items.extend(
            self.imported_source
                .as_ref()
                .map(|(name, _)| ui.notice(BLUE, tr!(locale, SheetSourceBrought, name = name))),
        );
        if generates_puzzles == Some(true) {
            let count = ui.text_input(String::new(), &self.settings.puzzle_count_input, |count| {
                self.build_change_message(|settings| settings.puzzle_count_input = count)
            });
            let ramp = ui
                .labeled_button(
                    Label::SheetRamp,
                    self.build_change_message(|settings| settings.is_ramp ^= true),
                )
                .into_selectable(self.settings.is_ramp);
            items.extend([
                ui.labeled_control(Label::SheetCount, ui.button_row([count, ramp])),
                self.generator_form.view(ui).map(Message::GeneratorForm),
            ]);
        }
        let path = file_io::HAS_FILE_SYSTEM.then(|| {
            ui.text_input_with_submit(
                tr!(locale, FilePath),
                &self.puzzle_path_input,
                Message::SetPuzzlePathInput,
                Some(Message::OpenFile(InputFile::from_typed_path(&self.puzzle_path_input))),
            )
        });
        items.push(
            ui.labeled_control(
                Label::SheetSourceFile,
                ui.button_row(
                    path.into_iter()
                        .chain([ui.button(tr!(locale, ClassBrowse), Message::PickFile).into()]),
                ),
            ),
        );
        items
    }

    fn view_page_section<'a>(&'a self, ui: &ViewContext) -> Vec<Element<'a, Message>> {
        let (locale, page_options) = (ui.locale, &self.settings.page_options);
        let layouts =
            [None].into_iter().chain(PUZZLES_PER_PAGE_CHOICES.map(Some)).map(|per_page| {
                let name = per_page.map_or_else(
                    || tr!(locale, SheetPerPageAuto),
                    |count| locale.format_number(count as Number),
                );
                ui.toggle_button(
                    name,
                    per_page == page_options.puzzles_per_page,
                    self.build_change_message(|settings| {
                        settings.page_options.puzzles_per_page = per_page
                    }),
                )
            });
        let view_switch = |label, field: fn(&mut PageOptions) -> &mut bool| {
            ui.labeled_button(
                label,
                self.build_change_message(|settings| *field(&mut settings.page_options) ^= true),
            )
            .into_selectable(*field(&mut page_options.clone()))
        };
        let switches = [
            view_switch(Label::SheetWithRules, |settings| &mut settings.has_rules),
            view_switch(Label::SheetWithCodes, |settings| &mut settings.has_puzzle_codes),
            view_switch(Label::SheetLarge, |settings| &mut settings.is_large_print),
            view_switch(Label::SheetDoubleSided, |settings| &mut settings.is_double_sided),
        ];
        let exercise_entries = ExerciseKind::VARIANTS.iter().map(|&exercise_kind| {
            (
                locale.format_label(exercise_kind.label()),
                exercise_kind == page_options.exercise_kind,
                self.build_change_message(|settings| {
                    settings.page_options.exercise_kind = exercise_kind
                }),
            )
        });
        let support_entries = SupportKind::VARIANTS.iter().map(|&support_kind| {
            (
                locale.format_label(support_kind.label()),
                support_kind == page_options.support,
                self.build_change_message(|settings| settings.page_options.support = support_kind),
            )
        });
        let answers = [
            (Label::PaperHelpNone, AnswerMode::None),
            (Label::SheetWithKey, AnswerMode::Key),
            (Label::SheetWorked, AnswerMode::Worked),
        ];
        let paper_sizes =
            [(Label::PaperA4, PaperSize::A4), (Label::PaperLetter, PaperSize::Letter)];
        vec![
            ui.labeled_control(
                Label::SheetTitleLabel,
                ui.text_input(tr!(locale, SheetTitle), &page_options.title, |title| {
                    self.build_change_message(|settings| settings.page_options.title = title)
                }),
            ),
            ui.labeled_control(Label::SheetPerPage, ui.button_row(layouts)),
            ui.labeled_control(Label::SheetInclude, ui.grid(2, switches)),
            ui.labeled_control(
                Label::SheetAnswers,
                ui.radio_group(&answers, page_options.answer_mode, |answers| {
                    self.build_change_message(|settings| {
                        settings.page_options.answer_mode = answers
                    })
                }),
            ),
            ui.labeled_control(
                Label::SheetTask,
                ui.pick_list(String::new(), Fill, exercise_entries),
            ),
            ui.labeled_control(
                Label::SheetHelp,
                ui.pick_list(String::new(), Fill, support_entries),
            ),
            ui.labeled_control(
                Label::SheetPaper,
                ui.radio_group(&paper_sizes, locale.conventions().paper_size, |paper| {
                    Message::ApplySettings(ui.settings.with_change(|settings| {
                        settings.convention_overrides.paper_size = Some(paper)
                    }))
                }),
            ),
        ]
    }

    fn view_pack_section<'a>(&'a self, ui: &ViewContext) -> Vec<Element<'a, Message>> {
        let locale = ui.locale;
        let Some(selected_record) = self.pack_records.get(self.selected_pack_index) else {
            return vec![ui.notice(GREY, tr!(locale, SheetNoPacks))];
        };
        let packs = self.pack_records.iter().enumerate().map(|(index, record)| {
            (
                locale.join_labels([&record.title, &record.date]),
                index == self.selected_pack_index,
                Message::SelectPack(index),
            )
        });
        let puzzle_number_field = ui.text_input_with_submit(
            String::new(),
            &self.puzzle_number_input,
            Message::SetPuzzleNumberInput,
            Some(Message::PresentPuzzle),
        );
        let present_button = ui
            .labeled_button(
                Label::SheetProject,
                self.find_selected_puzzle_code().map(|_| Message::PresentPuzzle),
            )
            .into_primary();
        vec![
            ui.pick_list(String::new(), Fill, packs),
            ui.text(tr!(locale, SheetNumber, most = selected_record.puzzle_codes.len())).into(),
            ui.button_row([puzzle_number_field, present_button]),
        ]
    }

    fn view_preview<'a>(&'a self, ui: &ViewContext<'a>) -> Element<'a, Message> {
        let (locale, fonts) = (ui.locale, ui.fonts);
        let Some(pack) = self.get_planned_pack() else {
            return center(ui.column(self.view_preview_placeholder(ui))).padding(40).into();
        };
        let page =
            canvas::view_page(ui, pack.get_page_size(), || pack.draw_page(self.page_index, fonts))
                .map(|_| Message::Ignored);
        let position_text = tr!(
            locale,
            SheetPage,
            number = locale.format_number(self.page_index as Number + 1),
            count = locale.format_number(pack.page_count() as Number)
        );
        let pagination = [
            Some(
                ui.button(
                    tr!(locale, ExplainBack),
                    self.page_index.checked_sub(1).map(Message::GoToPage),
                )
                .into(),
            ),
            Some(ui.secondary_text(position_text).into()),
            Some(
                ui.button(
                    tr!(locale, ExplainNext),
                    (self.page_index + 1 < pack.page_count())
                        .then_some(Message::GoToPage(self.page_index + 1)),
                )
                .into(),
            ),
            (self.settings.generates_puzzles && self.imported_source.is_none())
                .then(|| ui.labeled_button(Label::SheetAgain, Message::Regenerate).into()),
        ];
        ui.column([page, container(ui.row(pagination.into_iter().flatten())).max_width(420).into()])
            .align_x(iced::Center)
            .into()
    }

    /// Renders the planning status or error, with a button that applies a suggested fix, if any.
    fn view_preview_placeholder<'a>(&self, ui: &ViewContext) -> Vec<Element<'a, Message>> {
        let locale = ui.locale;
        let error = match &self.plan_result {
            Some(Err(WorksheetError::FontNotLoaded { .. }))
                if ui.font_loader.has_pending_fetch() =>
            {
                return vec![ui.secondary_text(tr!(locale, MakeWorking)).into()];
            }
            Some(Err(error)) => error,
            _ if self.plan_job.is_running() => {
                return vec![ui.secondary_text(tr!(locale, MakeWorking)).into()];
            }
            _ => {
                return vec![
                    ui.text(tr!(locale, Cancelled)).into(),
                    ui.button(tr!(locale, TryAgain), Message::Regenerate).into(),
                ];
            }
        };
        let suggestion = match error {
            WorksheetError::NoPuzzles => {
                return vec![ui.notice(RED, tr!(locale, SheetBadCount, most = MAX_PUZZLES))];
            }
            WorksheetError::GenerationFailed(
                None,
                GenerateError::InsufficientPuzzles { generated_count: found },
            ) => Some((
                tr!(locale, OptionsUseFound, found = *found),
                self.build_change_message(|settings| {
                    settings.puzzle_count_input = found.to_string()
                }),
            )),
            WorksheetError::GenerationFailed(None, generate_error) => {
                return vec![
                    generator_form::view_generate_error(ui, generate_error)
                        .map(Message::GeneratorForm),
                ];
            }
            WorksheetError::CellsTooSmall { max_puzzles_per_page: Some(count) } => Some((
                tr!(locale, OptionsUseNearest),
                self.build_change_message(|settings| {
                    settings.page_options.puzzles_per_page = Some(*count)
                }),
            )),
            _ => None,
        };
        [ui.notice(RED, error.localize(locale))]
            .into_iter()
            .chain(suggestion.map(|(label, message)| ui.button(label, message).into_primary()))
            .collect()
    }
}
