//! Where the tables and the history are kept.

use std::env;
use std::path::PathBuf;

pub fn cache() -> Option<PathBuf> {
    let customary = || {
        let home = env::home_dir();
        let xdg = home.as_ref().map(|home| home.join(".cache"));
        match env::consts::OS {
            "windows" => variable("LOCALAPPDATA"),
            // Tables that are already in `~/.cache` are not left behind.
            "macos" if !xdg.as_ref()?.join("cube").exists() => Some(home?.join("Library/Caches")),
            _ => xdg,
        }
    };
    Some(variable("XDG_CACHE_HOME").or_else(customary)?.join("cube"))
}

pub fn history() -> Option<PathBuf> {
    let customary =
        || if cfg!(windows) { variable("APPDATA") } else { Some(env::home_dir()?.join(".local/state")) };
    Some(variable("XDG_STATE_HOME").or_else(customary)?.join("cube"))
}

/// The XDG specification has a relative path ignored.
fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute())
}
