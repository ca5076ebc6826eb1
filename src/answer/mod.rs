//! What a statement gives, as typed values.
//!
//! Each value derives its JSON, and the larger ones have their text beside them, as `Display`.

mod case;
mod group;
mod kinds;
mod letters;
mod mark;
mod members;
mod operator;
mod passage;
mod puzzle;
mod solves;

pub use case::{CaseSet, KnownCase, NoCase};
pub use group::{Distances, Element, GroupFacts, Orbits, SymmetryCounts};
pub(crate) use kinds::only_text;
pub use kinds::{Answer, Drawing, NamedResult};
pub use letters::LetterScheme;
pub use mark::{Mark, MarkedText};
pub use members::{Cosets, MultiplicationTable, Tallies};
pub use operator::{Look, Shown};
pub use passage::Passage;
pub use solves::{Inserted, NamedStage, PlayedLine, Reconstruction, Staged, pieces_disturbed};
