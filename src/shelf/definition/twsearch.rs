//! The text that twsearch and ksolve read.
//!
//! A block lists sets. Each has a row that says what is in each place, and perhaps a row of orientations.

use std::collections::HashSet;
use std::iter::Peekable;
use std::num::{IntErrorKind, ParseIntError};

use super::draft::{MoveRecipe, PuzzleDraft};
use super::effect::Rearrangement;
use super::error::{DefinitionError, FilePart, refuse};
use super::sets::{PieceLook, PieceSet};
use crate::text::snippet;

/// A line that is more than a comment, without its comment.
struct TextLine<'a> {
    text: &'a str,
    at: FilePart,
}

impl<'a> TextLine<'a> {
    fn is_row(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_digit() || "?-".contains(first))
    }

    /// Reads the line as a row of `set`.
    fn row<T>(
        &self,
        set: &PieceSet,
        read: impl Fn(&'a str) -> Result<T, DefinitionError>,
    ) -> Result<Vec<T>, DefinitionError> {
        let words = self.text.split_whitespace();
        let row = set.check_length(words.clone().count()).and_then(|()| words.map(read).collect());
        row.map_err(|error| error.at(&self.at))
    }
}

/// What a block says of one set.
struct SetRows<'a> {
    set: usize,
    pieces: TextLine<'a>,
    orientations: Option<TextLine<'a>>,
}

/// ksolve's `Solved` and `Move` differ from twsearch's later `StartState` and `MoveTransformation`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Convention {
    /// Pieces count from 1, and a move lists each twist at the place that the piece leaves.
    Ksolve,
    /// Pieces count from 0, and a move lists each twist at the place that the piece comes to.
    Twsearch,
}

impl Convention {
    fn of(keyword: &str) -> Convention {
        if matches!(keyword, "Solved" | "Move") { Convention::Ksolve } else { Convention::Twsearch }
    }

    fn first_number(self) -> u64 {
        (self == Convention::Ksolve).into()
    }
}

pub fn read(text: &str) -> Result<PuzzleDraft, DefinitionError> {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).zip(1..).filter_map(|(line, number)| {
        let text = without_comment(line).trim();
        (!text.is_empty()).then_some(TextLine { text, at: FilePart::Line(number) })
    });
    let mut reader = TextReader { lines: lines.peekable(), draft: PuzzleDraft::default(), has_solved: false };
    while let Some(line) = reader.lines.next() {
        reader.command(&line).map_err(|error| error.at(&line.at))?;
    }
    if !reader.has_solved && !reader.draft.sets.is_empty() {
        refuse!("the definition has no `Solved` block");
    }
    Ok(reader.draft)
}

/// A comment starts with a `#` that is not within a word.
fn without_comment(line: &str) -> &str {
    let starts_a_word = |&start: &usize| line[..start].chars().next_back().is_none_or(char::is_whitespace);
    line.match_indices('#').map(|(start, _)| start).find(starts_a_word).map_or(line, |start| &line[..start])
}

struct TextReader<Lines: Iterator> {
    lines: Peekable<Lines>,
    draft: PuzzleDraft,
    has_solved: bool,
}

impl<'a, Lines: Iterator<Item = TextLine<'a>>> TextReader<Lines> {
    fn command(&mut self, line: &TextLine) -> Result<(), DefinitionError> {
        let words: Vec<&str> = line.text.split_whitespace().collect();
        let (keyword, at) = (words[0], line.at.clone());
        match (keyword, &words[1..]) {
            ("Name", _) if !self.draft.name.is_empty() => refuse!("the definition has two names"),
            ("Name", name) => self.draft.name = name.join(" "),
            ("Set", _) if self.has_solved || !self.draft.moves.is_empty() => {
                refuse!("every `Set` must come before the solved state and the moves")
            }
            ("Set", [name, size, sides]) => self.draft.add_set(name, number(size)?, number(sides)?)?,
            ("Solved" | "StartState", []) => self.solved(Convention::of(keyword))?,
            ("Move" | "MoveTransformation", [name]) => {
                let lines = &mut self.lines;
                self.draft
                    .add_move(name, at, |draft| given_move(lines, draft, name, Convention::of(keyword)))?;
            }
            ("MoveAlias", [name, word]) => {
                self.draft.add_move(name, at, |_| Ok(MoveRecipe::Alias(word.to_string())))?;
            }
            ("MoveSequence", [name, moves @ ..]) if !moves.is_empty() => {
                self.draft
                    .add_move(name, at, |_| Ok(MoveRecipe::Sequence(without_commas(&moves.join(" ")))))?;
            }
            // `Ignore` only lets a scramble leave pieces open, and ksolve+ itself skips the other two.
            ("Ignore" | "ParallelMoves" | "Multiplicators", []) => _ = self.skip_block()?,
            ("ForbiddenPairs" | "ForbiddenGroups" | "MoveLimits", []) => {
                if self.skip_block()? > 0 {
                    refuse!(
                        "`{keyword}` is not supported, as a search may do the moves in any order and number"
                    );
                }
            }
            ("Illegal" | "Block", _) => {
                refuse!(
                    "`{keyword}` says that the moves of this puzzle can be blocked, so they form no group"
                )
            }
            _ => return Err(misused(keyword)),
        }
        Ok(())
    }

    /// Gives the number of lines before the next `End`.
    fn skip_block(&mut self) -> Result<usize, DefinitionError> {
        for (count, line) in self.lines.by_ref().enumerate() {
            if line.text == "End" {
                return Ok(count);
            }
            if is_command(&line) {
                break;
            }
        }
        Err(unclosed())
    }

    fn solved(&mut self, convention: Convention) -> Result<(), DefinitionError> {
        if std::mem::replace(&mut self.has_solved, true) {
            refuse!("the definition has two solved states");
        }
        for rows in block(&mut self.lines, &self.draft)? {
            let set = &mut self.draft.sets[rows.set];
            set.solved = looks(set, &rows, convention)?;
        }
        Ok(())
    }
}

/// twsearch takes a comma between two moves for a space.
fn without_commas(sequence: &str) -> String {
    if sequence.contains('[') { sequence.into() } else { sequence.replace(',', " ") }
}

fn misused(keyword: &str) -> DefinitionError {
    let rest = match keyword {
        "Set" => "a name, a number of pieces and a number of orientations",
        "Move" | "MoveTransformation" => "one name",
        "MoveAlias" => "a name and one move",
        "MoveSequence" => "a name and some moves",
        "Solved" | "StartState" | "Ignore" | "ParallelMoves" | "Multiplicators" | "ForbiddenPairs"
        | "ForbiddenGroups" | "MoveLimits" => "nothing on its line",
        _ => {
            let word = snippet(keyword);
            return DefinitionError::new(format!(
                "`{word}` is no supported command, such as `Set` or `Move`"
            ));
        }
    };
    DefinitionError::new(format!("`{keyword}` must be followed by {rest}"))
}

/// Whether the line starts a move, and so cannot be part of a block.
fn is_command(line: &TextLine) -> bool {
    let mut words = line.text.split_whitespace();
    matches!(words.next(), Some("Move" | "MoveTransformation" | "MoveAlias" | "MoveSequence"))
        && words.next().is_some()
}

fn unclosed() -> DefinitionError {
    DefinitionError::new("this block has no `End`")
}

/// Takes the lines up to the next `End`.
fn block<'a>(
    lines: &mut Peekable<impl Iterator<Item = TextLine<'a>>>,
    draft: &PuzzleDraft,
) -> Result<Vec<SetRows<'a>>, DefinitionError> {
    let (mut block, mut listed) = (Vec::new(), HashSet::new());
    loop {
        let heading = lines.next().filter(|line| !is_command(line)).ok_or_else(unclosed)?;
        if heading.text == "End" {
            return Ok(block);
        }
        let fault = |cause: String| DefinitionError::new(cause).at(&heading.at);
        if heading.is_row() {
            return Err(fault("expected the name of a set or `End`, not a row of numbers".into()));
        }
        let set = draft.set_number(heading.text).map_err(|error| error.at(&heading.at))?;
        if !listed.insert(set) {
            return Err(fault(format!("set `{}` comes twice in this block", heading.text)));
        }
        let no_row = || fault(format!("set `{}` needs a row of numbers", heading.text));
        let pieces = lines.next_if(TextLine::is_row).ok_or_else(no_row)?;
        block.push(SetRows { set, pieces, orientations: lines.next_if(TextLine::is_row) });
    }
}

fn given_move<'a>(
    lines: &mut Peekable<impl Iterator<Item = TextLine<'a>>>,
    draft: &PuzzleDraft,
    name: &str,
    convention: Convention,
) -> Result<MoveRecipe, DefinitionError> {
    let mut effect = Rearrangement::identity(&draft.sets);
    for SetRows { set, pieces, orientations } in block(lines, draft)? {
        let set = &draft.sets[set];
        let sources = set
            .permutation(&pieces.row(set, number)?, convention.first_number(), name)
            .map_err(|error| error.at(&pieces.at))?;
        let mut twists = match orientations {
            Some(line) => line.row(set, |word| set.twist(number(word)?))?,
            None => vec![0; set.size()],
        };
        if convention == Convention::Ksolve {
            twists = sources.iter().map(|&source| twists[source]).collect();
        }
        effect.rearrange(set, &sources, &twists);
    }
    Ok(MoveRecipe::Given(effect))
}

fn looks(set: &PieceSet, rows: &SetRows, convention: Convention) -> Result<Vec<PieceLook>, DefinitionError> {
    let pieces = rows.pieces.row(set, |word| match word {
        // To twsearch, all such pieces are alike.
        "?" => Ok(u64::MAX),
        _ => number(word)?
            .checked_sub(convention.first_number())
            .ok_or_else(|| DefinitionError::new("`Solved` counts pieces from 1, and `StartState` from 0")),
    })?;
    let Some(line) = &rows.orientations else {
        return Ok(pieces.into_iter().map(|piece| PieceLook::new(piece, 0, set.sides)).collect());
    };
    let orientations = line.row(set, |word| orientation(set, word))?;
    let looks: Vec<PieceLook> = pieces
        .into_iter()
        .zip(orientations)
        .map(|(piece, (twist, period))| PieceLook::new(piece, twist, period))
        .collect();
    if looks
        .iter()
        .any(|one| looks.iter().any(|other| one.piece == other.piece && one.period != other.period))
    {
        let cause = format!("pieces of set `{}` that are alike must all have `?`, or none", set.name);
        return Err(DefinitionError::new(cause).at(&line.at));
    }
    Ok(looks)
}

/// A twist and its period. The form `1%2` is our own, for what KPuzzle calls `orientationMod`.
fn orientation(set: &PieceSet, word: &str) -> Result<(u8, u8), DefinitionError> {
    Ok(match word.split_once('%') {
        Some((twist, period)) => (set.twist(number(twist)?)?, set.period(number(period)?)?),
        None if word == "?" => (0, 1),
        None => (set.twist(number(word)?)?, set.sides),
    })
}

fn number(word: &str) -> Result<u64, DefinitionError> {
    word.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => {
            DefinitionError::limit(format!("{} is too large a number", snippet(word)))
        }
        _ => DefinitionError::new(format!("expected a number from 0 on, not `{}`", snippet(word))),
    })
}
