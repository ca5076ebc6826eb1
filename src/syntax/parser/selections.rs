//! Selections: names with commas between, where `ZBLL_T_*` stands for all that start so.

use super::cursor::{Parser, Until};
use crate::error::{Error, Span};
use crate::syntax::tree::{SearchArguments, Selected, Selection};

impl Parser<'_, '_> {
    /// Reads a `SELECTION`.
    pub fn selection(&mut self) -> Result<Selection, Error> {
        self.whole_selection(false)
    }

    /// The same, where it may be left out.
    pub fn any_selection(&mut self) -> Result<Option<Selection>, Error> {
        (!self.rest().is_empty() && !self.rest().starts_with(')')).then(|| self.selection()).transpose()
    }

    /// The same, where spaces may stand for commas.
    pub fn spaced_selection(&mut self) -> Result<Selection, Error> {
        self.whole_selection(true)
    }

    /// Reads `SELECTION: STATEMENT` or `STATEMENT`, and gives the place of the statement, which is left to be parsed.
    /// Without a `*` at its end, what stands before a colon is the setup of a conjugate.
    pub fn selection_and_statement(&mut self) -> Result<(Option<Selection>, Span), Error> {
        let start = self.at;
        let ends_in_a_star =
            |selection: &Selection| selection.items.last().is_some_and(|last| last.is_prefix);
        let selection = self.selected_names(false).filter(|own| ends_in_a_star(own) && self.eat(":"));
        if selection.is_none() {
            self.at = start;
        }
        self.keep_starts(selection.as_ref());
        if self.rest().is_empty() {
            return Err(self.misfit());
        }
        let statement = self.at..self.tree.text.len();
        (self.at, self.tree.inner) = (statement.end, Some(statement.clone()));
        Ok((selection, statement))
    }

    /// Reads a selection or an expression after the clause at `word`. One name alone is both.
    pub(super) fn selection_or_subject(
        &mut self,
        word: &Span,
        search: &mut SearchArguments,
    ) -> Result<(), Error> {
        let start = self.at;
        let selection = self.selected_names(false).filter(|_| {
            let starts_a_clause =
                self.clause_at(self.at).is_some_and(|own| !self.vocabulary.defines(own.word));
            starts_a_clause || self.rest().is_empty() || self.rest().starts_with(')')
        });
        match selection.as_ref().map(|selection| &selection.items[..]) {
            Some([Selected { name, is_prefix: false }]) => {
                search.selection =
                    selection.clone().filter(|_| self.vocabulary.defines(&self.tree.text[name.clone()]));
            }
            Some(_) => {
                self.keep_starts(selection.as_ref());
                search.selection = selection;
                return Ok(());
            }
            None => {}
        }
        self.at = start;
        search.subject = Some(self.optional_expression(Until::Clause)?.ok_or_else(|| self.misuse(word))?);
        Ok(())
    }

    fn whole_selection(&mut self, takes_spaces: bool) -> Result<Selection, Error> {
        let selection = self.selected_names(takes_spaces).ok_or_else(|| self.misfit())?;
        if self.rest().starts_with('*') {
            let message = "`*` must end the start of a name, and stand before a comma, an option or the end";
            return Err(Error::syntax(self.at..self.at + 1, message).with_hint("for example: `OLL_*, my_*`"));
        }
        self.keep_starts(Some(&selection));
        Ok(selection)
    }

    fn keep_starts(&mut self, selection: Option<&Selection>) {
        let items = selection.into_iter().flat_map(|selection| &selection.items);
        self.tree.starts.extend(items.filter(|item| item.is_prefix).map(|item| item.name.clone()));
    }

    fn selected_names(&mut self, takes_spaces: bool) -> Option<Selection> {
        let (start, mut items) = (self.at, vec![self.selected()?]);
        loop {
            let end = self.at;
            let Some(next) = (self.eat(",") || takes_spaces).then(|| self.selected()).flatten() else {
                self.at = end;
                let last = items.last()?;
                return Some(Selection { span: start..last.name.end + usize::from(last.is_prefix), items });
            };
            items.push(next);
        }
    }

    fn selected(&mut self) -> Option<Selected> {
        let name = self.at..self.at + self.next_word().len();
        let is_prefix = self.tree.text[name.end..].starts_with('*') && self.ends_an_item(name.end + 1);
        self.move_to(name.end + usize::from(is_prefix));
        (is_prefix || !name.is_empty()).then_some(Selected { name, is_prefix })
    }

    /// Anywhere else, a `*` is the sign of a product or a power.
    fn ends_an_item(&self, offset: usize) -> bool {
        let next = self.after_gap(offset);
        let rest = &self.tree.text[next..];
        rest.is_empty() || rest.starts_with([',', ':', ')']) || self.clause_at(next).is_some()
    }
}
