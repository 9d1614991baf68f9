#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The few file operations that the books need. Whatever they create is readable by the owner alone.
package enum Files {
  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  package static func makeFolder(_ path: String) throws(StoreError) {
    guard !exists(path) else { return }
    if let slash = path.dropLast().lastIndex(of: "/"), slash != path.startIndex {
      try makeFolder(String(path[..<slash]))
    }
    guard mkdir(path, 0o700) == 0 || errno == EEXIST else { throw failure(path) }
  }

  /// Creates an empty file unless there is one.
  package static func touch(_ path: String) throws(StoreError) {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw failure(path) }
    close(descriptor)
  }

  package static func read(_ path: String) throws(StoreError) -> [UInt8] {
    guard let file = fopen(path, "rb") else { throw failure(path) }
    defer { fclose(file) }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(size(path) ?? 0)
    var chunk = [UInt8](repeating: 0, count: 1 << 15)
    while case let count = fread(&chunk, 1, chunk.count, file), count > 0 { bytes += chunk[..<count] }
    guard ferror(file) == 0 else { throw failure(path) }
    return bytes
  }

  package static func readText(_ path: String) throws(StoreError) -> String {
    String(decoding: try read(path), as: UTF8.self)
  }

  /// Replaces a file whole, by rename, so that no reader sees half of it.
  package static func write(_ bytes: [UInt8], to path: String, durably: Bool) throws(StoreError) {
    let draft = "\(path).\(getpid()).tmp"
    try touch(draft)
    guard let file = fopen(draft, "wb") else { throw failure(path) }
    defer { fclose(file) }
    let isWritten = fwrite(bytes, 1, bytes.count, file) == bytes.count && fflush(file) == 0
    guard isWritten, !durably || fsync(fileno(file)) == 0, rename(draft, path) == 0 else {
      let error = failure(path)
      remove(draft)
      throw error
    }
  }

  package static func remove(_ path: String) { unlink(path) }

  /// The names in a folder, sorted, without hidden ones. A missing folder has none.
  package static func names(in folder: String) -> [String] {
    guard let stream = opendir(folder) else { return [] }
    defer { closedir(stream) }
    var names: [String] = []
    while let item = readdir(stream), let start = item.pointer(to: \.d_name) {
      names.append(String(cString: UnsafeRawPointer(start).assumingMemoryBound(to: CChar.self)))
    }
    return names.filter { !$0.hasPrefix(".") }.sorted()
  }

  package static func failure(_ path: String) -> StoreError {
    StoreError(path: path, cause: .system(String(cString: strerror(errno))))
  }
}
