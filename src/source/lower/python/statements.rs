//! Python's statements.

use ruff_python_ast::{self as ast, Pattern, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::expressions::{self, bind, or_null};
use super::{definitions, note_comment, source};
use crate::source::lower::{Lowering, assign, common, member};
use crate::source::syntax::{Assignment, DefKind, Expr, Node, Op, SCRIPT};

pub fn all(cx: &mut Lowering, body: &[Stmt]) -> Vec<Node> {
    let lower = |statement: &Stmt| cx.nested(statement.range(), |cx| lower(cx, statement));
    body.iter().map(lower).filter(|node| !node.statements().is_empty()).collect()
}

pub fn range_of(body: &[Stmt]) -> Option<TextRange> {
    Some(body.first()?.range().cover(body.last()?.range()))
}

/// `around` places a block that has no statements.
fn block(cx: &mut Lowering, body: &[Stmt], around: TextRange) -> Node {
    let statements = all(cx, body);
    cx.at(range_of(body).unwrap_or(TextRange::empty(around.start())), Expr::Block(statements))
}

fn lower(cx: &mut Lowering, statement: &Stmt) -> Expr {
    let range = statement.range();
    match statement {
        Stmt::FunctionDef(function) => definitions::function(cx, function),
        Stmt::ClassDef(class) => definitions::class(cx, class),
        Stmt::Expr(inner) if inner.value.is_string_literal_expr() => {
            note_comment(cx, range);
            Expr::Block(Vec::new())
        }
        Stmt::Expr(inner) => expressions::lower(cx, &inner.value).expr,
        Stmt::Assign(inner) => assignment(cx, range, &inner.targets, &inner.value),
        Stmt::AnnAssign(ast::StmtAnnAssign { target, value: Some(value), .. }) => {
            assignment(cx, range, std::slice::from_ref(target), value)
        }
        Stmt::AnnAssign(inner) => {
            inner.target.as_name_expr().into_iter().for_each(|name| cx.declare(&name.id));
            Expr::Block(Vec::new())
        }
        Stmt::AugAssign(inner) => {
            assign(Assignment::Update, expressions::lower(cx, &inner.target), expressions::lower(cx, &inner.value)).expr
        }
        Stmt::Global(ast::StmtGlobal { names, .. }) | Stmt::Nonlocal(ast::StmtNonlocal { names, .. }) => {
            for name in names {
                cx.outer_names.push((cx.scope, source(cx, name.range())));
            }
            Expr::Block(Vec::new())
        }
        Stmt::Import(inner) => import(cx, inner),
        Stmt::ImportFrom(inner) => import_from(cx, inner),
        Stmt::If(inner) => conditional(cx, inner),
        Stmt::For(inner) => {
            let parts = [expressions::each(cx, &inner.target, &inner.iter), block(cx, &inner.body, range)];
            with_else(cx, range, Expr::Loop { parts: Box::new(parts), is_open_ended: false }, &inner.orelse)
        }
        Stmt::While(inner) => {
            let parts = [expressions::lower(cx, &inner.test), block(cx, &inner.body, range)];
            with_else(cx, range, Expr::Loop { parts: Box::new(parts), is_open_ended: true }, &inner.orelse)
        }
        Stmt::With(inner) => {
            let mut statements: Vec<_> = inner.items.iter().map(|item| enter(cx, item)).collect();
            statements.extend(all(cx, &inner.body));
            Expr::Block(statements)
        }
        Stmt::Try(inner) => {
            let handlers = inner.handlers.iter().map(|ast::ExceptHandler::ExceptHandler(handler)| &handler.body);
            let bodies = [&inner.body].into_iter().chain(handlers).chain([&inner.orelse, &inner.finalbody]);
            Expr::Try(bodies.filter(|body| !body.is_empty()).map(|body| block(cx, body, range)).collect())
        }
        Stmt::Match(inner) => switch(cx, inner),
        Stmt::Return(inner) => Expr::Return(or_null(cx, inner.value.as_deref(), range)),
        Stmt::Raise(inner) => Expr::Throw(or_null(cx, inner.exc.as_deref(), range)),
        Stmt::Assert(inner) => {
            expressions::operation(cx, Op::Assert, [&*inner.test].into_iter().chain(inner.msg.as_deref()))
        }
        Stmt::Delete(inner) => expressions::operation(cx, Op::Delete, &inner.targets),
        Stmt::Break(_) | Stmt::Continue(_) => Expr::Jump,
        Stmt::Pass(_) | Stmt::TypeAlias(_) | Stmt::IpyEscapeCommand(_) => Expr::Block(Vec::new()),
    }
}

fn assignment(cx: &mut Lowering, range: TextRange, targets: &[ast::Expr], value: &ast::Expr) -> Expr {
    /// Each further target of `a = b = …` nests the syntax once more.
    const MAX_TARGETS: usize = 32;
    let Some(first) = targets.first() else { return expressions::lower(cx, value).expr };
    let name = first.as_name_expr().map_or("", |name| &name.id);
    let lower = |cx: &mut Lowering| {
        let value = expressions::lower(cx, value);
        if let Expr::Def(index) = value.expr {
            cx.def(index).name = name.into();
        }
        targets.iter().take(MAX_TARGETS).rev().fold(value, |value, target| bind(cx, target, value))
    };
    let is_variable = !first.is_attribute_expr() && !first.is_subscript_expr() && !value.is_lambda_expr();
    if is_variable { cx.variable(range, name, lower) } else { lower(cx).expr }
}

/// Entering a context is a use, whether or not it gets a name.
fn enter(cx: &mut Lowering, item: &ast::WithItem) -> Node {
    let mut context = expressions::lower(cx, &item.context_expr);
    if let Some(target) = &item.optional_vars {
        context = bind(cx, target, context);
    }
    cx.at(item.range(), Expr::Op(Op::Other, vec![context]))
}

fn with_else(cx: &mut Lowering, range: TextRange, repeat: Expr, otherwise: &[Stmt]) -> Expr {
    if otherwise.is_empty() { repeat } else { Expr::Block(vec![cx.at(range, repeat), block(cx, otherwise, range)]) }
}

fn conditional(cx: &mut Lowering, statement: &ast::StmtIf) -> Expr {
    let (range, condition) = (statement.range(), source(cx, statement.test.range()));
    if cx.scope == 0 && condition.starts_with("__name__") && condition.contains("__main__") {
        return Expr::Def(cx.define(range, DefKind::Function, SCRIPT, |cx| definitions::add_body(cx, &statement.body)));
    }
    let is_for_types = condition.ends_with("TYPE_CHECKING") && !condition.starts_with("not");
    let first = (!is_for_types).then_some((Some(&*statement.test), &statement.body));
    let rest = statement.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body));
    let branch = |(test, body): (Option<&ast::Expr>, &ast::Suite)| {
        (test.map(|test| expressions::lower(cx, test)), block(cx, body, range))
    };
    let branches = first.into_iter().chain(rest).map(branch).collect();
    cx.chain(range, branches)
}

fn switch(cx: &mut Lowering, statement: &ast::StmtMatch) -> Expr {
    let subject = expressions::lower(cx, &statement.subject);
    let case = |case: &ast::MatchCase| {
        let choices = case.pattern.as_match_or().map_or(std::slice::from_ref(&case.pattern), |any| &any.patterns);
        let is_default = case.pattern.is_irrefutable() && case.guard.is_none();
        let labels = choices.iter().filter(|_| !is_default).map(|choice| label(cx, choice)).collect();
        let mut body = block(cx, &case.body, case.range());
        if let Some(guard) = &case.guard {
            let parts = [expressions::lower(cx, guard), body, cx.nothing(case.range())];
            body = cx.at(case.range(), Expr::If(Box::new(parts)));
        }
        (case.range(), labels, vec![body])
    };
    let cases = statement.cases.iter().map(case).collect();
    common::switch(cx, statement.range(), subject, cases)
}

/// The value that a pattern asks for; for one that takes its subject apart, the names and values in it.
fn label(cx: &mut Lowering, pattern: &Pattern) -> Node {
    cx.nested(pattern.range(), |cx| match pattern {
        Pattern::MatchValue(inner) => expressions::lower(cx, &inner.value).expr,
        Pattern::MatchClass(inner) => expressions::operation(cx, Op::Other, [&*inner.cls]),
        Pattern::MatchSequence(inner) => {
            Expr::Op(Op::Other, inner.patterns.iter().map(|part| label(cx, part)).collect())
        }
        _ => Expr::Op(Op::Other, Vec::new()),
    })
}

fn import(cx: &mut Lowering, statement: &ast::StmtImport) -> Expr {
    let (range, mut steps) = (statement.range(), Vec::new());
    for ast::Alias { name, asname, .. } in &statement.names {
        let module = cx.import(range, name, Vec::new(), false);
        if let Some(alias) = asname {
            steps.push(bind_alias(cx, range, alias, module));
            continue;
        }
        let package = name.split('.').next().unwrap_or(name);
        let outermost = cx.at(range, Expr::Module(package.into()));
        steps.extend([module, bind_alias(cx, range, package, outermost)]);
    }
    Expr::Block(steps)
}

fn import_from(cx: &mut Lowering, statement: &ast::StmtImportFrom) -> Expr {
    let range = statement.range();
    let module = ".".repeat(statement.level as usize) + statement.module.as_deref().unwrap_or_default();
    if module == "__future__" {
        return Expr::Block(Vec::new());
    }
    let (stars, names): (Vec<_>, Vec<_>) = statement.names.iter().partition(|alias| &*alias.name == "*");
    let taken = names.iter().map(|alias| alias.name.as_str().into()).collect();
    let mut steps = vec![cx.import(range, &module, taken, !stars.is_empty())];
    for ast::Alias { name, asname, .. } in names {
        let value = member(cx.at(range, Expr::Module(module.as_str().into())), name);
        steps.push(bind_alias(cx, range, asname.as_ref().unwrap_or(name), value));
    }
    Expr::Block(steps)
}

fn bind_alias(cx: &mut Lowering, range: TextRange, name: &str, value: Node) -> Node {
    cx.declare(name);
    assign(Assignment::Alias, cx.name(range, name), value)
}
