//! From a statement's text to something that can be run.

use super::context::{Action, Context, Language, Reply, on_any_puzzle};
use super::forms;
use super::state::State;
use super::values::{Scope, suggest};
use super::vocabulary::{KnownWords, as_a_value};
use crate::answer::Answer;
use crate::error::{Error, ErrorKind, Remark, Span};
use crate::host::Job;
use crate::syntax::{Expression, GAP_GROUP, Operand, Parser, Reading, Source, Tree, is_word_char};
use crate::text::some_of;

/// These commands rest on the faces, the stickers or the customs of the 3×3×3. Every other takes any puzzle.
const ONLY_FOR_THE_CUBE: [&str; 9] =
    ["facelets", "symmetry", "commutator", "ease", "insert", "stages", "memo", "letters", "pairs"];

/// These searches change nothing but `last` and the tables.
const READING_SEARCHES: [&str; 3] = ["shortest", "solve", "setup"];

/// A handler, with its arguments.
type Handler = Box<dyn FnOnce(&mut Context) -> Reply>;

pub struct Parsed<'a> {
    language: &'a Language,
    pub tree: Tree<'a>,
    /// The one operator that the statement is about, if it has one.
    pub subject: Option<Expression>,
    /// The place of the one group that it is about, if it has one.
    pub group: Option<Span>,
    /// The statement is that operator, and nothing else.
    pub is_expression: bool,
    /// The statement is `NAME = A` or `NAME = G`.
    is_definition: bool,
    /// The statement changes nothing but `last`, and takes little time.
    pub only_reads: bool,
    /// The names that stand before the statement with `=`, and are to be given its result.
    names: Vec<Span>,
    handler: Handler,
}

pub fn parse<'a>(source: &'a Source, language: &'a Language, scope: &Scope) -> Result<Parsed<'a>, Error> {
    match &source.fault {
        Some(fault) => Err(fault.clone()),
        None => parse_from(0, &source.text, language, scope)
            .map_err(|error| unknown_command(&source.text, &error, language, scope).unwrap_or(error)),
    }
}

/// Whether the statement starts with one of those words, which can be told without parsing it.
pub fn is_a_reading_search(source: &Source) -> bool {
    source.text.split_once(' ').is_some_and(|(word, _)| READING_SEARCHES.contains(&word))
}

/// The error for a first word that means nothing. It was probably meant as a command, so it is the real cause
/// of any later `error` of syntax.
fn unknown_command(text: &str, error: &Error, language: &Language, scope: &Scope) -> Option<Error> {
    let (word, _) = text.split_once([' ', '(']).filter(|(word, _)| *word != GAP_GROUP)?;
    let fault = error.remark().span.start;
    let is_label = text[..text.ceil_char_boundary(fault + 1)].contains(['=', ':']);
    if error.kind() != ErrorKind::Syntax || fault < word.len() || is_label || !word.chars().all(is_word_char)
    {
        return None;
    }
    let alone = parse_from(0, word, language, scope).ok().filter(|parsed| parsed.is_expression)?;
    scope.written_value(&alone.tree, alone.subject?, 0, language).err()?;
    Some(suggest::unknown_name(scope.symbols(), language, text, &(0..word.len())))
}

/// Parses the statement that starts at `offset`.
pub fn parse_from<'a>(
    offset: usize,
    text: &'a str,
    language: &'a Language,
    scope: &Scope,
) -> Result<Parsed<'a>, Error> {
    let vocabulary = KnownWords { language, scope };
    let mut parser = Parser::new(text, &vocabulary).starting_at(offset);
    let (mut names, mut group) = (Vec::new(), None);
    let (mut is_expression, mut is_definition, mut only_reads);
    let (subject, handler) = loop {
        let reading = parser.statement()?;
        is_expression = matches!(reading, Reading::Expression(_));
        is_definition = matches!(reading, Reading::Definition(..) | Reading::GroupDefinition(..));
        only_reads = is_expression || matches!(reading, Reading::Equals(..));
        break match reading {
            Reading::Naming(name) => {
                names.push(name);
                continue;
            }
            Reading::Empty => (None, with((), |_, ()| Ok(Answer::Nothing))),
            Reading::Expression(subject) => {
                (Some(subject), with(subject, on_any_puzzle!(forms::short_cycles)))
            }
            Reading::Definition(name, subject) => {
                (Some(subject), with((name, subject), on_any_puzzle!(forms::define)))
            }
            Reading::GroupDefinition(_, group) if !names.is_empty() => {
                return Err(Error::syntax(group.span, "a group takes one name at a time"));
            }
            Reading::GroupDefinition(name, group) => {
                (None, with((name, group), on_any_puzzle!(forms::define_group)))
            }
            Reading::Equals(left, right, truth) => {
                (None, with(([left, right], truth), on_any_puzzle!(forms::equals)))
            }
            Reading::Member(subject, generators) => {
                (None, with((subject, generators), on_any_puzzle!(forms::is_member)))
            }
            Reading::Group(generators) => {
                group = Some(generators.span.clone());
                (None, with(generators, on_any_puzzle!(forms::group)))
            }
            Reading::SameGroup(left, right, truth) => {
                (None, with(([left, right], truth), on_any_puzzle!(forms::are_one_group)))
            }
            Reading::Subgroup(left, right) => (None, with([left, right], on_any_puzzle!(forms::is_subgroup))),
            Reading::Command(word) => {
                let action = language.find(&text[word.clone()]).expect("the vocabulary knew it").action;
                if !names.is_empty() && !action.sets_last() {
                    return Err(cannot_be_named(&text[word.clone()], word, language));
                }
                if ONLY_FOR_THE_CUBE.contains(&&text[word]) {
                    parser.needs_the_cube()?;
                }
                only_reads = matches!(action, Action::Operator(_) | Action::OperatorToLast(_));
                arguments(action, &mut parser, &mut group)?
            }
        };
    };
    only_reads &= names.is_empty();
    Ok(Parsed {
        language,
        tree: parser.finish()?,
        subject,
        group,
        is_expression,
        is_definition,
        only_reads,
        names,
        handler,
    })
}

/// Reads a command's arguments, and gives its subject and its handler. If it is about one `group`, that is noted.
fn arguments(
    action: Action,
    parser: &mut Parser,
    group: &mut Option<Span>,
) -> Result<(Option<Expression>, Handler), Error> {
    let handler = match action {
        Action::Name | Action::Infix | Action::Function(_) | Action::Option(_) => {
            unreachable!("such a word starts no statement")
        }
        Action::Operator(run) | Action::OperatorToLast(run) => {
            let subject = parser.operator()?;
            return Ok((Some(subject), with(subject, run)));
        }
        Action::Bare(run) => {
            parser.bare_or_called(|_| Ok(()))?;
            Box::new(run)
        }
        Action::Generators(run) => with(parser.bare_or_called(Parser::generators)?, run),
        Action::AnyGenerators(run) => {
            let generators = parser.bare_or_called(Parser::any_generators)?;
            *group = generators.as_ref().map(|generators| generators.span.clone());
            with(generators, run)
        }
        Action::Puzzle(run) => with(parser.bare_or_called(Parser::puzzle_choice)?, run),
        Action::Search(form, run) | Action::Question(form, run) => {
            let search = parser.bare_or_called(|parser| parser.search(form))?;
            return Ok((search.subject, with(search, run)));
        }
        Action::Operand(run) => {
            // The brackets of a call group an operator by themselves, and may be a cycle's own.
            let operand = if parser.has_a_called_group() {
                parser.called(Parser::operand)?
            } else {
                parser.operand()?
            };
            let subject = if let Operand::Operator(subject) = operand { Some(subject) } else { None };
            return Ok((subject, with(operand, run)));
        }
        Action::OperandAndOutput(run) => with(parser.bare_or_called(Parser::operand_and_file)?, run),
        Action::PartAndWhole(run) => with(parser.bare_or_called(Parser::part_and_whole)?, run),
        Action::Selection(run) => with(parser.bare_or_called(Parser::spaced_selection)?, run),
        Action::AnySelection(run) => with(parser.bare_or_called(Parser::any_selection)?, run),
        Action::Word(run) => with(parser.bare_or_called(Parser::word)?, run),
        Action::WordsAndText(run) => with(parser.bare_or_called(Parser::words_and_text)?, run),
        Action::Statement(run) => with(parser.selection_and_statement()?, run),
        Action::Folding(run) => with(parser.called(Parser::folding)?, run),
        Action::Stack(run) => with(parser.called(Parser::stack)?, run),
    };
    Ok((None, handler))
}

fn with<A: 'static>(arguments: A, run: fn(&mut Context, A) -> Reply) -> Handler {
    Box::new(move |context| run(context, arguments))
}

fn cannot_be_named(word: &str, span: Span, language: &Language) -> Error {
    let sets_last = |word: &&str| language.find(word).is_some_and(|entry| entry.action.sets_last());
    let others: Vec<&str> = language.words.iter().copied().filter(sets_last).collect();
    let takes = || format!("`NAME =` takes an operator, or the result of `{}`", others.join("`, `"));
    Error::syntax(span, format!("`{word}` is a command that gives no operator to name"))
        .with_hint(as_a_value(word).map_or_else(takes, String::from))
}

impl Parsed<'_> {
    /// Runs the statement as one step of the workspace, which is taken back if it fails. Its notes are added to
    /// `notes` either way.
    pub fn run(
        self,
        state: &mut State,
        job: Job,
        early: &mut dyn FnMut(Answer),
        notes: &mut Vec<Remark>,
    ) -> Reply {
        let (is_naming, span) = (self.is_definition || !self.names.is_empty(), 0..self.tree.text.len());
        let reply = self.run_within_a_step(state, job, early, notes);
        let workspace = state.scope.workspace_mut();
        if reply.is_err() {
            workspace.abandon_step();
            return reply;
        }
        let replaced = workspace.end_step();
        if !is_naming && !replaced.is_empty() {
            let names = some_of(&replaced);
            notes.push(Remark::new(
                span,
                format!("this replaces the value of {names}; `undo` takes that back"),
            ));
        }
        reply
    }

    /// The same for a statement that is only a part of another, or that only reads.
    pub fn run_within_a_step(
        mut self,
        state: &mut State,
        job: Job,
        early: &mut dyn FnMut(Answer),
        notes: &mut Vec<Remark>,
    ) -> Reply {
        notes.append(&mut self.tree.notes);
        let mut context = Context { language: self.language, state, tree: &self.tree, job, early, notes };
        let answer = (self.handler)(&mut context)?;
        let is_empty = matches!(&answer, Answer::Answers { answers } if answers.is_empty());
        if let Some(name) = self.names.first().filter(|_| is_empty) {
            return Err(Error::impossible(name.clone(), "the search has no answer to give this name"));
        }
        for name in self.names.iter().rev() {
            forms::name_last(&mut context, name)?;
        }
        Ok(answer)
    }
}
