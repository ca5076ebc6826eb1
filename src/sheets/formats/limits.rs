//! How much a file of any format may hold.

use crate::sheets::error::SheetError;

/// The most cells that are not empty, counting each line of one.
pub const MAX_CELLS: usize = 2_000_000;
pub const TOO_MANY_CELLS: SheetError = SheetError::TooLarge("2,000,000 cells");

/// The most bytes in a workbook, and in all its cells.
pub const MAX_UNPACKED: usize = 256 << 20;
pub const TOO_MUCH_UNPACKED: SheetError = SheetError::TooLarge("256 MiB when it is unpacked");
