//! The `cube` program.
fn main() {}
