//! The state of a session as one value. It changes in steps, one for each statement, and a step can be undone.

mod journal;

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use journal::Changes;

use crate::blindfold::Lettering;
use crate::puzzle::Puzzle;
use crate::symbols::names::{Definition, FullName, MAX_REMEMBERED_IN_ALL, Symbols, TooManyMoves};
use crate::symbols::symbol::{Symbol, label};
use crate::text::some_of;

/// The most steps that can be undone.
const MOST_STEPS: usize = 100;
/// The bytes that the steps before the latest may take together. The oldest make way.
const MOST_HISTORY: usize = 2 * MAX_REMEMBERED_IN_ALL;

/// Why some names got new values.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// The values were there before the history starts.
    #[default]
    Start,
    Step,
    Undo,
}

/// What a symbol file holds of a workspace.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// The newest is first.
    pub symbols: Vec<Arc<Symbol>>,
    /// There is none until the user chooses one, so a file of algorithms alone leaves its reader's lettering be.
    pub lettering: Option<Lettering>,
}

/// What takes back a step: the earlier values of some names, and perhaps of the lettering.
#[derive(Clone, Default)]
struct Reversal {
    names: BTreeMap<FullName, Option<Definition>>,
    lettering: Option<Option<Lettering>>,
}

/// Some names, and whether the lettering is with them.
type Touched = (Vec<FullName>, bool);

impl Reversal {
    fn touched(&self) -> Touched {
        (self.names.keys().cloned().collect(), self.lettering.is_some())
    }

    fn bytes(&self) -> usize {
        let of_value = |own: &Definition| size_of::<Symbol>() + own.symbol.remembered();
        let of_name = |((_, name), old): (&FullName, &Option<Definition>)| {
            size_of::<(FullName, Definition)>() + name.len() + old.as_ref().map_or(0, of_value)
        };
        self.names.iter().map(of_name).sum()
    }
}

/// What an undo has changed.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Undone {
    /// These names have their earlier values again.
    pub restored: Vec<String>,
    /// These names had no value before.
    pub removed: Vec<String>,
    pub lettering: bool,
    /// These are the restored names that had another value meanwhile, and were not just forgotten.
    #[serde(skip)]
    overwritten: Vec<String>,
}

impl Undone {
    fn is_empty(&self) -> bool {
        self.restored.is_empty() && self.removed.is_empty() && !self.lettering
    }
}

impl fmt::Display for Undone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |verb, names: &[String]| (!names.is_empty()).then(|| format!("{verb} {}", some_of(names)));
        let lettering = self.lettering.then(|| "restored the lettering".into());
        let parts = [list("restored", &self.restored), list("removed", &self.removed), lettering];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join("; "))
    }
}

#[derive(Clone, Default)]
pub struct Workspace {
    symbols: Symbols,
    lettering: Option<Lettering>,
    /// This would take back all that has changed since the latest step ended.
    open_step: Reversal,
    /// Each of these would take back one step, and has its size in bytes. The latest is last.
    history: VecDeque<(Reversal, usize)>,
    /// What the latest step or undo has touched, until somebody asks for that.
    unreported: Option<(Cause, Touched)>,
}

impl Workspace {
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Brings the names of this puzzle into sight. That is no step, so it is not undone.
    pub fn choose(&mut self, puzzle: &'static Puzzle) {
        self.symbols.puzzle = puzzle;
    }

    pub fn lettering(&self) -> Lettering {
        self.lettering.clone().unwrap_or_default()
    }

    /// The lettering, and the names that got their values after this [`Symbols::version`].
    pub fn contents_since(&self, version: u64) -> Contents {
        Contents { symbols: self.symbols.defined_since(version), lettering: self.lettering.clone() }
    }

    /// Puts names on top of the list, in their order.
    pub fn define(&mut self, symbols: &[Arc<Symbol>]) -> Result<(), TooManyMoves> {
        self.put_on_top(symbols, false)
    }

    /// Takes over all that a file holds.
    pub fn adopt(&mut self, contents: &Contents) -> Result<(), TooManyMoves> {
        self.put_on_top(&contents.symbols, true)?;
        if let Some(lettering) = &contents.lettering {
            self.set_lettering(lettering.clone());
        }
        Ok(())
    }

    fn put_on_top(&mut self, symbols: &[Arc<Symbol>], is_saved: bool) -> Result<(), TooManyMoves> {
        self.symbols.check_room(symbols)?;
        for symbol in symbols.iter().rev() {
            let definition = Definition { symbol: symbol.clone(), age: self.symbols.version(), is_saved };
            self.change((symbol.puzzle(), symbol.name.clone()), Some(definition));
        }
        Ok(())
    }

    pub fn forget(&mut self, name: &str) {
        self.change((self.symbols.puzzle, name.to_owned()), None);
    }

    fn change(&mut self, name: FullName, new: Option<Definition>) {
        let old = self.symbols.exchange(&name, new);
        self.open_step.names.entry(name).or_insert(old);
    }

    pub fn set_lettering(&mut self, lettering: Lettering) {
        let old = self.lettering.replace(lettering);
        self.open_step.lettering.get_or_insert(old);
    }

    /// Records that a file holds these present values. It may have taken the place of one with earlier values.
    pub fn mark_saved(&mut self, symbols: &[Arc<Symbol>]) {
        symbols.iter().for_each(|symbol| self.symbols.mark_saved(symbol));
        for earlier in self.history.iter_mut().flat_map(|(step, _)| step.names.values_mut()).flatten() {
            earlier.is_saved = false;
        }
    }

    /// Ends the open step, and gives the names whose values it has replaced by others.
    pub fn end_step(&mut self) -> Vec<String> {
        let step = std::mem::take(&mut self.open_step);
        if !step.names.is_empty() || step.lettering.is_some() {
            self.unreported = Some((Cause::Step, step.touched()));
        }
        let effect = self.effect_of(&step);
        // A step that changed no value is not worth an undo.
        if !effect.is_empty() {
            self.add_to_history(step);
        }
        effect.overwritten
    }

    fn add_to_history(&mut self, step: Reversal) {
        let mut bytes: usize = self.history.iter().map(|(_, bytes)| bytes).sum();
        while self.history.len() >= MOST_STEPS || bytes > MOST_HISTORY {
            bytes -= self.history.pop_front().map_or(0, |(_, bytes)| bytes);
        }
        let bytes = step.bytes();
        self.history.push_back((step, bytes));
    }

    /// Takes back the open step, as its statement has failed.
    pub fn abandon_step(&mut self) {
        let step = std::mem::take(&mut self.open_step);
        self.apply(step);
    }

    /// Takes back the latest step that has ended, if there is one. It also gives the values that this takes away.
    pub fn undo(&mut self) -> Option<(Undone, Contents)> {
        let (step, _) = self.history.pop_back()?;
        let undone = self.effect_of(&step);
        let taken_away = self.present_values(Cause::Step, step.touched()).contents;
        self.unreported = Some((Cause::Undo, step.touched()));
        self.apply(step);
        Some((undone, taken_away))
    }

    fn apply(&mut self, step: Reversal) {
        for (name, definition) in step.names {
            self.symbols.exchange(&name, definition);
        }
        if let Some(lettering) = step.lettering {
            self.lettering = lettering;
        }
    }

    /// What would be different after `step`.
    fn effect_of(&self, step: &Reversal) -> Undone {
        let differs = |old: &Option<Lettering>| old.clone().unwrap_or_default() != self.lettering();
        let mut effect =
            Undone { lettering: step.lettering.as_ref().is_some_and(differs), ..Undone::default() };
        for ((puzzle, name), old) in &step.names {
            let label = || label(name, puzzle, self.symbols.puzzle);
            match (old, self.symbols.of_puzzle(puzzle, name)) {
                (None, Some(_)) => effect.removed.push(label()),
                (Some(old), present) if present != Some(&old.symbol) => {
                    effect.restored.push(label());
                    effect.overwritten.extend(present.map(|_| label()));
                }
                _ => {}
            }
        }
        effect
    }
}
