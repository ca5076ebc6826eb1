//! Tells the parser which words are the language's, and which are the user's names.

use super::context::{Action, Command, Language};
use super::goals::GOAL_WORDS;
use super::values::suggest::Lexicon;
use super::values::{Scope, suggest};
use crate::error::{Error, Span};
use crate::puzzle::{Kind, Operator, Puzzle};
use crate::syntax::{Clause, Function, RESERVED, Vocabulary, is_word_char};
use crate::text::closest;

pub struct KnownWords<'a> {
    pub language: &'a Language,
    pub scope: &'a Scope,
}

impl KnownWords<'_> {
    /// A word that is not reserved is the language's only where the user has not defined it.
    fn entry(&self, word: &str) -> Option<&'static Command> {
        self.language.find(word).filter(|_| RESERVED.contains(&word) || !self.defines(word))
    }
}

/// The hint for a command that stands where a value should, if that value has a notation of its own.
pub fn as_a_value(command: &str) -> Option<&'static str> {
    (command == "group").then_some("as a value, the group of R and U is written `<R, U>`, as in `h = <R, U>`")
}

impl Lexicon for Language {
    fn fitting(&self, text: &str, span: &Span) -> Vec<&'static str> {
        let before = text[..span.start].trim_end();
        let is_first = before.is_empty()
            || before == "each"
            || before.ends_with("*:")
            || before.ends_with('=') && !before.ends_with("==");
        let is_called = text[span.end..].trim_start().starts_with('(');
        let mut earlier = before.split(|sign| !is_word_char(sign)).take(3).filter_map(|word| self.find(word));
        let form = earlier.find_map(|entry| {
            if let Action::Search(form, _) | Action::Question(form, _) = entry.action {
                Some(form)
            } else {
                None
            }
        });
        let fits = |word: &&str| match self.find(word).map(|entry| entry.action) {
            Some(Action::Name) => *word != "it" || before.starts_with("each"),
            Some(Action::Infix) => !is_first,
            Some(Action::Function(_)) => is_called || text[span.clone()].starts_with(word),
            Some(Action::Option(_)) => {
                form.is_some_and(|form| form.clauses.iter().any(|taken| taken.word == *word))
            }
            _ => is_first,
        };
        self.words.iter().copied().filter(fits).collect()
    }

    fn belonging(&self, word: &str) -> Option<String> {
        let is_goal = GOAL_WORDS.iter().any(|goal| goal.word == word);
        is_goal.then(|| format!("`{word}` is a goal, which stands after `to`: `shortest A to {word}`"))
    }
}

impl Vocabulary for KnownWords<'_> {
    fn puzzle(&self) -> &'static Puzzle {
        self.scope.puzzle()
    }

    fn defines(&self, name: &str) -> bool {
        self.scope.symbol(name).is_some()
    }

    fn names_a_group(&self, name: &str) -> bool {
        self.scope.symbol(name).is_some_and(|symbol| symbol.is_group())
    }

    fn is_condition(&self, word: &str) -> bool {
        let goal = GOAL_WORDS.iter().find(|goal| goal.word.eq_ignore_ascii_case(word));
        goal.is_some_and(|goal| !(goal.yields_to_a_name && self.names_a_group(word)))
    }

    fn is_command(&self, word: &str) -> bool {
        self.entry(word).is_some_and(|entry| entry.action.starts_a_statement())
    }

    fn is_infix(&self, word: &str) -> bool {
        self.entry(word).is_some_and(|entry| matches!(entry.action, Action::Infix))
    }

    fn exchanges(&self, kind: Kind, letters: &str) -> Result<Operator, String> {
        self.scope.workspace().lettering().exchanges(kind, letters).map_err(|fault| fault.to_string())
    }

    fn function(&self, word: &str) -> Option<Function> {
        if let Action::Function(function) = self.entry(word)?.action { Some(function) } else { None }
    }

    fn clause(&self, word: &str) -> Option<&'static Clause> {
        let clause =
            |entry: &&Command| if let Action::Option(clause) = entry.action { Some(clause) } else { None };
        self.language.meanings(word).iter().find_map(clause)
    }

    fn commands_taking(&self, clause: &Clause) -> Vec<&'static str> {
        let takes_it = |word: &&str| match self.language.find(word).map(|entry| entry.action) {
            Some(Action::Search(form, _) | Action::Question(form, _)) => form.takes(clause),
            _ => false,
        };
        self.language.words.iter().copied().filter(takes_it).collect()
    }

    fn misplaced(&self, word: &str, span: &Span) -> Option<Error> {
        let entry = self.entry(word).filter(|entry| !matches!(entry.action, Action::Name))?;
        if span.start == 0 || !entry.action.starts_a_statement() {
            return Some(self.usage(word, span));
        }
        let error =
            Error::syntax(span.clone(), format!("`{word}` is a command, and starts a statement of its own"));
        Some(
            error.with_hint(as_a_value(word).map_or(format!("for example: {}", entry.example), String::from)),
        )
    }

    fn usage(&self, word: &str, span: &Span) -> Error {
        let Command { usage, example, action, .. } =
            self.language.find(word).expect("only words of the language are asked for");
        let place = if matches!(action, Action::Option(_)) { ", after the subject of a search" } else { "" };
        Error::syntax(span.clone(), format!("`{word}` is written `{usage}`{place}"))
            .with_hint(format!("for example: {example}"))
    }

    fn advice(&self, text: &str, span: &Span) -> Option<String> {
        let word = &text[span.clone()];
        if let Some(entry) = self.entry(word) {
            return Some(format!("`{word}` is written `{}`", entry.usage));
        }
        let near = || closest(word, self.language.fitting(text, span).into_iter());
        suggest::habit(text, span).or_else(|| Some(format!("did you mean `{}`?", near()?)))
    }
}
