//! Lines that may be the rest of the algorithm above them. Each is an algorithm of its own, with a note.

use super::survey::Seen;
use super::text::without_bullet;

/// Whether a line of a list stands as if the one above it had been wrapped: in the same quotation, or indented further.
pub fn may_continue(above: &Seen, seen: &Seen) -> bool {
    let is_just_below = above.cell.row + 1 == seen.cell.row && above.column() == 0 && seen.column() == 0;
    let is_quoted = |seen: &Seen| seen.text().trim_start().starts_with('>');
    let indent = |seen: &Seen| seen.text().len() - seen.text().trim_start().len();
    let is_in_its_paragraph = is_quoted(above) && is_quoted(seen) || indent(seen) > indent(above);
    is_just_below && above.has_moves() && is_in_its_paragraph
}

/// Whether a line has a bullet or a number, and so starts something new.
pub fn starts_an_item(line: &str) -> bool {
    let unquoted = line.trim_start_matches(|sign: char| sign == '>' || sign.is_whitespace());
    without_bullet(unquoted).1 != unquoted
}
