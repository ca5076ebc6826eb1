//! What a handler has to work with.

use std::fmt::Display;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;

use super::stages::Conditions;
use super::topics::cases::NamesByCase;
use super::value::Last;
use super::{Answer, Reply};
use crate::commutator;
use crate::error::{Error, ErrorKind, Remark, Span};
use crate::files::Files;
use crate::search::{Goal, Solver};
use crate::symbols::{Symbol, Symbols};
use crate::syntax::Tree;
use crate::watch::Watcher;

/// All that lasts from one statement to the next.
#[derive(Default)]
pub struct State {
    pub symbols: Symbols,
    pub(super) last: Option<Last>,
    /// Within `each`, the name whose turn it is.
    pub(super) it: Option<Arc<Symbol>>,
    pub(super) names_by_case: NamesByCase,
    pub(super) commutators: Option<commutator::Table>,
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

    pub(super) fn symbol(&self, name: &str) -> Option<&Symbol> {
        self.it.as_deref().filter(|_| name == "it").or_else(|| self.symbols.get(name))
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

    /// The text at `span`, or within `each` the name that it stands for.
    pub(super) fn name(&self, span: &Span) -> String {
        self.state
            .it
            .as_ref()
            .filter(|_| self.text(span) == "it")
            .map_or(self.text(span), |it| &it.name)
            .to_owned()
    }

    /// The text at `span`, and within `each` with the name for any `{}`.
    pub(super) fn file_name(&self, span: &Span) -> String {
        self.state
            .it
            .as_ref()
            .map_or(self.text(span).to_owned(), |it| self.text(span).replace("{}", &it.name))
    }

    /// A note that a script may give many times.
    pub(super) fn note_of_kind(&mut self, kind: &'static str, span: &Span, message: impl Display) {
        self.notes.push(Remark { kind: Some(kind), ..Remark::new(span.clone(), message) });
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
        Error::new(span.clone(), format!("cannot {what} `{}`: {cause}", self.file_name(span)))
            .of_kind(ErrorKind::File)
    }
}
