/// How much may be spent on something, in each period or in all.
package struct Limit: Record, Hashable {
  /// Money that was put in or taken out once.
  package struct Move: Hashable, Sendable {
    package let id: Identifier
    package let day: Day
    package let minor: Int

    package init(id: Identifier, day: Day, minor: Int) {
      self.id = id
      self.day = day
      self.minor = minor
    }
  }

  package static let kind = "limit"
  private static let movePrefix = "move "

  package let id: Identifier
  package let scope: Identifier?
  /// Empty for a limit on everything.
  package var name: String
  /// The categories that it covers, beside whatever mentions its name.
  package var categories: [String] = []
  /// The name's words, folded.
  package var words: [String]
  package var amount: Money
  /// The days on which it starts afresh; nil if it never does.
  package var renewal: Recurrence?
  /// Where counting starts, for a limit that rolls over or never renews.
  package var since: Day?
  /// Made anew each time the limit is set. A move names the edition that it was made in, and ends with it.
  package var edition: Identifier
  package var moves: [Move] = []

  package init(id: Identifier, scope: Identifier?, name: String, words: [String], amount: Money, edition: Identifier) {
    self.id = id
    self.scope = scope
    self.name = name
    self.words = words
    self.amount = amount
    self.edition = edition
  }

  package var coversEverything: Bool { words.isEmpty }
  package var rollsOver: Bool { renewal != nil && since != nil }

  /// The days whose spending counts against it on `day`.
  package func counted(on day: Day) -> Period {
    guard let span = renewal?.span(around: day) else { return Period(from: since, to: nil) }
    return Period(from: min(since ?? span.lowerBound, span.lowerBound), to: span.upperBound)
  }

  /// All that was given to spend over some days, which start where a period does.
  package func granted(during period: Period) -> Int {
    let moved = moves.reduce(0) { $0 + (period.contains($1.day) ? $1.minor : 0) }
    guard let renewal, let from = period.from, let to = period.to else { return amount.minor + moved }
    let count = renewal.position(of: renewal.latest(upTo: to)) - renewal.position(of: renewal.next(from: from)) + 1
    return amount.minor * count + moved
  }

  /// Each move is a field of its own, so that top-ups on two devices both count.
  package var fields: JSON {
    let fixed: JSON = [
      "name": JSON(name), "words": .array(words.map(JSON.string)), "categories": .array(categories.map(JSON.string)),
      "amount": amount.stored, "renewal": renewal?.stored ?? .null, "since": JSON(since), "edition": JSON(edition),
    ]
    return .object(
      fixed.members + moves.map { .init(Self.movePrefix + $0.id.text, [JSON($0.day), JSON($0.minor), JSON(edition)]) })
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let name = fields["name"].string, let amount = Money(stored: fields["amount"]), amount.minor >= 0,
      let edition = fields["edition"].identifier
    else { return nil }
    self.init(
      id: id, scope: scope, name: name, words: fields["words"].elements.compactMap(\.string), amount: amount,
      edition: edition)
    categories = fields["categories"].elements.compactMap(\.string)
    renewal = Recurrence(stored: fields["renewal"])
    since = fields["since"].day
    moves = fields.members.compactMap { member in
      guard member.key.hasPrefix(Self.movePrefix),
        let id = Identifier(text: String(member.key.dropFirst(Self.movePrefix.count))),
        member.value[2].identifier == edition,
        let day = member.value[0].day, let minor = member.value[1].int, minor.magnitude < Money.limit
      else { return nil }
      return Move(id: id, day: day, minor: minor)
    }
  }
}
