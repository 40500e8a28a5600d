//! The formats. A new one is a file here, its `mod` line and a line in [`FORMATS`].

pub mod atif;
mod claude;
mod codex;
mod codex_exec;
mod copilot;
pub mod gemini;
mod inspect;
pub mod inspect_archive;
mod listed;
mod messages;
mod mini_swe_agent;
mod openhands;
pub mod openhands_sdk;
mod swe_agent;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::builder::{Builder, Identity};
use crate::input::Json;

/// The first to recognise a record wins, so the loosest come last.
static FORMATS: &[&Format] = &[
    &copilot::FORMAT,
    &codex::FORMAT,
    &codex_exec::FORMAT,
    &gemini::DOCUMENT,
    &gemini::CHAT,
    &gemini::STREAM,
    &claude::FORMAT,
    &openhands_sdk::FORMAT,
    &openhands::LINES,
    &openhands::DOCUMENT,
    &atif::FORMAT,
    &inspect::FORMAT,
    &swe_agent::FORMAT,
    &mini_swe_agent::FORMAT,
    &messages::DOCUMENT,
    &messages::LINES,
    &listed::FORMAT,
];

pub struct Format {
    /// As results show it.
    pub name: &'static str,
    /// Whether a file's record, or what is left of a damaged one, is of this format.
    pub recognise: fn(Json) -> bool,
    pub layout: Layout,
}

impl Format {
    /// Whether a word that is not in the file is in none of its events. A document's events are not cut from its
    /// text, and a word may be split between the pieces of a stream.
    pub fn is_verbatim(&self) -> bool {
        matches!(self.layout, Layout::Lines(_)) && self.name != gemini::STREAM.name
    }
}

#[derive(Clone, Copy)]
pub enum Layout {
    /// Records are appended, and each can be read again by itself.
    Lines(NewLineReader),
    /// One value holds whole runs, and is read again whenever it changes.
    Document { runs: fn(Json) -> Vec<Run>, read: fn(Json, &mut Builder) },
}

pub type NewLineReader = fn() -> Box<dyn LineReader>;

/// Events are loaded by giving one record to a new reader. So the drafts that a record gives must follow from that
/// record alone: state may only steer counts and nesting, or drop the whole record.
pub trait LineReader: Send {
    fn read(&mut self, record: Json, out: &mut Builder);
}

impl<F: FnMut(Json, &mut Builder) + Send> LineReader for F {
    fn read(&mut self, record: Json, out: &mut Builder) {
        self(record, out);
    }
}

/// One run of a document.
#[derive(Default)]
pub struct Run<'a> {
    pub json: Json<'a>,
    pub name: Option<String>,
    pub labels: BTreeMap<String, String>,
    pub identity: Identity,
}

fn one_run(json: Json) -> Vec<Run> {
    vec![Run { json, ..Run::default() }]
}

fn one_conversation<'a>(json: Json<'a>, id: Json) -> Vec<Run<'a>> {
    vec![Run { json, identity: Identity { conversation: id.string(), ..Identity::default() }, ..Run::default() }]
}

pub fn recognise(record: Json) -> Option<&'static Format> {
    FORMATS.iter().copied().find(|format| (format.recognise)(record))
}

pub fn named(name: &str) -> Option<&'static Format> {
    FORMATS.iter().copied().find(|format| format.name == name)
}

/// The whole number that `text` starts with.
fn leading_number(text: &str) -> Option<f64> {
    let end = text.bytes().position(|byte| !byte.is_ascii_digit() && byte != b'-').unwrap_or(text.len());
    text[..end].parse().ok()
}
