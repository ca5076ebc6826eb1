//! Choosing the puzzle.

use crate::answer::Answer;
use crate::commands::context::{Action, Command, Context, Reply};
use crate::error::{Error, ErrorKind, FileError, Span};
use crate::puzzle::{Origin, Puzzle};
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
    let is_it =
        |own: &&Puzzle| matches!(own.origin, Origin::Definition(_)) && own.name.eq_ignore_ascii_case(&name);
    match (built_in(&name, span.clone()), &Vec::from_iter(context.symbols().puzzles().filter(is_it))[..]) {
        (Ok(puzzle), _) | (_, &[puzzle]) => Ok(puzzle),
        (Err(error), []) => Err(error),
        _ => Err(Error::impossible(span, format!("several definitions have the name `{name}`"))
            .with_hint("`puzzle \"FILE\"` chooses one of them, with its names")),
    }
}

fn defined_in(context: &Context, file: &Span) -> Result<&'static Puzzle, Error> {
    let name = context.file_name(file);
    let bytes = context.job.host.files.read(&name, shelf::definition::MOST_BYTES + 1, context.job.watcher);
    shelf::defined_by(&name, &bytes.map_err(|cause| context.cannot("read", file, cause))?).map_err(|fault| {
        let kind = if fault.is_limit() { ErrorKind::Limit } else { ErrorKind::File };
        context.cannot("read", file, FileError { kind, message: fault.to_string() })
    })
}
