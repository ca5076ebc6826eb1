//! Michael Reid's notation for a state: 20 words, which say what each cubicle shows.

use super::facelets::{FaceletError, LAYOUT};
use super::{Operator, Sticker};

/// The words for the solved cube, which also give the order of the cubicles and of their faces.
const PLACES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

/// Why some words are not a cube in Reid's notation.
#[derive(Debug, thiserror::Error)]
pub enum ReidError {
    #[error("Reid's notation has 20 words, but this has {0}")]
    Length(usize),
    #[error("word {number} of Reid's notation says what is at `{place}`, so it has {} letters", place.len())]
    Word { number: usize, place: &'static str },
    #[error(transparent)]
    Stickers(#[from] FaceletError),
}

impl Operator {
    /// The state that `text` gives in Reid's notation. There is nothing if it is not even close to that.
    pub(crate) fn from_reid(text: &str) -> Option<Result<Operator, ReidError>> {
        let words: Vec<&str> = text.split_whitespace().take(23).collect();
        let pieces = |sides: usize| {
            words.iter().filter(|word| word.len() == sides && Sticker::spelled(word).is_some()).count()
        };
        // A slip may spoil, drop or add two words of either kind.
        (words.len() <= 22 && pieces(2) >= 10 && pieces(3) >= 6).then(|| read(&words))
    }
}

fn read(words: &[&str]) -> Result<Operator, ReidError> {
    if words.len() != 20 {
        return Err(ReidError::Length(words.len()));
    }
    let mut symbols = LAYOUT.map(|sticker| sticker.face().letter());
    for ((place, word), number) in PLACES.split(' ').zip(words).zip(1..) {
        if word.chars().count() != place.len() {
            return Err(ReidError::Word { number, place });
        }
        let cubicle = Sticker::spelled(place).expect("each place is a cubicle").cubicle;
        for sticker in (0..cubicle.sides()).map(|side| cubicle.sticker(side)) {
            let shown = place.chars().zip(word.chars()).find(|(face, _)| *face == sticker.face().letter());
            symbols[sticker.facelet()] = shown.expect("a place names all its faces").1;
        }
    }
    Ok(Operator::from_facelets(&symbols)?)
}
