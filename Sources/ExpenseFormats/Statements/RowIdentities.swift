import ExpenseModel

/// Gives each row of a statement the identifier that it has in every file, and had in every release.
struct RowIdentities {
  private var occurrences: [Identifier: UInt64] = [:]

  mutating func assign(to row: inout StatementRow) {
    row.id = counted(Self.fingerprint(of: row.amount, row.text, on: row.day))
    row.keyedID = row.bankID.map { counted(Self.fingerprint(of: row.amount, $0, on: nil)) }
  }

  /// Like rows are told apart by how many came before.
  private mutating func counted(_ id: Identifier) -> Identifier {
    let count = occurrences[id, default: 0]
    occurrences[id] = count + 1
    return Identifier(high: id.high, low: id.low ^ count)
  }

  fileprivate static func fingerprint(of flow: Money, _ words: String, on day: Day?) -> Identifier {
    Fingerprint(flow.magnitude, isExpense: flow.minor < 0, words, payers: [Collector.owner]).identifier(on: day)
  }
}

extension StatementRow.Correction {
  /// The identifier of the row that it corrects, if that moved this much.
  package func target(moving flow: Money) -> Identifier { RowIdentities.fingerprint(of: flow, bankID, on: nil) }
}
