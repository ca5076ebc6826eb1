//! Choosing the puzzle.

use crate::answer::Answer;
use crate::commands::context::{Action, Command, Context, Reply};
use crate::error::{Error, ErrorKind, FileError, Span};
use crate::puzzle::Puzzle;
use crate::shelf;
use crate::syntax::{PuzzleChoice, items};

pub const COMMANDS: &[Command] = &[Command {
    word: "puzzle",
    usage: "puzzle NAME",
    summary: "Chooses the puzzle for the statements after it. Alone, it says which that is.\n\
              Built in are 2x2x2 to 7x7x7, supercube, pyraminx, skewb, megaminx and fto.\n\
              `puzzle points N` has the permutations of 1 to N, and `puzzle \"FILE\"` reads a\n\
              definition of twsearch, ksolve or cubing.js. Each puzzle has its own names.",
    example: "puzzle 2x2x2; R U; puzzle points 4; (1,2) (2,3); puzzle 3x3x3;",
    action: Action::Puzzle(choose),
}];

fn choose(context: &mut Context, choice: PuzzleChoice) -> Reply {
    let puzzle = match choice {
        PuzzleChoice::Present => return Ok(Answer::Puzzle(context.puzzle().into())),
        PuzzleChoice::Name(name) => named(context, name)?,
        PuzzleChoice::File(file) => defined_in(context, &file)?,
    };
    if context.state.scope.it.is_some() {
        return Err(Error::syntax(0..context.tree.text.len(), "the puzzle cannot change within `each`"));
    }
    context.state.scope.choose(puzzle);
    Ok(Answer::Puzzle(puzzle.into()))
}

/// The built-in puzzle whose name is written at `span`.
pub fn built_in(name: &str, span: Span) -> Result<&'static Puzzle, Error> {
    shelf::named(name).map_err(|cause| {
        let kind = if cause.is_past_a_limit() { ErrorKind::Limit } else { ErrorKind::UnknownName };
        Error::new(kind, span, &cause).with_any_hint(cause.hint())
    })
}

/// A built-in puzzle, or else a definition that came with some of the user's names.
fn named(context: &Context, span: Span) -> Result<&'static Puzzle, Error> {
    let name =
        Vec::from_iter(items(context.tree.text, span.clone()).map(|word| context.text(&word))).join(" ");
    let known = || context.symbols().puzzles().map(|own| (context.symbols().name_of(own), own));
    built_in(&name, span.clone()).or_else(|unknown| {
        let namesakes = known().filter(|(_, own)| own.name.eq_ignore_ascii_case(&name));
        let statements = Vec::from_iter(namesakes.map(|(name, _)| format!("`puzzle {name}`")));
        match known().find(|(own, _)| own.eq_ignore_ascii_case(&name)) {
            Some((_, puzzle)) => Ok(puzzle),
            None if statements.is_empty() => Err(unknown),
            None => Err(Error::impossible(span, format!("several definitions have the name `{name}`"))
                .with_hint(format!("choose one by {}", statements.join(" or ")))),
        }
    })
}

fn defined_in(context: &Context, file: &Span) -> Result<&'static Puzzle, Error> {
    let name = context.file_name(file);
    let bytes = context.job.host.files.read(&name, shelf::definition::MOST_BYTES + 1, context.job.watcher);
    let puzzle = shelf::defined_by(&name, &bytes.map_err(|cause| context.cannot("read", file, cause))?);
    let puzzle = puzzle.map_err(|fault| {
        let kind = if fault.is_limit() { ErrorKind::Limit } else { ErrorKind::File };
        context.cannot("read", file, FileError { kind, message: fault.to_string() })
    })?;
    // In `shortest A all`, nothing could tell a move `all` from the option.
    let names_a_kind = |word: &str| puzzle.layout.words().iter().any(|own| own.eq_ignore_ascii_case(word));
    let ends_a_goal = |word: &str| {
        context.language.find(word).is_none_or(|entry| matches!(entry.action, Action::Option(_)))
    };
    let is_taken =
        |word: &&&str| puzzle.moves.named(word).is_some() || ends_a_goal(word) && names_a_kind(word);
    match context.language.words.iter().chain(&["solved"]).find(is_taken) {
        Some(word) => {
            let message = format!("its name `{word}` is a word of the language, so that needs another name");
            Err(context.cannot("read", file, FileError { kind: ErrorKind::File, message }))
        }
        None => Ok(puzzle),
    }
}
