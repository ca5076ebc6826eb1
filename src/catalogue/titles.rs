//! The names of cases. Those of F2L, OLL, PLL, COLL and ZBLL are customary, and the built-in algorithms give
//! them. The rest follow from those by rule.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::sync::LazyLock;

use crate::cases::{Case, CaseGoal, Sighting, Stage, sight, state_solved_by, turns_of_u};
use crate::puzzle::{Cubicle, Face, HOLDS, Kind, Operator};
use crate::symbols::library;

/// The shapes of the corners, which are those of OLL 21 to 27, after that of oriented corners.
const SHAPES: [&str; 8] = ["O", "H", "Pi", "U", "T", "L", "AS", "S"];
const BEFORE_FIRST_SHAPE: usize = 20;

/// The name of a case, such as `ZBLL T 12`. Titles sort as a sheet would list them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Title {
    Solved,
    F2l(usize),
    Oll(usize),
    Pll(String),
    /// The set, the place of the shape in [`SHAPES`], and the number within that.
    Shaped(&'static str, usize, usize),
    /// A whole last layer with flipped edges: the number of its OLL, and the number within that.
    LastLayer(usize, usize),
    /// Any other case, by [`Case::number`].
    Other(u128),
}

impl Title {
    /// Whether it means anything to a cuber.
    pub fn is_customary(&self) -> bool {
        !matches!(self, Title::Other(_))
    }

    /// The part of a set that it belongs to, such as `ZBLL T`.
    pub fn group(&self) -> String {
        match self {
            Title::Solved | Title::Other(_) => "Other cases".into(),
            _ => self.to_string().rsplit_once(' ').unwrap_or_default().0.into(),
        }
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Title::Solved => f.write_str("solved"),
            Title::F2l(number) => write!(f, "F2L {number}"),
            Title::Oll(number) => write!(f, "OLL {number}"),
            Title::Pll(letters) => write!(f, "PLL {letters}"),
            Title::Shaped(set, shape, number) => write!(f, "{set} {} {number}", SHAPES[*shape]),
            Title::LastLayer(oll, number) => write!(f, "LL {oll} {number}"),
            Title::Other(number) => write!(f, "case {number:x}"),
        }
    }
}

pub(super) fn states_of(file: &str) -> impl Iterator<Item = (String, Operator)> {
    library::symbols(file)
        .into_iter()
        .filter_map(|symbol| Some((symbol.name.clone(), state_solved_by(*symbol.operator.cube()?)?)))
}

static CFOP: LazyLock<HashMap<(Stage, Case), Title>> = LazyLock::new(|| {
    let entry = |(name, state): (String, Operator)| {
        let (Sighting { stage, view }, (first, second)) = (sight(state)?, name.split_once('_')?);
        let title = match stage {
            Stage::F2l => Title::F2l(second.parse().ok()?),
            Stage::Oll => Title::Oll(second.parse().ok()?),
            _ => Title::Pll(first.into()),
        };
        Some(((stage, stage.goal().case(state.seen_after(view))), title))
    };
    let solved = ((Stage::Solved, Stage::Solved.goal().case(Operator::IDENTITY)), Title::Solved);
    ["f2l.sym", "oll.sym", "pll.sym"]
        .into_iter()
        .flat_map(states_of)
        .filter_map(entry)
        .chain([solved])
        .collect()
});

/// The titles that the names in a built-in file spell, as `COLL_AS_2` does.
fn shaped_titles(file: &str, set: &'static str, stage: Stage) -> HashMap<Case, Title> {
    let entry = |(name, state): (String, Operator)| {
        let (shape, number) = name.split_once('_')?.1.split_once('_')?;
        let shape = SHAPES.iter().position(|&known| known == shape)?;
        Some((stage.goal().case(state), Title::Shaped(set, shape, number.parse().ok()?)))
    };
    states_of(file).filter_map(entry).collect()
}

fn customary_title(stage: Stage, case: Case) -> Option<&'static Title> {
    // Each is read only when it is asked for, so that naming an OLL or a PLL stays quick.
    static COLL: LazyLock<HashMap<Case, Title>> =
        LazyLock::new(|| shaped_titles("coll.sym", "COLL", Stage::Coll));
    static ZBLL: LazyLock<HashMap<Case, Title>> =
        LazyLock::new(|| shaped_titles("zbll.sym", "ZBLL", Stage::Solved));
    CFOP.get(&(stage, case)).or_else(|| match stage {
        Stage::Coll => COLL.get(&case),
        Stage::Solved => ZBLL.get(&case),
        Stage::F2l | Stage::Oll | Stage::Cmll => None,
    })
}

/// Every permutation of the last layer, up to a turn of U before it.
static PERMUTATIONS: LazyLock<Vec<Operator>> = LazyLock::new(|| {
    let cases = states_of("pll.sym").map(|(_, state)| state).chain([Operator::IDENTITY]);
    cases.flat_map(|state| turns_of_u().map(move |turn| state * turn)).collect()
});

/// The case of a state for the step of CFOP that comes next. A state that no turning reaches is no case.
pub fn usual_title(state: Operator) -> Option<(&'static Title, Sighting)> {
    let sighting @ Sighting { stage, view } = sight(state).filter(|_| state.check_reachable().is_ok())?;
    Some((CFOP.get(&(stage, stage.goal().case(state.seen_after(view))))?, sighting))
}

/// The simplest case that the state is with another face on top, and that face.
pub fn on_other_top(state: Operator) -> Option<(&'static Title, Face)> {
    let rotations = HOLDS.iter().filter(|hold| hold.len() == 1).map(|hold| hold.operator());
    let found = rotations.filter_map(|rotation| {
        let top = Kind::Centre.cubicles().find(|&centre| rotation.image(centre).face() == Face::U)?;
        Some((usual_title(state.seen_after(rotation))?, top.faces()[0]))
    });
    let simplest =
        found.max_by_key(|((title, sighting), _)| (sighting.stage as u8, **title == Title::Solved));
    simplest.map(|((title, _), top)| (title, top))
}

/// The case of a state that face turns reach, for any goal.
pub fn title(state: Operator, goal: &CaseGoal) -> Title {
    if goal.is_solved(state) {
        return Title::Solved;
    }
    let case = goal.case(state);
    let named = Stage::of(goal).filter(|stage| stage.is_next_for(state)).and_then(|stage| {
        if let Some(title) = customary_title(stage, case) {
            return Some(title.clone());
        }
        // Its number is its place among the cases whose pieces are twisted as its own are.
        let alike = PERMUTATIONS.iter().map(|&permutation| permutation * state);
        let mut cases: BTreeSet<Case> = alike.map(|other| goal.case(other)).collect();
        cases.remove(&goal.case(Operator::IDENTITY));
        let number = cases.range(..=case).count();
        let shape = oll_number(state, &[Kind::Corner]).saturating_sub(BEFORE_FIRST_SHAPE);
        let has_flips = Kind::Edge.cubicles().any(|edge| state.image(edge).side != 0);
        match (stage, has_flips) {
            (Stage::Cmll, _) => Some(Title::Shaped("CMLL", shape, number)),
            // The customary list leaves out the two cases whose corners are oriented.
            (Stage::Coll, false) => Some(Title::Shaped("COLL", shape, number)),
            (Stage::Solved, true) => {
                Some(Title::LastLayer(oll_number(state, &[Kind::Corner, Kind::Edge]), number))
            }
            _ => None,
        }
    });
    named.unwrap_or(Title::Other(case.number()))
}

/// The case of the last layer's corners alone: their OLL, or else their CLL, which is numbered as CMLL is.
pub fn corner_title(state: Operator, is_oll: bool) -> Title {
    if is_oll {
        return Title::Oll(oll_number(state, &[Kind::Corner]));
    }
    match title(state, Stage::Cmll.goal()) {
        Title::Shaped(_, shape, number) => Title::Shaped("CLL", shape, number),
        other => other,
    }
}

/// The OLL that has just the state's twists of these kinds of piece, or 0 if there are none.
fn oll_number(state: Operator, kinds: &[Kind]) -> usize {
    let undone = state.inverse();
    let twist = |place: Cubicle| {
        place.sticker(if kinds.contains(&place.kind()) { undone.image(place).side } else { 0 })
    };
    match CFOP.get(&(Stage::Oll, Stage::Oll.goal().case(Operator::from_fn(twist).inverse()))) {
        Some(Title::Oll(number)) => *number,
        _ => 0,
    }
}
