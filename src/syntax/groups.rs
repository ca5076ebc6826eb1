//! Lists of generators, which may hold groups: `<A, B>`, `centre(G)` and `derived(G)`.

use super::grammar::{self, Rule, skip_gap};
use super::splitter::MAX_NESTING;
use super::{Expression, Parser, stray};
use crate::error::{Error, ErrorKind, Span};

/// The most expressions in one statement's lists.
const MAX_LIST: usize = 10_000_000;

/// What stands between the commas of a list.
#[derive(Debug)]
pub enum Item {
    Operator(Expression),
    Group(Box<(GroupKind, Generators)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    Generated,
    Centre,
    Derived,
}

#[derive(Debug)]
pub struct Generators {
    pub items: Vec<Item>,
    pub span: Span,
}

impl Parser<'_, '_> {
    /// The group that starts here, if one does, as a list of that one item.
    pub(super) fn group(&mut self) -> Result<Option<Generators>, Error> {
        let start = self.at;
        let Some((kind, word)) = self.group_start() else { return Ok(None) };
        self.group_depth += 1;
        if self.group_depth > MAX_NESTING {
            let message = format!("groups are nested too deeply: the limit is {MAX_NESTING}");
            return Err(Error::new(start..start + word.len(), message).of_kind(ErrorKind::Limit));
        }
        self.eat(word);
        // In `centre(uf ur ub)` the bracket is the cycle's own.
        let inside = if kind != GroupKind::Generated && grammar::length(Rule::lower_cycle, self.rest()) > 0 {
            let cycle = self.expression(&[])?;
            Generators { items: vec![Item::Operator(cycle)], span: cycle.span() }
        } else {
            let (opener, closers): (_, &[&str]) =
                if kind == GroupKind::Generated { (start, &[">", "⟩"]) } else { (self.at, &[")"]) };
            self.at = opener;
            self.eat(if kind == GroupKind::Generated { word } else { "(" });
            let inside = self.list(&[])?;
            let closer = closers.iter().find(|&closer| self.rest().starts_with(closer));
            self.term_end =
                self.at + closer.ok_or_else(|| stray::explain(self, self.at, Some(opener)))?.len();
            self.move_to(self.term_end);
            inside
        };
        self.group_depth -= 1;
        Ok(Some(Generators {
            items: vec![Item::Group(Box::new((kind, inside)))],
            span: start..self.term_end,
        }))
    }

    /// The kind of the group that starts here, and its first token.
    pub(super) fn group_start(&self) -> Option<(GroupKind, &'static str)> {
        use GroupKind::{Centre, Derived, Generated};
        let starts = [
            (Generated, "<"),
            (Generated, "⟨"),
            (Centre, "centre"),
            (Centre, "center"),
            (Derived, "derived"),
        ];
        let is_call = |word: &str| {
            skip_gap(&self.rest()[word.len()..]).starts_with('(') && !self.vocabulary.defines(word)
        };
        starts
            .into_iter()
            .find(|&(kind, word)| self.rest().starts_with(word) && (kind == Generated || is_call(word)))
    }

    /// `A, B, ...`. Each expression ends before any of `keywords`.
    pub(super) fn list(&mut self, keywords: &[&str]) -> Result<Generators, Error> {
        let (start, mut items) = (self.at, Vec::new());
        while items.is_empty() || self.eat(",") {
            self.listed += 1;
            if self.listed > MAX_LIST {
                return Err(Error::new(self.at..self.at, "this list is too long: the limit is 10,000,000")
                    .of_kind(ErrorKind::Limit));
            }
            match self.group()? {
                Some(group) => items.extend(group.items),
                None => items.push(Item::Operator(self.expression(keywords)?)),
            }
        }
        if let [Item::Operator(only)] = items[..] {
            self.note_square_list(only);
        }
        Ok(Generators { items, span: start..self.term_end })
    }
}
