//! The value of a list of generators.

use std::collections::HashSet;

use super::Context;
use crate::error::{Error, ErrorKind};
use crate::group::Group;
use crate::puzzle::Operator;
use crate::search::{MAX_STEPS, SearchError};
use crate::syntax::{Expression, Generators, GroupKind, Item};

/// A generator, and how it was written unless it was computed.
pub type Written = (Operator, Option<Expression>);

impl Context<'_> {
    pub(super) fn group(&self, generators: &Generators) -> Result<Group, Error> {
        let mut group = Group::new([]);
        self.each_generator(generators, &mut |(operator, _)| _ = group.add(operator))?;
        Ok(group)
    }

    /// The first of each that is different.
    pub(super) fn distinct(&self, generators: &Generators) -> Result<Vec<Written>, Error> {
        let (mut seen, mut distinct) = (HashSet::new(), Vec::new());
        self.each_generator(generators, &mut |written| {
            distinct.extend((distinct.len() <= MAX_STEPS && seen.insert(written.0)).then_some(written))
        })?;
        if distinct.len() > MAX_STEPS {
            return Err(
                Error::new(generators.span.clone(), SearchError::TooManySteps).of_kind(ErrorKind::Limit)
            );
        }
        Ok(distinct)
    }

    fn each_generator(&self, generators: &Generators, visit: &mut dyn FnMut(Written)) -> Result<(), Error> {
        for item in &generators.items {
            let computed = match item {
                Item::Operator(expression) => {
                    visit((self.operator(*expression)?, Some(*expression)));
                    continue;
                }
                Item::Group(group) => match &**group {
                    (GroupKind::Generated, inside) => {
                        self.each_generator(inside, visit)?;
                        continue;
                    }
                    (GroupKind::Centre, inside) => self.group(inside)?.centre(),
                    (GroupKind::Derived, inside) => self.group(inside)?.derived(),
                },
            };
            computed.generators().iter().for_each(|&operator| visit((operator, None)));
        }
        Ok(())
    }
}
