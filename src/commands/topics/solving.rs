//! The commands that find moves.

use super::named_cases::solve_with;
use super::scrambles::scramble;
use super::whole_solves::{held_state, in_stages, wanted};
use crate::answer::Answer;
use crate::commands::context::{Action, Command, Context, Reply, on_any_puzzle};
use crate::commands::searching::options::{
    ALL, ANY, AUF, CLOCKWISE, EASIEST, EFFORT, FOR, FROM, HTM, IGNORING, IN, MAX, NISS, ON, QTM, STM, THEN,
    TO, TOP, USING, WITH,
};
use crate::commands::searching::{Inquiry, at_once, unfinished};
use crate::error::Error;
use crate::puzzle::{Permutation, recast};
use crate::search::{MAX_ANSWERS, Proof, Purpose, Route, SearchError, Wanted};
use crate::spelled::{Found, Spelled};
use crate::syntax::{Clause, SearchArguments, SearchForm, Subject};
use crate::text::counted;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "solve",
        usage: "solve A [to GOAL]",
        summary: "At once, moves that solve the cube after A, or reach the goal: nearly always at\n\
                  most 20 face turns, and never more than 21.\n\
                  It takes `in` and `auf`, and then says if its answer is not proved shortest.\n\
                  `top N` gives several answers, and `max N` one of at most N turns.\n\
                  `help then` explains a solve in stages.",
        example: "solve (R U F)7; solve (R U F)7 to cross; solve (R U)7 in R, U;",
        action: Action::Search(
            SearchForm {
                subject: Subject::Operator,
                clauses: &[&TO, &IN, &AUF, &THEN, &USING, &MAX, &ANY, &ON, &NISS, &TOP, &EFFORT, &WITH],
            },
            on_any_puzzle!(solve),
        ),
    },
    Command {
        word: "scramble",
        usage: "scramble [to GOAL]",
        summary: "Moves to a uniformly random state: any, or one that meets the goal.\n\
                  With `in`, one that the generators reach, written in them.\n\
                  `help for` and `help from` explain scrambles for practice.",
        example: "scramble; show last; scramble to f2l; scramble in R, U;",
        action: Action::Search(
            SearchForm { subject: Subject::Distance, clauses: &[&TO, &IN, &FOR, &FROM] },
            on_any_puzzle!(scramble),
        ),
    },
    Command {
        word: "shortest",
        usage: "shortest A [to GOAL]",
        summary: "The fewest steps that equal A or, done after A, reach the goal.\n\
                  `help goals` lists the goals and the options. {stopping}",
        example: "shortest (uf ur ub) in R, U; shortest (R U F)7 to cross all;",
        action: Action::Search(
            SearchForm {
                subject: Subject::Operator,
                clauses: &[
                    &TO, &IGNORING, &IN, &ALL, &TOP, &MAX, &ANY, &ON, &NISS, &CLOCKWISE, &EASIEST, &AUF,
                    &HTM, &QTM, &STM,
                ],
            },
            on_any_puzzle!(shortest),
        ),
    },
    Command {
        word: "setup",
        usage: "setup A to B",
        summary: "The fewest steps S for which [S: A] is B. It takes the options of `shortest`.",
        example: "setup (uf ur ub) to (df dr db);",
        action: Action::Search(
            SearchForm {
                subject: Subject::TwoOperators,
                clauses: &[&TO, &IN, &ALL, &TOP, &MAX, &CLOCKWISE, &EASIEST, &AUF, &HTM, &QTM, &STM],
            },
            on_any_puzzle!(shortest),
        ),
    },
];

fn solve<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    if let Some(selection) = &search.selection {
        return solve_with::<P>(context, &search, selection);
    }
    wanted(&search)?;
    if let Some(subject) = search.subject.filter(|_| search.has(&THEN) && P::IS_OF_THE_CUBE) {
        // This refuses a state that no turning reaches, and says why.
        held_state(context, subject)?;
    }
    let inquiry = Inquiry::<P>::new(context, &search, Purpose::Quick)?;
    let found = at_once(context, &inquiry)?;
    let has_any = |clauses: &[&Clause]| clauses.iter().any(|clause| search.has(clause));
    let shows_stages = P::IS_OF_THE_CUBE
        && search.has(&TO)
        && has_any(&[&THEN, &USING, &MAX, &ANY, &ON, &NISS, &TOP, &EFFORT]);
    // On the 3×3×3, plain `solve` and a solve in stages never promise the fewest turns, so they need no note.
    if !shows_stages && (has_any(&[&TO, &IN, &AUF]) || !P::IS_OF_THE_CUBE) && found[0].0.proof == Proof::None
    {
        let note = "this is not proved shortest; `shortest` finds the fewest steps, however long that takes";
        context.note_on_topic("proof", &inquiry.request.span, note);
    }
    let answer = |(route, moves): (Route<P>, Spelled)| {
        if shows_stages { in_stages(context, &search, recast(route), moves) } else { moves.into() }
    };
    Ok(Answer::one_or_list(found.into_iter().map(answer).collect(), search.has(&TOP)))
}

fn shortest<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    let inquiry = Inquiry::<P>::new(context, &search, Purpose::Shortest)?;
    let Inquiry { request, query, engine, .. } = &inquiry;
    let (wants_a_list, mut answers) = (query.wanted() != Wanted::First, Vec::new());
    let ended = engine.answers(query, &context.state.tables, context.job).try_for_each(|route| {
        let moves = inquiry.write(&route?, context.state.scope.symbols())?;
        if wants_a_list && answers.len() < MAX_ANSWERS {
            (context.early)(moves.clone().into());
        }
        answers.push(Found(moves));
        Ok(())
    });
    if let Some(Found(first)) = answers.first() {
        context.state.scope.last = Some(first.into());
    }
    if let Err(error) = ended {
        return Err(stopped(context, &inquiry, error, answers));
    }
    let is_list = wants_a_list || answers.is_empty();
    let Some(list) =
        [&TOP, &MAX, &ALL].into_iter().find_map(|clause| search.given(clause)).filter(|_| is_list)
    else {
        return answers.pop().map(Answer::Moves).ok_or_else(|| request.failure(SearchError::Wrong));
    };
    if answers.len() > MAX_ANSWERS {
        answers.truncate(MAX_ANSWERS);
        context.note(&list.span, "the list ends after 100,000 answers; there are more");
    } else if let Some(longest) = query.max.filter(|_| answers.is_empty()) {
        context.note(&list.span, format!("there is no answer of at most {}", inquiry.counted(longest)));
    } else if query.top.is_some_and(|count| answers.len() < count) {
        let verb = if answers.len() == 1 { "is" } else { "are" };
        context.note(&list.span, format!("there {verb} only {}", counted(answers.len(), "answer")));
    }
    Ok(Answer::Answers { answers })
}

/// The error for `shortest`, which keeps the answers that it had given if it was stopped.
fn stopped<P: Permutation>(
    context: &Context,
    inquiry: &Inquiry<P>,
    error: SearchError,
    answers: Vec<Found>,
) -> Error {
    let SearchError::Stopped { cause, at_least } = error else { return inquiry.request.failure(error) };
    if answers.is_empty() {
        return unfinished(context, inquiry, error).with_answers(answers);
    }
    let (given, steps) = (counted(answers.len(), "answer"), counted(at_least, "step"));
    let message = format!("{cause} after {given}; it gave all that take fewer than {steps}");
    Error::new(cause.kind(), inquiry.request.span.clone(), message).with_answers(answers)
}
