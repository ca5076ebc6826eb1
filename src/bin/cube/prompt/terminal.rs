//! What the line editor leaves undone on a Unix terminal.

use std::io::{self, Write};
use std::os::fd::AsFd;

use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::termios::{self, LocalFlags, SetArg};
use rustyline::error::ReadlineError;
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::console::take_interrupt;

const PASTE_END: &[u8] = b"\x1b[201~";

/// A terminal on which the editor only reads lines.
pub fn is_dumb() -> bool {
    std::env::var("TERM")
        .is_ok_and(|name| ["dumb", "cons25", "emacs"].contains(&name.to_ascii_lowercase().as_str()))
}

/// Puts the terminal back as it is now, if a signal ends the program.
pub fn restore_when_killed() -> io::Result<()> {
    let (settings, mut signals) =
        (termios::tcgetattr(io::stdin())?, Signals::new([SIGTERM, SIGHUP, SIGQUIT])?);
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // The terminal may be gone, and then there is nothing to put back.
            let _ = termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &settings);
            let _ = nix::unistd::write(io::stdout(), if is_dumb() { b"\n" } else { b"\x1b[?2004l\n" });
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Some of what is typed within this many milliseconds; no bytes at all at the end of the input.
fn read_within(milliseconds: u16) -> io::Result<Option<Vec<u8>>> {
    let (stdin, mut bytes) = (io::stdin(), vec![0; 4096]);
    if !poll(&mut [PollFd::new(stdin.as_fd(), PollFlags::POLLIN)], milliseconds).is_ok_and(|ready| ready > 0)
    {
        return Ok(None);
    }
    let count = nix::unistd::read(&stdin, &mut bytes)?;
    bytes.truncate(count);
    Ok(Some(bytes))
}

/// Reads a line on a dumb terminal. Unlike the editor, this heeds Ctrl-C and keeps a line with invalid bytes.
pub fn read_plain_line(prompt: &str) -> Result<String, ReadlineError> {
    write!(io::stdout(), "{prompt}").and_then(|()| io::stdout().flush())?;
    let mut line = Vec::new();
    while line.pop_if(|last| *last == b'\n').is_none() {
        let typed = read_within(50)?;
        // A line that came right after Ctrl-C is not lost: the entry before it is.
        if typed.is_none() && take_interrupt() {
            writeln!(io::stdout())?;
            return Err(ReadlineError::Interrupted);
        }
        match typed {
            Some(bytes) if bytes.is_empty() && line.is_empty() => return Err(ReadlineError::Eof),
            Some(bytes) if bytes.is_empty() => break,
            bytes => line.extend(bytes.unwrap_or_default()),
        }
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}

/// Drops the rest of a paste that the editor gave up on.
///
/// The editor also dropped what it had read ahead, which may have held the end. So this goes on until
/// the keys rest: briefly after the mark that ends a paste, and longest in the middle of a line.
pub fn drop_rest_of_paste() -> io::Result<()> {
    let settings = termios::tcgetattr(io::stdin())?;
    let mut raw = settings.clone();
    raw.local_flags.remove(LocalFlags::ICANON | LocalFlags::ECHO);
    termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &raw)?;
    let (mut tail, mut rest) = (Vec::new(), 400);
    while let Some(bytes) = read_within(rest)?.filter(|bytes| !bytes.is_empty() && !take_interrupt()) {
        tail = [&tail[tail.len().saturating_sub(16)..], &bytes].concat();
        rest = match tail.trim_ascii_end() {
            text if text.ends_with(PASTE_END) => 50,
            _ if tail.ends_with(b"\n") => 1000,
            _ => 3000,
        };
    }
    Ok(termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &settings)?)
}
