//! From the grammar's pieces to the nodes of an expression.

use super::cursor::{Parser, Until};
use super::literals;
use super::messages::{refusals, unexpected};
use super::scans::is_a_scan;
use crate::error::{Error, Span};
use crate::puzzle::{AnyOperator, Face, Move, Origin};
use crate::syntax::grammar::{Piece, Rule, exponent, read_moves, skip_gap};
use crate::syntax::tree::{Argument, Clause, Expression, Link, Node, Suffix};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bracket {
    Plain,
    /// It may end in a comma and a slice.
    WithSlice,
    /// The round brackets directly within it hold moves on the inverse.
    TwoSided,
    /// It is one of those.
    OnTheInverse,
}

fn link_of(sign: &Piece) -> Option<Link> {
    match sign.rule {
        Rule::colon => Some(Link::Conjugate),
        Rule::comma => Some(Link::Commutator),
        Rule::slash => Some(Link::Slash),
        _ => None,
    }
}

fn ends_a_product(piece: &Piece) -> bool {
    link_of(piece).is_some()
        || matches!(piece.rule, Rule::slice | Rule::close | Rule::close_square | Rule::stray)
}

impl Parser<'_, '_> {
    pub(super) fn expression(&mut self, until: Until) -> Result<Expression, Error> {
        self.optional_expression(until)?.ok_or_else(|| unexpected::explain(self, self.at, None))
    }

    /// The expression that starts here, if one does.
    pub(super) fn optional_expression(&mut self, until: Until) -> Result<Option<Expression>, Error> {
        let (start, first_node) = (self.at, self.tree.nodes.len());
        self.run_is_open = false;
        self.has_two_sides = false;
        self.implied_start = None;
        self.stream.start_at(start);
        self.with_afters(false, start, until)?;
        let clause = self.stream.peek()?.map(|word| word.span.start);
        self.move_to(clause.unwrap_or(self.stream.end));
        let nodes = first_node..self.tree.nodes.len();
        let expression = (!nodes.is_empty()).then(|| Expression::new(nodes, start..self.term_end));
        Ok(expression.inspect(|&whole| self.keep_implied_start(whole)))
    }

    /// Reads parts with `after` between them, from `start` on.
    fn with_afters(&mut self, in_square_brackets: bool, mut start: usize, until: Until) -> Result<(), Error> {
        let mut first = self.tree.nodes.len();
        self.linked(in_square_brackets, start, until)?;
        while let Some(word) = self.stream.peek()?.cloned().filter(|next| self.is_after(next)) {
            self.stream.next_part(|_| true);
            let suffix =
                self.stream.next_part(|next| matches!(next.rule, Rule::suffixes | Rule::refused_repeat));
            if in_square_brackets {
                let error =
                    Error::syntax(word.span, "in square brackets it is not clear how far `after` reaches");
                return Err(error.with_hint("put `A after S` in round brackets"));
            }
            if suffix.is_some() || self.tree.nodes.len() == first {
                return Err(self.misuse(&word.span));
            }
            self.note_bare_bracket(start);
            self.tree.nodes.insert(first, Node::OpenAfter);
            self.push(Node::Close);
            (first, start) = (self.tree.nodes.len(), self.after_gap(word.span.end));
            self.linked(false, start, until)?;
            if self.tree.nodes.len() == first {
                return Err(self.misuse(&word.span));
            }
        }
        Ok(())
    }

    fn is_after(&self, piece: &Piece) -> bool {
        piece.rule == Rule::word && self.vocabulary.is_infix(&self.tree.text[piece.span.clone()])
    }

    /// Reads products with links between them, from `start` on.
    fn linked(&mut self, in_square_brackets: bool, start: usize, until: Until) -> Result<(), Error> {
        self.product(until)?;
        let mut left = start..self.term_end.max(start);
        let mut has_two_parts = false;
        while let Some(sign) =
            self.stream.next_if(|piece| until != Until::Colon && link_of(piece).is_some())?
        {
            let link = link_of(&sign).expect("only a link was taken");
            self.push(Node::Link(link));
            let right_start = self.after_gap(sign.span.end);
            self.product(until)?;
            if self.term_end < right_start {
                return Err(unexpected::explain(self, right_start, None));
            }
            let right = right_start..self.term_end;
            let goes_on =
                self.stream.peek()?.is_some_and(|next| link_of(next).is_some() || next.rule == Rule::stray);
            // Outside square brackets a link is a colon, which could also end a label.
            if !in_square_brackets && !goes_on {
                if !self.tree.text[right_start..].starts_with(['(', '[']) {
                    return Err(refusals::bare_colon(self.tree.text, sign.span, left, right));
                }
                self.note_label(left, right.clone());
            }
            if link != Link::Conjugate {
                if has_two_parts {
                    return Err(refusals::third_operand(sign.span));
                }
                has_two_parts = true;
            }
            left = right;
        }
        Ok(())
    }

    fn product(&mut self, until: Until) -> Result<(), Error> {
        let first = self.tree.nodes.len();
        let Some(start) = self.stream.peek()?.map(|piece| piece.span.start) else { return Ok(()) };
        while let Some(piece) = self.stream.peek()?.cloned() {
            let has_terms = self.tree.nodes.len() > first;
            if ends_a_product(&piece)
                || self.is_after(&piece)
                || self.starts_a_clause(piece.span.start, until, has_terms)
            {
                break;
            }
            self.stream.next_part(|_| true);
            if piece.rule == Rule::count {
                let next = self.stream.peek()?.map(|next| next.span.start);
                let is_last = next.is_none_or(|next| self.starts_a_clause(next, until, true));
                return self.count(piece.span, is_last && has_terms);
            }
            self.term(piece)?;
        }
        if self.puzzle.is_the_cube() { self.reread_as_stickers(first, start..self.term_end) } else { Ok(()) }
    }

    /// Whether the expression ends at `offset` because a clause starts there.
    ///
    /// A word that the user has defined is that name. Only after a goal does the clause win, and even
    /// then not where an operand must come.
    fn starts_a_clause(&self, offset: usize, until: Until, has_terms: bool) -> bool {
        let wins = |clause: &Clause| {
            self.clauses_win && has_terms && !clause.yields_to_a_name || !self.vocabulary.defines(clause.word)
        };
        let ends_it = |clause: &Clause| until == Until::Clause || clause.argument == Argument::Places;
        until != Until::End && self.clause_at(offset).is_some_and(|clause| ends_it(clause) && wins(clause))
    }

    /// Takes a number of moves in brackets. One that names no metric, such as `(7)`, is checked later.
    fn count(&mut self, span: Span, is_last: bool) -> Result<(), Error> {
        if self.puzzle.origin == Origin::Points {
            return Err(refusals::lone_point(self.tree.text, span));
        }
        if !is_last {
            return Err(refusals::misplaced_count(self.tree.text, span));
        }
        let inside = skip_gap(&self.tree.text[span.start + 1..span.end - 1]);
        if skip_gap(inside.trim_start_matches(|digit: char| digit.is_ascii_digit())).is_empty() {
            self.push(Node::Count(span.into()));
        }
        Ok(())
    }

    /// Reads an atom and its suffixes.
    fn term(&mut self, piece: Piece) -> Result<(), Error> {
        self.atom(&piece)?;
        let atom_end = self.term_end;
        if let Some(suffixes) = self.stream.next_part(|piece| piece.rule == Rule::suffixes) {
            if piece.rule == Rule::any_permutation {
                self.check_the_reach(&piece.span, &suffixes.span)?;
            }
            self.raise(suffixes.span.clone());
            self.term_end = suffixes.span.end;
        } else if piece.rule == Rule::open && !self.has_two_sides {
            self.bare_bracket = Some(piece.span.start..atom_end);
        }
        if self.puzzle.is_the_cube() {
            self.note_counts(&piece, atom_end);
        }
        match self.stream.next_part(|piece| piece.rule == Rule::refused_repeat) {
            Some(repeat) => {
                Err(refusals::repeat_or_rotate(self.tree.text, piece.span.start..self.term_end, repeat.span))
            }
            None => Ok(()),
        }
    }

    /// Applies the suffixes at `span` to the latest term, or to the last move of a run.
    fn raise(&mut self, span: Span) {
        let suffixes = &self.tree.text[span.clone()];
        let power = exponent(suffixes);
        match self.tree.moves.last_mut() {
            Some(last) if self.run_is_open => *last = last.power(power),
            None if self.run_is_open => self.raise_the_latest_twist(suffixes),
            _ if power.is_exact() || self.puzzle.is_the_cube() => {
                self.push(Node::Suffix(Suffix::Power(power)))
            }
            _ => self.push(Node::Suffix(Suffix::LargePower(span.into()))),
        }
    }

    pub(super) fn atom(&mut self, piece: &Piece) -> Result<(), Error> {
        let (text, span) = (self.tree.text, piece.span.clone());
        let follows_a_term =
            || self.term_end == span.start && span.start > 0 && !text[..span.start].ends_with(['(', '[']);
        if piece.rule == Rule::open_inverse && follows_a_term() {
            return Err(unexpected::explain(self, span.start, None));
        }
        self.term_end = span.end;
        match piece.rule {
            Rule::moves if !self.puzzle.is_the_cube() => self.twists(span)?,
            Rule::word if !self.puzzle.is_the_cube() => {
                if !self.call(&span)? {
                    self.other_word(span)?;
                }
            }
            Rule::moves if is_a_scan(&text[span.clone()]) => self.bare_state(span)?,
            Rule::word if !self.is_glued_moves(&span) => self.word_or_call(span)?,
            Rule::moves | Rule::word => {
                let first = self.tree.moves.len();
                read_moves(&text[span], &mut self.tree.moves);
                self.push_moves(first);
            }
            Rule::open_inverse => {
                // The bracket starts after the caret.
                self.bracket(&Piece { span: span.start + 1..span.end, ..*piece }, Bracket::OnTheInverse)?;
                self.note_inverse_side(span.start..self.term_end);
            }
            Rule::open if self.has_two_sides => _ = self.bracket(piece, Bracket::OnTheInverse)?,
            Rule::open | Rule::open_square => _ = self.bracket(piece, Bracket::Plain)?,
            Rule::cycle | Rule::arrows | Rule::permutation | Rule::any_cycle | Rule::any_permutation => {
                let operator = literals::read(self, piece)?;
                self.push_literal(operator, span);
            }
            Rule::address => self.address(span)?,
            Rule::quoted => {
                return Err(unexpected::explain(self, self.after_gap(span.start + 1), Some(span.start)));
            }
            Rule::time => self.time(span)?,
            Rule::order_mark if self.touches_a_move(span.start) => self.time(span)?,
            Rule::order_mark => return Err(refusals::short_form(text, span)),
            Rule::big_cube => return Err(refusals::big_cube(text, span)),
            rule => unreachable!("{rule:?} is no term"),
        }
        Ok(())
    }

    fn word_or_call(&mut self, span: Span) -> Result<(), Error> {
        if self.call(&span)? {
            return Ok(());
        }
        let word = &self.tree.text[span.clone()];
        if let Some(rotation) = self.twizzle_rotation(word) {
            self.tree.moves.push(rotation);
            self.push_moves(self.tree.moves.len() - 1);
            return Ok(());
        }
        if let Some(error) = refusals::cubicle(word, &span).or_else(|| self.vocabulary.misplaced(word, &span))
        {
            return Err(error);
        }
        self.push(Node::Word(span.into()));
        Ok(())
    }

    /// Reads from `opener` to the bracket that closes it, and gives the face of any slice that it ends in.
    pub(super) fn bracket(&mut self, opener: &Piece, kind: Bracket) -> Result<Option<Face>, Error> {
        let (text, first) = (self.tree.text, self.tree.nodes.len());
        self.descend(opener.span.clone())?;
        self.push(if kind == Bracket::OnTheInverse { Node::OpenInverse } else { Node::Open });
        let had_two_sides = std::mem::replace(&mut self.has_two_sides, kind == Bracket::TwoSided);
        self.with_afters(opener.rule == Rule::open_square, self.after_gap(opener.span.end), Until::End)?;
        self.has_two_sides = had_two_sides;
        self.depth -= 1;
        let slice = self.stream.next_part(|piece| piece.rule == Rule::slice && kind == Bracket::WithSlice);
        let closer = self.stream.next_if(|_| true)?.expect("the grammar ends every bracket");
        let inside = &self.tree.nodes[first + 1..];
        if matches!(closer.rule, Rule::stray | Rule::slice) || inside.is_empty() {
            return Err(unexpected::explain(self, closer.span.start, Some(opener.span.start)));
        }
        let whole = opener.span.start..closer.span.end;
        match (inside, opener.rule) {
            _ if !self.puzzle.is_the_cube() => {}
            ([Node::Moves(moves)], Rule::open_square) => {
                if let [turn] = self.tree.moves[moves.range()]
                    && let Some(error) = refusals::old_rotation(text, whole, turn.into())
                {
                    return Err(error);
                }
            }
            ([Node::Moves(_)], Rule::open) => self.note_cubicles(whole),
            _ => {}
        }
        self.term_end = closer.span.end;
        self.push(Node::Close);
        let letter = slice.and_then(|slice| skip_gap(&text[slice.span.start + 1..]).chars().next());
        Ok(letter.and_then(Move::from_letter).map(Move::face))
    }

    pub(super) fn push_literal(&mut self, operator: impl Into<AnyOperator>, span: Span) {
        self.push(Node::Literal(self.tree.literals.len() as u32));
        self.tree.literals.push((operator.into(), span.into()));
    }
}
