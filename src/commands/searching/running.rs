//! Runs an inquiry that answers at once, and words the error of a search that was stopped.

use super::inquiry::Inquiry;
use crate::commands::context::Context;
use crate::error::Error;
use crate::puzzle::Permutation;
use crate::search::{Choice, Route, SearchError, best_known};
use crate::spelled::Spelled;

/// The answers of a quick search, each with its text. There is one at least, and the first becomes `last`.
pub fn at_once<P: Permutation>(
    context: &mut Context,
    inquiry: &Inquiry<P>,
) -> Result<Vec<(Route<P>, Spelled)>, Error> {
    let Inquiry { request, query, engine, .. } = inquiry;
    let written = |route: Route<P>| inquiry.write(&route, context.symbols()).map(|moves| (route, moves));
    let routes = engine.answers(query, &context.state.tables, context.job);
    let found = routes.map(|route| written(route?)).collect::<Result<Vec<_>, _>>().map_err(|error| {
        // Only the search for one answer in one hold rules lengths out, one after another.
        let has_bound = query.choices.iter().all(|&choice| choice == Choice::Auf);
        if has_bound { unfinished(context, inquiry, error) } else { request.failure(error) }
    })?;
    let Some((_, first)) = found.first() else {
        let longest = inquiry.counted(query.max.expect("only `max` can leave no answer"));
        let message = format!("with this effort, it found no answer of at most {longest}");
        let hint = "`effort N` does N times the work, and `shortest` can prove that there is none";
        return Err(Error::impossible(request.span.clone(), message).with_hint(hint));
    };
    context.state.scope.last = Some(first.into());
    Ok(found)
}

/// The error for a search that gave no answer. If it was stopped, that has its bound and the best answer known.
pub fn unfinished<P: Permutation>(context: &Context, inquiry: &Inquiry<P>, error: SearchError) -> Error {
    let Inquiry { request, query, .. } = inquiry;
    let SearchError::Stopped { cause, at_least } = error else { return request.failure(error) };
    let message = format!("{cause}; it proved that this takes at least {}", inquiry.counted(at_least));
    let failure = Error::new(cause.kind(), request.span.clone(), message);
    let Some(best) = best_known(query, &context.state.tables, context.job) else { return failure };
    match request.write_route(&best, context.symbols()) {
        Ok(moves) => failure.with_best_known(&inquiry.counted(best.length), moves.text),
        Err(_) => failure,
    }
}
