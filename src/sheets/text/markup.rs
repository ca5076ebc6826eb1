//! Text as it is shown: without HTML's tags or a terminal's colour codes.

use std::borrow::Cow;

/// No tag is looked for further than this many bytes.
const LONGEST: usize = 500;
/// The signs that a web page writes by name, of those that occur in labels and algorithms.
const ENTITIES: [(&str, char); 5] =
    [("&nbsp;", ' '), ("&amp;", '&'), ("&#39;", '\''), ("&apos;", '\''), ("&rsquo;", '\'')];

pub fn without_markup(text: &str) -> Cow<'_, str> {
    const STARTS: [char; 3] = ['<', '&', '\x1b'];
    if !text.contains(STARTS) {
        return text.into();
    }
    let has_end_tags = text.contains("</");
    let (mut shown, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(STARTS) {
        shown += &rest[..start];
        rest = &rest[start..];
        let near = &rest[..rest.floor_char_boundary(LONGEST)];
        if let Some((entity, sign)) = ENTITIES.iter().find(|(entity, _)| near.starts_with(entity)) {
            shown.push(*sign);
            rest = &rest[entity.len()..];
            continue;
        }
        let length = colour_code(near).or_else(|| tag(near, has_end_tags));
        shown += match length {
            None => &rest[..1],
            Some(_) if rest.starts_with("<br") => " ",
            Some(_) => "",
        };
        rest = &rest[length.unwrap_or(1)..];
    }
    (shown + rest).into()
}

/// The length of the code that `text` starts with, if it does.
fn colour_code(text: &str) -> Option<usize> {
    let rest =
        text.strip_prefix("\x1b[")?.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ';');
    Some(text.len() - rest.strip_prefix(['m', 'K'])?.len())
}

/// The length of the tag that `text` starts with. Capitals, as in `<RU>`, name a group unless some tag is closed.
fn tag(text: &str, has_end_tags: bool) -> Option<usize> {
    let name = text.strip_prefix('<')?.trim_start_matches('/');
    let is_name = name
        .starts_with(|first: char| first.is_ascii_lowercase() || has_end_tags && first.is_ascii_uppercase());
    let after = name.trim_start_matches(|sign: char| sign.is_ascii_alphanumeric());
    let end = after.find(['<', '>']).filter(|&end| after[end..].starts_with('>'))?;
    (is_name && after.starts_with([' ', '/', '>'])).then_some(text.len() - after.len() + end + 1)
}
