//! The answers to questions about groups.

use std::fmt;

use serde::Serialize;

use super::operator::Order;
use crate::group::{AffectedPieces, Group, Summary};
use crate::picture::{self, Bar};
use crate::puzzle::{Form, Origin, Permutation, Place, Puzzle};
use crate::spelled::Spelled;
use crate::text::counted;

#[derive(Clone, Debug, Serialize)]
pub struct GroupFacts {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(flatten)]
    pub summary: Summary,
    /// Only a group that was computed shows its generators, as the user has not written them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    generators: Vec<String>,
}

impl From<Summary> for GroupFacts {
    fn from(summary: Summary) -> GroupFacts {
        GroupFacts { name: None, summary, generators: Vec::new() }
    }
}

impl GroupFacts {
    pub fn named(self, name: &str) -> GroupFacts {
        GroupFacts { name: Some(name.into()), ..self }
    }

    pub fn with_generators(group: &Group<impl Permutation>) -> GroupFacts {
        let mut generators = Vec::from_iter(group.generators().iter().map(|own| own.spelled(Form::Exact)));
        generators.extend(group.is_trivial().then(|| "Identity".into()));
        GroupFacts { generators, ..group.summary().into() }
    }
}

impl fmt::Display for GroupFacts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Summary { order, factors, pieces, abelian } = &self.summary;
        self.name.iter().try_for_each(|name| write!(f, "{name} = "))?;
        write!(f, "Group of order {order}")?;
        for (place, (prime, exponent)) in factors.iter().enumerate() {
            write!(f, " {} {prime}", if place == 0 { '=' } else { '*' })?;
            if *exponent > 1 {
                write!(f, "^{exponent}")?;
            }
        }
        let lines = pieces.as_ref().map(lines_of_pieces).unwrap_or_default();
        let width = lines.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
        lines.iter().try_for_each(|(label, pieces)| write!(f, "\n  {label:width$} {pieces}"))?;
        f.write_str(if *abelian { "\n  abelian" } else { "\n  not abelian" })?;
        if !self.generators.is_empty() {
            write!(f, "\n<{}>", self.generators.join(", "))?;
        }
        Ok(())
    }
}

/// A label and some names for the pieces of each kind that move, and then for those that turn in their place.
fn lines_of_pieces(AffectedPieces { puzzle, moving, turning }: &AffectedPieces) -> Vec<(String, String)> {
    let layout = &puzzle.layout;
    let of_kind = |word: &str, places: &[Place]| -> Vec<Place> {
        places.iter().copied().filter(|&place| layout.kind_of(place).word == word).collect()
    };
    let line = |word: &str, verb: &str, places: &[Place]| {
        let names = Vec::from_iter(of_kind(word, places).into_iter().map(|place| layout.name(place)));
        let pieces = match names.len() {
            0 => "none".to_owned(),
            count if count == of_kind(word, &layout.places).len() => format!("all {count}"),
            _ => names.join(" "),
        };
        (format!("{word} that {verb}:"), pieces)
    };
    let turns = |word: &str| match of_kind(word, &layout.places).into_iter().map(Place::sides).max()? {
        1 => None,
        sides => Some(line(word, if sides == 2 && word != "corners" { "flip" } else { "twist" }, turning)),
    };
    let words = layout.words();
    words
        .iter()
        .map(|word| line(word, "move", moving))
        .chain(words.iter().copied().filter_map(turns))
        .collect()
}

#[derive(Clone, Debug, Serialize)]
pub struct Distances {
    /// How many states lie at each distance, from 0 on.
    pub counts: Vec<u64>,
    total: u64,
    /// It is not known where the count ended early.
    #[serde(skip_serializing_if = "Option::is_none")]
    diameter: Option<usize>,
    /// The mean distance of all the states, which is not known either where the count ended early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean: Option<f64>,
    /// The moves to a state that is as far as any.
    #[serde(flatten)]
    pub farthest: Spelled,
}

impl Distances {
    pub fn new(counts: Vec<u64>, farthest: Spelled, is_whole: bool) -> Distances {
        let total: u64 = counts.iter().sum();
        let steps: f64 =
            (0..).zip(&counts).map(|(distance, &count)| f64::from(distance) * count as f64).sum();
        Distances {
            total,
            mean: is_whole.then_some(steps / total as f64),
            diameter: is_whole.then_some(counts.len() - 1),
            counts,
            farthest,
        }
    }

    pub fn chart(&self) -> Option<String> {
        let mean = self.mean.map(|mean| format!(", with the mean {mean:.2}")).unwrap_or_default();
        let bars = self.counts.iter().enumerate().map(|(distance, &count)| Bar::new(distance, &count.into()));
        picture::chart(&format!("The states at each distance{mean}"), &Vec::from_iter(bars))
    }

    /// A line with a bar for each distance, and one for the mean.
    pub fn bars(&self) -> impl Iterator<Item = String> {
        const LONGEST_BAR: u64 = 50;
        let most = self.counts.iter().copied().max().unwrap_or(1);
        let width = most.to_string().len();
        let bars = self.counts.iter().enumerate().map(move |(distance, count)| {
            let bar = "█".repeat(((count * LONGEST_BAR + most / 2) / most) as usize);
            format!("{distance:>4}  {count:>width$} {bar}").trim_end().to_owned()
        });
        bars.chain(self.mean.map(|mean| format!("mean  {mean:.2}")))
    }
}

impl fmt::Display for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Distances { counts, total, diameter, farthest, .. } = self;
        let noun = if *total == 1 { "state" } else { "states" };
        let reach = diameter
            .map_or(format!(" within {}", counts.len() - 1), |diameter| format!(", diameter {diameter}"));
        write!(f, "{counts:?}\n{total} {noun}{reach}, as far as {farthest}")
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Orbits {
    orbits: Vec<Vec<&'static str>>,
}

impl Orbits {
    pub fn new(puzzle: &'static Puzzle, orbits: Vec<Vec<Place>>) -> Orbits {
        let names = |orbit: Vec<Place>| orbit.into_iter().map(|place| puzzle.layout.name(place)).collect();
        Orbits { orbits: orbits.into_iter().map(names).collect() }
    }
}

impl fmt::Display for Orbits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.orbits.iter().map(|orbit| orbit.join(" ")).collect();
        f.write_str(&if lines.is_empty() {
            "none, as no piece leaves its place".into()
        } else {
            lines.join("\n")
        })
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Element {
    #[serde(flatten)]
    pub word: Spelled,
    cycles: String,
    order: Order,
}

impl Element {
    /// The `member` is what the word does, but for any places that its group ignores.
    pub fn new(member: &impl Permutation, word: Spelled) -> Element {
        Element { cycles: member.spelled(Form::Short), order: Order(member.order()), word }
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A word in cycles of points is harder to read than the one permutation that it is.
        let is_in_cycles =
            self.word.operator.puzzle().origin == Origin::Points && self.word.text.contains(',');
        write!(f, "{}  [{}]", if is_in_cycles { &self.cycles } else { &self.word.text }, self.order.0)
    }
}

/// How many of the cube's 48 rotations and reflections keep an operator.
#[derive(Clone, Debug, Serialize)]
pub struct SymmetryCounts {
    pub symmetries: usize,
    pub rotations: usize,
    pub reflections: usize,
    /// Whether one of the 48 turns it into its inverse. If so, as many do that as keep it.
    pub inverts: bool,
    #[serde(skip)]
    pub is_its_own_inverse: bool,
}

impl fmt::Display for SymmetryCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rotations, reflections) =
            (counted(self.rotations, "rotation"), counted(self.reflections, "reflection"));
        write!(f, "{} of 48 symmetries: {rotations} and {reflections}; ", self.symmetries)?;
        match self.symmetries {
            _ if self.is_its_own_inverse => f.write_str("it is its own inverse"),
            _ if !self.inverts => f.write_str("none turns it into its inverse"),
            1 => f.write_str("1 other turns it into its inverse"),
            others => write!(f, "{others} others turn it into its inverse"),
        }
    }
}
