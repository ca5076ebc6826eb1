//! Scrambles for practice: of a case, or at a distance from a goal. Their moves do not give the answer away.

use rand::seq::{IteratorRandom, SliceRandom};

use super::named_cases::{Aims, SolvedCase, free_turns};
use crate::answer::Answer;
use crate::commands::context::{Context, Reply};
use crate::commands::searching::{Request, aim, moves_to, states_meeting};
use crate::error::{Error, Span};
use crate::puzzle::{Either, Permutation, Sequence, Turning, recast};
use crate::search::{Generator, Goal, Moveset, Purpose, Step, distant_state};
use crate::spelled::Spelled;
use crate::symbols::Symbol;
use crate::syntax::SearchArguments;
use crate::text::snippet;

/// So many random turns stand at each end, so that the solver cannot simply find the answer.
const DISGUISE: usize = 2;
/// After each so many tries, there is one more at each end.
const TRIES_OF_A_DISGUISE: usize = 3;
const TRIES: usize = 50;
/// No scramble shares so many turns in a row with the answer undone, if that can be helped.
const TELLING: usize = 4;
const FEWEST_TURNS: usize = 12;
/// A move of a defined puzzle can have very many powers, and a disguise needs no more than these.
const MOST_POWERS: i64 = 64;

/// Runs `scramble for A` and `scramble for SELECTION`.
pub fn for_a_case<P: Permutation>(context: &mut Context, search: &SearchArguments) -> Reply {
    let (symbol, case, span) = chosen_case::<P>(context, search)?;
    let free = states_meeting(context, case.aim.goal.clone(), span.clone())?;
    let (turns, rng) = (free_turns::<P::Move>(context.puzzle()), context.state.rng(context.job.host));
    let [before, after] = [(); 2].map(|()| turns.iter().choose(rng).expect("no turn at all is among them"));
    let effect = |turn: &Sequence<P::Move>| P::Move::product(symbol.puzzle(), turn.moves());
    let state = effect(before).then(&free.random(rng)).then(&case.state).then(&effect(after));

    let undone = match &symbol.moves {
        Some(Either::Cube(moves)) => recast(moves.inverse().in_face_turns()),
        Some(moves) => moves.get::<Sequence<P::Move>>().inverse(),
        None => Sequence::default(),
    };
    let moves = disguised(context, &Moveset::Faces, &state, &undone, FEWEST_TURNS, &span)?;
    let name = search.selection.is_some().then_some(symbol.name);
    Ok(as_last(context, Spelled { name, ..moves }))
}

/// The subject, or a random one of the selected names that solve a case, with that case and its place in the text.
fn chosen_case<P: Permutation>(
    context: &mut Context,
    search: &SearchArguments,
) -> Result<(Symbol, SolvedCase<P>, Span), Error> {
    let (mut symbols, span) = match (&search.selection, search.subject) {
        (Some(selection), _) => (context.selected_operators(Some(selection))?, selection.span.clone()),
        (None, subject) => {
            let subject = subject.expect("`for` has an operator or a selection");
            let value = context.value::<P>(subject)?;
            let goal = context.symbol_at(subject).and_then(|symbol| symbol.goal.clone());
            let symbol = Symbol { goal, ..Symbol::new(String::new(), value.operator, value.moves.ok()) };
            (vec![symbol.into()], subject.span())
        }
    };
    let mut aims = Aims::<P>::new(context, search)?;
    symbols.shuffle(context.state.rng(context.job.host));
    let found = symbols.iter().find_map(|symbol| Some((symbol, aims.case_of(symbol, context)?)));
    let Some((symbol, case)) = found else {
        let error =
            Error::impossible(span.clone(), format!("`{}` solves no case", snippet(context.text(&span))));
        let hint = search.target.is_none().then_some("name a goal, as in `scramble for A to cross`");
        return Err(error.with_any_hint(hint));
    };
    Ok((Symbol::clone(symbol), case, span))
}

/// Runs `scramble N from GOAL`.
pub fn at_a_distance<P: Permutation>(
    context: &mut Context,
    search: &SearchArguments,
    distance: usize,
) -> Reply {
    let mut request =
        Request::<P>::without_subject(context, search, |context| Goal::identity(context.puzzle()))?;
    // The goal is judged as `shortest` would judge it, in any hold that the puzzle allows.
    aim(context, search, Purpose::Quick, &P::identity(context.puzzle()), &mut request)?;
    request.prepare(context)?;
    let rules = &request.problem.rules;
    let moveset =
        if search.generators.is_some() { Moveset::Listed(rules.generators.clone()) } else { Moveset::Faces };
    if rules.generators.iter().any(|generator| generator.turn.is_none()) {
        return Err(Error::syntax(
            request.span,
            "a scramble at a distance needs generators that are single moves",
        ));
    }
    let mut rng = context.state.rng(context.job.host).clone();
    let distant = distant_state(rules, distance, &mut rng, &context.state.tables, context.job);
    *context.state.rng(context.job.host) = rng;
    let distant = distant.map_err(|error| request.failure(error))?;

    let undone =
        distant.way_back.iter().rev().map(Step::undone).filter_map(|step| rules.turn_of(step)).collect();
    let fewest = FEWEST_TURNS.max(distance + DISGUISE + 1);
    let moves = disguised(context, &moveset, &distant.state, &undone, fewest, &request.span)?;
    Ok(as_last(context, moves))
}

/// Moves to `state`. If it can be helped, they are at least `fewest`, and unlike the answer `undone`.
fn disguised<P: Permutation>(
    context: &mut Context,
    moveset: &Moveset<P>,
    state: &P,
    undone: &Sequence<P::Move>,
    fewest: usize,
    span: &Span,
) -> Result<Spelled, Error> {
    let puzzle = context.puzzle();
    let generators = match moveset {
        Moveset::Listed(generators) => generators.clone(),
        _ => Generator::<P>::defaults(puzzle),
    };
    let powers = |generator: &Generator<P>| {
        let (turn, order) = (generator.turn, generator.order().min(MOST_POWERS));
        (1..order).filter_map(move |count| Some(turn?.power(count.into())))
    };
    let turns = Vec::from_iter(generators.iter().flat_map(powers));
    let undo = |moves: &Sequence<P::Move>| P::Move::product(puzzle, moves.moves()).inverse();
    let is_telling = |part: &[P::Move]| undone.moves().windows(TELLING).any(|own| own == part);
    let mut moves = Sequence::default();
    for tried in 0..TRIES {
        let (rng, count) = (context.state.rng(context.job.host), DISGUISE + tried / TRIES_OF_A_DISGUISE);
        let [first, last]: [Sequence<P::Move>; 2] =
            [(); 2].map(|()| (0..count).filter_map(|_| turns.iter().copied().choose(rng)).collect());
        let middle = moves_to(context, moveset.clone(), &undo(&first).then(state).then(&undo(&last)), span)?;
        moves = first.then(&middle).then(&last);
        if moves.len() >= fewest && !moves.moves().windows(TELLING).any(is_telling) {
            break;
        }
    }
    Ok(Spelled::of(puzzle, moves))
}

fn as_last(context: &mut Context, moves: Spelled) -> Answer {
    context.state.scope.last = Some((&moves).into());
    moves.into()
}
