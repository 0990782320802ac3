//! Reads dice notation: the whole string, or an error.

use super::expr::{
    Comparison, Condition, Explode, Expr, Keep, Operator, Pool, Reroll, Shape, Term,
};
use super::{Conventions, DiceError, Inputs, limits, prose};

type Parsed<T> = Result<T, DiceError>;

impl Expr {
    pub fn parse(text: &str, conventions: &Conventions, inputs: &Inputs) -> Parsed<Self> {
        let term = whole(text, conventions, inputs)?;
        limits::bounds(&term)?;
        Ok(Self(term))
    }

    /// The dice of "1d6 per level" at a given level.
    pub fn repeated(&self, times: i64) -> Parsed<Self> {
        let term = self.0.repeated(times);
        limits::bounds(&term)?;
        Ok(Self(term))
    }
}

fn whole(text: &str, conventions: &Conventions, inputs: &Inputs) -> Parsed<Term> {
    if text.chars().count() > limits::MAX_LENGTH {
        return Err(DiceError::new("dice-error-too-long").with("limit", &limits::MAX_LENGTH));
    }
    let text = &*conventions.letters.standard(text.trim());
    let chance = prose::chance_in(text).filter(|(length, _)| *length == text.len());
    let text = chance.as_ref().map_or(text, |(_, formula)| formula);
    let mut parser = Parser {
        rest: text,
        conventions,
        inputs,
        depth: 0,
        after_pool: None,
        in_braces: false,
    };
    let term = parser.test()?;
    match parser.rest.trim_start() {
        "" => Ok(term),
        _ => Err(parser.expected("operator")),
    }
}

struct Parser<'a> {
    rest: &'a str,
    conventions: &'a Conventions,
    inputs: &'a Inputs,
    depth: usize,
    /// How much text was left when the latest pool ended.
    after_pool: Option<usize>,
    /// Inside braces a comma parts members, and cannot group thousands.
    in_braces: bool,
}

impl<'a> Parser<'a> {
    fn test(&mut self) -> Parsed<Term> {
        let left = self.sum()?;
        let bare = self.after_pool == Some(self.rest.len());
        let touching = self.rest.starts_with(['<', '>', '=']);
        let Some(comparison) = self.comparison()? else {
            return Ok(left);
        };
        let right = self.sum()?;
        match &left {
            Term::Pool(pool)
                if bare && (!left.is_one_die() || (touching && pool.explode.is_some())) =>
            {
                Err(DiceError::new("dice-error-pool-comparison")
                    .with("pool", pool)
                    .with("comparison", &comparison)
                    .with("right", &right)
                    .with_hint("dice-error-pool-comparison-hint"))
            }
            _ => Ok(left.with(Operator::Test(comparison), right)),
        }
    }

    fn sum(&mut self) -> Parsed<Term> {
        let mut left = self.product()?;
        let mut highest_of = Vec::new();
        loop {
            let operator = match () {
                () if self.token(&["+"]) => Operator::Add,
                () if self.token(&["-", "−", "–"]) => Operator::Subtract,
                () => return Ok(left),
            };
            let right = self.product()?;
            if highest_of.is_empty() && left.is_one_die() {
                highest_of.push(left.clone());
            }
            let joins = self.conventions.plus_keeps_highest
                && operator == Operator::Add
                && right.is_one_die();
            left = if joins && !highest_of.is_empty() {
                highest_of.push(right);
                Term::Group(
                    highest_of.clone(),
                    Some(Keep {
                        drop: false,
                        highest: true,
                        count: 1,
                    }),
                )
            } else {
                highest_of.clear();
                left.with(operator, right)
            };
        }
    }

    fn product(&mut self) -> Parsed<Term> {
        let mut left = self.signed()?;
        loop {
            let operator = match () {
                () if self.token(&["*", "×", "x"]) => Operator::Multiply,
                () if self.token(&["/", "÷"]) => Operator::Divide,
                () => return Ok(left),
            };
            left = left.with(operator, self.signed()?);
        }
    }

    fn signed(&mut self) -> Parsed<Term> {
        if !self.token(&["-", "−", "–"]) {
            self.token(&["+"]);
            return self.operand();
        }
        Ok(match self.nested(Self::signed)? {
            Term::Number(number) => Term::Number(-number),
            other => Term::Negate(Box::new(other)),
        })
    }

    fn operand(&mut self) -> Parsed<Term> {
        self.rest = self.rest.trim_start();
        if self.eat("{") {
            return self.group();
        }
        let (name, after) = split_where(self.rest, |c| !c.is_ascii_alphabetic() && c != '_');
        if !name.is_empty() && !name.eq_ignore_ascii_case("d") && after.starts_with('(') {
            self.rest = prose::cut(after, 1).1;
            return self.nested(|parser| parser.call(name));
        }
        let count = self.value()?;
        if self.eat("d") {
            return self.pool(count.unwrap_or(Term::Number(1))).map(Term::Pool);
        }
        count.ok_or_else(|| self.expected("operand"))
    }

    /// A number, an `@name` or a bracket, if one is next.
    fn value(&mut self) -> Parsed<Option<Term>> {
        if self.eat("(") {
            let inner = self.nested(Self::test)?;
            return self.close(")").map(|()| Some(inner));
        }
        if self.eat("@") {
            let name;
            (name, self.rest) = split_where(self.rest, |c| !c.is_alphanumeric() && c != '_');
            let Some((_, text)) = self.inputs.iter().find(|(known, _)| known == name) else {
                return Err(DiceError::new("dice-error-no-input")
                    .with("name", &name)
                    .with_hint("dice-error-no-input-hint"));
            };
            return whole(text, self.conventions, &[]).map(Some);
        }
        Ok(self.number()?.map(Term::Number))
    }

    fn number(&mut self) -> Parsed<Option<i64>> {
        let length = if self.in_braces {
            prose::digits(self.rest)
        } else {
            prose::number(self.rest)
        };
        let (digits, rest) = prose::cut(self.rest, length);
        self.rest = rest;
        match digits.replace(',', "").parse() {
            _ if digits.is_empty() => Ok(None),
            Ok(number) if number <= limits::MAX_MAGNITUDE => Ok(Some(number)),
            _ => Err(DiceError::new("dice-error-long-number").with("digits", &digits)),
        }
    }

    fn constant(&mut self) -> Parsed<Option<i64>> {
        let sign = if self.eat("-") { -1 } else { 1 };
        self.value()?
            .map(|term| limits::constant(&term).map(|number| sign * number))
            .transpose()
    }

    fn required_constant(&mut self) -> Parsed<i64> {
        self.constant()?.ok_or_else(|| self.expected("number"))
    }

    fn call(&mut self, name: &str) -> Parsed<Term> {
        let term = if name.eq_ignore_ascii_case("sum") {
            self.sum()?
        } else if name.eq_ignore_ascii_case("count") {
            let (Term::Pool(pool), Some(comparison)) = (self.operand()?, self.comparison()?) else {
                return Err(DiceError::new("dice-error-count").with_hint("dice-error-count-hint"));
            };
            Term::Count(pool, Condition(comparison, limits::constant(&self.sum()?)?))
        } else {
            let readings = &self.conventions.readings;
            let Some(reading) = readings
                .iter()
                .find(|reading| reading.name.eq_ignore_ascii_case(name))
            else {
                let known: Vec<_> = readings
                    .iter()
                    .map(|reading| reading.name.as_str())
                    .collect();
                let hint = if known.is_empty() {
                    "dice-error-no-readings-hint"
                } else {
                    "dice-error-no-reading-hint"
                };
                return Err(DiceError::new("dice-error-no-reading")
                    .with("name", &name)
                    .with("known", &known.join(", "))
                    .with_hint(hint));
            };
            Term::Read(reading.clone(), Box::new(self.sum()?))
        };
        self.close(")").map(|()| term)
    }

    fn group(&mut self) -> Parsed<Term> {
        let outer = std::mem::replace(&mut self.in_braces, true);
        let mut members = vec![self.nested(Self::sum)?];
        while self.token(&[","]) {
            members.push(self.nested(Self::sum)?);
        }
        self.in_braces = outer;
        self.close("}")?;
        Ok(Term::Group(members, self.keep()?))
    }

    fn pool(&mut self, count: Term) -> Parsed<Pool> {
        let (count, shape) = (Box::new(count), self.shape()?);
        let mut pool = Pool {
            count,
            shape,
            reroll: None,
            explode: None,
            min: None,
            max: None,
            keep: None,
        };
        while self.modifier(&mut pool)? {}
        let ambiguous = |key, hint| Err(DiceError::new(key).with_hint(hint));
        match () {
            () if self.eat("r") => {
                ambiguous("dice-error-ambiguous-r", "dice-error-ambiguous-r-hint")
            }
            () if self.eat("cs") => {
                ambiguous("dice-error-ambiguous-cs", "dice-error-ambiguous-cs-hint")
            }
            () if self.eat("k") => {
                ambiguous("dice-error-ambiguous-k", "dice-error-ambiguous-k-hint")
            }
            () if self.eat("d") => {
                ambiguous("dice-error-ambiguous-d", "dice-error-ambiguous-d-hint")
            }
            () => {
                self.after_pool = Some(self.rest.len());
                Ok(pool)
            }
        }
    }

    fn shape(&mut self) -> Parsed<Shape> {
        let (digits, after) = prose::cut(self.rest, prose::digits(self.rest));
        if matches!(digits, "66" | "666") {
            self.rest = after;
            return Ok(Shape::Digits(digits.len() as u32));
        }
        match () {
            () if self.eat("%") => Ok(Shape::Sides(100)),
            () if self.eat("f") => Ok(Shape::Fudge),
            () => self
                .constant()?
                .map(Shape::Sides)
                .ok_or_else(|| self.expected("sides")),
        }
    }

    /// Adds the next modifier to the pool, if there is one.
    fn modifier(&mut self, pool: &mut Pool) -> Parsed<bool> {
        let once = self.eat("ro");
        let repeated = if once || self.eat("rr") {
            let comparison = self.comparison()?.unwrap_or(Comparison::Equal);
            let when = Condition(comparison, self.required_constant()?);
            pool.reroll.replace(Reroll { once, when }).is_some()
        } else if self.eat("!") {
            let explode = if self.eat("!") {
                Explode::Compound
            } else {
                Explode::Separate
            };
            if pool.keep.is_some() {
                let spelling = |explode| Pool {
                    explode: Some(explode),
                    ..pool.clone()
                };
                let (separate, compound) =
                    (spelling(Explode::Separate), spelling(Explode::Compound));
                return Err(DiceError::new("dice-error-keep-before-explode")
                    .with("separate", &separate)
                    .with("compound", &compound)
                    .with_hint("dice-error-keep-before-explode-hint"));
            }
            pool.explode.replace(explode).is_some()
        } else if self.eat("min") {
            pool.min.replace(self.required_constant()?).is_some()
        } else if self.eat("max") {
            pool.max.replace(self.required_constant()?).is_some()
        } else if let Some(keep) = self.keep()? {
            pool.keep.replace(keep).is_some()
        } else {
            return Ok(false);
        };
        if repeated {
            Err(DiceError::new("dice-error-repeated-modifier"))
        } else {
            Ok(true)
        }
    }

    fn keep(&mut self) -> Parsed<Option<Keep>> {
        let forms = [
            ("kh", false, true),
            ("kl", false, false),
            ("dh", true, true),
            ("dl", true, false),
        ];
        let Some((_, drop, highest)) = forms.into_iter().find(|(form, ..)| self.eat(form)) else {
            return Ok(None);
        };
        // In `2d20kh-1` the minus subtracts.
        let count = self
            .value()?
            .map_or(Ok(1), |term| limits::constant(&term))?;
        match count {
            ..0 => Err(DiceError::new("dice-error-negative-keep")),
            _ => Ok(Some(Keep {
                drop,
                highest,
                count,
            })),
        }
    }

    fn comparison(&mut self) -> Parsed<Option<Comparison>> {
        let strict = |sign: char, step: char| {
            Err(DiceError::new("dice-error-strict-comparison")
                .with("sign", &sign)
                .with("step", &step)
                .with_hint("dice-error-strict-comparison-hint"))
        };
        match () {
            () if self.token(&["<=", "≤"]) => Ok(Some(Comparison::AtMost)),
            () if self.token(&[">=", "≥"]) => Ok(Some(Comparison::AtLeast)),
            () if self.token(&["="]) => Ok(Some(Comparison::Equal)),
            () if self.token(&["<"]) => strict('<', '-'),
            () if self.token(&[">"]) => strict('>', '+'),
            () => Ok(None),
        }
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        if self.depth == limits::MAX_NESTING {
            return Err(DiceError::new("dice-error-nesting").with("limit", &limits::MAX_NESTING));
        }
        self.depth += 1;
        let term = parse(self);
        self.depth -= 1;
        term
    }

    fn close(&mut self, bracket: &str) -> Parsed<()> {
        if self.token(&[bracket]) {
            Ok(())
        } else {
            Err(self.expected(bracket))
        }
    }

    /// Takes one of `spellings`, after any spaces.
    fn token(&mut self, spellings: &[&str]) -> bool {
        let rest = self.rest.trim_start();
        let after = spellings.iter().find_map(|spelling| strip(rest, spelling));
        after.inspect(|after| self.rest = after).is_some()
    }

    fn eat(&mut self, text: &str) -> bool {
        strip(self.rest, text)
            .inspect(|after| self.rest = after)
            .is_some()
    }

    /// `wanted` is a bracket, or a variant of the message `dice-error-wanted`.
    fn expected(&self, wanted: &str) -> DiceError {
        match self.rest.trim_start() {
            "" => DiceError::new("dice-error-early-end"),
            rest => DiceError::new("dice-error-unexpected").with("rest", &rest),
        }
        .with("wanted", &wanted)
        .with_hint("dice-error-syntax-hint")
    }
}

fn strip<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

fn split_where(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    prose::cut(text, text.find(ends).unwrap_or(text.len()))
}
