//! Seeded sheets with known contents, written in many layouts. Each entry comes back with its own name and value,
//! or a note quotes it.

use std::fs;

use cube::{Operator, Session};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

/// Each label, and the name that it gives. Some also read as moves, or are the usual headings.
const LABELS: [(&str, &str); 12] = [
    ("Sune", "Sune"),
    ("Ua", "Ua"),
    ("Ub", "alg_Ub"),
    ("Rb", "alg_Rb"),
    ("T", "T"),
    ("F2L 3", "F2L_3"),
    ("OLL 21", "OLL_21"),
    ("Süne", "Süne"),
    ("H perm", "H_perm"),
    ("alg", "alg"),
    ("case", "case"),
    ("<b>Bold</b>", "Bold"),
];

struct Entry {
    label: &'static str,
    name: &'static str,
    moves: String,
    /// The moves have a typing error, so they must not load.
    is_broken: bool,
}

fn moves(rng: &mut StdRng) -> String {
    let start = rng.gen_range(0..3);
    let turn = |place: usize| {
        let face = [["R", "L", "M", "r"], ["U", "D", "U", "U"], ["F", "B", "S", "f"]][place % 3]
            [rng.gen_range(0..4)];
        format!("{face}{}", if place == start { "'" } else { ["", "2", "'"][rng.gen_range(0..3)] })
    };
    (start..start + 8).map(turn).collect::<Vec<_>>().join(" ")
}

/// The first entry is sound and has a label that is plainly one, as a sheet must settle its own reading somehow.
fn entries(rng: &mut StdRng) -> Vec<Entry> {
    let count = rng.gen_range(3..8);
    let labels: Vec<_> = LABELS[..1].iter().chain(LABELS[1..].choose_multiple(rng, count)).collect();
    let broken = rng.gen_range(1..2 * count);
    let entry = |(place, &(label, name))| {
        let is_broken = place == broken;
        Entry { label, name, moves: moves(rng) + if is_broken { " Q2" } else { "" }, is_broken }
    };
    labels.into_iter().enumerate().map(entry).collect()
}

/// A header, and a row in which `L` is the label, `A` the algorithm, `C` that with commas and `N` the row's number.
const LAYOUTS: [(&str, &str); 23] = [
    ("Name,Alg\n", "{L},{A}\n"),
    ("", "{L},{A}\n"),
    ("", "{L}\t{A}\t8\r\n"),
    ("Algorithm;Case\n", "{A};{L}\n"),
    ("My sheet,,,\n,,,\nNo.,Perm,Sequence,Learnt\n", "{N},{L},\"{A}\",TRUE\n"),
    ("Case,Name,Alg\n", "#VALUE!,{L},'{A}\n"),
    ("Name,Alg\n", "{L},\"{C}\"\n"),
    ("Name,Alg\n", "{L},({A}) 8\n"),
    ("| Case | Algorithm |\n|---|---|\n", "| **{L}** | `{A}` |\n"),
    ("Things to learn\n", "- {L}: {A}\n"),
    ("", "{L}: {A}, a quick one\n"),
    ("", "{L}: {C}\n"),
    ("", "{L} = {A}\n"),
    ("", "{L}   {A}\n"),
    ("", "{L}. {A}\n"),
    ("", "({L}) {A}\n"),
    ("", "{L}:\n{A}\n\n"),
    ("", "## {L}\n```\n{A}\n```\n"),
    ("", "{\"name\": \"{L}\", \"alg\": \"{A}\"}\n"),
    ("", "{\"set\": \"L2\", \"i\": \"{L}\", \"f\": \"{A}\"}\n"),
    ("", "- name: {L}\n  alg: {A}\n"),
    ("Name,Alg\n", "{L},{{A}}\n"),
    ("", "{\"{L}\": [\"{A}\"]}\n"),
];

/// The names that a file gives with their values, and its notes.
fn load(contents: &str) -> (Vec<(String, Operator)>, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet");
    fs::write(&path, contents).unwrap();
    let mut session = Session::new();
    let outcome = session.run(&format!("load \"{}\"", path.display())).remove(0);
    let outcome = outcome.unwrap_or_else(|error| panic!("{error}\n{contents}"));
    let notes = outcome.notes().map(|note| format!("{note}\n")).collect();
    let names: Vec<String> = session.names().map(String::from).collect();
    let mut value = |name: &str| session.run(name).remove(0).unwrap().operator().unwrap();
    (names.iter().map(|name| (name.clone(), value(name))).collect(), notes)
}

#[test]
fn every_entry_comes_back_or_is_quoted_in_a_note() {
    let mut rng = StdRng::seed_from_u64(1992);
    for (header, row) in LAYOUTS.iter().cycle().take(40 * LAYOUTS.len()) {
        let mut entries = entries(&mut rng);
        // On a line of its own, such a word is a heading.
        entries.retain(|entry| entry.label != "alg" || row.matches('\n').count() == 1);
        let written = |(number, entry): (usize, &Entry)| {
            let row = row.replace("{L}", entry.label).replace("{N}", &number.to_string());
            row.replace("{A}", &entry.moves).replace("{C}", &entry.moves.replace(' ', ", "))
        };
        let sheet: String =
            [header.to_string()].into_iter().chain(entries.iter().enumerate().map(written)).collect();
        let (loaded, notes) = load(&sheet);

        let sound = entries.iter().filter(|entry| !entry.is_broken);
        let mut expected: Vec<_> =
            sound.map(|entry| (entry.name.to_owned(), entry.moves.parse().unwrap())).collect();
        expected.sort_by(|a: &(String, Operator), b| a.0.cmp(&b.0));
        assert_eq!(loaded, expected, "{sheet}\n{notes}");
        let broken = entries.iter().filter(|entry| entry.is_broken).count();
        assert_eq!(notes.matches("is skipped").count(), broken, "{sheet}\n{notes}");
    }
}

#[test]
fn an_export_comes_back_whole_whatever_its_names() {
    let names =
        ["alg", "name", "case", "moves_2", "algorithm", "solves", "each", "T", "F2L_3", "é", "DNF", "_"];
    let values = ["R", "Identity", "U F", "(uf ur ub)", "(urf)+", "[R U R', D]", "x", "(R U)50", "(uc dc)"];
    let mut rng = StdRng::seed_from_u64(1992);
    let folder = tempfile::tempdir().unwrap();
    for round in 0..200 {
        let (mut session, path) = (Session::new(), folder.path().join(format!("{round}.csv")));
        for name in names.choose_multiple(&mut rng, 1 + round % 5) {
            session.run(&format!("{name} = {}", values.choose(&mut rng).unwrap())).remove(0).unwrap();
        }
        session.run(&format!("export \"{}\"", path.display())).remove(0).unwrap();
        let mut other = Session::new();
        let outcome = other.run(&format!("load \"{}\"", path.display())).remove(0).unwrap();
        assert_eq!(outcome.to_string(), session.run("list").remove(0).unwrap().to_string());
    }
}

#[test]
fn a_grid_names_just_its_wrong_cells() {
    let targets = ["ub", "lu", "df", "rd", "bl", "fr", "db"];
    let mut rng = StdRng::seed_from_u64(1992);
    for _ in 0..50 {
        let mut wrong = Vec::new();
        let mut sheet = format!(",{}\n", targets.join(",").to_uppercase());
        for first in targets {
            sheet += &first.to_uppercase();
            for second in targets {
                let faults =
                    [format!("(uf {second} {first})"), format!("(fu {first} {second})"), "R U R' U'".into()];
                let is_wrong = first != second && wrong.len() < 2 && rng.gen_ratio(1, 20);
                sheet += ",";
                if is_wrong {
                    wrong.push(format!("`{first}_{second}`").to_uppercase());
                    sheet += faults.choose(&mut rng).unwrap();
                } else if first != second {
                    sheet += &format!("(uf {first} {second})");
                }
            }
            sheet += "\n";
        }
        let (loaded, notes) = load(&sheet);
        assert_eq!((loaded.len(), notes.lines().count()), (42, wrong.len()), "{sheet}\n{notes}");
        assert!(wrong.iter().all(|name| notes.contains(name)), "{sheet}\n{notes}");
    }
}
