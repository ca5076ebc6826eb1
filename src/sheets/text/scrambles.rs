//! What a timer writes: times, and the scrambles of a multi-blind solve.

/// Whether a text is the time of a solve: `5.12`, `1:02.50`, `14.00+` or `DNF(9.10)`.
pub fn is_a_time(text: &str) -> bool {
    let figures = text.trim().trim_start_matches("DNF").trim_matches(['(', ')', '+']);
    let is_figure = |sign: char| sign.is_ascii_digit() || ".,:".contains(sign);
    text.trim() == "DNF"
        || figures.contains(['.', ',', ':']) && figures.len() > 2 && figures.chars().all(is_figure)
}

/// The scramble of each cube, if the text is those of a multi-blind solve: `1) R U … 2) F D …`.
pub fn numbered_scrambles(text: &str) -> Option<Vec<&str>> {
    let mut rest = text.trim_start().strip_prefix("1)")?;
    let mut scrambles = Vec::new();
    loop {
        let number = format!("{})", scrambles.len() + 2);
        let starts_a_word = |&(at, _): &(usize, &str)| rest[..at].ends_with(char::is_whitespace);
        let Some((at, _)) = rest.match_indices(number.as_str()).find(starts_a_word) else { break };
        scrambles.push(rest[..at].trim());
        rest = &rest[at + number.len()..];
    }
    scrambles.push(rest.trim());
    Some(scrambles)
}
