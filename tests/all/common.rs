//! Runs the real program in a folder of its own, away from the user's home, cache and history.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs, thread};

use proptest::collection::vec;
use proptest::sample::select;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub const CUBE: &str = env!("CARGO_BIN_EXE_cube");
pub const FACES: &[&str] = &["U", "D", "L", "R", "F", "B"];
pub const R: &str = "(ur br dr fr) (urf urb drb drf)  [4]\n";
pub const U: &str = "(uf ul ub ur) (urf ulf ulb urb)  [4]\n";
pub const RU: &str = "(uf ul ub ur br dr fr) (urf)+ (ulf ulb urb drb drf)-  [105]\n";
/// It takes 20 turns, so a search for it runs for as long as any test needs.
pub const SUPERFLIP: &str = "(uf)+ (ul)+ (ub)+ (ur)+ (fr)+ (fl)+ (bl)+ (br)+ (df)+ (dl)+ (db)+ (dr)+";

/// The cache that the tests share, so that the table is built once. It starts empty in each run.
pub static SHARED_CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    let _ = fs::remove_dir_all(&folder);
    folder
});

pub struct Sandbox {
    folder: TempDir,
    cache: PathBuf,
}

#[derive(Debug)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub status: Option<i32>,
}

impl Run {
    /// The results of a run in which nothing failed.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    /// The results of a run in which a statement failed for this reason.
    #[track_caller]
    pub fn fails_with(self, cause: &str) -> String {
        assert!(self.status == Some(1) && self.stderr.contains(cause), "no `{cause}` in {self:.300?}");
        self.stdout
    }
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox { folder: TempDir::new().unwrap(), cache: SHARED_CACHE.clone() }
    }

    /// Its cache is its own folder `cache`, which is not there yet.
    pub fn with_own_cache() -> Sandbox {
        let sandbox = Sandbox::new();
        Sandbox { cache: sandbox.path("cache"), ..sandbox }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let others = env::var_os("PATH").unwrap_or_default();
        let folders =
            Path::new(CUBE).parent().map(PathBuf::from).into_iter().chain(env::split_paths(&others));
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env("PATH", env::join_paths(folders).unwrap());
        command.env("HOME", self.folder.path()).env("USERPROFILE", self.folder.path());
        command.env("TERM", "xterm").env_remove("NO_COLOR");
        command.env("XDG_CACHE_HOME", &self.cache).env("XDG_STATE_HOME", self.path("state"));
        command
    }

    /// A shell command, with `cube` on the path.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Command {
        let mut command = self.command("sh");
        command.args(["-c", line]);
        command
    }

    pub fn spawn(&self, arguments: &[&str]) -> Child {
        piped(self.command(CUBE).args(arguments))
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        finish(self.spawn(arguments), input.as_ref())
    }

    #[cfg(unix)]
    pub fn run_shell(&self, line: &str) -> Run {
        finish(piped(&mut self.shell(line)), b"")
    }

    pub fn script(&self, script: impl AsRef<[u8]>) -> Run {
        self.run(&[], script)
    }
}

/// Runs a script in an empty folder.
pub fn script(script: impl AsRef<[u8]>) -> Run {
    Sandbox::new().script(script)
}

/// Waits for the first line on the program's stderr.
#[cfg(unix)]
pub fn first_note(child: &mut Child) -> String {
    use std::io::{BufRead, BufReader};
    BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

fn piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may rightly leave before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { stdout: text(output.stdout), stderr: text(output.stderr), status: output.status.code() }
}

/// The JSON of the last of these statements.
#[track_caller]
pub fn ask(session: &mut cube::Session, statements: &str) -> serde_json::Value {
    serde_json::from_str(&session.run(statements).pop().unwrap().unwrap().json()).unwrap()
}

#[track_caller]
pub fn list(value: &serde_json::Value) -> &[serde_json::Value] {
    value.as_array().unwrap()
}

/// A JSON list of turns, with a space after each.
pub fn text(turns: &serde_json::Value) -> String {
    list(turns).iter().map(|turn| format!("{} ", turn.as_str().unwrap())).collect()
}

pub fn meets(session: &mut cube::Session, state: &str, goal: &str) -> bool {
    !list(&ask(session, &format!("shortest {state} to {goal} max 0"))["answers"]).is_empty()
}

/// So many cases of a property, the same on every run.
pub fn seeded(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(1992), failure_persistence: None, cases, ..Config::default() }
}

/// From one to `most` moves with these letters.
pub fn turns(letters: Vec<&'static str>, most: usize) -> impl Strategy<Value = String> {
    let turn =
        (select(letters), select(&["", "2", "'"][..])).prop_map(|(letter, amount)| [letter, amount].concat());
    vec(turn, 1..=most).prop_map(|turns| turns.join(" "))
}
