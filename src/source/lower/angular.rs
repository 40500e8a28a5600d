//! Angular's decorators, as the code that the framework would run for them.

use super::common::unquote;
use super::*;

const DECORATORS: &[&str] = &["Component", "Directive", "Pipe", "Injectable", "NgModule"];

/// Gives the current class its selector and host code. False when the decorator is not Angular's.
pub(super) fn decorate_class(cx: &mut Lowering, decorator: Cst) -> bool {
    let Some(invocation) = decorator.named_child(0) else { return false };
    let kind = cx.field_text(invocation, "function");
    if !DECORATORS.contains(&kind) {
        return false;
    }
    let options = field(invocation, "arguments").and_then(|list| list.named_child(0));
    let options = options.map(|options| pairs(cx, options)).unwrap_or_default();
    let option = |name: &str| options.iter().find(|(key, _)| *key == name).map(|(_, value)| unquote(cx.text(*value)));
    cx.current().selector = Some(match kind {
        "Pipe" => format!("|{}", option("name").unwrap_or_default()).into(),
        _ => option("selector").unwrap_or_default().into(),
    });
    let host = cx.define(decorator, DefKind::Function, HOST, |cx| {
        (cx.current().role, cx.current().sees_members) = (DefRole::Implicit, true);
        for (key, value) in options {
            let statements = host_code(cx, key, value);
            cx.current().body.extend(statements);
        }
    });
    let bound = cx.bind_def(decorator, host);
    let statement = cx.at(decorator, bound);
    cx.current().body.push(statement);
    true
}

fn pairs<'s, 't>(cx: &mut Lowering<'s>, object: Cst<'t>) -> Vec<(&'s str, Cst<'t>)> {
    let pair = |pair: Cst<'t>| Some((unquote(cx.field_text(pair, "key")), field(pair, "value")?));
    object.named_children(&mut object.walk()).filter_map(pair).collect()
}

fn host_code(cx: &mut Lowering, key: &str, value: Cst) -> Vec<Node> {
    match key {
        "template" => template::inline(cx, value),
        "templateUrl" => {
            let path = format!("./{}", unquote(cx.text(value)));
            let template = member(cx.import(value, &path, Vec::new(), false), TEMPLATE);
            vec![cx.at(value, call(member(template, "call"), vec![positional(cx.at(value, Expr::This))]))]
        }
        "host" => {
            cx.current().body_bytes = Some(value.byte_range());
            let attributes = pairs(cx, value).into_iter();
            let bound = attributes
                .filter_map(|(name, code)| template::attribute(cx, name, inside(cx.text(code)), cx.line(code)));
            bound.map(template::binding).collect()
        }
        "hostDirectives" | "bootstrap" => {
            let classes = cx.children(value).into_iter();
            let started = |item: Cst| {
                let class =
                    pairs(cx, item).into_iter().find(|(key, _)| *key == "directive").map_or(item, |pair| pair.1);
                op(Op::Markup, inject(cx, class))
            };
            classes.map(started).collect()
        }
        // Listing a class starts nothing, but one provider may stand in for another.
        "providers" | "viewProviders" => vec![cx.lower(value)],
        _ => Vec::new(),
    }
}

/// Storybook compiles a story's markup as a template, and a helper may pass it along under any name.
pub(super) fn is_story_template(cx: &Lowering, literal: Cst) -> bool {
    inside(cx.text(literal)).trim_start().starts_with('<') && cx.source.contains("@storybook/angular")
}

/// A string literal's content, keeping the quotes of the code inside it.
pub(super) fn inside(literal: &str) -> &str {
    literal.get(1..literal.len().saturating_sub(1)).unwrap_or_default()
}

fn inject(cx: &mut Lowering, class: Cst) -> Node {
    let invocation = call(cx.name(class, "inject"), vec![positional(cx.lower(class))]);
    cx.at(class, invocation)
}

/// What the injector passes for a constructor's parameter.
pub(super) fn injected(cx: &mut Lowering, parameter: Cst) -> Option<Node> {
    let declared = field(parameter, "type")?.named_child(0)?;
    let class = if declared.kind() == "generic_type" { field(declared, "name")? } else { declared };
    (class.kind() == "type_identifier").then(|| inject(cx, class))
}
