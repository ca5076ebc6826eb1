//! The goal that a name remembers. It is kept as text in our own spelling, which has no names, as those can change.

use std::sync::Arc;

use super::context::{Context, Language};
use super::goals::{Conditions, read_places};
use super::other_goals::OtherConditions;
use super::searching::{generators_as_given, goal_of, goal_without, ignored_by};
use super::values::Scope;
use super::vocabulary::KnownWords;
use crate::cases::{CaseGoal, Stage};
use crate::catalogue::AlgorithmCase;
use crate::error::Error;
use crate::puzzle::{
    Either, Hold, Operator, Pattern, Permutation, Places, Puzzle, Sequence, Wide, cast_ref, recast,
};
use crate::search::Goal;
use crate::symbols::Symbol;
use crate::syntax::{Item, Parser, Reading, Splitter, Target, items};

/// How a name remembers the goal that stands at `target`.
pub fn goal_text<P: Permutation>(context: &mut Context, target: &Target) -> Result<Arc<str>, Error> {
    let goal = goal_of::<P>(context, target)?.expect("the form takes only a goal");
    let Target::Group(group) = target else {
        let words = items(context.tree.text, target.span()).map(|word| context.text(&word));
        let stage = cast_ref::<Goal>(&goal).and_then(with_cases).as_ref().and_then(Stage::of);
        return Ok(stage.map_or_else(|| Vec::from_iter(words).join(", ").into(), |own| own.word().into()));
    };
    let mut generators = Vec::new();
    for generator in generators_as_given::<P>(context, group)? {
        generators.push(generator.symbol(context)?);
    }
    if generators.is_empty() {
        generators.push(Symbol::new(String::new(), P::identity(context.puzzle()), None));
    }
    Ok(Symbol::group(String::new(), generators, ignored_by(context, group)?).spelling().into())
}

/// The goal of a name, if it has one.
pub fn goal_of_name<P: Permutation>(symbol: &Symbol, language: &Language) -> Option<Goal<P>> {
    read_goal(symbol.goal.as_deref()?, symbol.puzzle(), language)
}

/// The same for a name of the 3×3×3, as a goal that has cases.
pub fn case_goal_of_name(symbol: &Symbol, language: &Language) -> Option<CaseGoal> {
    let text = symbol.goal.as_deref().filter(|_| symbol.puzzle().is_the_cube())?;
    match Stage::ALL.into_iter().find(|stage| stage.word() == text) {
        Some(stage) => Some(stage.goal().clone()),
        None => with_cases(&goal_of_name::<Operator>(symbol, language)?),
    }
}

fn with_cases(goal: &Goal) -> Option<CaseGoal> {
    let (pattern, generators) = goal.clone().parts();
    CaseGoal::new(pattern, generators).ok()
}

fn read_goal<P: Permutation>(text: &str, puzzle: &'static Puzzle, language: &Language) -> Option<Goal<P>> {
    let all = 0..text.len();
    items(text, all.clone()).next()?;
    match text.starts_with('<') {
        true => read_group(text, puzzle, language),
        false if P::IS_OF_THE_CUBE => Some(recast(Conditions::read(text, all).ok()?.goal())),
        false => Some(OtherConditions::read(puzzle, text, all).ok()?.goal()),
    }
}

/// Reads `<A, B, ...>`, and any `ignoring PLACES` after it.
fn read_group<P: Permutation>(text: &str, puzzle: &'static Puzzle, language: &Language) -> Option<Goal<P>> {
    let (sources, scope) = (Splitter::split(text), Scope::on(puzzle));
    let text = &sources.front().filter(|source| sources.len() == 1 && source.fault.is_none())?.text;
    let vocabulary = KnownWords { language, scope: &scope };
    let mut parser = Parser::new(text, &vocabulary);
    let Reading::Group(whole) = parser.statement().ok()? else { return None };
    let tree = parser.finish().ok()?;
    let (group, ignored) = match &whole.items[..] {
        [Item::Ignoring(group, places)] => (&**group, read_places(puzzle, text, places.range()).ok()?),
        _ => (&whole, Places::default()),
    };
    let [Item::Generated(listed)] = &group.items[..] else { return None };
    let generator = |item: &Item| {
        let Item::Operator(expression) = *item else { return None };
        Some(scope.evaluate::<Sequence<P::Move>>(&tree, expression, 0, language).ok()?.operator)
    };
    let generators = listed.items.iter().map(generator).collect::<Option<_>>()?;
    goal_without(
        &ignored,
        Goal::Within(Pattern::pinning_on(puzzle, |_| false), Some(generators)),
        &whole.span,
    )
    .ok()
}

/// The new value of a name, with the goal of its `old` value if both solve the same case of that.
pub fn with_goal_kept(new: Symbol, old: &Symbol, language: &Language) -> Symbol {
    let is_one_case = || match (&old.operator, &new.operator) {
        (before, now) if before == now => Some(true),
        (Either::Cube(before), Either::Cube(now)) => {
            let goal = case_goal_of_name(old, language)?;
            let title = |algorithm: &Operator| AlgorithmCase::new(*algorithm, Some(&goal)).title;
            Some(title(before)? == title(now)?)
        }
        (before, now) => {
            let (pattern, generators) = goal_of_name::<Wide>(old, language)?.parts();
            Some(solve_one_case(before.get(), now.get(), &CaseGoal::new(pattern, generators).ok()?))
        }
    };
    let keeps_it = old.goal.is_some() && !new.is_group() && is_one_case() == Some(true);
    Symbol { goal: old.goal.clone().filter(|_| keeps_it), ..new }
}

/// Either algorithm may end in a rotation. That of the first is taken to be the one that leaves most pieces home.
fn solve_one_case(first: &Wide, second: &Wide, goal: &CaseGoal<Wide>) -> bool {
    let (holds, places) = (Hold::<Wide>::all(first.puzzle()), &first.puzzle().layout.places);
    let states =
        |algorithm: &Wide| Vec::from_iter(holds.iter().map(|hold| hold.effect.then(&algorithm.inverse())));
    let disturbed = |state: &Wide| places.iter().filter(|&&place| state.disturbs(place)).count();
    let case = goal.case(states(first).into_iter().min_by_key(disturbed).expect("the identity is a hold"));
    states(second).into_iter().any(|state| goal.case(state) == case)
}
