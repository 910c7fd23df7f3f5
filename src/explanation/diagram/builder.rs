//! The inputs of a diagram, and how much of it the visible segments reveal.

use super::model::{Quantity, Term, TermState};
use crate::explanation::annotated_text::{AnnotatedText, Highlight};
use crate::explanation::highlight::get_highlight_colors;
use crate::puzzle::{Cell, CellSet, Digit, Number, Position};
use crate::scene::palette::{ColorPair, GREEN};
use crate::solver::{Exclusion, Step};

/// Which segments of a step are visible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The step's question is open. Premises are shown, unless they contain its answer.
    Question,
    /// Some of the segments before the conclusion are visible.
    SomePremises,
    AllPremises,
    Conclusion,
}

pub struct DiagramBuilder<'a> {
    /// The position before `step`.
    pub position: Position<'a>,
    pub step: &'a Step,
    pub annotated_text: &'a AnnotatedText,
    pub stage: Stage,
    /// The length in bytes of the visible text. Only `Stage::SomePremises` depends on it.
    pub visible_len: usize,
    pub arrows: Vec<(Cell, Cell)>,
}

impl DiagramBuilder<'_> {
    pub fn get_value(&self, digit: Digit) -> Number {
        self.position.puzzle.digits().value(digit)
    }

    /// The colours that `cells` have on the board.
    pub fn get_colors(&self, cells: CellSet) -> ColorPair {
        match self.annotated_text.find_premise_highlight(cells) {
            Highlight::Witness(_) if cells.intersects(self.step.collect_target_cells()) => GREEN,
            highlight => get_highlight_colors(highlight),
        }
    }

    /// Whether the premise about `cells` is shown.
    pub fn is_stated(&self, cells: CellSet) -> bool {
        self.stage != Stage::SomePremises || self.is_highlighted_within(cells, self.visible_len)
    }

    /// Whether the first `text_len` bytes of the text highlight one of `cells`.
    pub fn is_highlighted_within(&self, cells: CellSet, text_len: usize) -> bool {
        self.annotated_text.highlights.iter().any(|(range, highlight)| match *highlight {
            Highlight::Group(named, _) | Highlight::Target(named) | Highlight::Witness(named) => {
                range.end <= text_len && named.intersects(cells)
            }
            Highlight::Lines(_) => false,
        })
    }

    pub fn build_known_term(&self, cells: CellSet, quantity: Quantity) -> Term {
        let state = if self.is_stated(cells) { TermState::Known } else { TermState::Pending };
        Term { quantity, state, cells, colors: self.get_colors(cells) }
    }

    /// The term is `?` before `answer_stage`.
    pub fn build_unknown_term(
        &self,
        cells: CellSet,
        quantity: Quantity,
        answer_stage: Stage,
    ) -> Term {
        let state = if self.stage < answer_stage { TermState::Unknown } else { TermState::Answer };
        Term { quantity, state, cells, colors: GREEN }
    }

    /// Adds an arrow to each of `targets` from its nearest peer in `sources`.
    pub fn add_arrows(&mut self, sources: CellSet, targets: CellSet) {
        for target in targets - sources {
            let peers = (sources & target.peers()).iter();
            if let Some(source) = peers.min_by_key(|source| source.distance_to(target))
                && !self.arrows.contains(&(source, target))
            {
                self.arrows.push((source, target));
            }
        }
    }

    /// Adds an arrow from each stated witness to the nearest cell that it blocks.
    pub fn add_exclusion_arrows(&mut self, exclusion: Exclusion) {
        for witness in exclusion.witness_cells {
            let source = CellSet::from_item(witness);
            let nearest = exclusion.cells.iter().min_by_key(|cell| cell.distance_to(witness));
            if self.is_stated(source) {
                self.add_arrows(source, nearest.into_iter().collect());
            }
        }
    }
}
