//! A whole solve: in stages, with insertions, or as somebody did it.

use crate::answer::{Answer, Inserted, NamedStage, Reconstruction, Staged, pieces_disturbed};
use crate::catalogue::usual_title;
use crate::commands::context::{Action, Command, Context, Reply};
use crate::commands::goals::word_without;
use crate::commands::searching::options::{ANY, EFFORT, THEN, TOP};
use crate::error::{Error, Span};
use crate::insertion::{self, MOST_LEFT};
use crate::puzzle::{Algorithm, Either, HOLDS, Move, Operator, Sequence, Sides};
use crate::reconstruction::{reconstruct, slips};
use crate::search::{Route, Way};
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
        summary: "Do N times the usual work on a solve.",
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
        let by_axis = word_without(written, held.operator()).filter(|_| search.has(&ANY));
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
        Inserted { whole: Spelled { start: start.into(), ..moves.into() }, insertions }
    };
    let answers: Vec<Inserted> = ways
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
    let scramble = held_state(context, scramble)?;
    check_length(moves.len(), subject.span())?;
    let (method, stages) = reconstruct(scramble, &moves, &|state| Some(usual_title(state)?.0.to_string()));
    let solved = (scramble * Move::product(&moves)).upright() == Some(Operator::IDENTITY);
    let slips = if solved { Vec::new() } else { slips(scramble, &moves) };
    Ok(Answer::Reconstruction(Reconstruction { method, solved, stages, slips, scramble }))
}
