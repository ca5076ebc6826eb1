//! What cubers ask of one algorithm: its case, its picture, its commutator, a link to it.

use super::looking::{with_faces, write_drawing};
use super::sets::case_goal;
use super::whole_solves::wanted;
use crate::answer::{Answer, Drawing, KnownCase, NoCase};
use crate::cases::{self, AnyCaseGoal};
use crate::catalogue::{AnyCase, Title, on_other_top, unsolved_below};
use crate::commands::context::{Action, Command, Context, Reply, on_any_puzzle};
use crate::commands::name_goals::any_goal_of_name;
use crate::commands::searching::distinct_generators;
use crate::commands::searching::options::{EASIEST, IN, TO, TOP};
use crate::commands::values::{Last, Merged, Value};
use crate::commutator::{Alphabet, CommutatorForm, CommutatorTable, is_three_cycle};
use crate::ease::Ease;
use crate::error::Error;
use crate::puzzle::{
    Algorithm, AnyOperator, Cubicle, Either, Move, Operator, Permutation, Sequence, Sticker,
};
use crate::spelled::Spelled;
use crate::syntax::{self, Expression, Generators, SearchArguments, SearchForm, Subject};
use crate::text::snippet;
use crate::watch::Halt;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "identify",
        usage: "identify A",
        summary: "The case of F2L, OLL or PLL that the algorithm A solves, whatever rotations\n\
                  and turns of U surround it. With `to GOAL`, or for a name that remembers a goal,\n\
                  its case for that goal.",
        example: "identify R U R' U R U2 R';",
        action: Action::Question(
            SearchForm { subject: Subject::Operator, clauses: &[&TO] },
            on_any_puzzle!(identify),
        ),
    },
    Command {
        word: "diagram",
        usage: r#"diagram A, "FILE.svg""#,
        summary: "Writes a picture of the case that A solves, as sheets print it.\n\
                  `to GOAL` before the comma draws its case for that goal.",
        example: r#"diagram R U R' U R U2 R', "sune.svg";"#,
        action: Action::Question(
            SearchForm { subject: Subject::OperatorAndOutput, clauses: &[&TO] },
            on_any_puzzle!(diagram),
        ),
    },
    Command {
        word: "commutator",
        usage: "commutator A",
        summary: "A as [P, Q] or [S: [P, Q]]: one that spells its moves or, for a three-cycle,\n\
                  the shortest in slice turns. `in` limits the moves, and `top N` gives several.\n\
                  `easiest` gives the best for the hands.",
        example: "commutator R U R' D R U' R' D'; commutator (uf ur ub) in M, U, R;",
        action: Action::Search(
            SearchForm { subject: Subject::Operator, clauses: &[&IN, &TOP, &EASIEST] },
            commutator,
        ),
    },
    Command {
        word: "link",
        usage: "link A",
        summary: "The address at which Twizzle plays A's moves, as they are written.\n\
                  With `A after S`, its setup is S.",
        example: "link R U R' U';",
        action: Action::Operator(on_any_puzzle!(link)),
    },
];

/// The goal after `to`, or else the one that the subject remembers, if that is a name.
fn goal_for<P: Permutation>(
    context: &mut Context,
    search: &SearchArguments,
) -> Result<Option<AnyCaseGoal>, Error> {
    let given = case_goal::<P>(context, search)?.map(Either::new);
    Ok(given.or_else(|| any_goal_of_name(context.symbol_at(search.subject?)?, context.language)))
}

fn identify<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    let (subject, puzzle) = (search.subject.expect("the form has a subject"), context.puzzle());
    let algorithm = AnyOperator::new(context.permutation::<P>(subject)?);
    let goal = goal_for::<P>(context, &search)?;
    if goal.is_none() && puzzle.top.is_none() {
        let message = format!("the puzzle `{}` has no top layer, so a case needs a goal", puzzle.name);
        return Err(
            Error::impossible(subject.span(), message).with_hint("for example: identify A to solved;")
        );
    }
    let seen = Box::new(AnyCase::solved_by(&algorithm, goal.as_ref()));
    let Some(title) = seen.title() else { return Ok(Answer::NoCase(no_case(algorithm, &seen))) };
    let own = context.name(&subject.span());
    let names = context.state.names_by_case.of(puzzle, title, goal.as_ref(), context.state.scope.symbols());
    let names = names.iter().filter(|name| **name != own).take(KnownCase::MOST_NAMES).cloned().collect();
    let front_right = Sticker::from_name("fr").filter(|_| matches!(title, Title::F2l(_)));
    let slot = front_right.zip(seen.cube()).map(|(edge, case)| case.view.inverse().carry(edge).cubicle);
    Ok(Answer::Case(KnownCase { case: seen.name(), slot, names, seen }))
}

fn no_case(algorithm: AnyOperator, seen: &AnyCase) -> NoCase {
    let (disturbs, elsewhere) = match seen {
        Either::Cube(case) => {
            let is_disturbed =
                |&place: &Cubicle| !cases::is_in_last_layer(place) && case.state.disturbs(place);
            let elsewhere = cases::state_solved_by(*algorithm.get()).and_then(on_other_top);
            (Cubicle::all().filter(is_disturbed).map(Cubicle::name).collect(), elsewhere)
        }
        Either::Wide(case) => {
            (unsolved_below(&case.state).map(|place| algorithm.puzzle().layout.name(place)).collect(), None)
        }
    };
    let (with_top, top) = elsewhere.map(|(title, face)| (title.to_string(), face.letter())).unzip();
    NoCase { case: (), disturbs, top, with_top, algorithm }
}

fn diagram<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    let subject = search.subject.expect("the form has a subject");
    let (algorithm, goal) = (with_faces::<P>(context, subject)?, goal_for::<P>(context, &search)?);
    let case = Box::new(AnyCase::solved_by(&algorithm, goal.as_ref()));
    let caption = format!("{}: {}", snippet(&context.name(&subject.span())), case.name());
    write_drawing(context, Drawing::Case { case, caption }, &search.output.expect("the form has a file"))
}

fn link<P: Permutation>(context: &mut Context, subject: Expression) -> Reply {
    // A power may be too long to write out, and yet cancel to a few moves.
    let written = |part: Expression| {
        let merged = || context.moves::<Sequence<P::Move>>(part).map(|merged| Algorithm::from(&merged));
        context.moves(part).or_else(|_| merged())
    };
    let whole = written(subject)?;
    let (setup, algorithm) = match context.tree.split_at_after(subject) {
        None => (Algorithm::default(), whole),
        Some([moves, scramble]) => {
            let value: Merged<P> =
                context.state.scope.evaluate_for_after(context.tree, moves, whole.len(), context.language)?;
            match value.sides.map(|sides| sides.map(|side| side.moves)) {
                // What is done on the inverse is undone before the scramble, so it belongs to the setup.
                Some([Ok(normal), Ok(inverse)]) => {
                    let before = Algorithm::from(&inverse.inverse());
                    (before.turns().chain(written(scramble)?.turns()).collect(), (&normal).into())
                }
                Some(_) => (Algorithm::default(), whole),
                None => (written(scramble)?, written(moves)?),
            }
        }
    };
    let url = syntax::link(context.puzzle(), &setup, &algorithm).ok_or_else(|| {
        Error::impossible(
            subject.span(),
            format!("Twizzle does not know the puzzle `{}`", context.puzzle().name),
        )
    })?;
    Ok(Answer::Link { url })
}

fn commutator(context: &mut Context, search: SearchArguments) -> Reply {
    let subject = search.subject.expect("the form has a subject");
    let (Value { operator, moves: written, .. }, span) =
        (context.value::<Operator>(subject)?, subject.span());
    let alphabet = match &search.generators {
        Some(generators) => alphabet(context, generators)?,
        None => Alphabet::complete(),
    };
    let (watcher, stopped) = (context.job.watcher, |halt: Halt| Error::new(halt.kind(), span.clone(), halt));
    let with_their_forms = |algorithms: Vec<Sequence>| {
        let mut found = Vec::new();
        for moves in algorithms {
            found.extend(CommutatorForm::spelling(&moves, &alphabet, watcher)?.map(|form| (form, moves)));
        }
        Ok(found)
    };
    let is_by_ease = search.has(&EASIEST);
    let ease = |moves: &Sequence| is_by_ease.then(|| Ease::of(moves.moves().iter().copied()));
    let mut found = with_their_forms(Vec::from_iter(written.clone())).map_err(stopped)?;
    if (found.is_empty() || search.has(&TOP) || is_by_ease) && is_three_cycle(operator) {
        let wanted = wanted(&search)?;
        let look_up = if is_by_ease { CommutatorTable::easiest } else { CommutatorTable::moves };
        let known = commutator_table(context, &alphabet)
            .and_then(|table| look_up(table, operator, wanted, watcher))
            .and_then(with_their_forms)
            .map_err(stopped)?;
        // The subject's own moves may be easier than any in the table.
        found.retain(|(_, own)| is_by_ease && known.iter().all(|(_, moves)| moves != own));
        found.extend(known);
        found.sort_by_cached_key(|(_, moves)| ease(moves));
        found.truncate(wanted);
    }
    found.retain(|(form, moves)| [form.operator(), moves.operator()] == [operator; 2]);
    let Some((form, first)) = found.first() else {
        let reason = match (is_three_cycle(operator), written.is_ok()) {
            (true, _) => "there is no short one in these moves",
            (_, true) => "its moves spell none, and it is not a three-cycle",
            (_, false) => "it has no moves, and it is not a three-cycle",
        };
        let message = format!("found no commutator for `{}`: {reason}", snippet(context.text(&span)));
        return Err(Error::impossible(span, message));
    };
    context.state.scope.last =
        Some(Last { written: Some(form.to_string()), ..Value::from(first.clone()).into() });
    let answer = |(form, moves): (CommutatorForm, Sequence)| Answer::Commutator {
        spelled: moves.to_string(),
        form: Spelled { text: form.to_string(), ease: ease(&moves), ..moves.into() },
    };
    Ok(Answer::one_or_list(found.into_iter().map(answer).collect(), search.has(&TOP)))
}

/// The table for these moves, which is kept until one for others is needed.
fn commutator_table<'c>(context: &'c mut Context, alphabet: &Alphabet) -> Result<&'c CommutatorTable, Halt> {
    let table = match context.state.commutators.take() {
        Some(table) if table.alphabet == *alphabet => table,
        _ => CommutatorTable::new(alphabet.clone(), context.job.watcher)?,
    };
    Ok(context.state.commutators.insert(table))
}

/// Every power of the generators, which must be moves.
fn alphabet(context: &Context, generators: &Generators) -> Result<Alphabet, Error> {
    let listed = distinct_generators::<Operator>(context, generators)?;
    let turns: Option<Vec<Move>> = listed.iter().map(|&generator| Move::with_effect(generator)).collect();
    let Some(turns) = turns else {
        return Err(Error::syntax(
            generators.span.clone(),
            "the generators of `commutator` must be single moves",
        ));
    };
    let is_power = |power: &Move| turns.iter().any(|turn| (1..4).any(|count| turn.times(count) == *power));
    Ok(Alphabet::new(Alphabet::complete().moves.into_iter().filter(is_power).collect()))
}
