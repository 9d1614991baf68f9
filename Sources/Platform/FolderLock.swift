#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A lock on a folder, held until it is let go of. It makes no file, so it works on a full or read-only disk.
package final class FolderLock {
  private let descriptor: Int32

  /// Waits for the lock. Nil where the file system has no such locks.
  package init?(_ folder: String, isShared: Bool) {
    descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    while flock(descriptor, isShared ? LOCK_SH : LOCK_EX) != 0 {
      guard errno == EINTR else { return nil }
    }
  }

  deinit {
    guard descriptor >= 0 else { return }
    // A child that is being started has a copy of the descriptor, which would keep the lock.
    flock(descriptor, LOCK_UN)
    close(descriptor)
  }
}
