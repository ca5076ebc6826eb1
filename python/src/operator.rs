//! An operator as a Python value.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cube::{Host, Outcome, PuzzleOperator, Session};
use num_bigint::{BigInt, BigUint};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

use crate::choice::Choice;
use crate::errors::raised;

/// What some moves do to a puzzle. It is read from any expression of the language, such as `"[R U R', D]"`.
///
/// `puzzle` is the name of a built-in one, or the path of a definition.
#[pyclass(frozen, eq, hash, module = "cube_repl")]
pub struct Operator {
    value: PuzzleOperator,
    /// The path of its puzzle's definition. Only `repr` needs it, so two copies of a file give equal operators.
    file: Option<Arc<str>>,
}

impl PartialEq for Operator {
    fn eq(&self, other: &Operator) -> bool {
        self.value == other.value
    }
}

impl Hash for Operator {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.value.hash(hasher);
    }
}

impl Operator {
    /// Another operator of the same puzzle.
    fn with(&self, value: PuzzleOperator) -> Operator {
        Operator { value, file: self.file.clone() }
    }
}

#[pymethods]
impl Operator {
    #[new]
    #[pyo3(signature = (text = "Identity", puzzle = Choice::default()), text_signature = "(text='Identity', puzzle='3x3x3')")]
    fn new(py: Python, text: &str, puzzle: Choice) -> PyResult<Operator> {
        let mut session = Session::with_host(Host::native());
        let choice = puzzle.apply(&mut session)?;
        let value = session.evaluate(text).map_err(|error| raised(&error))?;
        // The text is now known to be an expression, so it is safe to run for its notes.
        for note in session.run(text).iter().flatten().flat_map(Outcome::notes) {
            py.import("cube_repl._messages")?.call_method1("warn", (note, 1))?;
        }
        Ok(Operator { file: value.definition().map(|_| choice.into()), value })
    }

    /// The name of its puzzle.
    #[getter]
    fn puzzle(&self) -> &str {
        self.value.puzzle()
    }

    /// How many times it must be done to bring every piece home.
    #[getter]
    fn order(&self) -> BigUint {
        self.value.order()
    }

    /// The 54 stickers of the 3x3x3, in Kociemba's order.
    #[getter]
    fn facelets(&self) -> PyResult<String> {
        self.value.facelets().map_err(|error| raised(&error))
    }

    /// For each place of a sticker, the place from which it brings one. It turns `state` into `state[stickers]`.
    #[getter]
    fn stickers(&self) -> Vec<usize> {
        self.value.stickers()
    }

    /// Its cycles in the short form, such as `["(uf ur ub)", "(urf)+"]`.
    #[getter]
    fn cycles(&self) -> Vec<String> {
        self.value.cycles()
    }

    /// The exact form, which can be typed back.
    #[getter]
    fn exact(&self) -> String {
        self.value.exact()
    }

    fn __mul__(&self, next: &Operator) -> PyResult<Operator> {
        Ok(self.with(self.value.then(&next.value).map_err(|error| raised(&error))?))
    }

    fn __pow__(&self, exponent: BigInt, modulus: Option<&Bound<PyAny>>) -> PyResult<Operator> {
        if modulus.is_some() {
            return Err(PyTypeError::new_err("a power of an operator takes no modulus"));
        }
        Ok(self.with(self.value.pow(exponent)))
    }

    fn __invert__(&self) -> Operator {
        self.with(self.value.inverse())
    }

    fn __str__(&self) -> String {
        self.value.to_string()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        if self.value.of_the_cube().is_some() {
            return Ok(format!("Operator('{}')", self.exact()));
        }
        let puzzle = PyString::new(py, self.file.as_deref().unwrap_or(self.puzzle())).repr()?;
        Ok(format!("Operator('{}', puzzle={puzzle})", self.exact()))
    }

    /// A pickle holds any definition itself, as the file may change, or be on another machine.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let class = py.get_type::<Operator>();
        match self.value.definition() {
            Some(definition) => {
                (class.getattr("_defined")?, (self.exact(), definition, self.file.as_deref()))
                    .into_pyobject(py)
            }
            None => (class, (self.exact(), self.puzzle())).into_pyobject(py),
        }
    }

    #[classmethod]
    fn _defined(_class: &Bound<PyType>, text: &str, definition: &str, file: &str) -> PyResult<Operator> {
        let value = PuzzleOperator::on_definition(definition, text).map_err(|error| raised(&error))?;
        Ok(Operator { value, file: Some(file.into()) })
    }

    /// The unfolded puzzle, which Jupyter shows. For one with no faces it shows the `repr`.
    fn _repr_svg_(&self) -> Option<String> {
        self.value.picture()
    }
}
