//! The parser's state, and how it moves through the text.

use super::vocabulary::Vocabulary;
use crate::error::{Error, Span};
use crate::puzzle::Puzzle;
use crate::syntax::grammar::{Piece, PieceStream, Rule, is_word_char, pieces, skip_gap};
use crate::syntax::script::{MAX_NESTING, too_deep};
use crate::syntax::tree::{Node, Tree};

/// Reads a statement from left to right, one rule of the grammar at a time.
pub struct Parser<'a, 't> {
    pub(super) tree: Tree<'t>,
    pub(super) vocabulary: &'a dyn Vocabulary,
    pub(super) puzzle: &'static Puzzle,
    /// The pieces of the expression that is being read.
    pub(super) stream: PieceStream<'t>,
    /// Where the text that is still to be read starts, after any spaces and comments.
    pub(super) at: usize,
    /// Where the latest term ended.
    pub(super) term_end: usize,
    /// The latest node is a run of moves, which the next moves may join.
    pub(super) run_is_open: bool,
    /// A round bracket here holds moves on the inverse.
    pub(super) has_two_sides: bool,
    /// The place of the latest round bracket that has no power.
    pub(super) bare_bracket: Option<Span>,
    /// The place of a link that ends in its setup, and the nodes for the state that it starts from.
    pub(super) implied_start: Option<(Span, Vec<Node>)>,
    /// The word of the command whose arguments are being read.
    pub(super) command: Span,
    /// A goal has been read, after which the words of clauses are no longer the user's names.
    pub(super) clauses_win: bool,
    /// How many generators have been read, in all of the statement's lists.
    pub(super) listed: usize,
    /// How many brackets of any kind are open, those round a link too.
    pub(super) depth: usize,
    /// The place of the first move such as `r` on a big cube, which some people use for a single layer.
    pub(super) doubtful_move: Option<Span>,
    /// Some move is written with a `w`.
    pub(super) has_a_block: bool,
}

/// How far an expression may reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    End,
    /// It ends before `ignoring`, as a generator does outside a search.
    Ignoring,
    /// It ends before a colon too, as the setup of a group does.
    Colon,
    /// It ends before the word of a clause, as in `R U top 3`.
    Clause,
}

impl<'a, 't> Parser<'a, 't> {
    pub fn new(text: &'t str, vocabulary: &'a dyn Vocabulary) -> Parser<'a, 't> {
        Parser {
            tree: Tree::new(text),
            vocabulary,
            stream: PieceStream::new(text, vocabulary.puzzle()),
            puzzle: vocabulary.puzzle(),
            at: text.len() - skip_gap(text).len(),
            term_end: 0,
            run_is_open: false,
            has_two_sides: false,
            bare_bracket: None,
            implied_start: None,
            command: 0..0,
            clauses_win: false,
            listed: 0,
            depth: 0,
            doubtful_move: None,
            has_a_block: false,
        }
    }

    /// Leaves the text before `offset` out.
    pub fn starting_at(mut self, offset: usize) -> Self {
        self.move_to(offset);
        self
    }

    pub(super) fn rest(&self) -> &'t str {
        &self.tree.text[self.at..]
    }

    pub(super) fn move_to(&mut self, offset: usize) {
        self.at = self.after_gap(offset);
    }

    /// The first place from `offset` on that is neither a space nor a comment.
    pub(super) fn after_gap(&self, offset: usize) -> usize {
        self.tree.text.len() - skip_gap(&self.tree.text[offset..]).len()
    }

    /// Moves past `sign`, and says whether it was there.
    pub(super) fn eat(&mut self, sign: &str) -> bool {
        let found = self.rest().starts_with(sign);
        if found {
            self.move_to(self.at + sign.len());
        }
        found
    }

    /// Moves past `rule` if it matches here. It gives the parts of the match, or the match itself if it has none.
    pub(super) fn take(&mut self, rule: Rule) -> Option<Vec<Piece>> {
        let start = self.at;
        let in_text = |Piece { rule, span }| Piece { rule, span: start + span.start..start + span.end };
        let mut pieces: Vec<Piece> = pieces(rule, self.rest()).ok()?.map(in_text).collect();
        self.move_to(pieces[0].span.end);
        if pieces.len() > 1 || pieces[0].span.is_empty() {
            pieces.remove(0);
        }
        Some(pieces)
    }

    /// The letters, digits and `_` that the rest starts with.
    pub(super) fn next_word(&self) -> &'t str {
        let rest = self.rest();
        &rest[..rest.find(|next| !is_word_char(next)).unwrap_or(rest.len())]
    }

    /// The word that starts at `offset`, if it is all in lower case, as those of clauses and functions are.
    pub(super) fn lower_case_word_at(&self, offset: usize) -> Option<&'t str> {
        let rest = &self.tree.text[offset..];
        let (word, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_lowercase).count());
        (!word.is_empty() && !after.starts_with(is_word_char)).then_some(word)
    }

    /// Counts the bracket that opens at `opener`. All kinds share one limit, as they share one stack.
    pub(super) fn descend(&mut self, opener: Span) -> Result<(), Error> {
        self.depth += 1;
        if self.depth > MAX_NESTING { Err(too_deep(opener)) } else { Ok(()) }
    }

    pub(super) fn push(&mut self, node: Node) {
        self.run_is_open = matches!(node, Node::Moves(_));
        self.tree.nodes.push(node);
    }

    /// Makes a term of the tree's moves from `start` on. After other moves, they join the node of those.
    pub(super) fn push_moves(&mut self, start: usize) {
        let end = self.tree.move_count();
        match self.tree.nodes.last_mut() {
            Some(Node::Moves(run)) if self.run_is_open => *run = (run.range().start..end).into(),
            _ => self.push(Node::Moves((start..end).into())),
        }
    }
}
