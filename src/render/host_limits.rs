//! Warns when a site is larger than its host allows.

use std::collections::HashMap;

use super::job::Job;
use crate::diagnostic::Code;
use crate::model::Limit;
use crate::source::path;

/// `files` has the path and size of every file of the site, in order.
pub fn check(job: Job, files: &[(&str, usize)]) {
    let hosting = &job.library.site.hosting;
    for host in &hosting.hosts {
        for excess in host.limits.iter().filter_map(|limit| excess(*limit, files)) {
            let (found, allowed) = excess;
            let message = format!("{found}, and {} takes at most {allowed}", host.name);
            let fault = Code::HostLimit.with_message(message);
            job.problems.report(hosting.span, fault);
        }
    }
}

/// If the limit is passed, what the site has and what is allowed.
fn excess(limit: Limit, files: &[(&str, usize)]) -> Option<(String, String)> {
    let megabytes = |bytes: usize| format!("{:.1} MB", bytes as f64 / 1e6);
    match limit {
        Limit::Files(most) => (files.len() > most).then(|| {
            let found = format!("the site has {} files", files.len());
            (found, most.to_string())
        }),
        Limit::FilesInFolder(most) => {
            let mut counts = HashMap::<_, usize>::new();
            for (name, _) in files {
                *counts.entry(path::split(name).0).or_default() += 1;
            }
            let (count, folder) = counts.iter().map(|(name, count)| (count, name)).max()?;
            (*count > most).then(|| (format!("`{folder}/` has {count} files"), most.to_string()))
        }
        Limit::FileBytes(most) => {
            let (name, size) = files.iter().max_by_key(|(_, size)| size)?;
            (*size > most).then(|| (format!("`{name}` is {}", megabytes(*size)), megabytes(most)))
        }
        Limit::SiteBytes(most) => {
            let size = files.iter().map(|(_, size)| size).sum();
            (size > most).then(|| (format!("the site is {}", megabytes(size)), megabytes(most)))
        }
        Limit::PathLength(most) => {
            let lengths = files.iter().map(|(name, _)| (name.chars().count(), name));
            let (length, name) = lengths.max()?;
            let found = format!("the path `{name}` has {length} characters");
            (length > most).then(|| (found, most.to_string()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_may_be_reached_but_not_passed() {
        let files = [("a/é.pdf", 2_000_000), ("a/b.html", 500_000), ("c", 0)];
        let found = |limit| excess(limit, &files).map(|(found, most)| format!("{found} > {most}"));
        for (reached, passed, message) in [
            (Limit::Files(3), Limit::Files(2), "the site has 3 files > 2"),
            (
                Limit::FilesInFolder(2),
                Limit::FilesInFolder(1),
                "`a/` has 2 files > 1",
            ),
            (
                Limit::FileBytes(2_000_000),
                Limit::FileBytes(1_900_000),
                "`a/é.pdf` is 2.0 MB > 1.9 MB",
            ),
            (
                Limit::SiteBytes(2_500_000),
                Limit::SiteBytes(2_400_000),
                "the site is 2.5 MB > 2.4 MB",
            ),
            (
                Limit::PathLength(8),
                Limit::PathLength(7),
                "the path `a/b.html` has 8 characters > 7",
            ),
        ] {
            assert_eq!(found(reached), None);
            assert_eq!(found(passed).as_deref(), Some(message));
        }
    }
}
