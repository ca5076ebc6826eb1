//! An upper bound for the order of a group, which the groups of most puzzles reach.
//!
//! On each orbit of places, a group lies in a wreath product. There the sign and the total twist of a product are
//! the sums of those of its parts. So the generators tell which signs and totals occur together.

use num_bigint::BigUint;

use super::orbits::orbit;
use crate::puzzle::{Permutation, Place, Puzzle};

pub fn ceiling<P: Permutation>(puzzle: &Puzzle, generators: &[P]) -> BigUint {
    // The orbit numbered `n` has its sign in column `2 * n`, and its total twist in the next.
    let (mut columns, mut moduli) = (vec![None; puzzle.layout.places.len()], Vec::new());
    let mut without_sums = BigUint::from(1u8);
    for first in &puzzle.layout.places {
        if columns[first.index()].is_none() {
            let spots = orbit(first.spot(0), generators);
            let twists = spots.iter().filter(|spot| spot.place == *first).count();
            let places = spots.len() / twists;
            without_sums *= (3..=places).product::<BigUint>() * BigUint::from(twists).pow(places as u32 - 1);
            spots.iter().for_each(|spot| columns[spot.place.index()] = Some(moduli.len()));
            moduli.extend([2, i32::from(first.sides())]);
        }
    }
    let column = |place: Place| columns[place.index()].expect("every place has an orbit");
    let sums = |generator: &P| {
        let mut sums = vec![0; moduli.len()];
        for cycle in generator.cycles() {
            let sign = column(cycle.stops[0].place);
            sums[sign] += cycle.stops.len() as i32 - 1;
            sums[sign + 1] += i32::from(cycle.twist);
        }
        sums.iter().zip(&moduli).map(|(sum, modulus)| sum % modulus).collect()
    };
    without_sums * combinations(generators.iter().map(sums).collect(), &moduli)
}

/// How many rows are sums of `rows`, where each column counts modulo its own number.
fn combinations(mut rows: Vec<Vec<i32>>, moduli: &[i32]) -> BigUint {
    let mut count = BigUint::from(1u8);
    for (column, &modulus) in moduli.iter().enumerate() {
        let mut pivot = vec![0; moduli.len()];
        pivot[column] = modulus;
        // Euclid's algorithm leaves the column's greatest common divisor in the pivot, and nothing in the rows.
        for row in &mut rows {
            while row[column] != 0 {
                let times = pivot[column] / row[column];
                for ((own, other), modulus) in pivot.iter_mut().zip(&*row).zip(moduli).skip(column) {
                    *own = (*own - times * other).rem_euclid(*modulus);
                }
                std::mem::swap(&mut pivot, row);
            }
        }
        count *= (modulus / pivot[column]).unsigned_abs();
    }
    count
}
