//! The native half of the Python module. `package/cube_repl/` has the rest, with the types and the documentation.

mod choice;
mod errors;
mod operator;
mod session;

use pyo3::prelude::*;

#[cfg(panic = "abort")]
compile_error!("a panic would end the interpreter, so build this with `--profile python`");

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{operator::Operator, session::Engine, session::statement_to_solve};
}
