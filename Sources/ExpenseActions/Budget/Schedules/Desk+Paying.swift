import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  /// The scheduled bill that a spoken entry may be.
  private struct Match {
    let schedule: Schedule
    let day: Day
    /// The entry that already stands for the bill.
    let entry: Entry?
    let isSure: Bool

    var bill: Bill { Bill(schedule: schedule, day: day) }
  }

  /// Fills in what an envelope or a bill already says. A phrase that is only the paying of a bill starts over as that.
  func completedFromBills(_ spoken: EntryDetails) throws -> EntryDetails {
    var details = spoken
    if details.wording.description == nil { details.wording.description = details.envelope }
    guard !request.confirmed.contains(.duplicate(0)), details.certainty == .sure, let match = try match(spoken) else {
      return details
    }
    guard request.intent.details.count == 1 else { return details }
    let paying = Intent.schedule(ScheduleIntent(.pay, details: details))
    if match.isSure { throw Redirect(intent: paying) }
    throw Prompt(
      .budget(.isBill(match.bill)),
      options: [.init(.yes) { $0.intent = paying }, .init(.no) { $0.confirmed.insert(.duplicate(0)) }])
  }

  /// Links a spoken entry to its envelope and to the bill that it settles, just before it is stored.
  func applyBudget(to entry: inout Entry, details: EntryDetails, index: Int) throws {
    try link(&entry, toEnvelope: details.envelope)
    if request.intent.details.count > 1, let match = try match(details), match.isSure {
      if let posted = match.entry {
        try confirm(.duplicate(index), asking: .duplicate(posted), index: index)
      } else {
        try settle(match, with: &entry)
      }
    }
    try refreshAgenda()
  }

  /// Records a bill as its schedule shares it, or puts right the entry that stands for it.
  func pay(_ spoken: EntryDetails) throws -> [Outcome] {
    guard let match = try match(spoken) else { throw Refusal.budget(.noSuchSchedule(spoken.wording.description)) }
    var details = spoken
    (details.wording, details.kind) = (Wording(), nil)
    if let old = match.entry {
      details.date = nil
      var new = try Draft(desk: self, details: details, index: 0, original: old).revised(old)
      guard (new.amount, new.paid, new.owed, new.group) != (old.amount, old.paid, old.owed, old.group) else {
        return [.budget(.alreadyPaid(old))]
      }
      try books.replace(old, with: &new)
      return [.entry(.edited(try receipt(for: new)))]
    }
    let schedule = match.schedule
    guard schedule.minor != nil || details.amount != nil else { throw Prompt(.budget(.billAmount(schedule.name))) }
    var base = try schedule.entry(on: match.day, minor: schedule.minor ?? Self.placeholderMinor).renaming(
      roster.canonical)
    (base.id, base.day, base.origin) = (books.newID(), today, .spoken)
    if base.kind == .expense { base.paid = [Share(try user, base.amount.minor)] }
    var entry = try Draft(desk: self, details: details, index: 0, original: base).revised(base)
    try link(&entry, toEnvelope: details.envelope)
    let isSettled = try settle(match, with: &entry)
    try add(spoken: &entry)
    return [.entry(.recorded(try receipt(for: entry)))] + (isSettled ? [.budget(.settled(match.bill))] : [])
  }

  /// False for a day before the schedule began, which it would never have posted.
  @discardableResult
  private func settle(_ match: Match, with entry: inout Entry) throws -> Bool {
    var schedule = match.schedule
    if entry.group == schedule.scope { entry.schedule = schedule.id }
    guard match.day >= schedule.from else { return false }
    schedule.close(match.day)
    try books.save(schedule)
    return true
  }

  private func link(_ entry: inout Entry, toEnvelope name: String?) throws {
    guard let name, entry.kind == .expense || entry.kind == .refund else { return }
    if let limit = try envelope(named: name, in: entry.group) {
      entry.envelope = limit.id
      return
    }
    // To someone who keeps no limits, "from my birthday money" is only a remark.
    guard try books.all(Limit.self).isEmpty else { throw Refusal.budget(.noSuchLimit(name)) }
    if entry.description != name { entry.note = entry.note ?? name }
  }

  private func match(_ details: EntryDetails) throws -> Match? {
    guard details.kind != .debt, details.entryKind == .expense || details.entryKind == .income else { return nil }
    let (words, roster) = (Words(details.wording.description).essential, try roster)
    let group = details.group.flatMap(roster.group)?.id
    let near = try words.all.isEmpty ? books.all(Schedule.self) : books.records(Schedule.self, near: words.all)
    var found = try near.filter { schedule in
      try schedule.entryKind == details.entryKind && schedule.purpose != .saving && !schedule.isPaused
        && (details.isPersonal ? schedule.scope == nil : group == nil || schedule.scope == group)
        && !isBlocked(schedule)
    }
    if words.all.isEmpty {
      found.removeAll { details.entryKind == .expense && ($0.minor != nil || details.amount == nil) }
    } else {
      found.removeAll { !Words(folded: $0.words).mention(words) }
    }
    if details.entryKind == .income {
      let earner = details.payers.first.flatMap { roster.candidates(for: $0).first } ?? roster.user
      found.removeAll { roster.canonical($0.payer) != earner }
    }
    let matches = try found.compactMap { try match(details, with: $0, isNamed: !words.all.isEmpty) }
    let sure = matches.filter(\.isSure)
    guard sure.count != 1 else { return sure[0] }
    let nearest = (sure.isEmpty ? matches : sure).min {
      abs($0.day.distance(to: today)) < abs($1.day.distance(to: today))
    }
    return nearest.map { Match(schedule: $0.schedule, day: $0.day, entry: $0.entry, isSure: false) }
  }

  private func match(_ details: EntryDetails, with schedule: Schedule, isNamed: Bool) throws -> Match? {
    let paid = try entryDay(details.date)
    let (before, after) = (schedule.recurrence.latest(upTo: paid), schedule.recurrence.next(from: paid))
    let waiting = try schedule.postsItself ? nil : nextOpenDay(of: schedule, from: paid - Self.daysOverdue)
    let isOverdue = waiting.map { $0 <= paid } == true
    let day = isOverdue ? waiting ?? paid : before.distance(to: paid) <= paid.distance(to: after) ? before : after
    let (distance, gap) = (abs(day.distance(to: paid)), schedule.recurrence.gap)
    guard isOverdue || distance <= 45, day <= schedule.until ?? day else { return nil }
    guard isNamed || isOverdue || details.entryKind == .income else { return nil }

    var isSure = details.amount == nil
    if let spoken = details.amount {
      let currency = try currency(named: details.spokenCurrencies) ?? schedule.currency
      let minor = try money(spoken, in: currency, isCostly: details.wording.isCostly).minor
      guard currency == schedule.currency, schedule.minor.map({ minor * 2 >= $0 && minor <= $0 * 2 }) ?? true else {
        return nil
      }
      let isLike = schedule.minor == nil ? isNamed : minor == schedule.minor
      isSure = isLike && gap > 1 && (isOverdue || distance <= gap / 6)
    }
    let entry =
      try schedule.isClosed(day) || day < schedule.from
      ? books.lastEntry(of: schedule.id, since: day - gap / 2)
      : books.number(of: schedule.postingID(day)).flatMap(books.entry)
    if entry != nil, schedule.minor == nil, details.amount != nil { isSure = false }
    guard isSure || day >= schedule.from else { return nil }
    return Match(schedule: schedule, day: day, entry: entry, isSure: isSure)
  }
}
