//! The site in memory, which the builder writes and the requests read.

use std::collections::HashMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use crate::diagnostic::Diagnostic;

const MAX_WAIT: Duration = Duration::from_secs(20);
const MAX_SHOWN: usize = 20;

/// The last good site, and how the last build went.
#[derive(Clone, Default)]
pub struct State {
    /// The number of the last build.
    pub build: u64,
    /// The number of the build that made `files`.
    pub good_build: u64,
    pub files: Arc<HashMap<String, Vec<u8>>>,
    pub base_path: String,
    /// The first of the last build's diagnostics.
    pub shown: Vec<String>,
    pub error_count: usize,
    pub warning_count: usize,
}

pub struct Shared {
    state: Mutex<State>,
    rebuilt: Condvar,
}

impl Shared {
    /// Builds are numbered on from the time of starting, so that an open tab notices a restart too.
    pub fn starting_now() -> Self {
        let build = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        Self {
            state: Mutex::new(State {
                build,
                ..State::default()
            }),
            rebuilt: Condvar::new(),
        }
    }

    /// Records a build. One with errors leaves the last good site in place.
    pub fn update(
        &self,
        files: HashMap<String, Vec<u8>>,
        base_path: &str,
        diagnostics: &[Diagnostic],
    ) {
        let mut state = self.lock();
        state.build += 1;
        state.error_count = diagnostics.iter().filter(|found| found.is_error()).count();
        state.warning_count = diagnostics.len() - state.error_count;
        let shown = diagnostics.iter().take(MAX_SHOWN);
        state.shown = shown.map(|found| found.render(false)).collect();
        if state.error_count == 0 || state.base_path.is_empty() {
            state.base_path = base_path.to_owned();
        }
        if state.error_count == 0 {
            state.files = Arc::new(files);
            state.good_build = state.build;
        }
        self.rebuilt.notify_all();
    }

    pub fn now(&self) -> State {
        self.lock().clone()
    }

    /// The state once the last build is no longer the `known` one, or after a long wait.
    pub fn after(&self, known: &str) -> State {
        let is_known = |state: &mut State| known == state.build.to_string();
        let waited = self
            .rebuilt
            .wait_timeout_while(self.lock(), MAX_WAIT, is_known);
        waited.unwrap_or_else(PoisonError::into_inner).0.clone()
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
