//! From a search's statement to a query, and to the engine that serves it.

use super::generators::seen_without;
use super::options::{EFFORT, MAX, QTM, STM, TOP};
use super::refusal::{choices, refused};
use super::request::{Request, goal_of, goal_without};
use crate::commands::context::Context;
use crate::commands::goals::read_places;
use crate::error::{Error, Span};
use crate::group::conjugacy;
use crate::puzzle::{Operator, Pattern, Places, Sequence};
use crate::search::{Engine, Goal, Problem, Purpose, Query, SearchError, Solution, StageGoal, Way};
use crate::syntax::{SearchArguments, Target};
use crate::text::{counted, snippet};

/// A search that is ready to run.
pub struct Inquiry {
    pub request: Request,
    pub query: Query,
    pub engine: &'static Engine,
    /// What one step is called. It is a turn where the steps are just the face turns that are printed.
    unit: &'static str,
}

impl Inquiry {
    /// Fails at once if there is no solution, or if no engine takes the options.
    pub fn new(context: &mut Context, search: &SearchArguments, purpose: Purpose) -> Result<Inquiry, Error> {
        let subject = context.operator(search.subject.expect("the form has a subject"))?;
        let mut request = Request::without_subject(context, search, Goal::solved())?;
        let starts = aim(context, search, purpose, subject, &mut request)?;
        let query = query_of(context, search, purpose, &request)?;
        let mut query = query.starting_at(&starts, &context.state.tables).map_err(|error| match error {
            SearchError::Unreachable => {
                let written = context.text(&request.span);
                let reason = out_of_reach(search, written, subject, purpose, starts.is_empty());
                Error::impossible(request.span.clone(), reason)
            }
            _ => request.failure(error),
        })?;
        query.known = as_typed(context, search, &query);
        Inquiry::of(search, request, query)
    }

    /// The search for a word in the steps of `request` that equals `target`.
    pub fn for_word(
        search: &SearchArguments,
        mut request: Request,
        target: Operator,
    ) -> Result<Inquiry, Error> {
        request.problem.rules.goal = Goal::solved();
        request.problem.start = target.inverse();
        let query = Query::new(Purpose::Quick, request.problem.clone());
        Inquiry::of(search, request, query)
    }

    fn of(search: &SearchArguments, request: Request, query: Query) -> Result<Inquiry, Error> {
        let engine = Engine::serving(&query).map_err(|refusal| refused(search, refusal))?;
        let counts_turns = search.generators.is_none() && !search.has(&QTM) && !search.has(&STM);
        Ok(Inquiry { request, query, engine, unit: if counts_turns { "turn" } else { "step" } })
    }

    /// Words such as `7 turns` or `7 steps`.
    pub fn counted(&self, length: usize) -> String {
        counted(length, self.unit)
    }
}

/// About 20 face turns that equal `target`, which face turns must reach. `span` is the place for an error.
pub fn face_turns(context: &Context, target: Operator, span: Span) -> Result<Sequence, Error> {
    let query = Query::for_face_turns(target);
    let engine = Engine::serving(&query).ok().expect("only an option can be refused");
    let route = engine.answers(&query, &context.state.tables, context.job).next();
    match route.transpose().map_err(|error| Error::new(error.kind(), span, error))?.map(|route| route.way) {
        Some(Way::Moves(turns)) => Ok(turns),
        _ => unreachable!("the whole cube always has an answer in face turns"),
    }
}

fn query_of(
    context: &mut Context,
    search: &SearchArguments,
    purpose: Purpose,
    request: &Request,
) -> Result<Query, Error> {
    let most_turns = |stage: usize| {
        search.clauses.iter().find(|given| given.clause.word == MAX.word && given.stage == stage)?.count
    };
    let mut later_stages = Vec::new();
    for (stage, target) in (1..).zip(&search.next_goals) {
        let goal = goal_of(context, target)?.expect("only a goal follows `then`");
        let goal = goal_without(&request.ignored, goal, &request.span)?;
        later_stages.push(StageGoal { goal, most_turns: most_turns(stage) });
    }
    Ok(Query {
        has_named_goal: matches!(search.target, Some(Target::Conditions(_) | Target::Group(_))),
        choices: choices(search),
        top: search.count(&TOP),
        max: most_turns(0),
        effort: search.count(&EFFORT).unwrap_or(1),
        later_stages,
        ..Query::new(purpose, request.problem.clone())
    })
}

/// Fits the request's problem to the subject, and gives the starts to try.
fn aim(
    context: &Context,
    search: &SearchArguments,
    purpose: Purpose,
    subject: Operator,
    Request { problem, ignored, span, .. }: &mut Request,
) -> Result<Vec<Operator>, Error> {
    Ok(match &search.target {
        Some(Target::Operator(conjugate)) => {
            let subject = seen_without(ignored, subject, span)?;
            let conjugate = seen_without(ignored, context.operator(*conjugate)?, &conjugate.span())?;
            problem.rules.goal = Goal::Centraliser(subject);
            Vec::from_iter(conjugacy::conjugator(&subject, &conjugate).map(Operator::inverse))
        }
        // With no goal, `shortest` equals its subject, and `solve` undoes it.
        None if purpose == Purpose::Shortest => vec![aim_to_equal(problem, subject, ignored, search)],
        Some(Target::Ignoring(list)) => {
            let ignored = ignored.clone() | read_places(context.tree.text, list.clone())?;
            vec![aim_to_equal(problem, subject, &ignored, search)]
        }
        _ => {
            problem.scramble = subject;
            as_held(subject, &problem.rules.goal)
        }
    })
}

/// Sets the goal for moves that equal `subject`, and gives their start: they equal it just when they
/// undo its inverse. Face turns do that but for a last rotation.
fn aim_to_equal(
    problem: &mut Problem,
    subject: Operator,
    ignored: &Places,
    search: &SearchArguments,
) -> Operator {
    let hold = subject.rotation().ok().filter(|_| search.generators.is_none());
    problem.rotation = hold.cloned().unwrap_or_default();
    let rotation = problem.rotation.operator();
    if !ignored.is_empty() {
        let pattern = Pattern::pinning(|place| !ignored.has(rotation.image(place).cubicle));
        problem.rules.goal = Goal::Within(pattern, None);
    }
    rotation * subject.inverse()
}

/// The subject's own moves, or for `solve` their inverse, if they are a solution.
fn as_typed(context: &Context, search: &SearchArguments, query: &Query) -> Option<Solution> {
    let Problem { rules, start, rotation, .. } = &query.problems[0];
    if search.target.is_some() || !rotation.is_empty() {
        return None;
    }
    let moves = context.value(search.subject?).ok()?.moves.ok()?;
    let moves = if query.purpose == Purpose::Quick { moves.inverse() } else { moves };
    let solution = rules.spelled_by(moves.moves())?;
    (*start * rules.effect(&solution) == Operator::IDENTITY).then_some(solution)
}

/// The states to try: with the cube judged as it is held after `subject`, and with the centres' old places.
fn as_held(subject: Operator, goal: &Goal) -> Vec<Operator> {
    let hold = subject.rotation().ok().filter(|hold| !hold.is_empty());
    let held = hold.map(|hold| hold.operator().inverse() * subject);
    let mut starts: Vec<Operator> = held.into_iter().chain([subject]).collect();
    // A group that moves the centres says itself where they may be.
    if matches!(goal, Goal::Within(_, Some(generators)) if generators.iter().any(Operator::moves_centres)) {
        starts.reverse();
    }
    starts
}

/// Says why a search has no answer. `are_unlike` is for a setup between two operators whose cycles differ.
fn out_of_reach(
    search: &SearchArguments,
    written: &str,
    subject: Operator,
    purpose: Purpose,
    are_unlike: bool,
) -> String {
    let written = snippet(written);
    match (&search.target, subject.unreachable()) {
        (Some(Target::Operator(_)), _) if are_unlike => {
            "no setup can exist: the two differ in the lengths or the twists of their cycles".into()
        }
        (Some(Target::Operator(_)), _) => "no setup exists among the states that these steps reach".into(),
        (None, Some(fault)) if search.generators.is_none() => {
            format!("no turning reaches this state: {fault}")
        }
        (None, _) if purpose == Purpose::Shortest => {
            format!("`{written}` is not in the group of these generators")
        }
        (None, _) => format!("these generators cannot solve `{written}`: it is not in their group"),
        (Some(Target::Ignoring(_)), _) => {
            format!("these steps cannot reach the effect of `{written}` on the other pieces")
        }
        (Some(_), Some(fault)) => format!("these steps cannot reach the goal from `{written}`, as {fault}"),
        (Some(_), None) => format!("these steps cannot reach the goal from `{written}`"),
    }
}
