//! Values of whichever puzzle is chosen.
//!
//! What computes is generic, and so is compiled once for the 3×3×3 and once for the others. What only keeps or shows
//! a value holds an [`Either`]. The casts here lead from one to the other, and cost nothing once compiled.

use std::any::Any;
use std::fmt;

use serde::Serialize;

use super::permutation::{Form, Permutation};
use super::twist::{Twist, Wide};
use super::value::Puzzle;
use super::{Algorithm, Move, Operator, Sequence};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Either<C, W> {
    Cube(C),
    Wide(W),
}

pub type AnyOperator = Either<Operator, Wide>;
pub type AnySequence = Either<Sequence<Move>, Sequence<Twist>>;
pub type AnyAlgorithm = Either<Algorithm<Move>, Algorithm<Twist>>;

/// Evaluates one expression for whichever side an [`Either`] has.
macro_rules! for_either {
    ($either:expr, $own:pat => $result:expr) => {
        match $either {
            $crate::puzzle::Either::Cube($own) => $result,
            $crate::puzzle::Either::Wide($own) => $result,
        }
    };
}
pub(crate) use for_either;

/// The same value, if `T` is its type. So generic code hands a value of the 3×3×3 to code for that alone.
#[inline]
pub fn cast_ref<T: 'static>(value: &impl Any) -> Option<&T> {
    (value as &dyn Any).downcast_ref()
}

/// The same for a value that is handed over. If it has another type, it is handed back.
#[inline]
pub fn cast<T: 'static, Own: 'static>(value: Own) -> Result<T, Own> {
    let mut slot = Some(value);
    let taken = (&mut slot as &mut dyn Any).downcast_mut::<Option<T>>().and_then(Option::take);
    taken.ok_or_else(|| slot.expect("it was not taken"))
}

/// The same for a value whose type the caller has made sure of.
#[inline]
pub fn recast<T: 'static>(value: impl Any) -> T {
    cast(value).ok().expect("values of two puzzles never meet")
}

impl<C: 'static, W: 'static> Either<C, W> {
    /// `T` must be the type of one side.
    #[inline]
    pub fn new<T: 'static>(value: T) -> Either<C, W> {
        let either = cast(value).map(Either::Cube).or_else(|value| cast(value).map(Either::Wide));
        either.ok().expect("a value is of the 3x3x3 or of another puzzle")
    }

    /// The value, whose type the caller knows from the puzzle that is chosen.
    #[inline]
    pub fn get<T: 'static>(&self) -> &T {
        for_either!(self, own => cast_ref(own)).expect("values of two puzzles never meet")
    }

    pub fn cube(&self) -> Option<&C> {
        if let Either::Cube(own) = self { Some(own) } else { None }
    }
}

impl<C: fmt::Display, W: fmt::Display> fmt::Display for Either<C, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for_either!(self, own => own.fmt(f))
    }
}

impl From<Operator> for AnyOperator {
    fn from(operator: Operator) -> AnyOperator {
        Either::Cube(operator)
    }
}

impl AnyOperator {
    pub fn identity(puzzle: &'static Puzzle) -> AnyOperator {
        if puzzle.is_the_cube() {
            Either::Cube(Operator::IDENTITY)
        } else {
            Either::Wide(Wide::identity(puzzle))
        }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        for_either!(self, own => own.puzzle())
    }

    /// This, and then `next`, which must be of the same puzzle.
    pub fn then(&self, next: &AnyOperator) -> AnyOperator {
        for_either!(self, own => Either::new(own.then(next.get())))
    }

    pub fn spelled(&self, form: Form) -> String {
        for_either!(self, own => own.spelled(form))
    }

    /// The cycles as GAP prints them, unless the centres of the 3×3×3 move.
    pub fn gap(&self) -> Option<String> {
        match self {
            Either::Cube(own) => own.gap(),
            Either::Wide(own) => Some(own.gap()),
        }
    }
}

impl From<Sequence> for AnySequence {
    fn from(moves: Sequence) -> AnySequence {
        Either::Cube(moves)
    }
}

impl AnySequence {
    #[inline]
    pub fn empty(puzzle: &Puzzle) -> AnySequence {
        if puzzle.is_the_cube() {
            Either::Cube(Sequence::default())
        } else {
            Either::Wide(Sequence::default())
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn as_written(&self) -> AnyAlgorithm {
        for_either!(self, own => Either::new(Algorithm::from(own)))
    }

    /// The bytes that its moves take.
    pub fn bytes(&self) -> usize {
        for_either!(self, own => size_of_val(own.moves()))
    }

    pub fn len(&self) -> usize {
        for_either!(self, own => own.len())
    }
}
