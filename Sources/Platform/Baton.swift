#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A lock on a file that nobody waits for, and that can be handed to a program as it is started.
///
/// Whoever cannot take it knows that another process is at the work, or is on its way there.
package final class Baton {
  /// Where a program that is started with it finds it.
  static let handedDescriptor: Int32 = 3

  let descriptor: Int32

  /// Nil if another process has it. Where nothing can be locked, everyone gets it.
  package init?(takingAt path: String) {
    descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, Audience.owner.fileMode)
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else { return nil }
  }

  // The lock stays with any program that it was handed to.
  deinit { close(descriptor) }

  /// Lets go of the one that this program was started with, if it was.
  package static func dropHanded(at path: String) {
    var handed = stat()
    var named = stat()
    guard fstat(handedDescriptor, &handed) == 0, stat(path, &named) == 0 else { return }
    if handed.st_ino == named.st_ino, handed.st_dev == named.st_dev { flock(handedDescriptor, LOCK_UN) }
  }
}
