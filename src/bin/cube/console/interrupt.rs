//! Ctrl-C at the prompt, which stops a search or a flood of output and not the program.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// The signal handler itself sets this, so no key that is typed after Ctrl-C can be read before it.
static INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

pub fn catch_ctrl_c() -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGINT, INTERRUPTED.get_or_init(Arc::default).clone())
        .map(drop)
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.get().is_some_and(|flag| flag.load(Relaxed))
}

/// Says whether Ctrl-C was pressed, and forgets it.
pub fn take_interrupt() -> bool {
    INTERRUPTED.get().is_some_and(|flag| flag.swap(false, Relaxed))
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
