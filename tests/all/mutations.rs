//! What must hold for any input, on seeded mutations of good input.

use std::fs;

use cube::fuzz::{
    definition, evaluator, fast_path_agrees_with_pest, reader, sheet, symbol_file, table_of_words,
};
use proptest::{collection::vec, prop_oneof, proptest, sample::select};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::common::seeded;

/// `samples`, each time with a few pieces cut out, copied or put in.
fn mutants(samples: Vec<&[u8]>, count: usize) -> impl Iterator<Item = Vec<u8>> {
    let words = include_str!("../fixtures/fuzz-words.txt").lines().map(str::as_bytes);
    let pieces: Vec<&[u8]> = words.chain([&b"\n"[..], b"\r", b"\xff", b"\xff\xfe", b"\0", b"\x1b"]).collect();
    let mut rng = StdRng::seed_from_u64(1992);
    (0..count).map(move |_| {
        let mut bytes = samples.choose(&mut rng).unwrap().to_vec();
        for _ in 0..rng.gen_range(0..5) {
            let start = rng.gen_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.gen_range(0..3));
            let from = if rng.gen_bool(0.9) { &pieces } else { &samples };
            bytes.splice(start..end, from.choose(&mut rng).unwrap().iter().copied());
        }
        bytes
    })
}

fn scripts(count: usize) -> impl Iterator<Item = Vec<u8>> {
    mutants(include_str!("../fixtures/fuzz-scripts.txt").lines().map(str::as_bytes).collect(), count)
}

#[test]
fn the_reader_survives_mutated_scripts() {
    scripts(4000).for_each(|script| reader(&script));
}

#[test]
fn the_evaluator_survives_mutated_scripts() {
    scripts(4000).for_each(|script| evaluator(&script));
}

#[test]
fn the_sheet_reader_survives_mutated_tables() {
    let tables = include_str!("../fixtures/fuzz-sheets.txt").split("\n\n").map(str::as_bytes);
    mutants(tables.collect(), 2000).for_each(|table| sheet(&table));
}

#[test]
fn the_loader_survives_mutated_files() {
    let names = ["cmll", "coll", "f2l", "oll", "patterns", "pll", "test", "zbll"];
    let files = names.map(|name| fs::read(format!("sym/{name}.sym")).unwrap());
    mutants(files.iter().map(Vec::as_slice).collect(), 2000).for_each(|file| symbol_file(&file));
}

#[test]
fn every_reserved_word_is_in_the_table_and_no_word_is_there_twice() {
    table_of_words();
}

#[test]
fn the_definition_reader_survives_mutated_files() {
    let files = include_str!("../fixtures/fuzz-definitions.txt").split("\n\n").map(str::as_bytes);
    mutants(files.collect(), 4000).for_each(|file| definition(&file));
}

const COMMON: &[&str] = &[
    "R ", "U' ", "F2 ", "d ", "M' ", "x2 ", "Z\n", "b ", "(R U) ", "(F)", "[R, U]", "[D: ", "(", ")", "]",
    ", ", "joe ", "Rw2' ", ")3", "^-1",
];
const OTHER: &[&str] = &[
    "R", "U'", "f2", "3", "2", "'", " ", ",", "w", "i", "[", "joe", "^2", "^", ":", "x3", "x", "_", "’", "é",
    "+", "*", ".", "/", "uf", "UF ", "c", " in ", "->", ">", "# U\n", "joe = ", " = ", "=", " after ",
    "http://", "2R", "++",
];

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn common_notation_is_read_as_pest_reads_it(parts in vec(prop_oneof![select(COMMON), select(OTHER)], 0..8)) {
        fast_path_agrees_with_pest(parts.concat().trim());
    }
}
