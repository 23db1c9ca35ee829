//! Reading and writing whole files, so that a failed write leaves the old content.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const TEMPORARY_PREFIX: &str = ".mineline-";
const TEMPORARY_SUFFIX: &str = ".tmp";

#[cfg(test)]
thread_local! {
    /// While a test sets this, no file can be replaced.
    pub(super) static IS_DISK_FULL: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Up to `most` bytes of a file. Anything but a regular file is refused: a pipe or a device
/// could keep the program waiting for ever.
pub fn read_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    regular_file(path)?;
    read_up_to(path, most)
}

pub(super) fn read_text(path: &Path) -> io::Result<String> {
    regular_file(path)?;
    fs::read_to_string(path)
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
        .and_then(|()| unless_unsupported(file.sync_all()))
        .inspect_err(|_| drop(fs::remove_file(path)))
}

/// Writes a file in one step: at any moment it is the old one or the new one, whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    remove_leftovers(&follow_links(path)?.with_file_name("."));
    replace_without_tidying(path, bytes)
}

/// As [`replace`], for a folder that is too large to search for leftovers at each write.
pub(super) fn replace_without_tidying(path: &Path, bytes: &[u8]) -> io::Result<()> {
    #[cfg(test)]
    if IS_DISK_FULL.get() {
        return Err(io::ErrorKind::StorageFull.into());
    }
    let path = follow_links(path)?;
    let permissions = match regular_file(&path) {
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(old) => Some(old.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let folder = path.with_file_name(".");
    // Left to create the file itself, `tempfile` would make it private, whatever the umask.
    let (mut file, temporary) = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .make_in(&folder, |name| File::create_new(name))?
        .into_parts();
    // Some file systems keep no permissions and refuse to set them. The file is still wanted.
    if let Some(permissions) = permissions {
        drop(file.set_permissions(permissions));
    }
    file.write_all(bytes)?;
    unless_unsupported(file.sync_all())?;
    temporary.persist(&path)?;
    // This makes the rename outlast a power cut, where the system can sync a folder.
    drop(File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

/// Adds text to an open file. It is on the disk when this returns, if the file system can see to that.
pub(super) fn append(file: &mut File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    unless_unsupported(file.sync_data())
}

/// Opens a file for adding lines, if it starts with `first_line` and ends with a whole line.
pub(super) fn open_lines(path: &Path, first_line: &str) -> Option<File> {
    regular_file(path).ok()?;
    let mut file = File::options().read(true).write(true).open(path).ok()?;
    let mut start = vec![0; first_line.len()];
    file.read_exact(&mut start).ok()?;
    (start == first_line.as_bytes() && ends_with_a_line(&mut file)).then_some(file)
}

pub(super) fn ends_with_a_line(file: &mut File) -> bool {
    let mut last = [0];
    file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last)).is_ok() && last == *b"\n"
}

/// Adds all of the text to a file or none of it, so that a failed write can be tried again.
pub(super) fn append_or_undo(file: &mut File, text: &str, sync: bool) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let written = if sync { append(file, text) } else { file.write_all(text.as_bytes()) };
    written.inspect_err(|_| drop(file.set_len(length)))
}

/// The result of a sync, in which a file system that cannot sync at all has not failed. A network
/// share on a Mac is one. Any other error, such as a full disk, may mean that data was lost.
fn unless_unsupported(sync: io::Result<()>) -> io::Result<()> {
    let Err(error) = sync else { return Ok(()) };
    // `ErrorKind` does not tell all of these from a failing disk.
    #[cfg(unix)]
    let codes = [
        nix::libc::ENOTSUP,
        nix::libc::EOPNOTSUPP,
        nix::libc::ENOSYS,
        nix::libc::EINVAL,
        nix::libc::ENOTTY,
    ];
    // These are ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    if error.raw_os_error().is_some_and(|code| codes.contains(&code)) { Ok(()) } else { Err(error) }
}

/// Creates a folder and its parents, which on Unix only their owner can enter.
pub(super) fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Removes a file, if it exists.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// Removes the temporary files of copies that were killed while they wrote. A recent one may still
/// be in use.
pub(super) fn remove_leftovers(folder: &Path) {
    const HOUR: Duration = Duration::from_secs(3600);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().into_string().unwrap_or_default();
        if name.starts_with(TEMPORARY_PREFIX)
            && name.ends_with(TEMPORARY_SUFFIX)
            && let Ok(written) = entry.metadata().and_then(|file| file.modified())
            && written.elapsed().is_ok_and(|age| age > HOUR)
        {
            drop(fs::remove_file(entry.path()));
        }
    }
}

/// The file that `path` names, which may not exist yet. Renaming onto a symbolic link would replace
/// the link instead.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => match fs::read_link(path) {
            Ok(target) => follow_links(&path.with_file_name("").join(target)),
            Err(_) => Ok(path.to_owned()),
        },
        found => found,
    }
}

/// Opens a file for adding lines, after cutting it to `length` bytes to drop a half-written line.
pub(super) fn open_to_append(path: &Path, length: usize) -> io::Result<File> {
    let mut file = File::options().write(true).open(path)?;
    if file.metadata()?.len() != length as u64 {
        file.set_len(length as u64)?;
    }
    file.seek(SeekFrom::End(0))?;
    Ok(file)
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::File;
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn a_sync_that_is_not_supported_is_no_failure_but_a_full_disk_is() {
        // A pipe refuses to sync, as a network share does.
        let (_reader, writer) = std::io::pipe().unwrap();
        let mut file = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(file.sync_data().is_err());
        super::append(&mut file, "line\n").unwrap();
        let full = std::io::Error::from_raw_os_error(nix::libc::ENOSPC);
        assert!(super::unless_unsupported(Err(full)).is_err());
    }

    #[test]
    fn a_file_is_replaced_through_a_link_and_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [link, file, plain] = ["link", "file", "plain"].map(|name| folder.path().join(name));
        let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode();
        std::os::unix::fs::symlink("file", &link).unwrap();
        File::create(&plain).unwrap();
        super::replace(&link, b"old").unwrap();
        assert_eq!(mode(&file), mode(&plain));
        std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
        super::replace(&link, b"new").unwrap();
        assert_eq!((std::fs::read(&file).unwrap(), mode(&file) & 0o777), (b"new".to_vec(), 0o640));
        assert!(link.is_symlink() && folder.path().read_dir().unwrap().count() == 3);
    }

    #[test]
    fn the_data_folder_is_private() {
        let parent = tempfile::tempdir().unwrap();
        let home = parent.path().join("mineline");
        crate::store::Store::at(home.clone()).tidy();
        assert_eq!(home.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    }
}
