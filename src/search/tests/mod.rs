//! Each search against plain breadth-first search, on seeded goals and generators.

mod long_answers;
mod other_puzzles;

use std::collections::{BTreeSet, HashMap, HashSet};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::shortest::Solutions;
use super::whole_cube::Shape;
use super::*;
use crate::group::Group;
use crate::host::Job;
use crate::puzzle::testing::operator;
use crate::puzzle::{Cubicle, Pattern, Symmetry};
use crate::puzzle::{Move, Operator, Permutation};

/// Whether a state meets a goal, decided without the search.
type GoalTest = Box<dyn Fn(Operator) -> bool>;

/// Small enough to list: with moves about one axis, slices, rotations, twins and many relations.
const GENERATORS: [&[&str]; 7] = [
    &["M", "U"],
    &["R2", "U2", "F2", "U2"],
    &["U", "D", "R2"],
    &["x", "y", "", "x2"],
    &["(uf ul)", "(ul ub)", "(ub ur)", "(ur fr)", "(fr fl)", "(uf)+"],
    &["(uf ul ub ur fr)+ (urf)+", "(uf ul)"],
    &["R2", "U", "M2"],
];

pub fn generator(text: &&str) -> Generator {
    Generator { effect: operator(text), turn: Move::with_effect(operator(text)) }
}

fn effects<P: Permutation>(rules: &Rules<P>) -> Vec<(usize, P)> {
    let powers = |generator: &Generator<P>| {
        if rules.counts_quarters { vec![1, -1] } else { (1..generator.order()).collect() }
    };
    let all = rules.generators.iter().enumerate().flat_map(|(number, generator)| {
        powers(generator).into_iter().map(move |power| (number, generator.effect.pow(power)))
    });
    let mut seen = HashSet::from([P::identity(rules.puzzle)]);
    all.filter(|(_, effect)| seen.insert(effect.clone())).collect()
}

/// The fewest steps from each of `sources` to every state that they reach.
fn distances<P: Permutation>(sources: Vec<P>, rules: &Rules<P>) -> HashMap<P, usize> {
    let (steps, mut known) =
        (effects(rules), sources.iter().map(|source| (source.clone(), 0)).collect::<HashMap<_, _>>());
    let mut waiting = std::collections::VecDeque::from(sources);
    while let Some(state) = waiting.pop_front() {
        let distance = known[&state] + 1;
        for next in steps.iter().map(|(_, step)| state.then(step)) {
            known.entry(next.clone()).or_insert_with(|| {
                waiting.push_back(next);
                distance
            });
        }
    }
    known
}

/// The word with each run about one axis as a set. Two answers count as one if they are equal in this form.
fn as_printed(word: &[(usize, Operator)], rules: &Rules) -> Vec<Vec<String>> {
    let axis = |step: &(usize, Operator)| rules.generators[step.0].turn.map(Move::axis);
    let merged = |run: &[(usize, Operator)]| {
        let mut by_layers = std::collections::BTreeMap::new();
        for &(number, effect) in run {
            let layers =
                rules.generators[number].turn.map_or(number.to_string(), |turn| turn.times(0).to_string());
            by_layers.entry(layers).and_modify(|all: &mut Operator| *all = *all * effect).or_insert(effect);
        }
        by_layers.values().map(|effect| format!("{effect:?}")).collect()
    };
    word.chunk_by(|a, b| a.0 == b.0 || axis(a).is_some() && axis(a) == axis(b)).map(merged).collect()
}

fn shortest_words<P: Permutation>(
    state: &P,
    distances: &HashMap<P, usize>,
    steps: &[(usize, P)],
) -> Vec<Vec<(usize, P)>> {
    let nearer = steps.iter().filter(|(_, step)| distances[&state.then(step)] + 1 == distances[state]);
    let words = nearer.flat_map(|step| {
        let rests = shortest_words(&state.then(&step.1), distances, steps);
        rests.into_iter().map(move |rest| [vec![step.clone()], rest].concat())
    });
    if distances[state] == 0 { vec![Vec::new()] } else { words.collect() }
}

fn search<P: Permutation>(
    tables: &Tables,
    rules: &Rules<P>,
    start: P,
    wanted: Wanted,
) -> Result<Vec<Solution>, SearchError> {
    Solutions::new(rules, &start, wanted, tables, Job::for_tests())?.collect()
}

/// A goal of each kind, with a plain test of it.
fn goals(members: &[Operator], rng: &mut StdRng) -> Vec<(Goal, GoalTest)> {
    let pinned: Vec<Cubicle> = Cubicle::all().filter(|_| rng.gen_bool(0.3)).collect();
    let [a, b, c] = [(); 3].map(|()| *members.choose(rng).unwrap());
    let generators = vec![a.pow(2), b.pow(6)];
    let subgroup = Group::new(generators.iter().copied());
    vec![
        (Goal::solved(), Box::new(|state| state == Operator::IDENTITY)),
        (
            Goal::Within(Pattern::pinning(|piece| pinned.contains(&piece)), None),
            Box::new(move |state| pinned.iter().all(|&piece| !state.disturbs(piece))),
        ),
        (Goal::Within(Pattern::blank(), Some(generators)), Box::new(move |state| subgroup.contains(&state))),
        (Goal::Centraliser(c), Box::new(move |state| state * c == c * state)),
    ]
}

#[test]
fn quarter_turns_leave_one_parity_of_lengths_unless_the_goal_or_a_free_turn_hides_it() {
    let parities = |rules: Rules, start: &str| {
        let space = Tables::default().space(&rules);
        space.possible_parities(&operator(start), space.steps().unwrap())
    };
    let in_quarters = |goal: Goal| Rules { counts_quarters: true, ..Rules::new(goal, Generator::faces()) };
    let pinning = |count: usize| Goal::Within(Pattern::pinning(|piece| piece.index() < count), None);
    assert_eq!(parities(in_quarters(Goal::solved()), "R U2"), [false, true]);
    assert_eq!(parities(in_quarters(pinning(11)), "R U"), [true, false]);
    assert_eq!(parities(in_quarters(pinning(10)), "R U"), [true, true]);
    assert_eq!(parities(Rules::new(Goal::solved(), Generator::faces()), "R"), [true, true]);
    let endings = vec![Operator::IDENTITY, operator("U")];
    assert_eq!(parities(Rules { endings, ..in_quarters(Goal::solved()) }, "R"), [true, true]);
}

#[test]
fn lengths_and_answers_are_those_of_breadth_first_search_whatever_is_cached() {
    let (mut rng, used) = (StdRng::seed_from_u64(1992), Tables::default());
    for (texts, counts_quarters) in GENERATORS.into_iter().flat_map(|texts| [(texts, false), (texts, true)]) {
        let mut rules =
            Rules { counts_quarters, ..Rules::new(Goal::solved(), texts.iter().map(generator).collect()) };
        if Group::new(rules.generators.iter().map(|generator| generator.effect)).order() > 200_000u32.into() {
            rules.generators.pop();
        }
        let mut members: Vec<Operator> = distances(vec![Operator::IDENTITY], &rules).into_keys().collect();
        members.sort_by_key(Operator::fingerprint);
        for (goal, meets) in goals(&members, &mut rng) {
            rules.goal = goal;
            let distances =
                distances(members.iter().copied().filter(|&member| meets(member)).collect(), &rules);
            let census = census(&rules, &used, Job::for_tests()).unwrap();
            let in_goal = members.iter().filter(|&&member| meets(member)).count() as u64;
            let at =
                |distance: usize| distances.values().filter(|&&own| own == distance).count() as u64 / in_goal;
            assert_eq!(
                census.counts,
                (0..=distances.values().copied().max().unwrap()).map(at).collect::<Vec<_>>()
            );
            assert_eq!(distances[&rules.effect(&census.farthest)], census.counts.len() - 1);
            for &start in members.choose_multiple(&mut rng, 4) {
                let first = search(&used, &rules, start, Wanted::First).unwrap();
                assert_eq!(rules.length(&first[0]), distances[&start], "{texts:?}");
                assert!(meets(start * rules.effect(&first[0])));
                assert_eq!(search(&Tables::default(), &rules, start, Wanted::First).unwrap(), first);
                assert!(meets(
                    start * rules.effect(&quick::any(&rules, &start, &used, Job::for_tests()).unwrap())
                ));
                if distances[&start] > 9 {
                    continue;
                }
                let all = search(&used, &rules, start, Wanted::Shortest(usize::MAX)).unwrap();
                let word = |solution: &Solution| {
                    solution
                        .steps
                        .iter()
                        .map(|step| (step.generator, rules.generators[step.generator].effect.pow(step.power)))
                        .collect::<Vec<_>>()
                };
                let found: BTreeSet<_> =
                    all.iter().map(|solution| as_printed(&word(solution), &rules)).collect();
                let expected: BTreeSet<_> = shortest_words(&start, &distances, &effects(&rules))
                    .iter()
                    .map(|word| as_printed(word, &rules))
                    .collect();
                assert_eq!((all.len(), &found, &all[0]), (expected.len(), &expected, &first[0]), "{texts:?}");
                let top = search(&used, &rules, start, Wanted::Top(all.len() + 5)).unwrap();
                assert!(top[..all.len()] == all && top.is_sorted_by_key(|solution| rules.length(solution)));
            }
        }
    }
}

#[test]
fn a_goal_is_refused_just_when_no_member_reaches_it() {
    let (mut rng, mut outcomes) = (StdRng::seed_from_u64(1992), [0; 2]);
    let outsiders = ["R", "U F", "(uf ul)", "(urf)+ (uf ub)", "M2 U", "D2"].map(operator);
    for texts in [&["R2", "U2", "F2"][..], &["U", "D"], &["(uf ul ub)", "(urf)+", "(ul ub ur)"]] {
        let mut rules = Rules::new(Goal::solved(), texts.iter().map(generator).collect());
        let members: Vec<Operator> = distances(vec![Operator::IDENTITY], &rules).into_keys().collect();
        for (goal, meets) in (0..6).flat_map(|_| goals(&outsiders, &mut rng)) {
            rules.goal = goal;
            let tables = Tables::default();
            for (start, ending) in outsiders
                .into_iter()
                .flat_map(|a| outsiders.map(|b| a.pow(2) * b))
                .zip([Operator::IDENTITY, operator("U")].into_iter().cycle())
            {
                rules.endings = vec![ending];
                let is_reached = members.iter().any(|&member| meets(start * member * ending));
                assert_eq!(search(&tables, &rules, start, Wanted::First).is_ok(), is_reached);
                outcomes[usize::from(is_reached)] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

/// Random turns, no two in a row about one axis.
pub fn scramble(length: usize, rng: &mut StdRng) -> Operator {
    let turns: Vec<Move> = Move::face_turns().collect();
    let mut moves = Vec::new();
    while moves.len() < length {
        moves.push(*turns.choose(rng).unwrap());
        moves.dedup_by_key(|turn| turn.axis());
    }
    Move::product(&moves)
}

#[test]
fn the_whole_cubes_engine_and_the_general_engine_give_the_same_answers_in_the_same_order() {
    let (rules, mut rng) = (Rules::new(Goal::solved(), Generator::faces()), StdRng::seed_from_u64(1992));
    let (general, special) = (with_shapes(&[]), Tables::default());
    assert_eq!(search(&special, &rules, scramble(13, &mut rng), Wanted::First).unwrap()[0].steps.len(), 13);
    // Symmetric states skip some starts, and turns about one axis at the ends test the order of opposite faces.
    let chosen = [
        "R2 U2 R2 U2 R2 U2 L2 D2 L2 D2 L2 D2",
        "(uf ub) (ul ur)",
        "U D' R F2 L B L' F2 R' D U'",
        "U D R F L B R' F' L2 U D",
    ];
    let symmetries: Vec<Symmetry> = Symmetry::all().collect();
    for state in
        chosen.map(operator).into_iter().chain([8, 9, 10, 11].map(|length| scramble(length, &mut rng)))
    {
        for twin in [state, state.inverse(), symmetries.choose(&mut rng).unwrap().conjugate(&state)] {
            for wanted in [Wanted::First, Wanted::Shortest(1000)] {
                assert_eq!(
                    search(&special, &rules, twin, wanted).unwrap(),
                    search(&general, &rules, twin, wanted).unwrap()
                );
            }
        }
    }
    assert!(special.shapes_for(0, 0, Job::for_tests()) == Shape::ALL[..1]);
}

fn with_shapes(shapes: &'static [Shape]) -> Tables {
    let mut tables = Tables::default();
    tables.shapes = shapes;
    tables
}

#[test]
fn small_instances_of_the_large_and_the_huge_table_give_the_answers_of_the_general_engine() {
    const LARGE: [Shape; 2] = [Shape::ALL[0].miniature(), Shape::ALL[1].miniature()];
    const HUGE: [Shape; 2] = [Shape::ALL[0].miniature(), Shape::ALL[2].miniature()];
    let (rules, mut rng) = (Rules::new(Goal::solved(), Generator::faces()), StdRng::seed_from_u64(1992));
    let general = with_shapes(&[]);
    for shapes in [&LARGE, &HUGE] {
        let special = with_shapes(shapes);
        for length in [8, 9, 9, 10, 10, 10, 11, 11] {
            let state = scramble(length, &mut rng);
            let answers = search(&special, &rules, state, Wanted::Shortest(1000)).unwrap();
            assert_eq!(state * rules.effect(&answers[0]), Operator::IDENTITY);
            assert_eq!(answers, search(&general, &rules, state, Wanted::Shortest(1000)).unwrap());
        }
        assert!(special.shapes_for(8, 0, Job::for_tests()) == shapes);
    }
}

fn pinning(pieces: &[&str]) -> Rules {
    let pattern = Pattern::pinning(|piece| pieces.contains(&piece.name()));
    Rules::new(Goal::Within(pattern, None), Generator::faces())
}

#[test]
fn a_search_ends_at_its_bound() {
    let (rules, start, tables) =
        (pinning(&["df", "dl", "db", "dr"]), operator("R U F L D"), Tables::default());
    let many = search(&tables, &rules, start, Wanted::Top(500)).unwrap();
    assert!(rules.length(&many[499]) > 6);
    for longest in 0..=6 {
        let bounded = Solutions::new(&rules, &start, Wanted::Top(500), &tables, Job::for_tests()).unwrap();
        let found: Vec<Solution> = bounded.at_most(longest).map(Result::unwrap).collect();
        assert_eq!(found, many[..many.partition_point(|solution| rules.length(solution) <= longest)]);
    }
}

/// The budget is so small that the searches take tables from one another.
#[test]
fn searches_nest_without_changing_their_answers() {
    let mut tables = Tables::default();
    tables.budget = 1_000_000;
    let outer = pinning(&["df", "dl", "db", "dr", "fr", "drf"]);
    let start = scramble(20, &mut StdRng::seed_from_u64(1992));
    let alone = Tables::default();
    let mut found = Vec::new();
    for first in Solutions::new(&outer, &start, Wanted::Top(40), &tables, Job::for_tests()).unwrap() {
        let first = first.unwrap();
        let state = start * outer.effect(&first);
        for (inner, state) in
            [(&pinning(&["df", "dl", "db", "dr", "fl", "dlf"]), state), (&outer, state.pow(2))]
        {
            assert_eq!(
                search(&tables, inner, state, Wanted::First).unwrap(),
                search(&alone, inner, state, Wanted::First).unwrap()
            );
        }
        found.push(first);
    }
    assert_eq!(found, search(&alone, &outer, start, Wanted::Top(40)).unwrap());
    assert_eq!(tables.room(), tables.budget);
}
