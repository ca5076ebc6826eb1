//! The answers about a whole solve. Most are lists of lines, each of which can be played on a cube.

use serde::Serialize;

use super::mark::{Mark, MarkedText};
use crate::insertion::Insertion;
use crate::puzzle::{Algorithm, Either, Kind, Move, Operator, Sequence, Sides};
use crate::reconstruction::{Method, Slip, SolveStage};
use crate::spelled::{Length, Spelled};
use crate::text::counted;

/// One line of such a list, with the turns that it is about and the state that they are done on.
#[derive(Clone, Debug, Serialize)]
pub struct PlayedLine {
    pub text: MarkedText,
    #[serde(skip)]
    pub start: Operator,
    #[serde(skip)]
    pub turns: Algorithm,
}

impl PlayedLine {
    fn of(moves: &Spelled) -> PlayedLine {
        let turns = moves.turns.as_ref().and_then(Either::cube).map(Algorithm::from).unwrap_or_default();
        PlayedLine { text: moves.to_string().into(), start: *moves.start.get(), turns }
    }
}

/// Adds a remark to each line, all in one column.
fn remarked(lines: Vec<(PlayedLine, String)>) -> Vec<PlayedLine> {
    let width = lines.iter().map(|(line, _)| line.text.to_string().len()).max().unwrap_or(0);
    let joined = |(line, remark): (PlayedLine, String)| PlayedLine {
        text: format!("{:width$}  // {remark}", line.text.to_string()).into(),
        ..line
    };
    lines.into_iter().map(joined).collect()
}

/// How many pieces of each kind an operator disturbs, such as `3 corners and 2 edges`.
pub fn pieces_disturbed(operator: Operator) -> String {
    let count = |kind: Kind| kind.cubicles().filter(|&piece| operator.disturbs(piece)).count();
    let kinds = [Kind::Corner, Kind::Edge, Kind::Centre].into_iter().filter(|&kind| count(kind) > 0);
    kinds.map(|kind| counted(count(kind), &kind.to_string())).collect::<Vec<_>>().join(" and ")
}

#[derive(Clone, Debug, Serialize)]
pub struct NamedStage {
    pub name: String,
    #[serde(flatten)]
    pub moves: Sides,
}

#[derive(Clone, Debug, Serialize)]
pub struct Staged {
    #[serde(flatten)]
    pub whole: Spelled,
    pub stages: Vec<NamedStage>,
}

impl Staged {
    pub fn lines(&self) -> Vec<PlayedLine> {
        let (mut total, mut lines) = (Sides::default(), Vec::new());
        for (number, NamedStage { name, moves }) in (1..).zip(&self.stages) {
            total = total.then(moves);
            let end = total.after(*self.whole.start.get());
            // A stage that is all on the inverse is played there. Either way, it ends with its goal met.
            let (end, turns) = if moves.normal.is_empty() && moves.len() > 0 {
                (end.inverse(), &moves.inverse)
            } else {
                (end, &moves.normal)
            };
            let line = PlayedLine {
                text: moves.to_string().into(),
                start: end * turns.operator().inverse(),
                turns: turns.into(),
            };
            let is_whole = number == self.stages.len() && self.whole.sides.is_none();
            let so_far =
                if is_whole { total.joined_after(*self.whole.start.get()).len() } else { total.len() };
            lines.push((line, format!("{name} ({}/{so_far})", moves.len())));
        }
        // A stage that is the whole solve is written as that is, and its free turns are not counted.
        if let ([only], [(line, remark)]) = (&self.stages[..], &mut lines[..])
            && only.moves.inverse.is_empty()
        {
            let (Length::Turns { stm: steps, .. } | Length::Steps { steps }) = self.whole.length;
            (line.text, *remark) =
                (self.whole.text.clone().into(), format!("{} ({steps}/{steps})", only.name));
        }
        let mut lines = remarked(lines);
        lines.push(PlayedLine::of(&self.whole));
        lines
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Inserted {
    #[serde(flatten)]
    pub whole: Spelled,
    pub insertions: Vec<Insertion>,
}

impl Inserted {
    pub fn lines(&self) -> Vec<PlayedLine> {
        let mut lines = Vec::new();
        for (number, insertion @ Insertion { turns, before, after }) in (1..).zip(&self.insertions) {
            let words = |moves: &Sequence| moves.moves().iter().map(|turn| format!(" {turn}")).collect();
            let marked = |before: String, after: String| {
                MarkedText::from(format!("//{before} "))
                    .and(Mark::Insertion, format!("@{number}"))
                    .and(Mark::Plain, after)
            };
            let text = marked(words(before), words(after));
            let skeleton = Algorithm::from(&before.clone().then(after));
            lines.push(PlayedLine { text, start: *self.whole.start.get(), turns: skeleton });

            let total = insertion.result().len();
            let cancelled = before.len() + turns.len() + after.len() - total;
            let cost =
                if cancelled == 0 { turns.len().to_string() } else { format!("{}-{cancelled}", turns.len()) };
            let pieces = pieces_disturbed(turns.operator());
            let text = marked(String::new(), format!(" = {turns}, {pieces} ({cost}/{total})"));
            lines.push(PlayedLine { text, start: turns.operator().inverse(), turns: turns.into() });
        }
        lines.push(PlayedLine::of(&self.whole));
        lines
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Reconstruction {
    pub method: Method,
    pub solved: bool,
    pub stages: Vec<SolveStage>,
    pub slips: Vec<Slip>,
    #[serde(skip)]
    pub scramble: Operator,
}

impl Reconstruction {
    pub fn lines(&self) -> Vec<PlayedLine> {
        let (mut state, mut counted_moves, mut lines) = (self.scramble, Vec::new(), Vec::new());
        for SolveStage { name, turns } in &self.stages {
            let mut remark = name.clone();
            if name != SolveStage::INSPECTION {
                counted_moves.extend(turns.turns().map(Move::from));
                remark += &format!(" ({}/{})", turns.len(), counted_moves.len());
            }
            lines.push((
                PlayedLine { text: turns.to_string().into(), start: state, turns: turns.clone() },
                remark,
            ));
            state = state * Move::product(&turns.0);
        }
        let mut lines = remarked(lines);
        let [_, _, stm] = Move::total_lengths(&counted_moves);
        let counts = format!("{} ETM, {stm} STM", counted_moves.len());
        let left = pieces_disturbed(state.upright().unwrap_or(state));
        let text = match (self.solved, self.slips.is_empty()) {
            (true, _) => format!("// solved in {counts}"),
            (false, false) => format!("// not solved after {counts}: {left} are left"),
            (false, true) => {
                format!("// not solved after {counts}: {left} are left, and no one slip explains that")
            }
        };
        let turns = self.stages.iter().flat_map(|stage| stage.turns.turns()).collect();
        lines.push(PlayedLine { text: text.into(), start: self.scramble, turns });
        let line = |slip: &Slip| PlayedLine {
            text: format!("// slip: {}", slip.text).into(),
            start: self.scramble,
            turns: slip.turns.clone(),
        };
        lines.extend(self.slips.iter().map(line));
        lines
    }
}
