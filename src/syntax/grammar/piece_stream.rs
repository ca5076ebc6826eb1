//! The pieces of an expression of any length, in little memory.
//!
//! pest holds all that it has parsed, at 80 bytes a piece. So a long expression is parsed one window
//! at a time, each after a prefix that opens again the brackets that are open where it starts.

use std::collections::VecDeque;

use super::forecast::pieces_ahead;
use super::pieces::{Piece, Rule, matched_length, pieces, skip_gap};
use crate::error::Error;

/// The bytes in a window, unless they hold too few terms. The fuzzer's inputs are short, and must take both ways.
const WINDOW: usize = if cfg!(fuzzing) { 40 } else { 1 << 12 };

/// pest takes over a microsecond for a piece, so more than this would hold a statement up for too long.
const MAX_PIECES: usize = 4_000_000;
/// After so many pieces, the rest are foretold, so that too many are refused at once.
const FORECAST_AFTER: usize = 10_000;

pub struct PieceStream<'a> {
    text: &'a str,
    ready: VecDeque<Piece>,
    /// Where the pieces that are ready end.
    pub end: usize,
    /// The expression has no pieces beyond those that are ready.
    is_complete: bool,
    /// The prefix for the next window, such as `(R [R ` where two brackets are open.
    reopening: String,
    /// How many pieces the statement has had, but for the first of each window.
    count: usize,
}

impl<'a> PieceStream<'a> {
    pub fn new(text: &'a str) -> PieceStream<'a> {
        PieceStream {
            text,
            ready: VecDeque::new(),
            end: 0,
            is_complete: true,
            reopening: String::new(),
            count: 0,
        }
    }

    pub fn start_at(&mut self, offset: usize) {
        self.end = offset;
        self.is_complete = false;
        self.ready.clear();
        self.reopening.clear();
    }

    /// Where the next window would start, if all before it has been taken. A term starts there.
    pub fn resting_place(&self) -> Option<usize> {
        (self.ready.is_empty() && !self.is_complete).then_some(self.end)
    }

    /// Where the next piece starts.
    pub fn next_start(&self) -> usize {
        self.ready.front().map_or(self.end, |piece| piece.span.start)
    }

    /// Goes on from `offset`, as the terms before it were read by other means.
    pub fn skip_to(&mut self, offset: usize) {
        self.end = offset;
        self.is_complete =
            self.reopening.is_empty() && matches!(self.text.as_bytes()[offset..], [] | [b',', ..]);
    }

    /// Ends the expression at its resting place.
    pub fn finish(&mut self) {
        self.is_complete = true;
    }

    /// The next piece if it is wanted, from this window alone. No window ends inside a term.
    pub fn next_part(&mut self, wanted: impl FnOnce(&Piece) -> bool) -> Option<Piece> {
        self.ready.pop_front_if(|piece| wanted(piece))
    }

    pub fn peek(&mut self) -> Result<Option<&Piece>, Error> {
        while self.ready.is_empty() && !self.is_complete {
            self.parse_window()?;
        }
        Ok(self.ready.front())
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&Piece) -> bool) -> Result<Option<Piece>, Error> {
        self.peek()?;
        Ok(self.next_part(wanted))
    }

    fn parse_window(&mut self) -> Result<(), Error> {
        let start = self.end;
        if !self.parse(start, self.text.floor_char_boundary(start + WINDOW))? {
            // With too few terms even in this, the expression has ended.
            let end = start + matched_length(Rule::window, &self.text[start..]);
            if !self.parse(start, end)? {
                self.is_complete = true;
            }
        }
        let before = self.count;
        self.count += self.ready.len().saturating_sub(1);
        let is_time_to_foretell = (before..self.count).contains(&FORECAST_AFTER);
        let ahead = if is_time_to_foretell { pieces_ahead(&self.text[self.end..], WINDOW) } else { 0 };
        if self.count + ahead > MAX_PIECES {
            let message = "this statement has too many brackets, signs and names: the limit is 4,000,000";
            return Err(Error::limit(start..start, message).with_hint("give names to its parts"));
        }
        Ok(())
    }

    /// Makes the pieces of this window ready, and says whether the next could make progress.
    fn parse(&mut self, start: usize, end: usize) -> Result<bool, Error> {
        self.ready.clear();
        let (prefix, window) = (self.reopening.len(), &self.text[start..end]);
        let reopened = (prefix > 0).then(|| [&self.reopening, window].concat());
        for Piece { rule, span } in pieces(Rule::expression, reopened.as_deref().unwrap_or(window))? {
            let in_text = |offset: usize| start + offset.saturating_sub(prefix);
            match rule {
                Rule::expression => self.end = in_text(span.end),
                _ if span.start < prefix => {}
                _ => self.ready.push_back(Piece { rule, span: in_text(span.start)..in_text(span.end) }),
            }
        }
        self.is_complete = end == self.text.len() || skip_gap(&self.text[self.end..end]).starts_with(',');
        if self.is_complete {
            return Ok(true);
        }
        let Some(place) = self.last_sure_term() else { return Ok(false) };
        self.cut_before(place);
        Ok(true)
    }

    /// The place of a late term from which the next window can safely start. The window may have cut its
    /// last term short, and so changed how the one before it reads.
    fn last_sure_term(&self) -> Option<usize> {
        let starts_term = |place: &usize| {
            matches!(
                self.ready[*place].rule,
                Rule::moves
                    | Rule::word
                    | Rule::cycle
                    | Rule::arrows
                    | Rule::permutation
                    | Rule::address
                    | Rule::open
                    | Rule::open_inverse
                    | Rule::open_square
            )
        };
        let sure = (1..self.ready.len()).rev().filter(starts_term).skip(1);
        // From the start of a bracket, the fast path has the best chance to go on.
        sure.take(32).min_by_key(|&place| self.ready[place].rule != Rule::open)
    }

    fn cut_before(&mut self, place: usize) {
        self.end = self.ready[place].span.start;
        self.ready.truncate(place);
        for piece in &self.ready {
            match piece.rule {
                // With a move after it, a bracket cannot be taken for the start of a cycle.
                Rule::open | Rule::open_inverse => self.reopening.push_str("(R "),
                Rule::open_square => self.reopening.push_str("[R "),
                Rule::close | Rule::close_square => {
                    self.reopening.truncate(self.reopening.len().saturating_sub(3))
                }
                _ => {}
            }
        }
    }
}
