//! Foretells how many pieces pest would give for some text, in a small part of the time that pest would take.

use super::pieces::skip_gap;
use super::plain_run::read_plain_term;
use crate::puzzle::Move;

/// About how many pieces `text` has, if pest reads `window` bytes of it wherever the fast path stops.
///
/// It counts words, brackets, links and suffixes. What is harder to tell counts as nothing.
pub fn pieces_ahead(text: &str, window: usize) -> usize {
    let (mut rest, mut count, mut moves) = (skip_gap(text), 0, Vec::<Move>::new());
    let (mut window_end, mut open_squares, mut starts_an_item) = (0, 0usize, true);
    while !rest.is_empty() {
        let at = text.len() - rest.len();
        if at >= window_end {
            moves.clear();
            if let Some(length) = read_plain_term(rest, &mut moves) {
                rest = skip_gap(&rest[length..]);
                continue;
            }
            // The window before may have ended within a plain bracket.
            if !rest.starts_with(')') {
                window_end = at + window;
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
            (window_end, starts_an_item) = (at, true);
        } else if is_piece && !std::mem::take(&mut starts_an_item) {
            count += 1;
        }
        rest = skip_gap(&rest[length..]);
    }
    count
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
    use crate::syntax::grammar::{Rule, pieces};

    #[test]
    fn it_agrees_with_pest_on_the_usual_signs() {
        for part in ["R: ", "[R U', F2]", "joe ", "(R U)2 ", "R^2^3 é' ", "(uf ur)+", "mirror(R) /* : */"] {
            let text = part.repeat(50) + "(R)";
            // The whole expression is a piece too, and the first one within it is not counted.
            let by_pest = pieces(Rule::expression, &text).unwrap().count() - 2;
            assert_eq!(pieces_ahead(&text, text.len()), by_pest, "{part}");
        }
    }

    #[test]
    fn plain_runs_and_lists_of_names_count_as_none() {
        assert_eq!(pieces_ahead("R U' (F D2)(B) L ".repeat(1000).trim(), 40), 0);
        assert_eq!(pieces_ahead(&"joe, ".repeat(1000), 40), 0);
        assert!(pieces_ahead(&format!("joe {}", "(R U)".repeat(1000)), 42) < 42);
    }
}
