//! Ctrl-C at the prompt, which stops a search or a flood of output and not the program.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn catch_ctrl_c() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Says whether Ctrl-C was pressed, and forgets it.
pub fn take_interrupt() -> bool {
    is_interrupted() && INTERRUPTED.swap(false, Relaxed)
}

/// Stdout, which drops the rest of a result after Ctrl-C.
pub struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if is_interrupted() { Ok(bytes.len()) } else { io::stdout().write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
