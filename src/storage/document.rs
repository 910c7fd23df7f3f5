//! The envelope that every stored format shares: JSON that names its format and version.

use std::io;
use std::io::{BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The default input limit, far above the size of any document that Cagewise writes.
pub const MAX_DOCUMENT_BYTES: u64 = 32 << 20;

pub trait Document: Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    const VERSION: u32 = 1;
    const MAX_BYTES: u64 = MAX_DOCUMENT_BYTES;

    /// Rewrites `document` from `version` to `version + 1`. It is called for each version below
    /// [`Self::VERSION`] in turn, and leaves a malformed value for deserialization to report.
    fn migrate(_document: &mut Map<String, Value>, _version: u32) {}

    /// Combines the stored document with a copy from a backup or a quarantined file. Returns `None`
    /// if they are separate documents that must both be kept.
    fn combine(self, _other: &Self) -> Option<Self> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DecodeError {
    /// `detail` is the JSON parser's message, which names the field.
    #[error("malformed document at line {line}: {detail}")]
    Malformed { line: usize, detail: String },
    #[error("the document's `version` is newer than the supported version")]
    UnsupportedVersion,
    #[error("the document's `format` is not the expected format")]
    FormatMismatch,
    #[error("the document exceeds {max_bytes} bytes")]
    TooLong { max_bytes: u64 },
}

#[derive(Serialize)]
struct Envelope<T> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u32,
}

fn build_envelope<D: Document>(content: &D) -> Envelope<&D> {
    Envelope { format: D::FORMAT, version: D::VERSION, content }
}

pub fn encode_document<D: Document>(document: &D) -> Vec<u8> {
    serde_json::to_vec(&build_envelope(document))
        .expect("a Document must have only string map keys")
}

/// Encodes `document` as indented JSON, for files that users edit.
pub fn encode_document_pretty<D: Document>(document: &D) -> Vec<u8> {
    serde_json::to_vec_pretty(&build_envelope(document))
        .expect("a Document must have only string map keys")
}

/// Decodes `input` as UTF-8, or by its byte-order mark. Reads at most [`MAX_DOCUMENT_BYTES`] + 1
/// bytes, so that the caller can detect oversized input.
pub fn read_text(input: impl Read) -> io::Result<String> {
    read_limited_text(input, MAX_DOCUMENT_BYTES)
}

fn read_limited_text(input: impl Read, max_bytes: u64) -> io::Result<String> {
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
    io::read_to_string(text.take(max_bytes + 1))
}

/// Reads a document of the current version or, through [`Document::migrate`], of an earlier one.
pub fn decode_document<D: Document>(input: impl Read) -> Result<D, DecodeError> {
    let bytes = match read_limited_text(input, D::MAX_BYTES) {
        Err(error) => return Err(DecodeError::Malformed { line: 1, detail: error.to_string() }),
        Ok(text) if text.len() as u64 > D::MAX_BYTES => {
            return Err(DecodeError::TooLong { max_bytes: D::MAX_BYTES });
        }
        Ok(text) => text.into_bytes(),
    };
    let to_decode_error = |error: serde_json::Error| {
        let detail = error.to_string();
        let detail = detail.split(" at line ").next().unwrap_or_default().chars().take(200);
        DecodeError::Malformed { line: error.line().max(1), detail: detail.collect() }
    };
    let Header { format, version } = serde_json::from_slice(&bytes).map_err(to_decode_error)?;
    // A handwritten file may omit its version.
    let version = version.max(1);
    if format != D::FORMAT {
        return Err(DecodeError::FormatMismatch);
    }
    if version > D::VERSION {
        return Err(DecodeError::UnsupportedVersion);
    }
    if version == D::VERSION {
        return serde_json::from_slice(&bytes).map_err(to_decode_error);
    }
    let mut document = serde_json::from_slice(&bytes).map_err(to_decode_error)?;
    for version in version..D::VERSION {
        D::migrate(&mut document, version);
    }
    serde_json::from_value(Value::Object(document)).map_err(to_decode_error)
}

/// The value of the `format` field of `input`, if it is a JSON document.
pub fn detect_format(input: impl Read) -> Option<String> {
    let mut text = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
    // A prefix search also identifies a malformed document, whose first field is `format`.
    let mut prefix = Vec::new();
    text.by_ref().take(200).read_to_end(&mut prefix).ok()?;
    if let Some((_, rest)) = String::from_utf8_lossy(&prefix).split_once("\"format\"") {
        return rest.split('"').nth(1).map(String::from);
    }
    // Another program may have reordered the fields.
    let full_input = BufReader::new(prefix.chain(text).take(MAX_DOCUMENT_BYTES));
    let header = serde_json::Deserializer::from_reader(full_input).into_iter::<Header>().next()?;
    Some(header.ok()?.format)
}
