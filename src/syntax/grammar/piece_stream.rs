//! The pieces of an expression of any length, in little memory.
//!
//! pest holds all that it has parsed, so it is given one term at a time. Which rule reads the next depends only on
//! the innermost bracket that is open.

use std::collections::VecDeque;

use super::common_notation::match_by_hand;
use super::forecast::pieces_ahead;
use super::move_words::reads_as_moves;
use super::pieces::{Piece, Rule, pieces, skip_gap};
use super::words::is_word_char;
use crate::error::Error;
use crate::puzzle::{Origin, Puzzle};

/// More than this would hold a statement up for too long.
const MAX_PIECES: usize = 4_000_000;
/// On other puzzles each move is a piece, and takes time and memory in proportion to the points of the puzzle.
const MAX_OTHER_PIECES: usize = 1_000_000;
const MAX_POINTS_IN_ALL: usize = 1 << 29;
/// After so many pieces, the rest are foretold, so that too many are refused at once.
const FORECAST_AFTER: usize = 10_000;

pub struct PieceStream<'a> {
    text: &'a str,
    puzzle: &'static Puzzle,
    /// The pieces of the latest term that have not been taken yet.
    ready: VecDeque<Piece>,
    /// Where the pieces that are ready end.
    pub end: usize,
    /// The rule for the next term, unless the expression has ended.
    next_rule: Option<Rule>,
    /// The rule that ends each open bracket. The innermost is last.
    endings: Vec<Rule>,
    /// How many pieces the statement has had.
    count: usize,
    /// Only a test turns this off, to compare the shortcut with the grammar.
    pub knows_common_notation: bool,
}

impl<'a> PieceStream<'a> {
    pub fn new(text: &'a str, puzzle: &'static Puzzle) -> PieceStream<'a> {
        PieceStream {
            text,
            puzzle,
            ready: VecDeque::new(),
            end: 0,
            next_rule: None,
            endings: Vec::new(),
            count: 0,
            knows_common_notation: true,
        }
    }

    pub fn start_at(&mut self, offset: usize) {
        self.end = offset;
        self.next_rule = Some(Rule::first_term);
        self.ready.clear();
        self.endings.clear();
    }

    /// The next piece if it is wanted, and is a part of the same term as the one before.
    pub fn next_part(&mut self, wanted: impl FnOnce(&Piece) -> bool) -> Option<Piece> {
        self.ready.pop_front_if(|piece| wanted(piece))
    }

    pub fn peek(&mut self) -> Result<Option<&Piece>, Error> {
        if self.ready.is_empty()
            && let Some(rule) = self.next_rule
        {
            self.advance(rule)?;
        }
        Ok(self.ready.front())
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&Piece) -> bool) -> Result<Option<Piece>, Error> {
        self.peek()?;
        Ok(self.next_part(wanted))
    }

    /// Reads the next term. Where there is none, the innermost bracket ends, or else the expression does.
    fn advance(&mut self, rule: Rule) -> Result<(), Error> {
        self.read(rule)?;
        if self.ready.is_empty()
            && let Some(ending) = self.endings.pop()
        {
            self.read(ending)?;
        }
        if !self.puzzle.is_the_cube() {
            self.ask_the_puzzle()?;
        }
        let opened = match self.ready.back().map(|piece| piece.rule) {
            Some(Rule::open | Rule::open_inverse) => Some(Rule::round_end),
            Some(Rule::open_square) => Some(Rule::square_end),
            _ => None,
        };
        self.endings.extend(opened);
        self.next_rule = match self.endings.last() {
            _ if self.ready.is_empty() => None,
            _ if opened.is_some() => Some(Rule::first_term),
            Some(Rule::square_end) => Some(Rule::next_in_square),
            _ => Some(Rule::next_term),
        };
        self.check_the_count()
    }

    fn read(&mut self, rule: Rule) -> Result<(), Error> {
        if self.knows_common_notation
            && let Some(end) = match_by_hand(rule, self.text, self.end, self.puzzle, &mut self.ready)
        {
            self.end = end;
            return Ok(());
        }
        self.read_by_pest(match rule {
            _ if self.puzzle.is_the_cube() => rule,
            Rule::first_term => Rule::any_first_term,
            Rule::next_term => Rule::any_next_term,
            Rule::next_in_square => Rule::any_next_in_square,
            ending => ending,
        })
    }

    fn read_by_pest(&mut self, rule: Rule) -> Result<(), Error> {
        let start = self.end;
        let in_text = |Piece { rule, span }| Piece { rule, span: start + span.start..start + span.end };
        let mut found = pieces(rule, &self.text[start..])?.map(in_text);
        self.end = found.next().expect("the first piece is the whole").span.end;
        self.ready.extend(found);
        Ok(())
    }

    /// Settles what the grammar leaves open in the latest term: which token is moves, and which bracket a cycle.
    fn ask_the_puzzle(&mut self) -> Result<(), Error> {
        for Piece { rule, span } in self.ready.iter_mut().filter(|piece| piece.rule == Rule::token) {
            *rule =
                if reads_as_moves(self.puzzle, &self.text[span.clone()]) { Rule::moves } else { Rule::word };
        }
        let starts_a_cycle = |opener: &mut Piece| {
            let first = skip_gap(&self.text[opener.span.end..]).split(|next| !is_word_char(next)).next();
            opener.rule == Rule::open
                && self.puzzle.origin != Origin::Points
                && first.is_some_and(|word| self.puzzle.layout.spot_spelled(word).is_some())
        };
        let Some(opener) = self.ready.pop_back_if(starts_a_cycle) else { return Ok(()) };
        self.end = opener.span.start;
        self.read_by_pest(Rule::any_cycle_term)
    }

    fn check_the_count(&mut self) -> Result<(), Error> {
        let before = self.count;
        self.count += self.ready.len();
        let limit = || MAX_OTHER_PIECES.min(MAX_POINTS_IN_ALL / self.puzzle.layout.spots.len());
        if !self.puzzle.is_the_cube() && self.count > limit() {
            let message =
                format!("this has too many moves, signs and names: the limit for this puzzle is {}", limit());
            return Err(Error::limit(self.end..self.end, message).with_hint("give names to its parts"));
        }
        let rest = &self.text[self.end..];
        let is_time_to_foretell =
            (before..self.count).contains(&FORECAST_AFTER) && rest.len() > MAX_PIECES / 2;
        if is_time_to_foretell && self.count + pieces_ahead(rest) > MAX_PIECES {
            let message = "this statement has too many brackets, signs and names: the limit is 4,000,000";
            return Err(Error::limit(self.end..self.end, message).with_hint("give names to its parts"));
        }
        Ok(())
    }
}
