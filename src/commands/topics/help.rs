//! `help`, and leaving.

use super::options;
use crate::advice::Advice;
use crate::answer::{Answer, Mark, MarkedText};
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
    let (language, advice) = (context.language, &context.job.host.advice);
    let mut page = Page::default();
    match word {
        Some(span) => explain(&mut page, language, advice, context.text(&span), span)?,
        None => overview(&mut page, language, advice),
    }
    Ok(Answer::Help { text: MarkedText(page.0) })
}

/// Help is laid out for 80 columns. Its marks let a narrower screen lay it out again.
#[derive(Default)]
struct Page(Vec<(Mark, String)>);

impl Page {
    fn prose(&mut self, text: &str) {
        self.0.push((Mark::Prose, format!("{text}\n")));
    }

    /// Leaves an empty line, except at the top.
    fn gap(&mut self) {
        if !self.0.is_empty() {
            self.prose("");
        }
    }

    /// Each cell comes with the spaces that put it in its place.
    fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        let marks = std::iter::once(Mark::Term).chain(std::iter::repeat(Mark::Cell));
        self.0.extend(marks.zip(cells));
        if let Some((_, last)) = self.0.last_mut() {
            *last = format!("{}\n", last.trim_end());
        }
    }

    /// Terms and their meanings, in a first column of this `width` after a margin of `indent`.
    fn table<'a>(&mut self, indent: usize, width: usize, rows: impl IntoIterator<Item = (&'a str, &'a str)>) {
        for (term, meaning) in rows {
            self.row([format!("{:indent$}{term:width$}", ""), meaning.to_owned()]);
        }
    }

    fn example(&mut self, statements: &str) {
        self.gap();
        self.prose("Example:");
        self.prose(&format!("  {statements}"));
    }
}

fn explain(
    page: &mut Page,
    language: &Language,
    advice: &Advice,
    word: &str,
    span: Span,
) -> Result<(), Error> {
    if word == "notation" || is_moves(word) && word != "f2l" {
        notation(page);
    } else if word == "groups" {
        groups(page, language);
    } else {
        for Command { usage, summary, example, .. } in language.meanings(word) {
            page.gap();
            page.prose(usage);
            page.gap();
            page.prose(&summary.replace("{stopping}", advice.stopping));
            page.example(example);
        }
        if word == "goals" || GOAL_WORDS.iter().any(|stage| stage.word == word) {
            page.gap();
            goals(page);
        }
    }
    if !page.0.is_empty() {
        return Ok(());
    }
    let near = closest(word, language.words.iter().copied().chain(["notation", "goals", "groups"]));
    Err(Error::unknown_name(span, format!("there is no help for `{}`", snippet(word))).with_hint(
        near.map_or("`help;` lists the commands".into(), |near| format!("did you mean `{near}`?")),
    ))
}

fn groups(page: &mut Page, language: &Language) {
    let ways = [
        ("<R, U>", "all that these generate"),
        ("G & H", "the intersection"),
        ("G ignoring PLACES", "what G does to the other pieces; `twists` ignores those"),
        ("[S: G]", "the conjugate group"),
        ("G / N", "the quotient, to be described, listed or drawn"),
        ("H", "a name, after H = <R, U>"),
    ];
    let commands = language
        .topics
        .iter()
        .filter(|(title, _)| matches!(*title, "Groups" | "Subgroups" | "Members"))
        .flat_map(|(_, commands)| *commands);
    let usages: Vec<&str> =
        commands.map(|command| command.usage).chain(["gap G", r#"draw G, "FILE.svg""#]).collect();

    page.prose("A group stands wherever generators do. It is written in one of these ways:");
    page.table(2, 19, ways);
    page.prose("G == H compares two groups, and H in G asks whether one lies in the other.");
    page.gap();
    page.prose("`help index;` explains one of these words:");
    for three in usages.chunks(3) {
        page.row(three.iter().map(|usage| format!("  {usage:<23}")));
    }
    page.example("pocket = <R, U, F> ignoring edges; structure pocket;");
}

fn goals(page: &mut Page) {
    page.prose(
        "A goal follows `to`. It is a group such as <R, U>, or a list of conditions\n\
         that must all hold. These are the conditions:",
    );
    page.gap();
    let by_place = [
        ("uf, drf, ...", "that piece is solved: it is home, and not flipped or twisted"),
        ("U, D, M, ...", "that layer or slice is solved"),
        ("face(U)", "that face is one colour"),
        ("placed(PLACES)", "those pieces are home, however they are twisted"),
    ];
    page.table(2, 17, by_place);
    page.table(2, 17, GOAL_WORDS.iter().map(|stage| (stage.word, stage.summary)));
    page.gap();
    page.prose("These options may follow `shortest`, in any order:");
    page.gap();
    page.table(2, 17, [("in A, B, ...", "Use these moves or operators in place of the six faces.")]);
    page.table(2, 17, options::COMMANDS[1..].iter().map(|option| (option.usage, option.summary)));
    page.example("shortest (R U F)7 to cross, fr, drf top 3;");
}

fn overview(page: &mut Page, language: &Language, advice: &Advice) {
    let first_steps = [
        ("R U R' U'", "see what moves do: their cycles and their order"),
        ("show M2 E2 S2", "look at the cube after them"),
        ("sexy = [R, U]", "give them a name"),
        ("scramble", "get a random scramble"),
        ("solve R U F D L B", "solve the cube after a scramble"),
        ("shortest R U F D L to cross", "find the fewest moves to a goal"),
        ("identify R U R' U R U2 R'", "find out which case an algorithm solves"),
        ("load \"pll.sym\"", "load a set of algorithms, or your own sheet"),
        ("group R, U", "measure a group"),
        ("puzzle 2x2x2", "change to another puzzle"),
    ];
    page.prose("Try one of these. `;` ends a statement, and so does Enter at a prompt.");
    page.gap();
    page.table(2, 29, first_steps);
    page.gap();
    for (title, commands) in language.topics {
        let words = commands.iter().map(|command| command.word);
        page.row(topic(title, words.filter(|word| advice.can_leave || !matches!(*word, "quit" | "exit"))));
    }
    page.gap();
    page.prose(
        "`help solve;` explains one word. Try also `help notation;`, `help goals;` and\n`help groups;`.",
    );
}

/// The cells of a topic's row, whose words go on in another line where one is full.
fn topic<'a>(title: &str, words: impl Iterator<Item = &'a str>) -> Vec<String> {
    const MARGIN: usize = 11;
    let (mut cells, mut column) = (vec![format!("{:MARGIN$}", format!("  {title}"))], MARGIN);
    for word in words {
        let mut cell = format!("  {word}");
        if column + cell.len() >= 80 {
            cell = format!("\n{:MARGIN$}{cell}", "");
            column = MARGIN;
        }
        column += 2 + word.len();
        cells.push(cell);
    }
    cells
}

fn notation(page: &mut Page) {
    let signs = [
        ("U D L R F B", "clockwise quarter turns of a face"),
        ("Rw or r", "two layers"),
        ("M E S", "slices, following L, D and F"),
        ("x y z", "the whole cube, following R, U and F"),
        ("A'  Ai  A^-1", "the inverse"),
        ("A3  A^3  A*3", "A three times"),
        ("[A, B]", "A B A' B'"),
        ("[A: B]", "A B A'"),
        ("A: [B, C]", "[A: [B, C]]"),
        ("[A/B]", "A B A2 B' A"),
        ("F R ^(U B)", "F R on the scramble, and U B on its inverse"),
        ("A == B", "whether two operators do the same"),
        ("(uf ur ub) (urf)+", "a cycle of pieces; a clockwise twist"),
        ("/* */  //  #", "comments"),
    ];
    page.table(0, 19, signs);
    page.example("moves R: [U, M2] (r u')2;");
}
