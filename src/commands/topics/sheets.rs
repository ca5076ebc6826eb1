//! Whole sheets of algorithms: going over their names, and printing them.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use super::sets::case_goal;
use crate::answer::{Answer, NamedResult};
use crate::cases::AnyCaseGoal;
use crate::catalogue::CaseCard;
use crate::commands::cells::read_cell;
use crate::commands::context::{Action, Command, Context, Reply, on_any_puzzle};
use crate::commands::name_goals::any_goal_of_name;
use crate::commands::searching::options::TO;
use crate::commands::statement::parse_from;
use crate::error::{Error, Span};
use crate::host::Job;
use crate::puzzle::{AnyOperator, Either, Permutation};
use crate::sheets::Reader;
use crate::sheets::export::{self, Cards};
use crate::symbols::Symbol;
use crate::syntax::{SearchArguments, SearchForm, Selection, Subject};
use crate::watch::{Halt, Progress, Watcher};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "each",
        usage: "each STATEMENT",
        summary: "The statement once for every name, in the order of `list`, with `it` for the\n\
                  name and {} for it in a file's name. `each my_*: STATEMENT` takes a selection.",
        example: r#"load "pll.sym"; each identify it; each diagram it, "{}.svg";"#,
        action: Action::Statement(each),
    },
    Command {
        word: "it",
        usage: "it",
        summary: "Within `each`, the name whose turn it is.",
        example: "a = R U; each it';",
        action: Action::Name,
    },
    Command {
        word: "export",
        usage: r#"export "FILE""#,
        summary: "Writes every name with its moves, counts and case: FILE.html is a page to print,\n\
                  and FILE.csv a table. An earlier one with other values is kept as FILE.bak.\n\
                  export \"FILE\", SELECTION writes only those names. With `to GOAL` at the end,\n\
                  the cases are those of that goal, and otherwise of each name's own.",
        example: r#"load "oll.sym"; export "oll.html";"#,
        action: Action::Question(
            SearchForm { subject: Subject::Output, clauses: &[&TO] },
            on_any_puzzle!(export),
        ),
    },
];

fn each(context: &mut Context, (selection, statement): (Option<Selection>, Span)) -> Reply {
    if context.state.scope.it.is_some() {
        return Err(Error::syntax(statement, "`each` cannot stand within `each`"));
    }
    // A fault of syntax is the statement's, and not each name's, so it is looked for once with a stand-in.
    let stand_in = Symbol::without_moves("it".into(), AnyOperator::identity(context.puzzle()));
    context.state.scope.it = Some(Arc::new(stand_in));
    let checked = parse_from(statement.start, context.tree.text, context.language, &context.state.scope);
    context.state.scope.it = None;
    checked?;

    let mut results = Vec::new();
    let symbols = context.selected_operators(selection.as_ref())?;
    for symbol in &symbols {
        let watcher =
            OneBar { watcher: context.job.watcher, done: results.len() as f64 / symbols.len() as f64 };
        results.push(run_for(symbol.clone(), statement.start, context, &watcher));
        if context.job.check() == Err(Halt::Interrupted) {
            break;
        }
        context.job.report(Progress::NextName);
    }
    Ok(Answer::Each { results })
}

/// Reports the share of the names that are done, in place of the progress for each.
struct OneBar<'a> {
    watcher: &'a dyn Watcher,
    done: f64,
}

impl Watcher for OneBar<'_> {
    fn check(&self) -> Result<(), Halt> {
        self.watcher.check()
    }

    fn report(&self, progress: Progress) {
        self.watcher.report(match progress {
            Progress::Note(_) => progress,
            _ => Progress::Working { what: "going through the names", done: self.done },
        });
    }
}

/// Runs the statement that starts at `offset` for one name, and hands its result over early.
fn run_for(symbol: Arc<Symbol>, offset: usize, context: &mut Context, watcher: &dyn Watcher) -> NamedResult {
    let name = symbol.name.clone();
    let mut hand_over = |result: Reply| {
        (context.early)(Answer::Each {
            results: vec![NamedResult { symbol: symbol.clone(), result, notes: Vec::new() }],
        });
    };
    let mut notes = Vec::new();
    context.state.scope.it = Some(symbol.clone());
    let result = parse_from(offset, context.tree.text, context.language, &context.state.scope)
        .and_then(|parsed| {
            parsed.run_within_a_step(
                context.state,
                Job { watcher, ..context.job },
                &mut |part| hand_over(Ok(part)),
                &mut notes,
            )
        })
        .map_err(|error| error.about(&name));
    context.state.scope.it = None;
    // A list has been handed over already, part by part.
    if !matches!(result, Ok(Answer::Answers { .. })) {
        hand_over(result.clone());
    }
    context.notes.extend(notes.iter().map(|note| note.about(&name)));
    NamedResult { symbol, result, notes }
}

fn export<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    let (goal, file) =
        (case_goal::<P>(context, &search)?.map(Either::new), search.output.expect("the form has a file"));
    let (name, symbols) = (context.file_name(&file), context.selected_operators(search.selection.as_ref())?);
    let with_groups = match &search.selection {
        Some(selection) => context.selected(selection)?.len(),
        None => context.symbols().from("").count(),
    };
    if symbols.len() < with_groups {
        context.note(&file, "the names of groups are left out; `save` keeps those too");
    }
    let puzzle = context.state.scope.puzzle();
    let evaluate = |cell: &str| read_cell(cell, puzzle, context.language);
    let reader = Reader::new(puzzle, &evaluate, context.job.watcher);
    let written = cards(context, symbols, goal)
        .and_then(|cards| export::write(&name, cards, &reader, &mut context.state.ledger, context.job));
    context.wrote("export", &file, written)?;
    Ok(Answer::Ok)
}

/// Each card is for `given` if there is such a goal, and otherwise for the one that its name remembers.
fn cards(context: &Context, symbols: Vec<Arc<Symbol>>, given: Option<AnyCaseGoal>) -> io::Result<Cards> {
    let (lettering, mut remembered) = (context.state.scope.workspace().lettering(), HashMap::new());
    let mut cards = Vec::new();
    for symbol in symbols {
        context.job.go_on()?;
        let own = remembered
            .entry(symbol.goal.clone())
            .or_insert_with(|| any_goal_of_name(&symbol, context.language));
        cards.push(CaseCard::new(symbol, given.as_ref().or(own.as_ref()), &lettering));
    }
    let are_one_set = given.is_some() || remembered.len() == 1;
    Ok(Cards {
        cards,
        goals: given.into_iter().chain(remembered.into_values().flatten()).collect(),
        are_one_set,
    })
}
