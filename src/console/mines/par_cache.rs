//! Keeps a board's par once it has been worked out.

use mineline::mines::Layout;
use mineline::par::Par;
use std::sync::{Arc, Mutex, PoisonError};

/// The par that was worked out last, since an ending is drawn many times. The copies of a game
/// share it.
#[derive(Clone, Default)]
pub(super) struct ParCache(Arc<Mutex<Option<KnownPar>>>);

struct KnownPar {
    /// After an `undo`, the rule for guesses may end the same game on other mines.
    layout: Layout,
    par: Arc<Par>,
}

impl ParCache {
    pub(super) fn par_of(&self, layout: &Layout) -> Arc<Par> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.take_if(|known| known.layout != *layout);
        let work_out = || KnownPar { layout: layout.clone(), par: Arc::new(mineline::par(layout)) };
        Arc::clone(&known.get_or_insert_with(work_out).par)
    }
}
