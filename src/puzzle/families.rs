//! The named moves of a puzzle.

use std::collections::HashMap;

/// A move and its powers, such as `R`, `R2` and `R'`.
pub struct Family {
    pub name: String,
    /// Where the move takes each point.
    pub images: Box<[u16]>,
    /// This is at most [`Family::MOST_ORDER`].
    pub order: u32,
    /// Families that share this number can be done in either order, and so merge across each other.
    pub axis: usize,
    /// It turns the whole puzzle, and so counts as no move.
    pub is_rotation: bool,
}

impl Family {
    pub const MOST_ORDER: u32 = 1_000_000_000;
}

/// What the name of a move stands for.
#[derive(Clone, Copy)]
pub struct MoveName {
    pub family: usize,
    pub amount: i32,
    /// Some people mean another move by it, as by `r` on a big cube.
    pub is_doubtful: bool,
}

#[derive(Default)]
pub struct MoveTable {
    pub families: Vec<Family>,
    by_name: HashMap<String, MoveName>,
    has_numbered_names: bool,
}

impl MoveTable {
    /// Gives the number of the new family.
    pub fn add(&mut self, family: Family) -> usize {
        let number = self.families.len();
        self.alias(family.name.clone(), MoveName { family: number, amount: 1, is_doubtful: false });
        self.families.push(family);
        number
    }

    /// Adds another way to write a move, such as `2Rw` for `Rw`, or `R--` for `R++'`.
    pub fn alias(&mut self, name: String, meaning: MoveName) {
        self.has_numbered_names |= ends_in_a_digit(&name);
        self.by_name.insert(name, meaning);
    }

    /// Whether `count`, written straight after `name`, could be taken for a part of a name.
    pub fn would_swallow(&self, name: &str, count: u32) -> bool {
        self.has_numbered_names && (ends_in_a_digit(name) || self.named(&format!("{name}{count}")).is_some())
    }

    pub fn named(&self, name: &str) -> Option<MoveName> {
        self.by_name.get(name).copied()
    }
}

fn ends_in_a_digit(name: &str) -> bool {
    name.ends_with(|last: char| last.is_ascii_digit())
}
