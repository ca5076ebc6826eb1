//! How long an algorithm is, without its free turns.

use crate::cases::free_turn;
use crate::puzzle::{Either, Permutation, Sequence, Turning, Twist, for_either};
use crate::symbols::Symbol;
use crate::syntax::plain_moves;

/// The lengths in HTM, QTM and STM, if the name has moves. Turns of U in round brackets at either end are free.
pub fn lengths(symbol: &Symbol) -> Option<[usize; 3]> {
    let of_another = |word: &str| {
        let turn: Twist = free_turn(symbol.puzzle())?;
        let powers = (1..turn.period()).map(|count| turn.power(i64::from(count).into()));
        powers.into_iter().find(|power| power.to_string() == word)
    };
    match &symbol.moves {
        Some(Either::Cube(moves)) => {
            Some(counted(symbol, moves, |word| plain_moves(word)?.into_iter().next()))
        }
        Some(Either::Wide(moves)) => Some(counted(symbol, moves, of_another)),
        None => for_either!(&symbol.operator, own => Permutation::is_identity(own)).then_some([0; 3]),
    }
}

fn counted<M: Turning>(symbol: &Symbol, moves: &Sequence<M>, read: impl Fn(&str) -> Option<M>) -> [usize; 3] {
    let free_move = |word: &str| {
        let inside = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let turn = read(inside.unwrap_or(word))?;
        let is_free_turn =
            inside.and(free_turn::<M>(symbol.puzzle())).and_then(|free| free.merged(turn)).is_some();
        (is_free_turn || turn.is_rotation()).then_some(turn)
    };
    let words: Vec<&str> = symbol.written.iter().flat_map(|text| text.split(' ')).collect();
    let opening: Vec<M> = words.iter().copied().map_while(free_move).collect();
    let ending = words[opening.len()..].iter().rev().copied().map_while(free_move);
    let mut counted = Sequence::from_iter(opening).inverse().then(moves);
    counted.extend(ending.map(M::inverse));
    counted.lengths()
}
