//! Python, through Ruff's parser: it is several times as fast as tree-sitter's, and most audited code is Python.

mod definitions;
mod expressions;
mod statements;

use ruff_python_ast::PySourceType;
use ruff_python_ast::token::TokenKind;
use ruff_text_size::{Ranged, TextRange, TextSize};

use super::{Located, Lowering};
use crate::source::syntax::Node;

/// Ruff's tree is freed recursively, and may be as deep as the file has tokens.
const STACK_BYTES_PER_TOKEN: usize = 256;

pub fn module(cx: &mut Lowering) -> Vec<Node> {
    let parsed = ruff_python_parser::parse_unchecked_source(cx.source, PySourceType::Python);
    cx.line_ends = memchr::memchr_iter(b'\n', cx.source.as_bytes()).collect();
    let last_line = cx.syntax.defs[0].end_line;
    cx.syntax.error_line = parsed.errors().iter().map(|error| cx.line(error.location).min(last_line)).min();
    for comment in parsed.tokens().iter().filter(|token| token.kind() == TokenKind::Comment) {
        note_comment(cx, comment.range());
    }
    let body = statements::all(cx, parsed.suite());
    let stack = STACK_BYTES_PER_TOKEN * parsed.tokens().len();
    stacker::maybe_grow(stack, stack, || drop(parsed));
    body
}

impl Located for TextRange {
    fn rows(self, cx: &Lowering) -> (u32, u32) {
        let row = |offset: TextSize| cx.line_ends.partition_point(|end| *end < offset.to_usize()) as u32;
        (row(self.start()), row(self.end()))
    }

    fn offset(self) -> usize {
        self.start().to_usize()
    }
}

fn source<'s>(cx: &Lowering<'s>, range: TextRange) -> &'s str {
    cx.source.get(range.to_std_range()).unwrap_or_default()
}

fn note_comment(cx: &mut Lowering, range: TextRange) {
    cx.syntax.comments.push((cx.line(range), source(cx, range).into()));
}
