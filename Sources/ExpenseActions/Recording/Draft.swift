import ExpenseModel
import ExpenseStore
import IntentParser

/// One spoken entry on its way to being resolved against the books.
struct Draft {
  let desk: Desk
  var details: EntryDetails
  /// Its position among the entries of the phrase.
  let index: Int
  /// The entry that is being corrected, if any.
  var original: Entry?

  /// Usually one entry; a repayment can make one for each pool that it pays into.
  func entries() throws -> [Entry] {
    try details.entryKind == .transfer ? transfers() : [cost()]
  }

  /// An expense, a refund or income.
  func cost() throws -> Entry {
    let user = try desk.user
    let payers = try payers()
    var group = try details.entryKind == .income && details.group == nil ? nil : groupInPlay()
    var parts = try sharers(paidBy: payers, in: group)
    if try !admit(Set(payers + parts), to: group) {
      group = nil
      parts = try sharers(paidBy: payers, in: nil)
    }
    let touched = Set(payers + parts)
    if touched.count == 1, let only = touched.first, only != user, details.sharing.treat == nil,
      try desk.roster.group(group)?.isJoint != true
    {
      throw whoseCost(only)
    }
    if touched == [user], try !isPooled(group) { group = nil }
    try confirmIfStale(group)
    let day = try desk.entryDay(details.date, index: index)
    let currency = try desk.currency(of: details, in: group, on: day, index: index)
    let total = try total(in: currency, sharedBy: parts.count)
    var entry = Entry(
      id: desk.books.newID(), kind: details.entryKind, amount: total.money, paid: try paid(total.money, by: payers),
      owed: [], day: day,
      description: details.wording.description ?? "", group: group)
    try desk.divide(&entry, by: try rule(for: parts, total: total, in: group))
    if entry.people == [user], try !isPooled(group) { entry.group = nil }
    try annotate(&entry)
    return entry
  }

  /// Adds what does not bear on who owes what.
  func annotate(_ entry: inout Entry) throws {
    entry.note = details.wording.note ?? entry.note
    entry.place = details.wording.place ?? entry.place
    entry.minuteOfDay = details.minuteOfDay ?? entry.minuteOfDay
    entry.tags += details.tags.filter { !entry.tags.contains($0) }
    if entry.kind != .transfer, entry.category == nil {
      entry.category = try desk.category(for: entry.description, guess: details.wording.category)
    }
    guard let charged = details.charged else { return }
    let currency = try desk.currency(named: charged.currencies, index: index) ?? desk.currencyOrHome([])
    guard currency != entry.amount.currency else { throw Refusal.unplaced(charged.text) }
    entry.charged = try desk.positive(desk.money(charged, in: currency, index: index))
  }

  // MARK: People

  /// The people meant, each once. "She" is the payer, or else the one other person in the phrase, or in the entry being corrected.
  func people(_ spoken: [SpokenPerson], isSharing: Bool = false) throws -> [Identifier] {
    var result: [Identifier] = []
    for one in spoken where one != .pronoun(.us) && one != .pronoun(.everyone) {
      var strangers = Desk.Strangers.confirm
      if case .stranger(let name) = one, isSharing, desk.knewNobody, name.first?.isUppercase == true {
        strangers = .add
      }
      let id = try desk.person(one, strangers: strangers, others: one == .pronoun(.other) ? othersNamed() : [])
      if !result.contains(id) { result.append(id) }
    }
    return result
  }

  private func othersNamed() throws -> [Identifier] {
    if case let payers = details.payers.filter({ $0 != .me && $0 != .pronoun(.other) }), payers.count == 1 {
      return try people(payers)
    }
    let sharing = details.sharing
    let all =
      details.payers + details.receivers + sharing.companions + sharing.sharers + sharing.beneficiaries + details.named
      + sharing.portions.flatMap(\.people) + details.payments.flatMap(\.people)
    let user = try desk.user
    let named = try people(all.filter { $0 != .pronoun(.other) }).filter { $0 != user }
    return named.isEmpty ? try desk.roster.inOrder(original?.people.subtracting([user]) ?? []) : named
  }

  func payers() throws -> [Identifier] {
    guard details.payments.isEmpty else { return try people(details.payments.flatMap(\.people), isSharing: true) }
    let payers = try people(details.payers, isSharing: true)
    guard payers.count <= 1 else { throw Prompt(.payer, index: index) }
    return try payers.isEmpty ? original?.paid.people ?? [desk.user] : payers
  }

  // MARK: Groups

  func groupInPlay() throws -> Identifier? {
    guard !details.isPersonal, !desk.request.confirmed.contains(.outsideGroup(index)) else { return nil }
    if let named = try details.group.map(desk.group) {
      guard !named.isArchived else { throw Refusal.archived(named.id) }
      return named.id
    }
    let open = try desk.books.openGroup()
    guard let spoken = details.mentionedGroup, let mentioned = try desk.roster.group(spoken), mentioned.id != open,
      !mentioned.isArchived
    else { return open }
    let inside: @Sendable (inout EntryDetails) -> Void = { $0.group = spoken }
    let outside: @Sendable (inout EntryDetails) -> Void = { $0.mentionedGroup = nil }
    throw Prompt(
      .inGroup(mentioned.id), index: index,
      options: [.init(.yes, entry: index, change: inside), .init(.no, entry: index, change: outside)])
  }

  /// Whether all these people are members, or may become so. False keeps the entry outside the group.
  func admit(_ people: Set<Identifier>, to group: Identifier?) throws -> Bool {
    guard let group else { return true }
    let index = index
    for person in try people.subtracting(desk.roster.members(of: group)).sorted() {
      guard !desk.request.confirmed.contains(.outsideGroup(index)) else { return false }
      let outside: @Sendable (inout Request) -> Void = { $0.confirmed.insert(.outsideGroup(index)) }
      try desk.confirm(
        .newMember(person), asking: .addMember(person, to: group), index: index,
        or: [.init(.no, apply: outside), .init(.personal, apply: outside)])
      try desk.enrol(person, in: group)
    }
    return true
  }

  func confirmIfStale(_ group: Identifier?) throws {
    guard let group, details.group == nil, desk.books.now.seconds - desk.books.local.openGroupUsed >= 3 * 86_400 else {
      return
    }
    let outside: @Sendable (inout Request) -> Void = { request in
      for index in request.intent.details.indices { request.confirmed.insert(.outsideGroup(index)) }
    }
    try desk.confirm(
      .staleGroup, asking: .staleGroup(group), index: index,
      or: [.init(.no, apply: outside), .init(.personal, apply: outside)])
  }

  /// A joint account keeps an entry that touches only the user unless it is said to be their own.
  private func isPooled(_ group: Identifier?) throws -> Bool {
    guard let group, !details.sharing.isSpoken else { return false }
    return try desk.roster.group(group)?.isJoint == true
  }
}
