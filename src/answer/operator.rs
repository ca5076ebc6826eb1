//! An operator as an answer. Its JSON is the same however it is shown.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::puzzle::{Form, Operator, Puzzle};
use crate::symbols::Symbol;

#[derive(Clone, Copy, Debug)]
pub struct Shown {
    pub operator: Operator,
    pub look: Look,
}

/// A way to look at an operator.
#[derive(Clone, Copy, Debug)]
pub enum Look {
    Cycles(Form),
    Net,
    Facelets,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "operator")]
struct OperatorFacts<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    order: u32,
    cycles: String,
    exact: String,
    location: [u8; 20],
    twist: [u8; 20],
    centres: [u8; 6],
    facelets: String,
    reachable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    gap: Option<String>,
}

impl OperatorFacts<'_> {
    fn new<'a>(name: Option<&'a str>, operator: &Operator) -> OperatorFacts<'a> {
        let (location, twist) = operator.arrays();
        let mut cycles = String::new();
        let order = operator.write_cycles(Form::Short, &mut cycles);
        OperatorFacts {
            name,
            order,
            cycles,
            exact: operator.spelled(Form::Exact),
            location,
            twist,
            centres: operator.centres(),
            facelets: operator.facelets(),
            reachable: operator.unreachable().is_none(),
            gap: operator.gap(),
        }
    }
}

impl Serialize for Shown {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        OperatorFacts::new(None, &self.operator).serialize(serializer)
    }
}

pub fn serialize_symbol<S: Serializer>(symbol: &Symbol, serializer: S) -> Result<S::Ok, S::Error> {
    OperatorFacts::new(Some(&symbol.name), &symbol.operator).serialize(serializer)
}

pub fn serialize_symbols<S: Serializer>(symbols: &[Arc<Symbol>], serializer: S) -> Result<S::Ok, S::Error> {
    /// The groups stand apart, so that every item of `operators` is one.
    #[derive(Serialize)]
    struct Listed<'a> {
        #[serde(serialize_with = "operators")]
        operators: &'a [Arc<Symbol>],
        #[serde(skip_serializing_if = "Vec::is_empty")]
        groups: Vec<NamedGroup<'a>>,
    }

    #[derive(Serialize)]
    struct NamedGroup<'a> {
        generators: Vec<String>,
        name: &'a str,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        ignoring: Vec<&'static str>,
    }

    fn operators<S: Serializer>(symbols: &[Arc<Symbol>], serializer: S) -> Result<S::Ok, S::Error> {
        let operators = symbols.iter().filter(|symbol| !symbol.is_group());
        serializer
            .collect_seq(operators.map(|symbol| OperatorFacts::new(Some(&symbol.name), &symbol.operator)))
    }

    let groups = symbols.iter().filter(|symbol| symbol.is_group()).map(|group| NamedGroup {
        generators: group.generators.iter().map(Symbol::spelling).collect(),
        name: &group.name,
        ignoring: group.ignored.words(Puzzle::cube()),
    });
    Listed { operators: symbols, groups: groups.collect() }.serialize(serializer)
}
