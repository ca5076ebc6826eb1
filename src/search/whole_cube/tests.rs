//! The coordinates and the small table against plain breadth-first search.

use std::collections::HashMap;

use rand::{SeedableRng, rngs::StdRng};

use super::build;
use super::corners::{CornerDetail, Corners};
use super::edges::{EdgeDetail, Edges, INNER};
use super::table::{DistanceTable, Shape};
use crate::host::Job;
use crate::puzzle::{Face, Kind, RAISING, UPRIGHT};
use crate::puzzle::{Move, Operator};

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

fn look_up(table: &DistanceTable, corners: &Corners, state: &Operator) -> u8 {
    let reader = table.reader(table.shape.edges, 0);
    table.shape.distance(reader.code(reader.locate(state, corners.class(state))))
}

#[test]
fn symmetric_states_share_a_corner_class_and_there_are_9930() {
    let (corners, mut rng) = (Corners::new(CornerDetail::LayersAndTwists), StdRng::seed_from_u64(1992));
    assert_eq!(corners.classes.representatives.len(), CornerDetail::LayersAndTwists.classes());
    assert_eq!(
        Corners::new(CornerDetail::Layers).classes.representatives.len(),
        CornerDetail::Layers.classes()
    );
    for state in (0..200).map(|_| Operator::random(&mut rng)) {
        let class = corners.class(&state);
        let moved = UPRIGHT[usize::from(class.symmetry)].conjugate(&state);
        let representative = &corners.classes.representatives[usize::from(class.row)];
        assert_eq!(seen_by_the_table(&moved)[12..], seen_by_the_table(representative)[12..]);
    }
}

#[test]
fn the_small_table_has_the_distances_of_breadth_first_search() {
    const DEPTH: u8 = 5;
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
        .step_by(20)
        .flat_map(|&state| Move::face_turns().map(move |turn| state * turn.operator()));
    let samples: Vec<Operator> = states.iter().step_by(7).copied().chain(beyond).collect();

    let corners = Corners::new(CornerDetail::LayersAndTwists);
    let mut table = DistanceTable::new(Shape::ALL[0], Job::for_tests()).unwrap();
    build::fill(&mut table, &corners, Job::for_tests()).unwrap();
    for state in &samples {
        let found = look_up(&table, &corners, state);
        let distance = distances.get(&seen_by_the_table(state)).copied().unwrap_or(DEPTH + 1);
        assert_eq!(found, if distance as usize <= Shape::ALL[0].base { 0 } else { distance }, "{state:?}");
    }
}

#[test]
fn an_edge_entry_stands_for_its_state_under_every_turn_and_symmetry() {
    let mut rng = StdRng::seed_from_u64(1992);
    for edges in [EdgeDetail::None, EdgeDetail::Order, EdgeDetail::Flips].map(Edges::new) {
        let entries = (edges.detail.placings() << edges.detail.outer_bits()) * INNER;
        assert!((0..entries).step_by(37).all(|entry| edges.entry(&edges.state(entry), 0, 0) == entry));
        for (state, turn) in
            (0..300).map(|_| Operator::random(&mut rng)).zip(Move::face_turns().map(Move::operator).cycle())
        {
            let twin = edges.state(edges.entry(&state, 0, 0));
            for (number, symmetry) in UPRIGHT.iter().enumerate() {
                assert_eq!(
                    edges.entry(&(twin * turn), 0, number as u8),
                    edges.entry(&symmetry.conjugate(&(state * turn)), 0, 0)
                );
            }
            assert!(
                (0..3).all(|axis| edges.entry(&state, axis, 0)
                    == edges.entry(&RAISING[axis].conjugate(&state), 0, 0))
            );
        }
    }
}

/// A table is right if only the solved entry is at 0, and each other is one more than its nearest neighbour.
#[test]
#[ignore = "builds the large tables"]
fn the_large_tables_have_the_distances_that_their_neighbours_imply() {
    let (corners, mut rng) = (Corners::new(CornerDetail::LayersAndTwists), StdRng::seed_from_u64(1992));
    for shape in [Shape::ALL[1], Shape::ALL[2]] {
        let mut table = DistanceTable::new(shape, Job::for_tests()).unwrap();
        build::fill(&mut table, &corners, Job::for_tests()).unwrap();
        let distance = |state: Operator| usize::from(look_up(&table, &corners, &state)).max(shape.base);
        for length in (0..200_000).map(|number| 6 + number % 12) {
            let state = crate::search::tests::scramble(length, &mut rng);
            let nearest = Move::face_turns().map(|turn| distance(state * turn.operator())).min().unwrap();
            assert!(distance(state) <= length.max(shape.base) && distance(state) <= nearest + 1);
            assert!(
                nearest == shape.base || distance(state) == (nearest + 1).min(shape.base + shape.last_code())
            );
        }
    }
}
