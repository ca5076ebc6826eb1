//! Which set a sheet of algorithms is, judged by the cases that they solve.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::algorithm_case::with_free_centres;
use super::titles::{Title, states_of, title, usual_title};
use crate::cases::{Case, Stage, sight, state_solved_by};
use crate::puzzle::Operator;

/// A set that cubers learn as a whole. A built-in file has its cases.
pub struct CustomarySet {
    pub name: &'static str,
    pub stage: Stage,
    pub size: usize,
}

const F2L: CustomarySet = CustomarySet { name: "F2L", stage: Stage::F2l, size: 41 };
const OLL: CustomarySet = CustomarySet { name: "OLL", stage: Stage::Oll, size: 57 };
const PLL: CustomarySet = CustomarySet { name: "PLL", stage: Stage::Solved, size: 21 };
const COLL: CustomarySet = CustomarySet { name: "COLL", stage: Stage::Coll, size: 40 };
const CMLL: CustomarySet = CustomarySet { name: "CMLL", stage: Stage::Cmll, size: 42 };
const ZBLL: CustomarySet = CustomarySet { name: "ZBLL", stage: Stage::Solved, size: 472 };

/// The OLLs whose edges are oriented.
const CORNERS_ONLY: std::ops::RangeInclusive<usize> = 21..=27;

/// One algorithm of a sheet.
pub struct SheetRow<'a> {
    label: Option<&'a str>,
    algorithm: Operator,
    /// Its case of F2L, OLL or PLL.
    pub usual: Option<&'static Title>,
}

impl<'a> SheetRow<'a> {
    pub fn new(label: Option<&'a str>, algorithm: Operator) -> SheetRow<'a> {
        let usual = state_solved_by(algorithm).and_then(usual_title).map(|(title, _)| title);
        SheetRow { label, algorithm, usual }
    }

    /// It solves a case of no customary set, as is likely for an algorithm with a slip in it.
    pub fn solves_no_case(&self) -> bool {
        self.usual.is_none() && CMLL.state_of(self).is_none()
    }
}

/// How a sheet compares with a set that it has most of.
pub struct Comparison {
    pub set: &'static CustomarySet,
    pub missing: Vec<Title>,
    pub mislabelled: Vec<Mislabelled>,
}

pub struct Mislabelled {
    pub row: usize,
    pub named: Title,
    /// There is none where the algorithm solves no case of the set.
    pub solved: Option<Title>,
}

/// The set of a sheet whose labels are finer than the cases of OLL, and two labels that show that they are.
pub fn finer_set<'a>(rows: &[SheetRow<'a>]) -> Option<(&'static CustomarySet, [&'a str; 2])> {
    let sign = two_labels_of_one(rows, |row| row.usual.filter(|title| matches!(title, Title::Oll(_))))?;
    // A few mistyped rows do not make it another set.
    let sound = Vec::from_iter(rows.iter().filter(|row| !row.solves_no_case()));
    let suits = |set: &&CustomarySet| {
        4 * sound.len() >= 3 * rows.len()
            && sound.iter().all(|row| set.state_of(row).is_some())
            && two_labels_of_one(rows, |row| set.case_of(row)).is_none()
    };
    Some(([&COLL, &CMLL, &ZBLL].into_iter().find(suits)?, sign))
}

/// The rows that solve no case of the top layer's set for `stage`, where at least half of the sheet is of that set.
pub fn strays(rows: &[SheetRow], stage: Stage) -> Vec<usize> {
    let Some(set) = [&OLL, &COLL, &CMLL, &ZBLL].into_iter().find(|set| set.stage == stage) else {
        return Vec::new();
    };
    let strays = Vec::from_iter((0..rows.len()).filter(|&row| set.state_of(&rows[row]).is_none()));
    if 2 * strays.len() <= rows.len() { strays } else { Vec::new() }
}

/// Two different labels whose rows have the same key.
fn two_labels_of_one<'a, Key: Eq + std::hash::Hash>(
    rows: &[SheetRow<'a>],
    key: impl Fn(&SheetRow) -> Option<Key>,
) -> Option<[&'a str; 2]> {
    let mut first_labels = HashMap::new();
    rows.iter().find_map(|row| {
        let label = row.label?;
        let first = *first_labels.entry(key(row)?).or_insert(label);
        (first != label).then_some([first, label])
    })
}

/// Compares a sheet with each set that it has most of. `stage` is its goal, if it has a customary one.
pub fn comparisons(rows: &[SheetRow], stage: Option<Stage>) -> Vec<Comparison> {
    if rows.iter().all(|row| row.usual.is_none()) {
        return Vec::new();
    }
    // An algorithm may solve a case of each of these, so only the one that the sheet fits best is meant.
    let rivals = [&OLL, &COLL, &CMLL, &ZBLL].into_iter().filter_map(|set| set.compare(rows));
    let best =
        rivals.rev().max_by_key(|own| (Some(own.set.stage) == stage, own.set.size - own.missing.len()));
    [F2L.compare(rows), best, PLL.compare(rows)].into_iter().flatten().collect()
}

impl CustomarySet {
    /// The state that a row solves, if that has all solved that the set's cases have.
    fn state_of(&self, row: &SheetRow) -> Option<Operator> {
        let state = state_solved_by(row.algorithm)?;
        match (self.stage, row.usual) {
            (Stage::Cmll, _) => with_free_centres(row.algorithm, Stage::Cmll),
            (Stage::F2l, Some(Title::F2l(_))) => Some(state.seen_after(sight(state)?.view)),
            (Stage::Oll, Some(Title::Oll(_))) => Some(state),
            (Stage::Coll | Stage::Solved, Some(Title::Pll(_) | Title::Solved)) => Some(state),
            (Stage::Coll | Stage::Solved, Some(Title::Oll(oll))) if CORNERS_ONLY.contains(oll) => Some(state),
            _ => None,
        }
    }

    fn case_of(&self, row: &SheetRow) -> Option<Case> {
        Some(self.stage.goal().case(self.state_of(row)?))
    }

    fn titles(&self) -> HashMap<Case, Title> {
        let (goal, file) = (self.stage.goal(), format!("{}.sym", self.name.to_lowercase()));
        states_of(&file).map(|(_, state)| (goal.case(state), title(state, goal))).collect()
    }

    /// There is nothing unless the sheet has most of the set, and tells its cases apart about as the set does.
    fn compare(&'static self, rows: &[SheetRow]) -> Option<Comparison> {
        let cases = Vec::from_iter(rows.iter().map(|row| self.case_of(row)));
        // Reading the set's own file takes longer than all the rest.
        if 2 * cases.iter().flatten().collect::<HashSet<_>>().len() <= self.size {
            return None;
        }
        let titles = self.titles();
        let solved = Vec::from_iter(cases.iter().map(|case| titles.get(case.as_ref()?)));
        let covered: BTreeSet<&Title> = solved.iter().flatten().copied().collect();
        let labels: HashSet<&str> =
            rows.iter().zip(&solved).filter_map(|(row, own)| own.and(row.label)).collect();
        if 2 * covered.len() <= self.size.max(labels.len()) {
            return None;
        }
        let all: BTreeSet<&Title> = titles.values().collect();
        let missing = all.difference(&covered).copied().cloned().collect();
        // The numbers of CMLL are our own, so no label can be held to them.
        let mislabelled =
            if self.stage == Stage::Cmll { Vec::new() } else { self.mislabelled(rows, &solved, &all) };
        Some(Comparison { set: self, missing, mislabelled })
    }

    fn mislabelled(
        &self,
        rows: &[SheetRow],
        solved: &[Option<&Title>],
        all: &BTreeSet<&Title>,
    ) -> Vec<Mislabelled> {
        let by_label: HashMap<String, &Title> =
            all.iter().map(|&title| (self.bare_label(&title.to_string()).0, title)).collect();
        let (mut claims, mut agreement) = (Vec::new(), 0);
        for (place, (row, &solved)) in rows.iter().zip(solved).enumerate() {
            let Some((bare, names_the_set)) = row.label.map(|label| self.bare_label(label)) else { continue };
            // A label such as `7` may belong to another set of the same sheet.
            let is_of_this_set = names_the_set || solved.is_some() || row.usual.is_none();
            let Some(&named) = by_label.get(&bare).filter(|_| is_of_this_set) else { continue };
            let is_a_number = !names_the_set && bare.parse::<usize>().is_ok();
            if solved == Some(named) {
                agreement += usize::from(is_a_number);
            } else {
                claims.push((
                    is_a_number,
                    Mislabelled { row: place, named: named.clone(), solved: solved.cloned() },
                ));
            }
        }
        // Where most bare numbers disagree, they only count the rows.
        let count_rows = claims.iter().filter(|(is_a_number, _)| *is_a_number).count() > agreement;
        claims
            .into_iter()
            .filter(|(is_a_number, _)| !(*is_a_number && count_rows))
            .map(|(_, own)| own)
            .collect()
    }

    /// What tells a label from the others of the set, as `as2` does for `COLL Anti-Sune 02`, and whether it names the set.
    fn bare_label(&self, label: &str) -> (String, bool) {
        let letters = label.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
        let rest = letters.replace(&self.name.to_lowercase(), "").replace("perm", "");
        let bare = rest.replace("case", "").replace("antisune", "as").replace("sune", "s");
        let (shape, number) = bare.split_at(bare.trim_end_matches(|last: char| last.is_ascii_digit()).len());
        (format!("{shape}{}", number.trim_start_matches('0')), rest != letters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_file_is_just_its_own_set() {
        for set in [&F2L, &OLL, &PLL, &COLL, &CMLL, &ZBLL] {
            let states = Vec::from_iter(states_of(&format!("{}.sym", set.name.to_lowercase())));
            let rows =
                Vec::from_iter(states.iter().map(|(name, state)| SheetRow::new(Some(name), state.inverse())));
            let found = comparisons(&rows, None);
            let found = found.iter().map(|own| (own.set.name, own.missing.len(), own.mislabelled.len()));
            assert_eq!((states.len(), Vec::from_iter(found)), (set.size, vec![(set.name, 0, 0)]));
        }
    }
}
