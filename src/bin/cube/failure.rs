//! What ends a run early.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot read `{0}`: {1}")]
    Input(String, io::Error),
    #[error("cannot write the results: {0}")]
    Output(#[from] io::Error),
    #[error("the output was closed, so the rest did not run, and nothing was written by {0}")]
    Skipped(String),
    #[error("the terminal failed: {0}")]
    Terminal(io::Error),
}
