//! What a handler has to work with.

use std::fmt::Display;

use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;

use super::stages::Conditions;
use super::value::Last;
use super::{Answer, Reply};
use crate::error::{Error, ErrorKind, Remark, Span};
use crate::files::Files;
use crate::search::{Goal, Solver};
use crate::symbols::Symbols;
use crate::syntax::Tree;
use crate::watch::Watcher;

/// All that lasts from one statement to the next.
#[derive(Default)]
pub struct State {
    pub symbols: Symbols,
    pub(super) last: Option<Last>,
    pub solver: Solver,
    /// Seeded from the system when it is first needed, unless the caller did.
    rng: Option<ChaCha12Rng>,
    pub denies_files: bool,
    /// The latest goal, which a script is likely to ask for again.
    goal: Option<(Conditions, Goal)>,
}

impl State {
    pub fn seed(&mut self, seed: u64) {
        self.rng = Some(ChaCha12Rng::seed_from_u64(seed));
    }

    pub(super) fn goal_of(&mut self, conditions: Conditions) -> Goal {
        self.goal.take_if(|(known, _)| *known != conditions);
        self.goal.get_or_insert_with(|| (conditions, conditions.goal())).1.clone()
    }

    pub(super) fn rng(&mut self) -> &mut ChaCha12Rng {
        self.rng.get_or_insert_with(ChaCha12Rng::from_entropy)
    }
}

/// One statement as it runs.
pub struct Context<'a> {
    pub state: &'a mut State,
    pub tree: &'a Tree<'a>,
    pub watcher: &'a dyn Watcher,
    /// Takes each part of a list as soon as it is found.
    pub early: &'a mut dyn FnMut(&Answer),
    pub notes: Vec<Remark>,
}

impl<'a> Context<'a> {
    pub(super) fn text(&self, span: &Span) -> &'a str {
        &self.tree.text[span.clone()]
    }

    pub(super) fn note(&mut self, span: &Span, message: impl Display) {
        self.notes.push(Remark::new(span.clone(), message));
    }

    pub(super) fn files(&self) -> Files<'a> {
        Files { denied: self.state.denies_files, watcher: self.watcher }
    }

    /// `OK`, with the notes of writing the file whose name is at `span`.
    pub(super) fn wrote(
        &mut self,
        what: &str,
        span: &Span,
        notes: Result<Vec<String>, impl Display>,
    ) -> Reply {
        notes.map_err(|cause| self.cannot(what, span, cause))?.iter().for_each(|note| self.note(span, note));
        Ok(Answer::Done)
    }

    /// The error for failing to do `what` to the file whose name is written at `span`.
    pub(super) fn cannot(&self, what: &str, span: &Span, cause: impl Display) -> Error {
        Error::new(span.clone(), format!("cannot {what} `{}`: {cause}", self.text(span)))
            .of_kind(ErrorKind::File)
    }
}
