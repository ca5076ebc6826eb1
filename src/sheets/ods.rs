//! Measures an .ods file. It says how often each row, cell and space repeats, so a few bytes can stand for gigabytes.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};

use super::{MAX_UNPACKED, SheetError, TOO_MUCH_UNPACKED, unreadable};

/// calamine holds all the cells of the worksheets up to the last that is filled.
const MAX_AREA: u64 = 4_000_000;
const TOO_LARGE_AN_AREA: SheetError =
    SheetError::TooLarge("4,000,000 cells in an .ods file, counting the empty ones between");

pub fn check_size(content: impl Read) -> Result<(), SheetError> {
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let mut size = Size::default();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Text(text) => size.fill(text.trim().len() as u64),
            Event::Start(tag) | Event::Empty(tag) => size.open(&tag),
            _ => {}
        }
        if size.area() > MAX_AREA {
            return Err(TOO_LARGE_AN_AREA);
        }
        if size.bytes > MAX_UNPACKED {
            return Err(TOO_MUCH_UNPACKED);
        }
    }
}

/// Rows or columns of a worksheet.
#[derive(Default)]
struct Lines {
    passed: u64,
    /// How many the latest stands for.
    repeats: u64,
    /// How many there are up to the last that is not empty.
    filled: u64,
}

impl Lines {
    fn pass(&mut self, repeats: u64) {
        self.passed += repeats;
        self.repeats = repeats;
    }
}

#[derive(Default)]
struct Size {
    /// The area of the worksheets before this one.
    earlier_area: u64,
    rows: Lines,
    columns: Lines,
    bytes: u64,
}

impl Size {
    fn area(&self) -> u64 {
        self.earlier_area.saturating_add(self.rows.filled.saturating_mul(self.columns.filled))
    }

    fn open(&mut self, tag: &BytesStart) {
        let count = |name: &str| {
            let field = tag.try_get_attribute(name).ok().flatten();
            field.map_or(1, |field| field.value.parse().unwrap_or(u64::MAX).min(1 << 21))
        };
        match tag.name().0 {
            "table:table" => *self = Size { earlier_area: self.area(), bytes: self.bytes, ..Size::default() },
            "table:table-row" => {
                self.rows.pass(count("table:number-rows-repeated"));
                self.columns.passed = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns.pass(count("table:number-columns-repeated"));
                let is_value =
                    |name: &str| ["value", "value-type", "formula"].iter().any(|end| name.ends_with(end));
                if tag.attributes().flatten().any(|field| is_value(field.key.0)) {
                    self.fill(tag.len() as u64 / 2);
                }
            }
            "text:s" => self.fill(count("text:c")),
            _ => {}
        }
    }

    /// Counts this much text in the latest cell.
    fn fill(&mut self, bytes: u64) {
        if bytes > 0 {
            for lines in [&mut self.rows, &mut self.columns] {
                lines.filled = lines.filled.max(lines.passed);
            }
            let copies = self.rows.repeats.max(1) * self.columns.repeats.max(1);
            self.bytes = self.bytes.saturating_add(bytes.saturating_mul(copies));
        }
    }
}
