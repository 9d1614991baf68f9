/// An exchange rate being given, or a question that needs one.
package struct RateIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case set, convert, list
  }

  enum Option: String, CaseIterable {
    case fixed, settling
  }

  /// One side of "1 dollar is 0.92 euros". Either part may be unsaid.
  package struct Side: Sendable, Equatable {
    package var amount: SpokenAmount?
    package var currencies: [SpokenCurrency] = []

    package init(amount: SpokenAmount? = nil, currencies: [SpokenCurrency] = []) {
      self.amount = amount
      self.currencies = currencies
    }

    init(_ captures: [Capture]) {
      let spoken = SpokenAmount(captures.flatMap(\.parts), text: captures.map(\.text).joined(separator: " "))
      let hasNumber = captures.contains { $0.parts.contains { $0.slot != .currency } }
      self.init(amount: hasNumber ? spoken : nil, currencies: spoken.currencies)
    }
  }

  package var action: Action
  package var base = Side()
  package var quote = Side()
  package var date: SpokenDate?
  /// A word in a currency's place that names none.
  package var unknown: String?

  package var group: SpokenGroup?
  /// It is to hold for all of a group's entries.
  package var isFixed = false
  /// The group is also to settle in the quoted currency.
  package var isSettling = false

  static let slots: Set<Slot> = [.base, .quote, .date, .name, .group, .option]
  static let inquiries: [Action] = [.convert, .list]

  package init(base: Side, quote: Side) {
    action = .set
    self.base = base
    self.quote = quote
  }

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    base = Side(captures.all(.base))
    quote = Side(captures.all(.quote))
    date = captures.date()
    unknown = captures.text(.name)
    group = captures.group()
    isSettling = captures.choices(.option).contains(Option.settling)
    isFixed = captures.has(.option)
  }
}
