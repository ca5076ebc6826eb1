//! The commands that find moves.

use super::groups::generated;
use crate::commands::value::Value;
use crate::commands::{Action, Command, Context, Reply, Report};
use crate::error::{At, Error, ErrorKind, Span};
use crate::puzzle::{Face, Move, Operator, Sequence, Unreachable};
use crate::search::{NoAnswer, Step, Unfinished};
use crate::symbols::MAX_REMEMBERED;
use crate::syntax::Expression;
use crate::text::{counted, snippet};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "solve",
        usage: "solve A",
        summary: "At once, at most 21 face turns that solve the cube after A.",
        example: "solve (R U F)7;",
        action: Action::Operator(solve),
    },
    Command {
        word: "scramble",
        usage: "scramble",
        summary: "Face turns that reach a uniformly random state.",
        example: "scramble; show last;",
        action: Action::Bare(scramble),
    },
    Command {
        word: "shortest",
        usage: "shortest A [in B, C, ...]",
        summary: "A provably shortest sequence equal to A, of face turns or powers of B, C, ...\n\
                  Past 10 face turns it builds tables, once. Ctrl-C stops it.",
        example: "shortest (uf ur ub); shortest (uf ur ub) in R, U;",
        action: Action::Search(shortest),
    },
];

fn solve(context: &mut Context, subject: Expression) -> Reply {
    let state = context.operator(subject)?;
    // The cube stays as it is held, so it ends as the solved cube in that hold.
    let solution = state.rotation().and_then(|hold| reachable(state.inverse() * hold.operator()));
    quick(context, solution.map_err(unreachable).at(&subject.span())?, &subject.span())
}

fn scramble(context: &mut Context) -> Reply {
    let state = Operator::random(context.state.rng());
    quick(context, state, &(0..context.tree.text.len()))
}

fn quick(context: &mut Context, target: Operator, span: &Span) -> Reply {
    let found = context.state.solver.quick(target).filter(|moves| moves.operator() == target);
    Ok(context.print_moves(found.ok_or_else(|| wrong_answer(span))?))
}

fn shortest(context: &mut Context, (subject, generators): (Expression, Vec<Expression>)) -> Reply {
    let (target, span) = (context.value(subject)?, &subject.span());
    if !generators.is_empty() && !generated(context, &generators)?.contains(target.operator) {
        let message = format!("`{}` is not in the group of these generators", snippet(context.text(span)));
        return Err(Error::new(span.clone(), message));
    }
    let moves: Option<Vec<Move>> =
        generators.iter().map(|&generator| context.tree.single_move(generator)).collect();
    let (found, steps) = if generators.is_empty() || moves.as_deref().is_some_and(are_the_six_faces) {
        (Value::from(fewest_turns(context, &target, span)?), Vec::new())
    } else {
        fewest_steps(context, target.operator, &generators, span)?
    };
    if found.operator != target.operator {
        return Err(wrong_answer(span));
    }
    if let (Some(_), Ok(sequence)) = (moves, &found.moves) {
        return Ok(context.print_moves(sequence.clone()));
    }
    let steps = steps.into_iter().map(|step| context.spell_step(generators[step.generator], step.power));
    let steps: Vec<String> = steps.collect::<Result<_, _>>()?;
    let text = if steps.is_empty() { "Identity".to_owned() } else { steps.join(" ") };
    let report = Report::new("steps", format!("{text}  /* {} */", counted(steps.len(), "step")));
    let operator = Some(context.state.last.insert(found.into()).operator);
    Ok(Report { operator, ..report.field("moves", text).field("steps", steps.len()) }.into())
}

fn fewest_turns(context: &mut Context, target: &Value, span: &Span) -> Result<Sequence, Error> {
    let hold = target.operator.rotation().map_err(unreachable).at(span)?;
    let turns = reachable(target.operator * hold.operator().inverse()).map_err(unreachable).at(span)?;
    let found = context.state.solver.shortest(turns, context.watcher).map(|moves| moves.then(hold));
    found.map_err(|unfinished| {
        let typed = target.moves.iter().filter(|moves| moves.moves().iter().all(|turn| turn.is_face_turn()));
        let known = unfinished.best_known.iter().chain(typed).min_by_key(|moves| moves.len());
        let hint = known.map(|best| {
            format!("the best known has {}: {}", counted(best.len(), "turn"), best.clone().then(hold))
        });
        stopped(&unfinished, "turn", span).with_any_hint(hint)
    })
}

fn fewest_steps(
    context: &mut Context,
    target: Operator,
    generators: &[Expression],
    span: &Span,
) -> Result<(Value, Vec<Step>), Error> {
    let operators: Vec<Operator> =
        generators.iter().map(|&generator| context.operator(generator)).collect::<Result<_, _>>()?;
    let steps =
        context.state.solver.shortest_in(target, &operators, context.watcher).map_err(
            |reason| match reason {
                NoAnswer::Stopped(unfinished) => stopped(&unfinished, "step", span),
                NoAnswer::TooManySteps(cause) => {
                    Error::new(generators[0].span().start..generators[generators.len() - 1].span().end, cause)
                        .of_kind(ErrorKind::Limit)
                }
            },
        )?;
    let mut product = Value::from(Sequence::default());
    for step in &steps {
        product = product
            .then(&context.value(generators[step.generator])?.power(step.power.into(), MAX_REMEMBERED));
    }
    Ok((product, steps))
}

/// Whether the powers of these moves are just the 18 face turns.
fn are_the_six_faces(moves: &[Move]) -> bool {
    let turns = |face: Face| moves.iter().any(|turn| turn.face() == face && turn.quarters() % 2 == 1);
    moves.iter().all(|turn| turn.is_face_turn()) && Face::ALL.into_iter().all(turns)
}

fn reachable(state: Operator) -> Result<Operator, Unreachable> {
    state.check_reachable().map(|()| state)
}

fn unreachable(reason: Unreachable) -> String {
    format!("no turning reaches this state: {reason}")
}

fn stopped(unfinished: &Unfinished, noun: &str, span: &Span) -> Error {
    let bound = counted(unfinished.at_least, noun);
    Error::new(span.clone(), format!("{}; it proved that this takes at least {bound}", unfinished.cause))
        .of_kind(ErrorKind::Stopped)
}

fn wrong_answer(span: &Span) -> Error {
    Error::new(span.clone(), "the search gave moves that do not have this effect, which is a bug in cube")
}
