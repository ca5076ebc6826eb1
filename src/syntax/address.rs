//! The addresses of alg.cubing.net, cubedb.net and Twizzle, which carry an algorithm in their query.

use url::Url;

use crate::puzzle::{Algorithm, Move};
use crate::text::snippet;

/// The address at which Twizzle plays `algorithm`, on the cube that `setup` leaves.
pub fn link(setup: &Algorithm, algorithm: &Algorithm) -> String {
    let spelled = |moves: &Algorithm| {
        let turning = moves.turns().filter(|&turn| Move::from(turn).quarters() != 0);
        turning.map(|turn| turn.to_string()).collect::<Vec<_>>().join(" ")
    };
    let setup = Some(("setup-alg", spelled(setup))).filter(|(_, moves)| !moves.is_empty());
    let fields = setup.into_iter().chain([("alg", spelled(algorithm))]);
    Url::parse_with_params("https://alpha.twizzle.net/edit/", fields).expect("the address is valid").into()
}

/// What an address plays, in our notation.
pub struct Played {
    pub setup: String,
    pub algorithm: String,
    /// The setup gives the state at the end of the algorithm, and not that at its start.
    pub ends_in_its_setup: bool,
}

pub fn played_at(address: &str) -> Result<Played, String> {
    const THIS_CUBE: [&str; 3] = ["3", "3x3", "3x3x3"];
    let address = Url::parse(address).map_err(|fault| format!("this address cannot be read: {fault}"))?;
    let host = address.host_str().unwrap_or_default();
    let is_at = |site: &str| host == site || host.ends_with(&format!(".{site}"));
    let is_twizzle = is_at("twizzle.net");
    if !is_twizzle && !is_at("alg.cubing.net") && !is_at("cubedb.net") {
        let host = snippet(host);
        return Err(format!(
            "`{host}` is not alg.cubing.net, cubedb.net or Twizzle, so its algorithm cannot be read"
        ));
    }
    let field = |name: &str| {
        let (_, value) = address.query_pairs().filter(|(key, _)| key == name).last()?;
        Some(if is_twizzle { value.into_owned() } else { unescaped(&value) })
    };
    let other_name = field("puzzle").filter(|puzzle| !THIS_CUBE.contains(&puzzle.as_str()));
    let other_shape =
        field("puzzle-description").filter(|shape| shape != "3x3x3" && !describes_this_cube(shape));
    // The rank is cubedb.net's word for the number of layers.
    let other_size = field("rank").filter(|rank| is_at("cubedb.net") && !THIS_CUBE.contains(&rank.as_str()));
    let other_cube = other_size.map(|layers| format!("{layers}x{layers}x{layers}"));
    if let Some(puzzle) = other_name.or(other_shape).or(other_cube) {
        return Err(format!(
            "this address is for the puzzle `{}`, and this is a 3x3x3 cube",
            snippet(&puzzle)
        ));
    }
    let setup_keys = if is_twizzle { ["setup-alg", "experimental-setup-alg"] } else { ["setup", "scramble"] };
    let setup = setup_keys.into_iter().filter_map(field).max_by_key(|setup| !setup.is_empty());
    let ends_in_its_setup = ["setup-anchor", "experimental-setup-anchor", "type"]
        .into_iter()
        .filter_map(field)
        .any(|value| matches!(value.as_str(), "end" | "alg" | "reconstruction'end'with'setup"));
    let algorithm = field("alg");
    if algorithm.is_none() && (setup.is_none() || ends_in_its_setup) {
        return Err("this address has no algorithm".into());
    }
    let [setup, algorithm] = [setup, algorithm].map(|part| with_our_slices(&part.unwrap_or_default()));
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
fn with_our_slices(text: &str) -> String {
    const SLICES: [(&str, &str); 6] =
        [("2R", "Mi"), ("2L", "M"), ("2U", "Ei"), ("2D", "E"), ("2F", "S"), ("2B", "Si")];
    let with_slice = |word: &str| {
        let slice = SLICES.iter().find_map(|(layer, slice)| Some((slice, word.strip_prefix(layer)?)));
        slice
            .filter(|(_, rest)| !rest.starts_with('w'))
            .map_or(word.to_owned(), |(slice, rest)| format!("{slice}{rest}"))
    };
    text.split_inclusive(|sign: char| sign.is_whitespace() || "([,:".contains(sign)).map(with_slice).collect()
}
