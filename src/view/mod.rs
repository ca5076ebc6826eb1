//! The views of an answer: text for people, JSON for programs, and a picture.

mod json;
mod mark;
mod picture;
mod text;

pub use json::Object;
pub use mark::Mark;
pub use picture::picture;
pub use text::TextView;
