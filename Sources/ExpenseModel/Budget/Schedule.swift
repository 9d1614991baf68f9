/// A bill, an income or a saving that comes round again.
package struct Schedule: Record, Hashable {
  package enum Kind: String, Sendable {
    case expense, income, transfer
    /// It lowers spending money. It makes an entry only if it goes into an account or toward a goal.
    case saving
  }

  package static let kind = "schedule"
  private static let closedPrefix = "closed "

  package let id: Identifier
  package let scope: Identifier?
  package var name: String
  /// The name's words, folded.
  package var words: [String]
  package var purpose: Kind
  /// Nil when the amount varies.
  package var minor: Int?
  package var currency: Currency
  package var payer: Identifier
  package var split: SplitRule
  /// In the order of their days.
  package var changes: [Change] = []
  package var category: String?
  package var envelope: Identifier?
  package var links: [Link] = []
  package var author: Identifier?
  package var recurrence: Recurrence
  /// Nothing falls due before this day.
  package var from: Day
  package var until: Day?
  package var isPaused = false
  /// It was running before the books heard of it.
  package var isOngoing = false
  /// The periods that were skipped, or paid by an entry that someone spoke.
  package var closed: Set<String> = []

  package init(
    id: Identifier, scope: Identifier?, name: String, words: [String], purpose: Kind, currency: Currency,
    payer: Identifier, split: SplitRule, recurrence: Recurrence, from: Day
  ) {
    self.id = id
    self.scope = scope
    self.name = name
    self.words = words
    self.purpose = purpose
    self.currency = currency
    self.payer = payer
    self.split = split
    self.recurrence = recurrence
    self.from = from
  }

  package var amount: Money? { minor.map { Money($0, currency) } }
  package var postsItself: Bool { minor != nil && makesEntries }
  package var makesEntries: Bool { purpose != .saving || !links.isEmpty }
  package var people: Set<Identifier> { Set([payer] + split.parts.map(\.person)) }
  package var entryKind: Entry.Kind {
    switch purpose {
    case .income: .income
    case .transfer: .transfer
    case .saving: links.isEmpty ? .expense : .transfer
    case .expense: .expense
    }
  }

  /// The days from `day` on that it falls due, closed ones included.
  package func days(from day: Day) -> some Sequence<Day> {
    recurrence.days(from: max(day, from)).lazy.prefix { !isPaused && $0 <= until ?? $0 }
  }

  package func isClosed(_ day: Day) -> Bool { !closed.isEmpty && closed.contains(recurrence.period(of: day)) }
  package mutating func close(_ day: Day) { closed.insert(recurrence.period(of: day)) }
  package func postingID(_ day: Day) -> Identifier { Identifier(naming: recurrence.period(of: day), within: id) }

  /// The entry for one due day, which is the same on every device. Odd cents go round from one period to the next.
  package func entry(on day: Day, minor: Int) throws -> Entry {
    var rule = split
    let count = rule.parts.count
    rule.rotation = (recurrence.position(of: day) % count + count) * (minor % count) % count
    var entry = Entry(
      id: postingID(day), kind: entryKind, amount: Money(minor, currency), paid: [Share(payer, minor)],
      owed: try rule.divide(minor).shares, day: day, description: name, group: scope)
    entry.split = rule.isWorthKeeping ? rule : nil
    entry.category = category
    entry.envelope = envelope
    entry.links = links
    entry.schedule = id
    entry.origin = .scheduled
    entry.author = author
    return entry
  }

  /// Each closed period is a field of its own, so that it merges and is undone on its own.
  package var fields: JSON {
    let fixed: JSON = [
      "name": JSON(name), "words": .array(words.map(JSON.string)),
      "money": [JSON(purpose.rawValue), JSON(minor), JSON(currency.code), JSON(payer), split.stored],
      "category": JSON(category), "envelope": JSON(envelope), "author": JSON(author), "recurrence": recurrence.stored,
      "from": JSON(from), "until": JSON(until), "paused": JSON(flag: isPaused), "ongoing": JSON(flag: isOngoing),
      "links": links.stored, "changes": changes.isEmpty ? .null : .array(changes.map(\.stored)),
    ]
    return .object(fixed.members + closed.sorted().map { .init(Self.closedPrefix + $0, .bool(true)) })
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    let money = fields["money"]
    guard let name = fields["name"].string, let purpose = money[0].string.flatMap(Kind.init),
      let currency = money[2].currency, let payer = money[3].identifier, let split = SplitRule(stored: money[4]),
      let recurrence = Recurrence(stored: fields["recurrence"]), let from = fields["from"].day,
      (1..<Money.limit).contains(money[1].int ?? 1)
    else { return nil }
    self.init(
      id: id, scope: scope, name: name, words: fields["words"].elements.compactMap(\.string), purpose: purpose,
      currency: currency, payer: payer, split: split, recurrence: recurrence, from: from)
    minor = money[1].int
    category = fields["category"].string
    until = fields["until"].day
    envelope = fields["envelope"].identifier
    links = .init(stored: fields["links"])
    changes = fields["changes"].elements.compactMap(Change.init(stored:)).sorted { $0.from < $1.from }
    author = fields["author"].identifier
    isPaused = fields["paused"].isTrue
    isOngoing = fields["ongoing"].isTrue
    let marks = fields.members.filter { $0.value.isTrue && $0.key.hasPrefix(Self.closedPrefix) }
    closed = Set(marks.map { String($0.key.dropFirst(Self.closedPrefix.count)) })
    if let minor, (try? entry(on: from, minor: minor))?.isSound != true { return nil }
  }
}
