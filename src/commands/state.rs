//! All that lasts from one statement to the next.

use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;

use super::goals::Conditions;
use super::values::Scope;
use crate::catalogue::NamesByCase;
use crate::commutator::CommutatorTable;
use crate::host::{Host, Ledger};
use crate::insertion::AlgorithmStore;
use crate::search::{Goal, Tables};

#[derive(Default)]
pub struct State {
    pub scope: Scope,
    pub tables: Tables,
    /// What this run has loaded from files, or written to them.
    pub(super) ledger: Ledger,
    pub(super) names_by_case: NamesByCase,
    pub(super) commutators: Option<CommutatorTable>,
    pub(super) insertable: Option<AlgorithmStore>,
    /// The host seeds this when it is first needed, unless the caller has.
    rng: Option<ChaCha12Rng>,
    /// The latest goal, which a script is likely to ask for again.
    goal: Option<(Conditions, Goal)>,
}

impl State {
    /// A state for statements that only read, which another thread can have.
    pub fn fork(&self) -> State {
        State {
            scope: self.scope.fork(),
            tables: self.tables.shared(),
            goal: self.goal.clone(),
            ..State::default()
        }
    }

    pub fn seed(&mut self, seed: u64) {
        self.rng = Some(ChaCha12Rng::seed_from_u64(seed));
    }

    pub fn renew_chance(&mut self) {
        self.rng = None;
    }

    /// Forgets all that the user has made, and keeps the tables.
    pub fn clear(&mut self) {
        self.scope.workspace_mut().clear();
        self.scope.last = None;
        self.ledger = Ledger::default();
    }

    pub(super) fn rng(&mut self, host: &Host) -> &mut ChaCha12Rng {
        self.rng.get_or_insert_with(|| ChaCha12Rng::from_seed((host.chance)()))
    }

    pub(super) fn goal_of(&mut self, conditions: Conditions) -> Goal {
        self.goal.take_if(|(known, _)| *known != conditions);
        let (_, goal) = self.goal.get_or_insert_with(|| (conditions.clone(), conditions.goal()));
        goal.clone()
    }
}
