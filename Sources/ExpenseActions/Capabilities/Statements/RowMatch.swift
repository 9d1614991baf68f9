import ExpenseFormats
import ExpenseModel

/// A statement's row, and the entry that it seems to be.
struct RowMatch {
  /// The surest first.
  enum Ground: Int {
    /// Both are the halves of a move by their own words, so there is nothing to ask.
    case bothMoves
    case amountAndName, amountAndCategory, amount
    case nearAndName
    /// The amounts agree, and the categories do not.
    case amountAlone
    case nearAndCategory
    /// Money left one account as it arrived in another.
    case opposite
  }

  let row: Int
  let leg: Leg
  let ground: Ground

  /// The entry as the bank has it, on the statement's account.
  func entry(following row: StatementRow, linkedBy link: (Link.Role) throws -> Link?) throws -> Entry {
    var entry = leg.entry
    if ground == .opposite, !entry.isMove {
      entry.links[leg.role == .on ? .into : .on] = entry.links[.on].map { far in
        Link(leg.role == .on ? .into : .on, to: far.target, holder: far.holder, currency: far.currency)
      }
      if leg.role == .on { entry.links[.on] = nil }
      entry.kind = .transfer
      entry.owed = entry.paid
      entry.split = nil
      entry.category = nil
    } else if row.amount.currency != entry.amount.currency {
      entry.charged = row.amount.magnitude
    } else if row.amount != leg.flow {
      try entry.resize(to: row.amount.magnitude)
    }
    if let link = try link(leg.role) { entry.links[leg.role] = link }
    return entry
  }
}

extension Entry {
  /// Gives what one person paid another amount, split the same way.
  fileprivate mutating func resize(to other: Money) throws {
    let inProportion = SplitRule(parts: owed.map { SplitRule.Part($0.person, .weight(Ratio($0.minor), extra: 0)) })
    charged = try charge(for: other)
    amount = other
    paid[0].minor = other.minor
    parts = parts.scaled(to: other.minor)
    try divide(by: split.flatMap { (try? $0.divide(other.minor)) == nil ? nil : $0 } ?? inProportion)
  }
}
