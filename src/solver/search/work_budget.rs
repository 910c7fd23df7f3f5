//! A deterministic limit on the work of a search.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashSet};

/// The fixed cost of visiting a cage or a line, in addition to that of the fillings tested.
pub(super) const VISIT_WORK: usize = 40;

/// The remaining work for one or more searches, in units of one cage filling tested.
pub struct WorkBudget {
    remaining_work: Cell<usize>,
    /// The key hash of each filling table that has been charged. The table cache cannot serve this
    /// purpose, because the result must not depend on entries cached for earlier puzzles.
    charged_keys: RefCell<FxHashSet<u64>>,
}

impl WorkBudget {
    pub fn new(work_units: usize) -> Self {
        Self { remaining_work: Cell::new(work_units), charged_keys: RefCell::default() }
    }

    pub fn is_exhausted(&self) -> bool {
        self.remaining_work.get() == 0
    }

    pub(super) fn consume(&self, work_units: usize) {
        self.remaining_work.update(|remaining| remaining.saturating_sub(work_units));
    }

    /// Subtracts `work_units` from `remaining_work` on the first call with each `key`.
    pub(super) fn consume_once(&self, key: impl Hash, work_units: usize) {
        if !self.is_exhausted()
            && self.charged_keys.borrow_mut().insert(FxBuildHasher.hash_one(key))
        {
            self.consume(work_units);
        }
    }
}
