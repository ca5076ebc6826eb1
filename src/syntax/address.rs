//! The addresses of alg.cubing.net, cubedb.net and Twizzle, which carry an algorithm in their query.

use url::Url;

use crate::error::{Error, Span};
use crate::puzzle::{Algorithm, Puzzle, Turning};
use crate::shelf;
use crate::text::snippet;

/// The address at which Twizzle plays `algorithm` on the state that `setup` leaves, if it has this puzzle.
pub fn link<M: Turning>(puzzle: &Puzzle, setup: &Algorithm<M>, algorithm: &Algorithm<M>) -> Option<String> {
    let spelled = |moves: &Algorithm<M>| {
        let turning = moves.turns().filter(|&turn| !Into::<M>::into(turn).is_nothing());
        turning.map(|turn| turn.to_string()).collect::<Vec<_>>().join(" ")
    };
    let name = Some(("puzzle", shelf::name_in_link(puzzle)?.to_owned())).filter(|(_, name)| name != "3x3x3");
    let setup = Some(("setup-alg", spelled(setup))).filter(|(_, moves)| !moves.is_empty());
    let fields = name.into_iter().chain(setup).chain([("alg", spelled(algorithm))]);
    Some(
        Url::parse_with_params("https://alpha.twizzle.net/edit/", fields)
            .expect("the address is valid")
            .into(),
    )
}

/// What an address plays, in our notation.
pub struct Played {
    pub setup: String,
    pub algorithm: String,
    /// The setup gives the state at the end of the algorithm, and not that at its start.
    pub ends_in_its_setup: bool,
}

/// Reads the address at `span`, which must be for `puzzle`.
pub fn played_at(address: &str, puzzle: &Puzzle, span: Span) -> Result<Played, Error> {
    let refusal = |message: String| Error::syntax(span.clone(), message);
    let address =
        Url::parse(address).map_err(|fault| refusal(format!("this address cannot be read: {fault}")))?;
    let host = address.host_str().unwrap_or_default();
    let is_at = |site: &str| host == site || host.ends_with(&format!(".{site}"));
    let is_twizzle = is_at("twizzle.net");
    if !is_twizzle && !is_at("alg.cubing.net") && !is_at("cubedb.net") {
        let host = snippet(host);
        return Err(refusal(format!(
            "`{host}` is not alg.cubing.net, cubedb.net or Twizzle, so its algorithm cannot be read"
        )));
    }
    let field = |name: &str| {
        let (_, value) = address.query_pairs().filter(|(key, _)| key == name).last()?;
        Some(if is_twizzle { value.into_owned() } else { unescaped(&value) })
    };
    let shape = field("puzzle-description")
        .map(|shape| if describes_this_cube(&shape) { "3x3x3".into() } else { shape });
    // The rank is cubedb.net's word for the number of layers.
    let size = field("rank").filter(|_| is_at("cubedb.net")).map(|rank| match rank.contains('x') {
        true => rank,
        false => format!("{rank}x{rank}x{rank}"),
    });
    let mut names = Vec::from_iter([field("puzzle"), shape, size].into_iter().flatten());
    names.extend(names.is_empty().then(|| "3x3x3".into()));
    let is_this = |own: &Puzzle| shelf::name_in_link(own) == shelf::name_in_link(puzzle);
    if let Some(name) = names.iter().find(|name| !shelf::in_link(name).is_some_and(is_this)) {
        let present = if puzzle.is_the_cube() { "a 3x3x3 cube".into() } else { format!("`{}`", puzzle.name) };
        let error =
            refusal(format!("this address is for the puzzle `{}`, and this is {present}", snippet(name)));
        return Err(shelf::in_link(name).into_iter().fold(error, Error::for_puzzle));
    }
    let setup_keys = if is_twizzle { ["setup-alg", "experimental-setup-alg"] } else { ["setup", "scramble"] };
    let setup = setup_keys.into_iter().filter_map(field).max_by_key(|setup| !setup.is_empty());
    let ends_in_its_setup = ["setup-anchor", "experimental-setup-anchor", "type"]
        .into_iter()
        .filter_map(field)
        .any(|value| matches!(value.as_str(), "end" | "alg" | "reconstruction'end'with'setup"));
    let algorithm = field("alg");
    if algorithm.is_none() && (setup.is_none() || ends_in_its_setup) {
        return Err(refusal("this address has no algorithm".into()));
    }
    let has_slices = shelf::name_in_link(puzzle) == Some("3x3x3");
    let in_our_notation = |part: String| if has_slices { with_our_slices(&part, puzzle) } else { part };
    let [setup, algorithm] = [setup, algorithm].map(|part| in_our_notation(part.unwrap_or_default()));
    Ok(Played { setup, algorithm, ends_in_its_setup })
}

/// Twizzle describes it as a cube that is cut parallel to its faces, at a third of the way from its middle.
fn describes_this_cube(description: &str) -> bool {
    let depth = description.strip_prefix("c f ").and_then(|depth| depth.trim().parse::<f64>().ok());
    depth.is_some_and(|depth| 0.0 < depth && depth < 1.0)
}

/// The older sites write `_` for a space and `-` for a prime, and so have entities for the signs themselves.
fn unescaped(text: &str) -> String {
    text.replace('_', " ").replace('-', "'").replace("&#45;", "-").replace("&#2b;", "+").replace("&#95;", "_")
}

/// Replaces Twizzle's `2R`, the second layer from the right. Outside a link that could be a repeat.
fn with_our_slices(text: &str, puzzle: &Puzzle) -> String {
    const SLICES: [(&str, &str); 6] =
        [("2R", "Mi"), ("2L", "M"), ("2U", "Ei"), ("2D", "E"), ("2F", "S"), ("2B", "Si")];
    let inverse = if puzzle.is_the_cube() { "i" } else { "'" };
    let with_slice = |word: &str| {
        let slice = SLICES.iter().find_map(|(layer, slice)| Some((slice, word.strip_prefix(layer)?)));
        slice
            .filter(|(_, rest)| !rest.starts_with('w'))
            .map_or(word.to_owned(), |(slice, rest)| slice.replace('i', inverse) + rest)
    };
    text.split_inclusive(|sign: char| sign.is_whitespace() || "([,:".contains(sign)).map(with_slice).collect()
}
