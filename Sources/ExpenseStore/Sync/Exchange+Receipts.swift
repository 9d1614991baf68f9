import ExpenseModel
import Platform

/// A receipt lies in the folder as `receipts/CHECKSUM-NAME`, so that a half-carried one is never taken in.
extension Exchange {
  static let receiptsFolder = "receipts"

  /// Copies each waiting receipt to the side that lacks it.
  func carryReceipts() {
    guard writesFiles, !folder.receipts.isEmpty, let local = books.receiptsDirectory,
      let shared = directory.subfolder(Self.receiptsFolder)
    else { return }
    let copies = Dictionary(grouping: shared.names() ?? [], by: \.receiptName)
    for name in folder.receipts {
      let whole = copies[name, default: []].lazy.compactMap { copy in
        // git takes some PDFs for text, and may change their line ends.
        shared.read(copy).flatMap { [$0, $0.withoutCarriageReturns].first { copy.hasPrefix(Checksum.of($0[...])) } }
      }.first
      do {
        switch (whole, Files.exists("\(local.path)/\(name)")) {
        case (let bytes?, false):
          try Files.makeFolder(local.path)
          try Files.write(bytes, to: "\(local.path)/\(name)", durably: true)
        case (nil, true) where copies[name, default: []].contains(where: shared.hasPlaceholder): break
        case (nil, true):
          guard let bytes = local.read(name) else { continue }
          shared.make()
          try shared.write(bytes, as: "\(Checksum.of(bytes[...]))-\(name)", durably: true)
        case (nil, false): continue
        case (_?, true): break
        }
        folder.receipts.remove(name)
        tellOnce("receipts", nil)
      } catch {
        if case .system(let reason) = error.cause { tellOnce("receipts", .unwritable(reason)) }
      }
    }
    folder.receiptsStamp = books.receiptsStamp(of: folder)
  }
}

extension BooksReader {
  var receiptsDirectory: Directory? { home.map { Directory(path: "\($0)/\(Exchange.receiptsFolder)") } }

  /// Differs once a receipt that is awaited has turned up on either side.
  func receiptsStamp(of folder: SharedFolder) -> String {
    guard !folder.receipts.isEmpty, let shared = folder.directory.subfolder(Exchange.receiptsFolder) else { return "" }
    let stamps =
      (shared.names() ?? []).filter { folder.receipts.contains($0.receiptName) }.map(shared.stamp)
      + folder.receipts.compactMap { receiptsDirectory?.stamp($0) }
    return Checksum.of(Array(stamps.sorted().joined(separator: ",").utf8)[...])
  }
}

extension String {
  /// What follows the checksum and its hyphen.
  fileprivate var receiptName: String { String(dropFirst(Checksum.digitCount + 1)) }
}
