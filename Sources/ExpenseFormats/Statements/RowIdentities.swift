import ExpenseModel

/// Gives each row of a statement the identifier that it has in every file, and had in every release.
struct RowIdentities {
  private var occurrences = Occurrences()

  init(expecting count: Int = 0) { occurrences.expect(count) }

  mutating func assign(to row: inout StatementRow) {
    row.id = occurrences.next(Self.fingerprint(of: row.amount, row.text, on: row.day))
    row.keyedID = row.bankID.map { occurrences.next(Self.fingerprint(of: row.amount, $0, on: nil)) }
    guard let key = row.bankID, let original = row.original else { return }
    row.formerID = Self.fingerprint(
      of: Money(original.minor * row.amount.minor.signum(), original.currency), key, on: nil)
  }

  /// For a line of a diary, whose amount is among its words.
  mutating func next(for phrase: String, on day: Day) -> Identifier {
    occurrences.next(Fingerprint(phrase).identifier(on: day))
  }

  fileprivate static func fingerprint(of flow: Money, _ words: String, on day: Day?) -> Identifier {
    Fingerprint(flow.magnitude, isExpense: flow.minor < 0, words, payers: [Collector.owner]).identifier(on: day)
  }
}

extension StatementRow.Correction {
  /// The identifier of the row that it corrects, if that moved this much.
  package func target(moving flow: Money) -> Identifier { RowIdentities.fingerprint(of: flow, bankID, on: nil) }
}

extension StatementRow {
  /// What its keyed identifier would have been with another amount.
  package func key(moving flow: Money) -> Identifier? {
    bankID.map { RowIdentities.fingerprint(of: flow, $0, on: nil) }
  }
}
