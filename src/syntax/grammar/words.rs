//! What a word means on the 3×3×3, and what suffixes do.

use num_bigint::BigUint;

use super::pieces::{Rule, matched_length, pieces, skip_gap};
use super::plain_run::read_run;
use crate::puzzle::{Exponent, Move, WrittenMove};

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
    let factor = |digits: Option<&str>| digits.map_or(Exponent::from(-1), Exponent::from_digits);
    factors(suffixes).fold(Exponent::from(1), |power, digits| power * factor(digits))
}

/// The same modulo `order`, which is exact however large the product is.
pub fn exponent_modulo(suffixes: &str, order: &BigUint) -> BigUint {
    let number = |digits| {
        Exponent::digits(digits).fold(BigUint::ZERO, |number, digit| (number * 10u8 + digit) % order)
    };
    let factor = |digits: Option<_>| digits.map_or_else(|| order - 1u8, number);
    factors(suffixes).fold(1u8.into(), |power, digits| power * factor(digits) % order)
}

/// The digits of each number among some suffixes, and nothing for each sign that inverts.
fn factors(suffixes: &str) -> impl Iterator<Item = Option<&str>> {
    let mut rest = suffixes;
    std::iter::from_fn(move || {
        while let Some(after) = skip_gap(rest).strip_prefix(['*', '×', '·', '^', '(', ')', '{', '}']) {
            rest = after;
        }
        rest = skip_gap(rest);
        let first = rest.chars().next()?;
        let is_digit = |next: char| next.is_numeric() && next.is_ascii() == first.is_ascii();
        // All that is no number is a prime, a minus or `i`.
        let length =
            if first.is_numeric() { rest.find(|next| !is_digit(next)) } else { Some(first.len_utf8()) };
        let factor;
        (factor, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some(first.is_numeric().then_some(factor))
    })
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
pub fn reading(text: &str) -> Option<Rule> {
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

/// Settles most names without pest: they have a character that is in no move and no cubicle.
pub fn is_plainly_a_word(text: &str) -> bool {
    let is_foreign =
        |sign: char| Move::from_letter(sign).is_none() && !matches!(sign, '0'..='9' | 'c' | 'i' | 'w');
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.contains(is_foreign)
        && text.chars().all(is_word_char)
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
