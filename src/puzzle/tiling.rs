//! Where an operator takes the tiles of a puzzle's shape.

use super::either::{AnyOperator, for_either};
use super::layout::Spot;
use super::permutation::Permutation;
use super::shape::{Facet, Geometry, Tile};

impl Geometry {
    /// The number of the first tile on a spot.
    pub fn first_on(&self, spot: Spot) -> usize {
        self.tiles.partition_point(|tile| tile.spot.point() < spot.point())
    }

    /// For each of the tiles, the number of the one that `operator` brings there.
    pub fn homes(&self, operator: &AnyOperator) -> Vec<usize> {
        let mut homes = vec![0; self.tiles.len()];
        for (home, &Tile { spot, .. }) in self.tiles.iter().enumerate() {
            let image = for_either!(operator, own => Permutation::carry(own, spot));
            homes[self.first_on(image) + home - self.first_on(spot)] = home;
        }
        homes
    }

    /// For each of the tiles, the face whose colour `operator` brings there.
    pub fn paints(&self, operator: &AnyOperator) -> Vec<&Facet> {
        self.homes(operator).into_iter().map(|home| &self.faces[self.tiles[home].paint]).collect()
    }
}
