//! Runs the scripts that the command line names.

use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use super::Failure;
use super::args::Input;
use super::console::{Console, Flow, Severity, announce};
use crate::commands::{Effect, effect};
use crate::session::Session;
use crate::syntax::{LineBreak, Reader, Source};
use crate::text::{printable, snippet};

/// How long a pipe, which may never end, is searched for statements that were not run.
const GLANCE: Duration = Duration::from_millis(300);

struct Script {
    name: String,
    reader: Reader<Box<dyn Read + Send>>,
}

pub fn run(
    inputs: Vec<Input>,
    line_break: LineBreak,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Failure> {
    for (place, input) in inputs.iter().enumerate() {
        let mut script = Script::open(input, line_break)?;
        match script.run(session, console) {
            Ok(Flow::Quit) => break,
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe && !console.has_quit => {
                // Whoever closed the pipe has all the results that they want, but files are another matter.
                return skipped_write(script, &inputs[place..], line_break)
                    .map_or(Ok(()), |what| Err(Failure::Skipped(what)));
            }
            other => other?,
        };
    }
    Ok(())
}

impl Script {
    fn open(input: &Input, line_break: LineBreak) -> Result<Script, Failure> {
        let (name, stream): (String, io::Result<Box<dyn Read + Send>>) = match input {
            Input::Stdin => ("<stdin>".into(), Ok(Box::new(io::stdin()))),
            Input::Text(text) => ("<-e>".into(), Ok(Box::new(Cursor::new(text.as_encoded_bytes().to_vec())))),
            Input::File(path) => {
                (printable(&path.to_string_lossy()), open(path).map(|file| Box::new(file) as _))
            }
        };
        let stream = stream.map_err(|error| Failure::Input(name.clone(), error))?;
        Ok(Script { name, reader: Reader::new(stream, line_break) })
    }

    fn run(&mut self, session: &mut Session, console: &mut Console) -> Result<Flow, Failure> {
        while self.reader.fill().map_err(|error| Failure::Input(self.name.clone(), error))? {
            while let Some(source) = self.answer_plain(console)? {
                if console.run(session, &source, Some(&self.name))? == Flow::Quit {
                    return Ok(Flow::Quit);
                }
            }
            // The next read may wait for a program that is waiting for these answers.
            console.flush()?;
        }
        Ok(Flow::Continue)
    }

    /// Answers what needs no session, and gives the next statement that does.
    fn answer_plain(&mut self, console: &mut Console) -> io::Result<Option<Source>> {
        let answered = console.answer_plain(self.reader.waiting())?;
        Ok(std::iter::from_fn(|| self.reader.pop()).nth(answered))
    }

    /// Reads on without running anything, up to a statement that would write a file, or `quit`.
    fn first_write(mut self) -> ControlFlow<Option<String>> {
        loop {
            while let Some(Source { text, start, .. }) = self.reader.pop() {
                match effect(&text) {
                    Effect::Writes => {
                        return ControlFlow::Break(Some(format!(
                            "`{}` at {}:{}",
                            snippet(&text),
                            self.name,
                            start.line
                        )));
                    }
                    Effect::Quits => return ControlFlow::Break(None),
                    Effect::Prints => {}
                }
            }
            if !self.reader.fill().unwrap_or(false) {
                return ControlFlow::Continue(());
            }
        }
    }
}

/// The first statement that would write a file, in the rest of `current`, which is `inputs[0]`, or after it.
fn skipped_write(current: Script, inputs: &[Input], line_break: LineBreak) -> Option<String> {
    let mut current = Some(current);
    let found = inputs.iter().try_for_each(|input| {
        let (script, own) = (current.take(), input.clone());
        let search = move || {
            script
                .map_or_else(|| Script::open(&own, line_break).ok(), Some)
                .map_or(ControlFlow::Break(None), Script::first_write)
        };
        if is_finite(input) { search() } else { within(GLANCE, search).unwrap_or(ControlFlow::Continue(())) }
    });
    found.break_value().flatten()
}

fn is_finite(input: &Input) -> bool {
    let is_file = |path: &Path| fs::metadata(path).is_ok_and(|found| found.is_file());
    match input {
        Input::Text(_) => true,
        Input::File(path) => is_file(path),
        Input::Stdin => is_file(Path::new("/dev/stdin")),
    }
}

/// What `work` gives, if it is that quick. Otherwise it is left to end with the program.
fn within<T: Send + 'static>(time: Duration, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(work())).ok()?;
    receiver.recv_timeout(time).ok()
}

/// Opening a named pipe waits for its writer, which is said after a second.
fn open(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.is_file() {
        return File::open(path);
    }
    let (opened, waiting) = mpsc::channel::<()>();
    let note = format!("waiting for another program to write to `{}`", path.display());
    std::thread::Builder::new().spawn(move || {
        if waiting.recv_timeout(Duration::from_secs(1)) == Err(mpsc::RecvTimeoutError::Timeout) {
            announce(Severity::Note, &note);
        }
    })?;
    File::open(path).inspect(|_| drop(opened))
}
