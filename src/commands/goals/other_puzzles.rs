//! The words of a goal on every puzzle but the 3×3×3.

use super::list::ConditionList;
use crate::error::{Error, Span};
use crate::puzzle::{Pattern, Permutation, Places, Puzzle, Spot};
use crate::search::Goal;
use crate::shelf::shape_of;
use crate::text::snippet;

/// The conditions that are listed after `to`.
pub struct OtherConditions {
    puzzle: &'static Puzzle,
    /// These places must have their own pieces, or ones among them that look the same.
    solved: Places,
    has_one_colour_on_top: bool,
    /// These places must have such pieces too, but they may be twisted.
    placed: Places,
    /// Each of the faces with these numbers is one colour.
    faces: Vec<usize>,
    ignored: Places,
    /// No single cubicle is named, so it does not matter how the puzzle is held.
    pub is_held_freely: bool,
}

impl OtherConditions {
    pub fn solved(puzzle: &'static Puzzle) -> OtherConditions {
        let solved = puzzle.layout.places.iter().copied().map(Places::from).collect();
        let (placed, faces, ignored) = Default::default();
        OtherConditions {
            puzzle,
            solved,
            has_one_colour_on_top: false,
            placed,
            faces,
            ignored,
            is_held_freely: true,
        }
    }

    pub fn read(puzzle: &'static Puzzle, text: &str, list: Span) -> Result<OtherConditions, Error> {
        let ConditionList { words, faces, placed, ignored } = ConditionList::read(puzzle, text, list)?;
        let faces = faces.into_iter().map(|span| read_face(puzzle, text, span)).collect::<Result<_, _>>()?;
        let mut conditions = OtherConditions {
            solved: Places::default(),
            placed,
            faces,
            ignored,
            ..OtherConditions::solved(puzzle)
        };
        for span in words {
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
        let own_colour = |spot: Spot| self.puzzle.colours[spot.point()];
        let colours = (!self.placed.is_empty()).then(|| Pattern::<P>::painted_on(self.puzzle, own_colour));
        let piece = |spot: Spot| {
            colours.as_ref().filter(|_| self.placed.has(spot.place))?.lookalikes(spot.place).next()
        };
        let colour = |spot: Spot| match spot.place {
            place if self.ignored.has(place) => Default::default(),
            place if self.solved.has(place) => (Some(own_colour(spot)), None, None, None),
            _ => (None, on_top(spot), self.on_a_face(spot), piece(spot)),
        };
        Goal::Within(Pattern::painted_on(self.puzzle, colour), None)
    }

    /// For each face that must be one colour, which of the stickers that go with this spot lies on it.
    fn on_a_face(&self, spot: Spot) -> Option<Vec<Option<usize>>> {
        let tiles = &self.faces.first().and(shape_of(self.puzzle))?.tiles;
        let on =
            |&face: &usize| tiles.iter().filter(|tile| tile.spot == spot).position(|tile| tile.face == face);
        Some(Vec::from_iter(self.faces.iter().map(on))).filter(|faces| faces.iter().any(Option::is_some))
    }
}

fn read_face(puzzle: &'static Puzzle, text: &str, span: Span) -> Result<usize, Error> {
    let word = &text[span.clone()];
    let names = Vec::from_iter(shape_of(puzzle).iter().flat_map(|shape| &shape.faces).map(|face| face.name));
    names.iter().position(|name| name.eq_ignore_ascii_case(word)).ok_or_else(|| {
        Error::unknown_name(span, format!("`{}` is no face of the puzzle `{}`", snippet(word), puzzle.name))
            .with_any_hint((!names.is_empty()).then(|| format!("its faces are `{}`", names.join("`, `"))))
    })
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
