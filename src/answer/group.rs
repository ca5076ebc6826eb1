//! The answers to questions about groups.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::group::{Group, Summary};
use crate::puzzle::{Cubicle, Form, Kind, Operator, Place};
use crate::spelled::Spelled;
use crate::text::counted;

#[derive(Clone, Debug, Serialize)]
pub struct GroupFacts {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    summary: Summary,
    /// Only a group that was computed shows its generators, as the user has not written them.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "in_exact_form")]
    generators: Vec<Operator>,
}

fn in_exact_form<S: Serializer>(operators: &[Operator], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(operators.iter().map(|operator| operator.spelled(Form::Exact)))
}

impl GroupFacts {
    pub fn of(group: &Group) -> GroupFacts {
        GroupFacts { name: None, summary: group.summary(), generators: Vec::new() }
    }

    pub fn named(self, name: &str) -> GroupFacts {
        GroupFacts { name: Some(name.into()), ..self }
    }

    pub fn with_generators(group: &Group) -> GroupFacts {
        let generators = if group.is_trivial() { &[Operator::IDENTITY] } else { group.generators() };
        GroupFacts { generators: generators.to_vec(), ..GroupFacts::of(group) }
    }
}

impl fmt::Display for GroupFacts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Summary { order, factors, moving, turning, abelian, .. } = &self.summary;
        self.name.iter().try_for_each(|name| write!(f, "{name} = "))?;
        write!(f, "Group of order {order}")?;
        for (place, (prime, exponent)) in factors.iter().enumerate() {
            write!(f, " {} {prime}", if place == 0 { '=' } else { '*' })?;
            if *exponent > 1 {
                write!(f, "^{exponent}")?;
            }
        }
        writeln!(f)?;
        writeln!(f, "  edges that move:    {}", pieces(moving, Kind::Edge))?;
        writeln!(f, "  corners that move:  {}", pieces(moving, Kind::Corner))?;
        writeln!(f, "  centres that move:  {}", pieces(moving, Kind::Centre))?;
        writeln!(f, "  edges that flip:    {}", pieces(turning, Kind::Edge))?;
        writeln!(f, "  corners that twist: {}", pieces(turning, Kind::Corner))?;
        f.write_str(if *abelian { "  abelian" } else { "  not abelian" })?;
        if !self.generators.is_empty() {
            let spelled: Vec<String> =
                self.generators.iter().map(|member| member.spelled(Form::Exact)).collect();
            write!(f, "\n<{}>", spelled.join(", "))?;
        }
        Ok(())
    }
}

/// The names of those of `places` that are of this kind.
fn pieces(places: &[Place], kind: Kind) -> String {
    let names: Vec<&str> = places
        .iter()
        .map(|&place| Cubicle::from(place))
        .filter(|cubicle| cubicle.kind() == kind)
        .map(|cubicle| cubicle.name())
        .collect();
    match names.len() {
        0 => "none".to_owned(),
        count if count == kind.cubicles().count() => format!("all {count}"),
        _ => names.join(" "),
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Distances {
    /// How many states lie at each distance, from 0 on.
    pub counts: Vec<u64>,
    total: u64,
    /// It is not known where the count ended early.
    #[serde(skip_serializing_if = "Option::is_none")]
    diameter: Option<usize>,
    /// The moves to a state that is as far as any.
    #[serde(flatten)]
    pub farthest: Spelled,
}

impl Distances {
    pub fn new(counts: Vec<u64>, farthest: Spelled, is_whole: bool) -> Distances {
        Distances {
            total: counts.iter().sum(),
            diameter: is_whole.then_some(counts.len() - 1),
            counts,
            farthest,
        }
    }

    /// A line with a bar for each distance.
    pub fn bars(&self) -> impl Iterator<Item = String> {
        const LONGEST_BAR: u64 = 50;
        let most = self.counts.iter().copied().max().unwrap_or(1);
        let width = most.to_string().len();
        self.counts.iter().enumerate().map(move |(distance, count)| {
            let bar = "█".repeat(((count * LONGEST_BAR + most / 2) / most) as usize);
            format!("{distance:>4}  {count:>width$} {bar}").trim_end().to_owned()
        })
    }
}

impl fmt::Display for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Distances { counts, total, diameter, farthest } = self;
        let noun = if *total == 1 { "state" } else { "states" };
        let reach = diameter
            .map_or(format!(" within {}", counts.len() - 1), |diameter| format!(", diameter {diameter}"));
        write!(f, "{counts:?}\n{total} {noun}{reach}, as far as {farthest}")
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Orbits {
    pub orbits: Vec<Vec<Cubicle>>,
}

impl fmt::Display for Orbits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line =
            |orbit: &Vec<Cubicle>| orbit.iter().map(|place| place.name()).collect::<Vec<_>>().join(" ");
        let lines: Vec<String> = self.orbits.iter().map(line).collect();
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
    order: u32,
}

impl Element {
    /// The `member` is what the word does, but for any places that its group ignores.
    pub fn new(member: Operator, word: Spelled) -> Element {
        Element { cycles: member.spelled(Form::Short), order: member.order(), word }
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  [{}]", self.word.text, self.order)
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
