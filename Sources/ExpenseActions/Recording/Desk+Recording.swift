import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func record(_ intent: RecordIntent) throws -> [Outcome] {
    if case .record(let rival)? = request.rival { try offerBoth(intent, rival) }
    if let details = intent.entries.first, intent.entries.count == 1, details.isAfterthought, request.lines.count == 1,
      let last = try lastSpoken(), last.entry.kind != .transfer, books.now.seconds - last.seconds <= 300
    {
      throw Redirect(intent: .edit(EditIntent(correcting: details)))
    }
    if intent.endsInSharing { throw coversAll(intent) }
    let entries = try store(intent)
    let ratings = try zip(entries, intent.entries).filter { $1.stars != nil }.map {
      Outcome.filing(.rated(try rate($0.place ?? $0.description, stars: $1.stars), isAside: true))
    }
    return try receipts(for: entries) + ratings
  }

  /// Stores an entry that the user spoke, so that "actually…" refers to it.
  func add(spoken entry: inout Entry) throws {
    entry.author = try user
    try books.add(&entry)
    let now = books.now
    books.update { local in
      local.mention(entry.number, at: now)
      if entry.group != nil, entry.group == local.openGroup { local.openGroupUsed = now.seconds }
    }
  }

  private func store(_ intent: RecordIntent) throws -> [Entry] {
    var intent = intent
    intent.entries = try intent.entries.map(completedFromBills)
    for (index, details) in intent.entries.enumerated() { try askForMissingSlots(details, index: index) }
    let earlier = books.local.recent
    var stored: [Entry] = []
    for (index, details) in intent.entries.enumerated() {
      for var entry in try Draft(desk: self, details: details, index: index).entries() {
        if details.certainty == .doubtful { try confirm(.expense(index), asking: .isExpense(entry), index: index) }
        try confirmLikelySlips(entry, index: index, after: earlier)
        try applyBudget(to: &entry, details: details, index: index)
        try add(spoken: &entry)
        stored.append(entry)
      }
    }
    return stored
  }

  func askForMissingSlots(_ details: EntryDetails, index: Int) throws {
    if details.amount == nil, !details.payments.contains(where: { $0.amount != nil }), !details.sharing.listsEveryShare
    {
      throw Prompt(.amount(details.entryKind), index: index)
    }
    if details.wording.description == nil, details.kind ?? .expense == .expense {
      throw Prompt(.description, index: index)
    }
  }

  /// Two readings are equally likely. If they book different money, only the user can choose.
  private func offerBoth(_ best: RecordIntent, _ rival: RecordIntent) throws {
    let readings = [best, rival].compactMap { intent in try? books.attempt(keeping: false) { try store(intent) } }
    func money(_ entries: [Entry]) -> [[AnyHashable]] {
      entries.map {
        [
          $0.amount, $0.kind, $0.day, $0.group, Set($0.paid.map(\.minor)), Set($0.owed.map(\.minor)),
          Set($0.effects.map(\.minor)), $0.paid.minor(of: $0.author ?? $0.id),
        ]
      }
    }
    guard readings.count == 2, money(readings[0]) != money(readings[1]) else { return }
    throw Prompt(
      .whichReading(readings),
      options: [best, rival].map { intent in Prompt.Option(.listed) { $0.intent = .record(intent) } })
  }

  private func coversAll(_ intent: RecordIntent) -> Prompt {
    var (all, last) = (intent, intent)
    all.spreadLastSharing()
    last.endsInSharing = false
    return Prompt(
      .coversAll,
      options: [
        Prompt.Option(.yes) { [all] in $0.intent = .record(all) },
        Prompt.Option(.no) { [last] in $0.intent = .record(last) },
      ])
  }

  private func confirmLikelySlips(_ entry: Entry, index: Int, after earlier: [LocalState.Mention]) throws {
    for mention in earlier where abs(books.now.seconds - mention.seconds) <= 120 {
      guard let other = try books.entry(mention.number), other.amount == entry.amount, other.kind == entry.kind,
        other.day == entry.day, other.group == entry.group, other.description.folded == entry.description.folded,
        Set(other.paid.people) == Set(entry.paid.people), Set(other.owed.people) == Set(entry.owed.people)
      else { continue }
      try confirm(.duplicate(index), asking: .duplicate(other), index: index)
    }
    guard entry.kind == .expense, !entry.description.isEmpty else { return }
    var filter = EntryFilter()
    filter.title = entry.description.folded
    let past = try books.entries(filter, .lastMadeFirst, limit: 5).map(\.amount).filter {
      $0.currency == entry.amount.currency
    }
    guard let usual = past.sorted(by: { $0.minor < $1.minor }).dropFirst(past.count / 2).first,
      entry.amount.minor >= usual.minor * 50
    else { return }
    try confirm(.unusual(index), asking: .unusual(entry, usual: usual), index: index)
  }
}

extension EntryDetails {
  /// "split with Anna" or "Ben paid" on its own, which just after an entry is about that entry.
  fileprivate var isAfterthought: Bool {
    amount == nil && payments.isEmpty && kind == nil && wording.description == nil
      && (payers.isEmpty ? !hasVerb && (sharing.isSpoken || group != nil) : payers != [.me])
  }

  var entryKind: Entry.Kind {
    switch kind {
    case nil, .expense, .debt: .expense
    case .transfer, .repayment, .loan: .transfer
    case .income: .income
    case .refund: .refund
    }
  }
}

extension Sharing {
  /// "I had 12 and Anna had 15" needs no total.
  var listsEveryShare: Bool {
    portions.count > 1 && portions.contains { $0.people.contains(.me) }
      && portions.allSatisfy { if case .fixed = $0.size { true } else { false } }
  }
}
