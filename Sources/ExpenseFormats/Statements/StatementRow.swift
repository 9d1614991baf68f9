import ExpenseModel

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

extension StatementRow {
  /// The kind of its entry, unless it is a move.
  package var costKind: Entry.Kind { amount.minor < 0 ? .expense : role == .income ? .income : .refund }
}
