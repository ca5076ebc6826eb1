//! Quick looks at a text, which spare the parser the cells of plain words.

use crate::puzzle::{Move, Puzzle, Sticker, Twist, WrittenTwist};
use crate::syntax::{is_prime, reads_as_moves};

pub const LABEL_HEADINGS: [&str; 2] = ["name", "case"];
pub const ALGORITHM_HEADINGS: [&str; 7] =
    ["alg", "algs", "algorithm", "algorithms", "moves", "scramble", "solution"];

pub fn is_one_of(text: &str, headings: &[&str]) -> bool {
    fn bare(text: &str) -> &str {
        text.trim_matches(|sign: char| !sign.is_alphanumeric())
    }
    let is_same = |heading: &str| bare(heading).eq_ignore_ascii_case(bare(text));
    headings
        .iter()
        .any(|&heading| if bare(heading).is_empty() { heading == text.trim() } else { is_same(heading) })
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|sign: char| sign.is_whitespace() || "()[]{},:`*↑↓".contains(sign))
        .filter(|word| !word.is_empty())
}

/// The signs of a text that no bracket holds, each with its offset.
pub fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0;
    text.char_indices().filter(move |&(_, sign)| {
        depth += i32::from(matches!(sign, '(' | '[' | '{')) - i32::from(matches!(sign, ')' | ']' | '}'));
        depth <= 0
    })
}

/// Whether a word is meant as moves. One that only a cube has counts too, so that its cell gets a note.
pub fn is_move_word(word: &str, puzzle: &Puzzle) -> bool {
    is_like_a_turn(word) || !puzzle.is_the_cube() && has_the_move(word, puzzle)
}

/// Whether a word is made of a puzzle's own moves, with their suffixes.
pub fn has_the_move(word: &str, puzzle: &Puzzle) -> bool {
    if puzzle.is_the_cube() {
        return is_like_a_turn(word) && !word.contains("++") && !word.contains("--");
    }
    let mut parts = word.split(|sign| is_prime(sign) || "^/;.".contains(sign));
    let is_a_power = |part: &str| part.chars().all(|sign| sign.is_ascii_digit() || sign == '-');
    parts.next().is_some_and(|first| reads_as_moves(puzzle, first))
        && parts.all(|part| is_a_power(part) || reads_as_moves(puzzle, part))
}

/// The name of what a word turns, such as `R` for `R2'`, if the word is one move.
pub fn single_move<'a>(word: &'a str, puzzle: &'static Puzzle) -> Option<&'a str> {
    if !puzzle.is_the_cube()
        && let Some(written) = WrittenTwist::read(puzzle, &word.replace(is_prime, "'"))
    {
        return Some(&Twist::from(written).family().name);
    }
    let mut letters = word.matches(|sign| Move::from_letter(sign).is_some());
    letters.next().filter(|_| is_like_a_turn(word) && letters.next().is_none())
}

/// Whether a word names a sticker. `BR` does on a cube, but is a move of the Megaminx.
pub fn is_a_sticker(word: &str, puzzle: &Puzzle) -> bool {
    Sticker::spelled(word).is_some() && (puzzle.is_the_cube() || puzzle.moves.named(word).is_none())
}

/// Whether a word is in the letters of the 3×3×3, as most moves of every built-in puzzle are.
pub fn is_like_a_turn(word: &str) -> bool {
    let is_letter = |letter: char| Move::from_letter(letter).is_some();
    let is_plain_word = word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_lowercase());
    word.starts_with(is_letter)
        && !is_plain_word
        && word
            .chars()
            .all(|sign| is_letter(sign) || sign.is_ascii_digit() || "wiv^-+".contains(sign) || is_prime(sign))
}

pub fn has_a_run_of_moves(text: &str, puzzle: &Puzzle) -> bool {
    let mut run = 0;
    words(text).any(|word| {
        run = if is_move_word(word, puzzle) { run + 1 + word.matches(is_prime).count() / 2 } else { 0 };
        run > 2
    })
}

/// Whether the text names a step or a case, as `F2L 3` and `L2E` do, though it reads as moves too.
pub fn is_case_number(text: &str) -> bool {
    let after = ["F2L", "f2l", "F2B", "L2E", "L3E", "L4E"].iter().find_map(|step| text.strip_prefix(step));
    after.is_some_and(|after| after.chars().all(|sign| sign.is_ascii_digit() || " -_".contains(sign)))
}

/// Times, dates, ticks and addresses are no words.
pub fn has_word(text: &str) -> bool {
    let is_figure = text.starts_with(|first: char| first.is_ascii_digit())
        && text.chars().filter(|sign| sign.is_alphabetic()).all(|unit| "TZsm".contains(unit));
    let is_mark =
        ["DNF", "DNS", "TRUE", "FALSE", "true", "false", "http"].iter().any(|mark| text.starts_with(mark));
    text.contains(char::is_alphabetic) && !is_figure && !is_mark
}
