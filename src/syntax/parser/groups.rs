//! Lists of generators, which may hold groups: `<A, B>`, or a function of a group such as `centre(G)`.

use super::cursor::{Parser, Until};
use super::messages::unexpected;
use crate::error::Error;
use crate::syntax::grammar::{Rule, matched_length};
use crate::syntax::script::MAX_NESTING;
use crate::syntax::tree::{Function, Generators, Item};

/// The most expressions in one statement's lists.
const MAX_LIST: usize = 10_000_000;

/// The first token of a group.
pub(super) struct GroupStart {
    length: usize,
    /// There is none for an angle bracket.
    function: Option<Function>,
}

impl Parser<'_, '_> {
    /// The group that starts here, if one does, as a list of that one item.
    pub(super) fn group(&mut self) -> Result<Option<Generators>, Error> {
        let start = self.at;
        let Some(GroupStart { length, function }) = self.group_start() else { return Ok(None) };
        self.group_depth += 1;
        if self.group_depth > MAX_NESTING {
            let message = format!("groups are nested too deeply: the limit is {MAX_NESTING}");
            return Err(Error::limit(start..start + length, message));
        }
        self.move_to(start + length);
        let item = match function {
            None => Item::Generated(Box::new(self.list_up_to(&[">", "⟩"], start)?)),
            Some(Function::Group(function)) => {
                Item::Computed(function, Box::new(self.generators_of_a_function()?))
            }
            Some(_) => {
                let word = start..start + length;
                let goal = self.called(Parser::names);
                let goal = goal.map_err(|_| self.vocabulary.usage(&self.tree.text[word.clone()], &word))?;
                self.term_end = self.after_gap(goal.end) + 1;
                Item::Stabiliser(goal.into())
            }
        };
        self.group_depth -= 1;
        Ok(Some(Generators { items: vec![item], span: start..self.term_end }))
    }

    pub(super) fn group_start(&self) -> Option<GroupStart> {
        if let Some(bracket) = ["<", "⟨"].into_iter().find(|bracket| self.rest().starts_with(bracket)) {
            return Some(GroupStart { length: bracket.len(), function: None });
        }
        let word = self.lower_case_word_at(self.at)?;
        let function = self.function_called(&(self.at..self.at + word.len()))?;
        let gives_a_group = matches!(function, Function::Group(_) | Function::Stabiliser);
        gives_a_group.then_some(GroupStart { length: word.len(), function: Some(function) })
    }

    fn generators_of_a_function(&mut self) -> Result<Generators, Error> {
        // In `centre(uf ur ub)` the bracket is the cycle's own.
        if matched_length(Rule::lower_cycle, self.rest()) > 0 {
            let cycle = self.expression(Until::End)?;
            return Ok(Generators { items: vec![Item::Operator(cycle)], span: cycle.span() });
        }
        let opener = self.at;
        self.eat("(");
        self.list_up_to(&[")"], opener)
    }

    /// A list, and then one of `closers` for the bracket that opened at `opener`.
    fn list_up_to(&mut self, closers: &[&str], opener: usize) -> Result<Generators, Error> {
        let inside = self.list(Until::End)?;
        let Some(closer) = closers.iter().find(|&closer| self.rest().starts_with(closer)) else {
            return Err(unexpected::explain(self, self.at, Some(opener)));
        };
        self.term_end = self.at + closer.len();
        self.move_to(self.term_end);
        Ok(inside)
    }

    /// Reads `A, B, ...`.
    pub(super) fn list(&mut self, until: Until) -> Result<Generators, Error> {
        let (start, mut items) = (self.at, Vec::new());
        while items.is_empty() || self.eat(",") {
            self.listed += 1;
            if self.listed > MAX_LIST {
                return Err(Error::limit(self.at..self.at, "this list is too long: the limit is 10,000,000"));
            }
            match self.group()? {
                Some(group) => items.extend(group.items),
                None => items.push(Item::Operator(self.expression(until)?)),
            }
        }
        if let [Item::Operator(only)] = items[..] {
            self.note_square_list(only);
            self.note_stage_word(only);
        }
        Ok(Generators { items, span: start..self.term_end })
    }
}
