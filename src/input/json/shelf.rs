//! The shapes of parsed values, kept so that they outlive the tape that they were parsed on.

use std::ops::Range;

use super::Json;
use super::tape::Node;

#[derive(Default)]
pub struct Shelf(Vec<Node>);

/// Where a value is on its shelf.
pub struct Shelved(Range<usize>);

impl Shelf {
    pub fn put(&mut self, json: Json) -> Shelved {
        let start = self.0.len();
        self.0.extend_from_slice(json.nodes);
        Shelved(start..self.0.len())
    }

    /// `bytes` are those that the value was parsed from.
    pub fn get<'a>(&'a self, place: Shelved, bytes: &'a [u8]) -> Json<'a> {
        Json { bytes, nodes: &self.0[place.0] }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
