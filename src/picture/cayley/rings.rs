//! Layouts in rings, which show a planar graph without crossings.
//!
//! One cycle of the graph is the innermost ring, and each further ring has the nodes that are one line further from
//! it. Tutte's embedding gives their order round the ring: there, each node lies in the middle of its neighbours.

use std::f64::consts::TAU;

use super::network::Network;
use crate::picture::plane::Xy;

/// So many cycles are tried, and Tutte's embedding gets so many rounds.
const CANDIDATES: usize = 12;
const ROUNDS: usize = 200;

/// Some ways to place the nodes. The rings are one unit apart.
pub fn layouts(network: &Network) -> Vec<Vec<Xy>> {
    let mut cycles = cycles(network);
    cycles.truncate(CANDIDATES);
    cycles.iter().map(|cycle| around(cycle, network)).collect()
}

/// The likely faces of a planar graph: the ways from the identity back to it, by one step or by two in turn.
fn cycles(network: &Network) -> Vec<Vec<usize>> {
    let backwards = |targets: &Vec<usize>| {
        let mut sources = vec![0; targets.len()];
        targets.iter().enumerate().for_each(|(from, &to)| sources[to] = from);
        sources
    };
    let mut cycles = Vec::new();
    for (number, first) in network.arrows.iter().enumerate() {
        for second in network.arrows[number..].iter().flat_map(|own| [own.clone(), backwards(own)]) {
            let mut cycle = vec![0];
            for step in [first, &second].into_iter().cycle() {
                let next = step[cycle[cycle.len() - 1]];
                if cycle.contains(&next) {
                    cycles
                        .extend((next == 0 && cycle.len() > 2 && !cycles.contains(&cycle)).then_some(cycle));
                    break;
                }
                cycle.push(next);
            }
        }
    }
    cycles
}

fn around(cycle: &[usize], network: &Network) -> Vec<Xy> {
    let (levels, mut spots) = (network.distances_from(cycle), vec![Xy::default(); network.count()]);
    let evenly = |place: usize, count: usize| TAU * place as f64 / count as f64;
    for (place, &node) in cycle.iter().enumerate() {
        spots[node] = Xy::polar(1.0, evenly(place, cycle.len()));
    }
    for node in (0..ROUNDS).flat_map(|_| 0..network.count()).filter(|&node| levels[node] > 0) {
        let neighbours = &network.neighbours[node];
        spots[node] =
            neighbours.iter().map(|&other| spots[other]).sum::<Xy>() * (1.0 / neighbours.len() as f64);
    }
    let mut radius: f64 = 0.0;
    for level in 0..=levels.iter().copied().max().unwrap_or(0) {
        let mut ring = Vec::from_iter((0..network.count()).filter(|&node| levels[node] == level));
        ring.sort_by(|&one, &other| spots[one].angle().total_cmp(&spots[other].angle()));
        // The nodes are spread evenly, and the ring is turned so that they move least.
        let shift = |(place, &node): (usize, &usize)| spots[node].turned(-evenly(place, ring.len()));
        let turn = ring.iter().enumerate().map(shift).sum::<Xy>().angle();
        radius = (radius + 1.0).max(ring.len() as f64 / TAU);
        for (place, &node) in ring.iter().enumerate() {
            spots[node] = Xy::polar(radius, turn + evenly(place, ring.len()));
        }
    }
    spots
}

/// The point after a `share` of the way between two nodes. The way goes round with the rings.
pub fn between(start: Xy, end: Xy, share: f64) -> Xy {
    let turn = end.turned(-start.angle()).angle();
    Xy::polar(start.length() + share * (end.length() - start.length()), start.angle() + share * turn)
}
