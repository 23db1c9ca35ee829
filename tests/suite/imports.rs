//! Imports point one way.

use crate::support::{files_in, in_project};
use std::collections::{BTreeMap, BTreeSet};

/// The modules whose paths start at `at` in `text`: one for `a::b`, and several for `{a, b::c}`.
fn first_names(text: &str) -> Vec<String> {
    let name = |path: &str| {
        path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().map(String::from)
    };
    match text.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').filter_map(name).collect(),
        None => name(text).into_iter().collect(),
    }
}

/// For each folder, the files and folders in it that each of them imports.
fn imports() -> BTreeMap<Vec<String>, BTreeSet<Vec<String>>> {
    let (root, mut imports) = (in_project("src"), BTreeMap::<_, BTreeSet<_>>::new());
    for file in files_in(&root, "rs").iter().filter(|file| !file.ends_with("mod.rs")) {
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let path: Vec<String> = relative.iter().map(|name| name.to_string_lossy().into()).collect();
        let source = std::fs::read_to_string(file).unwrap();
        let source = source.split("#[cfg(test)]").next().unwrap();
        for depth in 0..path.len() {
            let folder = &path[..depth];
            let absolute = format!(
                "use crate::{}",
                folder.iter().map(|name| format!("{name}::")).collect::<String>()
            );
            let relative = (depth + 1 == path.len()).then(|| "use super::".to_owned());
            for prefix in relative.into_iter().chain([absolute]) {
                for name in source.split(&prefix).skip(1).flat_map(first_names) {
                    let target = [folder, &[name]].concat();
                    if target != path[..=depth] {
                        imports.entry(path[..=depth].to_vec()).or_default().insert(target);
                    }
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
    // Whatever imports nothing that is left is in no cycle.
    while let Some(free) =
        imports.iter().find(|(_, used)| !used.iter().any(|it| imports.contains_key(it)))
    {
        imports.remove(&free.0.clone());
    }
    assert!(
        imports.is_empty(),
        "{:#?}",
        imports.keys().map(|path| path.join("/")).collect::<Vec<_>>()
    );
}
