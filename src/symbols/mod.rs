//! What a user has made in a session: names and a lettering, their history, and the files that keep them.
//!
//! Each part uses only those that are listed after it.
//!
//! | Part | Its job |
//! |---|---|
//! | `store`, `library` | loads and saves files; has those that are built in |
//! | `entry`, `format`, `layout`, `record` | an entry of a journal; a `.sym` file; its spaces and lines; one name in either |
//! | `puzzles` | the puzzle of a name in either |
//! | `workspace` | the state of a session as one value, which changes in steps that can be undone |
//! | `names` | the table of names |
//! | `symbol` | one name, and what it stands for |

mod entry;
mod format;
mod layout;
pub mod library;
mod names;
mod puzzles;
mod record;
mod store;
mod symbol;
mod workspace;

pub use entry::JournalEntry;
pub use format::{FormatError, read, write};
pub use names::{MAX_REMEMBERED_IN_ALL, Symbols, TooManyMoves};
pub use store::{Loaded, StoreError, load, save};
pub use symbol::{MAX_REMEMBERED, Symbol};
pub use workspace::{Changes, Contents, Undone, Workspace};
