import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// What an undo or a redo did, and what it could not take along.
struct ReversalText {
  /// More entries than this are only counted.
  private static let namedEntries = 3
  private static let namedAlterations = 5

  let voice: Voice

  func passage(_ reversal: Reversal, isRedo: Bool) -> Passage {
    let others = AlterationText(voice: voice).clauses(reversal.alterations)
    var clauses = entries(of: reversal) + others.prefix(Self.namedAlterations)
    if others.count > Self.namedAlterations {
      clauses.append(Say.reversalMore(count: others.count - Self.namedAlterations))
    }
    if reversal.waitingLines > 0 { clauses.append(Say.reversalLinesBack(count: reversal.waitingLines)) }
    if reversal.waitingLines < 0 { clauses.append(Say.reversalLinesGone(count: -reversal.waitingLines)) }
    let what = clauses.isEmpty ? Say.reversalNothing : clauses.joined(separator: "; ")
    let postings = reversal.postingsLeft > 0 ? Say.reversalPostingsStay(count: reversal.postingsLeft) : nil
    return Passage((isRedo ? Say.redone : Say.undone)(what), postings, kept(reversal.kept))
  }

  func sentence(_ stop: UndoStop) -> String {
    switch stop {
    case .sharing(let group): Say.undoStopsAtSharing(group: voice.groupName(group))
    case .joining(let group?): Say.undoStopsAtJoin(group: voice.groupName(group))
    case .joining(nil): Say.undoStopsAtJoinOfEverything
    case .restoring(let former?): Say.undoStopsAtRestore(path: former)
    case .restoring(nil): Say.undoStopsAtFirstRestore
    }
  }

  private func entries(of reversal: Reversal) -> [String] {
    guard reversal.entryCount <= Self.namedEntries else {
      let count = reversal.entryCount
      if (1..<count).contains(reversal.importedCount) {
        let matched = count - reversal.importedCount
        return [Say.reversalRemovedMany(count: reversal.importedCount), Say.reversalChangedMany(count: matched)]
      }
      if reversal.entries.allSatisfy({ $0.after == nil }) { return [Say.reversalRemovedMany(count: count)] }
      let areBack = reversal.entries.allSatisfy { $0.before == nil }
      return [areBack ? Say.reversalRestoredMany(count: count) : Say.reversalChangedMany(count: count)]
    }
    return reversal.entries.compactMap { before, after in
      guard before != after else { return nil }
      guard let after else { return before.map { Say.reversalRemoved(entry: voice.describe($0)) } }
      return (before == nil ? Say.reversalRestored : Say.reversalChanged)(voice.describe(after))
    }
  }

  private func kept(_ references: [Reference]) -> String? {
    let names = references.compactMap { reference -> String? in
      switch reference {
      case .person(let id), .member(let id, _): id == voice.user ? nil : voice.properName(id)
      case .group(let id): voice.groupName(id)
      case .account(let id): voice.roster.account(id)?.name
      }
    }.uniqued.sorted()
    return names.isEmpty ? nil : Say.reversalKept(names: voice.list(names), count: names.count).sentenceCased
  }
}
