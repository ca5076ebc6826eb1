//! What a statement reads of its scope, as far as its words show.

use std::collections::{BTreeSet, HashSet};

use super::context::{Action, Language};
use super::statement::{parse, parse_from};
use super::values::Scope;
use crate::syntax::{Function, Source, Token, skip_gap, tokens};

/// These commands only look after the names, so their answers say nothing about the values.
const HOUSEKEEPING: [&str; 4] = ["save", "export", "forget", "undo"];
const WITH_LETTERS: [&str; 3] = ["memo", "letters", "pairs"];

#[derive(Default)]
pub struct Reads<'a> {
    /// The words that may stand for names, or for `last`.
    pub words: BTreeSet<&'a str>,
    /// It reads every name that starts with one of these. The empty one stands for all.
    pub starts: BTreeSet<&'a str>,
    pub has_lettering: bool,
}

/// There is nothing for a statement that is not valid, or that only looks after the names.
pub fn reads<'a>(source: &'a Source, language: &Language, scope: &Scope) -> Option<Reads<'a>> {
    let (text, tree) = (&source.text, parse(source, language, scope).ok()?.tree);
    let inner = tree.inner.as_ref().and_then(|inner| parse_from(inner.start, text, language, scope).ok());
    let starts: HashSet<_> =
        HashSet::from_iter(tree.starts.iter().chain(inner.iter().flat_map(|inner| &inner.tree.starts)));
    let mut reads =
        Reads { starts: starts.iter().map(|&start| &text[start.clone()]).collect(), ..Reads::default() };
    for (_, span) in tokens(text).filter(|(token, _)| *token == Token::Word) {
        let (word, rest) = (&text[span.clone()], skip_gap(&text[span.end..]));
        let is_being_defined = rest.starts_with(":=") || rest.starts_with('=') && !rest.starts_with("==");
        let is_a_prefix = tree.prefix.as_ref() == Some(&span) || starts.contains(&span);
        match language.find(word).filter(|_| scope.symbol(word).is_none()).map(|entry| entry.action) {
            _ if is_being_defined || is_a_prefix => {}
            // The word after `help` or `puzzle` is no name.
            Some(Action::Word(_) | Action::Puzzle(_)) => break,
            Some(_) if HOUSEKEEPING.contains(&word) => return None,
            Some(Action::Statement(_)) => reads.starts.extend(tree.starts.is_empty().then_some("")),
            Some(Action::AnySelection(_)) => {
                let selection = skip_gap(rest.trim_start_matches('('));
                reads.starts.extend((selection.is_empty() || selection.starts_with(')')).then_some(""));
            }
            Some(_) if WITH_LETTERS.contains(&word) => reads.has_lettering = true,
            Some(Action::Function(Function::Targets(_))) => reads.has_lettering |= rest.starts_with('('),
            _ => _ = reads.words.insert(word),
        }
    }
    Some(reads)
}
