//! The Cayley graph of a small group: a node for each element, and an arrow for each generator from each.

mod layout;
mod network;
mod rings;
mod springs;
mod untangling;

use super::escaped;
use super::plane::Xy;
use crate::text::abridged;
use layout::GraphLayout;
use network::Network;

/// Okabe and Ito's colours, which people with any colour vision can tell apart. Their black is grey here, for the sake
/// of a dark page. There is one for each generator.
const COLOURS: [&str; 8] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#888888", "#999933"];
/// All text has one size, and these are the measures of its characters and its lines.
const FONT_SIZE: f64 = 24.0;
const CHARACTER: f64 = 0.61 * FONT_SIZE;
const LINE: f64 = 1.15 * FONT_SIZE;
/// A picture of this size need not shrink on a screen of 1920 × 1080.
const SLIDE: Xy = Xy { x: 1860.0, y: 1000.0 };
const MARGIN: f64 = 14.0;
/// A label goes on in another line after so many characters, where it has a gap.
const LABEL_LINE: usize = 10;
const LEGEND_LINE: usize = 110;

#[derive(Clone, Debug)]
pub struct CayleyGraph {
    /// What each generator is.
    pub legend: Vec<String>,
    /// For each generator, the number of the element to which it takes each.
    pub arrows: Vec<Vec<usize>>,
    /// There is one for each element. The identity is first.
    pub labels: Vec<String>,
    pub caption: String,
}

impl CayleyGraph {
    pub const MOST_ELEMENTS: usize = 200;
    pub const MOST_GENERATORS: usize = COLOURS.len();

    /// The page gives the classes `paper` and `ink` its own colours.
    pub fn svg(&self) -> String {
        let labels = Vec::from_iter(self.labels.iter().map(|label| wrapped(label, LABEL_LINE)));
        let sizes = Vec::from_iter(labels.iter().map(|lines| size_of(lines) + Xy { x: 14.0, y: 8.0 }));
        let (key, key_size) = self.key();
        let room = SLIDE - Xy { x: 2.0 * MARGIN, y: 3.0 * MARGIN + key_size.y };
        let layout = GraphLayout::best(&Network::new(labels.len(), &self.arrows), &sizes, room);

        let mut lines = String::new();
        let mut bounds = layout.bounds(&sizes);
        // A graph that has to shrink would otherwise be left with hairlines.
        let thickness = 3.5 * (bounds.size.y / SLIDE.y).max(1.0);
        for (targets, colour) in self.arrows.iter().zip(COLOURS) {
            lines += &format!(r#"<g stroke="{colour}" fill="{colour}" stroke-width="{thickness:.1}">"#);
            // A generator that is its own inverse has one plain line for its two arrows.
            for (from, &to) in
                targets.iter().enumerate().filter(|&(from, &to)| targets[to] != from || from < to)
            {
                let points = layout.line(from, to, &sizes);
                bounds = bounds.with(&points);
                lines += &format!(
                    r#"<polyline points="{}" fill="none"/>"#,
                    String::from_iter(points.iter().map(|point| format!("{point} ")))
                );
                let is_seen = |point: Xy| [from, to].iter().all(|&node| !layout.covers(node, &sizes, point));
                lines.extend((targets[to] != from).then(|| arrowhead(&points, is_seen)));
            }
            lines += "</g>\n";
        }
        let nodes = String::from_iter(
            (0..labels.len())
                .map(|number| node(&labels[number], layout.spot(number), sizes[number], number == 0)),
        );
        let width = bounds.size.x.max(key_size.x) + 2.0 * MARGIN;
        let (height, below) = (bounds.size.y + key_size.y + 3.0 * MARGIN, bounds.size.y + 2.0 * MARGIN);
        let shift = Xy { x: width / 2.0, y: MARGIN + bounds.size.y / 2.0 } - bounds.middle;
        let scale = (900.0 / width).min(0.7);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {width:.0} {height:.0}" role="img" font-family="monospace" font-size="{FONT_SIZE}"><title>The Cayley graph of {}</title>
<rect class="paper" width="{width:.0}" height="{height:.0}" fill="#fff"/>
<g transform="translate({shift})">{lines}<g class="ink" fill="#222" text-anchor="middle">{nodes}</g></g>
<g class="ink" fill="#222" transform="translate({MARGIN},{below:.0})">{key}</g>
</svg>
"##,
            width * scale,
            height * scale,
            escaped(&abridged(&self.caption, 40)),
        )
    }

    /// The caption and the legend, side by side as far as they fit, and their size.
    fn key(&self) -> (String, Xy) {
        const SAMPLE: usize = 4;
        let caption = format!("{}, of order {}", abridged(&self.caption, 40), self.labels.len());
        let mut key = format!(r#"<text y="{FONT_SIZE}" font-weight="bold">{}</text>"#, escaped(&caption));
        let (mut column, mut row) = (caption.chars().count(), 0);
        let mut widest = column;
        for (meaning, colour) in self.legend.iter().zip(COLOURS) {
            let lines = wrapped(&abridged(meaning, 2 * LEGEND_LINE), LEGEND_LINE);
            let length = SAMPLE + lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            (column, row) =
                if column + length < LEGEND_LINE / 2 + 15 * row { (column + 3, row) } else { (0, row + 1) };
            let Xy { x, y } = Xy { x: column as f64 * CHARACTER, y: row as f64 * LINE + FONT_SIZE };
            key += &format!(
                r#"<path d="M{x:.0} {:.0}h{:.0}" stroke="{colour}" stroke-width="6"/>"#,
                y - 8.0,
                3.0 * CHARACTER
            );
            for (number, line) in lines.iter().enumerate() {
                let (x, y) = (x + SAMPLE as f64 * CHARACTER, y + number as f64 * LINE);
                key += &format!(r#"<text x="{x:.0}" y="{y:.0}">{}</text>"#, escaped(line));
            }
            (column, row) = (column + length, row + lines.len() - 1);
            widest = widest.max(column);
        }
        (key, Xy { x: widest as f64 * CHARACTER, y: (row + 1) as f64 * LINE })
    }
}

/// Cuts a text after its spaces and its cycles, into lines that are no longer than `longest` where that can be done.
fn wrapped(text: &str, longest: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in
        text.replace(")(", ")\n(").split_inclusive([' ', '\n']).map(|word| word.trim_end_matches('\n'))
    {
        let line = lines.last_mut().expect("there is one at least");
        if line.is_empty() || line.chars().count() + word.trim_end().chars().count() <= longest {
            line.push_str(word);
        } else {
            lines.push(word.into());
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

fn size_of(lines: &[String]) -> Xy {
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    Xy { x: longest.max(2) as f64 * CHARACTER, y: lines.len() as f64 * LINE }
}

fn node(lines: &[String], middle: Xy, size: Xy, is_identity: bool) -> String {
    let Xy { x, y } = middle - size * 0.5;
    let outline = if is_identity {
        r##"stroke="#d9a400" stroke-width="5""##
    } else {
        r##"stroke="#888" stroke-width="1.5""##
    };
    let text = |(row, line): (usize, &String)| {
        format!(
            r#"<text x="{:.1}" y="{:.1}">{}</text>"#,
            middle.x,
            y + FONT_SIZE + 2.0 + row as f64 * LINE,
            escaped(line)
        )
    };
    format!(
        r##"<rect class="paper" x="{x:.1}" y="{y:.1}" width="{:.1}" height="{:.1}" rx="14" fill="#fff" {outline}/>{}
"##,
        size.x,
        size.y,
        String::from_iter(lines.iter().enumerate().map(text))
    )
}

/// It stands in the middle of the part of a line that can be seen.
fn arrowhead(points: &[Xy], is_seen: impl Fn(Xy) -> bool) -> String {
    let seen = Vec::from_iter((1..points.len() - 1).filter(|&number| is_seen(points[number])));
    let number = seen.get(seen.len() / 2).copied().unwrap_or(points.len() / 2);
    let (middle, onwards) = (points[number], points[number + 1] - points[number - 1]);
    let along = onwards * (9.0 / onwards.length());
    let wing = along.across() * 0.8;
    format!(
        r#"<path d="M{}L{} {}Z" stroke-width="1"/>"#,
        middle + along,
        middle - along + wing,
        middle - along - wing
    )
}
