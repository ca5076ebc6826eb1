//! The 3×3×3 as one puzzle among others.

use std::sync::LazyLock;

use num_bigint::BigUint;

use super::compose::{Packed, Vector};
use super::families::{Family, MoveTable};
use super::layout::{Layout, Place, Spot};
use super::permutation::{Form, Permutation, Turning};
use super::value::{Origin, Puzzle};
use super::{Cubicle, Exponent, Face, Kind, Move, Operator, Sticker, WrittenMove};

static CUBE: LazyLock<Puzzle> = LazyLock::new(|| {
    let (mut layout, mut moves) = (Layout::default(), MoveTable::default());
    for (kind, sides) in Kind::ALL.into_iter().zip([2, 3, 1]) {
        layout.add_kind(&format!("{kind}s"), sides, kind.cubicles().map(|cubicle| cubicle.name().into()));
    }
    for turn in Move::all().filter(|turn| turn.quarters() == 1) {
        let image = |&spot: &Spot| Spot::from(turn.operator().carry(spot.into())).point() as u16;
        let images = layout.spots.iter().map(image).collect();
        moves.add(Family {
            name: turn.to_string(),
            images,
            order: 4,
            axis: turn.axis(),
            is_rotation: turn.is_rotation(),
        });
    }
    let on_top =
        |&spot: &Spot| Sticker::from(spot).faces().position(|face| face == Face::U).map(|steps| steps as u8);
    Puzzle {
        name: "3x3x3".into(),
        origin: Origin::Cube,
        generators: (0..Face::ALL.len()).collect(),
        colours: (0..layout.spots.len() as u16).collect(),
        top: Some(layout.spots.iter().map(on_top).collect()),
        shape: None,
        layout,
        moves,
    }
});

impl Puzzle {
    pub fn cube() -> &'static Puzzle {
        &CUBE
    }
}

impl From<Cubicle> for Place {
    #[inline]
    fn from(cubicle: Cubicle) -> Place {
        let index = u16::from(cubicle.0);
        let (first_point, sides) = match cubicle.kind() {
            Kind::Edge => (2 * index, 2),
            Kind::Corner => (24 + 3 * (index - 12), 3),
            Kind::Centre => (48 + (index - 20), 1),
        };
        Place { index, first_point, kind: cubicle.kind() as u16, sides }
    }
}

/// The place must be one of the 3×3×3.
impl From<Place> for Cubicle {
    #[inline]
    fn from(place: Place) -> Cubicle {
        Cubicle(place.index as u8)
    }
}

impl From<Sticker> for Spot {
    #[inline]
    fn from(Sticker { cubicle, side }: Sticker) -> Spot {
        Spot { place: cubicle.into(), side }
    }
}

/// The spot must be one of the 3×3×3.
impl From<Spot> for Sticker {
    #[inline]
    fn from(Spot { place, side }: Spot) -> Sticker {
        Sticker { cubicle: place.into(), side }
    }
}

impl Permutation for Operator {
    type Move = Move;
    const IS_OF_THE_CUBE: bool = true;

    #[inline]
    fn identity(_: &'static Puzzle) -> Operator {
        Operator::IDENTITY
    }

    fn from_images(_: &'static Puzzle, mut image: impl FnMut(Place) -> Spot) -> Operator {
        Operator::from_fn(|cubicle| image(cubicle.into()).into())
    }

    #[inline]
    fn puzzle(&self) -> &'static Puzzle {
        &CUBE
    }

    #[inline]
    fn image(&self, place: Place) -> Spot {
        Operator::image(self, place.into()).into()
    }

    #[inline(always)]
    fn then_with(&self, vector: Vector, next: &Operator) -> Operator {
        vector.compose(*self, *next)
    }

    #[inline(always)]
    fn masked(self, vector: Vector, masks: &Packed) -> Operator {
        Operator(vector.masked(self.0, *masks))
    }

    #[inline(always)]
    fn then(&self, next: &Operator) -> Operator {
        *self * *next
    }

    #[inline]
    fn inverse(&self) -> Operator {
        Operator::inverse(*self)
    }

    fn power(&self, exponent: Exponent) -> Operator {
        Operator::power(*self, exponent)
    }

    #[inline]
    fn is_identity(&self) -> bool {
        *self == Operator::IDENTITY
    }

    #[inline(always)]
    fn fingerprint(&self) -> u64 {
        Operator::fingerprint(self)
    }

    fn spelled(&self, form: Form) -> String {
        Operator::spelled(self, form)
    }

    #[inline]
    fn disturbs(&self, place: Place) -> bool {
        Operator::disturbs(self, place.into())
    }

    fn order(&self) -> BigUint {
        Operator::order(self).into()
    }
}

impl Turning for Move {
    type Effect = Operator;
    type Written = WrittenMove;

    fn of_family(_: &'static Puzzle, family: usize) -> Move {
        Move::new(family, 1)
    }

    #[inline]
    fn operator(self) -> Operator {
        Move::operator(self)
    }

    #[inline]
    fn product(_: &'static Puzzle, moves: &[impl Copy + Into<Move>]) -> Operator {
        Move::product(moves)
    }

    #[inline]
    fn axis(self) -> usize {
        Move::axis(self)
    }

    fn period(self) -> u32 {
        4
    }

    #[inline]
    fn is_nothing(self) -> bool {
        self.quarters() == 0
    }

    fn is_rotation(self) -> bool {
        Move::is_rotation(self)
    }

    #[inline]
    fn merged(self, next: Move) -> Option<Move> {
        Move::merged(self, next)
    }

    #[inline]
    fn power(self, exponent: Exponent) -> Move {
        Move::power(self, exponent)
    }

    #[inline]
    fn inverse(self) -> Move {
        Move::inverse(self)
    }

    #[inline]
    fn written_power(written: WrittenMove, exponent: Exponent) -> WrittenMove {
        written.power(exponent)
    }

    #[inline]
    fn lengths(self) -> [usize; 3] {
        Move::lengths(self)
    }

    #[inline]
    fn write(written: WrittenMove, out: &mut String) {
        written.write(out);
    }
}
