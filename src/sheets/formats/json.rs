//! JSON as a table of its strings, each labelled by its key or by a `name` beside it.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::{MAX_CELLS, TOO_MANY_CELLS};
use crate::sheets::error::SheetError;
use crate::sheets::table::{CellReading, Headings, Role, RowNames, Table};
use crate::sheets::text::{ALGORITHM_HEADINGS, LABEL_HEADINGS, is_one_of};
use crate::text::{abridged, snippet};

/// A value of JSON. Unlike serde's own, it keeps the order of an object's keys, and any key that stands twice.
pub enum Json {
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
    Other,
}

impl Json {
    pub fn get(&self, key: &str) -> Option<&Json> {
        self.fields().iter().find(|(own, _)| own == key).map(|(_, value)| value)
    }

    pub fn fields(&self) -> &[(String, Json)] {
        if let Json::Object(fields) = self { fields } else { &[] }
    }

    pub fn items(&self) -> &[Json] {
        if let Json::List(items) = self { items } else { &[] }
    }

    pub fn text(&self) -> Option<&str> {
        if let Json::Text(text) = self { Some(text) } else { None }
    }
}

/// The value of a text that is JSON. Several values, as in JSON Lines, become a list.
pub fn parse(text: &str) -> Result<Option<Json>, SheetError> {
    let text = text.trim_start();
    if !text.starts_with(['{', '[']) {
        return Ok(None);
    }
    let is_object = text.starts_with('{');
    let has_strings = text.contains('"');
    if has_strings && text.matches([',', '[', '{']).nth(4 * MAX_CELLS).is_some() {
        return Err(TOO_MANY_CELLS);
    }
    let values = serde_json::Deserializer::from_str(text).into_iter();
    match values.take_while(|_| has_strings).collect::<Result<Vec<Json>, _>>() {
        Ok(values) if values.len() > 1 => Ok(Some(Json::List(values))),
        Ok(mut values) => Ok(values.pop()),
        Err(error) if is_object => Err(SheetError::Json(error)),
        // A list of commutators starts with a bracket too.
        Err(_) => Ok(None),
    }
}

pub fn table(json: &Json, headings: Option<Headings>) -> Table {
    let mut strings = Strings { headings, table: Table::default(), paths: Vec::new() };
    strings.visit(json, &JsonPlace { path: String::new(), label: String::new(), key: "" });
    Table { places: RowNames::Named(strings.paths), ..strings.table }
}

struct Strings<'a> {
    headings: Option<Headings<'a>>,
    table: Table,
    paths: Vec<String>,
}

struct JsonPlace<'a> {
    path: String,
    label: String,
    /// The nearest key above.
    key: &'a str,
}

impl Strings<'_> {
    fn visit(&mut self, json: &Json, at: &JsonPlace) {
        let inside = |step: &str| abridged(format!("{}/{step}", at.path).trim_start_matches('/'), 40);
        match json {
            Json::Text(text) => self.add(text, at),
            Json::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    let (path, label) = (inside(&index.to_string()), at.label.clone());
                    self.visit(item, &JsonPlace { path, label, key: at.key });
                }
            }
            Json::Object(fields) => {
                let name = fields.iter().find(|(key, value)| self.is_name(key) && value.text().is_some());
                for (key, value) in fields.iter().filter(|(key, _)| name.is_none_or(|(own, _)| own != key)) {
                    let is_usual = is_one_of(key, &ALGORITHM_HEADINGS) || self.is_asked_for(key);
                    let label = match name.and_then(|(_, name)| name.text()).map(short) {
                        Some(name) if is_usual => name,
                        Some(name) if value.fields().is_empty() => format!("{name} {}", short(key)),
                        _ if is_usual && !at.label.is_empty() => at.label.clone(),
                        _ => short(key),
                    };
                    self.visit(value, &JsonPlace { path: inside(&snippet(key)), label, key });
                }
            }
            Json::Other => {}
        }
    }

    fn add(&mut self, text: &str, at: &JsonPlace) {
        let is_wanted = self.headings.is_none() || self.is_asked_for(at.key);
        let role = if is_wanted {
            let is_expected = self.is_asked_for(at.key) || is_one_of(at.key, &ALGORITHM_HEADINGS);
            Role::Algorithm(CellReading { is_expected, doubts_words: !is_expected, ..CellReading::default() })
        } else {
            Role::Remark
        };
        self.paths.push(at.path.clone());
        self.table.add_stated(self.paths.len(), &at.label, text, role);
    }

    fn is_name(&self, key: &str) -> bool {
        self.headings.map_or(is_one_of(key, &LABEL_HEADINGS), |headings| is_one_of(key, &[headings.labels]))
    }

    fn is_asked_for(&self, key: &str) -> bool {
        self.headings.is_some_and(|headings| is_one_of(key, &[headings.algorithms]))
    }
}

/// A label is copied to every string below it, so its length is bounded.
fn short(label: &str) -> String {
    abridged(label, 100)
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Json, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: serde::de::SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect::<Result<_, _>>().map(Json::Object)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Other)
    }
}
