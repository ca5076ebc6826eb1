//! From a search's statement to a query, and to the engine that serves it.

use super::aim::{aim, out_of_reach};
use super::holding::{Bottom, bottoms};
use super::options::{EFFORT, MAX, ON, QTM, STM, TOP, USING};
use super::refusal::{choices, refused};
use super::request::{Request, goal_of, goal_without, solved};
use super::spelling::Spelling;
use crate::commands::context::Context;
use crate::error::{Error, Span};
use crate::puzzle::{Operator, Permutation, Sequence, Turning, cast_ref};
use crate::search::{
    Engine, Goal, Moveset, Problem, Purpose, Query, Route, SearchError, Solution, StageGoal, Way,
};
use crate::spelled::Spelled;
use crate::symbols::Symbols;
use crate::syntax::{Generators, SearchArguments, Target};
use crate::text::counted;

/// A search that is ready to run.
pub struct Inquiry<P: Permutation = Operator> {
    pub request: Request<P>,
    pub query: Query<P>,
    pub engine: &'static Engine,
    /// What one step is called. It is a turn where the steps are just the face turns that are printed.
    unit: &'static str,
    /// This is there if the answers are to say which side their goal is built on.
    bottom: Option<Bottom>,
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
        let unit = if counts_turns { "turn" } else { "step" };
        let goal = cast_ref::<Goal>(&request.problem.rules.goal).filter(|_| query.has_named_goal);
        let bottom = goal.and_then(|goal| Bottom::of(goal, query.stages.len() == 1, search.has(&ON)));
        Ok(Inquiry { request, query, engine, unit, bottom })
    }

    /// An answer as it is written, with its colour where that was chosen or is that of a cross.
    pub fn write(&self, route: &Route<P>, symbols: &Symbols) -> Result<Spelled, SearchError> {
        let mut moves = self.request.write_route(route, symbols)?;
        moves.base = self.bottom.as_ref().map(|bottom| bottom.after(&moves));
        Ok(moves)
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
    let mut goals = vec![request.problem.rules.goal.clone()];
    for target in &search.next_goals {
        let goal = goal_of(context, target)?.expect("only a goal follows `then`");
        goals.push(goal_without(&request.ignored, goal, &request.span)?);
    }
    let mut stages = Vec::new();
    for (stage, goal) in goals.into_iter().enumerate() {
        let steps = search.given_for(&USING, stage).and_then(|given| given.steps.as_ref());
        let turns = steps.map(|steps| turns_of::<P>(context, steps)).transpose()?;
        stages.push(StageGoal {
            goal,
            turns,
            most_turns: search.given_for(&MAX, stage).and_then(|given| given.count),
        });
    }
    Ok(Query {
        has_named_goal: search.target.as_ref().is_some_and(Target::is_a_goal),
        choices: choices(search),
        bottoms: bottoms(context, search)?,
        top: search.count(&TOP),
        max: stages[0].most_turns,
        effort: search.count(&EFFORT).unwrap_or(1),
        stages,
        ..Query::new(purpose, request.problem.clone())
    })
}

/// The steps after `using`.
fn turns_of<P: Permutation>(context: &Context, steps: &Generators) -> Result<Vec<P::Move>, Error> {
    let generators = Spelling::<P>::new(context, steps)?.generators();
    let turns = generators.iter().map(|generator| generator.turn.filter(|turn| !turn.is_rotation()));
    turns.collect::<Option<_>>().ok_or_else(|| {
        Error::syntax(steps.span.clone(), "each step of a stage is one turn of a face, a slice or two layers")
            .with_hint("put commas between them, as in `using R, U, M, r`")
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
