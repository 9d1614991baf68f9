#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension Files {
  package static func isFolder(_ path: String) -> Bool { status(path).map { $0.st_mode & S_IFMT == S_IFDIR } ?? false }

  /// Nil for anything but a plain file, such as a folder, a device or a pipe.
  package static func size(_ path: String) -> Int? {
    status(path).flatMap { $0.st_mode & S_IFMT == S_IFREG ? Int($0.st_size) : nil }
  }

  /// The path from the root with no links in it, or nil if there is no such file.
  package static func resolved(_ path: String) -> String? {
    guard let found = realpath(path, nil) else { return nil }
    defer { free(found) }
    return String(cString: found)
  }

  package static func move(_ path: String, to target: String) throws(StoreError) {
    guard rename(path, target) == 0 else { throw failure(target) }
  }

  /// Has `fill` make a file under a passing name, and puts it in place only once it is whole and on disk.
  package static func replace(_ path: String, filling fill: (String) throws -> Void) throws {
    let draft = "\(path).\(getpid()).tmp"
    remove(draft)
    defer { remove(draft) }
    let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw failure(path) }
    defer { close(descriptor) }
    try fill(draft)
    guard fsync(descriptor) == 0 else { throw failure(path) }
    try move(draft, to: path)
  }

  /// Replaces a file with text that comes piece by piece.
  package static func stream(to path: String, _ produce: ((String) throws -> Void) throws -> Void) throws {
    try replace(path) { draft in
      guard let file = fopen(draft, "wb") else { throw failure(path) }
      defer { fclose(file) }
      try produce { text in
        var text = text
        let isWritten = text.withUTF8 { bytes in
          bytes.baseAddress.map { fwrite($0, 1, bytes.count, file) == bytes.count } ?? true
        }
        guard isWritten else { throw failure(path) }
      }
      guard fflush(file) == 0 else { throw failure(path) }
    }
  }

  /// Runs `work` while no other process holds the same lock.
  package static func locking<Value>(_ path: String, _ work: () throws -> Value) throws -> Value {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw failure(path) }
    defer { close(descriptor) }
    guard flock(descriptor, LOCK_EX) == 0 else { throw failure(path) }
    return try work()
  }

  private static func status(_ path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }
}
