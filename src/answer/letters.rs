//! The letters of blindfold solving, as an answer.

use serde::Serialize;

use crate::blindfold::Lettering;
use crate::puzzle::Kind;

#[derive(Clone, Debug, Serialize)]
pub struct LetterScheme {
    edges: String,
    corners: String,
    pub buffers: [String; 2],
    #[serde(skip)]
    pub lettering: Lettering,
}

impl LetterScheme {
    pub fn of(lettering: &Lettering) -> LetterScheme {
        LetterScheme {
            edges: lettering.scheme(Kind::Edge),
            corners: lettering.scheme(Kind::Corner),
            buffers: lettering.buffer_names(),
            lettering: lettering.clone(),
        }
    }
}
