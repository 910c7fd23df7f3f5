//! The platform-specific arguments of `App::new`.

use std::sync::Arc;

use super::input_file::InputFile;
use crate::locale::Locale;
use crate::storage::StorageBackend;
use crate::text::FontData;

#[derive(Clone)]
pub struct StartupOptions {
    pub backend: Arc<dyn StorageBackend>,
    /// Overrides the stored or system language for this run.
    pub locale: Option<Locale>,
    pub file: Option<InputFile>,
    pub faces: FontData,
    /// The random seed for the initial puzzle, which is generated if no game is stored.
    pub seed: u64,
}
