import ExpenseModel

/// Lets the many entries of a file that are divided alike share the memory that says so.
struct RepeatedParts {
  /// Values that never repeat must not cost more than they save.
  private static let limit = 4096

  private var splits: Set<SplitRule> = []
  private var shares: Set<[Share]> = []

  mutating func share(in entry: inout Entry) {
    guard let split = entry.split else { return }
    entry.split = Self.first(like: split, in: &splits)
    entry.paid = Self.first(like: entry.paid, in: &shares)
    entry.owed = Self.first(like: entry.owed, in: &shares)
  }

  private static func first<Value>(like value: Value, in seen: inout Set<Value>) -> Value {
    if let index = seen.firstIndex(of: value) { return seen[index] }
    if seen.count < limit { seen.insert(value) }
    return value
  }
}
