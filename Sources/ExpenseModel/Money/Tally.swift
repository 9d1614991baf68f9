/// A sum that keeps its currencies apart, and knows what each part was worth in one other currency.
package struct Tally: Sendable, Equatable {
  package struct Part: Sendable, Equatable {
    package var amount: Money
    /// What the amounts that had a rate were worth, each on its own day.
    package var worth = 0
    /// How much of the amount had no rate.
    package var unconverted = 0
  }

  /// The currency that worth is measured in.
  package let target: Currency?
  package private(set) var count = 0
  /// Some amount is older than every rate.
  package private(set) var isEarly = false
  private var all: [Part] = []

  package init(in target: Currency?) { self.target = target }

  package var parts: [Part] { all.filter { $0.amount.minor != 0 }.sorted { $0.amount.currency < $1.amount.currency } }
  package var amounts: [Money] { parts.map(\.amount) }
  package var worth: Int { all.reduce(0) { $0.clampedSum($1.worth) } }

  /// What no rate could convert.
  package var unconverted: [Money] {
    all.filter { $0.unconverted != 0 }.map { Money($0.unconverted, $0.amount.currency) }.totals()
  }

  /// The sum in the target currency, followed by whatever could not be converted.
  package var converted: [Money] {
    guard let target, worth != 0 else { return unconverted }
    return [Money(worth, target)] + unconverted
  }

  package mutating func add(_ amount: Money, worth conversion: RateTable.Conversion?, count: Int = 1) {
    add(Part(amount: amount, worth: conversion?.money.minor ?? 0, unconverted: conversion == nil ? amount.minor : 0))
    self.count += count
    isEarly = isEarly || conversion?.isEarly == true
  }

  package func adding(_ other: Tally, sign: Int = 1) -> Tally {
    var sum = self
    for part in other.all {
      sum.add(
        Part(
          amount: Money(sign * part.amount.minor, part.amount.currency), worth: sign * part.worth,
          unconverted: sign * part.unconverted))
    }
    sum.count = count + other.count
    sum.isEarly = isEarly || other.isEarly
    return sum
  }

  package func divided(by divisor: Ratio) throws(ArithmeticFault) -> Tally {
    var result = self
    for index in all.indices {
      result.all[index].amount.minor = try (Ratio(all[index].amount.minor) / divisor).rounded()
      result.all[index].worth = try (Ratio(all[index].worth) / divisor).rounded()
      result.all[index].unconverted = try (Ratio(all[index].unconverted) / divisor).rounded()
    }
    return result
  }

  private mutating func add(_ part: Part) {
    guard let index = all.firstIndex(where: { $0.amount.currency == part.amount.currency }) else {
      return all.append(part)
    }
    all[index].amount.minor += part.amount.minor
    all[index].worth = all[index].worth.clampedSum(part.worth)
    all[index].unconverted += part.unconverted
  }
}

extension Int {
  /// An absurd rate can make converted amounts far larger than any entry, so their sums stop short of overflow.
  fileprivate func clampedSum(_ other: Int) -> Int {
    let largest = 1 << 61
    return Swift.max(-largest, Swift.min(largest, self + other))
  }
}
