//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{CommandFactory, FromArgMatches, Parser, ValueHint};
use clap_complete::Shell;
use cube::printable;

use crate::memory;

/// The calculator for Rubik's Cube. With no input named, it gives a prompt or reads stdin.
#[derive(Parser)]
#[command(
    name = "cube",
    bin_name = "cube",
    version,
    after_help = "For the language, type `help` at the prompt, or run `cube -e help`."
)]
pub struct Args {
    /// Scripts to run in turn; `-` is stdin
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Run this text; it may be repeated, and mixed with files
    #[arg(short = 'e', value_name = "TEXT", allow_hyphen_values = true)]
    texts: Vec<OsString>,

    /// Start with this puzzle, such as 4x4x4 or megaminx, or with the definition in this file
    #[arg(long, value_name = "NAME")]
    pub puzzle: Option<String>,

    /// Take each line as a statement, and skip list numbers
    #[arg(long)]
    pub lines: bool,

    /// Print one JSON object per statement
    #[arg(long)]
    pub json: bool,

    /// Make `scramble` repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Fail any search that takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,

    /// Let all search tables together take this much, such as 100MB or 2.6GB [default: 512MB, or half the memory]
    #[arg(long, value_name = "SIZE", value_parser = memory::budget)]
    pub memory: Option<usize>,

    /// Refuse every statement that reads or writes a file, but for the built-in ones
    #[arg(long)]
    pub no_files: bool,

    /// Print a script that completes these flags in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,

    /// Print the man page
    #[arg(long, exclusive = true)]
    man: bool,
}

#[derive(Clone)]
pub enum Input {
    Stdin,
    Text(OsString),
    File(PathBuf),
}

impl Args {
    /// The flags, and the inputs in the order given. Exits on wrong usage.
    pub fn from_command_line() -> (Args, Vec<Input>) {
        let matches = Args::command().try_get_matches().unwrap_or_else(|error| {
            // clap quotes arguments as they are, so it is asked again with ones that are safe to show.
            let shown = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
            Args::command().try_get_matches_from(shown).err().unwrap_or(error).exit()
        });
        let args = Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let file =
            |path: &PathBuf| if path.as_os_str() == "-" { Input::Stdin } else { Input::File(path.clone()) };
        let files = places("files").zip(args.files.iter().map(file));
        let mut inputs: Vec<_> =
            files.chain(places("texts").zip(args.texts.iter().cloned().map(Input::Text))).collect();
        inputs.sort_by_key(|(place, _)| *place);
        (args, inputs.into_iter().map(|(_, input)| input).collect())
    }

    /// The completions or the man page, if one is asked for.
    pub fn document(&self) -> Option<Vec<u8>> {
        let mut text = Vec::new();
        if let Some(shell) = self.completions {
            clap_complete::generate(shell, &mut Args::command(), "cube", &mut text);
        } else if self.man {
            clap_mangen::Man::new(Args::command()).render(&mut text).expect("writing to memory cannot fail");
        }
        (!text.is_empty()).then_some(text)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}
