//! Kociemba's two-phase search: into the domino group, and then home within it.
//!
//! Each phase is the general engine with a ball of its own. The state is tried about all three axes, and
//! so is its inverse. As in Chen Shuang's min2phase, the first few turns may be done before the state, and
//! so come last in the answer: that gives three times the candidates of each length. The balls only prune,
//! so the answer does not depend on how far they have grown.

mod endings;
mod view;

use std::ops::ControlFlow::{Break, Continue};

use super::ball::Ball;
use super::space::Space;
use super::steps::Steps;
use super::tree::{Graph, Node};
use super::walk::Walk;
use super::{Generator, Goal, Rules, SearchError, Solver};
use crate::group::Stride;
use crate::parallel;
use crate::puzzle::{Face, Move, Operator, Pattern, Sequence, Symmetry, Vector};
use crate::watch::{Halt, Unwatched};
use endings::{Ending, Endings, Twins};
use view::View;

/// These many turns suffice for every state.
const AIM: usize = 20;
/// By phase. Once first phases this long give no answer in [`AIM`], one more turn is allowed.
const LONGEST: [usize; 2] = [12, 12];
/// Also for the effort: the most candidates for one task.
const CANDIDATES: f64 = 1200.0;
/// The most turns of the first phase that are moved to the end of the answer.
const MOVED: usize = 4;
/// Larger balls would take more memory than a quick answer should.
const RADII: [usize; 2] = [7, 8];
const DOMINO_COSETS: f64 = 2_217_093_120.0;

/// What is kept between searches.
pub struct Phases {
    rules: [Rules; 2],
    endings: Endings,
}

impl Default for Phases {
    fn default() -> Phases {
        let domino =
            Face::ALL.map(|face| Move::of(face).times(if face.axis() == Face::U.axis() { 1 } else { 2 }));
        let first =
            Rules::new(Goal::Within(Pattern::kept_by(&domino.map(Move::operator)), None), Generator::faces());
        let second = Rules::new(Goal::solved(), domino.map(Generator::from).to_vec());
        Phases { rules: [first, second], endings: Endings::default() }
    }
}

impl Solver {
    /// Face turns equal to `target`, which face turns must reach: at most 20 for a fixed effort, and else 21.
    pub(super) fn face_turns(&mut self, target: Operator) -> Result<Sequence, SearchError> {
        let mut phases = self.phases.take().unwrap_or_default();
        let [first, second] = phases.rules.clone();
        let found = self.with_space(&first, |solver, first| {
            solver.with_space(&second, |solver, second| {
                let mut balls = [first.take_ball()?, second.take_ball()?];
                let (spaces, steps) = ([&*first, &*second], [first.steps()?, second.steps()?]);
                let found =
                    Search { solver, spaces, steps, balls: &mut balls }.run(target, &mut phases.endings);
                [first.ball, second.ball] = balls.map(Some);
                found
            })
        });
        self.phases = Some(phases);
        found
    }
}

/// One search. Its arrays are by phase.
struct Search<'a> {
    solver: &'a mut Solver,
    spaces: [&'a Space; 2],
    steps: [&'a Steps; 2],
    balls: &'a mut [Ball; 2],
}

/// One shape of answer.
#[derive(Clone, Copy)]
struct Round {
    /// Just that of the first phase, and the most for the second.
    lengths: [usize; 2],
    /// How many first phases each task may try.
    candidates: f64,
}

impl<'a> Search<'a> {
    fn run(&mut self, target: Operator, endings: &mut Endings) -> Result<Sequence, SearchError> {
        let views = View::all(target);
        for (limit, longest, most) in [(AIM, LONGEST[0], CANDIDATES), (AIM + 1, AIM, f64::INFINITY)] {
            for length in 0..=longest {
                let lengths = [length, (limit - length).min(LONGEST[1])];
                let round = Round { lengths, candidates: self.usual(length).min(most) };
                if let Some(turns) = self.try_round(&views, endings, round)? {
                    return Ok(turns);
                }
            }
        }
        Err(SearchError::Wrong)
    }

    /// There is a task for each view and length of ending.
    fn try_round(
        &mut self,
        views: &[View],
        endings: &mut Endings,
        round: Round,
    ) -> Result<Option<Sequence>, Halt> {
        let most = round.lengths[0].saturating_sub(RADII[0] + 1).min(MOVED);
        endings.list_up_to(most);
        // Long endings come first, as they best tell symmetric candidates apart. An empty one has no twin, and
        // tells none apart.
        let tasks: Vec<(usize, &View)> = (1..=most)
            .rev()
            .chain([0])
            .flat_map(|moved| views.iter().map(move |view| (moved, view)))
            .filter(|(moved, view)| *moved > 0 || most == 0 || view.symmetries.is_empty())
            .collect();
        self.grow_balls(round, tasks.len())?;
        let attempt = |task: usize, is_pointless: &dyn Fn() -> bool| {
            let (moved, view) = tasks[task];
            match self.try_candidates(view, endings.of_length(moved), round, is_pointless) {
                Some(turns) => Break(Some(view.undo(&turns))),
                None => Continue(None),
            }
        };
        // These rounds are over before a thread could start.
        if most == 0 {
            return Ok((0..tasks.len()).find_map(|task| attempt(task, &|| false).break_value()).flatten());
        }
        Ok(parallel::in_order(tasks.len(), attempt, |turns| turns.map_or(Continue(()), Break)).break_value())
    }

    fn graph(&self, phase: usize) -> Graph<'a> {
        self.spaces[phase].graph(self.steps[phase], &self.steps[phase].tight)
    }

    /// How many first phases of this length most states have.
    fn usual(&self, length: usize) -> f64 {
        // About half of the words that reach the domino group do so only at their end.
        self.graph(0).order.words(length) / DOMINO_COSETS / 2.0
    }

    fn grow_balls(&mut self, Round { lengths, candidates }: Round, tasks: usize) -> Result<(), Halt> {
        // A state near the domino group has candidates where most have none, and each may need a long search.
        // One that needs 21 turns has far fewer than most.
        let searches = [candidates / self.usual(lengths[0]), candidates.clamp(1.0, CANDIDATES)]
            .map(|each| each * tasks as f64);
        for (phase, searches) in searches.into_iter().enumerate() {
            let (graph, length, beside) = (self.graph(phase), lengths[phase], self.balls[1 - phase].bytes());
            let work = |radius: usize| searches * graph.order.words(length.saturating_sub(radius));
            let most = RADII[phase].min(length);
            self.solver.grow(&mut self.balls[phase], graph, most, &work, (beside, false), &Unwatched)?;
        }
        Ok(())
    }

    /// The turns that solve the view.
    fn try_candidates(
        &self,
        view: &View,
        endings: &[Twins],
        round: Round,
        is_pointless: &dyn Fn() -> bool,
    ) -> Option<Vec<Move>> {
        let mut endings: Vec<&Twins> = endings.iter().collect();
        Symmetry::drop_images(&view.symmetries, &mut endings, |twins| {
            twins.iter().map(|ending| ending.stride.effect)
        });
        let undone = view.state.inverse();
        let root = |twins: &&Twins| {
            let before = twins[0].stride;
            let stride = Stride { effect: before.effect * view.state, undo: undone * before.undo };
            Node::root(self.spaces[0].keys.after(Vector::NARROW, self.spaces[0].targets[0], &stride))
        };
        let roots: Vec<Node> = endings.iter().map(root).collect();
        let [mut first, mut second] =
            [0, 1].map(|phase| Walk::new(self.graph(phase), &self.balls[phase], &self.spaces[phase].targets));
        // States near the superflip have far more candidates than is usual, and all of them poor.
        let (mut found, mut allowed) = (None, 30 + round.candidates as usize);
        first.run(&roots, round.lengths[0] - endings[0][0].turns.len(), is_pointless, &mut |root, head| {
            // The key of the second phase is the inverse of the state.
            let rest =
                head.iter().fold(undone, |rest, &step| self.steps[0].strides[step as usize].undo * rest);
            found = endings[root].iter().find_map(|Ending { turns, stride }| {
                let tail = second.shortest(rest * stride.undo, round.lengths[1])?;
                Some([self.turns(0, &head), self.turns(1, &tail), turns.clone()].concat())
            });
            allowed -= 1;
            if found.is_some() || allowed == 0 { Break(()) } else { Continue(()) }
        });
        found
    }

    fn turns(&self, phase: usize, word: &[u32]) -> Vec<Move> {
        word.iter().filter_map(|&step| self.steps[phase].turns[step as usize]).collect()
    }
}
