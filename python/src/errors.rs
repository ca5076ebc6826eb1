//! The library's errors as Python's.

use pyo3::prelude::*;

pyo3::import_exception!(cube_repl._messages, Error);

pub fn raised(error: &cube::Error) -> PyErr {
    Error::new_err(error.json())
}
