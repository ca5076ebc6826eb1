//! Kociemba's two-phase search: into the domino group, and then home within it.
//!
//! Each phase is the general engine with a pruning table of its own. The state is tried about all three
//! axes, and so is its inverse. As in Chen Shuang's min2phase, the first few turns may be pre-moves, which
//! gives three times the candidates of each length. The tables only prune, so the answer does not depend on
//! how far they have grown.

mod premoves;
mod variant;

use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

use crate::group::Stride;
use crate::host::{Job, Task};
use crate::puzzle::{Face, Move, Operator, Pattern, Sequence, Symmetry, Vector};
use crate::search::error::SearchError;
use crate::search::general::DepthFirst;
use crate::search::problem::{Generator, Goal, Graph, Rules, SearchNode, Space, Steps};
use crate::search::tables::{Lease, Tables};
use premoves::{MOST_PREMOVES, Premoves, Twins};
use variant::Variant;

/// These many turns suffice for every state.
const AIM: usize = 20;
/// An answer of this many turns takes far less work.
const ROUGH_AIM: usize = 24;
/// The most turns in each phase. Once first phases this long give no answer in [`AIM`], one more turn is allowed.
const LONGEST: [usize; 2] = [12, 12];
/// The most first phases that one task tries, until one more turn is allowed.
const CANDIDATES: f64 = 1200.0;
/// The largest radius of each phase's pruning table. More would take more memory than a quick answer should.
const RADII: [usize; 2] = [7, 8];
const DOMINO_COSETS: f64 = 2_217_093_120.0;

static RULES_OF_THE_PHASES: LazyLock<[Rules; 2]> = LazyLock::new(|| {
    let domino =
        Face::ALL.map(|face| Move::of(face).times(if face.axis() == Face::U.axis() { 1 } else { 2 }));
    let in_domino_group = Goal::Within(Pattern::kept_by(&domino.map(Move::operator)), None);
    [
        Rules::new(in_domino_group, Generator::faces()),
        Rules::new(Goal::solved(), domino.map(Generator::from).to_vec()),
    ]
});

/// Face turns equal to `target`, which face turns must reach: at most 20 for a fixed effort, and else 21.
/// If the `limit` is lower than that, the same effort may find none.
pub fn face_turns(
    target: Operator,
    limit: usize,
    tables: &Tables,
    job: Job,
) -> Result<Option<Sequence>, SearchError> {
    aiming_at(AIM, target, limit, tables, job)
}

/// The same in at most 24 turns, for a caller that needs many answers.
pub fn rough_face_turns(
    target: Operator,
    tables: &Tables,
    job: Job,
) -> Result<Option<Sequence>, SearchError> {
    aiming_at(ROUGH_AIM, target, usize::MAX, tables, job)
}

fn aiming_at(
    aim: usize,
    target: Operator,
    limit: usize,
    tables: &Tables,
    job: Job,
) -> Result<Option<Sequence>, SearchError> {
    let job = job.unwatched();
    let [first, second] = RULES_OF_THE_PHASES.each_ref().map(|rules| tables.space(rules));
    let mut search = TwoPhase {
        spaces: [&first, &second],
        steps: [first.steps()?, second.steps()?],
        pruning_tables: [Lease::new(tables, &first, job)?, Lease::new(tables, &second, job)?],
        job,
    };
    let variants = Variant::all(target);
    let attempts = [(aim.min(limit), LONGEST[0].min(limit), CANDIDATES), (AIM + 1, AIM, f64::INFINITY)];
    for (total, longest, most) in attempts.into_iter().filter(|(total, ..)| *total <= limit) {
        for length in 0..=longest {
            let lengths = [length, (total - length).min(LONGEST[1])];
            let round = Round { lengths, candidates: search.usual_candidates(length).min(most) };
            if let Some(turns) = search.try_round(&variants, round)? {
                return Ok(Some(turns));
            }
        }
    }
    Ok(None)
}

/// One search. Each array has an item for the first phase and one for the second.
struct TwoPhase<'a> {
    spaces: [&'a Space; 2],
    steps: [&'a Steps; 2],
    pruning_tables: [Lease<'a>; 2],
    job: Job<'a>,
}

/// One shape of answer to look for.
#[derive(Clone, Copy)]
struct Round {
    /// The exact length of the first phase, and the greatest length of the second.
    lengths: [usize; 2],
    /// How many first phases each task may try.
    candidates: f64,
}

impl<'a> TwoPhase<'a> {
    /// There is a task for each variant and each number of pre-moves.
    fn try_round(&mut self, variants: &[Variant], round: Round) -> Result<Option<Sequence>, SearchError> {
        let most = round.lengths[0].saturating_sub(RADII[0] + 1).min(MOST_PREMOVES);
        // Candidates that are mirror images are told by their pre-moves, so the tasks with the most come first.
        // A task without pre-moves could drop no such image, and so a symmetric variant has none if it can help it.
        let tasks: Vec<(usize, &Variant)> = (0..=most)
            .rev()
            .flat_map(|count| variants.iter().map(move |variant| (count, variant)))
            .filter(|(count, variant)| *count > 0 || most == 0 || variant.symmetries.is_empty())
            .collect();
        self.grow_pruning_tables(round, tasks.len())?;
        let attempt = |number: usize, is_cancelled: &dyn Fn() -> bool| {
            let (count, variant) = tasks[number];
            let turns = self.try_candidates(variant, premoves::of_length(count), round, is_cancelled)?;
            Some(variant.undo(&turns))
        };
        // These rounds are over before a thread could start.
        if most == 0 {
            return Ok((0..tasks.len()).find_map(|number| attempt(number, &|| false)));
        }
        let work =
            |task: &Task| attempt(task.number, &|| task.is_cancelled()).inspect(|_| task.cancel_later_ones());
        let found =
            self.job.threads().in_order(0..tasks.len(), work, |turns| turns.map_or(Continue(()), Break));
        Ok(found.break_value())
    }

    fn graph(&self, phase: usize) -> Graph<'a> {
        self.spaces[phase].graph(self.steps[phase], &self.steps[phase].tight_order)
    }

    /// How many first phases of this length most states have.
    fn usual_candidates(&self, length: usize) -> f64 {
        // About half of the words that reach the domino group do so only at their end.
        self.graph(0).order.words(length) / DOMINO_COSETS / 2.0
    }

    fn grow_pruning_tables(&mut self, round: Round, tasks: usize) -> Result<(), SearchError> {
        let Round { lengths, candidates } = round;
        // A state near the domino group has candidates where most have none, and each may need a long search.
        // One that needs 21 turns has far fewer than most.
        let searches_in_a_task =
            [candidates / self.usual_candidates(lengths[0]), candidates.clamp(1.0, CANDIDATES)];
        for phase in 0..2 {
            let (order, length) = (self.graph(phase).order, lengths[phase]);
            let searches = searches_in_a_task[phase] * tasks as f64;
            let lookups = |radius: usize| searches * order.words(length.saturating_sub(radius));
            self.pruning_tables[phase].grow_for(&lookups, RADII[phase].min(length), self.job)?;
        }
        Ok(())
    }

    /// The turns that solve the variant after one of these pre-moves, if a candidate gives any.
    fn try_candidates(
        &self,
        variant: &Variant,
        premoves: &[Twins],
        round: Round,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<Vec<Move>> {
        let mut premoves: Vec<&Twins> = premoves.iter().collect();
        Symmetry::drop_images(&variant.symmetries, &mut premoves, |twins| {
            twins.iter().map(|own| own.stride.effect)
        });
        let undone = variant.state.inverse();
        let root = |twins: &&Twins| {
            let before = twins[0].stride;
            let stride = Stride { effect: before.effect * variant.state, undo: undone * before.undo };
            SearchNode::root(self.spaces[0].keys.after(Vector::NARROW, &self.spaces[0].targets[0], &stride))
        };
        let roots: Vec<SearchNode> = premoves.iter().map(root).collect();
        let [mut first, mut second] =
            [0, 1].map(|phase| DepthFirst::new(self.graph(phase), &self.pruning_tables[phase]));
        // States near the superflip have far more candidates than is usual, and all of them poor.
        let mut allowed = 30 + round.candidates as u64;
        let mut found = None;
        first.run(&roots, round.lengths[0] - premoves[0][0].turns.len(), is_cancelled, &mut |root, head| {
            // The key of the second phase is the inverse of the state.
            let rest =
                head.iter().fold(undone, |rest, &step| self.steps[0].strides[step as usize].undo * rest);
            found = premoves[root].iter().find_map(|Premoves { turns, stride }| {
                let tail = second.shortest(rest * stride.undo, round.lengths[1])?;
                Some([self.turns(0, &head), self.turns(1, &tail), turns.clone()].concat())
            });
            allowed -= 1;
            if found.is_some() || allowed == 0 { Break(()) } else { Continue(()) }
        });
        found
    }

    fn turns(&self, phase: usize, word: &[u32]) -> Vec<Move> {
        self.steps[phase].moves(word).collect()
    }
}
