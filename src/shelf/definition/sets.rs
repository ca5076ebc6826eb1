//! A set of pieces, and how it looks when it is solved.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use super::error::{DefinitionError, refuse};
use crate::text::counted;

/// What is seen in one place of the solved puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PieceLook {
    /// Pieces that look alike share this number.
    pub piece: u64,
    pub twist: u8,
    /// The piece looks the same again after so many steps of twist. This is 1 if its twist does not show.
    pub period: u8,
}

impl PieceLook {
    /// The `period` must divide the number of the set's orientations.
    pub fn new(piece: u64, twist: u8, period: u8) -> PieceLook {
        PieceLook { piece, twist: twist % period, period }
    }
}

pub struct PieceSet {
    pub name: String,
    /// Its places among those of the whole puzzle.
    pub places: Range<usize>,
    pub sides: u8,
    pub solved: Vec<PieceLook>,
}

impl PieceSet {
    /// At first its pieces all differ, and each is solved untwisted.
    pub fn new(name: &str, places: Range<usize>, sides: u8) -> PieceSet {
        let solved = (0..places.len() as u64).map(|piece| PieceLook::new(piece, 0, sides)).collect();
        PieceSet { name: name.into(), places, sides, solved }
    }

    pub fn size(&self) -> usize {
        self.places.len()
    }

    pub fn place_names(&self) -> impl Iterator<Item = String> {
        (1..=self.size()).map(|number| format!("{}_{number}", self.name))
    }

    /// A row of numbers must have one for each piece.
    pub fn check_length(&self, length: usize) -> Result<(), DefinitionError> {
        if length != self.size() {
            let (pieces, numbers) = (counted(self.size(), "piece"), counted(length, "number"));
            refuse!("set `{}` has {pieces}, but this row has {numbers}", self.name);
        }
        Ok(())
    }

    pub fn twist(&self, number: u64) -> Result<u8, DefinitionError> {
        if number >= self.sides.into() {
            refuse!(
                "the orientations of set `{}` go from 0 to {}, so {number} is none",
                self.name,
                self.sides - 1
            );
        }
        Ok(number as u8)
    }

    /// The period of a piece's twist, for which 0 stands for a whole turn.
    pub fn period(&self, number: u64) -> Result<u8, DefinitionError> {
        if number == 0 {
            return Ok(self.sides);
        }
        if !u64::from(self.sides).is_multiple_of(number) {
            refuse!(
                "set `{}` has {}, which {number} does not divide",
                self.name,
                counted(self.sides.into(), "orientation")
            );
        }
        Ok(number as u8)
    }

    /// The places that the `row` of a move names, counted from 0. The row itself counts from `base`.
    pub fn permutation(
        &self,
        row: &[u64],
        base: u64,
        move_name: &str,
    ) -> Result<Vec<usize>, DefinitionError> {
        self.check_length(row.len())?;
        let last = base + self.size() as u64 - 1;
        let mut is_taken = vec![false; self.size()];
        for &number in row {
            let fault = if !(base..=last).contains(&number) {
                format!("{number} is not from {base} to {last}")
            } else if std::mem::replace(&mut is_taken[(number - base) as usize], true) {
                format!("{number} comes twice")
            } else {
                continue;
            };
            refuse!("move `{move_name}` is no permutation of set `{}`: {fault}", self.name);
        }
        Ok(row.iter().map(|number| (number - base) as usize).collect())
    }

    /// The fewest steps of twist after which every piece looks the same again.
    pub fn shown_sides(&self) -> u8 {
        self.solved.iter().fold(1, |all, look| num_integer::lcm(all, look.period))
    }

    /// Stops tracking a twist that cannot change. Like pieces that lie differently then simply differ.
    pub fn fix_twists(&mut self) {
        let pieces = numbered(self.solved.iter().copied());
        self.solved = pieces.into_iter().map(|piece| PieceLook::new(piece as u64, 0, 1)).collect();
        self.sides = 1;
    }

    /// Numbers the pieces in the order of their places, as only their likeness matters.
    pub fn renumber(&mut self) {
        let pieces = numbered(self.solved.iter().map(|look| (look.piece, look.period)));
        for (look, piece) in self.solved.iter_mut().zip(pieces) {
            look.piece = piece as u64;
        }
    }

    /// For each spot, the piece that is solved there and which of that piece's stickers it shows.
    pub fn stickers(&self) -> impl Iterator<Item = (u64, u8)> {
        self.solved.iter().flat_map(|&PieceLook { piece, twist, period }| {
            let stickers = (0..period).cycle().skip((period - twist).into());
            stickers.take(self.sides.into()).map(move |sticker| (piece, sticker))
        })
    }
}

/// A number for each item, from 0 on, which equal items share.
pub fn numbered<T: Eq + Hash>(items: impl Iterator<Item = T>) -> Vec<usize> {
    let mut numbers = HashMap::new();
    let number = |item| {
        let next = numbers.len();
        *numbers.entry(item).or_insert(next)
    };
    items.map(number).collect()
}
