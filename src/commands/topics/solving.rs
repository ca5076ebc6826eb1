//! The commands that find moves.

use super::sets::practice;
use super::whole_solves::in_stages;
use crate::answer::Answer;
use crate::commands::context::{Action, Command, Context, Reply};
use crate::commands::searching::options::{
    ALL, ANY, AUF, CLOCKWISE, EASIEST, EFFORT, FOR, HTM, IGNORING, IN, MAX, NISS, QTM, STM, THEN, TO, TOP,
};
use crate::commands::searching::{Aim, Listing, MAX_ANSWERS, Request};
use crate::error::Error;
use crate::puzzle::{Operator, Pattern};
use crate::search::quick::{self, Proof};
use crate::search::{Goal, SearchError, Solution, Wanted};
use crate::spelled::{Found, Spelled};
use crate::syntax::{SearchArguments, SearchForm, Subject};
use crate::text::counted;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "solve",
        usage: "solve A [to GOAL]",
        summary: "At once, moves that solve the cube after A, or reach the goal: nearly always at\n\
                  most 20 face turns, and never more than 21.\n\
                  It takes `in` and `auf`, and then says if its answer is not proved shortest.\n\
                  `help then` explains a solve in stages.",
        example: "solve (R U F)7; solve (R U F)7 to cross; solve (R U)7 in R, U;",
        action: Action::Search(
            SearchForm {
                subject: Subject::Operator,
                clauses: &[&TO, &IN, &AUF, &THEN, &MAX, &ANY, &NISS, &TOP, &EFFORT],
            },
            solve,
        ),
    },
    Command {
        word: "scramble",
        usage: "scramble [to GOAL]",
        summary: "Moves to a uniformly random state: any, or one that meets the goal.\n\
                  With `in`, one that the generators reach, written in them.\n\
                  With `for A`, one of the case that A solves.",
        example: "scramble; show last; scramble to f2l; scramble in R, U;",
        action: Action::Search(SearchForm { subject: Subject::None, clauses: &[&TO, &IN, &FOR] }, scramble),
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
                    &TO, &IGNORING, &IN, &ALL, &TOP, &MAX, &ANY, &NISS, &CLOCKWISE, &EASIEST, &AUF, &HTM,
                    &QTM, &STM,
                ],
            },
            shortest,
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
                clauses: &[&TO, &IN, &ALL, &TOP, &MAX, &CLOCKWISE, &AUF, &HTM, &QTM, &STM],
            },
            shortest,
        ),
    },
];

fn solve(context: &mut Context, search: SearchArguments) -> Reply {
    if let Some(subject) = search.subject.filter(|_| search.clauses.is_empty()) {
        let state = context.operator(subject)?;
        let unreachable =
            |fault| Error::impossible(subject.span(), format!("no turning reaches this state: {fault}"));
        // The cube stays as it is held, so it ends as the solved cube in that hold.
        let solution = state.inverse() * state.rotation().map_err(unreachable)?.operator();
        solution.check_reachable().map_err(unreachable)?;
        return in_face_turns(context, state, solution);
    }
    if [&THEN, &MAX, &ANY, &NISS, &TOP, &EFFORT].into_iter().any(|clause| search.has(clause)) {
        return in_stages(context, &search);
    }
    let request = Request::new(context, &search, Aim::Solve)?;
    let (answer, proof) = at_once(context, &request)?;
    if proof == Proof::None {
        let note = "this is not proved shortest; `shortest` finds the fewest steps, however long that takes";
        context.note_on_topic("proof", &request.span, note);
    }
    Ok(answer)
}

fn scramble(context: &mut Context, search: SearchArguments) -> Reply {
    if let Some(subject) = search.subject {
        return practice(context, &search, subject);
    }
    if search.clauses.is_empty() {
        let state = Operator::random(context.state.rng(context.job.host));
        return in_face_turns(context, Operator::IDENTITY, state);
    }
    let mut request = Request::without_subject(context, &search, Goal::Within(Pattern::blank(), None))?;
    let states = context.state.tables.space(&request.rules).states_that_meet_the_goal();
    let state = states.map_err(|error| request.failure(error))?.random(context.state.rng(context.job.host));
    if search.generators.is_none() {
        return in_face_turns(context, Operator::IDENTITY, state);
    }
    request.rules.goal = Goal::solved();
    request.start = state.inverse();
    let (answer, _) = at_once(context, &request)?;
    Ok(answer)
}

/// Answers with face turns that equal `target`, and that are meant to be done on `start`.
fn in_face_turns(context: &mut Context, start: Operator, target: Operator) -> Reply {
    let turns = quick::face_turns(target, &context.state.tables, context.job)
        .map_err(|error| Error::new(error.kind(), 0..context.tree.text.len(), error))?;
    let moves = Spelled { start, ..turns.into() };
    context.state.scope.last = Some((&moves).into());
    Ok(moves.into())
}

fn at_once(context: &mut Context, request: &Request) -> Result<(Answer, Proof), Error> {
    let (solution, proof) = quick::solve(&request.rules, request.start, &context.state.tables, context.job)
        .map_err(|error| with_best_known(context, request, error, None))?;
    let moves = request.write(&solution, context.symbols()).map_err(|error| request.failure(error))?;
    context.state.scope.last = Some((&moves).into());
    Ok((moves.into(), proof))
}

fn shortest(context: &mut Context, search: SearchArguments) -> Reply {
    let listing = Listing::new(context, &search)?;
    let (request, mut answers) = (&listing.requests[0], Vec::new());
    let ended =
        listing.run(&context.state.tables, context.state.scope.symbols(), context.job, &mut |moves| {
            if listing.wanted != Wanted::First && answers.len() < MAX_ANSWERS {
                (context.early)(moves.clone().into());
            }
            answers.push(Found(moves));
        });
    if let Some(Found(first)) = answers.first() {
        context.state.scope.last = Some(first.into());
    }
    if let Err(error) = ended {
        return Err(stopped(context, &listing, error, answers));
    }
    let is_list = listing.wanted != Wanted::First || answers.is_empty();
    let Some(list) =
        [&TOP, &MAX, &ALL].into_iter().find_map(|clause| search.given(clause)).filter(|_| is_list)
    else {
        return answers.pop().map(Answer::Moves).ok_or_else(|| request.failure(SearchError::Wrong));
    };
    if answers.len() > MAX_ANSWERS {
        answers.truncate(MAX_ANSWERS);
        context.note(&list.span, "the list ends after 100,000 answers; there are more");
    } else if let Some(longest) = search.count(&MAX).filter(|_| answers.is_empty()) {
        context.note(&list.span, format!("there is no answer of at most {}", request.counted(longest)));
    } else if search.count(&TOP).is_some_and(|count| answers.len() < count) {
        let verb = if answers.len() == 1 { "is" } else { "are" };
        context.note(&list.span, format!("there {verb} only {}", counted(answers.len(), "answer")));
    }
    Ok(Answer::Answers { answers })
}

/// The error for `shortest`, which keeps the answers that it had given if it was stopped.
fn stopped(context: &Context, listing: &Listing, error: SearchError, answers: Vec<Found>) -> Error {
    let request = &listing.requests[0];
    let SearchError::Stopped { cause, at_least } = error else { return request.failure(error) };
    if answers.is_empty() {
        return with_best_known(context, request, error, listing.as_typed.clone()).with_answers(answers);
    }
    let (given, steps) = (counted(answers.len(), "answer"), counted(at_least, "step"));
    let message = format!("{cause} after {given}; it gave all that take fewer than {steps}");
    Error::new(cause.kind(), request.span.clone(), message).with_answers(answers)
}

/// The error for a search that gave up. If it was stopped, that has the shorter of `known` and an answer
/// that can be found in a moment.
fn with_best_known(
    context: &Context,
    request: &Request,
    error: SearchError,
    known: Option<Solution>,
) -> Error {
    let failure = request.failure(error);
    if !matches!(error, SearchError::Stopped { .. }) {
        return failure;
    }
    let rules = &request.rules;
    let found = quick::any(rules, request.start, &context.state.tables, context.job).ok();
    let Some(best) = found.into_iter().chain(known).min_by_key(|solution| rules.length(solution)) else {
        return failure;
    };
    match request.write(&best, context.symbols()) {
        Ok(moves) => failure.with_best_known(&request.counted(rules.length(&best)), moves.text),
        Err(_) => failure,
    }
}
