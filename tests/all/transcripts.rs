//! Runs every transcript in the READMEs, in `docs/` and in `tests/transcripts/`.
//!
//! A `cube` block is typed at the prompt of an 80-column terminal, and a `console` block in a shell.
//! The blocks of one page share a folder, and each starts a new program.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

use crate::common::Sandbox;
use rexpect::process::PtyProcess;

const PROMPTS: [&str; 2] = ["> ", ". "];

fn starts_with_prompt(text: &str) -> bool {
    PROMPTS.iter().any(|prompt| text.starts_with(prompt))
}

/// What the screen shows when the block's input is typed.
fn at_the_prompt(sandbox: &Sandbox, block: &str) -> String {
    let typed: Vec<&str> =
        block.lines().filter(|line| starts_with_prompt(line)).map(|line| &line[2..]).collect();
    let process =
        PtyProcess::new(sandbox.shell("stty cols 80 rows 24; TERM=dumb exec cube --seed 1")).unwrap();
    let mut terminal = BufReader::new(process.get_file_handle().unwrap());
    // By the time the banner comes, the terminal is set up.
    terminal.read_line(&mut String::new()).unwrap();
    let (mut keyboard, keys) = (process.get_file_handle().unwrap(), typed.join("\n") + "\n\x04");
    std::thread::spawn(move || keyboard.write_all(keys.as_bytes()));
    let mut output = Vec::new();
    // On Linux, a terminal that the program has left reads as an error.
    let _ = terminal.read_to_end(&mut output);

    // Echo is off, so put each typed line back after its prompt.
    let output = String::from_utf8(output).unwrap().replace("\r\n", "\n");
    let mut rest = output.as_str();
    let mut screen = String::new();
    for line in typed {
        let (prompt, after) = rest.split_at_checked(2).unwrap_or_else(|| panic!("no prompt for {line:?}"));
        let results: String =
            after.split_inclusive('\n').take_while(|line| !starts_with_prompt(line)).collect();
        rest = &after[results.len()..];
        screen += &format!("{prompt}{line}\n{results}");
    }
    screen
}

fn in_a_shell(sandbox: &Sandbox, block: &str) -> String {
    let commands = block.lines().filter_map(|line| line.strip_prefix("$ "));
    commands
        .map(|line| format!("$ {line}\n{}", sandbox.run_shell(&format!("exec 2>&1; {line}")).stdout))
        .collect()
}

fn check_page(path: &Path) -> usize {
    let (page, sandbox) = (fs::read_to_string(path).unwrap(), Sandbox::new());
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|fenced| fenced.split_once('\n'));
    let mut checked = 0;
    for (language, block) in blocks {
        let actual = match language {
            "cube" => at_the_prompt(&sandbox, block),
            "console" => in_a_shell(&sandbox, block),
            _ => continue,
        };
        assert!(actual == block, "{} says:\n{block}\nbut the program gives:\n{actual}", path.display());
        checked += 1;
    }
    checked
}

fn check_folder(folder: &str) -> usize {
    let pages = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    pages
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .map(|path| check_page(&path))
        .sum()
}

#[test]
fn the_readmes_are_true() {
    assert_ne!(check_page(Path::new("README.md")), 0);
    assert_ne!(check_page(Path::new("src/search/README.md")), 0);
}

#[test]
fn the_manual_is_true() {
    assert_ne!(check_folder("docs"), 0);
}

#[test]
fn the_language_behaves_as_recorded() {
    assert_ne!(check_folder("tests/transcripts"), 0);
}

#[test]
fn the_pictures_in_the_manual_are_what_the_program_draws() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"load "pll.sym"; draw T_perm, "t.svg"; diagram Ga_perm, "g.svg""#).ok();
    sandbox.script(r#"puzzle points 4; s4 = <(1,2), (1,2,3,4)>; draw s4, "s4.svg""#).ok();
    assert_eq!(sandbox.read("s4.svg"), fs::read_to_string("docs/s4.svg").unwrap());
    assert_eq!(sandbox.read("g.svg"), fs::read_to_string("docs/g-perm.svg").unwrap());
    assert_eq!(sandbox.read("t.svg"), fs::read_to_string("docs/t-perm.svg").unwrap());
}

#[test]
fn the_manual_has_every_command_as_help_gives_it() {
    let manual = fs::read_to_string("docs/language.md").unwrap();
    let overview = crate::common::script("help").ok();
    assert!(overview.lines().count() < 40 && overview.lines().all(|line| line.len() < 80), "{overview}");
    let first_steps = Vec::from_iter(overview.split("\n\n").nth(1).unwrap().lines().map(|line| &line[..31]));
    assert_eq!(first_steps.len(), 10);
    crate::common::script(first_steps.join(";")).ok();
    let listed = overview.split("\n\n").nth(2).unwrap().lines().flat_map(|line| line[13..].split("  "));
    let mut commands = 0;
    for word in listed {
        let help = crate::common::script(format!("help {word}")).ok();
        let usage = help.lines().next().unwrap();
        assert!(manual.contains(&format!(" `{usage}`")), "the manual lacks `{usage}`");
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
        let example = help.split_once("Example:\n").unwrap().1.split("\n\n").next().unwrap();
        assert!(usage.contains(word) && example.contains(word), "{help}");
        crate::common::script(example).ok();
        commands += 1;
    }
    assert!(commands > 24);
    for topic in ["goals", "groups", "notation"] {
        crate::common::script(
            crate::common::script(format!("help {topic}")).ok().split_once("Example:").unwrap().1,
        )
        .ok();
    }
}
