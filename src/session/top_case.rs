//! Looks up a top layer that someone has painted.

use std::sync::Arc;

use super::card::Card;
use super::running::Session;
use crate::answer::Answer;
use crate::cases::Stage;
use crate::catalogue::{AnyCase, Title, title_of};
use crate::puzzle::{Either, Face, Move, Operator, Sequence, states_with_top};
use crate::symbols::{Symbol, library};

/// The goals of a top layer, from the one that does most, each with its built-in sets.
const SETS: [(Stage, &[&str]); 4] = [
    (Stage::Solved, &["pll.sym", "zbll.sym"]),
    (Stage::Oll, &["oll.sym"]),
    (Stage::Coll, &["coll.sym"]),
    (Stage::Cmll, &["cmll.sym"]),
];

/// A case that a top layer is. See [`Session::cases_of_top`] for an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TopCase {
    /// Its customary name, such as `OLL 27`.
    pub title: String,
    /// The name whose algorithm solves it, if there is one.
    pub card: Option<Card>,
    /// That name is the session's, and not a built-in one.
    pub is_own: bool,
    /// The turn of U to make before the algorithm, if one is needed.
    pub first_turn: Option<String>,
}

impl Session {
    /// The cases that the top layer of a 3×3×3 is, for each goal that it does not meet yet.
    ///
    /// The stickers are as for [`sticker_mistakes`](crate::sticker_mistakes), but those below the top layer are not
    /// read. A case is given once the known stickers settle it, so those of the top colour are enough for OLL.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// let state = session.run("sune = R U R' U R U2 R'; sune' U").remove(1)?.operator().unwrap();
    /// let cases = session.cases_of_top(&state.facelets().replace(|letter| letter != 'U', "?")).unwrap();
    /// assert_eq!((&*cases[0].title, cases[0].first_turn.as_deref()), ("OLL 27", Some("U'")));
    /// assert_eq!(cases[0].card.as_ref().unwrap().name(), "sune");
    /// # Ok::<(), cube::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No cube has such a top layer. Each mistake is a sentence, and the places of the stickers that may cause it.
    pub fn cases_of_top(&self, facelets: &str) -> Result<Vec<TopCase>, Vec<(&'static str, Vec<usize>)>> {
        let states = states_with_top(facelets)?;
        Ok(SETS.into_iter().filter_map(|(stage, files)| self.top_case(&states, stage, files)).collect())
    }

    /// There is none unless all the states are the same case, seen from the same side.
    fn top_case(&self, states: &[Operator], stage: Stage, files: &[&str]) -> Option<TopCase> {
        let (goal, first) = (stage.goal(), states[0]);
        if !states.iter().all(|&state| goal.is_solved(state * first.inverse())) {
            return None;
        }
        let title = Some(title_of(&first, goal)).filter(|own| own.is_customary() && *own != Title::Solved)?;

        let workspace = self.state.scope.workspace();
        let mut own = workspace.contents_since(0).symbols;
        own.retain(|symbol| symbol.goal.as_deref().is_none_or(|goal| goal == stage.word()));
        own.sort_by_key(|symbol| symbol.goal.is_none());
        let built_in = files.iter().flat_map(|file| library::symbols(file)).map(|symbol| (symbol, false));
        let mut symbols = own.into_iter().map(|symbol| (symbol, true)).chain(built_in);
        let solving = |(symbol, is_own): (Arc<Symbol>, bool)| {
            let symbol = after_its_first_turn(&symbol).map_or(symbol, Arc::new);
            let turn = turn_before(&symbol, states, stage)?;
            Some(TopCase {
                title: title.to_string(),
                card: Card::of(&Answer::Names { operators: vec![symbol] }, &workspace.lettering()),
                is_own,
                first_turn: turn.map(|turn| turn.to_string()),
            })
        };
        let unsolved = || TopCase { title: title.to_string(), card: None, is_own: false, first_turn: None };
        Some(symbols.find_map(solving).unwrap_or_else(unsolved))
    }
}

/// The rest of an algorithm that starts with a turn of U, so that two such turns are not asked for in a row.
fn after_its_first_turn(symbol: &Symbol) -> Option<Symbol> {
    let [first, rest @ ..] = symbol.moves.as_ref()?.cube()?.moves() else { return None };
    let (spelling, rest) = (symbol.spelling(), Sequence::from_iter(rest.iter().copied()));
    let (word, written) = spelling.split_once(' ')?;
    let is_written_alone = word == first.to_string() || word == format!("({first})");
    (is_written_alone && turns_of_the_top().contains(first)).then(|| Symbol {
        operator: Either::Cube(rest.operator()),
        moves: Some(Either::Cube(rest)),
        written: Some(written.into()),
        ..symbol.clone()
    })
}

/// If the name has moves that bring all the states to the goal, this gives any turn of U that must come first.
fn turn_before(symbol: &Symbol, states: &[Operator], stage: Stage) -> Option<Option<Move>> {
    symbol.operator.cube().and(symbol.moves.as_ref())?;
    let case = AnyCase::solved_by(&symbol.operator, Some(&Either::Cube(stage.goal().clone())));
    let effect = case.state().cube()?.inverse();
    [None].into_iter().chain(turns_of_the_top().map(Some)).find(|turn| {
        let whole = turn.map_or(effect, |turn| turn.operator() * effect);
        states.iter().all(|&state| stage.goal().is_solved(state * whole))
    })
}

fn turns_of_the_top() -> [Move; 3] {
    [1, 3, 2].map(|quarters| Move::of(Face::U).times(quarters))
}
