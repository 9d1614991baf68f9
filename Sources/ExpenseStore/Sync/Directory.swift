import Platform

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A folder that others write to as well. Links, pipes and oversized files in it are never followed or read.
struct Directory {
  let path: String

  /// The names in it, without hidden ones; nil if it cannot be listed.
  func names() -> [String]? {
    guard let stream = opendir(path) else { return nil }
    defer { closedir(stream) }
    var names: [String] = []
    while let item = readdir(stream), let start = item.pointer(to: \.d_name) {
      let name = UnsafeRawPointer(start).assumingMemoryBound(to: CChar.self)
      if name.pointee != 46 { names.append(String(cString: name)) }
    }
    return names
  }

  /// A folder inside this one; nil if something else has its name.
  func subfolder(_ name: String) -> Directory? {
    status(name).map { $0.st_mode & S_IFMT == S_IFDIR } ?? true ? Directory(path: "\(path)/\(name)") : nil
  }

  func size(_ name: String) -> Int? { status(name).map { Int($0.st_size) } }
  func inode(_ name: String) -> String? { status(name).map { String($0.st_ino) } }

  /// Differs whenever a file has been written again.
  func stamp(_ name: String) -> String {
    guard let status = status(name) else { return "" }
    #if canImport(Glibc)
      let changed = status.st_ctim
    #else
      let changed = status.st_ctimespec
    #endif
    return "\(status.st_ino) \(status.st_size) \(changed.tv_sec) \(changed.tv_nsec)"
  }

  func read(_ name: String) -> [UInt8]? {
    let descriptor = open("\(path)/\(name)", O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG, status.st_size <= SyncFile.byteLimit
    else { return nil }
    let size = Int(status.st_size)
    return [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
      while count < size, let start = buffer.baseAddress,
        case let got = pread(descriptor, start + count, size - count, off_t(count)), got > 0
      {
        count += got
      }
    }
  }

  /// Writes a file whole, by rename. The folder's own permissions and the umask say who can read it.
  func write(_ bytes: [UInt8], as name: String, durably: Bool) throws(StoreError) {
    let draft = "\(path)/.\(name).tmp"
    unlink(draft)
    let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw Files.failure(path) }
    defer { close(descriptor) }
    var count = 0
    while count < bytes.count,
      case let put = bytes[count...].withUnsafeBytes({ pwrite(descriptor, $0.baseAddress, $0.count, off_t(count)) }),
      put > 0
    {
      count += put
    }
    guard count == bytes.count, !durably || fsync(descriptor) == 0, rename(draft, "\(path)/\(name)") == 0 else {
      let error = Files.failure(path)
      unlink(draft)
      throw error
    }
  }

  func make() { mkdir(path, 0o777) }
  func remove(_ name: String) { unlink("\(path)/\(name)") }

  /// The absolute path with links resolved, as far as it exists.
  var resolvedPath: String {
    if let resolved = realpath(path, nil) {
      defer { free(resolved) }
      return String(cString: resolved)
    }
    let parts = path.split(separator: "/")
    guard let last = parts.last, path != "." else { return path }
    let above = (path.hasPrefix("/") ? "/" : "./") + parts.dropLast().joined(separator: "/")
    let parent = Directory(path: above == "./" ? "." : above).resolvedPath
    return last == "." ? parent : (parent == "/" ? "" : parent) + "/" + last
  }

  private func status(_ name: String) -> stat? {
    var status = stat()
    return lstat("\(path)/\(name)", &status) == 0 ? status : nil
  }
}

extension UnsafeRawBufferPointer {
  /// Where a byte first occurs, or else the end.
  func offset(of byte: UInt8) -> Int {
    guard let start = baseAddress, let found = memchr(start, Int32(byte), count) else { return count }
    return UnsafeRawPointer(found) - start
  }
}
