//! Ctrl-C during a command. The terminal records it here, and long work asks between its steps.

use super::words::{Code, Problem, Say};
use std::sync::atomic::{AtomicBool, Ordering};

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// Asks the running command to stop, and returns whether this is the first time.
pub fn request() -> bool {
    !IS_REQUESTED.swap(true, Ordering::Relaxed)
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}

/// Withdraws the request, and returns whether there was one.
pub fn take() -> bool {
    IS_REQUESTED.swap(false, Ordering::Relaxed)
}

words! {
    pub enum InterruptNote {
        AutoStopped => "Stopped by Ctrl-C. The game goes on from here.", "已按 Ctrl-C 停止，可以从这里接着玩。";
    }
}

problems! {
    pub enum InterruptRefusal;
    NoBoardFound {
        SearchStopped => "Stopped by Ctrl-C before a no-guess board was found. Nothing was opened.",
            "已按 Ctrl-C 停止，还没有找到无猜棋盘。没有打开任何格子。";
    }
}
