//! Every diagnostic code. `docs/diagnostics.md` lists the same, and a test holds them together.

/// How much a kind of fault matters, before `[checks]` has its say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeverityPolicy {
    /// An error that no setting lowers.
    Fatal,
    /// An error in a declared book, and a warning in a plain folder.
    Content,
    Warning,
    /// Not shown unless `[checks]` asks for it.
    Off,
}

macro_rules! codes {
    ($($code:ident $name:literal $policy:ident $advice:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code { $($code),* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$code),*];

            pub fn name(self) -> &'static str {
                match self { $(Code::$code => $name),* }
            }

            pub fn policy(self) -> SeverityPolicy {
                match self { $(Code::$code => SeverityPolicy::$policy),* }
            }

            /// The hint for a fault that brings none of its own.
            pub fn advice(self) -> &'static str {
                match self { $(Code::$code => $advice),* }
            }
        }
    };
}

codes! {
    Unreadable "unreadable" Fatal "check the file's name and permissions",
    NotUtf8 "not-utf8" Fatal "save it as UTF-8",
    Limit "limit" Fatal "split or simplify it",
    Setting "bad-setting" Fatal "see the content reference for this key",
    Template "bad-template" Fatal "`brownbook theme eject` gives the default to compare with",
    EmbedCycle "embed-cycle" Fatal "replace one of the embeds with a link",
    MissingBase "missing-base" Fatal "name a book of this site, or a path from this file",
    BaseCycle "base-cycle" Fatal "take `extends` out of one of them",
    Print "print" Fatal "`brownbook theme eject` gives the default layout to compare with",
    Binding "cannot-bind" Fatal "see the print reference for what each binding takes",
    OutsideProject "outside-project" Content "copy the file into the project",
    Syntax "syntax" Content "check the quotes, commas and brackets here",
    UnknownField "unknown-field" Content "declare it under its kind in book.toml, or remove it",
    MissingField "missing-field" Content "add it, or declare the field optional",
    WrongType "wrong-type" Content "change the value, or the field's type in book.toml",
    DuplicateUrl "duplicate-url" Content "rename one of the two",
    DuplicateId "duplicate-id" Content "give one of the two another `id`",
    ReservedUrl "reserved-url" Content "rename it",
    BrokenLink "broken-link" Content "check the name, or add it to the target's `aliases`",
    BrokenAnchor "broken-anchor" Content "link to a heading or table caption of that page",
    AmbiguousLink "ambiguous-link" Content "add the folder to the name",
    MissingFile "missing-file" Content "paths are counted from the file that names them",
    BadExpression "bad-expression" Content "put `{{` in code, or write `\\{{`, to keep it as text",
    BadDice "bad-dice" Content "see the dice reference for the notation",
    TableGap "table-gap" Content "add a row, or widen one",
    TableOverlap "table-overlap" Content "give each number to one row",
    TableUnreachable "table-unreachable" Content "remove the row, or head the table with other dice",
    RefCycle "ref-cycle" Content "break the chain, or declare the field with `cycles = true`",
    BookRule "book-rule" Content "the rule is under `[[rules]]` in book.toml",
    MissingTarget "missing-target" Content "check the name; a page that is meant to be new may say `overrides = false`",
    SimilarPage "similar-page" Warning "say which it is with `overrides`",
    RemovedLink "removed-link" Warning "override the page that has the link, or keep its target",
    TranslatedNumber "translated-number" Warning "remove it; a translation gives only words",
    StaleTranslation "stale-translation" Warning "bring the translation up to date, and then run `brownbook stamp`",
    EmptySource "empty-source" Content "paths are counted from the folder of book.toml",
    EmptyKind "empty-kind" Warning "add an entry, or remove the kind",
    UnclosedComment "unclosed-comment" Warning "close it, or put it in code to show it as text",
    UnreadableMarker "unreadable-marker" Warning "write `true` or `false`, or a date such as `2030-01-31`",
    UnusedPattern "unused-pattern" Warning "patterns are counted from the folder of the settings file",
    WithheldLink "withheld-link" Off "publish the target, or remove the link",
    ExtraCells "extra-cells" Warning "add a column to the header, or write a `|` in text as `\\|`",
    LeftOut "left-out" Warning "write it as Markdown, or put it in code to show it as typed",
    FolderCase "folder-case" Warning "rename the folder to match, and change the addresses that name it",
    BadPicture "bad-picture" Warning "see the reference on pictures",
    UnknownDice "unknown-dice" Warning "see the dice reference for the notation, or put it in code to keep it as text",
    UnsafeContent "unsafe-content" Warning "set `trust_html = true` in site.toml if you trust every author",
    LowContrast "low-contrast" Warning "make one of the colours darker or the other lighter",
    UnusedOverride "unused-override" Warning "`brownbook theme list` shows what can be overridden",
    HostLimit "host-limit" Warning "if you use another host, name it as `host` in site.toml, or turn this check off",
    UnknownLanguage "unknown-language" Warning "write a code, such as `de` or `pt-BR`",
    MissingGlyph "missing-glyph" Warning "add a font that has it to `fonts.fallback` under `[theme]`",
    LowResolution "low-resolution" Warning "use a larger picture, or print it smaller",
    NotAccessible "not-accessible" Off "describe each picture, as in `![A stone bridge](bridge.png)`",
    PrintWarning "print-warning" Warning "see the print reference",
}
