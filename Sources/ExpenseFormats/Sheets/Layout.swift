import ExpenseModel

/// What each column of a statement or a home-made table means, going by its heading and by what it holds.
struct Layout {
  let date: Int
  let otherDates: [Int]
  /// The money as the headings have it, which a statement's values may overrule.
  private(set) var headed = MoneyColumns()
  /// The columns that hold numbers.
  let numeric: [Int]
  private(set) var currency: Int?
  /// One whose words say which way the money went.
  private(set) var direction: Int?
  private(set) var category: Int?
  private(set) var status: Int?
  private(set) var type: Int?
  /// One that tells the owner's accounts apart.
  private(set) var accountName: Int?
  private(set) var words = TextColumns()
  /// The currency that a heading or the lines above the table name.
  private(set) var statedCurrency: String?
  private(set) var isBank = false
  private(set) var isCard = false
  /// Those that no row with a balance has.
  private var unbookedStates: Set<Bytes> = []

  private static let mostAccounts = 20

  var money: [Int] { headed.columns }
  var texts: [[Int]] { words.groups }

  /// `money` stands in for the amount in a table that has columns for people, which are among the `ignored`.
  init(_ sheet: Sheet, money standIn: Int? = nil, ignoring ignored: [Int] = []) throws(FormatFault) {
    try self.init(sheet, among: sheet.columns.filter { !ignored.contains($0) }, standIn: standIn)
    guard !money.isEmpty else { throw FormatFault(.unknownKind) }
  }

  /// The headings of a statement need not say where its money is.
  init(ofStatement sheet: Sheet) throws(FormatFault) {
    try self.init(sheet, among: Array(sheet.columns), standIn: nil)
    isBank = headed.balance != nil || sheet.headings.contains(where: Headings.ofBanks.occur)
    let isCardAbove = sheet.preamble.contains { Headings.ofCreditCards.occur(in: sheet.words(of: $0)) }
    let hasCardColumn = headed.balance == nil && sheet.headings.contains(where: Headings.ofCards.occur)
    isCard = sheet.hints.accountSort.map { $0 == .card } ?? (isCardAbove || hasCardColumn)
  }

  private init(_ sheet: Sheet, among all: [Int], standIn: Int?) throws(FormatFault) {
    let dates = Self.dates(in: sheet, among: all)
    guard let date = dates.first else {
      guard let column = sheet.columns(Headings.date, among: all).first else { throw FormatFault(.unknownKind) }
      throw FormatFault(.badDate(sheet.text(sheet.body.lowerBound, column)), at: sheet.place(sheet.body.lowerBound))
    }
    self.date = date
    otherDates = Array(dates.dropFirst())
    let rest = all.filter { !dates.contains($0) }
    numeric = rest.filter { sheet.mostly($0) { Figure($0) != nil } }
    if let standIn { headed.amount = standIn } else { headed = MoneyHeadings(sheet, among: rest).money }
    let free = rest.filter {
      !money.contains($0) && $0 != headed.balance && $0 != headed.arrival?.currency && !sheet.filled($0).isEmpty
    }
    findWords(sheet, among: free)
    statedCurrency = money.lazy.compactMap { Self.currency(in: sheet.titles[$0]) }.first ?? Self.currency(above: sheet)
  }

  private static func dates(in sheet: Sheet, among all: [Int]) -> [Int] {
    let named = sheet.columns(Headings.date, among: all).filter { column in
      sheet.filled(column).contains { WrittenDay($0) ?? WrittenDay(serial: $0) != nil }
    }
    let later = named.filter { Headings.laterDate.occur(in: sheet.headings[$0]) }
    let unnamed = all.filter { !named.contains($0) && sheet.mostly($0) { WrittenDay($0) != nil } }
    let dates = named.filter { !later.contains($0) } + later + unnamed
    guard let said = sheet.answer.columns[.date] else { return dates }
    return [said] + dates.filter { $0 != said }
  }

  private mutating func findWords(_ sheet: Sheet, among columns: [Int]) {
    func isAside(_ column: Int) -> Bool { Headings.aside.occur(in: sheet.headings[column]) }
    let codes = columns.filter { sheet.mostly($0) { Currency.isWritten(as: $0.text) } }
    currency =
      sheet.columns(Headings.currency, among: columns).first { !isAside($0) && !numeric.contains($0) }
      ?? codes.first {
        !isAside($0) && sheet.filled($0).allSatisfy { Currency($0.text)?.code == $0.text }
          && !Headings.description.occur(in: sheet.headings[$0])
      }
    direction = columns.first { Self.givesDirection($0, in: sheet) }
    var free = columns.filter { $0 != currency && $0 != direction }
    func take(_ keywords: Keywords, _ test: (Int) -> Bool = { _ in true }) -> [Int] {
      let found = sheet.columns(keywords, among: free).filter(test)
      free.removeAll(where: found.contains)
      return found
    }
    category = take(Headings.category).first
    // A column of "Info" is a status only if it calls some row pending.
    func hasVoid(_ column: Int) -> Bool { sheet.filled(column).contains { Sayings.void.isWhole(Words($0.text)) } }
    status = take(Headings.status) { sheet.headings[$0].text != "info" || hasVoid($0) }.first
    type = take(Headings.type).first
    accountName = take(Headings.accountName) { Self.namesAccounts($0, in: sheet) }.first
    _ = take(Headings.payer) + take(Headings.sharers) + take(Headings.companions)
    words = TextColumns(sheet, among: free.filter { !numeric.contains($0) })
    type = type ?? words.kind
    status = status ?? words.labels.first(where: hasVoid)
    guard let status, let balance = headed.balance else { return }
    let booked = Set(sheet.sample.filter { !sheet.grid[$0, balance].isBlank }.map { sheet.grid[$0, status] })
    let others = Set(sheet.filled(status)).subtracting(booked)
    if booked.count == 1, booked.first?.isEmpty == false { unbookedStates = others }
  }

  private static func givesDirection(_ column: Int, in sheet: Sheet) -> Bool {
    let heading = sheet.headings[column]
    let marks = Set(sheet.filled(column).map { $0.text.lowercased() })
    if Sayings.letterPairs.contains(where: { Set([$0.0, $0.1]) == marks }) { return true }
    let cells = sheet.filled(column).filter { !Sayings.transfer.occur(in: Words($0.text)) }
    let ways = cells.compactMap(MoneyColumns.Direction.isIncoming)
    if Headings.direction.occur(in: heading) { return !ways.isEmpty }
    guard !ways.isEmpty, ways.count * 4 >= cells.count * 3 else { return false }
    if Headings.type.occur(in: heading) || Sayings.incoming.occur(in: heading) { return true }
    // With no heading to go by, one letter all the way down could mean anything.
    let isTelling = Set(ways).count == 2 || cells.contains { $0.count > 1 }
    let isOtherwiseNamed = [Headings.status, Headings.category, Headings.description].contains { $0.occur(in: heading) }
    return heading.text.isEmpty ? isTelling : Set(ways).count == 2 && !isOtherwiseNamed
  }

  private static func namesAccounts(_ column: Int, in sheet: Sheet) -> Bool {
    let cells = sheet.filled(column)
    return Headings.accountName.isWhole(sheet.headings[column]) && cells.count * 10 >= sheet.sample.count * 9
      && Set(cells).count <= mostAccounts
      && cells.allSatisfy { $0.count(where: \.isLetter) > $0.count(where: \.isDigit) }
  }

  /// Whether a column has a part other than that of the money.
  func isNamed(_ column: Int, in sheet: Sheet) -> Bool {
    [category, status, accountName, currency].contains(column) || texts.joined().contains(column)
      || Headings.aside.occur(in: sheet.headings[column]) || Headings.isTransfer.occur(in: sheet.headings[column])
  }

  /// What a row says, the best description first.
  func words(of row: Int, in sheet: Sheet) -> [String] {
    texts.map { sheet.joined($0, in: row) }.filter { !$0.isEmpty }
  }

  /// Whether a row is pending or was declined.
  func isVoid(_ row: Int, in sheet: Sheet) -> Bool {
    if !unbookedStates.isEmpty, unbookedStates.contains(sheet.grid[row, status]) { return true }
    return [status, direction, date].contains { column in
      let cell = sheet.grid[row, column]
      return cell.count > 4 && cell[cell.startIndex].isLetter && Sayings.void.isWhole(Words(cell.text))
    }
  }

  private static func currency(in title: String) -> String? {
    let words = title.split { " ()（）[]_/:,".contains($0) }.map(String.init)
    return words.last {
      $0.count > 1
        ? Currency.isWritten(as: $0) && (words.count > 1 || $0.count == 3) : $0 != "R" && Currency.isWritten(as: $0)
    }
  }

  private static func currency(above sheet: Sheet) -> String? {
    let found = sheet.preamble.flatMap { row -> [String] in
      let cells = sheet.grid.cells(of: row)
      guard Headings.currency.occur(in: sheet.words(of: row)) else { return cells.compactMap { Figure($0)?.unit } }
      return cells.compactMap { currency(in: $0.text) }
    }
    return Set(found).count == 1 ? found[0] : nil
  }
}
