//! The [canonical order of moves](crate::puzzle::may_follow) for the steps of one search, as a table.

use rand::Rng;
use rand::seq::SliceRandom;

/// A small automaton. Its state remembers enough of a word to tell which steps may come next.
pub struct MoveOrder {
    /// The steps that are allowed in each state.
    transitions: Vec<Vec<Transition>>,
    /// How many words it allows of each length, for as long as that could matter.
    word_counts: Vec<f64>,
}

#[derive(Clone, Copy)]
pub struct Transition {
    pub step: u32,
    /// The state of the automaton after that step.
    pub state: u32,
}

impl MoveOrder {
    /// The state of the empty word. Every step is allowed there.
    pub const START: u32 = 0;

    pub fn new(transitions: Vec<Vec<Transition>>) -> MoveOrder {
        let mut word_counts = vec![1.0];
        // For each state, how many words of the latest length end in it.
        let mut ending_in = vec![0.0; transitions.len()];
        ending_in[MoveOrder::START as usize] = 1.0;
        while word_counts.len() < 100 && word_counts[word_counts.len() - 1] < 1e20 {
            let shorter = std::mem::replace(&mut ending_in, vec![0.0; transitions.len()]);
            for (count, allowed) in shorter.into_iter().zip(&transitions) {
                for transition in allowed {
                    ending_in[transition.state as usize] += count;
                }
            }
            word_counts.push(ending_in.iter().sum());
        }
        MoveOrder { transitions, word_counts }
    }

    /// The order that allows every word in this many steps.
    pub fn allowing_all(steps: usize) -> MoveOrder {
        MoveOrder::new(vec![(0..steps as u32).map(|step| Transition { step, state: 0 }).collect()])
    }

    #[inline]
    pub fn after(&self, state: u32) -> &[Transition] {
        &self.transitions[state as usize]
    }

    /// One of the words of this length, if it allows any. All are equally likely.
    pub fn random_word(&self, length: usize, rng: &mut impl Rng) -> Option<Vec<u32>> {
        // For each number of further steps and each state, in how many ways a word can go on.
        let mut ways = vec![vec![1.0; self.transitions.len()]];
        for known in 0..length.saturating_sub(1) {
            let from = |allowed: &Vec<Transition>| {
                allowed.iter().map(|next| ways[known][next.state as usize]).sum::<f64>()
            };
            ways.push(self.transitions.iter().map(from).collect());
        }
        let mut state = MoveOrder::START;
        let draw = |further: usize| {
            let next =
                self.after(state).choose_weighted(rng, |next| ways[further][next.state as usize]).ok()?;
            state = next.state;
            Some(next.step)
        };
        (0..length).rev().map(draw).collect()
    }

    /// About how many words of this length it allows.
    pub fn words(&self, length: usize) -> f64 {
        self.word_counts[length.min(self.word_counts.len() - 1)]
    }
}
