//! Imports point one way.

use crate::support::{files_in, in_project};
use std::collections::{BTreeMap, BTreeSet};

/// A path from the root of the crate, such as `["store", "files"]`.
type Path = Vec<String>;

/// The words of a source file, and its `::`, `{`, `}` and `,`. Any other symbol is an empty word.
/// Comments and unit tests are left out.
fn tokens(source: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    for line in lines {
        let mut code = line.split("//").next().unwrap().replace("::", " :: ");
        for symbol in ["{", "}", ","] {
            code = code.replace(symbol, &format!(" {symbol} "));
        }
        for word in code.split_whitespace() {
            if ["::", "{", "}", ","].contains(&word) {
                tokens.push(word.to_owned());
            } else {
                let names = word.split(|c: char| !c.is_alphanumeric() && c != '_');
                tokens.extend(names.map(String::from));
            }
        }
    }
    tokens
}

/// Reads `a::b` or `a::{b, c::d}` from the front of `tokens`, and gives each path after `prefix`.
fn read_paths(tokens: &mut &[String], mut prefix: Path) -> Vec<Path> {
    let Some(first) = tokens.split_off_first() else { return Vec::new() };
    if first == "{" {
        let mut paths = Vec::new();
        while tokens[0] != "}" {
            paths.extend(read_paths(tokens, prefix.clone()));
        }
        tokens.split_off_first();
        return paths;
    }
    match first.as_str() {
        "," | "" => return Vec::new(),
        "crate" => prefix.clear(),
        "super" => drop(prefix.pop()),
        "self" => {}
        name => prefix.push(name.to_owned()),
    }
    if tokens.first().is_some_and(|next| next == "::") {
        tokens.split_off_first();
        return read_paths(tokens, prefix);
    }
    vec![prefix]
}

/// The tokens of each module's file. A folder's module is its `mod.rs`, and the root is `lib.rs`.
fn modules() -> BTreeMap<Path, Vec<String>> {
    let root = in_project("src");
    let mut modules = BTreeMap::new();
    for file in files_in(&root, "rs") {
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let mut path: Path = relative.iter().map(|name| name.to_string_lossy().into()).collect();
        if path.iter().any(|name| name == "tests") {
            continue;
        }
        path.pop_if(|name| name == "mod" || name == "lib");
        modules.insert(path, tokens(&std::fs::read_to_string(file).unwrap()));
    }
    modules
}

/// For each file or folder, the files and folders beside it that it uses. A `mod.rs` counts as
/// part of its folder, so what it imports from outside is an import of that folder.
fn imports() -> BTreeMap<Path, BTreeSet<Path>> {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, tokens) in modules() {
        let mut rest = &tokens[..];
        while let [first, second, ..] = rest {
            if !((first == "crate" || first == "super") && second == "::") {
                rest = &rest[1..];
                continue;
            }
            for used in read_paths(&mut rest, module.clone()) {
                // The import links the two places at which the paths part.
                if let Some(depth) = module.iter().zip(&used).position(|(a, b)| a != b) {
                    let user = module[..=depth].to_vec();
                    imports.entry(user).or_default().insert(used[..=depth].to_vec());
                }
            }
        }
    }
    imports
}

#[test]
fn there_is_no_cycle_among_the_files_and_folders_of_any_folder() {
    let mut imports = imports();
    assert!(imports.len() > 80);
    let path = |text: &str| text.split('/').map(String::from).collect::<Path>();
    let is_seen = imports[&path("console/options")].contains(&path("console/settings"));
    assert!(is_seen, "the imports of console/options/mod.rs were missed");
    // What imports nothing that is left, or is imported by nothing that is left, is in no cycle.
    loop {
        let before = imports.clone();
        imports.retain(|user, used| {
            used.retain(|path| before.contains_key(path));
            !used.is_empty() && before.values().any(|others| others.contains(user))
        });
        if imports == before {
            break;
        }
    }
    assert!(imports.is_empty(), "{imports:?}");
}
