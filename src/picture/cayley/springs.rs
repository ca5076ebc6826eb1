//! Layouts with straight lines, in which distances on the page follow distances in the graph.
//!
//! Each layout shows one [`Rotation`] of the graph. The sizes and the angles of its orbits' circles are chosen by stress
//! majorisation.

use std::f64::consts::TAU;

use super::network::{Network, Rotation};
use crate::picture::plane::Xy;

/// How many elements are tried as the rotation, and how many rounds each is given.
const CANDIDATES: usize = 32;
const ROUNDS: usize = 80;
/// Nodes that are nearer than this share of an edge push each other away.
const ELBOW_ROOM: f64 = 0.75;

/// Some ways to place the nodes, each with the order of its rotation.
pub fn layouts(network: &Network) -> Vec<(usize, Vec<Xy>)> {
    let from =
        |start: usize| network.distances_from(&[start]).into_iter().map(|lines| lines as f64).collect();
    let distances: Vec<Vec<f64>> = (0..network.count()).map(from).collect();
    let mut rotations = Vec::from_iter(network.rotations());
    rotations.sort_by_key(|rotation| std::cmp::Reverse(rotation.order));
    let arranged = |(seed, rotation): (usize, &Rotation)| {
        [true, false]
            .map(|is_concentric| (rotation.order, arrange(rotation, &distances, seed, is_concentric)))
    };
    rotations.iter().cycle().take(CANDIDATES).enumerate().flat_map(arranged).collect()
}

/// How much it matters that two nodes are as far apart as in the graph, and how far that is.
fn spring(gap: f64, distance: f64) -> (f64, f64) {
    if gap < ELBOW_ROOM { (4.0, 1.0) } else { (1.0 / (distance * distance), distance) }
}

/// Concentric circles keep their sizes, which grow with their distance from the identity, and only turn.
fn arrange(rotation: &Rotation, distances: &[Vec<f64>], seed: usize, is_concentric: bool) -> Vec<Xy> {
    let (firsts, order, mut spots) =
        (rotation.firsts(), rotation.order, vec![Xy::default(); distances.len()]);
    for (number, &first) in firsts.iter().enumerate() {
        // Both starts have no two nodes together. The second is a sunflower's spiral.
        let (even, spiral) =
            (order.max(4) as f64 / TAU + number as f64, ((number + 1) as f64 * order as f64).sqrt());
        let spot = Xy { x: if is_concentric { even } else { spiral }, y: 0.0 };
        rotation.place(&mut spots, first, spot.turned(2.4 * (number * (seed + 1)) as f64));
    }
    for round in 0..ROUNDS {
        for &first in &firsts {
            let (mut sum, mut weights) = (Xy::default(), 0.0);
            for other in (0..spots.len()).filter(|&other| other != first) {
                let apart = spots[first] - spots[other];
                // At first the nodes must be free to pass each other.
                let gap = if round < ROUNDS / 2 { ELBOW_ROOM } else { apart.length() };
                let (weight, length) = spring(gap, distances[first][other]);
                sum = sum + (spots[other] + apart * (length / apart.length().max(1e-9))) * weight;
                weights += weight;
            }
            let halfway = (spots[first] + sum * (1.0 / weights)) * 0.5;
            let scale = if is_concentric { spots[first].length() / halfway.length().max(1e-9) } else { 1.0 };
            rotation.place(&mut spots, first, halfway * scale);
        }
    }
    spots
}
