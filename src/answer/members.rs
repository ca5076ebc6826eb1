//! The answers that come of listing a group's members. Each member is given by a label that can be typed back.

use std::fmt;

use num_bigint::BigUint;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use super::operator::Order;
use crate::group::MemberCount;
use crate::picture::{self, Bar, ColouredCell};
use crate::text::abridged;

/// A longer label is cut short in a picture, as the text has it whole.
const LONGEST_LABEL: usize = 22;

/// The members of a group in their conjugacy classes, or by their orders.
#[derive(Clone, Debug)]
pub struct Tallies {
    pub are_classes: bool,
    pub tallies: Vec<MemberCount<String>>,
}

impl Tallies {
    pub fn chart(&self) -> Option<String> {
        let bar = |MemberCount { count, order, member }: &MemberCount<String>| match self.are_classes {
            true => Bar::new(format!("{} [{order}]", abridged(member, LONGEST_LABEL)), count),
            false => Bar::new(order, count),
        };
        let title = if self.are_classes {
            "The size of each class, by a member and its [order]"
        } else {
            "The members of each order"
        };
        picture::chart(title, &Vec::from_iter(self.tallies.iter().map(bar)))
    }
}

impl fmt::Display for Tallies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = |number: fn(&MemberCount<String>) -> &BigUint| {
            self.tallies.iter().map(number).max().map_or(0, |most| most.to_string().len())
        };
        let (counts, orders) = (widest(|tally| &tally.count), widest(|tally| &tally.order));
        let line = |MemberCount { count, order, member }: &MemberCount<String>| {
            format!("{count:>counts$} of order {order:<orders$}  {member}")
        };
        f.write_str(&Vec::from_iter(self.tallies.iter().map(line)).join("\n"))
    }
}

impl Serialize for Tallies {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct TallyFields<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            size: Option<usize>,
            order: Order,
            /// It is a string, as it can pass 2^53.
            #[serde(skip_serializing_if = "Option::is_none")]
            count: Option<String>,
            member: &'a str,
        }
        let entries = self.tallies.iter().map(|MemberCount { count, order, member }| TallyFields {
            size: count.try_into().ok().filter(|_| self.are_classes),
            order: Order(order.clone()),
            count: (!self.are_classes).then(|| count.to_string()),
            member,
        });
        let (mut fields, kind) =
            (serializer.serialize_map(None)?, if self.are_classes { "classes" } else { "orders" });
        fields.serialize_entry("type", kind)?;
        fields.serialize_entry(kind, &Vec::from_iter(entries))?;
        fields.end()
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct MultiplicationTable {
    /// The identity is the first.
    pub members: Vec<String>,
    /// For each member A, the place in `members` of `A B` for each member B.
    pub rows: Vec<Vec<usize>>,
}

impl MultiplicationTable {
    pub const MOST_MEMBERS: usize = 64;

    /// The rows with their headings. If labels would not fit in so many `columns`, numbers stand for them.
    fn grid(&self, columns: usize, longest_heading: usize) -> Vec<Vec<ColouredCell>> {
        let short = |number: usize| if number == 0 { "()" } else { &self.members[number] };
        let numbers = 0..self.members.len();
        let has_labels =
            numbers.clone().all(|number| (short(number).width() + 2) * (self.members.len() + 1) <= columns);
        let sign = |number: usize| if has_labels { short(number).to_owned() } else { number.to_string() };
        let heading = |number: usize| match has_labels {
            true => sign(number),
            false => format!("{} = {number}", abridged(&self.members[number], longest_heading)),
        };
        let top =
            [String::new()].into_iter().chain(numbers.clone().map(sign)).map(ColouredCell::heading).collect();
        let row = |number: usize| {
            let products = self.rows[number].iter().map(|&product| ColouredCell::new(sign(product), product));
            [ColouredCell::heading(heading(number))].into_iter().chain(products).collect()
        };
        [top].into_iter().chain(numbers.map(row)).collect()
    }

    pub fn picture(&self) -> String {
        picture::grid("The multiplication table", &self.grid(130, LONGEST_LABEL))
    }
}

impl fmt::Display for MultiplicationTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.grid(80, usize::MAX);
        let widths = ColouredCell::widths(&grid);
        let line = |row: &Vec<ColouredCell>| {
            let padded = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| " ".repeat(width - cell.text.width()) + &cell.text);
            let cells = Vec::from_iter(padded);
            format!("{} | {}", cells[0], cells[1..].join(if widths[1] > 2 { "  " } else { " " }))
        };
        let mut lines = Vec::from_iter(grid.iter().map(line));
        lines.insert(
            1,
            format!("{}-+{}", "-".repeat(widths[0]), "-".repeat(lines[0].width() - widths[0] - 2)),
        );
        f.write_str(&lines.join("\n"))
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Cosets {
    pub cosets: Vec<Vec<String>>,
}

impl Cosets {
    /// Each coset has its own colour. More members than these could not be read.
    pub fn picture(&self) -> Option<String> {
        const MOST_MEMBERS: usize = 200;
        const IN_A_ROW: usize = 6;
        let rows = self.cosets.iter().enumerate().flat_map(|(number, coset)| {
            let cell = move |member: &String| ColouredCell::new(abridged(member, LONGEST_LABEL), number);
            coset.chunks(IN_A_ROW).map(move |members| members.iter().map(cell).collect())
        });
        let is_small = self.cosets.len() * self.cosets[0].len() <= MOST_MEMBERS;
        is_small.then(|| picture::grid("The cosets, each in one colour", &Vec::from_iter(rows)))
    }
}

impl fmt::Display for Cosets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.cosets.iter().map(|coset| coset.join(", "))).join("\n"))
    }
}
