import Platform

/// In a transaction of many rows, SQLite stores one batch on another core while the next is made.
///
/// Every other use of the connection first waits for all of them, so nobody can tell but by the clock.
extension Database {
  struct Backlog {
    var batch = WriteBatch()
    var running: SideTask<StoreError?>?
    /// It fails everything until the transaction is taken back, so that no commit can follow a lost row.
    var failure: StoreError?
  }

  /// Starting a thread costs nothing beside the least, and memory stays small with the most.
  private static let batchSizes = 500...8000

  /// Lasts until the transaction ends.
  func beginWritingBehind() { backlog = backlog ?? Backlog() }

  /// Runs a statement that takes values and returns nothing, now or soon.
  func write(_ sql: String, _ values: [SQLValue]) throws {
    guard isWritingBehind else { return try run(sql, values) }
    backlog?.batch.append(sql, values)
    try handOverIfDue()
  }

  /// Adds a row whose key no other has, now or soon.
  func add(_ values: [SQLValue], to table: WriteBatch.Table) throws {
    guard isWritingBehind else { return try run(table.insertionOfOne, values) }
    backlog?.batch.add(values, to: table)
    try handOverIfDue()
  }

  func catchUp() throws {
    guard backlog != nil else { return }
    try awaitRunningBatch()
    guard let rest = backlog?.batch, rest.count > 0 else { return }
    backlog?.batch = WriteBatch()
    let failure = store(rest)
    backlog?.failure = failure
    if let failure { throw failure }
  }

  /// Whatever has not begun is dropped.
  func endWritingBehind() {
    try? awaitRunningBatch()
    backlog = nil
  }

  /// While rows are being read, the connection cannot be lent to another core.
  private var isWritingBehind: Bool { backlog != nil && openCursors == 0 }

  private func handOverIfDue() throws {
    guard let count = backlog?.batch.count, count >= Self.batchSizes.lowerBound,
      backlog?.running?.hasEnded != false || count >= Self.batchSizes.upperBound, let batch = backlog?.batch
    else { return }
    backlog?.batch = WriteBatch()
    try awaitRunningBatch()
    backlog?.running = SideTask { [unowned(unsafe) self] in store(batch) }
  }

  private func awaitRunningBatch() throws {
    if let failure = backlog?.running?.result() { backlog?.failure = failure }
    backlog?.running = nil
    if let failure = backlog?.failure { throw failure }
  }

  private func store(_ batch: WriteBatch) -> StoreError? {
    do { try batch.store(in: self) } catch { return error }
    return nil
  }
}
