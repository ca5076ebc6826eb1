//! An operator as a Python value.

use pyo3::prelude::*;
use pyo3::types::PyType;

pyo3::import_exception!(cube_repl._messages, Error);

pub fn raised(error: &cube::Error) -> PyErr {
    Error::new_err(error.json())
}

/// What some moves do to the cube. It is read from any expression of the language, such as `"[R U R', D]"`.
#[pyclass(frozen, eq, hash, module = "cube_repl")]
#[derive(PartialEq, Eq, Hash)]
pub struct Operator(cube::Operator);

/// The `int` that an object stands for, as one of NumPy's does. It may be of any size.
fn integer<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    object.py().import("operator")?.call_method1("index", (object,))
}

#[pymethods]
impl Operator {
    #[new]
    #[pyo3(signature = (text = "Identity"))]
    fn new(py: Python, text: &str) -> PyResult<Operator> {
        let operator = text.parse().map_err(|error| raised(&error))?;
        let results = cube::Session::with_host(cube::Host::in_memory()).run(text);
        for note in results.iter().flatten().flat_map(cube::Outcome::notes) {
            py.import("cube_repl._messages")?.call_method1("warn", (note, 1))?;
        }
        Ok(Operator(operator))
    }

    /// How many times it must be done to bring every piece home.
    #[getter]
    fn order(&self) -> u32 {
        self.0.order()
    }

    /// The 54 stickers, in Kociemba's order.
    #[getter]
    fn facelets(&self) -> String {
        self.0.facelets()
    }

    /// Its cycles in the short form, such as `["(uf ur ub)", "(urf)+"]`.
    #[getter]
    fn cycles(&self) -> Vec<String> {
        self.0.cycles()
    }

    fn __mul__(&self, next: &Operator) -> Operator {
        Operator(self.0 * next.0)
    }

    fn __pow__(
        &self,
        #[pyo3(from_py_with = integer)] exponent: Bound<PyAny>,
        modulus: Option<&Bound<PyAny>>,
    ) -> PyResult<Operator> {
        if modulus.is_some() {
            return Err(pyo3::exceptions::PyTypeError::new_err("a power of an operator takes no modulus"));
        }
        Ok(Operator(self.0.pow(exponent.rem(self.order())?.extract()?)))
    }

    fn __invert__(&self) -> Operator {
        Operator(self.0.inverse())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    /// The exact form, which can be typed back.
    #[getter]
    fn exact(&self) -> String {
        format!("{:?}", self.0)
    }

    fn __repr__(&self) -> String {
        format!("Operator('{}')", self.exact())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Operator>(), (self.exact(),))
    }

    /// The unfolded cube, which Jupyter shows.
    fn _repr_svg_(&self) -> String {
        self.0.picture()
    }
}
