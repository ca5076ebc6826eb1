//! The code keeps to `docs/architecture.md`. These tests parse the source, so no way of writing an import hides it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// A path such as `search::tables::Lease`, counted from the root of the library.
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

/// The modules of the library, by their paths.
struct Library(BTreeMap<ItemPath, Module>);

impl Library {
    fn read() -> Library {
        let mut library = Library(BTreeMap::new());
        library.add_folder(Path::new("src"), &[]);
        library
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
                "lib" | "mod" => self.add(parent, &fs::read_to_string(file).unwrap()),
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
                _ if self.0.contains_key(&child) => module = child,
                _ if place == 0 => return None,
                _ => {
                    let export = self.0[&module].exports.iter().find(|export| export.last() == Some(segment));
                    return export.map_or(Some(module.clone()), |export| self.definer(&module, export));
                }
            }
        }
        Some(module)
    }

    /// Each pair of a module and another that it imports from.
    fn imports(&self) -> BTreeSet<(ItemPath, ItemPath)> {
        let mut imports = BTreeSet::new();
        for (from, module) in &self.0 {
            let definers = module.uses.iter().filter_map(|path| self.definer(from, path));
            // A path that ends at a folder only brings its name into scope.
            let has_code = |to: &ItemPath| !self.0[to].types.is_empty() || self.0[to].exports.is_empty();
            imports.extend(definers.filter(|to| to != from && has_code(to)).map(|to| (from.clone(), to)));
        }
        imports
    }

    /// The imports that take part in a circle, among the modules within `folder`.
    fn circles_in(&self, folder: &str) -> Vec<String> {
        let mut left = self.imports();
        left.retain(|(from, to)| [from, to].iter().all(|path| path.first().is_some_and(|top| top == folder)));
        loop {
            let before = left.clone();
            let imports = |module: &ItemPath| before.iter().any(|(from, _)| from == module);
            let is_imported = |module: &ItemPath| before.iter().any(|(_, to)| to == module);
            left.retain(|(from, to)| imports(to) && is_imported(from));
            if left == before {
                return left
                    .iter()
                    .map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::")))
                    .collect();
            }
        }
    }
}

/// The row of each module in the first table of the page, counted from the top.
fn rows() -> BTreeMap<String, usize> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let table =
        page.lines().skip_while(|line| !line.starts_with("| `session`")).take_while(|line| !line.is_empty());
    let mut rows = BTreeMap::new();
    for (number, row) in table.enumerate() {
        let names = row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        rows.extend(names.map(|name| (name.to_owned(), number)));
    }
    rows
}

fn upward_imports(library: &Library) -> Vec<String> {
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
    assert_eq!(upward_imports(&Library::read()), [""; 0]);
}

#[test]
fn the_large_folders_have_no_circle_of_imports() {
    let library = Library::read();
    for folder in ["commands", "search", "syntax", "session", "answer", "view", "cases", "symbols"] {
        assert_eq!(library.circles_in(folder), [""; 0]);
    }
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    let (mut library, module) = (Library::read(), ["search", "error"].map(String::from));
    for code in [
        "use crate::{text::counted, session::{Session as Other}};",
        "use super::super::Session;",
        "fn run() { crate::session::Session::new(); }",
        "fn run() { println!(\"{}\", crate::Session::new()); }",
    ] {
        library.add(&module, code);
        assert_eq!(upward_imports(&library), ["search::error -> session::running"], "{code}");
    }
    library.add(&module, "use super::{Goal, Tables};");
    assert!(library.circles_in("search").contains(&"search::error -> search::tables::store".to_owned()));
}

#[test]
fn only_the_host_reaches_the_system() {
    let system = ["fs", "env", "thread", "process", "Instant", "SystemTime", "stdin", "stdout", "stderr"];
    for (path, module) in
        Library::read().0.iter().filter(|(path, _)| path.first().is_none_or(|top| top != "host"))
    {
        for used in module.uses.iter().filter(|used| used.len() > 1) {
            assert!(!used.iter().any(|name| system.contains(&name.as_str())), "{path:?} uses {used:?}");
        }
    }
}

#[test]
fn no_two_types_have_one_name() {
    let mut homes = BTreeMap::new();
    for (path, module) in &Library::read().0 {
        for name in &module.types {
            assert_eq!(homes.insert(name.clone(), path.clone()), None, "`{name}` is in {path:?} too");
        }
    }
}
