//! The handlers of the statements that have no command word.

use std::sync::Arc;

use super::cells::{TOO_MANY_MOVES, with_readable_form};
use super::context::{Context, Reply};
use super::goals::GOAL_WORDS;
use super::name_goals::with_goal_kept;
use super::searching::{compared, generators_as_given, group_of, group_without, ignored_by, quotient_of};
use super::values::{Last, Merged, Unspelled};
use crate::answer::{Answer, GroupFacts, Look, Shown};
use crate::error::{Error, Span};
use crate::puzzle::{Either, Form, Move, Permutation};
use crate::symbols::Symbol;
use crate::syntax::{Expression, Generators, Item, split_power};
use crate::text::snippet;

pub fn short_cycles<P: Permutation>(context: &mut Context, subject: Expression) -> Reply {
    cycles::<P>(context, subject, Form::Short)
}

/// Shows an operator's cycles, and makes it `last`.
pub fn cycles<P: Permutation>(context: &mut Context, subject: Expression, form: Form) -> Reply {
    let last = match context.tree.plain::<P::Move>(subject) {
        Some(moves) => Last::of_moves::<P::Move>(context.puzzle(), moves),
        None => as_last::<P>(context, context.value::<P>(subject)?, subject),
    };
    let operator = last.operator.clone();
    note_a_rotation(context, &last, subject);
    context.state.scope.last = Some(last);
    Ok(Answer::Operator(Shown { operator, look: Look::Cycles(form) }))
}

fn as_last<P: Permutation>(context: &Context, value: Merged<P>, subject: Expression) -> Last {
    let written =
        value.moves.is_ok().then(|| context.state.scope.written_form::<P::Move>(context.tree, subject));
    Last { written: written.flatten(), ..value.into() }
}

/// Adds a note where turns have only rotated the cube, since a right solution then looks like a wrong one.
fn note_a_rotation(context: &mut Context, last: &Last, subject: Expression) {
    if let (Either::Cube(operator), Some(Either::Cube(moves))) = (&last.operator, &last.moves)
        && operator.moves_centres()
        && let Ok(rotation) = operator.rotation()
        && rotation.operator() == *operator
        && moves.turns().any(|turn| Move::from(turn).lengths()[0] > 0)
    {
        let note = format!("this is a solved cube, but rotated by `{rotation}`; `upright(…)` turns it back");
        context.note_on_topic("upright", &subject.span(), note);
    }
}

/// Runs `NAME = A`.
pub fn define<P: Permutation>(context: &mut Context, (target, subject): (Span, Expression)) -> Reply {
    let value = context.value::<P>(subject)?;
    if value.sides.is_some() && value.moves.is_err() {
        context.note(&target, "this name has no moves, so `after` will not know which were on the inverse");
    }
    if matches!(value.moves, Err(Unspelled::TooMany)) {
        context.note_on_topic("long", &target, TOO_MANY_MOVES);
    }
    let last = as_last::<P>(context, value, subject);
    let symbol = add_name(context, &target, last.named(context.name(&target)))?;
    context.state.scope.last = Some(last);
    Ok(Answer::Definition(symbol))
}

/// Runs `NAME = G`.
pub fn define_group<P: Permutation>(context: &mut Context, (target, group): (Span, Generators)) -> Reply {
    let (given, ignored) = (generators_as_given::<P>(context, &group)?, ignored_by(context, &group)?);
    let operators = given.iter().map(|generator| generator.operator.clone());
    let facts = GroupFacts::from(group_without(context, &ignored, operators, &group.span)?.summary());
    let mut generators = Vec::new();
    for generator in given {
        generators.push(generator.symbol(context)?);
    }
    if generators.is_empty() {
        generators.push(Symbol::new(String::new(), P::identity(context.puzzle()), None));
    }
    let symbol = add_name(context, &target, Symbol::group(context.name(&target), generators, ignored))?;
    Ok(Answer::Group(facts.named(&symbol.name)))
}

/// Ends `NAME = STATEMENT`, once the statement has set `last`.
pub fn name_last(context: &mut Context, target: &Span) -> Result<Arc<Symbol>, Error> {
    let last = context.state.scope.last.as_ref().expect("only a statement that sets `last` can be named");
    let symbol = last.remembered_as(context.name(target));
    if last.moves.is_some() && symbol.moves.is_none() {
        context.note_on_topic("long", target, TOO_MANY_MOVES);
    }
    add_name(context, target, symbol)
}

fn add_name(context: &mut Context, target: &Span, symbol: Symbol) -> Result<Arc<Symbol>, Error> {
    let name = &symbol.name;
    let (stem, power) = split_power(name);
    if !power.is_empty() && (context.symbols().get(stem).is_some() || stem == "last") {
        let (whole, power, stem) = (snippet(name), snippet(power), snippet(stem));
        let note =
            format!("`{whole}` is now a name of its own; write `{stem}^{power}` for the power of `{stem}`");
        context.note_on_topic("power", target, note);
    }
    note_hidden_word(context, name, target);
    let symbol = match context.symbols().get(name) {
        Some(old) => with_goal_kept(symbol, old, context.language),
        None => symbol,
    };
    let symbol = Arc::new(with_readable_form(symbol, context.language));
    let defined = context.state.scope.workspace_mut().define(std::slice::from_ref(&symbol));
    defined.map_err(|cause| Error::limit(target.clone(), cause).with_hint("`forget NAME...` makes room"))?;
    Ok(symbol)
}

/// Adds a note if `name` is about to become a name, and is also a word of the language.
pub fn note_hidden_word(context: &mut Context, name: &str, span: &Span) {
    let note = match context.language.find(name) {
        Some(entry) => format!("the name `{name}` hides `{}`, until you `forget {name}`", entry.usage),
        None => match GOAL_WORDS.iter().find(|goal| goal.word == name) {
            Some(goal) if goal.yields_to_a_name => {
                format!("`{name}` is also a goal, which a group of that name hides")
            }
            Some(_) => format!("`{name}` is also a goal, and after `to` it still means that"),
            None => return,
        },
    };
    if context.symbols().get(name).is_none() {
        context.note(span, note);
    }
}

/// Runs `A == B`, or `A != B` if `truth` is false.
pub fn equals<P: Permutation>(
    context: &mut Context,
    ([left, right], truth): ([Expression; 2], bool),
) -> Reply {
    Ok(Answer::Boolean { value: (context.permutation::<P>(left)? == context.permutation(right)?) == truth })
}

/// Runs `A in B, C, ...`.
pub fn is_member<P: Permutation>(
    context: &mut Context,
    (subject, generators): (Expression, Generators),
) -> Reply {
    let member = ignored_by(context, &generators)?.ignored_in(&context.permutation::<P>(subject)?);
    let group = group_of::<P>(context, &generators)?;
    Ok(Answer::Boolean { value: member.is_ok_and(|member| group.contains(&member)) })
}

/// Runs `G == H`, or `G != H` if `truth` is false.
pub fn are_one_group<P: Permutation>(
    context: &mut Context,
    ([left, right], truth): ([Generators; 2], bool),
) -> Reply {
    let [left, right] = compared::<P>(context, &left, Some(&right))?;
    Ok(Answer::Boolean { value: (left.order() == right.order() && left.includes(&right)) == truth })
}

/// Runs `G in A, B, ...`.
pub fn is_subgroup<P: Permutation>(context: &mut Context, [part, whole]: [Generators; 2]) -> Reply {
    let [part, whole] = compared::<P>(context, &part, Some(&whole))?;
    Ok(Answer::Boolean { value: whole.includes(&part) })
}

/// Describes a group that stands alone.
pub fn group<P: Permutation>(context: &mut Context, generators: Generators) -> Reply {
    Ok(Answer::Group(match generators.items[..] {
        [Item::Generated(_) | Item::Quotient(_)] => {
            quotient_of::<P>(context, Some(&generators))?.summary().into()
        }
        _ => GroupFacts::with_generators(&group_of::<P>(context, &generators)?),
    }))
}
