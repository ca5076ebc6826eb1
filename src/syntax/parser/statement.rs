//! Tells the forms of a statement apart.

use super::cursor::{Parser, Until};
use super::messages::{refusals, unexpected};
use crate::error::{Error, Span};
use crate::syntax::grammar::{Rule, check_name};
use crate::syntax::tree::{Generators, Reading, Tree};

/// What a statement starts with, if not with an operator or a group.
enum Head {
    /// `NAME =`
    Name(Span),
    Command(Span),
}

impl<'t> Parser<'_, 't> {
    pub fn statement(&mut self) -> Result<Reading, Error> {
        if self.rest().is_empty() {
            return Ok(Reading::Empty);
        }
        match self.head() {
            Some(Head::Name(name)) => self.definition(name),
            Some(Head::Command(word)) => {
                self.command = word.clone();
                Ok(Reading::Command(word))
            }
            None => match self.group()? {
                Some(group) => self.about_a_group(group),
                None => self.about_an_operator(),
            },
        }
    }

    /// The expressions that were read, provided that nothing is left over.
    pub fn finish(mut self) -> Result<Tree<'t>, Error> {
        self.judge_doubtful_move()?;
        if self.rest().is_empty() { Ok(self.tree) } else { Err(unexpected::explain(&self, self.at, None)) }
    }

    /// Refuses the command that has just been read, unless the puzzle is the 3×3×3.
    pub fn needs_the_cube(&self) -> Result<(), Error> {
        let (word, span) = (&self.tree.text[self.command.clone()], self.command.clone());
        if self.puzzle.is_the_cube() {
            Ok(())
        } else {
            Err(refusals::only_for_the_cube(word, span, self.puzzle))
        }
    }

    /// Moves past the head, if there is one.
    fn head(&mut self) -> Option<Head> {
        let (start, word) = (self.at, self.next_word());
        let span = start..start + word.len();
        self.move_to(span.end);
        if !word.is_empty() && !self.rest().starts_with("==") && (self.eat("=") || self.eat(":=")) {
            return Some(Head::Name(span));
        }
        // Every command is in lower case, so most statements need not be asked.
        if word.starts_with(|first: char| first.is_ascii_lowercase()) && self.vocabulary.is_command(word) {
            return Some(Head::Command(span));
        }
        self.at = start;
        None
    }

    fn definition(&mut self, name: Span) -> Result<Reading, Error> {
        check_name(self.puzzle, &self.tree.text[name.clone()])
            .map_err(|bad| Error::syntax(name.clone(), &bad).with_hint(format!("try `{}`", bad.instead)))?;
        let start = self.at;
        if self.head().is_some() {
            self.at = start;
            return Ok(Reading::Naming(name));
        }
        if let Some(group) = self.group()? {
            return Ok(Reading::GroupDefinition(name, group));
        }
        Ok(Reading::Definition(name, self.expression(Until::End)?))
    }

    /// Moves past `==`, `!=` or `in`, and gives its rule.
    fn question(&mut self) -> Option<Rule> {
        Some(self.take(Rule::question)?.first()?.rule)
    }

    fn about_an_operator(&mut self) -> Result<Reading, Error> {
        let subject = self.expression(Until::End)?;
        if self.rest().is_empty() {
            return Ok(Reading::Expression(subject));
        }
        match self.question() {
            Some(sign @ (Rule::equals | Rule::differs)) => {
                Ok(Reading::Equals(subject, self.expression(Until::End)?, sign == Rule::equals))
            }
            Some(_) => Ok(Reading::Member(subject, self.list(Until::Ignoring)?)),
            None if self.rest().starts_with(',') => Err(refusals::bare_comma(self, subject.span())),
            None => Ok(Reading::Expression(subject)),
        }
    }

    fn about_a_group(&mut self, group: Generators) -> Result<Reading, Error> {
        match self.question() {
            Some(sign @ (Rule::equals | Rule::differs)) => {
                let other = self.group()?.ok_or_else(|| refusals::group_against_operator(self.at))?;
                Ok(Reading::SameGroup(group, other, sign == Rule::equals))
            }
            Some(_) => Ok(Reading::Subgroup(group, self.list(Until::Ignoring)?)),
            None => Ok(Reading::Group(group)),
        }
    }
}
