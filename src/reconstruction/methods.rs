//! When a solve reached each stage of CFOP or of Roux, and which of them fits it.
//!
//! A time is a number of moves. A stage ends the first time that its goal holds, since the next may break it for
//! a while.

use serde::Serialize;

use super::stage::SolveStage;
use crate::cases::{is_in_last_layer, turns_of_u};
use crate::puzzle::{Cubicle, Face, HOLDS, Kind, Move, Operator, Sequence, Sticker, WrittenMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Cfop,
    Roux,
}

/// Gives the customary name of a last layer, such as `OLL 45`.
pub type CaseNamer = dyn Fn(Operator) -> Option<String>;
/// The name of each stage that was reached, and its time.
type Milestones = Vec<(String, usize)>;

const NEVER: usize = usize::MAX;

/// A solve, with the cube held in one way throughout and its centres at home.
struct Course<'a> {
    moves: &'a [WrittenMove],
    /// The cube at each time.
    states: Vec<Operator>,
    /// The cube after the first quarter of each move.
    midway: Vec<Operator>,
}

/// A method with a way to hold the cube for it.
struct Fit {
    milestones: Milestones,
    /// When the parts of its first two layers were done, the latest part first. The least of these fits best.
    times: Vec<usize>,
}

pub fn best_fit(states: &[Operator], moves: &[WrittenMove], name_case: &CaseNamer) -> (Method, Milestones) {
    let upright = |state: Operator| state.upright().unwrap_or(state);
    let begun = |(&state, turn): (&Operator, &WrittenMove)| {
        upright(state * Move::from(turn.first_quarter()).operator())
    };
    let midway: Vec<Operator> = states.iter().zip(moves).map(begun).collect();
    let states: Vec<Operator> = states.iter().copied().map(upright).collect();
    let course = |hold: &Sequence| {
        let held =
            |states: &[Operator]| states.iter().map(|state| state.seen_after(hold.operator())).collect();
        Course { moves, states: held(&states), midway: held(&midway) }
    };
    let courses: Vec<Course> = HOLDS.iter().map(course).collect();
    let best = |fit: &dyn Fn(&Course) -> Fit| {
        courses.iter().map(fit).min_by(|first, second| first.times.cmp(&second.times)).expect("there are 24")
    };
    let (cfop, roux) = (best(&|course| course.cfop(name_case)), best(&|course| course.roux()));
    // Roux has its blocks before CFOP has a cross and three pairs, and its first block before there is a cross.
    let is_roux = match (&cfop.times[..], &roux.times[..]) {
        ([.., cross], [NEVER, first_block]) => first_block < cross,
        ([_, three_pairs, ..], [both_blocks, _]) => both_blocks < three_pairs,
        _ => false,
    };
    if is_roux { (Method::Roux, roux.milestones) } else { (Method::Cfop, cfop.milestones) }
}

fn places(names: &str) -> Vec<Cubicle> {
    names.split(' ').filter_map(Sticker::spelled).map(|sticker| sticker.cubicle).collect()
}

fn are_home(places: &[Cubicle], state: Operator) -> bool {
    places.iter().all(|&place| !state.disturbs(place))
}

/// Whether a turn of U would bring these pieces home.
fn are_home_but_for_u(places: &[Cubicle], state: Operator) -> bool {
    turns_of_u().any(|turn| are_home(places, state * turn))
}

fn is_solved_but_for_u(state: Operator) -> bool {
    turns_of_u().any(|turn| state * turn == Operator::IDENTITY)
}

fn are_oriented(kind: Kind, state: Operator) -> bool {
    kind.cubicles().filter(|&piece| is_in_last_layer(piece)).all(|piece| state.image(piece).side == 0)
}

impl Course<'_> {
    /// The first time from `start` on at which `holds` does.
    fn first(&self, start: usize, holds: impl Fn(Operator) -> bool) -> usize {
        (start..self.states.len()).find(|&time| holds(self.states[time])).unwrap_or(NEVER)
    }

    fn cfop(&self, name_case: &CaseNamer) -> Fit {
        let (cross, slots) = (places("df dl db dr"), ["fr drf", "fl dlf", "bl dlb", "br drb"].map(places));
        let pairs = |state: Operator| {
            are_home(&cross, state).then(|| slots.iter().filter(|slot| are_home(slot, state)).count())
        };
        let mut times: Vec<usize> =
            (0..=4).map(|count| self.first(0, |state| pairs(state) >= Some(count))).collect();
        // One half turn often ends a pair and starts the next, so that the cube never rests between them.
        for (count, time) in times.iter_mut().enumerate().take(4).skip(1) {
            let passed = self.midway.iter().position(|&state| pairs(state) >= Some(count));
            *time = passed.map_or(*time, |before| (before + 1).min(*time));
        }
        times[0] = times[0].min(times[1]);
        let mut milestones = Milestones::new();
        let mut done = 0;
        for together in times.chunk_by(|first, second| first == second).filter(|times| times[0] != NEVER) {
            let numbers: Vec<String> =
                (done..done + together.len()).map(|number| number.to_string()).collect();
            let name = match together.len() {
                count if done == 0 => "x".repeat(count - 1) + "cross",
                1 => format!("pair {done}"),
                _ => format!("pairs {}", numbers.join(", ")),
            };
            milestones.push((name, together[0]));
            done += together.len();
        }
        if times[4] != NEVER {
            milestones.extend(self.last_layer(times[4], &|state| pairs(state) == Some(4), name_case));
            // One turn before its end, any solve is two layers and a skip for the face that it turns last. So two
            // layers that leave only a turn count as done with that turn, and the earlier pairs decide.
            if is_solved_but_for_u(self.states[times[4]]) {
                times[4] = self.first(times[4], |state| state == Operator::IDENTITY);
            }
        }
        times.reverse();
        Fit { milestones, times }
    }

    fn last_layer(
        &self,
        f2l: usize,
        has_f2l: &dyn Fn(Operator) -> bool,
        name_case: &CaseNamer,
    ) -> Milestones {
        let oll = self.first(f2l, |state| {
            has_f2l(state) && are_oriented(Kind::Edge, state) && are_oriented(Kind::Corner, state)
        });
        let pll = self.first(oll, is_solved_but_for_u);
        let solved = self.first(pll, |state| state == Operator::IDENTITY);
        let name = |time: usize, plain: &str| {
            self.states.get(time).and_then(|&state| name_case(state)).unwrap_or(plain.to_owned())
        };
        let is_at_one_go = oll == pll && are_oriented(Kind::Edge, self.states[f2l]);
        let first = if is_at_one_go { "ZBLL".to_owned() } else { name(f2l, "OLL") };
        let turns_only_u = self.states.iter().take(solved).skip(pll).all(|&state| is_solved_but_for_u(state));
        let last = if turns_only_u { "AUF" } else { SolveStage::OTHER };
        reached([(first, oll), (name(oll, "PLL"), pll), (last.to_owned(), solved)])
    }

    fn roux(&self) -> Fit {
        let left = places("dl fl bl dlf dlb");
        let blocks = [left.clone(), places("dr fr br drf drb")].concat();
        let with_corners: Vec<Cubicle> = blocks.iter().copied().chain(Kind::Corner.cubicles()).collect();
        // The middle slice is free, so as seen from its centres the blocks may be turned about their axis.
        let about_x = [0, 1, 2, 3].map(|quarters| Move::rotation_like(Face::R).times(quarters).operator());
        let first_block = self.first(0, |state| about_x.iter().any(|&turn| are_home(&left, state * turn)));
        let both =
            self.first(first_block, |state| about_x.iter().any(|&turn| are_home(&blocks, state * turn)));
        let corners = self
            .first(both, |state| about_x.iter().any(|&turn| are_home_but_for_u(&with_corners, state * turn)));
        let solved = self.first(corners, |state| state == Operator::IDENTITY);
        // A turn of the finished block only brings it down to its place, and so belongs to its stage.
        let turns_the_block = |time: &usize| {
            let is_left = |turn: Operator| self.states[*time] * turn == self.states[time + 1];
            let is_face_turn = self.moves.get(*time).is_some_and(|&turn| Move::from(turn).is_face_turn());
            is_face_turn && (1..4).map(|quarters| Move::of(Face::L).times(quarters).operator()).any(is_left)
        };
        let placed = (first_block..both).find(|time| !turns_the_block(time)).unwrap_or(both);
        let stages = [("fb", placed), ("sb", both), ("CMLL", corners), ("LSE", solved)];
        Fit {
            milestones: reached(stages.map(|(name, time)| (name.to_owned(), time))),
            times: vec![both, first_block],
        }
    }
}

fn reached(milestones: impl IntoIterator<Item = (String, usize)>) -> Milestones {
    milestones.into_iter().filter(|(_, time)| *time != NEVER).collect()
}
