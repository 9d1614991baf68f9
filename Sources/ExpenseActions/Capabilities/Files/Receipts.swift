import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

/// The images and PDFs that go with an entry.
struct Receipts {
  let turn: Turn
  let intent: FileIntent

  func attach(_ path: String) throws -> FileOutcome {
    let bytes = try Files.read(path, upTo: ReceiptFolder.byteLimit)
    guard let name = ReceiptFolder.name(for: bytes) else { throw Refusal.file(.notAReceipt(path)) }
    let entry = try turn.entries.entry(intent.target)
    let stored = try turn.perform(.attachReceipt(bytes, named: name, to: entry)).entries
    return .attached(path, to: stored.first ?? entry)
  }

  /// The files stay in the folder, so that undo and older backups still find them.
  func detach() throws -> FileOutcome {
    let old = try entryWithReceipts(confirmingStale: true)
    var new = old
    new.receipts = []
    try turn.perform(.revise(old, to: new))
    return .detached(count: old.receipts.count, from: new)
  }

  func show(opening: Bool) throws -> FileOutcome {
    let entry = try entryWithReceipts(confirmingStale: false)
    let paths = entry.receipts.compactMap(ReceiptFolder(home: turn.surroundings.home).path)
    let opened = try opening ? turn.perform(.file(.open(paths))).count : 0
    return .receipts(entry, paths: paths, isOpening: opened > 0 && opened == paths.count)
  }

  /// Of several taxis, the only one with a receipt is the one meant.
  private func entryWithReceipts(confirmingStale: Bool) throws -> Entry {
    if intent.target.words != nil {
      let found = try turn.entries.matches(intent.target).filter { !$0.receipts.isEmpty }
      if found.count == 1 { return found[0] }
    }
    let entry = try turn.entries.entry(intent.target, confirmingStale: confirmingStale)
    guard !entry.receipts.isEmpty else { throw Refusal.file(.noReceipt(entry)) }
    return entry
  }
}
