//! From a search's statement to a query, and to the engine that serves it.

use super::aim::{aim, out_of_reach};
use super::options::{EFFORT, MAX, QTM, STM, TOP};
use super::refusal::{choices, refused};
use super::request::{Request, goal_of, goal_without, solved};
use crate::commands::context::Context;
use crate::error::{Error, Span};
use crate::puzzle::{Operator, Permutation, Sequence, cast_ref};
use crate::search::{Engine, Goal, Moveset, Problem, Purpose, Query, SearchError, Solution, StageGoal, Way};
use crate::syntax::{SearchArguments, Target};
use crate::text::counted;

/// A search that is ready to run.
pub struct Inquiry<P: Permutation = Operator> {
    pub request: Request<P>,
    pub query: Query<P>,
    pub engine: &'static Engine,
    /// What one step is called. It is a turn where the steps are just the face turns that are printed.
    unit: &'static str,
}

impl<P: Permutation> Inquiry<P> {
    /// Fails at once if there is no solution, or if no engine takes the options.
    pub fn new(context: &mut Context, search: &SearchArguments, purpose: Purpose) -> Result<Self, Error> {
        let subject: P = context.permutation(search.subject.expect("the form has a subject"))?;
        let mut request = Request::without_subject(context, search, solved)?;
        let starts = aim(context, search, purpose, &subject, &mut request)?;
        request.prepare(context)?;
        let query = query_of(context, search, purpose, &request)?;
        let mut query = query.starting_at(&starts, &context.state.tables).map_err(|error| match error {
            SearchError::Unreachable => {
                let written = context.text(&request.span);
                let reason = out_of_reach(search, written, cast_ref(&subject), purpose, starts.is_empty());
                Error::impossible(request.span.clone(), reason)
            }
            _ => request.failure(error),
        })?;
        query.known = as_typed(context, search, &query);
        Inquiry::of(search, request, query)
    }

    /// The search for a word in the steps of `request` that equals `target`.
    pub fn for_word(search: &SearchArguments, mut request: Request<P>, target: &P) -> Result<Self, Error> {
        request.problem.rules.goal = Goal::identity(target.puzzle());
        request.problem.start = target.inverse();
        let query = Query::new(Purpose::Quick, request.problem.clone());
        Inquiry::of(search, request, query)
    }

    fn of(search: &SearchArguments, request: Request<P>, query: Query<P>) -> Result<Self, Error> {
        let engine = Engine::serving(&query).map_err(|refusal| refused(search, refusal))?;
        let counts_turns = search.generators.is_none() && !search.has(&QTM) && !search.has(&STM);
        Ok(Inquiry { request, query, engine, unit: if counts_turns { "turn" } else { "step" } })
    }

    /// Words such as `7 turns` or `7 steps`.
    pub fn counted(&self, length: usize) -> String {
        counted(length, self.unit)
    }
}

/// A short row of moves that equals `target`. The steps of `moveset` must be single moves.
pub fn moves_to<P: Permutation>(
    context: &Context,
    moveset: Moveset<P>,
    target: &P,
    span: &Span,
) -> Result<Sequence<P::Move>, Error> {
    let (puzzle, tables) = (context.puzzle(), &context.state.tables);
    let failure = |error: SearchError| Error::new(error.kind(), span.clone(), error);
    let problem = Problem::on(puzzle, Goal::identity(puzzle), moveset, false);
    let query =
        Query::new(Purpose::Quick, problem).starting_at(&[target.inverse()], tables).map_err(failure)?;
    let engine = Engine::serving(&query).ok().expect("only an option can be refused");
    match engine
        .answers(&query, tables, context.job)
        .next()
        .transpose()
        .map_err(failure)?
        .map(|route| route.way)
    {
        Some(Way::Moves(moves)) => Ok(moves),
        _ => unreachable!("a state that single moves reach has an answer in them"),
    }
}

fn query_of<P: Permutation>(
    context: &mut Context,
    search: &SearchArguments,
    purpose: Purpose,
    request: &Request<P>,
) -> Result<Query<P>, Error> {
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

/// The subject's own moves, or for `solve` their inverse, if they are a solution.
fn as_typed<P: Permutation>(
    context: &Context,
    search: &SearchArguments,
    query: &Query<P>,
) -> Option<Solution> {
    let Problem { rules, start, rotation, .. } = &query.problems[0];
    if search.target.is_some() || !rotation.is_empty() {
        return None;
    }
    let moves = context.value::<P>(search.subject?).ok()?.moves.ok()?;
    let moves = if query.purpose == Purpose::Quick { moves.inverse() } else { moves };
    let solution = rules.spelled_by(moves.moves())?;
    start.then(&rules.effect(&solution)).is_identity().then_some(solution)
}
