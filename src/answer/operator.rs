//! An operator as an answer. Its JSON is the same however it is shown.

use std::sync::Arc;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use crate::puzzle::{AnyOperator, Either, Form, Operator, Permutation};
use crate::symbols::Symbol;

#[derive(Clone, Debug)]
pub struct Shown {
    pub operator: AnyOperator,
    pub look: Look,
}

/// A way to look at an operator.
#[derive(Clone, Copy, Debug)]
pub enum Look {
    Cycles(Form),
    Net,
    Facelets,
}

/// The order of an operator. In JSON it is a number, unless it passes 128 bits, and then a string.
#[derive(Clone, Debug)]
pub struct Order(pub BigUint);

impl Serialize for Order {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match u128::try_from(&self.0) {
            Ok(number) => serializer.serialize_u128(number),
            Err(_) => serializer.collect_str(&self.0),
        }
    }
}

fn facts<'a>(name: Option<&'a str>, operator: &AnyOperator) -> Either<CubeFacts<'a>, WideFacts<'a>> {
    match operator {
        Either::Cube(own) => Either::Cube(CubeFacts::new(name, own)),
        Either::Wide(own) => Either::Wide(WideFacts {
            name,
            order: Order(own.order()),
            cycles: own.spelled(Form::Short),
            exact: own.spelled(Form::Exact),
            gap: own.gap(),
        }),
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "operator")]
struct WideFacts<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    order: Order,
    cycles: String,
    exact: String,
    gap: String,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "operator")]
struct CubeFacts<'a> {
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

impl CubeFacts<'_> {
    fn new<'a>(name: Option<&'a str>, operator: &Operator) -> CubeFacts<'a> {
        let (location, twist) = operator.arrays();
        let mut cycles = String::new();
        let order = operator.write_cycles(Form::Short, &mut cycles);
        CubeFacts {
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
        facts(None, &self.operator).serialize(serializer)
    }
}

pub fn serialize_symbol<S: Serializer>(symbol: &Symbol, serializer: S) -> Result<S::Ok, S::Error> {
    facts(Some(&symbol.name), &symbol.operator).serialize(serializer)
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
        serializer.collect_seq(operators.map(|symbol| facts(Some(&symbol.name), &symbol.operator)))
    }

    let groups = symbols.iter().filter(|symbol| symbol.is_group()).map(|group| NamedGroup {
        generators: group.generators.iter().map(Symbol::spelling).collect(),
        name: &group.name,
        ignoring: group.ignored.words(group.puzzle()),
    });
    Listed { operators: symbols, groups: groups.collect() }.serialize(serializer)
}
