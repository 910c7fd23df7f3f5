//! `Serialize` and `Deserialize` implementations for the model types in stored documents.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::puzzle_code;
use crate::puzzle::{Cell, CellSet, Level, Op, OpSet, Puzzle, Technique, TechniqueSet};

/// Serializes `$type` as the string that `$format` returns and `$parse` accepts.
macro_rules! impl_serde_as_string {
    ($type:ty, $format:expr, $parse:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$format(self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                $parse(&text[..]).ok_or_else(|| D::Error::custom(format!("{text:?}")))
            }
        }
    };
}

impl_serde_as_string!(Cell, |cell: &Cell| cell.name(), Cell::from_name);
impl_serde_as_string!(Level, |level: &Level| level.name(), |name: &str| name.parse().ok());
impl_serde_as_string!(Technique, |technique: &Technique| technique.name(), |name: &str| name
    .parse()
    .ok());
impl_serde_as_string!(Op, |op: &Op| op.to_ascii().to_string(), |symbol: &str| Op::from_symbol(
    symbol.parse().ok()?
));
impl_serde_as_string!(Puzzle, puzzle_code::encode_puzzle, |text| puzzle_code::decode_puzzle(text)
    .ok());

/// Serializes the bit set `$set` as a sequence of `$item`.
macro_rules! impl_serde_as_sequence {
    ($set:ty, $item:ty) => {
        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Vec::<$item>::deserialize(deserializer)?.into_iter().collect())
            }
        }
    };
}

impl_serde_as_sequence!(CellSet, Cell);
impl_serde_as_sequence!(OpSet, Op);
impl_serde_as_sequence!(TechniqueSet, Technique);
