//! The nodes and the arrows of a Cayley graph, apart from any picture.

use std::collections::VecDeque;
use std::f64::consts::TAU;
use std::iter::successors;

use crate::picture::plane::Xy;

pub struct Network<'a> {
    /// For each generator, the node to which it takes each. The identity is the node 0.
    pub arrows: &'a [Vec<usize>],
    /// For each node, those that an arrow joins it to, whichever way that points.
    pub neighbours: Vec<Vec<usize>>,
}

impl Network<'_> {
    pub fn new(count: usize, arrows: &[Vec<usize>]) -> Network<'_> {
        let mut neighbours = vec![Vec::new(); count];
        for (from, &to) in arrows.iter().flat_map(|targets| targets.iter().enumerate()) {
            if from != to && !neighbours[from].contains(&to) {
                neighbours[from].push(to);
                neighbours[to].push(from);
            }
        }
        Network { arrows, neighbours }
    }

    pub fn count(&self) -> usize {
        self.neighbours.len()
    }

    /// Each two neighbours, once.
    pub fn lines(&self) -> impl Iterator<Item = (usize, usize)> {
        pairs(self.count()).filter(|(one, other)| self.neighbours[*one].contains(other))
    }

    /// The fewest lines from any of `starts` to each node.
    pub fn distances_from(&self, starts: &[usize]) -> Vec<usize> {
        let mut distances = vec![None; self.count()];
        let mut waiting = VecDeque::from_iter(starts.iter().map(|&start| (start, 0)));
        while let Some((node, distance)) = waiting.pop_front() {
            if distances[node].is_none() {
                distances[node] = Some(distance);
                waiting.extend(self.neighbours[node].iter().map(|&next| (next, distance + 1)));
            }
        }
        distances.into_iter().flatten().collect()
    }

    /// There is one for each element but the identity.
    pub fn rotations(&self) -> impl Iterator<Item = Rotation> {
        (1..self.count()).map(|element| self.on_the_left(element)).map(|next| {
            let order = successors(Some(0), |&node| Some(next[node]).filter(|&own| own != 0)).count();
            Rotation { next, order }
        })
    }

    /// Where multiplying by `element` on the left takes each node. It takes the identity to `element`, and keeps arrows.
    fn on_the_left(&self, element: usize) -> Vec<usize> {
        let (mut images, mut waiting) = (vec![None; self.count()], vec![(0, element)]);
        while let Some((node, image)) = waiting.pop() {
            if images[node].replace(image).is_none() {
                waiting.extend(self.arrows.iter().map(|targets| (targets[node], targets[image])));
            }
        }
        images.into_iter().flatten().collect()
    }
}

/// Multiplying by any element on the left is a symmetry of the graph. A layout can show one as a turn of the page.
pub struct Rotation {
    next: Vec<usize>,
    pub order: usize,
}

impl Rotation {
    fn orbit(&self, first: usize) -> impl Iterator<Item = usize> {
        successors(Some(first), |&node| Some(self.next[node])).take(self.order)
    }

    /// The first node of each orbit.
    pub fn firsts(&self) -> Vec<usize> {
        (0..self.next.len()).filter(|&node| self.orbit(node).all(|other| other >= node)).collect()
    }

    /// Puts a node at `spot`, and the others of its orbit evenly on that circle.
    pub fn place(&self, spots: &mut [Xy], first: usize, spot: Xy) {
        for (step, node) in self.orbit(first).enumerate() {
            spots[node] = spot.turned(TAU * step as f64 / self.order as f64);
        }
    }
}

pub fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|first| (0..first).map(move |second| (first, second)))
}
