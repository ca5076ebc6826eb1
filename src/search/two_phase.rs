//! Kociemba's two-phase search: into the domino group, and then home within it.
//!
//! Each phase is the general engine with a ball of its own. The state is tried about all three axes, and
//! so is its inverse. As in Chen Shuang's min2phase, the first few turns may be done before the state, and
//! so come last in the answer: that gives three times the candidates of each length. The balls only prune,
//! so the answer does not depend on how far they have grown.

use std::ops::ControlFlow::{Break, Continue};

use super::ball::Ball;
use super::space::Space;
use super::steps::Steps;
use super::tree::Node;
use super::walk::Walk;
use super::{Generator, Goal, Rules, SearchError, Solver};
use crate::group::Stride;
use crate::puzzle::{Face, Move, Operator, Pattern, RAISING, Sequence, Vector};
use crate::watch::Unwatched;

/// These many turns suffice for every state.
const AIM: usize = 20;
/// The effort for [`AIM`]: with no longer first phase, one more turn is allowed. No second phase is longer at all.
const LONGEST: [usize; 2] = [12, 12];
/// Also for the effort: the most candidates of one length, view and ending.
const CANDIDATES: f64 = 1200.0;
/// The most turns of the first phase that are moved to the end of the answer.
const MOVED: usize = 4;
/// Larger balls would take more memory than a quick answer should.
const RADII: [usize; 2] = [7, 8];
const DOMINO_COSETS: f64 = 2_217_093_120.0;

pub struct Phases {
    rules: [Rules; 2],
    /// By length, the turns that may come last, each with its effect. They are listed when first needed.
    endings: Vec<Vec<(Vec<Move>, Stride)>>,
}

impl Phases {
    fn list_endings(&mut self, longest: usize) {
        while self.endings.len() <= longest {
            let longer = self.endings[self.endings.len() - 1].iter().flat_map(|(ending, before)| {
                // A first turn within the domino group belongs to the second phase.
                let may_follow = |next: &Move| match ending.last() {
                    Some(last) => last.axis() != next.axis() || last.times(0) < next.times(0),
                    None => next.axis() != Face::U.axis() && next.quarters() != 2,
                };
                Move::face_turns()
                    .filter(may_follow)
                    .map(|next| ([&ending[..], &[next]].concat(), (before.effect * next.operator()).into()))
            });
            self.endings.push(longer.collect());
        }
    }
}

impl Default for Phases {
    fn default() -> Phases {
        let domino =
            Face::ALL.map(|face| Move::of(face).times(if face.axis() == Face::U.axis() { 1 } else { 2 }));
        let first =
            Rules::new(Goal::Within(Pattern::kept_by(&domino.map(Move::operator)), None), Generator::faces());
        let second = Rules::new(Goal::solved(), domino.map(Generator::from).to_vec());
        Phases { rules: [first, second], endings: vec![vec![(Vec::new(), Operator::IDENTITY.into())]] }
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
        let mut phases = self.phases.take().unwrap_or_default();
        let [first, second] = phases.rules.clone();
        let found = self.with_space(&first, |solver, first| {
            solver.with_space(&second, |solver, second| {
                let mut balls = [first.take_ball()?, second.take_ball()?];
                let attempts = (0..=LONGEST[0])
                    .map(|length| (AIM, length))
                    .chain((0..=AIM).map(|length| (AIM + 1, length)));
                let found = attempts
                    .flat_map(|attempt| views.iter().map(move |view| (attempt, view)))
                    .find_map(|((limit, length), view)| {
                        let lengths = [length, (limit - length).min(LONGEST[1])];
                        solver.two_phases([first, second], &mut balls, &mut phases, view, lengths).transpose()
                    });
                [first.ball, second.ball] = balls.map(Some);
                found.unwrap_or(Err(SearchError::Wrong))
            })
        });
        self.phases = Some(phases);
        found
    }

    /// An answer whose first phase has just the first of `lengths`, and whose second at most the other.
    fn two_phases(
        &mut self,
        spaces: [&Space; 2],
        balls: &mut [Ball; 2],
        phases: &mut Phases,
        view: &View,
        lengths: [usize; 2],
    ) -> Result<Option<Sequence>, SearchError> {
        let steps = [spaces[0].steps()?, spaces[1].steps()?];
        let graphs = [0, 1].map(|phase| spaces[phase].graph(steps[phase], &steps[phase].tight));
        // About half of the words that reach the domino group do so only at their end.
        let usual = graphs[0].order.words(lengths[0]) / DOMINO_COSETS / 2.0;
        let tried = if lengths[0] + lengths[1] <= AIM { usual.min(CANDIDATES) } else { usual };
        let starts = [tried / usual, tried];
        let (keys, undone) = (&spaces[0].keys, view.state.inverse());
        let most = lengths[0].saturating_sub(RADII[0] + 1).min(MOVED);
        for moved in 0..=most {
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
            phases.list_endings(moved);
            let endings = &phases.endings[moved];
            let root = |(_, before): &(_, Stride)| {
                let stride = Stride { effect: before.effect * view.state, undo: undone * before.undo };
                Node::root(keys.after(Vector::NARROW, spaces[0].targets[0], &stride))
            };
            let [mut first, mut second] =
                [0, 1].map(|phase| Walk::new(graphs[phase], &balls[phase], &spaces[phase].targets));
            // States near the superflip have far more candidates than is usual, and all of them poor.
            let (mut found, mut allowed) = (None, 30 + starts[1] as usize);
            first.run(
                &endings.iter().map(root).collect::<Vec<_>>(),
                lengths[0] - moved,
                &|| false,
                &mut |ending, head| {
                    let (ending, before) = &endings[ending];
                    // The key of the second phase is the inverse of the state.
                    let rest = head.iter().fold(undone * before.undo, |rest, &step| {
                        steps[0].strides[step as usize].undo * rest
                    });
                    let whole = |tail: Vec<u32>| {
                        view.undo(
                            turns(steps[0], &head)
                                .chain(turns(steps[1], &tail))
                                .chain(ending.iter().copied()),
                        )
                    };
                    found = second.shortest(rest, lengths[1]).map(whole);
                    allowed -= 1;
                    if found.is_some() || allowed == 0 { Break(()) } else { Continue(()) }
                },
            );
            if found.is_some() {
                return Ok(found);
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
