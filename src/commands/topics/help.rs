//! `help`, and leaving.

use super::TOPICS;
use crate::commands::{Action, Answer, Command, Context, Reply, Report};
use crate::error::{Error, ErrorKind, Span};
use crate::syntax::is_moves;
use crate::text::{closest, snippet};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "help",
        usage: "help [WORD]",
        summary: "The overview, or one word with an example.",
        example: "help solve;",
        action: Action::Word(help),
    },
    Command {
        word: "quit",
        usage: "quit",
        summary: "Leaves.",
        example: "quit;",
        action: Action::Bare(|_| Ok(Answer::Quit)),
    },
    Command {
        word: "exit",
        usage: "exit",
        summary: "Leaves, as quit does.",
        example: "exit;",
        action: Action::Bare(|_| Ok(Answer::Quit)),
    },
];

fn help(context: &mut Context, word: Option<Span>) -> Reply {
    let text = word.map_or_else(|| Ok(overview()), |span| page(context.text(&span), span))?;
    Ok(Report::new("help", text.trim_end()).field("text", text).into())
}

fn page(word: &str, span: Span) -> Result<String, Error> {
    if word == "notation" || is_moves(word) {
        return Ok(NOTATION.to_owned());
    }
    if let Some(Command { usage, summary, example, .. }) = super::find(word) {
        return Ok(format!("{usage}\n\n{summary}\n\nExample:\n  {example}\n"));
    }
    let near = closest(word, super::words().chain(["notation"]));
    Err(Error::new(span, format!("there is no help for `{}`", snippet(word)))
        .of_kind(ErrorKind::UnknownName)
        .with_hint(
            near.map_or("`help;` lists the commands".into(), |near| format!("did you mean `{near}`?")),
        ))
}

fn overview() -> String {
    let line = |(title, commands): &(&str, &[Command])| {
        let usages: Vec<&str> = commands.iter().map(|command| command.usage).collect();
        format!("  {title:<11}{}\n", usages.join("   "))
    };
    format!(
        "Type moves to see their cycles and their order. `;` ends a statement.

  R U R' U'        the left one first; ' inverts, and a number repeats
  [R, U]  [F: R]   a commutator and a conjugate
  (uf ur ub)       a cycle of pieces
  sexy = [R, U]    defines a name
  sexy6 == R4      compares

{}
`help solve;` explains one word, with an example. `help notation;` lists moves.
",
        TOPICS.iter().map(line).collect::<String>()
    )
}

const NOTATION: &str = "\
U D L R F B        clockwise quarter turns of a face
Rw or r            two layers
M E S              slices, following L, D and F
x y z              the whole cube, following R, U and F
A'  Ai  A^-1       the inverse
A3  A^3  A*3       A three times
[A, B]             A B A' B'
[A: B]             A B A'
A: [B, C]          [A: [B, C]]
[A/B]              A B A2 B' A
(uf ur ub) (urf)+  a cycle of pieces; a clockwise twist
/* */  //  #       comments

Example:
  moves R: [U, M2] (r u')2;
";
