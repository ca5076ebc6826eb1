//! The program: flags in, exit status out.

mod args;
pub mod console;
mod prompt;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::process::ExitCode;

use etcetera::BaseStrategy;

use crate::session::Session;
use crate::syntax::{LineBreak, Reader};
use crate::text::printable;
use args::{Args, Input};
use console::{Console, Flow, Severity, announce};

const WRONG_USAGE: u8 = 2;

/// What ends a run early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot read `{0}`: {1}")]
    Input(String, io::Error),
    #[error("cannot write the results: {0}")]
    Output(#[from] io::Error),
    #[error("the terminal failed: {0}")]
    Terminal(io::Error),
}

/// Runs the `cube` program.
pub fn main() -> ExitCode {
    let (args, inputs) = Args::from_command_line();
    let folders = etcetera::choose_base_strategy().ok();
    let mut session = Session::new();
    if let Some(folders) = &folders {
        session.cache_tables_in(folders.cache_dir().join("cube"));
    }
    if let Some(seed) = args.seed {
        session.seed(seed);
    }
    let mut console = Console::new(args.json, args.timeout);

    let result = if inputs.is_empty() && io::stdin().is_terminal() && io::stdout().is_terminal() {
        let history = folders.map(|folders| folders.state_dir().unwrap_or(folders.data_dir()).join("cube"));
        prompt::run(&mut session, &mut console, history.as_deref(), args.lines).map_err(Failure::Terminal)
    } else {
        let line_break = if args.lines { LineBreak::Ends } else { LineBreak::Space };
        run_scripts(
            if inputs.is_empty() { &[Input::Stdin] } else { &inputs },
            line_break,
            &mut session,
            &mut console,
        )
    };
    match result.and_then(|()| Ok(console.flush()?)) {
        // Whoever closed the pipe has all that they want.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(failure) => {
            announce(Severity::Error, &failure.to_string());
            return if matches!(failure, Failure::Input(..)) {
                WRONG_USAGE.into()
            } else {
                ExitCode::FAILURE
            };
        }
        Ok(()) => {}
    }
    if console.any_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn run_scripts(
    inputs: &[Input],
    line_break: LineBreak,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Failure> {
    for input in inputs {
        let (name, stream): (String, io::Result<Box<dyn Read>>) = match input {
            Input::Stdin => ("<stdin>".into(), Ok(Box::new(io::stdin().lock()))),
            Input::Text(text) => ("<-e>".into(), Ok(Box::new(text.as_encoded_bytes()))),
            Input::File(path) => {
                (printable(&path.to_string_lossy()), File::open(path).map(|file| Box::new(file) as _))
            }
        };
        let unreadable = |error| Failure::Input(name.clone(), error);
        let mut reader = Reader::new(stream.map_err(unreadable)?, line_break);
        while reader.fill().map_err(unreadable)? {
            while let Some(source) = reader.pop() {
                if console.run(session, &source, Some(&name))? == Flow::Quit {
                    return Ok(());
                }
            }
            // The next read may wait for a program that is waiting for these answers.
            console.flush()?;
        }
    }
    Ok(())
}
