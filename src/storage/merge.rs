//! Three-way merge of JSON documents, which preserves concurrent edits from two windows.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::{Map, Value, json};

use super::Document;

/// The fields that identify an array's elements: a class's students and a lesson's breakpoints.
const ELEMENT_KEYS: [&str; 2] = ["id", "cell"];

/// Applies the changes from `base` to `ours` onto `theirs`. Where both changed one value, `ours`
/// takes precedence. If `base` is `None`, the result is the union of `ours` and `theirs`.
pub fn merge_documents<D: Document>(base: Option<&D>, ours: D, theirs: &D) -> D {
    let merged = merge_values(&json!(base), &json!(ours), &json!(theirs));
    serde_json::from_value(merged).unwrap_or(ours)
}

/// `Null` represents an absent value.
pub(super) fn merge_values(base: &Value, ours: &Value, theirs: &Value) -> Value {
    if ours == base {
        return theirs.clone();
    }
    if theirs == base {
        return ours.clone();
    }
    if let (Value::Object(our_fields), Value::Object(their_fields)) = (ours, theirs) {
        let mut merged = Map::new();
        for key in our_fields.keys().chain(their_fields.keys()).unique() {
            let value = merge_values(&base[key], &ours[key], &theirs[key]);
            if !value.is_null() {
                merged.insert(key.clone(), value);
            }
        }
        return Value::Object(merged);
    }
    merge_arrays(base, ours, theirs).unwrap_or_else(|| ours.clone())
}

/// Returns `None` unless the values are arrays of objects. A list such as `[1, 2]` is one value.
fn merge_arrays(base: &Value, ours: &Value, theirs: &Value) -> Option<Value> {
    let arrays @ [base, ours, theirs] =
        [as_elements(base)?, as_elements(ours)?, as_elements(theirs)?];
    if arrays.iter().all(|array| array.is_empty()) {
        return None;
    }
    let identifies_elements = |key: &&str| {
        arrays.iter().all(|array| {
            array.iter().all(|element| element[*key].is_string())
                && array.iter().map(|element| element[*key].as_str()).all_unique()
        })
    };
    if let Some(key) = ELEMENT_KEYS.into_iter().find(identifies_elements) {
        return Some(Value::Array(merge_keyed_elements(key, base, ours, theirs)));
    }
    if ours.len() != theirs.len() {
        return None;
    }
    let merged = ours.iter().zip(theirs).enumerate().map(|(index, (ours, theirs))| {
        merge_values(base.get(index).unwrap_or(&Value::Null), ours, theirs)
    });
    Some(merged.collect())
}

fn as_elements(value: &Value) -> Option<&[Value]> {
    match value {
        Value::Null => Some(&[]),
        Value::Array(elements) if elements.iter().all(Value::is_object) => Some(elements),
        _ => None,
    }
}

/// Matches elements by `key_field`. A removal in `ours` or `theirs` overrides a concurrent edit.
fn merge_keyed_elements(
    key_field: &str,
    base: &[Value],
    ours: &[Value],
    theirs: &[Value],
) -> Vec<Value> {
    let [base_by_key, ours_by_key, theirs_by_key] = [base, ours, theirs].map(|elements| {
        elements
            .iter()
            .map(|element| (element[key_field].as_str(), element))
            .collect::<FxHashMap<_, _>>()
    });
    let mut merged = Vec::new();
    for their_element in theirs {
        let id = their_element[key_field].as_str();
        match (base_by_key.get(&id), ours_by_key.get(&id)) {
            (Some(_), None) => {}
            (None, None) => merged.push(their_element.clone()),
            (base_element, Some(our_element)) => {
                let base_element = base_element.copied().unwrap_or(&Value::Null);
                merged.push(merge_values(base_element, our_element, their_element));
            }
        }
    }
    for (index, our_element) in ours.iter().enumerate() {
        let id = our_element[key_field].as_str();
        if !base_by_key.contains_key(&id) && !theirs_by_key.contains_key(&id) {
            let is_last = index + 1 == ours.len();
            let insertion_index = if is_last { merged.len() } else { index.min(merged.len()) };
            merged.insert(insertion_index, our_element.clone());
        }
    }
    merged
}
