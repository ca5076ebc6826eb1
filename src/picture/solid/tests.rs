use super::{Mesh, diagram, net, net_as_text, svg};
use crate::picture::diagram::GREY;
use crate::puzzle::{AnyOperator, Colour, Move, Operator, Pattern, Turning, Twist, WrittenTwist, testing};
use crate::shelf::{named, names, shape_of};

fn done(puzzle: &str, moves: &str) -> AnyOperator {
    let puzzle = named(puzzle).unwrap();
    let moves: Vec<WrittenTwist> =
        moves.split_whitespace().map(|word| WrittenTwist::read(puzzle, word).expect(word)).collect();
    AnyOperator::Wide(Twist::product(puzzle, &moves))
}

fn in_a_pipe(operator: &AnyOperator) -> Vec<String> {
    let lines = net_as_text(operator).unwrap().into_iter();
    lines.map(|line| line.into_iter().map(|(_, text)| text).collect()).collect()
}

#[test]
fn every_sticker_is_in_the_net() {
    for name in names() {
        let solved = AnyOperator::identity(named(name).unwrap());
        let tiles = shape_of(solved.puzzle()).unwrap().tiles.len();
        assert_eq!(net(&solved).unwrap().matches("<polygon").count(), tiles, "{name}");
        let signs =
            net_as_text(&solved).unwrap().concat().iter().filter(|(colour, _)| colour.is_some()).count();
        assert_eq!(signs, if name == "supercube" { 54 } else { tiles }, "{name}");
        assert!(in_a_pipe(&solved).iter().all(|line| line.len() <= 80 && !line.ends_with(' ')), "{name}");
    }
    assert_eq!(net(&AnyOperator::identity(named("points 3").unwrap())), None);
}

#[test]
fn the_derived_net_of_the_cube_has_its_facelets() {
    let turn = Move::from_letter('R').unwrap().operator() * Move::from_letter('u').unwrap().operator();
    let signs: Vec<char> = in_a_pipe(&turn.into()).concat().replace(' ', "").chars().collect();
    assert_eq!(Operator::from_net(&signs), Some(turn));
}

#[test]
fn triangles_and_twisted_centres_can_be_read_without_colour() {
    let upper = ["L L L L F   R   L R R R R", "  L L L   F F F   R R R", "    L   F F F F F   R"];
    assert_eq!(in_a_pipe(&done("pyraminx", "u"))[..3], upper);
    assert_eq!(in_a_pipe(&done("supercube", "U"))[1].trim(), "U U>U");
}

fn of_the_whole(state: &AnyOperator, title: &str) -> String {
    let puzzle = state.puzzle();
    diagram(state.get(), &Pattern::painted_on(puzzle, |spot| puzzle.colours[spot.point()]), title).unwrap()
}

#[test]
fn a_caption_stays_text() {
    let state = done("skewb", "R");
    for picture in [svg(&state, "<b>&").unwrap(), of_the_whole(&state, "<b>&")] {
        assert!(picture.contains("<title>&lt;b&gt;&amp;</title>"));
    }
}

#[test]
fn a_diagram_shows_what_its_goal_cares_for() {
    let sune = done("2x2x2", "R U R' U R U2 R'");
    let (puzzle, yellow) = (sune.puzzle(), Colour::Yellow.hex());
    let oriented = Pattern::painted_on(puzzle, |spot| puzzle.top.as_ref().unwrap()[spot.point()].ok_or(spot));
    let picture = diagram(sune.get(), &oriented, "").unwrap();
    assert_eq!([yellow, GREY, "<polygon"].map(|sign| picture.matches(sign).count()), [4, 8, 12]);
}

#[test]
fn a_diagram_does_not_depend_on_how_the_algorithm_ends() {
    const PARITY: &str = "2R2 U2 2R2 Uw2 2R2 Uw2";
    let picture = of_the_whole(&done("4x4x4", PARITY), "");
    assert_eq!(picture.matches("arrow").count(), 4);
    assert_eq!(of_the_whole(&done("4x4x4", &format!("x y U {PARITY}")), ""), picture);
}

#[test]
fn a_player_that_follows_the_mesh_gets_the_right_colours() {
    let mesh = serde_json::to_value(Mesh::named("4x4x4")).unwrap();
    let slice = mesh["moves"].as_array().unwrap().iter().find(|turn| turn["name"] == "2R").unwrap();
    let before = Mesh::paints(&done("4x4x4", "Uw")).unwrap();
    let mut after = before.clone();
    for [from, to] in serde_json::from_value::<Vec<[usize; 2]>>(slice["tiles"].clone()).unwrap() {
        after[to] = before[from];
    }
    assert_eq!(Some(after), Mesh::paints(&done("4x4x4", "Uw 2R")));
    assert_eq!(slice["cuts"].as_array().unwrap().len(), 2);
}

#[test]
fn the_tiles_of_the_cube_come_in_the_order_of_its_facelets() {
    let operator = testing::operator("R U' F2 D L B' M x");
    let paints = Mesh::paints(&operator.into()).unwrap();
    assert_eq!(String::from_iter(paints.into_iter().map(|face| &"URFDLB"[face..=face])), operator.facelets());
}
