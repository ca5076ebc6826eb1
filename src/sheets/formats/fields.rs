//! The fields of a tree. Each is judged from all its values, as a column of a table is.

use std::collections::{HashMap, HashSet};

use super::tree::DataTree;
use crate::sheets::error::SheetError;
use crate::sheets::reader::Reader;
use crate::sheets::text::{Glance, Tally, without_markup};
use crate::syntax::is_prime;

/// A text of more characters is a sentence or an address, and no label.
pub const LONGEST_LABEL: usize = 32;

/// The texts under one key, or in lists under it, in all the objects at one depth.
#[derive(Default)]
pub struct Field<'a> {
    pub tally: Tally,
    /// How many objects have the key.
    pub objects: usize,
    /// The different texts that could be labels.
    labels: HashSet<&'a str>,
    /// Some text reads as moves and has a prime, as no label does.
    has_primes: bool,
}

impl Field<'_> {
    /// Whether its texts have no more of an algorithm than labels such as `L2` and `UFR B` do.
    pub fn could_be_labels(&self) -> bool {
        self.tally.sure + self.tally.broken == 0 && !self.has_primes
    }

    pub fn different_labels(&self) -> usize {
        self.labels.len()
    }

    /// Whether most of its texts differ, as the names of cases do and those of their groups do not.
    pub fn tells_objects_apart(&self) -> bool {
        2 * self.labels.len() > self.objects
    }
}

#[derive(Default)]
pub struct Fields<'a> {
    by_depth_and_key: HashMap<(usize, &'a str), Field<'a>>,
    /// Some text is an algorithm beyond doubt.
    pub has_algorithms: bool,
}

impl<'a> Fields<'a> {
    pub fn of(tree: &'a DataTree, reader: &Reader) -> Result<Fields<'a>, SheetError> {
        let mut fields = Fields::default();
        fields.by_depth_and_key.insert((0, ""), Field::default());
        fields.add(tree, 0, "", reader)?;
        Ok(fields)
    }

    /// The field of a key of the tree. Its depth is the number of objects around its values.
    pub fn get(&self, depth: usize, key: &'a str) -> &Field<'a> {
        &self.by_depth_and_key[&(depth, key)]
    }

    fn add(
        &mut self,
        tree: &'a DataTree,
        depth: usize,
        key: &'a str,
        reader: &Reader,
    ) -> Result<(), SheetError> {
        match tree {
            DataTree::Text(text) if !text.trim().is_empty() => {
                let glance = Glance::at(&without_markup(text), reader)?;
                let field = self.by_depth_and_key.entry((depth, key)).or_default();
                field.tally.add(glance);
                field.has_primes |= glance.has_moves() && text.contains(is_prime);
                if text.chars().nth(LONGEST_LABEL).is_none() {
                    field.labels.insert(text);
                }
                self.has_algorithms |= field.tally.sure > 0;
            }
            DataTree::List(items) => items.iter().try_for_each(|item| self.add(item, depth, key, reader))?,
            DataTree::Object(fields) => {
                for (key, value) in fields {
                    self.by_depth_and_key.entry((depth + 1, key)).or_default().objects += 1;
                    self.add(value, depth + 1, key, reader)?;
                }
            }
            DataTree::Text(_) | DataTree::Number(_) | DataTree::Other => {}
        }
        Ok(())
    }
}
