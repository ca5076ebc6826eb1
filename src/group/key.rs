//! A name for each coset of a subgroup: the same for states that are equally far from it by any steps.

use super::level::rank;
use super::{Group, Stride};
use crate::puzzle::{Operator, Pattern, Permutation, Place, Spot, Vector};

/// Gives `h * state` and `state` one key just when `h` is in the subgroup. Cheaper ways come first.
#[derive(Clone)]
pub enum Keys<P = Operator> {
    /// The subgroup is trivial, and a key is the inverse of the state.
    Exact,
    /// The subgroup is all that keeps a pattern, and a key is how that pattern looks.
    Looks(Pattern<P>),
    /// The subgroup is all that commutes with this.
    Conjugates(P),
    /// This serves any subgroup. For each level of its chain, it lists where the subgroup can take that
    /// piece, each with a member that does so.
    Least(Vec<Vec<(Spot, P)>>),
}

impl<P: Permutation> Keys<P> {
    pub fn of_pattern(pattern: Pattern<P>) -> Keys<P> {
        if pattern.is_exact() { Keys::Exact } else { Keys::Looks(pattern) }
    }

    pub fn of_group(group: &Group<P>) -> Keys<P> {
        let level = |(place, members): (Place, Vec<&Stride<P>>)| {
            members.into_iter().map(|Stride { effect, .. }| (effect.image(place), effect.clone())).collect()
        };
        Keys::Least(group.transversals().filter(|(_, members)| members.len() > 1).map(level).collect())
    }

    pub fn of(&self, state: &P) -> P {
        match self {
            Keys::Exact => state.inverse(),
            Keys::Looks(pattern) => pattern.look(state),
            Keys::Conjugates(operator) => operator.conjugated(state),
            Keys::Least(levels) => least(levels, state.clone()),
        }
    }

    /// The key of a state followed by `stride`, from the key of that state.
    #[inline(always)]
    pub fn after(&self, vector: Vector, key: &P, stride: &Stride<P>) -> P {
        match self {
            Keys::Exact => vector.then(&stride.undo, key),
            Keys::Looks(pattern) => pattern.look_after(vector, key, &stride.undo),
            Keys::Conjugates(_) => vector.then(&vector.then(&stride.undo, key), &stride.effect),
            Keys::Least(levels) => least(levels, key.then(&stride.effect)),
        }
    }
}

/// The member of the coset that takes each piece of the chain in turn to the lowest spot.
#[inline(never)]
fn least<P: Permutation>(levels: &[Vec<(Spot, P)>], state: P) -> P {
    levels.iter().fold(state, |state, level| {
        let lowest = level.iter().min_by_key(|(spot, _)| rank(state.carry(*spot)));
        lowest.expect("a piece can stay at home").1.then(&state)
    })
}
