//! Where the nodes of a Cayley graph go.
//!
//! Multiplying by any element on the left is a symmetry of the graph. The layout shows one of those as a rotation
//! of the page: each of its orbits lies evenly on a circle. The circles' sizes and angles are chosen by stress
//! majorisation, so that distances on the page follow distances in the graph. Of many such layouts, the least
//! cluttered is drawn.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use crate::picture::plane::Xy;

/// How many elements are tried as the rotation, and how many rounds each is given.
const CANDIDATES: usize = 32;
const ROUNDS: usize = 80;
/// Nodes that are nearer than this share of an edge push each other away.
const ELBOW_ROOM: f64 = 0.75;

/// A spot for each element, with the two nearest one unit apart and the identity at the top.
pub fn spots(count: usize, arrows: &[Vec<usize>]) -> Vec<Xy> {
    let distances: Vec<Vec<f64>> = (0..count).map(|start| distances_from(start, count, arrows)).collect();
    let mut rotations: Vec<Vec<usize>> =
        (1..count).map(|element| on_the_left(element, count, arrows)).collect();
    rotations.sort_by_key(|rotation| std::cmp::Reverse(order_of(rotation)));
    let lines: Vec<(usize, usize)> = pairs(count).filter(|&(a, b)| distances[a][b] == 1.0).collect();
    let arranged = |(seed, next): (usize, &Vec<usize>)| {
        let order = order_of(next);
        [true, false].map(|is_concentric| {
            let spots = normalised(arrange(next, order, &distances, seed, is_concentric));
            // More symmetry makes up for some clutter.
            (clutter(&spots, &lines) / (order as f64).sqrt(), spots)
        })
    };
    let tried = rotations.iter().cycle().take(CANDIDATES).enumerate().flat_map(arranged);
    tried.min_by(|first, second| first.0.total_cmp(&second.0)).map_or(vec![Xy::default()], |(_, spots)| spots)
}

/// Where multiplying by `element` on the left takes each node. It takes the identity to `element`, and keeps arrows.
fn on_the_left(element: usize, count: usize, arrows: &[Vec<usize>]) -> Vec<usize> {
    let (mut images, mut waiting) = (vec![None; count], vec![(0, element)]);
    while let Some((node, image)) = waiting.pop() {
        if images[node].replace(image).is_none() {
            waiting.extend(arrows.iter().map(|targets| (targets[node], targets[image])));
        }
    }
    images.into_iter().flatten().collect()
}

fn order_of(rotation: &[usize]) -> usize {
    std::iter::successors(Some(0), |&node| Some(rotation[node]).filter(|&next| next != 0)).count()
}

fn normalised(spots: Vec<Xy>) -> Vec<Xy> {
    let gaps = pairs(spots.len()).map(|(first, second)| (spots[first] - spots[second]).length());
    let (nearest, angle) = (gaps.fold(f64::MAX, f64::min).max(0.01), spots[0].y.atan2(spots[0].x));
    spots.into_iter().map(|spot| spot.turned(-angle - TAU / 4.0) * (1.0 / nearest)).collect()
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|first| (0..first).map(move |second| (first, second)))
}

/// The fewest edges from `start` to each node, whichever way their arrows point.
fn distances_from(start: usize, count: usize, arrows: &[Vec<usize>]) -> Vec<f64> {
    let (mut distances, mut waiting) = (vec![f64::INFINITY; count], VecDeque::from([(start, 0.0)]));
    while let Some((node, distance)) = waiting.pop_front() {
        if distances[node].is_infinite() {
            distances[node] = distance;
            let backwards =
                arrows.iter().filter_map(|targets| targets.iter().position(|&target| target == node));
            waiting.extend(
                arrows
                    .iter()
                    .map(|targets| targets[node])
                    .chain(backwards)
                    .map(|next| (next, distance + 1.0)),
            );
        }
    }
    distances
}

/// How much it matters that two nodes are as far apart as in the graph, and how far that is.
fn spring(gap: f64, distance: f64) -> (f64, f64) {
    if gap < ELBOW_ROOM { (4.0, 1.0) } else { (1.0 / (distance * distance), distance) }
}

/// Whether the line from `start` to `end` passes within `reach` of a third spot, on its way.
pub fn passes(start: Xy, end: Xy, other: Xy, reach: f64) -> bool {
    let length = (end - start).length();
    let (along, offset) = ((end - start) * (1.0 / length), other - start);
    (reach..length - reach).contains(&offset.dot(along)) && offset.dot(along.across()).abs() < reach
}

/// How hard a layout is to read: lines that cross, lines under nodes, and the length of them all.
fn clutter(spots: &[Xy], lines: &[(usize, usize)]) -> f64 {
    let ends: Vec<[Xy; 2]> = lines.iter().map(|&(from, to)| [spots[from], spots[to]]).collect();
    let parts = |[start, end]: [Xy; 2], [one, other]: [Xy; 2]| {
        let side = (end - start).across();
        side.dot(one - start) * side.dot(other - start) < -1e-6
    };
    let crossings =
        pairs(ends.len()).filter(|&(a, b)| parts(ends[a], ends[b]) && parts(ends[b], ends[a])).count();
    let hidden =
        ends.iter().filter(|[start, end]| spots.iter().any(|&node| passes(*start, *end, node, 0.35))).count();
    let length: f64 = ends.iter().map(|&[start, end]| (end - start).length()).sum();
    (crossings + 2 * hidden) as f64 + 0.5 * length
}

/// A layout in which a turn of the page by one `order`th takes each node to its `next`. Concentric circles keep
/// their sizes, which grow with their distance from the identity, and only turn.
fn arrange(
    next: &[usize],
    order: usize,
    distances: &[Vec<f64>],
    seed: usize,
    is_concentric: bool,
) -> Vec<Xy> {
    let ring = |first: usize| std::iter::successors(Some(first), |&node| Some(next[node])).take(order);
    let firsts: Vec<usize> = (0..next.len()).filter(|&node| ring(node).all(|other| other >= node)).collect();
    let place = |spots: &mut [Xy], first: usize, spot: Xy| {
        for (step, node) in ring(first).enumerate() {
            spots[node] = spot.turned(TAU * step as f64 / order as f64);
        }
    };
    let mut spots = vec![Xy::default(); next.len()];
    for (number, &first) in firsts.iter().enumerate() {
        // Both starts have no two nodes together. The second is a sunflower's spiral.
        let (even, spiral) =
            (order.max(4) as f64 / TAU + number as f64, ((number + 1) as f64 * order as f64).sqrt());
        let spot = Xy { x: if is_concentric { even } else { spiral }, y: 0.0 };
        place(&mut spots, first, spot.turned(2.4 * (number * (seed + 1)) as f64));
    }
    for round in 0..ROUNDS {
        for &first in &firsts {
            let (mut sum, mut weights) = (Xy::default(), 0.0);
            for other in (0..next.len()).filter(|&other| other != first) {
                let apart = spots[first] - spots[other];
                // At first the nodes must be free to pass each other.
                let gap = if round < ROUNDS / 2 { ELBOW_ROOM } else { apart.length() };
                let (weight, length) = spring(gap, distances[first][other]);
                sum = sum + (spots[other] + apart * (length / apart.length().max(1e-9))) * weight;
                weights += weight;
            }
            let halfway = (spots[first] + sum * (1.0 / weights)) * 0.5;
            let scale = if is_concentric { spots[first].length() / halfway.length().max(1e-9) } else { 1.0 };
            place(&mut spots, first, halfway * scale);
        }
    }
    spots
}
