/// What one person paid and bore, entry by entry, and what is left to settle.
package struct PersonalStatement: Sendable {
  /// One entry, from the person's side. A refund or income counts against both figures.
  package struct Line: Sendable {
    package let entry: Entry
    package let paid: Money
    /// Of a transfer, what they received.
    package let share: Money
  }

  package typealias Payment = (from: Identifier, to: Identifier, amount: Money)

  /// Older entries than the last so many count in the totals, and have no line.
  private static let lineLimit = 1000

  package let person: Identifier
  package let group: Identifier?
  /// Newest first.
  private var newest: [Line] = []
  package private(set) var unlisted = 0
  /// In a group that settles in one currency, these two are put in it.
  package var paid: [Money] = []
  package var share: [Money] = []
  package private(set) var sent: [Money] = []
  package private(set) var received: [Money] = []
  /// The suggested payments that they have a part in, or that their partner has for both.
  package var left: [Payment] = []

  package init(of person: Identifier, in group: Identifier?) {
    self.person = person
    self.group = group
  }

  /// Oldest first.
  package var lines: [Line] { newest.reversed() }

  /// Takes in an entry that is no newer than the last one taken.
  package mutating func add(_ entry: Entry) {
    guard entry.people.contains(person), !entry.isMove else { return }
    let sign = entry.kind == .refund || entry.kind == .income ? -1 : 1
    let line = Line(
      entry: entry, paid: Money(sign * entry.paid.minor(of: person), entry.amount.currency),
      share: Money(sign * entry.owed.minor(of: person), entry.amount.currency))
    if newest.count < Self.lineLimit { newest.append(line) } else { unlisted += 1 }
    if entry.kind == .transfer {
      sent.add(line.paid)
      received.add(line.share)
    } else {
      paid.add(line.paid)
      share.add(line.share)
    }
  }
}

extension [Money] {
  fileprivate mutating func add(_ money: Money) {
    if money.minor != 0 { self = (self + [money]).totals() }
  }
}
