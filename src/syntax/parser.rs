//! Reads a statement from left to right, one rule of the grammar at a time.

use super::grammar::{self, Piece, Rule, skip_gap};
use super::stream::Stream;
use super::tree::{Expression, Tree};
use super::{Generators, refusals, stray, words};
use crate::error::{Error, Span};

/// What the parser must know of the commands, and of the user's names.
pub trait Vocabulary {
    fn defines(&self, name: &str) -> bool;

    /// Whether a statement that starts with `word` is a command.
    fn is_command(&self, word: &str) -> bool;

    /// The error for a command that stands where an operator should.
    fn misplaced(&self, word: &str, span: &Span) -> Option<Error>;

    /// The error that shows how a word of the language is written.
    fn usage(&self, word: &str, span: &Span) -> Error;

    /// A hint for a statement that starts with the word at `span` and then makes no sense.
    fn advice(&self, text: &str, span: &Span) -> Option<String>;
}

#[derive(Debug)]
pub enum Statement {
    Empty,
    Expression(Expression),
    Definition(Span, Expression),
    /// With `true` for `==` and `false` for `!=`.
    Equals(Expression, Expression, bool),
    Member(Expression, Generators),
    Group(Generators),
    SameGroup(Generators, Generators, bool),
    Subgroup(Generators, Generators),
    /// A command's word. Its arguments are still to be read.
    Command(Span),
}

pub struct Parser<'a, 't> {
    pub(super) tree: Tree<'t>,
    pub(super) vocabulary: &'a dyn Vocabulary,
    pub(super) stream: Stream<'t>,
    /// Where the text that is still to be read starts, after any gap.
    pub(super) at: usize,
    pub(super) term_end: usize,
    /// The latest node is moves, and the next term stands beside it.
    pub(super) run_is_open: bool,
    pub(super) is_in_niss: bool,
    pub(super) uses_fast_path: bool,
    /// The word of the command whose arguments are being read.
    pub(super) command: Span,
    /// After a goal, the words of a search are no names.
    pub(super) keywords_win: bool,
    pub(super) listed: usize,
    pub(super) group_depth: usize,
}

impl<'a, 't> Parser<'a, 't> {
    pub fn new(text: &'t str, vocabulary: &'a dyn Vocabulary) -> Parser<'a, 't> {
        Parser {
            tree: Tree { text, moves: Vec::with_capacity(text.len() / 2 + 1), ..Tree::default() },
            vocabulary,
            stream: Stream::new(text),
            at: text.len() - skip_gap(text).len(),
            term_end: 0,
            run_is_open: false,
            is_in_niss: false,
            uses_fast_path: true,
            command: 0..0,
            keywords_win: false,
            listed: 0,
            group_depth: 0,
        }
    }

    /// Leaves the text before `offset` out.
    pub fn starting_at(mut self, offset: usize) -> Self {
        self.move_to(offset);
        self
    }

    pub fn statement(&mut self) -> Result<Statement, Error> {
        if self.rest().is_empty() {
            return Ok(Statement::Empty);
        }
        if let Some(statement) = self.definition_or_command()? {
            return Ok(statement);
        }
        if let Some(group) = self.group()? {
            return self.question_on(group);
        }
        let subject = self.expression(&[])?;
        if self.rest().is_empty() {
            return Ok(Statement::Expression(subject));
        }
        match self.take(Rule::question).unwrap_or_default().first().map(|sign| sign.rule) {
            Some(sign @ (Rule::equals | Rule::differs)) => {
                Ok(Statement::Equals(subject, self.expression(&[])?, sign == Rule::equals))
            }
            Some(_) => Ok(Statement::Member(subject, self.list(&[])?)),
            None if self.rest().starts_with(',') => Err(refusals::bare_comma(self, subject.span())),
            None => Ok(Statement::Expression(subject)),
        }
    }

    fn question_on(&mut self, group: Generators) -> Result<Statement, Error> {
        match self.take(Rule::question).unwrap_or_default().first().map(|sign| sign.rule) {
            Some(sign @ (Rule::equals | Rule::differs)) => {
                let other = self.group()?.ok_or_else(|| refusals::group_against_operator(self.at))?;
                Ok(Statement::SameGroup(group, other, sign == Rule::equals))
            }
            Some(_) => Ok(Statement::Subgroup(group, self.list(&[])?)),
            None => Ok(Statement::Group(group)),
        }
    }

    fn definition_or_command(&mut self) -> Result<Option<Statement>, Error> {
        let start = self.at;
        // Every command is in lower case, so most statements need not be asked.
        if self.rest().starts_with(|first: char| first.is_ascii_uppercase()) && !self.rest().contains('=') {
            return Ok(None);
        }
        if let Some(name) = self.plain_target() {
            return self.definition(name).map(Some);
        }
        match &self.take(Rule::head).unwrap_or_default()[..] {
            [_, target] => return self.definition(target.span.clone()).map(Some),
            [word] if self.vocabulary.is_command(&self.tree.text[word.span.clone()]) => {
                self.command = word.span.clone();
                return Ok(Some(Statement::Command(word.span.clone())));
            }
            _ => self.at = start,
        }
        Ok(None)
    }

    fn definition(&mut self, name: Span) -> Result<Statement, Error> {
        words::check_name(&self.tree.text[name.clone()])
            .map_err(|bad| Error::new(name.clone(), &bad).with_hint(format!("try `{}`", bad.instead)))?;
        if self.group_start().is_some() {
            return Err(refusals::named_group(name, self.rest()));
        }
        Ok(Statement::Definition(name, self.expression(&[])?))
    }

    /// The expressions that were read, provided that nothing is left over.
    pub fn finish(self) -> Result<Tree<'t>, Error> {
        if self.rest().is_empty() { Ok(self.tree) } else { Err(stray::explain(&self, self.at, None)) }
    }

    pub(super) fn expression(&mut self, keywords: &[&str]) -> Result<Expression, Error> {
        self.expression_before(keywords)?.ok_or_else(|| stray::explain(self, self.at, None))
    }

    pub(super) fn rest(&self) -> &'t str {
        &self.tree.text[self.at..]
    }

    pub(super) fn move_to(&mut self, offset: usize) {
        self.at = self.tree.text.len() - skip_gap(&self.tree.text[offset..]).len();
    }

    /// Moves past `sign`, and says whether it was there.
    pub(super) fn eat(&mut self, sign: &str) -> bool {
        let found = self.rest().starts_with(sign);
        if found {
            self.move_to(self.at + sign.len());
        }
        found
    }

    /// Moves past `rule` if it matches here. Gives its parts, or else itself where it is one token.
    pub(super) fn take(&mut self, rule: Rule) -> Option<Vec<Piece>> {
        let start = self.at;
        let in_text = |Piece { rule, span }| Piece { rule, span: start + span.start..start + span.end };
        let mut pieces: Vec<Piece> = grammar::pieces(rule, self.rest()).ok()?.map(in_text).collect();
        self.move_to(pieces[0].span.end);
        if pieces.len() > 1 || pieces[0].span.is_empty() {
            pieces.remove(0);
        }
        Some(pieces)
    }
}
