//! A tree as a table of its strings, each with its label, its role and its path.

use super::fields::{Fields, LONGEST_LABEL};
use super::object::{JudgedObject, TreePlace};
use super::tree::DataTree;
use crate::puzzle::Puzzle;
use crate::sheets::error::SheetError;
use crate::sheets::reader::Reader;
use crate::sheets::table::{Headings, Role, RowNames, Table};
use crate::sheets::text::{ALGORITHM_HEADINGS, has_a_run_of_moves, has_word, is_move_word, is_one_of, words};
use crate::syntax::is_prime;
use crate::text::{abridged, snippet};

pub fn table(tree: &DataTree, headings: Option<Headings>, reader: &Reader) -> Result<Table, SheetError> {
    let fields = Fields::of(tree, reader)?;
    let mut strings = Strings {
        fields: &fields,
        headings,
        puzzle: reader.puzzle,
        table: Table::default(),
        paths: Vec::new(),
    };
    let role = if headings.is_some() { Role::Remark } else { Role::possible_algorithm() };
    strings.visit(tree, "", &TreePlace::default(), role);
    Ok(Table { places: RowNames::Named(strings.paths), may_wrap: true, ..strings.table })
}

struct Strings<'a> {
    fields: &'a Fields<'a>,
    headings: Option<Headings<'a>>,
    puzzle: &'a Puzzle,
    table: Table,
    paths: Vec<String>,
}

impl Strings<'_> {
    /// Adds the strings of a value. Those that no further key stands above get this role.
    fn visit(&mut self, tree: &DataTree, path: &str, at: &TreePlace, role: Role) {
        match tree {
            DataTree::Text(text) => self.add(path, &at.label, text, role),
            DataTree::List(items) => {
                let own_label = label_of_a_row(items, self.puzzle).filter(|_| at.is_in_a_list);
                let label = own_label.unwrap_or(&at.label).to_owned();
                let inner = TreePlace { label, is_in_a_list: true, ..*at };
                for (index, item) in items.iter().enumerate().skip(usize::from(own_label.is_some())) {
                    self.visit(item, &inside(path, &index.to_string()), &inner, role);
                }
            }
            DataTree::Object(entries) if has_algorithms_for_keys(entries, at, self.puzzle) => {
                let has_label_above = is_one_of(at.key, &ALGORITHM_HEADINGS);
                for (key, value) in entries {
                    let (path, own_label) = (inside(path, key), value.text().filter(|_| !has_label_above));
                    self.add(&path, own_label.unwrap_or(&at.label), key, role);
                    let inner = TreePlace { depth: at.depth + 1, key, ..at.clone() };
                    self.visit(value, &path, &inner, Role::Label);
                }
            }
            DataTree::Object(entries) => {
                let object = JudgedObject::new(entries, at, self.fields, self.headings);
                for (key, value) in object.contents() {
                    // A label is copied to every string below it, so its length is bounded.
                    let label = abridged(&object.label_for(key, value), 200);
                    let inner = TreePlace { depth: at.depth + 1, key, label, is_in_a_list: false };
                    self.visit(value, &inside(path, key), &inner, object.role_for(key));
                }
            }
            DataTree::Number(_) | DataTree::Other => {}
        }
    }

    fn add(&mut self, path: &str, label: &str, text: &str, role: Role) {
        self.paths.push(path.to_owned());
        self.table.add_stated(self.paths.len(), label, text, role);
    }
}

fn inside(path: &str, step: &str) -> String {
    abridged(format!("{path}/{}", snippet(step)).trim_start_matches('/'), 40)
}

/// The first text of a list such as `["Ua", "M2 U M U2 M' U M2"]`.
fn label_of_a_row<'a>(items: &'a [DataTree], puzzle: &Puzzle) -> Option<&'a str> {
    let (first, rest) = items.split_first()?;
    let is_label = |text: &&str| {
        let moves = words(text).filter(|word| is_move_word(word, puzzle)).count();
        text.chars().nth(LONGEST_LABEL).is_none() && has_word(text) && moves < 2 && !text.contains(is_prime)
    };
    let has_moves = || rest.iter().filter_map(DataTree::text).any(|text| has_a_run_of_moves(text, puzzle));
    first.text().filter(is_label).filter(|_| has_moves())
}

/// Whether an object is like `"algs": {"R U R'": {"votes": 3}}` or `{"R U R' U'": "Sexy"}`.
fn has_algorithms_for_keys(entries: &[(String, DataTree)], at: &TreePlace, puzzle: &Puzzle) -> bool {
    let is_under_a_usual_key = is_one_of(at.key, &ALGORITHM_HEADINGS);
    let is_an_algorithm = |(key, value): &&(String, DataTree)| {
        // Stickers, as in `UF UB UR`, are a label though they read as moves.
        let has_suffixes = key.contains(|sign: char| sign == '2' || is_prime(sign));
        let is_described = match value.text() {
            Some(text) => !has_a_run_of_moves(text, puzzle),
            None => is_under_a_usual_key && value.items().is_empty(),
        };
        has_suffixes && has_a_run_of_moves(key, puzzle) && is_described
    };
    2 * entries.iter().filter(is_an_algorithm).count() >= entries.len().max(1)
}
