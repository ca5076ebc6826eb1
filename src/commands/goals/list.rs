//! Takes a list of conditions apart, as far as that is the same on every puzzle.

use crate::error::{Error, Span};
use crate::puzzle::{Ignored, Places, Puzzle};
use crate::syntax::items;
use crate::text::{single_spaced, snippet};

const IGNORING: &str = "ignoring";

#[derive(Default)]
pub struct ConditionList {
    /// The conditions that are one word.
    pub words: Vec<Span>,
    /// The words in the brackets of `face`.
    pub faces: Vec<Span>,
    /// The places in the brackets of `placed`.
    pub placed: Places,
    pub ignored: Places,
}

impl ConditionList {
    pub fn read(puzzle: &'static Puzzle, text: &str, list: Span) -> Result<ConditionList, Error> {
        let mut conditions = ConditionList::default();
        for span in items(text, list.clone()) {
            let item = &text[span.clone()];
            if item == IGNORING && span.start > list.start && span.end < list.end {
                conditions.ignored = read_places(puzzle, text, span.end..list.end)?;
                break;
            }
            let Some((word, inside)) = item.strip_suffix(')').and_then(|call| call.split_once('(')) else {
                conditions.words.push(span);
                continue;
            };
            let inside = span.end - 1 - inside.len()..span.end - 1;
            match (word.trim_end(), items(text, inside.clone()).next()) {
                ("face", Some(_)) => conditions.faces.extend(items(text, inside)),
                ("placed", Some(_)) => {
                    conditions.placed = conditions.placed | read_places(puzzle, text, inside)?
                }
                _ => return Err(Error::syntax(span, "this bracket is empty").with_hint(BRACKETS)),
            }
        }
        Ok(conditions)
    }
}

/// The hint for a condition that needs a bracket.
pub const BRACKETS: &str =
    "write `face(U)` for a face of one colour, or `placed(corners)` for pieces in their places";

/// The same list on one line, and without comments.
pub fn respelled(text: &str, list: Span) -> String {
    let words = Vec::from_iter(items(text, list).map(|word| single_spaced(&text[word])));
    Vec::from_iter(words.split(|word| word == IGNORING).map(|part| part.join(", "))).join(" ignoring ")
}

/// Reads the list after the `ignoring` of a group, or of a search without a goal.
pub fn read_ignored(puzzle: &'static Puzzle, text: &str, list: Span) -> Result<Ignored, Error> {
    let named =
        |span: Span| Ignored::named(puzzle, &text[span.clone()]).ok_or_else(|| no_places(puzzle, text, span));
    items(text, list).map(named).collect()
}

fn read_places(puzzle: &'static Puzzle, text: &str, list: Span) -> Result<Places, Error> {
    let named =
        |span: Span| Places::named(puzzle, &text[span.clone()]).ok_or_else(|| no_places(puzzle, text, span));
    items(text, list).map(named).collect()
}

fn no_places(puzzle: &Puzzle, text: &str, span: Span) -> Error {
    let word = &text[span.clone()];
    let hint = if word == Ignored::TWISTS {
        "only a group can ignore twists; the goal `placed(corners)` has the corners home, however they are twisted".into()
    } else if puzzle.is_the_cube() {
        "list cubicles, `edges`, `corners`, or capital letters for whole layers and slices".into()
    } else {
        format!(
            "list cubicles, `{}`, or moves for the places that they turn",
            puzzle.layout.words().join("`, `")
        )
    };
    Error::unknown_name(span, format!("`{}` names no places", snippet(word))).with_hint(hint)
}
