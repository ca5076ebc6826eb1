//! The views of an answer: text for people, JSON for programs, and a picture.

mod json;
mod picture;
mod text;

pub use json::Object;
pub use picture::picture;
pub use text::TextView;
