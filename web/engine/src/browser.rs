//! What the worker lends to the engine, as safe functions.

use std::cell::Cell;
use std::io;
use std::time::Duration;

use cube::Storage;

use crate::protocol::Event;

// A pair of a pointer and a length is a slice that the worker reads or fills during the call, and never keeps.
// A helper thread may only read the clock.
#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    /// How many can run at once, with this one.
    pub safe fn threads() -> usize;
    /// Lets the worker read its messages, where the browser can suspend us, and says whether to stop.
    pub safe fn pause() -> bool;
    fn fill_with_chance(bytes: *mut u8, length: usize);
    /// Adds an event to those that the worker sends together, once the request is served or at a `flush`.
    fn emit(json: *const u8, length: usize);
    pub safe fn flush();
    /// Gives the length of a JSON list of the names, and fills the buffer with it if it fits.
    fn list_files(area: Area, buffer: *mut u8, length: usize) -> usize;
    /// Gives the number of bytes that were read, or [`NO_SUCH_FILE`].
    fn read_file(
        area: Area,
        name: *const u8,
        name_length: usize,
        offset: usize,
        buffer: *mut u8,
        length: usize,
    ) -> isize;
    /// Adds bytes to the file that is being written, and says whether there was room for them.
    fn add_part(area: Area, bytes: *const u8, length: usize) -> bool;
    /// Gives that file its name.
    fn keep_file(area: Area, name: *const u8, name_length: usize);
    fn remove_file(area: Area, name: *const u8, name_length: usize);
}

const NO_SUCH_FILE: isize = -1;

pub fn clock() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

/// What the library takes from the browser while one statement runs.
#[derive(Clone, Copy, Default)]
pub struct Takings {
    pub chance: Option<[u8; 32]>,
    pub has_read_a_file: bool,
}

thread_local! {
    pub static TAKINGS: Cell<Takings> = Cell::default();
    /// The bytes that the next call of [`chance`] gives, where a scramble is to be repeated.
    pub static GIVEN_CHANCE: Cell<Option<[u8; 32]>> = const { Cell::new(None) };
}

pub fn chance() -> [u8; 32] {
    let bytes = GIVEN_CHANCE.take().unwrap_or_else(|| {
        let mut bytes = [0; 32];
        // SAFETY: the slice is ours for the whole call.
        unsafe { fill_with_chance(bytes.as_mut_ptr(), bytes.len()) };
        bytes
    });
    TAKINGS.set(Takings { chance: Some(bytes), ..TAKINGS.get() });
    bytes
}

pub fn send(event: &Event) {
    let json = serde_json::to_vec(event).expect("an event is plain data");
    // SAFETY: the slice is ours for the whole call.
    unsafe { emit(json.as_ptr(), json.len()) };
}

/// One of the two sets of files that the worker holds.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Area {
    Files,
    Tables,
}

impl Storage for Area {
    fn names(&self) -> Vec<String> {
        let mut json = Vec::new();
        loop {
            // SAFETY: the slice is ours for the whole call.
            let length = unsafe { list_files(*self, json.as_mut_ptr(), json.len()) };
            if length == json.len() {
                return serde_json::from_slice(&json).expect("the worker lists the names in JSON");
            }
            json.resize(length, 0);
        }
    }

    fn read(&self, name: &str, offset: usize, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: both slices are ours for the whole call.
        match unsafe {
            read_file(*self, name.as_ptr(), name.len(), offset, buffer.as_mut_ptr(), buffer.len())
        } {
            NO_SUCH_FILE => Err(io::Error::new(
                io::ErrorKind::NotFound,
                "the page has no such file; choose it with Open, or drop it on the page",
            )),
            count => {
                if matches!(self, Area::Files) {
                    TAKINGS.set(Takings { has_read_a_file: true, ..TAKINGS.get() });
                }
                Ok(count.unsigned_abs())
            }
        }
    }

    fn write(&self, name: &str, parts: &[&[u8]]) -> io::Result<()> {
        // The browser copies what it is given, so a large table goes in pieces.
        for piece in parts.iter().flat_map(|part| part.chunks(16 << 20)) {
            // SAFETY: the slice is ours for the whole call.
            if !unsafe { add_part(*self, piece.as_ptr(), piece.len()) } {
                return Err(io::Error::other("the browser has no room for it"));
            }
        }
        // SAFETY: the slice is ours for the whole call.
        unsafe { keep_file(*self, name.as_ptr(), name.len()) };
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        // SAFETY: the slice is ours for the whole call.
        unsafe { remove_file(*self, name.as_ptr(), name.len()) };
        Ok(())
    }
}
