//! Combines the class's `GenerateRequest` with one student's settings.

use crate::generate::GenerateRequest;
use crate::puzzle::Level;
use crate::roster::Student;

/// Returns the request for the puzzle at `puzzle_index` of the `puzzle_count` that `student` gets.
///
/// `class_request.focus` is valid only at `class_request.level`, so other levels get `None`.
pub fn build_request(
    student: &Student,
    class_request: &GenerateRequest,
    has_increasing_levels: bool,
    puzzle_index: usize,
    puzzle_count: usize,
) -> GenerateRequest {
    let max_level = student.level.unwrap_or(class_request.level);
    let level = if has_increasing_levels && puzzle_count > 1 {
        Level::ALL
            [(puzzle_index * max_level as usize + (puzzle_count - 1) / 2) / (puzzle_count - 1)]
    } else {
        max_level
    };
    GenerateRequest {
        level,
        ops: student.ops.unwrap_or(class_request.ops),
        focus: if level == class_request.level { class_request.focus } else { None },
        ..class_request.clone().with_size(student.size.unwrap_or(class_request.size))
    }
}

/// Returns the fallback for a `request` whose size or operators make its focus unsatisfiable: first
/// the same level with `focus: None`, then each lower level.
pub fn relax_request(request: &GenerateRequest) -> Option<GenerateRequest> {
    if request.focus.is_some() {
        return Some(GenerateRequest { focus: None, ..request.clone() });
    }
    Some(GenerateRequest { level: request.level.previous()?, ..request.clone() })
}
