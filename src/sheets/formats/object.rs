//! What one object of a tree is: a record such as `{"id": "Ua", "alg": "…"}`, whose keys name its fields, or a
//! map such as `{"Ua": "…", "H": "…"}`, whose keys are labels.

use std::cmp::Reverse;

use super::fields::{Field, Fields, LONGEST_LABEL};
use super::tree::DataTree;
use crate::sheets::table::{CellReading, Headings, Role};
use crate::sheets::text::{ALGORITHM_HEADINGS, LABEL_HEADINGS, has_word, is_one_of};

/// Keys that often hold a label, where no `name` does.
const IDENTIFYING_KEYS: [&str; 8] = ["id", "i", "number", "label", "title", "key", "code", "pair"];
/// Keys that say where an algorithm belongs.
const GROUPING_KEYS: [&str; 6] = ["set", "subset", "group", "subgroup", "category", "type"];
/// Keys that never hold a label, however short their texts are.
const REMARK_KEYS: [&str; 14] = [
    "note",
    "notes",
    "comment",
    "description",
    "author",
    "by",
    "user",
    "source",
    "image",
    "video",
    "status",
    "auf",
    "time",
    "puzzle",
];

/// Where a value stands in its tree.
#[derive(Clone, Default)]
pub struct TreePlace<'a> {
    /// How many objects are around it.
    pub depth: usize,
    /// The nearest key above it.
    pub key: &'a str,
    /// What the keys and records above it call it.
    pub label: String,
    pub is_in_a_list: bool,
}

pub struct JudgedObject<'a> {
    entries: &'a [(String, DataTree)],
    at: &'a TreePlace<'a>,
    fields: &'a Fields<'a>,
    headings: Option<Headings<'a>>,
    /// The keys that hold algorithms.
    algorithm_keys: Vec<&'a str>,
    /// The key and the text of its own label.
    label: Option<(&'a str, &'a str)>,
    is_a_record: bool,
    /// It is a solve that a timer has kept.
    is_timed: bool,
}

impl<'a> JudgedObject<'a> {
    pub fn new(
        entries: &'a [(String, DataTree)],
        at: &'a TreePlace<'a>,
        fields: &'a Fields<'a>,
        headings: Option<Headings<'a>>,
    ) -> JudgedObject<'a> {
        let keys = entries.iter().map(|(key, _)| key.as_str());
        let mut object = JudgedObject {
            entries,
            at,
            fields,
            headings,
            algorithm_keys: Vec::new(),
            label: None,
            is_a_record: false,
            is_timed: keys.clone().any(|key| is_one_of(key, &["time"])),
        };
        object.algorithm_keys = keys.filter(|key| object.holds_algorithms(key)).collect();
        let has_named_fields = object.algorithm_keys.iter().any(|key| object.names_a_field(key));
        object.label = object.name();
        if object.label.is_none() && has_named_fields && headings.is_none() {
            object.label = object.label_beside_the_algorithm().or_else(|| object.number());
        }
        let holds_objects =
            |value: &DataTree| value.items().iter().chain([value]).any(|item| !item.fields().is_empty());
        object.is_a_record = has_named_fields
            || object.label.is_some()
            || entries.iter().any(|(_, value)| holds_objects(value));
        object
    }

    /// Its keys and values, but for its label.
    pub fn contents(&self) -> impl Iterator<Item = &'a (String, DataTree)> {
        self.entries.iter().filter(|(key, _)| self.label.is_none_or(|(own, _)| own != key))
    }

    /// The label of what stands under a key.
    pub fn label_for(&self, key: &'a str, value: &DataTree) -> String {
        let is_the_only_one = self.algorithm_keys == [key] && self.names_a_field(key);
        let above = &self.at.label;
        match self.label {
            Some((_, label)) if self.is_usual(key) || is_the_only_one => label.to_owned(),
            Some((_, label)) if value.fields().is_empty() => format!("{label} {key}"),
            _ if above.is_empty() => key.to_owned(),
            _ if self.is_usual(key) || is_the_only_one && self.field(key).objects > 1 => above.clone(),
            _ => key.to_owned(),
        }
    }

    /// The role of the texts under a key.
    pub fn role_for(&self, key: &'a str) -> Role {
        let expected = CellReading { is_expected: true, ..CellReading::default() };
        if let Some(headings) = self.headings {
            return if is_one_of(key, &[headings.algorithms]) {
                Role::Algorithm(expected)
            } else {
                Role::Remark
            };
        }
        if self.is_usual(key) {
            let is_a_scramble = self.is_timed && is_one_of(key, &["scramble"]);
            return if is_a_scramble { Role::scramble(0, None) } else { Role::Algorithm(expected) };
        }
        let field = self.field(key);
        let is_a_field = self.is_a_record || field.objects > 1 || is_one_of(key, &GROUPING_KEYS);
        if !is_a_field || !self.fields.has_algorithms || self.holds_algorithms(key) {
            Role::possible_algorithm()
        } else if field.could_be_labels() {
            if field.tally.short > 0 { Role::LABELLING_FIELD } else { Role::Label }
        } else if self.is_a_record && !self.algorithm_keys.is_empty() {
            Role::Remark
        } else {
            Role::possible_algorithm()
        }
    }

    fn field(&self, key: &'a str) -> &'a Field<'a> {
        self.fields.get(self.at.depth + 1, key)
    }

    /// Whether a key says that it holds algorithms, as `alg` does.
    fn is_usual(&self, key: &str) -> bool {
        is_one_of(key, &ALGORITHM_HEADINGS)
            || self.headings.is_some_and(|asked| is_one_of(key, &[asked.algorithms]))
    }

    fn holds_algorithms(&self, key: &'a str) -> bool {
        self.is_usual(key) || self.field(key).tally.is_of_algorithms() && !is_one_of(key, &GROUPING_KEYS)
    }

    /// Whether a key of algorithms is the name of a field, as `alg` and `f` are, and not a label, as `Sune` is.
    fn names_a_field(&self, key: &'a str) -> bool {
        let is_lower_case = key.starts_with(char::is_lowercase);
        if self.is_usual(key) {
            true
        } else if self.field(key).objects > 1 {
            is_lower_case || self.at.is_in_a_list
        } else {
            is_lower_case && self.algorithm_keys.len() == 1
        }
    }

    fn texts(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        self.entries.iter().filter_map(|(key, value)| Some((key.as_str(), value.text()?)))
    }

    /// The text under a key that says that it holds the label.
    fn name(&self) -> Option<(&'a str, &'a str)> {
        self.texts().find(|(key, _)| match self.headings {
            Some(headings) => is_one_of(key, &[headings.labels]),
            None => is_one_of(key, &LABEL_HEADINGS),
        })
    }

    fn has_label_above(&self) -> bool {
        !self.at.label.is_empty() && !self.is_usual(&self.at.label)
    }

    /// The number in `{"id": 21, "alg": "…"}`, if nothing else labels the record.
    fn number(&self) -> Option<(&'a str, &'a str)> {
        let is_its_key = |key: &str| is_one_of(key, &LABEL_HEADINGS) || is_one_of(key, &IDENTIFYING_KEYS);
        let number = self.entries.iter().find_map(|(key, value)| match value {
            DataTree::Number(number) if is_its_key(key) => Some((key.as_str(), number.as_str())),
            _ => None,
        });
        number.filter(|_| !self.has_label_above())
    }

    /// The short text that best tells this record from the others, unless what is above it does that better.
    fn label_beside_the_algorithm(&self) -> Option<(&'a str, &'a str)> {
        let TreePlace { key: key_above, label: above, is_in_a_list, .. } = self.at;
        let has_label_above = self.has_label_above();
        let has_usual_key = self.algorithm_keys.iter().any(|key| self.is_usual(key));
        // In `"Ua": {"group": "EPLL", "alg": "…"}` the record has a key to itself.
        if has_label_above && !is_in_a_list && (has_usual_key || has_word(above)) {
            return None;
        }
        // In `"algs": [{"hand": "left", "alg": "…"}]` it is one of several algorithms for the case above.
        let is_an_alternative = has_label_above && has_usual_key && self.is_usual(key_above);
        let will_do = |&(key, text): &(&'a str, &'a str)| {
            let field = self.field(key);
            // In `{"a": "M2", "b": "…"}` nothing says that `M2` is not the first of two algorithms.
            let may_be_moves = field.tally.short > 0 && field.objects == 1 && !has_usual_key;
            let is_number = !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit());
            let is_identifying = is_one_of(key, &IDENTIFYING_KEYS);
            (has_word(text) || is_number && (is_identifying || !has_usual_key))
                && text.chars().nth(LONGEST_LABEL).is_none()
                && field.could_be_labels()
                && !(may_be_moves || self.is_usual(key) || is_one_of(key, &REMARK_KEYS))
                && (field.tells_objects_apart() || !has_label_above)
                && (is_identifying || !is_an_alternative)
        };
        let merit = |&(key, text): &(&'a str, &'a str)| {
            let field = self.field(key);
            let is_no_group = !is_one_of(key, &GROUPING_KEYS);
            let is_identifying = is_one_of(key, &IDENTIFYING_KEYS);
            (
                field.tells_objects_apart(),
                is_no_group,
                has_word(text),
                is_identifying,
                field.different_labels(),
            )
        };
        // Of several that are equally good, the first wins.
        self.texts().filter(will_do).min_by_key(|text| Reverse(merit(text)))
    }
}
