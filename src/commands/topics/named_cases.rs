//! The case that each of the user's names solves, and `solve A with SELECTION`, which looks a state up among them.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::sets::case_goal;
use crate::cases::{AnyCaseGoal, CaseGoal, free_turn};
use crate::catalogue::{AnyCase, Title, hold_after};
use crate::commands::context::{Context, Reply};
use crate::commands::name_goals::{goal_of_name, with_cases};
use crate::commands::searching::options::{TO, WITH};
use crate::commands::searching::{Spelling, goal_of, moves_to};
use crate::error::Error;
use crate::puzzle::{AnyOperator, Either, Hold, Permutation, Puzzle, Sequence, Turning, recast};
use crate::search::{Goal, Moveset, Route, SearchError, Way};
use crate::spelled::Spelled;
use crate::symbols::Symbol;
use crate::syntax::{SearchArguments, Selection};
use crate::text::snippet;

/// A goal that has cases.
pub struct Aim<P: Permutation> {
    pub goal: Goal<P>,
    cases: AnyCaseGoal,
}

impl<P: Permutation> Aim<P> {
    fn new(goal: Goal<P>) -> Option<Rc<Aim<P>>> {
        Some(Rc::new(Aim { cases: Either::new(with_cases(&goal)?), goal }))
    }
}

pub struct SolvedCase<P: Permutation> {
    pub aim: Rc<Aim<P>>,
    /// The state that the algorithm solves.
    pub state: P,
}

/// The goals of the names in one statement. Each is read only once.
pub struct Aims<P: Permutation> {
    /// The goal after `to`, which goes before those of the names.
    given: Option<Rc<Aim<P>>>,
    remembered: HashMap<Arc<str>, Option<Rc<Aim<P>>>>,
}

impl<P: Permutation> Aims<P> {
    pub fn new(context: &mut Context, search: &SearchArguments) -> Result<Aims<P>, Error> {
        let cases = case_goal::<P>(context, search)?;
        let goal = search.target.as_ref().map(|target| goal_of(context, target)).transpose()?.flatten();
        let given = goal.zip(cases).map(|(goal, cases)| Rc::new(Aim { goal, cases: Either::new(cases) }));
        Ok(Aims { given, remembered: HashMap::new() })
    }

    fn of(&mut self, symbol: &Symbol, context: &Context) -> Option<Rc<Aim<P>>> {
        let read = || Aim::new(goal_of_name(symbol, context.language)?);
        let remembered = || self.remembered.entry(symbol.goal.clone()?).or_insert_with(read).clone();
        self.given.clone().or_else(remembered)
    }

    /// A name without a goal has that of the case that `identify` gives for it.
    pub fn case_of(&mut self, symbol: &Symbol, context: &Context) -> Option<SolvedCase<P>> {
        let aim = self.of(symbol, context);
        let case = AnyCase::solved_by(&symbol.operator, aim.as_ref().map(|aim| &aim.cases));
        case.title()?;
        let pattern = match &case {
            Either::Cube(own) => recast(own.pattern),
            Either::Wide(own) => recast(own.pattern.clone()),
        };
        let aim = aim.or_else(|| Aim::new(Goal::Within(pattern, None)))?;
        Some(SolvedCase { aim, state: case.state().get::<P>().clone() })
    }
}

/// The ways to judge a state: as the puzzle is held, and with the colours of its start. The second is for a goal that
/// leaves the centres free, such as `cmll`.
fn views<P: Permutation>(state: &P) -> Vec<P> {
    let mut views = vec![hold_after(&state.inverse()).then(state), state.clone()];
    views.dedup();
    views
}

/// No turn, and then each power of the free turn.
pub fn free_turns<M: Turning>(puzzle: &'static Puzzle) -> Vec<Sequence<M>> {
    let Some(turn) = free_turn::<M>(puzzle) else { return vec![Sequence::default()] };
    let powers = (1..turn.period()).map(|count| Sequence::from_iter([turn.power(i64::from(count).into())]));
    [Sequence::default()].into_iter().chain(powers).collect()
}

/// Runs `solve A with SELECTION`. The first name that will do is taken.
pub fn solve_with<P: Permutation>(
    context: &mut Context,
    search: &SearchArguments,
    selection: &Selection,
) -> Reply {
    if let Some(other) =
        search.clauses.iter().find(|given| ![WITH.word, TO.word].contains(&given.clause.word))
    {
        let message = format!(
            "`{}` cannot be used here: `with` looks among names, and does not search",
            other.clause.word
        );
        return Err(Error::syntax(other.span.clone(), message));
    }
    let subject = search.subject.expect("the form has a subject");
    let (scramble, span) = (context.permutation::<P>(subject)?, subject.span());
    let (symbols, mut aims) =
        (context.selected_operators(Some(selection))?, Aims::<P>::new(context, search)?);
    let (puzzle, views) = (context.puzzle(), views(&scramble));
    let (turns, holds) = (free_turns::<P::Move>(puzzle), Hold::all(puzzle));
    for symbol in &symbols {
        let Some(case) = aims.case_of(symbol, context) else { continue };
        // A name without moves is given those that undo its case.
        let effect =
            if symbol.moves.is_some() { symbol.operator.get::<P>().clone() } else { case.state.inverse() };
        let adjusted = |view: &P| Adjustment::of(view, &effect, &case, &turns, &holds);
        let Some(adjustment) = views.iter().find_map(adjusted) else { continue };
        let moves = match &symbol.moves {
            Some(moves) => moves.get::<Sequence<P::Move>>().clone(),
            None => moves_to(context, Moveset::Faces, &effect, &selection.span)?,
        };
        let written =
            Spelling::none(puzzle).write(&adjustment.around(moves, puzzle), &scramble, context.symbols());
        let written = written.ok_or_else(|| Error::impossible(span, SearchError::Wrong))?;
        context.state.scope.last = Some((&written).into());
        return Ok(Spelled { name: Some(symbol.name.clone()), ..written }.into());
    }
    let (undone, aim) =
        (AnyOperator::new(scramble.inverse()), symbols.iter().find_map(|own| aims.of(own, context)));
    let case =
        customary_title(&undone, aim.as_deref()).map_or(String::new(), |title| format!(", which is {title}"));
    let [names, state] = [&selection.span, &span].map(|span| snippet(context.text(span)));
    Err(Error::impossible(span, format!("no name of `{names}` solves `{state}`{case}")))
}

/// The name of the case that an algorithm solves: in the set of `aim` if it is there, and else in the usual method.
fn customary_title(algorithm: &AnyOperator, aim: Option<&Aim<impl Permutation>>) -> Option<Title> {
    let title = |goal| AnyCase::solved_by(algorithm, goal).title().filter(|own| own.is_customary()).cloned();
    title(aim.map(|aim| &aim.cases)).or_else(|| title(None))
}

/// What must be done before and after an algorithm, for it to bring some state to its goal.
struct Adjustment<P: Permutation> {
    before: Sequence<P::Move>,
    /// This undoes a rotation that the algorithm ends in, where the goal or the last free turn needs that.
    rotation: Sequence<P::Move>,
    after: Sequence<P::Move>,
}

impl<P: Permutation> Adjustment<P> {
    fn of(
        state: &P,
        algorithm: &P,
        case: &SolvedCase<P>,
        turns: &[Sequence<P::Move>],
        holds: &[Hold<P>],
    ) -> Option<Self> {
        let (goal, ended) = (case.aim.cases.get::<CaseGoal<P>>(), case.state.then(algorithm));
        let effect = |turn: &Sequence<P::Move>| P::Move::product(state.puzzle(), turn.moves());
        let hold = holds.iter().find(|hold| hold.effect == ended);
        let hold =
            hold.or_else(|| holds.iter().find(|hold| goal.is_met_by(&ended.then(&hold.effect.inverse()))))?;
        let (undo, done) = (hold.effect.inverse(), |before| state.then(&effect(before)).then(algorithm));
        let pairs = turns.iter().flat_map(|before| turns.iter().map(move |after| (before, after)));
        let fitting =
            pairs.filter(|&(before, after)| goal.is_met_by(&done(before).then(&undo).then(&effect(after))));
        let (before, after) = fitting.min_by_key(|(before, after)| before.len() + after.len())?;
        let may_stay_turned = goal.is_met_by(&undo.then(&done(before)).then(&effect(after)));
        let rotation = if may_stay_turned { Sequence::default() } else { hold.moves.inverse() };
        Some(Adjustment { before: before.clone(), rotation, after: after.clone() })
    }

    /// The whole answer. A turn of U at either end of the algorithm is free too.
    fn around(self, algorithm: Sequence<P::Move>, puzzle: &'static Puzzle) -> Route<P> {
        let Adjustment { mut before, rotation, mut after } = self;
        let (mut moves, turns) = (algorithm.moves(), free_turns::<P::Move>(puzzle));
        let is_free = |turn: &P::Move| turns.iter().any(|free| free.moves() == [*turn]);
        if let [first, rest @ ..] = moves
            && is_free(first)
        {
            before.extend([*first]);
            moves = rest;
        }
        if let [rest @ .., last] = moves
            && rotation.is_empty()
            && is_free(last)
        {
            after.extend([*last]);
            moves = rest;
        }
        let (before, after) = (before.moves().to_vec(), [rotation.moves(), after.moves()].concat());
        let effect = P::Move::product(puzzle, &[&before, moves, &after].concat());
        let way = Way::Moves(moves.iter().copied().collect());
        Route { before, after, ..Route::new(way, moves.len(), effect, None) }
    }
}
