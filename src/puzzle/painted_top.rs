//! The states that a painted top layer may be, above two solved layers.

use super::painting::{facelets_of, sticker_mistakes, why_unsolvable};
use super::{Cubicle, Face, Kind, Operator, Sticker};

const ONE_ON_TOP: &str = "Each piece of the top layer has just one sticker of the top colour.";
const NO_SUCH_PIECES: &str = "The pieces of a top layer cannot show all these colours at once.";

/// Every state that turning reaches and whose top layer shows these stickers. There is one at least.
///
/// The stickers and the mistakes are as for [`sticker_mistakes`], but those below the top layer are not read.
pub fn states_with_top(facelets: &str) -> Result<Vec<Operator>, Vec<(&'static str, Vec<usize>)>> {
    let mut painted = [None; 54];
    for facelet in facelets_of([Kind::Corner, Kind::Edge].into_iter().flat_map(top_places)) {
        painted[facelet] = facelets.chars().nth(facelet).and_then(Face::from_letter);
    }
    let mistakes = wrong_pieces(&painted);
    if !mistakes.is_empty() {
        return Err(mistakes);
    }
    let fitting = |kind| {
        let (facelets, mut all) = (facelets_of(top_places(kind)), arrangements(kind));
        all.retain(|own| {
            let colours = own.colours();
            facelets.iter().all(|&at| painted[at].is_none_or(|colour| colour == colours[at]))
        });
        if all.is_empty() { Err(vec![(NO_SUCH_PIECES, facelets)]) } else { Ok(all) }
    };
    let (corners, edges) = (fitting(Kind::Corner)?, fitting(Kind::Edge)?);
    let states = corners.iter().flat_map(|&corners| edges.iter().map(move |&edges| corners * edges));
    let real = Vec::from_iter(states.clone().filter(|state| state.check_reachable().is_ok()));
    if real.is_empty() {
        // The faults are looked for in their order, so the latest is one that no guess can mend.
        let nearest = states.max_by_key(|state| state.unreachable().map(|fault| fault as u8));
        return Err(Vec::from_iter(nearest.and_then(why_unsolvable)));
    }
    Ok(real)
}

fn top_places(kind: Kind) -> impl Iterator<Item = Cubicle> {
    kind.cubicles().filter(|place| place.faces()[0] == Face::U)
}

fn wrong_pieces(painted: &[Option<Face>; 54]) -> Vec<(&'static str, Vec<usize>)> {
    let places = [Kind::Corner, Kind::Edge].into_iter().flat_map(top_places);
    let strangers = places.map(|place| facelets_of([place])).filter(|facelets| {
        let on_top = facelets.iter().filter(|&&at| painted[at] == Some(Face::U)).count();
        on_top > 1 || on_top == 0 && facelets.iter().all(|&at| painted[at].is_some())
    });
    let mistakes = Vec::from_iter(strangers.map(|facelets| (ONE_ON_TOP, facelets)));
    if !mistakes.is_empty() {
        return mistakes;
    }
    sticker_mistakes(&String::from_iter(painted.map(|colour| colour.map_or('?', |face| face.letter()))))
}

/// Every way to put the top layer's pieces of one kind in its places.
fn arrangements(kind: Kind) -> Vec<Operator> {
    let places = Vec::from_iter(top_places(kind));
    let mut lists: Vec<Vec<Sticker>> = vec![Vec::new()];
    for _ in &places {
        let longer = |list: &Vec<Sticker>| {
            let free = places.iter().filter(|&&place| list.iter().all(|taken| taken.cubicle != place));
            let stickers = free.flat_map(|&place| (0..place.sides()).map(move |side| place.sticker(side)));
            Vec::from_iter(stickers.map(|sticker| [&list[..], &[sticker]].concat()))
        };
        lists = lists.iter().flat_map(longer).collect();
    }
    let operator = |images: &Vec<Sticker>| {
        Operator::from_fn(|place| {
            places.iter().position(|&own| own == place).map_or(place.sticker(0), |at| images[at])
        })
    };
    lists.iter().map(operator).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::operator;

    fn cause(facelets: &str) -> &'static str {
        states_with_top(facelets).unwrap_err()[0].0
    }

    #[test]
    fn a_whole_painting_is_one_state_and_a_blank_one_is_any() {
        let state = operator("F R U R' U' F' U");
        assert_eq!(states_with_top(&state.facelets()), Ok(vec![state]));
        assert_eq!(states_with_top("").unwrap().len(), 62_208);
    }

    #[test]
    fn an_impossible_painting_gets_the_cause_that_no_guess_mends() {
        let top_colour_of = |cycles| operator(cycles).facelets().replace(|letter| letter != 'U', "?");
        assert!(cause(&top_colour_of("(urf)+")).contains("twists"));
        assert!(cause(&top_colour_of("(uf)+")).contains("flipped"));
        assert!(cause(&operator("(uf ur)").facelets()).contains("swapped"));
        assert_eq!(cause(&operator("R").facelets()), ONE_ON_TOP);
        assert_eq!(cause("?????????FFF??????FFF"), NO_SUCH_PIECES);
    }
}
