//! The nodes that several grammars name and shape alike.

use super::*;

pub fn lower(cx: &mut Lowering, node: Cst, kind: &str) -> Expr {
    match kind {
        "identifier"
        | "type_identifier"
        | "field_identifier"
        | "shorthand_property_identifier"
        | "namespace_identifier"
        | "package_identifier" => match cx.text(node) {
            name if Some(name) == cx.this_name => Expr::This,
            name => Expr::Name(name.into()),
        },
        "this" | "self" => Expr::This,
        "super" | "base" => Expr::Super,
        "true" | "false" | "boolean_literal" => {
            Expr::Literal(Literal::Bool(cx.text(node).eq_ignore_ascii_case("true")))
        }
        "null" | "nil" | "undefined" | "null_literal" | "nullptr" => Expr::Literal(Literal::Null),
        "regex" => Expr::Literal(Literal::Pattern),
        "number"
        | "integer_literal"
        | "float_literal"
        | "int_literal"
        | "number_literal"
        | "real_literal"
        | "decimal_integer_literal"
        | "decimal_floating_point_literal"
        | "hex_integer_literal" => {
            Expr::Literal(Literal::Number(cx.text(node).replace('_', "").parse().unwrap_or(f64::NAN)))
        }
        "string"
        | "string_literal"
        | "raw_string_literal"
        | "interpreted_string_literal"
        | "char_literal"
        | "character_literal"
        | "rune_literal"
        | "verbatim_string_literal" => text(unquote(cx.text(node))),

        "block"
        | "statement_block"
        | "compound_statement"
        | "statement_list"
        | "constructor_body"
        | "declaration_list"
        | "else_clause"
        | "finally_clause"
        | "catch_clause"
        | "labeled_statement"
        | "ERROR"
        | "unsafe_block"
        | "async_block"
        | "using_statement"
        | "lock_statement"
        | "synchronized_statement" => Expr::Block(cx.statements(node)),
        "expression_statement"
        | "parenthesized_expression"
        | "await_expression"
        | "non_null_expression"
        | "as_expression"
        | "satisfies_expression"
        | "try_expression"
        | "condition_clause"
        | "defer_statement"
        | "go_statement"
        | "arrow_expression_clause"
        | "literal_element"
        | "global_statement" => cx.operand(node).expr,
        "cast_expression" | "type_cast_expression" | "reference_expression" => cx.part(node, "value").expr,
        "pointer_expression" => cx.part(node, "argument").expr,
        "empty_statement" | "hash_bang_line" | "type_arguments" | "type_annotation" => Expr::Block(Vec::new()),

        "call_expression" | "invocation_expression" => call(cx.part(node, "function"), arguments(cx, node)),
        "member_expression" => access(cx, node, "object", "property"),
        "field_access" => access(cx, node, "object", "field"),
        "selector_expression" => access(cx, node, "operand", "field"),
        "field_expression" if field(node, "value").is_some() => access(cx, node, "value", "field"),
        "field_expression" => access(cx, node, "argument", "field"),
        "subscript_expression" | "index_expression" | "array_access" | "element_access_expression" => {
            let mut operands = cx.operands(node);
            match (operands.pop(), operands.into_iter().next()) {
                (Some(index), Some(object)) => Expr::Index(Box::new([object, index])),
                _ => Expr::Op(Op::Other, Vec::new()),
            }
        }
        "slice_expression" => Expr::Op(Op::Slice, cx.operands(node)),
        "array"
        | "object"
        | "expression_list"
        | "array_expression"
        | "tuple_expression"
        | "array_initializer"
        | "initializer_list"
        | "initializer_expression"
        | "literal_value"
        | "collection_expression" => Expr::Collection(entries(cx, node)),
        "spread_element" | "variadic_argument" => Expr::Op(Op::Spread, cx.operands(node)),

        "binary_expression" => binary(cx, node),
        "unary_expression"
        | "prefix_unary_expression"
        | "postfix_unary_expression"
        | "update_expression"
        | "inc_statement"
        | "dec_statement" => unary(cx, node),
        "assignment_expression" | "augmented_assignment_expression" | "compound_assignment_expr" => {
            let is_plain = matches!(cx.field_text(node, "operator"), "" | "=");
            let kind = if is_plain { Assignment::Plain } else { Assignment::Update };
            assign(kind, cx.part(node, "left"), cx.part(node, "right")).expr
        }

        "if_statement" | "if_expression" | "ternary_expression" | "conditional_expression" => {
            let branch =
                Expr::If(Box::new(["condition", "consequence", "alternative"].map(|name| cx.part(node, name))));
            match field(node, "initializer") {
                Some(first) => Expr::Block(vec![cx.lower(first), cx.at(node, branch)]),
                None => branch,
            }
        }
        "while_statement" | "while_expression" | "do_statement" | "loop_expression" => {
            Expr::Loop { parts: Box::new([cx.part(node, "condition"), cx.part(node, "body")]), is_open_ended: true }
        }
        "for_statement" => {
            let body = field(node, "body");
            let head = cx.children(node).into_iter().filter(|part| Some(*part) != body).collect::<Vec<_>>();
            let head = Expr::Op(Op::Other, head.into_iter().map(|part| cx.lower(part)).collect());
            Expr::Loop { parts: Box::new([cx.at_start(node, head), cx.part(node, "body")]), is_open_ended: false }
        }
        "try_statement" | "try_with_resources_statement" => Expr::Try(cx.operands(node)),
        "return_statement" | "return_expression" => Expr::Return(Box::new(cx.operand(node))),
        "yield_expression" | "yield_statement" => Expr::Yield(Box::new(cx.operand(node))),
        "throw_statement" | "throw_expression" => Expr::Throw(Box::new(cx.operand(node))),
        "assert_statement" => Expr::Op(Op::Assert, cx.operands(node)),
        "break_statement" | "continue_statement" | "break_expression" | "continue_expression" => Expr::Jump,
        _ => Expr::Op(Op::Other, cx.operands(node)),
    }
}

pub fn text(content: &str) -> Expr {
    // Long literals are data; their start is enough to tell markup from prose.
    const KEPT_BYTES: usize = 240;
    Expr::Literal(Literal::Text(content[..content.floor_char_boundary(KEPT_BYTES)].into()))
}

pub fn unquote(literal: &str) -> &str {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    literal.find(QUOTES).map_or(literal, |start| literal[start..].trim_end_matches('#').trim_matches(QUOTES))
}

/// A string with holes in it; plain text where it has none.
pub fn interpolated(cx: &mut Lowering, node: Cst) -> Expr {
    let parts = cx.children(node);
    let is_hole = |part: &Cst| matches!(part.kind(), "interpolation" | "template_substitution");
    if !parts.iter().any(is_hole) {
        return text(unquote(cx.text(node)));
    }
    let lower = |part: Cst| match part.kind() {
        "string_content" | "string_fragment" => Some(cx.at(part, text(cx.text(part)))),
        _ if is_hole(&part) => {
            let inner = cx.children(part).into_iter().find(|inner| inner.kind() != "interpolation_brace")?;
            Some(cx.lower(inner))
        }
        _ => None,
    };
    Expr::Op(Op::Format, parts.into_iter().filter_map(lower).collect())
}

pub fn access(cx: &mut Lowering, node: Cst, object: &str, name: &str) -> Expr {
    let name = cx.field_text(node, name);
    Expr::Member(Box::new(cx.part(node, object)), name.split('<').next().unwrap_or(name).into())
}

pub fn arguments(cx: &mut Lowering, call: Cst) -> Vec<Entry> {
    match field(call, "arguments") {
        Some(list) if matches!(list.kind(), "arguments" | "argument_list") => entries(cx, list),
        Some(only) => vec![positional(cx.lower(only))],
        None => Vec::new(),
    }
}

pub fn entries(cx: &mut Lowering, list: Cst) -> Vec<Entry> {
    cx.children(list).into_iter().map(|item| entry(cx, item)).collect()
}

fn entry(cx: &mut Lowering, item: Cst) -> Entry {
    let (key, value) = match item.kind() {
        "pair" | "keyed_element" => (field(item, "key"), field(item, "value")),
        "field_initializer" => (field(item, "field"), field(item, "value")),
        "method_definition" => (field(item, "name"), Some(item)),
        "shorthand_property_identifier" => (Some(item), Some(item)),
        "argument" => (field(item, "name"), cx.children(item).pop()),
        _ => (None, Some(item)),
    };
    let value = cx.lower(value.unwrap_or(item));
    match key.filter(|key| key.kind() != "computed_property_name") {
        Some(key) => cx.keyed(unquote(cx.text(key)), value),
        None => positional(value),
    }
}

pub fn operator(symbol: &str) -> Op {
    match symbol {
        "+" => Op::Add,
        "<" | ">" | "<=" | ">=" | "<=>" => Op::Order,
        "==" | "===" | "is" => Op::Equal,
        "!=" | "!==" | "is not" => Op::NotEqual,
        "in" | "not in" => Op::Contains,
        "&&" | "and" => Op::And,
        "||" | "??" | "or" => Op::Or,
        "instanceof" => Op::Other,
        _ => Op::Arithmetic,
    }
}

fn binary(cx: &mut Lowering, node: Cst) -> Expr {
    // Long sums lean left; walking down that side keeps them within the nesting limit.
    let symbol = cx.field_text(node, "operator");
    let (mut left, mut rights) = (node, Vec::new());
    while left.kind_id() == node.kind_id() && cx.field_text(left, "operator") == symbol {
        let Some(next) = field(left, "left") else { return Expr::Op(Op::Other, cx.operands(node)) };
        rights.extend(field(left, "right"));
        left = next;
    }
    combined(symbol, std::iter::once(left).chain(rights.into_iter().rev()).map(|part| cx.lower(part)).collect())
}

pub fn combined(symbol: &str, operands: Vec<Node>) -> Expr {
    let is_text = |node: &Node| node.as_text().is_some() || matches!(node.expr, Expr::Op(Op::Format, _));
    let builds_text = matches!(symbol, "+" | "%" | "*" | "<<") && operands.iter().any(is_text);
    Expr::Op(if builds_text { Op::Format } else { operator(symbol) }, operands)
}

fn unary(cx: &mut Lowering, node: Cst) -> Expr {
    let (source, operand) = (cx.text(node), cx.operand(node));
    if ["++", "--"].iter().any(|step| source.starts_with(step) || source.ends_with(step)) {
        return assign(Assignment::Update, operand, cx.at(node, Expr::Literal(Literal::Number(1.0)))).expr;
    }
    match source.as_bytes() {
        [b'!', ..] => op(Op::Not, operand).expr,
        [b'd', b'e', b'l', b'e', b't', b'e', ..] => op(Op::Delete, operand).expr,
        [b'v', b'o', b'i', b'd', ..] => Expr::Block(vec![operand, cx.at(node, Expr::Literal(Literal::Null))]),
        [b't', b'y', b'p', b'e', b'o', b'f', ..] => op(Op::Other, operand).expr,
        _ => operand.expr,
    }
}

/// A `switch` or `match`, given each case's labels and body. A case without labels is the default.
pub fn switch<At: Located>(cx: &mut Lowering, node: At, subject: Node, cases: Vec<(At, Vec<Node>, Vec<Node>)>) -> Expr {
    let name = cx.temporary(node);
    let branch = |(case, labels, body): (At, Vec<Node>, Vec<Node>)| {
        let test = |label| cx.at_start(case, Expr::Op(Op::Equal, vec![cx.name(case, &name), label]));
        let tests: Vec<_> = labels.into_iter().map(test).collect();
        ((!tests.is_empty()).then(|| cx.at_start(case, Expr::Op(Op::Or, tests))), cx.at(case, Expr::Block(body)))
    };
    let mut branches: Vec<_> = cases.into_iter().map(branch).collect();
    branches.sort_by_key(|(condition, _)| condition.is_none());
    let branches = cx.chain(node, branches);
    Expr::Block(vec![assign(Assignment::Plain, cx.name(node, &name), subject), cx.at(node, branches)])
}

/// The cases of a C-like `switch`, whose labels are in the field `value` or in `switch_label` children.
pub fn cases<'t>(cx: &mut Lowering, list: Cst<'t>) -> Vec<(Cst<'t>, Vec<Node>, Vec<Node>)> {
    let mut cases = Vec::new();
    for case in cx.children(list) {
        if !["case", "switch_"].iter().any(|word| case.kind().contains(word)) {
            continue;
        }
        let is_label = |part: &Cst| {
            Some(*part) == field(case, "value") || part.kind() == "switch_label" || part.kind().ends_with("pattern")
        };
        let (labels, body): (Vec<_>, Vec<_>) = cx.children(case).into_iter().partition(is_label);
        let mut values = Vec::new();
        for label in labels {
            match label.kind() {
                "switch_label" | "expression_list" | "constant_pattern" => values.extend(cx.operands(label)),
                _ => values.push(cx.lower(label)),
            }
        }
        cases.push((case, values, body.into_iter().map(|part| cx.lower(part)).collect()));
    }
    cases
}
