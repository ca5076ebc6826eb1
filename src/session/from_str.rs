//! Reads an operator from text, with no session.

use std::str::FromStr;

use super::script::Script;
use crate::commands::{self, Scope, Value, language};
use crate::error::Error;
use crate::puzzle::Operator;

/// Reads one expression, in any notation that the language has. It touches no file.
impl FromStr for Operator {
    type Err = Error;

    fn from_str(text: &str) -> Result<Operator, Error> {
        let refusal = || Error::syntax(0..0, "expected one expression, such as `R U`");
        let mut script = Script::whole(text);
        let (Some(statement), None) = (script.next(), script.next()) else { return Err(refusal()) };
        let scope = Scope::default();
        let value = commands::parse(&statement.source, language(), &scope).and_then(|parsed| {
            let subject = parsed.subject.filter(|_| parsed.is_expression).ok_or_else(refusal)?;
            scope.evaluate(&parsed.tree, subject, 0, language())
        });
        value.map(|value: Value| value.operator).map_err(|mut error| {
            statement.place(&mut error.0.remark);
            error
        })
    }
}
