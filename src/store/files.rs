//! Reading and writing whole files, so that a failed write leaves the old content.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const TEMPORARY_PREFIX: &str = ".mineline-";

/// Up to `most` bytes of a file. Anything but a regular file is refused: a pipe or a device
/// could keep the program waiting for ever.
pub fn read_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    regular_file(path)?;
    read_up_to(path, most)
}

/// As [`read_start`], but a named pipe is accepted too, and is read until its writer closes it.
pub fn read_start_or_pipe(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_fifo(&fs::metadata(path)?.file_type()) {
        return read_up_to(path, most);
    }
    read_start(path, most)
}

fn read_up_to(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Opens a file, or a pipe, to be read as a stream.
pub fn open_stream(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

fn regular_file(path: &Path) -> io::Result<fs::Metadata> {
    let metadata = fs::metadata(path)?;
    match metadata.is_file() {
        true => Ok(metadata),
        false if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        false => Err(io::ErrorKind::Unsupported.into()),
    }
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)
        .and_then(|()| file.sync_all())
        .inspect_err(|_| drop(fs::remove_file(path)))
}

/// Writes a file in one step: at any moment it is the old one or the new one, whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = follow_links(path);
    let permissions = match regular_file(&path) {
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(old) => Some(old.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    remove_leftovers(&path.with_file_name("."));
    let temporary = path.with_file_name(format!("{TEMPORARY_PREFIX}{}.tmp", std::process::id()));
    let mut file = create_locked(&temporary)?;
    (file.write_all(bytes).and_then(|()| file.sync_all()))
        .and_then(|()| permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions)))
        .and_then(|()| fs::rename(&temporary, &path))
        .inspect_err(|_| drop(fs::remove_file(&temporary)))?;
    // This makes the rename outlast a power cut, where the system can sync a folder.
    drop(File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all()));
    Ok(())
}

/// Creates a temporary file and locks it, so that other copies of the program do not take it for a
/// leftover. One of them may remove it before it is locked, and then it is created again.
fn create_locked(path: &Path) -> io::Result<File> {
    loop {
        // A killed process with the same process id may have left a file of this name.
        drop(fs::remove_file(path));
        let file = File::create_new(path)?;
        if file.lock().is_err() || path.exists() {
            return Ok(file);
        }
    }
}

/// Removes the temporary files of copies that were killed while they wrote.
pub(super) fn remove_leftovers(folder: &Path) {
    const HOUR: Duration = Duration::from_secs(3600);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().into_string().unwrap_or_default();
        let process =
            name.strip_prefix(TEMPORARY_PREFIX).and_then(|rest| rest.strip_suffix(".tmp"));
        if process.is_some_and(|process| process.parse::<u32>().is_ok())
            && let Ok(written) = regular_file(&entry.path()).and_then(|file| file.modified())
            && let Ok(file) = File::open(entry.path())
        {
            // On a file system without locks, only its age shows that a file was abandoned.
            let is_old = written.elapsed().is_ok_and(|age| age > HOUR);
            if file.try_lock().is_ok() || is_old {
                drop(fs::remove_file(entry.path()));
            }
        }
    }
}

/// Renaming onto a symbolic link would replace the link, not the file that it names.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}

/// Opens a file for adding lines, after cutting it to `length` bytes to drop a half-written line.
pub(super) fn open_to_append(path: &Path, length: usize) -> io::Result<File> {
    let mut file = File::options().write(true).open(path)?;
    if file.metadata()?.len() != length as u64 {
        file.set_len(length as u64)?;
    }
    io::Seek::seek(&mut file, io::SeekFrom::End(0))?;
    Ok(file)
}
