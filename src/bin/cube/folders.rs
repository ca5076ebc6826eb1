//! Where the tables and the history are kept.

use std::env;
use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, Xdg, choose_base_strategy, choose_native_strategy};

pub fn cache() -> Option<PathBuf> {
    let folder = if is_set("XDG_CACHE_HOME") {
        Xdg::new().ok()?.cache_dir()
    } else {
        choose_native_strategy().ok()?.cache_dir()
    };
    Some(folder.join("cube"))
}

pub fn history() -> Option<PathBuf> {
    let usual = choose_base_strategy().ok()?;
    let folder = if is_set("XDG_STATE_HOME") { Xdg::new().ok()?.state_dir() } else { usual.state_dir() };
    // Windows has no folder for state, so it goes with the data.
    Some(folder.unwrap_or_else(|| usual.data_dir()).join("cube"))
}

/// An XDG variable counts on every system. Its specification has a relative path ignored.
fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|path| PathBuf::from(path).is_absolute())
}
