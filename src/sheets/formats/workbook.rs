//! What .xlsx and .ods files have in common: a zip archive of worksheets, which a few bytes can make huge.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::limits::{MAX_UNPACKED, TOO_MUCH_UNPACKED};
use super::worksheets::{Worksheets, unreadable};
use super::{ods, xlsx};
use crate::sheets::error::SheetError;
use crate::sheets::notes::Note;
use crate::sheets::reader::Reader;
use crate::sheets::table::Table;

pub fn tables(bytes: &[u8], reader: &Reader, notes: &mut Vec<Note>) -> Result<Vec<Table>, SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive, reader)?;
    let mut book = Worksheets::new(reader);
    match archive.by_name("content.xml") {
        Ok(content) => ods::read(content, &mut book)?,
        Err(_) => xlsx::read(bytes, &mut book)?,
    }
    Ok(book.into_tables(notes))
}

/// Checks the sizes that the archive states, which is quick, and then the real ones.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>, reader: &Reader) -> Result<(), SheetError> {
    let mut room = MAX_UNPACKED as u64;
    if archive.decompressed_size().is_some_and(|size| size > room.into()) {
        return Err(TOO_MUCH_UNPACKED);
    }
    for index in 0..archive.len() {
        reader.go_on()?;
        let mut file = archive.by_index(index).map_err(unreadable)?.take(room + 1);
        let size = io::copy(&mut file, &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or(TOO_MUCH_UNPACKED)?;
    }
    Ok(())
}
