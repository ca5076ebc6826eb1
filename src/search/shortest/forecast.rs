//! Tells the user when a length will take long, judging by the time that its first tasks took.
//!
//! The length before is a poor guide: the growth from one to the next depends on the state and on the tables.

use std::time::Duration;

use super::pass::Workload;
use crate::host::Job;
use crate::search::tables::Tables;
use crate::text::megabytes;
use crate::watch::Progress;

/// So much work is timed before anything is said.
const SAMPLE: Duration = Duration::from_secs(2);
/// A length that will take fewer seconds than this gets no note.
const LONG: f64 = 10.0;
/// An estimate is given again once it looks too low by this factor.
const TOLERANCE: f64 = 2.0;
const UNITS: [(&str, f64); 4] = [("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)];

/// What is known of the time that one length takes.
#[derive(Default)]
pub struct Forecast {
    spent: Duration,
    /// The seconds that the user was last told.
    promised: f64,
}

impl Forecast {
    /// Takes in more time, after which this share of the tasks is done. Gives the seconds for all of them, if that
    /// is news.
    pub fn update(&mut self, time: Duration, done: f64) -> Option<f64> {
        self.spent += time;
        let seconds = self.spent.as_secs_f64() / done;
        let is_news = self.spent >= SAMPLE && done < 1.0 && seconds >= LONG.max(TOLERANCE * self.promised);
        is_news.then(|| {
            self.promised = seconds;
            seconds
        })
    }
}

pub fn announce(length: usize, seconds: f64, workload: Workload, tables: &Tables, job: Job) {
    let (unit, size) = UNITS.into_iter().find(|(_, size)| seconds >= 2.0 * size).unwrap_or(UNITS[3]);
    let budget = job.host.budget_name;
    let advice = if workload.has_greatest_tables {
        format!("raising {budget} would not shorten it")
    } else {
        format!("the tables have {} MB, and {budget} allows more", megabytes(tables.budget))
    };
    let note = format!("depth {length} will take up to about {:.0} {unit}; {advice}", seconds / size);
    job.report(Progress::Note(note));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is said while tasks of these many seconds are done in turn.
    fn said(tasks: &[f64]) -> Vec<u64> {
        let mut forecast = Forecast::default();
        let update = |(done, &seconds)| {
            forecast.update(Duration::from_secs_f64(seconds), f64::from(done) / tasks.len() as f64)
        };
        (1..).zip(tasks).filter_map(update).map(|seconds| seconds.round() as u64).collect()
    }

    #[test]
    fn a_long_length_is_announced_once_and_a_short_one_never() {
        assert_eq!(said(&[0.5; 600]), [300]);
        assert_eq!(said(&[0.5; 16]), [0; 0]);
    }

    #[test]
    fn an_estimate_that_was_too_low_is_corrected() {
        let tasks = [[0.1; 100], [1.0; 100], [1.0; 100]].concat();
        let last = *said(&tasks).last().unwrap() as f64;
        assert!(said(&tasks)[0] == 30 && (105.0..=210.0).contains(&last));
    }
}
