//! The requests of the page and the events of the engine. Text is sent in pieces and never with offsets,
//! since Rust and JavaScript count those differently.

use std::ops::Range;

use cube::{Instruction, Mark, Mesh, NextStep, Remark, ScenePart, SceneTurn, Session};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    /// Gives the session the state of a journal, in place of its own.
    Restore {
        journal: Vec<String>,
    },
    Budget {
        bytes: usize,
    },
    /// Runs what was typed or pasted.
    Enter {
        text: String,
    },
    /// Runs lines that the page supplies, apart from any statement that is open.
    Run {
        lines: Vec<String>,
    },
    /// The same for statements that have run before. Scrambles are drawn from `chance` if it is given, and the work
    /// stops by itself after `milliseconds`.
    Repeat {
        statements: Vec<String>,
        chance: Option<[u8; 32]>,
        milliseconds: Option<u64>,
    },
    /// Shows a statement without running it. Its answer is the names of the journal entry `loaded`, if any.
    Recount {
        text: String,
        loaded: Option<String>,
    },
    /// Drops a statement that has begun and not ended.
    Abandon,
    /// Asks about the text on each side of the cursor.
    Assist {
        before: String,
        after: String,
    },
    CheckStickers {
        facelets: String,
    },
    /// Asks which cases a top layer is, and which names of the journal solve them.
    FindCases {
        facelets: String,
        journal: Vec<String>,
    },
    /// Asks for the statement that a button stands for.
    Write {
        instruction: Instruction,
    },
    /// Asks for a name like this one by which a statement can name a file.
    NameFile {
        name: String,
    },
    ListPuzzles,
    /// Asks for the polygons of a built-in puzzle.
    Model {
        puzzle: String,
    },
    Describe {
        journal: Vec<String>,
    },
    Condense {
        journal: Vec<String>,
    },
    Merge {
        own: Vec<String>,
        other: Vec<String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event<'a> {
    /// A statement starts. The spans show only the start of a long text.
    Statement {
        text: &'a str,
        spans: Vec<Span<'a>>,
        /// How many statements of the same entry wait behind it.
        later: usize,
    },
    /// That statement has ended.
    Ended(Trace),
    /// An answer, or one item of a list.
    Item {
        text: &'a str,
        /// The same text, if it has marks.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        spans: Option<Vec<Span<'a>>>,
        name: Option<&'a str>,
        picture: Option<String>,
        scene: Option<Scene>,
        /// A statement that gives a scramble for its case.
        practice: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        card: Option<Card<'a>>,
    },
    /// What the visitor may want to run after this answer.
    NextSteps {
        steps: Vec<NextStep>,
    },
    /// More of an answer that is too long to be sent as items.
    Text {
        text: &'a str,
    },
    Message {
        is_error: bool,
        text: String,
        hint: Option<&'a str>,
        /// The text before the place, the place, and the text after it.
        excerpt: Option<[&'a str; 3]>,
        /// The puzzle on which the statement would have made sense.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        puzzle: Option<&'a str>,
    },
    Progress {
        text: String,
        done: Option<f64>,
    },
    /// The page should say this by itself, outside any statement.
    Trouble {
        text: String,
    },
    /// All that was entered has run, but for these lines of a statement that is still open.
    Entered {
        open_lines: &'a str,
        has_quit: bool,
    },
    Assistance {
        spans: Vec<Span<'a>>,
        scene: Option<Scene>,
        order: Option<String>,
        /// The text before the word that the completions would replace.
        stem: &'a str,
        completions: Vec<String>,
    },
    Written {
        text: String,
    },
    Puzzles {
        names: Vec<&'a str>,
    },
    Model {
        mesh: Option<Mesh>,
    },
    Description {
        puzzle: String,
        /// Each name with its spelling.
        names: Vec<[String; 2]>,
        /// The names of the other puzzles, each between its puzzle and its spelling.
        elsewhere: Vec<[String; 3]>,
        last: Option<String>,
        lettering: String,
    },
    Condensed {
        journal: Option<Vec<String>>,
    },
    Merged {
        entry: Option<String>,
        added: usize,
        /// Each name that was taken, with the one that stands in for it.
        renamed: Vec<[String; 2]>,
    },
    /// A question has no answer, for this reason.
    Refused {
        text: String,
    },
    Mistakes {
        /// The words for each mistake, with the stickers that it is about.
        mistakes: Vec<(&'static str, Vec<usize>)>,
    },
    /// A top layer with mistakes is no case.
    Cases {
        cases: Vec<TopCase<'a>>,
        mistakes: Vec<(&'static str, Vec<usize>)>,
    },
}

/// What a statement read and what it changed. Each text is an entry of a journal.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    /// There are none if the statement could not be run again elsewhere with the same answer.
    pub inputs: Option<String>,
    pub has_every_name: bool,
    pub chance: Option<[u8; 32]>,
    /// It has loaded a file of the user's, whose values are in `change`.
    pub has_loaded: bool,
    pub change: Option<String>,
    /// This is there if `last` or the puzzle has changed.
    pub last: Option<String>,
    /// The puzzle that is chosen afterwards.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub puzzle: Option<Puzzle>,
}

impl<'a> Event<'a> {
    pub fn message(is_error: bool, remark: &'a Remark, puzzle: Option<&'a str>) -> Event<'a> {
        Event::Message {
            is_error,
            text: remark.to_string(),
            hint: remark.hint(),
            excerpt: Some(remark.excerpt()),
            puzzle,
        }
    }
}

/// A stretch of text, after the class that colours it.
pub type Span<'a> = (&'static str, &'a str);

/// All of `text` from `start` on, cut at the edges of the marks.
pub fn spans(text: &str, start: usize, marks: Vec<(Mark, Range<usize>)>) -> Vec<Span<'_>> {
    let (mut spans, mut done) = (Vec::new(), start);
    for (mark, range) in marks.into_iter().filter(|(_, range)| range.end > start) {
        let class = match mark {
            Mark::Moves => "moves",
            Mark::Keyword => "keyword",
            Mark::Name => "name",
            Mark::Cubicle => "cubicle",
            Mark::Quoted => "quoted",
            Mark::Comment => "comment",
            Mark::MatchingBracket => "bracket",
            Mark::Insertion => "insertion",
            Mark::Prose => "prose",
            Mark::Term => "term",
            Mark::Cell => "cell",
            _ => "",
        };
        let first = range.start.max(done);
        spans.extend([("", &text[done..first]), (class, &text[first..range.end])]);
        done = range.end;
    }
    spans.push(("", &text[done..]));
    spans.retain(|(_, text)| !text.is_empty());
    spans
}

/// What the picture of a puzzle shows: some stickers, and turns to play on them.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    puzzle: String,
    /// For each tile of the mesh, the face whose colour it has. Without them it starts solved.
    start: Option<Vec<usize>>,
    turns: Vec<SceneTurn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    parts: Option<Vec<ScenePart>>,
    /// It has all the turns of an answer whose earlier lines have only some.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    is_whole: Option<bool>,
}

impl Scene {
    /// There is none for a puzzle without faces.
    pub fn of(scene: cube::Scene) -> Option<Scene> {
        let (puzzle, paints) = (scene.puzzle().to_owned(), scene.paints()?);
        Some(Scene {
            puzzle,
            start: (!scene.starts_solved()).then_some(paints),
            turns: scene.turns(),
            parts: Some(scene.parts()).filter(|parts| !parts.is_empty()),
            is_whole: scene.is_a_whole_solve().then_some(true),
        })
    }
}

/// The words on the card of one name in a list.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Card<'a> {
    name: &'a str,
    algorithm: Option<&'a str>,
    caption: Option<&'a str>,
    heading: Option<&'a str>,
}

impl Card<'_> {
    pub fn of(card: &cube::Card) -> Card<'_> {
        Card {
            name: card.name(),
            algorithm: card.algorithm(),
            caption: card.caption(),
            heading: card.heading(),
        }
    }
}

/// A case that a painted top layer is, with the name that solves it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TopCase<'a> {
    title: &'a str,
    card: Option<Card<'a>>,
    picture: Option<String>,
    is_own: bool,
    first_turn: Option<&'a str>,
}

impl TopCase<'_> {
    pub fn of(case: &cube::TopCase) -> TopCase<'_> {
        TopCase {
            title: &case.title,
            card: case.card.as_ref().map(Card::of),
            picture: case.card.as_ref().and_then(cube::Card::picture),
            is_own: case.is_own,
            first_turn: case.first_turn.as_deref(),
        }
    }
}

/// What the page's controls need to know of a puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    name: String,
    has_faces: bool,
    moves: Vec<String>,
}

impl Puzzle {
    pub fn of(session: &Session) -> Puzzle {
        Puzzle {
            name: session.puzzle().to_owned(),
            has_faces: session.puzzle_has_faces(),
            moves: session.default_generators().map(str::to_owned).collect(),
        }
    }
}
