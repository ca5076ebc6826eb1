//! The commands that find moves.

use crate::commands::request::{Aim, Request};
use crate::commands::{Action, Answer, Command, Context, Reply, Report, State};
use crate::error::{At, Error, ErrorKind, Span};
use crate::puzzle::{Operator, Pattern};
use crate::search::{Goal, Proof, SearchError, Solution, Wanted};
use crate::syntax::{Search, SearchForm, Subject};
use crate::text::counted;

/// The most answers in one list.
const MAX_ANSWERS: usize = 100_000;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "solve",
        usage: "solve A [to GOAL]",
        summary: "At once, moves that solve the cube after A, or reach the goal: nearly always at\n\
                  most 20 face turns, and never more than 21.\n\
                  It takes `in` and `auf`, and then says if its answer is not proved shortest.",
        example: "solve (R U F)7; solve (R U F)7 to cross; solve (R U)7 in R, U;",
        action: Action::Search(
            SearchForm { subject: Subject::Operator, clauses: &["to", "in", "auf"] },
            solve,
        ),
    },
    Command {
        word: "scramble",
        usage: "scramble [to GOAL]",
        summary: "Moves to a uniformly random state: any, or one that meets the goal.\n\
                  With `in`, one that the generators reach, written in them.",
        example: "scramble; show last; scramble to f2l; scramble in R, U;",
        action: Action::Search(SearchForm { subject: Subject::None, clauses: &["to", "in"] }, scramble),
    },
    Command {
        word: "shortest",
        usage: "shortest A [to GOAL]",
        summary: "The fewest steps that equal A or, done after A, reach the goal.\n\
                  `help goals` lists the goals and the options. Ctrl-C stops it.",
        example: "shortest (uf ur ub) in R, U; shortest (R U F)7 to cross all;",
        action: Action::Search(
            SearchForm {
                subject: Subject::Operator,
                clauses: &["to", "ignoring", "in", "all", "top", "auf", "htm", "qtm", "stm"],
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
                clauses: &["to", "in", "all", "top", "auf", "htm", "qtm", "stm"],
            },
            shortest,
        ),
    },
];

const fn option(
    word: &'static str,
    usage: &'static str,
    summary: &'static str,
    example: &'static str,
) -> Command {
    Command { word, usage, summary, example, action: Action::Joint }
}

pub const OPTIONS: &[Command] = &[
    option(
        "to",
        "to GOAL",
        "Reach this goal: conditions that all hold, or one group.",
        "shortest (R U F)7 to eo, df, db;",
    ),
    option(
        "ignoring",
        "ignoring PLACES",
        "Equal A but in these cubicles, edges, corners or layers.",
        "shortest (uf ur) ignoring corners;",
    ),
    option("all", "all", "Give every shortest answer.", "shortest (uf ur ub) in R, U all;"),
    option(
        "top",
        "top N",
        "Give the N shortest answers, longer ones as needed.",
        "shortest (R U F)7 to cross top 5;",
    ),
    option(
        "auf",
        "auf",
        "A turn of U before the steps and one after are free.",
        "shortest U R U2 R' U' R U' R' to oll auf;",
    ),
    option("htm", "htm", "Any power of a generator is one step, as by default.", "shortest R2 U2 htm;"),
    option("qtm", "qtm", "Only a generator or its inverse is one step.", "shortest (uf ur ub) qtm;"),
    option(
        "stm",
        "stm",
        "Slice turns are steps too, and a last rotation is free.",
        "shortest (uf ur ub) stm;",
    ),
];

fn solve(context: &mut Context, search: Search) -> Reply {
    if let Some(subject) = search.subject.filter(|_| search.keywords.is_empty()) {
        let state = context.operator(subject)?;
        // The cube stays as it is held, so it ends as the solved cube in that hold.
        let solution = state.rotation().map(|hold| state.inverse() * hold.operator());
        let solution = solution.and_then(|solution| solution.check_reachable().map(|()| solution));
        return few_turns(
            context,
            solution.map_err(|fault| format!("no turning reaches this state: {fault}")).at(&subject.span())?,
        );
    }
    let request = context.request(&search, Aim::Solve)?;
    let (answer, proof) = quick(context, &request)?;
    if proof == Proof::None {
        context.note_of_kind(
            "proof",
            &request.span,
            "this is not proved shortest; `shortest` finds the fewest steps, however long that takes",
        );
    }
    Ok(answer)
}

fn scramble(context: &mut Context, search: Search) -> Reply {
    if search.keywords.is_empty() {
        let state = Operator::random(context.state.rng());
        return few_turns(context, state);
    }
    let mut request = context.rules(&search, Goal::Within(Pattern::blank(), None))?;
    let states =
        context.state.solver.states_that_meet(&request.rules).map_err(|error| request.failure(error))?;
    let state = states.random(context.state.rng());
    if search.generators.is_none() {
        return few_turns(context, state);
    }
    (request.rules.goal, request.start) = (Goal::solved(), state.inverse());
    Ok(quick(context, &request)?.0)
}

fn few_turns(context: &mut Context, target: Operator) -> Reply {
    let moves =
        context.state.solver.few_turns(target).and_then(|moves| {
            Some(moves).filter(|moves| moves.operator() == target).ok_or(SearchError::Wrong)
        });
    Ok(context.print_moves(moves.at(&(0..context.tree.text.len()))?))
}

fn quick(context: &mut Context, request: &Request) -> Result<(Answer, Proof), Error> {
    let found = context.state.solver.quick(&request.rules, request.start, context.watcher);
    let (solution, proof) = found.map_err(|error| stopped(context, request, error, None))?;
    let (report, value) = request
        .spelling
        .write(&solution, &request.rules, &context.state.symbols)
        .ok_or_else(|| request.failure(SearchError::Wrong))?;
    context.state.last = Some(value.into());
    Ok((report.into(), proof))
}

fn shortest(context: &mut Context, search: Search) -> Reply {
    let request = context.request(&search, Aim::Equal)?;
    // One more than may be given shows that the list was cut.
    let wanted = match (search.top, search.keyword("all")) {
        (Some(count), _) => Wanted::Top(count.min(MAX_ANSWERS + 1)),
        (_, Some(_)) => Wanted::Shortest(MAX_ANSWERS + 1),
        _ => Wanted::First,
    };
    let (mut reports, mut found) = (Vec::<Report>::new(), 0);
    let (State { solver, symbols, last, .. }, early) = (&mut *context.state, &mut *context.early);
    let sink = &mut |solution: Solution| {
        found += 1;
        if let Some((report, value)) =
            request.spelling.write(&solution, &request.rules, symbols).filter(|_| found <= MAX_ANSWERS)
        {
            if reports.is_empty() {
                *last = Some(value.into());
            }
            if wanted != Wanted::First {
                early(&report.clone().into());
            }
            reports.push(report);
        }
    };
    let ended = solver.shortest(&request.rules, request.start, wanted, context.watcher, sink);
    let ended = ended.and(if reports.len() == found.min(MAX_ANSWERS) && found > 0 {
        Ok(())
    } else {
        Err(SearchError::Wrong)
    });
    if let Err(error) = ended {
        return Err(stopped(context, &request, error, Some((&search, &reports)))
            .with_answers(Report::json_list(&reports)));
    }
    if wanted == Wanted::First {
        return Ok(reports.remove(0).into());
    }
    let keyword: &Span =
        search.keyword("top").or(search.keyword("all")).expect("one of them asked for a list");
    if found > MAX_ANSWERS {
        context.note(keyword, "the list ends after 100,000 answers; there are more");
    } else if search.top.is_some_and(|count| found < count) {
        context.note(
            keyword,
            format!("there {} only {}", if found == 1 { "is" } else { "are" }, counted(found, "answer")),
        );
    }
    Ok(Answer::Answers(reports))
}

/// The error for a search that gave up, with the best that is known.
fn stopped(
    context: &mut Context,
    request: &Request,
    error: SearchError,
    listing: Option<(&Search, &[Report])>,
) -> Error {
    let SearchError::Stopped { cause, at_least } = error else { return request.failure(error) };
    if let Some((_, given @ [_, ..])) = listing {
        let message = format!(
            "{cause} after {}; it gave all that take fewer than {}",
            counted(given.len(), "answer"),
            counted(at_least, "step")
        );
        return Error::new(request.span.clone(), message).of_kind(ErrorKind::Stopped);
    }
    let (Request { rules, start, spelling, .. }, symbols) = (request, &context.state.symbols);
    let typed = listing.and_then(|(search, _)| {
        context.value(search.subject.filter(|_| search.target.is_none())?).ok()?.moves.ok()
    });
    let typed = typed
        .and_then(|moves| rules.spelled_by(moves.moves()))
        .filter(|typed| spelling.rotation.is_empty() && *start * rules.effect(typed) == Operator::IDENTITY);
    let known = context
        .state
        .solver
        .any(rules, *start)
        .ok()
        .into_iter()
        .chain(typed)
        .min_by_key(|solution| rules.length(solution));
    let hint = known.and_then(|best| {
        let text = spelling.write(&best, rules, symbols)?.0.text;
        Some(format!(
            "the best known has {}: {}",
            request.counted(rules.length(&best)),
            text.rsplit_once("  /*")?.0
        ))
    });
    request.failure(error).with_whole_hint(hint)
}
