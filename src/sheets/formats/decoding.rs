//! Bytes as text, with one kind of line break.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE};

use crate::sheets::error::SheetError;
use crate::sheets::notes::Note;
use crate::sheets::text::{is_like_a_turn, words};

/// The detector is slow, and has made up its mind long before this many bytes beyond the first that is not ASCII.
const SAMPLE: usize = 1 << 16;

pub fn text(bytes: &[u8], notes: &mut Vec<Note>) -> Result<String, SheetError> {
    // A byte order mark overrules the guess.
    let (text, encoding, is_malformed) = likeliest(bytes).decode(bytes);
    if text.contains('\0') {
        return Err(SheetError::Foreign);
    }
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let mut note_first = |is_odd: fn(char) -> bool, note: String| {
        notes.extend(
            text.lines()
                .position(|line| line.contains(is_odd))
                .map(|line| Note::new("encoding", line + 1, note)),
        );
    };
    if is_malformed {
        let note = format!("some bytes are not valid {}", encoding.name());
        note_first(|sign| sign == char::REPLACEMENT_CHARACTER, note);
    } else if encoding.output_encoding() != UTF_8 {
        let note = format!("this is not UTF-8, so it is read as {}", encoding.name());
        note_first(|sign| !sign.is_ascii() && sign.is_alphabetic(), note);
    }
    Ok(text)
}

/// The detector's guess. It never names damaged UTF-8, Mac Roman or UTF-16, so one of those is taken where it
/// gives more moves.
fn likeliest(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let near_the_end = &sample[sample.len().saturating_sub(2 * SAMPLE) & !1..];
    let moves = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling(near_the_end).0;
        words(&text).filter(|word| is_like_a_turn(word)).count()
    };
    let guess = detector.guess(None, Utf8Detection::Allow);
    // Of several that are equally good, the last wins.
    [UTF_16BE, UTF_16LE, MACINTOSH, UTF_8, guess].into_iter().max_by_key(moves).unwrap_or(guess)
}
