//! A read-only tantivy directory over whichever chunks have arrived.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tantivy::HasLen;
use tantivy::directory::error::{DeleteError, LockError, OpenReadError, OpenWriteError};
use tantivy::directory::{
    Directory, DirectoryLock, FileHandle, Lock, OwnedBytes, WatchCallback, WatchHandle, WritePtr,
};

use super::{CHUNK_SIZE, Layout};

#[derive(Debug, Clone)]
pub struct Chunks {
    pub layout: Arc<Layout>,
    cache: Arc<Mutex<Cache>>,
}

#[derive(Debug, Default)]
pub struct Cache {
    pub held: BTreeMap<usize, Vec<u8>>,
    pub missed: BTreeSet<usize>,
}

impl Chunks {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout: Arc::new(layout),
            cache: Arc::default(),
        }
    }

    pub fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fails if a chunk is absent, and notes that it was missed.
    pub fn read(&self, Range { start, end }: Range<usize>) -> io::Result<Vec<u8>> {
        let (mut bytes, cache) = (Vec::with_capacity(end - start), &mut *self.cache());
        for number in (start / CHUNK_SIZE..end.div_ceil(CHUNK_SIZE)).filter(|_| start < end) {
            let offset = number * CHUNK_SIZE;
            let part = start.saturating_sub(offset)..(end - offset).min(CHUNK_SIZE);
            match cache.held.get(&number) {
                Some(chunk) => {
                    bytes.extend_from_slice(chunk.get(part).ok_or(io::ErrorKind::UnexpectedEof)?)
                }
                None => drop(cache.missed.insert(number)),
            }
        }
        if bytes.len() == end - start {
            Ok(bytes)
        } else {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }

    /// There is one segment, so the extension names the file.
    fn find(&self, path: &Path) -> Result<Range<usize>, OpenReadError> {
        let mut files = self.layout.files.iter();
        let file = files.find(|(extension, ..)| {
            path.extension()
                .is_some_and(|own| own == extension.as_str())
        });
        file.map(|(_, start, length)| *start..start + length)
            .ok_or_else(|| OpenReadError::FileDoesNotExist(path.into()))
    }
}

#[derive(Debug)]
struct File(Chunks, Range<usize>);

impl HasLen for File {
    fn len(&self) -> usize {
        self.1.len()
    }
}

impl FileHandle for File {
    fn read_bytes(&self, range: Range<usize>) -> io::Result<OwnedBytes> {
        let File(chunks, file) = self;
        let bytes = chunks.read(file.start + range.start..file.start + range.end)?;
        Ok(OwnedBytes::new(bytes))
    }
}

fn read_only() -> io::Error {
    io::ErrorKind::ReadOnlyFilesystem.into()
}

impl Directory for Chunks {
    fn get_file_handle(&self, path: &Path) -> Result<Arc<dyn FileHandle>, OpenReadError> {
        Ok(Arc::new(File(self.clone(), self.find(path)?)))
    }

    fn exists(&self, path: &Path) -> Result<bool, OpenReadError> {
        Ok(self.find(path).is_ok())
    }

    fn atomic_read(&self, path: &Path) -> Result<Vec<u8>, OpenReadError> {
        match path == Path::new("meta.json") {
            true => Ok(self.layout.meta.clone().into_bytes()),
            false => Err(OpenReadError::FileDoesNotExist(path.into())),
        }
    }

    fn delete(&self, path: &Path) -> Result<(), DeleteError> {
        Err(DeleteError::IoError {
            io_error: read_only().into(),
            filepath: path.into(),
        })
    }

    fn open_write(&self, path: &Path) -> Result<WritePtr, OpenWriteError> {
        Err(OpenWriteError::wrap_io_error(read_only(), path.into()))
    }

    fn atomic_write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(read_only())
    }

    fn sync_directory(&self) -> io::Result<()> {
        Ok(())
    }

    /// Nothing writes, so there is nothing to lock out.
    fn acquire_lock(&self, _: &Lock) -> Result<DirectoryLock, LockError> {
        Ok(Box::new(()).into())
    }

    fn watch(&self, _: WatchCallback) -> tantivy::Result<WatchHandle> {
        Ok(WatchHandle::empty())
    }
}
