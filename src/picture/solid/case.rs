//! A case of any puzzle, as printed sheets show it.

use super::views::{Flat, Sketch};
use crate::picture::diagram::{GREY, square};
use crate::picture::plane::Xy;
use crate::picture::shapes::arrow;
use crate::puzzle::{
    Colour, Either, Face, Geometry, Pattern, Permutation, Puzzle, Tile, Turning, Twist, Wide,
};

/// One `svg` element, of a puzzle in this state. A sticker is grey where the goal with this pattern does not care.
///
/// It shows the top layer if the rest is solved, and else the net. A puzzle with no top layer is seen from a corner.
pub fn diagram(state: &Wide, pattern: &Pattern<Wide>, title: &str) -> Option<String> {
    let geometry = state.puzzle().shape.as_ref()?;
    let goal = faces_that_matter(geometry, pattern);
    let seen = |start: &Wide| {
        let state = start.then(state);
        Glimpse { homes: geometry.homes(&Either::Wide(state.clone())), state, geometry, goal: &goal }
    };
    // Neither how the puzzle is held at the end nor a last turn of the top is part of the case.
    let plainest = solved_states(state.puzzle()).iter().map(seen).min_by_key(Glimpse::faults)?;
    Some(square(&plainest.drawing(), title))
}

/// A state, as a goal sees it.
struct Glimpse<'a> {
    state: Wide,
    geometry: &'a Geometry,
    /// See [`Geometry::homes`].
    homes: Vec<usize>,
    /// See [`faces_that_matter`].
    goal: &'a [Option<usize>],
}

impl Glimpse<'_> {
    fn drawing(&self) -> String {
        let (geometry, has_a_top_layer) = (self.geometry, self.state.puzzle().top.is_some());
        let fill = |&home: &usize| {
            self.goal[home].map_or(GREY, |face| colour(geometry, face, has_a_top_layer).hex())
        };
        let fills: Vec<&str> = self.homes.iter().map(fill).collect();
        let fitted = |sketch: Sketch| sketch.fitted(Xy { x: 60.0, y: 60.0 }, 112.0);
        if !has_a_top_layer {
            return fitted(Sketch::from_a_corner(geometry)).polygons(&fills);
        }
        if self.faults()[0] > 0 {
            return format!(
                "<g stroke-width=\"0.4\">{}</g>\n",
                fitted(Sketch::net(geometry)).polygons(&fills)
            );
        }
        let layer = fitted(Sketch::from_above(geometry, |tile| self.is_in_the_top_layer(tile)));
        // Thin outlines are not taken for arrows.
        format!("<g stroke-width=\"0.5\">{}</g>\n{}", layer.polygons(&fills), self.arrows(&layer))
    }

    /// How many stickers look wrong below the top layer, and how many in it.
    fn faults(&self) -> [usize; 2] {
        let wrong = || (0..self.homes.len()).filter(|&tile| !self.looks_solved(tile));
        [false, true]
            .map(|is_on_top| wrong().filter(|&tile| self.is_in_the_top_layer(tile) == is_on_top).count())
    }

    fn looks_solved(&self, tile: usize) -> bool {
        self.goal[self.homes[tile]] == self.goal[tile]
    }

    fn is_in_the_top_layer(&self, tile: usize) -> bool {
        self.state
            .puzzle()
            .top
            .as_ref()
            .is_some_and(|top| top[self.geometry.tiles[tile].spot.point()].is_some())
    }

    /// Where all that is left is to move the pieces of the top, an arrow goes from each to its home. A centre has none.
    fn arrows(&self, layer: &Sketch) -> String {
        let tiles = &self.geometry.tiles;
        let (on_top, rim): (Vec<&Flat>, Vec<&Flat>) =
            layer.0.iter().partition(|flat| tiles[flat.tile].face == 0);
        if self.goal.contains(&None) || !on_top.iter().all(|flat| tiles[self.homes[flat.tile]].face == 0) {
            return String::new();
        }
        let scale = 1.8 / (on_top.len().max(9) as f64).sqrt();
        let to_home = |from: &&Flat| {
            let to = on_top.iter().find(|to| to.tile == self.homes[from.tile] && to.tile != from.tile)?;
            let [start, end] = [from.middle(), to.middle()].map(|Xy { x, y }| [x, y]);
            let is_at_the_rim =
                rim.iter().any(|side| tiles[side.tile].spot.place == tiles[from.tile].spot.place);
            is_at_the_rim.then(|| arrow(start, end, scale))
        };
        on_top.iter().filter_map(to_home).collect()
    }
}

/// The solved puzzle in every way to hold it, and with each turn of its top layer. The identity comes first.
fn solved_states(puzzle: &'static Puzzle) -> Vec<Wide> {
    let moves = (0..puzzle.moves.families.len()).map(|family| Twist::of_family(puzzle, family));
    let rotations: Vec<Wide> = moves.filter(|turn| turn.is_rotation()).map(Twist::operator).collect();
    let (mut holds, mut done) = (vec![Wide::identity(puzzle)], 0);
    while let Some(hold) = holds.get(done).cloned() {
        for next in rotations.iter().map(|rotation| hold.then(rotation)) {
            if !holds.contains(&next) {
                holds.push(next);
            }
        }
        done += 1;
    }
    let top = Twist::of_family(puzzle, 0);
    let turns = (0..if puzzle.top.is_some() { top.period() } else { 1 })
        .map(|amount| top.operator().pow(amount.into()));
    turns.flat_map(|turn| holds.iter().map(move |hold| turn.then(hold))).collect()
}

/// Sheets hold a cube that has a top layer with yellow there, and green in front.
fn colour(geometry: &Geometry, face: usize, has_a_top_layer: bool) -> Colour {
    if !has_a_top_layer || geometry.faces.len() != Face::ALL.len() {
        return geometry.faces[face].colour;
    }
    Face::ALL[face].turned_about(Face::F).turned_about(Face::F).colour()
}

/// For each tile, the face whose colour it shows, if all that are like it agree on one.
fn faces_that_matter(geometry: &Geometry, pattern: &Pattern<Wide>) -> Vec<Option<usize>> {
    let tiles = &geometry.tiles;
    let class =
        |(number, tile): (usize, &Tile)| (pattern.colour(tile.spot), number - geometry.first_on(tile.spot));
    let classes: Vec<_> = tiles.iter().enumerate().map(class).collect();
    let shown = |(tile, class): (&Tile, _)| {
        let alike =
            || tiles.iter().zip(&classes).filter(|&(_, other)| other == class).map(|(other, _)| other);
        let paint = alike().all(|other| other.paint == tile.paint).then_some(tile.paint);
        paint.or_else(|| alike().all(|other| other.face == tile.face).then_some(tile.face))
    };
    tiles.iter().zip(&classes).map(shown).collect()
}
