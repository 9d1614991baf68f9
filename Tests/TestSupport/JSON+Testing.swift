import ExpenseModel

extension JSON {
  /// An object of strings, such as an entry's `owed`.
  package var strings: [String: String] {
    Dictionary(uniqueKeysWithValues: members.map { ($0.key, $0.value.string ?? "") })
  }

  /// A decimal string in its smallest units.
  package var minor: Int { Int(string?.filter { $0 != "." } ?? "") ?? 0 }
}
