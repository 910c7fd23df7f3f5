//! Formats the parts of a line total on one line, where there is no space for its diagram.

use itertools::Itertools;

use super::render::format_parity;
use crate::locale::Locale;
use crate::puzzle::Position;
use crate::solver::{LineTotal, RemainderConstraint};

impl LineTotal {
    /// Formats an equation such as `6 + 8 + ? = 15`. `position` precedes the step.
    pub(in crate::explanation) fn format_open_equation(
        &self,
        position: Position,
        locale: &Locale,
    ) -> String {
        let is_parity = matches!(self.constraint, RemainderConstraint::Parity(_));
        let parts =
            self.known_parts.iter().map(|part| match (part.get_exact_total(), part.range.parity) {
                (Some(total), _) => locale.format_number(total),
                (None, Some(parity)) if is_parity => format_parity(locale, parity),
                (None, _) => {
                    [part.range.min, part.range.max].map(|end| locale.format_number(end)).join("…")
                }
            });
        let placed_total = (!self.filled_cells.is_empty()).then(|| {
            locale.format_number(
                self.aggregate.compute_total(position.placed_values(self.filled_cells)),
            )
        });
        let operator = String::from_iter(locale.get_op_symbol(self.aggregate.op()));
        let terms = parts.chain(placed_total).chain(["?".into()]).join(&format!(" {operator} "));
        format!("{terms} = {}", locale.format_number(self.total))
    }
}
