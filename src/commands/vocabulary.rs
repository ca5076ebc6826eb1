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
        self.symbols.get(name).is_some()
    }

    fn is_command(&self, word: &str) -> bool {
        self.command(word).is_some_and(|command| !matches!(command.action, Action::Term | Action::Joint))
    }

    fn misplaced(&self, word: &str, span: &Span) -> Option<Error> {
        // Only a word that is written with more than itself can be misplaced as a term.
        let command = self
            .command(word)
            .filter(|found| !matches!(found.action, Action::Term) || found.usage != word)?;
        let message = if span.start == 0 || matches!(command.action, Action::Term | Action::Joint) {
            format!("`{word}` is written `{}`", command.usage)
        } else {
            format!("`{word}` is a command, and starts a statement of its own")
        };
        Some(Error::new(span.clone(), message).with_hint(format!("for example: {}", command.example)))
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
