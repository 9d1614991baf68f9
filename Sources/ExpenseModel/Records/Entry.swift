/// One person's part of an entry, in the smallest unit of the entry's currency.
package struct Share: Hashable, Sendable {
  package var person: Identifier
  package var minor: Int

  package init(_ person: Identifier, _ minor: Int) {
    self.person = person
    self.minor = minor
  }
}

extension [Share] {
  package var total: Int { reduce(0) { $0 + $1.minor } }
  package var people: [Identifier] { map(\.person) }
  package func minor(of person: Identifier) -> Int { reduce(0) { $0 + ($1.person == person ? $1.minor : 0) } }

  /// One share for each person, in the order they first appear, with zero shares left out.
  package func merged() -> [Share] {
    if isMerged { return self }
    var result: [Share] = []
    for share in self {
      if let index = result.firstIndex(where: { $0.person == share.person }) {
        result[index].minor += share.minor
      } else {
        result.append(share)
      }
    }
    return result.filter { $0.minor != 0 }
  }

  fileprivate var isMerged: Bool {
    indices.allSatisfy { index in
      self[index].minor != 0 && !(0..<index).contains { self[$0].person == self[index].person }
    }
  }
}

/// One movement of money in the books.
package struct Entry: Hashable, Sendable {
  package enum Kind: String, Sendable, CaseIterable {
    case expense, transfer, income, refund
  }

  package enum Origin: String, Sendable {
    case spoken, imported, scheduled
  }

  /// The most people that one entry can be shared among.
  package static let sharerLimit = 1000

  package var id: Identifier
  /// The short number that this device shows. It is zero until the entry is stored.
  package var number = 0
  package var group: Identifier?
  package var kind: Kind
  package var amount: Money
  /// Who handed the money over; for a refund or income, who got it.
  package var paid: [Share]
  /// Who bears the cost; for a transfer, who received it.
  package var owed: [Share]
  /// How `owed` came about, so that a corrected amount splits the same way.
  package var split: SplitRule?
  /// What the amount came to in another currency, which is this entry's own rate.
  package var charged: Money?
  /// The suggested payments that this transfer followed.
  package var plan: [Debt] = []
  package var day: Day
  package var minuteOfDay: Int?
  package var description: String
  package var category: String?
  /// Empty unless it is filed under several categories. They add up to the amount.
  package var parts: [ReceiptPart] = []
  /// The accounts and goals that it moves.
  package var links: [Link] = []
  package var note: String?
  package var tags: [String] = []
  package var place: String?
  /// The limit that the entry was said to come out of.
  package var envelope: Identifier?
  /// The schedule that posted the entry, or whose bill it settled.
  package var schedule: Identifier?
  /// The names of its receipts in the books' folder: a hash and a file ending.
  package var receipts: [String] = []
  package var origin = Origin.spoken
  /// The person whose device made the entry.
  package var author: Identifier?

  package init(
    id: Identifier, kind: Kind, amount: Money, paid: [Share], owed: [Share], day: Day, description: String,
    group: Identifier? = nil
  ) {
    self.id = id
    self.kind = kind
    self.amount = amount
    self.paid = paid
    self.owed = owed
    self.day = day
    self.description = description
    self.group = group
  }

  /// Whether the amount is in range and both sides add up to it.
  package var isSound: Bool {
    func addsUp(_ shares: [Share]) -> Bool {
      shares.count <= Self.sharerLimit && shares.allSatisfy { (0..<Money.limit).contains($0.minor) }
        && shares.total == amount.minor
    }
    return (1..<Money.limit).contains(amount.minor) && addsUp(paid) && addsUp(owed)
      && (parts.isEmpty || parts.total == amount.minor)
  }

  package var people: Set<Identifier> { Set(paid.people + owed.people) }

  package var hasMergedShares: Bool { paid.isMerged && owed.isMerged }

  /// How the entry moves each person's balance; positive is owed more.
  package var effects: [Share] {
    let sign = kind == .refund || kind == .income ? -1 : 1
    return (paid.map { Share($0.person, sign * $0.minor) } + owed.map { Share($0.person, -sign * $0.minor) }).merged()
  }

  /// Who owes whom because of this entry alone.
  package var debts: [Debt] { Settlement.pairInOrder(effects) }

  /// The same entry with every person read through `canonical`.
  package func renaming(_ canonical: (Identifier) -> Identifier) -> Entry {
    var copy = self
    copy.paid = paid.map { Share(canonical($0.person), $0.minor) }.merged()
    copy.owed = owed.map { Share(canonical($0.person), $0.minor) }.merged()
    copy.plan = plan.map { Debt(from: canonical($0.from), to: canonical($0.to), minor: $0.minor) }
    for index in links.indices { copy.links[index].holder = links[index].holder.map(canonical) }
    copy.split = split?.renaming(canonical)
    return copy
  }
}
