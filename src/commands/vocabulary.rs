//! Tells the parser which words are commands, and which are the user's names.

use super::{Action, Command, State, suggest, topics};
use crate::error::{Error, Span};
use crate::syntax::{RESERVED, Vocabulary};
use crate::text::closest;

impl State {
    /// A word that is not reserved is a command only where the user has not defined it.
    fn command(&self, word: &str) -> Option<&'static Command> {
        topics::find(word).filter(|_| RESERVED.contains(&word) || !self.defines(word))
    }
}

impl Vocabulary for State {
    fn defines(&self, name: &str) -> bool {
        self.symbol(name).is_some()
    }

    fn is_command(&self, word: &str) -> bool {
        self.command(word).is_some_and(|command| !matches!(command.action, Action::Term | Action::Joint))
    }

    fn misplaced(&self, word: &str, span: &Span) -> Option<Error> {
        // Only a word that is written with more than itself can be misplaced as a term.
        let command = self
            .command(word)
            .filter(|found| !matches!(found.action, Action::Term) || found.usage != word)?;
        if span.start == 0 || matches!(command.action, Action::Term | Action::Joint) {
            return Some(self.usage(word, span));
        }
        let error =
            Error::new(span.clone(), format!("`{word}` is a command, and starts a statement of its own"));
        Some(error.with_hint(format!("for example: {}", command.example)))
    }

    fn usage(&self, word: &str, span: &Span) -> Error {
        let Command { usage, example, action, .. } =
            topics::find(word).expect("only words of the language are asked for");
        let place = if matches!(action, Action::Joint) { ", after the subject of a search" } else { "" };
        Error::new(span.clone(), format!("`{word}` is written `{usage}`{place}"))
            .with_hint(format!("for example: {example}"))
    }

    fn advice(&self, text: &str, span: &Span) -> Option<String> {
        let word = &text[span.clone()];
        match self.command(word) {
            Some(command) => Some(format!("`{word}` is written `{}`", command.usage)),
            None => suggest::habit(text, span)
                .or_else(|| Some(format!("did you mean `{}`?", closest(word, topics::words())?))),
        }
    }
}
