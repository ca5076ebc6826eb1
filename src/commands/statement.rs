//! From a statement's text to something that can be run.

use super::topics::{self, groups, looking, names};
use super::{Action, Answer, Context, Reply, State};
use crate::error::{Error, ErrorKind, Remark};
use crate::syntax::{Expression, Parser, Source, Statement, Token, Tree, tokens};
use crate::watch::Watcher;

/// A handler, with its arguments.
type Call = Box<dyn FnOnce(&mut Context) -> Reply>;

pub struct Parsed<'a> {
    pub tree: Tree<'a>,
    /// The operator that the statement shows or defines, if it does no more than that.
    pub subject: Option<Expression>,
    pub is_expression: bool,
    call: Call,
}

pub fn parse<'a>(source: &'a Source, state: &State) -> Result<Parsed<'a>, Error> {
    if let Some(fault) = &source.fault {
        return Err(fault.clone());
    }
    parse_within(&source.text, 0, state)
}

/// The statement that starts at `offset`.
pub(super) fn parse_within<'a>(text: &'a str, offset: usize, state: &State) -> Result<Parsed<'a>, Error> {
    let mut parser = Parser::new(text, state).starting_at(offset);
    let read = || {
        let statement = parser.statement()?;
        let is_expression = matches!(statement, Statement::Expression(_));
        let (subject, call) = bind(statement, &mut parser, text)?;
        Ok(Parsed { tree: parser.finish()?, subject, is_expression, call })
    };
    read().map_err(
        |error: Error| {
            if error.kind() == ErrorKind::Limit { error } else { error.of_kind(ErrorKind::Syntax) }
        },
    )
}

impl Parsed<'_> {
    /// Also gives the notes.
    pub fn run(
        mut self,
        state: &mut State,
        watcher: &dyn Watcher,
        early: &mut dyn FnMut(&Answer),
    ) -> Result<(Answer, Vec<Remark>), Error> {
        let notes = std::mem::take(&mut self.tree.notes);
        let mut context = Context { state, tree: &self.tree, watcher, early, notes };
        Ok(((self.call)(&mut context)?, context.notes))
    }
}

fn bind(statement: Statement, parser: &mut Parser, text: &str) -> Result<(Option<Expression>, Call), Error> {
    let call = match statement {
        Statement::Empty => Box::new(|_: &mut Context| Ok(Answer::Nothing)),
        Statement::Expression(subject) => return Ok((Some(subject), with(subject, looking::cycles))),
        Statement::Definition(name, subject) => {
            return Ok((Some(subject), with((name, subject), names::define)));
        }
        Statement::Equals(left, right, truth) => with(([left, right], truth), groups::equals),
        Statement::Member(subject, generators) => with((subject, generators), groups::contains),
        Statement::Group(generators) => with(generators, groups::group_alone),
        Statement::SameGroup(left, right, truth) => with(([left, right], truth), groups::are_one),
        Statement::Subgroup(left, right) => with([left, right], groups::is_subgroup),
        Statement::Command(word) => match topics::find(&text[word]).expect("the vocabulary knew it").action {
            Action::Term | Action::Joint => unreachable!("such a word starts no statement"),
            Action::Bare(run) => parser.bare_or_called(|_| Ok(())).map(|()| Box::new(run))?,
            Action::Operator(run) => {
                return parser.operator().map(|subject| (Some(subject), with(subject, run)));
            }
            Action::Generators(run) => with(parser.bare_or_called(Parser::generators)?, run),
            Action::Search(form, run) => with(parser.bare_or_called(|parser| parser.search(form))?, run),
            Action::File(run) | Action::Output(run) => with(parser.bare_or_called(Parser::file)?, run),
            Action::OperatorAndOutput(run) => with(parser.bare_or_called(Parser::operator_and_file)?, run),
            Action::Names(run) => with(parser.bare_or_called(Parser::names)?, run),
            Action::Word(run) => with(parser.bare_or_called(Parser::word)?, run),
            Action::Statement(run) => with(parser.rest_of_statement()?, run),
            Action::Folding(run) => with(parser.called(Parser::folding)?, run),
            Action::Stack(run) => with(parser.called(Parser::stack)?, run),
        },
    };
    Ok((None, call))
}

fn with<A: 'static>(arguments: A, run: fn(&mut Context, A) -> Reply) -> Call {
    Box::new(move |context| run(context, arguments))
}

/// What it would mean to leave a statement out.
pub enum Effect {
    Prints,
    Writes,
    Quits,
}

/// Judges by the words alone, as the statements before this one have not run.
pub fn effect(text: &str) -> Effect {
    let writes = |word: &str| {
        topics::find(word)
            .is_some_and(|command| matches!(command.action, Action::Output(_) | Action::OperatorAndOutput(_)))
    };
    let words = || tokens(text).filter(|(token, _)| *token == Token::Word).map(|(_, span)| &text[span]);
    if text.contains(['"', '“', '”', '„']) && words().take(2).any(writes) {
        Effect::Writes
    } else if ["quit", "exit"].iter().any(|word| text.starts_with(word) && words().eq([*word])) {
        Effect::Quits
    } else {
        Effect::Prints
    }
}
