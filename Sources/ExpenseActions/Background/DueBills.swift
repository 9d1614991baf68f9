import ExpenseModel
import ExpenseStore
import Platform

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
    do {
      return try postBacklog()
    } catch let trouble as StoreError {
      // A question can still be answered.
      guard case .system = trouble.cause else { throw trouble }
      return seen.postings.isEmpty ? [] : [.budget(.unposted(count: seen.postings.count, trouble))]
    }
  }

  private func postBacklog() throws -> [Notice] {
    let (posted, doubled, backlog) = try runner.unspoken(.changesOutsideUndo) { turn in
      // Another process may have got here first.
      let backlog = try turn.bills.backlog()
      try turn.perform(.remember(.agenda(backlog.agenda)))
      let posted = try Posting(turn: turn).post(backlog.postings)
      return (posted, try doubledSchedules(behind: posted, in: turn.books), backlog)
    }
    var notices: [Notice] = []
    if !posted.isEmpty {
      notices.append(.budget(.posted(posted)))
      notices += BackgroundSync(runner: runner).send()
    }
    notices += doubled.map { .sync(.doubled($0, $1)) }
    if !backlog.unpriced.isEmpty { notices.append(.budget(.amountsNeeded(backlog.unpriced))) }
    if !backlog.blocked.isEmpty { notices.append(.budget(.blocked(backlog.blocked))) }
    return notices
  }

  /// Those for different amounts were pointed out when they met, and may well be two bills.
  private func doubledSchedules(behind posted: [Entry], in books: BooksReader) throws -> [(Schedule, Schedule)] {
    let schedules = try posted.compactMap(\.schedule).uniqued.compactMap { try books.record(Schedule.self, $0) }
    let pairs = try schedules.compactMap(books.doubling).filter { $0.amount == $1.amount }
    return pairs.indices.filter { index in !pairs[..<index].contains { $0.1.id == pairs[index].1.id } }.map {
      pairs[$0]
    }
  }
}
