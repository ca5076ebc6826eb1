//! The Cayley graph of a small group: a node for each element, and an arrow for each generator from each.

mod layout;

use std::collections::HashMap;

use super::escaped;
use super::plane::Xy;
use crate::puzzle::Permutation;
use crate::text::abridged;

/// Okabe and Ito's colours, which people with any colour vision can tell apart. There is one for each generator.
const COLOURS: [&str; 8] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999933"];
const RADIUS: f64 = 26.0;
/// The distance between the middles of the two nearest nodes.
const NEAREST: f64 = 3.3 * RADIUS;
/// The width of a character, as a share of the font's size.
const CHARACTER_WIDTH: f64 = 0.56;
/// The cycles of any operator of the 3×3×3 fit in so many characters.
const LONGEST_LEGEND: usize = 200;

#[derive(Clone, Debug)]
pub struct CayleyGraph {
    /// A line for each generator.
    legend: Vec<String>,
    /// For each generator, the number of the element to which it takes each.
    arrows: Vec<Vec<usize>>,
    /// The terms of a word for each element.
    words: Vec<Vec<String>>,
    caption: String,
}

impl CayleyGraph {
    pub const MOST_ELEMENTS: u128 = 200;
    pub const MOST_GENERATORS: usize = COLOURS.len();

    /// Each generator comes with its line of the legend, and each element with its word. The identity is first.
    pub fn new<P: Permutation>(
        generators: Vec<(String, P)>,
        elements: Vec<(P, Vec<String>)>,
        caption: String,
    ) -> CayleyGraph {
        let (elements, words): (Vec<P>, _) = elements.into_iter().unzip();
        let numbers: HashMap<&P, usize> = elements.iter().zip(0..).collect();
        let times =
            |generator: P| elements.iter().map(|own| numbers[&own.then(&generator)]).collect::<Vec<_>>();
        let (legend, arrows) =
            generators.into_iter().map(|(line, generator)| (line, times(generator))).unzip();
        CayleyGraph { legend, arrows, words, caption }
    }

    pub fn svg(&self) -> String {
        let spots: Vec<Xy> =
            layout::spots(self.words.len(), &self.arrows).into_iter().map(|spot| spot * NEAREST).collect();

        let half = spots.iter().map(|spot| spot.length()).fold(4.0 * RADIUS, f64::max) + 2.0 * RADIUS;
        // The caption and the legend grow with the graph, so that they can be read wherever it fits.
        let line = (half / 11.0).max(22.0);
        let (width, height) = (2.0 * half, 2.0 * half + line * (self.legend.len() + 2) as f64);
        let mut drawing = String::new();
        for (number, (targets, colour)) in self.arrows.iter().zip(COLOURS).enumerate() {
            drawing += &format!(r#"<g stroke="{colour}" fill="{colour}" stroke-width="2.5">"#);
            drawing.extend(
                targets.iter().enumerate().map(|(from, &to)| edge(&spots, from, to, targets[to] == from)),
            );
            let legend = abridged(&self.legend[number], LONGEST_LEGEND);
            let (y, meaning) = (half + line * (number as f64 + 1.3), escaped(&legend));
            let fitting_size = (width - 3.5 * line) / (CHARACTER_WIDTH * legend.chars().count() as f64);
            drawing += &format!(
                r##"<path d="M{:.0} {y:.0}h{:.0}" stroke-width="{:.1}"/><text x="{:.0}" y="{y:.0}" dy=".35em" font-size="{:.0}" stroke="none" fill="#222">{meaning}</text></g>
"##,
                line - half,
                1.5 * line,
                line / 6.0,
                3.0 * line - half,
                fitting_size.min(0.7 * line),
            );
        }
        drawing.extend(self.words.iter().zip(&spots).map(|(word, &spot)| self.node(word, spot)));
        let (caption, scale) = (escaped(&abridged(&self.caption, 40)), (900.0 / width).min(1.0));
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="{:.0} {:.0} {width:.0} {height:.0}" role="img" font-family="sans-serif"><title>The Cayley graph of {caption}</title>
<rect x="{2:.0}" y="{3:.0}" width="{width:.0}" height="{height:.0}" fill="#fff"/>
{drawing}<text x="{:.0}" y="{:.0}" font-size="{:.0}" font-weight="bold" fill="#222">{caption}, of order {}</text>
</svg>
"##,
            width * scale,
            height * scale,
            -half,
            -half,
            line - half,
            half + 0.5 * line,
            0.7 * line,
            self.words.len(),
        )
    }

    fn node(&self, word: &[String], Xy { x, y }: Xy) -> String {
        let terms = if word.is_empty() { &["Identity".into()] } else { word };
        let lines: Vec<String> =
            terms.chunks((terms.len() as f64).sqrt().ceil() as usize).map(|line| line.join(" ")).collect();
        let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(1) as f64;
        // The block of text must fit within the circle from corner to corner.
        let size =
            (1.85 * RADIUS / f64::hypot(CHARACTER_WIDTH * longest, 1.05 * lines.len() as f64)).min(18.0);
        let fill = if word.is_empty() { "#ffe9a8" } else { "#fff" };
        let mut node = format!(
            r##"<circle cx="{x:.1}" cy="{y:.1}" r="{RADIUS}" fill="{fill}" stroke="#222" stroke-width="1.5"/>"##
        );
        for (row, line) in lines.iter().enumerate() {
            let y = y + 1.05 * size * (row as f64 - (lines.len() - 1) as f64 / 2.0);
            node += &format!(
                r##"<text x="{x:.1}" y="{y:.1}" dy=".35em" text-anchor="middle" font-size="{size:.1}" fill="#222">{}</text>"##,
                escaped(line)
            );
        }
        node + "\n"
    }
}

/// An arrow, or one plain line for the two arrows of a generator that is its own inverse.
fn edge(spots: &[Xy], from: usize, to: usize, is_mutual: bool) -> String {
    if is_mutual && from >= to {
        return String::new();
    }
    let (start, end) = (spots[from], spots[to]);
    let along = (end - start) * (1.0 / (end - start).length());
    // A line that would pass under another node bends round it.
    let is_in_the_way = |other: &Xy| layout::passes(start, end, *other, 1.1 * RADIUS);
    let bend = if spots.iter().any(is_in_the_way) { 3.0 * RADIUS } else { 0.0 };
    let control = (start + end) * 0.5 + along.across() * bend;
    let last = (end - control) * (1.0 / (end - control).length());
    let (tip, neck) = (end - last * RADIUS, end - last * (RADIUS + 11.0));
    let line =
        format!(r#"<path d="M{start}Q{control} {}" fill="none"/>"#, if is_mutual { end } else { neck });
    let wing = last.across() * 4.0;
    if is_mutual {
        line
    } else {
        format!(r#"{line}<path d="M{tip}L{} {}Z" stroke-width="1"/>"#, neck + wing, neck - wing)
    }
}
