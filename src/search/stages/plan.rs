//! Which searches a chain of goals takes, and which turns each may use.

use crate::host::Job;
use crate::puzzle::{Face, Move, Sequence, Sides};
use crate::search::error::SearchError;
use crate::search::problem::{Goal, Rules};
use crate::search::query::StageGoal;
use crate::search::tables::Tables;

/// A search among no more cosets than this is quick from thousands of starts.
const FEW_COSETS: u128 = 100_000_000_000;

#[derive(Clone, PartialEq)]
pub struct Chain {
    pub stages: Vec<StageGoal>,
    /// The face turns whose powers may be used in a stage that has no steps of its own.
    pub turns: Vec<Move>,
    pub uses_inverse: bool,
    /// If the cube may be held in other ways, these are the faces whose colours may then be at the bottom.
    pub bottoms: Option<Vec<Face>>,
    pub effort: usize,
}

impl Chain {
    /// The steps of each stage that has its own.
    pub(super) fn own_turns(&self) -> impl Iterator<Item = &Vec<Move>> {
        self.stages.iter().filter_map(|stage| stage.turns.as_ref())
    }

    /// The moves that any of its stages may use.
    pub(super) fn all_turns(&self) -> Vec<Move> {
        self.turns.iter().chain(self.own_turns().flatten()).copied().collect()
    }

    /// The same chain, with no limit on the turns of the stages whose places are `chosen`.
    pub(super) fn without_limits(&self, chosen: impl Fn(usize) -> bool) -> Chain {
        let mut chain = self.clone();
        for (place, stage) in chain.stages.iter_mut().enumerate() {
            stage.most_turns.take_if(|_| chosen(place));
        }
        chain
    }
}

/// One search. It does one stage, but the last may do several.
pub struct Leg {
    pub rules: Rules,
    pub most_turns: Option<usize>,
    pub uses_inverse: bool,
    pub first_stage: usize,
    /// For each of its further stages, the turns that keep the goals before that one.
    further: Vec<Vec<Move>>,
}

pub fn rules(goal: &Goal, turns: &[Move]) -> Rules {
    Rules::new(goal.clone(), turns.iter().map(|&turn| turn.into()).collect())
}

/// For each stage, its goal together with all the earlier ones.
pub fn goals_so_far(chain: &Chain, job: Job) -> Result<Vec<Goal>, SearchError> {
    let mut goals: Vec<Goal> = Vec::new();
    for stage in &chain.stages {
        goals.push(
            goals.last().map_or(Ok(stage.goal.clone()), |earlier| earlier.and(&stage.goal, job.watcher))?,
        );
    }
    Ok(goals)
}

pub fn legs(chain: &Chain, goals: &[Goal], tables: &Tables) -> Result<Vec<Leg>, SearchError> {
    let cosets = |goal: &Goal, turns: &[Move]| {
        let space = tables.space(&rules(goal, turns));
        space.states_that_meet_the_goal().map(|within| space.group.order() / within.order())
    };
    // For each stage, the turns that keep the earlier goals, if those can always reach its own.
    let mut keeping: Vec<Option<Vec<Move>>> = vec![None];
    for [earlier, next] in goals.array_windows() {
        let space = tables.space(&rules(earlier, &chain.turns));
        let keeps = |turn: &Move| turn.quarters() != 0 && space.is_met_by(&turn.operator());
        let turns: Vec<Move> =
            chain.turns.iter().filter_map(|&turn| [turn, turn.times(2)].into_iter().find(keeps)).collect();
        let suffice = cosets(next, &turns)? * cosets(earlier, &chain.turns)? == cosets(next, &chain.turns)?;
        keeping.push(suffice.then_some(turns));
    }
    let turns =
        |stage: usize| chain.stages[stage].turns.as_ref().or(keeping[stage].as_ref()).unwrap_or(&chain.turns);

    // Where the last stage only keeps the goal before it, any way through both can be cut in two afterwards.
    // One search then finds the best of all those ways. The first stage stays apart, so that it is short.
    let (goal, mut last) = (&goals[goals.len() - 1], goals.len() - 1);
    while last > 1
        && keeping[last].is_some()
        && chain.stages[last - 1..].iter().all(|stage| stage.most_turns.is_none() && stage.turns.is_none())
        && cosets(goal, turns(last - 1))? <= FEW_COSETS.into()
    {
        last -= 1;
    }
    let leg = |stage: usize| Leg {
        rules: rules(if stage == last { goal } else { &goals[stage] }, turns(stage)),
        most_turns: chain.stages[stage].most_turns,
        uses_inverse: chain.uses_inverse,
        first_stage: stage,
        further: keeping[stage + 1..].iter().flatten().filter(|_| stage == last).cloned().collect(),
    };
    Ok((0..=last).map(leg).collect())
}

impl Leg {
    /// Shares the moves among its stages. Each later stage takes as many as its turns allow.
    pub fn cut(&self, moves: &Sides) -> Vec<Sides> {
        let mut stages = vec![moves.clone()];
        for turns in &self.further {
            let rest = stages.pop().expect("there is one at least");
            let ([normal, later_normal], [inverse, later_inverse]) =
                (cut(&rest.normal, turns), cut(&rest.inverse, turns));
            stages
                .extend([Sides { normal, inverse }, Sides { normal: later_normal, inverse: later_inverse }]);
        }
        stages
    }
}

/// Cuts off the longest ending that has only powers of `turns`.
fn cut(moves: &Sequence, turns: &[Move]) -> [Sequence; 2] {
    let is_power = |own: &Move| turns.iter().any(|turn| (1..4).any(|count| turn.times(count) == *own));
    let mut moves = moves.moves().to_vec();
    for run in moves.chunk_by_mut(|first, second| first.axis() == second.axis()) {
        run.sort_by_key(is_power);
    }
    let start = moves.iter().rposition(|turn| !is_power(turn)).map_or(0, |last| last + 1);
    [&moves[..start], &moves[start..]].map(|part| part.iter().copied().collect())
}
