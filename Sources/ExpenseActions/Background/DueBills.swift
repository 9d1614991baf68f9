import ExpenseModel

/// Posts what has come due, before each turn.
struct DueBills {
  let runner: TurnRunner

  func post() throws -> [Notice] {
    let seen = try runner.reading { try Agenda.mayHaveBacklog(in: $0.books) ? $0.bills.backlog() : nil }
    guard let seen, !seen.isEmpty else { return [] }
    let surroundings = runner.surroundings
    if !surroundings.assumesYes, let since = seen.startOfFlood(on: surroundings.clock().day) {
      return [.budget(.held(count: seen.postings.count, since: since))]
    }
    let (posted, backlog) = try runner.unspoken(.changesOutsideUndo) { turn in
      // Another process may have got here first.
      let backlog = try turn.bills.backlog()
      try turn.perform(.remember(.agenda(backlog.agenda)))
      return (try Posting(turn: turn).post(backlog.postings), backlog)
    }
    var notices: [Notice] = []
    if !posted.isEmpty {
      notices.append(.budget(.posted(posted)))
      notices += BackgroundSync(runner: runner).send()
    }
    if !backlog.unpriced.isEmpty { notices.append(.budget(.amountsNeeded(backlog.unpriced))) }
    if !backlog.blocked.isEmpty { notices.append(.budget(.blocked(backlog.blocked))) }
    return notices
  }
}
