//! Writes a picture, over nothing but another one.

use std::io;
use std::path::Path;

use crate::host::{FileKind, Fingerprint, Job, Ledger, Part};

/// Writes the picture, and gives notes for the user.
pub fn write(name: &str, svg: &str, ledger: &mut Ledger, job: Job) -> io::Result<Vec<String>> {
    let path = Path::new(name.trim_end());
    // What follows the dot of `v1.2` or `R.U'` is no format's ending.
    let is_another_format = |ending: &&str| {
        !ending.eq_ignore_ascii_case("svg")
            && ending.chars().all(|sign| sign.is_ascii_alphanumeric())
            && ending.starts_with(char::is_alphabetic)
    };
    if let Some(ending) = path.extension().and_then(|ending| ending.to_str()).filter(is_another_format) {
        return Err(io::Error::other(format!(
            "pictures are SVG, not {}; name it `{}`",
            ending.to_uppercase(),
            path.with_extension("svg").display()
        )));
    }
    let kind = FileKind { parts_of: &parts_of, guards_names: false };
    kind.write(name, svg.as_bytes(), &[as_part(svg.as_bytes())], ledger, job)
}

fn parts_of(bytes: &[u8]) -> Result<Vec<Part>, String> {
    let is_one = is_svg(&encoding_rs::UTF_8.decode(bytes).0);
    if is_one { Ok(vec![as_part(bytes)]) } else { Err("it is not an SVG file".into()) }
}

fn as_part(picture: &[u8]) -> Part {
    Part::other("another picture", Fingerprint::of(picture))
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
