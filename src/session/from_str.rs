//! Reads an operator from text, with no session.

use std::str::FromStr;

use super::script::Script;
use crate::commands::{self, Scope, Value, language};
use crate::error::Error;
use crate::puzzle::{AnyOperator, Either, Operator, Sequence, Twist};

/// Reads one expression, in any notation that the language has. It touches no file.
impl FromStr for Operator {
    type Err = Error;

    fn from_str(text: &str) -> Result<Operator, Error> {
        operator_in(text, &Scope::default()).map(|operator| *operator.get())
    }
}

/// The value of one expression, on the puzzle of `scope`.
pub(super) fn operator_in(text: &str, scope: &Scope) -> Result<AnyOperator, Error> {
    let refusal = || Error::syntax(0..0, "expected one expression, such as `R U`");
    let mut script = Script::whole(text);
    let (Some(statement), None) = (script.next(), script.next()) else { return Err(refusal()) };
    let operator = commands::parse(&statement.source, language(), scope).and_then(|parsed| {
        let (tree, subject) =
            (&parsed.tree, parsed.subject.filter(|_| parsed.is_expression).ok_or_else(refusal)?);
        if scope.puzzle().is_the_cube() {
            scope.evaluate(tree, subject, 0, language()).map(|value: Value| Either::Cube(value.operator))
        } else {
            let value: Value<Sequence<Twist>> = scope.evaluate(tree, subject, 0, language())?;
            Ok(Either::Wide(value.operator))
        }
    });
    operator.map_err(|mut error| {
        statement.place(&mut error.0.remark);
        error
    })
}
