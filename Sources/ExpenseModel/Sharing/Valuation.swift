/// Puts a group's entries in one currency: each at its own rate, else at the group's, else at that of its day.
///
/// Worth is kept in millionths of a smallest unit and rounded once, so that many small entries do not drift, and a
/// payment in whole units changes nobody else's rounding.
package struct Valuation: Sendable {
  package typealias Fine = Int128

  private static let fineness: Fine = 1_000_000

  package let target: Currency
  private let fixed: [CurrencyPair: Ratio]
  private let rates: RateTable

  package init(of group: Group, in target: Currency, rates: RateTable) {
    self.target = target
    fixed = group.rates
    self.rates = rates
  }

  /// What a part of an entry is worth. Nil if there is no rate for it.
  package func worth(of minor: Int, in entry: Entry) -> Fine? {
    worth(of: entry).map { $0 * Fine(minor) / Fine(entry.amount.minor) }
  }

  /// What some money is worth on a day.
  package func worth(of money: Money, on day: Day) -> Fine? {
    guard let rate = rate(from: money.currency, on: day),
      let exact = try? money.units * rate * Ratio(target.minorPerUnit) * Ratio(Int(Self.fineness))
    else { return nil }
    let worth = exact.numerator / exact.denominator
    return abs(worth) < Fine(Money.limit) * Self.fineness ? worth : nil
  }

  /// What each person is owed because of some entries of one currency, oldest first. Nil if one has no rate.
  package func balances(of entries: [Entry]) -> [Identifier: Fine]? {
    var native: [Identifier: Int] = [:]
    var converted: [Identifier: Fine] = [:]
    for entry in entries {
      guard let whole = worth(of: entry) else { return nil }
      let effects = entry.effects
      var rest: Fine = 0
      for effect in effects {
        let worth = effect == effects.last ? rest : whole * Fine(effect.minor) / Fine(entry.amount.minor)
        rest -= worth
        converted[effect.person, default: 0] += worth
        native[effect.person, default: 0] += effect.minor
      }
      // What was handed over in the target currency is worth just that.
      guard entry.charged?.currency != target else { continue }
      Self.clear(among: effects.people, native: native, converted: &converted)
    }
    return converted
  }

  /// Whole units with the same sum, by largest remainder.
  /// Equal remainders go by the people's `positions`, which an export keeps as it does not keep the user's identifier.
  package static func rounded(_ balances: [Identifier: Fine], positions: [Identifier: Int] = [:]) -> [Share] {
    func remainder(_ worth: Fine) -> Fine { (worth % fineness + fineness) % fineness }
    let ordered = balances.sorted { one, other in
      (remainder(other.value), positions[one.key] ?? .max, one.key)
        < (remainder(one.value), positions[other.key] ?? .max, other.key)
    }
    var shares = ordered.map { Share($0.key, Int(($0.value - remainder($0.value)) / fineness)) }
    let oddUnits = rounded(balances.values.reduce(0, +)) - shares.total
    for index in shares.indices.prefix(oddUnits) { shares[index].minor += 1 }
    return shares
  }

  /// The nearest whole unit, halves away from zero.
  package static func rounded(_ worth: Fine) -> Int { Int((worth + worth.signum() * fineness / 2) / fineness) }

  package static func fine(_ minor: Int) -> Fine { Fine(minor) * fineness }

  private func worth(of entry: Entry) -> Fine? {
    guard entry.amount.currency != target, let charged = entry.charged else {
      return worth(of: entry.amount, on: entry.day)
    }
    return worth(of: charged, on: entry.day) ?? worth(of: entry.amount, on: entry.day)
  }

  private func rate(from currency: Currency, on day: Day) -> Ratio? {
    guard currency != target else { return .one }
    guard let rate = fixed[CurrencyPair(currency, target)] else {
      return rates.rate(from: currency, to: target, on: day)?.ratio
    }
    return currency < target ? rate : try? .one / rate
  }

  /// Someone who has paid a debt in its own currency owes nothing, however the rate has moved since. The difference
  /// falls on the others in that entry, or else on all who are not yet clear.
  private static func clear(among people: [Identifier], native: [Identifier: Int], converted: inout [Identifier: Fine])
  {
    let cleared = people.filter { native[$0] == 0 }
    guard !cleared.isEmpty else { return }
    var difference = cleared.reduce(0) { $0 + (converted.removeValue(forKey: $1) ?? 0) }
    var bearers = people.filter { native[$0] != 0 }
    if bearers.isEmpty { bearers = converted.keys.sorted() }
    for (position, bearer) in bearers.enumerated() {
      let part = difference / Fine(bearers.count - position)
      converted[bearer, default: 0] += part
      difference -= part
    }
  }
}
