//! The words of a goal. Each is a definition, and none has search code of its own.

use crate::error::{Error, Span};
use crate::puzzle::{Cubicle, Face, Kind, Move, Operator, Pattern, Place, Places, Puzzle, Sticker};
use crate::search::Goal;
use crate::syntax::{items, plain_moves};
use crate::text::{closest, snippet};
use Holds::{Group, Home, Kept, Shows};

pub struct GoalWord {
    pub word: &'static str,
    pub summary: &'static str,
    holds: &'static [Holds],
    /// It leaves the middle slice's centres free.
    is_roux: bool,
}

enum Holds {
    /// These places have their own pieces, untwisted.
    Home(&'static str),
    /// In these places, the stickers on these faces belong on one of them.
    Shows(&'static str, &'static [Face]),
    /// The state looks like a member of the group of these moves.
    Kept(&'static str),
    /// The state is in the group of these moves.
    Group(&'static str),
}

const F2L: Holds = Home("D fr fl bl br");
const LEFT_BLOCK: Holds = Home("dl fl bl dlf dlb");
const RIGHT_BLOCK: Holds = Home("dr fr br drf drb");

const fn stage(word: &'static str, summary: &'static str, holds: &'static [Holds]) -> GoalWord {
    GoalWord { word, summary, holds, is_roux: false }
}

const fn roux_stage(word: &'static str, summary: &'static str, holds: &'static [Holds]) -> GoalWord {
    GoalWord { word, summary, holds, is_roux: true }
}

const EO: Holds = Kept("U D R L F2 B2");
const DOMINO: Holds = Group("U D R2 L2 F2 B2");
const DOMINO_ON_ITS_SIDE: Holds = Group("R L U2 D2 F2 B2");

/// The words that differ only in their axis, in the order of the axes, each with any other words for the same.
const BY_AXIS: [[&[&str]; 3]; 2] =
    [[&["eoud"], &["eorl"], &["eofb", "eo"]], [&["drud", "domino"], &["drrl", "drlr"], &["drfb"]]];

/// The word for what `word` is after `rotation`, on the cube without that. Only some words have an axis.
pub fn word_without(word: &str, rotation: Operator) -> Option<&'static str> {
    BY_AXIS.iter().find_map(|family| {
        let axis = family.iter().position(|words| words.iter().any(|own| own.eq_ignore_ascii_case(word)))?;
        Some(family[Move::of(Face::ALL[axis]).without(rotation).axis()][0])
    })
}

pub const GOAL_WORDS: &[GoalWord] = &[
    stage("solved", "every piece is home and not twisted", &[Home("edges corners")]),
    stage("edges", "every edge is home and not flipped", &[Home("edges")]),
    stage("corners", "every corner is home and not twisted", &[Home("corners")]),
    stage("cross", "the four edges of the bottom layer are solved", &[Home("df dl db dr")]),
    stage("xcross", "cross, fr, drf", &[Home("df dl db dr fr drf")]),
    stage("eocross", "eo, cross", &[EO, Home("df dl db dr")]),
    stage("f2l", "the first two layers, from the bottom, are solved", &[F2L]),
    stage("oll", "f2l holds, and the top face is one colour", &[F2L, Shows("U", &[Face::U])]),
    stage("eo", "the edges are oriented: <U, D, R, L, F2, B2> can solve them", &[EO]),
    stage("eofb", "eo", &[EO]),
    stage("eorl", "the same as eo, with R2 and L2 for F2 and B2", &[Kept("U D F B R2 L2")]),
    stage("eoud", "the same as eo, with U2 and D2 for F2 and B2", &[Kept("R L F B U2 D2")]),
    stage("coll", "f2l, eo, corners", &[F2L, EO, Home("corners")]),
    stage("pll", "solved", &[Home("edges corners")]),
    stage("zbll", "solved", &[Home("edges corners")]),
    stage("co", "every corner has its U or D sticker on U or D", &[Shows("corners", &[Face::U, Face::D])]),
    stage("domino", "the state can be solved with <U, D, R2, L2, F2, B2>", &[DOMINO]),
    stage("drud", "domino", &[DOMINO]),
    stage("drrl", "the state can be solved with <R, L, U2, D2, F2, B2>", &[DOMINO_ON_ITS_SIDE]),
    stage("drlr", "drrl", &[DOMINO_ON_ITS_SIDE]),
    stage("drfb", "the state can be solved with <F, B, U2, D2, R2, L2>", &[Group("F B U2 D2 R2 L2")]),
    stage("htr", "the state can be solved with half turns alone", &[Group("U2 D2 R2 L2 F2 B2")]),
    roux_stage("fb", "Roux's first block, dl fl bl dlf dlb, is solved", &[LEFT_BLOCK]),
    roux_stage("sb", "both of Roux's blocks, left and right, are solved", &[LEFT_BLOCK, RIGHT_BLOCK]),
    roux_stage("cmll", "both blocks and all corners are solved", &[LEFT_BLOCK, RIGHT_BLOCK, Home("corners")]),
];

/// Reads the list after `ignoring`.
pub fn read_places(puzzle: &'static Puzzle, text: &str, list: Span) -> Result<Places, Error> {
    let named = |span: Span| {
        let word = &text[span.clone()];
        Places::named(puzzle, word).ok_or_else(|| {
            let hint = match puzzle.is_the_cube() {
                true => {
                    "list cubicles, `edges`, `corners`, or capital letters for whole layers and slices".into()
                }
                false => format!(
                    "list cubicles, `{}`, or moves for the places that they turn",
                    puzzle.layout.words().join("`, `")
                ),
            };
            Error::unknown_name(span, format!("`{}` names no places", snippet(word))).with_hint(hint)
        })
    };
    items(text, list).map(named).collect()
}

fn listed_places(words: &str) -> Places {
    words.split(' ').filter_map(|word| Places::named(Puzzle::cube(), word)).collect()
}

fn cubicle(word: &str) -> Option<Cubicle> {
    Sticker::spelled(word).map(|sticker| sticker.cubicle)
}

/// The conditions that are listed after `to`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Conditions {
    /// One bit for each of [`GOAL_WORDS`].
    stages: u32,
    cubicles: Places,
}

impl Conditions {
    pub fn read(text: &str, list: Span) -> Result<Conditions, Error> {
        if text[list.clone()].eq_ignore_ascii_case("dr") {
            let error = Error::syntax(list, "`dr` could be domino reduction, or the edge between D and R");
            return Err(error.with_hint("write `domino` for the first, or `rd` for the edge"));
        }
        let mut conditions = Conditions::default();
        for span in items(text, list) {
            let word = &text[span.clone()];
            match (GOAL_WORDS.iter().position(|stage| stage.word.eq_ignore_ascii_case(word)), cubicle(word)) {
                (Some(stage), _) => conditions.stages |= 1 << stage,
                (_, Some(cubicle)) => conditions.cubicles = conditions.cubicles | Place::from(cubicle).into(),
                _ => return Err(unknown_condition(word, span)),
            }
        }
        Ok(conditions)
    }

    fn stages(&self) -> impl Iterator<Item = &'static GoalWord> {
        GOAL_WORDS
            .iter()
            .enumerate()
            .filter(move |(place, _)| self.stages >> place & 1 == 1)
            .map(|(_, stage)| stage)
    }

    pub fn is_roux(&self) -> bool {
        self.cubicles.is_empty() && self.stages().all(|stage| stage.is_roux)
    }

    pub fn goal(&self) -> Goal {
        let holds_centre = |place: Cubicle| {
            place.kind() == Kind::Centre && (!self.is_roux() || place.faces()[0].axis() == Face::R.axis())
        };
        let mut goal =
            Goal::Within(Pattern::pinning(|place| holds_centre(place) || self.cubicles.has(place)), None);
        let operators = |moves: &str| {
            plain_moves(moves).into_iter().flatten().map(Move::operator).collect::<Vec<Operator>>()
        };
        for holds in self.stages().flat_map(|stage| stage.holds) {
            let mut group = None;
            let pattern = match *holds {
                Home(words) => {
                    let places = listed_places(words);
                    Pattern::pinning(|place| places.has(place))
                }
                Shows(words, faces) => {
                    let places = listed_places(words);
                    Pattern::painted(|sticker| places.has(sticker.cubicle) && faces.contains(&sticker.face()))
                }
                Kept(moves) => Pattern::kept_by(&operators(moves)),
                Group(moves) => {
                    group = Some(operators(moves));
                    Pattern::kept_by(&operators(moves))
                }
            };
            goal = goal.and(&Goal::Within(pattern, group), &()).expect("nobody can stop it");
        }
        goal
    }
}

fn unknown_condition(word: &str, span: Span) -> Error {
    let hint = match (
        word.to_ascii_lowercase().as_str(),
        closest(word, GOAL_WORDS.iter().map(|stage| stage.word)),
    ) {
        ("eolr", _) => {
            "for edges oriented on the R–L axis, write `eorl`; Roux's step EOLR is no goal here".into()
        }
        ("eoline", _) => "an EO line is `eo, df, db`".into(),
        (_, Some(near)) => format!("did you mean `{near}`?"),
        (_, None) => "`help goals` lists the conditions; a group is written `<R, U>`".into(),
    };
    Error::unknown_name(span, format!("`{}` is no condition of a goal", snippet(word))).with_hint(hint)
}
