//! The times that a smart cube writes after its moves.

use super::cursor::Parser;
use crate::error::{Error, Span};
use crate::syntax::grammar::skip_gap;
use crate::syntax::tree::MoveTime;
use crate::text::snippet;

impl Parser<'_, '_> {
    /// Whether what starts at `offset` touches the end of a move of the 3×3×3.
    pub(super) fn touches_a_move(&self, offset: usize) -> bool {
        let is_spaced = self.tree.text[..offset].ends_with(|last: char| last.is_whitespace() || last == '/');
        self.puzzle.is_the_cube() && self.run_is_open && !is_spaced
    }

    /// Takes `@120` or `[120]` as the time of the latest move.
    pub(super) fn time(&mut self, span: Span) -> Result<(), Error> {
        let (written, turn) = (&self.tree.text[span.clone()], self.tree.moves.len().saturating_sub(1));
        let refusal = |fault: &str| Error::syntax(span.clone(), format!("`{}` {fault}", snippet(written)));
        let example = "a smart cube's moves are written `R@120 U'@250`, in milliseconds";
        if !self.touches_a_move(span.start) || self.tree.times.last().is_some_and(|last| last.turn == turn) {
            return Err(refusal("is a time, but no move stands directly before it").with_hint(example));
        }
        if written.starts_with('@') && written.contains(['-', '.']) {
            return Err(refusal("is no whole number of milliseconds").with_hint(example));
        }
        let mut digits = skip_gap(&written[1..]).split(|next: char| !next.is_ascii_digit());
        let milliseconds = digits.next().and_then(|digits| digits.parse().ok());
        let milliseconds = milliseconds.ok_or_else(|| refusal("is too large for a time"))?;
        if self.tree.times.is_empty() {
            let reading = format!("`{}` is read as the time of the move before it", snippet(written));
            self.note(
                MoveTime::TOPIC,
                span.clone(),
                reading,
                "only `stages` uses times, and no name keeps them".into(),
            );
        }
        self.tree.times.push(MoveTime { turn, milliseconds, place: span.into() });
        Ok(())
    }
}
