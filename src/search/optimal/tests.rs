//! The coordinates and the small table against plain breadth-first search.

use std::collections::HashMap;

use rand::{SeedableRng, rngs::StdRng};

use super::table::Lookups;
use super::*;
use crate::puzzle::{Face, Kind, UPRIGHT};

/// What the small table knows of a state, straight from its definition: at each place, the twist of a
/// corner and whether it belongs below, or the flip of an edge if it belongs in the middle layer.
fn seen_by_the_table(state: &Operator) -> [u8; 20] {
    let mut seen = [0; 20];
    for home in Kind::Edge.cubicles().chain(Kind::Corner.cubicles()) {
        let image = state.image(home);
        seen[image.cubicle.index()] = match (home.kind(), home.faces()[0]) {
            (Kind::Corner, face) => image.side + 3 * u8::from(face == Face::D),
            (_, Face::U | Face::D) => 0,
            _ => 1 + image.side,
        };
    }
    seen
}

#[test]
fn symmetric_states_share_a_corner_class_and_there_are_9930() {
    let (corners, mut rng) = (Corners::new(), StdRng::seed_from_u64(1992));
    assert_eq!(corners.representatives.len(), 9930);
    for state in (0..200).map(|_| Operator::random(&mut rng)) {
        let class = corners.class_of_raw(corners.raw(&state, 0));
        let moved = UPRIGHT[usize::from(class.symmetry)].conjugate(&state);
        let representative = &corners.representatives[usize::from(class.row)];
        assert_eq!(seen_by_the_table(&moved)[12..], seen_by_the_table(representative)[12..]);
    }
}

#[test]
fn the_small_table_has_the_distances_of_breadth_first_search() {
    const DEPTH: u32 = 6;
    let mut distances = HashMap::from([(seen_by_the_table(&Operator::IDENTITY), 0)]);
    let mut states = vec![Operator::IDENTITY];
    let mut sphere = 0..1;
    for distance in 1..=DEPTH {
        for parent in sphere.clone() {
            for turn in Move::face_turns() {
                let next = states[parent] * turn.operator();
                distances.entry(seen_by_the_table(&next)).or_insert_with(|| {
                    states.push(next);
                    distance
                });
            }
        }
        sphere = sphere.end..states.len();
    }
    // The neighbours of the outermost states are at most one further.
    let beyond = states[sphere]
        .iter()
        .step_by(500)
        .flat_map(|&state| Move::face_turns().map(move |turn| state * turn.operator()));
    let samples: Vec<Operator> = states.iter().step_by(7).copied().chain(beyond).collect();

    let corners = Corners::new();
    let mut table = Table::new(Shape::SMALL, &corners).unwrap();
    build::fill(&mut table, &corners, &Unwatched).unwrap();
    let mut lookups = Lookups::default();
    table.look_up(&corners, samples.iter().map(|state| (state, 0)), &mut lookups);
    for (state, &found) in samples.iter().zip(&lookups.distances) {
        let distance = distances.get(&seen_by_the_table(state)).copied().unwrap_or(DEPTH + 1);
        assert_eq!(found, if distance as usize <= Shape::SMALL.base { 0 } else { distance }, "{state:?}");
    }
}
