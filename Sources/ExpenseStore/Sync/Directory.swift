import Platform

/// A folder that others write to as well. Links, pipes and oversized files in it are never followed or read.
struct Directory {
  let path: String

  /// What iCloud Drive, Nextcloud and ownCloud put around the name of a file that they have not downloaded.
  private static let placeholders = [(".", ".icloud"), ("", ".nextcloud"), ("", ".owncloud")]

  /// The names in it, without hidden ones; nil if it cannot be listed. A placeholder counts as its file.
  func names() -> [String]? {
    guard let listed = Files.listing(of: path, withHidden: true) else { return nil }
    let names = listed.map { $0.utf8.last == UInt8(ascii: "d") ? Self.file(behind: $0) : $0 }
    let visible = names.filter { $0.utf8.first != UInt8(ascii: ".") }
    return names == listed ? visible : Array(Set(visible))
  }

  private static func file(behind name: String) -> String {
    guard let (start, end) = placeholders.first(where: { name.hasPrefix($0) && name.hasSuffix($1) }) else {
      return name
    }
    return String(name.dropFirst(start.count).dropLast(end.count))
  }

  /// Whether the carrier has left a placeholder, and not the file.
  func hasPlaceholder(for name: String) -> Bool {
    status(name) == nil && Self.placeholders.contains { status($0 + name + $1) != nil }
  }

  /// Why a file that is listed could not be read.
  func unreadFault(_ name: String) -> SyncFile.Fault { hasPlaceholder(for: name) ? .placeholder : .damaged }

  /// A folder inside this one; nil if something else has its name.
  func subfolder(_ name: String) -> Directory? {
    if let status = status(name), !status.isFolder { return nil }
    return Directory(path: place(of: name))
  }

  func size(_ name: String) -> Int? { status(name)?.size }
  func inode(_ name: String) -> String? { status(name).map { String($0.inode) } }

  /// Differs whenever a file has been written again.
  func stamp(_ name: String) -> String {
    status(name)?.stamp ?? ""
  }

  func read(_ name: String) -> [UInt8]? { Files.readPlainFile(place(of: name), byteLimit: SyncFile.byteLimit) }

  /// Writes a file whole. A failure names the folder, since the file's name means nothing to the user.
  func write(_ bytes: [UInt8], as name: String, durably: Bool) throws(StoreError) {
    do {
      try Files.write(bytes, to: place(of: name), for: .sharers, durably: durably)
    } catch {
      throw StoreError(path: path, cause: error.cause)
    }
  }

  /// A failure shows in the write that follows.
  func make() { try? Files.makeOneFolder(path, for: .sharers) }
  func remove(_ name: String) { Files.remove(place(of: name)) }

  /// The absolute path with links resolved, as far as it exists.
  var resolvedPath: String {
    if let resolved = Files.resolved(path) { return resolved }
    let parts = path.split(separator: "/")
    guard let last = parts.last, path != "." else { return path }
    let above = (path.hasPrefix("/") ? "/" : "./") + parts.dropLast().joined(separator: "/")
    let parent = Directory(path: above == "./" ? "." : above).resolvedPath
    guard last != "." else { return parent }
    return parent == "/" ? "/\(last)" : "\(parent)/\(last)"
  }

  private func place(of name: String) -> String { "\(path)/\(name)" }
  private func status(_ name: String) -> FileStatus? { FileStatus(place(of: name), followingLinks: false) }
}
