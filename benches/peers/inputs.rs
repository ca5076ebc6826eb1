//! Seeded inputs. They go straight to files: a child's peak memory starts from its parent's.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

/// Random face turns, no two in a row about one axis.
pub fn turns(seed: usize, count: usize) -> impl Iterator<Item = String> {
    let (mut rng, mut axis) = (StdRng::seed_from_u64(seed as u64), seed % 3);
    (0..count).map(move |_| {
        axis = (axis + rng.gen_range(1..3)) % 3;
        [["U", "D"], ["R", "L"], ["F", "B"]][axis][rng.gen_range(0..2)].to_owned()
            + ["", "2", "'"][rng.gen_range(0..3)]
    })
}

pub fn algorithm(seed: usize, count: usize) -> String {
    turns(seed, count).collect::<Vec<_>>().join(" ")
}

pub fn write(folder: &Path, name: &str, parts: impl Iterator<Item = String>) -> PathBuf {
    let path = folder.join(name);
    let mut file = BufWriter::new(File::create(&path).expect("a scratch file"));
    { parts }
        .try_for_each(|part| file.write_all(part.as_bytes()))
        .and_then(|()| file.flush())
        .expect("room on the disk");
    path
}

/// `R2` as a factor in GAP, which has a name for each of the 18 turns.
pub fn gap_name(turn: &str) -> String {
    format!("t{}", turn.replace('\'', "3"))
}

/// Some moves as a permutation of 48 stickers.
pub fn gap_form(moves: &str) -> String {
    cube::Session::new().run(&format!("gap {moves}")).remove(0).expect("they are face turns").to_string()
}

/// GAP's definitions of the turns.
pub fn gap_turns() -> String {
    let face =
        |face| format!("t{face} := {};; t{face}2 := t{face}^2;; t{face}3 := t{face}^3;;\n", gap_form(face));
    ["U", "D", "L", "R", "F", "B"].map(face).concat()
}

/// The names in a built-in symbol file.
pub fn library_names(file: &str) -> Vec<String> {
    let loaded = cube::Session::new().run(&format!(r#"load "{file}""#)).remove(0).expect("it is built in");
    loaded.to_string().lines().filter_map(|line| line.split(' ').next()).map(str::to_owned).collect()
}
