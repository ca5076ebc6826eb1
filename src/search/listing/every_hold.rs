//! The answers for several ways of holding the cube, merged into one list.
//!
//! The holds take turns, a length at a time. So only one search runs at once, and they can share a pruning table.

use std::collections::{HashSet, VecDeque};
use std::mem;

use crate::search::error::SearchError;
use crate::search::problem::{Problem, Route, Way};
use crate::search::query::MAX_ANSWERS;

/// The most answers of one length. It leaves a full list after `clockwise` has dropped three in four.
const MOST_OF_A_LENGTH: usize = 4 * MAX_ANSWERS;

/// An item of a list that marks where each length ends. An adapter can so tell that without a search of the next.
pub enum Event {
    Found(Route),
    EndOfLength { could_go_on: bool },
}

pub type Events<'a> = Box<dyn Iterator<Item = Result<Event, SearchError>> + 'a>;

/// Searches a problem for the answers of one length, up to some number of them. It is read up to the end of that length.
pub type OneLength<'a> = Box<dyn Fn(&'a Problem, usize, usize) -> Result<Events<'a>, SearchError> + 'a>;

/// The answers of each length in turn, without end. Moves that serve several holds come once.
pub struct EveryHold<'a> {
    one_length: OneLength<'a>,
    length: usize,
    /// How many answers are wanted of this length and of later ones.
    wanted: usize,
    seen: HashSet<Way>,
    /// The holds that have not finished this length. `current` is the search of the first.
    waiting: VecDeque<&'a Problem>,
    current: Option<Events<'a>>,
    /// The holds that have finished it, and may have longer answers.
    going_on: VecDeque<&'a Problem>,
}

impl<'a> EveryHold<'a> {
    pub fn new(problems: &'a [Problem], one_length: OneLength<'a>, wanted: usize) -> EveryHold<'a> {
        EveryHold {
            one_length,
            length: 0,
            wanted,
            seen: HashSet::new(),
            waiting: problems.iter().collect(),
            current: None,
            going_on: VecDeque::new(),
        }
    }

    fn next_event(&mut self) -> Result<Event, SearchError> {
        while let Some(&problem) = self.waiting.front() {
            match self.next_event_of(problem)? {
                Event::Found(route) if self.seen.insert(route.likeness()) => return Ok(Event::Found(route)),
                Event::Found(_) => {}
                Event::EndOfLength { could_go_on } => {
                    self.current = None;
                    self.waiting.pop_front();
                    self.going_on.extend(could_go_on.then_some(problem));
                }
            }
        }
        self.length += 1;
        self.wanted -= mem::take(&mut self.seen).len();
        self.waiting = mem::take(&mut self.going_on);
        Ok(Event::EndOfLength { could_go_on: !self.waiting.is_empty() })
    }

    fn next_event_of(&mut self, problem: &'a Problem) -> Result<Event, SearchError> {
        let most = self.wanted.min(MOST_OF_A_LENGTH);
        if self.seen.len() == most {
            return Ok(Event::EndOfLength { could_go_on: true });
        }
        let events = match &mut self.current {
            Some(events) => events,
            none => none.insert((self.one_length)(problem, self.length, most)?),
        };
        events.next().expect("a search marks the end of its length")
    }
}

impl Iterator for EveryHold<'_> {
    type Item = Result<Event, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_event())
    }
}
