//! The seeds of a run's games.

use rand::TryRng;

#[derive(Clone, Copy, Debug)]
pub(super) struct Seeds {
    pub(super) next: u64,
    /// Whether the player knows them, which makes every game assisted.
    pub(super) are_chosen: bool,
    /// Counting up lets `--seed` repeat a whole script. At the prompt it would give the next
    /// board away, as a game shows its seed when it ends.
    count_up: bool,
}

impl Seeds {
    pub(super) fn new(chosen: Option<u64>, is_script: bool) -> Self {
        let next = chosen.unwrap_or_else(fresh_number);
        let are_chosen = chosen.is_some();
        Self { next, are_chosen, count_up: are_chosen || is_script }
    }

    pub(super) fn advance(&mut self) {
        self.next = if self.count_up { self.next.wrapping_add(1) } else { fresh_number() };
    }
}

pub(super) fn fresh_number() -> u64 {
    let from_the_clock = |_| std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(from_the_clock)
}
