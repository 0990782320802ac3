//! Reads the steps, fields and rules of a sheet.

use std::collections::HashMap;

use crate::diagnostic::{Code, Span};
use crate::engine::formula::Expression;
use crate::engine::sheet::{self, Control, Field, Rule, Sheet, Step};
use crate::model::{BookId, Library, Target, Type, slug};
use crate::parse::{self, Data, KeyValue, Keys, find_expression};
use crate::resolve::declare::kinds::choice_labels;
use crate::resolve::link::faults::fault_with_hint;
use crate::resolve::link::links::Linker;
use crate::resolve::link::lookup;

pub const CONTROLS: [(&str, Control); 7] = [
    ("text", Control::Text),
    ("notes", Control::Notes),
    ("integer", Control::Integer),
    ("counter", Control::Counter),
    ("boolean", Control::Boolean),
    ("choice", Control::Choice),
    ("ref", Control::Ref),
];

pub struct SheetParser<'a> {
    library: &'a Library,
    book: BookId,
    linker: Linker<'a>,
    names: Vec<&'a str>,
    /// Where each expression is written.
    pub places: HashMap<String, Span>,
    /// The names that are given to `times`, with where each is written.
    counted: Vec<(String, Span)>,
    pub is_sound: bool,
}

impl<'a> SheetParser<'a> {
    pub fn new(
        library: &'a Library,
        book: BookId,
        linker: Linker<'a>,
        fields: &[&'a KeyValue],
    ) -> Self {
        let names = fields.iter().map(|field| field.key.as_str()).collect();
        Self {
            library,
            book,
            linker,
            names,
            places: HashMap::new(),
            counted: Vec::new(),
            is_sound: true,
        }
    }

    pub fn step(&mut self, entry: &'a KeyValue, sheet: &mut Sheet) {
        let mut keys = Keys::new(&entry.data, &entry.typed, self.linker.problems);
        for field in keys.named("fields") {
            if sheet.fields.iter().any(|earlier| earlier.name == field.key) {
                self.refuse(
                    field.span,
                    Code::Setting
                        .with_message(format!("the sheet has `{}` already", field.key))
                        .hint("rename one"),
                );
            }
            sheet.fields.push(Field {
                step: sheet.steps.len(),
                ..self.field(field)
            });
        }
        let (draws, mut random) = (keys.named("random"), Vec::new());
        for (at, draw) in draws.iter().enumerate() {
            let mut earlier: Vec<_> = draws[..at].iter().map(|draw| draw.key.as_str()).collect();
            let is_per_level = |field: &Field| field.name == draw.key && field.at_levels.is_some();
            if sheet.fields.iter().any(is_per_level) {
                earlier.extend(sheet::LEVEL_NAMES);
            }
            random.push((draw.key.clone(), self.expression(&draw.data, &earlier)));
        }
        let see = match keys
            .spanned("see")
            .map(|(name, span)| self.linker.name(name, span))
        {
            Some(Target::Page(page, anchor)) => self.library.url_of(page, &anchor),
            _ => String::new(),
        };
        let title = keys
            .text("title")
            .unwrap_or_else(|| slug::label(&entry.typed));
        sheet.steps.push(Step {
            title,
            text: keys.text("text").unwrap_or_default(),
            see,
            random,
        });
    }

    fn field(&mut self, entry: &'a KeyValue) -> Field {
        let mut keys = Keys::new(&entry.data, &entry.typed, self.linker.problems);
        let control = self.control(entry, &mut keys);
        let is_derived = control == Control::Derived;
        let [min, max, count, when] = ["min", "max", "count", "when"]
            .map(|key| keys.get(key).map(|data| self.expression(data, &[])));
        let at_levels = self.at_levels(control, &mut keys);
        let extra: &[&str] = at_levels.as_ref().map_or(&[], |_| &sheet::LEVEL_NAMES);
        let value = keys.get(if is_derived { "value" } else { "default" });
        let value = value.map(|data| self.expression(data, extra));
        let mut field = Field {
            name: entry.key.clone(),
            control,
            value,
            min,
            max,
            count,
            when,
            at_levels,
            ..Field::default()
        };
        self.read_source(&mut field, &mut keys);
        self.read_dice(&mut field, &mut keys);
        // A derived field without a label is never shown.
        let default_label = || (!is_derived).then(|| slug::field_label(&entry.typed));
        field.label = keys
            .text("label")
            .or_else(default_label)
            .unwrap_or_default();
        field.choices = keys
            .texts("of")
            .into_iter()
            .flatten()
            .map(|(choice, _)| choice.to_owned())
            .collect();
        let labels = choice_labels(&mut keys, &field.choices);
        field
            .labels
            .extend(field.choices.iter().cloned().zip(labels));
        field.many = keys.flag("many") || field.at_levels.is_some();
        let is_needed = matches!(control, Control::Integer | Control::Choice)
            || field.at_levels.is_some()
            || (field.name == "name" && !is_derived);
        let required = keys.read("required", "true or false", Data::boolean);
        field.required = required.unwrap_or(is_needed);
        field.on_level_up = keys.flag("on_level_up");
        field.signed = keys.flag("signed");
        field.is_on_paper = !keys.flag("build_only");
        field.dice = keys.flag("dice") || field.reading.is_some();
        field
    }

    fn at_levels(&mut self, control: Control, keys: &mut Keys) -> Option<String> {
        use Control::{Choice, Integer, Ref, Text};
        let data = keys.get("at_levels")?;
        if !matches!(control, Choice | Integer | Ref | Text) {
            let message = "`at_levels` is for a field of type `text`, `integer`, `choice` or `ref`";
            self.refuse(data.span, Code::Setting.with_message(message));
        }
        Some(self.expression(data, &[]))
    }

    /// A field with no `type` is derived.
    fn control(&mut self, entry: &KeyValue, keys: &mut Keys) -> Control {
        if entry.data.get("type").is_none() && entry.data.get("value").is_none() {
            self.refuse(
                entry.span,
                Code::Setting.with_message("a field of a sheet needs `type` or `value`"),
            );
        }
        let names = CONTROLS.map(|(name, _)| name).into();
        let index = keys
            .spanned("type")
            .and_then(|named| self.one_of("type", named, names));
        index.map_or(Control::Derived, |index| CONTROLS[index].1)
    }

    /// Reads the kind that a `ref` chooses from, and the field that groups its entries.
    fn read_source(&mut self, field: &mut Field, keys: &mut Keys) {
        let (library, problems) = (self.library, self.linker.problems);
        let named = (field.control == Control::Ref)
            .then(|| keys.required("kind"))
            .flatten();
        let group_by = keys.spanned("group_by");
        let kind = named
            .and_then(|(kind, span)| problems.accept(span, lookup::kind(library, self.book, kind)));
        let Some(kind) = kind.map(|kind| &library[kind]) else {
            return;
        };
        field.kind.clone_from(&kind.id);
        if let Some(index) =
            group_by.and_then(|named| self.one_of("field", named, kind.field_names().collect()))
        {
            let group = &kind.fields[index];
            field.group_by.clone_from(&group.name);
            field.labels = match &group.of {
                Type::Ref { kind, .. } => {
                    library.new_titles(library[*kind].entries.iter().copied())
                }
                _ => group.labelled_choices(),
            };
        }
    }

    /// Reads a field's reading, and its roller with the inputs that it sets.
    fn read_dice(&mut self, field: &mut Field, keys: &mut Keys) {
        let book = &self.library[self.book];
        let readings = book.readings.iter().map(|own| &*own.name).collect();
        let reading = keys
            .spanned("reading")
            .and_then(|named| self.one_of("reading", named, readings));
        field.reading = reading.map(|index| book.readings[index].name.clone());
        let rollers = book.rollers.iter().map(|own| &*own.name).collect();
        let roller = keys
            .spanned("roller")
            .and_then(|named| self.one_of("roller", named, rollers));
        let inputs = keys.named("inputs");
        let Some(roller) = roller.map(|index| &book.rollers[index]) else {
            return;
        };
        field.roller = Some(roller.name.clone());
        for input in inputs {
            let names = roller.inputs.iter().map(|own| &*own.name).collect();
            if self
                .one_of("input", (&input.key, input.span), names)
                .is_some()
            {
                field
                    .inputs
                    .push((input.key.clone(), self.expression(&input.data, &[])));
            }
        }
    }

    pub fn rule(&mut self, mut keys: Keys) -> Option<Rule> {
        let each = keys.spanned("each");
        let (named, check, message) = (
            each.or_else(|| keys.required("field")),
            keys.required("check"),
            keys.required("message"),
        );
        let (field, (check, place), (mut rest, span)) = (
            self.one_of("field", named?, self.names.clone())?,
            check?,
            message?,
        );
        let extra: &[&str] = if each.is_some() {
            &sheet::ITEM_NAMES
        } else {
            &[]
        };
        let mut message = Vec::new();
        while let Some(found) = find_expression(rest) {
            message.extend([
                rest[..found.start].to_owned(),
                self.source(&rest[found.start + 2..found.end - 2], span, extra),
            ]);
            rest = &rest[found.end..];
        }
        message.push(rest.to_owned());
        Some(Rule {
            field,
            each: each.is_some(),
            check: self.source(check, place, extra),
            message,
        })
    }

    fn one_of(
        &mut self,
        what: &str,
        (name, span): (&str, Span),
        names: Vec<&str>,
    ) -> Option<usize> {
        let found = names.iter().position(|own| *own == slug::identifier(name));
        if found.is_none() {
            self.refuse(
                span,
                Code::Setting
                    .with_message(format!("there is no {what} `{name}`"))
                    .suggest(name, names),
            );
        }
        found
    }

    fn expression(&mut self, data: &Data, extra: &[&str]) -> String {
        match data.shape {
            parse::Shape::Boolean(yes) => yes.to_string(),
            _ => self.source(&data.flattened(), data.span, extra),
        }
    }

    fn source(&mut self, source: &str, span: Span, extra: &[&str]) -> String {
        let known: Vec<_> = self
            .names
            .iter()
            .chain(&sheet::FUNCTIONS)
            .chain(extra)
            .copied()
            .collect();
        let parsed = Expression::parse(source);
        for (filter, literal) in parsed.iter().flat_map(|parsed| &parsed.filter_literals) {
            if *filter == "times" {
                self.counted.push((literal.to_string(), span));
            }
        }
        let unknown =
            parsed.map(|parsed| parsed.names.into_iter().find(|name| !known.contains(name)));
        match unknown {
            Ok(None) => {}
            Ok(Some(name)) => self.refuse(
                span,
                Code::BadExpression
                    .with_message(format!("unknown name `{name}`"))
                    .suggest(name, known),
            ),
            Err(error) => self.refuse(
                span,
                fault_with_hint(
                    error,
                    "this is read as an expression, so text needs its own quotes",
                ),
            ),
        }
        self.places.insert(source.to_owned(), span);
        source.to_owned()
    }

    /// Finds the entry that each `times('Name')` means. A name that gives the entry's id still means it after
    /// the title has changed or been translated.
    pub fn find_counted(&mut self, entries: &mut [sheet::Entry]) {
        for (name, span) in std::mem::take(&mut self.counted) {
            if entries
                .iter()
                .flat_map(sheet::Entry::names)
                .any(|own| own == name)
            {
                continue;
            }
            let ending = format!("/{}", slug::url_name(&name));
            match entries.iter_mut().find(|entry| entry.id.ends_with(&ending)) {
                Some(entry) => entry.aliases.push(name),
                None => {
                    let fault =
                        Code::BadExpression.with_message(format!("there is no entry `{name}`"));
                    let titles = entries.iter().map(|entry| entry.title.as_str());
                    self.refuse(span, fault.suggest(&name, titles));
                }
            }
        }
    }

    /// Adds a field to `order` after those that its value needs. `path` leads to it.
    pub fn order(
        &mut self,
        at: usize,
        fields: &[Field],
        declared: &[&KeyValue],
        path: &mut Vec<usize>,
        order: &mut Vec<usize>,
    ) {
        if let Some(first) = path.iter().position(|earlier| *earlier == at) {
            let names: Vec<_> = path[first..]
                .iter()
                .chain([&at])
                .map(|at| fields[*at].name.as_str())
                .collect();
            let fault = Code::RefCycle.with_message(format!(
                "these values depend on each other: {}",
                names.join(" → ")
            ));
            return self.refuse(
                declared[at].span,
                fault.hint("work one of them out without the others"),
            );
        }
        if !order.contains(&at) {
            path.push(at);
            let sources = fields[at].value.iter().chain(&fields[at].at_levels);
            let parsed = sources.filter_map(|source| Expression::parse(source).ok());
            let used: Vec<_> = parsed.flat_map(|parsed| parsed.names).collect();
            for needed in
                (0..fields.len()).filter(|other| used.contains(&fields[*other].name.as_str()))
            {
                self.order(needed, fields, declared, path, order);
            }
            order.extend(path.pop());
        }
    }

    fn refuse(&mut self, span: Span, fault: crate::diagnostic::Fault) {
        self.is_sound = false;
        self.linker.problems.report(span, fault);
    }
}
