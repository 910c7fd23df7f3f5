//! Rejects an output path that refers to one of the command's inputs.

use std::path::Path;

use same_file::Handle;

use super::error::CommandError;
use super::input::is_standard_input;

/// Fails if `output_path` is the same file as one of `input_paths`, where `-` is standard input.
pub fn check_output_is_not_input<'a>(
    output_path: &Path,
    input_paths: impl IntoIterator<Item = &'a Path>,
) -> Result<(), CommandError> {
    let Some(output_handle) = open_regular_file(output_path) else { return Ok(()) };
    for input_path in input_paths {
        let input_handle = if is_standard_input(input_path) {
            Handle::stdin().ok()
        } else {
            open_regular_file(input_path)
        };
        if input_handle.as_ref() == Some(&output_handle) {
            return Err(CommandError::OutputIsInput { path: output_path.to_path_buf() });
        }
    }
    Ok(())
}

/// Returns `None` unless `path` is a regular file. Opening a named pipe would block or consume it,
/// and only regular files can be replaced.
fn open_regular_file(path: &Path) -> Option<Handle> {
    if !path.is_file() {
        return None;
    }
    Handle::from_path(path).ok()
}
