import ExpenseModel
import ExpenseStore
import IntentParser

/// New expenses, income, refunds and transfers.
struct Recording: Capability {
  let turn: Turn

  static func access(for intent: RecordIntent) -> Access { .changes }

  func run(_ spoken: RecordIntent) throws -> Step {
    let intent = try recognised(spoken)
    if let more = try continuingKitty(intent) { return .handOver(.record(more)) }
    if let placed = try placingKitty(in: intent) { return .handOver(.record(placed)) }
    if case .record(let rival)? = turn.speech.rival { try askIfTheyDiffer(intent, recognised(rival)) }
    if let settling = try wholeRepayment(in: intent) { return .handOver(.balance(settling)) }
    if let each = try SeveralTransfers(turn: turn).spelledOut(intent) { return .handOver(.record(each)) }
    let afterthought = Afterthought(context: turn, intent: intent)
    if let change = try afterthought.changeOfSchedule() { return .handOver(.schedule(change)) }
    if let edit = try afterthought.editOfLastEntry() { return .handOver(.edit(edit)) }
    try afterthought.askIfOfEarlierShare()
    if intent.endsInSharing { throw coversAll(intent) }
    if let paying = try billPayment(in: intent) { return .handOver(paying) }
    if let edit = try afterthought.editOfNamedEntry() { return .handOver(.edit(edit)) }
    let before = try turn.roster
    let entries = try store(intent)
    let ratings = try zip(entries, intent.entries).filter { $1.stars != nil }.map { entry, details in
      let rating = try Ratings(turn: turn).rate(entry.place ?? entry.description, stars: details.stars)
      return Outcome.filing(.rated(rating, isAside: true))
    }
    return .done(try ReadBack(context: turn).recorded(entries, since: before) + ratings)
  }

  /// What only the books or the figures show: that a refund is Work paying back, or that several costs are one.
  private func recognised(_ spoken: RecordIntent) throws -> RecordIntent {
    var intent = spoken
    intent.entries = try spoken.entries.map(withPayerOfLastEntry).map(Reimbursement(turn: turn).asRepayment)
    intent.entries = try intent.entries.map { try ShareOfBill(context: turn, details: $0).asTransfer() ?? $0 }
    return try ItemisedReceipt(context: turn).joining(intent)
  }

  /// "tolls 31, Ben again", where Ben paid for the entry before.
  private func withPayerOfLastEntry(_ spoken: EntryDetails) throws -> EntryDetails {
    guard spoken.namesAgain, spoken.payers.isEmpty, spoken.named.count == 1,
      let last = try turn.entries.lastSpoken()?.entry, last.kind == .expense,
      try turn.roster.candidates(for: spoken.named[0]) == last.paid.people
    else { return spoken }
    var details = spoken
    details.payers = spoken.named
    details.named = []
    return details
  }

  /// "Anna put 40 in as well", straight after money went into the kitty, is more of the same.
  private func continuingKitty(_ intent: RecordIntent) throws -> RecordIntent? {
    guard intent.entries.count == 1, var details = intent.entries.first, details.payments.count == 1,
      details.amount == nil,
      details.kind == nil, details.wording.description == nil, let last = try turn.entries.lastSpoken()?.entry,
      let group = try turn.roster.group(last.group), last.owed.people == [group.kitty], turn.entries.isInMind(last)
    else { return nil }
    let payment = details.payments.removeFirst()
    details.kind = .transfer
    details.amount = payment.amount
    details.payers = payment.people
    details.each = payment.people.count > 1 ? .person : nil
    details.receivers = [.kitty]
    details.group = .known(group.name)
    return RecordIntent(entries: [details])
  }

  /// A kitty belongs to a group, which with none in view is the one that has one. Nil if there is nothing to settle.
  private func placingKitty(in intent: RecordIntent) throws -> RecordIntent? {
    guard intent.entries.contains(where: { $0.group == nil && $0.everyoneNamed.contains(.kitty) }),
      try turn.books.openGroup() == nil
    else { return nil }
    func placed(in group: SpokenGroup) -> RecordIntent {
      var placed = intent
      for index in placed.entries.indices { placed.entries[index].group = placed.entries[index].group ?? group }
      return placed
    }
    let group = try turn.names.group(intent.entries.compactMap(\.group).first) {
      try turn.books.hasKitty($0.id)
    } meaning: {
      .record(placed(in: $0))
    }
    return placed(in: .known(group.name))
  }

  private func store(_ intent: RecordIntent) throws -> [Entry] {
    let all = intent.entries.map(\.describedByEnvelope)
    for (index, details) in all.enumerated() { try askForWhatIsMissing(details, index: index) }
    let slips = LikelySlips(context: turn, earlier: turn.books.local.recent)
    let bills = BillPaying(turn: turn)
    var stored: [Entry] = []
    for (index, details) in all.enumerated() {
      for var entry in try Draft(turn: turn, details: details, index: index).entries() {
        try RefundedPurchase(turn: turn, details: details).passSplit(to: &entry)
        if details.certainty == .doubtful, try !isFamiliar(details) {
          try turn.confirm(.isExpense(index), asking: .isExpense(entry), index: index)
        }
        try slips.confirm(entry, index: index)
        try bills.link(&entry, toEnvelope: details.envelope)
        if all.count > 1 { try bills.settleAnyBill(with: &entry, spokenAs: details, index: index) }
        try Posting(turn: turn).refreshAgenda()
        stored += try turn.perform(.record(entry)).entries
      }
    }
    return stored
  }

  /// A description that the books already hold needs no confirming again, if nothing else was left over.
  private func isFamiliar(_ details: EntryDetails) throws -> Bool {
    guard let description = details.wording.description, details.wording.isAllThatIsLeft else { return false }
    var filter = EntryFilter()
    filter.title = description.folded
    filter.kinds = [details.entryKind]
    return try !turn.books.entries(filter, .lastMadeFirst, limit: 1).isEmpty
  }

  private func askForWhatIsMissing(_ details: EntryDetails, index: Int) throws {
    let hasPayment = details.payments.contains { $0.amount != nil }
    guard details.amount != nil || details.kind == .move || hasPayment || details.sharing.listsEveryShare else {
      throw details.isNoise ? turn.speech.notUnderstood : Prompt(.amount(details.entryKind), index: index)
    }
    if details.wording.description == nil, details.kind == nil || details.kind == .expense {
      throw Prompt(.description, index: index)
    }
  }

  /// "Anna paid me back", with no amount and no other word, is of all that she owes.
  private func wholeRepayment(in intent: RecordIntent) throws -> BalanceIntent? {
    guard intent.entries.count == 1, let details = intent.entries.first, details.kind == .repayment,
      details.amount == nil, details.wording.isBare, !details.namesAccount, details.certainty == .sure
    else { return nil }
    if details.isAmongSeveral, !details.isShare { return BalanceIntent(settling: details) }
    guard !details.sharing.isSpoken else { return nil }
    let ends = try [details.payers, details.receivers].map { try turn.roster.candidates(for: $0.first ?? .me) }
    let group = try details.isPersonal ? nil : turn.names.groupInView(details.group)
    let all = try turn.debts.owings(in: group)
    // In a group, whoever "has paid up" has paid the one that the plan names.
    if group != nil, details.receivers.isEmpty, !details.payers.isEmpty, all.count(where: { [$0.from] == ends[0] }) == 1
    {
      return BalanceIntent(settling: details)
    }
    let owed = all.filter { Set([$0.from, $0.to]) == Set(ends.joined()) }
    guard owed.count == 1, ends == [[owed[0].from], [owed[0].to]] else { return nil }
    return BalanceIntent(settling: details)
  }

  /// What a phrase means if it is only the paying of a scheduled bill. Where it merely may be, the user is asked.
  private func billPayment(in intent: RecordIntent) throws -> Intent? {
    guard intent.entries.count == 1, let details = intent.entries.first, details.certainty == .sure,
      !turn.answers.isConfirmed(.isSeparateEntry(0)), let match = try BillMatcher(context: turn).match(details)
    else { return nil }
    let paying = Intent.schedule(ScheduleIntent(.pay, details: details.describedByEnvelope))
    if match.isSure { return paying }
    let options = [Prompt.Option(.yes, meaning: paying), Prompt.Option(.no, deciding: .isSeparateEntry(0), true)]
    throw Prompt(.budget(.isBill(match.bill)), options: options)
  }

  /// Two readings are equally likely. If they book different money, only the user can choose.
  private func askIfTheyDiffer(_ best: RecordIntent, _ rival: RecordIntent) throws {
    let readings = [best, rival].compactMap { intent in
      try? turn.rehearse { try billPayment(in: intent) == nil ? store(intent) : nil }
    }
    guard readings.count == 2, readings[0].map(BookedMoney.init) != readings[1].map(BookedMoney.init) else { return }
    let options = [best, rival].map { Prompt.Option(.listed, meaning: .record($0)) }
    throw Prompt(.whichReading(readings), options: options)
  }

  private func coversAll(_ intent: RecordIntent) -> Prompt {
    var all = intent
    all.spreadLastSharing()
    var onlyLast = intent
    onlyLast.endsInSharing = false
    let options = [Prompt.Option(.yes, meaning: .record(all)), Prompt.Option(.no, meaning: .record(onlyLast))]
    return Prompt(.coversAll, options: options)
  }
}

/// What an entry does to the money. It names nobody, since each rehearsal gives new people new identifiers.
private struct BookedMoney: Equatable {
  let amount: Money
  let kind: Entry.Kind
  let day: Day
  let group: Identifier?
  let sides: [Set<Int>]
  let paidByUser: Int?

  init(_ entry: Entry) {
    amount = entry.amount
    kind = entry.kind
    day = entry.day
    group = entry.group
    sides = [entry.paid, entry.owed, entry.effects].map { Set($0.map(\.minor)) }
    paidByUser = entry.author.map(entry.paid.minor)
  }
}

extension EntryDetails {
  /// "k", or a stray key: nothing but a word too short to be a shop's name.
  fileprivate var isNoise: Bool {
    var rest = self
    rest.wording = Wording()
    rest.certainty = .sure
    return rest == EntryDetails() && !wording.isPurpose && (wording.description ?? "").count(where: \.isLetter) < 3
  }

  /// "20 from the fun budget" needs no other description.
  fileprivate var describedByEnvelope: EntryDetails {
    var copy = self
    copy.wording.description = wording.description ?? envelope
    return copy
  }
}

extension Sharing {
  /// "I had 12 and Anna had 15" needs no total.
  fileprivate var listsEveryShare: Bool {
    portions.count > 1 && portions.contains { $0.people.contains(.me) }
      && portions.allSatisfy { if case .fixed = $0.size { true } else { false } }
  }
}
