import ExpenseModel
import ExpenseStore

/// Finds the expenses that were edited in another splitter since an earlier export, and has the books follow.
///
/// Most exports give a row no identifier. An edited one is then a row that is new to the books, beside an entry of the
/// group that no row accounts for, where the two still have most in common.
struct EditedRows {
  private struct Likeness: Hashable {
    var day: Day?
    var words: String?
    var amount: Money?
  }

  private let turn: Turn
  private let group: Identifier
  /// An app exports all of a group, where a table of one's own may be any part of it.
  private let isWholeExport: Bool

  private(set) var changedSplits = 0
  private(set) var replaced = 0
  /// Entries of an earlier export that this one no longer has.
  private(set) var vanished: [Entry] = []
  /// The numbers of the entries that the file's rows stand for.
  private var claimed: Set<Int> = []

  init(turn: Turn, group: Identifier, isWholeExport: Bool) {
    self.turn = turn
    self.group = group
    self.isWholeExport = isWholeExport
  }

  /// Takes the edited rows out of `new`. `adopt` puts a row in the books' own terms.
  mutating func apply(known: [Entry], new: inout [Entry], adopt: (Entry) throws -> Entry) throws {
    for row in known {
      guard let entry = try turn.books.entry(row.id) else { continue }
      claimed.insert(entry.number)
      guard entry.group == group, case let theirs = try adopt(row), try isNews(theirs, to: entry) else { continue }
      try follow(theirs, in: entry)
      changedSplits += 1
    }
    guard isWholeExport || !known.isEmpty else { return }
    var orphans = try orphans()
    let last = (known + new).map(\.day).max()
    try pair(&orphans, with: &new, by: { Likeness(day: $0.day, words: $0.description.folded) }, adopt: adopt)
    try pair(&orphans, with: &new, by: { Likeness(day: $0.day, amount: $0.amount) }, adopt: adopt)
    // Only now is it known to be a later export of the same group, and not next month's bills.
    guard isWholeExport, !claimed.isEmpty, let last else { return }
    try pair(&orphans, with: &new, by: { Likeness(words: $0.description.folded, amount: $0.amount) }, adopt: adopt)
    let earlier = try turn.books.imports().compactMap(turn.books.numbers).filter {
      claimed.contains(where: $0.contains)
    }
    vanished = orphans.filter { entry in entry.day <= last && earlier.contains { $0.contains(entry.number) } }
  }

  /// A statement's rows in the group are none of the splitter's.
  private func orphans() throws -> [Entry] {
    let statements = try turn.books.imports().filter { $0.days != nil }.compactMap(turn.books.numbers)
    var filter = EntryFilter()
    filter.pool = .group(group)
    var found: [Entry] = []
    try turn.books.forEachEntry(filter, .oldestFirst) { entry in
      let isOthers = claimed.contains(entry.number) || statements.contains { $0.contains(entry.number) }
      if entry.origin == .imported, !isOthers { found.append(entry) }
      return true
    }
    return found
  }

  private mutating func pair(
    _ orphans: inout [Entry], with rows: inout [Entry], by likeness: (Entry) -> Likeness,
    adopt: (Entry) throws -> Entry
  ) throws {
    guard !orphans.isEmpty else { return }
    var waiting = Dictionary(grouping: orphans.reversed(), by: likeness)
    var paired: Set<Identifier> = []
    for row in rows {
      guard let entry = waiting[likeness(row)]?.last else { continue }
      let theirs = try adopt(row)
      // Under other words, only the payer says that it is the same expense.
      guard likeness(row).words != nil || theirs.paid == entry.paid else { continue }
      waiting[likeness(row)]?.removeLast()
      try follow(theirs, in: entry)
      try turn.perform(.matchRow(MatchedRow(id: row.id, entry: entry.id, isFromBank: false)))
      paired.formUnion([row.id, entry.id])
      claimed.insert(entry.number)
      replaced += 1
    }
    rows.removeAll { paired.contains($0.id) }
    orphans.removeAll { paired.contains($0.id) }
  }

  /// Whether the row has money that the entry never had. One that it once had is older than the books' own edit.
  private func isNews(_ row: Entry, to entry: Entry) throws -> Bool {
    guard !Self.hasSameMoney(row, entry) else { return false }
    let canonical = try turn.roster.canonical
    return try !turn.books.changes(of: entry.id).contains { change in
      let fields: JSON = ["money": change.fields["money"], "day": JSON(entry.day)]
      return Entry(id: entry.id, scope: nil, fields: fields).map { Self.hasSameMoney(row, $0.renaming(canonical)) }
        == true
    }
  }

  /// An odd cent may fall otherwise in a later export.
  private static func hasSameMoney(_ one: Entry, _ other: Entry) -> Bool {
    one.kind == other.kind && one.amount == other.amount
      && one.people.union(other.people).allSatisfy { person in
        abs(one.paid.minor(of: person) - other.paid.minor(of: person)) <= 1
          && abs(one.owed.minor(of: person) - other.owed.minor(of: person)) <= 1
      }
  }

  /// Its category, notes and receipts stay.
  private func follow(_ row: Entry, in entry: Entry) throws {
    var new = entry
    new.kind = row.kind
    new.amount = row.amount
    new.paid = row.paid
    new.owed = row.owed
    new.split = row.split
    new.charged = row.charged
    new.day = row.day
    new.description = row.description
    new.parts = entry.parts.scaled(to: row.amount.minor)
    if row.kind == .transfer { new.category = nil }
    try turn.perform(.revise(entry, to: new))
  }
}
