//! The native half of the Python module. `package/cube_repl/` has the rest, with the types and the documentation.

mod operator;
mod session;

use pyo3::prelude::*;

#[cfg(panic = "abort")]
compile_error!("a panic would end the interpreter, so build this with `--profile python`");

pyo3::import_exception!(cube_repl._messages, Error);

fn raised(error: &cube::Error) -> PyErr {
    Error::new_err(error.json())
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{operator::Operator, session::Engine};
}
