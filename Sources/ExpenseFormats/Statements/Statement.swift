import ExpenseModel

/// What went in and out of one account, as a file lists it.
///
/// A reader fills in what its file says. `StatementReview` then does what is the same for every format.
package struct Statement: Sendable {
  /// What a file says of an account. It may say nothing.
  package struct Holder: Sendable, Hashable {
    package var name: String?
    /// An IBAN, or an account's or a card's number.
    package var number: String?
    package var sort: Account.Kind?
  }

  package var account = Holder()
  /// In the file's order, until they are reviewed; then oldest first.
  package var rows: [StatementRow] = []
  /// What the account held before all the rows, and after them all. A debt is negative.
  package var opening: Money?
  package var closing: Money?
  /// The days that the file says it covers.
  package var firstDay: Day?
  package var lastDay: Day?
  /// Otherwise it is someone's own list, whose words are left as they are.
  package var isFromBank = true
  /// Rows that a reader left out, and the like.
  var remarks: [Remark] = []
  /// The days that it is of, which the review works out. Nil if it has no rows.
  package var days: ClosedRange<Day>?
}

extension Statement {
  /// Whole units as money, noting any rounding.
  mutating func money(_ units: Ratio, _ currency: Currency, at place: FilePlace) throws(FormatFault) -> Money {
    try Money(written: units, currency, at: place, noting: &remarks)
  }
}

extension Money {
  init(written units: Ratio, _ currency: Currency, at place: FilePlace, noting remarks: inout [Remark])
    throws(FormatFault)
  {
    guard let exact = try? units * Ratio(currency.minorPerUnit), let minor = try? exact.rounded(),
      minor.magnitude < Money.limit
    else { throw FormatFault(.tooLarge, at: place) }
    if exact.denominator != 1 { remarks.append(.rounded(place)) }
    self.init(minor, currency)
  }
}

extension Statement {
  /// The entries that a bank's rows made, as rows again.
  package init(booked entries: [Entry]) {
    rows = entries.map { entry in
      let flow = Money(entry.kind == .expense ? -entry.amount.minor : entry.amount.minor, entry.amount.currency)
      var row = StatementRow(at: .item(entry.number), day: entry.day, amount: flow, text: entry.description)
      row.description = entry.description
      row.note = entry.note
      row.category = entry.category
      row.role = entry.kind == .expense ? .expense : entry.kind == .income ? .income : .refund
      return row
    }
  }
}
