//! The puzzles that can be chosen.
//!
//! `solid` derives the built-in ones from their geometry, and `definition` reads others from files.

pub mod definition;
mod solid;

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use crate::puzzle::{Geometry, Layout, MoveTable, Origin, Puzzle};
use crate::text::{closest, single_spaced, snippet};
pub use definition::DefinitionError;
use solid::RECIPES;

const MOST_POINTS: usize = 256;
/// Puzzles that people ask for, and whose moves can be blocked. These names have no spaces or hyphens.
const BLOCKED: [&str; 5] = ["square1", "squareone", "sq1", "squan", "bandaged"];

/// Why a name gives no puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotOnShelf {
    #[error("there is no puzzle `{}`", snippet(.0))]
    Unknown(String),
    #[error("the cubes go from 2x2x2 to 7x7x7, so there is no `{}`", snippet(.0))]
    Size(String),
    #[error("`points` takes a number from 1 to {MOST_POINTS}")]
    Points,
    #[error("the moves of `{}` can be blocked, so they form no group", snippet(.0))]
    Blocked(String),
}

impl NotOnShelf {
    pub fn is_past_a_limit(&self) -> bool {
        matches!(self, NotOnShelf::Size(_) | NotOnShelf::Points)
    }

    pub fn hint(&self) -> Option<String> {
        let NotOnShelf::Unknown(name) = self else { return None };
        Some(
            match closest(name, names())
                .filter(|near| !near.starts_with(|first: char| first.is_ascii_digit()))
            {
                Some(near) => format!("did you mean `{near}`?"),
                None => {
                    let names = names().collect::<Vec<_>>().join(", ");
                    format!("the puzzles are {names}, `points N`, and a file's name in quotes")
                }
            },
        )
    }
}

/// The names of the built-in puzzles that have faces.
pub fn names() -> impl Iterator<Item = &'static str> {
    RECIPES.iter().map(|recipe| recipe.name)
}

/// A built-in puzzle. Letter case does not matter, and `2x2` is short for `2x2x2`.
pub fn named(name: &str) -> Result<&'static Puzzle, NotOnShelf> {
    let plain = single_spaced(name).to_lowercase().replace('×', "x");
    if let Some(count) = plain.strip_prefix("points").filter(|rest| !rest.starts_with(char::is_alphabetic)) {
        let count = count.trim().parse().ok().filter(|count| (1..=MOST_POINTS).contains(count));
        return count.map(points).ok_or(NotOnShelf::Points);
    }
    let cube = layers_of(&plain).map(|layers| [layers; 3].join("x"));
    match RECIPES.iter().find(|recipe| recipe.name == cube.as_ref().unwrap_or(&plain)) {
        Some(recipe) if recipe.name == Puzzle::cube().name => Ok(Puzzle::cube()),
        Some(recipe) => Ok(recipe.puzzle()),
        None if cube.is_some() => Err(NotOnShelf::Size(name.into())),
        None if BLOCKED.contains(&plain.replace([' ', '-', '_'], "").as_str()) => {
            Err(NotOnShelf::Blocked(name.into()))
        }
        None => Err(NotOnShelf::Unknown(name.into())),
    }
}

/// The number in a name such as `4x4` or `4x4x4`.
fn layers_of(name: &str) -> Option<&str> {
    let sides: Vec<&str> = name.split('x').collect();
    let is_a_number = !sides[0].is_empty() && sides[0].bytes().all(|sign| sign.is_ascii_digit());
    (is_a_number && matches!(sides.len(), 2 | 3) && sides.iter().all(|side| *side == sides[0]))
        .then_some(sides[0])
}

fn points(count: usize) -> &'static Puzzle {
    let mut layout = Layout::default();
    layout.add_kind("points", 1, (1..=count).map(|number| number.to_string()));
    keep(Puzzle {
        name: format!("points {count}"),
        origin: Origin::Points,
        layout,
        moves: MoveTable::default(),
        generators: Vec::new(),
        colours: (0..count as u16).collect(),
        top: None,
        shape: None,
    })
}

/// The puzzle that a file defines, in the text of twsearch and ksolve or as a KPuzzle.
pub fn defined_by(file_name: &str, bytes: &[u8]) -> Result<&'static Puzzle, DefinitionError> {
    definition::read(file_name, bytes).map(keep)
}

/// Makes a puzzle last as long as the program. One that is chosen again takes no more memory.
pub fn keep(puzzle: Puzzle) -> &'static Puzzle {
    static KEPT: Mutex<BTreeSet<&'static Puzzle>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.get(&puzzle).copied().unwrap_or_else(|| {
        let new = &*Box::leak(Box::new(puzzle));
        kept.insert(new);
        new
    })
}

/// The puzzle that Twizzle, alg.cubing.net or cubedb.net means by `name`. The last gives a cube by its layers alone.
pub fn in_link(name: &str) -> Option<&'static Puzzle> {
    named(name)
        .or_else(|_| named(&format!("{name}x{name}")))
        .ok()
        .filter(|puzzle| name_in_link(puzzle).is_some())
}

/// What Twizzle calls the puzzle on which it can play the moves of this one.
pub fn name_in_link(puzzle: &Puzzle) -> Option<&str> {
    match puzzle.origin {
        Origin::Solid if puzzle.name == "supercube" => Some(&Puzzle::cube().name),
        Origin::Cube | Origin::Solid => Some(&puzzle.name),
        Origin::Points | Origin::Definition(_) => None,
    }
}

/// What a puzzle looks like. The 3×3×3 borrows the shape of its twin, which has the same places and moves.
pub fn shape_of(puzzle: &'static Puzzle) -> Option<&'static Geometry> {
    if puzzle.is_the_cube() { RECIPES[0].puzzle() } else { puzzle }.shape.as_ref()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_be_short_or_in_any_case() {
        for (typed, name) in
            [("2X2", "2x2x2"), ("7×7×7", "7x7x7"), ("FTO", "fto"), ("Points  256", "points 256")]
        {
            assert_eq!(named(typed).unwrap().name, name);
            assert!(std::ptr::eq(named(typed).unwrap(), named(name).unwrap()));
        }
        assert!(named("3x3").unwrap().is_the_cube());
    }

    #[test]
    fn a_refusal_has_its_cause() {
        for name in
            ["1x1", "8x8x8", "99999999999999999999x99999999999999999999", "points 0", "points 257", "points"]
        {
            assert!(named(name).unwrap_err().is_past_a_limit(), "{name}");
        }
        for name in ["Square-1", "sq1", "bandaged"] {
            assert_eq!(named(name), Err(NotOnShelf::Blocked(name.into())));
        }
        assert_eq!(named("megamix").unwrap_err().hint().unwrap(), "did you mean `megaminx`?");
        for name in ["3x3x4", "clock", "x", ""] {
            assert!(
                named(name).unwrap_err().hint().unwrap().starts_with("the puzzles are 3x3x3, "),
                "{name}"
            );
        }
    }

    #[test]
    fn links_name_puzzles_in_their_own_ways() {
        let found =
            ["4", "4x4", "FTO", "8", "points 3", "clock"].map(|name| in_link(name).and_then(name_in_link));
        assert_eq!(found, [Some("4x4x4"), Some("4x4x4"), Some("fto"), None, None, None]);
        assert_eq!(name_in_link(named("supercube").unwrap()), Some("3x3x3"));
    }
}
