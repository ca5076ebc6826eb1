//! Scrambles: moves to a random state or, where those would be too many, random moves.

use rand::Rng;

use super::practice::{at_a_distance, for_a_case};
use crate::commands::context::{Context, Reply};
use crate::commands::searching::options::FOR;
use crate::commands::searching::{Inquiry, Request, at_once, whole_group};
use crate::error::Error;
use crate::puzzle::{Operator, Pattern, Permutation, Puzzle, Sequence, Turning, recast};
use crate::search::Goal;
use crate::spelled::Spelled;
use crate::syntax::SearchArguments;

/// The fewest moves from solved that the WCA's regulation 4b3 allows a scrambled puzzle.
const FEWEST_MOVES: [(&str, usize); 4] = [("2x2x2", 4), ("skewb", 7), ("pyraminx", 6), ("supercube", 2)];
/// The moves to a random state are too many if they are more than these.
const MOST_MOVES: usize = 100;
/// In a group whose order has more bits than this, they always are.
const MOST_BITS: u64 = 80;

pub fn scramble<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    if search.has(&FOR) {
        return for_a_case::<P>(context, &search);
    }
    if let Some(distance) = search.distance {
        return at_a_distance::<P>(context, &search, distance);
    }
    if search.clauses.is_empty() && !P::IS_OF_THE_CUBE {
        return as_in_a_competition::<P>(context, &search);
    }
    Ok(to_a_random_state::<P>(context, &search)?.1.into())
}

/// The number of steps to a random state that meets the goal, and those steps.
fn to_a_random_state<P: Permutation>(
    context: &mut Context,
    search: &SearchArguments,
) -> Result<(usize, Spelled), Error> {
    let anything = Goal::Within(Pattern::pinning_on(context.puzzle(), |_| false), None);
    let request = Request::<P>::without_subject(context, search, |_| anything)?;
    let state = if search.clauses.is_empty() && P::IS_OF_THE_CUBE {
        recast(Operator::random(context.state.rng(context.job.host)))
    } else {
        let states = request.prepare(context)?.states_that_meet_the_goal();
        states.map_err(|error| request.failure(error))?.random(context.state.rng(context.job.host))
    };
    let inquiry = Inquiry::for_word(search, request, &state)?;
    let (route, moves) = at_once(context, &inquiry)?.swap_remove(0);
    Ok((route.length, moves))
}

fn as_in_a_competition<P: Permutation>(context: &mut Context, search: &SearchArguments) -> Reply {
    let (puzzle, span) = (context.puzzle(), 0..context.tree.text.len());
    let bits = whole_group::<P>(context, &span)?.order().bits();
    let is_this = |(name, _): &&(&str, usize)| *name == puzzle.name && puzzle.shape.is_some();
    let fewest = FEWEST_MOVES.iter().find(is_this).map_or(0, |(_, fewest)| *fewest);
    // Without generators, the search says what is missing.
    while bits <= MOST_BITS || puzzle.generators.is_empty() {
        match to_a_random_state::<P>(context, search)? {
            (length, _) if length < fewest => {}
            (..=MOST_MOVES, moves) => return Ok(moves.into()),
            _ => break,
        }
    }
    let rng = context.state.rng(context.job.host);
    let moves = in_rows::<P::Move>(puzzle, rng).unwrap_or_else(|| random_moves(puzzle, bits, rng));
    let moves = Spelled::of(puzzle, moves);
    context.state.scope.last = Some((&moves).into());
    let note = "these are random moves, as the moves to a random state would be too many";
    context.note_on_topic("random moves", &span, note);
    Ok(moves.into())
}

/// The WCA's moves for the Megaminx: seven rows of `R++` and `D++` in turn, either way round, each with a turn of U.
fn in_rows<M: Turning>(puzzle: &'static Puzzle, rng: &mut impl Rng) -> Option<Sequence<M>> {
    let named = |name| Some(M::of_family(puzzle, puzzle.moves.named(name)?.family));
    let (right, down, up) = (named("R++")?, named("D++")?, named("U")?);
    let mut moves = Sequence::default();
    for _ in 0..7 {
        let signs: [i64; 10] = std::array::from_fn(|_| if rng.gen_bool(0.5) { 1 } else { -1 });
        moves.extend([right, down].iter().cycle().zip(signs).map(|(turn, sign)| turn.power(sign.into())));
        moves.extend([up.power(signs[9].into())]);
    }
    Some(moves)
}

/// Random moves that do not merge. A big cube gets as many as the WCA gives it, which is 20 for each inner layer.
/// Any other puzzle gets one for each two bits of its group's order.
fn random_moves<M: Turning>(puzzle: &'static Puzzle, bits: u64, rng: &mut impl Rng) -> Sequence<M> {
    let layers = puzzle.name.split_once('x').and_then(|(layers, _)| layers.parse::<usize>().ok());
    let length = layers
        .filter(|_| puzzle.shape.is_some())
        .map_or((bits as usize / 2).max(30), |layers| 20 * (layers - 2));
    let mut moves = Sequence::default();
    // Where all the moves commute, they merge for ever, so the draws are counted.
    for _ in 0..10 * length {
        let turn = M::of_family(
            puzzle,
            puzzle.generators[rng.gen_range(0..puzzle.generators.len() as u32) as usize],
        );
        moves.extend([turn.power(i64::from(rng.gen_range(1..turn.period().max(2))).into())]);
        if moves.len() == length {
            break;
        }
    }
    moves
}
