//! Python's expressions, and the targets that they are bound to.

use ruff_python_ast::{self as ast, ArgOrKeyword, Expr as Py, FStringPart, InterpolatedStringElement, Number};
use ruff_text_size::{Ranged, TextRange};

use super::{definitions, source};
use crate::source::lower::common::{self, text};
use crate::source::lower::{Lowering, assign, call, op, positional};
use crate::source::syntax::{Assignment, Entry, Expr, Literal, Node, Op};

pub fn lower(cx: &mut Lowering, expression: &Py) -> Node {
    cx.nested(expression.range(), |cx| lower_within(cx, expression))
}

pub fn or_null(cx: &mut Lowering, expression: Option<&Py>, around: TextRange) -> Box<Node> {
    Box::new(match expression {
        Some(expression) => lower(cx, expression),
        None => cx.at(around, Expr::Literal(Literal::Null)),
    })
}

pub fn operation<'e>(cx: &mut Lowering, op: Op, operands: impl IntoIterator<Item = &'e Py>) -> Expr {
    Expr::Op(op, operands.into_iter().map(|operand| lower(cx, operand)).collect())
}

fn lower_within(cx: &mut Lowering, expression: &Py) -> Expr {
    match expression {
        Py::Name(name) if Some(&*name.id) == cx.this_name => Expr::This,
        Py::Name(name) => Expr::Name(name.id.as_str().into()),
        Py::Attribute(inner) => Expr::Member(Box::new(lower(cx, &inner.value)), inner.attr.as_str().into()),
        Py::Subscript(inner) => match &*inner.slice {
            Py::Slice(slice) => operation(cx, Op::Slice, [&*inner.value].into_iter().chain(bounds(slice))),
            index => Expr::Index(Box::new([lower(cx, &inner.value), lower(cx, index)])),
        },
        Py::Slice(slice) => operation(cx, Op::Other, bounds(slice)),
        Py::Call(inner) if inner.func.as_name_expr().is_some_and(|name| name.id == "super") => Expr::Super,
        Py::Call(inner) => call(lower(cx, &inner.func), arguments(cx, &inner.arguments)),
        Py::Lambda(inner) => definitions::lambda(cx, inner),

        Py::StringLiteral(inner) => text(inner.value.to_str()),
        Py::BytesLiteral(inner) => text(common::unquote(source(cx, inner.range()))),
        Py::FString(inner) => interpolated(cx, &inner.value),
        Py::NumberLiteral(inner) => Expr::Literal(Literal::Number(match &inner.value {
            Number::Int(whole) => whole.as_u64().map_or(f64::NAN, |whole| whole as f64),
            Number::Float(number) => *number,
            Number::Complex { .. } => f64::NAN,
        })),
        Py::BooleanLiteral(inner) => Expr::Literal(Literal::Bool(inner.value)),
        Py::NoneLiteral(_) | Py::EllipsisLiteral(_) => Expr::Literal(Literal::Null),
        Py::TString(_) | Py::IpyEscapeCommand(_) => Expr::Op(Op::Other, Vec::new()),

        Py::List(ast::ExprList { elts, .. })
        | Py::Tuple(ast::ExprTuple { elts, .. })
        | Py::Set(ast::ExprSet { elts, .. }) => {
            Expr::Collection(elts.iter().map(|item| positional(lower(cx, item))).collect())
        }
        Py::Dict(inner) => Expr::Collection(inner.items.iter().map(|item| dictionary_entry(cx, item)).collect()),
        Py::ListComp(ast::ExprListComp { elt, generators, .. })
        | Py::SetComp(ast::ExprSetComp { elt, generators, .. })
        | Py::Generator(ast::ExprGenerator { elt, generators, .. }) => {
            let element = lower(cx, elt);
            comprehension(cx, expression.range(), element, generators)
        }
        Py::DictComp(inner) => {
            let key = operation(cx, Op::Other, inner.key.as_deref());
            let range = inner.key.as_ref().map_or(inner.value.range(), |key| key.range().cover(inner.value.range()));
            let pair = Expr::Block(vec![cx.at_start(range, key), lower(cx, &inner.value)]);
            let element = cx.at(range, pair);
            comprehension(cx, inner.range(), element, &inner.generators)
        }

        Py::BinOp(inner) => binary(cx, inner),
        Py::BoolOp(inner) => operation(cx, common::operator(inner.op.as_str()), &inner.values),
        Py::Compare(inner) => {
            let op = inner.ops.first().map_or(Op::Other, |op| common::operator(op.as_str()));
            operation(cx, op, [&*inner.left].into_iter().chain(&inner.comparators))
        }
        Py::UnaryOp(inner) if inner.op.is_not() => operation(cx, Op::Not, [&*inner.operand]),
        Py::UnaryOp(ast::ExprUnaryOp { operand: inner, .. }) | Py::Await(ast::ExprAwait { value: inner, .. }) => {
            lower(cx, inner).expr
        }
        Py::Starred(inner) => operation(cx, Op::Spread, [&*inner.value]),
        Py::If(inner) => Expr::If(Box::new([&inner.test, &inner.body, &inner.orelse].map(|part| lower(cx, part)))),
        Py::Named(inner) => {
            let value = lower(cx, &inner.value);
            bind(cx, &inner.target, value).expr
        }
        Py::Yield(inner) => Expr::Yield(or_null(cx, inner.value.as_deref(), inner.range())),
        Py::YieldFrom(inner) => Expr::Yield(Box::new(lower(cx, &inner.value))),
    }
}

fn bounds(slice: &ast::ExprSlice) -> impl Iterator<Item = &Py> {
    [&slice.lower, &slice.upper, &slice.step].into_iter().filter_map(Option::as_deref)
}

fn arguments(cx: &mut Lowering, arguments: &ast::Arguments) -> Vec<Entry> {
    let argument = |argument| match argument {
        ArgOrKeyword::Arg(value) => positional(lower(cx, value)),
        ArgOrKeyword::Keyword(ast::Keyword { arg: Some(key), value, .. }) => keyed(cx, key, value),
        ArgOrKeyword::Keyword(keyword) => positional(op(Op::Spread, lower(cx, &keyword.value))),
    };
    arguments.iter_source_order().map(argument).collect()
}

fn dictionary_entry(cx: &mut Lowering, item: &ast::DictItem) -> Entry {
    match &item.key {
        Some(Py::StringLiteral(key)) => keyed(cx, key.value.to_str(), &item.value),
        Some(_) => positional(lower(cx, &item.value)),
        None => positional(op(Op::Spread, lower(cx, &item.value))),
    }
}

fn keyed(cx: &mut Lowering, key: &str, value: &Py) -> Entry {
    let value = lower(cx, value);
    cx.keyed(key, value)
}

/// A string with holes in it; plain text where it has none.
fn interpolated(cx: &mut Lowering, string: &ast::FStringValue) -> Expr {
    let mut parts = Vec::new();
    for part in string {
        match part {
            FStringPart::Literal(plain) => parts.push(cx.at(plain.range(), text(plain))),
            FStringPart::FString(holed) => parts.extend(holed.elements.iter().map(|element| match element {
                InterpolatedStringElement::Literal(plain) => cx.at(plain.range(), text(plain)),
                InterpolatedStringElement::Interpolation(hole) => lower(cx, &hole.expression),
            })),
        }
    }
    match parts.iter().map(Node::as_text).collect::<Option<String>>() {
        Some(plain) => text(&plain),
        None => Expr::Op(Op::Format, parts),
    }
}

fn binary(cx: &mut Lowering, whole: &ast::ExprBinOp) -> Expr {
    // Long sums lean left; walking down that side keeps them within the nesting limit.
    let (mut left, mut rights) = (&*whole.left, vec![&*whole.right]);
    while let Some(inner) = left.as_bin_op_expr().filter(|inner| inner.op == whole.op) {
        rights.push(&inner.right);
        left = &inner.left;
    }
    let operands = [left].into_iter().chain(rights.into_iter().rev()).map(|operand| lower(cx, operand));
    common::combined(whole.op.as_str(), operands.collect())
}

fn comprehension(cx: &mut Lowering, range: TextRange, mut inner: Node, clauses: &[ast::Comprehension]) -> Expr {
    /// Each clause nests the syntax once more.
    const MAX_CLAUSES: usize = 8;
    for clause in clauses.iter().take(MAX_CLAUSES).rev() {
        for condition in clause.ifs.iter().take(MAX_CLAUSES).rev() {
            let parts = [lower(cx, condition), inner, cx.nothing(condition.range())];
            inner = cx.at(range, Expr::If(Box::new(parts)));
        }
        let parts = Box::new([each(cx, &clause.target, &clause.iter), inner]);
        inner = cx.at(range, Expr::Loop { parts, is_open_ended: false });
    }
    Expr::Collection(vec![positional(inner)])
}

/// The head of `for target in items`.
pub fn each(cx: &mut Lowering, target: &Py, items: &Py) -> Node {
    let item = op(Op::Item, lower(cx, items));
    bind(cx, target, item)
}

pub fn bind(cx: &mut Lowering, target: &Py, value: Node) -> Node {
    let parts = match target {
        Py::Tuple(ast::ExprTuple { elts, .. }) | Py::List(ast::ExprList { elts, .. }) => &elts[..],
        Py::Starred(rest) => std::slice::from_ref(&*rest.value),
        _ => {
            target.as_name_expr().into_iter().for_each(|name| cx.declare(&name.id));
            return assign(Assignment::Plain, lower(cx, target), value);
        }
    };
    let (whole, end_line) = (cx.temporary(target.range()), value.end_line);
    let steps = cx.nested(target.range(), |cx| {
        let mut steps = vec![assign(Assignment::Plain, cx.name(target.range(), &whole), value)];
        for part in parts {
            steps.push(bind(cx, part, op(Op::Item, cx.name(part.range(), &whole))));
        }
        Expr::Block(steps)
    });
    Node { end_line: end_line.max(steps.end_line), ..steps }
}
