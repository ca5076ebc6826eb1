//! Writes a picture, over nothing but another one.

use std::io;

use crate::files::{Destination, Files};

pub fn write(files: Files, name: &str, svg: &str) -> io::Result<()> {
    const PROLOGUE: usize = 64 << 10;
    let file = Destination::new(&files.path(name)?)?;
    let old = file.contents(PROLOGUE)?;
    if !old.is_empty() && !is_svg(&encoding_rs::UTF_8.decode(&old).0) {
        return Err(io::Error::other("it is not an SVG file, so it will not be overwritten"));
    }
    file.prepare(svg.as_bytes())?.commit()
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
