//! The parts of a template that a flag shows or hides. Other conditions change as a page is used, so they nest nothing.

use std::ops::Range;

use super::template::{expression, sequence};
use super::*;

pub(super) struct Region<'t> {
    flag: &'t str,
    line: u32,
    shown: Range<usize>,
    otherwise: Range<usize>,
}

impl<'t> Region<'t> {
    pub fn of_element(shown: Range<usize>, flag: &'t str, line: u32) -> Option<Self> {
        let name = flag.trim().trim_start_matches('!').trim_end_matches("()");
        let is_flag = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '.'));
        is_flag.then_some(Self { flag, line, shown, otherwise: 0..0 })
    }

    /// `@if (flag) { … } @else { … }`, from where its `@` is.
    pub fn of_block(html: &str, offset: usize, flag: &'t str, line: u32) -> Option<Self> {
        let region = Self::of_element(0..0, flag, line)?;
        let shown = braces(html, offset)?;
        let is_else =
            html[shown.end..].trim_start().strip_prefix("@else").is_some_and(|rest| rest.trim_start().starts_with('{'));
        let otherwise = is_else.then(|| braces(html, shown.end)).flatten().unwrap_or_default();
        Some(Self { shown, otherwise, ..region })
    }
}

/// The first `{ … }` from `offset` on. An interpolation has lost its second opening brace, and keeps both closing ones.
fn braces(html: &str, offset: usize) -> Option<Range<usize>> {
    let (start, mut depth) = (offset + html[offset..].find('{')?, 0);
    let mut marks = html[start..].match_indices(['{', '}']).peekable();
    while let Some((at, mark)) = marks.next() {
        depth += if mark == "{" { 1 } else { -1 };
        if depth == 0 {
            return Some(start..start + at + 1);
        }
        marks.next_if(|next| mark == "}" && *next == (at + 1, "}"));
    }
    None
}

/// The statements in order, with those of each region under its flag.
pub(super) fn nest(cx: &mut Lowering, mut statements: Vec<(usize, Node)>, mut regions: Vec<Region>) -> Vec<Node> {
    /// Each region may nest the syntax once more.
    const MAX_REGIONS: usize = 48;
    statements.sort_by_key(|(offset, _)| *offset);
    regions.sort_by_key(|region| region.shown.len() + region.otherwise.len());
    for Region { flag, line, shown, otherwise } in regions.into_iter().take(MAX_REGIONS) {
        let [then, other] = [&shown, &otherwise].map(|range| {
            sequence(
                statements.extract_if(.., |(offset, _)| range.contains(offset)).map(|(_, node)| node).collect(),
                line,
            )
        });
        let end_line = then.end_line.max(other.end_line);
        let branch = Node { line, end_line, expr: Expr::If(Box::new([expression(cx, flag, line), then, other])) };
        statements.insert(statements.partition_point(|(offset, _)| *offset < shown.start), (shown.start, branch));
    }
    statements.into_iter().map(|(_, node)| node).collect()
}
