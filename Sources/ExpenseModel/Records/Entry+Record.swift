extension Entry: Record {
  package static let kind = "entry"
  private static let fieldCount = 15
  private static let mostMoneyFields = 7

  package var scope: Identifier? { group }

  package var fields: JSON { fields(money: moneyField) }
  /// Without those that are null.
  package var filledFields: JSON { fields(money: moneyField, withNulls: false) }
  /// The same, where its money has been written out already.
  package func filledFields(money: JSON) -> JSON { fields(money: money, withNulls: false) }

  /// The fields that differ from an earlier state of the entry.
  package func fields(changedFrom old: Entry) -> [JSON.Member] {
    let isSameMoney =
      kind == old.kind && amount == old.amount && paid == old.paid && owed == old.owed && split == old.split
      && charged == old.charged && plan == old.plan
    if !isSameMoney, differsInMoneyAlone(from: old) { return (["money": moneyField] as JSON).members }
    let before = old.fields(money: .null).members
    return zip(fields(money: isSameMoney ? .null : moneyField).members, before).filter { $0.value != $1.value }.map(\.0)
  }

  private func differsInMoneyAlone(from old: Entry) -> Bool {
    var rest = self
    rest.amount = old.amount
    rest.charged = old.charged
    return rest == old
  }

  /// One field holds all the money, so that a merge can never pair one device's amount with another's shares.
  private var moneyField: JSON {
    var members: [JSON.Member] = []
    members.reserveCapacity(Self.mostMoneyFields)
    members.append(JSON.Member("kind", JSON(kind.rawValue)))
    members.append(JSON.Member("amount", amount.stored))
    let payments = Self.stored(paid)
    members.append(JSON.Member("paid", payments))
    members.append(JSON.Member("owed", owed == paid ? payments : Self.stored(owed)))
    if let split { members.append(JSON.Member("split", split.stored)) }
    if let charged { members.append(JSON.Member("charged", charged.stored)) }
    if !plan.isEmpty {
      members.append(JSON.Member("plan", .array(plan.map { [JSON($0.from), JSON($0.to), JSON($0.minor)] })))
    }
    return .object(members)
  }

  private func fields(money: JSON, withNulls: Bool = true) -> JSON {
    var members: [JSON.Member] = []
    members.reserveCapacity(Self.fieldCount)
    func put(_ key: String, _ value: consuming JSON) {
      if withNulls || !value.isNull { members.append(JSON.Member(key, value)) }
    }
    put("money", money)
    put("day", JSON(day))
    put("minute", JSON(minuteOfDay))
    put("description", JSON(description))
    put("category", JSON(category))
    put("note", JSON(note))
    put("tags", tags.isEmpty ? .null : .array(tags.map(JSON.string)))
    put("place", JSON(place))
    put("origin", JSON(origin.rawValue))
    put("author", JSON(author))
    put("envelope", JSON(envelope))
    put("schedule", JSON(schedule))
    put("receipts", receipts.isEmpty ? .null : .array(receipts.map(JSON.string)))
    put("items", parts.stored)
    put("links", links.stored)
    return .object(members)
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    let money = fields["money"]
    guard let kind = money["kind"].string.flatMap(Kind.init), let amount = Money(stored: money["amount"]),
      let paid = Self.shares(money["paid"]), let owed = Self.shares(money["owed"]), let day = fields["day"].day
    else { return nil }
    self.init(
      id: id, kind: kind, amount: amount, paid: paid, owed: owed, day: day,
      description: fields["description"].string ?? "", group: scope)
    split = SplitRule(stored: money["split"])
    charged = Money(stored: money["charged"])
    plan = money["plan"].elements.compactMap { step in
      guard let from = step[0].identifier, let to = step[1].identifier, let minor = step[2].int else { return nil }
      return Debt(from: from, to: to, minor: minor)
    }
    minuteOfDay = fields["minute"].int
    category = fields["category"].string
    note = fields["note"].string
    tags = fields["tags"].elements.compactMap(\.string)
    place = fields["place"].string
    origin = fields["origin"].string.flatMap(Origin.init) ?? .imported
    envelope = fields["envelope"].identifier
    schedule = fields["schedule"].identifier
    receipts = fields["receipts"].elements.compactMap(\.string)
    author = fields["author"].identifier
    parts = .init(stored: fields["items"], of: amount.minor)
    links = .init(stored: fields["links"])
    guard isSound else { return nil }
  }

  private static func stored(_ shares: [Share]) -> JSON { .array(shares.map { [JSON($0.person), JSON($0.minor)] }) }

  private static func shares(_ stored: JSON) -> [Share]? {
    var shares: [Share] = []
    shares.reserveCapacity(stored.elements.count)
    for pair in stored.elements {
      guard let person = pair[0].identifier, let minor = pair[1].int else { return nil }
      shares.append(Share(person, minor))
    }
    return shares
  }
}
