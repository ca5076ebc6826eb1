//! The code keeps to `src/README.md`. These tests parse the source, so no way of writing an import hides it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// A path such as `search::tables::Lease`, counted from the root of its crate.
type ItemPath = Vec<String>;

/// What one file says, leaving out its tests.
#[derive(Default)]
struct Module {
    /// The paths that it imports or spells out, as they are written.
    uses: Vec<ItemPath>,
    /// The paths that it only passes on, with `pub use`.
    exports: Vec<ItemPath>,
    types: Vec<String>,
}

fn flatten(tree: &UseTree, prefix: &[String], paths: &mut Vec<ItemPath>) {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident), paths),
        UseTree::Name(name) => paths.push(with(&name.ident)),
        UseTree::Rename(rename) => paths.push(with(&rename.ident)),
        UseTree::Glob(_) => paths.push(prefix.to_vec()),
        UseTree::Group(group) => group.items.iter().for_each(|item| flatten(item, prefix, paths)),
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => return,
            Item::Use(import) if matches!(import.vis, syn::Visibility::Inherited) => {
                flatten(&import.tree, &[], &mut self.uses);
            }
            Item::Use(export) => flatten(&export.tree, &[], &mut self.exports),
            Item::Struct(item) => self.types.push(item.ident.to_string()),
            Item::Enum(item) => self.types.push(item.ident.to_string()),
            Item::Trait(item) => self.types.push(item.ident.to_string()),
            Item::Type(item) => self.types.push(item.ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.uses.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(in crate::search)` imports nothing.
    fn visit_vis_restricted(&mut self, _: &syn::VisRestricted) {}

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = syn::punctuated::Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated;
        for argument in call.parse_body_with(arguments).iter().flatten() {
            self.visit_expr(argument);
        }
    }
}

/// The modules of a crate, by their paths.
struct Crate(BTreeMap<ItemPath, Module>);

impl Crate {
    fn read(folder: &str) -> Crate {
        let mut modules = Crate(BTreeMap::new());
        modules.add_folder(Path::new(folder), &[]);
        modules
    }

    fn add_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let file = entry.unwrap().path();
            let name = file.file_stem().unwrap().to_string_lossy().into_owned();
            let path = [parent, std::slice::from_ref(&name)].concat();
            match name.as_str() {
                // These are the program, and modules that only the tests have.
                "bin" | "discovery" | "fuzz" | "tests" | "testing" => {}
                _ if file.is_dir() => self.add_folder(&file, &path),
                _ if file.extension().is_none_or(|ending| ending != "rs") => {}
                "lib" | "main" | "mod" => self.add(parent, &fs::read_to_string(file).unwrap()),
                _ => self.add(&path, &fs::read_to_string(file).unwrap()),
            }
        }
    }

    fn add(&mut self, path: &[String], code: &str) {
        let mut module = Module::default();
        module.visit_file(&syn::parse_file(code).unwrap());
        self.0.insert(path.to_vec(), module);
    }

    /// The module that defines what `path` names within the module `from`, if that is one of ours.
    fn definer(&self, from: &[String], path: &[String]) -> Option<ItemPath> {
        let mut module = from.to_vec();
        for (place, segment) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                // A lone word is a variable, even if a module is spelled the same.
                _ if path.len() > 1 && self.0.contains_key(&child) => module = child,
                _ => {
                    // A `mod.rs` may also use what it passes on.
                    let passes_it_on = |export: &&ItemPath| export[1..].last() == Some(segment);
                    return match self.0[&module].exports.iter().find(passes_it_on) {
                        Some(export) => self.definer(&module, export),
                        None => (place > 0).then_some(module),
                    };
                }
            }
        }
        // A path that ends at a folder only brings its name into scope.
        let Module { types, exports, .. } = &self.0[&module];
        (!types.is_empty() || exports.is_empty()).then_some(module)
    }

    /// Each pair of a module and another that it imports from.
    fn imports(&self) -> BTreeSet<(ItemPath, ItemPath)> {
        let mut imports = BTreeSet::new();
        for (from, module) in &self.0 {
            let definers = module.uses.iter().filter_map(|path| self.definer(from, path));
            imports.extend(definers.filter(|to| to != from).map(|to| (from.clone(), to)));
        }
        imports
    }

    /// The imports that take part in a circle among the files and the subfolders of any folder.
    fn circles(&self) -> Vec<String> {
        let mut left: BTreeSet<_> = self.imports().iter().map(|(from, to)| neighbours(from, to)).collect();
        loop {
            let before = left.clone();
            let imports = |module: &String| before.iter().any(|(from, _)| from == module);
            let is_imported = |module: &String| before.iter().any(|(_, to)| to == module);
            left.retain(|(from, to)| imports(to) && is_imported(from));
            if left == before {
                return left.iter().map(|(from, to)| format!("{from} -> {to}")).collect();
            }
        }
    }
}

/// The two entries of one folder that an import joins. From `a::b::c` to `a::d`, those are `a::b` and `a::d`.
fn neighbours(from: &[String], to: &[String]) -> (String, String) {
    let depth = from.iter().zip(to).take_while(|(one, other)| one == other).count();
    let entry = |path: &[String]| match path.get(..=depth) {
        Some(entry) => entry.join("::"),
        None => [path, &["mod".to_owned()]].concat().join("::"),
    };
    (entry(from), entry(to))
}

/// The row of each module in the first table of the page, counted from the top.
fn rows() -> BTreeMap<String, usize> {
    let page = fs::read_to_string("src/README.md").unwrap();
    let table =
        page.lines().skip_while(|line| !line.starts_with("| `session`")).take_while(|line| !line.is_empty());
    let mut rows = BTreeMap::new();
    for (number, row) in table.enumerate() {
        let names = row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        rows.extend(names.map(|name| (name.to_owned(), number)));
    }
    rows
}

fn upward_imports(library: &Crate) -> Vec<String> {
    let rows = rows();
    let row = |module: &str| *rows.get(module).unwrap_or_else(|| panic!("`{module}` has no row"));
    let mut upward = Vec::new();
    for (from, to) in library.imports() {
        if let ([own, ..], [other, ..]) = (&from[..], &to[..])
            && own != other
            && row(other) <= row(own)
        {
            upward.push(format!("{} -> {}", from.join("::"), to.join("::")));
        }
    }
    upward
}

#[test]
fn a_module_imports_only_those_below_it() {
    assert_eq!(upward_imports(&Crate::read("src")), [""; 0]);
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let crates = ["src", "src/bin/cube", "python/src", "web/engine/src"];
    assert_eq!(crates.map(|folder| Crate::read(folder).circles()).concat(), [""; 0]);
}

#[test]
fn a_circle_is_seen_between_files_between_subfolders_and_through_a_mod_file() {
    let circles = |files: &[(&str, &str)]| {
        let mut modules = Crate(BTreeMap::new());
        for (path, code) in
            [("", ""), ("a", ""), ("a b", ""), ("a b c", ""), ("a b d", ""), ("a e", "")].iter().chain(files)
        {
            modules.add(&path.split_whitespace().map(String::from).collect::<Vec<_>>(), code);
        }
        modules.circles()
    };
    let c_uses_d = ("a b c", "use super::d::D;");
    assert_eq!(circles(&[c_uses_d, ("a e", "use super::b::c::C;")]), [""; 0]);
    assert_eq!(
        circles(&[c_uses_d, ("a b d", "use super::c::C;")]),
        ["a::b::c -> a::b::d", "a::b::d -> a::b::c"]
    );
    assert_eq!(
        circles(&[("a b d", "use crate::a::e::E;"), ("a e", "use super::b::c::C;")]),
        ["a::b -> a::e", "a::e -> a::b"]
    );
    assert_eq!(
        circles(&[("a", "pub use e::E; fn make(_: E) {}"), ("a e", "use super::make;")]),
        ["a::e -> a::mod", "a::mod -> a::e"]
    );
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    let (mut library, module) = (Crate::read("src"), ["search", "error"].map(String::from));
    for code in [
        "use crate::{text::counted, session::{Session as Other}};",
        "use super::super::Session;",
        "fn run() { crate::session::Session::new(); }",
        "fn run() { println!(\"{}\", crate::Session::new()); }",
    ] {
        library.add(&module, code);
        assert_eq!(upward_imports(&library), ["search::error -> session::running"], "{code}");
    }
}

#[test]
fn only_the_host_reaches_the_system() {
    let system = ["fs", "env", "thread", "process", "Instant", "SystemTime", "stdin", "stdout", "stderr"];
    for (path, module) in
        Crate::read("src").0.iter().filter(|(path, _)| path.first().is_none_or(|top| top != "host"))
    {
        for used in module.uses.iter().filter(|used| used.len() > 1) {
            assert!(!used.iter().any(|name| system.contains(&name.as_str())), "{path:?} uses {used:?}");
        }
    }
}

#[test]
fn no_two_types_have_one_name() {
    let mut homes = BTreeMap::new();
    for (path, module) in &Crate::read("src").0 {
        for name in &module.types {
            assert_eq!(homes.insert(name.clone(), path.clone()), None, "`{name}` is in {path:?} too");
        }
    }
}
