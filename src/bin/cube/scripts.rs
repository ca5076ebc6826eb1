//! Runs the scripts that the command line names.

use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use cube::{Script, Session, printable};

use crate::args::Input;
use crate::console::{Console, Flow, Origin, Severity, announce};
use crate::failure::Failure;

/// How long a pipe, which may never end, is searched for statements that were not run.
const GLANCE: Duration = Duration::from_millis(300);

/// An input that is being read.
struct OpenInput {
    name: String,
    /// There is none once the input has ended.
    stream: Option<Box<dyn Read + Send>>,
    buffer: Vec<u8>,
    script: Script,
}

/// With `lines`, each line is a statement.
pub fn run(
    inputs: &[Input],
    lines: bool,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Failure> {
    for (place, input) in inputs.iter().enumerate() {
        let mut input = OpenInput::new(input, lines)?;
        match input.run(session, console) {
            Ok(Flow::Quit) => break,
            Ok(_) => {}
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe && !console.has_quit => {
                // Whoever closed the pipe has all the results that they want, but files are another matter.
                return match skipped_write(input, &inputs[place..], lines) {
                    Some(statement) => Err(Failure::Skipped(statement)),
                    None => Ok(()),
                };
            }
            Err(failure) => return Err(failure),
        }
    }
    Ok(())
}

impl OpenInput {
    fn new(input: &Input, lines: bool) -> Result<OpenInput, Failure> {
        let (name, stream): (String, io::Result<Box<dyn Read + Send>>) = match input {
            Input::Stdin => ("<stdin>".into(), Ok(Box::new(io::stdin()))),
            Input::Text(text) => ("<-e>".into(), Ok(Box::new(Cursor::new(text.as_encoded_bytes().to_vec())))),
            Input::File(path) => {
                (printable(&path.to_string_lossy()), open(path).map(|file| Box::new(file) as _))
            }
        };
        let stream = stream.map_err(|error| Failure::Input(name.clone(), error))?;
        let script = if lines { Script::of_lines(&name) } else { Script::new(&name) };
        Ok(OpenInput { name, stream: Some(stream), buffer: vec![0; 256 << 10], script })
    }

    /// Waits for more of the input, and says whether the script may now have more statements.
    fn fill(&mut self) -> io::Result<bool> {
        let Some(stream) = &mut self.stream else { return Ok(false) };
        match stream.read(&mut self.buffer) {
            Ok(0) => {
                self.script.finish();
                self.stream = None;
            }
            Ok(count) => self.script.push(&self.buffer[..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(true)
    }

    fn run(&mut self, session: &mut Session, console: &mut Console) -> Result<Flow, Failure> {
        while self.fill().map_err(|error| Failure::Input(self.name.clone(), error))? {
            loop {
                console.run_in_parallel(session, &mut self.script)?;
                let Some(statement) = self.script.next() else { break };
                if console.run(session, &statement, Origin::Script)? == Flow::Quit {
                    return Ok(Flow::Quit);
                }
            }
            // The next read may wait for a program that is waiting for these answers.
            console.flush()?;
        }
        Ok(Flow::Continue)
    }

    /// Reads on without running anything. It breaks with the first statement that would write a file, or
    /// with nothing at `quit`.
    fn first_write(mut self) -> ControlFlow<Option<String>> {
        loop {
            for statement in &mut self.script {
                if statement.may_write_a_file() {
                    return ControlFlow::Break(Some(statement.to_string()));
                }
                if statement.quits() {
                    return ControlFlow::Break(None);
                }
            }
            if !self.fill().unwrap_or(false) {
                return ControlFlow::Continue(());
            }
        }
    }
}

/// The first statement that would write a file, in the rest of `current`, which is `inputs[0]`, or after it.
fn skipped_write(current: OpenInput, inputs: &[Input], lines: bool) -> Option<String> {
    let mut current = Some(current);
    for input in inputs {
        let (already_open, own) = (current.take(), input.clone());
        let search = move || match already_open.or_else(|| OpenInput::new(&own, lines).ok()) {
            Some(input) => input.first_write(),
            None => ControlFlow::Break(None),
        };
        let found = if is_finite(input) { Some(search()) } else { within(GLANCE, search) };
        if let Some(ControlFlow::Break(statement)) = found {
            return statement;
        }
    }
    None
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
    let file = File::open(path);
    drop(opened);
    file
}
