//! Lists of generators, which may hold groups: `<A, B>`, a name, a function such as `centre(G)`,
//! `[S: H]`, `G & H` or `G / N`.

use super::cursor::{Parser, Until};
use super::messages::{refusals, unexpected};
use crate::error::Error;
use crate::syntax::grammar::{Rule, is_cubicle, is_word_char, skip_gap};
use crate::syntax::tree::{Function, Generators, Item};

/// The most expressions in one statement's lists.
const MAX_LIST: usize = 10_000_000;

/// How GAP prints a group, before its round bracket.
pub const GAP_GROUP: &str = "Group";

/// The first token of a group.
#[derive(Clone, Copy)]
enum Opener {
    Angle,
    Gap,
    Setup,
    Call(Function),
}

impl Parser<'_, '_> {
    /// The group that starts here, if one does, as a list of that one item.
    pub(super) fn group(&mut self) -> Result<Option<Generators>, Error> {
        self.intersection()?.map(|group| self.with_endings(group)).transpose()
    }

    /// The same, but it leaves any `ignoring` or `/` after it alone.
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
        let found =
            self.eat("(") && (self.opener().is_some() || self.vocabulary.names_a_group(self.next_word()));
        self.at = start;
        found
    }

    /// Reads any `ignoring PLACES` and any `/ N` after a group.
    fn with_endings(&mut self, generators: Generators) -> Result<Generators, Error> {
        let whole = self.with_ignoring(generators)?;
        if !self.eat("/") {
            return Ok(whole);
        }
        let normal = self.intersection()?.ok_or_else(|| refusals::operator_in_quotient(self.at))?;
        let normal = self.with_ignoring(normal)?;
        Ok(Generators {
            span: whole.span.start..normal.span.end,
            items: vec![Item::Quotient(Box::new([whole, normal]))],
        })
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
        if next.is_some_and(|next| !next.is_ascii_lowercase() && !",&)>⟩=!/]".contains(next)) {
            return None;
        }
        self.term_end = span.end;
        self.move_to(span.end);
        Some(Generators { items: vec![Item::Named(span.clone().into())], span })
    }

    fn single_group(&mut self) -> Result<Option<Generators>, Error> {
        let start = self.at;
        let Some((opener, length)) = self.opener() else { return Ok(self.group_name()) };
        self.descend(start..start + length)?;
        self.move_to(start + length);
        let item = match opener {
            Opener::Angle => Item::Generated(Box::new(self.list_up_to(&[">", "⟩"], start)?)),
            Opener::Gap => Item::Generated(Box::new(self.generators_from_gap()?)),
            Opener::Setup => {
                let setup = self.expression(Until::Colon)?;
                let group = if self.eat(":") { self.group()? } else { None };
                let group = group.ok_or_else(|| unexpected::explain(self, self.at, Some(start)))?;
                self.close(&["]"], start)?;
                Item::Conjugate(Box::new((setup, group)))
            }
            Opener::Call(Function::Group(function)) => {
                Item::Computed(function, Box::new(self.generators_of_a_function()?))
            }
            Opener::Call(Function::Subgroup(function)) if self.is_at_a_cycle() => {
                Item::Relative(function, Box::new((self.generators_of_a_function()?, None)))
            }
            Opener::Call(Function::Subgroup(function)) => {
                let (bracket, command) =
                    (self.at, std::mem::replace(&mut self.command, start..start + length));
                self.eat("(");
                let groups = self.part_and_whole()?;
                self.close(&[")"], bracket)?;
                self.command = command;
                Item::Relative(function, Box::new(groups))
            }
            Opener::Call(_) => {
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

    /// The token that starts a group here, with its length.
    fn opener(&self) -> Option<(Opener, usize)> {
        let mut at = self.at;
        while let Some(next) = self.after_a_setup(at) {
            at = next;
        }
        if at == self.at {
            return self.plain_opener(at);
        }
        let word = self.tree.text[at..].split(|next| !is_word_char(next)).next()?;
        (self.vocabulary.names_a_group(word) || self.plain_opener(at).is_some()).then_some((Opener::Setup, 1))
    }

    fn plain_opener(&self, at: usize) -> Option<(Opener, usize)> {
        let rest = &self.tree.text[at..];
        if let Some(bracket) = ["<", "⟨"].into_iter().find(|bracket| rest.starts_with(bracket)) {
            return Some((Opener::Angle, bracket.len()));
        }
        if rest.strip_prefix(GAP_GROUP).is_some_and(|after| skip_gap(after).starts_with('(')) {
            return (!self.vocabulary.defines(GAP_GROUP)).then_some((Opener::Gap, GAP_GROUP.len()));
        }
        let word = self.lower_case_word_at(at)?;
        let function = self.function_called(&(at..at + word.len()))?;
        function.gives_a_group().then_some((Opener::Call(function), word.len()))
    }

    /// If `[S:` stands at `start`, the place of what follows it.
    fn after_a_setup(&self, start: usize) -> Option<usize> {
        self.tree.text[start..].strip_prefix('[')?;
        let (mut at, mut depth) = (start + 1, 0usize);
        loop {
            at = self.after_gap(at);
            let sign = self.tree.text[at..].chars().next()?;
            at += sign.len_utf8();
            match sign {
                ':' if depth == 0 => return Some(self.after_gap(at)),
                ',' if depth == 0 => return None,
                '(' | '[' => depth += 1,
                ')' | ']' => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
    }

    /// Reads `(A, B, ...)` or `([A, B, ...])`. The list in square brackets may be empty.
    fn generators_from_gap(&mut self) -> Result<Generators, Error> {
        let round = self.at;
        self.eat("(");
        let square = self.at;
        let inside = match self.eat("[") {
            true if self.eat("]") => Generators { items: Vec::new(), span: square..self.at },
            true => self.list_up_to(&["]"], square)?,
            false => self.list(Until::Ignoring)?,
        };
        self.close(&[")"], round).map(|()| inside)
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
        self.close(closers, opener).map(|()| inside)
    }

    fn close(&mut self, closers: &[&str], opener: usize) -> Result<(), Error> {
        let Some(closer) = closers.iter().find(|&closer| self.rest().starts_with(closer)) else {
            return Err(unexpected::explain(self, self.at, Some(opener)));
        };
        self.term_end = self.at + closer.len();
        self.move_to(self.term_end);
        Ok(())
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
        if until == Until::Ignoring { self.with_endings(list) } else { Ok(list) }
    }
}
