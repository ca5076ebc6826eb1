//! Gives errors and notes their place in a script.

use super::script::Statement;
use crate::answer::Answer;
use crate::error::{Remark, Span, Whereabouts};
use crate::text::printable;

/// A line of up to this many bytes is shown whole.
const SHORT_LINE: usize = 74;
/// A longer line shows this many characters on each side of the place, and as many of the place itself.
const CONTEXT: usize = 24;

impl Statement {
    pub(crate) fn place(&self, remark: &mut Remark) {
        remark.place = Some(Box::new(Whereabouts {
            file: self.file.clone(),
            position: self.source.position(remark.span.start),
            excerpt: excerpt(self.text(), &remark.span),
        }));
    }

    /// Places the errors that `each` met.
    pub(super) fn place_failures(&self, answer: &mut Answer) {
        if let Answer::Each { results } = answer {
            for error in results.iter_mut().filter_map(|named| named.result.as_mut().err()) {
                self.place(&mut error.0.remark);
            }
        }
    }
}

/// What comes before the place on its line, the place, and what comes after, each cut short.
fn excerpt(text: &str, span: &Span) -> [String; 3] {
    let (before, rest) = text.split_at(span.start);
    let before = before.rsplit('\n').next().unwrap_or_default();
    let rest = rest.split('\n').next().unwrap_or_default();
    let context = if before.len() + rest.len() <= SHORT_LINE { SHORT_LINE } else { CONTEXT };
    let length = |text: &str| text.char_indices().nth(context).map_or(text.len(), |(offset, _)| offset);
    let (place, after) = rest.split_at(length(rest).min(span.len()));
    let start = before.char_indices().nth_back(context).map_or(0, |(offset, _)| offset);
    let shown = |text: &str| printable(&text.replace('\t', " "));
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    [
        [dots(start > 0), &shown(&before[start..])].concat(),
        shown(place),
        [&shown(&after[..length(after)]), dots(length(after) < after.len())].concat(),
    ]
}
