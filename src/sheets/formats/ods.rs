//! The cells of an .ods file, as they are shown.
//!
//! calamine would drop a cell that has no type, and take the text of a picture or a box for that of its cell.

use std::io::{BufReader, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::limits::{MAX_UNPACKED, TOO_MUCH_UNPACKED};
use super::worksheets::{Worksheets, unreadable};
use crate::sheets::error::SheetError;

pub fn read(content: impl Read, book: &mut Worksheets) -> Result<(), SheetError> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut skipped, mut cursor) = (Vec::new(), Vec::new(), OdsCursor::default());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) if is_beside_the_cells(tag.name().0) => {
                xml.read_to_end_into(tag.name(), &mut skipped).map_err(unreadable)?;
            }
            Event::Start(tag) => cursor.open(&tag, book)?,
            Event::End(tag) => cursor.close(tag.name().0, book)?,
            Event::Text(text) => cursor.write(&text),
            Event::CData(text) => cursor.write(&text),
            Event::GeneralRef(name) => cursor.write(&unescape(&format!("&{};", &*name)).map_err(unreadable)?),
            _ => {}
        }
    }
}

/// Pictures, boxes, comments and the record of changes have text of their own.
fn is_beside_the_cells(tag: &str) -> bool {
    tag.starts_with("draw:") || matches!(tag, "office:annotation" | "table:shapes" | "table:tracked-changes")
}

/// Where the reading is. A row and a cell may each stand for many that are the same.
#[derive(Default)]
struct OdsCursor {
    row: usize,
    rows: usize,
    column: usize,
    columns: usize,
    /// The text of the current cell.
    text: String,
    is_in_paragraph: bool,
    lacks_its_value: bool,
    /// The cell's attributes have said what it holds, so its paragraphs only show that.
    is_settled: bool,
}

impl OdsCursor {
    fn open(&mut self, tag: &BytesStart, book: &mut Worksheets) -> Result<(), SheetError> {
        let field = |name: &str| Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned());
        let count = |name: &str| field(name).map_or(1, |count| count.trim().parse().unwrap_or(usize::MAX));
        match tag.name().0 {
            "table:table" => {
                self.row = 0;
                book.start_worksheet(field("table:name").unwrap_or_default())?;
            }
            "table:table-row" => (self.column, self.rows) = (0, count("table:number-rows-repeated")),
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns = count("table:number-columns-repeated");
                self.lacks_its_value =
                    field("table:formula").is_some() && field("office:value-type").is_none();
                let value = field("office:string-value");
                let is_error = field("calcext:value-type").as_deref() == Some("error");
                self.is_settled = is_error || value.is_some();
                self.text = value.filter(|_| !is_error).unwrap_or_default();
            }
            "text:p" | "text:h" => self.is_in_paragraph = true,
            "text:line-break" => self.write("\n"),
            "text:tab" => self.write("\t"),
            "text:s" if count("text:c").saturating_add(self.text.len()) > MAX_UNPACKED => {
                return Err(TOO_MUCH_UNPACKED);
            }
            "text:s" => self.write(&" ".repeat(count("text:c"))),
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if self.is_in_paragraph && !self.is_settled {
            self.text += text;
        }
    }

    fn close(&mut self, tag: &str, book: &mut Worksheets) -> Result<(), SheetError> {
        match tag {
            "text:p" | "text:h" => {
                self.write("\n");
                self.is_in_paragraph = false;
            }
            "table:table-cell" | "table:covered-table-cell" => self.end_cell(book)?,
            "table:table-row" => self.row = self.row.saturating_add(self.rows),
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self, book: &mut Worksheets) -> Result<(), SheetError> {
        let columns = self.column..self.column.saturating_add(self.columns);
        let text = self.text.trim_end();
        if !text.is_empty() && !columns.is_empty() {
            for row in self.row..self.row.saturating_add(self.rows) {
                columns.clone().try_for_each(|column| book.add(row, column, text))?;
            }
        } else if self.lacks_its_value {
            book.add_formula_without_value(self.row)?;
        }
        self.column = columns.end;
        book.reader.go_on()
    }
}
