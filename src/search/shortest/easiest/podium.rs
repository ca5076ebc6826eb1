//! The easiest answers so far, which all threads share.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::ease::Ease;
use crate::search::problem::Solution;

/// The greatest cost stands for words that do not exist, so it is never admitted.
const NO_BOUND: u32 = u32::MAX - 1;

/// Ties go to the shorter answer, and then to the one with the earlier steps, whichever was found first.
pub struct Podium {
    answers: Mutex<Vec<(Ease, Solution)>>,
    wanted: usize,
    /// The cost of the last answer, once there are as many as are wanted.
    bound: AtomicU32,
}

impl Podium {
    pub fn new(wanted: usize) -> Podium {
        Podium { answers: Mutex::default(), wanted, bound: NO_BOUND.into() }
    }

    /// The cost that an answer must not pass, once there are as many as are wanted.
    pub fn bound(&self) -> Option<u32> {
        Some(self.bound.load(Relaxed)).filter(|&bound| bound != NO_BOUND)
    }

    /// Whether an answer of this cost could still get a place.
    pub fn admits(&self, cost: u32) -> bool {
        cost <= self.bound.load(Relaxed)
    }

    pub fn add(&self, ease: Ease, solution: Solution) {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let place = answers.partition_point(|(known_ease, known)| {
            (known_ease, known.steps.len(), &known.steps) < (&ease, solution.steps.len(), &solution.steps)
        });
        answers.insert(place, (ease, solution));
        answers.truncate(self.wanted);
        if let Some((last, _)) = answers.get(self.wanted - 1) {
            self.bound.store(last.0, Relaxed);
        }
    }

    pub fn into_answers(self) -> Vec<(Ease, Solution)> {
        self.answers.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
