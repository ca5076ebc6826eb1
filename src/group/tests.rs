//! Groups on puzzles other than the 3×3×3, against enumeration, Knuth's method and published orders.

use std::collections::HashSet;

use num_bigint::BigUint;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::ceiling::ceiling;
use super::guard::Guard;
use super::testing::{members, rings, twisted_cycles};
use super::{Group, Tower};
use crate::puzzle::{Pattern, Permutation, Place, Puzzle, Spot, Turning, Twist, Wide};
use crate::shelf::named;
use crate::watch::{Halt, Watcher};

fn points(count: usize) -> &'static Puzzle {
    named(&format!("points {count}")).unwrap()
}

/// The group of some functions on the numbers below `count`.
fn of_functions(count: usize, functions: &[&dyn Fn(usize) -> usize]) -> Group<Wide> {
    let images =
        |function: &&dyn Fn(usize) -> usize| (0..count).map(|point| function(point) as u16).collect();
    Group::on(
        points(count),
        functions.iter().map(|function| Wide::from_points(points(count), images(function))),
    )
}

fn symmetric(count: usize) -> Group<Wide> {
    of_functions(count, &[&|point| if point < 2 { 1 - point } else { point }, &|point| (point + 1) % count])
}

fn factorial(number: usize) -> BigUint {
    (1..=number).product()
}

fn structure(group: &Group<Wide>) -> String {
    super::Quotient::from(group.clone()).structure(&()).unwrap().to_string()
}

/// What leaves the first `count` places alone.
fn fixing(group: &Group<Wide>, count: usize) -> Group<Wide> {
    Tower::new(group, &Pattern::pinning_on(group.puzzle(), |place| place.index() < count), None)
        .unwrap()
        .common
}

/// Groups of two or three generators, each with every one of its members.
fn small_groups(seed: u64) -> impl Iterator<Item = (Group<Wide>, Vec<Wide>)> {
    let mut rng = StdRng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let puzzle = *[points(7), rings(&[(3, 4)]), rings(&[(2, 6), (4, 1)])].choose(&mut rng).unwrap();
        let generators: Vec<Wide> =
            (0..rng.gen_range(2..=3)).map(|_| twisted_cycles(puzzle, &mut rng)).collect();
        let all = members(&generators);
        (Group::on(puzzle, generators), all)
    })
}

#[test]
fn orders_members_and_centres_agree_with_enumeration() {
    let (rng, mut below_the_ceiling) = (&mut StdRng::seed_from_u64(0), 0);
    for (group, all) in small_groups(1).take(100) {
        assert_eq!(group.order(), all.len().into());
        assert!(all.iter().all(|member| group.contains(member)) && all.contains(&group.random(rng)));
        let other = twisted_cycles(group.puzzle(), rng);
        assert_eq!(group.contains(&other), all.contains(&other));
        assert!(group.conjugate(&other).contains(&group.random(rng).conjugated(&other)));
        let central = all.iter().filter(|member| group.is_centralised_by(member)).count();
        assert_eq!(group.centre(&()).unwrap().order(), central.into());
        let commuting = all.iter().filter(|member| member.then(&other) == other.then(member)).count();
        let centraliser = group.centraliser(&Group::on(group.puzzle(), [other]), &()).unwrap();
        assert_eq!(centraliser.order(), commuting.into());
        below_the_ceiling += usize::from(group.order() < ceiling(group.puzzle(), group.generators()));
    }
    assert!((10..90).contains(&below_the_ceiling), "{below_the_ceiling}");
}

#[test]
fn derived_subgroups_and_conjugators_agree_with_enumeration() {
    let rng = &mut StdRng::seed_from_u64(0);
    for (group, all) in small_groups(2).filter(|(_, all)| all.len() < 100).take(40) {
        let pairs = all.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
        let commutators: HashSet<Wide> = pairs.map(|(a, b)| a.inverse().then(&a.conjugated(b))).collect();
        assert_eq!(group.derived(&()).unwrap().order(), members(&Vec::from_iter(commutators)).len().into());
        let a = group.random(rng);
        let b = a.conjugated(&twisted_cycles(group.puzzle(), rng));
        let (found, fits) = (group.conjugator(&a, &b, &()).unwrap(), |by: &Wide| b.conjugated(by) == a);
        assert_eq!(found.is_some(), all.iter().any(fits));
        assert!(found.is_none_or(|by| all.contains(&by) && fits(&by)));
    }
}

#[test]
fn a_tower_has_a_coset_for_each_look_even_where_a_twist_is_partly_seen() {
    let rng = &mut StdRng::seed_from_u64(0);
    for (group, all) in small_groups(3).take(100) {
        let layout = &group.puzzle().layout;
        let paints: Vec<(u8, u8)> =
            layout.places.iter().map(|_| (rng.gen_range(0..2), rng.gen_range(1..=4))).collect();
        let colour = |spot: Spot| (paints[spot.place.index()].0, spot.side % paints[spot.place.index()].1);
        let seen = |state: &Wide| {
            Vec::from_iter(layout.spots.iter().map(|&spot| colour(state.inverse().carry(spot))))
        };
        let (pattern, solved) = (Pattern::painted_on(group.puzzle(), colour), seen(&all[0]));
        let tower = Tower::new(&group, &pattern, None).unwrap();
        let keeping = all.iter().filter(|member| seen(member) == solved).count();
        assert_eq!((tower.common.order(), tower.cosets()), (keeping.into(), (all.len() / keeping).into()));
        assert_eq!(
            all.iter().map(|member| pattern.look(member)).collect::<HashSet<_>>().len(),
            all.len() / keeping
        );
        let state = twisted_cycles(group.puzzle(), rng);
        let (way, solves) = (tower.way_in(&state), |way: &Wide| seen(&state.then(way)) == solved);
        assert_eq!(way.is_some(), all.iter().any(solves));
        assert!(way.is_none_or(|way| all.contains(&way) && solves(&way)));
    }
}

#[test]
fn a_chain_that_meets_its_ceiling_has_the_order_that_knuth_finds() {
    let rng = &mut StdRng::seed_from_u64(4);
    for name in ["supercube", "4x4x4", "pyraminx", "skewb", "fto"] {
        let puzzle = named(name).unwrap();
        for _ in 0..8 {
            let mut turn =
                || Twist::of_family(puzzle, rng.gen_range(0..puzzle.moves.families.len())).operator();
            let generators = [turn().then(&turn()), turn(), turn().pow(2)];
            let mut chain = Group::trivial(puzzle).chain;
            for generator in &generators {
                chain.add(generator.clone(), &BigUint::default, Guard::NONE).unwrap();
            }
            assert!(chain.order(0) <= ceiling(puzzle, &generators));
            assert_eq!(Group::on(puzzle, generators).order(), chain.order(0));
        }
    }
}

#[test]
fn large_groups_have_their_known_orders_and_factors() {
    let megaminx = Group::<Wide>::of_puzzle(named("megaminx").unwrap());
    let twists = BigUint::from(2u8).pow(27) * BigUint::from(3u8).pow(19);
    assert_eq!(megaminx.order(), factorial(30) * factorial(20) * twists);
    assert_eq!(structure(&megaminx), "A30 A20 Z3^19 Z2^29");
    assert_eq!(megaminx.centre(&()).unwrap().order(), 2u8.into());
    let all = symmetric(256);
    assert_eq!((all.order(), all.summary().factors.last()), (factorial(256), Some(&(251, 1))));
    assert_eq!(fixing(&all, 100).order(), factorial(156));
    assert_eq!(structure(&symmetric(40)), "A40 Z2\nsymmetric: S40, all permutations of 40 things");
}

#[test]
fn lookalike_centres_can_be_counted_and_too_many_sets_are_refused() {
    let puzzle = named("4x4x4").unwrap();
    let solved = Pattern::painted_on(puzzle, |spot| puzzle.colours[spot.point()]);
    let tower = Tower::new(&Group::<Wide>::of_puzzle(puzzle), &solved, None).unwrap();
    assert_eq!(tower.cosets().to_string(), "177628724197557644876978255387965784064000000000");
    let halves = Pattern::painted_on(points(40), |spot| spot.point() < 20);
    assert!(Tower::new(&symmetric(40), &halves, None).is_err());
}

#[test]
fn a_perfect_group_may_have_several_simple_factors_on_one_orbit() {
    let in_first_five = |point: usize| if point < 3 { (point + 1) % 3 } else { point };
    let round = |point: usize| point / 5 * 5 + (point + 1) % 5;
    let blocks = |point: usize| in_first_five(point / 5) * 5 + point % 5;
    let wreath = of_functions(25, &[&in_first_five, &round, &blocks, &|point| (point + 5) % 25]);
    assert_eq!(structure(&wreath), "A5^6");

    let alternating = symmetric(5).derived(&()).unwrap();
    let (all, generators) = (members(alternating.generators()), alternating.generators());
    let number = |member: Wide| all.iter().position(|own| *own == member).unwrap() as u16;
    let by = |product: &dyn Fn(&Wide) -> Wide| {
        Wide::from_points(points(60), all.iter().map(product).map(number).collect())
    };
    let sides =
        generators.iter().flat_map(|own| [by(&|member| member.then(own)), by(&|member| own.then(member))]);
    assert_eq!(structure(&Group::on(points(60), sides)), "A5^2");
}

#[test]
fn simple_groups_of_one_order_are_told_apart() {
    // The projective line modulo 23 has its infinity at 23, and Conway's third map makes M24 of its group.
    let power = |base: usize, exponent: usize| (0..exponent).fold(1, |all, _| all * base % 23);
    let finite = |map: &dyn Fn(usize) -> usize, point: usize| if point == 23 { 23 } else { map(point) % 23 };
    let shift = |point| finite(&|point| point + 1, point);
    let invert = |point| if point % 23 == 0 { 23 - point } else { 23 - power(point, 21) };
    let cube = |point| finite(&|point| power(point, 3) * if power(point, 11) == 1 { 18 } else { 9 }, point);
    assert_eq!(structure(&of_functions(24, &[&shift, &invert])), "PSL(2,23)");
    let mathieu = of_functions(24, &[&shift, &invert, &cube]);
    let found = [0, 1, 2, 3, 4].map(|count| structure(&fixing(&mathieu, count)));
    assert_eq!(found, ["M24", "M23", "M22", "PSL(3,4)", "A5 Z2^4"]);

    let (roll, shear) = (|bits: usize| bits * 2 % 16 + bits / 8, |bits: usize| bits ^ (bits % 2 * 2));
    assert_eq!(structure(&of_functions(16, &[&roll, &shear, &|bits| bits ^ 1])), "A8 Z2^4");

    // Both act on 56 sets: A8 on the triples of its points, and PSL(3,4) on some sixes of its own.
    let sixes = std::iter::repeat_with({
        let (mut rng, places) = (StdRng::seed_from_u64(5), &points(24).layout.places[3..]);
        move || places.choose_multiple(&mut rng, 6).copied().collect()
    });
    let linear = fixing(&mathieu, 3);
    let on_sixes = sixes.filter_map(|six| on_56_sets(&linear, six)).next().unwrap();
    let on_triples =
        on_56_sets(&symmetric(8).derived(&()).unwrap(), points(8).layout.places[..3].into()).unwrap();
    assert_eq!(structure(&on_sixes), "PSL(3,4)");
    assert_eq!(structure(&on_triples), "A8\nalternating: A8, the even permutations of 8 things");
}

/// How a group permutes the images of a set, if those are 56.
fn on_56_sets(group: &Group<Wide>, mut first: Vec<Place>) -> Option<Group<Wide>> {
    first.sort();
    let (mut sets, mut images) = (vec![first], vec![Vec::new(); group.generators().len()]);
    for done in 0..56 {
        for (generator, images) in group.generators().iter().zip(&mut images) {
            let mut next: Vec<Place> =
                sets.get(done)?.iter().map(|&place| generator.image(place).place).collect();
            next.sort();
            images.push(sets.iter().position(|set| *set == next).unwrap_or(sets.len()) as u16);
            sets.extend((!sets.contains(&next)).then_some(next));
        }
    }
    let generators = images.into_iter().map(|images| Wide::from_points(points(56), images.into()));
    (sets.len() == 56).then(|| Group::on(points(56), generators))
}

#[test]
fn cyclic_and_dihedral_groups_may_be_too_large_to_list() {
    let sizes = [3, 4, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
    let starts = || sizes.iter().scan(0, |end, &size| Some((std::mem::replace(end, *end + size), size)));
    let within = |map: fn(usize, usize) -> usize, point: usize| {
        let (start, size) = starts().find(|(start, size)| point < start + size).unwrap();
        start + map(point - start, size) % size
    };
    let (turn, flip) =
        (|point| within(|own, _| own + 1, point), |point| within(|own, size| size - own, point));
    assert!(structure(&of_functions(240, &[&turn])).ends_with("cyclic: Z608500527054420"));
    assert!(structure(&of_functions(240, &[&turn, &flip])).ends_with("with 608500527054420 sides"));
}

#[test]
fn long_work_can_be_stopped_and_a_group_past_the_limit_is_refused() {
    struct Impatient;
    impl Watcher for Impatient {
        fn check(&self) -> Result<(), Halt> {
            Err(Halt::Interrupted)
        }
    }
    let group = symmetric(30);
    let again = Group::watched(group.puzzle(), group.generators().to_vec(), &Impatient);
    let halts = [again, group.derived(&Impatient), group.centre(&Impatient)].map(Result::err);
    assert_eq!(halts, [Some(Halt::Interrupted); 3]);

    let puzzle = rings(&[(256, 255)]);
    let places = &puzzle.layout.places;
    let screw = Wide::from_images(puzzle, |place| {
        places[(place.index() + 1) % 256].spot((place.index() == 0).into())
    });
    assert_eq!(Group::watched(puzzle, [screw], &()).err(), Some(Halt::GroupTooLarge));
}
