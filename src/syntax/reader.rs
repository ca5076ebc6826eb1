//! Decodes a stream of bytes for the splitter.

use std::io::{self, Read};

use super::{LineBreak, Source, Splitter};

/// Statements from a stream in UTF-8, or in UTF-16 with a byte order mark.
///
/// Bytes that do not decode become U+FFFD, which spoils only the statement that they are in.
pub struct Reader<R> {
    input: R,
    bytes: Vec<u8>,
    /// `None` once the input has ended.
    decoder: Option<encoding_rs::Decoder>,
    splitter: Splitter,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, line_break: LineBreak) -> Reader<R> {
        Reader {
            input,
            bytes: vec![0; 256 << 10],
            decoder: Some(encoding_rs::UTF_8.new_decoder()),
            splitter: Splitter::new(line_break),
        }
    }

    /// Waits for more input, and says whether there may be more statements to [`Reader::pop`].
    pub fn fill(&mut self) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else {
            return Ok(false);
        };
        let count = match self.input.read(&mut self.bytes) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            other => other?,
        };
        // With this much room, the decoder takes all of the bytes.
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(count).expect("a small buffer"));
        let _ = decoder.decode_to_string(&self.bytes[..count], &mut text, count == 0);
        self.splitter.push(&text);
        if count == 0 {
            self.splitter.finish();
            self.decoder = None;
        }
        Ok(true)
    }

    /// The first of the statements that have fully arrived, and usually all of them.
    pub fn waiting(&self) -> &[Source] {
        self.splitter.waiting().as_slices().0
    }

    /// The next statement that has fully arrived.
    pub fn pop(&mut self) -> Option<Source> {
        self.splitter.pop()
    }
}
