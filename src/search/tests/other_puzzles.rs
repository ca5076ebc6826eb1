//! The same for puzzles other than the 3×3×3, in each coding of their keys.

use std::collections::{BTreeSet, HashSet};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{distances, effects, search, shortest_words};
use crate::group::Group;
use crate::host::Job;
use crate::puzzle::{Pattern, Permutation, Puzzle, Turning, Twist, Wide, WrittenTwist};
use crate::search::problem::Width;
use crate::search::*;
use crate::shelf;

type WideGoalTest = Box<dyn Fn(&Wide) -> bool>;

/// Small enough to list. They have lookalikes, moves of order five, and moves that commute with two that do not.
const GENERATORS: [(&str, &str); 7] = [
    ("2x2x2", "R2 U F2"),
    ("pyraminx", "U u L"),
    ("skewb", "R U"),
    ("megaminx", "U y D"),
    ("4x4x4", "2R2 U2 Uw2"),
    ("supercube", "U D x2"),
    ("7x7x7", "Rw2 3Uw2"),
];

fn twists(puzzle: &'static Puzzle, text: &str) -> Vec<Twist> {
    text.split_whitespace().map(|word| WrittenTwist::read(puzzle, word).unwrap().into()).collect()
}

fn product(puzzle: &'static Puzzle, text: &str) -> Wide {
    Twist::product(puzzle, &twists(puzzle, text))
}

fn listed(puzzle: &'static Puzzle, text: &str) -> Vec<Generator<Wide>> {
    twists(puzzle, text).into_iter().map(Generator::of_move).collect()
}

/// The goal that each spot has the colour that it had, with a plain test of it.
fn painted(puzzle: &'static Puzzle, colours: Vec<u16>) -> (Goal<Wide>, WideGoalTest) {
    let goal = Goal::Within(Pattern::painted_on(puzzle, |spot| colours[spot.point()]), None);
    let keeps = move |state: &Wide| {
        state.points().iter().zip(&colours).all(|(&to, &own)| colours[usize::from(to)] == own)
    };
    (goal, Box::new(keeps))
}

fn goals(puzzle: &'static Puzzle, members: &[Wide], rng: &mut StdRng) -> Vec<(Goal<Wide>, WideGoalTest)> {
    let some_grey =
        puzzle.colours.iter().map(|&colour| if colour % 3 == 0 { colour + 1 } else { 0 }).collect();
    let [member, centre] = [(); 2].map(|()| members.choose(rng).unwrap().clone());
    let subgroup = Group::on(puzzle, [member.clone()]);
    vec![
        (Goal::identity(puzzle), Box::new(Wide::is_identity)),
        painted(puzzle, puzzle.colours.clone()),
        painted(puzzle, some_grey),
        (
            Goal::Within(Pattern::pinning_on(puzzle, |_| false), Some(vec![member])),
            Box::new(move |state| subgroup.contains(state)),
        ),
        (Goal::Centraliser(centre.clone()), Box::new(move |state| state.then(&centre) == centre.then(state))),
    ]
}

/// Two words differ only in the order of moves that commute just when they agree on each pair that does not.
fn trace(word: &[(usize, Wide)], rules: &Rules<Wide>) -> Vec<Vec<u64>> {
    let (generators, mut trace) = (Vec::from_iter(rules.effects()), Vec::new());
    for (first, own) in generators.iter().enumerate() {
        for (second, other) in generators[..=first].iter().enumerate() {
            if first == second || own.then(other) != other.then(own) {
                let in_pair = word.iter().filter(|(generator, _)| [first, second].contains(generator));
                trace.push(in_pair.map(|(_, effect)| effect.fingerprint()).collect());
            }
        }
    }
    trace
}

#[test]
fn lengths_and_answers_are_those_of_breadth_first_search_in_every_coding() {
    let (mut rng, tables, job) = (StdRng::seed_from_u64(1992), Tables::default(), Job::for_tests());
    let mut widths = HashSet::new();
    for (name, text) in GENERATORS {
        let puzzle = shelf::named(name).unwrap();
        let mut rules = Rules::on(puzzle, Goal::identity(puzzle), listed(puzzle, text));
        assert!(rules.group().order() < 100_000_u32.into(), "{name}: {}", rules.group().order());
        let mut members = Vec::from_iter(distances(vec![Wide::identity(puzzle)], &rules).into_keys());
        members.sort_by_cached_key(Wide::fingerprint);
        for (goal, meets) in goals(puzzle, &members, &mut rng) {
            (rules.goal, rules.counts_quarters) = (goal, rng.gen_bool(0.3));
            widths.insert(Width::of(&tables.space(&rules)) as usize);
            let in_goal = Vec::from_iter(members.iter().filter(|member| meets(member)).cloned());
            let (share, distances) = (in_goal.len(), distances(in_goal, &rules));
            let at =
                |distance: usize| (distances.values().filter(|&&own| own == distance).count() / share) as u64;
            let counts = Vec::from_iter((0..=*distances.values().max().unwrap()).map(at));
            assert_eq!(census(&rules, &tables, job).unwrap().counts, counts, "{name}");
            assert!(counts.starts_with(&census_within(&rules, 2, &tables, job).unwrap().0.counts), "{name}");
            for start in members.choose_multiple(&mut rng, 4) {
                let first = search(&tables, &rules, start.clone(), Wanted::First).unwrap();
                assert_eq!(rules.length(&first[0]), distances[start], "{name}");
                assert!(meets(&start.then(&rules.effect(&first[0]))));
                if distances[start] > 9 || rules.counts_quarters {
                    continue;
                }
                let all = search(&tables, &rules, start.clone(), Wanted::Shortest(usize::MAX)).unwrap();
                let word = |solution: &Solution| {
                    Vec::from_iter(solution.steps.iter().map(|&step| (step.generator, rules.effect_of(step))))
                };
                let found = BTreeSet::from_iter(all.iter().map(|solution| trace(&word(solution), &rules)));
                let words = shortest_words(start, &distances, &effects(&rules));
                let expected = BTreeSet::from_iter(words.iter().map(|word| trace(word, &rules)));
                assert_eq!((all.len(), &found, &all[0]), (expected.len(), &expected, &first[0]), "{name}");
            }
        }
    }
    assert_eq!(widths.len(), 3);
}

/// The first answer for `scramble` that leaves each face one colour, however the puzzle is held.
fn solving(name: &str, scramble: &str, purpose: Purpose, has_free_turns: bool) -> Route<Wide> {
    let (puzzle, tables) = (shelf::named(name).unwrap(), Tables::default());
    let turns = ["x", "y"].into_iter().filter(|name| puzzle.moves.named(name).is_some());
    let rules =
        Rules::on(puzzle, Goal::identity(puzzle), turns.flat_map(|name| listed(puzzle, name)).collect());
    let mut rotations = Vec::from_iter(distances(vec![Wide::identity(puzzle)], &rules).into_keys());
    rotations.sort_by_cached_key(Wide::fingerprint);
    let ((goal, is_solved), subject) = (painted(puzzle, puzzle.colours.clone()), product(puzzle, scramble));
    let mut problem = Problem::on(puzzle, goal, Moveset::Faces, has_free_turns);
    problem.however_held(&rotations);
    let starts = Vec::from_iter(rotations.iter().map(|rotation| rotation.then(&subject)));
    let query = Query::new(purpose, problem).starting_at(&starts, &tables).unwrap();
    let engine = Engine::serving(&query).ok().unwrap();
    let route = engine.answers(&query, &tables, Job::for_tests()).next().unwrap().unwrap();
    let Way::Moves(moves) = &route.way else { panic!("the generators are moves") };
    assert_eq!(Twist::product(puzzle, &[&route.before, moves.moves(), &route.after].concat()), route.effect);
    assert!(rotations.iter().any(|rotation| is_solved(&subject.then(&route.effect).then(rotation))));
    route
}

#[test]
fn a_puzzle_may_end_in_any_hold_which_the_answer_does_not_show() {
    for (name, scramble, length) in
        [("2x2x2", "L D", 2), ("2x2x2", "L R'", 0), ("4x4x4", "Lw U", 2), ("5x5x5", "3Rw U", 2)]
    {
        assert_eq!(solving(name, scramble, Purpose::Shortest, false).length, length, "{name}: {scramble}");
    }
}

#[test]
fn the_powers_of_u_can_be_free() {
    assert_eq!(solving("megaminx", "U2 R U2'", Purpose::Shortest, true).length, 1);
    assert_eq!(solving("2x2x2", "D R U2", Purpose::Shortest, true).length, 1);
}

#[test]
fn a_quick_answer_for_the_pyraminx_is_shortest() {
    let route = solving("pyraminx", &"U L R' B L' u l r b ".repeat(7), Purpose::Quick, false);
    assert!(route.proof == Proof::Shortest && route.length > 8, "{}", route.length);
}

#[test]
fn the_table_keeps_some_options_for_the_3x3x3() {
    let puzzle = shelf::named("2x2x2").unwrap();
    let problem = Problem::<Wide>::on(puzzle, Goal::identity(puzzle), Moveset::Faces, false);
    let shortest = [Choice::Any, Choice::Niss, Choice::Easiest, Choice::Stm, Choice::Clockwise];
    let quick = [Choice::Any, Choice::Niss, Choice::Then];
    for (purpose, choices) in [(Purpose::Shortest, &shortest[..]), (Purpose::Quick, &quick)] {
        for &choice in choices {
            let query = Query { choices: vec![choice], ..Query::new(purpose, problem.clone()) };
            assert!(
                matches!(Engine::serving(&query), Err(Refusal::Lacks(own, Need::TheCube)) if own == choice)
            );
        }
    }
}

#[test]
fn a_census_of_a_big_cube_is_refused_at_once() {
    let puzzle = shelf::named("4x4x4").unwrap();
    let rules = Rules::<Wide>::on(puzzle, Goal::identity(puzzle), Generator::defaults(puzzle));
    let refusal = census(&rules, &Tables::default(), Job::for_tests()).err();
    assert!(matches!(refusal, Some(SearchError::CountlessStates { digits: 54..=55, .. })), "{refusal:?}");
}
