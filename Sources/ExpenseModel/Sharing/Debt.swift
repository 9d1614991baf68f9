/// What one person owes another, in the smallest unit of a currency that the context gives.
package struct Debt: Hashable, Sendable {
  package var from: Identifier
  package var to: Identifier
  package var minor: Int

  package init(from: Identifier, to: Identifier, minor: Int) {
    self.from = from
    self.to = to
    self.minor = minor
  }
}

extension [Debt] {
  /// One debt for each pair of people, running the way that is left after both ways are set off.
  package func netted() -> [Debt] {
    var pairs: [[Identifier]: Int] = [:]
    for debt in self where debt.from != debt.to {
      pairs[[debt.from, debt.to].sorted(), default: 0] += debt.from < debt.to ? debt.minor : -debt.minor
    }
    return pairs.filter { $0.value != 0 }.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map { pair, minor in
      minor > 0 ? Debt(from: pair[0], to: pair[1], minor: minor) : Debt(from: pair[1], to: pair[0], minor: -minor)
    }
  }

  /// What `debtor` owes `creditor`; negative when it runs the other way.
  package func owed(by debtor: Identifier, to creditor: Identifier) -> Int {
    reduce(0) { sum, debt in
      sum + (debt.from == debtor && debt.to == creditor ? debt.minor : 0)
        - (debt.from == creditor && debt.to == debtor ? debt.minor : 0)
    }
  }
}
