//! The commands that find moves.

use super::sets::practice;
use super::whole_solves::{held_state, in_stages, wanted};
use crate::answer::Answer;
use crate::commands::context::{Action, Command, Context, Reply};
use crate::commands::searching::options::{
    ALL, ANY, AUF, CLOCKWISE, EASIEST, EFFORT, FOR, HTM, IGNORING, IN, MAX, NISS, QTM, STM, THEN, TO, TOP,
};
use crate::commands::searching::{Inquiry, Request};
use crate::error::Error;
use crate::puzzle::{Operator, Pattern};
use crate::search::{Choice, Goal, MAX_ANSWERS, Proof, Purpose, Route, SearchError, Wanted, best_known};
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
                clauses: &[&TO, &IN, &ALL, &TOP, &MAX, &CLOCKWISE, &EASIEST, &AUF, &HTM, &QTM, &STM],
            },
            shortest,
        ),
    },
];

fn solve(context: &mut Context, search: SearchArguments) -> Reply {
    wanted(&search)?;
    if let Some(subject) = search.subject.filter(|_| search.has(&THEN)) {
        // This refuses a state that no turning reaches, and says why.
        held_state(context, subject)?;
    }
    let inquiry = Inquiry::new(context, &search, Purpose::Quick)?;
    let found = at_once(context, &inquiry)?;
    let has_any = |clauses: &[&Clause]| clauses.iter().any(|clause| search.has(clause));
    let shows_stages = search.has(&TO) && has_any(&[&THEN, &MAX, &ANY, &NISS, &TOP, &EFFORT]);
    // Plain `solve` and a solve in stages never promise the fewest turns, so they need no note.
    if !shows_stages && has_any(&[&TO, &IN, &AUF]) && found[0].0.proof == Proof::None {
        let note = "this is not proved shortest; `shortest` finds the fewest steps, however long that takes";
        context.note_on_topic("proof", &inquiry.request.span, note);
    }
    let answer = |(route, moves): (Route, Spelled)| {
        if shows_stages { in_stages(context, &search, route, moves) } else { moves.into() }
    };
    Ok(Answer::one_or_list(found.into_iter().map(answer).collect(), search.has(&TOP)))
}

fn scramble(context: &mut Context, search: SearchArguments) -> Reply {
    if let Some(subject) = search.subject {
        return practice(context, &search, subject);
    }
    let request = Request::without_subject(context, &search, Goal::Within(Pattern::blank(), None))?;
    let state = if search.clauses.is_empty() {
        Operator::random(context.state.rng(context.job.host))
    } else {
        let states = context.state.tables.space(&request.problem.rules).states_that_meet_the_goal();
        states.map_err(|error| request.failure(error))?.random(context.state.rng(context.job.host))
    };
    let inquiry = Inquiry::for_word(&search, request, state)?;
    let (_, moves) = at_once(context, &inquiry)?.swap_remove(0);
    Ok(moves.into())
}

/// The answers of a quick search, each with its text. There is one at least, and the first becomes `last`.
fn at_once(context: &mut Context, inquiry: &Inquiry) -> Result<Vec<(Route, Spelled)>, Error> {
    let Inquiry { request, query, engine, .. } = inquiry;
    let written = |route: Route| request.write_route(&route, context.symbols()).map(|moves| (route, moves));
    let routes = engine.answers(query, &context.state.tables, context.job);
    let found = routes.map(|route| written(route?)).collect::<Result<Vec<_>, _>>().map_err(|error| {
        // Only the search for one answer in one hold rules lengths out, one after another.
        let has_bound = query.choices.iter().all(|&choice| choice == Choice::Auf);
        if has_bound { unfinished(context, inquiry, error) } else { request.failure(error) }
    })?;
    let Some((_, first)) = found.first() else {
        let longest = inquiry.counted(query.max.expect("only `max` can leave no answer"));
        let message = format!("with this effort, it found no answer of at most {longest}");
        let hint = "`effort N` does N times the work, and `shortest` can prove that there is none";
        return Err(Error::impossible(request.span.clone(), message).with_hint(hint));
    };
    context.state.scope.last = Some(first.into());
    Ok(found)
}

fn shortest(context: &mut Context, search: SearchArguments) -> Reply {
    let inquiry = Inquiry::new(context, &search, Purpose::Shortest)?;
    let Inquiry { request, query, engine, .. } = &inquiry;
    let (wants_a_list, mut answers) = (query.wanted() != Wanted::First, Vec::new());
    let ended = engine.answers(query, &context.state.tables, context.job).try_for_each(|route| {
        let moves = request.write_route(&route?, context.state.scope.symbols())?;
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
fn stopped(context: &Context, inquiry: &Inquiry, error: SearchError, answers: Vec<Found>) -> Error {
    let SearchError::Stopped { cause, at_least } = error else { return inquiry.request.failure(error) };
    if answers.is_empty() {
        return unfinished(context, inquiry, error).with_answers(answers);
    }
    let (given, steps) = (counted(answers.len(), "answer"), counted(at_least, "step"));
    let message = format!("{cause} after {given}; it gave all that take fewer than {steps}");
    Error::new(cause.kind(), inquiry.request.span.clone(), message).with_answers(answers)
}

/// The error for a search that gave no answer. If it was stopped, that has its bound and the best answer known.
fn unfinished(context: &Context, inquiry: &Inquiry, error: SearchError) -> Error {
    let Inquiry { request, query, .. } = inquiry;
    let SearchError::Stopped { cause, at_least } = error else { return request.failure(error) };
    let message = format!("{cause}; it proved that this takes at least {}", inquiry.counted(at_least));
    let failure = Error::new(cause.kind(), request.span.clone(), message);
    let Some(best) = best_known(query, &context.state.tables, context.job) else { return failure };
    match request.write_route(&best, context.symbols()) {
        Ok(moves) => failure.with_best_known(&inquiry.counted(best.length), moves.text),
        Err(_) => failure,
    }
}
