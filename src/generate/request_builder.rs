//! Builds a [`GenerateRequest`] from the options of the CLI or the GUI.

use jiff::civil::Date;

use super::request::{DigitKind, GenerateRequest, Preset};
use super::{build_daily_request, get_current_date};
use crate::puzzle::{Level, MAX_SIZE, MIN_SIZE, Number, OpSet, Technique};

/// The number of puzzles per student when neither a count nor a page layout is specified.
pub const DEFAULT_WORKSHEET_COUNT: usize = 4;

/// Overrides of `base_request`. A field that is `None` keeps the value in `base_request`, unless
/// its comment names another field from which it is derived.
///
/// Conflicting options are all preserved, so that [`GenerateRequest::validate`] can report them.
#[derive(Clone, Debug, Default)]
pub struct RequestBuilder {
    pub base_request: GenerateRequest,
    /// Replaces `base_request` entirely.
    pub preset: Option<Preset>,
    /// Defaults to the length of a [`DigitSelection::List`].
    pub size: Option<usize>,
    /// If `None`, derived from `size`, as in [`GenerateRequest::with_size`].
    pub digits: Option<DigitSelection>,
    /// Defaults to the level of `focus`. With `has_ascending_levels` and no focus, it defaults to
    /// [`Level::Hard`], or to [`Level::Easy`] at [`MIN_SIZE`].
    pub level: Option<Level>,
    /// `Some(None)` clears the focus. So does a `level` without a `focus`.
    pub focus: Option<Option<Technique>>,
    /// If `None`, derived from `size` and `digits`: ÷ is removed if no digit divides another.
    pub ops: Option<OpSet>,
    pub max_cage_size: Option<usize>,
    pub max_target: Option<Number>,
    pub multiplication_tables: Option<Vec<Number>>,
    pub hides_ops: Option<bool>,
    /// Whether the puzzles' levels ascend from [`Level::Starter`] to `level`.
    pub has_ascending_levels: bool,
}

#[derive(Clone, Debug)]
pub enum DigitSelection {
    /// 1 to the grid size, or digits derived from `multiplication_tables`.
    Standard,
    Kind(DigitKind),
    List(Vec<Number>),
}

impl From<Option<DigitKind>> for DigitSelection {
    fn from(kind: Option<DigitKind>) -> Self {
        kind.map_or(Self::Standard, Self::Kind)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum SeedSource {
    Random,
    Fixed(u64),
    /// The daily puzzle of the date, or of the current date for `None`. Only the request's size applies.
    Daily(Option<Date>),
}

impl RequestBuilder {
    pub fn new(base_request: GenerateRequest) -> Self {
        Self { base_request, ..Self::default() }
    }

    pub fn build(self) -> GenerateRequest {
        let mut request = self.preset.map_or(self.base_request, Preset::to_request);
        let changes_digits = self.size.is_some() || self.digits.is_some();
        if let Some(size) = self.size {
            request = request.with_size(size);
        }
        match self.digits {
            None => {}
            Some(DigitSelection::Standard) => request.digits = None,
            Some(DigitSelection::Kind(kind)) => {
                request.digits = Some(kind.list_values(request.size.min(MAX_SIZE)));
            }
            Some(DigitSelection::List(values)) => {
                request.size = self.size.unwrap_or(values.len());
                request.digits = Some(values);
            }
        }

        if let Some(focus) = self.focus {
            request = request.with_focus(focus);
        } else if self.level.is_some() {
            request.focus = None;
        }
        if let Some(level) = self.level {
            request.level = level;
        } else if self.has_ascending_levels && request.focus.is_none() {
            request.level = if request.size > MIN_SIZE { Level::Hard } else { Level::Easy };
        }

        if let Some(ops) = self.ops {
            request.ops = ops;
        } else if changes_digits {
            request.ops = request.compute_usable_ops();
        }
        GenerateRequest {
            max_cage_size: self.max_cage_size.unwrap_or(request.max_cage_size),
            max_target: self.max_target.or(request.max_target),
            multiplication_tables: self
                .multiplication_tables
                .unwrap_or(request.multiplication_tables),
            hides_ops: self.hides_ops.unwrap_or(request.hides_ops),
            ..request
        }
    }

    /// Returns the request and the seed for its batch.
    pub fn build_with_seed(self, seed_source: SeedSource) -> (GenerateRequest, u64) {
        let request = self.build();
        match seed_source {
            SeedSource::Random => (request, rand::random()),
            SeedSource::Fixed(seed) => (request, seed),
            SeedSource::Daily(date) => {
                build_daily_request(request.size, date.unwrap_or_else(get_current_date))
            }
        }
    }
}

/// Returns the number of puzzles per student: `puzzle_count`, or else `puzzles_per_page`, or else
/// [`DEFAULT_WORKSHEET_COUNT`].
pub fn resolve_worksheet_count(
    puzzle_count: Option<usize>,
    puzzles_per_page: Option<usize>,
) -> usize {
    puzzle_count.or(puzzles_per_page).unwrap_or(DEFAULT_WORKSHEET_COUNT)
}
