//! Sends one statement's answer to the page.

use std::collections::BTreeMap;

use cube::{Mark, Outcome, Remark};

use crate::browser::send;
use crate::protocol::{Card, Event, Scene, spans};

/// After this many items of a list, the rest is sent as text alone, or as cards without pictures.
const MOST_ITEMS: usize = 500;
/// So many cards are enough for every case of a last layer.
const MOST_CARDS: usize = 5000;
/// Long text is sent in pieces of about this many bytes.
const PIECE: usize = 1 << 16;
/// `each` may give a note or an error for every name, and only so many of each sort are shown.
const MOST_REMARKS: usize = 500;

pub struct Printer {
    /// The statement's own operator, with its moves as they were typed.
    typed: Option<cube::Scene>,
    items: usize,
    /// How many remarks there were, by whether they are errors and by their topic.
    remarks: BTreeMap<(bool, Option<&'static str>), usize>,
    /// The text that has not been sent yet.
    text: String,
}

impl Printer {
    pub fn new(typed: Option<cube::Scene>) -> Printer {
        Printer { typed, items: 0, remarks: BTreeMap::new(), text: String::new() }
    }

    pub fn print(&mut self, outcome: &Outcome) {
        for part in outcome.parts() {
            self.items += 1;
            let card = (self.items <= MOST_CARDS).then(|| part.card()).flatten();
            let has_pictures = self.items <= MOST_ITEMS;
            let mut is_whole = has_pictures || card.is_some() && self.text.is_empty();
            let mut marks = Vec::new();
            let (picture, scene) =
                if has_pictures { self.picture_and_scene(&part, card.as_ref()) } else { (None, None) };
            // The page wraps lines itself. It needs a screen's text charts only where it has no picture.
            let width = picture.is_none().then_some(usize::MAX);
            let written = part.write_text(width, |mark, text| {
                // The page shows stickers in a picture, and not in the text.
                if is_whole && !matches!(mark, Mark::Plain | Mark::Sticker(_)) {
                    marks.push((mark, self.text.len()..self.text.len() + text.len()));
                }
                self.text.push_str(text);
                if self.text.len() > PIECE {
                    self.flush();
                    is_whole = false;
                }
                Ok(())
            });
            written.expect("the sink takes anything");
            if is_whole && !self.text.is_empty() {
                send(&Event::Item {
                    text: &self.text,
                    spans: (!marks.is_empty()).then(|| spans(&self.text, 0, marks)),
                    name: part.name(),
                    picture,
                    scene: scene.and_then(Scene::of),
                    practice: part.practice(),
                    card: card.as_ref().map(Card::of),
                });
                self.text.clear();
            }
            for error in part.failures() {
                self.remark(true, error.remark());
            }
        }
    }

    fn picture_and_scene(
        &self,
        part: &Outcome,
        card: Option<&cube::Card>,
    ) -> (Option<String>, Option<cube::Scene>) {
        match card {
            // Any other name is shown by what it does to a solved puzzle.
            Some(card) if card.heading().or(card.caption()).is_some() => (card.picture(), Some(card.scene())),
            _ => (part.picture(), self.scene(part)),
        }
    }

    /// The answer's own moves if it has any. Otherwise those that were typed show the same operator better.
    fn scene(&self, part: &Outcome) -> Option<cube::Scene> {
        match (part.scene(), &self.typed) {
            (Some(own), Some(typed)) if own.turns().is_empty() && own.ends_like(typed) => Some(typed.clone()),
            (own, typed) => own.or(typed.clone()),
        }
    }

    pub fn flush(&mut self) {
        if !self.text.is_empty() {
            send(&Event::Text { text: &self.text });
            self.text.clear();
        }
    }

    pub fn note(&mut self, note: &Remark) {
        self.remark(false, note);
    }

    fn remark(&mut self, is_error: bool, remark: &Remark) {
        let count = self.remarks.entry((is_error, remark.topic())).or_default();
        *count += 1;
        if *count <= MOST_REMARKS {
            send(&Event::message(is_error, remark, None));
        }
    }

    pub fn sum_up_notes(&self) {
        let hidden: usize = self.remarks.values().map(|count| count.saturating_sub(MOST_REMARKS)).sum();
        if hidden > 0 {
            let text = format!("there were {hidden} more errors and notes");
            send(&Event::Message { is_error: false, text, hint: None, excerpt: None, puzzle: None });
        }
    }
}
