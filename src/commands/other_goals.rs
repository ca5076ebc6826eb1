//! The words of a goal on every puzzle but the 3×3×3.

use crate::error::{Error, Span};
use crate::puzzle::{Pattern, Permutation, Places, Puzzle, Spot};
use crate::search::Goal;
use crate::syntax::items;
use crate::text::snippet;

/// The conditions that are listed after `to`.
pub struct OtherConditions {
    puzzle: &'static Puzzle,
    /// These places must have their own pieces, or ones among them that look the same.
    solved: Places,
    has_one_colour_on_top: bool,
    /// No single cubicle is named, so it does not matter how the puzzle is held.
    pub is_held_freely: bool,
}

impl OtherConditions {
    pub fn solved(puzzle: &'static Puzzle) -> OtherConditions {
        let solved = puzzle.layout.places.iter().copied().map(Places::from).collect();
        OtherConditions { puzzle, solved, has_one_colour_on_top: false, is_held_freely: true }
    }

    pub fn read(puzzle: &'static Puzzle, text: &str, list: Span) -> Result<OtherConditions, Error> {
        let mut conditions = OtherConditions { solved: Places::default(), ..OtherConditions::solved(puzzle) };
        for span in items(text, list) {
            let word = &text[span.clone()];
            let places = match (&word.to_ascii_lowercase()[..], &puzzle.top) {
                ("solved", _) => OtherConditions::solved(puzzle).solved,
                (stage @ ("f2l" | "oll"), Some(top)) => {
                    conditions.has_one_colour_on_top |= stage == "oll";
                    let below =
                        puzzle.layout.places.iter().filter(|place| top[place.spot(0).point()].is_none());
                    below.copied().map(Places::from).collect()
                }
                _ => {
                    let is_a_kind =
                        puzzle.layout.spot_spelled(word).is_none() && puzzle.moves.named(word).is_none();
                    conditions.is_held_freely &= is_a_kind;
                    Places::named(puzzle, word).ok_or_else(|| unknown_condition(puzzle, word, span))?
                }
            };
            conditions.solved = conditions.solved | places;
        }
        Ok(conditions)
    }

    pub fn goal<P: Permutation>(&self) -> Goal<P> {
        let on_top =
            |spot: Spot| self.puzzle.top.as_ref().filter(|_| self.has_one_colour_on_top)?[spot.point()];
        let colour = |spot: Spot| match self.solved.has(spot.place) {
            true => (Some(self.puzzle.colours[spot.point()]), None),
            false => (None, on_top(spot)),
        };
        Goal::Within(Pattern::painted_on(self.puzzle, colour), None)
    }
}

fn unknown_condition(puzzle: &Puzzle, word: &str, span: Span) -> Error {
    let stages = ["f2l", "oll"].into_iter().filter(|_| puzzle.top.is_some());
    let words: Vec<&str> = ["solved"].into_iter().chain(stages).chain(puzzle.layout.words()).collect();
    let message = format!("`{}` is no condition of a goal on the puzzle `{}`", snippet(word), puzzle.name);
    Error::unknown_name(span, message).with_hint(format!(
        "there are `{}`, its cubicles, and any group in angle brackets",
        words.join("`, `")
    ))
}
