//! Labels that stand above their algorithms: on a line of their own, or as the headings of a Markdown page.

use crate::sheets::survey::{Seen, SeenRow};
use crate::sheets::table::Role;
use crate::sheets::text::{ALGORITHM_HEADINGS, Certainty, has_word, words};
use crate::syntax::is_prime;

/// A longer line is a sentence, and no label.
const LONGEST: usize = 60;
/// A heading above more algorithms is the title of a part, and not the label of one case.
const MOST_ALTERNATIVES: usize = 6;

/// A label, and the algorithms below it.
struct Labelled<'a> {
    label: &'a Seen<'a>,
    algorithms: Vec<&'a Seen<'a>>,
}

pub fn find_labels(rows: &[SeenRow], roles: &mut [Role]) {
    // Rules and the fences around code stand between a label and its algorithm without parting them.
    let says_something = |line: &str| {
        let is_a_fence = line.trim().starts_with("```") && !line.trim().contains(' ');
        line.contains(char::is_alphanumeric) && !is_a_fence
    };
    let lines: Vec<SeenRow> = rows.iter().copied().filter(|row| says_something(row[0].text())).collect();
    let under_lines = under_lines(&lines, roles);
    let under_headings = under_headings(&lines, &under_lines, roles);
    // Where both label an algorithm, the heading wins.
    for Labelled { label, algorithms } in under_lines.into_iter().chain(under_headings) {
        roles[label.index] = Role::Label;
        for seen in algorithms {
            if let Role::Algorithm(reading) = &mut roles[seen.index] {
                reading.label = Some(label.index);
                reading.setting.is_labelled = true;
            }
        }
    }
}

/// The runs whose labels are on the line just above, if that is how the list is written.
fn under_lines<'a>(lines: &[SeenRow<'a>], roles: &[Role]) -> Vec<Labelled<'a>> {
    let is_single = |run: &&Labelled| run.algorithms.len() == 1;
    let all_end_in = |runs: &[Labelled], is_last: fn(char) -> bool| {
        runs.len() > 1 && runs.iter().all(|run| run.label.text().trim_end().ends_with(is_last))
    };
    // A line such as `U 1` reads as a move, so it is a label only if the list is clearly one of labels.
    let widest = runs(lines, roles, |seen, below| {
        is_label(seen) || is_like_a_label(seen) && below.has(Certainty::Sure)
    });
    let in_doubt = widest.iter().filter(|run| run.label.has_moves()).count();
    let are_mostly_single = widest.len() > 1 && 2 * widest.iter().filter(is_single).count() > widest.len();
    let are_numbered = in_doubt < widest.len() && all_end_in(&widest, |sign| sign.is_ascii_digit());
    if in_doubt > 0 && (are_mostly_single || are_numbered || all_end_in(&widest, |sign| sign == ':')) {
        return widest;
    }
    // A word above many algorithms is the title of a part, unless most such words stand above just one.
    let plain = runs(lines, roles, |seen, _| is_label(seen));
    let are_labels =
        2 * plain.iter().filter(is_single).count() >= plain.len() || all_end_in(&plain, |sign| sign == ':');
    if are_labels { plain } else { Vec::new() }
}

/// Each line that `labels` the line below it, with the algorithms that follow and have no label of their own.
fn runs<'a>(lines: &[SeenRow<'a>], roles: &[Role], labels: fn(&Seen, &Seen) -> bool) -> Vec<Labelled<'a>> {
    let is_bare =
        |seen: &Seen| seen.has_moves() && !seen.glance.has_label && roles[seen.index].is_algorithm();
    let starts_a_run = |place: usize| match lines[place..] {
        [[label], [below, ..], ..] => is_bare(below) && labels(label, below),
        _ => false,
    };
    let run_from = |start: usize| {
        let below =
            (start + 1..lines.len()).take_while(|&place| is_bare(&lines[place][0]) && !starts_a_run(place));
        Labelled { label: &lines[start][0], algorithms: below.map(|place| &lines[place][0]).collect() }
    };
    let runs = (0..lines.len()).filter(|&place| starts_a_run(place)).map(run_from);
    runs.filter(|run| !run.algorithms.is_empty()).collect()
}

/// The runs under Markdown's headings. Pictures and prose may stand between a heading and its algorithms.
fn under_headings<'a>(lines: &[SeenRow<'a>], under_lines: &[Labelled], roles: &[Role]) -> Vec<Labelled<'a>> {
    let is_unnamed =
        |seen: &&Seen| seen.has_moves() && !seen.glance.has_name && roles[seen.index].is_algorithm();
    let run_of = |part: &[SeenRow<'a>]| {
        let (label, last) = (&part[0][0], &part[part.len() - 1][0]);
        let algorithms: Vec<_> = part[1..].iter().copied().flatten().filter(is_unnamed).collect();
        let runs_below = &under_lines[under_lines.partition_point(|run| run.label.index <= label.index)..];
        let mut runs_within = runs_below.iter().take_while(|run| run.label.index < last.index);
        let has_own_labels = runs_within.any(|run| !is_prose(run.label.text().trim()));
        let labels_a_case = !has_own_labels && (1..=MOST_ALTERNATIVES).contains(&algorithms.len());
        (is_heading(label) && labels_a_case).then_some(Labelled { label, algorithms })
    };
    let runs: Vec<Labelled> = lines.chunk_by(|_, below| !is_heading(&below[0])).filter_map(run_of).collect();
    // The only heading, above several algorithms, is the page's title.
    if matches!(&runs[..], [only] if only.algorithms.len() > 1) { Vec::new() } else { runs }
}

/// Whether a line under a heading is a sentence or a picture, and so no label of its own.
fn is_prose(line: &str) -> bool {
    line.split_whitespace().count() > 2 || line.ends_with(['.', '!']) || line.starts_with("![")
}

/// Whether a line is a heading of Markdown that says more than `### Algorithms`.
fn is_heading(seen: &Seen) -> bool {
    let after_marks = seen.text().trim_start().strip_prefix('#').map(|rest| rest.trim_start_matches('#'));
    after_marks.is_some_and(|rest| rest.starts_with(' '))
        && !seen.has_moves()
        && !seen.is_one_of(&ALGORITHM_HEADINGS)
}

fn is_label(seen: &Seen) -> bool {
    let is_numbered = seen.text().trim_end().ends_with(':') && seen.text().contains(char::is_numeric);
    !seen.has_moves()
        && (has_word(seen.text()) || is_numbered)
        && seen.text().len() <= LONGEST
        && !seen.is_one_of(&ALGORITHM_HEADINGS)
}

/// Whether a line that reads as moves is one word, with or without a number: `U 1`, `L2`, `UFR 3`.
fn is_like_a_label(seen: &Seen) -> bool {
    let is_a_number = |word: &str| word.bytes().all(|digit| digit.is_ascii_digit());
    let text = seen.text().trim();
    text.len() <= "UFR 100:".len() && !text.contains(is_prime) && words(text).skip(1).all(is_a_number)
}
