//! An operator together with its moves, where they are known and few enough.

use crate::error::Span;
use crate::puzzle::{
    Algorithm, Exponent, Face, Operator, Permutation, Puzzle, Sequence, Turning, WrittenMove, recast,
};
use crate::syntax::exponent_modulo;

pub type EffectOf<M> = <<M as Moves>::Move as Turning>::Effect;
pub type Written<M> = <<M as Moves>::Move as Turning>::Written;
/// The value of an expression on the puzzle whose operators are `P`, with its moves merged.
pub type Merged<P> = Value<Sequence<<P as Permutation>::Move>>;

/// Its moves are merged, in a [`Sequence`], or else kept as they were written, in an [`Algorithm`].
#[derive(Clone)]
pub struct Value<M: Moves = Sequence> {
    pub operator: EffectOf<M>,
    pub moves: Result<M, Unspelled>,
    /// Where some moves are done on the inverse, these are the values of the normal side and of the inverse side.
    pub sides: Option<Box<[Value<M>; 2]>>,
}

/// Why a value has no moves.
#[derive(Clone)]
pub enum Unspelled {
    TooMany,
    /// What is written at this place has none.
    Unknown(Span),
}

/// What the operations of the language do to a list of moves.
pub trait Moves: Clone + Default {
    type Move: Turning;

    fn len(&self) -> usize;
    fn append(&mut self, moves: impl Iterator<Item = Written<Self>>);
    fn turns(&self) -> impl Iterator<Item = Written<Self>>;
    fn inverse(&self) -> Self;
    /// The moves repeated, unless that takes more than `limit`.
    fn power(&self, exponent: Exponent, limit: usize) -> Option<Self>;
}

impl<T: Turning> Moves for Sequence<T> {
    type Move = T;

    fn len(&self) -> usize {
        self.len()
    }

    fn append(&mut self, moves: impl Iterator<Item = T::Written>) {
        self.extend(moves.map(Into::<T>::into));
    }

    fn turns(&self) -> impl Iterator<Item = T::Written> {
        self.moves().iter().map(|&turn| turn.into())
    }

    fn inverse(&self) -> Self {
        self.inverse()
    }

    fn power(&self, exponent: Exponent, limit: usize) -> Option<Self> {
        self.power(exponent, limit)
    }
}

impl<T: Turning> Moves for Algorithm<T> {
    type Move = T;

    fn len(&self) -> usize {
        self.len()
    }

    fn append(&mut self, moves: impl Iterator<Item = T::Written>) {
        self.0.extend(moves);
    }

    fn turns(&self) -> impl Iterator<Item = T::Written> {
        self.turns()
    }

    fn inverse(&self) -> Self {
        self.undone()
    }

    fn power(&self, exponent: Exponent, limit: usize) -> Option<Self> {
        self.power(exponent, limit)
    }
}

impl From<Sequence> for Value {
    fn from(moves: Sequence) -> Value {
        Value::new(moves.operator(), Ok(moves))
    }
}

impl<T: Turning> Value<Sequence<T>> {
    pub fn of_moves(puzzle: &'static Puzzle, moves: &[T]) -> Self {
        Value::new(T::product(puzzle, moves), Ok(moves.iter().copied().collect()))
    }

    /// The moves that are done on the inverse, if all the moves are known.
    pub fn inverse_side(&self) -> Sequence<T> {
        let sides = self.sides.as_ref().filter(|_| self.moves.is_ok());
        sides.and_then(|sides| sides[1].moves.clone().ok()).unwrap_or_default()
    }
}

impl<M: Moves> Value<M> {
    pub fn new(operator: EffectOf<M>, moves: Result<M, Unspelled>) -> Value<M> {
        Value { operator, moves, sides: None }
    }

    pub fn identity(puzzle: &'static Puzzle) -> Value<M> {
        Value::new(Permutation::identity(puzzle), Ok(M::default()))
    }

    /// The value of `operator` with its `moves`, unless they come to more than `limit`.
    pub fn spelled<T: Copy>(operator: EffectOf<M>, moves: &[T], limit: usize) -> Value<M>
    where
        Written<M>: From<T>,
    {
        let mut list = M::default();
        // Taking a chunk at a time keeps a long run from filling the memory before the limit is seen.
        let fits = limit > 0
            && moves.chunks(1 << 12).all(|chunk| {
                list.append(chunk.iter().map(|&turn| Written::<M>::from(turn)));
                list.len() <= limit
            });
        Value::new(operator, if fits { Ok(list) } else { Err(Unspelled::TooMany) })
    }

    /// An operator whose moves are not known, written at `span`.
    pub fn unspelled(operator: EffectOf<M>, span: Span) -> Value<M> {
        Value::new(operator, Err(Unspelled::Unknown(span)))
    }

    pub fn then(self, next: &Value<M>) -> Value<M> {
        let moves = self.moves.and_then(|mut moves| {
            moves.append(next.moves.as_ref().map_err(Unspelled::clone)?.turns());
            Ok(moves)
        });
        Value::new(self.operator.then(&next.operator), moves)
    }

    pub fn with_inverse_side(self, other: Value<M>) -> Value<M> {
        let whole = self.clone().then(&other.inverse());
        Value { sides: Some(Box::new([self, other])), ..whole }
    }

    /// The state that these moves leave after `scramble`.
    pub fn after(self, scramble: Value<M>) -> Value<M> {
        match self.sides.as_deref() {
            Some([normal, inverse]) => inverse.inverse().then(&scramble).then(normal),
            None => scramble.then(&self),
        }
    }

    pub fn inverse(&self) -> Value<M> {
        self.changed(self.operator.inverse(), |moves| Some(moves.inverse()))
    }

    /// The value, which must be of the 3×3×3, in a mirror that swaps this face with its opposite.
    pub fn mirror(&self, swapped: Face) -> Value<M> {
        let sides =
            self.sides.as_deref().map(|sides| Box::new(sides.each_ref().map(|side| side.mirror(swapped))));
        let mirrored = |moves: &M| {
            let mut list = M::default();
            list.append(moves.turns().map(|turn| recast(recast::<WrittenMove>(turn).mirror(swapped))));
            Some(list)
        };
        let operator = recast::<Operator>(self.operator.clone()).mirror(swapped);
        Value { sides, ..self.changed(recast(operator), mirrored) }
    }

    pub fn power(&self, exponent: Exponent, limit: usize) -> Value<M> {
        self.changed(self.operator.power(exponent), |moves| moves.power(exponent, limit))
    }

    /// The power that some `suffixes` spell, however large it is. So many moves are not spelled out.
    pub fn large_power(&self, suffixes: &str) -> Value<M> {
        self.changed(self.operator.large_power(&exponent_modulo(suffixes, &self.operator.order())), |_| None)
    }

    /// This value, without its moves if there are more than `limit`.
    pub fn within(self, limit: usize) -> Value<M> {
        let fits = |moves: M| if moves.len() <= limit { Ok(moves) } else { Err(Unspelled::TooMany) };
        Value { moves: self.moves.and_then(fits), ..self }
    }

    fn changed(&self, operator: EffectOf<M>, change: impl FnOnce(&M) -> Option<M>) -> Value<M> {
        let moves = self.moves.as_ref().map_err(Unspelled::clone);
        Value::new(operator, moves.and_then(|moves| change(moves).ok_or(Unspelled::TooMany)))
    }
}
