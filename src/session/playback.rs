//! Moves for a picture of a cube to play.

use std::fmt;

use crate::puzzle::{
    Algorithm, AnyAlgorithm, AnyOperator, AnySequence, Either, Face, Move, Operator, Sides, WrittenMove,
    for_either,
};
use crate::spelled::Spelled;

/// A state, some turns that are done on it, and the state that they leave.
///
/// ```
/// let outcome = cube::Session::new().run("solve R U").remove(0)?;
/// let playback = outcome.playback().unwrap();
/// assert_eq!(playback.start(), "R U".parse()?);
/// assert_eq!(playback.turns().map(|turn| turn.to_string()).collect::<Vec<_>>(), ["U'", "R'"]);
/// assert_eq!(playback.end(), cube::Operator::IDENTITY);
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    start: AnyOperator,
    turns: AnyAlgorithm,
    end: AnyOperator,
}

impl Playback {
    /// More turns than this are not worth watching.
    pub(super) const MOST_TURNS: usize = 1000;

    /// `turns` must have the `effect`, if they are known.
    pub(super) fn new(start: &AnyOperator, effect: &AnyOperator, turns: Option<AnyAlgorithm>) -> Playback {
        let end = start.then(effect);
        match turns.filter(|turns| for_either!(turns, own => own.len()) <= Playback::MOST_TURNS) {
            Some(turns) => Playback { start: start.clone(), turns, end },
            None => {
                Playback { start: end.clone(), turns: AnySequence::empty(end.puzzle()).as_written(), end }
            }
        }
    }

    pub(super) fn from_solved(effect: &AnyOperator, turns: Option<AnyAlgorithm>) -> Playback {
        Playback::new(&AnyOperator::identity(effect.puzzle()), effect, turns)
    }

    pub(super) fn of(moves: &Spelled) -> Playback {
        match &moves.sides {
            // What is done on the inverse comes before the scramble.
            Some(Sides { normal, inverse }) => Playback::new(
                &Either::Cube(inverse.operator().inverse()).then(&moves.start),
                &normal.operator().into(),
                Some(Either::Cube(normal.into())),
            ),
            None => Playback::new(
                &moves.start,
                &moves.operator,
                moves.turns.as_ref().map(AnySequence::as_written),
            ),
        }
    }

    /// The state before the turns. Where those are not known, or are more than 1,000, it is the end itself.
    pub fn start(&self) -> Operator {
        self.start.cube().copied().unwrap_or(Operator::IDENTITY)
    }

    /// The turns, in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.turns.cube().into_iter().flat_map(Algorithm::turns).map(Turn)
    }

    /// The state after the turns.
    pub fn end(&self) -> Operator {
        self.end.cube().copied().unwrap_or(Operator::IDENTITY)
    }
}

/// One turn of a [`Playback`]. [`Display`](fmt::Display) gives its notation.
///
/// ```
/// let turn = cube::Session::new().preview("l2").unwrap().turns().next().unwrap();
/// assert_eq!((turn.to_string().as_str(), turn.face(), turn.quarters()), ("l2", 'R', [0, -2, -2]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Turn(WrittenMove);

impl Turn {
    /// The letter of the face, `U`, `R` or `F`, about whose axis it turns.
    pub fn face(self) -> char {
        Face::ALL[Move::from(self.0).axis()].letter()
    }

    /// The quarter turns of the three layers, from that face on. They are positive where they go clockwise as seen from it.
    pub fn quarters(self) -> [i8; 3] {
        self.0.layer_quarters()
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
