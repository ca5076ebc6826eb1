//! The program: flags in, exit status out.

mod args;
pub mod console;
mod folders;
mod memory;
mod prompt;
mod scripts;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::session::Session;
use crate::syntax::LineBreak;
use args::{Args, Input};
use console::{Console, Severity, announce};

const WRONG_USAGE: u8 = 2;

/// What ends a run early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot read `{0}`: {1}")]
    Input(String, io::Error),
    #[error("cannot write the results: {0}")]
    Output(#[from] io::Error),
    #[error("the output was closed, so the rest did not run, and nothing was written by {0}")]
    Skipped(String),
    #[error("the terminal failed: {0}")]
    Terminal(io::Error),
}

/// Runs the `cube` program.
pub fn main() -> ExitCode {
    let (args, inputs) = Args::from_command_line();
    let mut session = Session::new();
    if let Some(folder) = folders::cache() {
        session.cache_tables_in(folder);
    }
    if let Some(seed) = args.seed {
        session.seed(seed);
    }
    if let Some(bytes) = args.memory {
        session.limit_tables_to(bytes);
    }
    let mut console = Console::new(args.json, args.timeout);

    let result = if inputs.is_empty() && io::stdin().is_terminal() && io::stdout().is_terminal() {
        prompt::run(&mut session, &mut console, folders::history(), args.lines).map_err(Failure::Terminal)
    } else {
        let line_break = if args.lines { LineBreak::Ends } else { LineBreak::Space };
        scripts::run(
            if inputs.is_empty() { vec![Input::Stdin] } else { inputs },
            line_break,
            &mut session,
            &mut console,
        )
    };
    let status = match result.and(console.finish(&mut session).map_err(Failure::Output)) {
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            u8::from(console.any_failed)
        }
        Ok(()) => u8::from(console.any_failed),
        Err(failure) => {
            announce(Severity::Error, &failure.to_string());
            if matches!(failure, Failure::Input(..)) { WRONG_USAGE } else { 1 }
        }
    };
    // The system takes the memory back faster than the session would give it up.
    std::mem::forget(session);
    status.into()
}
