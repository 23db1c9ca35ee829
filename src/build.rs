//! Lists the lesson files for the program to include, so that adding one needs no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = Path::new("src/console/learn/lessons");
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "lesson"));
    files.sort();
    let mut list = String::new();
    for file in files {
        list += &format!("include_str!({:?}),\n", std::path::absolute(file)?);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("lessons.rs"), format!("&[\n{list}]\n"))
}
