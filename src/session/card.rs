//! One name of a list, as a sheet of cases shows it.

use std::sync::Arc;

use super::scene::Scene;
use crate::answer::Answer;
use crate::blindfold::Lettering;
use crate::catalogue::{AnyCase, CaseCard};
use crate::commands::{any_goal_of_name, language};
use crate::puzzle::{AnyOperator, AnySequence};
use crate::spelled::Found;
use crate::symbols::Symbol;

/// What a list of cases shows of one name. The page that `export` writes shows the same.
///
/// ```
/// let set = cube::Session::new().run(r#"load "coll.sym""#).remove(0)?;
/// let card = set.parts().next().unwrap().card().unwrap();
/// assert_eq!((card.name(), card.heading(), card.caption()), ("COLL_H_1", Some("COLL H"), Some("COLL H 1")));
/// assert!(card.algorithm().is_some() && card.picture().is_some());
/// assert!(!card.scene().starts_solved());
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Card {
    pub(super) own: CaseCard,
    algorithm: Option<String>,
    caption: Option<String>,
    heading: Option<String>,
}

impl Card {
    /// Moves that `each` gave for a name make a card too, if they solve the case that the name is for.
    pub(super) fn of(answer: &Answer, lettering: &Lettering) -> Option<Card> {
        let symbol = answer.listed_symbol().filter(|symbol| !symbol.is_group())?;
        let goal = any_goal_of_name(symbol, language());
        let card = |symbol| CaseCard::new(symbol, goal.as_ref(), lettering);
        let own = match answer.unwrapped() {
            Answer::Names { .. } | Answer::Definition(_) => card(symbol.clone()),
            Answer::Moves(Found(moves)) => {
                let case = AnyCase::solved_by(&symbol.operator, Some(goal.as_ref()?));
                let found = Symbol {
                    moves: moves.turns.clone(),
                    written: Some(moves.text.clone()),
                    ..Symbol::without_moves(symbol.name.clone(), moves.operator.clone())
                };
                Some(card(Arc::new(found))).filter(|own| own.case.title() == case.title())?
            }
            _ => return None,
        };
        Some(Card { algorithm: own.algorithm(), caption: own.caption(), heading: own.heading(), own })
    }

    /// The name itself.
    pub fn name(&self) -> &str {
        &self.own.symbol.name
    }

    /// Its moves as they were written. A name from `cases` or `pairs` has none yet.
    pub fn algorithm(&self) -> Option<&str> {
        self.algorithm.as_deref()
    }

    /// The customary name of its case, such as `COLL T 3`, or the stickers of a three-cycle.
    pub fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
    }

    /// The shape that it is listed under, such as `ZBLL T` or `2 corners to orient`, if the name has a goal.
    pub fn heading(&self) -> Option<&str> {
        self.heading.as_deref()
    }

    /// An `svg` element, if the puzzle has faces: the case as its goal needs it, or the letters of a three-cycle.
    pub fn picture(&self) -> Option<String> {
        self.own.picture()
    }

    /// The case being solved, with yellow on top as in the picture. Without moves, it is just the case.
    pub fn scene(&self) -> Scene {
        let (symbol, start) = (&self.own.symbol, self.own.start());
        match symbol.moves.as_ref().filter(|moves| moves.len() <= Scene::MOST_TURNS) {
            Some(moves) => Scene::new(&start, &symbol.operator, Some(AnySequence::as_written(moves))),
            None => Scene::new(&start, &AnyOperator::identity(symbol.puzzle()), None),
        }
    }
}
