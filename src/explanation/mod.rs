//! Formats solver steps as localized text, with highlights that link byte ranges to the board.

#[macro_use]
mod text_builder;
mod annotated_text;
mod answer;
mod cage;
mod cage_blanks;
mod cage_calculation;
mod cage_overhang;
mod case_list;
mod case_target;
mod conclusion;
mod diagram;
mod equation;
mod formatted_step;
mod highlight;
mod hint;
mod line;
mod line_total;
mod mistake;
mod pagination;
mod question;
mod recall;
mod region_part;
mod revealed_cells;
mod segment_lines;
mod skipping;
mod step_formatter;
mod step_history;

pub use annotated_text::{AnnotatedText, Highlight};
pub use answer::{Answer, ExpectedAnswer, Feedback};
pub use cage_blanks::CageBlanks;
pub use cage_calculation::CageCalculation;
pub use diagram::{
    Diagram, Equation, Figure, Quantity, Term, TermState, Tile, TileRow, TileState, format_parity,
};
pub use formatted_step::FormattedStep;
pub use highlight::get_highlight_colors;
pub use hint::HintText;
pub use pagination::StepPage;
pub use question::Question;
pub use revealed_cells::find_revealed_cells;
pub use skipping::{DigitAnimation, find_adjacent_key_page};
pub use step_formatter::StepFormatter;
