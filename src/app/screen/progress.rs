//! Selects the player, and displays one profile's assessment or the class table.

use std::path::{Path, PathBuf};

use iced::widget::{container, scrollable};
use iced::{Center, Element, Fill, Task};
use itertools::Itertools;

use crate::app::component::{ViewContext, export_view};
use crate::app::error::AppError;
use crate::app::file_io::SaveResult;
use crate::app::input_file::InputFile;
use crate::app::job::{Job, JobResult};
use crate::app::preferences::Preferences;
use crate::app::screen::action::Action;
use crate::app::settings::Settings;
use crate::app::storage_service::StorageService;
use crate::app::undo::Removal;
use crate::app::{file_io, platform, theme};
use crate::game::AttemptOutcome;
use crate::generate::GenerateRequest;
use crate::locale::Conjunction::And;
use crate::locale::{
    Label, Localize, format_mastery_level, format_outcome_count, format_profile_name,
    format_technique_name,
};
use crate::progress::{ClassSummary, MAX_NAME_LENGTH, MasteryLevel, OutcomeCounts, Profile};
use crate::puzzle::Technique;
use crate::scene::palette::{ColorPair, GREEN, GREY, ORANGE, RED, YELLOW};
use crate::storage::Id;
use crate::{storage, tr};

/// The maximum number of files that are read from the class directory.
const MAX_PROFILE_FILE_COUNT: usize = 2_000;

#[derive(Default)]
pub struct ProgressScreen {
    shows_class_table: bool,
    profile_name_input: String,
    class_directory_input: String,
    is_confirming_deletion: bool,
    /// The ID of the profile named `profile_name_input`, while the duplicate-name prompt is open.
    duplicate_profile_id: Option<Id>,
    /// The profiles in the class directory.
    exported_profiles: Vec<Profile>,
    /// The errors from the class directory or from an imported file.
    errors: Vec<AppError>,
    save_result: Option<SaveResult>,
    job: Job,
}

#[derive(Clone, Debug)]
pub enum Message {
    ShowClassTable(bool),
    SelectProfile(Id),
    SetProfileNameInput(String),
    AddProfile,
    /// Adds a profile even if `profile_name_input` duplicates an existing name.
    AddDuplicateName,
    PractiseTechnique(Technique),
    ExportProfile,
    PickFile,
    ImportProfile(InputFile),
    SetConfirmingDeletion(bool),
    ConfirmDelete,
    SetDirectoryInput(String),
    PickDirectory,
    ReadDirectory(Option<PathBuf>),
    ProfilesRead(JobResult<Vec<Result<Profile, AppError>>>),
    SaveTable,
}

impl ProgressScreen {
    pub fn enter(&mut self, settings: &Settings) -> Task<Message> {
        self.exported_profiles.clear();
        self.errors.clear();
        self.save_result = None;
        self.is_confirming_deletion = false;
        let Some(directory) = settings.class_directory.clone() else {
            return Task::none();
        };
        self.class_directory_input = directory.to_string_lossy().into();
        self.job.run(move || read_profile_directory(&directory)).map(Message::ProfilesRead)
    }

    pub fn update(
        &mut self,
        message: Message,
        Preferences { settings, locale, .. }: &Preferences,
        storage: &mut StorageService,
    ) -> Action<Message> {
        let select_profile = |profile_id| {
            Action::ApplySettings(settings.with_change(|changed| changed.player_id = profile_id))
        };
        self.is_confirming_deletion = false;
        self.save_result = None;
        self.duplicate_profile_id = None;
        match message {
            Message::ShowClassTable(shows_class) => self.shows_class_table = shows_class,
            Message::SelectProfile(profile_id) => {
                self.profile_name_input.clear();
                return select_profile(profile_id);
            }
            Message::SetProfileNameInput(name) => {
                self.profile_name_input = name.chars().take(MAX_NAME_LENGTH).collect()
            }
            Message::AddProfile | Message::AddDuplicateName
                if self.profile_name_input.trim().is_empty() => {}
            Message::AddProfile | Message::AddDuplicateName => {
                let mut profile = Profile::new(&self.profile_name_input);
                let stored = storage.read(Profile::load_all);
                if matches!(message, Message::AddProfile)
                    && let Some(duplicate) = stored.iter().find(|item| item.has_same_name(&profile))
                {
                    self.duplicate_profile_id = Some(duplicate.id);
                    return Action::None;
                }
                profile.make_name_unique(&stored);
                let profile_id = profile.id;
                self.profile_name_input.clear();
                storage.write(|store| profile.import(store));
                return select_profile(profile_id);
            }
            Message::PractiseTechnique(focus) => {
                return Action::GeneratePuzzle(Box::new(GenerateRequest::from_practice_focus(
                    focus,
                )));
            }
            Message::ExportProfile => {
                let profile = storage.player();
                self.save_result = Some(file_io::save_file(
                    &format_profile_name(profile, locale),
                    "json",
                    &storage::encode_document(profile),
                ));
            }
            Message::PickFile => {
                return Action::RunTask(platform::pick_file().map(Message::ImportProfile));
            }
            Message::ImportProfile(file) => match file.read_document::<Profile>() {
                Ok(profile) => {
                    let profile_id = profile.id;
                    storage.write(|store| profile.import(store));
                    storage.reload_profiles(settings.player_id);
                    return select_profile(profile_id);
                }
                Err(error) => self.errors = vec![error],
            },
            Message::SetConfirmingDeletion(is_deleting) => {
                self.is_confirming_deletion = is_deleting
            }
            Message::ConfirmDelete => {
                let player = storage.player().clone();
                let name = format_profile_name(&player, locale);
                let deleted = storage.read(|store| player.delete(store));
                storage.undo_stack.push(Removal::Item(name), |store| deleted.restore(store));
                // No profile has `Id::default()`, so this selects the guest profile.
                return select_profile(Id::default());
            }
            Message::SetDirectoryInput(directory) => self.class_directory_input = directory,
            Message::PickDirectory => {
                return Action::RunTask(
                    platform::pick_directory()
                        .map(|directory| Message::ReadDirectory(Some(directory))),
                );
            }
            Message::ReadDirectory(directory) => {
                self.shows_class_table = true;
                return Action::ApplySettings(
                    settings.with_change(|changed| changed.class_directory = directory),
                );
            }
            Message::ProfilesRead(result) => {
                let (profiles, errors): (Vec<_>, _) =
                    self.job.finish(result).into_iter().flatten().partition_result();
                self.exported_profiles = profiles;
                self.errors = errors;
            }
            Message::SaveTable => {
                let table = crate::export::format_class_csv(
                    self.summarize_class(storage).students(),
                    locale,
                );
                self.save_result =
                    Some(file_io::save_file(&tr!(locale, ProgressClass), "csv", &table));
            }
        }
        Action::None
    }

    fn summarize_class(&self, storage: &StorageService) -> ClassSummary {
        ClassSummary::new(storage.profiles().iter().chain(&self.exported_profiles))
    }

    /// Prompts to select the existing profile with the entered name, or to create another.
    fn view_duplicate_name_prompt<'a>(
        &self,
        ui: &ViewContext,
        storage: &StorageService,
    ) -> Option<Element<'a, Message>> {
        let (locale, duplicate_id) = (ui.locale, self.duplicate_profile_id?);
        let mut added = Profile::new(&self.profile_name_input);
        let name = added.name.clone();
        added.make_name_unique(storage.profiles());
        let buttons = [
            ui.wide_button(tr!(locale, ProfileSameChild), Message::SelectProfile(duplicate_id))
                .into(),
            ui.wide_button(
                tr!(locale, ProfileOtherChild, name = &added.name),
                Message::AddDuplicateName,
            )
            .into(),
        ];
        let question = ui.notice(ORANGE, tr!(locale, ProfileNameTaken, name = name));
        Some(ui.column([question, ui.button_row(buttons)]).into())
    }

    pub fn view<'a>(
        &'a self,
        ui: &ViewContext<'a>,
        storage: &'a StorageService,
    ) -> Element<'a, Message> {
        let header = ui.radio_group(
            &[(Label::ProgressMine, false), (Label::ProgressClass, true)],
            self.shows_class_table,
            Message::ShowClassTable,
        );
        let items = if self.shows_class_table {
            self.view_class(ui, storage)
        } else {
            self.view_profile(ui, storage)
        };
        let errors =
            self.errors.iter().take(5).map(|error| ui.notice(RED, error.localize(ui.locale)));
        ui.page_layout(
            [header]
                .into_iter()
                .chain(
                    self.save_result.iter().map(|result| export_view::view_save_result(ui, result)),
                )
                .chain(errors)
                .chain(items),
        )
    }

    fn view_profile<'a>(
        &'a self,
        ui: &ViewContext,
        storage: &StorageService,
    ) -> Vec<Element<'a, Message>> {
        let (locale, player) = (ui.locale, storage.player());
        let profiles = storage.profiles().iter().sorted_by_key(|item| item.name.to_lowercase());
        let profile_entries = profiles.map(|item| {
            (
                format_profile_name(item, locale),
                item.id == player.id,
                Message::SelectProfile(item.id),
            )
        });
        let name = ui.text_input_with_submit(
            tr!(locale, ProfileName),
            &self.profile_name_input,
            Message::SetProfileNameInput,
            Some(Message::AddProfile),
        );
        let add_profile_controls = [
            name,
            ui.button(
                tr!(locale, ProfileAdd),
                (!self.profile_name_input.trim().is_empty()).then_some(Message::AddProfile),
            )
            .into(),
        ];
        let next = player.select_practice_technique();
        let mut items = vec![
            ui.labeled_control(
                Label::ProfileWho,
                ui.grid(
                    if ui.is_portrait() { 1 } else { 2 },
                    [
                        ui.pick_list(String::new(), Fill, profile_entries),
                        ui.button_row(add_profile_controls),
                    ],
                ),
            ),
            ui.wide_button(
                tr!(locale, ProgressPractise, technique = format_technique_name(locale, next)),
                Message::PractiseTechnique(next),
            )
            .into_primary(),
        ];
        items.splice(1..1, self.view_duplicate_name_prompt(ui, storage));
        for technique in player.iter_attempted_techniques() {
            items.push(view_technique_row(ui, technique, player.count_outcomes(technique)));
        }
        if player.iter_attempted_techniques().next().is_none() {
            items.push(ui.notice(GREY, tr!(locale, ProgressNone)));
        }
        items.push(ui.button_row([
            ui.labeled_button(Label::ProfileExport, Message::ExportProfile).into(),
            ui.labeled_button(Label::ProfileImport, Message::PickFile).into(),
            ui.labeled_button(Label::ProfileDelete, Message::SetConfirmingDeletion(true)).into(),
        ]));
        if self.is_confirming_deletion {
            items.push(ui.notice(
                RED,
                tr!(locale, ProfileDeleteQuestion, name = format_profile_name(player, locale)),
            ));
            items.push(
                ui.button_row([
                    ui.labeled_button(Label::Cancel, Message::SetConfirmingDeletion(false))
                        .into_primary(),
                    ui.labeled_button(Label::ProfileDeleteYes, Message::ConfirmDelete).into(),
                ]),
            );
        }
        items
    }

    fn view_class<'a>(
        &'a self,
        ui: &ViewContext,
        storage: &StorageService,
    ) -> Vec<Element<'a, Message>> {
        let locale = ui.locale;
        let summary = self.summarize_class(storage);
        let group_notices =
            summary.group_by_weakest_technique().into_iter().map(|(technique, students)| {
                let names = students.iter().map(|student| format_profile_name(student, locale));
                ui.notice(
                    ORANGE,
                    tr!(
                        locale,
                        ClassNeedsLesson,
                        technique = format_technique_name(locale, technique),
                        names = locale.format_list(And, names)
                    ),
                )
            });
        let directory_path = Some(self.class_directory_input.trim())
            .filter(|directory| !directory.is_empty())
            .map(PathBuf::from);
        let directory = ui.text_input_with_submit(
            String::new(),
            &self.class_directory_input,
            Message::SetDirectoryInput,
            Some(Message::ReadDirectory(directory_path.clone())),
        );
        let directory = [
            directory,
            ui.button(tr!(locale, ClassRead), Message::ReadDirectory(directory_path)).into(),
            ui.button(tr!(locale, ClassBrowse), Message::PickDirectory).into(),
        ];
        let table = if summary.students().is_empty() {
            ui.notice(GREY, tr!(locale, ClassNone))
        } else {
            view_class_table(ui, &summary)
        };
        let directory = file_io::HAS_FILE_SYSTEM
            .then(|| ui.labeled_control(Label::ClassFolder, ui.button_row(directory)));
        group_notices
            .chain([table])
            .chain(directory)
            .chain([ui.labeled_button(Label::ClassSave, Message::SaveTable).into()])
            .collect()
    }
}

fn get_mastery_colors(mastery_level: MasteryLevel) -> ColorPair {
    match mastery_level {
        MasteryLevel::NeedsHelp => RED,
        MasteryLevel::Learning => YELLOW,
        MasteryLevel::Secure => GREEN,
    }
}

fn view_technique_row<'a>(
    ui: &ViewContext,
    technique: Technique,
    outcome_counts: OutcomeCounts,
) -> Element<'a, Message> {
    let locale = ui.locale;
    let outcomes =
        AttemptOutcome::ALL.into_iter().filter(|&outcome| outcome_counts.get_count(outcome) > 0);
    let counts =
        locale.join_labels(outcomes.map(|outcome| {
            format_outcome_count(outcome, outcome_counts.get_count(outcome), locale)
        }));
    let description = ui
        .column([
            ui.bold_text(format_technique_name(locale, technique)).into(),
            ui.secondary_text(counts).into(),
        ])
        .spacing(0);
    let badge = outcome_counts.compute_mastery_level().map(|mastery_level| {
        container(ui.bold_text(format_mastery_level(mastery_level, locale)).size(15))
            .padding([8, 12])
            .style(theme::style_colored_container(get_mastery_colors(mastery_level)))
            .into()
    });
    let practice_button =
        ui.button(tr!(locale, ProgressPractiseThis), Message::PractiseTechnique(technique)).into();
    ui.card([ui.row([description.into()].into_iter().chain(badge).chain([practice_button])).into()])
        .padding(10)
        .into()
}

/// Renders `summary` with one row per student and one column per attempted technique.
fn view_class_table<'a>(ui: &ViewContext, summary: &ClassSummary) -> Element<'a, Message> {
    let (locale, techniques) = (ui.locale, summary.list_attempted_techniques());
    let view_table_cell = |text: String| {
        container(ui.text(text).size(13).line_height(1.15)).padding(4).center_x(104).align_y(Center)
    };
    let headings = [String::new()]
        .into_iter()
        .chain(techniques.iter().map(|&item| format_technique_name(locale, item)));
    let rows = summary.students().iter().map(|student| {
        let cells =
            techniques.iter().map(|&item| student.count_outcomes(item)).map(|outcome_counts| {
                match outcome_counts.compute_mastery_level() {
                    Some(mastery_level) => view_table_cell(crate::locale::format_mastery_summary(
                        outcome_counts,
                        locale,
                    ))
                    .center_y(52)
                    .style(theme::style_colored_container(get_mastery_colors(mastery_level)))
                    .into(),
                    None => view_table_cell("–".into()).into(),
                }
            });
        ui.row(
            [container(ui.bold_text(format_profile_name(student, locale)).size(14))
                .center_x(104)
                .into()]
            .into_iter()
            .chain(cells),
        )
        .spacing(3)
        .into()
    });
    let grid = iced::widget::column(
        [ui.row(headings.map(|text| view_table_cell(text).into())).spacing(3).into()]
            .into_iter()
            .chain(rows),
    );
    let anchor =
        if locale.is_right_to_left() { scrollable::Anchor::End } else { scrollable::Anchor::Start };
    scrollable(grid.spacing(3)).horizontal().anchor_x(anchor).spacing(6).into()
}

/// Reads each JSON file in `directory` as a profile, and ignores the other files.
fn read_profile_directory(directory: &Path) -> Vec<Result<Profile, AppError>> {
    let paths = match std::fs::read_dir(directory) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()),
        Err(error) => return vec![Err(AppError::Io(error.kind()).with_path(directory))],
    };
    let is_json =
        |path: &PathBuf| path.extension().unwrap_or_default().eq_ignore_ascii_case("json");
    let paths = paths.filter(is_json).take(MAX_PROFILE_FILE_COUNT + 1).sorted().collect_vec();
    if paths.len() > MAX_PROFILE_FILE_COUNT {
        return vec![Err(AppError::TooManyFiles { max_count: MAX_PROFILE_FILE_COUNT })];
    }
    paths.into_iter().map(|path| InputFile::from_path(path).read_document()).collect()
}
