//! Kociemba's two-phase search: into the domino group, and then home within it.
//!
//! Each phase is the general engine with a ball of its own. The state is tried about all three axes, and
//! so is its inverse. The balls only prune, so the answer does not depend on how far they have grown.

use std::ops::ControlFlow::{Break, Continue};

use super::ball::Ball;
use super::space::Space;
use super::steps::Steps;
use super::tree::Node;
use super::walk::Walk;
use super::{Generator, Goal, Rules, SearchError, Solver};
use crate::puzzle::{Face, Move, Operator, Pattern, RAISING, Sequence};
use crate::watch::Unwatched;

/// These many turns suffice for every state.
const AIM: usize = 20;
/// The words of the first phase that are tried for [`AIM`], before one more turn is allowed.
const EFFORT: usize = 400_000;
/// No longer first phase is tried for it, and no longer second phase at all.
const LONGEST: [usize; 2] = [13, 12];
/// Larger balls would take more memory than a quick answer should.
const RADII: [usize; 2] = [7, 8];
const DOMINO_COSETS: f64 = 2_217_093_120.0;

pub struct Phases([Rules; 2]);

impl Default for Phases {
    fn default() -> Phases {
        let domino =
            Face::ALL.map(|face| Move::of(face).times(if face.axis() == Face::U.axis() { 1 } else { 2 }));
        let first =
            Rules::new(Goal::Within(Pattern::kept_by(&domino.map(Move::operator)), None), Generator::faces());
        Phases([first, Rules::new(Goal::solved(), domino.map(Generator::from).to_vec())])
    }
}

/// The state as it is tried.
struct View {
    state: Operator,
    axis: usize,
    is_inverse: bool,
}

impl Solver {
    /// Face turns equal to `target`, which face turns must reach: at most 20 for a fixed effort, and else 21.
    pub(super) fn face_turns(&mut self, target: Operator) -> Result<Sequence, SearchError> {
        let mut views: Vec<View> = Vec::new();
        for (axis, is_inverse) in (0..RAISING.len()).flat_map(|axis| [(axis, false), (axis, true)]) {
            let state = RAISING[axis].conjugate(&if is_inverse { target } else { target.inverse() });
            if views.iter().all(|view| view.state != state) {
                views.push(View { state, axis, is_inverse });
            }
        }
        let Phases([first, second]) = self.phases.take().unwrap_or_default();
        let found = self.with_space(&first, |solver, first| {
            solver.with_space(&second, |solver, second| {
                let mut balls = [first.take_ball()?, second.take_ball()?];
                let mut search =
                    |limit, effort| solver.two_phases([first, second], &mut balls, &views, limit, effort);
                let found =
                    search(AIM, Some(EFFORT)).transpose().or_else(|| search(AIM + 1, None).transpose());
                [first.ball, second.ball] = balls.map(Some);
                found.unwrap_or(Err(SearchError::Wrong))
            })
        });
        self.phases = Some(Phases([first, second]));
        found
    }

    fn two_phases(
        &mut self,
        spaces: [&Space; 2],
        balls: &mut [Ball; 2],
        views: &[View],
        limit: usize,
        mut effort: Option<usize>,
    ) -> Result<Option<Sequence>, SearchError> {
        let steps = [spaces[0].steps()?, spaces[1].steps()?];
        let graphs = [0, 1].map(|phase| spaces[phase].graph(steps[phase], &steps[phase].tight));
        for length in 0..=effort.map_or(limit, |_| LONGEST[0]) {
            let lengths = [length, (limit - length).min(LONGEST[1])];
            // About half of the words that reach the domino group do so only at their end.
            let starts = [1.0, graphs[0].order.words(length) / DOMINO_COSETS / 2.0];
            for view in views {
                for phase in [0, 1] {
                    let work = |radius: usize| {
                        starts[phase] * graphs[phase].order.words(lengths[phase].saturating_sub(radius))
                    };
                    let beside = balls[1 - phase].bytes();
                    self.grow(
                        &mut balls[phase],
                        graphs[phase],
                        RADII[phase].min(lengths[phase]),
                        &work,
                        (beside, false),
                        &Unwatched,
                    )?;
                }
                let [mut first, mut second] =
                    [0, 1].map(|phase| Walk::new(graphs[phase], &balls[phase], &spaces[phase].targets));
                let mut found = None;
                first.run(&[Node::root(spaces[0].keys.of(view.state))], length, &|| false, &mut |_, head| {
                    // The key of the second phase is the inverse of the state.
                    let rest = head.iter().fold(view.state.inverse(), |rest, &step| {
                        steps[0].strides[step as usize].undo * rest
                    });
                    found = second
                        .shortest(rest, lengths[1])
                        .map(|tail| view.undo(turns(steps[0], &head).chain(turns(steps[1], &tail))));
                    effort = effort.map(|effort| effort - 1);
                    if found.is_some() || effort == Some(0) { Break(()) } else { Continue(()) }
                });
                if found.is_some() || effort == Some(0) {
                    return Ok(found);
                }
            }
        }
        Ok(None)
    }
}

fn turns<'a>(steps: &'a Steps, word: &'a [u32]) -> impl Iterator<Item = Move> + 'a {
    word.iter().filter_map(|&step| steps.turns[step as usize])
}

impl View {
    /// The turns that equal the target, from those that solve this view.
    fn undo(&self, turns: impl Iterator<Item = Move>) -> Sequence {
        let faces = Face::ALL.map(|face| RAISING[self.axis].conjugate(&Move::of(face).operator()));
        let own = |turn: Move| {
            Face::ALL.into_iter().find(|&face| faces[face as usize] == Move::of(turn.face()).operator())
        };
        let moves: Sequence =
            turns.filter_map(|turn| Some(Move::of(own(turn)?).times(turn.quarters()))).collect();
        if self.is_inverse { moves.inverse() } else { moves }
    }
}
