//! Rotations and reflections of the whole cube, acting on states.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::{Cubicle, Face, Move, Operator, Sticker};

/// A rigid motion, as where it takes each sticker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symmetry([[Sticker; 3]; Cubicle::COUNT]);

/// The 16 symmetries that keep the U–D axis, the identity first.
pub static UPRIGHT: LazyLock<Vec<Symmetry>> = LazyLock::new(|| {
    let half_turn = Symmetry::about(Face::F).then(&Symmetry::about(Face::F));
    let generators = [Symmetry::about(Face::U), half_turn, *Symmetry::reflection(Face::R)];
    let mut all = vec![Symmetry::from_fn(|sticker| sticker)];
    let mut done = 0;
    while let Some(&known) = all.get(done) {
        let new: Vec<_> =
            generators.iter().map(|next| known.then(next)).filter(|new| !all.contains(new)).collect();
        all.extend(new);
        done += 1;
    }
    all
});

/// For each axis, a rotation that stands it upright.
pub static RAISING: LazyLock<[Symmetry; 3]> =
    LazyLock::new(|| [UPRIGHT[0], Symmetry::about(Face::F), Symmetry::about(Face::R)]);

impl Operator {
    /// This operator in a mirror that swaps `face` with its opposite.
    pub(crate) fn mirror(&self, face: Face) -> Operator {
        Symmetry::reflection(face).conjugate(self)
    }
}

impl Symmetry {
    fn from_fn(motion: impl Fn(Sticker) -> Sticker) -> Symmetry {
        let mut cubicles = Cubicle::all().map(|cubicle| [0, 1, 2].map(|side| motion(cubicle.sticker(side))));
        Symmetry(std::array::from_fn(|_| cubicles.next().expect("one for each cubicle")))
    }

    fn about(pivot: Face) -> Symmetry {
        Symmetry::from_fn(|sticker| sticker.carried(|face| face.turned_about(pivot)))
    }

    /// The mirror that swaps `face` with its opposite.
    pub fn reflection(face: Face) -> &'static Symmetry {
        static MIRRORS: LazyLock<[Symmetry; 3]> = LazyLock::new(|| {
            [Face::U, Face::R, Face::F]
                .map(|swapped| Symmetry::from_fn(|sticker| sticker.carried(|face| face.mirrored(swapped))))
        });
        &MIRRORS[face.axis()]
    }

    /// All 48 symmetries of the cube.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        RAISING.iter().flat_map(|raise| UPRIGHT.iter().map(|upright| raise.then(upright)))
    }

    /// The symmetries through which `state` is seen as `image`.
    pub fn taking(state: Operator, image: Operator) -> impl Iterator<Item = Symmetry> {
        Symmetry::all().filter(move |symmetry| symmetry.conjugate(&state) == image)
    }

    /// Drops each item that has the first state of an earlier one, seen through one of `symmetries`.
    pub fn drop_images<T, S: IntoIterator<Item = Operator>>(
        symmetries: &[Symmetry],
        items: &mut Vec<T>,
        states: impl Fn(&T) -> S,
    ) {
        let mut seen = HashSet::new();
        items.retain(|item| {
            let is_new = states(item).into_iter().all(|state| !seen.contains(&state));
            if is_new && let Some(state) = states(item).into_iter().next() {
                seen.extend(symmetries.iter().map(|symmetry| symmetry.conjugate(&state)));
            }
            is_new
        });
    }

    /// Whether it turns the cube into its mirror image, so that corners are read the other way round.
    pub fn reflects(&self) -> bool {
        let [first, second, _] = self.0[Cubicle::COUNT / 2];
        second != first.twisted(1)
    }

    pub fn then(&self, next: &Symmetry) -> Symmetry {
        Symmetry::from_fn(|sticker| next.carry(self.carry(sticker)))
    }

    pub fn carry(&self, sticker: Sticker) -> Sticker {
        self.0[sticker.cubicle.index()][usize::from(sticker.side)]
    }

    /// "The cubie from `home` lies at `image`", said of the moved cube.
    pub fn restate(&self, home: Cubicle, image: Sticker) -> (Cubicle, Sticker) {
        let from = self.carry(home.sticker(0));
        (from.cubicle, self.carry(image).twisted(home.sides() - from.side))
    }

    /// The same move, made on the moved cube.
    pub fn image_of(&self, turn: Move) -> Move {
        Move::with_effect(self.conjugate(&turn.operator())).unwrap_or(turn)
    }

    /// The state of the moved cube.
    pub fn conjugate(&self, state: &Operator) -> Operator {
        let mut images = self.0.map(|stickers| stickers[0]);
        for (home, image) in Cubicle::all().map(|home| self.restate(home, state.image(home))) {
            images[home.index()] = image;
        }
        Operator::from_fn(|home| images[home.index()])
    }
}
