//! JSON as a tree.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::limits::{MAX_CELLS, TOO_MANY_CELLS};
use super::tree::DataTree;
use crate::sheets::error::SheetError;
use crate::sheets::text::{is_like_a_turn, words};

/// The tree of a text that is JSON, or JSON Lines.
pub fn parse(text: &str) -> Result<Option<DataTree>, SheetError> {
    let text = text.trim_start();
    if !text.starts_with(['{', '[']) || !text.contains('"') {
        return Ok(None);
    }
    if text.matches([',', '[', '{']).nth(4 * MAX_CELLS).is_some() {
        return Err(TOO_MANY_CELLS);
    }
    // A sheet may start with a commutator, or with moves in braces.
    let could_be_a_sheet = text.starts_with('[') || words(text).next().is_some_and(is_like_a_turn);
    match serde_json::Deserializer::from_str(text).into_iter().collect() {
        Ok(documents) => Ok(DataTree::of_documents(documents)),
        Err(_) if could_be_a_sheet => Ok(None),
        Err(error) => Err(SheetError::Json(error)),
    }
}

impl<'de> Deserialize<'de> for DataTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<DataTree, D::Error> {
        deserializer.deserialize_any(TreeVisitor)
    }
}

struct TreeVisitor;

impl<'de> Visitor<'de> for TreeVisitor {
    type Value = DataTree;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E>(self, text: &str) -> Result<DataTree, E> {
        Ok(DataTree::Text(text.into()))
    }

    fn visit_seq<A: serde::de::SeqAccess<'de>>(self, mut items: A) -> Result<DataTree, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(DataTree::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<DataTree, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect::<Result<_, _>>().map(DataTree::Object)
    }

    fn visit_bool<E>(self, _: bool) -> Result<DataTree, E> {
        Ok(DataTree::Other)
    }

    fn visit_i64<E>(self, _: i64) -> Result<DataTree, E> {
        Ok(DataTree::Other)
    }

    fn visit_u64<E>(self, number: u64) -> Result<DataTree, E> {
        Ok(DataTree::Number(number.to_string()))
    }

    fn visit_f64<E>(self, _: f64) -> Result<DataTree, E> {
        Ok(DataTree::Other)
    }

    fn visit_unit<E>(self) -> Result<DataTree, E> {
        Ok(DataTree::Other)
    }
}
