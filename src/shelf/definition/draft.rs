//! What a file says, whatever its format.

use std::collections::HashMap;

use super::effect::Rearrangement;
use super::error::{DefinitionError, FilePart, refuse};
use super::names;
use super::sets::PieceSet;
use crate::puzzle::Layout;
use crate::text::snippet;

const MOST_IN_A_SET: u64 = 256;
const MOST_PIECES: usize = 2048;
const MOST_MOVES: usize = 512;

/// How a file says what a move does.
pub enum MoveRecipe {
    Given(Rearrangement),
    /// It does what these other moves do, and counts as one.
    Sequence(String),
    /// It is another name for this move or power of one.
    Alias(String),
}

pub struct DraftMove {
    pub name: String,
    pub recipe: MoveRecipe,
    pub at: FilePart,
}

#[derive(Default)]
pub struct PuzzleDraft {
    pub name: String,
    pub sets: Vec<PieceSet>,
    pub moves: Vec<DraftMove>,
    set_numbers: HashMap<String, usize>,
    move_numbers: HashMap<String, usize>,
    spots: usize,
}

impl PuzzleDraft {
    /// Every set must be added before the first move.
    pub fn add_set(&mut self, name: &str, size: u64, sides: u64) -> Result<(), DefinitionError> {
        names::check_set(name)?;
        if self.set_numbers.insert(name.into(), self.sets.len()).is_some() {
            refuse!("set `{name}` is defined twice");
        }
        if size == 0 || sides == 0 {
            refuse!("set `{name}` needs at least 1 piece and 1 orientation");
        }
        let past =
            |most: String| Err(DefinitionError::limit(format!("set `{name}` goes past the limit of {most}")));
        if size > MOST_IN_A_SET {
            return past(format!("{MOST_IN_A_SET} pieces of one kind"));
        }
        let Ok(sides) = u8::try_from(sides) else { return past(format!("{} orientations", u8::MAX)) };
        let first = self.sets.last().map_or(0, |set| set.places.end);
        let set = PieceSet::new(name, first..first + size as usize, sides);
        if set.places.end > MOST_PIECES {
            return past(format!("{MOST_PIECES} pieces in all"));
        }
        self.spots += set.size() * usize::from(sides);
        if self.spots > Layout::MOST_SPOTS {
            return past(format!("{} orientations of all pieces together", Layout::MOST_SPOTS));
        }
        self.sets.push(set);
        Ok(())
    }

    pub fn set_number(&self, name: &str) -> Result<usize, DefinitionError> {
        let Some(&number) = self.set_numbers.get(name) else {
            refuse!("there is no set `{}`", snippet(name))
        };
        Ok(number)
    }

    /// A place is the name of its set and a number, and nothing else may be called so.
    pub fn check_is_no_place(&self, name: &str) -> Result<(), DefinitionError> {
        if let Some((set_name, _)) = name.rsplit_once('_')
            && let Some(&set) = self.set_numbers.get(set_name)
            && self.sets[set].place_names().any(|place| place == name)
        {
            refuse!("`{name}` already names a place of set `{set_name}`");
        }
        Ok(())
    }

    /// Checks the name and the limit first, and only then has the `recipe` read.
    pub fn add_move(
        &mut self,
        name: &str,
        at: FilePart,
        recipe: impl FnOnce(&PuzzleDraft) -> Result<MoveRecipe, DefinitionError>,
    ) -> Result<(), DefinitionError> {
        let recipe = self.check_new_move(name).and_then(|()| recipe(self)).map_err(|error| error.at(&at))?;
        self.move_numbers.insert(name.into(), self.moves.len());
        self.moves.push(DraftMove { name: name.into(), recipe, at });
        Ok(())
    }

    fn check_new_move(&self, name: &str) -> Result<(), DefinitionError> {
        names::check_move(name)?;
        self.check_is_no_place(&names::forward(name))?;
        if self.move_numbers.contains_key(name) {
            refuse!("move `{name}` is defined twice");
        }
        if self.moves.len() == MOST_MOVES {
            return Err(DefinitionError::limit(format!("a definition may have at most {MOST_MOVES} moves")));
        }
        Ok(())
    }

    /// The move that a word such as `R2'` or `R^2` does, and how many times. The longest name that fits is taken.
    pub fn power_named(&self, word: &str) -> Result<(usize, i32), DefinitionError> {
        let named = |name: &str| self.move_numbers.get(name).copied();
        let forward = names::forward(word);
        let sign = if forward == word { 1 } else { -1 };
        let split_at = |end: usize| {
            Some((named(forward[..end].trim_end_matches('^'))?, forward[end..].parse::<i32>().ok()?))
        };
        let counted = || {
            let first_digit = names::stem(&forward).len();
            (first_digit..forward.len()).take(names::LONGEST).rev().find_map(split_at)
        };
        let power = named(word)
            .map(|number| (number, 1))
            .or_else(|| named(&forward).map(|number| (number, sign)))
            .or_else(|| named(&format!("{word}'")).map(|number| (number, -1)))
            .or_else(|| counted().map(|(number, count)| (number, sign * count)));
        let Some(power) = power else { refuse!("there is no move `{}`", snippet(word)) };
        Ok(power)
    }
}
