//! All that is shown of one name in a list of cases, on paper or on a screen.

use std::sync::Arc;

use super::any_case::AnyCase;
use super::titles::Title;
use super::top_shape::TopShape;
use crate::blindfold::{LetteredCycle, Lettering};
use crate::cases::AnyCaseGoal;
use crate::commutator::is_three_cycle;
use crate::picture;
use crate::puzzle::{AnyOperator, Either, Face, Permutation, Sticker, Turning, for_either};
use crate::symbols::Symbol;

#[derive(Clone, Debug)]
pub struct CaseCard {
    pub symbol: Arc<Symbol>,
    pub case: AnyCase,
    has_a_goal: bool,
    /// This is there for a three-cycle that is shown by its letters, and not as a case.
    cycle: Option<LetteredCycle>,
}

/// Where a name such as `e_A_B` stands in a grid.
pub struct GridPlace<'a> {
    /// What all the names of its grid start with, if anything.
    pub prefix: String,
    pub row: &'a str,
    pub column: &'a str,
}

impl CaseCard {
    pub fn new(symbol: Arc<Symbol>, goal: Option<&AnyCaseGoal>, lettering: &Lettering) -> CaseCard {
        let case = AnyCase::solved_by(&symbol.operator, goal);
        let upright = symbol.operator.cube().filter(|_| goal.is_none()).and_then(|own| own.upright());
        // A U perm is a three-cycle too, but only a blindfold solver knows it by its letters.
        let is_known_by_letters = |cycle: &LetteredCycle| {
            !matches!(case.title(), Some(Title::Oll(_) | Title::Pll(_)))
                || place_in_a_grid(&symbol.name).is_some()
                || symbol.name.ends_with(&cycle.letters)
        };
        let cycle = upright.filter(|&own| is_three_cycle(own)).map(|own| lettering.cycle(own));
        CaseCard { cycle: cycle.filter(is_known_by_letters), has_a_goal: goal.is_some(), symbol, case }
    }

    /// Whether it is shown as a case, and not by the letters of a three-cycle.
    pub fn is_a_case(&self) -> bool {
        self.cycle.is_none() && self.case.title().is_some()
    }

    /// The moves as they were written, if the name has any.
    pub fn algorithm(&self) -> Option<String> {
        self.symbol.moves.is_some().then(|| self.symbol.spelling())
    }

    /// The customary name of the case, or the stickers of a three-cycle.
    pub fn caption(&self) -> Option<String> {
        match &self.cycle {
            Some(cycle) => Some(Vec::from_iter(cycle.stickers.iter().copied().map(spelled)).join(" → ")),
            None => self.case.title().filter(|title| title.is_customary()).map(Title::to_string),
        }
    }

    /// The part of its set that it belongs to. Only a case of a goal is in a set.
    pub fn heading(&self) -> Option<String> {
        match self.case.title().filter(|_| self.has_a_goal)? {
            Title::Other(_) => for_either!(&self.case, own => TopShape::of(&own.state, &own.pattern))
                .map(|own| own.to_string()),
            title => Some(title.group()),
        }
    }

    /// The picture in SVG, if the puzzle has faces.
    pub fn picture(&self) -> Option<String> {
        let name = &self.symbol.name;
        let title = self.caption().map_or_else(|| name.clone(), |caption| format!("{name}: {caption}"));
        match &self.cycle {
            Some(cycle) => Some(picture::diagram_of_letters(&cycle.letters, &title)),
            None => self.case.diagram(&title),
        }
    }

    /// The state to play the algorithm from. A cube is held as in the picture, or else as a lettering has it.
    pub fn start(&self) -> AnyOperator {
        let state = self.case.state();
        if self.cycle.is_some() {
            state
        } else {
            for_either!(&state, own => Either::new(with_yellow_on_top(own)))
        }
    }

    /// Its place, if its name is that of a grid's cell and its picture would add nothing.
    pub fn place_in_a_grid(&self) -> Option<GridPlace<'_>> {
        place_in_a_grid(&self.symbol.name).filter(|_| self.cycle.is_some() || self.case.title().is_none())
    }
}

/// Blindfold solvers write `UFR` and `RDF`: the sticker's own face, and the others in the order U or D, F or B, R or L.
fn spelled(sticker: Sticker) -> String {
    let mut faces: Vec<Face> = sticker.faces().collect();
    faces[1..]
        .sort_by_key(|face| [Face::U, Face::F, Face::R].iter().position(|own| own.axis() == face.axis()));
    faces.into_iter().map(Face::letter).collect()
}

fn with_yellow_on_top<P: Permutation>(state: &P) -> P {
    let roll = P::Move::named(state.puzzle(), "z").filter(|_| state.puzzle().top.is_some());
    roll.map_or_else(|| state.clone(), |roll| roll.operator().pow(2).then(state))
}

/// A row and a column are each headed by a letter, a sticker, or both: `A_B`, `UBL_UFR`, `UBL_A_UBR_B`.
fn place_in_a_grid(name: &str) -> Option<GridPlace<'_>> {
    let is_letter = |word: &str| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
    let is_sticker = |word: &str| word.len() > 1 && Sticker::spelled(word).is_some();
    let words: Vec<&str> = name.split('_').collect();
    let are_pairs = |[first, second, third, fourth]: [&str; 4]| {
        [first, third].into_iter().all(is_sticker) && [second, fourth].into_iter().all(is_letter)
    };
    let (prefix, row) = match words[..] {
        [ref prefix @ .., a, b, c, d] if are_pairs([a, b, c, d]) || are_pairs([b, a, d, c]) => {
            (prefix, a.len() + 1 + b.len())
        }
        [ref prefix @ .., a, b] if [a, b].into_iter().all(|word| is_letter(word) || is_sticker(word)) => {
            (prefix, a.len())
        }
        _ => return None,
    };
    let headings = &name[prefix.iter().map(|word| word.len() + 1).sum()..];
    Some(GridPlace { prefix: prefix.join("_"), row: &headings[..row], column: &headings[row + 1..] })
}
