import ExpenseStore

/// Keeps the shared folders and the books in step, around each turn.
///
/// Whatever goes wrong here, the turn goes on. Books that cannot be read at all are the turn's to report.
struct BackgroundSync {
  let runner: TurnRunner

  /// Runs before each turn.
  func receive() -> [Notice] { exchangeIfNeeded(lookingForNews: true) }

  /// Runs after each change to the books.
  func send() -> [Notice] { exchangeIfNeeded(lookingForNews: false) }

  private func exchangeIfNeeded(lookingForNews: Bool) -> [Notice] {
    let isNeeded = try? runner.vault.glance { try $0.needsExchange(lookingForNews: lookingForNews) }
    guard isNeeded == true else { return [] }
    do {
      let news = try runner.unspoken(.syncs) { try Exchanging(turn: $0).exchange() }
      let report = news.report
      let isWorthTelling = report.received > 0 || report.hasWarnings || (lookingForNews && report.sent > 0)
      return isWorthTelling ? [.sync(.exchanged(news))] : []
    } catch {
      guard case .store(let trouble) = Refusal(error) else { return [] }
      return [.sync(.failed(trouble))]
    }
  }
}
