//! From the grammar's pieces to the nodes of an expression.

use super::grammar::{Piece, Rule, skip_gap};
use super::tree::{Expression, Link, Node, Suffix};
use super::{Parser, literals, refusals, stray, words};
use crate::error::{Error, Span};
use crate::puzzle::{Face, Move, Operator};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bracket {
    Plain,
    Mirror,
    Niss,
    /// A round one directly within `niss`.
    Inverse,
}

impl Parser<'_, '_> {
    /// The expression that starts here, if one does. It ends before any of `keywords` that is not a name.
    pub(super) fn expression_before(&mut self, keywords: &[&str]) -> Result<Option<Expression>, Error> {
        let (start, first_node) = (self.at, self.tree.nodes.len());
        (self.run_is_open, self.is_in_niss) = (false, false);
        self.stream.start_at(start);
        self.linked(None, start, keywords)?;
        let keyword = self.stream.peek()?.map(|keyword| keyword.span.start);
        self.move_to(keyword.unwrap_or(self.stream.end));
        let nodes = first_node..self.tree.nodes.len();
        Ok((!nodes.is_empty())
            .then(|| Expression { nodes: nodes.into(), place: (start..self.term_end).into() }))
    }

    /// Products with links between them, from `start`, in the bracket that `opener` began or else in none.
    fn linked(&mut self, opener: Option<&Piece>, start: usize, keywords: &[&str]) -> Result<(), Error> {
        let is_link = |piece: &Piece| matches!(piece.rule, Rule::colon | Rule::comma | Rule::slash);
        let in_square = opener.is_some_and(|opener| opener.rule == Rule::open_square);
        self.product(keywords)?;
        let (mut left, mut has_two_parts) = (start..self.term_end.max(start), false);
        while let Some(sign) = self.stream.next_if(is_link)? {
            let link = match sign.rule {
                Rule::colon => Link::Conjugate,
                Rule::comma => Link::Commutator,
                _ => Link::Slash,
            };
            self.push(Node::Link(link));
            let right = skip_gap(&self.tree.text[sign.span.end..]);
            let (bracket_follows, right) =
                (right.starts_with(['(', '[']), self.tree.text.len() - right.len());
            self.product(keywords)?;
            if self.term_end < right {
                return Err(stray::explain(self, right, None));
            }
            let ends = !self.stream.peek()?.is_some_and(|next| is_link(next) || next.rule == Rule::stray);
            if !in_square && !bracket_follows && ends {
                return Err(refusals::bare_colon(self.tree.text, sign.span, left, right..self.term_end));
            }
            if !in_square && ends {
                self.note_label(left.clone(), right..self.term_end);
            }
            if link != Link::Conjugate && std::mem::replace(&mut has_two_parts, true) {
                return Err(refusals::third_operand(sign.span));
            }
            left = right..self.term_end;
        }
        Ok(())
    }

    fn product(&mut self, keywords: &[&str]) -> Result<(), Error> {
        let (text, vocabulary, first) = (self.tree.text, self.vocabulary, self.tree.nodes.len());
        let start = self.stream.next_start();
        // Where an operand must come, a keyword is still the user's name.
        let keywords_win = self.keywords_win;
        let is_keyword = |word: &str, nodes: usize| {
            keywords.contains(&word) && (keywords_win && nodes > first || !vocabulary.defines(word))
        };
        let starts_term = |piece: &Piece, nodes: usize| match piece.rule {
            Rule::colon
            | Rule::comma
            | Rule::slash
            | Rule::slice
            | Rule::close
            | Rule::close_square
            | Rule::stray => false,
            Rule::word => !is_keyword(&text[piece.span.clone()], nodes),
            _ => true,
        };
        loop {
            if let Some(start) =
                self.stream.resting_place().filter(|_| self.uses_fast_path && !self.is_in_niss)
            {
                let end = self.plain_terms(start);
                self.stream.skip_to(end);
                if !keywords.is_empty()
                    && self.keyword_at(end).is_some_and(|word| is_keyword(word, self.tree.nodes.len()))
                {
                    self.stream.finish();
                }
            }
            let Some(piece) = self.stream.next_if(|piece| starts_term(piece, self.tree.nodes.len()))? else {
                break;
            };
            if piece.rule == Rule::count {
                let is_last = self
                    .stream
                    .peek()?
                    .is_none_or(|next| next.rule == Rule::word && !starts_term(next, first + 1));
                return self.count(piece.span, is_last && self.tree.nodes.len() > first);
            }
            self.term(piece)?;
        }
        // Reid's 20 words have 48 letters.
        if let [Node::Moves(moves)] = self.tree.nodes[first..]
            && moves.range().len() == 48
            && let Some(state) = self.stickers(&(start..self.term_end))
        {
            self.tree.nodes.pop();
            self.push_literal(state, start..self.term_end);
        }
        Ok(())
    }

    fn count(&mut self, span: Span, is_last: bool) -> Result<(), Error> {
        let inside = skip_gap(&self.tree.text[span.start + 1..span.end - 1]);
        if !is_last {
            return Err(refusals::misplaced_count(self.tree.text, span));
        }
        if skip_gap(inside.trim_start_matches(|digit: char| digit.is_ascii_digit())).is_empty() {
            self.push(Node::Count(span.into()));
        }
        Ok(())
    }

    fn term(&mut self, piece: Piece) -> Result<(), Error> {
        self.atom(&piece)?;
        let atom_end = self.term_end;
        if let Some(suffixes) = self.stream.next_part(|piece| piece.rule == Rule::suffixes) {
            let power = words::exponent(&self.tree.text[suffixes.span.clone()]);
            match self.tree.moves.last_mut().filter(|_| self.run_is_open) {
                Some(last) => *last = last.power(power),
                None => self.push(Node::Suffix(Suffix::Power(power))),
            }
            self.term_end = suffixes.span.end;
        }
        self.note_counts(&piece, atom_end);
        match self.stream.next_part(|piece| piece.rule == Rule::refused_repeat) {
            Some(repeat) => {
                Err(refusals::repeat_or_rotate(self.tree.text, piece.span.start..self.term_end, repeat.span))
            }
            None => Ok(()),
        }
    }

    fn atom(&mut self, piece: &Piece) -> Result<(), Error> {
        let (text, span) = (self.tree.text, piece.span.clone());
        self.term_end = span.end;
        match piece.rule {
            Rule::moves
                if span.len() == 54
                    && let Some(state) = self.stickers(&span) =>
            {
                self.push_literal(state, span)
            }
            Rule::word if !self.is_glued_moves(&span) => self.name(span)?,
            Rule::moves | Rule::word => {
                let first = self.tree.moves.len();
                words::read_moves(&text[span], &mut self.tree.moves);
                self.push_moves(first);
            }
            Rule::open if self.is_in_niss => self.bracket(piece, Bracket::Inverse).map(drop)?,
            Rule::open | Rule::open_square => self.bracket(piece, Bracket::Plain).map(drop)?,
            Rule::cycle | Rule::arrows | Rule::state | Rule::permutation => {
                literals::read(self, piece).map(|operator| self.push_literal(operator, span))?
            }
            Rule::address => self.address(span)?,
            Rule::mirror | Rule::upright => {
                let operand =
                    self.stream.next_part(|_| true).expect("the grammar gives a function its bracket");
                let kind = if piece.rule == Rule::mirror { Bracket::Mirror } else { Bracket::Plain };
                let face = if operand.rule == Rule::open {
                    self.bracket(&operand, kind)?
                } else {
                    self.atom(&operand).map(|()| Face::L)?
                };
                let upright = Suffix::Upright((span.start..self.term_end).into());
                self.push(Node::Suffix(if piece.rule == Rule::mirror {
                    Suffix::Mirror(face)
                } else {
                    upright
                }));
            }
            Rule::order_mark => return Err(refusals::short_form(text, span)),
            Rule::big_cube => return Err(refusals::big_cube(text, span)),
            rule => unreachable!("{rule:?} is no term"),
        }
        Ok(())
    }

    fn name(&mut self, span: Span) -> Result<(), Error> {
        let (text, word) = (self.tree.text, &self.tree.text[span.clone()]);
        let is_call = |next: &Piece| {
            next.rule == Rule::open && skip_gap(&text[span.end..]).len() == text.len() - next.span.start
        };
        if word == "niss"
            && !self.vocabulary.defines(word)
            && let Some(opener) = self.stream.next_if(is_call)?
        {
            return self.bracket(&opener, Bracket::Niss).map(drop);
        }
        if let Some(error) = refusals::cubicle(word, &span).or_else(|| self.vocabulary.misplaced(word, &span))
        {
            return Err(error);
        }
        self.push(Node::Word(span.into()));
        Ok(())
    }

    /// Gives the face that a mirror would swap with its opposite.
    fn bracket(&mut self, opener: &Piece, kind: Bracket) -> Result<Face, Error> {
        let (text, first) = (self.tree.text, self.tree.nodes.len());
        self.push(if kind == Bracket::Inverse { Node::OpenInverse } else { Node::Open });
        let was_in_niss = std::mem::replace(&mut self.is_in_niss, kind == Bracket::Niss);
        self.linked(Some(opener), text.len() - skip_gap(&text[opener.span.end..]).len(), &[])?;
        self.is_in_niss = was_in_niss;
        let slice = self.stream.next_part(|piece| piece.rule == Rule::slice && kind == Bracket::Mirror);
        let closer = self.stream.next_if(|_| true)?.expect("the grammar ends every bracket");
        let inside = &self.tree.nodes[first + 1..];
        if matches!(closer.rule, Rule::stray | Rule::slice) || inside.is_empty() {
            return Err(stray::explain(self, closer.span.start, Some(opener.span.start)));
        }
        let whole = opener.span.start..closer.span.end;
        match (inside, opener.rule) {
            ([Node::Moves(moves)], Rule::open_square) if let [turn] = self.tree.moves[moves.range()] => {
                refusals::old_rotation(text, whole, turn).map_or(Ok(()), Err)?
            }
            ([Node::Moves(_)], Rule::open) => self.note_cubicles(whole),
            _ => {}
        }
        self.term_end = closer.span.end;
        self.push(Node::Close);
        Ok(slice
            .and_then(|slice| Move::from_letter(skip_gap(&text[slice.span.start + 1..]).chars().next()?))
            .map_or(Face::L, Move::face))
    }

    fn push_literal(&mut self, operator: Operator, span: Span) {
        self.push(Node::Literal(self.tree.literals.len() as u32));
        self.tree.literals.push((operator, span.into()));
    }

    /// Makes a term of the moves from `start` on. After other moves, they join their node.
    pub(super) fn push_moves(&mut self, start: usize) {
        let end = self.tree.moves.len();
        match self.tree.nodes.last_mut().filter(|_| self.run_is_open) {
            Some(Node::Moves(run)) => *run = (run.range().start..end).into(),
            _ => self.push(Node::Moves((start..end).into())),
        }
    }

    pub(super) fn push(&mut self, node: Node) {
        self.run_is_open = matches!(node, Node::Moves(_));
        self.tree.nodes.push(node);
    }
}
