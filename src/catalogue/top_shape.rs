//! What the top layer of a case looks like at a glance. Cases that have no customary name are grouped by this.

use std::fmt;

use crate::cases::free_turn;
use crate::puzzle::{Pattern, Permutation, Spot, Turning};

/// Shapes sort from the nearly solved to the least solved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TopShape {
    is_misoriented: bool,
    /// For each word for a kind of piece, how many of those are misoriented or, if none of any kind is, misplaced.
    counts: Vec<(usize, &'static str)>,
}

impl TopShape {
    /// Only what matters to the goal with this pattern counts. A puzzle with no top layer has no shapes.
    pub fn of<P: Permutation>(state: &P, pattern: &Pattern<P>) -> Option<TopShape> {
        let puzzle = state.puzzle();
        let (layout, top, turn) = (&puzzle.layout, puzzle.top.as_ref()?, free_turn::<P::Move>(puzzle)?);
        // Each spot of the top layer comes with the home of what it holds. A piece from below is not counted.
        let count = |state: &P, is_wrong: &dyn Fn(Spot, Spot) -> bool| {
            let undone = state.inverse();
            let spots = layout.places.iter().map(|place| (place.spot(0), undone.image(*place)));
            let wrong: Vec<&str> = spots
                .filter(|&(spot, home)| top[spot.point()].and(top[home.point()]).is_some())
                .filter(|&(spot, home)| pattern.colour(spot) != pattern.colour(home) && is_wrong(spot, home))
                .map(|(spot, _)| layout.kind_of(spot.place).word.as_str())
                .collect();
            let of_kind = |word| (wrong.iter().filter(|&&own| own == word).count(), word);
            Vec::from_iter(layout.words().into_iter().map(of_kind))
        };
        let total = |counts: &Vec<(usize, &str)>| counts.iter().map(|(count, _)| count).sum::<usize>();
        let misoriented = count(state, &|spot, home| top[spot.point()] != top[home.point()]);
        if total(&misoriented) > 0 {
            return Some(TopShape { is_misoriented: true, counts: misoriented });
        }
        let turned = (0..turn.period()).map(|times| turn.operator().pow(times.into()).then(state));
        let misplaced = turned.map(|state| count(&state, &|_, _| true));
        let counts = misplaced.min_by_key(|counts| (total(counts), counts.clone()))?;
        Some(TopShape { is_misoriented: false, counts })
    }
}

impl fmt::Display for TopShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amount = |&(count, word): &(usize, &str)| match count {
            0 => None,
            1 => Some(format!("1 {}", word.strip_suffix('s').unwrap_or(word))),
            _ => Some(format!("{count} {word}")),
        };
        let amounts = Vec::from_iter(self.counts.iter().filter_map(amount)).join(" and ");
        match (amounts.is_empty(), self.is_misoriented) {
            (true, _) => f.write_str("Nothing to orient"),
            (false, true) => write!(f, "{amounts} to orient"),
            (false, false) => write!(f, "{amounts} to move"),
        }
    }
}
