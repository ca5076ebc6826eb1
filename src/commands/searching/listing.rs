//! The answers of `shortest`, shortest first.
//!
//! A plain search is one iterator. With `any`, `niss` or `clockwise` it goes length by length, and merges or
//! compares the answers of each.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use super::options::{ALL, ANY, CLOCKWISE, EASIEST, MAX, NISS, QTM, STM, TOP};
use super::request::{Aim, Request, refusal};
use crate::commands::context::Context;
use crate::error::Error;
use crate::host::Job;
use crate::puzzle::{Operator, Sequence, Sides};
use crate::search::{
    Generator, Goal, Rules, SearchError, Solution, Solutions, Tables, Wanted, could_go_on_both_sides,
    easiest, on_both_sides, quick,
};
use crate::spelled::Spelled;
use crate::symbols::Symbols;
use crate::syntax::{SearchArguments, Target};

/// The most answers in one list.
pub const MAX_ANSWERS: usize = 100_000;

/// Unless `max` is given, `easiest` looks at answers with up to so many more steps than the shortest.
const SLACK: usize = 2;

/// Up to this many steps a search is soon over, so it gives the first answer in order, whatever was typed.
const QUICK_LENGTH: usize = 12;
/// From this many face turns on, the answer of `solve` is often one of the shortest.
const LENGTH_OF_SOLVE: usize = 19;

pub struct Listing {
    /// There is one for each way of holding the cube.
    pub requests: Vec<Request>,
    pub wanted: Wanted,
    /// The subject's own moves, if they are a solution.
    pub as_typed: Option<Solution>,
    longest: usize,
    uses_inverse: bool,
    is_clockwise: bool,
    is_by_ease: bool,
}

/// What tells two answers apart: their moves but for the free ones, or else their text.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Likeness {
    Moves(Sides),
    Text(String),
}

type Taker<'a> = dyn FnMut(Likeness, Spelled) -> ControlFlow<()> + 'a;

impl Listing {
    pub fn new(context: &mut Context, search: &SearchArguments) -> Result<Listing, Error> {
        if !matches!(search.target, Some(Target::Conditions(_) | Target::Group(_))) {
            [&ANY, &NISS]
                .into_iter()
                .try_for_each(|clause| refusal(search, clause, "it needs a goal after `to`"))?;
        }
        let requests = Request::for_each_hold(context, search, Aim::Equal)?;
        let turns = || requests[0].rules.generators.iter().map(|generator| generator.turn);
        if !turns().all(|turn| turn.is_some_and(|turn| turn.is_face_turn())) {
            refusal(search, &NISS, "it is for face turns alone")?;
        }
        if turns().any(|turn| turn.is_none()) {
            refusal(search, &CLOCKWISE, "it needs generators that are single moves")?;
        }
        if search.has(&EASIEST) {
            if requests[0].spelling.single_moves().is_none() {
                refusal(search, &EASIEST, "it needs generators that are single moves")?;
            }
            refusal(search, &ALL, "with `easiest`, `top N` gives a list")?;
            refusal(
                search,
                &STM,
                "with `easiest`, list the slices among the generators, as in `in R, U, M`",
            )?;
            refusal(search, &QTM, "`easiest` weighs half turns itself")?;
            refusal(search, &CLOCKWISE, "`easiest` chooses the direction of each turn itself")?;
            refusal(search, &NISS, "`easiest` is for moves that the hands do in one row")?;
        }
        // One more than may be given shows that the list was cut.
        let wanted = match search.count(&TOP) {
            Some(count) => Wanted::Top(count.min(MAX_ANSWERS + 1)),
            None if search.has(&MAX) && !search.has(&EASIEST) => Wanted::Top(MAX_ANSWERS + 1),
            None if search.has(&ALL) => Wanted::Shortest(MAX_ANSWERS + 1),
            None => Wanted::First,
        };
        // No way to the solved cube is shorter on both sides than on one.
        let gains_nothing = wanted == Wanted::First && requests[0].rules.goal == Goal::solved();
        Ok(Listing {
            as_typed: as_typed(context, &requests[0], search),
            requests,
            wanted,
            longest: search.count(&MAX).unwrap_or(usize::MAX),
            uses_inverse: search.has(&NISS) && !gains_nothing,
            is_clockwise: search.has(&CLOCKWISE),
            is_by_ease: search.has(&EASIEST),
        })
    }

    /// Hands each answer to `take` as soon as it is known.
    pub fn run(
        &self,
        tables: &Tables,
        symbols: &Symbols,
        job: Job,
        take: &mut dyn FnMut(Spelled),
    ) -> Result<(), SearchError> {
        if self.is_by_ease {
            return self.by_ease(tables, symbols, job).map(|answers| answers.into_iter().for_each(take));
        }
        if let ([request], false, false) = (&self.requests[..], self.uses_inverse, self.is_clockwise) {
            let known = |length| self.known_answer(length, tables, job);
            let solutions = Solutions::new(&request.rules, request.start, self.wanted, tables, job)?;
            for solution in solutions.at_most(self.longest).knowing(&known) {
                take(request.write(&solution?, symbols)?);
            }
            return Ok(());
        }
        let (mut left, mut requests) = (self.wanted.count(), Vec::from_iter(&self.requests));
        for length in 0..=self.longest {
            // An answer can be judged by `clockwise` only once all of its length are known.
            let most = if self.is_clockwise { 4 * MAX_ANSWERS } else { left };
            let (mut seen, mut waiting) = (HashSet::new(), Vec::new());
            // Only those that may have longer answers are put back.
            for request in std::mem::take(&mut requests) {
                let is_full = seen.len() == most;
                let mut take_new = |likeness: Likeness, answer| {
                    match seen.insert(likeness.clone()) {
                        true if self.is_clockwise => waiting.push((likeness, answer)),
                        true => {
                            take(answer);
                            left -= 1;
                        }
                        false => {}
                    }
                    if seen.len() < most { Continue(()) } else { Break(()) }
                };
                let could_go_on = is_full
                    || self
                        .of_length(request, length, most, (tables, symbols, job), &mut take_new)
                        .map_err(|error| error.at_length(length))?;
                requests.extend(could_go_on.then_some(request));
            }
            waiting.retain(|(likeness, _)| !likeness.clockwise_twins().any(|twin| seen.contains(&twin)));
            for (_, answer) in waiting.into_iter().take(left) {
                take(answer);
                left -= 1;
            }
            let has_answers = left < self.wanted.count();
            if left == 0 || requests.is_empty() || has_answers && !matches!(self.wanted, Wanted::Top(_)) {
                break;
            }
        }
        Ok(())
    }

    /// An answer of this length that needs no search. The last length is by far the dearest, so that saves much.
    fn known_answer(&self, length: usize, tables: &Tables, job: Job) -> Option<Solution> {
        let Request { rules, start, .. } = &self.requests[0];
        let fits = |solution: &Solution| length > QUICK_LENGTH && rules.length(solution) == length;
        let is_for_solve =
            || length >= LENGTH_OF_SOLVE && *rules == Rules::new(Goal::solved(), Generator::faces());
        let by_solve = || is_for_solve().then(|| quick::any(rules, *start, tables, job).ok()).flatten();
        self.as_typed.clone().filter(fits).or_else(|| by_solve().filter(fits))
    }

    /// The easiest answers. None is known to be among them until the search has ended.
    fn by_ease(&self, tables: &Tables, symbols: &Symbols, job: Job) -> Result<Vec<Spelled>, SearchError> {
        let (mut longest, mut answers) = (self.longest, Vec::new());
        for Request { rules, start, .. } in self.requests.iter().filter(|_| self.longest == usize::MAX) {
            let first =
                Solutions::new(rules, *start, Wanted::First, tables, job)?.at_most(longest - SLACK).next();
            longest = first.transpose()?.map_or(longest, |solution| rules.length(&solution) + SLACK);
        }
        for request in &self.requests {
            let (turns, problem) =
                (request.spelling.single_moves().unwrap_or_default(), (&request.rules, request.start));
            for (ease, solution) in easiest(problem, &turns, 0..=longest, self.wanted.count(), tables, job)? {
                let moves = request.spelling.moves(&solution, &request.rules).unwrap_or_default().sorted();
                answers.push((moves, Spelled { ease: Some(ease), ..request.write(&solution, symbols)? }));
            }
        }
        answers.sort_by_key(|(moves, answer)| (answer.ease, moves.len()));
        let mut seen = HashSet::new();
        answers.retain(|(moves, _)| seen.insert(moves.clone()));
        Ok(answers.into_iter().map(|(_, answer)| answer).take(self.wanted.count()).collect())
    }

    /// Hands over up to `most` answers of one request and one length, and says whether there may be longer ones.
    fn of_length(
        &self,
        request: &Request,
        length: usize,
        most: usize,
        (tables, symbols, job): (&Tables, &Symbols, Job),
        take: &mut Taker,
    ) -> Result<bool, SearchError> {
        if self.uses_inverse {
            let answers = on_both_sides(&request.rules, request.start, length, most, tables, job)?;
            let _ = answers.iter().map(|moves| request.write_sides(moves)).try_for_each(|answer| {
                take(Likeness::Moves(answer.sides.clone().unwrap_or_default().map(Sequence::sorted)), answer)
            });
            return could_go_on_both_sides(&request.rules, request.start, length, tables);
        }
        let wanted =
            if most == 1 && self.wanted == Wanted::First { Wanted::First } else { Wanted::Top(most) };
        let mut solutions =
            Solutions::new(&request.rules, request.start, wanted, tables, job)?.of_length(length);
        for solution in &mut solutions {
            let solution = solution?;
            let answer = request.write(&solution, symbols)?;
            let likeness = match request.spelling.moves(&solution, &request.rules) {
                Some(moves) => Likeness::Moves(moves.sorted().into()),
                None => Likeness::Text(answer.text.clone()),
            };
            if take(likeness, answer).is_break() {
                break;
            }
        }
        Ok(solutions.could_go_on())
    }
}

fn as_typed(context: &Context, request: &Request, search: &SearchArguments) -> Option<Solution> {
    if search.target.is_some() || !request.spelling.rotation.is_empty() {
        return None;
    }
    let moves = context.value(search.subject?).ok()?.moves.ok()?;
    let solution = request.rules.spelled_by(moves.moves())?;
    (request.start * request.rules.effect(&solution) == Operator::IDENTITY).then_some(solution)
}

impl Likeness {
    /// The same, with one anticlockwise quarter turn among the last ones of a side reversed.
    fn clockwise_twins(&self) -> impl Iterator<Item = Likeness> {
        let reversals = |side: &Sequence| {
            let last_run = side.runs().next_back().unwrap_or_default();
            let anticlockwise = last_run.iter().filter(|turn| turn.quarters() == 3);
            Vec::from_iter(anticlockwise.map(|turn| Sides::from(Sequence::from_iter([turn.times(2)]))))
        };
        let twins = match self {
            Likeness::Text(_) => Vec::new(),
            Likeness::Moves(moves) => {
                let changes = reversals(&moves.normal)
                    .into_iter()
                    .chain(reversals(&moves.inverse).into_iter().map(Sides::swapped));
                changes.map(|change| moves.clone().then(&change)).collect()
            }
        };
        twins.into_iter().map(Likeness::Moves)
    }
}
