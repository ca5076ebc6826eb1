//! The places among which some generators move a piece.

use crate::group::Group;
use crate::puzzle::{Permutation, Place, Spot};

#[derive(Clone)]
pub struct Orbit {
    pub places: Vec<Place>,
}

impl Orbit {
    /// Every orbit in which something moves or twists.
    pub fn all<P: Permutation>(group: &Group<P>) -> Vec<Orbit> {
        let only_twists = |&&place: &&Place| {
            let mut images = group.generators().iter().map(|generator| generator.image(place));
            images.clone().all(|image| image.place == place) && images.any(|image| image.side != 0)
        };
        let alone = group.puzzle().layout.places.iter().filter(only_twists).map(|&place| vec![place]);
        group.orbits().into_iter().chain(alone).map(|places| Orbit { places }).collect()
    }

    /// How many three-cycles it could have.
    pub fn most_cycles(&self) -> u64 {
        let (count, sides) = (self.places.len() as u64, u64::from(self.places[0].sides()));
        count * count.saturating_sub(1) * count.saturating_sub(2) / 3 * sides * sides
    }

    pub fn has(&self, spot: Spot) -> bool {
        self.places.contains(&spot.place)
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        self.places.iter().flat_map(|place| place.spots())
    }

    /// Whether `effect` takes each spot to one of its own colour.
    pub fn looks_solved(&self, effect: &impl Permutation, colour: &dyn Fn(Spot) -> usize) -> bool {
        self.spots().all(|spot| colour(effect.carry(spot)) == colour(spot))
    }

    /// Whether `effect` is an odd number of swaps here, and its total twist.
    pub fn parities(&self, effect: &impl Permutation) -> (bool, u8) {
        let images: Vec<Spot> = self.places.iter().map(|&place| effect.image(place)).collect();
        let inversions =
            |end: usize| images[..end].iter().filter(|image| image.place > images[end].place).count();
        let total = images.iter().fold(images[0].place.spot(0), |total, image| total.twisted(image.side));
        ((0..images.len()).map(inversions).sum::<usize>() % 2 == 1, total.side)
    }
}
