//! A whole solve: in stages, with insertions, or as somebody did it.

use crate::answer::{Answer, Inserted, NamedStage, Reconstruction, Staged, pieces_disturbed};
use crate::catalogue::usual_title;
use crate::commands::context::{Action, Command, Context, Reply};
use crate::commands::goals::word_without;
use crate::commands::searching::options::{ANY, AUF, EFFORT, MAX, NISS, THEN, TOP};
use crate::commands::searching::{distinct_generators, goal_of, refusal};
use crate::error::{Error, Span};
use crate::insertion::{self, MOST_LEFT};
use crate::puzzle::{Algorithm, Face, Move, Operator, Sequence, Sides};
use crate::reconstruction::{reconstruct, slips};
use crate::search::{Chain, StageGoal, StagedSolution, solve_in_stages};
use crate::spelled::Spelled;
use crate::syntax::{Expression, SearchArguments, SearchForm, Subject, Target};
use crate::text::single_spaced;

/// The most moves of a skeleton or a reconstruction.
const MAX_MOVES: usize = 1000;
/// The most answers that `top` gives here.
const MAX_SOLUTIONS: usize = 1000;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "after",
        usage: "A after S",
        summary: "The state that the moves A leave after the scramble S.\n\
                  Moves on the inverse, written ^(U B), are undone before the scramble.",
        example: "R ^(F) after U == F' U R;",
        action: Action::Infix,
    },
    Command {
        word: THEN.word,
        usage: "then GOAL",
        summary: "With `solve`, one more stage. It looks for a short total, with a fixed effort.\n\
                  `max N` after a goal limits that stage; `any`, `niss` and `top` apply to all.",
        example: "solve (R U F)7 to eo max 5 then domino then htr then solved any niss;",
        action: Action::Option(&THEN),
    },
    Command {
        word: EFFORT.word,
        usage: "effort N",
        summary: "Do N times the usual work on a solve in stages.",
        example: "solve (R U F)7 to eo then domino effort 2;",
        action: Action::Option(&EFFORT),
    },
    Command {
        word: "insert",
        usage: "insert A after S",
        summary: "Finishes the skeleton A, which leaves at most 10 pieces after the scramble S,\n\
                  with the insertions that give the fewest turns. It takes `top N`.",
        example: "insert F' U' after U [R U R', D] F;",
        action: Action::Search(SearchForm { subject: Subject::Operator, clauses: &[&TOP] }, insert),
    },
    Command {
        word: "stages",
        usage: "stages A after S",
        summary: "Cuts the solve A into the stages of CFOP or Roux. It also takes a link.\n\
                  If the cube does not end solved, it looks for the slip.",
        example: "stages R U R' F R U R' U' F' after F U R U' R' F' R U' R';",
        action: Action::Operator(stages),
    },
];

/// The value of `subject` with its pieces named by its centres, unless no turning reaches it.
pub fn held_state(context: &Context, subject: Expression) -> Result<Operator, Error> {
    let unreachable =
        |fault| Error::impossible(subject.span(), format!("no turning reaches this state: {fault}"));
    context.operator(subject)?.as_held().map_err(unreachable)
}

/// How many solutions `top` asks for.
pub fn wanted(search: &SearchArguments) -> Result<usize, Error> {
    match search.given(&TOP) {
        Some(top) if top.count > Some(MAX_SOLUTIONS) => {
            Err(Error::limit(top.span.clone(), "this command gives no more answers than the limit of 1,000"))
        }
        _ => Ok(search.count(&TOP).unwrap_or(1)),
    }
}

/// Runs a `solve` that has several goals, or an option that only such a one takes.
pub fn in_stages(context: &mut Context, search: &SearchArguments) -> Reply {
    let subject = search.subject.expect("the form has a subject");
    let targets: Vec<&Target> = search.target.iter().chain(&search.next_goals).collect();
    if targets.is_empty() {
        search
            .clauses
            .iter()
            .try_for_each(|given| refusal(search, given.clause, "it needs a goal after `to`"))?;
    }
    refusal(search, &AUF, "in a solve in stages, every turn counts")?;
    let mut stages = Vec::new();
    for (stage, target) in targets.iter().enumerate() {
        let limit = search.clauses.iter().find(|given| given.clause.word == MAX.word && given.stage == stage);
        let goal = goal_of(context, target)?.expect("`solve` has only goals");
        stages.push(StageGoal { goal, most_turns: limit.and_then(|given| given.count) });
    }
    let chain = Chain {
        stages,
        turns: face_turns(context, search)?,
        uses_inverse: search.has(&NISS),
        tries_every_hold: search.has(&ANY),
        effort: search.count(&EFFORT).unwrap_or(1),
    };
    let scramble = context.operator(subject)?;
    // This refuses a state that no turning reaches, and says why.
    held_state(context, subject)?;
    let solutions = solve_in_stages(&chain, scramble, wanted(search)?, &context.state.tables, context.job)
        .map_err(|error| Error::new(error.kind(), subject.span(), error))?;

    let staged = |StagedSolution { held, stages }: StagedSolution| {
        let total = stages.iter().fold(Sides::default(), Sides::then);
        // Short of the solved cube, moves on the inverse have to stay there.
        let is_one_row =
            total.inverse.is_empty() || total.after(scramble).upright() == Some(Operator::IDENTITY);
        let whole: Spelled = if is_one_row { total.joined_after(scramble).into() } else { total.into() };
        let named = |(moves, target): (Sides, &&Target)| {
            let written = context.text(&target.span());
            let by_axis = word_without(written, held.operator()).filter(|_| chain.tries_every_hold);
            NamedStage { name: by_axis.map_or_else(|| single_spaced(written), String::from), moves }
        };
        Staged {
            whole: Spelled { start: scramble, held: Some(held), ..whole },
            stages: stages.into_iter().zip(&targets).map(named).collect(),
        }
    };
    let answers: Vec<Staged> = solutions.into_iter().map(staged).collect();
    context.state.scope.last = Some((&answers[0].whole).into());
    Ok(Answer::one_or_list(answers.into_iter().map(Answer::Stages).collect(), search.has(&TOP)))
}

fn face_turns(context: &Context, search: &SearchArguments) -> Result<Vec<Move>, Error> {
    let Some(generators) = &search.generators else { return Ok(Face::ALL.map(Move::of).to_vec()) };
    refusal(search, &ANY, "in a solve in stages, it needs all six faces")?;
    let turns = distinct_generators(context, generators)?
        .into_iter()
        .map(|generator| Move::with_effect(generator.operator).filter(|turn| turn.is_face_turn()));
    let refused =
        || Error::syntax(generators.span.clone(), "the generators of a solve in stages must be face turns");
    turns.collect::<Option<_>>().ok_or_else(refused)
}

/// The two parts of `A after S`, which `command` needs.
fn moves_and_scramble(
    context: &Context,
    subject: Expression,
    command: &str,
) -> Result<[Expression; 2], Error> {
    context.tree.solve_and_scramble(subject).ok_or_else(|| {
        Error::syntax(subject.span(), format!("`{command}` needs the moves and their scramble apart"))
            .with_hint(format!("write `{command} MOVES after SCRAMBLE`"))
    })
}

fn check_length(length: usize, span: Span) -> Result<(), Error> {
    if length > MAX_MOVES {
        Err(Error::limit(span, "this solve has too many moves: the limit is 1,000"))
    } else {
        Ok(())
    }
}

fn insert(context: &mut Context, search: SearchArguments) -> Reply {
    let subject = search.subject.expect("the form has a subject");
    let ([moves, scramble], span) = (moves_and_scramble(context, subject, "insert")?, subject.span());
    let written = context.sides_for_after(moves)?.joined_after(context.operator(scramble)?);
    let start = held_state(context, scramble)?;
    let mut skeleton = written.clone();
    if !written.moves().iter().all(|turn| turn.is_face_turn()) {
        skeleton = written.in_face_turns();
        context.note(
            &span,
            "the skeleton is rewritten in face turns, for the cube as it is held after the scramble",
        );
    }
    check_length(skeleton.len(), span.clone())?;
    let leftover = start * skeleton.operator();
    if leftover.disturbed() > MOST_LEFT {
        let left = pieces_disturbed(leftover);
        return Err(Error::limit(
            span,
            format!("this skeleton leaves {left}, and the limit is {MOST_LEFT} pieces"),
        ));
    }
    let ways = insertion::insert(start, &skeleton, wanted(&search)?, &context.state.insertable, context.job)
        .map_err(|halt| Error::new(halt.kind(), span.clone(), halt))?;
    let inserted = |insertions: Vec<insertion::Insertion>| {
        let moves: Sequence = insertions.last().map_or(skeleton.clone(), |last| last.result());
        Inserted { whole: Spelled { start, ..moves.into() }, insertions }
    };
    let answers: Vec<Inserted> = ways
        .into_iter()
        .map(inserted)
        .filter(|way| start * way.whole.operator == Operator::IDENTITY)
        .collect();
    let first = answers
        .first()
        .ok_or_else(|| Error::impossible(span, "found no insertions that finish this skeleton"))?;
    context.state.scope.last = Some((&first.whole).into());
    Ok(Answer::one_or_list(answers.into_iter().map(Answer::Insertions).collect(), search.has(&TOP)))
}

fn stages(context: &mut Context, subject: Expression) -> Reply {
    let [solve, scramble] = moves_and_scramble(context, subject, "stages")?;
    let sides = context.sides_for_after(solve)?;
    let Algorithm(moves) = if sides.inverse.is_empty() {
        context.moves(solve)?
    } else {
        Algorithm::from(&sides.joined_after(context.operator(scramble)?))
    };
    let scramble = held_state(context, scramble)?;
    check_length(moves.len(), subject.span())?;
    let (method, stages) = reconstruct(scramble, &moves, &|state| Some(usual_title(state)?.0.to_string()));
    let solved = (scramble * Move::product(&moves)).upright() == Some(Operator::IDENTITY);
    let slips = if solved { Vec::new() } else { slips(scramble, &moves) };
    Ok(Answer::Reconstruction(Reconstruction { method, solved, stages, slips, scramble }))
}
