//! Several algorithms on one line, with commas between them.

use super::algorithm::{CellAlgorithm, Certainty, Commas};
use super::line::{Line, Setting, read};
use super::words::{outside_brackets, words};
use crate::sheets::reader::Reader;

/// The alternatives on a line, or else the line as a whole.
pub fn read_all(line: &str, setting: Setting, reader: &Reader) -> Vec<Line> {
    let whole = || vec![read(line, setting, reader)];
    let Some(parts) = parts(line, setting, reader) else { return whole() };
    let algorithms: Vec<&CellAlgorithm> = parts.iter().filter_map(|part| part.content.algorithm()).collect();
    // Nobody means the commutator of two algorithms that do the same, or of two commutators.
    let cannot_be_a_commutator = algorithms.iter().all(|algorithm| algorithm.is_commutator)
        || algorithms.iter().all(|algorithm| algorithm.value.operator == algorithms[0].value.operator);
    let are_alternatives = match setting.commas {
        Commas::Alternatives => true,
        Commas::Refused | Commas::Commutators => cannot_be_a_commutator,
        Commas::Unknown => {
            algorithms.iter().all(|algorithm| algorithm.certainty == Certainty::Sure)
                || read(line, setting, reader).content.algorithm().is_none()
        }
    };
    if are_alternatives { parts } else { whole() }
}

/// What stands between the commas, if each part is an algorithm of several moves. All take the first one's label.
fn parts(line: &str, setting: Setting, reader: &Reader) -> Option<Vec<Line>> {
    if !line.contains(',') {
        return None;
    }
    let comment = ["//", "/*", " #"].iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len());
    let code = line[..comment].trim_end_matches([',', ' ']);
    let commas: Vec<usize> =
        outside_brackets(code).filter(|&(_, sign)| sign == ',').map(|(at, _)| at).collect();
    let starts = [0].into_iter().chain(commas.iter().map(|comma| comma + 1));
    let ends = commas.iter().copied().chain([code.len()]);
    let texts: Vec<&str> = starts.zip(ends).map(|(start, end)| &code[start..end]).collect();
    if texts.len() < 2 || texts.iter().any(|text| words(text).nth(1).is_none()) {
        return None;
    }
    let mut parts: Vec<Line> = Vec::new();
    for text in texts {
        let Line { label, content } = read(text, setting, reader);
        if !content.is_at_least(Certainty::Short) || reader.go_on().is_err() {
            return None;
        }
        parts.push(Line { label: label.or_else(|| parts.last()?.label.clone()), content });
    }
    Some(parts)
}
