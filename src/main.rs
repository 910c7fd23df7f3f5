// On Windows the window opens without a console, and the subcommands attach to the caller's.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

use cagewise::app;

#[cfg(not(target_family = "wasm"))]
fn main() -> ExitCode {
    use cagewise::cli;
    use cagewise::cli::CliOutcome;
    use cagewise::storage::FileBackend;
    use cagewise::text::FontData;

    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    match cli::run_cli(std::env::args_os().collect()) {
        CliOutcome::Exit(status) => status,
        CliOutcome::OpenWindow { input_path: file, locale } => app::run_app(app::StartupOptions {
            backend: std::sync::Arc::new(FileBackend::from_environment()),
            locale,
            file: file.map(app::InputFile::from_path),
            faces: FontData::from_embedded_fonts(),
            seed: rand::random(),
        }),
    }
}

#[cfg(target_family = "wasm")]
fn main() -> ExitCode {
    app::run_app(app::load_startup_options())
}
