//! The options of a search as the table of engines knows them, and its refusals in words.

use super::options::{ALL, ANY, AUF, CLOCKWISE, EASIEST, EFFORT, MAX, NISS, ON, QTM, STM, THEN, TOP, USING};
use crate::error::Error;
use crate::search::{Choice, Need, Refusal};
use crate::syntax::{Clause, GivenClause, SearchArguments};

/// The options that few engines take come first, so that a refusal blames one of the others.
const CHOICES: [(Choice, &Clause); 14] = [
    (Choice::Then, &THEN),
    (Choice::Using, &USING),
    (Choice::Easiest, &EASIEST),
    (Choice::Niss, &NISS),
    (Choice::Any, &ANY),
    (Choice::Any, &ON),
    (Choice::Clockwise, &CLOCKWISE),
    (Choice::All, &ALL),
    (Choice::Top, &TOP),
    (Choice::Max, &MAX),
    (Choice::Effort, &EFFORT),
    (Choice::Auf, &AUF),
    (Choice::Qtm, &QTM),
    (Choice::Stm, &STM),
];

pub fn choices(search: &SearchArguments) -> Vec<Choice> {
    CHOICES.into_iter().filter(|(_, clause)| search.has(clause)).map(|(choice, _)| choice).collect()
}

pub fn refused(search: &SearchArguments, refusal: Refusal) -> Error {
    let error = |choice: Choice, reason: &str| {
        let given = given(search, choice);
        Error::syntax(given.span.clone(), format!("`{}` cannot be used here: {reason}", given.clause.word))
    };
    match refusal {
        Refusal::Lacks(choice, need) => error(choice, needed(need)),
        Refusal::Clashes { choice, beside, others } => {
            let others = CHOICES.into_iter().filter(|(other, _)| *other != beside && others.contains(other));
            let words = Vec::from_iter(others.map(|(_, clause)| format!("`{}`", clause.word)));
            let beside = given(search, beside).clause.word;
            error(choice, &format!("no search takes it together with `{beside}`"))
                .with_hint(format!("`{beside}` goes with `in`, {}", words.join(", ")))
        }
    }
}

fn given(search: &SearchArguments, choice: Choice) -> &GivenClause {
    let mut clauses = CHOICES.into_iter().filter(|(own, _)| *own == choice);
    clauses.find_map(|(_, clause)| search.given(clause)).expect("only an option that was given is refused")
}

fn needed(need: Need) -> &'static str {
    match need {
        Need::TheCube => "it is only for the 3x3x3",
        Need::NamedGoal => "it needs a goal after `to`",
        Need::WholeCube => "it takes no goal",
        Need::SingleMoves => "it needs generators that are single moves",
        Need::FaceTurns => "it is for face turns alone",
        Need::SixFaces => "with these options it needs all six faces, and so no `in`",
    }
}
