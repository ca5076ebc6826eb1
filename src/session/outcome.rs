//! What a statement gives, and the views of that.

use std::fmt;
use std::io::{self, Write};

use super::card::Card;
use super::playback::Playback;
use super::scene::Scene;
use crate::answer::{Answer, Distances, Inserted, Mark, PlayedLine, Staged};
use crate::blindfold::Lettering;
use crate::error::{Error, Remark};
use crate::host::Threads;
use crate::puzzle::{AnySequence, Operator};
use crate::spelled::Found;
use crate::symbols::Symbol;
use crate::view::{self, Object, TextView};

/// The result of a statement. [`Display`](std::fmt::Display) gives what the program prints in a pipe.
///
/// ```
/// let outcome = cube::Session::new().run("UR;").remove(0)?;
/// assert_eq!(outcome.operator().map(|operator| operator.order()), Some(105));
/// assert!(outcome.to_string().ends_with("[105]"));
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(crate) answer: Answer,
    pub(super) notes: Vec<Remark>,
    pub(super) threads: Threads,
    /// The session's, by which a three-cycle is known.
    pub(super) lettering: Lettering,
}

impl Outcome {
    /// The operator that was shown, defined or spelled in moves, if there is just one and it is of the 3×3×3.
    pub fn operator(&self) -> Option<Operator> {
        self.answer.operator()?.cube().copied()
    }

    /// Hands the text to `out` in stretches, each with its meaning. The text is whole lines, and is never all
    /// in memory. Given the `width` of a screen, it wraps cycles to that and adds any chart.
    ///
    /// ```
    /// let outcome = cube::Session::new().run("show R").remove(0)?;
    /// let mut white = 0;
    /// outcome.write_text(Some(80), |mark, _text| Ok(white += usize::from(mark == cube::Mark::Sticker(cube::Colour::White))))?;
    /// assert_eq!(white, 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `out` failed.
    pub fn write_text(
        &self,
        width: Option<usize>,
        mut out: impl FnMut(Mark, &str) -> io::Result<()>,
    ) -> io::Result<()> {
        TextView { width, threads: self.threads }.write(&self.answer, &mut out)
    }

    /// The line that `--json` prints, which is empty for an empty statement.
    ///
    /// ```
    /// let outcome = cube::Session::new().run("R4 == Identity").remove(0)?;
    /// assert_eq!(outcome.json(), r#"{"type":"boolean","value":true}"#);
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn json(&self) -> String {
        collected(|out| self.write_json(out))
    }

    /// Writes that line with its line break, without holding it all in memory.
    ///
    /// ```
    /// let mut line = Vec::new();
    /// cube::Session::new().run("quit").remove(0)?.write_json(&mut line)?;
    /// assert_eq!(line, b"{\"type\":\"quit\"}\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `out` failed.
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        Object::new(Ok(&self.answer), &self.notes).write(out)
    }

    /// An `svg` element, for an answer that is best shown as a picture: a case, a net, a chart, a folded sheet,
    /// or one name of a list.
    ///
    /// ```
    /// let outcome = cube::Session::new().run("identify R U R' U R U2 R'").remove(0)?;
    /// assert!(outcome.picture().unwrap().contains("<title>OLL 27</title>"));
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn picture(&self) -> Option<String> {
        self.card().map_or_else(|| view::picture(&self.answer), |card| card.picture())
    }

    /// For one name of a list, what a sheet of cases shows of it. See [`Card`] for an example.
    pub fn card(&self) -> Option<Card> {
        Card::of(&self.answer, &self.lettering)
    }

    /// For one name of a list, the statement that gives a scramble to practise its case, if it solves one.
    ///
    /// ```
    /// let set = cube::Session::new().run("cases f2l, eo to coll").remove(0)?;
    /// assert_eq!(set.parts().last().unwrap().practice().unwrap(), "scramble for COLL_S_6");
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn practice(&self) -> Option<String> {
        let card = self.card().filter(|card| card.own.is_a_case() && card.own.case.cube().is_some())?;
        Some(format!("scramble for {}", card.name()))
    }

    /// The [`Outcome::scene`], if it is of the 3×3×3. See [`Playback`] for an example.
    pub fn playback(&self) -> Option<Playback> {
        Playback::of(self.scene()?)
    }

    /// What a picture of the puzzle should do to show this answer. See [`Scene`] for an example.
    pub fn scene(&self) -> Option<Scene> {
        let of_symbol = |symbol: &Symbol| {
            Scene::from_solved(&symbol.operator, symbol.moves.as_ref().map(AnySequence::as_written))
        };
        match self.answer.unwrapped() {
            Answer::Moves(Found(moves))
            | Answer::Commutator { form: moves, .. }
            | Answer::Stages(Staged { whole: moves, .. })
            | Answer::Insertions(Inserted { whole: moves, .. })
            | Answer::Distances(Distances { farthest: moves, .. }) => Some(Scene::of(moves)),
            Answer::Line(PlayedLine { passages, is_whole, .. }) => {
                Some(Scene { is_a_whole_solve: *is_whole, ..Scene::of_passages(passages.clone()) })
            }
            Answer::Memo { state, .. } => Some(Scene::from_solved(&(*state).into(), None)),
            Answer::Definition(symbol) => Some(of_symbol(symbol)),
            Answer::Names { operators }
                if let [symbol] = &operators[..]
                    && !symbol.is_group() =>
            {
                Some(of_symbol(symbol))
            }
            Answer::Elements { elements } if let [only] = &elements[..] => Some(Scene::of(&only.word)),
            other => Some(Scene::from_solved(other.operator()?, None)),
        }
    }

    /// The items of a list, such as the names that were loaded, each as an outcome with its own views.
    /// Any other outcome is its only part.
    ///
    /// ```
    /// let outcome = cube::Session::new().run(r#"load "pll.sym""#).remove(0)?;
    /// let first = outcome.parts().next().unwrap();
    /// assert_eq!(first.name(), Some("Aa_perm"));
    /// assert!(first.picture().is_some());
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn parts(&self) -> impl Iterator<Item = Outcome> {
        self.answer.parts().map(|answer| Outcome {
            answer,
            notes: Vec::new(),
            threads: self.threads,
            lettering: self.lettering.clone(),
        })
    }

    /// The name that was defined, or that this one of the [`Outcome::parts`] is for.
    pub fn name(&self) -> Option<&str> {
        self.answer.name()
    }

    /// Remarks on a statement that succeeded, such as that `save` kept a backup, or that `each` failed for a name.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().chain(self.failures().map(Error::remark)).flat_map(Remark::messages)
    }

    /// The notes with their hints and places, but for those that the watcher was told of. See [`Remark`] for an example.
    pub fn placed_notes(&self) -> impl Iterator<Item = &Remark> {
        self.notes.iter().filter(|note| !note.was_reported)
    }

    /// The errors that `each` met, and went on after.
    ///
    /// ```
    /// let outcome = cube::Session::new().run("flip = (uf)+; each solve it").remove(1)?;
    /// assert_eq!(outcome.failures().next().unwrap().kind(), cube::ErrorKind::Impossible);
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn failures(&self) -> impl Iterator<Item = &Error> {
        self.answer.failures()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&collected(|out| self.write_text(None, |_, text| out.write_all(text.as_bytes()))))
    }
}

impl Error {
    /// The line that `--json` prints.
    ///
    /// ```
    /// let error = cube::Session::new().run("nobody").remove(0).unwrap_err();
    /// assert!(error.json().contains(r#""kind":"unknown name""#));
    /// ```
    pub fn json(&self) -> String {
        collected(|out| Object::new(Err(self), &self.0.notes).write(out))
    }
}

/// All that `write` writes, without the line break at its end.
fn collected(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut text).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).trim_end_matches('\n').to_owned()
}
