//! A link as a term, which stands for its setup and its algorithm.

use super::cursor::{Parser, Until};
use crate::error::{Error, Span};
use crate::syntax::address::{Played, played_at};
use crate::syntax::grammar::{Token, tokens};
use crate::syntax::script::{Source, Splitter};
use crate::syntax::tree::{Call, Expression, MoveTime, Node, Suffix, Tree};
use crate::text::snippet;

impl Parser<'_, '_> {
    /// Reads the setup and the algorithm of a link. Each is parsed by itself, and then takes the link's place.
    pub(super) fn address(&mut self, span: Span) -> Result<(), Error> {
        let Played { setup, algorithm, ends_in_its_setup } =
            played_at(&self.tree.text[span.clone()], self.puzzle, span.clone())?;
        self.push(Node::Open);
        self.push(Node::OpenAfter);
        let first = self.tree.nodes.len();
        self.part_of_a_link(&algorithm, &span)?;
        if !ends_in_its_setup {
            return self.part_of_a_link(&setup, &span);
        }
        // Such a link stands for its algorithm alone. Its start is the setup, and then that undone.
        let middle = self.tree.nodes.len();
        self.push(Node::Open);
        self.part_of_a_link(&setup, &span)?;
        self.push(Node::Open);
        self.tree.nodes.extend_from_within(first..middle);
        self.push(Node::Suffix(Suffix::Power((-1).into())));
        self.implied_start = Some((span.clone(), self.tree.nodes.split_off(middle)));
        self.part_of_a_link("", &span)
    }

    /// Gives the tree the start of a link that ends in its setup, if `expression` is that link and no more.
    pub(super) fn keep_implied_start(&mut self, expression: Expression) {
        let Some((link, nodes)) = self.implied_start.take() else { return };
        let whole = expression.span();
        let has_only_brackets = |beside: Span| {
            self.tree.text[beside].chars().all(|sign| sign.is_whitespace() || "()[]".contains(sign))
        };
        if has_only_brackets(whole.start..link.start) && has_only_brackets(link.end..whole.end) {
            let first = self.tree.nodes.len();
            self.tree.nodes.extend(nodes);
            self.tree.implied_start = Some(Expression::new(first..self.tree.nodes.len(), whole));
        }
    }

    /// Reads the rest of a bracket from `text`, which is a part of the link at `span`.
    fn part_of_a_link(&mut self, text: &str, span: &Span) -> Result<(), Error> {
        // An empty run of moves gives the bracket a term, even if the link has none.
        self.push_moves(self.tree.move_count());
        for source in Splitter::split(text) {
            let tree = self.moves_of(&source).map_err(|error| {
                Error::new(error.kind(), span.clone(), format!("this address cannot be read: {error}"))
            })?;
            self.graft(tree, span);
        }
        self.push(Node::Close);
        Ok(())
    }

    /// The tree of a part of a link, provided that it has nothing but moves and ways to combine them.
    fn moves_of<'s>(&self, source: &'s Source) -> Result<Tree<'s>, Error> {
        if let Some(fault) = &source.fault {
            return Err(fault.clone());
        }
        let is_address =
            |(token, span): (Token, Span)| token == Token::String && source.text[span].contains("://");
        if source.text.contains("://") && tokens(&source.text).any(is_address) {
            return Err(Error::syntax(0..0, "it has an address within it"));
        }
        let mut parser = Parser::new(&source.text, self.vocabulary);
        parser.depth = self.depth;
        parser.expression(Until::End)?;
        // In a link, `r` always means a block.
        parser.doubtful_move = None;
        let tree = parser.finish()?;
        for node in &tree.nodes {
            let fault = match node {
                Node::Word(word) => format!("`{}` is no move", snippet(&source.text[word.range()])),
                Node::Literal(_) | Node::Count(_) => "it has more than moves".into(),
                Node::Suffix(Suffix::LargePower(_)) => "it has a power of more than 32 bits".into(),
                _ => continue,
            };
            return Err(Error::syntax(0..0, fault));
        }
        Ok(tree)
    }

    /// Adds the whole of another tree as one bracket, which is written at `span`.
    fn graft(&mut self, tree: Tree, span: &Span) {
        let (first_move, first_call) = (self.tree.move_count(), self.tree.calls.len() as u32);
        self.push(Node::Open);
        for node in tree.nodes {
            self.push(match node {
                Node::Moves(run) => {
                    Node::Moves((first_move + run.range().start..first_move + run.range().end).into())
                }
                Node::Suffix(Suffix::Call(call)) => Node::Suffix(Suffix::Call(first_call + call)),
                other => other,
            });
        }
        self.push(Node::Close);
        let moved =
            |time: MoveTime| MoveTime { turn: first_move + time.turn, place: span.clone().into(), ..time };
        self.tree.times.extend(tree.times.into_iter().map(moved));
        self.tree.moves.extend(tree.moves);
        self.tree.twists.extend(tree.twists);
        self.tree
            .calls
            .extend(tree.calls.into_iter().map(|call| Call { place: span.clone().into(), ..call }));
        for mut note in tree.notes {
            note.span = span.clone();
            self.tree.notes.push(note);
        }
    }
}
