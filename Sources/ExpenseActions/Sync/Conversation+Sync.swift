import ExpenseModel
import ExpenseStore

extension Conversation {
  /// Runs before each turn, outside any transaction.
  func receiveChanges() { exchangeIfNeeded(lookingForNews: true) }

  /// Runs after each turn that changed the books, outside any transaction.
  func sendChanges() { exchangeIfNeeded(lookingForNews: false) }

  /// Carries out a request that manages its own transactions. Nil leaves it to the desk.
  ///
  /// These are no turns for undo, which would otherwise take back what other people did.
  func performSyncOutsideTransaction(_ request: Request, storing: Bool) throws -> [Outcome]? {
    guard case .sync(let intent) = request.intent, !intent.isReadOnly else { return nil }
    if let mood = request.mood { throw Refusal.notAnEntry(mood) }
    if let leftover = intent.leftover ?? request.strays.first?.text { throw Refusal.unplaced(leftover) }
    // The exchange before this turn has usually done the work that "sync" asks for, and should get the credit.
    let earlier = intent.action == .now ? notices.lastIndex { $0.syncReport != nil } : nil
    let report = earlier.flatMap { notices[$0].syncReport } ?? SyncReport()
    do {
      let outcome = try writing(storing: storing) {
        try desk($0, for: request).carryOut(intent, after: report, writingFiles: storing)
      }
      if let earlier { notices.remove(at: earlier) }
      return [.sync(outcome)]
    } catch let fault as SharingFault {
      throw Refusal.sync(.folder(fault))
    } catch Refusal.sync(.away(let folder)) {
      if let earlier, report.troubles.allSatisfy({ $0.cause == .away }) { notices.remove(at: earlier) }
      throw Refusal.sync(.away(folder))
    }
  }

  /// Whatever goes wrong here, the turn goes on. Books that cannot be read at all are the turn's to report.
  private func exchangeIfNeeded(lookingForNews: Bool) {
    guard (try? books().needsExchange(lookingForNews: lookingForNews)) == true else { return }
    do {
      let news = try writing(storing: true) { try desk($0).news(of: $0.exchange()) }
      let report = news.report
      let hasWarning = !report.troubles.isEmpty || !report.lookalikes.isEmpty
      if report.received > 0 || hasWarning || (lookingForNews && report.sent > 0) {
        notices.append(.sync(.exchanged(news)))
      }
    } catch {
      if case .store(let trouble) = Refusal(error) { notices.append(.sync(.failed(trouble))) }
    }
  }

  private func writing<Value>(storing: Bool, _ work: (Books) throws -> Value) throws -> Value {
    let books = try books()
    try books.begin(at: surroundings.clock(), writing: true)
    defer { books.rollBack() }
    let value = try work(books)
    if storing { try books.commit() }
    return value
  }
}

extension Notice {
  fileprivate var syncReport: SyncReport? { if case .sync(.exchanged(let news)) = self { news.report } else { nil } }
}
