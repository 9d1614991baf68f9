import ExpenseStore

extension [Notice] {
  /// What the latest exchange that the user has yet to hear of brought.
  var lastSyncReport: SyncReport? { compactMap(\.syncReport).last }

  /// Whether an exchange has just pointed out the same two schedules.
  func hasTold(_ notice: Notice) -> Bool {
    guard case .sync(.doubled(_, let second)) = notice else { return false }
    return lastSyncReport?.doubledSchedules.contains { $0.1.id == second.id } == true
  }

  /// Without those that a reply has already dealt with.
  func leftToTell(after reply: Reply) -> [Notice] {
    guard !isEmpty else { return [] }
    switch (reply.outcomes.last, reply.content) {
    case (.budget(.caughtUp), _), (.budget(.discarded), _):
      return filter { if case .budget(.held) = $0 { false } else { true } }
    case (.budget(.settled(let done)), _), (.budget(.skipped(let done, _)), _):
      return withoutBills { $0.schedule.id == done.schedule.id && $0.day == done.day }
    case (_, .question(.budget(.billAmount(let name)), _)):
      return withoutBills { $0.schedule.name == name }
    // The exchange before the turn has usually done the work that the user asks for, and the reply includes it.
    case (.sync(.synced), _):
      return withoutLastExchange
    case (_, .refused(.sync(.away))) where lastSyncReport?.troubles.allSatisfy { $0.cause == .away } == true:
      return withoutLastExchange
    default:
      return self
    }
  }

  private var withoutLastExchange: [Notice] {
    var rest = self
    if let last = lastIndex(where: { $0.syncReport != nil }) { rest.remove(at: last) }
    return rest
  }

  private func withoutBills(where isAnswered: (Bill) -> Bool) -> [Notice] {
    compactMap { notice in
      guard case .budget(.amountsNeeded(let bills)) = notice else { return notice }
      let open = bills.filter { !isAnswered($0) }
      return open.isEmpty ? nil : .budget(.amountsNeeded(open))
    }
  }
}

extension Notice {
  fileprivate var syncReport: SyncReport? {
    if case .sync(.exchanged(let news)) = self { news.report } else { nil }
  }
}
