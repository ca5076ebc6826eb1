//! Each stated limit, just inside and beyond.

use crate::common::{R, RU, Sandbox, U, script};

const MIB_64: usize = 64 << 20;

fn nested(open: &str, close: &str, depth: usize) -> String {
    format!("{}R{}; U;", open.repeat(depth), close.repeat(depth))
}

#[test]
fn brackets_nest_200_deep() {
    for (open, close) in
        [("(", ")"), ("[R: ", "]"), ("[(R): R R' ", "]'3"), ("upright(", ")"), ("(R: (", "))")]
    {
        let depth =
            200 / (open.matches(['(', '[']).count() - open.matches(')').count()) - open.matches(')').count();
        assert_eq!(script(nested(open, close, depth)).ok(), [R, U].concat(), "{open}");
        assert_eq!(script(nested(open, close, 201)).fails_with("limit is 200"), U);
    }
    assert_eq!(script(nested("(", ")", 1_000_000)).fails_with("limit is 200"), U);
}

#[test]
fn brackets_of_all_kinds_share_the_limit() {
    let within_groups = |inside: &str| script(format!("{}{inside}{}; U", "<".repeat(199), ">".repeat(199)));
    for inside in ["(R)", "[R, U]", "https://alg.cubing.net/?alg=(R) "] {
        assert!(within_groups(inside).ok().starts_with("Group of order"));
        assert_eq!(within_groups(&format!("({inside})")).fails_with("limit is 200"), U);
    }
}

/// That is the stack of a program's main thread with Microsoft's linker.
#[test]
fn the_deepest_brackets_fit_a_stack_of_one_megabyte() {
    let deepest = |(open, close): (&str, &str), inside: &str| open.repeat(200) + inside + &close.repeat(200);
    let of_operators = [
        ("(", ")'"),
        ("[R: ", "]"),
        ("[", ", Identity]"),
        ("[Identity/", "]"),
        ("mirror(", ")"),
        ("upright(", ")"),
        ("niss(", ")"),
        ("R ^(", ")"),
        ("(R after ", ")"),
        ("(", " after R)"),
    ];
    let of_groups = [("<", ">"), ("derived(", ")"), ("<R> & <", ">"), ("<", " ignoring corners>")];
    // So long a middle is parsed in several windows, each below all the brackets that are open.
    let mut operators = Vec::from(of_operators.map(|brackets| deepest(brackets, &"R4 ".repeat(3000))));
    operators.push(format!("https://alg.cubing.net/?alg={} ", deepest(("[R:", "]"), "U")));
    let mut statements = Vec::new();
    for operator in operators {
        let commands = ["", "moves ", "link ", "group ", "a = ", "stages R after "];
        statements.extend(commands.map(|command| format!("{command}{operator}")));
        statements.extend([r#"save "a.sym""#, r#"load "a.sym""#].map(String::from));
    }
    for group in of_groups.map(|brackets| deepest(brackets, "R")) {
        statements.extend(["", "g = ", "orbits ", "U in "].map(|command| format!("{command}{group}")));
    }
    let run_all = move || {
        let mut session = cube::Session::with_host(cube::Host::in_memory());
        for statement in statements {
            session.preview(&statement);
            session.colour(&statement, 0);
            assert!(session.run(&statement).remove(0).is_ok(), "{statement:.40}");
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(run_all).unwrap().join().unwrap();
}

#[test]
fn deep_brackets_cost_no_exponential_time_when_they_are_wrong() {
    assert_eq!(script(nested("[R, (", "", 100)).fails_with("never closed"), U);
    assert_eq!(script(nested("[R U, ", "]", 200)).ok().lines().count(), 2);
    script(format!("moves {}", nested("[R U, ", "]", 200))).fails_with("1,000,000");
}

#[test]
fn a_long_statement_nests_as_deep() {
    let long = nested(&format!("(Identity /*{}*/ ", " ".repeat(400)), " R4)", 200);
    assert_eq!(script(long).ok(), [R, U].concat());
}

#[test]
fn chains_without_brackets_need_no_stack() {
    assert_eq!(script(format!("{}(R)", "(R): ".repeat(100_000))).ok(), R);
    assert_eq!(script(format!("(R){}", "'^1'".repeat(100_000))).ok(), R);
}

#[test]
#[ignore = "it is at full size, so `.ci/run` runs it"]
fn a_statement_may_have_64_mib() {
    let padded = |length: usize| format!("R /*{}*/;U;", "x".repeat(length - 6));
    assert_eq!(script(padded(MIB_64)).ok(), [R, U].concat());
    assert_eq!(script(padded(MIB_64 + 1)).fails_with("64 MiB"), U);
}

#[test]
#[ignore = "it is at full size, so `.ci/run` runs it"]
fn comments_between_statements_belong_to_none() {
    assert_eq!(script(format!("R; /*{}*/ U;", "x".repeat(MIB_64 + 1))).ok(), [R, U].concat());
}

#[test]
#[ignore = "it is at full size, so `.ci/run` runs it"]
fn a_symbol_file_may_have_64_mib() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"joe = R; save "a.sym""#).ok();
    let small = sandbox.read("a.sym");
    sandbox.write("a.sym", small.clone() + &" ".repeat(MIB_64 - small.len()));
    assert_eq!(sandbox.script(r#"load "a.sym""#).ok(), format!("joe = {R}"));
    sandbox.write("a.sym", small.clone() + &" ".repeat(MIB_64 - small.len() + 1));
    sandbox.script(r#"load "a.sym""#).fails_with("64 MiB");
}

#[test]
#[ignore = "it is at full size, so `.ci/run` runs it"]
fn save_refuses_what_load_would() {
    let sandbox = Sandbox::new();
    let names: String = (0..2300).map(|number| format!("long_{number} = long;")).collect();
    sandbox.script(format!(r#"long = (R2 U')5000; {names} save "a.sym""#)).fails_with("64 MiB");
    assert!(!sandbox.path("a.sym").exists());
}

#[test]
fn moves_spells_a_million() {
    assert!(script("moves (R U)500000").ok().ends_with("/* 1000000 HTM, 1000000 QTM, 1000000 STM */\n"));
    script("moves (R U)500000 F").fails_with("1,000,000");
    script(format!("moves (R U){}", "9".repeat(100_000))).fails_with("1,000,000");
}

#[test]
fn a_name_remembers_ten_thousand_moves() {
    assert!(script("a = (R U)5000; moves a").ok().contains("10000 HTM"));
    script("a = (R U)5000 F; moves a").fails_with("shortest a");
}

#[test]
fn an_exponent_may_have_any_number_of_digits() {
    assert_eq!(script(format!("(R U)105{}1", "0".repeat(100_000))).ok(), RU);
}

#[test]
fn a_sheet_may_have_2_to_the_24_cells() {
    let layers = cube::fold(4096, 4096, &"LT".repeat(12)).unwrap();
    assert_eq!(layers.map(u64::from).sum::<u64>(), (1 << 23) * ((1 << 24) + 1));
    script(format!("fold(8192, 4096, \"L{}\")", "LT".repeat(12))).fails_with("2^24");
    script(format!("fold({}, 1, \"\")", "9".repeat(50))).fails_with("2^24");
}

#[test]
fn generators_may_have_65536_powers() {
    // 1260 is the largest order that turning gives.
    let generators: Vec<String> = (1..=60).map(|count| format!("[(R F){count}: R U2 D' B D']")).collect();
    let shortest =
        |count: usize| script(format!("shortest {} in {}", generators[0], generators[..count].join(", ")));
    assert!(shortest(50).ok().ends_with("/* 1 step */\n"));
    shortest(60).fails_with("65,536");
}

#[test]
fn an_error_in_a_very_long_line_shows_only_its_neighbourhood() {
    let (moves, word) = ("R U ".repeat(100_000), "w".repeat(100_000));
    for statement in
        [format!("{moves}? {moves}"), format!("{moves}{word} {moves}"), format!("load \"{word}\"")]
    {
        let run = script(statement);
        assert!(run.status == Some(1) && run.stderr.len() < 1000 && run.stderr.contains('^'), "{run:.1000?}");
    }
}

/// The statements are a tenth of the largest that the limits allow, and so is the memory.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "it is at full size, so `.ci/run` runs it"]
fn a_huge_statement_takes_memory_in_proportion() {
    let statements = [
        format!("(R){}", "'".repeat(5_000_000)),
        format!("{}[R, R] R", "R:".repeat(500_000)),
        format!("{}(R){}", "(R4 ".repeat(150) + &"(U)4".repeat(200_000), ")".repeat(150)),
        format!("{}R", "(R U)".repeat(105 * 12_000)),
        format!("a = R; forget {}; R", "a ".repeat(3_000_000)),
        format!("R in {}R; R", "U, ".repeat(1_500_000)),
    ];
    for statement in statements {
        let sandbox = Sandbox::new();
        sandbox.write("huge", statement + "; U");
        assert!(sandbox.run_shell("ulimit -v 200000; cube huge").ok().ends_with(&[R, U].concat()));
    }
}

#[test]
#[ignore = "it is at full size, so `.ci/run` runs it"]
fn a_list_may_have_ten_million_generators() {
    assert_eq!(script(format!("group {}R; U", "R,".repeat(10_000_000))).fails_with("10,000,000"), U);
}

#[test]
#[ignore = "it is at full size, so `.ci/run` runs it"]
fn all_names_together_remember_a_hundred_million_moves() {
    let names: String = (1..10_000).map(|number| format!("long_{number} = long;")).collect();
    let run = script(format!("long = (R U)5000; {names} long_1 = long; more = R; forget long; more = R"));
    assert!(run.fails_with("100,000,000").ends_with(&format!("OK\nmore = {R}")));
}

#[test]
#[ignore = "it is at full size, so `.ci/run` runs it"]
fn a_statement_may_have_four_million_signs() {
    for (part, count) in [("R:", 2_100_000), ("[R, U]", 810_000), ("(R U)2 ", 810_000), ("last ", 4_100_000)]
    {
        let run = script(format!("{}(R); U", part.repeat(count)));
        // The refusal comes before much has been parsed, so its place is near the start.
        let column = run.stderr.split("<stdin>:1:").nth(1).and_then(|rest| rest.lines().next()?.parse().ok());
        assert!(column.is_some_and(|column: usize| column < 100_000), "{run:.300?}");
        assert_eq!(run.fails_with("4,000,000"), U);
    }
}
