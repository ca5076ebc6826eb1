//! Runs `cube` beside its peers, as whole processes on the same input.
//!
//! `cargo bench` runs it all, and `cargo bench -- PART` one of the parts that `benches/README.md` lists.

mod goals;
mod groups;
mod inputs;
mod measure;
mod optimal;
mod puzzles;
mod scripts;
mod search;
mod sets;
mod solves;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The scratch folder, and the programs that can be run.
struct Bench {
    folder: PathBuf,
    has_gap: bool,
}

impl Bench {
    /// Its tables go to the scratch folder, never to the user's cache.
    fn cube(&self, arguments: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cube"));
        command
            .args(arguments)
            .current_dir(&self.folder)
            .env("XDG_CACHE_HOME", &self.folder)
            .stderr(Stdio::null());
        command
    }

    /// GAP running `program` after the definitions of the turns, where GAP is installed.
    fn gap(&self, program: impl Iterator<Item = String>) -> Option<Command> {
        let parts = [inputs::gap_turns()].into_iter().chain(program).chain(["QUIT;\n".to_owned()]);
        let mut command = Command::new("gap");
        command.args(["-q", "-b", "--quitonbreak"]).arg(inputs::write(&self.folder, "program.g", parts));
        self.has_gap.then_some(command)
    }

    /// twsearch with two threads and no tables on disk, where `TWSEARCH` names it.
    fn twsearch(&self) -> Option<Command> {
        let mut command = Command::new(std::env::var_os("TWSEARCH")?);
        command.args(["-t", "2", "--nowrite"]).current_dir(&self.folder);
        Some(command)
    }
}

fn build_cubing_peer() -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cubing-peer");
    fs::create_dir_all(&folder).ok()?;
    fs::write(folder.join("Cargo.toml"), include_str!("cubing/manifest.toml")).ok()?;
    fs::write(folder.join("main.rs"), include_str!("cubing/main.rs")).ok()?;
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--release", "--target-dir", "."]).current_dir(&folder);
    build.status().is_ok_and(|status| status.success()).then(|| folder.join("release/cubing-peer"))
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let wanted = |part: &str| arguments.first().is_none_or(|first| first == part);
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let has_gap = Command::new("gap").arg("--version").stdin(Stdio::null()).output().is_ok();
    let bench = Bench { folder: scratch.path().to_owned(), has_gap };
    if !has_gap {
        println!("GAP is not installed, so it is left out.");
    }
    if wanted("scripts") {
        let cubing = build_cubing_peer();
        if cubing.is_none() {
            println!("The `cubing` peer did not build, so it is left out.");
        }
        scripts::run(&bench, cubing.as_deref());
    }
    if wanted("goals") {
        goals::run(&bench);
    }
    if wanted("distances") {
        goals::distances(&bench);
    }
    if wanted("search") {
        search::run(&bench);
    }
    if wanted("solves") {
        solves::run(&bench);
    }
    if wanted("sets") {
        sets::run(&bench);
    }
    if wanted("groups") {
        groups::run(&bench);
    }
    if wanted("puzzles") {
        puzzles::run(&bench);
    }
    let states = arguments.get(1).map(Path::new);
    if wanted("optimal") {
        optimal::run(&bench, &optimal::LARGE, states);
    }
    if wanted("patterns") {
        optimal::patterns(&bench);
    }
    if arguments.first().is_some_and(|first| first == "huge") {
        optimal::run(&bench, &optimal::HUGE, states);
    }
}
