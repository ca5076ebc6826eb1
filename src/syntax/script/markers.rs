//! In a skeleton, people mark the place of an insertion with `#`. Here that starts a comment, which hides the rest.

use crate::error::Remark;
use crate::syntax::grammar::plain_moves;
use crate::text::snippet;

/// No line of a skeleton is longer than this many bytes.
const LONGEST: usize = 1000;
/// The names of stages that happen to read as moves.
const STAGES: [&str; 8] = ["DR", "F2L", "FB", "L4E", "L6E", "LL", "LSE", "SB"];

/// The note for the comment that runs from `start` to the end of `text`, if it has a `#` and then only moves.
pub fn note_on_hidden_moves(text: &str, start: usize) -> Option<Remark> {
    let comment = Some(text[start..].trim_end()).filter(|comment| comment.len() <= LONGEST)?;
    let hidden = comment.strip_prefix('#')?.split("//").next()?.trim();
    if STAGES.iter().any(|stage| stage.eq_ignore_ascii_case(hidden)) {
        return None;
    }
    plain_moves(hidden.replace(['(', ')', '#', ';'], " ").trim()).filter(|moves| !moves.is_empty())?;
    let reading = format!("`#` starts a comment, so `{}` is left out", snippet(hidden));
    let note = Remark::new(start..start + 1, reading).with_topic("comment");
    Some(note.with_hint("take the `#` away to keep the moves, or write `//` for a comment"))
}
