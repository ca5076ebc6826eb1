//! What a front end gets to lead its user: the next steps after an answer, and the parts of a scene.

use cube::{NextStep, Outcome, Scene, Script, Session};

const MIX: &str = "L D' L2 F' R U' L D' B' F2 R2 B2 U' L2 U R2 D' F2 R2 U B2";

fn guided(session: &mut Session, text: &str) -> (Outcome, Vec<NextStep>) {
    let mut script = Script::new("test");
    script.push(text.as_bytes());
    script.finish();
    let statement = script.next().unwrap();
    let guide = session.guide(&statement);
    let outcome = session.execute(&statement, &(), |_| {}).unwrap_or_else(|error| panic!("{text}: {error}"));
    let steps = guide.next_steps(&outcome, session);
    (outcome, steps)
}

fn whole_scene(statement: &str) -> Scene {
    let outcome = Session::new().run(statement).remove(0).unwrap();
    let scenes = Vec::from_iter(outcome.parts().filter_map(|part| part.scene()));
    scenes.iter().find(|scene| scene.is_a_whole_solve()).unwrap_or(&scenes[0]).clone()
}

fn titles(scene: &Scene) -> Vec<String> {
    assert_eq!(scene.parts().iter().map(|part| part.turns).sum::<usize>(), scene.turns().len());
    scene.parts().into_iter().map(|part| part.title).collect()
}

#[test]
fn every_next_step_runs_whatever_has_been_run_since() {
    let mut session = Session::new();
    let starts = [
        "mix = R U F D L B // a scramble\n".to_owned(),
        "last2 /* twice */ z2".into(),
        "shortest mix x to cross on green niss".into(),
        "solve mix to cross top 2".into(),
        "F' U' after U [R U R', D] F".into(),
        "insert F' U' after U [R U R', D] F".into(),
        "https://alpha.twizzle.net/edit/?setup-alg=R+U&alg=U%27+R%27".into(),
        "stages U' R' after R U".into(),
        "identify R U R' U R U2 R'".into(),
        "memo mix".into(),
        "group R2, U2 ignoring corners".into(),
        "<x, y> / <x2, y2>".into(),
        "pair = derived(x, y)".into(),
    ];
    for start in starts {
        let (_, steps) = guided(&mut session, &start);
        assert!(!steps.is_empty(), "{start}");
        for step in steps.iter().filter(|step| step.colours.as_deref().is_none_or(|own| own == "any")) {
            assert!(!step.statement.contains("last"), "{step:?}");
            guided(&mut session, &step.statement);
        }
    }
}

#[test]
fn the_next_steps_on_another_puzzle_run_too() {
    for puzzle in ["2x2x2", "4x4x4", "pyraminx", "megaminx"] {
        let session = &mut Session::new();
        guided(session, &format!("puzzle {puzzle}"));
        let link = format!("https://alpha.twizzle.net/edit/?puzzle={puzzle}&setup-alg=R&alg=U");
        for start in ["R U", "U after R", &link, "mix = U after R", "solve U after R", "group R", "scramble"]
        {
            let steps = guided(session, start).1;
            assert_eq!(steps.is_empty(), start.starts_with("solve"), "{puzzle}: {start}");
            for step in steps {
                guided(session, &step.statement);
            }
        }
    }
}

#[test]
fn a_scramble_and_a_link_each_get_their_own_steps() {
    let session = &mut Session::new();
    let mut labels = |text: &str| {
        let steps = guided(session, text).1.into_iter();
        Vec::from_iter(
            steps
                .filter(|step| step.colours.as_deref().is_none_or(|own| own == "red"))
                .map(|step| step.label),
        )
    };
    assert_eq!(labels(MIX), ["Solve", "Best red cross", "Fewest moves", "Blindfold memo"]);
    assert_eq!(labels("scramble"), labels(MIX));
    assert_eq!(labels("https://alg.cubing.net/?setup=R_U&alg=U-_R-"), ["Show the stages"]);
    assert_eq!(labels("(uf)+"), [""; 0]);
    labels("memo = R");
    assert_eq!(labels(MIX), ["Solve", "Best red cross", "Fewest moves"]);
}

#[test]
fn moves_on_the_inverse_are_played_there_and_the_others_on_what_they_leave() {
    let all = Session::new().run("shortest F R U L B to eo niss max 3").remove(0).unwrap();
    let two_sided =
        all.parts().filter_map(|part| part.scene()).find(|scene| scene.parts().len() == 2).unwrap();
    let remarks = Vec::from_iter(two_sided.parts().into_iter().map(|part| part.remark));
    assert_eq!(remarks, ["on the inverse of the scramble", "back on the scramble"]);
    assert_eq!(two_sided.paints(), whole_scene("solve (F R U L B)'").paints());
    assert!(two_sided.parts()[1].start.is_some());
}

#[test]
fn a_whole_solve_has_all_its_turns_in_named_parts_and_keeps_its_colours() {
    let stages = whole_scene("stages R U R' F R U R' U' F' after z2 F U R U' R' F' R U' R'");
    assert_eq!(titles(&stages), ["pair 4", "OLL 45"]);
    assert_eq!(stages.paints().unwrap()[4], 3, "yellow is on top");
    let inserted = whole_scene("insert F' D2 B U' L2 after x L2 U [R U R', D] B' D2 F");
    assert!(titles(&inserted).contains(&"insertion @1".to_owned()));
    assert_eq!(inserted.paints().unwrap()[4], 2, "green is on top");
    let staged = whole_scene(&format!("solve {MIX} to eo max 5 then domino then solved any niss"));
    assert!(titles(&staged).len() >= 3 && staged.order() == "1");
    assert!(staged.parts().iter().all(|part| part.start.is_none()));
}
