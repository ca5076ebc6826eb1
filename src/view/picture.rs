//! The picture of an answer.

use crate::answer::{Answer, Look, Shown};
use crate::{catalogue, picture};

/// An `svg` element, for an answer that is best shown as one.
pub fn picture(answer: &Answer) -> Option<String> {
    match answer {
        Answer::Operator(Shown { operator, look: Look::Net }) => Some(picture::net(operator)),
        Answer::Case(case) => Some(catalogue::diagram(case.algorithm, case.case)),
        Answer::NoCase(none) => Some(catalogue::diagram(none.algorithm, "no case")),
        Answer::Drawn { drawing } => Some(drawing.svg()),
        _ => None,
    }
}
