//! Generates the font tables and the typed messages.

#[path = "src/build/error.rs"]
mod error;
#[path = "src/build/fonts.rs"]
mod fonts;
#[path = "src/build/messages.rs"]
mod messages;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use error::BuildResult;

const PARTIAL_TRANSLATIONS_VARIABLE: &str = "CAGEWISE_PARTIAL_TRANSLATIONS";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=assets/fonts");
    println!("cargo::rerun-if-changed=i18n");
    println!("cargo::rerun-if-env-changed={PARTIAL_TRANSLATIONS_VARIABLE}");
    if let Err(error) = write_sources() {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn write_sources() -> BuildResult<()> {
    let output_directory = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(
        output_directory.join("fonts.rs"),
        fonts::generate_source(Path::new("assets/fonts"))?,
    )?;
    let allows_partial = env::var_os(PARTIAL_TRANSLATIONS_VARIABLE).is_some();
    let source = messages::generate_source(Path::new("i18n"), allows_partial)?;
    fs::write(output_directory.join("messages.rs"), source)?;
    Ok(())
}
