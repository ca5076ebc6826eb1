//! A name for each coset of a subgroup: the same for states that are equally far from it by any steps.

use super::Group;
use crate::puzzle::{Cubicle, Operator, Pattern, Sticker, Vector};

/// An operator with its inverse, as stepping needs one or both.
#[derive(Clone, Copy)]
pub struct Stride {
    pub effect: Operator,
    pub undo: Operator,
}

impl From<Operator> for Stride {
    fn from(effect: Operator) -> Stride {
        Stride { effect, undo: effect.inverse() }
    }
}

impl Stride {
    #[inline]
    pub fn then(self, next: Stride) -> Stride {
        Stride { effect: self.effect * next.effect, undo: next.undo * self.undo }
    }

    pub fn reversed(self) -> Stride {
        Stride { effect: self.undo, undo: self.effect }
    }
}

/// Gives `h * state` and `state` one key just when `h` is in the subgroup. Cheaper ways come first.
#[derive(Clone)]
pub enum Keys {
    /// The subgroup is trivial, and a key is the inverse of the state.
    Exact,
    /// The subgroup is all that keeps a pattern, and a key is how that pattern looks.
    Looks(Pattern),
    /// The subgroup is all that commutes with this.
    Conjugates(Operator),
    /// This serves any subgroup. For each level of its chain, it lists where the subgroup can take that
    /// cubicle, each with a member that does so.
    Least(Vec<Vec<(Sticker, Operator)>>),
}

impl Keys {
    pub fn of_pattern(pattern: Pattern) -> Keys {
        if Cubicle::all().all(|piece| pattern.pins(piece)) { Keys::Exact } else { Keys::Looks(pattern) }
    }

    pub fn of_group(group: &Group) -> Keys {
        let level = |(cubicle, members): (Cubicle, Vec<Operator>)| {
            members.into_iter().map(|member| (member.image(cubicle), member)).collect()
        };
        Keys::Least(group.transversals().filter(|(_, members)| members.len() > 1).map(level).collect())
    }

    pub fn of(&self, state: Operator) -> Operator {
        let of_identity = match self {
            Keys::Exact | Keys::Least(_) => Operator::IDENTITY,
            Keys::Looks(pattern) => return pattern.look(state),
            Keys::Conjugates(operator) => *operator,
        };
        self.after(Vector::NARROW, of_identity, &state.into())
    }

    /// The key of a state followed by `stride`, from the key of that state.
    #[inline(always)]
    pub fn after(&self, vector: Vector, key: Operator, stride: &Stride) -> Operator {
        match self {
            Keys::Exact => vector.compose(stride.undo, key),
            Keys::Looks(pattern) => pattern.look_after(vector, key, stride.undo),
            Keys::Conjugates(_) => vector.compose(vector.compose(stride.undo, key), stride.effect),
            Keys::Least(levels) => least(levels, key * stride.effect),
        }
    }
}

/// The member of the coset that takes each cubicle of the chain in turn to the lowest code.
#[inline(never)]
fn least(levels: &[Vec<(Sticker, Operator)>], state: Operator) -> Operator {
    levels.iter().fold(state, |state, level| {
        level
            .iter()
            .min_by_key(|(place, _)| state.carry(*place).code())
            .map_or(state, |(_, member)| *member * state)
    })
}
