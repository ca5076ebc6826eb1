//! Which of a file's moves are families, and which are other names for those.
//!
//! Older files list `R`, `R2` and `R'` as three moves. They are one family here, so that they merge and count as they
//! do on any other puzzle.

use super::draft::{DraftMove, MoveRecipe, PuzzleDraft};
use super::effect::Rearrangement;
use super::error::{DefinitionError, refuse};
use super::names;
use crate::puzzle::{Family, MoveName};

pub struct DefinedFamily {
    pub name: String,
    pub effect: Rearrangement,
    pub order: u32,
}

pub struct DefinedMoves {
    pub families: Vec<DefinedFamily>,
    pub aliases: Vec<(String, MoveName)>,
}

/// A move under its name without a prime, and so perhaps undone.
struct ForwardMove<'a> {
    name: String,
    effect: Rearrangement,
    /// This is -1 if the file has the move that undoes it, and otherwise 1.
    sign: i32,
    written: &'a DraftMove,
}

impl DefinedMoves {
    /// `effects` has what each move of the draft does.
    pub fn sorted(draft: &PuzzleDraft, effects: Vec<Rearrangement>) -> Result<DefinedMoves, DefinitionError> {
        let all: Vec<ForwardMove> = draft.moves.iter().zip(effects).map(ForwardMove::new).collect();
        let mut moves = DefinedMoves { families: Vec::new(), aliases: Vec::new() };
        for (number, own) in all.iter().enumerate() {
            let at_own = |error: DefinitionError| error.at(&own.written.at);
            if own.repeats_one_of(&all[..number]).map_err(at_own)?
                || own.is_alias()
                || own.as_power(&all).is_some()
            {
                continue;
            }
            moves.families.push(own.family().map_err(at_own)?);
        }
        for (number, alias) in all.iter().enumerate().filter(|(_, own)| own.is_alias()) {
            let meaning = moves.meaning(draft, &all, number).map_err(|error| error.at(&alias.written.at))?;
            moves
                .aliases
                .push((alias.name.clone(), MoveName { amount: alias.sign * meaning.amount, ..meaning }));
        }
        Ok(moves)
    }

    /// The power of a family that the move with this number is, as the file writes it. Aliases have no circles by now.
    fn meaning(
        &self,
        draft: &PuzzleDraft,
        all: &[ForwardMove],
        number: usize,
    ) -> Result<MoveName, DefinitionError> {
        let own = &all[number];
        let (base, count) = if let MoveRecipe::Alias(word) = &own.written.recipe {
            let (target, count) = draft.power_named(word)?;
            (self.meaning(draft, all, target)?, count)
        } else {
            let (name, count) = own.as_power(all).unwrap_or((&own.name, 1));
            let family = self.families.iter().position(|family| family.name == name);
            let family = family.expect("a move is a family, or a power of one");
            (MoveName { family, amount: own.sign, is_doubtful: false }, count)
        };
        let amount = i64::from(base.amount) * i64::from(count) % i64::from(self.families[base.family].order);
        Ok(MoveName { amount: amount as i32, ..base })
    }
}

impl<'a> ForwardMove<'a> {
    fn new((written, effect): (&'a DraftMove, Rearrangement)) -> ForwardMove<'a> {
        let name = names::forward(&written.name);
        let sign = if name == written.name { 1 } else { -1 };
        ForwardMove { name, effect: effect.pow(sign), sign, written }
    }

    fn is_alias(&self) -> bool {
        matches!(self.written.recipe, MoveRecipe::Alias(_))
    }

    /// Whether this is the second of a pair such as `R` and `R'`.
    fn repeats_one_of(&self, earlier: &[ForwardMove]) -> Result<bool, DefinitionError> {
        let Some(first) = earlier.iter().find(|other| other.name == self.name) else { return Ok(false) };
        let (own, other) = (&self.written.name, &first.written.name);
        if self.is_alias() || first.is_alias() {
            refuse!("`{own}` needs no definition, as `{other}` has one");
        }
        if first.effect != self.effect {
            refuse!("move `{own}` does not undo move `{other}`, so it needs another name");
        }
        Ok(true)
    }

    /// The other move and the count, if this is named and acts as a power, as `R2` does.
    fn as_power(&self, all: &[ForwardMove]) -> Option<(&str, i32)> {
        let stem = names::stem(&self.name);
        let count = self.name[stem.len()..].parse().ok()?;
        let base = all.iter().find(|other| other.name == stem && !other.is_alias())?;
        (base.effect.pow(count) == self.effect).then_some((stem, count))
    }

    fn family(&self) -> Result<DefinedFamily, DefinitionError> {
        let Some(order) = self.effect.order() else {
            let cause =
                format!("the order of move `{}` is past the limit of {}", self.name, Family::MOST_ORDER);
            return Err(DefinitionError::limit(cause));
        };
        Ok(DefinedFamily { name: self.name.clone(), effect: self.effect.clone(), order })
    }
}
