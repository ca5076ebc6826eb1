//! A whole solve: in stages, with insertions, or as somebody did it.

use crate::answer::{Answer, Inserted, NamedStage, Reconstruction, Staged, pieces_disturbed};
use crate::catalogue::usual_title;
use crate::commands::context::{Action, Command, Context, Reply};
use crate::commands::goals::word_without;
use crate::commands::searching::options::{ANY, EFFORT, ON, THEN, TOP, USING};
use crate::commands::searching::{halted, moves_to};
use crate::error::{Error, Span};
use crate::insertion::{AlgorithmStore, MOST_LEFT, Unfinished};
use crate::puzzle::{Algorithm, Either, HOLDS, Move, Operator, Sides, WrittenMove};
use crate::reconstruction::{reconstruct, seconds_of, slips};
use crate::search::{Moveset, Route, Way};
use crate::spelled::Spelled;
use crate::syntax::{Expression, MoveTime, Node, SearchArguments, SearchForm, Subject, Target};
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
        word: USING.word,
        usage: "using A, B, ...",
        summary: "With `solve`, the steps of the stage before it. They may be slices and wide\n\
                  turns too.",
        example: "solve (R U F)7 to fb then sb using R, U, M, r then cmll;",
        action: Action::Option(&USING),
    },
    Command {
        word: EFFORT.word,
        usage: "effort N",
        summary: "Do N times the usual work on a solve.",
        example: "solve (R U F)7 to eo then domino effort 2;",
        action: Action::Option(&EFFORT),
    },
    Command {
        word: "insert",
        usage: "insert A after S",
        summary: "Finishes the skeleton A, which leaves at most 10 pieces after the scramble S,\n\
                  with the algorithms and slices that give the fewest turns. It takes `top N`.",
        example: "insert F' U' after U [R U R', D] F;",
        action: Action::Search(SearchForm { subject: Subject::Operator, clauses: &[&TOP] }, insert),
    },
    Command {
        word: "stages",
        usage: "stages A after S",
        summary: "Cuts the solve A into the stages of CFOP or Roux. It also takes a link.\n\
                  If the cube does not end solved, it looks for the slip.\n\
                  A smart cube's moves, such as R@120 U'@250, give each stage its time.",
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

/// An answer of `solve`, with a line for each goal. `whole` is the route as it is written.
pub fn in_stages(context: &Context, search: &SearchArguments, route: Route, whole: Spelled) -> Answer {
    let stages = match (route.way, &whole.turns) {
        (Way::Stages(stages), _) => stages,
        (_, Some(Either::Cube(turns))) => vec![turns.clone().into()],
        // A stage is made of moves, and some generator has none.
        _ => return whole.into(),
    };
    let held = route.held.unwrap_or(&HOLDS[0]);
    let named = |(moves, target): (Sides, &Target)| {
        let written = context.text(&target.span());
        let by_axis = word_without(written, held.operator()).filter(|_| search.has(&ANY) || search.has(&ON));
        NamedStage { name: by_axis.map_or_else(|| single_spaced(written), String::from), moves }
    };
    let targets = search.target.iter().chain(&search.next_goals);
    let stages = stages.into_iter().zip(targets).map(named).collect();
    Answer::Stages(Staged { whole: Spelled { held: Some(held), ..whole }, stages })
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
    let unfinished = Unfinished::new(start, &skeleton).ok_or_else(|| {
        let left = pieces_disturbed(start * skeleton.operator());
        let has_a_bracket = context.tree.nodes(moves).iter().any(|node| matches!(node, Node::Open));
        let hint = "round brackets only group moves; if theirs are on the inverse, write `niss(…)` round the skeleton";
        Error::limit(span.clone(), format!("this skeleton leaves {left}, and the limit is {MOST_LEFT} pieces"))
            .with_any_hint((has_a_bracket && context.text(&span).contains('(')).then_some(hint))
    })?;
    context.state.insertable.get_or_insert_with(AlgorithmStore::new);
    let store = context.state.insertable.as_ref().expect("it has just been made");
    let solve = |effect: &Operator| moves_to(context, Moveset::Faces, effect, &span);
    let finishes = unfinished.finishes(wanted(&search)?, store, solve, halted(&span), context.job)?;
    let scramble = context.operator(scramble)?;
    let inserted = |insertions| Inserted {
        whole: Spelled { start: scramble.into(), ..unfinished.result(&insertions).into() },
        insertions,
    };
    let answers: Vec<Inserted> = finishes
        .into_iter()
        .map(inserted)
        .filter(|way| start * *way.whole.operator.get() == Operator::IDENTITY)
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
    let start = held_state(context, scramble)?;
    check_length(moves.len(), subject.span())?;
    let times = times_of(context, solve, &moves)?;
    let (method, stages) =
        reconstruct(start, &moves, &times, &|state| Some(usual_title(state)?.0.to_string()));
    let solved = (start * Move::product(&moves)).upright() == Some(Operator::IDENTITY);
    let slips = if solved { Vec::new() } else { slips(start, &moves) };
    let (seconds, scramble) = (seconds_of(&times, 0..times.len()), context.operator(scramble)?);
    Ok(Answer::Reconstruction(Reconstruction { method, solved, seconds, stages, slips, scramble }))
}

/// The milliseconds of each move. Either there are none, or only rotations lack them.
fn times_of(
    context: &mut Context,
    solve: Expression,
    moves: &[WrittenMove],
) -> Result<Vec<Option<u64>>, Error> {
    let times = context.tree.times(solve);
    let Some(first) = times.iter().flatten().next() else { return Ok(vec![None; moves.len()]) };
    context.notes.retain(|note| note.topic() != Some(MoveTime::TOPIC));
    if !context.tree.nodes(solve).iter().all(|node| matches!(node, Node::Moves(_) | Node::Open | Node::Close))
    {
        return Err(Error::syntax(
            first.place.range(),
            "moves with times must all be written out, one after another",
        ));
    }
    let mut latest = first;
    for (number, (time, &turn)) in (1..).zip(times.iter().zip(moves)) {
        match time {
            Some(time) if time.milliseconds < latest.milliseconds => {
                return Err(Error::syntax(time.place.range(), "this time is earlier than the one before it")
                    .with_hint(
                        "each time is counted from the start of the solve, and not from the move before",
                    ));
            }
            Some(time) => latest = time,
            None if Move::from(turn).is_rotation() => {}
            None => {
                let message = format!("this move has a time, but move {number}, {turn}, has none");
                return Err(Error::syntax(latest.place.range(), message));
            }
        }
    }
    // The clock starts with the first turn, and not with a rotation during the inspection.
    let inspection = moves.iter().take_while(|&&turn| Move::from(turn).is_rotation()).count();
    let counted =
        |(place, time): (usize, &Option<MoveTime>)| Some(time.filter(|_| place >= inspection)?.milliseconds);
    Ok(times.iter().enumerate().map(counted).collect())
}
