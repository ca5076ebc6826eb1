//! The goal that a name remembers. It is kept as text in our own spelling, which has no names, as those can change.

use std::sync::Arc;

use super::context::{Context, Language};
use super::goals::{read_goal, read_ignored, respelled};
use super::searching::{generators_as_given, goal_of, goal_without, ignored_by};
use super::values::Scope;
use super::vocabulary::KnownWords;
use crate::cases::{AnyCaseGoal, CaseGoal, Stage};
use crate::catalogue::AnyCase;
use crate::error::Error;
use crate::puzzle::{Either, Ignored, Pattern, Permutation, Puzzle, Sequence, cast_ref, recast};
use crate::search::Goal;
use crate::symbols::Symbol;
use crate::syntax::{Item, Parser, Reading, Splitter, Target, items};

/// How a name remembers the goal that stands at `target`.
pub fn goal_text<P: Permutation>(context: &mut Context, target: &Target) -> Result<Arc<str>, Error> {
    let goal = goal_of::<P>(context, target)?.expect("the form takes only a goal");
    let Target::Group(group) = target else {
        let stage = cast_ref::<Goal>(&goal).and_then(with_cases).as_ref().and_then(Stage::of);
        return Ok(
            stage.map_or_else(|| respelled(context.tree.text, target.span()).into(), |own| own.word().into())
        );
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
    let (text, puzzle) = (symbol.goal.as_deref()?, symbol.puzzle());
    items(text, 0..text.len()).next()?;
    if text.starts_with('<') {
        read_group(text, puzzle, language)
    } else {
        read_goal(puzzle, text, 0..text.len()).ok()
    }
}

/// The same, as a goal that has cases.
pub fn case_goal_of_name<P: Permutation>(symbol: &Symbol, language: &Language) -> Option<CaseGoal<P>> {
    let text = symbol.goal.as_deref()?;
    match Stage::ALL.into_iter().find(|stage| P::IS_OF_THE_CUBE && stage.word() == text) {
        Some(stage) => Some(recast(stage.goal().clone())),
        None => with_cases(&goal_of_name(symbol, language)?),
    }
}

/// The same, for whichever puzzle the name is of.
pub fn any_goal_of_name(symbol: &Symbol, language: &Language) -> Option<AnyCaseGoal> {
    match symbol.puzzle().is_the_cube() {
        true => case_goal_of_name(symbol, language).map(Either::Cube),
        false => case_goal_of_name(symbol, language).map(Either::Wide),
    }
}

/// There is none if the goal has no cases.
pub fn with_cases<P: Permutation>(goal: &Goal<P>) -> Option<CaseGoal<P>> {
    let (pattern, generators) = goal.parts();
    CaseGoal::new(pattern, generators).ok()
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
        [Item::Ignoring(group, places)] => (&**group, read_ignored(puzzle, text, places.range()).ok()?),
        _ => (&whole, Ignored::default()),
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
    let is_one_case = || {
        let goal = any_goal_of_name(old, language)?;
        let [before, now] = [old, &new].map(|symbol| AnyCase::solved_by(&symbol.operator, Some(&goal)));
        Some(old.operator == new.operator || before.title()? == now.title()?)
    };
    let keeps_it = old.goal.is_some() && !new.is_group() && is_one_case() == Some(true);
    Symbol { goal: old.goal.clone().filter(|_| keeps_it), ..new }
}
