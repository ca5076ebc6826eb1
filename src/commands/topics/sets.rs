//! Whole sets of cases, and algorithms that hands like.

use std::sync::Arc;

use crate::answer::{Answer, CaseSet};
use crate::cases::CaseGoal;
use crate::catalogue::{TopShape, hold_after, title_of};
use crate::commands::context::{Action, Command, Context, Reply, on_any_puzzle};
use crate::commands::name_goals::goal_text;
use crate::commands::searching::options::{AS, BEFORE, FOR, FROM, TO, WITH};
use crate::commands::searching::{goal_of, halted, states_meeting};
use crate::ease::Ease;
use crate::error::Error;
use crate::puzzle::{Algorithm, Move, Operator, Permutation, cast_ref};
use crate::symbols::Symbol;
use crate::syntax::{Expression, SearchArguments, SearchForm, Subject};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "cases",
        usage: "cases GOAL to GOAL",
        summary: "Defines a name for each case of the second goal among the states that meet the\n\
                  first, as an operator that solves it. Each name remembers that goal.",
        example: "cases oll, corners to solved; each shortest it' to solved in R, U auf easiest;",
        action: Action::Question(
            SearchForm { subject: Subject::Goal, clauses: &[&BEFORE, &TO, &AS] },
            on_any_puzzle!(cases),
        ),
    },
    Command {
        word: "ease",
        usage: "ease A",
        summary: "How hard A's moves are for two hands. Lower is quicker.",
        example: "ease R U R' U R U2 R';",
        action: Action::Operator(ease),
    },
    Command {
        word: FOR.word,
        usage: "for A",
        summary: "With `scramble`, a random state of the case that A solves, for practice.\n\
                  With a selection, such as `for ZBLL_T_*`, one of those cases.",
        example: "scramble for R U R' U R U2 R' to coll;",
        action: Action::Option(&FOR),
    },
    Command {
        word: FROM.word,
        usage: "scramble N from GOAL",
        summary: "A random state that is exactly N steps from the goal.",
        example: "scramble 4 from cross;",
        action: Action::Option(&FROM),
    },
    Command {
        word: WITH.word,
        usage: "with SELECTION",
        summary: "With `solve`, the one of these names that solves the case.",
        example: r#"load "oll.sym"; solve F U R U' R' F' with OLL_*;"#,
        action: Action::Option(&WITH),
    },
    Command {
        word: BEFORE.word,
        usage: "before A",
        summary: "With `cases`, start from the states that A brings to the first goal.",
        example: "cases f2l, eo before U R U' R' to oll as WV;",
        action: Action::Option(&BEFORE),
    },
    Command {
        word: AS.word,
        usage: "as NAME",
        summary: "With `load`, `cases` or `pairs`, each new name starts with NAME_.",
        example: r#"load "test.sym" as old;"#,
        action: Action::Option(&AS),
    },
];

/// The goal after `to`, if there is one, provided that it has cases.
pub fn case_goal<P: Permutation>(
    context: &mut Context,
    search: &SearchArguments,
) -> Result<Option<CaseGoal<P>>, Error> {
    let Some(target) = &search.target else { return Ok(None) };
    let (pattern, generators) = goal_of(context, target)?.expect("the form takes only a goal").parts();
    CaseGoal::new(pattern, generators).map(Some).map_err(|fault| {
        Error::impossible(target.span(), fault)
            .with_hint("a case is the same after any turn of U, so its goal must treat those sides alike")
    })
}

fn cases<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    let goal = case_goal::<P>(context, &search)?.expect("the form needs a goal");
    let remembered = goal_text::<P>(context, search.target.as_ref().expect("the form needs a goal"))?;
    // Where only the two goals are given, the 3×3×3's numbers are older than shapes, and scripts rely on them.
    let goes_by_shape = !P::IS_OF_THE_CUBE || search.has(&BEFORE);
    let states = one_state_a_case(context, &search, &goal)?;
    let mut titled: Vec<_> = states.into_iter().map(|state| (title_of(&state, &goal), state)).collect();
    titled.sort_by_cached_key(|(title, state)| {
        let has_a_shape = goes_by_shape && !title.is_customary();
        (has_a_shape.then(|| TopShape::of(state, &goal.pattern)), title.clone())
    });

    let (mut symbols, mut unnamed) = (Vec::new(), 0);
    for (number, (title, state)) in (1usize..).zip(titled) {
        let name = if search.prefix.is_some() {
            context.prefixed(search.prefix.as_ref(), &number.to_string())?
        } else if title.is_customary() {
            title.to_string().replace(' ', "_")
        } else {
            unnamed += 1;
            format!("case_{unnamed}")
        };
        let symbol = Symbol::new(name, state.inverse(), None);
        symbols.push(Arc::new(Symbol { goal: Some(remembered.clone()), ..symbol }));
    }
    context.state.scope.workspace_mut().define(&symbols).expect("they have no moves to find room for");
    Ok(Answer::Cases(CaseSet::new(symbols)))
}

/// They are among the states that meet the first goal, or that the moves after `before` bring to it.
fn one_state_a_case<P: Permutation>(
    context: &mut Context,
    search: &SearchArguments,
    goal: &CaseGoal<P>,
) -> Result<Vec<P>, Error> {
    let origin = search.origin.as_ref().expect("the form starts with a goal");
    let (span, first) = (origin.span(), goal_of(context, origin)?.expect("the form takes only a goal"));
    let (mut states, mut ending) =
        (states_meeting(context, first, span.clone())?, P::identity(context.puzzle()));
    if let Some(before) = search.subject {
        let moves = context.permutation::<P>(before)?;
        if let Some(fault) = cast_ref(&moves).and_then(Operator::unreachable) {
            return Err(Error::impossible(before.span(), format!("no turning does this: {fault}")));
        }
        // The first goal is judged as the moves leave the puzzle held.
        let hold = hold_after(&moves);
        (states, ending) = (states.conjugate(&hold.inverse()), hold.then(&moves.inverse()));
    }
    let cases = goal.cases_among(&states, &ending, context.job.watcher).map_err(halted(&span))?;
    cases.ok_or_else(|| Error::limit(span, "there are too many cases: the limit is 100,000"))
}

fn ease(context: &mut Context, subject: Expression) -> Reply {
    let written: Algorithm = context.moves(subject)?;
    Ok(Answer::Ease { ease: Ease::of(written.turns().map(Move::from)) })
}
