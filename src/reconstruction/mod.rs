//! Cuts somebody's solve into its stages, by the state of the cube alone.
//!
//! [`methods`] says when each stage of CFOP or Roux was reached. [`slips`] mends a solve that does not end solved.

mod methods;
mod slips;
mod stage;

use crate::puzzle::{Algorithm, Move, Operator, WrittenMove};
pub use methods::{CaseNamer, Method};
pub use slips::{Slip, slips};
pub use stage::{SolveStage, seconds_of};

fn is_rotation(turn: &WrittenMove) -> bool {
    Move::from(*turn).lengths()[0] == 0
}

/// The method of a solve and its stages, which have all of the moves between them.
pub fn reconstruct(
    scramble: Operator,
    moves: &[WrittenMove],
    milliseconds: &[Option<u64>],
    name_case: &CaseNamer,
) -> (Method, Vec<SolveStage>) {
    let mut states = vec![scramble];
    for &turn in moves {
        states.push(states[states.len() - 1] * Move::from(turn).operator());
    }
    let (method, milestones) = methods::best_fit(&states, moves, name_case);
    let inspection = moves.iter().take_while(|turn| is_rotation(turn)).count();
    let last_turn = moves.iter().rposition(|turn| !is_rotation(turn)).map_or(0, |last| last + 1);

    let ends = [(SolveStage::INSPECTION.to_owned(), inspection)].into_iter().chain(milestones);
    let (mut stages, mut start) = (Vec::new(), 0);
    for (name, end) in ends.chain([(SolveStage::OTHER.to_owned(), moves.len())]) {
        let end = if end >= last_turn { moves.len() } else { end };
        if end > start {
            let (turns, seconds) =
                (Algorithm(moves[start..end].to_vec()), seconds_of(milliseconds, start..end));
            stages.push(SolveStage { name, turns, seconds });
            start = end;
        }
    }
    (method, stages)
}
