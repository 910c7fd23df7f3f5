//! The worksheet screen's state and its updates.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use iced::Task;

use super::class_list::ClassListPanel;
use super::settings::WorksheetSettings;
use super::{class_list, import};
use crate::app::component::generator_form;
use crate::app::component::generator_form::GeneratorForm;
use crate::app::error::AppError;
use crate::app::file_io::SaveResult;
use crate::app::input_file::InputFile;
use crate::app::job::{Job, JobResult, JobStatus};
use crate::app::preferences::Preferences;
use crate::app::screen::action::Action;
use crate::app::settings::Settings;
use crate::app::storage_service::StorageService;
use crate::app::{file_io, platform};
use crate::format::{PuzzleReader, normalize_digit, puzzle_code};
use crate::lesson::{Audience, Lesson};
use crate::puzzle::Puzzle;
use crate::solver::UniquePuzzle;
use crate::text::FontData;
use crate::tr;
use crate::worksheet::{
    Pack, PackPipeline, PackRecord, PuzzleSource, WorksheetError, WorksheetRequest, collect_puzzles,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Section {
    #[default]
    Puzzles,
    Page,
    Class,
    Packs,
}

type PlanResult = Result<Arc<Pack>, WorksheetError>;
type RenderResult = Result<Vec<u8>, WorksheetError>;

/// The parts of `App` that `WorksheetScreen::update` borrows.
pub struct WorksheetContext<'a> {
    pub current_puzzle: &'a UniquePuzzle,
    pub preferences: &'a Preferences,
    pub faces: FontData,
    pub storage: &'a mut StorageService,
}

#[derive(Clone, Debug)]
pub enum SaveTarget {
    /// An unused name in the default directory.
    NewFile,
    /// Like `NewFile`, and then opens the file in the system's PDF viewer.
    Viewer,
    Path(PathBuf),
}

#[derive(Default)]
pub struct WorksheetScreen {
    has_loaded_settings: bool,
    pub(super) settings: WorksheetSettings,
    pub(super) section: Section,
    pub(super) generator_form: GeneratorForm,
    /// The name and puzzles of a file or a lesson, which override the source in `settings`.
    pub(super) imported_source: Option<(String, PuzzleSource)>,
    pub(super) puzzle_path_input: String,
    seed: u64,
    pub(super) class_list_panel: ClassListPanel,
    pub(super) pack_records: Vec<PackRecord>,
    pub(super) selected_pack_index: usize,
    pub(super) puzzle_number_input: String,
    /// The indexes of the font faces that the latest `WorksheetRequest` requires.
    required_face_indexes: Vec<usize>,
    /// `None` until the first plan is ready, and after planning was cancelled.
    pub(super) plan_result: Option<PlanResult>,
    pub(super) progress: Option<(usize, usize)>,
    pub(super) page_index: usize,
    pub(super) save_result: Option<SaveResult>,
    pub(super) plan_job: Job,
    import_job: Job,
    pub(super) render_job: Job,
}

#[derive(Clone, Debug)]
pub enum Message {
    SelectSection(Section),
    ChangeOptions(Box<WorksheetSettings>),
    GeneratorForm(generator_form::Message),
    ClassList(class_list::Message),
    ApplySettings(Box<Settings>),
    ImportLesson(Box<Lesson>),
    SetPuzzlePathInput(String),
    PickFile,
    /// Opens the file as a class list if it is a spreadsheet or `section` is `SelectSection::Class`, and
    /// otherwise as a puzzle file.
    OpenFile(InputFile),
    OpenClass(InputFile),
    PuzzlesRead(JobResult<Result<(String, Vec<UniquePuzzle>), AppError>>),
    Regenerate,
    Planned(JobResult<JobStatus<PlanResult>>),
    Cancel,
    GoToPage(usize),
    SaveAs,
    Save(SaveTarget),
    Rendered(SaveTarget, JobResult<JobStatus<RenderResult>>),
    SelectPack(usize),
    SetPuzzleNumberInput(String),
    PresentPuzzle,
    Ignored,
}

impl WorksheetScreen {
    pub fn enter(&mut self, context: WorksheetContext) -> Task<Message> {
        self.load_settings(context.storage);
        self.class_list_panel.reload_classes(context.storage);
        self.pack_records = context.storage.read(PackRecord::load_all);
        self.plan_pack(&context)
    }

    /// Plans the pack again if another window has changed the selected class.
    pub fn reload_classes(&mut self, context: WorksheetContext) -> Task<Message> {
        let students = self.class_list_panel.list_students();
        self.class_list_panel.reload_classes(context.storage);
        if self.class_list_panel.list_students() == students {
            Task::none()
        } else {
            self.plan_pack(&context)
        }
    }

    /// Clears `has_loaded_settings`, so that the next `update` reloads `settings`.
    pub fn invalidate_settings(&mut self) {
        self.has_loaded_settings = false;
    }

    pub fn has_unsaved_class(&self) -> bool {
        self.class_list_panel.has_unsaved_class()
    }

    pub fn required_face_indexes(&self) -> &[usize] {
        &self.required_face_indexes
    }

    /// Returns the current game's puzzle if the page at `page_index` is one of its answer pages.
    pub fn find_revealed_puzzle(&self) -> Option<&Puzzle> {
        if self.settings.generates_puzzles || self.imported_source.is_some() {
            return None;
        }
        let last_placement = self.get_planned_pack()?.iter_placements().last()?;
        (self.page_index >= last_placement.page_number)
            .then(|| last_placement.unique_puzzle.puzzle())
    }

    fn load_settings(&mut self, storage: &mut StorageService) {
        if std::mem::replace(&mut self.has_loaded_settings, true) {
            return;
        }
        self.settings =
            storage.read(|store| store.load(WorksheetSettings::FILE_NAME)).unwrap_or_default();
        self.generator_form = GeneratorForm::new(self.settings.request.clone());
        self.seed = rand::random();
        self.class_list_panel.reload_classes(storage);
        self.class_list_panel.select_class(self.settings.class_id);
    }

    /// Restarts planning if `plan_job` is running or failed with `WorksheetError::FontNotLoaded`.
    pub fn replan_pack_after_font_load(&mut self, context: &WorksheetContext) -> Task<Message> {
        let is_waiting =
            matches!(self.plan_result, Some(Err(WorksheetError::FontNotLoaded { .. })));
        if is_waiting || self.plan_job.is_running() {
            self.plan_pack(context)
        } else {
            Task::none()
        }
    }

    pub(super) fn get_planned_pack(&self) -> Option<&Arc<Pack>> {
        self.plan_result.as_ref()?.as_ref().ok()
    }

    fn build_request(&self, context: &WorksheetContext) -> WorksheetRequest {
        let source = match &self.imported_source {
            Some((_, source)) => source.clone(),
            None if self.settings.generates_puzzles => PuzzleSource::Generated {
                request: self.settings.request.clone(),
                count_per_student: parse_count(&self.settings.puzzle_count_input).unwrap_or(0),
                seed: self.seed,
                has_increasing_levels: self.settings.is_ramp,
            },
            None => PuzzleSource::Provided {
                puzzles: vec![context.current_puzzle.clone()],
                count_per_student: None,
            },
        };
        let Preferences { settings, locale, .. } = context.preferences;
        WorksheetRequest {
            source,
            students: self.class_list_panel.list_students(),
            options: self.settings.page_options.clone(),
            locale: locale.clone(),
            second_language_tag: settings.second_language_tag.clone(),
            base_url: settings.web_url.clone(),
        }
    }

    fn plan_pack(&mut self, context: &WorksheetContext) -> Task<Message> {
        let request = self.build_request(context);
        self.required_face_indexes = request.collect_required_faces().into_iter().collect();
        self.save_result = None;
        self.progress = None;
        self.render_job.cancel();
        let faces = context.faces;
        let task = self.plan_job.run_incrementally(
            move || PackPipeline::new(request, faces),
            |mut pipeline| {
                Ok(match pipeline.advance_planning()? {
                    Some(pack) => ControlFlow::Break(pack),
                    None => ControlFlow::Continue((pipeline.get_progress(), pipeline)),
                })
            },
        );
        task.map(Message::Planned)
    }

    fn render_pack(&mut self, target: SaveTarget, faces: FontData) -> Task<Message> {
        let Some(pack) = self.get_planned_pack().cloned() else { return Task::none() };
        let task = self.render_job.run_incrementally(
            move || Ok(PackPipeline::from_pack(pack, faces)),
            |mut pipeline| {
                Ok(match pipeline.advance_rendering()? {
                    Some((_, pdf)) => ControlFlow::Break(pdf),
                    None => ControlFlow::Continue((pipeline.get_progress(), pipeline)),
                })
            },
        );
        task.map(move |result| Message::Rendered(target.clone(), result))
    }

    fn save_pdf(
        &mut self,
        pdf: &[u8],
        target: SaveTarget,
        context: &mut WorksheetContext,
    ) -> SaveResult {
        let pack = self.get_planned_pack().ok_or(AppError::Worksheet(WorksheetError::NoPuzzles))?;
        let path = match &target {
            SaveTarget::Path(path) => file_io::replace_file(path.clone(), pdf)?,
            SaveTarget::NewFile | SaveTarget::Viewer => {
                file_io::save_file(&pack.format_title(&context.preferences.locale), "pdf", pdf)?
            }
        };
        let record = pack.to_record();
        self.pack_records.insert(0, record.clone());
        context.storage.write(|store| record.save(store));
        if matches!(target, SaveTarget::Viewer) { file_io::open_in_viewer(path) } else { Ok(path) }
    }

    pub fn update(&mut self, message: Message, context: &mut WorksheetContext) -> Action<Message> {
        self.load_settings(context.storage);
        let previous_settings = self.settings.clone();
        let locale = &context.preferences.locale;
        let mut task = Task::none();
        let mut needs_plan = false;
        match message {
            Message::ChangeOptions(settings) => {
                if self.section == Section::Puzzles {
                    self.imported_source = None;
                    self.import_job.cancel();
                }
                self.settings = *settings;
                needs_plan = true;
            }
            Message::GeneratorForm(message) => {
                self.generator_form.update(message);
                self.settings.request = self.generator_form.request().clone();
                needs_plan = true;
            }
            Message::ClassList(message) => {
                let students = self.class_list_panel.list_students();
                task = self
                    .class_list_panel
                    .update(message, locale, context.storage)
                    .map(Message::ClassList);
                self.settings.class_id = self.class_list_panel.find_selected_class_id();
                needs_plan = self.class_list_panel.list_students() != students;
            }
            Message::ImportLesson(lesson) => {
                self.imported_source =
                    Some((lesson.format_title(locale), PuzzleSource::Lesson(lesson)));
                needs_plan = true;
            }
            Message::Regenerate => {
                self.seed = rand::random();
                needs_plan = true;
            }
            Message::OpenFile(file) if self.section == Section::Class || file.is_spreadsheet() => {
                return self.update(Message::OpenClass(file), context);
            }
            Message::OpenFile(file) => {
                task =
                    self.import_job.run(move || read_puzzle_file(&file)).map(Message::PuzzlesRead);
            }
            Message::PuzzlesRead(result) => match self.import_job.finish(result) {
                Some(Ok((name, puzzles))) => {
                    self.imported_source =
                        Some((name, PuzzleSource::Provided { puzzles, count_per_student: None }));
                    needs_plan = true;
                }
                Some(Err(error)) => self.save_result = Some(Err(error)),
                None => {}
            },
            Message::OpenClass(file) => {
                self.section = Section::Class;
                let message = class_list::Message::Import(import::Message::OpenFile(file));
                return self.update(Message::ClassList(message), context);
            }
            Message::SelectSection(section) => self.section = section,
            Message::ApplySettings(settings) => return Action::ApplySettings(settings),
            Message::SetPuzzlePathInput(path) => self.puzzle_path_input = path,
            Message::PickFile => task = platform::pick_file().map(Message::OpenFile),
            Message::Planned(result) => match self.plan_job.accept_status(result) {
                Some(JobStatus::Progress { completed_count, total_count }) => {
                    self.progress = Some((completed_count, total_count))
                }
                Some(JobStatus::Finished(result)) => {
                    self.plan_result = Some(result);
                    self.progress = None;
                    self.page_index = self
                        .page_index
                        .min(self.get_planned_pack().map_or(0, |pack| pack.page_count() - 1));
                }
                None => {}
            },
            Message::Cancel => {
                if self.plan_job.is_running() {
                    self.plan_result = None;
                }
                self.plan_job.cancel();
                self.render_job.cancel();
                self.progress = None;
            }
            Message::GoToPage(page_index) => self.page_index = page_index,
            Message::SaveAs => {
                let dialog = platform::pick_save_path(&tr!(locale, SheetTitle), "pdf");
                task = dialog.map(|path| Message::Save(SaveTarget::Path(path)));
            }
            Message::Save(target) => task = self.render_pack(target, context.faces),
            Message::Rendered(target, result) => match self.render_job.accept_status(result) {
                Some(JobStatus::Progress { completed_count, total_count }) => {
                    self.progress = Some((completed_count, total_count))
                }
                Some(JobStatus::Finished(result)) => {
                    let pdf = result.map_err(AppError::Worksheet);
                    self.save_result =
                        Some(pdf.and_then(|pdf| self.save_pdf(&pdf, target, context)));
                    self.progress = None;
                }
                None => {}
            },
            Message::SelectPack(index) => self.selected_pack_index = index,
            Message::SetPuzzleNumberInput(text) => self.puzzle_number_input = text,
            Message::PresentPuzzle => {
                if let Some(code) = self.find_selected_puzzle_code()
                    && let Ok(puzzle) = puzzle_code::decode_puzzle(code)
                    && let Ok(puzzle) = UniquePuzzle::new(puzzle)
                {
                    return Action::PresentLesson(
                        Box::new(Lesson::from_puzzle(puzzle)),
                        Audience::Class,
                    );
                }
            }
            Message::Ignored => {}
        }
        if self.settings != previous_settings {
            let settings = self.settings.clone();
            context.storage.write(move |store| {
                store.save_changes(WorksheetSettings::FILE_NAME, &previous_settings, settings)
            });
        }
        Action::RunTask(if needs_plan {
            Task::batch([task, self.plan_pack(context)])
        } else {
            task
        })
    }

    /// Returns the puzzle code at the 1-based `puzzle_number_input` in the selected pack.
    pub(super) fn find_selected_puzzle_code(&self) -> Option<&String> {
        self.pack_records
            .get(self.selected_pack_index)?
            .puzzle_codes
            .get(parse_count(&self.puzzle_number_input)?.checked_sub(1)?)
    }
}

/// Returns the path of `file` as text, and its puzzles.
fn read_puzzle_file(file: &InputFile) -> Result<(String, Vec<UniquePuzzle>), AppError> {
    let puzzles = collect_puzzles(PuzzleReader::new(file.open_reader()?));
    Ok((file.path.to_string_lossy().into(), puzzles.map_err(AppError::PuzzleInput)?))
}

fn parse_count(text: &str) -> Option<usize> {
    text.trim().chars().map(normalize_digit).collect::<String>().parse().ok()
}
