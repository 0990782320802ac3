//! Tries a sheet on random characters, to bring out the expressions and rules that fail.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::diagnostic::{Code, Fault, Problems, Span};
use crate::engine::dice::Conventions;
use crate::engine::sheet::{Builder, Choices, Failure, Sheet};
use crate::resolve::link::faults::fault_with_hint;

const TRIALS: u64 = 2;

/// The digests of the sheets that have passed. A trial is a third of a small build, and most saves under `serve`
/// change no sheet.
static PASSED: Mutex<BTreeSet<[u8; 32]>> = Mutex::new(BTreeSet::new());

/// `places` says where each expression is written, and `span` where the sheet is.
pub fn try_out(
    sheet: &Sheet,
    conventions: &Conventions,
    (places, span): (&HashMap<String, Span>, Span),
    problems: &Problems,
) {
    let passed = || PASSED.lock().unwrap_or_else(PoisonError::into_inner);
    let digest = Sha256::digest(format!("{sheet:?}{conventions:?}")).into();
    if passed().contains(&digest) {
        return;
    }
    let builder = Builder::new(sheet.clone(), conventions.clone());
    let trial = |seed| trial(&builder, sheet, seed);
    let faults: Vec<_> = (0..TRIALS).into_par_iter().flat_map_iter(trial).collect();
    if faults.is_empty() {
        passed().insert(digest);
    }
    for (source, fault) in faults {
        let place = source.and_then(|source| places.get(&source).copied());
        problems.report(place.unwrap_or(span), fault);
    }
}

/// Each fault, with the expression that it is in.
fn trial(builder: &Builder, sheet: &Sheet, seed: u64) -> Vec<(Option<String>, Fault)> {
    let failed = |Failure { source, error }| {
        let hint = "this failed on a character made at random";
        (Some(source), fault_with_hint(error, hint))
    };
    let choices = match builder.randomise(&Choices::new(), None, seed) {
        Ok(choices) => choices,
        Err(failure) => return vec![failed(failure)],
    };
    let mut faults = Vec::new();
    for (shown, field) in builder.show(&choices).into_iter().zip(&sheet.fields) {
        let too_few = (shown.wanted > 0).then(|| "too few are chosen".into());
        if let Some(problem) = shown.problems.into_iter().next().or(too_few) {
            let message = format!("no legal `{}` was found at random: {problem}", field.name);
            let hint = "draw it under its step's `random`, or loosen the rule";
            faults.push((None, Code::BookRule.with_message(message).hint(hint)));
        }
        faults.extend(shown.failure.map(failed));
    }
    faults
}
