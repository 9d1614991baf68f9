import ExpenseModel

/// A table found in a delimited file: its headings, and the rows below them.
struct Sheet {
  let grid: Grid
  private(set) var hints: ImportedFile.Hints
  /// As written; all empty in a file that has none.
  let titles: [String]
  let headings: [Words]
  let body: Range<Int>
  /// Rows from all over the body, for telling what a column holds.
  let sample: [Int]
  /// What the user said of an earlier file that looked the same.
  private(set) var remembered = LayoutAnswer()
  private let headingRow: Int?
  private static let otherTables = ["categoryname", "paymentmodename", "currencyname"]
  /// The sample is the first rows, and about so many more from all over the rest.
  private static let leadingSampleRows = 40
  private static let spreadSampleRows = 160

  init(_ grid: Grid, hints: ImportedFile.Hints) throws(FormatFault) {
    self.grid = grid
    self.hints = hints
    let table = try Self.findTable(in: grid)
    let start = table.body
    headingRow = table.headings
    // Cospend lists its categories and currencies below its bills.
    let tail = grid.rows.suffix(500).first { $0 > start && Self.otherTables.contains(grid[$0, 0].text) }
    body = start..<(tail ?? grid.rows.upperBound)
    guard !body.isEmpty else { throw FormatFault(.noRows) }
    titles = headingRow.map { grid.cells(of: $0).map(\.text.tidied) } ?? grid.cells(of: start).map { _ in "" }
    headings = titles.map(Words.ofHeading)
    let step = 1 + body.count / Self.spreadSampleRows
    sample =
      Array(body.prefix(Self.leadingSampleRows))
      + stride(from: start + Self.leadingSampleRows, to: body.upperBound, by: step)
    try takeAnswers()
  }

  private mutating func takeAnswers() throws(FormatFault) {
    var named = LayoutAnswer()
    for (role, name) in hints.namedColumns {
      guard let column = column(calledByUser: name) else { throw FormatFault(.noSuchColumn(name, among: titles)) }
      named.columns[role] = column
    }
    if !hints.namedColumns.isEmpty { hints.said = named.updated(by: hints.said) }
    hints.said.isMonthFirst = hints.isMonthFirst
    remembered = hints.remembered[layoutKey] ?? remembered
    hints.isMonthFirst = hints.isMonthFirst ?? remembered.isMonthFirst
  }

  /// By its heading, its number, or its letter in a spreadsheet.
  private func column(calledByUser name: String) -> Int? {
    let words = Words(name)
    let letter = words.text.utf8.count == 1 ? words.text.utf8.first.map { Int($0) - Int(UInt8(ascii: "a")) } : nil
    let found = titles.firstIndex { !$0.isEmpty && Words($0) == words } ?? Int(words.text).map { $0 - 1 } ?? letter
    let holders = columns.filter { !words.text.isEmpty && Words(titles[$0]).text.contains(words.text) }
    return (found ?? (holders.count == 1 ? holders[0] : nil)).flatMap { columns.contains($0) ? $0 : nil }
  }

  /// The same for every file of one bank: its headings, or with none, which columns hold dates and which words.
  var layoutKey: String {
    let shapes = columns.map { column -> String in
      guard titles[column].isEmpty else { return headings[column].text }
      if mostly(column, { WrittenDay($0) != nil }) { return "#" }
      return mostly(column) { Figure($0) == nil && $0.count > 2 } ? "a" : ""
    }
    return shapes.joined(separator: String(Unicode.Scalar(grid.delimiter)))
  }

  /// All that the user has said of the columns, now or before.
  var answer: LayoutAnswer { remembered.updated(by: hints.said) }

  func read() throws(FormatFault) -> ImportedFile {
    if let file = try JoinedGroups.read(self) { return file }
    try checkShape()
    if column("split mode") != nil, column("is reimbursement") != nil { throw FormatFault(.spliitSheet) }
    if let file = try OwnSheet.read(self) { return file }
    if let legs = try Legs.read(self) { return ImportedFile(journal: legs, hints: hints) }
    if let file = try IHateMoney.read(self) { return file }
    if let file = try CentralBankRates.read(self) { return file }
    if let file = try Splitwise.read(self) { return file }
    if let file = try PersonColumns.read(self) { return file }
    if let file = try SharedSheet.read(self) { return file }
    if let file = try CategoryColumns.read(self) { return file }
    return try StatementTable(self).read()
  }

  var columns: Range<Int> { headings.indices }
  var preamble: Range<Int> { 0..<(headingRow ?? body.lowerBound) }
  func place(_ row: Int) -> FilePlace { .line(grid.line(of: row)) }
  func column(_ heading: String) -> Int? { headings.firstIndex { $0.text == heading } }
  func column(_ keywords: Keywords) -> Int? { headings.firstIndex(where: keywords.isWhole) }
  func text(_ row: Int, _ column: Int?) -> String { grid[row, column].text.tidied }
  func joined(_ columns: [Int], in row: Int) -> String {
    guard columns.count > 1 else { return text(row, columns.first) }
    return columns.map { text(row, $0) }.filter { !$0.isEmpty }.joined(separator: " ")
  }

  func words(of row: Int) -> Words { Words(grid.cells(of: row).map(\.text).joined(separator: " ")) }

  /// Statements pasted together repeat their headings.
  func repeatsHeadings(_ row: Int) -> Bool { grid.cells(of: row).map(\.text.tidied) == titles }

  /// The columns whose headings fit, the best first. Their order in the file never decides.
  func columns(_ keywords: Keywords, among candidates: [Int]) -> [Int] {
    candidates.compactMap { column in keywords.rank(in: headings[column]).map { (column, $0) } }
      .sorted { ($0.1, titles[$0.0].count, headings[$0.0].text) < ($1.1, titles[$1.0].count, headings[$1.0].text) }
      .map(\.0)
  }

  /// The sampled cells of a column that are not empty.
  func filled(_ column: Int) -> [Bytes] { sample.map { grid[$0, column] }.filter { !$0.isBlank } }

  func mostly(_ column: Int, _ test: (Bytes) -> Bool) -> Bool {
    let cells = filled(column)
    return !cells.isEmpty && cells.count(where: test) * 2 >= cells.count
  }

  func isMostlyNegative(_ column: Int) -> Bool {
    let figures = filled(column).compactMap(Figure.init)
    return figures.count(where: \.isNegative) * 2 > figures.count
  }

  /// The rows of an app's export, without undated lines of text or of totals, which are noted as left out.
  func rows(datedBy dates: DateColumn, noting remarks: inout [Remark]) -> [Int] {
    body.filter { row in
      guard dates.find(row) == nil else { return true }
      guard !repeatsHeadings(row) else { return false }
      let isFooter = !grid.cells(of: row).contains { Figure($0) != nil } || Sayings.total.occur(in: words(of: row))
      if isFooter { remarks.append(.leftOut(place(row))) }
      return !isFooter
    }
  }

  /// The heading row is the one that names the most columns, or else whatever stands above the first entry.
  private static func findTable(in grid: Grid) throws(FormatFault) -> (headings: Int?, body: Int) {
    func isEntry(_ row: Int) -> Bool {
      let cells = grid.cells(of: row)
      return cells.contains { WrittenDay($0) != nil } && cells.contains { WrittenDay($0) == nil && Figure($0) != nil }
    }
    let money = [Headings.amount, Headings.debit, Headings.credit]
    let all = money + [Headings.date, Headings.description, Headings.payee, Headings.currency, Headings.balance]
    var best: (row: Int, score: Int)?
    let top = grid.rows.prefix(100)
    for row in top where !grid.cells(of: row).contains(where: { WrittenDay($0) != nil || Figure($0) != nil }) {
      let words = grid.cells(of: row).map { Words.ofHeading($0.text) }
      let score = words.count { cell in all.contains { $0.occur(in: cell) } }
      guard score > best?.score ?? 1, words.contains(where: Headings.date.occur),
        words.contains(where: { cell in money.contains { $0.occur(in: cell) } })
      else { continue }
      best = (row, score)
    }
    if let best { return (best.row, best.row + 1) }
    let entries = top.filter(isEntry)
    let width = entries.map(grid.width).max() ?? 0
    guard let first = entries.first(where: { grid.width(of: $0) * 2 > width }) else { throw FormatFault(.unknownKind) }
    let above = (0..<first).last { row in
      grid.cells(of: row).count { !$0.isEmpty } * 2 > width && !grid.cells(of: row).contains { Figure($0) != nil }
    }
    return (above, above.map { $0 + 1 } ?? first)
  }

  /// A row wider than its headings has a stray delimiter, and a last row that stops early was cut off.
  private func checkShape() throws(FormatFault) {
    for row in body where grid.width(of: row) > titles.count {
      let cells = grid.cells(of: row)
      if cells[titles.count...].contains(where: { !$0.isEmpty }), cells.contains(where: { WrittenDay($0) != nil }) {
        throw FormatFault(.extraCells, at: place(row))
      }
    }
    let last = body.upperBound - 1
    let usual = body.dropLast().suffix(20).filter { grid.cells(of: $0).contains { WrittenDay($0) != nil } }
    let width = usual.map(grid.width).min() ?? titles.lastIndex { !$0.isEmpty }.map { $0 + 1 } ?? 0
    if !grid.endsInLineBreak, grid.width(of: last) < width,
      grid[last, 0].first?.isDigit == true || grid.cells(of: last).contains(where: { WrittenDay($0) != nil })
    {
      throw FormatFault(.cutShort, at: place(last))
    }
  }
}

extension Bytes {
  /// Empty, or one of the marks that stand for nothing.
  var isBlank: Bool {
    isEmpty
      || (count <= 4 && !self[startIndex].isDigit && ["-", "--", "–", "N/A", "NA", "NULL"].contains(text.uppercased()))
  }
}
