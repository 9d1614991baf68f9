import ExpenseModel

/// What each person is owed in each currency, without zeros.
struct Nets: Equatable, CustomStringConvertible {
  struct Key: Hashable {
    let person: String
    let currency: String
  }

  private(set) var amounts: [Key: Int] = [:]

  init() {}

  /// From a balance's `net`.
  init(of balance: JSON) {
    for currency in balance["net"].members {
      for person in currency.value.members { add(Self.minor(person.value), to: person.key, in: currency.key) }
    }
  }

  /// From what the payments of a plan would clear.
  init(clearedBy transfers: [JSON]) {
    for transfer in transfers {
      let currency = transfer["currency"].string ?? ""
      add(Self.minor(transfer["amount"]), to: transfer["to"].string ?? "", in: currency)
      add(-Self.minor(transfer["amount"]), to: transfer["from"].string ?? "", in: currency)
    }
  }

  /// Straight from the entries.
  init(of entries: [Entry], name: (Identifier) -> String) {
    for entry in entries {
      for share in entry.effects { add(share.minor, to: name(share.person), in: entry.amount.currency.code) }
    }
  }

  static func minor(_ decimal: JSON) -> Int { Int(decimal.string?.filter { $0 != "." } ?? "") ?? 0 }

  mutating func add(_ minor: Int, to person: String, in currency: String) {
    let key = Key(person: person, currency: currency)
    let sum = amounts[key, default: 0] + minor
    amounts[key] = sum == 0 ? nil : sum
  }

  func filter(_ isKept: (String) -> Bool) -> Nets {
    var kept = self
    kept.amounts = amounts.filter { isKept($0.key.person) }
    return kept
  }

  var sumsToZero: Bool {
    Dictionary(grouping: amounts, by: \.key.currency).values.allSatisfy { $0.reduce(0) { $0 + $1.value } == 0 }
  }

  var description: String { amounts.map { "\($0.person) \($1) \($0.currency)" }.sorted().joined(separator: ", ") }
}
