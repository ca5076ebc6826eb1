//! Where the spaces and the line breaks of a symbol file go, so that each name has a line of its own.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// The JSON of `file`, unless that has more than `limit` bytes.
pub fn to_vec(file: &impl Serialize, limit: usize) -> Option<Vec<u8>> {
    let mut out = BoundedBytes { bytes: Vec::new(), limit };
    file.serialize(&mut Serializer::with_formatter(&mut out, NamePerLine::default())).ok()?;
    out.write_all(b"\n").ok()?;
    Some(out.bytes)
}

/// It puts spaces between the fields of an object, and breaks lines only in a list of the outermost object.
#[derive(Default)]
struct NamePerLine {
    open_objects: usize,
}

impl Formatter for NamePerLine {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_objects += 1;
        out.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_objects -= 1;
        out.write_all(b"}")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        out.write_all(if is_first { b"" } else { b", " })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        out.write_all(if is_first { b"" } else { b"," })?;
        out.write_all(if self.open_objects == 1 { b"\n  " } else { b"" })
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.open_objects == 1 { b"\n]" } else { b"]" })
    }
}

/// It fails at the limit, so that a file that will be refused takes no more time or memory than that.
struct BoundedBytes {
    bytes: Vec<u8>,
    limit: usize,
}

impl Write for BoundedBytes {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + more.len() > self.limit {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_outermost_list_has_lines_and_the_limit_counts_every_byte() {
        let file = serde_json::json!({"a": {"b": [1, 2]}, "c": [{"d": [3, 4], "e": 5}, {}]});
        let text = "{\"a\": {\"b\": [1,2]}, \"c\": [\n  {\"d\": [3,4], \"e\": 5},\n  {}\n]}\n";
        assert_eq!(to_vec(&file, text.len()), Some(text.into()));
        assert_eq!(to_vec(&file, text.len() - 1), None);
    }
}
