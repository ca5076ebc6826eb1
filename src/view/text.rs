//! Answers as text for people, handed over in stretches that are marked by their meaning.

use std::fmt::Display;
use std::io;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use crate::answer::{Answer, LetterScheme, Look, Mark, MarkedText, NamedResult, Shown};
use crate::fold::Stack;
use crate::host::Threads;
use crate::picture;
use crate::puzzle::{AnyOperator, Either, Face, Form, Operator, Permutation, cycles_in};
use crate::spelled::Found;
use crate::symbols::Symbol;

/// Takes the next stretch of text.
type Sink<'a> = dyn FnMut(Mark, &str) -> io::Result<()> + 'a;

#[derive(Clone, Copy)]
pub struct TextView {
    /// The columns of the screen. There are none for a pipe, which gets no wrapping and no chart.
    pub width: Option<usize>,
    pub threads: Threads,
}

impl TextView {
    /// Writes whole lines.
    pub fn write(self, answer: &Answer, out: &mut Sink) -> io::Result<()> {
        let mut line = |text: &dyn Display| out(Mark::Plain, &format!("{text}\n"));
        match answer {
            Answer::Nothing | Answer::Quit => Ok(()),
            Answer::Ok | Answer::Drawn { .. } => line(&"OK"),
            Answer::Boolean { value } => line(value),
            Answer::Operator(Shown { operator, look }) => match *look {
                Look::Cycles(form) => out(Mark::Plain, &self.cycles(None, operator, form)),
                Look::Net => match operator {
                    Either::Cube(own) => write_net(own, &own.colours().map(Face::letter), out),
                    Either::Wide(_) => write_other_net(operator, out),
                },
                Look::Facelets => line(&operator.get::<Operator>().facelets()),
            },
            Answer::Definition(symbol) => out(Mark::Plain, &self.definition(symbol)),
            Answer::Names { operators } => self.write_names(operators, out),
            Answer::Moves(Found(moves)) | Answer::Commutator { form: moves, .. } => line(moves),
            Answer::Answers { answers } => answers.iter().try_for_each(|Found(moves)| line(moves)),
            Answer::Each { results } => results.iter().try_for_each(|named| self.write_named(named, out)),
            Answer::Several { answers } => answers.iter().enumerate().try_for_each(|(place, answer)| {
                let is_set_off = place > 0 && matches!(answer.parts().next(), Some(Answer::Line(_)));
                out(Mark::Plain, if is_set_off { "\n" } else { "" })?;
                self.write(answer, out)
            }),
            Answer::Stages(_) | Answer::Insertions(_) | Answer::Reconstruction(_) => {
                answer.parts().try_for_each(|part| self.write(&part, out))
            }
            Answer::Line(played) => {
                write_marked(&played.text, out)?;
                out(Mark::Plain, "\n")
            }
            Answer::Memo { memo, .. } => line(memo),
            Answer::Letters(LetterScheme { lettering, buffers: [edge, corner], .. }) => {
                write_net(
                    &Operator::IDENTITY,
                    &lettering.facelets().map(|letter| letter.unwrap_or(' ')),
                    out,
                )?;
                out(Mark::Plain, &format!("buffers: {edge}, {corner}\n"))
            }
            Answer::Puzzle(facts) => line(facts),
            Answer::Undo(undone) => line(undone),
            Answer::Cases(set) => line(set),
            Answer::Ease { ease } => line(ease),
            Answer::Case(case) => line(case),
            Answer::NoCase(none) => line(none),
            Answer::Group(facts) => line(facts),
            Answer::Index { index } => line(index),
            Answer::Orbits(orbits) => line(orbits),
            Answer::Elements { elements } => elements.iter().try_for_each(|element| line(element)),
            // A script reads the factors alone.
            Answer::Structure(structure) if self.width.is_none() => line(structure),
            Answer::Structure(structure) => line(&format_args!("composition factors: {structure}")),
            Answer::Tallies(tallies) => line(tallies),
            Answer::Table(table) => line(table),
            Answer::Cosets(cosets) => line(cosets),
            Answer::Distances(distances) => {
                line(distances)?;
                if self.width.is_some() { distances.bars().try_for_each(|bar| line(&bar)) } else { Ok(()) }
            }
            Answer::Symmetry(counts) => line(counts),
            Answer::Gap { gap: text, .. } | Answer::Link { url: text } => line(text),
            Answer::Fold { layers } => write_stack(layers, out),
            Answer::Unfold { folds } => line(&format_args!("\"{folds}\"")),
            Answer::Help { text } => write_marked(text, out),
        }
    }

    fn cycles(self, name: Option<&str>, operator: &AnyOperator, form: Form) -> String {
        let mut line = String::with_capacity(160);
        if let Some(name) = name {
            line.extend([name, " = "]);
        }
        match (operator, self.width) {
            (Either::Cube(own), Some(width)) if !own.is_identity() => {
                write_wrapped(own.cycles_in(form), &own.order().to_string(), form, width, &mut line);
            }
            (Either::Cube(own), _) => own.write_with_order(form, &mut line),
            (Either::Wide(own), width) => {
                write_wrapped(
                    cycles_in(own, form),
                    &own.order().to_string(),
                    form,
                    width.unwrap_or(usize::MAX),
                    &mut line,
                );
            }
        }
        line + "\n"
    }

    fn definition(self, symbol: &Symbol) -> String {
        if symbol.is_group() {
            return format!("{} = {}\n", symbol.name, symbol.spelling());
        }
        self.cycles(Some(&symbol.name), &symbol.operator, Form::Short)
    }

    fn write_names(self, symbols: &[Arc<Symbol>], out: &mut Sink) -> io::Result<()> {
        const LINES_IN_A_TASK: usize = 500;
        let lines =
            |part: &[Arc<Symbol>]| part.iter().map(|symbol| self.definition(symbol)).collect::<String>();
        self.threads.in_chunks(symbols, LINES_IN_A_TASK, lines, |text| out(Mark::Plain, &text))
    }

    /// Starts each line with the name. A failure has no text here, as it is shown as an error.
    fn write_named(self, named: &NamedResult, out: &mut Sink) -> io::Result<()> {
        let Ok(answer) = &named.result else { return Ok(()) };
        let prefix = format!("{}: ", named.symbol.name);
        let mut starts_a_line = true;
        self.write(answer, &mut |mark, text| {
            for part in text.split_inclusive('\n') {
                if starts_a_line {
                    out(Mark::Plain, &prefix)?;
                }
                out(mark, part)?;
                starts_a_line = part.ends_with('\n');
            }
            Ok(())
        })
    }
}

fn write_marked(MarkedText(stretches): &MarkedText, out: &mut Sink) -> io::Result<()> {
    stretches.iter().try_for_each(|(mark, text)| out(*mark, text))
}

/// Appends the cycles with line breaks between them, hanging under `name = `. The order stays with the last cycle.
fn write_wrapped(mut cycles: Vec<String>, order: &str, form: Form, width: usize, text: &mut String) {
    if let Some(last) = cycles.last_mut() {
        form.write_order(order, last);
    }
    let mut column = text.width();
    let indent = column.min(width / 2);
    for (place, cycle) in cycles.iter().enumerate() {
        if place > 0 && column + 1 + cycle.len() > width {
            text.extend(["\n", &" ".repeat(indent)]);
            column = indent;
        } else if place > 0 {
            text.push(' ');
            column += 1;
        }
        text.push_str(cycle);
        column += cycle.len();
    }
}

/// Writes the unfolded cube with these signs on it. Each takes two columns, unless it ends its line.
fn write_net(operator: &Operator, signs: &[char; 54], out: &mut Sink) -> io::Result<()> {
    let colours = operator.colours();
    for line in 0..9 {
        let face_at = |column| Face::ALL.into_iter().find(|face| face.place_in_net() == (column, line / 3));
        let faces: Vec<Face> = (0..4).filter_map(face_at).collect();
        out(Mark::Plain, &" ".repeat(7 * faces[0].place_in_net().0))?;
        for (place, &face) in faces.iter().enumerate() {
            let is_last_face = place + 1 == faces.len();
            for column in 0..3 {
                let facelet = face as usize * 9 + line % 3 * 3 + column;
                let sign = signs[facelet].to_string();
                let space = if is_last_face && column == 2 || sign.width() > 1 { "" } else { " " };
                out(Mark::Sticker(colours[facelet].colour()), &(sign + space))?;
            }
            out(Mark::Plain, if is_last_face { "\n" } else { " " })?;
        }
    }
    Ok(())
}

fn write_other_net(operator: &AnyOperator, out: &mut Sink) -> io::Result<()> {
    for line in picture::solid::net_as_text(operator).unwrap_or_default() {
        line.iter().try_for_each(|(colour, text)| out(colour.map_or(Mark::Plain, Mark::Sticker), text))?;
        out(Mark::Plain, "\n")?;
    }
    Ok(())
}

/// Writes the layers in square brackets. They are never all in memory.
fn write_stack(stack: &Stack, out: &mut Sink) -> io::Result<()> {
    const STRETCH: usize = 1 << 14;
    let (mut digits, mut layers) = (itoa::Buffer::new(), stack.layers());
    let mut text = format!("[{}", layers.next().unwrap_or_default());
    for layer in layers {
        text.push_str(", ");
        text.push_str(digits.format(layer));
        if text.len() > STRETCH {
            out(Mark::Plain, &text)?;
            text.clear();
        }
    }
    out(Mark::Plain, &(text + "]\n"))
}
