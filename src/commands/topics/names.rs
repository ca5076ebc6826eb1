//! Defining, forgetting, loading and saving names.

use std::collections::HashSet;
use std::sync::Arc;

use crate::commands::{Action, Answer, Command, Context, Reply, STAGES, suggest};
use crate::error::Span;
use crate::symbols::{self, Loaded, Symbol, library};
use crate::syntax::{Expression, items, split_power};
use crate::text::{snippet, some_of};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "list",
        usage: "list",
        summary: "Every name, newest first.",
        example: "sexy = R U R' U'; list;",
        action: Action::Bare(|context| Ok(Answer::Symbols(context.state.symbols.newest_first()))),
    },
    Command {
        word: "forget",
        usage: "forget NAME...",
        summary: "Removes names.",
        example: "sexy = R U R' U'; forget sexy;",
        action: Action::Names(forget),
    },
    Command {
        word: "load",
        usage: r#"load "FILE""#,
        summary: "Defines the names in a symbol file, or the algorithms in a sheet: CSV, .xlsx,\n\
                  .ods, Markdown or a list.\n\
                  Built in are f2l.sym, oll.sym, pll.sym, patterns.sym and test.sym.",
        example: r#"load "patterns.sym"; show superflip;"#,
        action: Action::File(load),
    },
    Command {
        word: "save",
        usage: r#"save "FILE""#,
        summary: "Writes every name to a symbol file.\n\
                  Where that would lose a name or a value, the old file is kept as FILE.bak.",
        example: r#"sexy = R U R' U'; save "mine.sym";"#,
        action: Action::Output(save),
    },
];

/// `NAME = A`
pub fn define(context: &mut Context, (target, subject): (Span, Expression)) -> Reply {
    let (name, value) = (&context.name(&target), context.value(subject)?);
    let (stem, power) = split_power(name);
    if !power.is_empty() && (context.state.symbols.get(stem).is_some() || stem == "last") {
        let (whole, power, stem) = (snippet(name), snippet(power), snippet(stem));
        let note =
            format!("`{whole}` is now a name of its own; write `{stem}^{power}` for the power of `{stem}`");
        context.note_of_kind("power", &target, note);
    }
    note_hidden_word(context, name, &target);
    let symbol =
        Arc::new(Symbol { name: name.to_owned(), operator: value.operator, moves: value.moves.clone().ok() });
    context.state.symbols.define(symbol.clone());
    context.state.last = Some(value.into());
    Ok(Answer::Symbol(symbol))
}

fn note_hidden_word(context: &mut Context, name: &str, span: &Span) {
    if let Some(command) = super::find(name).filter(|_| context.state.symbols.get(name).is_none()) {
        let usage = command.usage;
        context.note(span, format!("the name `{name}` hides `{usage}`, until you `forget {name}`"));
    } else if STAGES.iter().any(|stage| stage.word == name) && context.state.symbols.get(name).is_none() {
        context.note(span, format!("`{name}` is also a goal, and after `to` it still means that"));
    }
}

fn forget(context: &mut Context, list: Span) -> Reply {
    let own_name = |context: &Context, span: &Span| {
        let (symbols, word) = (&context.state.symbols, context.name(span));
        symbols
            .get(&word)
            .or_else(|| symbols.composed_otherwise(&word))
            .map(|symbol| symbol.name.clone())
            .ok_or_else(|| suggest::unknown_name(symbols, context.tree.text, span))
    };
    let names: HashSet<String> =
        items(context.tree.text, list).map(|span| own_name(context, &span)).collect::<Result<_, _>>()?;
    names.iter().for_each(|name| context.state.symbols.forget(name));
    Ok(Answer::Done)
}

fn load(context: &mut Context, file: Span) -> Reply {
    let name = context.file_name(&file);
    let loaded = match symbols::load(context.files(), &name) {
        Ok(Loaded::Symbols(symbols)) => symbols,
        Ok(Loaded::Other(bytes)) => super::sheets::load(context, &bytes, &file)
            .map_err(|cause| context.cannot("load", &file, cause))?,
        Err(cause) => {
            return Err(context.cannot("load", &file, cause).with_any_hint(with_ending(context, &name)));
        }
    };
    let loaded: Vec<_> = loaded.into_iter().map(Arc::new).collect();
    loaded.iter().for_each(|symbol| note_hidden_word(context, &symbol.name, &file));
    let replaced = context.state.symbols.adopt(&loaded);
    if !replaced.is_empty() {
        context.note(&file, format!("this replaces the unsaved value of {}", some_of(&replaced)));
    }
    Ok(Answer::Symbols(loaded))
}

fn save(context: &mut Context, file: Span) -> Reply {
    let saved = symbols::save(context.files(), &context.file_name(&file), &context.state.symbols);
    context.wrote("save", &file, saved).inspect(|_| context.state.symbols.mark_saved())
}

/// The file that `name` would be with `.sym` after it, if there is one.
fn with_ending(context: &Context, name: &str) -> Option<String> {
    let exists = |name: &str| context.files().path(name).is_ok_and(|path| path.exists());
    let (typed, lower) =
        (format!("{name}.sym"), name.to_lowercase().trim_end_matches(".sym").to_owned() + ".sym");
    let meant = if exists(&typed) { typed } else { library::file(&lower).and(Some(lower))? };
    (!exists(name)).then(|| format!("did you mean `load \"{meant}\"`?"))
}
