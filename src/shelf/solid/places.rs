//! The places of a cut solid, in kinds, with a spot for each sticker.
//!
//! Saved names hold operators in this order of places and with these principal stickers, so a test pins both.

use std::collections::HashMap;

use super::carving::Carving;
use super::piece::{Chunk, PieceRole};
use crate::puzzle::{Layout, Place, Spot, Tile};

pub struct Arrangement {
    pub layout: Layout,
    /// Place by place, and clockwise from the principal one.
    pub tiles: Vec<Tile>,
    /// The spot of each patch.
    pub spots: Vec<Spot>,
}

impl Arrangement {
    /// A kind is the pieces that rotations of the whole puzzle exchange. It has a side for each of a piece's
    /// stickers to which they can bring its principal one.
    pub fn of(carving: &Carving) -> Arrangement {
        let (mut layout, mut placed, mut rest) = (Layout::default(), Vec::new(), Chunk::all(carving));
        while let Some(first) = rest.first_mut() {
            first.start_at_one_of(&first.patches.clone(), carving);
            let (role, orbit) = (first.role(), carving.orbit(first.patches[0]));
            let sides = first.patches.iter().filter(|patch| orbit.contains(patch)).count();
            let is_of_the_kind = |piece: &mut Chunk| piece.patches.iter().any(|patch| orbit.contains(patch));
            let mut kind: Vec<Chunk> = rest.extract_if(.., is_of_the_kind).collect();
            kind.iter_mut().for_each(|piece| piece.start_at_one_of(&orbit, carving));
            layout.add_kind(role.word(), sides as u8, kind.iter().map(|piece| piece.name(carving)));
            placed.extend(kind);
        }

        let (mut tiles, mut spots) = (Vec::new(), vec![layout.spots[0]; carving.patches.len()]);
        for (piece, place) in placed.iter().zip(layout.places.clone()) {
            let has_a_mark = piece.role() == PieceRole::Centre && place.sides() > 1;
            for (step, &patch) in piece.patches.iter().enumerate() {
                spots[patch] = place.spot((step * usize::from(place.sides()) / piece.patches.len()) as u8);
                let (outline, face) = (carving.patches[patch].outline.clone(), carving.patches[patch].face);
                let paint = if has_a_mark && step == 0 { carving.nearest_other_face(patch) } else { face };
                tiles.push(Tile { outline, face, paint, spot: spots[patch] });
            }
            if piece.role() != PieceRole::Centre {
                spell(&mut layout, piece, place, &spots, carving);
            }
        }
        Arrangement { layout, tiles, spots }
    }

    /// Spots look the same if they are of one kind, and their pieces have the same colours clockwise from them.
    pub fn colours(&self) -> Vec<u16> {
        let mut first_with = HashMap::new();
        let colour = |spot: &Spot| {
            let paints: Vec<usize> = self.clockwise_from(*spot).map(|tile| tile.paint).collect();
            *first_with.entry((spot.place.kind(), paints)).or_insert(spot.point() as u16)
        };
        self.layout.spots.iter().map(colour).collect()
    }

    /// See [`Puzzle::top`](crate::puzzle::Puzzle::top).
    pub fn top(&self) -> Vec<Option<u8>> {
        let steps =
            |&spot: &Spot| self.clockwise_from(spot).position(|tile| tile.face == 0).map(|steps| steps as u8);
        self.layout.spots.iter().map(steps).collect()
    }

    /// The tiles of a piece, from the first of this spot.
    fn clockwise_from(&self, spot: Spot) -> impl Iterator<Item = &Tile> {
        let (before, after) =
            self.tiles.split_at(self.tiles.partition_point(|tile| tile.spot.point() < spot.point()));
        let is_its_own = |tile: &&Tile| tile.spot.place == spot.place;
        let count = before.iter().rev().take_while(is_its_own).count();
        after
            .iter()
            .take_while(move |tile| tile.spot.place == spot.place)
            .chain(&before[before.len() - count..])
    }
}

/// Lets every order of a piece's faces spell the spot of the first. The exact form has them clockwise, or has
/// the usual name where there is one way to lie.
fn spell(layout: &mut Layout, piece: &Chunk, place: Place, spots: &[Spot], carving: &Carving) {
    if place.sides() == 1 {
        layout.spell(place.spot(0), piece.name(carving));
    }
    let clockwise =
        (0..piece.patches.len()).map(|first| [&piece.patches[first..], &piece.patches[..first]].concat());
    for order in clockwise.chain(orders_of(&piece.patches)) {
        layout.spell(spots[order[0]], piece.spelled(&order, carving));
    }
}

fn orders_of(patches: &[usize]) -> Vec<Vec<usize>> {
    let Some((&last, rest)) = patches.split_last() else { return vec![Vec::new()] };
    let with_the_last =
        |order: Vec<usize>| (0..=order.len()).map(move |at| [&order[..at], &[last], &order[at..]].concat());
    orders_of(rest).into_iter().flat_map(with_the_last).collect()
}
