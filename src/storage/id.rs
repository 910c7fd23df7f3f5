//! IDs of documents and of their elements.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A globally unique ID: a timestamp in microseconds, then 24 random bits. IDs sort by creation
/// time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Id(u128);

impl Id {
    /// The number of hexadecimal digits in a formatted ID.
    pub(super) const LENGTH: usize = 20;

    pub fn generate() -> Self {
        let time_since_epoch = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH);
        Self(
            time_since_epoch.unwrap_or_default().as_micros() << 24
                | u128::from(rand::random::<u32>() >> 8),
        )
    }

    /// The ID of the element at `element_index` of the document with this ID. It is deterministic,
    /// so every window derives the same ID.
    pub fn derive_element_id(self, element_index: usize) -> Self {
        Self(self.0.wrapping_add(element_index as u128 + 1))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:01$x}", self.0, Self::LENGTH)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}
