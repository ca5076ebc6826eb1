//! The table of engines. A query goes to the first that serves it, and if none does, the table says why.

use super::error::SearchError;
use super::problem::Moveset;
use super::query::Choice::{
    self, All, Any, Auf, Clockwise, Easiest, Effort, Max, Niss, Qtm, Stm, Then, Top, Using,
};
use super::query::{Purpose, Query, Routes};
use super::tables::Tables;
use super::{listing, quick, stages};
use crate::host::Job;
use crate::puzzle::{Move, Operator, Permutation, Wide, cast_ref, recast};

pub struct Engine {
    purpose: Purpose,
    /// The goals and the steps that it serves. With no needs, it serves all.
    needs: &'static [Need],
    takes: &'static [Choice],
    runs: Procedures,
}

type Procedure<P> = for<'a> fn(&'a Query<P>, &'a Tables, Job<'a>) -> Result<Routes<'a, P>, SearchError>;

/// The puzzles that an engine serves. One that serves all is compiled for each type of operator.
enum Procedures {
    OnTheCube(Procedure<Operator>),
    OnAny(Procedure<Operator>, Procedure<Wide>),
}

static ENGINES: [Engine; 9] = [
    Engine {
        purpose: Purpose::Shortest,
        needs: &[],
        takes: &[All, Top, Max, Auf, Qtm],
        runs: Procedures::OnAny(listing::in_one_search, listing::in_one_search),
    },
    Engine {
        purpose: Purpose::Shortest,
        needs: &[],
        takes: &[Any, Clockwise, All, Top, Max, Auf, Qtm, Stm],
        runs: Procedures::OnTheCube(listing::on_one_side),
    },
    Engine {
        purpose: Purpose::Shortest,
        needs: &[Need::NamedGoal, Need::FaceTurns],
        takes: &[Niss, Any, Clockwise, All, Top, Max, Qtm],
        runs: Procedures::OnTheCube(listing::on_both_sides),
    },
    Engine {
        purpose: Purpose::Shortest,
        needs: &[Need::SingleMoves],
        takes: &[Easiest, Any, Top, Max, Auf],
        runs: Procedures::OnTheCube(listing::by_ease),
    },
    Engine {
        purpose: Purpose::Quick,
        needs: &[Need::WholeCube, Need::SixFaces],
        takes: &[],
        runs: Procedures::OnTheCube(quick::whole_cube),
    },
    Engine {
        purpose: Purpose::Quick,
        needs: &[],
        takes: &[Auf],
        runs: Procedures::OnAny(quick::one, quick::one),
    },
    Engine {
        purpose: Purpose::Quick,
        needs: &[Need::NamedGoal, Need::FaceTurns],
        takes: &[Then, Using, Niss, Top, Max, Effort],
        runs: Procedures::OnTheCube(stages::in_stages),
    },
    // The holds of a solve in stages share their searches, so their steps must all look alike.
    Engine {
        purpose: Purpose::Quick,
        needs: &[Need::NamedGoal, Need::SixFaces],
        takes: &[Then, Using, Niss, Any, Top, Max, Effort],
        runs: Procedures::OnTheCube(stages::in_stages),
    },
    Engine {
        purpose: Purpose::Quick,
        needs: &[],
        takes: &[Any, Top, Max, Effort, Auf],
        runs: Procedures::OnAny(quick::several, quick::several),
    },
];

/// What these options need in order to mean anything, whichever engine takes them.
const NEEDS_OF_OPTIONS: [(Choice, Need); 4] = [
    (Any, Need::TheCube),
    (Clockwise, Need::TheCube),
    (Any, Need::NamedGoal),
    (Clockwise, Need::SingleMoves),
];

/// Something that the puzzle, the goal or the steps of a query must be.
#[derive(Clone, Copy)]
pub enum Need {
    TheCube,
    NamedGoal,
    /// The query names no goal.
    WholeCube,
    SingleMoves,
    FaceTurns,
    /// The query lists no generators, and has no slices.
    SixFaces,
}

impl Need {
    fn is_met_by<P: Permutation>(self, query: &Query<P>) -> bool {
        let problem = &query.problems[0];
        match self {
            Need::TheCube => P::IS_OF_THE_CUBE,
            Need::NamedGoal => query.has_named_goal,
            Need::WholeCube => !query.has_named_goal,
            Need::SingleMoves => problem.turns.is_some(),
            Need::FaceTurns => {
                let is_face_turn =
                    |turn: &P::Move| cast_ref::<Move>(turn).is_some_and(|turn| turn.is_face_turn());
                problem.turns.as_ref().is_some_and(|turns| turns.iter().all(is_face_turn))
            }
            Need::SixFaces => problem.moveset == Moveset::Faces,
        }
    }
}

/// Why no engine serves a query.
pub enum Refusal {
    /// The option needs another goal, or other steps.
    Lacks(Choice, Need),
    /// No engine takes `choice` together with `beside`. Those that take `beside` also take `others`.
    Clashes { choice: Choice, beside: Choice, others: Vec<Choice> },
}

impl Engine {
    pub fn serving(query: &Query<impl Permutation>) -> Result<&'static Engine, Refusal> {
        // The options narrow the table one by one, so the one that leaves nothing is to blame.
        let mut engines = Vec::from_iter(Engine::all_for(query));
        for &choice in &query.choices {
            let is_lacking = |(own, need): &(Choice, Need)| *own == choice && !need.is_met_by(query);
            if let Some((_, need)) = NEEDS_OF_OPTIONS.into_iter().find(is_lacking) {
                return Err(Refusal::Lacks(choice, need));
            }
            engines.retain(|engine| engine.takes.contains(&choice));
            if engines.is_empty() {
                return Err(clash(query, choice));
            }
            let lacks: Option<Vec<Need>> = engines.iter().map(|engine| engine.lack(query)).collect();
            if let Some(lacks) = lacks {
                return Err(Refusal::Lacks(choice, lacks[0]));
            }
        }
        let engine = engines.into_iter().find(|engine| engine.lack(query).is_none());
        Ok(engine.expect("each purpose has an engine with no needs"))
    }

    /// The answers to a query that this engine serves. A list of shortest ones is searched as it is read.
    pub fn answers<'a, P: Permutation>(
        &self,
        query: &'a Query<P>,
        tables: &'a Tables,
        job: Job<'a>,
    ) -> Routes<'a, P> {
        let run: Procedure<P> = match self.runs {
            Procedures::OnAny(_, run) if !P::IS_OF_THE_CUBE => recast(run),
            Procedures::OnAny(run, _) | Procedures::OnTheCube(run) => recast(run),
        };
        run(query, tables, job).unwrap_or_else(|error| Box::new(std::iter::once(Err(error))))
    }

    fn all_for(query: &Query<impl Permutation>) -> impl Iterator<Item = &'static Engine> {
        ENGINES.iter().filter(|engine| engine.purpose == query.purpose)
    }

    fn lack(&self, query: &Query<impl Permutation>) -> Option<Need> {
        let of_puzzle = matches!(self.runs, Procedures::OnTheCube(_)).then_some(Need::TheCube);
        of_puzzle.into_iter().chain(self.needs.iter().copied()).find(|need| !need.is_met_by(query))
    }
}

fn clash(query: &Query<impl Permutation>, choice: Choice) -> Refusal {
    let taken_with = |other: Choice| -> Vec<Choice> {
        let engines = Engine::all_for(query).filter(|engine| engine.takes.contains(&other));
        engines.flat_map(|engine| engine.takes).copied().collect()
    };
    let beside = query.choices.iter().copied().find(|&other| !taken_with(other).contains(&choice));
    let beside = beside.unwrap_or(query.choices[0]);
    Refusal::Clashes { choice, beside, others: taken_with(beside) }
}
