//! The `cube` program: flags in, exit status out. It uses nothing but the library's public API.

mod args;
mod console;
mod failure;
mod folders;
mod memory;
mod prompt;
mod scripts;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use cube::{Advice, Host, Session};

use args::{Args, Input};
use console::{Console, Severity, announce};
use failure::Failure;

const WRONG_USAGE: u8 = 2;

const ADVICE: Advice = Advice {
    clearing: "Ctrl-L clears the screen, and `forget NAME...` removes names",
    numbering: "write `(R U)3`; for a numbered list, use `--lines`",
    stopping: "Ctrl-C stops it.",
    can_leave: true,
    shows_pictures: false,
};

fn main() -> ExitCode {
    let (args, inputs) = Args::from_command_line();
    let mut session = Session::with_host(Host::native().with_budget_name("`--memory`").with_advice(ADVICE));
    if let Some(folder) = folders::cache() {
        session.cache_tables_in(folder);
    }
    if args.no_files {
        session.deny_files();
    }
    if let Some(seed) = args.seed {
        session.seed(seed);
    }
    if let Some(bytes) = args.memory.or_else(memory::reduced_budget) {
        session.limit_tables_to(bytes);
    }
    if let Some(Err(error)) = args.puzzle.as_deref().map(|name| session.choose_puzzle(name)) {
        let hint = error.hint().map(|hint| format!("; {hint}")).unwrap_or_default();
        announce(Severity::Error, &format!("{error}{hint}"));
        return WRONG_USAGE.into();
    }
    let mut console = Console::new(args.json, args.timeout);

    let result = if let Some(document) = args.document() {
        io::stdout().write_all(&document).map_err(Failure::Output)
    } else if inputs.is_empty() && io::stdin().is_terminal() && io::stdout().is_terminal() {
        prompt::run(&mut session, &mut console, folders::history(), args.lines).map_err(Failure::Terminal)
    } else {
        let inputs = if inputs.is_empty() { vec![Input::Stdin] } else { inputs };
        scripts::run(&inputs, args.lines, &mut session, &mut console)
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
