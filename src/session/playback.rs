//! Moves for a picture of a cube to play.

use crate::puzzle::{Algorithm, Operator};
use crate::spelled::Spelled;

/// A state, some turns that are done on it, and the state that they leave.
///
/// ```
/// let outcome = cube::Session::new().run("solve R U").remove(0)?;
/// let playback = outcome.playback().unwrap();
/// assert_eq!(playback.start(), "R U".parse()?);
/// assert_eq!(playback.turns().collect::<Vec<_>>(), ["U'", "R'"]);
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
    /// More turns than this are not worth watching.
    pub(super) const MOST_TURNS: usize = 1000;

    /// `turns` must have the `effect`, if they are known.
    pub(super) fn new(start: Operator, effect: Operator, turns: Option<Algorithm>) -> Playback {
        let end = start * effect;
        match turns.filter(|turns| turns.len() <= Playback::MOST_TURNS) {
            Some(turns) => Playback { start, turns, end },
            None => Playback { start: end, turns: Algorithm::default(), end },
        }
    }

    pub(super) fn of(moves: &Spelled) -> Playback {
        Playback::new(moves.start, moves.operator, moves.turns.as_ref().map(Algorithm::from))
    }

    /// The state before the turns. Where those are not known, or are more than 1,000, it is the end itself.
    pub fn start(&self) -> Operator {
        self.start
    }

    /// The turns, each a letter and perhaps a number and a prime, such as `R`, `M2'` or `x'`.
    pub fn turns(&self) -> impl Iterator<Item = String> {
        self.turns.turns().map(|turn| turn.to_string())
    }

    /// The state after the turns.
    pub fn end(&self) -> Operator {
        self.end
    }
}
