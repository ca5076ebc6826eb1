//! The answers about a whole solve. Most are lists of lines, each of which can be played on a cube.

use serde::Serialize;

use super::mark::{Mark, MarkedText};
use super::passage::{Heading, ON_THE_INVERSE, Passage, TitledRow};
use crate::insertion::Insertion;
use crate::puzzle::{Kind, Move, Operator, Sequence, Sides};
use crate::reconstruction::{Method, Slip, SolveStage};
use crate::spelled::{Length, Spelled};
use crate::text::counted;

const SKELETON: &str = "skeleton";

/// One line of such a list, with the turns that it is about.
#[derive(Clone, Debug, Serialize)]
pub struct PlayedLine {
    pub text: MarkedText,
    /// There is one at least.
    #[serde(skip)]
    pub passages: Vec<Passage>,
    /// It stands for the whole solve, and not for a part of it.
    #[serde(skip)]
    pub is_whole: bool,
}

impl PlayedLine {
    fn part(text: impl Into<MarkedText>, passages: Vec<Passage>) -> PlayedLine {
        PlayedLine { text: text.into(), passages, is_whole: false }
    }

    fn whole(text: String, start: Operator, mut passages: Vec<Passage>) -> PlayedLine {
        passages.extend(passages.is_empty().then(|| Passage::new("", start, Default::default())));
        PlayedLine { text: text.into(), passages, is_whole: true }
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
        let (scramble, mut total, mut lines) = (*self.whole.start.get(), Sides::default(), Vec::new());
        for (number, NamedStage { name, moves }) in (1..).zip(&self.stages) {
            let line =
                PlayedLine::part(moves.to_string(), Passage::of_sides(name, total.after(scramble), moves));
            total = total.then(moves);
            let is_whole = number == self.stages.len() && self.whole.sides.is_none();
            let so_far =
                if is_whole { Sides::from(total.joined_after(scramble)).steps() } else { total.steps() };
            lines.push((line, format!("{name} ({}/{so_far})", moves.steps())));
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
        let passages =
            if self.whole.sides.is_none() { self.in_one_row(&total) } else { self.on_both_sides(&total) };
        lines.push(PlayedLine::whole(self.whole.to_string(), scramble, passages));
        lines
    }

    /// The moves from the inverse are undone at the end, so each stage goes between those of the earlier ones.
    fn in_one_row(&self, total: &Sides) -> Vec<Passage> {
        let (scramble, mut row) = (*self.whole.start.get(), TitledRow::default());
        let (renaming, mut before, mut after) =
            (total.after(scramble).hold().inverse(), Sequence::default(), Sequence::default());
        for NamedStage { name, moves } in &self.stages {
            row.insert(name.as_str().into(), [&before, &moves.normal, &after]);
            before = before.then(&moves.normal);
            let undone = moves.inverse.inverse().without(renaming);
            row.insert(
                Heading::new(name, "found on the inverse and undone here"),
                [&before, &undone, &after],
            );
            after = undone.then(&after);
        }
        row.passages(scramble)
    }

    fn on_both_sides(&self, total: &Sides) -> Vec<Passage> {
        let (scramble, [mut inverse, mut normal]) =
            (*self.whole.start.get::<Operator>(), <[TitledRow; 2]>::default());
        for NamedStage { name, moves } in &self.stages {
            inverse.append(Heading::new(name, ON_THE_INVERSE), &moves.inverse);
            normal.append(name.as_str().into(), &moves.normal);
        }
        [inverse.passages(scramble.inverse()), normal.passages(total.inverse.operator().inverse() * scramble)]
            .concat()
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
        let (scramble, mut lines, mut row) =
            (*self.whole.start.get::<Operator>(), Vec::new(), TitledRow::default());
        let as_given = self.insertions.first().map(|first| first.before.clone().then(&first.after));
        row.append(
            SKELETON.into(),
            &as_given.or_else(|| self.whole.turns.as_ref()?.cube().cloned()).unwrap_or_default(),
        );
        for (number, insertion @ Insertion { turns, before, after }) in (1..).zip(&self.insertions) {
            let words = |moves: &Sequence| moves.moves().iter().map(|turn| format!(" {turn}")).collect();
            let marked = |before: String, after: String| {
                MarkedText::from(format!("//{before} "))
                    .and(Mark::Insertion, format!("@{number}"))
                    .and(Mark::Plain, after)
            };
            let skeleton = Passage::new(SKELETON, scramble, (&before.clone().then(after)).into());
            lines.push(PlayedLine::part(marked(words(before), words(after)), vec![skeleton]));

            let (length, total) = (turns.lengths()[0], insertion.result().len());
            let cancelled = before.len() + length + after.len() - total;
            let cost = if cancelled == 0 { length.to_string() } else { format!("{length}-{cancelled}") };
            let (pieces, title) = (pieces_disturbed(turns.operator()), format!("insertion @{number}"));
            let text = marked(String::new(), format!(" = {turns}, {pieces} ({cost}/{total})"));
            lines.push(PlayedLine::part(
                text,
                vec![Passage::new(title.as_str(), scramble * before.operator(), turns.into())],
            ));
            row.insert(title.as_str().into(), insertion.parts().each_ref());
        }
        lines.push(PlayedLine::whole(self.whole.to_string(), scramble, row.passages(scramble)));
        lines
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Reconstruction {
    pub method: Method,
    pub solved: bool,
    /// This is there if the moves have times.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    pub stages: Vec<SolveStage>,
    pub slips: Vec<Slip>,
    #[serde(skip)]
    pub scramble: Operator,
}

impl Reconstruction {
    pub fn lines(&self) -> Vec<PlayedLine> {
        let (mut state, mut counted_moves, mut lines) = (self.scramble, Vec::new(), Vec::new());
        for SolveStage { name, turns, seconds } in &self.stages {
            let mut remark = name.clone();
            if name != SolveStage::INSPECTION {
                counted_moves.extend(turns.turns().map(Move::from));
                remark +=
                    &format!(" ({}/{}){}", turns.len(), counted_moves.len(), pace(turns.len(), *seconds));
            }
            let passage = Passage::of_stage(name.as_str(), state, turns.clone());
            lines.push((PlayedLine::part(turns.to_string(), vec![passage]), remark));
            state = state * Move::product(&turns.0);
        }
        let passages = lines.iter().flat_map(|(line, _)| line.passages.clone()).collect();
        let mut lines = remarked(lines);
        let [_, _, stm] = Move::total_lengths(&counted_moves);
        let counts =
            format!("{} ETM, {stm} STM{}", counted_moves.len(), pace(counted_moves.len(), self.seconds));
        let left = pieces_disturbed((self.scramble.hold().inverse() * state).upright().unwrap_or(state));
        let text = match (self.solved, self.slips.is_empty()) {
            (true, _) => format!("// solved in {counts}"),
            (false, false) => format!("// not solved after {counts}: {left} are left"),
            (false, true) => {
                format!("// not solved after {counts}: {left} are left, and no one slip explains that")
            }
        };
        lines.push(PlayedLine::whole(text, self.scramble, passages));
        let line = |slip: &Slip| {
            let mended = Passage::new("the solve without this slip", self.scramble, slip.turns.clone());
            PlayedLine::part(format!("// slip: {}", slip.text), vec![mended])
        };
        lines.extend(self.slips.iter().map(line));
        lines
    }
}

/// The time of some turns and how many that makes in a second, as far as those are known.
fn pace(turns: usize, seconds: Option<f64>) -> String {
    match seconds {
        Some(seconds) if seconds > 0.0 => format!(", {seconds:.2} s, {:.1} TPS", turns as f64 / seconds),
        Some(seconds) => format!(", {seconds:.2} s"),
        None => String::new(),
    }
}
