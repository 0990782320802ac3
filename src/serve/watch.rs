//! Waits for a source file to change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::source::{MANIFEST, Project, Root, Sources, is_tool_file};

/// An editor's save is several events in a row.
const SETTLING: Duration = Duration::from_millis(8);

pub struct Changes {
    project: Project,
    /// The folders of the bases outside the site.
    bases: Vec<PathBuf>,
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
}

impl Changes {
    pub fn of(project: &Project) -> notify::Result<Self> {
        let (sender, events) = channel();
        let mut changes = Self {
            project: project.clone(),
            bases: Vec::new(),
            watcher: notify::recommended_watcher(sender)?,
            events,
        };
        // The root itself is watched for a `templates/` or `theme/` that is made later.
        changes
            .watcher
            .watch(&project.root, RecursiveMode::NonRecursive)?;
        changes.watch_folders()?;
        Ok(changes)
    }

    fn watch_folders(&mut self) -> notify::Result<()> {
        let mut folders = self
            .project
            .folders()
            .into_iter()
            .filter(|(_, folder)| folder.is_dir());
        folders.try_for_each(|(_, folder)| self.watcher.watch(&folder, RecursiveMode::Recursive))
    }

    /// Watches the bases that a build has read too.
    pub fn follow(&mut self, sources: &Sources) {
        for Root { path, .. } in &sources.roots()[1..] {
            if !self.bases.contains(path)
                && self.watcher.watch(path, RecursiveMode::Recursive).is_ok()
            {
                self.bases.push(path.clone());
            }
        }
    }

    /// False once nothing more can be watched.
    pub fn wait(&mut self) -> bool {
        let is_change = |event: &Event| {
            !event.kind.is_access() && event.paths.iter().any(|path| self.is_source(path))
        };
        let Some(event) = self.events.iter().flatten().find(is_change) else {
            return false;
        };
        while self.events.recv_timeout(SETTLING).is_ok() {}
        if self
            .project
            .folders()
            .iter()
            .any(|(_, folder)| event.paths.contains(folder))
        {
            let _ = self.watch_folders();
        }
        true
    }

    fn is_source(&self, path: &Path) -> bool {
        let base = self.bases.iter().find(|base| path.starts_with(base));
        let mut inside = path
            .ancestors()
            .take_while(|part| part != base.unwrap_or(&self.project.root));
        let is_skipped = |part: &Path| {
            part.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with('.'))
                || part.join(MANIFEST).exists()
        };
        let is_inside = self
            .project
            .folders()
            .iter()
            .any(|(_, folder)| path.starts_with(folder));
        is_tool_file(path) || ((is_inside || base.is_some()) && !inside.any(is_skipped))
    }
}
