//! Layouts with straight lines that cross seldom, for a small graph that is not planar.
//!
//! Each keeps one rotation of the graph, and lies in a circle of radius one. Orbit after orbit tries a jump, and keeps
//! it unless that adds too much clutter. As the jumps get shorter, less and less is too much.

use std::f64::consts::TAU;

use super::network::{Network, Rotation};
use crate::picture::plane::{Xy, cross};

const CANDIDATES: usize = 24;
const JUMPS: usize = 2500;
/// Multiples of these have fractional parts that are evenly spread, together too. They stand in for chance.
const SPREAD: [f64; 2] = [0.754_877_666_2, 0.569_840_291_0];

pub fn layouts(network: &Network) -> Vec<Vec<Xy>> {
    // A rotation of a high order leaves too few orbits to move.
    let rotations = Vec::from_iter(network.rotations().filter(|rotation| rotation.order <= 6));
    let lines = Vec::from_iter(network.lines());
    let tried = rotations.iter().cycle().take(CANDIDATES).enumerate();
    tried.map(|(seed, rotation)| untangled(network, &lines, rotation, seed)).collect()
}

fn untangled(network: &Network, lines: &[(usize, usize)], rotation: &Rotation, seed: usize) -> Vec<Xy> {
    let mut points = (seed * 2 * JUMPS..).map(|number| {
        let [area, turn] = SPREAD.map(|step| (step * number as f64).fract());
        Xy::polar(area.sqrt(), TAU * turn)
    });
    let (firsts, mut spots) = (rotation.firsts(), vec![Xy::default(); network.count()]);
    firsts.iter().zip(&mut points).for_each(|(&first, point)| rotation.place(&mut spots, first, point));
    for ((jump, point), &first) in (0..JUMPS).zip(points).zip(firsts.iter().cycle()) {
        let heat = 1.0 - jump as f64 / JUMPS as f64;
        let (old, before) = (spots[first], clutter_at(first, &spots, network, lines, heat));
        let new = old + point * (0.03 + 1.5 * heat * heat);
        rotation.place(&mut spots, first, new * (1.0 / new.length().max(1.0)));
        if clutter_at(first, &spots, network, lines, heat) > before + heat {
            rotation.place(&mut spots, first, old);
        }
    }
    spots
}

/// What one node adds: the crossings of its lines and their length, and how near it and they are to other things.
fn clutter_at(node: usize, spots: &[Xy], network: &Network, lines: &[(usize, usize)], heat: f64) -> f64 {
    let (spot, elbow_room) = (spots[node], 1.0 / (spots.len() as f64).sqrt());
    // At first the nodes must be free to pass each other, and the lines.
    let crowding = |gap: f64, wanted: f64| 6.0 * (1.0 - heat).powi(4) * (1.0 - gap / wanted).max(0.0);
    let others = || (0..spots.len()).filter(|&other| other != node);
    let other_lines = || lines.iter().filter(|&&(from, to)| from != node && to != node);
    let mut clutter: f64 =
        others().map(|other| 3.0 * crowding((spots[other] - spot).length(), elbow_room)).sum();
    clutter += other_lines()
        .map(|&(from, to)| crowding(spot.distance_from([spots[from], spots[to]]), 0.4 * elbow_room))
        .sum::<f64>();
    for &next in &network.neighbours[node] {
        let line = [spot, spots[next]];
        let crosses = |&&(from, to): &&(usize, usize)| {
            from != next && to != next && cross(line, [spots[from], spots[to]])
        };
        let passed = others()
            .filter(|&other| other != next)
            .map(|other| crowding(spots[other].distance_from(line), 0.4 * elbow_room));
        clutter += other_lines().filter(crosses).count() as f64
            + passed.sum::<f64>()
            + (spots[next] - spot).length();
    }
    clutter
}
