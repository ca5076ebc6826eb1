//! Listing, forgetting, loading and saving names, and undoing changes to them.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::sets::case_goal;
use super::sheet_loading::load_sheet;
use crate::answer::Answer;
use crate::commands::cells::check_written_forms;
use crate::commands::context::{Action, Command, Context, Reply, on_any_puzzle};
use crate::commands::forms::note_hidden_word;
use crate::commands::name_goals::goal_text;
use crate::commands::searching::options::{AS, TO};
use crate::error::{Error, Span};
use crate::puzzle::{Permutation, Puzzle};
use crate::sheets::{Headings, SheetError};
use crate::symbols::{self, Contents, Loaded, StoreError, Symbol, library};
use crate::syntax::{InputFile, SearchArguments, SearchForm, Selection, Subject};
use crate::text::counted;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "list",
        usage: "list [SELECTION]",
        summary: "Every name, newest first, or those of a selection. That is names with commas\n\
                  between, where ZBLL_T_* stands for all that start so.",
        example: "sexy = R U R' U'; list;",
        action: Action::AnySelection(list),
    },
    Command {
        word: "forget",
        usage: "forget SELECTION",
        summary: "Removes names, which may have commas or spaces between them. my_* is all that\n\
                  start so.",
        example: "sexy = R U R' U'; forget sexy;",
        action: Action::Selection(forget),
    },
    Command {
        word: "undo",
        usage: "undo",
        summary: "Puts the names and the lettering back as they were before the latest statement\n\
                  that changed them. It can be repeated 100 times.",
        example: "sexy = R U R' U'; sexy = F; undo; moves sexy;",
        action: Action::Bare(undo),
    },
    Command {
        word: "load",
        usage: r#"load "FILE""#,
        summary: "Defines the names in a symbol file, or the algorithms in a sheet: CSV, .xlsx,\n\
                  .ods, Markdown, JSON, YAML, a timer's export or a list.\n\
                  load \"FILE\", \"LABELS\", \"ALGORITHMS\" names the two columns by their headings.\n\
                  `as mine` puts mine_ before each name, and `to GOAL` gives them that goal.\n\
                  Built in are f2l.sym, oll.sym, pll.sym, coll.sym, cmll.sym, zbll.sym,\n\
                  patterns.sym and test.sym.",
        example: r#"load "patterns.sym"; show superflip;"#,
        action: Action::Question(
            SearchForm { subject: Subject::Input, clauses: &[&AS, &TO] },
            on_any_puzzle!(load),
        ),
    },
    Command {
        word: "save",
        usage: r#"save "FILE""#,
        summary: "Writes every name, and the lettering, to a symbol file.\n\
                  save \"FILE\", SELECTION writes only those names.\n\
                  Where that would lose a name or a value, the old file is kept as FILE.bak.",
        example: r#"sexy = R U R' U'; save "mine.sym";"#,
        action: Action::Question(SearchForm { subject: Subject::Output, clauses: &[] }, save),
    },
];

fn list(context: &mut Context, selection: Option<Selection>) -> Reply {
    let operators = match selection {
        Some(selection) => context.selected(&selection)?,
        None => context.symbols().newest_first(),
    };
    Ok(Answer::Names { operators })
}

fn forget(context: &mut Context, selection: Selection) -> Reply {
    for symbol in context.selected(&selection)? {
        context.state.scope.workspace_mut().forget(&symbol.name);
    }
    Ok(Answer::Ok)
}

fn undo(context: &mut Context) -> Reply {
    let span = 0..context.tree.text.len();
    if context.state.scope.it.is_some() {
        return Err(Error::syntax(span, "`undo` cannot stand within `each`"));
    }
    let undone = context.state.scope.workspace_mut().undo();
    let (undone, taken_away) = undone.ok_or_else(|| Error::impossible(span, "there is nothing to undo"))?;
    // A load that is taken back must not let a later save replace the file's values in silence.
    context.state.ledger.strike(&taken_away.parts());
    Ok(Answer::Undo(undone))
}

/// What a symbol file or a sheet holds. `goal` is the one that its names are about to get.
fn contents_of(context: &mut Context, input: InputFile, goal: Option<&str>) -> Result<Contents, Error> {
    let InputFile { name: file, headings } = input;
    let headings = headings.map(|[labels, algorithms]| Headings {
        labels: context.text(&labels),
        algorithms: context.text(&algorithms),
    });
    let name = context.file_name(&file);
    match symbols::load(&name, context.job) {
        Ok(Loaded::Symbols(_)) if headings.is_some() => {
            Err(context.cannot("load", &file, io::Error::other("a symbol file has no columns to name")))
        }
        Ok(Loaded::Symbols(mut contents)) => {
            check_written_forms(&mut contents, context.language)
                .map_err(|fault| context.cannot("load", &file, StoreError::from(fault)))?;
            Ok(contents)
        }
        Ok(Loaded::Other(bytes)) => {
            let symbols = load_sheet(context, &bytes, headings, goal, &file)?;
            Ok(Contents { symbols: symbols.into_iter().map(Into::into).collect(), lettering: None })
        }
        Err(cause) => Err(context.cannot("load", &file, cause).with_any_hint(with_ending(context, &name))),
    }
}

fn load<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    case_goal::<P>(context, &search)?;
    let goal = search.target.as_ref().map(|target| goal_text::<P>(context, target)).transpose()?;
    let input = search.input.expect("the form has a file");
    let (file, mut replaced_goals) = (input.name.clone(), Vec::new());
    let mut loaded = contents_of(context, input, goal.as_deref())?;
    for symbol in loaded.symbols.iter_mut().map(Arc::make_mut) {
        if search.prefix.is_some() {
            symbol.name = context.prefixed_on(symbol.puzzle(), search.prefix.as_ref(), &symbol.name)?;
        }
        if goal.is_some() && symbol.puzzle() == context.puzzle() && !symbol.is_group() {
            replaced_goals.extend(symbol.goal.is_some().then(|| symbol.as_part()));
            symbol.goal.clone_from(&goal);
        }
    }
    let (in_sight, elsewhere): (Vec<_>, Vec<_>) =
        loaded.symbols.iter().cloned().partition(|symbol| symbol.puzzle() == context.puzzle());
    for symbol in &in_sight {
        note_hidden_word(context, &symbol.name, &file);
    }
    if loaded.lettering.as_ref().is_some_and(|own| *own != context.state.scope.workspace().lettering()) {
        context.note(&file, "this file sets the lettering, which `letters` shows; `undo` takes that back");
    }
    let adopted = context.state.scope.workspace_mut().adopt(&loaded);
    adopted.map_err(|cause| context.cannot("load", &file, SheetError::from(cause)))?;
    context.state.ledger.enter(&loaded.parts());
    context.state.ledger.enter(&replaced_goals);
    note_names_out_of_sight(context, &elsewhere, &file);
    Ok(Answer::Names { operators: in_sight })
}

fn note_names_out_of_sight(context: &mut Context, symbols: &[Arc<Symbol>], file: &Span) {
    let mut counts = BTreeMap::<&'static Puzzle, usize>::new();
    for symbol in symbols {
        *counts.entry(symbol.puzzle()).or_default() += 1;
    }
    for (puzzle, count) in counts {
        let (name, names) = (context.symbols().name_of(puzzle), counted(count, "name"));
        context.note(
            file,
            format!("this gives {names} to another puzzle; `puzzle {name}` brings that into sight"),
        );
    }
}

fn save(context: &mut Context, search: SearchArguments) -> Reply {
    let file = search.output.expect("the form has a file");
    let (name, mut contents) = (context.file_name(&file), context.state.scope.workspace().contents_since(0));
    if let Some(selection) = &search.selection {
        contents.symbols = context.selected(selection)?;
    }
    let saved = symbols::save(&name, &contents, &mut context.state.ledger, context.job);
    context.wrote("save", &file, saved)?;
    context.state.scope.workspace_mut().mark_saved(&contents.symbols);
    Ok(Answer::Ok)
}

/// The hint for a file that is not there, if there is one whose name is the same with `.sym` after it.
fn with_ending(context: &Context, name: &str) -> Option<String> {
    let files = &context.job.host.files;
    let on_disk = format!("{name}.sym");
    let built_in = name.to_lowercase().trim_end_matches(".sym").to_owned() + ".sym";
    let meant = match (files.exists(name), files.exists(&on_disk)) {
        (false, true) => on_disk,
        (false, false) if library::file(&built_in).is_some() => built_in,
        _ => return None,
    };
    Some(format!("did you mean `load \"{meant}\"`?"))
}
