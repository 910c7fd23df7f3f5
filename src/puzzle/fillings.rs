//! Enumerates the fillings of a cage, and caches them by clue and shape.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{Cell, Clue, Digit, DigitSet, Digits, MAX_SIZE, Number};

/// The capacity of [`Lanes`].
pub const MAX_ENUMERATED_CELLS: usize = 7;
/// A cage with more fillings has no table, and is constrained only by bounds until it is partly
/// filled.
const MAX_FILLINGS: usize = 6_000;
/// The cache is cleared above this many fillings, which is about 32 MB.
const MAX_CACHED_FILLINGS: usize = 4_000_000;

/// One digit set for each enumerated cell of a cage, packed into a `u64`. A filling has one digit
/// in each lane, so a single AND tests it against all candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lanes(pub(super) u64);

impl Lanes {
    const LANE_MASK: u64 = (1 << MAX_SIZE) - 1;
    /// The lowest bit of every lane.
    pub(super) const LOW_BITS: u64 =
        ((1 << (MAX_ENUMERATED_CELLS * MAX_SIZE)) - 1) / Self::LANE_MASK;

    #[inline]
    pub fn get(self, lane_index: usize) -> DigitSet {
        DigitSet((self.0 >> (lane_index * MAX_SIZE) & Self::LANE_MASK) as u16)
    }

    #[inline]
    pub fn with(self, lane_index: usize, digits: DigitSet) -> Self {
        let shift = lane_index * MAX_SIZE;
        Self(self.0 & !(Self::LANE_MASK << shift) | u64::from(digits.0) << shift)
    }

    /// The total number of digits over all lanes.
    pub fn digit_count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Shifts every lane up by one and stores `digits` in lane 0.
    #[inline]
    pub fn shift_in(self, digits: DigitSet) -> Self {
        Self(self.0 << MAX_SIZE | u64::from(digits.0))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Copies `digits` into each lane whose lowest bit is set. No other bit may be set.
    #[inline]
    pub fn broadcast(self, digits: DigitSet) -> Self {
        Self(self.0 * u64::from(digits.0))
    }

    /// The union of all lanes.
    #[inline]
    pub fn merge_lanes(self) -> DigitSet {
        let four_lanes = self.0 | self.0 >> (4 * MAX_SIZE);
        let two_lanes = four_lanes | four_lanes >> (2 * MAX_SIZE);
        Self(two_lanes | two_lanes >> MAX_SIZE).get(0)
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A multiset of digits that satisfies a clue.
#[derive(Debug)]
pub struct Combination {
    /// The sum of all values in the cage, including placed digits, as is `product`.
    pub sum: Number,
    pub product: Number,
    /// The digits of the enumerated cells.
    pub(super) digits: DigitSet,
    permutation_range: Range<usize>,
}

#[derive(Debug, Default)]
pub struct FillingTable {
    fillings: Vec<Lanes>,
    combinations: Vec<Combination>,
}

impl FillingTable {
    /// The fillings of `cells` in a cage whose other cells contain `placed_digits`, or `None` if
    /// there are more than [`MAX_FILLINGS`].
    pub fn get_or_build(
        digits: &Digits,
        clue: Clue,
        cells: &[Cell],
        placed_digits: &[Digit],
    ) -> Option<Rc<Self>> {
        let key = FillingKey::new(digits, clue, cells, placed_digits);
        CACHE.with_borrow_mut(|cache| {
            if let Some(table) = cache.tables.get(&key) {
                return table.clone();
            }
            if cache.filling_count > MAX_CACHED_FILLINGS {
                *cache = FillingCache::default();
            }
            let table = key.build_table().map(Rc::new);
            cache.filling_count += 32 + table.as_ref().map_or(0, |table| table.fillings.len());
            cache.tables.insert(key, table.clone());
            table
        })
    }

    #[inline]
    pub fn fillings(&self) -> &[Lanes] {
        &self.fillings
    }

    #[inline]
    pub fn combinations(&self) -> &[Combination] {
        &self.combinations
    }

    #[inline]
    pub fn permutations(&self, combination: &Combination) -> &[Lanes] {
        &self.fillings[combination.permutation_range.clone()]
    }
}

/// The union of the `fillings` that are subsets of `allowed_digits`.
#[inline]
pub fn compute_support(fillings: &[Lanes], allowed_digits: Lanes) -> Lanes {
    let get_allowed_bits =
        |filling: &Lanes| if filling.is_subset(allowed_digits) { filling.0 } else { 0 };
    Lanes(fillings.iter().fold(0, |union_bits, filling| union_bits | get_allowed_bits(filling)))
}

#[derive(Default)]
struct FillingCache {
    tables: FxHashMap<FillingKey, Option<Rc<FillingTable>>>,
    filling_count: usize,
}

thread_local! {
    // Memoizes a pure function, so results never depend on its contents.
    static CACHE: RefCell<FillingCache> = RefCell::default();
}

#[derive(PartialEq, Eq, Hash)]
struct FillingKey {
    digits: Digits,
    clue: Clue,
    cell_count: usize,
    /// One byte for each lane: a mask of the earlier lanes whose cells share a line with it.
    peer_masks: u64,
    /// Seven bits for each digit: the number of times that it is placed in the cage.
    placed_counts: u64,
}

impl FillingKey {
    fn new(digits: &Digits, clue: Clue, cells: &[Cell], placed_digits: &[Digit]) -> Self {
        let mut peer_masks = 0;
        for (lane, cell) in cells.iter().enumerate() {
            for (earlier_lane, &other) in cells[..lane].iter().enumerate() {
                peer_masks |= u64::from(cell.is_peer_of(other)) << (8 * lane + earlier_lane);
            }
        }
        let placed_counts = placed_digits.iter().map(|digit| 1 << (7 * digit.index())).sum();
        Self { digits: *digits, clue, cell_count: cells.len(), peer_masks, placed_counts }
    }

    fn build_table(&self) -> Option<FillingTable> {
        let count_placed =
            |digit: Digit| (self.placed_counts >> (7 * digit.index()) & 127) as usize;
        let all_digits = self.digits.all().iter();
        let mut values: Vec<_> = all_digits
            .flat_map(|digit| std::iter::repeat_n(self.digits.value(digit), count_placed(digit)))
            .collect();
        let mut table = FillingTable::default();
        self.enumerate_combinations(&mut ArrayVec::new(), &mut values, &mut table);
        (table.fillings.len() <= MAX_FILLINGS).then_some(table)
    }

    /// Extends `combination` in non-decreasing order, and adds each result that satisfies the clue
    /// to `table`.
    fn enumerate_combinations(
        &self,
        combination: &mut DigitBuffer,
        values: &mut Vec<Number>,
        table: &mut FillingTable,
    ) {
        if combination.len() < self.cell_count {
            let min_digit = combination.last().copied().unwrap_or_default();
            for digit in self.digits.all() - DigitSet::less_than(min_digit) {
                combination.push(digit);
                values.push(self.digits.value(digit));
                self.enumerate_combinations(combination, values, table);
                combination.pop();
                values.pop();
            }
        } else if table.fillings.len() <= MAX_FILLINGS && self.clue.is_satisfied_by(values) {
            let start = table.fillings.len();
            self.enumerate_permutations(combination, 0, Lanes::default(), &mut table.fillings);
            if table.fillings.len() > start {
                table.combinations.push(Combination {
                    sum: values.iter().sum(),
                    product: values.iter().copied().fold(1, Number::saturating_mul),
                    digits: combination.iter().copied().collect(),
                    permutation_range: start..table.fillings.len(),
                });
            }
        }
    }

    /// Extends `filling` with each permutation of `combination` that repeats no digit in a line,
    /// and appends it to `fillings`. `used_mask` marks the indexes already in `filling`.
    fn enumerate_permutations(
        &self,
        combination: &DigitBuffer,
        used_mask: u8,
        filling: Lanes,
        fillings: &mut Vec<Lanes>,
    ) {
        let lane = used_mask.count_ones() as usize;
        if lane == self.cell_count {
            fillings.push(filling);
            return;
        }
        let peer_lanes =
            (0..lane).filter(|earlier_lane| self.peer_masks >> (8 * lane + earlier_lane) & 1 != 0);
        let mut excluded_digits: DigitSet =
            peer_lanes.map(|earlier_lane| filling.get(earlier_lane)).collect();
        for (index, &digit) in combination.iter().enumerate() {
            if used_mask >> index & 1 == 0 && !excluded_digits.contains(digit) {
                excluded_digits = excluded_digits.with(digit);
                let extended_filling = filling.with(lane, DigitSet::from_item(digit));
                self.enumerate_permutations(
                    combination,
                    used_mask | 1 << index,
                    extended_filling,
                    fillings,
                );
            }
        }
    }
}

type DigitBuffer = ArrayVec<Digit, MAX_ENUMERATED_CELLS>;
