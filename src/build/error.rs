//! Errors of the build script.

use std::path::PathBuf;
use std::{env, fmt, io};

use fluent_syntax::parser::ParserError;
use serde_json::Value;

pub type BuildResult<T> = Result<T, BuildError>;

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("cannot read OUT_DIR: {0}")]
    OutputDirectory(#[from] env::VarError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] fmt::Error),
    #[error("invalid font manifest: {0}")]
    ManifestSyntax(#[from] serde_json::Error),
    #[error("`{key}` must be {expected_type} in {object}")]
    ManifestField { key: &'static str, expected_type: &'static str, object: Value },
    #[error("{file_name}: weights must be [400] or [400, 700]")]
    InvalidWeights { file_name: String },
    #[error("{family_name}: a family must have at least one face, and equal coverage in all faces")]
    InvalidCoverage { family_name: String },
    #[error("{path}: {source}")]
    UnreadableFont { path: PathBuf, source: io::Error },
    #[error("{path}: {source}")]
    InvalidFont { path: PathBuf, source: ttf_parser::FaceParsingError },
    #[error("{path}: no cmap table")]
    MissingCmap { path: PathBuf },
    #[error("{path}: {errors:?}")]
    FluentSyntax { path: PathBuf, errors: Vec<ParserError> },
    #[error("{path} lacks the messages {ids:?}; set CAGEWISE_PARTIAL_TRANSLATIONS to build anyway")]
    MissingMessages { path: PathBuf, ids: Vec<String> },
}
