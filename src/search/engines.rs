//! The table of engines. A query goes to the first that serves it, and if none does, the table says why.

use super::error::SearchError;
use super::problem::Moveset;
use super::query::Choice::{self, All, Any, Auf, Clockwise, Easiest, Effort, Max, Niss, Qtm, Stm, Then, Top};
use super::query::{Purpose, Query, Routes};
use super::tables::Tables;
use super::{listing, quick, stages};
use crate::host::Job;

pub struct Engine {
    purpose: Purpose,
    /// The goals and the steps that it serves. With no needs, it serves all.
    needs: &'static [Need],
    takes: &'static [Choice],
    run: for<'a> fn(&'a Query, &'a Tables, Job<'a>) -> Result<Routes<'a>, SearchError>,
}

static ENGINES: [Engine; 8] = [
    Engine {
        purpose: Purpose::Shortest,
        needs: &[],
        takes: &[Any, Clockwise, All, Top, Max, Auf, Qtm, Stm],
        run: listing::on_one_side,
    },
    Engine {
        purpose: Purpose::Shortest,
        needs: &[Need::NamedGoal, Need::FaceTurns],
        takes: &[Niss, Any, Clockwise, All, Top, Max, Qtm],
        run: listing::on_both_sides,
    },
    Engine {
        purpose: Purpose::Shortest,
        needs: &[Need::SingleMoves],
        takes: &[Easiest, Any, Top, Max, Auf],
        run: listing::by_ease,
    },
    Engine {
        purpose: Purpose::Quick,
        needs: &[Need::WholeCube, Need::SixFaces],
        takes: &[],
        run: quick::whole_cube,
    },
    Engine { purpose: Purpose::Quick, needs: &[], takes: &[Auf], run: quick::one },
    Engine {
        purpose: Purpose::Quick,
        needs: &[Need::NamedGoal, Need::FaceTurns],
        takes: &[Then, Niss, Top, Max, Effort],
        run: stages::in_stages,
    },
    // The holds of a solve in stages share their searches, so their steps must all look alike.
    Engine {
        purpose: Purpose::Quick,
        needs: &[Need::NamedGoal, Need::SixFaces],
        takes: &[Then, Niss, Any, Top, Max, Effort],
        run: stages::in_stages,
    },
    Engine { purpose: Purpose::Quick, needs: &[], takes: &[Any, Top, Max, Effort, Auf], run: quick::several },
];

/// What these options need in order to mean anything, whichever engine takes them.
const NEEDS_OF_OPTIONS: [(Choice, Need); 2] = [(Any, Need::NamedGoal), (Clockwise, Need::SingleMoves)];

/// Something that the goal or the steps of a query must be.
#[derive(Clone, Copy)]
pub enum Need {
    NamedGoal,
    /// The query names no goal.
    WholeCube,
    SingleMoves,
    FaceTurns,
    /// The query lists no generators, and has no slices.
    SixFaces,
}

impl Need {
    fn is_met_by(self, query: &Query) -> bool {
        let problem = &query.problems[0];
        match self {
            Need::NamedGoal => query.has_named_goal,
            Need::WholeCube => !query.has_named_goal,
            Need::SingleMoves => problem.turns.is_some(),
            Need::FaceTurns => {
                problem.turns.as_ref().is_some_and(|turns| turns.iter().all(|turn| turn.is_face_turn()))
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
    pub fn serving(query: &Query) -> Result<&'static Engine, Refusal> {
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
    pub fn answers<'a>(&self, query: &'a Query, tables: &'a Tables, job: Job<'a>) -> Routes<'a> {
        (self.run)(query, tables, job).unwrap_or_else(|error| Box::new(std::iter::once(Err(error))))
    }

    fn all_for(query: &Query) -> impl Iterator<Item = &'static Engine> {
        ENGINES.iter().filter(|engine| engine.purpose == query.purpose)
    }

    fn lack(&self, query: &Query) -> Option<Need> {
        self.needs.iter().copied().find(|need| !need.is_met_by(query))
    }
}

fn clash(query: &Query, choice: Choice) -> Refusal {
    let taken_with = |other: Choice| -> Vec<Choice> {
        let engines = Engine::all_for(query).filter(|engine| engine.takes.contains(&other));
        engines.flat_map(|engine| engine.takes).copied().collect()
    };
    let beside = query.choices.iter().copied().find(|&other| !taken_with(other).contains(&choice));
    let beside = beside.unwrap_or(query.choices[0]);
    Refusal::Clashes { choice, beside, others: taken_with(beside) }
}
