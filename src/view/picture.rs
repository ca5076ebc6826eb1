//! The picture of an answer.

use crate::answer::{Answer, Look, Shown};
use crate::puzzle::Operator;
use crate::{catalogue, picture};

/// An `svg` element, for an answer that is best shown as one.
pub fn picture(answer: &Answer) -> Option<String> {
    match answer.unwrapped() {
        Answer::Operator(Shown { operator, look: Look::Net }) => Some(picture::net(operator, &[None; 54])),
        Answer::Memo { state, lettering, .. } => Some(picture::net(state, &lettering.facelets())),
        Answer::Letters(scheme) => Some(picture::net(&Operator::IDENTITY, &scheme.lettering.facelets())),
        Answer::Case(case) => Some(catalogue::diagram(case.algorithm, case.case)),
        Answer::NoCase(none) => Some(catalogue::diagram(none.algorithm, "no case")),
        Answer::Drawn { drawing } => Some(drawing.svg()),
        Answer::Names { operators } if let [symbol] = &operators[..] => {
            let title = format!("{}: {}", symbol.name, catalogue::title(symbol.operator));
            Some(catalogue::diagram(symbol.operator, &title))
        }
        Answer::Distances(distances) => Some(picture::chart(&distances.counts)),
        Answer::Fold { layers } => picture::folded(layers),
        _ => None,
    }
}
