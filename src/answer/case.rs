//! Which case an algorithm solves, or why it solves none.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::catalogue::{AnyCase, Title};
use crate::puzzle::{AnyOperator, Cubicle, Operator};
use crate::symbols::Symbol;
use crate::text::{counted, some_of};

/// The names that `cases` has defined.
#[derive(Clone, Debug, Serialize)]
pub struct CaseSet {
    count: usize,
    names: Vec<String>,
    #[serde(skip)]
    pub symbols: Vec<Arc<Symbol>>,
}

impl CaseSet {
    pub fn new(symbols: Vec<Arc<Symbol>>) -> CaseSet {
        CaseSet {
            count: symbols.len(),
            names: symbols.iter().map(|symbol| symbol.name.clone()).collect(),
            symbols,
        }
    }

    /// The same line of text, without the names' own parts.
    pub fn summary(&self) -> CaseSet {
        CaseSet { count: self.count, names: self.names.clone(), symbols: Vec::new() }
    }
}

impl fmt::Display for CaseSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&counted(self.count, "case"))?;
        match &self.names[..] {
            [] => Ok(()),
            [only] => write!(f, ": {only}"),
            [first, .., last] => write!(f, ": {first} to {last}"),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct KnownCase {
    /// Its customary name, such as `OLL 27`.
    pub case: String,
    /// The edge of the slot that a case of F2L fills.
    pub slot: Option<Cubicle>,
    /// The user's other names that solve it, up to [`KnownCase::MOST_NAMES`].
    pub names: Vec<String>,
    #[serde(skip)]
    pub seen: Box<AnyCase>,
}

impl KnownCase {
    pub const MOST_NAMES: usize = 100;
}

impl fmt::Display for KnownCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.case)?;
        if let Some(slot) = self.slot {
            write!(f, ", in the {slot} slot")?;
        }
        match self.names.len() {
            _ if self.seen.title() == Some(&Title::Solved) => Ok(()),
            0 => Ok(()),
            KnownCase::MOST_NAMES.. => write!(f, "; the case of {} and many more", some_of(&self.names[..5])),
            _ => write!(f, "; the case of {}", some_of(&self.names)),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct NoCase {
    /// This is `null` in JSON, so that a program can test the one field.
    pub case: (),
    /// The places below the top layer that the algorithm disturbs.
    pub disturbs: Vec<&'static str>,
    /// The face that would have to be on top for it to solve a case, if any would do.
    pub top: Option<char>,
    /// The case that it would then solve.
    pub with_top: Option<String>,
    #[serde(skip)]
    pub algorithm: AnyOperator,
}

impl fmt::Display for NoCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((top, case)) = self.top.zip(self.with_top.as_ref()) {
            write!(f, "no case with U on top; with {top} on top it is {case}")
        } else if let Some(fault) = self.algorithm.cube().and_then(Operator::unreachable) {
            write!(f, "no case, as no turning does this: {fault}")
        } else {
            write!(f, "no case: below the top layer it disturbs {}", self.disturbs.join(" "))
        }
    }
}
