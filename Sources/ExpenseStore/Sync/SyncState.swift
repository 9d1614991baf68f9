import ExpenseModel

/// All that a device keeps about sharing, outside the log.
struct SyncState: Equatable {
  private static let key = "sync"

  /// Where the books lay when the device took its identifier. A copy lies elsewhere.
  var fingerprint = ""
  var folders: [SharedFolder] = []

  init(_ books: BooksReader) throws {
    guard let stored = try books.localValue(Self.key) else { return }
    fingerprint = stored["fingerprint"].string ?? ""
    folders = stored["folders"].elements.compactMap(SharedFolder.init)
  }

  func save(in books: Books) throws {
    try books.setLocalValue(
      ["fingerprint": JSON(fingerprint), "folders": .array(folders.map(\.stored))], for: Self.key)
  }
}
