import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

extension Desk {
  private var receiptFolder: ReceiptFolder { ReceiptFolder(home: surroundings.home) }

  func attach(_ intent: FileIntent) throws -> FileOutcome {
    let path = try surroundings.path(of: intent)
    let bytes = try Files.read(path, upTo: ReceiptFolder.byteLimit)
    guard let name = ReceiptFolder.name(for: bytes) else { throw Refusal.file(.notAReceipt(path)) }
    var entry = try entry(intent.target)
    entry.receipts = (entry.receipts + [name]).uniqued
    if !surroundings.isDryRun { try receiptFolder.store(bytes, as: name) }
    try books.save(entry)
    return .attached(path, to: entry)
  }

  /// The files stay in the folder, so that undo and older backups still find them.
  func detach(_ intent: FileIntent) throws -> FileOutcome {
    var entry = try entryWithReceipts(intent)
    let count = entry.receipts.count
    entry.receipts = []
    try books.save(entry)
    return .detached(count: count, from: entry)
  }

  func showReceipts(_ intent: FileIntent) throws -> FileOutcome {
    let entry = try entryWithReceipts(intent)
    let paths = entry.receipts.compactMap(receiptFolder.path)
    let viewer = intent.action == .open && !surroundings.isDryRun ? surroundings.fileViewer : nil
    let isOpening = viewer.map { viewer in paths.allSatisfy { surroundings.launch([viewer, $0]) } } ?? false
    return .receipts(entry, paths: paths, isOpening: isOpening && !paths.isEmpty)
  }

  /// Of several taxis, the only one with a receipt is the one meant.
  private func entryWithReceipts(_ intent: FileIntent) throws -> Entry {
    let found = try intent.target.words == nil ? [] : matches(intent.target).filter { !$0.receipts.isEmpty }
    let entry = try found.count == 1 ? found[0] : entry(intent.target, confirmingStale: intent.action == .detach)
    guard !entry.receipts.isEmpty else { throw Refusal.file(.noReceipt(entry)) }
    return entry
  }
}
