//! The data of a diagram, independent of language and size.

use crate::puzzle::{Cell, CellSet, Number, Op};
use crate::scene::palette::ColorPair;
use crate::solver::{BoundKind, Parity};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// From top to bottom. Never empty.
    pub figures: Vec<Figure>,
    /// Arrows on the board, each from a cell to a peer that it blocks.
    pub arrows: Vec<(Cell, Cell)>,
}

impl Diagram {
    /// The kebab-case kind of the first figure, such as `bar-model`.
    pub fn get_kind_name(&self) -> &'static str {
        (&self.figures[0]).into()
    }
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Figure {
    /// A sum of positive terms, to scale. `ruler` is empty, or the line's digits with the same sum.
    BarModel {
        equation: Equation,
        ruler: Vec<Number>,
    },
    /// Sums of positive terms.
    Cubes(Vec<Equation>),
    /// Differences of two of `digits`, which ascend.
    NumberLine {
        digits: Vec<Tile>,
        jumps: Vec<Equation>,
    },
    /// Quotients of two positive terms.
    EqualGroups(Vec<Equation>),
    /// Products of two positive terms.
    Arrays(Vec<Equation>),
    /// `total` squares in rows of each of `row_lengths`, none of which divides it.
    #[strum(serialize = "arrays")]
    IncompleteArrays {
        total: Number,
        row_lengths: Vec<Number>,
        colors: ColorPair,
    },
    /// Products of any terms.
    FactorTree(Vec<Equation>),
    /// A sum of which only the parities matter.
    DotPairs(Equation),
    /// Any equations. It replaces a figure that cannot represent their numbers.
    NumberTiles(Vec<Equation>),
    DigitTiles(Vec<TileRow>),
}

/// `terms`, joined by `op`, equal `result`.
#[derive(Clone, Debug, PartialEq)]
pub struct Equation {
    pub op: Op,
    pub terms: Vec<Term>,
    pub result: Number,
    /// If the equation is a rejected combination, the cells that cause that. The set may be empty.
    pub rejecting_cells: Option<CellSet>,
}

impl Equation {
    /// Whether every term is [`TermState::Unknown`]. Their quantities are then meaningless.
    pub fn is_blank(&self) -> bool {
        self.terms.iter().all(|term| term.state == TermState::Unknown)
    }

    /// Whether every term is a number in `1..=max`.
    pub(super) fn has_terms_up_to(&self, max: Number) -> bool {
        self.terms.iter().all(|term| (1..=max).contains(&term.get_number()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub quantity: Quantity,
    pub state: TermState,
    /// The cells whose total the term is. Empty for a digit of a combination.
    pub cells: CellSet,
    pub colors: ColorPair,
}

impl Term {
    /// The exact value or the bound. 0 for a [`Quantity::Parity`].
    pub fn get_number(&self) -> Number {
        match self.quantity {
            Quantity::Exact(number) | Quantity::Bound(_, number) => number,
            Quantity::Parity(_) => 0,
        }
    }

    /// Whether `quantity` may be written.
    pub fn is_revealed(&self) -> bool {
        matches!(self.state, TermState::Known | TermState::Answer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Exact(Number),
    Bound(BoundKind, Number),
    Parity(Parity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermState {
    /// A premise that no visible segment has stated. It is drawn empty.
    Pending,
    Known,
    /// Drawn as `?`.
    Unknown,
    /// A term that was `Unknown` before the conclusion.
    Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TileRow {
    /// The cells that label the row. May be empty.
    pub cells: CellSet,
    pub tiles: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// `None` for a tile without a digit.
    pub value: Option<Number>,
    pub state: TileState,
    /// The cell whose name is written below the tile.
    pub cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TileState {
    /// A placeholder that aligns the digits of several rows.
    Absent,
    Plain,
    Highlighted(ColorPair),
    Struck,
    /// Drawn as `?`.
    Unknown,
    Answer,
}
