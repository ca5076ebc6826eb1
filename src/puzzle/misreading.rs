//! The usual slips in copying a cube's stickers, which leave them no cube.

use super::{Face, Operator};

/// The orders of the faces that other programs and guides use.
const ORDERS: [&str; 10] =
    ["ULFRBD", "UFRBLD", "URFLBD", "UDFBLR", "UDFBRL", "UDLRFB", "UDRLFB", "FRBLUD", "FBUDLR", "FBLRUD"];

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Misreading {
    #[error("the faces seem to be in the order {0}")]
    Order(&'static str),
    #[error("the face {face:?} seems to be {}", ["turned clockwise", "upside down", "turned anticlockwise"][.quarters - 1])]
    Turned { face: Face, quarters: usize },
}

impl Misreading {
    /// A slip without which these symbols would be a cube that turning can reach.
    pub fn of(symbols: &[char]) -> Option<Misreading> {
        let turned =
            || Misreading::turned_face(symbols).map(|(face, quarters)| Misreading::Turned { face, quarters });
        ORDERS.into_iter().map(Misreading::Order).find(|slip| slip.explains(symbols)).or_else(turned)
    }

    /// The face and the quarter turns of such a slip, for a reader who cannot have mistaken the order.
    pub fn turned_face(symbols: &[char]) -> Option<(Face, usize)> {
        Face::ALL
            .into_iter()
            .flat_map(|face| (1..4).map(move |quarters| (face, quarters)))
            .find(|&(face, quarters)| Misreading::Turned { face, quarters }.explains(symbols))
    }

    fn explains(self, symbols: &[char]) -> bool {
        symbols.len() == 54 && {
            let mended: [char; 54] = std::array::from_fn(|index| symbols[self.written_at(index)]);
            Operator::from_facelets(&mended).is_ok_and(|state| state.unreachable().is_none())
        }
    }

    /// Where this slip puts the sticker that belongs at `index`.
    fn written_at(self, index: usize) -> usize {
        let (own, cell) = (Face::ALL[index / 9], index % 9);
        match self {
            Misreading::Order(order) => order.find(own.letter()).expect("an order has every face") * 9 + cell,
            Misreading::Turned { face, quarters } if face == own => {
                index - cell + (0..quarters).fold(cell, |cell, _| cell % 3 * 3 + 2 - cell / 3)
            }
            Misreading::Turned { .. } => index,
        }
    }

    pub fn remedy(self) -> String {
        match self {
            Misreading::Order(_) => "give them in the order URFDLB".into(),
            Misreading::Turned { face, .. } => {
                format!(
                    "read {face:?} row by row, with {:?} above it, as `show` draws it",
                    face.neighbours()[0]
                )
            }
        }
    }
}
