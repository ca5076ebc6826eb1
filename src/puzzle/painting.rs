//! Finds the mistakes in stickers that someone has copied from a real cube.

use super::reach::Unreachable;
use super::{Cubicle, Face, Kind, Misreading, Operator, Sticker};

/// Checks 54 stickers, which are the letters of their faces in the order of [`Operator::facelets`]. Any other
/// character is a sticker that is not known yet.
///
/// Each mistake is a sentence for someone who knows no notation, and the places of the stickers that may cause it.
///
/// ```
/// let mut stickers = cube::Operator::IDENTITY.facelets();
/// assert!(cube::sticker_mistakes(&stickers).is_empty());
/// stickers.replace_range(7..8, "B");
/// assert_eq!(cube::sticker_mistakes(&stickers), [("No edge has these two colours.", vec![7, 19])]);
/// ```
pub fn sticker_mistakes(facelets: &str) -> Vec<(&'static str, Vec<usize>)> {
    let symbols: Vec<char> = facelets.chars().collect();
    let mut mistakes = wrong_pieces(&symbols);
    if let Ok(state) = Operator::from_facelets(&symbols) {
        mistakes.extend(why_unsolvable(state));
    }
    // One turned face spoils up to eight pieces, and is then the only mistake worth telling.
    match Misreading::turned_face(&symbols) {
        Some((face, quarters)) if !mistakes.is_empty() => vec![(TURNED[quarters - 1], around_centre(face))],
        _ => mistakes,
    }
}

fn wrong_pieces(symbols: &[char]) -> Vec<(&'static str, Vec<usize>)> {
    let colour = |facelet: &usize| Face::from_letter(*symbols.get(*facelet)?);
    let mut mistakes = Vec::new();
    // Each piece that has been seen comes with the place where it was seen.
    let mut seen: Vec<(Cubicle, Cubicle)> = Vec::new();
    for place in Cubicle::all() {
        let Some(shown) = facelets_of([place]).iter().map(colour).collect::<Option<Vec<Face>>>() else {
            continue;
        };
        let Some(home) = Sticker::on(&shown) else {
            let words = if place.kind() == Kind::Edge { NO_SUCH_EDGE } else { NO_SUCH_CORNER };
            mistakes.push((words, facelets_of([place])));
            continue;
        };
        if !home.faces().eq(shown) {
            mistakes.push((MIRRORED, facelets_of([place])));
        } else if let Some(&(_, other)) = seen.iter().find(|(piece, _)| *piece == home.cubicle) {
            mistakes.push((TWICE, facelets_of([other, place])));
        } else {
            seen.push((home.cubicle, place));
        }
    }
    mistakes
}

const NO_SUCH_EDGE: &str = "No edge has these two colours.";
const NO_SUCH_CORNER: &str = "No corner has these three colours.";
/// Two stickers that are swapped look just like one that has the opposite colour, so this blames neither.
const MIRRORED: &str = "No corner has these three colours in this order.";
const TWICE: &str = "These two pieces have the same colours, and a cube has only one such piece.";
const TURNED: [&str; 3] = [
    "The marked face seems to be turned clockwise. Copy it again, and mind which centre is on top.",
    "The marked face seems to be upside down. Copy it again, and mind which centre is on top.",
    "The marked face seems to be turned anticlockwise. Copy it again, and mind which centre is on top.",
];

/// No single piece is to blame for a flip, a twist or a swap, so this names all that are not solved.
pub(super) fn why_unsolvable(state: Operator) -> Option<(&'static str, Vec<usize>)> {
    let (words, kinds): (_, &[Kind]) = match state.unreachable()? {
        Unreachable::Centres => ("The centres are not arranged as on a real cube.", &[Kind::Centre]),
        Unreachable::Flip => (
            "An odd number of edges are flipped. If you have copied every marked edge rightly, take one out and put it back the other way round.",
            &[Kind::Edge],
        ),
        Unreachable::Twist => (
            "The twists of the corners do not cancel out. If you have copied every marked corner rightly, at least one has been twisted in its place on the cube.",
            &[Kind::Corner],
        ),
        Unreachable::Parity => (
            "Turning could solve all but two pieces, which would stay swapped. If you have copied every marked piece rightly, the cube has been taken apart.",
            &[Kind::Edge, Kind::Corner],
        ),
    };
    let suspects = Cubicle::all().filter(|&place| kinds.contains(&place.kind()) && state.disturbs(place));
    Some((words, facelets_of(suspects)))
}

fn around_centre(face: Face) -> Vec<usize> {
    (0..9).filter(|&cell| cell != 4).map(|cell| face as usize * 9 + cell).collect()
}

pub(super) fn facelets_of(places: impl IntoIterator<Item = Cubicle>) -> Vec<usize> {
    let stickers = |place: Cubicle| (0..place.sides()).map(move |side| place.sticker(side).facelet());
    places.into_iter().flat_map(stickers).collect()
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::puzzle::testing::operator;

    #[test]
    fn any_one_wrong_sticker_is_among_the_few_that_are_marked() {
        let mut rng = StdRng::seed_from_u64(1992);
        for right in (0..10).map(|_| Operator::random(&mut rng).facelets()) {
            assert_eq!(sticker_mistakes(&right), []);
            for (place, colour) in (0..54).flat_map(|place| Face::ALL.map(|face| (place, face.letter()))) {
                let mut painted = right.clone();
                painted.replace_range(place..=place, &colour.to_string());
                let marked: Vec<usize> =
                    sticker_mistakes(&painted).into_iter().flat_map(|(_, at)| at).collect();
                assert!(painted == right || marked.contains(&place) && marked.len() <= 6, "{painted}");
            }
        }
    }

    #[test]
    fn a_corner_with_one_opposite_colour_is_not_said_to_have_two_swapped() {
        let mut painted = Operator::IDENTITY.facelets();
        painted.replace_range(8..9, "D");
        assert_eq!(sticker_mistakes(&painted), [(MIRRORED, vec![8, 9, 20])]);
    }

    #[test]
    fn a_turned_face_is_the_one_mistake_and_is_described_as_state_describes_it() {
        let right: Vec<char> =
            Operator::random(&mut StdRng::seed_from_u64(1974)).facelets().chars().collect();
        for face in Face::ALL {
            let mut painted = right.clone();
            for way in ["turned clockwise", "upside down", "turned anticlockwise"] {
                let cells = &mut painted[face as usize * 9..][..9];
                let turned = [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|cell| cells[cell]);
                cells.copy_from_slice(&turned);
                let mistakes = sticker_mistakes(&String::from_iter(&painted));
                assert!(
                    matches!(&mistakes[..], [(words, at)] if words.contains(way) && *at == around_centre(face))
                );
                assert!(Misreading::of(&painted).is_some_and(|slip| slip.to_string().ends_with(way)));
            }
        }
    }

    #[test]
    fn a_flip_marks_the_edges_that_are_not_solved_and_unknown_stickers_are_no_mistake() {
        let mistakes = sticker_mistakes(&operator("(uf)+ (urf ulf ulb)").facelets());
        assert!(
            matches!(&mistakes[..], [(words, places)] if words.contains("flipped") && *places == [7, 19])
        );
        assert_eq!(sticker_mistakes(&operator("R U").facelets().replace('F', "?")), []);
    }
}
