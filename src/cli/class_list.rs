//! Reads the class list that `worksheet --class` names.

use std::fs::File;
use std::io;
use std::path::Path;

use super::arguments::ClassListArgs;
use super::error::{CommandError, attach_path};
use super::input::is_standard_input;
use super::output::print_error;
use crate::locale::{Locale, Localize};
use crate::roster::class::Class;
use crate::roster::{ImportOptions, RosterError, RosterImport, Student};
use crate::storage::{DecodeError, Document};
use crate::{storage, tr};

/// Returns an empty list without `--class`. Prints a summary and warnings to standard error.
pub fn read_students(args: &ClassListArgs, locale: &Locale) -> Result<Vec<Student>, CommandError> {
    let Some(path) = &args.class_list_path else { return Ok(Vec::new()) };
    if let Some(decode_result) = read_class_file(path) {
        let class =
            decode_result.map_err(|cause| CommandError::Decode(attach_path(path, cause)))?;
        let students = class.to_students();
        print_error(&tr!(locale, RosterChildCount, count = students.len()));
        return Ok(students);
    }
    let options = ImportOptions {
        sheet_name: args.sheet_name.clone(),
        name_column_selectors: args.name_columns.clone(),
    };
    let import = open_roster(path)
        .and_then(|reader| RosterImport::read(reader, &options))
        .map_err(|cause| CommandError::Roster { error: attach_path(path, cause), import: None })?;
    let roster = match import.build_roster() {
        Ok(roster) => roster,
        Err(cause) => {
            let error = attach_path(path, cause);
            return Err(CommandError::Roster { error, import: Some(Box::new(import)) });
        }
    };
    let warnings = roster.warnings.iter().map(|warning| warning.localize(locale));
    for line in import.format_summary(locale).into_iter().chain(warnings) {
        print_error(&line);
    }
    Ok(roster.students)
}

/// Returns `None` unless `path` is a [`Class`] document that the window exported.
fn read_class_file(path: &Path) -> Option<Result<Class, DecodeError>> {
    // A pipe can be read only once.
    if !path.is_file() || storage::detect_format(File::open(path).ok()?)? != Class::FORMAT {
        return None;
    }
    Some(storage::decode_document(File::open(path).ok()?))
}

fn open_roster(path: &Path) -> Result<Box<dyn io::Read>, RosterError> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|error| RosterError::Io(error.kind()))?;
    Ok(Box::new(file))
}
