extension EditIntent {
  /// Which entry is meant, or which several. With nothing set, the last one spoken.
  package struct Target: Sendable, Equatable {
    /// How a phrase picks out more than one entry.
    package enum Plurality: Sendable, Equatable {
      /// "all Amazon": whatever fits the target's other words.
      case every
      /// "the last three".
      case last(Int)
      case first(Int)
      /// "those", or with a count "both".
      case pointed(count: Int?)
      /// "4 to 9".
      case range(Int, Int)
      /// "1, 2 and 4", "the taxi and the coffee".
      case listed([Target])
    }

    package var number: Int?
    package var words: String?
    package var date: SpokenDate?
    package var period: SpokenPeriod?
    package var amount: SpokenAmount?
    package var above: SpokenAmount?
    package var below: SpokenAmount?
    package var people: [SpokenPerson] = []
    package var payer: SpokenPerson?
    package var group: SpokenGroup?
    package var kind: EntryDetails.Kind?
    package var account: SpokenAccount?
    package var isUncategorised = false
    /// "the last taxi".
    package var isLatest = false
    package var plurality: Plurality?

    package init() {}

    init(_ parts: [Capture]) {
      let names = parts.all(.name).filter { !$0.text.isEmpty }
      number = parts.whole(.number)
      words = names.isEmpty ? nil : names.map(\.text).joined(separator: " ")
      isLatest = parts.all(.name).count > names.count
      date = parts.date()
      period = parts.period
      amount = parts.amount(.amount)
      above = parts.amount(.above)
      below = parts.amount(.below)
      kind = parts.choice(.kind)
      people = parts.people(.who)
      payer = parts.people(.payer).first
      group = parts.group()
      account = parts.account()
      isUncategorised = parts.has(.category)
      plurality = Self.plurality(of: parts)
    }

    private static func plurality(of parts: [Capture]) -> Plurality? {
      if parts.has(.target) { return .listed(parts.all(.target).map { Target($0.parts) }) }
      if let first = parts.whole(.first), let last = parts.whole(.second) { return .range(first, last) }
      if parts.has(.shared) { return .pointed(count: parts.whole(.count)) }
      if let count = parts.whole(.count) { return parts.has(.rest) ? .first(count) : .last(count) }
      return parts.has(.everything) ? .every : nil
    }
  }
}
