import ExpenseModel
import ExpenseStore
import IntentParser

/// Ties spoken entries to the bills that they settle, and to the limits that they come out of.
struct BillPaying {
  let turn: Turn

  /// Records a bill as its schedule shares it, or puts right the entry that stands for it.
  func pay(_ spoken: EntryDetails) throws -> [Outcome] {
    guard let match = try BillMatcher(context: turn).match(spoken) else {
      throw Refusal.budget(.noSuchSchedule(spoken.wording.description))
    }
    // These only said which bill it is.
    var details = spoken
    details.wording = Wording()
    details.kind = nil
    guard let old = match.entry else { return try record(match, with: details) }
    details.date = nil
    let new = try Draft.revise(old, by: details, in: turn)
    guard new.amount != old.amount || new.paid != old.paid || new.owed != old.owed || new.group != old.group else {
      return [.budget(.alreadyPaid(old))]
    }
    return try ReadBack(context: turn).edited(turn.perform(.revise(old, to: new)).entries)
  }

  /// For one of a phrase's several entries, just before it is stored.
  func settleAnyBill(with entry: inout Entry, spokenAs details: EntryDetails, index: Int) throws {
    guard let match = try BillMatcher(context: turn).match(details), match.isSure else { return }
    if let posted = match.entry {
      try turn.confirm(.isSeparateEntry(index), asking: .duplicate(posted), index: index)
    } else {
      try settle(match, with: &entry)
    }
  }

  func link(_ entry: inout Entry, toEnvelope name: String?) throws {
    guard let name, entry.kind == .expense || entry.kind == .refund else { return }
    if let limit = try turn.limits.envelope(named: name, in: entry.group) {
      entry.envelope = limit.id
      return
    }
    // To someone who keeps no limits, "from my birthday money" is only a remark.
    guard try turn.books.all(Limit.self).isEmpty else { throw Refusal.budget(.noSuchLimit(name)) }
    if entry.description != name { entry.note = entry.note ?? name }
  }

  private func record(_ match: BillMatcher.Match, with details: EntryDetails) throws -> [Outcome] {
    let schedule = match.bill.schedule
    guard schedule.minor != nil || details.amount != nil else { throw Prompt(.budget(.billAmount(schedule.name))) }
    var usual = try schedule.sampleEntry(on: match.day, roster: turn.roster)
    usual.id = turn.books.newID()
    usual.day = turn.today
    usual.origin = .spoken
    if usual.kind == .expense { usual.paid = [Share(try turn.user, usual.amount.minor)] }
    var entry = try Draft.revise(usual, by: details, in: turn)
    try link(&entry, toEnvelope: details.envelope)
    let isSettled = try settle(match, with: &entry)
    let recorded = try ReadBack(context: turn).recorded(turn.perform(.record(entry)).entries)
    return isSettled ? recorded + [.budget(.settled(match.bill))] : recorded
  }

  /// False for a day before the schedule began, which it would never have posted.
  @discardableResult
  private func settle(_ match: BillMatcher.Match, with entry: inout Entry) throws -> Bool {
    var schedule = match.schedule
    if entry.group == schedule.scope { entry.schedule = schedule.id }
    guard match.day >= schedule.from else { return false }
    schedule.close(match.day)
    try turn.perform(.setSchedule(schedule))
    return true
  }
}
