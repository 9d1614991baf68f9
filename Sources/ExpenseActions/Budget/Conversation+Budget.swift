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

  /// A question about bills is not put in the turn that answers it, or that asks it anyway.
  func dropAnsweredNotices(after reply: Reply) {
    guard !notices.isEmpty else { return }
    var (isReleased, isAnswered) = (false, { (_: Bill) in false })
    switch (reply.outcomes.last, reply.content) {
    case (.budget(.caughtUp), _), (.budget(.discarded), _): isReleased = true
    case (.budget(.settled(let done)), _), (.budget(.skipped(let done, _)), _):
      isAnswered = { $0.schedule.id == done.schedule.id && $0.day == done.day }
    case (_, .question(.budget(.billAmount(let name)), _)): isAnswered = { $0.schedule.name == name }
    default: return
    }
    notices = notices.compactMap { notice in
      switch notice {
      case .budget(.held): return isReleased ? nil : notice
      case .budget(.amountsNeeded(let bills)):
        let open = bills.filter { !isAnswered($0) }
        return open.isEmpty ? nil : .budget(.amountsNeeded(open))
      default: return notice
      }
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
    surroundings.notifyDesktop(text)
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
