//! The names that a statement picks out, and those that it makes under a prefix.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::context::Context;
use super::values::suggest;
use crate::error::{Error, Span};
use crate::puzzle::Puzzle;
use crate::symbols::Symbol;
use crate::syntax::{Expression, Node, Selected, Selection, check_name};
use crate::text::snippet;

impl Context<'_> {
    /// The names of a selection, in the order of `list`. Each of its items must match one at least.
    pub(super) fn selected(&self, selection: &Selection) -> Result<Vec<Arc<Symbol>>, Error> {
        let (symbols, mut names, mut starts) = (self.symbols(), BTreeSet::new(), BTreeSet::new());
        for Selected { name: span, is_prefix } in &selection.items {
            let start = self.text(span);
            if !is_prefix {
                let word = self.name(span);
                let unknown = || suggest::unknown_name(symbols, self.language, self.tree.text, span);
                let symbol = symbols.get(&word).or_else(|| symbols.composed_otherwise(&word));
                names.insert(symbol.ok_or_else(unknown)?.name.as_str());
            } else if starts.insert(start) {
                let mut matches = symbols.starting_with(start).peekable();
                matches.peek().ok_or_else(|| self.no_match(span))?;
                names.extend(matches);
            }
        }
        Ok(symbols.newest_first_among(names.into_iter().map(|name| (self.puzzle(), name))))
    }

    /// The same, without the groups. With no selection it gives every operator, and there may then be none.
    pub(super) fn selected_operators(
        &self,
        selection: Option<&Selection>,
    ) -> Result<Vec<Arc<Symbol>>, Error> {
        let Some(selection) = selection else { return Ok(self.symbols().operators()) };
        let mut symbols = self.selected(selection)?;
        symbols.retain(|symbol| !symbol.is_group());
        if symbols.is_empty() {
            let message = format!("`{}` selects only groups", snippet(self.text(&selection.span)));
            return Err(Error::impossible(selection.span.clone(), message));
        }
        Ok(symbols)
    }

    fn no_match(&self, span: &Span) -> Error {
        let start = self.text(span);
        let in_another_case =
            |name: &&str| name.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
        let hint = match self.symbols().from("").find(in_another_case) {
            Some(name) => format!("did you mean `{}*`?", snippet(&name[..start.len()])),
            None => "`list` shows the names".into(),
        };
        let message = format!("`{}*` matches no name", snippet(start));
        Error::unknown_name(span.start..span.end + 1, message).with_hint(hint)
    }

    /// The name that an expression is, if it is nothing more.
    pub(super) fn symbol_at(&self, expression: Expression) -> Option<&Symbol> {
        let mut nodes = self.tree.nodes(expression);
        while let [Node::Open, inside @ .., Node::Close] = nodes {
            nodes = inside;
        }
        let [Node::Word(word)] = nodes else { return None };
        let (name, power) = self.state.scope.name_and_power(self.text(&word.range()))?;
        self.state.scope.symbol(name).filter(|_| power.is_empty())
    }

    /// `name` with the word at `prefix` and `_` before it, if there is a prefix.
    pub(super) fn prefixed(&self, prefix: Option<&Span>, name: &str) -> Result<String, Error> {
        self.prefixed_on(self.puzzle(), prefix, name)
    }

    /// The same, for a name of any puzzle.
    pub(super) fn prefixed_on(
        &self,
        puzzle: &Puzzle,
        prefix: Option<&Span>,
        name: &str,
    ) -> Result<String, Error> {
        let Some(span) = prefix else { return Ok(name.to_owned()) };
        let name = format!("{}_{name}", self.name(span));
        check_name(puzzle, &name).map_err(|bad| Error::syntax(span.clone(), bad))?;
        Ok(name)
    }
}
