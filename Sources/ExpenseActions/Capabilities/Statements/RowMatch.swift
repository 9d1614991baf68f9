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
    /// A wallet's purchase, which the bank knows only by the wallet's name.
    case throughWallet
  }

  let row: Int
  let leg: Leg
  let ground: Ground

  /// The entry as the statement has it, on the statement's account.
  func entry(following row: StatementRow, linkedBy link: Link?) throws -> Entry {
    var entry = leg.entry
    if ground == .opposite, !entry.isMove {
      entry.becomeMove()
    } else if leg.companions.isEmpty {
      try entry.take(figure: row.amount, at: leg)
    }
    if let link { entry.links[leg.role] = link }
    return entry
  }
}

extension Entry {
  /// Spending becomes a move out of its account, and income one into it.
  mutating func becomeMove() {
    if kind != .expense, var link = links[.on] {
      link.role = .into
      links[.on] = nil
      links[.into] = link
    }
    kind = .transfer
    owed = paid
    split = nil
    category = nil
    parts = []
  }

  /// In another currency the figure is what it was charged. In its own it is the amount, split the same way.
  mutating func take(figure: Money, at leg: Leg) throws {
    guard figure != leg.flow else { return }
    guard figure.currency == amount.currency else {
      charged = figure.magnitude
      return
    }
    try resize(to: figure.magnitude)
  }

  /// Of an entry that one person paid.
  mutating func resize(to figure: Money) throws {
    guard figure != amount else { return }
    let inProportion = SplitRule(inProportionTo: owed)
    charged = try charge(for: figure)
    amount = figure
    paid[0].minor = amount.minor
    parts = parts.scaled(to: amount.minor)
    try divide(by: split.flatMap { (try? $0.divide(amount.minor)) == nil ? nil : $0 } ?? inProportion)
  }
}

extension Turn {
  /// Revises an entry. A move is private, unless it touches an account of a group's.
  func store(_ changed: Entry, for old: Entry) throws -> Entry {
    var new = changed
    if new.isMove { new.group = try OwnMove.jointGroup(of: new, roster: roster) }
    return new == old ? old : try perform(.revise(old, to: new)).entries[0]
  }
}
