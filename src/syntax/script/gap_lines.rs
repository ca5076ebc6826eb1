//! GAP breaks a long permutation between two cycles, with no sign that it goes on.

use std::collections::HashSet;

/// GAP fills a line of 80 columns until the next cycle would not fit, so a shorter line is complete.
const FULL_LINE: usize = 50;

/// The text with a `\` at the end of each line whose permutation goes on in the next.
pub fn with_permutations_rejoined(text: &str) -> String {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let (mut rejoined, mut points) = (String::new(), HashSet::new());
    for (number, line) in lines.iter().enumerate() {
        points.extend(numbers(line));
        let code = line.trim_end();
        let ends_a_cycle =
            code.strip_suffix(')').is_some_and(|rest| rest.ends_with(|last: char| last.is_numeric()));
        // The cycles of one permutation share no point, which tells them from those of the next.
        let goes_on = |next: &&str| {
            next.trim_start().starts_with('(')
                && next
                    .chars()
                    .all(|sign| sign.is_ascii_digit() || sign.is_whitespace() || "(),\\".contains(sign))
                && numbers(next).all(|point| !points.contains(point))
        };
        if ends_a_cycle && code.len() >= FULL_LINE && lines.get(number + 1).is_some_and(goes_on) {
            rejoined.extend([code, "\\\n"]);
        } else {
            rejoined += line;
            if ends_a_cycle {
                points = HashSet::new();
            }
        }
    }
    rejoined
}

fn numbers(line: &str) -> impl Iterator<Item = &str> {
    let cycles = line.rsplit('=').next().unwrap_or_default();
    cycles.split(|sign: char| !sign.is_ascii_digit()).filter(|number| !number.is_empty())
}
