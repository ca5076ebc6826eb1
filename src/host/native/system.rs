//! The system's clock and its source of chance.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rand::Rng;

/// The time since this was first called.
pub fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub fn chance() -> [u8; 32] {
    rand::rngs::OsRng.r#gen()
}
