//! The canonical order of moves. Of words that differ only trivially, such as `U D` and `D U`, it allows one.

/// Whether a step of `family` may come just after one of the `last` family. Steps of one family merge, as `R R` is
/// `R2`, so none follows its own. Of two that `commute`, the lower family comes first.
pub fn may_follow(family: usize, last: usize, commute: bool) -> bool {
    if commute { last < family } else { last != family }
}
