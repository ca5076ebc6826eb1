//! What each step costs the hands, and the least that the rest of a word can cost.

use std::collections::BTreeMap;

use crate::ease::{Effort, Grip};
use crate::search::problem::MoveOrder;

/// The right wrist is at one of four quarter turns.
const WRISTS: usize = 4;

pub struct Costs {
    efforts: Vec<Effort>,
    /// `least[n][step][wrist]` is the least that `n` more steps can cost, after this step has left the wrist so.
    /// It is `u32::MAX` if the move order allows no such steps.
    least: Vec<Vec<[u32; WRISTS]>>,
}

impl Costs {
    /// Takes the effort of each step.
    pub fn new(efforts: Vec<Effort>) -> Costs {
        Costs { least: vec![vec![[0; WRISTS]; efforts.len()]], efforts }
    }

    /// Works out the least costs for one step more than so far.
    pub fn look_further(&mut self, order: &MoveOrder) {
        let (known, mut further) = (self.least.len() - 1, vec![[u32::MAX; WRISTS]; self.efforts.len()]);
        // Half turns are single steps here, so what may follow a word is what may follow its last step alone.
        for last in order.after(MoveOrder::START) {
            for (wrist, least) in further[last.step as usize].iter_mut().enumerate() {
                let grip = Grip::following(self.efforts[last.step as usize], wrist);
                for next in order.after(last.state) {
                    let (cost, grip) = self.of_step(grip, next.step);
                    *least = cost.saturating_add(self.least_after(next.step, grip, known)).min(*least);
                }
            }
        }
        self.least.push(further);
    }

    /// What a step costs from this grip, and the grip that it leaves.
    pub fn of_step(&self, grip: Grip, step: u32) -> (u32, Grip) {
        grip.make(self.efforts[step as usize])
    }

    /// The least that `count` more steps can cost, after a step that left this grip.
    pub fn least_after(&self, step: u32, grip: Grip, count: usize) -> u32 {
        self.least[count][step as usize][grip.wrist()]
    }

    /// For each number of steps short of `length`, how many beginnings could go on to a word within `bound`.
    pub fn cheap_beginnings(&self, order: &MoveOrder, length: usize, bound: u32) -> Vec<f64> {
        // The beginnings that go on alike are kept together, as their number for each cost.
        let mut alike = vec![(MoveOrder::START, Grip::default(), vec![1.0])];
        let mut totals = vec![1.0];
        for steps_left in (1..length).rev() {
            let mut longer = BTreeMap::new();
            for (state, grip, counts) in &alike {
                for next in order.after(*state) {
                    let (cost, grip) = self.of_step(*grip, next.step);
                    let Some(most) = bound.checked_sub(self.least_after(next.step, grip, steps_left)) else {
                        continue;
                    };
                    let none_yet = || (next.state, grip, vec![0.0; most as usize + 1]);
                    let (.., sums) = longer.entry((next.step, grip.wrist())).or_insert_with(none_yet);
                    sums.iter_mut().skip(cost as usize).zip(counts).for_each(|(sum, count)| *sum += count);
                }
            }
            alike = longer.into_values().collect();
            totals.push(alike.iter().flat_map(|(.., counts)| counts).sum());
        }
        totals
    }

    /// No word of this length, or of a greater one, costs less.
    pub fn least_of_length(&self, length: usize) -> u32 {
        let Some(further) = length.checked_sub(1) else { return 0 };
        self.least[further].iter().flatten().copied().min().unwrap_or(u32::MAX)
    }
}
