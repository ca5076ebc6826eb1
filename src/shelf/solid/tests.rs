use super::RECIPES;
use crate::puzzle::{
    AnyOperator, Form, Move, Permutation, Place, Puzzle, Turning, Twist, Wide, WrittenTwist,
};
use crate::shelf::named;

fn done(puzzle: &str, moves: &str) -> Wide {
    let puzzle = named(puzzle).unwrap();
    let moves: Vec<WrittenTwist> =
        moves.split_whitespace().map(|word| WrittenTwist::read(puzzle, word).expect(word)).collect();
    Twist::product(puzzle, &moves)
}

fn all() -> impl Iterator<Item = &'static Puzzle> {
    RECIPES.iter().map(|recipe| recipe.puzzle())
}

#[test]
fn the_derived_cube_is_the_cube() {
    let (twin, cube) = (RECIPES[0].puzzle(), Puzzle::cube());
    assert_eq!(twin.layout.spots, cube.layout.spots);
    assert_eq!((&twin.colours, &twin.top, &twin.generators), (&cube.colours, &cube.top, &cube.generators));
    assert_eq!(twin.moves.families.len(), cube.moves.families.len());
    for (number, (own, other)) in twin.moves.families.iter().zip(&cube.moves.families).enumerate() {
        assert_eq!((&own.name, &own.images, own.axis), (&other.name, &other.images, other.axis));
        let (wide, narrow) =
            (Twist::of_family(twin, number).operator(), Move::of_family(cube, number).operator());
        assert_eq!(wide.spelled(Form::Exact), narrow.spelled(Form::Exact));
    }
}

#[test]
fn each_has_its_known_pieces() {
    let kinds = |name: &str| {
        let kinds = named(name).unwrap().layout.kinds.iter();
        kinds
            .map(|kind| format!("{}×{} {}", kind.places.len(), kind.places[0].sides(), kind.word))
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(kinds("2x2x2"), "8×3 corners");
    assert_eq!(kinds("supercube"), "12×2 edges, 8×3 corners, 6×4 centres");
    assert_eq!(kinds("4x4x4"), "24×1 wings, 8×3 corners, 24×1 centres");
    assert_eq!(
        kinds("5x5x5"),
        "12×2 edges, 24×1 wings, 8×3 corners, 6×1 centres, 24×1 centres, 24×1 centres"
    );
    assert_eq!(kinds("pyraminx"), "6×2 edges, 4×3 corners, 4×3 tips");
    assert_eq!(kinds("skewb"), "8×3 corners, 6×1 centres");
    assert_eq!(kinds("megaminx"), "30×2 edges, 20×3 corners, 12×1 centres");
    assert_eq!(kinds("fto"), "12×1 edges, 6×2 corners, 12×1 centres, 12×1 centres");
}

#[test]
fn known_algorithms_have_their_orders() {
    for (puzzle, moves, order) in [
        ("2x2x2", "R U", 15u32),
        ("supercube", "R U", 420),
        ("supercube", "U R L U2 R' L' U R L U2 R' L'", 2),
        ("4x4x4", "2R2 U2 2R2 Uw2 2R2 Uw2", 2),
        ("pyraminx", "R U R' U'", 3),
        ("skewb", "R' L R L'", 6),
        ("megaminx", "R U", 63),
        ("megaminx", "R U R' U'", 6),
    ] {
        assert_eq!(done(puzzle, moves).order(), order.into(), "{moves} on the {puzzle}");
    }
}

#[test]
fn other_ways_to_write_a_move_agree() {
    for (puzzle, first, second) in [
        ("2x2x2", "X Dv", "R L' y'"),
        ("supercube", "Rw", "R M'"),
        ("4x4x4", "r 2Uw 3f 3L", "R 2R U 2U z B 2R'"),
        ("7x7x7", "M E S", "4L 4D 4F"),
        ("pyraminx", "Uv' R Uv", "L"),
        ("skewb", "y R y'", "B"),
        ("megaminx", "R-- D++", "L2' Lv2 U2 y2'"),
        ("megaminx", "y R y'", "BR"),
        ("fto", "Uv R Uv'", "B"),
    ] {
        assert_eq!(done(puzzle, first), done(puzzle, second), "{first} on the {puzzle}");
    }
    let is_doubtful = |puzzle, name| named(puzzle).unwrap().moves.named(name).unwrap().is_doubtful;
    assert!(is_doubtful("4x4x4", "r") && !is_doubtful("4x4x4", "2Rw") && !is_doubtful("supercube", "r"));
}

#[test]
fn generators_reach_half_way() {
    let generators = |name: &str| {
        let puzzle = named(name).unwrap();
        puzzle
            .generators
            .iter()
            .map(|&family| &*puzzle.moves.families[family].name)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(generators("2x2x2"), "U R F");
    assert_eq!(generators("6x6x6"), "U R F D L B Uw Rw Fw Dw Lw Bw 3Uw 3Rw 3Fw");
    assert_eq!(generators("pyraminx"), "U L R B u l r b");
}

#[test]
fn every_spelling_is_of_one_spot_and_is_no_move() {
    for Puzzle { layout, moves, .. } in all() {
        for &spot in &layout.spots {
            let name = layout.name(spot.place);
            assert_eq!(layout.spot_spelled(name).map(|found| found.place), Some(spot.place), "{name}");
            assert!(moves.named(name).is_none(), "{name}");
            assert!(
                layout.spelling(spot).is_none_or(|exact| layout.spot_spelled(exact) == Some(spot)),
                "{name}"
            );
        }
    }
    let side = |name| named("5x5x5").unwrap().layout.spot_spelled(name).unwrap().side;
    assert_eq!(["fr", "rf", "urf", "ruf", "fur", "fu_2r"].map(side), [1, 0, 0, 1, 2, 0]);
}

#[test]
fn only_centres_look_alike() {
    for (name, looks) in [("supercube", 72), ("4x4x4", 54), ("7x7x7", 138), ("megaminx", 132), ("fto", 32)] {
        let colours = named(name).unwrap().colours.iter().enumerate();
        assert_eq!(colours.filter(|&(point, &first)| point == usize::from(first)).count(), looks, "{name}");
    }
}

#[test]
fn stickers_go_where_their_swing_takes_them() {
    for puzzle in all() {
        let shape = puzzle.shape.as_ref().unwrap();
        for (family, swing) in shape.swings.iter().enumerate() {
            let homes = shape.homes(&AnyOperator::Wide(Twist::of_family(puzzle, family).operator()));
            for (tile, home) in shape.tiles.iter().zip(homes) {
                let start = shape.tiles[home].outline.middle();
                let degrees =
                    if swing.heights.contains(&start.dot(swing.axis)) { swing.degrees } else { 0.0 };
                assert!(
                    start.turned(swing.axis, degrees).is_at(tile.outline.middle()),
                    "{puzzle:?} {family}"
                );
            }
        }
    }
}

/// Saved operators depend on the order of the places, and on which sticker of each is the principal one.
#[test]
fn the_order_of_places_never_changes() {
    let listed = |puzzle: &Puzzle| {
        let Puzzle { layout, .. } = puzzle;
        let principal = |&place| layout.spelling(Place::spot(place, 0)).unwrap_or(layout.name(place));
        layout.places.iter().map(principal).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        listed(named("pyraminx").unwrap()),
        "fl fr fd lr ld rd flr fdl frd ldr flr_u fdl_l frd_r ldr_b"
    );
    let checksum = |puzzle: &Puzzle| {
        let families = puzzle.moves.families.iter().enumerate();
        let pinned =
            families.filter(|(number, family)| family.name == "x" || puzzle.generators.contains(number));
        let images = pinned.map(|(_, family)| format!("{:?}", family.images));
        crc32fast::hash((listed(puzzle) + &images.collect::<String>()).as_bytes())
    };
    assert_eq!(
        all().map(checksum).collect::<Vec<_>>(),
        [
            1953634677, 1345084369, 2332895518, 1542800812, 3649047663, 603405717, 3518869101, 2805626742,
            1616911233, 3311663846, 2946647536
        ]
    );
}
