import ExpenseStore

/// Sees to the daily backup and to the mirror, after each change to the books.
struct AutomaticBackups {
  /// Books larger than this are backed up by another process, so that no turn waits for the copy.
  private static let foregroundByteLimit = 256 << 10

  let runner: TurnRunner

  func runIfDue() -> [Notice] {
    let shelf = BackupShelf(surroundings: runner.surroundings)
    let plan = shelf.plan
    let isFirstToday = plan.started != runner.surroundings.clock().day
    guard isFirstToday || plan.mirror != nil || plan.failure != nil else { return [] }
    var failure = plan.failure.map(Refusal.store)
    do {
      try runner.unspoken(.writesFiles) { turn in
        if isFirstToday || plan.failure != nil { try turn.perform(.file(.markBackupStarted)) }
        let copiesReceipts = plan.mirror != nil && isFirstToday && !shelf.receipts.names.isEmpty
        let isSlow = try copiesReceipts || turn.books.byteCount() > Self.foregroundByteLimit
        if isSlow, try turn.perform(.file(.startDueBackups)).count > 0 { return }
        try turn.perform(.file(.makeDueBackups(isUnattended: false)))
      }
    } catch {
      failure = failure ?? Refusal(error)
    }
    return failure.map { [.file(.backupFailed($0))] } ?? []
  }
}
