//! What a word means: moves, a reserved word, or a name.

use super::pieces::{Rule, matched_length, pieces, skip_gap};
use super::plain_run::read_run;
use crate::puzzle::{Exponent, Move, WrittenMove};
use crate::text::snippet;

/// The words that cannot be names. This list is frozen: a word that the language gains is an ordinary
/// name wherever the user has defined it, so that no script or symbol file ever stops working.
pub const RESERVED: [&str; 24] = [
    "Identity", "last", "mirror", "upright", "state", "exact", "moves", "show", "facelets", "draw", "list",
    "forget", "load", "save", "group", "in", "solve", "scramble", "shortest", "fold", "unfold", "help",
    "quit", "exit",
];

/// Appends the moves of text that the grammar has matched as moves, with their primes and spaces.
pub fn read_moves(mut text: &str, moves: &mut Vec<impl From<WrittenMove>>) {
    text = &text[read_run(text, |turn| moves.push(WrittenMove::from(turn).into()))..];
    while let Some(turn) = text.chars().next().and_then(Move::from_letter) {
        let next =
            text[1..].find(|next| Move::from_letter(next).is_some()).map_or(text.len(), |place| place + 1);
        let (turn, suffixes) = match text[1..next].strip_prefix('w') {
            Some(suffixes) => (turn.widened(), suffixes),
            None => (turn, &text[1..next]),
        };
        moves.push(WrittenMove::from(turn).power(exponent(suffixes)).into());
        text = &text[next..];
    }
}

/// The product of suffixes that the grammar has matched.
pub fn exponent(suffixes: &str) -> Exponent {
    let (mut power, mut rest) = (Exponent::from(1), skip_gap(suffixes));
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if first.is_numeric() {
            let is_digit = |next: char| next.is_numeric() && next.is_ascii() == first.is_ascii();
            length = rest.find(|next| !is_digit(next)).unwrap_or(rest.len());
            power = power * Exponent::from_digits(&rest[..length]);
        } else if !matches!(first, '*' | '×' | '·' | '^' | '(' | ')' | '{' | '}') {
            // All that is left is a prime, a minus or `i`.
            power = power * Exponent::from(-1);
        }
        rest = skip_gap(&rest[length..]);
    }
    power
}

/// The moves of a text that holds nothing else, as in a symbol file.
pub fn plain_moves(text: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::with_capacity(text.len() / 2 + 1);
    let rest = &text[read_run(text, |turn| moves.push(turn))..];
    if !rest.is_empty() {
        if matched_length(Rule::plain_moves, rest) < rest.len() {
            return None;
        }
        read_moves(rest.trim(), &mut moves);
    }
    Some(moves)
}

/// The rule that reads all of `text` as one word.
fn reading(text: &str) -> Option<Rule> {
    let word = pieces(Rule::lone_word, text).ok()?.nth(1)?;
    (word.span.end == text.len()).then_some(word.rule)
}

pub fn is_prime(sign: char) -> bool {
    if sign.is_ascii() {
        matches!(sign, '\'' | '`')
    } else {
        matched_length(Rule::lone_prime, sign.encode_utf8(&mut [0; 4])) > 0
    }
}

pub fn is_word_char(sign: char) -> bool {
    if sign.is_ascii() {
        sign.is_ascii_alphanumeric() || sign == '_'
    } else {
        matched_length(Rule::lone_word_char, sign.encode_utf8(&mut [0; 4])) > 0
    }
}

pub fn is_moves(word: &str) -> bool {
    reading(word) == Some(Rule::moves)
}

/// A word without the digits at its end, and those digits.
pub fn split_power(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(|last: char| last.is_ascii_digit()).len())
}

pub fn is_cubicle(word: &str) -> bool {
    (2..=3).contains(&word.len())
        && word.bytes().all(|letter| b"udlrfbc".contains(&letter))
        && reading(word) == Some(Rule::cubicle)
}

/// Why a word cannot be a name.
#[derive(Debug, thiserror::Error)]
#[error("`{word}` cannot be a name: {reason}")]
pub struct BadName {
    word: String,
    reason: String,
    /// A name like it that would do.
    pub instead: String,
}

/// Settles most names without pest: they have a character that is in no move and no cubicle.
pub fn is_plainly_a_word(text: &str) -> bool {
    let is_foreign =
        |sign: char| Move::from_letter(sign).is_none() && !matches!(sign, '0'..='9' | 'c' | 'i' | 'w');
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.contains(is_foreign)
        && text.chars().all(is_word_char)
}

pub fn check_name(word: &str) -> Result<(), BadName> {
    let rule = if is_plainly_a_word(word) { Some(Rule::word) } else { reading(word) };
    let (reason, instead) = match rule {
        Some(Rule::word) if !RESERVED.contains(&word) => return Ok(()),
        Some(Rule::word) => ("it is a word of the language".to_owned(), format!("my_{}", snippet(word))),
        Some(Rule::cubicle) => ("it is a cubicle".to_owned(), format!("{word}_alg")),
        Some(_) => {
            let moves: Vec<String> =
                plain_moves(word).unwrap_or_default().iter().take(50).map(Move::to_string).collect();
            let noun = if moves.len() == 1 { "move" } else { "moves" };
            (
                format!("it reads as the {noun} `{}`", snippet(&moves.join(" "))),
                format!("{}_perm", snippet(word)),
            )
        }
        None => (
            "a name is letters, digits and `_`, and starts with no digit".to_owned(),
            format!("alg_{}", snippet(word)),
        ),
    };
    Err(BadName { word: snippet(word), reason, instead })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_reads_as_a_word_all_that_is_plainly_one() {
        let signs = || ('0'..='z').chain(['é', '\u{301}', '’']);
        let endings = ["", "2", "w", "i", "c", "f", "U"];
        let words =
            signs().flat_map(|a| signs().flat_map(move |b| endings.map(|ending| format!("{a}{b}{ending}"))));
        let plain: Vec<String> = words.filter(|word| is_plainly_a_word(word)).collect();
        assert!(plain.contains(&"a12".to_owned()));
        for word in &plain {
            assert_eq!(reading(word), Some(Rule::word), "{word}");
        }
    }
}
