import ExpenseModel
import ExpenseStore

extension Conversation {
  /// Posts what has come due. It is no step for undo, which keeps meaning the user's own last turn.
  func catchUpSchedules(storing: Bool) throws {
    guard storing, let seen = try reading({ try $0.mayHaveBacklog() ? desk($0).backlog() : nil }), !seen.isEmpty else {
      return
    }
    if seen.isFlood(on: surroundings.clock().day), !surroundings.assumesYes, let since = seen.postings[0].day {
      return notices.append(.budget(.held(count: seen.postings.count, since: since)))
    }
    let (posted, unpriced) = try writingAside { desk in
      // Another process may have got here first.
      let backlog = try desk.backlog()
      try backlog.agenda.save(in: desk.books)
      return (try desk.post(backlog.postings), backlog.unpriced)
    }
    if !posted.isEmpty {
      notices.append(.budget(.posted(posted)))
      sendChanges()
    }
    if !unpriced.isEmpty { notices.append(.budget(.amountsNeeded(unpriced))) }
  }

  /// The question about bills that are held back is not put again in the turn that answers it.
  func dropAnsweredNotices(after reply: Reply) {
    switch reply.outcomes.first {
    case .budget(.caughtUp), .budget(.discarded):
      notices.removeAll { if case .budget(.held) = $0 { true } else { false } }
    default: break
    }
  }

  /// What `--remind` prints. Each reminder is given once a day, however often it is run.
  func dueReminders() throws -> [Outcome] {
    let due = try reading { try desk($0).untoldReminders() }
    guard !due.isEmpty else { return [] }
    let outcomes = try reading { try desk($0).outcomes(of: due) }
    if !surroundings.isDryRun { try writingAside { try $0.markTold(due) } }
    return outcomes.map(Outcome.budget)
  }

  /// Pops up a reminder's text on the desktop, where that is possible.
  package func notifyDesktop(_ text: String) {
    guard !surroundings.isDryRun else { return }
    Programs(surroundings).run("notify-send", ["--app-name=quickspend", "--", text])
  }

  private func writingAside<Value>(_ work: (Desk) throws -> Value) throws -> Value {
    let books = try books()
    try books.begin(at: surroundings.clock(), writing: true)
    defer { books.rollBack() }
    try books.ensureUser()
    let value = try work(desk(books))
    try books.commit()
    return value
  }
}
