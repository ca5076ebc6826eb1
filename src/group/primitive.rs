//! The primitive actions of a perfect group, and the simple groups in them.
//!
//! By the O'Nan–Scott theorem, a perfect group that is primitive on at most 256 points is of one of three sorts:
//!
//! - It is simple. Then its order names it, but for A8 and PSL(3,4).
//! - It is the square of a simple group, and acts on that group's own 60 or 168 members.
//! - It is affine. Then the points are a prime power, and Guralnick lists the simple groups that share that.

use num_bigint::BigUint;
use num_integer::gcd;

use super::orbits::Partition;
use super::summary::prime_factors;
use crate::puzzle::{Permutation, Place};

const MOST_POINTS: usize = 256;

/// The simple groups that act on so few points, and are neither cyclic, alternating nor linear.
const OTHERS: [(&str, u64); 20] = [
    ("M11", 7920),
    ("M12", 95_040),
    ("M22", 443_520),
    ("M23", 10_200_960),
    ("M24", 244_823_040),
    ("J2", 604_800),
    ("HS", 44_352_000),
    ("Sz(8)", 29_120),
    ("PSU(3,3)", 6048),
    ("PSU(3,4)", 62_400),
    ("PSU(3,5)", 126_000),
    ("PSU(4,2)", 25_920),
    ("PSU(4,3)", 3_265_920),
    ("PSU(5,2)", 13_685_760),
    ("PSp(4,4)", 979_200),
    ("PSp(4,5)", 4_680_000),
    ("PSp(6,2)", 1_451_520),
    ("PSp(8,2)", 47_377_612_800),
    ("O+(8,2)", 174_182_400),
    ("O-(8,2)", 197_406_720),
];

/// A simple group that is not cyclic.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Simple {
    pub order: BigUint,
    pub name: String,
}

impl Simple {
    /// The number of things whose even permutations it is, if there is one.
    pub fn alternated(&self) -> Option<usize> {
        (5..=MOST_POINTS).find(|&points| self.name == format!("A{points}"))
    }
}

pub enum Sort {
    Product(Vec<Simple>),
    /// All its simple factors that are not cyclic are those of what keeps one block.
    Affine,
}

/// How a group permutes some blocks of one orbit, which are as large as they can be.
pub struct Blocks {
    orbit: Vec<Place>,
    /// For each generator, where it takes each place of the orbit.
    images: Vec<Vec<usize>>,
    /// For each place of the orbit, the first of its block.
    firsts: Vec<usize>,
}

impl Blocks {
    /// The `orbit` is in order.
    pub fn new<P: Permutation>(orbit: Vec<Place>, generators: &[P]) -> Blocks {
        let number = |place: Place| orbit.partition_point(|&other| other < place);
        let images_of = |own: &P| orbit.iter().map(|&place| number(own.image(place).place)).collect();
        let images: Vec<Vec<usize>> = generators.iter().map(images_of).collect();
        let mut blocks = Partition::apart(orbit.len());
        for other in 1..orbit.len() {
            let (mut larger, mut waiting) = (blocks.clone(), vec![(0, other)]);
            while let Some((one, other)) = waiting.pop() {
                if larger.join(one, other) {
                    waiting.extend(images.iter().map(|image| (image[one], image[other])));
                }
            }
            if (0..orbit.len()).any(|place| larger.first(place) != 0) {
                blocks = larger;
            }
        }
        Blocks { firsts: (0..orbit.len()).map(|place| blocks.first(place)).collect(), orbit, images }
    }

    /// A number that `place` shares with its block, if it is in one. The first block has 0.
    pub fn number(&self, place: Place) -> Option<usize> {
        Some(self.firsts[self.orbit.binary_search(&place).ok()?])
    }

    fn count(&self) -> usize {
        self.firsts.iter().enumerate().filter(|&(place, &first)| place == first).count()
    }

    pub fn are_single(&self) -> bool {
        self.count() == self.orbit.len()
    }

    /// How many orbits the pairs of blocks make.
    fn rank(&self) -> usize {
        let size = self.orbit.len();
        let pair = |one: usize, other: usize| self.firsts[one] * size + self.firsts[other];
        let (mut orbits, mut rank) = (Partition::apart(size * size), self.count().pow(2));
        for image in &self.images {
            for (one, other) in (0..size * size).map(|both| (both / size, both % size)) {
                rank -= usize::from(orbits.join(pair(one, other), pair(image[one], image[other])));
            }
        }
        rank
    }

    /// What a perfect group is that permutes these blocks in `order` ways, if that can be proved.
    pub fn sort(&self, order: &BigUint) -> Option<Sort> {
        let count = Some(self.count()).filter(|&count| count <= MOST_POINTS)?;
        let is = |number: usize| *order == number.into();
        if matches!(count, 60 | 168) && is(count * count) {
            return Some(Sort::Product(vec![simple_of_order(&count.into())?; 2]));
        }
        if matches!(prime_factors(count.into())[..], [(_, 2..)]) {
            let is_projective =
                || linear_groups().any(|(points, own)| points == count && own.order == *order);
            if !(alternating(count).order == *order || count == 27 && is(25_920) || is_projective()) {
                return Some(Sort::Affine);
            }
        }
        // A8 is primitive on 8, 15, 28, 35 or 56 points, and on the last with rank 4.
        if is(20_160) && (matches!(count, 21 | 120) || count == 56 && self.rank() == 3) {
            return Some(Sort::Product(vec![Simple { order: order.clone(), name: "PSL(3,4)".into() }]));
        }
        Some(Sort::Product(vec![simple_of_order(order)?]))
    }
}

/// Where a group has several names, that of an alternating group comes first, and then the least dimension.
pub fn simple_of_order(order: &BigUint) -> Option<Simple> {
    let others = OTHERS.into_iter().map(|(name, order)| Simple { order: order.into(), name: name.into() });
    let alternating = (5..).map(alternating).take_while(|own| own.order <= *order);
    alternating.chain(others).chain(linear_groups().map(|(_, own)| own)).find(|own| own.order == *order)
}

fn alternating(points: usize) -> Simple {
    Simple { order: (3..=points).product(), name: format!("A{points}") }
}

/// The groups PSL(n,q), each with the points of its projective space. The two that are not simple are never sought.
fn linear_groups() -> impl Iterator<Item = (usize, Simple)> {
    (2..=MOST_POINTS.ilog2()).flat_map(|dimension| {
        let fields = (2usize..).map(move |field| (field, (field.pow(dimension) - 1) / (field - 1)));
        let small = fields.take_while(|&(_, points)| points <= MOST_POINTS);
        small.filter(|&(field, _)| prime_factors(field.into()).len() == 1).map(move |(field, points)| {
            let bases: BigUint =
                (0..dimension).map(|chosen| field.pow(dimension) - field.pow(chosen)).product();
            let order = bases / ((field - 1) * gcd(dimension as usize, field - 1));
            (points, Simple { order, name: format!("PSL({dimension},{field})") })
        })
    })
}
