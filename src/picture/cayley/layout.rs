//! Where the nodes and the lines of a Cayley graph go. Of many layouts, the one that is easiest to read is drawn.

use std::f64::consts::TAU;

use super::network::{Network, pairs};
use super::{rings, springs, untangling};
use crate::picture::plane::{BoundingBox, Xy, cross};

/// More nodes than these are spread over the whole width of their room.
const MOST_UNSTRETCHED: usize = 12;
/// Up to so many nodes, a layout that fits its room is worth some more crossings.
const MOST_ON_A_SLIDE: usize = 32;
/// A larger graph has too many rings to read.
const MOST_IN_RINGS: usize = 60;
/// The room that nodes should have between them, and the less that they get in order to fit.
const GAPS: [f64; 3] = [60.0, 42.0, 26.0];
/// A curve is drawn as so many straight pieces.
const PIECES: usize = 16;

pub struct GraphLayout {
    /// The middles of the nodes, before the page is stretched.
    spots: Vec<Xy>,
    is_in_rings: bool,
    stretch: Xy,
    fits: bool,
}

impl GraphLayout {
    /// `sizes` has the width and the height of each node. If it can, the layout fits in the `room`.
    pub fn best(network: &Network, sizes: &[Xy], room: Xy) -> GraphLayout {
        let [is_small, is_for_a_slide] = [MOST_IN_RINGS, MOST_ON_A_SLIDE].map(|most| network.count() <= most);
        let straight = springs::layouts(network).into_iter().map(|(order, spots)| (order, spots, false));
        let in_rings = if is_small { rings::layouts(network) } else { Vec::new() };
        let scored = |(order, spots, is_in_rings): (usize, Vec<Xy>, bool)| {
            let layout = GraphLayout::new(spots, is_in_rings, sizes, room);
            let (tangles, length) = layout.clutter(network, sizes);
            // Curves count as one tangle. In a large graph, more symmetry makes up for some tangles.
            let curves = f64::from(is_in_rings);
            let clutter = if is_small {
                tangles + 0.02 * length + curves
            } else {
                (tangles + 0.5 * length) / (order as f64).sqrt()
            };
            (is_for_a_slide && !layout.fits, clutter, tangles, layout)
        };
        let mut tried =
            Vec::from_iter(straight.chain(in_rings.into_iter().map(|spots| (1, spots, true))).map(scored));
        if is_for_a_slide && tried.iter().all(|&(is_too_large, _, tangles, _)| is_too_large || tangles > 0.0)
        {
            tried.extend(untangling::layouts(network).into_iter().map(|spots| scored((1, spots, false))));
        }
        let best = tried.into_iter().min_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
        best.map_or_else(|| GraphLayout::new(vec![Xy::default()], false, sizes, room), |(.., layout)| layout)
    }

    /// Puts the identity near the top, and stretches the page until no two nodes are too near.
    fn new(spots: Vec<Xy>, is_in_rings: bool, sizes: &[Xy], room: Xy) -> GraphLayout {
        let upwards = -spots[0].angle() - TAU / 4.0;
        let turned = |steps: u8| {
            Vec::from_iter(spots.iter().map(|spot| spot.turned(upwards - f64::from(steps) * TAU / 48.0)))
        };
        let area =
            |spots: &Vec<Xy>| (BoundingBox::of(spots).size.x * BoundingBox::of(spots).size.y * 10.0) as usize;
        // A square that stands on its corner would waste half of a slide.
        let may_turn = !is_in_rings && spots.len() > MOST_UNSTRETCHED;
        let spots = (0..if may_turn { 12 } else { 1 })
            .map(turned)
            .min_by_key(area)
            .expect("one turn is tried at least");
        let stretched = |(aspect, gap): (f64, f64)| {
            let needed = |(one, other): (usize, usize)| {
                let (apart, least) = (spots[one] - spots[other], (sizes[one] + sizes[other]) * 0.5);
                f64::min((least.x + gap) / (aspect * apart.x.abs()), (least.y + gap) / apart.y.abs())
            };
            Xy { x: aspect, y: 1.0 } * pairs(spots.len()).map(needed).fold(1.0, f64::max).min(1e4)
        };
        let mut layout =
            GraphLayout { spots: spots.clone(), is_in_rings, stretch: Xy::default(), fits: false };
        let widest = room.x / room.y;
        let usual = if spots.len() <= MOST_UNSTRETCHED { 1.0 } else { widest };
        for choice in [(usual, GAPS[0]), (widest, GAPS[0]), (widest, GAPS[1]), (widest, GAPS[2])] {
            layout.stretch = stretched(choice);
            let size = layout.bounds(sizes).size;
            if size.x <= room.x && size.y <= room.y {
                return GraphLayout { fits: true, ..layout };
            }
        }
        GraphLayout { stretch: stretched((1.3, GAPS[2])), ..layout }
    }

    pub fn spot(&self, node: usize) -> Xy {
        self.spots[node].stretched(self.stretch)
    }

    pub fn bounds(&self, sizes: &[Xy]) -> BoundingBox {
        let corners =
            |(node, &size): (usize, &Xy)| [self.spot(node) - size * 0.5, self.spot(node) + size * 0.5];
        let radius =
            self.spots.iter().filter(|_| self.is_in_rings).map(|spot| spot.length()).fold(0.0, f64::max);
        let outer_ring = [self.stretch * radius, self.stretch * -radius];
        BoundingBox::of(&Vec::from_iter(sizes.iter().enumerate().flat_map(corners).chain(outer_ring)))
    }

    /// Some points on the line between two nodes. A straight one that would pass under a third node bends round it.
    pub fn line(&self, from: usize, to: usize, sizes: &[Xy]) -> Vec<Xy> {
        let (start, end) = (self.spot(from), self.spot(to));
        let along = |point: &dyn Fn(f64) -> Xy| {
            Vec::from_iter((0..=PIECES).map(|piece| point(piece as f64 / PIECES as f64)))
        };
        if self.is_in_rings {
            return along(&|share| {
                rings::between(self.spots[from], self.spots[to], share).stretched(self.stretch)
            });
        }
        let aside = (end - start).across() * (4.0 * GAPS[0] / (end - start).length());
        let bent = |bend: f64| {
            along(&|share| start + (end - start) * share + aside * (bend * share * (1.0 - share)))
        };
        let mut lines = [0.0, 1.0, -1.0].into_iter().map(bent);
        lines.find(|line| !self.is_hidden(line, [from, to], sizes)).unwrap_or_else(|| bent(0.0))
    }

    pub fn covers(&self, node: usize, sizes: &[Xy], point: Xy) -> bool {
        let (offset, reach) = (point - self.spot(node), sizes[node] * 0.5);
        offset.x.abs() < reach.x + 4.0 && offset.y.abs() < reach.y + 4.0
    }

    fn is_hidden(&self, line: &[Xy], ends: [usize; 2], sizes: &[Xy]) -> bool {
        let mut others = (0..self.spots.len()).filter(|node| !ends.contains(node));
        others.any(|node| line.iter().any(|&point| self.covers(node, sizes, point)))
    }

    /// The lines that cross, bend or pass under nodes, and the length of all lines, where the shortest is one.
    fn clutter(&self, network: &Network, sizes: &[Xy]) -> (f64, f64) {
        let is_exact = network.count() <= MOST_IN_RINGS;
        let (mut lines, mut tangles) = (Vec::new(), 0);
        for (from, to) in network.lines() {
            let line =
                if is_exact { self.line(from, to, sizes) } else { vec![self.spot(from), self.spot(to)] };
            let middle = (line[0] + line[line.len() - 1]) * 0.5;
            tangles +=
                usize::from(is_exact && !self.is_in_rings && (line[PIECES / 2] - middle).length() > 1.0);
            tangles += 3 * usize::from(self.is_hidden(&line, [from, to], sizes));
            tangles += lines.iter().filter(|other: &&Vec<Xy>| meet(&line, other)).count();
            lines.push(line);
        }
        let lengths =
            Vec::from_iter(network.lines().map(|(from, to)| (self.spots[from] - self.spots[to]).length()));
        let nearest =
            pairs(self.spots.len()).map(|(one, other)| (self.spots[one] - self.spots[other]).length());
        (tangles as f64, lengths.iter().sum::<f64>() / nearest.fold(f64::MAX, f64::min).max(0.01))
    }
}

/// Whether two lines cross anywhere but at their ends.
fn meet(one: &[Xy], other: &[Xy]) -> bool {
    let is_an_end =
        |point: &Xy| [other[0], other[other.len() - 1]].iter().any(|&end| (end - *point).length() < 1e-3);
    let mut pieces = one.array_windows().filter(|piece| !piece.iter().any(is_an_end));
    pieces.any(|&own| other.array_windows().any(|&piece| cross(own, piece)))
}
