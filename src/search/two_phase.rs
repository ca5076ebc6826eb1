//! Kociemba's two-phase search, by the `min2phase` crate.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::puzzle::{Move, Operator, Sequence};

/// The most turns that `solve` gives. Asking for 20 takes six times as long.
pub const PROMISED: u8 = 21;
/// A limit so loose that the first attempt meets it.
const LOOSE: u8 = 25;

/// At most `limit` face turns equal to `target`; `None` if the crate's answer is not that.
pub fn turns(target: Operator, limit: u8) -> Option<Sequence> {
    let answer = min2phase::solve(&target.inverse().facelets(), limit);
    let turn = |word: &str| {
        let (face, amount) = word.split_at_checked(1)?;
        let quarters = ["", "2", "'"].iter().position(|&known| known == amount)? + 1;
        Some(Move::from_letter(face.chars().next()?)?.times(quarters as u8))
    };
    let sequence: Sequence = answer.split_whitespace().map(turn).collect::<Option<_>>()?;
    (sequence.operator() == target).then_some(sequence)
}

/// A quick answer worked out beside a long search, for when that is stopped.
///
/// The crate can take most of a second and cannot be interrupted, so it has a thread of its own.
pub struct Standby(Receiver<Sequence>);

impl Standby {
    pub fn start(target: Operator) -> Standby {
        let (sender, receiver) = mpsc::channel();
        let answers = [LOOSE, PROMISED].into_iter().filter_map(move |limit| turns(target, limit));
        // Without a thread there is no standby answer, and the search goes on.
        let _ =
            std::thread::Builder::new().spawn(move || { answers }.try_for_each(|answer| sender.send(answer)));
        Standby(receiver)
    }

    /// The shortest answer that is ready. It waits a moment for the first, as the crate takes 30 ms to start.
    pub fn best(self) -> Option<Sequence> {
        let first = self.0.recv_timeout(Duration::from_millis(100));
        first.into_iter().chain(self.0.try_iter()).min_by_key(Sequence::len)
    }
}
