//! Runs statements and prints what comes of them: the part that scripts and the prompt share.

mod diagnostic;
mod interrupt;
mod monitor;
mod printer;
pub mod style;

pub use diagnostic::{Severity, announce};
pub use interrupt::{catch_ctrl_c, take_interrupt};
pub use printer::{Console, Flow, Origin};
