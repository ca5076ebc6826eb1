//! A scene of the 3×3×3, whose states are operators.

use std::fmt;

use super::scene::Scene;
use crate::puzzle::{Algorithm, Face, Move, Operator, WrittenMove};

/// A state of the 3×3×3, some turns that are done on it, and the state that they leave. A [`Scene`] serves any puzzle.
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
    start: Operator,
    turns: Algorithm,
    end: Operator,
}

impl Playback {
    pub(super) fn of(scene: Scene) -> Option<Playback> {
        // Its turns all follow one another, so any that were made on the other side are left out.
        let turns = match scene.passages.chunk_by(|first, next| first.end() == next.start).next_back() {
            Some(passages) => passages.iter().flat_map(|passage| passage.turns.turns()).collect(),
            None => scene.turns.cube()?.clone(),
        };
        let end = *scene.end.cube()?;
        Some(Playback { start: end * Move::product(&turns.0).inverse(), turns, end })
    }

    /// The state before the turns. Where those are not known, or are more than 1,000, it is the end itself.
    pub fn start(&self) -> Operator {
        self.start
    }

    /// The turns, in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.turns.turns().map(Turn)
    }

    /// The state after the turns.
    pub fn end(&self) -> Operator {
        self.end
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
