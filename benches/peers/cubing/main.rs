//! Parses and composes each statement of a script with the `cubing` crate, and prints nothing.

use cubing::alg::Alg;
use cubing::puzzles::cube3x3x3_kpuzzle;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let script = std::fs::read_to_string(std::env::args().nth(1).ok_or("name a script")?)?;
    let cube = cube3x3x3_kpuzzle();
    for statement in script.split(';').map(str::trim).filter(|statement| !statement.is_empty()) {
        let alg: Alg = statement.parse().map_err(|error| format!("{error:?}"))?;
        std::hint::black_box(cube.transformation_from_alg(&alg).map_err(|error| format!("{error:?}"))?);
    }
    Ok(())
}
