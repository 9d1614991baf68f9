import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// What an import brought, and what its file said of itself. A file of several accounts makes one for each.
struct ImportRecord: Record {
  static let kind = "import"
  let id: Identifier
  let fileName: String
  /// How many imports came before it.
  let position: Int
  /// The first and the last entry that it added. Those between them have the numbers between.
  var first: Identifier?
  var last: Identifier?

  /// The days of a statement; nil for any other file.
  var days: ClosedRange<Day>?
  var isFromBank = false
  var account: Identifier?
  /// The bank's number for the account, hashed.
  var accountKey: Identifier?
  var closing: Money?
  /// Which layout a table had, and what the user said of it.
  var layout: String?
  var answer = LayoutAnswer()

  var scope: Identifier? { nil }

  var fields: JSON {
    [
      "file": JSON(fileName), "position": JSON(position), "first": JSON(first), "last": JSON(last),
      "from": JSON(days?.lowerBound), "to": JSON(days?.upperBound), "bank": JSON(flag: isFromBank),
      "account": JSON(account),
      "account_key": JSON(accountKey), "closing": closing?.stored ?? .null, "layout": JSON(layout),
      "answer": answer == LayoutAnswer() ? .null : answer.stored,
    ]
  }
}

extension ImportRecord {
  init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let name = fields["file"].string, let position = fields["position"].int,
      (0..<Int(Int32.max)).contains(position)
    else { return nil }
    self.init(id: id, fileName: name, position: position)
    first = fields["first"].identifier
    last = fields["last"].identifier
    if let from = fields["from"].day, let to = fields["to"].day, from <= to { days = from...to }
    isFromBank = fields["bank"].isTrue
    account = fields["account"].identifier
    accountKey = fields["account_key"].identifier
    closing = Money(stored: fields["closing"])
    layout = fields["layout"].string
    answer = LayoutAnswer(stored: fields["answer"])
  }

  mutating func include(_ entry: Entry) {
    first = first ?? entry.id
    last = entry.id
  }
}

extension BooksReader {
  /// Oldest first.
  func imports() throws -> [ImportRecord] {
    try all(ImportRecord.self).sorted { ($0.position, $0.id) < ($1.position, $1.id) }
  }

  func statements(of account: Account) throws -> [ImportRecord] {
    let ids = try roster().identifiers(of: account)
    return try imports().filter { $0.account.map(ids.contains) == true }
  }

  /// The entries of some days that no bank's statement brought. Of an import that left no record, that is not known.
  func entriesFromNoBank(during days: ClosedRange<Day>, besides justAdded: ClosedRange<Int>? = nil) throws -> [Entry] {
    let ranges = try imports().filter { !$0.isFromBank }.compactMap(numbers)
    let listed =
      try ranges.isEmpty
      ? []
      : importedSketches(during: days).filter { sketch in
        sketch.isLive && ranges.contains { $0.contains(sketch.number) }
      }
    return try unimportedEntries(during: days, besides: justAdded) + listed.compactMap(entry)
  }

  func numbers(addedBy record: ImportRecord) throws -> ClosedRange<Int>? {
    guard let first = try record.first.flatMap(number), let last = try record.last.flatMap(number) else { return nil }
    return min(first, last)...max(first, last)
  }
}
