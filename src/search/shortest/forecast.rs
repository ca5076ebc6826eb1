//! Tells the user when the next length will take long, judging by the time that the last one took.

use std::time::Duration;

use super::engine::Strength;
use super::search::Search;
use crate::text::megabytes;
use crate::watch::Progress;

/// A length that will take fewer seconds than this gets no note.
const LONG: f64 = 10.0;
const UNITS: [(&str, f64); 4] = [("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)];

/// The time of the latest length, and the tables that it had.
#[derive(Default)]
pub struct Forecast {
    time: Duration,
    strength: Option<Strength>,
}

impl Forecast {
    pub fn add_time(&mut self, time: Duration) {
        self.time += time;
    }

    /// Gives the note for this length if it needs one, and starts to time it.
    pub fn announce(&mut self, search: &Search, length: usize, strength: Strength) {
        // The same tables take as much longer as there are more words, and a larger one saves about a step.
        let words = |length: usize| search.graph().order.words(length);
        let growth = if self.strength == Some(strength) {
            words(length) / words(length.saturating_sub(1)).max(1.0)
        } else {
            2.0
        };
        let seconds = self.time.as_secs_f64() * growth;
        *self = Forecast { time: Duration::ZERO, strength: Some(strength) };

        let Some((unit, size)) = UNITS.into_iter().find(|(_, size)| seconds >= LONG.max(2.0 * size)) else {
            return;
        };
        let budget = search.job.host.budget_name;
        let advice = if strength.is_greatest {
            format!("raising {budget} would not shorten it")
        } else {
            format!("the tables have {} MB, and {budget} allows more", megabytes(search.tables.budget))
        };
        let note = format!("depth {length} will take up to about {:.0} {unit}; {advice}", seconds / size);
        search.job.report(Progress::Note(note));
    }
}
