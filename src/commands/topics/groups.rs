//! Questions about groups.

use crate::answer::{Answer, Distances, SymmetryCounts};
use crate::commands::context::{Action, Command, Context, Reply, on_any_puzzle};
use crate::commands::goals::read_ignored;
use crate::commands::searching::options::{HTM, IGNORING, IN, MAX, QTM, TO};
use crate::commands::searching::{Request, group_of, quotient_of, same_group_without};
use crate::error::Error;
use crate::puzzle::{Pattern, Permutation, Symmetry};
use crate::search::{Census, Goal, SearchError, census, census_within};
use crate::syntax::{
    Expression, Function, Generators, GroupFunction, SearchArguments, SearchForm, Subject, Target,
};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "group",
        usage: "group A, B, ...",
        summary: "The order of the group that A, B, ... generate, and what it does to the pieces.\n\
                  Alone, it is the group of the puzzle's default generators.",
        example: "group R, U;",
        action: Action::AnyGenerators(on_any_puzzle!(group)),
    },
    Command {
        word: IN.word,
        usage: "A in B, C, ...",
        summary: "Whether A is in the group that B, C, ... generate.",
        example: "(uf ur ub) in R, U;",
        action: Action::Option(&IN),
    },
    Command {
        word: "centre",
        usage: "centre(G)",
        summary: "The members of G that commute with all of it. Like <A, B, ...>, it stands alone,\n\
                  among generators, beside == and after `to`.",
        example: "centre(U, D, L, R, F, B); centre(R, U) == <centre(<R, U>)>;",
        action: Action::Function(Function::Group(GroupFunction::Centre)),
    },
    Command {
        word: "center",
        usage: "center(G)",
        summary: "The same as centre(G).",
        example: "center(R, U);",
        action: Action::Function(Function::Group(GroupFunction::Centre)),
    },
    Command {
        word: "derived",
        usage: "derived(G)",
        summary: "The group that the commutators of G's members generate.",
        example: "R in derived(R, U); group derived(derived(R2, U2));",
        action: Action::Function(Function::Group(GroupFunction::Derived)),
    },
    Command {
        word: "stabiliser",
        usage: "stabiliser(GOAL)",
        summary: "The group of the states that face turns reach and that meet the goal.",
        example: "U in stabiliser(f2l); stabiliser(f2l, eo);",
        action: Action::Function(Function::Stabiliser),
    },
    Command {
        word: "stabilizer",
        usage: "stabilizer(GOAL)",
        summary: "The same as stabiliser(GOAL).",
        example: "stabilizer(oll);",
        action: Action::Function(Function::Stabiliser),
    },
    Command {
        word: "distances",
        usage: "distances A, B, ...",
        summary: "How many states lie at each distance, and the moves to a farthest one.\n\
                  It also takes `to GOAL`, with or without `in`, and `qtm`.\n\
                  `max N` stops at that distance, which suits a group too large to count whole.",
        example: "distances R2, U2; distances to cross;",
        action: Action::Search(
            SearchForm { subject: Subject::Generators, clauses: &[&TO, &IGNORING, &IN, &MAX, &HTM, &QTM] },
            on_any_puzzle!(distances),
        ),
    },
    Command {
        word: "symmetry",
        usage: "symmetry A",
        summary: "How many of the cube's 48 rotations and reflections keep A, and whether one\n\
                  turns it into its inverse.",
        example: "symmetry R2 L2 U2 D2 F2 B2;",
        action: Action::Operator(symmetry),
    },
];

fn group<P: Permutation>(context: &mut Context, generators: Option<Generators>) -> Reply {
    Ok(Answer::Group(quotient_of::<P>(context, generators.as_ref())?.summary().into()))
}

fn distances<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    let (puzzle, mut goal) = (context.puzzle(), Goal::<P>::identity(context.puzzle()));
    if let (Some(Target::Ignoring(list)), Some(generators)) = (&search.target, &search.generators) {
        // The counts are those of the group that is left, so there must be one.
        let ignored = read_ignored(puzzle, context.tree.text, list.clone())?;
        same_group_without(context, &ignored, group_of::<P>(context, generators)?, list)?;
        goal = Goal::Within(Pattern::painted_on(puzzle, |spot| ignored.seen(spot)), None);
    }
    let request = Request::without_subject(context, &search, |_| goal)?;
    request.prepare(context)?;
    let failure = |error: SearchError| {
        let hint = format!("{} sets how much memory it may take", context.job.host.budget_name);
        let needs_memory = matches!(error, SearchError::TooManyStates { .. } | SearchError::TooFar { .. });
        Error::new(error.kind(), request.span.clone(), error).with_any_hint(needs_memory.then_some(hint))
    };
    let counted = match search.count(&MAX) {
        Some(farthest) => census_within(&request.problem.rules, farthest, &context.state.tables, context.job),
        None => census(&request.problem.rules, &context.state.tables, context.job).map(|whole| (whole, true)),
    };
    let (Census { counts, farthest }, is_whole) = counted.map_err(failure)?;
    let farthest = request.write(&farthest, context.symbols()).map_err(failure)?;
    context.state.scope.last = Some((&farthest).into());
    Ok(Answer::Distances(Distances::new(counts, farthest, is_whole)))
}

fn symmetry(context: &mut Context, subject: Expression) -> Reply {
    let operator = context.operator(subject)?;
    let keeping: Vec<Symmetry> = Symmetry::taking(operator, operator).collect();
    let reflections = keeping.iter().filter(|symmetry| symmetry.reflects()).count();
    Ok(Answer::Symmetry(SymmetryCounts {
        symmetries: keeping.len(),
        rotations: keeping.len() - reflections,
        reflections,
        inverts: Symmetry::taking(operator, operator.inverse()).next().is_some(),
        is_its_own_inverse: operator == operator.inverse(),
    }))
}
