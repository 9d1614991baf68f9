/// The columns that describe a table's rows.
struct TextColumns {
  /// The first with anything in it describes a row, and the rest are its note.
  private(set) var groups: [[Int]] = []
  /// One with the shop's plain name, beside the bank's own text.
  private(set) var name: Int?
  /// Who sent money that came in, where the payee of such a row is the owner.
  private(set) var sender: Int?
  /// One that is headed as a description, and holds only the kind of payment.
  private(set) var kind: Int?
  /// Others with a few words that come again and again, whatever their headings.
  private(set) var labels: [Int] = []

  private static let mostKinds = 12

  init() {}

  init(_ sheet: Sheet, among columns: [Int]) {
    var free = columns.filter {
      !Headings.aside.occur(in: sheet.headings[$0]) && !Headings.whereabouts.occur(in: sheet.headings[$0])
    }
    findHeaded(sheet, among: &free)
    if groups.isEmpty { groups = Self.mostTelling(among: free, in: sheet).map { [[$0]] } ?? [] }
    if let first = groups.first, first.count == 1,
      let better = Self.mostTelling(among: groups.dropFirst().joined() + free, in: sheet),
      Self.holdsKinds(first[0], beside: better, in: sheet)
    {
      kind = first[0]
      lead(with: better)
    }
    let others = free.filter { column in
      !groups.joined().contains(column) && (2...Self.mostKinds).contains(Set(sheet.filled(column)).count)
        && sheet.mostly(column) { !$0.contains(where: \.isDigit) }
    }
    labels = Array(others.prefix(3))
    // For the rows that have no other words.
    let blanks = sheet.sample.filter { row in groups.joined().allSatisfy { sheet.grid[row, $0].isEmpty } }
    let spare = free.filter { column in
      blanks.contains { !sheet.grid[$0, column].isEmpty } && Set(sheet.filled(column)).count > 1
    }
    if let last = Self.mostTelling(among: spare, in: sheet) { groups.append([last]) }
    if let said = sheet.answer.columns[.description] {
      lead(with: said)
      name = nil
      sender = nil
    }
  }

  private mutating func lead(with column: Int) {
    groups = [[column]] + groups.map { $0.filter { $0 != column } }.filter { !$0.isEmpty }
  }

  private mutating func findHeaded(_ sheet: Sheet, among free: inout [Int]) {
    func take(_ keywords: Keywords, _ test: (Int) -> Bool = { _ in true }) -> [Int] {
      let found = sheet.columns(keywords, among: free).filter(test)
      free.removeAll(where: found.contains)
      return found
    }
    var described = take(Headings.description).sorted { sheet.headings[$0].text < sheet.headings[$1].text }
    // Beside "Description 1" and "Description 2", a "Description" that never changes is the account's.
    if described.count > 2, sheet.headings[described[1]].text.hasSuffix("1"), Set(sheet.filled(described[0])).count == 1
    {
      described.removeFirst()
    }
    let named = free.filter { Headings.payee.occur(in: sheet.headings[$0]) }
    // "Beguenstigter/Zahlungspflichtiger" is whoever is on the other side, so a sender needs a payee beside it.
    if named.contains(where: { !Headings.source.occur(in: sheet.headings[$0]) }) {
      sender =
        take(Headings.source) { column in
          Headings.source.isWhole(sheet.headings[column]) || sheet.headings[column].text.hasSuffix(" name")
            || sheet.headings[column].text.hasPrefix("zahlungspflichtige")
        }.first
    }
    let payees = take(Headings.payee)
    if !described.isEmpty, sender == nil {
      // A name that never changes is the owner's.
      name = payees.first { Headings.shopName.occur(in: sheet.headings[$0]) && Set(sheet.filled($0)).count > 1 }
    }
    if !described.isEmpty { sender = nil }
    groups = ([described] + payees.map { [$0] } + [take(Headings.detail), take(Headings.note)]).filter { !$0.isEmpty }
  }

  /// In words that are not known, kinds show by being few beside another column's names.
  private static func holdsKinds(_ column: Int, beside other: Int, in sheet: Sheet) -> Bool {
    guard !holdsKinds(other, in: sheet) else { return false }
    if holdsKinds(column, in: sheet) { return true }
    let kinds = Set(sheet.filled(column)).count
    let names = Set(sheet.filled(other).map { $0.filter(\.isLetter) }).count
    let isOwnNote =
      Headings.note.occur(in: sheet.headings[other]) && !sheet.headings.contains(where: Headings.balance.occur)
    return !Headings.payee.occur(in: sheet.headings[column]) && !isOwnNote && kinds <= mostKinds && names >= 4
      && names * 2 > kinds * 3 && sheet.filled(other).count == sheet.filled(column).count
  }

  private static func holdsKinds(_ column: Int, in sheet: Sheet) -> Bool {
    let cells = sheet.filled(column)
    return cells.count { BankWords.kindsOfRow.cover(Words($0.text)) } * 4 >= cells.count * 3
  }

  /// Names differ from row to row, more than categories, kinds and accounts do. Of columns alike in that, the first.
  private static func mostTelling(among columns: [Int], in sheet: Sheet) -> Int? {
    func variety(_ column: Int) -> Int {
      let names = sheet.filled(column).map { $0.filter(\.isLetter) }.filter { $0.count > 2 }
      let isCode = sheet.mostly(column) { !$0.contains(.space) && $0.count(where: \.isDigit) > 3 }
      guard !names.isEmpty, !isCode, !holdsKinds(column, in: sheet) else { return min(1, names.count) }
      // What every row has alike, such as a time zone, tells less than a single name.
      guard names.count == 1 || names.count < sheet.sample.count || Set(names).count > 1 else { return 2 }
      let isOfCategories = sheet.mostly(column) { $0.text.contains(" and ") || $0.text.contains(" & ") }
      return 2 * Set(names).count + (isOfCategories ? 0 : 1)
    }
    return columns.sorted().map { (column: $0, variety: variety($0)) }.filter { $0.variety > 0 }
      .max { $0.variety < $1.variety }?.column
  }
}
