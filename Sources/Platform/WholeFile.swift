#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The one way to write a file: as a draft beside it, which takes its name by a rename.
///
/// A draft that is let go of before `putInPlace` is removed, and the old file stays as it was.
final class WholeFile {
  /// Where the file lies until it is put in place.
  let draft: String
  private let path: String
  private let descriptor: Int32
  private var isInPlace = false

  init(replacing path: String, for audience: Audience) throws(StoreError) {
    let draft = Self.draftPath(of: path, for: audience)
    // O_EXCL follows no link, and takes over no file with other permissions.
    let flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC
    var descriptor = open(draft, flags, audience.fileMode)
    if descriptor < 0, errno == EEXIST {
      unlink(draft)
      descriptor = open(draft, flags, audience.fileMode)
    }
    guard descriptor >= 0 else { throw .latest(at: path) }
    self.draft = draft
    self.path = path
    self.descriptor = descriptor
  }

  deinit {
    close(descriptor)
    if !isInPlace { unlink(draft) }
  }

  func append(_ bytes: [UInt8]) throws(StoreError) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
      if count < 0, errno == EINTR { continue }
      guard count > 0 else { throw .latest(at: path) }
      rest = rest.dropFirst(count)
    }
  }

  func putInPlace(durably: Bool) throws(StoreError) {
    if durably { try flush() }
    try Files.move(draft, to: path)
    isInPlace = true
  }

  private func flush() throws(StoreError) {
    #if canImport(Darwin)
      // There fsync stops at the drive's cache. Some file systems, such as network ones, offer nothing more.
      if fcntl(descriptor, F_FULLFSYNC) == 0 { return }
    #endif
    guard fsync(descriptor) == 0 else { throw .latest(at: path) }
  }

  private static func draftPath(of path: String, for audience: Audience) -> String {
    switch audience {
    case .owner:
      // Two processes may write the same file at once.
      return "\(path).\(getpid()).tmp"
    case .sharers:
      // Hidden, so that other devices pass it over, and always the same, so that the next try clears it away.
      let nameStart = path.utf8.lastIndex(of: UInt8(ascii: "/")).map(path.utf8.index(after:)) ?? path.startIndex
      return "\(path[..<nameStart]).\(path[nameStart...]).tmp"
    }
  }
}
