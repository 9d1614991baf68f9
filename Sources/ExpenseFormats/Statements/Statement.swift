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

/// One movement on an account.
package struct StatementRow: Sendable {
  package enum Role: Sendable {
    case expense, income, refund
    /// Between the owner's own accounts.
    case move
  }

  /// The bank takes back a row that it sent before, in this file or an earlier one.
  package struct Correction: Sendable {
    let bankID: String
    /// Otherwise this row stands in its place.
    package let isDeletion: Bool
  }

  package let place: FilePlace
  /// The day of the purchase where the file has it, and else of the booking.
  package var day: Day
  /// The day of the booking, where the file has both.
  package var bookingDay: Day?
  package var minuteOfDay: Int?
  /// What it did to the account, with any fee: money in is positive.
  package var amount: Money
  /// The part of the amount that the bank kept, in smallest units.
  package var fee = 0
  /// What it was in the currency of the purchase, where that is another. Never negative.
  package var original: Money?
  /// What the account held after it, in smallest units.
  var balance: Int?
  /// The other side's name where the file has one, and else its best words for the row. As written.
  package var text: String
  /// A better name than the text, in a file that has both.
  package var name: String?
  /// Whatever else the file says in words.
  package var note: String?
  /// The bank's own words for the kind of row, such as "ATM".
  var label: String?
  package var category: String?
  /// Empty unless the file splits it over categories.
  package var parts: [ReceiptPart] = []
  package var tags: [String] = []
  /// A reader sets it only where its format says so outright. After the review every row has one.
  package var role: Role?
  /// The other account of a move.
  package var farAccount: Statement.Holder?
  /// The bank's identifier, with the account's number before it.
  var bankID: String?
  package var correction: Correction?

  // The review sets the rest.

  /// Made from the day, the amount and the text.
  package var id = Identifier(high: 0, low: 0)
  /// Made from the bank's identifier and the amount.
  package var keyedID: Identifier?
  /// The same of what it was in another currency, which is what the first release booked.
  package var formerID: Identifier?
  package var description = ""
  /// A wallet took the money from another account just for this purchase, so that account's statement has it too.
  package var isPassedOn = false

  init(at place: FilePlace, day: Day, amount: Money, text: String) {
    self.place = place
    self.day = day
    self.amount = amount
    self.text = text
  }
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

extension StatementRow {
  /// The kind of its entry, unless it is a move.
  package var costKind: Entry.Kind { amount.minor < 0 ? .expense : role == .income ? .income : .refund }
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
