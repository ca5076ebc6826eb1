//! The ways through the stages so far, and where the next search starts from them.

use std::collections::HashSet;

use crate::group::Stride;
use crate::puzzle::{Move, Operator, Sequence, Sides, Vector};
use crate::search::problem::{Space, Steps};

/// A way through the stages so far. Its moves are for the cube as it is held.
pub struct Attempt {
    /// The number of the way in which the cube is held.
    pub hold: usize,
    /// The place of the attempt that this one goes on from.
    pub parent: usize,
    pub state: Stride,
    /// The moves of its latest stage.
    pub own: Sides,
    /// The moves of all its stages, after cancelling.
    pub total: Sides,
}

impl Attempt {
    /// With its moves, and its share of the starts and the sets of a search.
    pub const BYTES: usize = 2 * size_of::<Attempt>() + 200;

    pub fn first(hold: usize, state: Operator) -> Attempt {
        Attempt { hold, parent: 0, state: state.into(), own: Sides::default(), total: Sides::default() }
    }
}

/// Where a search starts: after an attempt, and perhaps a first turn that costs nothing as it cancels into that.
pub struct Start {
    attempt: usize,
    /// The turn, and whether it is on the inverse.
    free_turn: Option<(Move, bool)>,
    pub state: Stride,
    /// The turns so far, after cancelling.
    pub total: usize,
}

impl Start {
    /// The starts after these attempts, least total first, each with a state of its own.
    pub fn all_after(attempts: &[Attempt], space: &Space, steps: &Steps) -> Vec<Start> {
        let plain = |(attempt, own): (usize, &Attempt)| Start {
            attempt,
            free_turn: None,
            state: own.state,
            total: own.total.len(),
        };
        let mut starts: Vec<Start> = attempts.iter().enumerate().map(plain).collect();
        let mut seen: HashSet<u64> = starts.iter().map(|start| start.state.effect.fingerprint()).collect();
        for (attempt, Attempt { state, total, .. }) in attempts.iter().enumerate() {
            // An attempt that meets this goal already needs no turn.
            if space.keys.after(Vector::NARROW, &space.targets[0], state) == space.targets[0] {
                continue;
            }
            for (side, is_inverse) in [(&total.normal, false), (&total.inverse, true)] {
                let last_run = side.runs().next_back().unwrap_or_default();
                for (&turn, &stride) in steps.turns.iter().flatten().zip(&steps.strides) {
                    let Some(merged) = last_run.iter().find_map(|last| last.merged(turn)) else { continue };
                    let state = if is_inverse { stride.reversed().then(state) } else { state.then(&stride) };
                    if seen.insert(state.effect.fingerprint()) {
                        let total = total.len() - usize::from(merged.quarters() == 0);
                        starts.push(Start { attempt, free_turn: Some((turn, is_inverse)), state, total });
                    }
                }
            }
        }
        starts.sort_by_key(|start| start.total);
        starts
    }

    /// The attempt that goes on from here with these moves. `attempts` are those that the starts were made from.
    pub fn then(&self, moves: Sides, attempts: &[Attempt]) -> Attempt {
        let state = moves.after(self.state.effect).into();
        let own = match self.free_turn {
            None => moves,
            Some((turn, false)) => Sides::from(Sequence::from_iter([turn])).then(&moves),
            Some((turn, true)) => Sides::from(Sequence::from_iter([turn])).swapped().then(&moves),
        };
        let earlier = &attempts[self.attempt];
        let total = earlier.total.clone().then(&own);
        Attempt { hold: earlier.hold, parent: self.attempt, state, own, total }
    }
}
