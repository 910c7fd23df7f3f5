//! Arithmetic and combinatorial computations on a position, shared by the techniques and the
//! evidence.

pub mod aggregate;
pub mod arithmetic;
pub mod case_list;
pub mod combination_filter;
pub mod eliminations;
pub mod partition;
pub mod planning_mode;
pub mod rejection;
mod trial;
