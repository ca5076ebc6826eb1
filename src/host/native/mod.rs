//! The parts of a host that need an operating system.

mod disk;
mod draft;
mod lock;
mod metadata;
mod pipe;
mod system;
mod table_folder;

pub use disk::Disk;
pub use system::{chance, clock};
pub use table_folder::TableFolder;
