//! Builds the pack for a request and renders its PDF, in small increments.

use std::sync::Arc;

use super::allocation::{Allocation, PuzzleAllocator};
use super::pack::Pack;
use super::{
    AnswerMode, MAX_TITLE_LENGTH, MAX_WORKED_SOLUTIONS, WorksheetError, WorksheetRequest,
    build_puzzle_link,
};
use crate::export::{check_scene, pdf};
use crate::text::{FontData, Fonts};

/// A pack and its PDF.
type RenderedPack = (Arc<Pack>, Vec<u8>);

pub struct PackPipeline {
    fonts: Fonts,
    stage: PipelineStage,
}

enum PipelineStage {
    Allocating(Box<WorksheetRequest>, PuzzleAllocator),
    Planning {
        request: Box<WorksheetRequest>,
        pack: Box<Pack>,
        assignments: Vec<Vec<usize>>,
        /// Counts the sheets that were added, and then the answer sections.
        section_count: usize,
    },
    Rendering(Arc<Pack>, Box<pdf::PdfWriter>),
    /// Planning returned an error.
    Failed,
}

impl PackPipeline {
    /// Validates `request`, and fails on any error that is detectable before puzzle generation.
    pub fn new(request: WorksheetRequest, faces: FontData) -> Result<Self, WorksheetError> {
        let fonts = Fonts::new(faces);
        let allocator = PuzzleAllocator::new(&request)?;
        let options = &request.options;
        if options.title.chars().count() > MAX_TITLE_LENGTH {
            return Err(WorksheetError::TitleTooLong);
        } else if !request.base_url.trim().is_empty()
            && build_puzzle_link(&request.base_url, "").is_none()
        {
            return Err(WorksheetError::InvalidBaseUrl);
        } else if options.answer_mode == AnswerMode::Worked
            && allocator.get_progress().1 > MAX_WORKED_SOLUTIONS
        {
            return Err(WorksheetError::TooManyWorkedSolutions);
        } else if !options.exercise_kind.allows_support(options.support) {
            return Err(WorksheetError::SupportWithoutPuzzle(options.support));
        }
        request.check_fonts(&fonts)?;
        Ok(Self { fonts, stage: PipelineStage::Allocating(Box::new(request), allocator) })
    }

    /// Creates a pipeline for `pack` in `PipelineStage::Rendering`.
    pub fn from_pack(pack: Arc<Pack>, faces: FontData) -> Self {
        let writer =
            pdf::PdfWriter::new(&pack.format_title(pack.locale()), pack.get_page_size(), faces);
        Self { fonts: Fonts::new(faces), stage: PipelineStage::Rendering(pack, Box::new(writer)) }
    }

    /// Returns the completed and total item counts of the current stage.
    pub fn get_progress(&self) -> (usize, usize) {
        match &self.stage {
            PipelineStage::Allocating(_, allocator) => allocator.get_progress(),
            PipelineStage::Planning { assignments, section_count, .. } => {
                (assignments.len().min(*section_count), assignments.len())
            }
            PipelineStage::Rendering(pack, writer) => (writer.page_count(), pack.page_count()),
            PipelineStage::Failed => (1, 1),
        }
    }

    /// Runs one increment of allocation or planning. Returns the pack once it is complete.
    pub fn advance_planning(&mut self) -> Result<Option<Arc<Pack>>, WorksheetError> {
        self.stage = match std::mem::replace(&mut self.stage, PipelineStage::Failed) {
            PipelineStage::Allocating(request, mut allocator) => {
                if allocator.advance()? {
                    PipelineStage::Allocating(request, allocator)
                } else {
                    let Allocation { puzzles, assignments, notices } = allocator.finish(&request);
                    let pack = Box::new(Pack::new(&request, puzzles, notices, &self.fonts)?);
                    PipelineStage::Planning { request, pack, assignments, section_count: 0 }
                }
            }
            PipelineStage::Planning { request, mut pack, assignments, section_count } => {
                if section_count == assignments.len() {
                    pack.finish_sheets();
                    if pack.count_worked_solutions() > MAX_WORKED_SOLUTIONS {
                        return Err(WorksheetError::TooManyWorkedSolutions);
                    }
                }
                if let Some(puzzle_indexes) = assignments.get(section_count) {
                    let student = request.students.get(section_count);
                    pack.add_sheet(student, puzzle_indexes, &request, &self.fonts)?;
                } else if section_count - assignments.len() < pack.count_answer_sections() {
                    pack.add_answer_section(section_count - assignments.len(), &self.fonts)?;
                } else {
                    self.stage = Self::from_pack(Arc::from(pack), self.fonts.faces).stage;
                    return self.advance_planning();
                }
                let section_count = section_count + 1;
                PipelineStage::Planning { request, pack, assignments, section_count }
            }
            stage @ (PipelineStage::Rendering(..) | PipelineStage::Failed) => stage,
        };
        let PipelineStage::Rendering(pack, _) = &self.stage else { return Ok(None) };
        Ok(Some(pack.clone()))
    }

    /// Runs one increment of any remaining stage. Returns the pack and its PDF after the last page.
    pub fn advance_rendering(&mut self) -> Result<Option<RenderedPack>, WorksheetError> {
        self.advance_planning()?;
        let PipelineStage::Rendering(pack, writer) = &mut self.stage else { return Ok(None) };
        if writer.page_count() < pack.page_count() {
            let scene = pack.draw_page(writer.page_count(), &self.fonts);
            check_scene(&scene)?;
            writer.add_page(&scene).ok_or(WorksheetError::InvalidFont)?;
            return Ok(None);
        }
        Ok(Some((pack.clone(), writer.finish().ok_or(WorksheetError::InvalidFont)?)))
    }
}
