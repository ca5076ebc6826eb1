//! Single moves, with their operators derived from the geometry.

use std::fmt;
use std::sync::LazyLock;

use serde::{Serialize, Serializer};

use super::{Axis, Cubicle, Exponent, Face, Operator, may_follow};

/// Which layers turn, counted from a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layers {
    Outer,
    Wide,
    Slice,
    Whole,
}

/// Each letter, its layers, and the face whose direction it follows.
#[rustfmt::skip]
const FAMILIES: [(u8, Layers, Face); 18] = {
    use {Face::*, Layers::*};
    [
        (b'U', Outer, U), (b'R', Outer, R), (b'F', Outer, F), (b'D', Outer, D), (b'L', Outer, L), (b'B', Outer, B),
        (b'u', Wide, U), (b'r', Wide, R), (b'f', Wide, F), (b'd', Wide, D), (b'l', Wide, L), (b'b', Wide, B),
        (b'E', Slice, D), (b'M', Slice, L), (b'S', Slice, F), (b'y', Whole, U), (b'x', Whole, R), (b'z', Whole, F),
    ]
};

/// The quarter turn that each ASCII letter names.
const BY_LETTER: [Option<Move>; 128] = {
    let mut table = [None; 128];
    let mut family = 0;
    while family < FAMILIES.len() {
        let (letter, layers, _) = FAMILIES[family];
        table[letter as usize] = Some(Move::new(family, 1));
        if matches!(layers, Layers::Whole) {
            table[letter.to_ascii_uppercase() as usize] = table[letter as usize];
        }
        family += 1;
    }
    table
};

/// The operator of each move, indexed by its byte. With a place for every byte, no lookup needs a bounds check.
static OPERATORS: LazyLock<Box<[Operator; 256]>> = LazyLock::new(|| {
    let mut operators = Box::new([Operator::IDENTITY; 256]);
    for (powers, &(_, layers, pivot)) in operators.chunks_mut(4).zip(&FAMILIES) {
        let quarter = quarter_turn(layers, pivot);
        for amount in 1..4 {
            powers[amount] = powers[amount - 1] * quarter;
        }
    }
    operators
});

fn quarter_turn(layers: Layers, pivot: Face) -> Operator {
    Operator::from_fn(|cubicle: Cubicle| {
        let near = cubicle.faces().contains(&pivot);
        let far = cubicle.faces().contains(&pivot.opposite());
        let turns = match layers {
            Layers::Outer => near,
            Layers::Wide => !far,
            Layers::Slice => !near && !far,
            Layers::Whole => true,
        };
        let sticker = cubicle.sticker(0);
        if turns { sticker.carried(|face| face.turned_about(pivot)) } else { sticker }
    })
}

/// Zero to three quarter turns of some layers, such as `R2`, `M'` or `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move(pub(super) u8);

impl Move {
    pub(super) const fn new(family: usize, quarters: u8) -> Move {
        Move(family as u8 * 4 + quarters % 4)
    }

    pub fn from_letter(letter: char) -> Option<Move> {
        BY_LETTER.get(letter as usize).copied().flatten()
    }

    /// The clockwise quarter turn of a face.
    pub fn of(face: Face) -> Move {
        Move::new(face as usize, 1)
    }

    /// The rotation of the whole cube in the direction of a face's clockwise turn.
    pub fn rotation_like(face: Face) -> Move {
        let first = FAMILIES.len() - 3;
        let rotation = Move::new(first + face.axis(), 1);
        if rotation.face() == face { rotation } else { rotation.inverse() }
    }

    pub fn with_effect(operator: Operator) -> Option<Move> {
        Move::all().find(|turn| turn.operator() == operator)
    }

    /// The 18 face turns, by face in the order of [`Face::ALL`].
    pub fn face_turns() -> impl Iterator<Item = Move> + Clone {
        Move::all().filter(|turn| turn.is_face_turn())
    }

    /// The nine turns of the whole cube.
    pub fn rotations() -> impl Iterator<Item = Move> + Clone {
        Move::all().filter(|turn| turn.layers() == Layers::Whole)
    }

    /// Every move that does something.
    pub fn all() -> impl Iterator<Item = Move> + Clone {
        (0..FAMILIES.len()).flat_map(|family| (1..4).map(move |quarters| Move::new(family, quarters)))
    }

    fn family(self) -> usize {
        usize::from(self.0 / 4)
    }

    fn layers(self) -> Layers {
        FAMILIES[self.family()].1
    }

    /// The face whose direction this move follows.
    pub fn face(self) -> Face {
        FAMILIES[self.family()].2
    }

    pub fn axis(self) -> Axis {
        // The families are listed so that this is the axis of `self.face()`.
        self.family() % 3
    }

    pub fn quarters(self) -> u8 {
        self.0 % 4
    }

    pub fn is_rotation(self) -> bool {
        !self.with_quarters(1).layer_quarters().contains(&0)
    }

    pub fn is_face_turn(self) -> bool {
        self.layers() == Layers::Outer
    }

    /// The quarter turns of the three layers about its axis, from U, R or F on and in that face's direction.
    pub fn layer_quarters(self) -> [u8; 3] {
        let [near, middle, far] = [[1, 0, 0], [1, 1, 0], [0, 1, 0], [1, 1, 1]][self.layers() as usize]
            .map(|turns| turns * self.quarters());
        if self.face() as usize == self.axis() {
            [near, middle, far]
        } else {
            [far, middle, near].map(|quarters| quarters * 3 % 4)
        }
    }

    pub fn operator(self) -> Operator {
        OPERATORS[usize::from(self.0)]
    }

    /// What doing all of `moves` does.
    pub fn product<M: Copy + Into<Move>>(moves: &[M]) -> Operator {
        let operators = &**OPERATORS;
        let operator = |turn: M| operators[usize::from(turn.into().0)];
        // Each pair is composed while the product so far is still being worked out.
        let (pairs, rest) = moves.as_chunks();
        let factors = pairs.iter().map(|&[first, second]| operator(first) * operator(second));
        factors.chain(rest.iter().copied().map(operator)).fold(Operator::IDENTITY, |done, next| done * next)
    }

    /// The move that turns one more layer, such as `Rw` for `R`.
    pub fn widened(self) -> Move {
        Move::new(self.face() as usize + Face::ALL.len(), self.quarters())
    }

    /// The move that turns the same layers by so many clockwise quarters.
    pub fn with_quarters(self, quarters: u8) -> Move {
        Move::new(self.family(), quarters)
    }

    pub fn times(self, count: u8) -> Move {
        Move(self.0 & !3 | self.0.wrapping_mul(count) & 3)
    }

    pub fn inverse(self) -> Move {
        self.times(3)
    }

    pub fn power(self, exponent: Exponent) -> Move {
        let turn = self.times((exponent.residue() % 4) as u8);
        if exponent.is_negative() { turn.inverse() } else { turn }
    }

    /// The one move that does both, where they turn the same layers.
    pub fn merged(self, next: Move) -> Option<Move> {
        (self.family() == next.family()).then(|| Move::new(self.family(), self.quarters() + next.quarters()))
    }

    /// Whether the canonical order allows this move after `last`.
    pub fn may_follow(self, last: Move) -> bool {
        may_follow(self.family(), last.family(), self.axis() == last.axis())
    }

    /// This move in a mirror that swaps `swapped` with its opposite.
    pub fn mirror(self, swapped: Face) -> Move {
        let (layers, face) = (self.layers(), self.face().mirrored(swapped));
        let family = FAMILIES.iter().position(|&(_, own, pivot)| (own, pivot) == (layers, face));
        // A slice or a rotation has no twin that follows the other face: it is its own reflection.
        family.map_or(self, |family| Move::new(family, self.quarters()).inverse())
    }

    /// The move that turns the layers which this one would turn after `rotation`. For `x` and `U` that is `F`.
    pub fn without(self, rotation: Operator) -> Move {
        Move::with_effect(rotation * self.operator() * rotation.inverse()).unwrap_or(self)
    }

    pub fn write(self, out: &mut String) {
        out.push(char::from(FAMILIES[self.family()].0));
        // Taking the `1` back is quicker than a branch on the amount, which cannot be predicted.
        out.push(char::from(b"012'"[usize::from(self.quarters())]));
        out.truncate(out.len() - usize::from(self.quarters() == 1));
    }

    /// The sums of the [`Move::lengths`] of all these moves.
    pub fn total_lengths(moves: &[Move]) -> [usize; 3] {
        std::array::from_fn(|metric| moves.iter().map(|turn| turn.lengths()[metric]).sum())
    }

    /// Its length in the half-turn, quarter-turn and slice-turn metrics.
    pub fn lengths(self) -> [usize; 3] {
        let faces = match self.layers() {
            Layers::Outer | Layers::Wide => 1,
            Layers::Slice => 2,
            Layers::Whole => 0,
        };
        [faces, faces * [0, 1, 2, 1][usize::from(self.quarters())], faces.min(1)]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, char::from(FAMILIES[self.family()].0))?;
        f.write_str(["0", "", "2", "'"][usize::from(self.quarters())])
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn r_has_the_arrays_of_the_1992_model() {
        let (location, twist) = Move::from_letter('R').unwrap().operator().arrays();
        assert_eq!(location, [0, 1, 2, 7, 3, 5, 6, 11, 8, 9, 10, 4, 15, 13, 14, 19, 12, 17, 18, 16]);
        assert_eq!(twist, [0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 2, 2, 0, 0, 1]);
    }

    #[test]
    fn a_mirrored_move_has_the_mirrored_operator() {
        for (turn, face) in Move::all().flat_map(|turn| Face::ALL.map(|face| (turn, face))) {
            assert_eq!(turn.mirror(face).operator(), turn.operator().mirror(face), "{turn}");
        }
    }
}
