//! Every kind of answer.

use std::sync::Arc;

use serde::Serialize;

use super::case::{CaseSet, KnownCase, NoCase};
use super::group::{Distances, Element, GroupFacts, Orbits, SymmetryCounts};
use super::letters::LetterScheme;
use super::mark::MarkedText;
use super::members::{Cosets, MultiplicationTable, Tallies};
use super::operator::{Shown, serialize_symbol, serialize_symbols};
use super::puzzle::PuzzleFacts;
use super::solves::{Inserted, PlayedLine, Reconstruction, Staged};
use crate::blindfold::{Lettering, Memo};
use crate::catalogue::AnyCase;
use crate::ease::Ease;
use crate::error::{Error, Remark};
use crate::fold::Stack;
use crate::group::Structure;
use crate::picture::{self, CayleyGraph};
use crate::puzzle::{AnyOperator, Either, Operator};
use crate::spelled::{Found, Spelled};
use crate::symbols::{Symbol, Undone};

/// The name of a variant is its `type` in JSON. The last few say their type themselves.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Answer {
    /// The statement was empty.
    Nothing,
    Ok,
    Quit,
    Boolean {
        value: bool,
    },
    Names {
        #[serde(flatten, serialize_with = "serialize_symbols")]
        operators: Vec<Arc<Symbol>>,
    },
    /// The list of a search. Each of its answers was also handed over as soon as it was found.
    Answers {
        answers: Vec<Found>,
    },
    /// What `top` gives for a command that finds all of its answers at once.
    #[serde(rename = "answers")]
    Several {
        answers: Vec<Answer>,
    },
    /// Each of these results was handed over as soon as it was there.
    Each {
        results: Vec<NamedResult>,
    },
    Commutator {
        /// Its text is the form with brackets.
        #[serde(flatten)]
        form: Spelled,
        spelled: String,
    },
    Stages(Staged),
    Insertions(Inserted),
    Reconstruction(Reconstruction),
    /// A part of one of those three.
    Line(PlayedLine),
    Memo {
        #[serde(flatten)]
        memo: Memo,
        buffers: [String; 2],
        /// The cube as it is held for the memo, with its true colours.
        #[serde(skip)]
        state: Operator,
        #[serde(skip)]
        lettering: Lettering,
    },
    Letters(LetterScheme),
    Puzzle(PuzzleFacts),
    Undo(Undone),
    Cases(CaseSet),
    Ease {
        ease: Ease,
    },
    Case(KnownCase),
    #[serde(rename = "case")]
    NoCase(NoCase),
    Group(GroupFacts),
    Index {
        index: String,
    },
    Orbits(Orbits),
    Elements {
        elements: Vec<Element>,
    },
    Structure(Structure),
    Table(MultiplicationTable),
    Cosets(Cosets),
    Distances(Distances),
    Symmetry(SymmetryCounts),
    Gap {
        gap: String,
        /// There is none for a group.
        #[serde(skip)]
        operator: Option<AnyOperator>,
    },
    Link {
        url: String,
    },
    /// A picture was written to a file, or is only to be shown.
    #[serde(rename = "ok")]
    Drawn {
        #[serde(skip)]
        drawing: Drawing,
    },
    Fold {
        layers: Stack,
    },
    Unfold {
        folds: String,
    },
    Help {
        text: MarkedText,
    },
    #[serde(untagged)]
    Tallies(Tallies),
    #[serde(untagged)]
    Operator(Shown),
    #[serde(untagged, serialize_with = "serialize_symbol")]
    Definition(Arc<Symbol>),
    #[serde(untagged)]
    Moves(Found),
}

/// The pattern for the kinds of answer that are only their text: they have no parts, no operator and no picture.
///
/// A match on [`Answer`] ends in this and not in `_`, so that the compiler asks about each new kind.
macro_rules! only_text {
    () => {
        Answer::Nothing
            | Answer::Ok
            | Answer::Quit
            | Answer::Boolean { .. }
            | Answer::Puzzle(_)
            | Answer::Undo(_)
            | Answer::Ease { .. }
            | Answer::Group(_)
            | Answer::Index { .. }
            | Answer::Orbits(_)
            | Answer::Structure(_)
            | Answer::Symmetry(_)
            | Answer::Link { .. }
            | Answer::Unfold { .. }
            | Answer::Help { .. }
    };
}
pub(crate) use only_text;

/// What the statement after `each` gave for one name.
#[derive(Clone, Debug)]
pub struct NamedResult {
    /// The name, with the value that it had before.
    pub symbol: Arc<Symbol>,
    pub result: Result<Answer, Error>,
    pub notes: Vec<Remark>,
}

#[derive(Clone, Debug)]
pub enum Drawing {
    /// The puzzle after an operator.
    Cube {
        operator: AnyOperator,
        caption: String,
    },
    Graph(CayleyGraph),
    /// The case that an algorithm solves.
    Case {
        case: Box<AnyCase>,
        caption: String,
    },
}

impl Drawing {
    pub fn svg(&self) -> String {
        match self {
            Drawing::Cube { operator: Either::Cube(operator), caption } => picture::svg(operator, caption),
            Drawing::Cube { operator, caption } => {
                picture::solid::svg(operator, caption).expect("it has faces")
            }
            Drawing::Graph(graph) => graph.svg(),
            Drawing::Case { case, caption } => case.diagram(caption).expect("it has faces"),
        }
    }
}

impl From<Spelled> for Answer {
    fn from(moves: Spelled) -> Answer {
        Answer::Moves(Found(moves))
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
impl Answer {
    /// The list of `answers` if one was asked for, and else the first of them.
    pub fn one_or_list(mut answers: Vec<Answer>, is_list: bool) -> Answer {
        if is_list || answers.is_empty() { Answer::Several { answers } } else { answers.swap_remove(0) }
    }

    /// The errors of the statements within it.
    pub fn failures(&self) -> impl Iterator<Item = &Error> {
        let results = if let Answer::Each { results } = self { &results[..] } else { &[] };
        results.iter().filter_map(|named| named.result.as_ref().err())
    }

    /// The items of a list, each as a list of one or as an answer by itself. Any other answer is its only part.
    pub fn parts(&self) -> Box<dyn Iterator<Item = Answer> + '_> {
        match self {
            Answer::Names { operators } => {
                Box::new(operators.iter().map(|symbol| Answer::Names { operators: vec![symbol.clone()] }))
            }
            Answer::Answers { answers } => Box::new(answers.iter().cloned().map(Answer::Moves)),
            Answer::Each { results } => {
                Box::new(results.iter().map(|named| Answer::Each { results: vec![named.clone()] }))
            }
            Answer::Elements { elements } => {
                Box::new(elements.iter().map(|element| Answer::Elements { elements: vec![element.clone()] }))
            }
            Answer::Cases(set) => {
                let names =
                    set.symbols.iter().map(|symbol| Answer::Names { operators: vec![symbol.clone()] });
                Box::new(std::iter::once(Answer::Cases(set.summary())).chain(names))
            }
            Answer::Several { answers } => Box::new(answers.iter().flat_map(Answer::parts)),
            Answer::Stages(solve) => Box::new(solve.lines().into_iter().map(Answer::Line)),
            Answer::Insertions(solve) => Box::new(solve.lines().into_iter().map(Answer::Line)),
            Answer::Reconstruction(solve) => Box::new(solve.lines().into_iter().map(Answer::Line)),
            Answer::Commutator { .. }
            | Answer::Line(_)
            | Answer::Memo { .. }
            | Answer::Letters(_)
            | Answer::Case(_)
            | Answer::NoCase(_)
            | Answer::Distances(_)
            | Answer::Tallies(_)
            | Answer::Table(_)
            | Answer::Cosets(_)
            | Answer::Gap { .. }
            | Answer::Drawn { .. }
            | Answer::Fold { .. }
            | Answer::Operator(_)
            | Answer::Definition(_)
            | Answer::Moves(_)
            | only_text!() => Box::new(std::iter::once(self.clone())),
        }
    }

    /// The name that it defines, or that it is a list's part for.
    pub fn name(&self) -> Option<&str> {
        let symbol = if let Answer::Definition(symbol) = self { Some(symbol) } else { self.only_symbol() };
        symbol.or_else(|| Some(&self.only_result()?.symbol)).map(|symbol| symbol.name.as_str())
    }

    /// For a list's part, the name that it shows or defines, or else the one that it is the result for.
    pub fn listed_symbol(&self) -> Option<&Arc<Symbol>> {
        let Some(named) = self.only_result() else { return self.only_symbol() };
        let inner = self.unwrapped();
        let shown = if let Answer::Definition(symbol) = inner { Some(symbol) } else { inner.only_symbol() };
        shown.or(Some(&named.symbol))
    }

    /// What `each` gave for its one name, and otherwise the answer itself.
    pub fn unwrapped(&self) -> &Answer {
        self.only_result().and_then(|named| named.result.as_ref().ok()).unwrap_or(self)
    }

    /// The item of a list of names that has just one.
    fn only_symbol(&self) -> Option<&Arc<Symbol>> {
        if let Answer::Names { operators } = self
            && let [symbol] = &operators[..]
        {
            Some(symbol)
        } else {
            None
        }
    }

    /// The result of an `each` that has just one.
    fn only_result(&self) -> Option<&NamedResult> {
        if let Answer::Each { results } = self
            && let [named] = &results[..]
        {
            Some(named)
        } else {
            None
        }
    }

    /// The operator that is shown, defined or spelled in moves, if there is just one.
    pub fn operator(&self) -> Option<&AnyOperator> {
        match self {
            Answer::Operator(Shown { operator, .. }) => Some(operator),
            Answer::Gap { operator, .. } => operator.as_ref(),
            Answer::Elements { elements } if let [only] = &elements[..] => Some(&only.word.operator),
            Answer::Definition(symbol) => Some(&symbol.operator),
            Answer::Moves(Found(moves))
            | Answer::Commutator { form: moves, .. }
            | Answer::Stages(Staged { whole: moves, .. })
            | Answer::Insertions(Inserted { whole: moves, .. }) => Some(&moves.operator),
            Answer::Names { .. }
            | Answer::Answers { .. }
            | Answer::Several { .. }
            | Answer::Each { .. }
            | Answer::Reconstruction(_)
            | Answer::Line(_)
            | Answer::Memo { .. }
            | Answer::Letters(_)
            | Answer::Cases(_)
            | Answer::Case(_)
            | Answer::NoCase(_)
            | Answer::Elements { .. }
            | Answer::Distances(_)
            | Answer::Tallies(_)
            | Answer::Table(_)
            | Answer::Cosets(_)
            | Answer::Drawn { .. }
            | Answer::Fold { .. }
            | only_text!() => None,
        }
    }
}
