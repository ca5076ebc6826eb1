//! The code keeps to the table in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn no_module_imports_one_above_it() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let rows =
        page.lines().skip_while(|line| !line.starts_with("| `cli`")).take_while(|line| line.starts_with('|'));
    let layers: Vec<Vec<&str>> =
        rows.map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).collect()).collect();
    for (height, layer) in layers.iter().enumerate() {
        for file in layer.iter().flat_map(|module| sources(&Path::new("src").join(module))) {
            let code = fs::read_to_string(&file).unwrap();
            for above in layers[..height].concat() {
                assert!(!code.contains(&format!("crate::{above}")), "{} imports `{above}`", file.display());
            }
        }
    }
    for entry in fs::read_dir("src").unwrap() {
        let module = entry.unwrap().path().file_stem().unwrap().to_string_lossy().into_owned();
        assert!(
            layers.concat().contains(&&*module) || ["lib", "main", "fuzz"].contains(&&*module),
            "{module} has no row"
        );
    }
}
