//! Face turns for the supercube, from the two-phase search, which knows nothing of the centres' twists.
//!
//! Each word for one state of the 3×3×3 twists the centres in one of 2,048 ways. So a state is cut into two halves,
//! and each is spelled in about 50 ways, until two of those twist the centres rightly together.

use std::collections::HashMap;

use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;

use super::two_phase;
use crate::host::Job;
use crate::puzzle::{Face, Move, Operator, Origin, Permutation, Place, Puzzle, Spot};
use crate::search::error::SearchError;
use crate::search::problem::{Generator, Goal, Rules, Step};
use crate::search::tables::Tables;

/// At most 52 steps whose product is `member`, but for twists that `colour` does not show. There are none unless
/// this is the supercube, the generators have every face, and the faces reach `member`.
pub fn word<P: Permutation>(
    rules: &Rules<P>,
    member: &P,
    colour: &dyn Fn(Spot) -> usize,
    tables: &Tables,
    job: Job,
) -> Result<Option<Vec<Step>>, SearchError> {
    if rules.puzzle.origin != Origin::Solid || rules.puzzle.name != "supercube" {
        return Ok(None);
    }
    let generators = rules.effects().map(|effect| Generator { effect: unmarked(effect), turn: None });
    let (plain_rules, whole) = (Rules::new(Goal::solved(), generators.collect()), unmarked(member));
    if plain_rules.spelled_by(&Face::ALL.map(Move::of)).is_none() || whole.check_reachable().is_err() {
        return Ok(None);
    }
    let spelled = |target: Operator, detour: &[Move]| {
        job.check()?;
        let rest = Move::product(detour).inverse() * target;
        let turns = two_phase::rough_face_turns(rest, tables, job)?;
        let solution = turns.and_then(|turns| plain_rules.spelled_by(&[detour, turns.moves()].concat()));
        solution.map(|solution| solution.steps).ok_or(SearchError::Wrong)
    };

    let direct = spelled(whole, &[])?;
    let rest = rules.product(&direct).inverse().then(member);
    if rules.puzzle.layout.spots.iter().all(|&spot| colour(rest.carry(spot)) == colour(spot)) {
        return Ok(Some(direct));
    }

    // Near the solved state, the search would just take each detour back.
    let second_half = Operator::random(&mut ChaCha12Rng::seed_from_u64(0));
    let first_half = whole * second_half.inverse();
    // Both are listed by the state in which the halves would meet.
    let (mut firsts, mut seconds) = (HashMap::new(), HashMap::new());
    for detour in detours() {
        let (first, second) = (spelled(first_half, &detour)?, spelled(second_half, &detour)?);
        let meetings = [rules.product(&first), member.then(&rules.product(&second).inverse())];
        firsts.insert(meetings[0].clone(), first);
        seconds.insert(meetings[1].clone(), second);
        if let Some((first, second)) = meetings.iter().find_map(|at| firsts.get(at).zip(seconds.get(at))) {
            return Ok(Some([&first[..], second].concat()));
        }
    }
    Ok(None)
}

/// The 270 ways to turn one face and then another.
fn detours() -> impl Iterator<Item = [Move; 2]> {
    let turns = || Move::all().filter(|turn| turn.is_face_turn());
    let pairs = turns().flat_map(move |first| turns().map(move |second| [first, second]));
    pairs.filter(|[first, second]| first.merged(*second).is_none())
}

/// The same on a 3×3×3 whose centres have no marks. The two puzzles have their places in one order.
fn unmarked(effect: &impl Permutation) -> Operator {
    let (marked, plain) = (&effect.puzzle().layout.places, &Puzzle::cube().layout.places);
    let image = |place: Place| {
        let image = effect.image(marked[place.index()]);
        plain[image.place.index()].spot(image.side)
    };
    Operator::from_images(Puzzle::cube(), image)
}
