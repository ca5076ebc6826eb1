//! The case that an algorithm solves, with its title and its picture.

use super::titles::{Title, title, usual_title};
use crate::cases::{CaseGoal, Sighting, Stage, sight, state_solved_by, turns_of_u};
use crate::picture::{self, Angle};
use crate::puzzle::{HOLDS, Move, Operator, Pattern};

#[derive(Clone, Debug)]
pub struct AlgorithmCase {
    /// There is none where the algorithm solves no case.
    pub title: Option<Title>,
    /// The state that the algorithm solves.
    pub state: Operator,
    /// The turn of the cube that brings an open slot to the front right.
    pub view: Operator,
    /// Stickers that are alike in this do not matter to the case.
    pub pattern: Pattern,
    pub stage: Option<Stage>,
}

impl AlgorithmCase {
    /// Without a goal, it is for the step of CFOP that the algorithm does.
    pub fn new(algorithm: Operator, goal: Option<&CaseGoal>) -> AlgorithmCase {
        let state = state_solved_by(algorithm).unwrap_or(algorithm.inverse());
        let none = AlgorithmCase {
            title: None,
            state,
            view: Operator::IDENTITY,
            pattern: Pattern::exact(),
            stage: None,
        };
        match (goal, usual_title(state)) {
            (None, Some((title, Sighting { stage, view }))) => AlgorithmCase {
                title: Some(title.clone()),
                view,
                pattern: stage.goal().pattern,
                stage: Some(stage),
                ..none
            },
            (Some(goal), _) if state.check_reachable().is_ok() => {
                let (stage, pattern) = (Stage::of(goal), goal.pattern);
                let state = stage.and_then(|stage| with_free_centres(algorithm, stage)).unwrap_or(state);
                AlgorithmCase { title: Some(title(state, goal)), state, pattern, stage, ..none }
            }
            _ => none,
        }
    }

    /// Such as `OLL 27`, `solved` or `no case`.
    pub fn name(&self) -> String {
        self.title.as_ref().map_or("no case".into(), Title::to_string)
    }

    /// The picture in SVG.
    pub fn diagram(&self, caption: &str) -> String {
        let mut state = self.state.seen_after(self.view);
        let angle = match (&self.title, self.stage.filter(|stage| stage.is_next_for(state))) {
            (None, _) | (_, Some(Stage::F2l)) => Angle::Corner,
            (_, None) => Angle::Unfolded,
            (_, Some(Stage::Solved)) if sight(state).is_some_and(|next| next.stage == Stage::Solved) => {
                // The last turn of U is not part of the case, so take the one that leaves the fewest pieces to move.
                let turned = turns_of_u().map(|turn| turn * state);
                state = turned.min_by_key(|state| (state.disturbed(), state.order())).unwrap_or(state);
                Angle::TopWithArrows
            }
            (_, Some(_)) => Angle::Top,
        };
        picture::diagram(state, self.view, &self.pattern, angle, caption)
    }
}

/// A state of this stage that the algorithm solves, though it may leave the free centres elsewhere.
///
/// Roux's algorithms often do, and then the centres do not show how they leave the cube held.
pub(super) fn with_free_centres(algorithm: Operator, stage: Stage) -> Option<Operator> {
    let mut states = HOLDS.iter().map(|hold| hold.operator() * algorithm.inverse());
    let state = states.find(|&state| stage.is_next_for(state))?;
    // Turns of the free slice, before the state, bring its centres home and change no case.
    let mut turned =
        (0..4).filter_map(|quarters| Some(Move::from_letter('M')?.times(quarters).operator() * state));
    turned.find(|state| !state.moves_centres())
}
