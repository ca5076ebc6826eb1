//! From the grammar's pieces to the nodes of an expression.

use super::grammar::{Piece, Rule, skip_gap};
use super::tree::{Expression, Link, Node, Suffix};
use super::{Parser, literals, refusals, stray, words};
use crate::error::Error;

impl Parser<'_, '_> {
    /// The expression that starts here, if one does. It ends before any of `keywords` that is not a name.
    pub(super) fn expression_before(&mut self, keywords: &[&str]) -> Result<Option<Expression>, Error> {
        let (start, first_node) = (self.at, self.tree.nodes.len());
        self.run_is_open = false;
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
            if link != Link::Conjugate && std::mem::replace(&mut has_two_parts, true) {
                return Err(refusals::third_operand(sign.span));
            }
            left = right..self.term_end;
        }
        Ok(())
    }

    fn product(&mut self, keywords: &[&str]) -> Result<(), Error> {
        let (text, vocabulary) = (self.tree.text, self.vocabulary);
        // Where an operand must come, a keyword is still the user's name.
        let (first, keywords_win) = (self.tree.nodes.len(), self.keywords_win);
        let is_name =
            |word: &str, nodes: usize| (!keywords_win || nodes == first) && vocabulary.defines(word);
        let starts_term = |piece: &Piece, nodes: usize| match piece.rule {
            Rule::colon | Rule::comma | Rule::slash | Rule::close | Rule::close_square | Rule::stray => false,
            Rule::word => {
                !keywords.contains(&&text[piece.span.clone()]) || is_name(&text[piece.span.clone()], nodes)
            }
            _ => true,
        };
        loop {
            if let Some(start) = self.stream.resting_place().filter(|_| self.uses_fast_path) {
                let end = self.plain_terms(start);
                self.stream.skip_to(end);
                if !keywords.is_empty()
                    && self
                        .keyword_at(end)
                        .is_some_and(|word| keywords.contains(&word) && !is_name(word, self.tree.nodes.len()))
                {
                    self.stream.finish();
                }
            }
            let Some(piece) = self.stream.next_if(|piece| starts_term(piece, self.tree.nodes.len()))? else {
                return Ok(());
            };
            let start = piece.span.start;
            self.atom(piece)?;
            if let Some(suffixes) = self.stream.next_part(|piece| piece.rule == Rule::suffixes) {
                let power = words::exponent(&text[suffixes.span.clone()]);
                match self.tree.moves.last_mut().filter(|_| self.run_is_open) {
                    Some(last) => *last = last.power(power),
                    None => self.push(Node::Suffix(Suffix::Power(power))),
                }
                self.term_end = suffixes.span.end;
            }
            if let Some(repeat) = self.stream.next_part(|piece| piece.rule == Rule::refused_repeat) {
                return Err(refusals::repeat_or_rotate(text, start..self.term_end, repeat.span));
            }
        }
    }

    fn atom(&mut self, piece: Piece) -> Result<(), Error> {
        let (text, span) = (self.tree.text, piece.span.clone());
        self.term_end = span.end;
        match piece.rule {
            Rule::moves => {
                let first = self.tree.moves.len();
                words::read_moves(&text[span], &mut self.tree.moves);
                self.push_moves(first);
            }
            Rule::word => {
                let word = &text[span.clone()];
                if let Some(error) =
                    refusals::cubicle(word, &span).or_else(|| self.vocabulary.misplaced(word, &span))
                {
                    return Err(error);
                }
                self.push(Node::Word(span.into()));
            }
            Rule::open | Rule::open_square => self.bracket(&piece)?,
            Rule::cycle | Rule::state => {
                let operator = literals::read(self, &piece)?;
                self.push(Node::Literal(self.tree.literals.len() as u32));
                self.tree.literals.push((operator, span.into()));
            }
            Rule::mirror | Rule::upright => {
                let operand =
                    self.stream.next_part(|_| true).expect("the grammar gives a function its bracket");
                self.atom(operand)?;
                let upright = Suffix::Upright((span.start..self.term_end).into());
                self.push(Node::Suffix(if piece.rule == Rule::mirror { Suffix::Mirror } else { upright }));
            }
            Rule::order_mark => return Err(refusals::short_form(text, span)),
            Rule::big_cube => return Err(refusals::big_cube(text, span)),
            rule => unreachable!("{rule:?} is no term"),
        }
        Ok(())
    }

    fn bracket(&mut self, opener: &Piece) -> Result<(), Error> {
        let (text, first) = (self.tree.text, self.tree.nodes.len());
        self.push(Node::Open);
        self.linked(Some(opener), text.len() - skip_gap(&text[opener.span.end..]).len(), &[])?;
        let closer = self.stream.next_if(|_| true)?.expect("the grammar ends every bracket");
        let inside = &self.tree.nodes[first + 1..];
        if closer.rule == Rule::stray || inside.is_empty() {
            return Err(stray::explain(self, closer.span.start, Some(opener.span.start)));
        }
        self.term_end = closer.span.end;
        if let ([Node::Moves(moves)], Rule::open_square) = (inside, opener.rule)
            && let [turn] = self.tree.moves[moves.range()]
            && let Some(error) = refusals::old_rotation(text, opener.span.start..self.term_end, turn)
        {
            return Err(error);
        }
        self.push(Node::Close);
        Ok(())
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
