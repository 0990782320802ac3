//! Reads and runs an expression. Only this module knows MiniJinja's syntax tree.

use std::collections::BTreeMap;

use minijinja::machinery::ast::{self, CallArg, Expr, Spanned};
use minijinja::machinery::{self, CodeGenerator, Token};
use minijinja::{AutoEscape, Environment, Error, Value};

use super::limits::{APPLY_FILTER, CHECK_VALUE, over_limit};

/// How many names and operators an expression may have. The parser recurses on some without a limit.
const MAX_TOKENS: usize = 1000;
/// How many operations may stand one inside another. In `a + b + c` they are two.
const MAX_NESTING: usize = 200;

pub struct Expression<'s> {
    source: &'s str,
    /// The syntax tree, with a check of the limits around each step that can make a larger value.
    tree: Expr<'s>,
    /// The variables and functions that it uses, each once.
    pub names: Vec<&'s str>,
    pub calls: Vec<Call<'s>>,
    /// Each filter whose first argument is written out, with that argument.
    pub filter_literals: Vec<(&'s str, Value)>,
}

/// A call of a function by its name.
pub struct Call<'s> {
    pub function: &'s str,
    /// The keyword arguments whose values are written out.
    pub literals: Vec<(&'s str, Value)>,
}

/// An expression that is only `name` or `owner.name`.
pub struct FieldAccess<'e, 's> {
    pub name: &'s str,
    owner: Option<&'e Expr<'s>>,
    source: &'s str,
}

impl<'s> Expression<'s> {
    pub fn parse(source: &'s str) -> Result<Self, Error> {
        if source.len() > MAX_TOKENS && count_tokens(source) > MAX_TOKENS {
            return Err(over_limit(format!(
                "the expression passes the limit of {MAX_TOKENS} names and operators"
            )));
        }
        let mut rewriter = Rewriter::default();
        let parsed = machinery::parse_expr(source).map_err(|error| explain(error, source))?;
        let tree = rewriter.expr(&parsed)?;
        Ok(Self {
            source,
            tree,
            names: rewriter.names,
            calls: rewriter.calls,
            filter_literals: rewriter.filter_literals,
        })
    }

    /// `environment` must come from [`super::environment`].
    pub fn evaluate(&self, environment: &Environment, scope: Value) -> Result<Value, Error> {
        run(&self.tree, self.source, environment, scope)
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.calls.iter().any(|call| call.function == name)
    }

    pub fn as_field(&self) -> Option<FieldAccess<'_, 's>> {
        let (name, owner) = match &self.tree {
            Expr::Var(variable) => (variable.id, None),
            Expr::GetAttr(access) => (access.name, Some(&access.expr)),
            _ => return None,
        };
        Some(FieldAccess {
            name,
            owner,
            source: self.source,
        })
    }
}

impl FieldAccess<'_, '_> {
    /// The value before the dot, if there is one.
    pub fn owner(&self, environment: &Environment, scope: Value) -> Result<Option<Value>, Error> {
        self.owner
            .map(|owner| run(owner, self.source, environment, scope))
            .transpose()
    }
}

/// Names the characters that an editor puts in unseen, which MiniJinja only calls unexpected.
fn explain(error: Error, source: &str) -> Error {
    let cause = source.chars().find_map(|c| match c {
        '\u{a0}' | '\u{202f}' => Some("a no-break space stands where a plain space should"),
        '“' | '”' | '‘' | '’' => Some("a curly quote stands where a straight one should"),
        _ => None,
    });
    match cause.filter(|_| error.detail() == Some("unexpected character")) {
        Some(cause) => Error::new(
            error.kind(),
            format!("unexpected character; perhaps {cause}"),
        ),
        None => error,
    }
}

fn count_tokens(source: &str) -> usize {
    let tokens = machinery::tokenize(source, true, Default::default()).map_while(Result::ok);
    let is_data = |token: &Token| {
        use Token::{Colon, Comma, Float, Int, Str, String};
        matches!(
            token,
            Str(_) | String(_) | Int(_) | Float(_) | Comma | Colon
        )
    };
    tokens.filter(|(token, _)| !is_data(token)).count()
}

fn run<'s>(
    tree: &Expr<'s>,
    source: &'s str,
    environment: &Environment,
    scope: Value,
) -> Result<Value, Error> {
    let mut generator = CodeGenerator::new("<expression>", source);
    generator.compile_expr(tree);
    let (instructions, blocks, mut unused) = (generator.finish().0, BTreeMap::new(), String::new());
    let mut output = machinery::make_string_output(&mut unused);
    let (value, _) = machinery::eval(
        environment,
        &instructions,
        scope,
        &blocks,
        &mut output,
        AutoEscape::None,
    )?;
    Ok(value.unwrap_or_default())
}

/// Copies a tree, adding the checks and noting what it uses. A check also keeps MiniJinja from working out
/// constants as it compiles, which it does without fuel.
#[derive(Default)]
struct Rewriter<'s> {
    names: Vec<&'s str>,
    calls: Vec<Call<'s>>,
    filter_literals: Vec<(&'s str, Value)>,
    depth: usize,
}

fn node<T>(inner: T) -> Spanned<T> {
    Spanned::new(inner, Default::default())
}

fn filter<'s>(name: &'s str, input: Option<Expr<'s>>, args: Vec<CallArg<'s>>) -> Expr<'s> {
    Expr::Filter(node(ast::Filter {
        name,
        expr: input,
        args,
    }))
}

fn constant<'s>(value: Value) -> Expr<'s> {
    Expr::Const(node(ast::Const { value }))
}

fn can_grow(expr: &Expr) -> bool {
    use ast::BinOpKind::{Add, Concat, Mul};
    match expr {
        Expr::BinOp(operation) => matches!(operation.op, Add | Mul | Concat),
        Expr::Call(_) | Expr::List(_) | Expr::Tuple(_) | Expr::Map(_) | Expr::Slice(_) => true,
        _ => false,
    }
}

impl<'s> Rewriter<'s> {
    fn expr(&mut self, expr: &Expr<'s>) -> Result<Expr<'s>, Error> {
        if self.depth == MAX_NESTING {
            return Err(over_limit(format!(
                "the expression nests past the limit of {MAX_NESTING} operations"
            )));
        }
        self.depth += 1;
        let copy = self.copy(expr)?;
        self.depth -= 1;
        Ok(if can_grow(expr) {
            filter(CHECK_VALUE, Some(copy), Vec::new())
        } else {
            copy
        })
    }

    fn copy(&mut self, expr: &Expr<'s>) -> Result<Expr<'s>, Error> {
        Ok(match expr {
            Expr::Var(old) => {
                if !self.names.contains(&old.id) {
                    self.names.push(old.id);
                }
                Expr::Var(node(ast::Var { id: old.id }))
            }
            Expr::Const(old) => constant(old.value.clone()),
            Expr::Slice(old) => Expr::Slice(node(ast::Slice {
                expr: self.expr(&old.expr)?,
                start: self.optional(&old.start)?,
                stop: self.optional(&old.stop)?,
                step: self.optional(&old.step)?,
            })),
            Expr::UnaryOp(old) => {
                #[expect(
                    clippy::needless_match,
                    reason = "the operator cannot be copied or cloned"
                )]
                let op = match old.op {
                    ast::UnaryOpKind::Not => ast::UnaryOpKind::Not,
                    ast::UnaryOpKind::Neg => ast::UnaryOpKind::Neg,
                };
                Expr::UnaryOp(node(ast::UnaryOp {
                    op,
                    expr: self.expr(&old.expr)?,
                }))
            }
            Expr::BinOp(old) => Expr::BinOp(node(ast::BinOp {
                op: old.op,
                left: self.expr(&old.left)?,
                right: self.expr(&old.right)?,
            })),
            Expr::Compare(old) => {
                let (expr, mut ops) = (self.expr(&old.expr)?, Vec::new());
                for next in &old.ops {
                    ops.push(ast::CompareOp {
                        op: next.op,
                        expr: self.expr(&next.expr)?,
                    });
                }
                Expr::Compare(node(ast::Compare { expr, ops }))
            }
            Expr::IfExpr(old) => Expr::IfExpr(node(ast::IfExpr {
                true_expr: self.expr(&old.true_expr)?,
                test_expr: self.expr(&old.test_expr)?,
                false_expr: self.optional(&old.false_expr)?,
            })),
            Expr::Filter(old) => {
                if let Some(CallArg::Pos(Expr::Const(literal))) = old.args.first() {
                    self.filter_literals.push((old.name, literal.value.clone()));
                }
                let (input, mut args) = (self.optional(&old.expr)?, self.arguments(&old.args)?);
                args.insert(0, CallArg::Pos(constant(old.name.into())));
                filter(APPLY_FILTER, input, args)
            }
            Expr::Test(old) => Expr::Test(node(ast::Test {
                name: old.name,
                expr: self.expr(&old.expr)?,
                args: self.arguments(&old.args)?,
            })),
            Expr::GetAttr(old) => Expr::GetAttr(node(ast::GetAttr {
                expr: self.expr(&old.expr)?,
                name: old.name,
            })),
            Expr::GetItem(old) => Expr::GetItem(node(ast::GetItem {
                expr: self.expr(&old.expr)?,
                subscript_expr: self.expr(&old.subscript_expr)?,
            })),
            Expr::Call(old) => {
                self.note(old);
                Expr::Call(node(ast::Call {
                    expr: self.expr(&old.expr)?,
                    args: self.arguments(&old.args)?,
                }))
            }
            Expr::List(old) => Expr::List(node(ast::List {
                items: self.each(&old.items)?,
            })),
            Expr::Tuple(old) => Expr::Tuple(node(ast::Tuple {
                items: self.each(&old.items)?,
            })),
            Expr::Map(old) => Expr::Map(node(ast::Map {
                keys: self.each(&old.keys)?,
                values: self.each(&old.values)?,
            })),
        })
    }

    fn note(&mut self, call: &ast::Call<'s>) {
        let Expr::Var(function) = &call.expr else {
            return;
        };
        let mut literals = Vec::new();
        for argument in &call.args {
            if let CallArg::Kwarg(name, Expr::Const(literal)) = argument {
                literals.push((*name, literal.value.clone()));
            }
        }
        self.calls.push(Call {
            function: function.id,
            literals,
        });
    }

    fn optional(&mut self, expr: &Option<Expr<'s>>) -> Result<Option<Expr<'s>>, Error> {
        expr.as_ref().map(|expr| self.expr(expr)).transpose()
    }

    fn each(&mut self, items: &[Expr<'s>]) -> Result<Vec<Expr<'s>>, Error> {
        let mut copies = Vec::new();
        for item in items {
            copies.push(self.expr(item)?);
        }
        Ok(copies)
    }

    fn arguments(&mut self, arguments: &[CallArg<'s>]) -> Result<Vec<CallArg<'s>>, Error> {
        let mut copies = Vec::new();
        for argument in arguments {
            copies.push(match argument {
                CallArg::Pos(expr) => CallArg::Pos(self.expr(expr)?),
                CallArg::Kwarg(name, expr) => CallArg::Kwarg(name, self.expr(expr)?),
                CallArg::PosSplat(expr) => CallArg::PosSplat(self.expr(expr)?),
                CallArg::KwargSplat(expr) => CallArg::KwargSplat(self.expr(expr)?),
            });
        }
        Ok(copies)
    }
}
