//! The player's data, driven through the shell with no terminal. What needs real processes, such
//! as a kill in the middle of a write, is in `tests/suite/store.rs`.

mod best;
mod caches;
mod daily;
mod damage;
mod endings;
mod full_disk;
mod games;
mod par;
mod past;
mod progress;
mod records;
mod releases;
mod support;
