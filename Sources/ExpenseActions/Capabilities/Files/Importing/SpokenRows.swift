import ExpenseModel
import ExpenseStore
import IntentParser

/// Finds the rows of a statement that the user has already spoken.
struct SpokenRows {
  private typealias Pair = (row: Int, entry: Entry)

  /// How many days a bank may take to book a payment.
  private static let bookingDelay = 4

  let turn: Turn

  /// Offers the rows that look like spoken entries, and takes them out if the user agrees. Returns how many.
  func drop(from rows: inout [Entry]) throws -> Int {
    guard turn.answers.decisions[.acceptMatches] != false else { return 0 }
    let pairs = try pairs(for: rows)
    let offered = pairs.map { (row: rows[$0.row].description, entry: $0.entry) }
    guard !pairs.isEmpty, try turn.decide(.acceptMatches, asking: .file(.matches(offered))) else { return 0 }
    for pair in pairs { try turn.perform(.matchRow(MatchedRow(id: rows[pair.row].id, entry: pair.entry.id))) }
    let matched = Set(pairs.map { rows[$0.row].id })
    rows.removeAll { matched.contains($0.id) }
    return pairs.count
  }

  /// One row to one entry, the closest days first.
  private func pairs(for rows: [Entry]) throws -> [Pair] {
    guard let first = rows.lazy.map(\.day).min(), let last = rows.lazy.map(\.day).max() else { return [] }
    var waiting = try unmatchedEntries(during: (first - Self.bookingDelay)...(last + Self.bookingDelay))
    guard !waiting.isEmpty else { return [] }
    func flow(_ row: Entry) -> Money {
      Money(row.kind == .expense ? -row.amount.minor : row.amount.minor, row.amount.currency)
    }
    var open = rows.indices.filter { waiting[flow(rows[$0])] != nil }
    var pairs: [Pair] = []
    for offset in (0...Self.bookingDelay).flatMap({ [-$0, $0] }).uniqued {
      open = open.filter { row in
        guard let entry = waiting[flow(rows[row])]?[rows[row].day + offset]?.popLast() else { return true }
        pairs.append((row, entry))
        return false
      }
    }
    return pairs.sorted { $0.row < $1.row }
  }

  /// By what the bank saw of them, and then by day.
  private func unmatchedEntries(during days: ClosedRange<Day>) throws -> [Money: [Day: [Entry]]] {
    let user = try turn.user
    let taken = Set(try turn.books.all(MatchedRow.self).map(\.entry))
    var waiting: [Money: [Day: [Entry]]] = [:]
    for entry in try turn.books.unimportedEntries(during: days) where !taken.contains(entry.id) {
      waiting[entry.cashFlow(of: user), default: [:]][entry.day, default: []].append(entry)
    }
    return waiting
  }
}

extension Entry {
  /// What a person's bank saw of the entry, positive when money came in.
  fileprivate func cashFlow(of person: Identifier) -> Money {
    let handed = paid.minor(of: person)
    if kind == .transfer, handed == 0 { return Money(owed.minor(of: person), amount.currency) }
    let money = handed == amount.minor ? charged ?? amount : Money(handed, amount.currency)
    let cameIn = kind == .income || kind == .refund
    return Money(cameIn ? money.minor : -money.minor, money.currency)
  }
}
