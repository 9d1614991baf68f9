import ExpenseFormats
import ExpenseModel
import ExpenseStore
import IntentParser

/// A statement's row that turned out to be an entry already spoken. It has the identifier that the row's own entry
/// would have had, so that no later import brings the row in or asks again.
struct MatchedRow: Record {
  static let kind = "matched-row"
  let id: Identifier
  let entry: Identifier

  var scope: Identifier? { nil }
  var fields: JSON { ["entry": JSON(entry)] }
}

extension MatchedRow {
  init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let entry = fields["entry"].identifier else { return nil }
    self.init(id: id, entry: entry)
  }
}

extension Desk {
  /// How many days a bank may take to book a payment.
  private static let bookingDelay = 4

  /// Offers the rows that look like spoken entries, and takes them out of the file if the user agrees.
  func dropSpokenRows(of file: inout ImportedFile, answers: FileIntent.Answers, summary: inout ImportSummary) throws {
    guard answers.acceptsMatches != false, case let pairs = try pairs(for: file.entries), !pairs.isEmpty else { return }
    guard answers.acceptsMatches == true else {
      throw Prompt(
        .file(.matches(pairs.map { (file.entries[$0.row].description, $0.entry) })),
        options: [true, false].map { isSo in Prompt.Option(isSo ? .yes : .no, file: { $0.acceptsMatches = isSo }) })
    }
    for pair in pairs { try books.save(MatchedRow(id: file.entries[pair.row].id, entry: pair.entry.id)) }
    let matched = Set(pairs.map { file.entries[$0.row].id })
    file.entries.removeAll { matched.contains($0.id) }
    summary.matched = pairs.count
  }

  /// One row to one entry, the closest days first.
  private func pairs(for rows: [Entry]) throws -> [(row: Int, entry: Entry)] {
    guard let first = rows.lazy.map(\.day).min(), let last = rows.lazy.map(\.day).max() else { return [] }
    let (user, taken) = (try user, Set(try books.all(MatchedRow.self).map(\.entry)))
    var waiting: [Money: [Day: [Entry]]] = [:]
    for entry in try books.unimportedEntries(during: (first - Self.bookingDelay)...(last + Self.bookingDelay)) {
      if !taken.contains(entry.id) {
        waiting[entry.cashFlow(of: user), default: [:]][entry.day, default: []].append(entry)
      }
    }
    guard !waiting.isEmpty else { return [] }
    func flow(_ row: Entry) -> Money {
      Money(row.kind == .expense ? -row.amount.minor : row.amount.minor, row.amount.currency)
    }
    var open = rows.indices.filter { waiting[flow(rows[$0])] != nil }
    var pairs: [(row: Int, entry: Entry)] = []
    for offset in (0...Self.bookingDelay).flatMap({ [-$0, $0] }).uniqued {
      open = open.filter { row in
        guard let entry = waiting[flow(rows[row])]?[rows[row].day + offset]?.popLast() else { return true }
        pairs.append((row, entry))
        return false
      }
    }
    return pairs.sorted { $0.row < $1.row }
  }
}

extension Entry {
  /// What a person's bank saw of the entry, positive when money came in.
  fileprivate func cashFlow(of person: Identifier) -> Money {
    let handed = paid.minor(of: person)
    if kind == .transfer, handed == 0 { return Money(owed.minor(of: person), amount.currency) }
    let money = handed == amount.minor ? charged ?? amount : Money(handed, amount.currency)
    return Money(kind == .income || kind == .refund ? money.minor : -money.minor, money.currency)
  }
}
