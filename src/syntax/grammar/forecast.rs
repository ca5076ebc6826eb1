//! Counts the brackets, signs and names of an expression, in a small part of the time that reading it would take.

use super::pieces::skip_gap;
use super::plain_run::read_run;

/// A move counts too, if it comes within so many bytes after something that is not plain.
const REACH: usize = 1 << 12;

/// About how many pieces `text` has. Plain moves count as none, and so does what is hard to tell.
pub fn pieces_ahead(text: &str) -> usize {
    let (mut rest, mut count) = (skip_gap(text), 0);
    let (mut reach_end, mut open_squares, mut starts_an_item) = (0, 0usize, true);
    while !rest.is_empty() {
        let at = text.len() - rest.len();
        if at >= reach_end {
            if let Some(length) = plain_length(rest) {
                rest = skip_gap(&rest[length..]);
                continue;
            }
            // The reach before may have ended within a plain bracket.
            if !rest.starts_with(')') {
                reach_end = at + REACH;
            }
        }
        let (length, is_piece) = token(rest);
        match rest.as_bytes()[0] {
            b'[' => open_squares += 1,
            b']' => open_squares = open_squares.saturating_sub(1),
            _ => {}
        }
        if rest.starts_with(',') && open_squares == 0 {
            // Each item of a list starts afresh, and has a limit of its own for its first piece.
            (reach_end, starts_an_item) = (at, true);
        } else if is_piece && !std::mem::take(&mut starts_an_item) {
            count += 1;
        }
        rest = skip_gap(&rest[length..]);
    }
    count
}

/// The length of the plain moves that `text` starts with, bare or in round brackets that have no power.
fn plain_length(text: &str) -> Option<usize> {
    let start = usize::from(text.starts_with('('));
    let end = start + read_run(&text[start..], |_| {});
    match text.as_bytes()[end..] {
        _ if end == start => None,
        _ if start == 0 => Some(end),
        [b')'] | [b')', b'(' | b')' | b' ' | b'\n', ..] => Some(end + 1),
        _ => None,
    }
}

/// The length of the token that `text` starts with, and whether it is a piece.
fn token(text: &str) -> (usize, bool) {
    let run = |goes_on: fn(char) -> bool| text.find(|next| !goes_on(next)).unwrap_or(text.len());
    let is_suffix = |sign: char| sign.is_numeric() || "'`’′^-⁻".contains(sign);
    match text.as_bytes() {
        // All the cycles of a permutation are one piece.
        [b'(', b'0'..=b'9' | b' ', ..] if text[1..].trim_start().starts_with(char::is_numeric) => {
            (text.find(')').map_or(text.len(), |closer| closer + 1), false)
        }
        [b'(' | b')' | b'[' | b']' | b':' | b',' | b'/', ..] => (1, true),
        _ if text.starts_with("http://") || text.starts_with("https://") => {
            (run(|next| !next.is_whitespace()), true)
        }
        _ if text.starts_with(is_suffix) => (run(is_suffix), true),
        _ => match run(|next| next.is_alphanumeric() || next == '_') {
            0 => (text.ceil_char_boundary(1), false),
            length => (length, true),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;
    use crate::syntax::grammar::PieceStream;

    #[test]
    fn it_agrees_with_pest_on_the_usual_signs() {
        for part in ["R: ", "[R U', F2]", "joe ", "(R U)2 ", "R^2^3 é' ", "(uf ur)+", "mirror(R) /* : */"] {
            let text = format!("joe {}(R)", part.repeat(50));
            let mut stream = PieceStream::new(&text, Puzzle::cube());
            stream.knows_common_notation = false;
            stream.start_at(0);
            let by_pest = std::iter::from_fn(|| stream.next_if(|_| true).unwrap()).count();
            // The first piece is not counted.
            assert_eq!(pieces_ahead(&text), by_pest - 1, "{part}");
        }
    }

    #[test]
    fn plain_runs_and_lists_of_names_count_as_none() {
        assert_eq!(pieces_ahead("R U' (F D2)(B) L ".repeat(1000).trim()), 0);
        assert_eq!(pieces_ahead(&"joe, ".repeat(1000)), 0);
        assert!(pieces_ahead(&format!("joe {}", "(R U)".repeat(10_000))) < REACH);
    }
}
