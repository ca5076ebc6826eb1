//! The picture of an answer.

use crate::answer::{Answer, Look, Shown, only_text};
use crate::catalogue::AnyCase;
use crate::picture;
use crate::puzzle::{Either, Operator};

impl Operator {
    /// The unfolded cube after this operator, as an `svg` element.
    ///
    /// ```
    /// assert!(cube::Operator::IDENTITY.picture().starts_with("<svg"));
    /// ```
    pub fn picture(&self) -> String {
        picture::net(self, None)
    }
}

/// An `svg` element, for an answer that is best shown as one.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn picture(answer: &Answer) -> Option<String> {
    match answer.unwrapped() {
        Answer::Operator(Shown { operator: Either::Cube(operator), look: Look::Net }) => {
            Some(operator.picture())
        }
        Answer::Operator(Shown { operator, look: Look::Net }) => picture::solid::net(operator),
        Answer::Memo { state, lettering, .. } => Some(picture::net(state, Some(lettering))),
        Answer::Letters(scheme) => Some(picture::net(&Operator::IDENTITY, Some(&scheme.lettering))),
        Answer::Case(case) => case.seen.diagram(&case.case),
        Answer::NoCase(none) => AnyCase::solved_by(&none.algorithm, None).diagram("no case"),
        Answer::Drawn { drawing } => Some(drawing.svg()),
        Answer::Distances(distances) => distances.chart(),
        Answer::Tallies(tallies) => tallies.chart(),
        Answer::Table(table) => Some(table.picture()),
        Answer::Cosets(cosets) => cosets.picture(),
        Answer::Fold { layers } => picture::folded(layers),
        Answer::Names { .. }
        | Answer::Answers { .. }
        | Answer::Several { .. }
        | Answer::Each { .. }
        | Answer::Commutator { .. }
        | Answer::Stages(_)
        | Answer::Insertions(_)
        | Answer::Reconstruction(_)
        | Answer::Line(_)
        | Answer::Cases(_)
        | Answer::Elements { .. }
        | Answer::Gap { .. }
        | Answer::Operator(_)
        | Answer::Definition(_)
        | Answer::Moves(_)
        | only_text!() => None,
    }
}
