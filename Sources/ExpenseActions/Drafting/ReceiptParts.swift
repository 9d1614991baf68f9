import ExpenseModel
import IntentParser

/// Divides an entry among categories, as in "150 of it groceries and the rest household".
struct ReceiptParts {
  let turn: Turn
  let details: EntryDetails

  /// With none spoken, any parts that the entry has are fitted to its amount.
  func apply(to entry: inout Entry) throws {
    entry.parts = entry.parts.scaled(to: entry.amount.minor)
    guard !details.parts.isEmpty else { return }
    let takesRest = details.parts.count { $0.size == .rest }
    guard entry.kind != .transfer, takesRest <= 1, details.parts.count < ReceiptPart.limit else {
      throw turn.speech.notUnderstood
    }
    try requireNoDebtors()
    var parts = try spokenParts(of: entry)
    if takesRest == 0, parts.total < entry.amount.minor { parts = keptParts(of: entry, beside: parts) + parts }
    let rest = entry.amount.minor - parts.total
    guard rest >= takesRest else {
      throw Refusal.household(.partsDiffer(Money(parts.total, entry.amount.currency), bill: entry.amount))
    }
    if let position = details.parts.firstIndex(where: { $0.size == .rest }) {
      parts[position].minor = rest
    } else if rest > 0 {
      parts.append(ReceiptPart(rest, category: entry.category, label: ""))
    }
    entry.category = entry.category ?? parts[0].category
    entry.parts = parts
    guard parts.count == 1 else { return }
    entry.category = parts[0].category ?? entry.category
    entry.parts = []
  }

  /// A part has no sharers of its own, so "30 of it wine for Anna" cannot be kept as it was meant.
  private func requireNoDebtors() throws {
    let words = Words(folded: details.parts.flatMap(\.label.plainWords))
    let named = try turn.roster.people.first { $0.role == .sharer && words.mention(Words($0.name)) }
    if let named { throw Refusal.unplaced(named.name) }
  }

  /// Fractions are rounded as a running total, so that two halves of an odd amount add up.
  private func spokenParts(of entry: Entry) throws -> [ReceiptPart] {
    let bill = entry.amount
    let isShop = entry.place == entry.description || turn.parser.isShop(entry.description)
    let isInHundreds = try addUpAtTheirMost(to: bill)
    let isCostly = try bill.units.rounded() > 100
    func money(_ amount: SpokenAmount) throws -> Money {
      if isInHundreds { return try turn.amounts.most(amount, in: bill.currency) }
      return try turn.amounts.money(amount, in: bill.currency, isCostly: isCostly)
    }
    var fractions = Ratio.zero
    var given = 0
    func share(_ fraction: Ratio) throws -> Int {
      fractions = try fractions + fraction
      let minor = try (Ratio(bill.minor) * fractions).rounded() - given
      given += minor
      return minor
    }
    return try details.parts.map { spoken in
      let minor =
        switch spoken.size {
        case .amount(let amount): try money(amount).positive().minor
        case .percent(let percent): try share(percent.percentage)
        case .fraction(let count, let parts): try share(Ratio(count, over: parts))
        case .rest: 0
        }
      var part = ReceiptPart(minor, category: try category(of: spoken.label), label: spoken.label)
      part.isApart = !isShop
      return part
    }
  }

  /// "one twenty" is 120 where that makes up the bill. Otherwise a large bill leaves it in doubt.
  private func addUpAtTheirMost(to bill: Money) throws -> Bool {
    let sizes = try details.parts.map { part in
      guard case .amount(let amount) = part.size else { return 0 }
      return try turn.amounts.most(amount, in: bill.currency).minor
    }
    return sizes.reduce(0, +) == bill.minor
  }

  /// "and 10 of that was beer" comes out of what earlier parts left, if they left anything.
  private func keptParts(of entry: Entry, beside new: [ReceiptPart]) -> [ReceiptPart] {
    guard entry.parts.contains(where: \.label.isEmpty) else { return [] }
    return entry.parts.filter { old in !old.label.isEmpty && !new.contains { Words($0.label).match(Words(old.label)) } }
  }

  private func category(of label: String) throws -> String? {
    let categories = turn.categories
    let alias = try turn.parser.categories(namedBy: label).first.flatMap(categories.named)
    let mentioned = try label.plainWords.compactMap(categories.named).first
    return try categories.named(label) ?? alias ?? categories.category(for: label) ?? mentioned
  }
}
