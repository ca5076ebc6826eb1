//! Lists of generators, which may hold groups: `<A, B>`, a name, a function such as `centre(G)`, or `G & H`.

use super::cursor::{Parser, Until};
use super::messages::{refusals, unexpected};
use crate::error::Error;
use crate::syntax::grammar::{Rule, is_cubicle, is_word_char};
use crate::syntax::tree::{Function, Generators, Item};

/// The most expressions in one statement's lists.
const MAX_LIST: usize = 10_000_000;

/// The first token of a group.
struct GroupStart {
    length: usize,
    /// There is none for an angle bracket.
    function: Option<Function>,
}

impl Parser<'_, '_> {
    /// The group that starts here, if one does, as a list of that one item.
    pub(super) fn group(&mut self) -> Result<Option<Generators>, Error> {
        self.intersection()?.map(|group| self.with_ignoring(group)).transpose()
    }

    /// The same, but it leaves any `ignoring` after it alone.
    fn intersection(&mut self) -> Result<Option<Generators>, Error> {
        let Some(mut groups) = self.single_group()? else { return Ok(None) };
        while self.eat("&") {
            let next = self.single_group()?.ok_or_else(|| refusals::operator_in_intersection(self.at))?;
            groups.items.extend(next.items);
            groups.span.end = next.span.end;
        }
        let span = groups.span.clone();
        Ok(Some(if groups.items.len() == 1 {
            groups
        } else {
            Generators { items: vec![Item::Intersection(Box::new(groups))], span }
        }))
    }

    /// Whether a round bracket comes next, and a group starts within it.
    pub fn has_a_called_group(&mut self) -> bool {
        let start = self.at;
        let found = self.eat("(")
            && (self.group_start().is_some() || self.vocabulary.names_a_group(self.next_word()));
        self.at = start;
        found
    }

    fn with_ignoring(&mut self, generators: Generators) -> Result<Generators, Error> {
        let Some(places) = self.ignored_places()? else { return Ok(generators) };
        self.term_end = places.end;
        Ok(Generators {
            span: generators.span.start..places.end,
            items: vec![Item::Ignoring(Box::new(generators), places.into())],
        })
    }

    /// The name of a group, unless something follows that only an operator could take.
    fn group_name(&mut self) -> Option<Generators> {
        let span = Some(self.next_word())
            .filter(|word| self.vocabulary.names_a_group(word))
            .map(|word| self.at..self.at + word.len())?;
        let next = self.tree.text[self.after_gap(span.end)..].chars().next();
        if next.is_some_and(|next| !next.is_ascii_lowercase() && !",&)>⟩=!".contains(next)) {
            return None;
        }
        self.term_end = span.end;
        self.move_to(span.end);
        Some(Generators { items: vec![Item::Named(span.clone().into())], span })
    }

    fn single_group(&mut self) -> Result<Option<Generators>, Error> {
        let start = self.at;
        let Some(GroupStart { length, function }) = self.group_start() else { return Ok(self.group_name()) };
        self.descend(start..start + length)?;
        self.move_to(start + length);
        let item = match function {
            None => Item::Generated(Box::new(self.list_up_to(&[">", "⟩"], start)?)),
            Some(Function::Group(function)) => {
                Item::Computed(function, Box::new(self.generators_of_a_function()?))
            }
            Some(_) => {
                // An error in its argument is to name this word, and there may be no command at all.
                let command = std::mem::replace(&mut self.command, start..start + length);
                let goal = self.called(|parser| Ok(parser.expect(Rule::goal)?.remove(0).span))?;
                self.command = command;
                self.term_end = self.after_gap(goal.end) + 1;
                Item::Stabiliser(goal.into())
            }
        };
        self.depth -= 1;
        Ok(Some(Generators { items: vec![item], span: start..self.term_end }))
    }

    fn group_start(&self) -> Option<GroupStart> {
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
        if self.is_at_a_cycle() {
            let cycle = self.expression(Until::End)?;
            return Ok(Generators { items: vec![Item::Operator(cycle)], span: cycle.span() });
        }
        let opener = self.at;
        self.eat("(");
        self.list_up_to(&[")"], opener)
    }

    fn is_at_a_cycle(&self) -> bool {
        let inside = &self.tree.text[self.after_gap(self.at + 1)..];
        let first = inside.split(|next| !is_word_char(next)).next().unwrap_or_default();
        if self.puzzle.is_the_cube() {
            is_cubicle(first)
        } else {
            self.puzzle.layout.spot_spelled(first).is_some()
        }
    }

    /// A list, and then one of `closers` for the bracket that opened at `opener`.
    fn list_up_to(&mut self, closers: &[&str], opener: usize) -> Result<Generators, Error> {
        let inside = self.list(Until::Ignoring)?;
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
            match self.intersection()? {
                Some(group) => items.extend(group.items),
                None => items.push(Item::Operator(self.expression(until)?)),
            }
        }
        if let [Item::Operator(only)] = items[..] {
            self.note_square_list(only);
            self.note_stage_word(only);
        }
        if self.rest().starts_with('&') {
            return Err(refusals::operator_in_intersection(self.at));
        }
        let list = Generators { items, span: start..self.term_end };
        if until == Until::Ignoring { self.with_ignoring(list) } else { Ok(list) }
    }
}
