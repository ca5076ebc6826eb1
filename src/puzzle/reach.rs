//! Which states turning can reach, however the cube is held.

use std::sync::LazyLock;

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Face, Kind, Move, Operator, Sequence, Sticker};

/// The 24 ways to hold the cube, each by its fewest rotations.
pub static HOLDS: LazyLock<Vec<Sequence>> = LazyLock::new(|| {
    let singles = Move::rotations().map(|turn| vec![turn]);
    let pairs = Move::rotations().flat_map(|first| Move::rotations().map(move |second| vec![first, second]));
    let mut holds = vec![Sequence::default()];
    for hold in singles.chain(pairs).map(Sequence::from_iter) {
        if holds.iter().all(|known| known.operator() != hold.operator()) {
            holds.push(hold);
        }
    }
    holds
});

/// Why no turning reaches a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreachable {
    #[error("its centres are arranged as no rotation of the cube leaves them")]
    Centres,
    #[error("it has an odd number of flipped edges (flips come in pairs)")]
    Flip,
    #[error("the twists of its corners do not add up to whole turns")]
    Twist,
    #[error("it has the wrong parity (an odd number of swaps)")]
    Parity,
}

impl Operator {
    /// The rotation that moves the centres as this operator does.
    pub(crate) fn rotation(&self) -> Result<&'static Sequence, Unreachable> {
        let centres = self.centres();
        HOLDS.iter().find(|hold| hold.operator().centres() == centres).ok_or(Unreachable::Centres)
    }

    /// The same as an operator. It is the identity if no rotation moves the centres so.
    pub(crate) fn hold(&self) -> Operator {
        self.rotation().map_or(Operator::IDENTITY, Sequence::operator)
    }

    /// This operator, and then the rotation that brings the centres home, if one does.
    pub(crate) fn upright(self) -> Option<Operator> {
        Some(self * self.rotation().ok()?.operator().inverse())
    }

    /// The face of the solved cube whose centre this brings to the bottom.
    pub(crate) fn bottom(self) -> Face {
        let centre = Kind::Centre.cubicles().find(|&centre| self.image(centre).face() == Face::D);
        centre.expect("some centre is there").faces()[0]
    }

    /// This state as it looks once the cube is turned by `rotation`.
    pub(crate) fn seen_after(self, rotation: Operator) -> Operator {
        rotation.inverse() * self * rotation
    }

    /// This state with its pieces named by the centres as they now stand, provided that turning reaches it.
    pub(crate) fn as_held(self) -> Result<Operator, Unreachable> {
        let held = self.rotation()?.operator().inverse() * self;
        held.check_reachable().map(|()| held)
    }

    /// Whether face turns alone reach this state.
    pub(crate) fn check_reachable(&self) -> Result<(), Unreachable> {
        let twist = |kind: Kind| kind.cubicles().map(|cubicle| self.image(cubicle).side).sum::<u8>();
        let faults = [
            (self.moves_centres(), Unreachable::Centres),
            (twist(Kind::Edge) % 2 != 0, Unreachable::Flip),
            (twist(Kind::Corner) % 3 != 0, Unreachable::Twist),
            (self.is_odd(Kind::Edge) != self.is_odd(Kind::Corner), Unreachable::Parity),
        ];
        faults.into_iter().find(|(found, _)| *found).map_or(Ok(()), |(_, fault)| Err(fault))
    }

    /// Why no turning reaches this state, however the cube is then held.
    pub(crate) fn unreachable(&self) -> Option<Unreachable> {
        self.rotation().and_then(|hold| (*self * hold.operator().inverse()).check_reachable()).err()
    }

    /// A state that face turns reach, each as likely as any other.
    pub(crate) fn random(rng: &mut impl Rng) -> Operator {
        // One assembly in twelve is reachable, and drawing again favours none of them.
        std::iter::repeat_with(|| Operator::assembled(&[Kind::Edge, Kind::Corner], rng))
            .find(|state| state.check_reachable().is_ok())
            .expect("the draws never end")
    }

    /// The pieces of these kinds, taken out and put back at random.
    pub(super) fn assembled(kinds: &[Kind], rng: &mut impl Rng) -> Operator {
        let mut images: Vec<Sticker> = Vec::new();
        for kind in Kind::ALL {
            let start = images.len();
            images.extend(kind.cubicles().map(|cubicle| cubicle.sticker(0)));
            if kinds.contains(&kind) {
                images[start..].shuffle(rng);
                for image in &mut images[start..] {
                    image.side = rng.gen_range(0..image.cubicle.sides());
                }
            }
        }
        Operator::from_fn(|cubicle| images[cubicle.index()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{SeedableRng, rngs::StdRng};

    #[test]
    fn a_cube_can_be_held_in_24_ways() {
        assert_eq!(HOLDS.len(), 24);
    }

    /// Pearson's statistic against equally likely outcomes, as a normal deviate (Wilson–Hilferty).
    fn deviation(outcomes: impl Iterator<Item = usize>, possible: usize) -> f64 {
        let mut counts = std::collections::BTreeMap::<usize, f64>::new();
        outcomes.for_each(|outcome| *counts.entry(outcome).or_default() += 1.0);
        assert_eq!(counts.len(), possible);
        let expected = counts.values().sum::<f64>() / possible as f64;
        let statistic: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
        let freedom = possible as f64 - 1.0;
        let variance = 2.0 / (9.0 * freedom);
        ((statistic / freedom).cbrt() - 1.0 + variance) / variance.sqrt()
    }

    #[test]
    fn random_states_are_uniform_in_every_piece_every_pair_and_in_parity() {
        let mut rng = StdRng::seed_from_u64(1992);
        let states: Vec<Operator> = (0..24_000).map(|_| Operator::random(&mut rng)).collect();
        let pieces: Vec<_> = Kind::Edge.cubicles().chain(Kind::Corner.cubicles()).collect();
        for (place, &piece) in pieces.iter().enumerate() {
            assert!(deviation(states.iter().map(|state| state.code(piece).into()), 24) < 4.5, "{piece}");
            for &other in &pieces[..place] {
                let free = if other.kind() == piece.kind() { 24 - usize::from(piece.sides()) } else { 24 };
                let both =
                    |state: &Operator| usize::from(state.code(piece)) << 8 | usize::from(state.code(other));
                assert!(deviation(states.iter().map(both), 24 * free) < 4.5, "{piece} and {other}");
            }
        }
        assert!(deviation(states.iter().map(|state| state.is_odd(Kind::Edge).into()), 2) < 4.5);
    }
}
