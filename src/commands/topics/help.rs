//! `help`, and leaving.

use super::options;
use crate::advice::Advice;
use crate::answer::Answer;
use crate::commands::context::{Action, Command, Context, Language, Reply};
use crate::commands::goals::GOAL_WORDS;
use crate::error::{Error, Span};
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
        summary: "Ends a script, or leaves the terminal's prompt.",
        example: "quit;",
        action: Action::Bare(|_| Ok(Answer::Quit)),
    },
    Command {
        word: "exit",
        usage: "exit",
        summary: "Does what quit does.",
        example: "exit;",
        action: Action::Bare(|_| Ok(Answer::Quit)),
    },
];

fn help(context: &mut Context, word: Option<Span>) -> Reply {
    let advice = &context.job.host.advice;
    let text = match word {
        Some(span) => {
            page(context.language, context.text(&span), span)?.replace("{stopping}", advice.stopping)
        }
        None => overview(context.language, advice),
    };
    Ok(Answer::Help { text })
}

fn page(language: &Language, word: &str, span: Span) -> Result<String, Error> {
    if word == "notation" || is_moves(word) && word != "f2l" {
        return Ok(NOTATION.to_owned());
    }
    if word == "groups" {
        return Ok(groups(language));
    }
    let entry = |Command { usage, summary, example, .. }: &&Command| {
        format!("{usage}\n\n{summary}\n\nExample:\n  {example}\n")
    };
    let mut pages: Vec<String> = language.meanings(word).iter().map(entry).collect();
    pages.extend((word == "goals" || GOAL_WORDS.iter().any(|stage| stage.word == word)).then(goals));
    if !pages.is_empty() {
        return Ok(pages.join("\n"));
    }
    let near = closest(word, language.words.iter().copied().chain(["notation", "goals", "groups"]));
    Err(Error::unknown_name(span, format!("there is no help for `{}`", snippet(word))).with_hint(
        near.map_or("`help;` lists the commands".into(), |near| format!("did you mean `{near}`?")),
    ))
}

fn groups(language: &Language) -> String {
    let commands = language
        .topics
        .iter()
        .filter(|(title, _)| title.ends_with("roups"))
        .flat_map(|(_, commands)| *commands);
    let usages: Vec<&str> =
        commands.map(|command| command.usage).chain(["gap G", r#"draw G, "FILE.svg""#]).collect();
    let line = |usages: &[&str]| {
        usages.iter().map(|usage| format!("  {usage:<23}")).collect::<String>().trim_end().to_owned() + "\n"
    };
    format!(
        "A group stands wherever generators do. It is written in one of these ways:
  <R, U>             all that these generate
  G & H              the intersection
  G ignoring PLACES  what G does to the other pieces
  H                  a name, after H = <R, U>
G == H compares two groups, and H in G asks whether one lies in the other.

`help index;` explains one of these words:
{}
Example:
  pocket = <R, U, F> ignoring edges; structure pocket;
",
        usages.chunks(3).map(line).collect::<String>()
    )
}

fn goals() -> String {
    let stages: String =
        GOAL_WORDS.iter().map(|stage| format!("  {:<17}{}\n", stage.word, stage.summary)).collect();
    let options: String = options::COMMANDS[1..]
        .iter()
        .map(|option| format!("  {:<17}{}\n", option.usage, option.summary))
        .collect();
    format!(
        "A goal follows `to`. It is a group such as <R, U>, or a list of conditions
that must all hold. These are the conditions:

  uf, drf, ...     that piece is solved: it is home, and not flipped or twisted
{stages}
These options may follow `shortest`, in any order:

  in A, B, ...     Use these moves or operators in place of the six faces.
{options}
Example:
  shortest (R U F)7 to cross, fr, drf top 3;
"
    )
}

fn overview(language: &Language, advice: &Advice) -> String {
    let is_offered = |command: &&Command| advice.can_leave || !matches!(command.word, "quit" | "exit");
    let line = |(title, commands): &(&str, &[Command])| {
        let mut lines = vec![format!("  {title:<11}{}", commands[0].word)];
        for Command { word, .. } in commands[1..].iter().filter(is_offered) {
            let start = lines.pop_if(|line| line.len() + word.len() < 78).unwrap_or(" ".repeat(11));
            lines.push(format!("{start}  {word}"));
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
`help solve;` explains one word. Try also `help notation;`, `help goals;` and
`help groups;`.
",
        language.topics.iter().map(line).collect::<String>()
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
F R ^(U B)         F R on the scramble, and U B on its inverse
(uf ur ub) (urf)+  a cycle of pieces; a clockwise twist
/* */  //  #       comments

Example:
  moves R: [U, M2] (r u')2;
";
