#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The few file operations that the books need. Unless told otherwise, they create things for the owner alone.
package enum Files {
  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  package static func isFolder(_ path: String) -> Bool { FileStatus(path, followingLinks: true)?.isFolder ?? false }

  /// Nil for anything but a plain file, such as a folder, a device or a pipe.
  package static func size(_ path: String) -> Int? {
    guard let status = FileStatus(path, followingLinks: true), status.isPlainFile else { return nil }
    return status.size
  }

  /// The path from the root with no links in it, or nil if there is no such file.
  package static func resolved(_ path: String) -> String? {
    guard let found = realpath(path, nil) else { return nil }
    defer { free(found) }
    return String(cString: found)
  }

  /// The path from the root. One that starts there already keeps its links, which may be meant to move.
  package static func absolute(_ path: String) -> String? { path.hasPrefix("/") ? path : resolved(path) }

  /// What stands in the way of changing a file and of making others beside it, if anything does.
  package static func obstacle(toChanging path: String) -> SystemError? {
    let folder = path.lastIndex(of: "/").map { String(path[...$0]) } ?? "."
    guard access(path, R_OK | W_OK) == 0, access(folder, W_OK) == 0 else { return .latest }
    return nil
  }

  /// Creates an empty file unless there is one.
  package static func touch(_ path: String) throws(StoreError) { close(try openOrCreate(path)) }

  package static func move(_ path: String, to target: String) throws(StoreError) {
    guard rename(path, target) == 0 else { throw .latest(at: target) }
  }

  package static func remove(_ path: String) { unlink(path) }

  /// Runs `work` while no other process holds the same lock.
  package static func locking<Value>(_ path: String, _ work: () throws -> Value) throws -> Value {
    let descriptor = try openOrCreate(path)
    defer { close(descriptor) }
    guard flock(descriptor, LOCK_EX) == 0 else { throw StoreError.latest(at: path) }
    return try work()
  }

  private static func openOrCreate(_ path: String) throws(StoreError) -> Int32 {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, Audience.owner.fileMode)
    guard descriptor >= 0 else { throw .latest(at: path) }
    return descriptor
  }
}
