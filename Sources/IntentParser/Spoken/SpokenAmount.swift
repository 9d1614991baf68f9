package enum Operation: String, CaseIterable, Sendable {
  case plus, minus, times, over
  /// The tip or tax is already in the amount.
  case included
}

/// The currencies that a word such as "kr" or "$" can mean.
package struct SpokenCurrency: Sendable, Equatable {
  package let codes: [String]
  /// The first code is meant unless the home currency is among the others. Written with "/" rather than ",".
  package let hasDefault: Bool

  package init(codes: [String], hasDefault: Bool = false) {
    self.codes = codes
    self.hasDefault = hasDefault
  }

  init(_ capture: Capture) {
    self.init(
      codes: capture.text.split { $0 == "," || $0 == "/" }.map(String.init), hasDefault: capture.text.contains("/"))
  }
}

/// An amount as it was said, arithmetic and all.
package struct SpokenAmount: Sendable, Equatable {
  package indirect enum Sum: Sendable, Equatable {
    case number(Numeral)
    /// So many cents or pence.
    case subunits(Numeral)
    case apply(Operation, Sum, Sum)
  }

  package var sum: Sum
  /// Every currency named in it. They must agree.
  package var currencies: [SpokenCurrency] = []
  package var text: String

  /// An exact amount that was worked out rather than spoken.
  package init(digits: Int, decimals: Int, currency: String, text: String) {
    sum = .number(Numeral(digits).shifted(by: decimals))
    currencies = [SpokenCurrency(codes: [currency])]
    self.text = text
  }

  init(_ parts: [Capture], text: String = "") {
    self.text = text
    var terms: [Sum] = []
    var operations: [Operation] = []
    for part in parts {
      var next: Sum?
      switch part.slot {
      case .currency: currencies.append(SpokenCurrency(part))
      case .operation:
        if terms.isEmpty { terms.append(.number(Numeral(0))) }
        operations.append(Operation(rawValue: String(part.text)) ?? .plus)
      case .number: next = .number(Numeral(part.parts))
      case .subunits: next = .subunits(Numeral(part.parts))
      default:
        let inner = SpokenAmount(part.parts)
        currencies += inner.currencies
        next = inner.sum
      }
      guard let next else { continue }
      // "twelve euros" and "fifty" follow each other with no operation between them.
      if terms.count > operations.count {
        terms[terms.count - 1] = .apply(.plus, terms[terms.count - 1], next)
      } else if let operation = operations.last, operation == .times || operation == .over {
        if terms.count == operations.count { operations.removeLast() }
        terms[terms.count - 1] = .apply(operation, terms[terms.count - 1], next)
      } else {
        terms.append(next)
      }
    }
    sum = terms.first ?? .number(Numeral(0))
    for (operation, term) in zip(operations, terms.dropFirst()) { sum = .apply(operation, sum, term) }
  }
}

/// A tip, tax or discount on an amount.
package struct Adjustment: Sendable, Equatable {
  package let operation: Operation
  package let percent: Numeral?
  package let amount: SpokenAmount?

  init(_ capture: Capture) {
    operation = capture.parts.choice(.operation) ?? .plus
    percent = capture.parts.numeral(.percent)
    amount = capture.parts.amount(.amount)
  }
}

extension [Capture] {
  func amount(_ slot: Slot) -> SpokenAmount? { self[slot].map { SpokenAmount($0.parts, text: String($0.text)) } }
  var currency: SpokenCurrency? { self[.currency].map(SpokenCurrency.init) }
}
