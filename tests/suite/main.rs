//! The integration tests. They are one binary so that the program is linked once.

mod checker;
mod checker_mutations;
mod cli_runner;
mod combinations;
mod command_line;
mod diagnosis;
mod exercises;
mod explanations;
mod fonts;
mod formats;
mod generator;
mod generator_errors;
mod gui;
mod hints;
mod languages;
mod lessons;
mod memory_home;
mod output_files;
mod pack_options;
mod packs;
mod paper_size;
mod rosters;
mod samples;
mod storage;
mod storage_compatibility;
mod worksheet;
