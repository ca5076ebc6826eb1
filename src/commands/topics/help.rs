//! `help`, and leaving.

use super::TOPICS;
use super::solving::OPTIONS;
use crate::commands::{Action, Answer, Command, Context, Reply, Report, STAGES};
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
    if word == "notation" || is_moves(word) && word != "f2l" {
        return Ok(NOTATION.to_owned());
    }
    if word == "goals" || STAGES.iter().any(|stage| stage.word == word) {
        return Ok(goals());
    }
    if let Some(Command { usage, summary, example, .. }) = super::find(word) {
        return Ok(format!("{usage}\n\n{summary}\n\nExample:\n  {example}\n"));
    }
    let near = closest(word, super::words().chain(["notation", "goals"]));
    Err(Error::new(span, format!("there is no help for `{}`", snippet(word)))
        .of_kind(ErrorKind::UnknownName)
        .with_hint(
            near.map_or("`help;` lists the commands".into(), |near| format!("did you mean `{near}`?")),
        ))
}

fn goals() -> String {
    let stages: String =
        STAGES.iter().map(|stage| format!("  {:<17}{}\n", stage.word, stage.summary)).collect();
    let options: String =
        OPTIONS[1..].iter().map(|option| format!("  {:<17}{}\n", option.usage, option.summary)).collect();
    format!(
        "A goal, after `to`, is a group such as <R, U>, or conditions that all hold:

  uf, drf, ...     that piece is home and not twisted
{stages}
The options of `shortest`, in any order:

  in A, B, ...     The steps are the powers of these, and not the face turns.
{options}
Example:
  shortest (R U F)7 to cross, fr, drf top 3;
"
    )
}

fn overview() -> String {
    let line = |(title, commands): &(&str, &[Command])| {
        let mut lines = vec![format!("  {title:<11}{}", commands[0].usage)];
        for Command { usage, .. } in &commands[1..] {
            let start = lines.pop_if(|line| line.len() + usage.len() < 77).unwrap_or(" ".repeat(10));
            lines.push(format!("{start}   {usage}"));
        }
        lines.join("\n") + "\n"
    };
    format!(
        "Type moves to see their cycles and their order. `;` ends a statement.

  R U R' U'        the left one first; ' inverts, and a number repeats
  [R, U]  [F: R]   a commutator and a conjugate
  (uf ur ub)       a cycle of pieces
  sexy = [R, U]    defines a name
  sexy6 == R4      compares

{}
`help solve;` explains one word. Try also `help notation;` and `help goals;`.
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
