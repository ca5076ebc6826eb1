//! The statements that define, forget, load and save names.

use std::sync::Arc;

use super::{Answer, Session, suggest};
use crate::error::{At, Error, Remark};
use crate::symbols::{self, MAX_REMEMBERED, Symbol};
use crate::syntax::{Expression, Spanned, split_power};
use crate::text::{snippet, some_of};

impl Session {
    pub(super) fn assign(
        &mut self,
        name: &Spanned<&str>,
        subject: &Expression,
        notes: &mut Vec<Remark>,
    ) -> Result<Answer, Error> {
        let value = self.evaluate(subject, MAX_REMEMBERED)?;
        let (stem, power) = split_power(name.value);
        let hides_a_power = !power.is_empty() && (self.symbols.get(stem).is_some() || stem == "last");
        if hides_a_power {
            let (whole, power, stem) = (snippet(name.value), snippet(power), snippet(stem));
            let note = format!(
                "`{whole}` is now a name of its own; write `{stem}^{power}` for the power of `{stem}`"
            );
            notes.push(Remark::new(name.span.clone(), note));
        }
        let symbol =
            Symbol { name: name.value.to_owned(), operator: value.operator, moves: value.moves.clone().ok() };
        let symbol = Arc::new(symbol);
        self.symbols.define(symbol.clone());
        self.last = Some(value.into());
        Ok(Answer::Symbol(symbol))
    }

    pub(super) fn forget(&mut self, names: &[Spanned<&str>]) -> Result<Answer, Error> {
        if let Some(unknown) = names.iter().find(|name| self.symbols.get(name.value).is_none()) {
            return Err(suggest::unknown_name(&self.symbols, unknown.value, &unknown.span));
        }
        names.iter().for_each(|name| self.symbols.forget(name.value));
        Ok(Answer::Done)
    }

    pub(super) fn load(&mut self, file: &Spanned<&str>, notes: &mut Vec<Remark>) -> Result<Answer, Error> {
        let loaded = symbols::load(file.value)
            .map_err(|cause| format!("cannot load `{}`: {cause}", file.value))
            .at(&file.span)?;
        let loaded: Vec<_> = loaded.into_iter().map(Arc::new).collect();
        let replaced = self.symbols.adopt(&loaded);
        if !replaced.is_empty() {
            notes.push(Remark::new(
                file.span.clone(),
                format!("this replaces the unsaved value of {}", some_of(&replaced)),
            ));
        }
        Ok(Answer::Symbols(loaded))
    }

    pub(super) fn save(&mut self, file: &Spanned<&str>, notes: &mut Vec<Remark>) -> Result<Answer, Error> {
        let saved = symbols::save(file.value, &self.symbols);
        if let Some(backup) =
            saved.map_err(|cause| format!("cannot save `{}`: {cause}", file.value)).at(&file.span)?
        {
            let note = format!(
                "the old file had {}, so it is kept as `{}`",
                some_of(&backup.dropped),
                backup.path.display()
            );
            notes.push(Remark::new(file.span.clone(), note));
        }
        self.symbols.mark_saved();
        Ok(Answer::Done)
    }
}
