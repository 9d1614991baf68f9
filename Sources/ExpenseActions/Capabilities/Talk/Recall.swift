import ExpenseModel
import ExpenseStore
import IntentParser

/// "how much were those" and "show them": the entries that the last turns were about.
struct Recall {
  let context: TurnContext
  /// The last question that was answered.
  let topic: Intent?

  func answer(wantsTotal: Bool) throws -> Step {
    if context.speech.focus.source == .unlisted {
      guard case .report(var report)? = topic else { throw context.speech.notUnderstood }
      report.action = wantsTotal ? .spending : .list
      return .handOver(.report(report))
    }
    var entries = try context.entries.inFocus()
    if entries.isEmpty, let last = try context.entries.lastSpoken() { entries = [last.entry] }
    guard !entries.isEmpty else { throw Refusal.noSuchEntry(nil) }
    // Income and transfers make no sum with costs.
    guard wantsTotal, entries.allSatisfy({ $0.kind == .expense || $0.kind == .refund }) else {
      return .done(.report(.list(Scope(), entries, of: entries.count)))
    }
    let user = try context.user
    let whole = try tally(entries) { $0.amount.minor }
    let own = try tally(entries) { $0.owed.minor(of: user) }
    return .done(.report(whole == own ? .count(Scope(), entries.count, own) : .cost(Scope(), whole: whole, own: own)))
  }

  private func tally(_ entries: [Entry], minor: (Entry) -> Int) throws -> Tally {
    let home = try context.currencies.home
    let rates = try context.books.ratesInUse(in: context.surroundings)
    var tally = Tally(in: home)
    for entry in entries {
      let part = Money(minor(entry) * entry.costSign, entry.amount.currency)
      let worth = home.flatMap { rates.convert(part, of: entry.amount, charged: entry.charged, to: $0, on: entry.day) }
      tally.add(part, worth: worth)
    }
    return tally
  }
}

extension Intent {
  /// Whether it asks about the entries of the last turns.
  var recalls: Bool {
    guard case .talk(let talk) = self else { return false }
    return talk.action == .total || talk.action == .list
  }
}
