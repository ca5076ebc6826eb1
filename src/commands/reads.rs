//! What a statement reads of its scope, as far as its words show.

use std::collections::BTreeSet;

use super::context::{Action, Language};
use super::statement::parse;
use super::values::Scope;
use crate::syntax::{Function, Source, Token, skip_gap, tokens};

/// These commands only look after the names, so their answers say nothing about the values.
const HOUSEKEEPING: [&str; 4] = ["save", "export", "forget", "undo"];
const FOR_EVERY_NAME: [&str; 2] = ["list", "each"];
const WITH_LETTERS: [&str; 2] = ["memo", "letters"];

#[derive(Default)]
pub struct Reads<'a> {
    /// The words that may stand for names, or for `last`.
    pub words: BTreeSet<&'a str>,
    pub has_every_name: bool,
    pub has_lettering: bool,
}

/// There is nothing for a statement that is not valid, or that only looks after the names.
pub fn reads<'a>(source: &'a Source, language: &Language, scope: &Scope) -> Option<Reads<'a>> {
    parse(source, language, scope).ok()?;
    let (text, mut reads) = (&source.text, Reads::default());
    for (_, span) in tokens(text).filter(|(token, _)| *token == Token::Word) {
        let (word, rest) = (&text[span.clone()], skip_gap(&text[span.end..]));
        let is_being_defined = rest.starts_with(":=") || rest.starts_with('=') && !rest.starts_with("==");
        match language.find(word).filter(|_| scope.symbol(word).is_none()).map(|entry| entry.action) {
            _ if is_being_defined => {}
            // The word after `help` or `puzzle` is no name.
            Some(Action::Word(_) | Action::Puzzle(_)) => break,
            Some(_) if HOUSEKEEPING.contains(&word) => return None,
            Some(_) if FOR_EVERY_NAME.contains(&word) => reads.has_every_name = true,
            Some(_) if WITH_LETTERS.contains(&word) => reads.has_lettering = true,
            Some(Action::Function(Function::Targets(_))) => reads.has_lettering |= rest.starts_with('('),
            _ => _ = reads.words.insert(word),
        }
    }
    Some(reads)
}
