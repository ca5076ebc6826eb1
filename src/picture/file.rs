//! Writes a picture, over nothing but another one.

use std::io;

use crate::host::{Job, Overwritable};

const OTHER_FORMATS: [&str; 13] =
    ["png", "jpg", "jpeg", "gif", "webp", "pdf", "bmp", "tif", "tiff", "avif", "heic", "eps", "ico"];

/// Writes the picture, and gives notes for the user.
pub fn write(name: &str, svg: &str, job: Job) -> io::Result<Vec<String>> {
    let is_other = |ending: &str| OTHER_FORMATS.iter().any(|other| other.eq_ignore_ascii_case(ending));
    if let Some((stem, ending)) = name.trim_end().rsplit_once('.').filter(|(_, ending)| is_other(ending)) {
        return Err(io::Error::other(format!(
            "pictures are SVG, not {}; name it `{stem}.svg`",
            ending.to_uppercase()
        )));
    }
    let svg_file = Overwritable {
        description: "an SVG file",
        telling_bytes: 64 << 10,
        is_one: &is_svg,
        is_edited: |_| false,
    };
    svg_file.write(name, svg.as_bytes(), job)
}

/// Whether the first element is `svg`. A web page that only holds one is not a picture.
fn is_svg(mut text: &str) -> bool {
    loop {
        text = text.trim_start();
        let ends = [("<?", "?>"), ("<!--", "-->"), ("<!", ">"), ("]", ">")];
        let Some((_, end)) = ends.iter().find(|(start, _)| text.starts_with(start)) else {
            return text.strip_prefix("<svg").is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}
